"""JSON Schemas of what ``to_data`` writes and ``parse_action`` reads, for one game's sets."""

import inspect
import types
from enum import Enum
from typing import Any, Final, Literal, Union, get_args, get_origin

import attrs

from munchkin_core.model.actions import Action
from munchkin_core.model.events import Event
from munchkin_core.model.families import family
from munchkin_core.model.pieces import Piece
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.storage.codec import written_fields
from munchkin_core.storage.game_codecs import codec_for
from munchkin_core.storage.wire import spellings
from munchkin_core.views.seat_view import View

Schema = dict[str, Any]

MESSAGES: Final = {"action": Action, "event": Event, "view": View}
_DIALECT: Final = "https://json-schema.org/draft/2020-12/schema"
_PLAIN: Final = {int: "integer", str: "string", bool: "boolean", types.NoneType: "null"}


class _Builder:
    """Gathers the definitions that one schema refers to."""

    def __init__(self, rulebook: Rulebook, *, inbound: bool) -> None:
        self.codec = codec_for(rulebook)
        self.inbound = inbound
        self.names: dict[type, str] = {}
        self.definitions: dict[str, Schema] = {}

    def of(self, hint: Any) -> Schema:
        origin, args = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return {"type": _PLAIN[hint]}
        if origin in (Union, types.UnionType):
            if all(arg in _PLAIN for arg in args):
                return {"type": [_PLAIN[arg] for arg in args]}
            return {"anyOf": [self.of(arg) for arg in args]}
        if origin is tuple and args[-1] is ...:
            return {"type": "array", "items": self.of(args[0])}
        if origin is tuple:
            parts = [self.of(arg) for arg in args]
            return {"type": "array", "prefixItems": parts, "items": False, "minItems": len(parts)}
        if origin is Literal:
            return {"enum": list(args)}
        if origin is type:
            return {"enum": [self.codec.tag(cls) for cls in self._kinds(args[0])]}
        if isinstance(hint, type) and issubclass(hint, Enum):
            return {"enum": [word.value for word in hint]}
        return self._reference(hint) if attrs.has(hint) else {}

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
            fields = attrs.fields(cls)
            required = [f.name for f in fields if f.default is attrs.NOTHING and f.name != "seat"]
        if issubclass(cls, Piece):
            properties = {"type": {"enum": spellings(self.codec, cls)}, **properties}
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
    """Return the schema, complete in itself, of one of the ``MESSAGES``.

    That of an action is what ``parse_action`` takes: the seat and defaults may be left out.
    """
    builder = _Builder(rulebook, inbound=message == "action")
    root = builder.of(MESSAGES[message])
    return {"$schema": _DIALECT, **root, "$defs": dict(sorted(builder.definitions.items()))}
