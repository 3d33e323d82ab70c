"""What a comparison measures in each game: a number, and the count that it is divided by."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from munchkin_core.extend import Kind, Traits
from munchkin_core.simulation._games import Result
from munchkin_core.simulation._tally import Of

Unit = Literal["share", "number"]


class Measure(NamedTuple):
    """One game's part of a figure: the sum of all ``amount``, over the sum of all ``out_of``."""

    name: str
    unit: Unit
    amount: int
    out_of: int = 1


def _fights(result: Result, subject: str | int | None, whose: str) -> Iterator[Measure]:
    fights = result.counts[Of.FIGHTS, subject]
    yield Measure(f"{whose} won", "share", result.counts[Of.WON, subject], fights)
    yield Measure(f"{whose} won alone", "share", result.counts[Of.WON_ALONE, subject], fights)
    yield Measure(f"{whose}, mean margin", "number", result.counts[Of.MARGINS, subject], fights)


def of_holder(result: Result, seat: int) -> Iterator[Measure]:
    """Yield the measures of the player who was given the card."""
    yield from _fights(result, seat, "Its first holder's fights")
    yield Measure("Games won by its first holder", "share", int(seat in result.winners))


def of_card(result: Result, card: str, known: Traits, name: str) -> Iterator[Measure]:
    """Yield the measures that suit a kind of card."""
    counts = result.counts
    if known.kind is Kind.MONSTER:
        met = counts[Of.MET, card]
        yield Measure(f"Fights that {name} lost", "share", min(counts[Of.BEATEN, card], met), met)
    else:
        yield from _fights(result, card, f"Fights with {name}")
        turned, fights = counts[Of.TURNED, card], counts[Of.FIGHTS, card]
        yield Measure(f"Fights with {name} that it decided", "share", turned, fights)
        yield Measure(f"Games in which {name} was used", "share", int(counts[Of.USES, card] > 0))
    if known.kind in (Kind.MONSTER, Kind.TRAP):
        yield Measure(f"Deaths by {name} in a game", "number", counts[Of.DEATHS, card])
    if known.gear:
        yield Measure(f"Games in which {name} was sold", "share", int(counts[Of.SOLD, card] > 0))


def of_game(result: Result) -> Iterator[Measure]:
    """Yield the measures of a game as a whole."""
    counts = result.counts
    yield from _fights(result, None, "All fights")
    yield Measure("Close fights", "share", counts[Of.CLOSE, None], counts[Of.FIGHTS, None])
    last_fights = counts[Of.LAST_FIGHTS, None]
    yield Measure("Winning kills stopped", "share", counts[Of.STOPPED, None], last_fights)
    yield Measure("Deaths in a game", "number", counts[Of.DEATHS, None])
    yield Measure("Turns in a game", "number", result.turns)
    yield Measure("Games that ended", "share", int(result.status == "won"))
