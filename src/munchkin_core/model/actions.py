"""The actions that a player can take. The rule for each action is in ``rules``."""

from collections.abc import Iterable
from typing import Self

from attrs import field, frozen

from munchkin_core.model.pieces import Piece, as_tuple
from munchkin_core.model.roles import CardId, OptionId, SeatId, SourceId, TargetId
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Target
from munchkin_core.model.words import Refusal, Text


@frozen
class Action(Piece):
    """The base class of actions: something that a player does.

    An action is only a value. ``apply()`` carries it out, ``check()`` says why it is not legal, and
    ``legal_actions()`` lists a player's actions. To add an action, subclass ``CustomAction``.

    Each action says when it is legal. Besides that, a card can forbid it, and a dead player can
    only ``Leave``. While the game waits for the answer to a question, only the answers and
    ``Leave`` are legal.

    Args:
        seat: The player who acts.

    Example:
        >>> from munchkin_core import check, legal_actions
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat())
        >>> legal_actions(state, 0)
        (KickDoor(seat=0),)
        >>> check(state, KickDoor(1)).code
        'not_your_turn'
    """

    abstract = True
    seat: SeatId


@frozen
class CustomAction(Action):
    """The base class of the actions that a set adds.

    Write a frozen attrs subclass with ``perform`` and ``text``, and list it in ``munchkin_types``.
    Every living player may take the action at any open moment after character creation, unless
    ``refusal`` refuses it. One player may take it at most 30 times in a turn. In a fight, it makes
    everyone pass again.

    A field of type ``SeatId`` or ``CardId`` must name a seat or a card of this game. That is
    checked before ``refusal`` is called. A plain ``int`` named ``to``, ``helper`` or ``other``
    counts as a seat too, and plain strings in ``card``, ``monster``, ``cards``, ``items``, ``give``
    or ``take`` count as cards.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import SetInfo, apply, check, hookimpl
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.effects import Draw
        >>> from munchkin_core.extend import CustomAction, Scope, refuse, say
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class Beg(CustomAction):
        ...     def refusal(self, table):
        ...         if table.players[self.seat].hand:
        ...             return refuse("has_cards", "You can beg only with an empty hand.")
        ...     def perform(self, ctx):
        ...         ctx.then(Scope(self.seat), Draw())
        ...     def text(self):
        ...         return say("Beg for a card")
        >>> class Begging:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("begging")
        ...     @hookimpl
        ...     def munchkin_types(self):
        ...         return [Beg]
        >>> state = scenario(Seat(), Seat(), sets=[Begging()], treasures=[Item("hat")])
        >>> state = apply(state, Beg(0))
        >>> state.players[0].hand, check(state, Beg(0)).code
        (('hat',), 'has_cards')
    """

    abstract = True

    @classmethod
    def candidates(cls, table: Table, seat: int) -> Iterable[Self]:
        """Return the forms of this action to list for a player.

        By default it is one action, made from the seat alone. Override it if your class has more
        fields. A form that is not listed is still legal if ``refusal`` allows it.

        Args:
            table: The game.
            seat: The player whose actions are being listed.

        Returns:
            The actions. They may be illegal: the engine leaves out those that ``refusal`` refuses.
        """
        return (cls(seat),)

    def refusal(self, table: Table) -> Refusal | None:
        """Return the reason why this action is not legal at this moment.

        Use only facts that the acting player can see. By default nothing is refused.

        Args:
            table: The game.

        Returns:
            A refusal from ``refuse()``, or ``None`` if the action is legal.
        """
        return None

    def perform(self, ctx: Context) -> None:
        """Carry out the action.

        Every subclass must define it. It is called only for a legal action.

        Args:
            ctx: The game, with the methods that change it. Do not store it: it is valid only during
                this call.
        """
        raise NotImplementedError

    def text(self) -> Text:
        """Return the label for the action's button.

        Every subclass must define it.

        Returns:
            The label, from ``say()``.
        """
        raise NotImplementedError


@frozen
class KickDoor(Action):
    """Turn up the top Door, as the first step of your turn.

    It is legal on your own turn, in ``Phase.DOOR``. You fight a monster, a Trap is aimed at you,
    and most other cards go to your hand.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat(), doors=[Monster("ogre")])
        >>> apply(state, KickDoor(0)).combat.monsters
        ('ogre',)
    """


@frozen
class LookForTrouble(Action):
    """Fight a monster from your hand, instead of looting the room.

    It is legal on your own turn, in ``Phase.ROOM``, if you have not met a monster in this turn.

    Args:
        card: The monster in your hand.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor, LookForTrouble
        >>> from munchkin_core.cards import CharacterClass, Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(hand=[Monster("ogre")]), Seat(), doors=[CharacterClass("bard")])
        >>> state = apply(state, KickDoor(0))
        >>> apply(state, LookForTrouble(0, "ogre")).combat.monsters
        ('ogre',)
    """

    card: CardId


