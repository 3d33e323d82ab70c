"""Comparing two games as players would: by where things are, and not by how they got there."""

from collections.abc import Collection, Iterable
from typing import Final

import attrs

from munchkin_core.model.errors import SetupError
from munchkin_core.model.state import Combat, GameState
from munchkin_core.model.words import quote
from munchkin_core.queries.places import pile_of

_OF_PLAYER: Final = ("sex", "level", "alive", "left", "owed_deal")
_HELD: Final = ("hand", "in_play", "equipped", "attached", "carried", "lasting", "peek")
_OF_GAME: Final = ("turn", "phase", "winners", "course", "question")
_ON_TABLE: Final = ("aside", "shared", "attached", "out", "data")
_BOOKKEEPING: Final = ("marks", "changed", "played")
_NAMES: Final = frozenset(
    (*_OF_PLAYER, *_HELD, *_OF_GAME, *_ON_TABLE, "counters", "draw", "discard", "combat")
)


def _unordered(parts: Iterable[object]) -> list[object]:
    return sorted(parts, key=repr)


def _position(state: GameState) -> dict[tuple[str, str], object]:
    """Return the facts of a position, each under its owner and its name."""
    facts: dict[tuple[str, str], object] = {("", name): getattr(state, name) for name in _OF_GAME}
    facts |= {("", name): _unordered(getattr(state, name)) for name in _ON_TABLE}
    for seat, player in enumerate(state.players):
        owner = f"players[{seat}]"
        facts |= {(owner, name): getattr(player, name) for name in _OF_PLAYER}
        facts |= {(owner, name): _unordered(getattr(player, name)) for name in _HELD}
        facts[owner, "counters"] = _unordered(pair for pair in player.counters if pair[1])
    for deck in state.rulebook.decks:
        pile = pile_of(state, deck)
        facts[str(deck), "draw"] = _unordered(pile.draw)
        facts[str(deck), "discard"] = _unordered(pile.discard)
    for field in attrs.fields(Combat) if state.combat else ():
        if field.name not in _BOOKKEEPING:
            value = getattr(state.combat, field.name)
            facts["combat", field.name] = _unordered(value) if isinstance(value, tuple) else value
    return facts


def differences(one: GameState, other: GameState, *, ignore: Collection[str] = ()) -> list[str]:
    """List the ways in which the positions of two games differ.

    Use it to assert that an action changed nothing else, or that two ways lead to the same
    position. Unlike ``==``, it does not count the order of cards, not even in a deck. Nor does it
    count revisions, events, who has passed, how often an ability was used, or the random generator.

    Args:
        one: The first game.
        other: The second game.
        ignore: The names of more fields to leave out, such as ``"level"``, ``"hand"``,
            ``"discard"`` or ``"combat"``. A player's field is left out for every player.

    Returns:
        A line for each field that differs, with its value in ``one`` and then in ``other``. For a
        list of cards, it shows only those that the other game lacks there. If the positions are
        the same, there are no lines.

    Raises:
        SetupError: If ``ignore`` is a string, or has a name that is not compared. The message
            lists the valid names.

    Example:
        >>> from munchkin_core.testing import Seat, differences, scenario
        >>> one, other = scenario(Seat(level=2), Seat()), scenario(Seat(level=3), Seat())
        >>> differences(one, other)
        ['players[0].level: 2 against 3']
        >>> differences(one, other, ignore=["level"])
        []
    """
    if isinstance(ignore, str) or not _NAMES.issuperset(ignore):
        raise SetupError(
            f"ignore is a list of some of {', '.join(sorted(_NAMES))}, not {quote(ignore)}."
        )
    first, second, lines = _position(one), _position(other), []
    for owner, name in first | second:
        was, now = first.get((owner, name)), second.get((owner, name))
        if was != now and name not in ignore and owner not in ignore:
            if isinstance(was, list) and isinstance(now, list):
                was, now = _without(was, now), _without(now, was)
            lines.append(f"{owner}.{name}: {was!r} against {now!r}".removeprefix("."))
    return lines


def _without(parts: list[object], others: list[object]) -> list[object]:
    rest = list(parts)
    for part in others:
        if part in rest:
            rest.remove(part)
    return rest
