"""The base classes of the rules that a card or the whole table can have."""

from typing import ClassVar, Final

from attrs import field, frozen
from attrs.validators import ge

from munchkin_core.model.actions import Action
from munchkin_core.model.effect import Condition
from munchkin_core.model.events import Event
from munchkin_core.model.filters import Cards
from munchkin_core.model.grammar import opening
from munchkin_core.model.nouns import noun
from munchkin_core.model.pieces import Piece
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.words import Refusal, Sentences, Statement

Topic = str | type[Event]
"""The key that rules are grouped by: a stat, an event's class, or one of the constants below."""

ABILITY: Final = "ability"
VETO: Final = "veto"
IGNORES: Final = "mute"
MULTIPLY: Final = "*multiply"


@frozen(kw_only=True)
class Modifier(Piece):
    """The base class of rules, which hold while their card is in play.

    A rule goes in a card's ``rules``. If the hook ``munchkin_rules`` returns it, it is a table
    rule, and holds for every player. On a monster or its enhancer, "you" is each player who fights
    that monster.

    To change a number, subclass ``Adjustment``. To forbid actions, subclass ``Veto``. Subclass
    ``Modifier`` itself only for a rule that your own code looks for: the engine prints its text and
    saves it, but does not act on it. Write ``sentences``, and give it a ``topic`` that is not the
    name of a stat.

    Args:
        when: The condition under which the rule holds. ``None`` means always.
        drawback: Whether the rule is a drawback of its class, race or other identity. A card such
            as ``SuperMunchkin`` or ``HalfBreed`` cancels those.

    Example:
        This rule marks a card as a source of light. A function then looks for it.

        >>> from attrs import frozen
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.effects import Cards, Leading
        >>> from munchkin_core.extend import Modifier, Scope, Statement, find
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class Glows(Modifier):
        ...     topic = "light"
        ...
        ...     def sentences(self):
        ...         return (Statement("this card gives light"),)
        >>> def has_light(table, seat):
        ...     return any(
        ...         isinstance(rule, Glows) and rule.applies(table, Scope(seat, card))
        ...         for card in find(Cards(in_use=True), table, Scope(seat))
        ...         for rule in table.rulebook.cards[card].rules
        ...     )
        >>> halo = Item("halo", rules=[Glows(when=Leading())])
        >>> state = scenario(Seat(level=3, in_play=[halo]), Seat())
        >>> has_light(state, 0), has_light(state, 1)
        (True, False)
    """

    abstract = True
    when: Condition | None = None
    drawback: bool = False

    @property
    def topic(self) -> Topic:
        """The thing that the rule changes, by which the engine groups the rules.

        A subclass must give one, as a property or a class attribute. For an ``Adjustment`` it is a
        ``Stat`` or a string of your own. A ``Veto`` already has one.
        """
        raise NotImplementedError

    def sentences(self) -> Sentences:
        """Return the rule's own text. A subclass must write this.

        Returns:
            The sentences, with no word of ``when`` and ``drawback``. ``Modifier.text`` adds those.
        """
        raise NotImplementedError

    def applies(self, table: Table, scope: Scope) -> bool:
        """Return whether the rule's condition holds.

        It does not check that the rule's card is in play.

        Args:
            table: The game.
            scope: The player whom the rule is about, and the card that has it.

        Returns:
            ``True`` if ``when`` holds, or if the rule has no condition.
        """
        return self.when is None or self.when.holds(table, scope)

    def text(self) -> Sentences:
        """Return the rule's whole text, as its card shows it.

        Returns:
            The result of ``Modifier.sentences``, with the words for ``when`` and ``drawback``.
        """
        text = self._under_its_condition(self.sentences())
        return opening(Statement("Drawback: {then}"), text) if self.drawback else text

    def _under_its_condition(self, text: Sentences) -> Sentences:
        return (self.when.governs(text),) if self.when else text


@frozen
class Adjustment(Modifier):
    """The base class of rules that add to a stat.

    Subclass it if no ready-made rule, such as ``Bonus`` or ``Adjust``, can compute your number. Set
    ``topic`` to the stat, and write ``amount`` and ``sentences``. ``total()`` adds up the
    adjustments that are in force.

    Avoid reading the stat that the rule changes, in ``amount`` or in ``when``. For a rule that adds
    strength, that includes ``stat_of()`` of the strength, and ``margin()``. Read the facts behind
    the stat, such as levels and cards.

    If a rule does read its own stat, the engine does not loop: the rule sees the stat without its
    own share. So "+2 while you are losing" means "+2 if you would be losing without this rule". But
    several such rules each count the others again, and a rule that is reached through more than
    four other rules is left out. With many such rules in play, the engine raises ``PluginError``
    because they need too much work.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import strength
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.extend import Adjustment, Stat, say
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class Underdog(Adjustment):
        ...     topic = Stat.STRENGTH
        ...
        ...     def amount(self, table, scope):
        ...         highest = max(player.level for player in table.players)
        ...         return highest - table.players[scope.seat].level
        ...
        ...     def sentences(self):
        ...         return (say("+1 for each level by which you are behind the leader."),)
        >>> sling = Item("sling", rules=[Underdog()])
        >>> strength(scenario(Seat(level=2, in_play=[sling]), Seat(level=5)), 0)
        5
    """

    abstract = True
    replaces: ClassVar[bool] = False
    """Whether the player's other cards add nothing to the stat while this rule holds.

    Table rules, shared cards and monsters still add to it. If several rules have this set, only the
    last of them counts.
    """
    steady: ClassVar[bool] = False
    """Has no effect. It is kept so that a set that sets it still works."""

    def amount(self, table: Table, scope: Scope) -> int:
        """Return the number that the rule adds to its stat. A subclass must write this.

        The engine calls it each time that it needs the stat, if ``when`` holds. Use only facts that
        every player can see, and change nothing.

        Args:
            table: The game.
            scope: ``scope.seat`` is the player whose stat is read, and ``scope.card`` has the rule.
                ``scope.target`` is the monster concerned, if there is one.

        Returns:
            The number to add. It may be 0 or negative.
        """
        raise NotImplementedError


