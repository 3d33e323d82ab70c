"""Finds the parts of a card that can never apply, from the card alone."""

from collections.abc import Iterator
from typing import Final, NamedTuple

import attrs

from munchkin_core import effects as e
from munchkin_core.cards import Instant
from munchkin_core.model import steps
from munchkin_core.model.activated import Activated, Heard, Listening
from munchkin_core.model.effect import Effect
from munchkin_core.model.events import Won
from munchkin_core.model.pieces import Piece, walk
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Step
from munchkin_core.testing.relations import is_own

_WITHOUT_CARD: Final = frozenset(
    {Step.SET_UP, Step.TURN_START, Step.KICK, Step.LOOT, Step.FIGHT, Step.TURN_END}
)


class _Setting(NamedTuple):
    """What a part of a card can refer to."""

    moments: tuple[Heard | None, ...] = (None,)
    """The steps and events at which it is used. ``None`` is any other time."""
    has_roll: bool = False
    has_cost: bool = False

    @property
    def steps(self) -> set[Step]:
        return {moment for moment in self.moments if isinstance(moment, Step)}


def dead_parts(book: Rulebook, part: Piece) -> Iterator[str]:
    """Describe each part of a card or a table rule that can never apply."""
    yield from _dead(book, part, _Setting())
    for piece in walk(part):
        names = () if isinstance(piece, e.Cards) or is_own(piece) else piece.refs
        for ref in (getattr(piece, name) for name in names):
            if ref in book.traits and not book.traits[ref].sort:
                yield (
                    f"it names {ref!r} as a class or a race, but that card is no identity; "
                    "make it a CharacterClass, a Race or an Identity"
                )


def _dead(book: Rulebook, value: object, setting: _Setting) -> Iterator[str]:
    if isinstance(value, tuple):
        for part in value:
            yield from _dead(book, part, setting)
    elif isinstance(value, Piece) and not (is_own(value) and isinstance(value, Effect)):
        setting = _within(value, setting)
        yield from _problems(book, value, setting)
        for field in attrs.fields(type(value)):
            yield from _dead(book, getattr(value, field.name), setting)


def _within(piece: Piece, setting: _Setting) -> _Setting:
    if isinstance(piece, Activated):
        return _Setting((piece.heard,), has_cost=piece.cost is not None)
    if isinstance(piece, Instant):
        moments = tuple(rule.heard for rule in piece.traits().answers)
        return _Setting(moments or (None,), has_cost=piece.cost is not None)
    if isinstance(piece, e.RollDie | e.RollTimes):
        return setting._replace(has_roll=True)
    return setting._replace(has_cost=True) if isinstance(piece, e.Pay) else setting


def _problems(book: Rulebook, piece: Piece, setting: _Setting) -> Iterator[str]:
    name, at = type(piece).__name__, setting.steps
    if isinstance(piece, e.Prevent | e.Change | e.Reroll | e.SetDie) and not at:
        if not (isinstance(piece, e.Prevent) and _has_own_preventable(book)):
            yield f"{name} can never apply, because no step is about to happen there; use Before"
    elif isinstance(piece, e.Prevent) and at <= steps.CERTAIN:
        yield "Prevent can never apply, because that step cannot be cancelled"
    elif isinstance(piece, e.Reroll | e.SetDie) and Step.ROLL not in at:
        yield f"{name} can never apply, because that step is not a roll"
    elif isinstance(piece, e.Change):
        if piece.changes_number and at.isdisjoint(steps.NUMBERS):
            yield "Change can never apply, because that step has no number"
        if piece.player and at.isdisjoint(steps.MOVABLE):
            yield "Change can never apply, because that step cannot go to another player"
        if piece.from_discards and at.isdisjoint(steps.DRAWS):
            yield "Change can never apply, because that step is not a draw"
    elif isinstance(piece, e.RollDie):
        if piece.high and piece.up_to >= 6:
            yield f"RollDie's high can never apply, because no die shows more than {piece.up_to}"
        if piece.low and piece.up_to < 1:
            yield f"RollDie's low can never apply, because no die shows {piece.up_to} or less"
    elif isinstance(piece, e.Paid) and not setting.has_cost:
        yield "Paid is always 0, because nothing is paid before it"
    elif isinstance(piece, e.ThatMany) and setting == _Setting():
        yield "ThatMany is always 0, because no roll, cost, step or event comes before it"
    elif isinstance(piece, Listening):
        if piece.only_cards and piece.heard in _WITHOUT_CARD:
            yield f"{name} can never apply, because that step has no card for only_cards to match"
        if piece.heard is Won:
            yield "On can never apply, because nothing happens once the game is won"


def _has_own_preventable(book: Rulebook) -> bool:
    return any(getattr(cls, "preventable", False) for cls in book.plugin_classes)