@frozen
class LootRoom(Action):
    """Draw a Door face down, instead of looking for trouble.

    It is legal on your own turn, in ``Phase.ROOM``. That phase follows a door with no monster, or a
    fight in which all the monsters became friendly. A card or a table rule can allow it after other
    fights. With the option ``listen_at_door``, you draw a Treasure instead.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor, LootRoom
        >>> from munchkin_core.cards import CharacterClass, Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat(), doors=[CharacterClass("bard"), Monster("ogre")])
        >>> state = apply(state, KickDoor(0))
        >>> apply(state, LootRoom(0)).players[0].hand
        ('bard', 'ogre')
    """


@frozen
class EndTurn(Action):
    """End your turn.

    It is legal on your own turn, in ``Phase.END``, if your hand is within its limit. If you have
    too many cards, first play them or ``Give`` them away.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import EndTurn, KickDoor, LootRoom
        >>> from munchkin_core.cards import CharacterClass
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat(), doors=[CharacterClass("bard")])
        >>> state = apply(apply(state, KickDoor(0)), LootRoom(0))
        >>> apply(state, EndTurn(0)).turn
        1
    """


@frozen
class Give(Action):
    """Give away one card from your hand, as charity.

    It is legal on your own turn, in ``Phase.END``, while your hand is over its limit. To give an
    item from your table, use ``OfferTrade``.

    Args:
        card: The card in your hand.
        to: The living player with the lowest level. If several tie, it is one of those who have had
            the fewest cards of charity in this turn. If nobody is below your level, it must be
            ``None``, which discards the card.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Give, KickDoor, LootRoom
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> hand = [Item(name) for name in ("hat", "cane", "cape", "boots", "belt", "ring")]
        >>> state = scenario(Seat(level=2, hand=hand), Seat())
        >>> state = apply(apply(state, KickDoor(0)), LootRoom(0))
        >>> apply(state, Give(0, "hat", to=1)).players[1].hand
        ('hat',)
    """

    card: CardId
    to: SeatId | None


@frozen(eq=False)
class Play(Action):
    """Play a card, or put it down on your table.

    The kind of card decides when it is legal, and which target it takes. For example, you may play
    a Trap at any open moment after character creation. You put an item down while you make your
    character, on your own turn, or when you have just received it, but never in your own fight.
    Some cards are played as the answer to a question.

    For the ability of a card that is already in play, see ``Use``.

    Args:
        card: A card in your hand, or a one-shot on your table.
        target: A seat, a card id, ``"players"`` or ``"monsters"``. Use ``None`` for a card that
            takes no target. ``None`` and your own seat mean the same, and compare equal.

    Example:
        >>> from munchkin_core import apply, combat_strength
        >>> from munchkin_core.actions import KickDoor, Play
        >>> from munchkin_core.cards import Monster, OneShot
        >>> from munchkin_core.testing import Seat, scenario
        >>> flask = OneShot("flask", bonus=3)
        >>> state = scenario(Seat(), Seat(hand=[flask]), doors=[Monster("ogre", level=4)])
        >>> state = apply(state, KickDoor(0))
        >>> combat_strength(apply(state, Play(1, "flask", "monsters")))
        (1, 7)
    """

    card: CardId
    target: TargetId = None

    @property
    def aim(self) -> Target:
        """The target, or ``None`` if it is the player's own seat."""
        return None if self.target == self.seat else self.target

    def __eq__(self, other: object) -> bool:
        if type(other) is not Play:
            return NotImplemented
        return (self.seat, self.card, self.aim) == (other.seat, other.card, other.aim)

    def __hash__(self) -> int:
        return hash((self.seat, self.card, self.aim))


@frozen
class Equip(Action):
    """Start using an item that you carry.

    It is legal at any open moment, unless you are in a fight. You must be able to use the item, and
    its slot must have room. An item that you put down with ``Play`` is equipped at once if it fits.

    Args:
        card: An item on your table that is not equipped.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Equip, Unequip
        >>> from munchkin_core.cards import Item, Slot
        >>> from munchkin_core.testing import Seat, scenario
        >>> hat, cap = Item("hat", slot=Slot.HEADGEAR), Item("cap", slot=Slot.HEADGEAR)
        >>> state = scenario(Seat(in_play=[hat, cap]), Seat())
        >>> state = apply(state, Unequip(0, "hat"))  # this makes room for the cap
        >>> apply(state, Equip(0, "cap")).players[0].equipped
        ('cap',)
    """

    card: CardId


