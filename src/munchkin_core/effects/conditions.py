"""Conditions: when a rule holds or an effect happens."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from attrs import field, frozen

from munchkin_core.effects.amounts import (
    Count,
    not_chosen,
    phrase_of,
)
from munchkin_core.effects.wording import CARD, one_of
from munchkin_core.extend import (
    Amount,
    Cards,
    Condition,
    Kind,
    Phrase,
    Players,
    Scope,
    Sex,
    Stat,
    Statement,
    Table,
    Text,
    Who,
    counted,
    find,
    has_identity,
    listed,
    margin,
    mark,
    noun,
    total,
    upcoming,
    value_of,
    walk,
)


@cache
def in_use(keyword: str) -> Cards:
    """Return the filter that a bare keyword is short for: your cards with it that count."""
    return Cards(keyword=keyword, in_use=True)


@cache
def with_keyword(keyword: str | None) -> Cards:
    """Return the filter for the cards that have a keyword, or for any card."""
    return Cards(keyword=keyword)


def _either_way(yes: str, no: str, **args: object) -> Text:
    """Return a clause that has its opposite with it."""
    return Phrase(yes, opposite=Phrase(no, **args), **args)


def _with_forms(clause: Text, name: str, yes: Text, no: Text | None = None) -> Text:
    """Give a clause, and its opposite, a shorter form that ``Condition.governs`` can use."""
    opposite = clause.args["opposite"]
    opposite = opposite._replace(args={**opposite.args, name: no}) if no else opposite
    return clause._replace(args={**clause.args, name: yes, "opposite": opposite})


def _negated(clause: Text) -> Text:
    if isinstance(opposite := clause.args.get("opposite"), Text):
        return opposite._replace(args={**opposite.args, "opposite": clause})
    return Phrase("it is not so that {what}", what=clause, opposite=clause, unless=clause)


def _counting(templates: tuple[str, str, str], thing: Text, count: int) -> Text:
    """Return a clause about ``count`` things or more. The templates: one, none, several."""
    one, none, several = templates
    if count == 1:
        return _either_way(one, none, what=thing)
    fewer = Phrase("fewer than {n} {noun:sg}", "fewer than {n} {noun:pl}", n=count, noun=thing)
    enough = Phrase("at least {noun}", noun=counted(thing, count))
    return Phrase(several, what=enough, opposite=Phrase(several, what=fewer))


_YOU_ARE: Final = (mark("{you:you|they} are {what:a}"), mark("{you:you|they} are not {what:a}"))
_YOU_HAVE: Final = (
    mark("{you:you|they} have {what:a}"),
    mark("{you:you|they} have no {what:sg}"),
    mark("{you:you|they} have {what}"),
)
_YOU_USE: Final = (
    mark("{you:you|they} are using {what:a}"),
    mark("{you:you|they} are using no {what:sg}"),
    mark("{you:you|they} are using {what}"),
)
_YOU_HOLD: Final = (
    mark("{you:you|they} have {what:a} in hand"),
    mark("{you:you|they} have no {what} in hand"),
    mark("{you:you|they} have {what} in hand"),
)
_IN_THE_FIGHT: Final = (
    mark("{what:a} is in the fight"),
    mark("no {what:sg} is in the fight"),
    mark("{what} are in the fight"),
)
_THERE_IS: Final = (
    mark("there is {what:a}"),
    mark("there is no {what:sg}"),
    mark("there are {what}"),
)


@frozen
class HasClass(Condition):
    """True if you have a certain class, race or other identity.

    Args:
        card: The id of the identity, such as ``"fantasy/elf"``. An id with no prefix means a card
            of the same set.
        drawback: Whether the identity's drawbacks must count too. Set it if the condition leads to
            a penalty: it is then false while a card such as ``SuperMunchkin`` lifts those
            drawbacks.

    Example:
        .. example-card::

            cards.Item(
                "moonlit_bow",
                bonus=1,
                rules=[
                    fx.Bonus(2, when=fx.HasClass("fantasy/elf")),
                ],
            )
    """

    refs = ("card",)
    card: str
    drawback: bool = False

    def holds(self, table: Table, scope: Scope) -> bool:
        return has_identity(table, scope.seat, self.card, drawback=self.drawback)

    def _is_local(self) -> bool:
        return True

    def clause(self) -> Text:
        what = noun(card=self.card)
        if self.drawback:
            return _either_way(
                mark("{you:you|they} are {what:a} (unless a card lifts the drawbacks)"),
                mark("{you:you|they} are not {what:a} (or a card lifts the drawbacks)"),
                what=what,
            )
        return _either_way(*_YOU_ARE, what=what)


@frozen
class IsSex(Condition):
    """True if your character is of a certain sex.

    It reads the character's present ``sex``, which ``ChangeSex`` can change. ``Player.gender`` is
    another thing: it never changes, and is only for the grammar of a translation.

    Args:
        sex: The sex that the character must have.

    Example:
        .. example-card::

            cards.Item(
                "beard_comb",
                gold=100,
                rules=[fx.Bonus(2, when=fx.IsSex(fx.Sex.MALE))],
            )
    """

    sex: Sex

    def holds(self, table: Table, scope: Scope) -> bool:
        return table.players[scope.seat].sex is self.sex

    def _is_local(self) -> bool:
        return True

    def clause(self) -> Text:
        men, women = (Players(Who.EVERYONE, sex=sex).phrase() for sex in (Sex.MALE, Sex.FEMALE))
        what, other = (men, women) if self.sex is Sex.MALE else (women, men)
        opposite = Phrase(_YOU_ARE[0], what=other, people=other)
        return Phrase(_YOU_ARE[0], what=what, people=what, opposite=opposite)


@frozen
class LevelAtLeast(Condition):
    """True if your level is a certain number or higher.

    Prefer ``Compare(Level(), at_least=level)``, which does the same and can also set an upper
    bound.

    Args:
        level: The lowest level that fits.

    Example:
        .. example-card::

            cards.Item(
                "veterans_medal",
                rules=[fx.Bonus(3, when=fx.LevelAtLeast(6))],
            )
    """

    level: int

    def holds(self, table: Table, scope: Scope) -> bool:
        return table.players[scope.seat].level >= self.level

    def _is_local(self) -> bool:
        return True

    def clause(self) -> Text:
        level, below = self.level, self.level - 1
        return Phrase(
            "{you:your|their} level is {level} or more",
            level=level,
            people=Phrase("players of level {level} or more", level=level),
            opposite=Phrase(
                "{you:your|their} level is {level} or less",
                level=below,
                people=Phrase("players of level {level} or less", level=below),
            ),
        )


NEVER_SPARE: Final = ("class", "race", "identity", "power", "origin", "sidekick", "trap")
"""The keywords of cards that are in use whenever they are on a table."""
_WORN: Final = {"headgear": mark("Headgear"), "armor": mark("Armor"), "footgear": mark("Footgear")}


@frozen
class Has(Condition):
    """True if you have enough cards with a keyword in play; items must be equipped.

    Prefer ``Exists(Cards(keyword=keyword, in_use=True), count)``, which does the same and takes any
    filter.

    Args:
        keyword: The keyword that the cards must have.
        count: The least number of such cards.

    Example:
        .. example-card::

            cards.Item(
                "hat_pin",
                rules=[fx.Bonus(2, when=fx.Has("headgear"))],
            )
    """

    keyword: str
    count: int = 1

    def holds(self, table: Table, scope: Scope) -> bool:
        return len(find(in_use(self.keyword), table, scope)) >= self.count

    def _is_local(self) -> bool:
        return True

    def clause(self) -> Text:
        keyword, is_item = self.keyword, self.keyword not in NEVER_SPARE
        what = noun(keyword=keyword)
        what = Phrase("lasting {noun}", noun=what) if keyword == "trap" else what
        clause = _counting(_YOU_USE if is_item else _YOU_HAVE, what, self.count)
        if self.count != 1:
            return clause
        people = mark("anyone using {what:a}") if is_item else mark("anyone with {what:a}")
        others = mark("anyone without {what:a}")
        if keyword in _WORN:
            what = Phrase(_WORN[keyword])
            wears = mark("{you:you|they} wear {what}"), mark("{you:you|they} wear no {what}")
            clause = _either_way(*wears, what=what)
            people, others = mark("anyone wearing {what}"), mark("anyone wearing no {what}")
        else:
            without = Statement("{then} without {what:a}", what=what)
            clause = _negated(_with_forms(_negated(clause), "after", without))
        return _with_forms(clause, "people", Phrase(people, what=what), Phrase(others, what=what))


@frozen
class HandAtLeast(Condition):
    """True if you have a certain number of cards in your hand, or more.

    Prefer ``Exists(Cards(zone=Zone.HAND), count)``, which does the same and takes any filter.

    Args:
        count: The least number of cards.

    Example:
        .. example-card::

            cards.Item(
                "wide_sleeves",
                rules=[fx.Bonus(2, when=fx.HandAtLeast(4))],
            )
    """

    count: int

    def holds(self, table: Table, scope: Scope) -> bool:
        return len(table.players[scope.seat].hand) >= self.count

    def clause(self) -> Text:
        return _counting(_YOU_HOLD, CARD, self.count)


@frozen
class Leading(Condition):
    """True if no living player has a higher level than yours.

    A tie for the highest level counts as leading.

    Example:
        .. example-card::

            cards.Monster(
                "jealous_troll",
                level=8,
                rules=[fx.MonsterBonus(4, when=fx.Leading())],
                bad_stuff=fx.LoseLevels(1),
            )
    """

    def holds(self, table: Table, scope: Scope) -> bool:
        level = table.players[scope.seat].level
        return all(table.players[seat].level <= level for seat in find(Who.OTHERS, table, scope))

    def clause(self) -> Text:
        return _either_way(
            mark("nobody has a higher level than {you:you|them}"),
            mark("somebody has a higher level than {you:you|them}"),
        )


@frozen
class Helping(Condition):
    """True if you are the helper in a fight.

    It is false for the fighter, and if there is no fight. ``Helper`` is another thing: a frontend's
    data about a player who can be asked for help.

    Example:
        .. example-card::

            cards.Item(
                "squires_horn",
                gold=200,
                rules=[fx.Bonus(3, when=fx.Helping())],
            )
    """

    def holds(self, table: Table, scope: Scope) -> bool:
        return table.combat is not None and table.combat.helper == scope.seat

    def _is_local(self) -> bool:
        return True

    def clause(self) -> Text:
        clause = _either_way(
            mark("{you:you|they} are the helper"), mark("{you:you|they} are not the helper")
        )
        return _with_forms(clause, "in_a_fight", Phrase("when {you:you|they} help in a fight"))


@frozen
class Alone(Condition):
    """True if you have no helper, and you are not a helper.

    So it is also true for an onlooker, and if there is no fight.

    Example:
        .. example-card::

            cards.Item(
                "hermits_staff",
                gold=300,
                rules=[fx.Bonus(3, when=fx.Alone())],
            )
    """

    def holds(self, table: Table, scope: Scope) -> bool:
        fight = table.combat
        return fight is None or fight.helper is None or scope.seat not in fight.seats

    def _is_local(self) -> bool:
        return True

    def clause(self) -> Text:
        return _either_way(
            mark("{you:you|they} fight alone"), mark("{you:you|they} are not alone in a fight")
        )


@frozen
class Facing(Condition):
    """True if the fight has enough monsters with a keyword.

    You need not be in the fight yourself. It is false if there is no fight.

    Args:
        keyword: The keyword that the monsters must have. One that an enhancer adds counts too.
            Every monster in a fight has ``"monster"``.
        count: The least number of such monsters.

    Example:
        .. example-card::

            cards.Item(
                "silver_spade",
                gold=300,
                rules=[fx.Bonus(4, when=fx.Facing("undead"))],
            )
    """

    keyword: str = "monster"
    count: int = 1

    def holds(self, table: Table, scope: Scope) -> bool:
        if table.combat is None:
            return False
        monsters = find(with_keyword(self.keyword), table, scope, table.combat.monsters)
        return len(monsters) >= self.count

    def _is_local(self) -> bool:
        return True

    def clause(self) -> Text:
        return _counting(_IN_THE_FIGHT, one_of(self.keyword, Cards(kind=Kind.MONSTER)), self.count)


@frozen
class TrapTakesItems(Condition):
    """True if the Trap that is about to hit you is one that can take items.

    Use it with ``Before(Step.TRAP, ...)``. It looks only at the Trap's definition, so it is true
    even if you have no item to lose.

    Example:
        .. example-card::

            cards.Item(
                "stout_padlock",
                gold=300,
                rules=[
                    fx.Before(
                        fx.Step.TRAP,
                        fx.Prevent(),
                        when=fx.TrapTakesItems(),
                    ),
                ],
            )
    """

    def holds(self, table: Table, scope: Scope) -> bool:
        trap = table.rulebook.cards.get(scope.target or "")
        return any(getattr(piece, "takes_items", False) for piece in walk(trap))

    def clause(self) -> Text:
        return _either_way(
            mark("the {trap:sg} can take items"), mark("the {trap:sg} cannot take items")
        )


@frozen
class RunFailed(Condition):
    """True if the die that was just rolled is a roll to run away, and is too low to escape.

    Use it with ``Before(Step.ROLL, ...)``, which applies once to a roll. It is false for any other
    roll, and at any other moment.

    Example:
        .. example-card::

            cards.Item(
                "spare_laces",
                gold=200,
                rules=[
                    fx.Before(
                        fx.Step.ROLL,
                        fx.Reroll(),
                        when=fx.RunFailed(),
                    ),
                ],
            )
    """

    def holds(self, table: Table, scope: Scope) -> bool:
        step = upcoming(table, scope)
        return step is not None and step.is_failed_run

    def clause(self) -> Text:
        clause = _either_way(
            mark("it is a failed roll to run away"), mark("it is not a failed roll to run away")
        )
        moment = Phrase("after {you:you|they} fail a roll to run away")
        return _with_forms(clause, "after_own_roll", moment)


@frozen
class Exists(Condition):
    """True if a filter picks enough cards or players.

    For "there is none", put it in ``Not``. For an upper bound, use ``Compare`` with ``Count``.

    Args:
        of: The cards or the players to look for. A filter for a hand or a deck may have only
            ``zone``, ``owner``, ``pile`` and ``top``.
        count: The least number of them.

    Raises:
        ValueError: If the result would tell something about the faces of hidden cards.

    Example:
        .. example-card::

            cards.Monster(
                "narrow_tunnel_rat",
                level=3,
                rules=[
                    fx.MonsterBonus(
                        4, when=fx.Exists(fx.Cards(big=True))
                    ),
                ],
                bad_stuff=fx.LoseLevels(1),
            )
    """

    of: Cards | Players
    count: int = 1

    def __attrs_post_init__(self) -> None:
        if isinstance(self.of, Cards) and self.of.is_secret:
            raise ValueError("a condition can look at hidden cards only by their backs")

    def holds(self, table: Table, scope: Scope) -> bool:
        return len(find(self.of, table, scope)) >= self.count

    def clause(self) -> Text:
        of = self.of
        if of == Players(Who.YOU, fighting=True) and self.count == 1:
            return _either_way(
                mark("{you:you|they} are in the fight"), mark("{you:you|they} are not in the fight")
            )
        what = phrase_of(of)
        if what.args.get("definite") and "what" in what.args and self.count == 1:
            if isinstance(of, Players) and of.who is Who.YOU:
                return _either_way(*_YOU_ARE, what=what.args["what"])
            if isinstance(of, Players) or of.top is None or of.which:
                one, kind = what.args["noun"], what.args["what"]
                return _either_way(
                    mark("{who} counts as {what:a}"), mark("{who} does not count as {what:a}"),
                    who=one, what=kind,
                )  # fmt: skip
        if what.args.get("definite") and self.count != 1:
            return Compare(Count(of), at_least=self.count).clause()
        return _counting(_THERE_IS, what, self.count)


@frozen
class Compare(Condition):
    """True if an amount is at least one number, at most another, or both.

    For an exact value, give the same number as both bounds.

    Args:
        amount: The amount to test.
        at_least: The lowest value that fits. ``None`` sets no lower bound.
        at_most: The highest value that fits. ``None`` sets no upper bound.

    Raises:
        ValueError: If neither bound is given, or if an argument is ``AnyNumber``.

    Example:
        .. example-card::

            cards.Item(
                "training_wheels",
                rules=[
                    fx.Bonus(
                        3, when=fx.Compare(fx.Level(), at_most=3)
                    ),
                ],
            )
    """

    amount: Amount = field(validator=not_chosen)
    at_least: int | Amount | None = field(default=None, kw_only=True, validator=not_chosen)
    at_most: int | Amount | None = field(default=None, kw_only=True, validator=not_chosen)

    def __attrs_post_init__(self) -> None:
        if self.at_least is None and self.at_most is None:
            raise ValueError("Compare needs at_least or at_most")

    def holds(self, table: Table, scope: Scope) -> bool:
        value = value_of(self.amount, table, scope)
        return (self.at_least is None or value >= value_of(self.at_least, table, scope)) and (
            self.at_most is None or value <= value_of(self.at_most, table, scope)
        )

    def clause(self) -> Text:
        least, most = self.at_least, self.at_most
        if most is None:
            forms = mark("{what} is at least {least}"), mark("{what} is less than {least}")
        elif least is None:
            forms = mark("{what} is at most {most}"), mark("{what} is more than {most}")
        elif least == most:
            forms = mark("{what} is exactly {least}"), mark("{what} is not {least}")
        else:
            forms = (
                mark("{what} is from {least} to {most}"),
                mark("{what} is not from {least} to {most}"),
            )
        return _either_way(*forms, what=self.amount.words(), least=least, most=most)


@frozen
class WouldTurn(Condition):
    """True if this card's bonus would change which side is winning the fight.

    For a positive bonus, that means that the side which the card is played for is losing, and would
    win with the bonus. A card that is played on a monster, or for the monsters, is for the
    monsters. Any other card is for the players.

    Rules that win ties are taken into account. It is false if there is no fight.

    Args:
        bonus: The bonus to test. ``None`` means the card's own ``bonus``, or 0 if it has none.

    Example:
        .. example-card::

            cards.Instant(
                "last_push",
                timing=fx.Timing.ANY_FIGHT,
                when=fx.WouldTurn(6),
                effect=fx.Boost(6),
            )
    """

    bonus: int | None = None

    def holds(self, table: Table, scope: Scope) -> bool:
        if table.combat is None:
            return False
        known = table.rulebook.traits.get(scope.card or "")
        bonus = (known.bonus if known else 0) if self.bonus is None else self.bonus
        for_monsters = scope.target in ("monsters", *table.combat.monsters)
        wins_ties = any(total(table, seat, Stat.WINS_TIES) > 0 for seat in table.combat.seats)
        lead = margin(table) + wins_ties
        return (lead > 0) != (lead + (-bonus if for_monsters else bonus) > 0)

    def clause(self) -> Text:
        what = (
            Phrase("this card") if self.bonus is None else Phrase("a bonus of {n:+}", n=self.bonus)
        )
        return _either_way(
            mark("{what} would change who wins the fight"),
            mark("{what} would not change who wins the fight"),
            what=what,
        )


@frozen
class FromDoor(Condition):
    """True if a card was found by kicking the door in this turn, and was not played from a hand.

    It tests "that card": the target, or the card of the step or the event. If there is no such
    card, it tests the card that has the condition.

    Example:
        .. example-card::

            cards.Monster(
                "door_lurker",
                level=5,
                rules=[fx.MonsterBonus(3, when=fx.FromDoor())],
                bad_stuff=fx.LoseLevels(1),
            )
    """

    def holds(self, table: Table, scope: Scope) -> bool:
        card = scope.target if scope.target in table.rulebook.cards else scope.card
        return card in find(Cards(which="found"), table, scope)

    def clause(self) -> Text:
        return _either_way(
            mark("it came from behind the door"), mark("it did not come from behind the door")
        )


@frozen
class Not(Condition):
    """True if another condition is false.

    Args:
        condition: The condition that must not hold.

    Example:
        .. example-card::

            cards.Item(
                "chasers_spurs",
                gold=200,
                rules=[fx.Bonus(2, when=fx.Not(fx.Leading()))],
            )
    """

    condition: Condition

    def holds(self, table: Table, scope: Scope) -> bool:
        return not self.condition.holds(table, scope)

    def _is_local(self) -> bool:
        return True

    def clause(self) -> Text:
        return _negated(self.condition.clause())


_JOINED: Final = {
    "and": (
        mark("{first} and {last}"),
        mark("both {first} and {last}"),
        mark("{first}, and {last}"),
    ),
    "or": (mark("{first} or {last}"), mark("either {first} or {last}"), mark("{first}, or {last}")),
}


def _joined(word: str, *clauses: Text) -> Text:
    """Join clauses with "and" or "or". The opposite joins their opposites with the other word."""
    parts = [p for c in clauses for p in (c.args["parts"] if c.args.get("word") == word else [c])]
    other = "or" if word == "and" else "and"
    opposite = _listing(other, [*map(_negated, parts)], 0)
    joined = _listing(word, parts, 0)
    return joined._replace(args={**joined.args, "opposite": opposite})


def _in_halves(template: str, parts: Sequence[Text]) -> Text:
    """Join parts with a template, so that a long list does not nest deeply."""
    if len(parts) == 1:
        return parts[0]
    first, last = parts[: len(parts) // 2], parts[len(parts) // 2 :]
    return Phrase(template, first=_in_halves(template, first), last=_in_halves(template, last))


def _listing(word: str, parts: Sequence[Text], depth: int) -> Text:
    """A list within a list begins with "both" or "either". One within that is in brackets."""
    inner = [
        _listing(part.args["word"], part.args["parts"], depth + 1) if "word" in part.args else part
        for part in parts
    ]
    plain, marked, with_commas = _JOINED[word]
    has_lists = not depth and any("word" in part.args for part in parts)
    if depth == 1:
        inner[:2] = [Phrase(marked, first=inner[0], last=inner[1])]
    text = _in_halves(with_commas if has_lists else plain, inner)
    text = Phrase("({noun})", noun=text) if depth > 1 else text
    return text._replace(args={**text.args, "word": word, "parts": tuple(parts)})


@frozen
class _Pair(Condition):
    """The base class of conditions that join two others.

    Args:
        first: The condition that is tested first.
        second: The other condition. It is tested only if the first does not decide the result.
    """

    abstract = True
    first: Condition
    second: Condition


@frozen
class Both(_Pair):
    """True if both of two conditions hold.

    For three or more, put one ``Both`` inside another.

    Example:
        .. example-card::

            cards.Item(
                "champions_belt",
                rules=[
                    fx.Bonus(
                        4, when=fx.Both(fx.Leading(), fx.Alone())
                    ),
                ],
            )
    """

    def holds(self, table: Table, scope: Scope) -> bool:
        return self.first.holds(table, scope) and self.second.holds(table, scope)

    def clause(self) -> Text:
        return _joined("and", self.first.clause(), self.second.clause())


@frozen
class Either(_Pair):
    """True if at least one of two conditions holds.

    For three or more, put one ``Either`` inside another.

    Example:
        .. example-card::

            cards.Item(
                "runed_twig",
                rules=[
                    fx.Bonus(
                        3,
                        when=fx.Either(
                            fx.HasClass("fantasy/elf"),
                            fx.HasClass("fantasy/wizard"),
                        ),
                    ),
                ],
            )
    """

    def holds(self, table: Table, scope: Scope) -> bool:
        return self.first.holds(table, scope) or self.second.holds(table, scope)

    def clause(self) -> Text:
        pair = (self.first, self.second)
        named = [noun(card=c.card) for c in pair if isinstance(c, HasClass) and not c.drawback]
        if len(named) == 2:
            return _either_way(*_YOU_ARE, what=listed(named, "or"))
        return _joined("or", self.first.clause(), self.second.clause())
