"""Identities, such as classes and races, and the cards that allow two of one sort."""

from typing import Final

from attrs import evolve, field, frozen

from munchkin_core.actions import Play
from munchkin_core.cards.characters import CharacterCard
from munchkin_core.cards.items import bonus_text
from munchkin_core.effects import Adjust
from munchkin_core.extend import (
    Kind,
    Limit,
    Refusal,
    Sentences,
    Stat,
    Statement,
    Table,
    Traits,
    counted,
    mark,
    noun,
    put_down_refusal,
    refuse,
    say,
)

_KINDS: Final = {"class": Kind.CLASS, "race": Kind.RACE}
_STATS: Final[dict[str, str]] = {"class": Stat.CLASSES, "race": Stat.RACES}
_ONE_ONLY: Final = mark("You already have a card like {card}.")


def _limit(sort: str) -> Limit:
    return Limit(_STATS.get(sort, sort), replaces=True)


def _a_sort(owner: object, attribute: object, sort: str) -> None:
    if not sort or sort in tuple(Stat):
        raise ValueError(f"a sort is a word such as 'style', and not one of the stats: {sort!r}")


@frozen(kw_only=True)
class Identity(CharacterCard):
    """A card of which a player has one for each ``sort``, such as a class, a race or a style.

    It is played on your own turn or on receipt, replaces the old one of its sort, may be discarded
    at will, and is kept at death. Its abilities and drawbacks are its ``rules``. All that takes the
    id of a class takes the id of any identity. The sort is one of its keywords.

    Raises ``ValueError`` for a sort that is empty, or is the name of a ``Stat``.
    """

    sort: str = field(validator=_a_sort)

    def traits(self) -> Traits:
        known = self._traits(_KINDS.get(self.sort, Kind.IDENTITY), _limit(self.sort))
        return evolve(known, sort=self.sort, keywords=known.keywords | {self.sort})

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        refusal = put_down_refusal(table, play.seat, play.card, in_fight=True)
        return refusal or super().refusal(table, play)

    def sentences(self) -> Sentences:
        heads = {"class": say("Class."), "race": say("Race.")}
        head = heads.get(self.sort, Statement("{keyword}: you may have one", keyword=self.sort))
        return head, *bonus_text(self.bonus)


@frozen(kw_only=True)
class CharacterClass(Identity):
    """A class: an identity of the sort "class"."""

    sort: str = field(default="class", validator=_a_sort)


@frozen(kw_only=True)
class Race(Identity):
    """A race: an identity of the sort "race". A player with no race is human."""

    sort: str = field(default="race", validator=_a_sort)


@frozen(kw_only=True)
class _TwoOfASort(CharacterCard):
    abstract = True
    sort: str

    def traits(self) -> Traits:
        is_for_classes, limit = self.sort == "class", _limit(self.sort)
        name = "super_munchkin" if is_for_classes else f"two_{limit.stat}"
        return evolve(
            self._traits(None, Limit(name, full=_ONE_ONLY)),
            keywords=frozenset({"super" if is_for_classes else "half_breed"}),
            rules=(*self.rules, Adjust(limit.stat, 1)),
            needs=limit,
            spares_drawbacks=True,
        )

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        traits = table.rulebook.traits
        if any(traits[card].sort == self.sort for card in table.players[play.seat].in_play):
            refusal = put_down_refusal(table, play.seat, play.card, in_fight=True)
            return refusal or super().refusal(table, play)
        what = noun(keyword=self.sort)
        return refuse("needs_class", "Put down {what:a} before {card}.", card=play.card, what=what)

    def sentences(self) -> Sentences:
        what = noun(keyword=self.sort)
        return (
            say(
                "You may have {two}, or {one} with no drawbacks.",
                two=counted(what, 2),
                one=counted(what, "one"),
            ),
            say("With only one, monsters get no bonus against your {noun:sg}.", noun=what),
            say("Discard this card when you have no {what:sg}.", what=what),
            *bonus_text(self.bonus),
        )


@frozen(kw_only=True)
class SuperMunchkin(_TwoOfASort):
    """Allows two classes, or one without its drawbacks. It is discarded with your last class."""

    sort: str = field(default="class", validator=_a_sort)


@frozen(kw_only=True)
class HalfBreed(_TwoOfASort):
    """Does for races, or for another ``sort`` of identity, what Super Munchkin does for classes."""

    sort: str = field(default="race", validator=_a_sort)
