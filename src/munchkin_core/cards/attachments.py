"""Cards that are played onto another card, and stay with it."""

from collections.abc import Iterable

from attrs import field, frozen
from attrs.validators import ge

from munchkin_core.actions import Play
from munchkin_core.cards.items import bonus_text
from munchkin_core.effects.amounts import phrase_of
from munchkin_core.effects.moving import in_play
from munchkin_core.effects.wording import one_of
from munchkin_core.extend import (
    Card,
    Cards,
    Context,
    Deck,
    Kind,
    Refusal,
    Scope,
    Sentences,
    Table,
    Target,
    Traits,
    Zone,
    as_tuple,
    counted,
    find,
    noun,
    put_down_refusal,
    refuse,
    say,
    say_n,
)


@frozen(kw_only=True)
class _Attachment(Card):
    abstract = True

    def hosts(self, table: Table, seat: int) -> list[str]:
        """Return the player's items that this card could be attached to."""
        raise NotImplementedError

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return self.hosts(table, seat)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if refusal := put_down_refusal(table, play.seat, play.card):
            return refusal
        if play.target in self.hosts(table, play.seat):
            return None
        return refuse(
            "bad_target", "Play {card} on an item of yours that it suits.", card=play.card
        )

    def play(self, ctx: Context, play: Play) -> None:
        ctx.attach(play.card, str(play.target))


def _wearable(table: Table, cards: Iterable[str]) -> list[str]:
    traits = table.rulebook.traits
    return [card for card in cards if (gear := traits[card].gear) and gear.wearable]


@frozen(kw_only=True)
class Attachment(_Attachment):
    """A card that is played on another card in play, and is lost with that card.

    The other card is its host. The attachment's ``bonus`` and ``rules`` count while the host does,
    for the player who has the host. You play it when you could put down an item. On a monster, you
    play it at any time in that monster's fight.

    ``Attach`` is the effect that attaches any other kind of card, and ``Attached`` is the event
    that reports an attachment. For a Treasure that improves an item of yours, see ``ItemEnhancer``.

    Args:
        on: The filter that picks the possible hosts. By default, ``Cards`` looks only at your own
            table.
        bonus: The strength that it adds to the host's player, or to the host if that is a monster.
        adds: The keywords that its host gains. ``"small"`` and ``"big"`` change an item's size, and
            ``"undead"`` makes a monster Undead.
        deck: The deck that it belongs to.

    Raises:
        ValueError: If ``on`` picks hidden cards, such as those in a hand.

    Example:
        .. example-card::

            cards.Attachment(
                "night_school",
                on=fx.Cards(kind=fx.Kind.CLASS),
                bonus=2,
            )
    """

    on: Cards = field()
    bonus: int = 0
    adds: tuple[str, ...] = field(default=(), converter=as_tuple)
    deck: Deck = Deck.DOORS

    @on.validator
    def _check_hosts(self, _: object, on: Cards) -> None:
        if isinstance(on, Cards) and on.is_hidden:
            raise ValueError("a card is attached to one in play, not to a hidden one")

    def traits(self) -> Traits:
        return Traits(
            deck=self.deck,
            kind=Kind.ATTACHMENT,
            rules=self.rules,
            bonus=self.bonus,
            grants=frozenset(self.adds),
        )

    def hosts(self, table: Table, seat: int) -> list[str]:
        return find(in_play(), table, Scope(seat), find(self.on, table, Scope(seat)))

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        is_on_monster = table.combat is not None and play.target in table.combat.monsters
        if not is_on_monster and (refusal := put_down_refusal(table, play.seat, play.card)):
            return refusal
        if play.target in self.hosts(table, play.seat):
            return None
        what = counted(phrase_of(self.on))
        return refuse("bad_target", "Play {card} on {what}.", card=play.card, what=what)

    def sentences(self) -> Sentences:
        return (
            say(
                "Attach it to {what}. It is lost with that card.", what=counted(phrase_of(self.on))
            ),
            *bonus_text(self.bonus),
            *(say("That card counts as {what:a}.", what=noun(keyword=word)) for word in self.adds),
        )


@frozen(kw_only=True)
class ItemEnhancer(_Attachment):
    """A Treasure that is attached to an item on your table, and improves it.

    You play it when you could put down an item. It stays with its item permanently, and counts
    while that item is equipped. It cannot go on a one-shot. For other hosts, use ``Attachment``.
    For a monster, use ``Enhancer``.

    Args:
        bonus: The strength that it adds while the item is equipped.
        gold: The gold that it adds to the item's price.
        on: A keyword that the item must have, such as ``"headgear"``.

    Raises:
        ValueError: If ``gold`` is below 0.

    Example:
        .. example-card::

            cards.ItemEnhancer(
                "peacock_feather",
                on="headgear",
                bonus=1,
                gold=100,
            )
    """

    bonus: int = 0
    gold: int = field(default=0, validator=ge(0))
    on: str = "item"

    def traits(self) -> Traits:
        return Traits(
            deck=Deck.TREASURES,
            kind=Kind.ATTACHMENT,
            keywords=frozenset({"attachment"}),
            rules=self.rules,
            bonus=self.bonus,
            gold=self.gold,
        )

    def hosts(self, table: Table, seat: int) -> list[str]:
        items = _wearable(table, table.players[seat].in_play)
        return find(Cards(keyword=self.on), table, Scope(seat), items)

    def sentences(self) -> Sentences:
        what = counted(one_of(self.on, Cards(item=True)))
        kind = say("Item enhancer: attach it to {what} on your table.", what=what)
        return (kind, *bonus_text(self.bonus))

    def closing(self) -> Sentences:
        adds = say_n("It adds {n} gold to that item.", "It adds {n} gold to that item.", self.gold)
        return (adds,) if self.gold else ()


@frozen(kw_only=True)
class Cheat(_Attachment):
    """An attachment that lets you use one item in spite of its limits.

    You play it on an item from your table or your hand, when you could put down an item. It cannot
    go on a one-shot. The item then needs no slot, class, race or sex. It is equipped at once,
    unless its ``requires`` does not hold.

    The item counts against no ``Limit``. So it can be one more than you could otherwise have, such
    as a second Big item.

    Example:
        .. example-card::

            cards.Cheat("forged_permit")
    """

    def traits(self) -> Traits:
        return Traits(
            kind=Kind.ATTACHMENT,
            keywords=frozenset({"attachment"}),
            rules=self.rules,
            lifts_limits=True,
        )

    def hosts(self, table: Table, seat: int) -> list[str]:
        player = table.players[seat]
        in_hand = [c for c in _wearable(table, player.hand) if not put_down_refusal(table, seat, c)]
        return _wearable(table, player.in_play) + in_hand

    def play(self, ctx: Context, play: Play) -> None:
        item = str(play.target)
        if item in ctx.players[play.seat].hand:
            ctx.move(item, Zone.TABLE, play.seat)
        ctx.attach(play.card, item)
        ctx.equip(play.seat, item)

    def sentences(self) -> Sentences:
        return (
            say("Attach it to an item from your table or your hand."),
            say("You can use that item in spite of its slot, size, class, race and sex limits."),
            say("It does not count towards any limit on how many you may have."),
        )