@frozen(kw_only=True)
class Veto(Modifier):
    """The base class of rules that forbid actions.

    Subclass it if the ready-made rule ``Forbid`` cannot say which actions you mean. Write
    ``refusal`` and ``sentences``. A forbidden action is left out of the legal actions, and
    ``check()`` returns your refusal for it.

    A veto never forbids ``Leave``, or a player's only way to move the game on.

    Args:
        everyone: Whether it binds every player. Otherwise it binds only its holder. In both cases
            ``when`` is about the holder.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import check
        >>> from munchkin_core.actions import Sell
        >>> from munchkin_core.cards import CharacterClass, Item
        >>> from munchkin_core.extend import Veto, refuse, say
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class OneAtATime(Veto):
        ...     def refusal(self, table, scope, action):
        ...         if isinstance(action, Sell) and len(action.cards) > 1:
        ...             return refuse("one_at_a_time", "Sell one item at a time.")
        ...         return None
        ...
        ...     def sentences(self):
        ...         return (say("You may sell only one item at a time."),)
        >>> miser = CharacterClass("miser", rules=[OneAtATime()])
        >>> goods = [Item("ring", gold=500), Item("cup", gold=500)]
        >>> state = scenario(Seat(in_play=[miser, *goods]), Seat())
        >>> check(state, Sell(0, ("cup", "ring"))).message
        'Sell one item at a time.'
    """

    abstract = True
    everyone: bool = False

    @property
    def topic(self) -> Topic:
        return VETO

    def refusal(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        """Decide whether the rule forbids an action. A subclass must write this.

        The engine calls it for actions that the game's rules allow, if ``when`` holds. Use only
        facts that the acting player can see.

        Args:
            table: The game, before the action.
            scope: The rule's holder and its card. With ``everyone``, the holder may not be the
                acting player, who is ``action.seat``.
            action: The action to judge.

        Returns:
            The reason why the action is forbidden, from ``refuse()``, or ``None`` to allow it.
        """
        raise NotImplementedError


@frozen
class Ignores(Modifier):
    """A rule that makes some of your cards add nothing to your strength.

    It removes their printed bonuses and those of their rules. An attachment is ignored together
    with its item. A penalty still counts, and so does a rule that is not about strength.

    On a monster it holds for each player who fights it. It then also covers the one-shots that
    anyone plays for the players, if they fit.

    Args:
        keyword: The cards to ignore: a keyword that they have, or a filter.

    Example:
        .. example-card::

            cards.Monster(
                "ankle_biter",
                level=4,
                rules=[fx.Ignores("headgear")],
                bad_stuff=fx.LoseLevels(1),
            )
    """

    keyword: str | Cards

    @property
    def topic(self) -> Topic:
        return IGNORES

    def sentences(self) -> Sentences:
        picked = self.keyword
        what = picked.phrase() if isinstance(picked, Cards) else noun(keyword=picked)
        if picked == "one_shot":  # on a monster, it covers those that anyone plays
            return (
                Statement("{on:{you:your|their} |}{what} add nothing to the players", what=what),
            )
        return (Statement("{you:your|their} {what} add no strength", what=what),)


@frozen
class Multiply(Modifier):
    """A rule that multiplies your strength, or a monster's.

    It applies after all additions, even those that come later in the fight. If you fight alone, all
    the one-shots that are played for the players count as your strength. If two players fight, only
    those that you played count.

    Args:
        times: The number to multiply by.
        monsters: Whether it multiplies a monster's strength in place of yours. On a monster or its
            enhancer, that is this monster. On a card of the fighter or the helper, it is each
            monster. One-shots that are played for the monsters are not multiplied.

    Raises:
        ValueError: If ``times`` is below 0.

    Example:
        .. example-card::

            cards.Instant(
                "second_wind",
                timing=fx.Timing.OWN_FIGHT,
                effect=fx.ThisFight(rules=[fx.Multiply(2)]),
            )
    """

    times: int = field(default=2, validator=ge(0))
    monsters: bool = field(default=False, kw_only=True)

    @property
    def topic(self) -> Topic:
        return MULTIPLY

    def sentences(self) -> Sentences:
        if self.monsters:
            return (Statement("the monster's strength is multiplied by {times}", times=self.times),)
        return (Statement("{you:your|their} strength is multiplied by {times}", times=self.times),)
