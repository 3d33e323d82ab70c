"""What is public, for the reference and for the snapshot in tests/compatibility.

A name is public if a module of ``MODULES`` has it in ``__all__``. So are its fields, properties
and methods, but for those in ``ENGINES``. Signatures are spelt the same on every Python.
"""

import ast
import enum
import importlib
import inspect
import re
import textwrap
import types
import typing
from collections import abc
from functools import cache

import attrs

from munchkin_core import Options, bots, extend, host, parts
from munchkin_core.model.annotations import hints
from munchkin_core.plugins import hooks

_INNER = "actions cards effects events extend parts records host testing bots simulation sphinxext"
MODULES = ("munchkin_core", *(f"munchkin_core.{name}" for name in _INNER.split()))

HOOKS = {name: hook for name, hook in vars(hooks).items() if name.startswith("munchkin_")}

ENGINES = {
    "GameState": {"chance", "pending", "marks", "since"},
    "Table": {"pending", "marks"},
    "Context": {"update", "revise", "do", "announce", "emit_if_it_matters"},
    "Combat": {"all_friendly", "may_loot", "marks", "changed"},
    "Refusal": {"text"},
    "Text": {"template", "args", "plural"},
    "GameMachine": {"begin", "play_an_action"},
    "Question": {"asked_seats"},
    "AnyNumber": {"after_one"},
    "Cards": {"zones", "is_hidden", "is_secret"},
    "Change": {"changes_number"},
    "Escape": {"monsters"},
    "Activated": {"heard", "body"},
    "Listening": {"cue", "restrictions"},
    "Counted": {"number", "most", "run_for"},
}
"""The members that are the engine's own, though they have no underscore."""

ONLY = {"Rulebook": {"sets", "cards", "traits"}}
"""The public members of a class whose others are all the engine's."""

ALSO = {"Cards": {"phrase"}, "Players": {"phrase"}}
"""The public methods that a class overrides from a private base."""

RECEIVED = {
    *("GameState", "View", "Prompt", "Refusal", "Rulebook", "Table", "Context", "Text"),
    *("Summary", "Rate", "CardEffect", "GameMachine", "Problem", "SetReport", "Upcoming"),
    *("Comparison", "Difference", *parts.__all__),
    *(name for name in host.__all__ if name != "Orders"),
}
"""The classes that the engine builds. Their constructors are private, as are the errors'."""

_ALIASES = (
    (extend.Sentences, "Sentences"),
    (bots.Bot, "Bot"),
    (parts.PromptKind, "PromptKind"),
    (parts.Side, "Side"),
)

_IN_PUBLIC_NAMES = {
    "Activated": "Ability | Before | On",
    "Link": "tuple[str, str]",
    "Piece": "object",
    "PlainData": "CardFace | Screen | Orders",
    "Quantity": "Amount",
}
"""Maps each private type that a public signature names to the text that is shown for it."""


def exported(module):
    """Return what a public module exports, by name."""
    found = importlib.import_module(module)
    return {name: getattr(found, name) for name in found.__all__}


@cache
def homes():
    """Map each public name to the module that documents it: the first one that exports it."""
    return {name: module for module in reversed(MODULES) for name in exported(module)}


def reexported(module):
    """Return the names that a module exports and another module documents."""
    return [name for name in exported(module) if homes()[name] != module]


def is_class(value):
    return isinstance(value, type) and typing.get_origin(value) is None


def is_built(cls):
    """Say whether users call a class."""
    return cls.__name__ not in RECEIVED and not issubclass(cls, enum.Enum | Exception)


def bases(cls):
    """Return the names of a class's public bases, the nearest first."""
    public = [value for module in MODULES for value in exported(module).values()]
    return [base.__name__ for base in cls.__mro__[1:] if any(base is value for value in public)]


def spell(hint):
    """Return an annotation in short names."""
    origin, args = typing.get_origin(hint), typing.get_args(hint)
    for alias, name in _ALIASES:
        if hint == alias:
            return name
    if isinstance(hint, str):
        return re.sub(r"\w+", lambda word: _IN_PUBLIC_NAMES.get(word[0], word[0]), hint)
    if isinstance(hint, list):
        return f"[{', '.join(map(spell, hint))}]"
    if hint is None or hint is types.NoneType or hint is ...:
        return "..." if hint is ... else "None"
    if origin is typing.Annotated:
        return spell(args[0])
    if origin in (typing.Union, types.UnionType):
        return " | ".join(map(spell, args))
    if origin is typing.Literal:
        return f"Literal[{', '.join(map(repr, args))}]"
    if origin is typing.ClassVar:
        return f"ClassVar[{spell(args[0])}]"
    return f"{origin.__name__}[{', '.join(map(spell, args))}]" if origin else spell(hint.__name__)


