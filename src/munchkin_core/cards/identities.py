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
    """A card of which a player has one for each sort, such as a class, a race or a style.

    You play it on your own turn, even in a fight, or when you have just received it. It replaces
    your old identity of that sort. You may discard it at will, and you keep it when you die. Write
    its abilities and drawbacks as its ``rules``.

    Every argument that takes the id of a class takes the id of any identity. ``CharacterClass`` and
    ``Race`` are the two usual sorts.

    Args:
        sort: A word for its sort, such as ``"style"``. Any new word makes a new sort. The word is
            also one of the card's keywords.

    Raises:
        ValueError: If ``sort`` is empty, or is the value of a ``Stat``.

    Example:
        .. example-card::

            cards.Identity(
                "drunken_heron",
                sort="style",
                rules=[fx.Bonus(2, when=fx.Alone())],
            )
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
    """A class, which is an identity of the sort "class".

    A player has one class, unless a card such as ``SuperMunchkin`` allows more.

    Args:
        sort: Its sort. Keep the default, and use ``Identity`` for another sort.

    Raises:
        ValueError: If ``sort`` is empty, or is the value of a ``Stat``.

    Example:
        .. example-card::

            cards.CharacterClass(
                "courier",
                rules=[
                    fx.RunBonus(2),
                    fx.Bonus(-1, drawback=True),
                ],
            )
    """

    sort: str = field(default="class", validator=_a_sort)


@frozen(kw_only=True)
class Race(Identity):
    """A race, which is an identity of the sort "race".

    A player with no race is human. A player has one race, unless a card such as ``HalfBreed``
    allows more.

    Args:
        sort: Its sort. Keep the default, and use ``Identity`` for another sort.

    Raises:
        ValueError: If ``sort`` is empty, or is the value of a ``Stat``.

    Example:
        .. example-card::

            cards.Race(
                "octopod",
                rules=[fx.Adjust(fx.Stat.HANDS, 1)],
            )
    """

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
    """A card that lets you have two classes, or one class without its drawbacks.

    You play it like a class, and only if you have a class. It is discarded when you lose your last
    class. While you have just one, monsters get no bonus against that class. You may have only one
    such card. ``HalfBreed`` does the same for races.

    Args:
        sort: The sort of identity of which you may have two.

    Raises:
        ValueError: If ``sort`` is empty, or is the value of a ``Stat``.

    Example:
        .. example-card::

            cards.SuperMunchkin("double_major")
    """

    sort: str = field(default="class", validator=_a_sort)


@frozen(kw_only=True)
class HalfBreed(_TwoOfASort):
    """A card that lets you have two races, or one race without its drawbacks.

    It does for races what ``SuperMunchkin`` does for classes. You need a race to play it, and it is
    discarded when you lose your last race.

    Args:
        sort: The sort of identity of which you may have two. It can be a sort of your own.

    Raises:
        ValueError: If ``sort`` is empty, or is the value of a ``Stat``.

    Example:
        .. example-card::

            cards.HalfBreed("tangled_family_tree")
    """

    sort: str = field(default="race", validator=_a_sort)