@frozen
class Unequip(Action):
    """Stop using an item, and keep carrying it.

    It is legal at any open moment, unless you are in a fight. Some items, such as a Steed, cannot
    be unequipped.

    Args:
        card: An item that you have equipped.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Unequip
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(in_play=[Item("hat")]), Seat())
        >>> ann = apply(state, Unequip(0, "hat")).players[0]
        >>> ann.in_play, ann.equipped
        (('hat',), ())
    """

    card: CardId


@frozen
class Discard(Action):
    """Discard a class, a Power or another card that you may give up at will.

    It is legal at any open moment, even in a fight. It is not for items, Traps, Origins or cards in
    your hand. To discard a card as charity, use ``Give``. When an effect asks which card you lose,
    answer with ``Choose``.

    Args:
        card: The card on your table.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Discard
        >>> from munchkin_core.cards import CharacterClass
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(in_play=[CharacterClass("bard")]), Seat())
        >>> apply(state, Discard(0, "bard")).events
        (Discarded(seat=0, cards=('bard',)),)
    """

    card: CardId


@frozen
class Sell(Action):
    """Sell items, and go up a level for every 1000 gold.

    It is legal on your own turn, when there is no fight. At that time it also answers the question
    of which Big item to give up. The sale must buy at least one level, and must not take you to the
    winning level. Any gold that is left over is lost.

    ``legal_actions()`` lists only a sample. Build any other sale yourself.

    Args:
        cards: The items, from your hand or your table.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Sell
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> ann = Seat(hand=[Item("hat", gold=400)], in_play=[Item("cane", gold=700)])
        >>> state = apply(scenario(ann, Seat()), Sell(0, ["hat", "cane"]))
        >>> state.players[0].level
        2
    """

    cards: tuple[CardId, ...] = field(converter=as_tuple)


@frozen
class Use(Action):
    """Use a card's ability, and pay its cost once.

    An ``Ability`` is legal at the moments that its ``timing`` allows, after character creation. Its
    condition must hold, it must have uses left, and you must be able to pay. ``Use`` is also the
    answer when the game asks whether to apply an optional ``On`` or ``Before``.

    Args:
        card: The card that has the ability. For a table rule, it is the name of the set.
        ability: The ability's ``name``, or else the tag of its effect. It may be ``None`` if the
            card has only one ability.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Use
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.effects import Ability, Draw, LoseLevels
        >>> from munchkin_core.testing import Seat, scenario
        >>> lamp = Item("lamp", rules=[Ability(Draw(), cost=LoseLevels())])
        >>> state = scenario(Seat(level=3, in_play=[lamp]), Seat(), treasures=[Item("hat")])
        >>> ann = apply(state, Use(0, "lamp")).players[0]
        >>> ann.level, ann.hand
        (2, ('hat',))
    """

    card: SourceId
    ability: str | None = None


@frozen
class AskHelp(Action):
    """Ask another player to help in your fight, and offer a reward.

    It is legal while you are the fighter, are losing, and have no helper. The option
    ``help_requests`` limits how often you may ask each player in one fight. The game then waits for
    that player to ``Accept`` or ``Decline``.

    ``legal_actions()`` lists only a few offers. Build any other offer yourself.

    Args:
        helper: The living player whom you ask.
        treasures: How many of the fight's treasures the helper gets, from 0 to 999. If there are
            fewer, the helper gets them all.
        items: Items from your hand or your table. The helper gets them as soon as they accept.
        picks_first: Whether the helper picks their treasures before you.

    Example:
        >>> from munchkin_core import apply, combat_strength
        >>> from munchkin_core.actions import Accept, AskHelp, KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=2), Seat(level=3), doors=[Monster("ogre", level=4)])
        >>> state = apply(apply(state, KickDoor(0)), AskHelp(0, helper=1, treasures=1))
        >>> combat_strength(apply(state, Accept(1)))
        (5, 4)
    """

    helper: SeatId
    treasures: int = 0
    items: tuple[CardId, ...] = field(default=(), converter=as_tuple)
    picks_first: bool = False


