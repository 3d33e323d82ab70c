"""All that is public, line by line: ``python -m tests.compatibility.api`` rewrites api.txt.

A line is a name, and after it any parameters or value. What is stored or sent is written like a
call, with its fields as keywords.
"""

import argparse
import ast
import enum
import importlib
import inspect
import typing
from pathlib import Path

import attrs

import munchkin_core
from docs._ext import surface
from munchkin_core import GameState, Phase, SetInfo, View, new_game
from munchkin_core.apps import cli
from munchkin_core.extend import Question
from munchkin_core.model.families import family
from munchkin_core.model.pieces import Piece
from munchkin_core.plugins.discovery import GROUP
from munchkin_core.plugins.files import toml_files
from munchkin_core.rules import answers
from munchkin_core.simulation._rows import COLUMNS
from munchkin_core.storage import envelope
from munchkin_core.storage.codec import written_fields
from munchkin_core.storage.game_codecs import codec_for
from munchkin_core.storage.history import Step

SNAPSHOT = Path(__file__).with_name("api.txt")
REWRITE = "python -m tests.compatibility.api"
SETS = ("fantasy", "super_munchkin", "wild_west")


def rulebook():
    return new_game(["Ann", "Bo"], sets=SETS, seed=0).rulebook


def tags():
    """Return each class of the core's and of our sets' that can be stored, with its tag."""
    return codec_for(rulebook()).tags


def refusal_codes():
    """Return the first argument of every call of ``refuse``, which has to be written out."""
    codes = set()
    for path in Path(munchkin_core.__file__).parents[1].glob("munchkin_*/**/*.py"):
        if "refuse(" in (source := path.read_text(encoding="utf-8")):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "refuse":
                    codes.add(ast.literal_eval(node.args[0]))
    return codes


def prompt_kinds():
    kinds = {phase.value for phase in Phase if phase is not Phase.OVER}
    kinds |= {"respond", *(timing.value for timing, _ in answers.PROMPTS.values())}
    questions = (cls for cls in tags() if issubclass(cls, Question))
    return kinds | {cls.kind for cls in questions if isinstance(cls.kind, str)}


def commands():
    """Return each command's arguments, but for ``--help``."""
    found = {}
    for name in cli._COMMANDS:
        parser = argparse.ArgumentParser(add_help=False)
        importlib.import_module(f"{cli.__name__}.{name.replace('-', '_')}").configure(parser)
        found[name] = parser._actions
    return found


def _call(value):
    return " -> ".join(filter(None, surface.signature(value)))


def _class(name, cls):
    yield name + (_call(cls) if surface.is_built(cls) else "")
    yield from (f"{name}[{base}]" for base in surface.bases(cls))
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{word.name} = {word.value!r}" for word in cls)
        return
    given = inspect.signature(cls).parameters if surface.is_built(cls) else ()
    for member, hint in (surface.attributes(cls) | surface.settings(cls)).items():
        if member not in given:
            yield f"{name}.{member}" + (f": {hint}" if hint else "")
    for member, method in surface.methods(cls).items():
        yield f"{name}.{member}{_call(method)}"


def _python():
    for module in surface.MODULES:
        for short, value in sorted(surface.exported(module).items()):
            name = f"{module}.{short}"
            if surface.is_class(value):
                yield from _class(name, value)
            else:
                yield name + (_call(value) if inspect.isfunction(value) else "")


def _command_line():
    for name, arguments in commands().items():
        yield f"munchkin {name}"
        for argument in arguments:
            for flag in argument.option_strings or [argument.metavar]:
                default = argument.default
                default = str(default) if isinstance(default, Path) else default
                count = 1 if argument.nargs is None else argument.nargs
                yield f"munchkin {name} {flag}: takes {count}, by default {default!r}"
                yield from (f"munchkin {name} {flag} {word}" for word in argument.choices or ())


def _fields(cls, *, optional=True):
    defaults = {f.name: f.default for f in attrs.fields(cls) if f.default is not attrs.NOTHING}
    words = [
        f"{name}: {surface.spell(hint)}"
        + (f" = {surface.literal(defaults[name])}" if optional and name in defaults else "")
        for name, hint in written_fields(cls).items()
    ]
    return f"({', '.join(['*', *words] if words else [])})"


def _within(hint, found):
    """Gather the untagged classes and the enumerations that a type holds."""
    for part in typing.get_args(hint):
        _within(part, found)
    if surface.is_class(hint) and hint not in found:
        if issubclass(hint, enum.Enum):
            found.append(hint)
        elif attrs.has(hint) and not issubclass(hint, Piece):
            found.append(hint)
            _within(tuple[tuple(written_fields(hint).values())], found)
    return found


def _tagged():
    for cls, tag in sorted(tags().items(), key=lambda pair: (family(pair[0]).tag, pair[1])):
        yield f"{family(cls).tag} {tag}{_fields(cls)}"
        if getattr(cls, "cues", ()):
            yield f"event {tag} can be listened to"


def _untagged():
    held = (hint for cls in tags() for hint in written_fields(cls).values())
    stored = _within(tuple[GameState, Step, SetInfo, *held], [])
    for cls in sorted(stored, key=lambda cls: cls.__name__):
        if issubclass(cls, enum.Enum):
            yield from (f"stored {cls.__name__} {word.value}" for word in cls)
        else:  # a save must have every field of the state itself, default or not
            yield f"stored {cls.__name__}{_fields(cls, optional=cls is not GameState)}"
    for cls in sorted(filter(attrs.has, _within(View, [])), key=lambda cls: cls.__name__):
        for name, hint in written_fields(cls).items():
            yield f"sent {cls.__name__}.{name}: {surface.spell(hint)}"


def _formats():
    for name, parts in envelope.PARTS.items():
        yield from (f"format {name} version {old + 1}" for old in range(envelope.VERSION))
        yield from (f"format {name} part {part}" for part in parts)
    yield f"format {envelope.CHANGE} version {envelope.CHANGE_VERSION}"
    yield f"format toml version {toml_files.FORMAT}"
    for info in rulebook().sets:
        yield from (f"set {info.name} version {old + 1}" for old in range(info.version))


def lines():
    """Return the snapshot's lines, with their headings."""
    sections = {
        "Python; Name[Base] is a subclass": _python(),
        "Hooks": [f"entry point {GROUP}", *(n + _call(h) for n, h in surface.HOOKS.items())],
        "Commands": _command_line(),
        "CSV columns": (f"column {at} {name}" for at, name in enumerate(COLUMNS, 1)),
        "Refusal codes": (f"refusal {code}" for code in sorted(refusal_codes())),
        "Prompt kinds": (f"prompt {kind}" for kind in sorted(prompt_kinds())),
        "Formats that can be read": _formats(),
        "Tags in saves, in set files and on the wire": _tagged(),
        "Untagged values in saves, and in a view on the wire": _untagged(),
        "Cards": (f"id {card}" for card in sorted({c.id for c in rulebook().cards.values()})),
    }
    found = [f"# Made by: {REWRITE}"]
    for heading, section in sections.items():
        found += ["", f"# {heading}", *section]
    return found


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(lines()) + "\n", encoding="utf-8")
