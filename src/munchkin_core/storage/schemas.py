"""JSON Schemas for the data that ``to_data`` writes and ``parse_action`` reads in one game."""

import ast
import inspect
import re
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from itertools import pairwise
from types import NoneType
from typing import Any, Final, Literal, get_args, get_origin

import attrs

from munchkin_core.model.actions import Action
from munchkin_core.model.annotations import is_union, item_type
from munchkin_core.model.events import Event
from munchkin_core.model.families import family
from munchkin_core.model.pieces import Piece
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import PromptKind, Side
from munchkin_core.storage.codec import Codec, choices, written_fields
from munchkin_core.storage.game_codecs import codec_for
from munchkin_core.storage.wire import accepted_tags
from munchkin_core.views.seat_view import View

Schema = dict[str, Any]

MESSAGES: Final = {"action": Action, "event": Event, "view": View}
_DIALECT: Final = "https://json-schema.org/draft/2020-12/schema"
_PLAIN: Final = {int: "integer", str: "string", bool: "boolean", NoneType: "null"}
_ALIASES: Final[dict[object, str]] = {PromptKind: "PromptKind", Side: "Side"}


@cache
def _comments(module: str) -> dict[tuple[str, str], str]:
    """Return the string after each field of each class of a module, if its source can be read."""
    try:
        tree = ast.parse(inspect.getsource(sys.modules[module]))
    except (KeyError, OSError, TypeError):
        return {}
    return {
        (cls.name, ast.unparse(field.target)): " ".join(str(after.value.value).split())
        for cls in tree.body
        if isinstance(cls, ast.ClassDef)
        for field, after in pairwise(cls.body)
        if isinstance(field, ast.AnnAssign)
        and isinstance(after, ast.Expr)
        and isinstance(after.value, ast.Constant)
    }


def _meaning(cls: type, name: str) -> str | None:
    """Return a field's line under ``Args`` in its class's docstring, or the string after it."""
    for owner in cls.__mro__:
        arguments = inspect.cleandoc(owner.__doc__ or "").partition("\nArgs:\n")[2]
        if found := re.search(rf"^    {name}: (.*(\n {{8}}.*)*)", arguments, re.MULTILINE):
            return " ".join(found[1].split())
        if comment := _comments(owner.__module__).get((owner.__name__, name)):
            return comment
    return None


class Builder:
    """Builds one schema, and collects the definitions that it refers to."""

    def __init__(self, codec: Codec, *, inbound: bool) -> None:
        self.codec = codec
        self.inbound = inbound
        self.names: dict[Any, str] = {}
        self.definitions: dict[str, Schema] = {}

    def of(self, hint: Any) -> Schema:
        """Return the schema of a plain type. An unknown type gets ``{}``, which allows all."""
        origin, args = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return {"type": _PLAIN[hint]}
        if is_union(hint):
            if len(args) == 2 and NoneType in args and all(arg in _PLAIN for arg in args):
                return {"type": [_PLAIN[arg] for arg in args]}  # Ajv warns of any other list
            return {"anyOf": [self.of(arg) for arg in args]}
        if item := item_type(hint):
            return {"type": "array", "items": self.of(item)}
        if origin is tuple:
            return self._tuple([self.of(arg) for arg in args])
        if origin is Literal or (isinstance(hint, type) and issubclass(hint, Enum)):
            return self._enum(hint)
        if origin is Mapping:
            return {"type": "object", "additionalProperties": self.of(args[1])}
        if origin is type:
            return {"enum": [self.codec.tag(cls) for cls in self._kinds(args[0])]}
        return self._reference(hint) if attrs.has(hint) else {}

    def whole(self, root: Schema) -> Schema:
        """Return a document: a schema, with all the definitions that have been collected."""
        return {"$schema": _DIALECT, **root, "$defs": dict(sorted(self.definitions.items()))}

    def _kinds(self, base: type) -> list[type[Piece]]:
        return sorted((c for c in self.codec.tags if issubclass(c, base)), key=self.codec.tag)

    def _tuple(self, parts: list[Schema]) -> Schema:
        return {"type": "array", "prefixItems": parts, "items": False, "minItems": len(parts)}

    def _enum(self, hint: Any) -> Schema:
        return {"enum": [written for written, _ in choices(hint)]}

    def _define(self, hint: Any, name: str, build: Callable[[Any], Schema]) -> Schema:
        """Return a reference to a type's definition, which is built at its first use."""
        if hint not in self.names:
            while name in self.names.values():
                name += "_"
            self.names[hint] = name
            self.definitions[name] = build(hint)
        return {"$ref": f"#/$defs/{self.names[hint]}"}

    def _reference(self, cls: type) -> Schema:
        if cls in self.codec.tags:
            name = f"{family(cls).tag}.{self.codec.tag(cls).replace('/', '.')}"
            return self._define(cls, name, self._object)
        build = self._family if issubclass(cls, Piece) else self._object
        return self._define(cls, cls.__name__, build)

    def _described(self, schema: Schema, description: str) -> Schema:
        return {**schema, "description": description}

    def _family(self, base: type) -> Schema:
        kinds = [self._reference(cls) for cls in self._kinds(base)]
        return {"oneOf": kinds} if kinds else {"not": {}}

    def _object(self, cls: type) -> Schema:
        properties = {name: self.of(hint) for name, hint in written_fields(cls).items()}
        required = list(properties)
        if self.inbound:
            fields = [field for field in attrs.fields(cls) if field.init]
            required = [f.name for f in fields if f.default is attrs.NOTHING and f.name != "seat"]
        if issubclass(cls, Piece):
            properties = {"type": {"enum": accepted_tags(self.codec, cls)}, **properties}
            required.insert(0, "type")
        for name, schema in properties.items():
            if meaning := _meaning(cls, name):
                properties[name] = self._described(schema, meaning)
        return {
            "title": cls.__name__,
            "description": inspect.cleandoc(cls.__doc__ or "").partition("\n")[0],
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }


