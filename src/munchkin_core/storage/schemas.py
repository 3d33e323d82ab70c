"""JSON Schemas for the data that ``to_data`` writes and ``parse_action`` reads in one game."""

import inspect
from enum import Enum
from types import NoneType
from typing import Any, Final, Literal, get_args, get_origin

import attrs

from munchkin_core.model.actions import Action
from munchkin_core.model.annotations import is_union, item_type
from munchkin_core.model.events import Event
from munchkin_core.model.families import family
from munchkin_core.model.pieces import Piece
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.storage.codec import Codec, choices, written_fields
from munchkin_core.storage.game_codecs import codec_for
from munchkin_core.storage.wire import accepted_tags
from munchkin_core.views.seat_view import View

Schema = dict[str, Any]

MESSAGES: Final = {"action": Action, "event": Event, "view": View}
_DIALECT: Final = "https://json-schema.org/draft/2020-12/schema"
_PLAIN: Final = {int: "integer", str: "string", bool: "boolean", NoneType: "null"}


class Builder:
    """Builds one schema, and collects the definitions that it refers to."""

    def __init__(self, codec: Codec, *, inbound: bool) -> None:
        self.codec = codec
        self.inbound = inbound
        self.names: dict[type, str] = {}
        self.definitions: dict[str, Schema] = {}

    def of(self, hint: Any) -> Schema:
        """Return the schema of a plain type. An unknown type gets ``{}``, which allows all."""
        origin, args = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return {"type": _PLAIN[hint]}
        if is_union(hint):
            if all(arg in _PLAIN for arg in args):
                return {"type": [_PLAIN[arg] for arg in args]}
            return {"anyOf": [self.of(arg) for arg in args]}
        if item := item_type(hint):
            return {"type": "array", "items": self.of(item)}
        if origin is tuple:
            parts = [self.of(arg) for arg in args]
            return {"type": "array", "prefixItems": parts, "items": False, "minItems": len(parts)}
        if origin is Literal or (isinstance(hint, type) and issubclass(hint, Enum)):
            return {"enum": [written for written, _ in choices(hint)]}
        if origin is type:
            return {"enum": [self.codec.tag(cls) for cls in self._kinds(args[0])]}
        return self._reference(hint) if attrs.has(hint) else {}

    def whole(self, root: Schema) -> Schema:
        """Return a document: a schema, with all the definitions that have been collected."""
        return {"$schema": _DIALECT, **root, "$defs": dict(sorted(self.definitions.items()))}

    def _kinds(self, base: type) -> list[type[Piece]]:
        return sorted((c for c in self.codec.tags if issubclass(c, base)), key=self.codec.tag)

    def _reference(self, cls: type) -> Schema:
        if cls not in self.names:
            name = cls.__name__
            if cls in self.codec.tags:
                name = f"{family(cls).tag}.{self.codec.tag(cls).replace('/', '.')}"
            while name in self.names.values():
                name += "_"
            self.names[cls] = name
            tagged = issubclass(cls, Piece) and cls not in self.codec.tags
            self.definitions[name] = self._family(cls) if tagged else self._object(cls)
        return {"$ref": f"#/$defs/{self.names[cls]}"}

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
        return {
            "title": cls.__name__,
            "description": inspect.cleandoc(cls.__doc__ or "").partition("\n")[0],
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }


def schema(rulebook: Rulebook, message: str) -> Schema:
    """Return the schema for one of the ``MESSAGES``, with all the definitions that it uses.

    The schema for an action describes the input of ``parse_action``, so the seat and the fields
    that have defaults are optional.
    """
    builder = Builder(codec_for(rulebook), inbound=message == "action")
    return builder.whole(builder.of(MESSAGES[message]))