@frozen
class OfferTrade(Action):
    """Offer to trade items with another player.

    It is legal at any open moment after character creation, if neither of you is in a fight. Name
    at least one item: an offer with only ``give`` is a gift. The trade must not put you over a
    limit, and the option ``trade_offers`` limits your offers in one turn. The game then waits for
    the other player to ``Accept`` or ``Decline``.

    ``legal_actions()`` lists at most one trade. Build any other trade yourself.

    Args:
        to: The living player to whom you make the offer.
        give: The items on your table that they would get.
        take: The items on their table that you would get.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Accept, OfferTrade
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(in_play=[Item("hat")]), Seat(in_play=[Item("cane")]))
        >>> state = apply(state, OfferTrade(0, to=1, give=["hat"], take=["cane"]))
        >>> [player.in_play for player in apply(state, Accept(1)).players]
        [('cane',), ('hat',)]
    """

    to: SeatId
    give: tuple[CardId, ...] = field(default=(), converter=as_tuple)
    take: tuple[CardId, ...] = field(default=(), converter=as_tuple)


@frozen
class Accept(Action):
    """Accept the trade or the request for help that was made to you.

    It is legal while the game waits for your answer to an ``OfferTrade`` or an ``AskHelp``, unless
    the items would put you over a limit.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Accept, OfferTrade
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(in_play=[Item("hat")]), Seat())
        >>> state = apply(state, OfferTrade(0, to=1, give=["hat"]))
        >>> apply(state, Accept(1)).players[1].in_play
        ('hat',)
    """


@frozen
class Decline(Action):
    """Decline the trade or the request for help that was made to you.

    It is legal while the game waits for your answer to an ``OfferTrade`` or an ``AskHelp``. To turn
    down the chance to use a card, use ``Pass``.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Decline, OfferTrade
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat(in_play=[Item("hat")]))
        >>> state = apply(state, OfferTrade(0, to=1, take=["hat"]))
        >>> apply(state, Decline(1)).events
        (Declined(seat=1),)
    """


@frozen
class Pass(Action):
    """Say that you have nothing more to do at this moment.

    It is legal once during character creation, and says that your character is ready. It is legal
    in a fight, which is decided when every living player has passed. After any change to the fight,
    everyone must pass again. It is also the answer when you may use a card or an ability, and do
    not want to.

    It does not end your turn: ``EndTurn`` does.

    Example:
        >>> from munchkin_core import apply, waiting_on
        >>> from munchkin_core.actions import KickDoor, Pass
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=5), Seat(), doors=[Monster("ogre", level=4)])
        >>> state = apply(apply(state, KickDoor(0)), Pass(0))
        >>> waiting_on(state)
        (1,)
        >>> apply(state, Pass(1)).players[0].level
        6
    """


@frozen
class RunAway(Action):
    """Run from one monster of a lost fight.

    It is legal when the game asks you to run: first the fighter, and then the helper. You run from
    each monster, in the order that you choose. You escape on a roll of 5 or more, after bonuses.
    Otherwise you suffer the monster's Bad Stuff.

    Args:
        monster: A monster of the fight that you have not yet run from.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor, RunAway
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario, settle
        >>> state = scenario(Seat(), Seat(), doors=[Monster("ogre", level=4)], dice=[5])
        >>> state = settle(apply(state, KickDoor(0)))
        >>> apply(state, RunAway(0, "ogre")).events[1:3]
        (Rolled(seat=0, face=5), Escaped(seat=0, monster='ogre', pursued=True))
    """

    monster: CardId


@frozen
class Choose(Action):
    """Answer a question by choosing one of its options.

    It is legal while the game waits for your choice. A ``Pick`` is an effect that asks such a
    question, and a ``Choice`` is a button that a host shows for any action.

    Args:
        option: One of the prompt's ``options``: a card id, a seat or a word.

    Example:
        >>> from munchkin_core import apply, view
        >>> from munchkin_core.actions import Choose, KickDoor
        >>> from munchkin_core.cards import Item, Trap
        >>> from munchkin_core.effects import LoseItem
        >>> from munchkin_core.testing import Seat, scenario, settle
        >>> ann = Seat(in_play=[Item("hat"), Item("cane")])
        >>> state = scenario(ann, Seat(), doors=[Trap("pit", effect=LoseItem())])
        >>> state = settle(apply(state, KickDoor(0)))
        >>> view(state, 0).prompt.options
        ('hat', 'cane')
        >>> apply(state, Choose(0, "hat")).players[0].in_play
        ('cane',)
    """

    option: OptionId


@frozen
class Leave(Action):
    """Leave the game permanently.

    It is legal at every moment until the game is over, even if you are dead or another player is
    being asked. ``legal_actions()`` never lists it, and it is never refused as ``stale``.

    Your cards are discarded, and a question to you gets its default answer. If only one player
    remains, that player wins. The event is ``Left``.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Leave
        >>> from munchkin_core.testing import Seat, scenario
        >>> apply(scenario(Seat(), Seat()), Leave(0)).winners
        (1,)
    """
