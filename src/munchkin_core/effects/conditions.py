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
    """You have this class, race or other identity. With ``drawback``, its drawbacks must count."""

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
    """Your character is of this sex."""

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
    """Your level is this or higher."""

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
    """You have ``count`` or more cards with this keyword in play; items must be equipped."""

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
    """You hold this many cards or more."""

    count: int

    def holds(self, table: Table, scope: Scope) -> bool:
        return len(table.players[scope.seat].hand) >= self.count

    def clause(self) -> Text:
        return _counting(_YOU_HOLD, CARD, self.count)


@frozen
class Leading(Condition):
    """No living player has a higher level than yours."""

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
    """You are the helper in a fight."""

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
    """You have no helper, and you are not a helper."""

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
    """The fight has ``count`` or more monsters with this keyword."""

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
    """The Trap that is about to hit you is one that can take items."""

    def holds(self, table: Table, scope: Scope) -> bool:
        trap = table.rulebook.cards.get(scope.target or "")
        return any(getattr(piece, "takes_items", False) for piece in walk(trap))

    def clause(self) -> Text:
        return _either_way(
            mark("the {trap:sg} can take items"), mark("the {trap:sg} cannot take items")
        )


@frozen
class RunFailed(Condition):
    """The die that was just rolled is a roll to run away, and is too low to escape.

    Use it with ``Before(Step.ROLL, ...)``, which applies once to a roll.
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
    """A filter picks ``count`` or more cards or players.

    Raises ``ValueError`` if that would tell something about hidden cards.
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
    """An amount is ``at_least`` one number, ``at_most`` another, or both.

    Raises ``ValueError`` if neither is given.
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
    """The side that this card is played for is losing, and would win with its bonus.

    A card that is played on a monster is for the monsters. ``bonus`` replaces the card's own.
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
    """That card, or else this one, was found by kicking the door, and not played from a hand."""

    def holds(self, table: Table, scope: Scope) -> bool:
        card = scope.target if scope.target in table.rulebook.cards else scope.card
        return card in find(Cards(which="found"), table, scope)

    def clause(self) -> Text:
        return _either_way(
            mark("it came from behind the door"), mark("it did not come from behind the door")
        )


@frozen
class Not(Condition):
    """The opposite of a condition."""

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
    abstract = True
    first: Condition
    second: Condition


@frozen
class Both(_Pair):
    """Two conditions hold."""

    def holds(self, table: Table, scope: Scope) -> bool:
        return self.first.holds(table, scope) and self.second.holds(table, scope)

    def clause(self) -> Text:
        return _joined("and", self.first.clause(), self.second.clause())


@frozen
class Either(_Pair):
    """At least one of two conditions holds."""

    def holds(self, table: Table, scope: Scope) -> bool:
        return self.first.holds(table, scope) or self.second.holds(table, scope)

    def clause(self) -> Text:
        pair = (self.first, self.second)
        named = [noun(card=c.card) for c in pair if isinstance(c, HasClass) and not c.drawback]
        if len(named) == 2:
            return _either_way(*_YOU_ARE, what=listed(named, "or"))
        return _joined("or", self.first.clause(), self.second.clause())
