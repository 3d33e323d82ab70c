"""``munchkin play``: people at one keyboard, with bots in the other seats."""

import argparse
import importlib.util
import random
import sys
from pathlib import Path
from typing import Final

from munchkin_core import Options, SetupError, new_game, records
from munchkin_core.apps.cli.arguments import add_sets, at_least, resolve_sets
from munchkin_core.apps.shell import quoted
from munchkin_core.apps.terminal.saving import SaveFile
from munchkin_core.extend import refuse, say
from munchkin_core.text.lexicon import require_translation

_BOT_SUFFIX: Final = "-bot"
"""The suffix of a bot's name. It lets a save be an ordinary record and still identify its bots."""

_BOTS: Final = (
    "Ada-bot:f", "Max-bot:m", "Zoe-bot:f", "Rex-bot:m", "Eva-bot:f", "Tom-bot:m",
    "Mia-bot:f", "Leo-bot:m", "Ida-bot:f", "Gus-bot:m", "Liz-bot:f",
)  # fmt: skip
_SEXES: Final = {"f": "female", "m": "male"}
_DEFAULT_PLAYERS: Final = 3


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "people",
        nargs="*",
        metavar="NAME",
        help="who is at the keyboard; Ann:f or Bo:m also sets the character's sex",
    )
    parser.add_argument(
        "--bots", type=at_least(0), metavar="N", help="bots (default: enough for a table of 3)"
    )
    add_sets(parser)
    parser.add_argument("--lang", default="en", help="the language, such as ru (default: en)")
    parser.add_argument("--seed", type=int, help="the same seed deals the same game")
    parser.add_argument(
        "--winning-level", type=at_least(2), metavar="N", help="the level that wins (default: 10)"
    )
    parser.add_argument(
        "--save",
        type=Path,
        metavar="FILE",
        help="a new file to keep the game in (default: munchkin-save.json, until the game ends)",
    )
    parser.add_argument(
        "--resume",
        type=Path,
        metavar="FILE",
        help="go on with a saved game; with NAMEs, bots take all the other seats",
    )


def _new(args: argparse.Namespace) -> records.Record:
    people = args.people or ["Player"]
    count = max(0, _DEFAULT_PLAYERS - len(people)) if args.bots is None else args.bots
    if count > len(_BOTS):
        raise SetupError(
            refuse(
                "too_many_players",
                "A table has at most {most} bots, not {given}.",
                most=len(_BOTS),
                given=count,
            )
        )
    rng, names, sexes = random.Random(args.seed), [], []
    for at, given in enumerate([*people, *_BOTS[:count]]):
        name, colon, letter = given.rpartition(":")
        if not colon or letter not in _SEXES:
            name, letter = given, rng.choice([*_SEXES])
        if at < len(people) and name.endswith(_BOT_SUFFIX):
            raise SetupError(
                refuse(
                    "bad_name",
                    "Names that end in {suffix} are for bots; add those with --bots.",
                    suffix=repr(_BOT_SUFFIX),
                )
            )
        names.append(name)
        sexes.append(_SEXES[letter])
    level = args.winning_level or Options().winning_level
    options = Options(sexes=sexes, winning_level=level)
    return records.Record(
        new_game(names, sets=resolve_sets(args.sets), seed=args.seed, options=options)
    )


def _resumed(args: argparse.Namespace) -> records.Record:
    if (args.bots, args.seed, args.winning_level) != (None, None, None):
        raise SetupError("--bots, --seed and --winning-level are for a new game, not --resume.")
    plugins = [given for given in resolve_sets(args.sets) if not isinstance(given, str)]
    return records.load(args.resume, plugins=plugins)


def _people(record: records.Record, chosen: list[str]) -> list[int]:
    names = [player.name for player in record.state.players]
    for name in chosen:
        if name not in names:
            raise SetupError(f"Nobody in this game is called {name!r}; its players are {names}.")
    people = chosen or [name for name in names if not name.endswith(_BOT_SUFFIX)]
    if not people:
        raise SetupError(f"This game has only bots; name the one whose seat you take: {names}.")
    return [seat for seat, name in enumerate(names) if name in people]


def _file(args: argparse.Namespace) -> SaveFile:
    if args.resume and (args.save is None or args.save.resolve() == args.resume.resolve()):
        return SaveFile(args.resume)
    return SaveFile.create(args.save)


def _resume_command(args: argparse.Namespace, path: Path) -> str:
    words = ["munchkin", "play", *(args.people if args.resume else ()), "--resume", str(path)]
    if files := [name for name in args.sets if not isinstance(resolve_sets([name])[0], str)]:
        words += ["--sets", *files]
    if args.lang != "en":
        words += ["--lang", args.lang]
    return quoted(*words)


def run(args: argparse.Namespace) -> int:
    """Play until the game ends or the people stop, saving before every question.

    Returns 0, 130 after Ctrl-C, or 1 if the game could not be saved anywhere.
    Raises ``SetupError``, ``LoadError`` or ``PluginError``.
    """
    if importlib.util.find_spec("rich") is None:
        raise SetupError(
            'This command needs Rich: run pip install rich, or pip install ".[play]" in a clone.'
        )
    from munchkin_core.apps.terminal.game_loop import GameLoop

    record = _resumed(args) if args.resume else _new(args)
    people = _people(record, args.people if args.resume else [])
    require_translation(record.state.rulebook, args.lang)
    if hasattr(sys.stdin, "reconfigure"):
        sys.stdin.reconfigure(errors="replace")
    seed = random.Random(args.seed).getrandbits(64)
    loop, status = GameLoop(record, people, _file(args), args.lang, seed), 0
    try:
        loop.play()
    except KeyboardInterrupt:
        status = 130
    finally:
        saved = loop.save()
    if loop.is_finished:
        loop.file.remove_if_temporary()
    elif saved:
        command = _resume_command(args, loop.file.path)
        loop.term.console.print()
        loop.term.tell(say("The game is saved. To go on: {command}", command=command))
    return status if saved else 1