class _MessageBuilder(Builder):
    """Builds a message's schema so that json-schema-to-typescript makes good types of it.

    It uses standard keywords only. That tool's own ``tsType`` would stop Ajv from loading it.
    """

    def whole(self, root: Schema) -> Schema:
        """Return a document in which a set's class does not take the title of another."""
        uses = Counter(definition["title"] for definition in self.definitions.values())
        for hint, name in self.names.items():
            definition = self.definitions[name]
            is_ours = hint in _ALIASES or hint.__module__.startswith("munchkin_core.")
            if uses[definition["title"]] > 1 and not is_ours:
                definition["title"] = name if "." in name else f"Custom{definition['title']}"
        return super().whole(root)

    def _tuple(self, parts: list[Schema]) -> Schema:
        """Return a schema that takes the same data as the plain one.

        The generator ignores ``prefixItems`` before version 17, which needs Node 22. So mixed
        tuples get a second branch, which no data matches, as it asks for an array that is also an
        object. Its type is ``[A | B, A | B] & {0: A, 1: B}``, which a client can use as ``[A, B]``.
        """
        distinct = [part for at, part in enumerate(parts) if part not in parts[:at]]
        sized = {"type": "array", "minItems": len(parts), "maxItems": len(parts)}
        if len(distinct) < 2:
            return {**sized, "items": distinct[0] if distinct else False}
        # Version 16 reads this as [never, never]. A bare False would give never[], of any length.
        exact = {**sized, "prefixItems": parts, "items": {"anyOf": [False]}}
        places = {str(at): part for at, part in enumerate(parts)}
        keyed = {"properties": places, "required": [*places], "additionalProperties": False}
        typed = [{**sized, "items": {"anyOf": distinct}}, {"type": "object", **keyed}]
        return {"anyOf": [exact, {"$comment": "Only for TypeScript's types.", "allOf": typed}]}

    def _enum(self, hint: Any) -> Schema:
        values = super()._enum(hint)
        name = hint.__name__ if isinstance(hint, type) else _ALIASES.get(hint)
        return self._define(hint, name, lambda _: {"title": name, **values}) if name else values

    def _described(self, schema: Schema, description: str) -> Schema:
        """Wrap a reference, or the generator would declare its type again, as ``Backs1``."""
        return super()._described({"allOf": [schema]} if "$ref" in schema else schema, description)

    def _family(self, base: type) -> Schema:
        return {"title": base.__name__, **super()._family(base)}

    def _object(self, cls: type) -> Schema:
        schema = super()._object(cls)
        if not self.inbound:
            del schema["additionalProperties"]  # a later release may add keys
        return schema


def schema(rulebook: Rulebook, message: str | type) -> Schema:
    """Return the schema for one of the ``MESSAGES``, or for another class that ``to_data`` takes.

    The schema for an action describes the input of ``parse_action``, so the seat and the fields
    that have defaults are optional, and an unknown key is an error. The others allow unknown keys
    at any depth. None allows an unknown ``type``: a union with an open end would not narrow.
    """
    root = MESSAGES[message] if isinstance(message, str) else message
    builder = _MessageBuilder(codec_for(rulebook), inbound=root is Action)
    return builder.whole(builder.of(root))
