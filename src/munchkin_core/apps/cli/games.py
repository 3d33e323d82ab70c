"""The arguments of the commands that play many games between bots."""

import argparse

from munchkin_core.apps.cli.arguments import at_least
from munchkin_core.bots import BOTS


def add_games(parser: argparse.ArgumentParser, games: str) -> None:
    """Add the arguments of games between bots."""
    add, count = parser.add_argument, at_least(1)
    add("--games", type=count, default=100, metavar="N", help=f"{games} (default: 100)")
    add(
        "--bots", nargs="+", choices=list(BOTS), default=["heuristic"], metavar="BOT",
        help=f"one for each seat, or one for all: {', '.join(BOTS)} (default: heuristic)",
    )  # fmt: skip
    add(
        "--players", type=at_least(2), metavar="N", help="the seats that one bot fills (default: 4)"
    )
    add("--seed", type=int, default=0, metavar="N", help="decides every game (default: 0)")
    add("--max-turns", type=count, default=1000, metavar="N", help="a game's cap (default: 1000)")