def literal(value):
    """Return a default as it is written; ``...`` is one that is worked out."""
    if value is attrs.NOTHING or isinstance(value, attrs.Factory):
        return "..."
    if isinstance(value, enum.Enum):
        return f"{type(value).__name__}.{value.name}"
    return "Options()" if value == Options() else repr(value)


def signature(value):
    """Return a function's or a class's parameters in brackets, and what a function returns."""
    found = inspect.signature(value)
    fields = attrs.fields_dict(value) if is_class(value) and attrs.has(value) else {}
    words, starred = [], False
    given = [p for p in found.parameters.values() if p.name not in ("self", "cls")]
    if fields:  # a class's own keywords come before those that it inherits
        given.sort(key=lambda p: p.kind is p.KEYWORD_ONLY and 1 + fields[p.name].inherited)
    for at, part in enumerate(given):
        hint = part.annotation
        if fields and hint == abc.Sequence[typing.Any]:  # a converter's; the field knows its items
            hint = abc.Sequence[typing.get_args(hints(value)[part.name])[0]]
        if part.kind is part.KEYWORD_ONLY and not starred:
            words.append("*")
        starred = part.kind >= part.VAR_POSITIONAL
        stars = {part.VAR_POSITIONAL: "*", part.VAR_KEYWORD: "**"}.get(part.kind, "")
        default = "" if part.default is part.empty else f" = {literal(part.default)}"
        words.append(f"{stars}{part.name}: {spell(hint)}{default}")
        if part.kind is part.POSITIONAL_ONLY and all(p.kind > part.kind for p in given[at + 1 :]):
            words.append("/")
    return f"({', '.join(words)})", None if is_class(value) else spell(found.return_annotation)


def _is_public(cls, name):
    hidden = name.startswith("_") or name in ENGINES.get(cls.__name__, ())
    return not hidden and name in ONLY.get(cls.__name__, (name,))


def _is_own(cls, name):
    if name in ALSO.get(cls.__name__, ()):
        return True
    return _is_public(cls, name) and not any(hasattr(base, name) for base in cls.__mro__[1:])


def _assigned(cls):
    """Yield the attributes that a hand-written ``__init__`` sets."""
    if "__init__" in vars(cls) and typing.Protocol not in cls.__mro__:
        for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(cls.__init__)))):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                yield node.attr


def attributes(cls):
    """Return a class's public fields and its own properties, each with its type if it has one."""
    if attrs.has(cls):
        found = {field.name: spell(field.type) for field in attrs.fields(cls)}
    else:
        found = dict.fromkeys(sorted(_assigned(cls)), "")
        found |= {name: spell(hint) for name, hint in inspect.get_annotations(cls).items()}
    for name, member in vars(cls).items():
        if isinstance(member, property) and _is_own(cls, name):
            found[name] = signature(member.fget)[1]
    return {name: hint for name, hint in found.items() if _is_public(cls, name)}


def methods(cls):
    """Return the public methods that a class adds to its bases'."""
    return {
        name: getattr(cls, name)
        for name, member in vars(cls).items()
        if isinstance(member, types.FunctionType | classmethod) and _is_own(cls, name)
    }


def settings(cls):
    """Return the class variables that a base brings in, for its subclasses to set."""
    found = {}
    if attrs.has(cls):
        for owner in cls.__mro__:
            if owner is not cls and owner.__name__ in bases(cls):
                break
            for name, hint in inspect.get_annotations(owner).items():
                if typing.get_origin(hint) is typing.ClassVar and getattr(cls, "abstract", False):
                    found[name] = spell(hint)
    return found


def members(cls):
    """Return the values, fields and properties that get an entry in a class, with their types.

    An argument gets none: it is in the class's list of parameters.
    """
    if issubclass(cls, enum.Enum):
        return dict.fromkeys(cls.__members__, "")
    arguments = inspect.signature(cls).parameters if is_built(cls) else ()
    found = attributes(cls) | settings(cls)
    return {
        name: hint
        for name, hint in found.items()
        if name not in arguments or isinstance(vars(cls).get(name), property)
    }
