"""Amounts: numbers that are read from the table, for use where a number is taken."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Literal, cast

from attrs import Attribute, evolve, field, frozen
from attrs.validators import ge, optional

from munchkin_core.effects.wording import NOTHING, placed
from munchkin_core.extend import (
    ALL,
    Amount,
    Cards,
    Command,
    Context,
    Effect,
    Option,
    Phrase,
    Pick,
    Players,
    Scope,
    Sentences,
    Stat,
    Statement,
    Table,
    Text,
    counted,
    find,
    margin,
    mark,
    measure,
    say,
    stat_of,
    value_of,
)

UNLIMITED: Final = 1000
_MOST_OFFERED: Final = 10

_TOTALS: Final = {
    "cards": mark("the number of {what}"),
    "gold": mark("the total price of {what}"),
    "bonus": mark("the total bonus of {what}"),
    "level": mark("the total level of {what}"),
}
_STATS: Final[dict[str, str]] = {
    Stat.STRENGTH: mark("{you:your|their} strength"),
    Stat.MONSTER_STRENGTH: mark("the monsters' strength"),
    Stat.HAND_LIMIT: mark("{you:your|their} hand limit"),
}


def _add_up(table: Table, scope: Scope, cards: Sequence[str], by: str) -> int:
    return len(cards) if by == "cards" else sum(measure(table, scope, card, by) for card in cards)


@frozen
class Count(Amount):
    """The number of cards or players that a filter picks, or the total of their values.

    It can count the hidden cards of a hand or a deck, but cannot test their faces. So a filter for
    those may have only ``zone``, ``owner``, ``pile`` and ``top``.

    Args:
        of: The cards or the players to count.
        by: The value to add up. With ``"cards"``, each card or player counts as 1. ``"gold"``,
            ``"bonus"`` and ``"level"`` are read from cards as ``Cards`` reads them. Players have
            only a ``"level"``.

    Raises:
        ValueError: If the result would tell something about the faces of hidden cards, or if ``by``
            is ``"gold"`` or ``"bonus"`` for players.

    Example:
        .. example-card::

            cards.Item(
                "card_sharps_vest",
                gold=400,
                rules=[
                    fx.Bonus(fx.Count(fx.Cards(zone=fx.Zone.HAND))),
                ],
            )
    """

    of: Cards | Players
    by: Literal["cards", "gold", "bonus", "level"] = "cards"

    def __attrs_post_init__(self) -> None:
        of = self.of
        if isinstance(of, Cards) and (of.is_secret or (of.is_hidden and self.by != "cards")):
            raise ValueError("hidden cards can be counted only by their backs")
        if isinstance(of, Players) and self.by not in ("cards", "level"):
            raise ValueError("players have no gold and no bonus; count their cards")

    def measure(self, table: Table, scope: Scope) -> int:
        if isinstance(self.of, Cards):
            return _add_up(table, scope, find(self.of, table, scope), self.by)
        seats = find(self.of, table, scope)
        return sum(table.players[seat].level if self.by == "level" else 1 for seat in seats)

    def phrase(self) -> Text:
        return Phrase(_TOTALS[self.by], what=phrase_of(self.of))


@frozen
class Level(Amount):
    """Your level, as an amount.

    For another player's level, use ``Count(Players(...), by="level")``. ``FightAtLevel`` does not
    change this number. ``LevelUp`` is another thing: a kind of card that gives levels.

    Example:
        .. example-card::

            cards.Item(
                "growing_sword",
                gold=600,
                rules=[fx.Bonus(fx.Level(divided_by=2))],
            )
    """

    def measure(self, table: Table, scope: Scope) -> int:
        return table.players[scope.seat].level

    def phrase(self) -> Text:
        return Phrase("{you:your|their} level")


@frozen
class StatOf(Amount):
    """The value of one of your stats, or the monsters' strength, as an amount.

    ``Stat`` names the built-in stats, and a ``StatInfo`` declares a set's own. In your own code,
    ``stat_of()`` reads the same value.

    Args:
        stat: ``Stat.STRENGTH``, ``Stat.HAND_LIMIT``, ``Stat.MONSTER_STRENGTH``, or the name of a
            set's own stat or slot. Your strength does not include one-shots. The monsters' strength
            is that of their whole side, and is 0 if there is no fight.

    Raises:
        ValueError: If ``stat`` is any other ``Stat``.

    Example:
        .. example-card::

            [
                SetInfo("my_set", stats=[StatInfo("fame")]),
                cards.Item(
                    "signed_portrait",
                    rules=[fx.Bonus(fx.StatOf("fame"))],
                ),
            ]
    """

    stat: Stat | str = field()

    @stat.validator
    def _check_stat(self, _: object, stat: str) -> None:
        if stat in tuple(Stat) and stat not in _STATS:
            raise ValueError(f"StatOf takes {', '.join(_STATS)} or a set's own stat, not {stat}")

    def measure(self, table: Table, scope: Scope) -> int:
        return stat_of(table, scope.seat, self.stat)

    def phrase(self) -> Text:
        return Phrase(_STATS.get(self.stat, mark("{you:your|their} {keyword}")), keyword=self.stat)


@frozen
class Margin(Amount):
    """The players' strength minus the monsters' strength, as an amount.

    It is negative while the monsters are stronger. It is 0 if there is no fight, and in a tie, even
    if the players win ties.

    Example:
        .. example-card::

            cards.Instant(
                "victory_lap",
                timing=fx.Timing.OWN_FIGHT,
                when=fx.Compare(fx.Margin(), at_least=5),
                effect=fx.AddTreasure(2),
            )
    """

    def measure(self, table: Table, scope: Scope) -> int:
        return margin(table)

    def phrase(self) -> Text:
        return Phrase("the players' strength minus the monsters'")


@frozen
class ThatMany(Amount):
    """The number of the roll, the event or the step that the effect follows or answers.

    Inside ``RollDie`` it is the roll. Inside ``On`` it is the event's number, and inside ``Before``
    the step's. After a cost that took levels, it is the number of those levels. If there is no such
    number, it is 0.

    Example:
        .. example-card::

            cards.Item(
                "insurance_policy",
                gold=200,
                rules=[
                    fx.On(
                        events.LevelsLost,
                        fx.Draw(count=fx.ThatMany()),
                    ),
                ],
            )
    """

    def measure(self, table: Table, scope: Scope) -> int:
        return scope.amount

    def phrase(self) -> Text:
        return Phrase("that number")


@frozen
class Paid(Amount):
    """The number of cards that the cost took, or the total of their values.

    Use it in the effect that follows a ``cost``, or in the ``then`` of ``Pay``. If no card was
    paid, it is 0. For the levels that were paid, use ``ThatMany``.

    Args:
        by: The value to add up. With ``"cards"``, each card counts as 1. ``"gold"``, ``"bonus"``
            and ``"level"`` are read as ``Cards`` reads them.

    Example:
        .. example-card::

            cards.Instant(
                "throw_everything",
                timing=fx.Timing.OWN_FIGHT,
                cost=fx.DiscardCards(fx.AnyNumber()),
                effect=fx.Boost(fx.Paid(times=2)),
            )
    """

    by: Literal["cards", "gold", "bonus", "level"] = "cards"

    def measure(self, table: Table, scope: Scope) -> int:
        return _add_up(table, scope, scope.paid, self.by)

    def phrase(self) -> Text:
        paid = Cards(which="paid").phrase() if self.by == "cards" else Phrase("the cards just paid")
        return Phrase(_TOTALS[self.by], what=paid)


@frozen
class AnyNumber(Amount):
    """A number that the player chooses, for use as the ``count`` of an effect.

    After a cost with this count, ``Paid`` tells how many cards the player gave. In ``Adjust``,
    ``AnyNumber()`` removes a limit. Where nobody could choose, as in ``Bonus`` or ``Compare``, it
    is refused.

    Args:
        up_to: The most that the player may choose. ``None`` sets no bound of its own, but an effect
            such as ``Repeat`` offers only the numbers up to 10.
        times: Must be left as it is.
        divided_by: Must be left as it is.
        plus: Must be left as it is.
        at_least: The least that the player may choose. With 0 they may choose nothing.

    Raises:
        ValueError: If ``up_to`` is below 1 or below ``at_least``, if ``at_least`` is below 0, or if
            ``times``, ``divided_by`` or ``plus`` is changed.

    Example:
        .. example-card::

            cards.Instant(
                "spring_cleaning",
                cost=fx.DiscardCards(fx.AnyNumber(up_to=3)),
                effect=fx.Draw(fx.Deck.DOORS, fx.Paid()),
            )
    """

    up_to: int | None = field(default=None, validator=optional(ge(1)))
    at_least: int = field(default=1, validator=ge(0), kw_only=True)

    def __attrs_post_init__(self) -> None:
        if (self.times, self.divided_by, self.plus) != (1, 1, 0):
            raise ValueError("AnyNumber takes no times, divided_by or plus")
        if self.up_to is not None and self.up_to < self.at_least:
            raise ValueError("up_to must not be below at_least")

    def measure(self, table: Table, scope: Scope) -> int:
        return self.up_to or UNLIMITED

    def after_one(self) -> "AnyNumber | None":
        """Return the choice that is left once the player has taken one, if any is."""
        if self.up_to == 1:
            return None
        return AnyNumber(self.up_to and self.up_to - 1, at_least=max(0, self.at_least - 1))

    def phrase(self) -> Text:
        if self.up_to is None:
            return Phrase("any number from {least} up", least=self.at_least)
        return Phrase("any number from {least} to {most}", least=self.at_least, most=self.up_to)

    def counted(self, thing: Text) -> Text:
        least, most = self.at_least, self.up_to
        if most is None and not least:
            return Phrase("any number of {noun:pl}", noun=thing)
        if most is None:
            return Phrase("at least {noun}", noun=counted(thing, "one" if least == 1 else least))
        if not least:
            return Phrase("up to {n} {noun:sg}", "up to {n} {noun:pl}", n=most, noun=thing)
        return Phrase(
            "from {least} to {n} {noun:sg}", "from {least} to {n} {noun:pl}",
            least=least, n=most, noun=thing,
        )  # fmt: skip


def phrase_of(picked: Cards | Players) -> Text:
    """Return the noun phrase for what a filter picks when it narrows nothing else."""
    return (placed(picked) if isinstance(picked, Cards) else picked).phrase()


def for_each(count: int | Amount, make: Callable[[int | Amount], Text]) -> Sentences:
    """Return the sentence that ``make`` gives for a number. A ``Count`` reads "for each ..."."""
    if (what := each_counted(count)) and isinstance(count, Amount):
        one = make(count.times)
        if not isinstance(one, Command):
            return (Statement("{first} for {what}", first=one, what=what),)
        if count.times > 0:
            return (Command("{then} for {what}", then=one, what=what),)
    return (make(count),)


def each_counted(count: int | Amount) -> Text | None:
    """Return "each ..." for an amount that is a multiple of a number of cards or players."""
    if type(count) is Paid:
        count = Count(Cards(which="paid"), count.by, divided_by=count.divided_by, plus=count.plus)
    if type(count) is not Count or (count.by, count.divided_by, count.plus) != ("cards", 1, 0):
        return None
    what = phrase_of(count.of)
    return None if what.args.get("definite") else counted(what, "each")


def a_count(owner: object, attribute: "Attribute[Any]", count: object) -> None:
    """Raise ``ValueError`` for a count below 1."""
    if not isinstance(count, Amount):
        ge(1)(owner, attribute, cast(int, count))


def not_chosen(owner: object, attribute: "Attribute[Any]", number: object) -> None:
    """Raise ``ValueError`` for ``AnyNumber`` where nobody could choose it."""
    if isinstance(number, AnyNumber):
        raise ValueError(f"{type(owner).__name__}.{attribute.name} cannot be AnyNumber")


def least_of(count: int | Amount, table: Table, scope: Scope) -> int:
    """Return the value of a count, or the least that the player may choose."""
    return count.at_least if isinstance(count, AnyNumber) else value_of(count, table, scope)


@frozen
class Counted(Effect):
    """An effect with a ``count``. For ``AnyNumber``, the player first chooses one."""

    abstract = True
    public = ALL

    def number(self) -> int | Amount:
        """Return its ``count``."""
        count: int | Amount = getattr(self, "count")  # noqa: B009
        return count

    def most(self, table: Table, scope: Scope) -> int:
        """Return the largest number that is worth choosing."""
        return _MOST_OFFERED

    def run_for(self, ctx: Context, scope: Scope, count: int) -> None:
        """Apply the effect with a count of 1 or more."""
        raise NotImplementedError

    def run(self, ctx: Context, scope: Scope) -> None:
        if isinstance(self.number(), AnyNumber):
            ctx.then(scope, ChooseNumber(self))
        elif (count := value_of(self.number(), ctx, scope)) > 0:
            self.run_for(ctx, scope, count)


@frozen
class ChooseNumber(Pick):
    """Choose the count of an effect, as a word such as "2"."""

    public = ALL
    effect: Counted

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        count = self.effect.number()
        least, most = least_of(count, table, scope), value_of(count, table, scope)
        most = min(most, self.effect.most(table, scope))
        return [str(number) for number in range(least, max(least, most) + 1)]

    def _with(self, option: Option) -> Effect | None:
        return evolve(cast(Any, self.effect), count=int(option)) if int(option) else None

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.then(scope, self._with(option))

    def label(self, word: str) -> Sentences:
        if not word.isdecimal():
            return super().label(word)
        return effect.text() if (effect := self._with(word)) else NOTHING

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose a number for {card}.", card=scope.card)
        return say(
            "{seat} must choose a number for {card}.",
            seat=scope.seat, card=scope.card, to_you=to_you,
        )  # fmt: skip
