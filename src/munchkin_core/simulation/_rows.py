"""The CSV file: a header, and one row for each game."""

import csv
import re
from collections.abc import Iterable
from typing import Final, TextIO

from munchkin_core.simulation._games import Result

COLUMNS: Final = (
    "game", "seed", "sets", "bots", "status", "turns", "actions", "first_player", "winners",
    "winning_bots", "levels", "error", "traceback",
)  # fmt: skip

# Some spreadsheets split a line at semicolons, even inside quotes.
_FORMULA: Final = re.compile(r"""(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])""")


def _text(parts: Iterable[object]) -> str:
    """Join the parts into one line, escaped so that no spreadsheet reads it as a formula."""
    line = "".join(c if c.isprintable() else " " for c in " ".join(map(str, parts)))
    return _FORMULA.sub(r"\1'", line)


class Rows:
    """Writes the CSV file. Each row is flushed, so an interrupted run keeps its rows."""

    def __init__(self, file: TextIO, sets: Iterable[str]) -> None:
        self.file, self.sets = file, _text(sets)
        self._write(COLUMNS)

    def _write(self, cells: Iterable[object]) -> None:
        csv.writer(self.file, lineterminator="\n").writerow(cells)
        self.file.flush()

    def add(self, result: Result) -> None:
        """Write a game's row. Lists are joined by spaces. Bots and levels are in seat order."""
        self._write(
            (
                result.game, result.seed, self.sets, _text(result.bots), result.status,
                result.turns, result.actions, result.first_player, _text(result.winners),
                _text(result.bots[seat] for seat in result.winners), _text(result.levels),
                _text([result.error]), _text(result.traceback.split()),
            )
        )  # fmt: skip
