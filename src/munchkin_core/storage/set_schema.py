"""The JSON Schema of TOML set files, for an editor's completion.

It has the keys and their types. ``load_set`` checks more: ranges, references and sizes.
"""

from types import NoneType
from typing import Any, get_args

import attrs

from munchkin_core.model.annotations import is_union
from munchkin_core.model.card import Card
from munchkin_core.model.filters import Cards, Players
from munchkin_core.model.rule import Modifier
from munchkin_core.model.rulebook import SetInfo
from munchkin_core.model.terms import Stat
from munchkin_core.plugins.files.toml_files import FORMAT, set_codec
from munchkin_core.plugins.tags import Tags
from munchkin_core.storage.schemas import Builder, Schema


class _SetBuilder(Builder):
    def of(self, hint: Any) -> Schema:
        if not is_union(hint):
            return super().of(hint)
        options = [self.of(arg) for arg in get_args(hint) if arg is not NoneType]  # TOML has none
        return {"anyOf": options} if options[1:] else options[0]

    def _family(self, base: type) -> Schema:
        return {"anyOf": [self._reference(cls) for cls in self._kinds(base)]}

    def _object(self, cls: type) -> Schema:
        schema = super()._object(cls)
        keys = schema["properties"]
        for field in attrs.fields(cls):
            if isinstance(field.default, bool | int | str) and field.name in keys:
                keys[field.name] = {**keys[field.name], "default": field.default}
        if "stat" in keys:
            keys["stat"] = {**keys["stat"], "examples": [*Stat]}
        if cls in (Cards, Players):  # the key says which filter it is
            schema["required"].remove("type")
        if issubclass(cls, Card):
            schema["properties"] = {"kind": keys.pop("type"), **keys}
            schema["required"] = ["kind", *(key for key in schema["required"][1:] if key != "id")]
            schema["anyOf"] = [{"required": ["id"]}, {"required": ["name"]}]
        return schema


def set_schema(required: Tags = ()) -> Schema:
    """Return the schema, with the classes of the sets that a file may require."""
    builder = _SetBuilder(set_codec(required), inbound=True)  # type: ignore[arg-type]
    rules = builder.of(tuple[Modifier, ...])
    amendment = {
        "description": "The id of another set's card, and its new values.",
        "type": "object",
        "properties": {"card": {"type": "string"}, "add_rules": rules},
        "required": ["card"],
    }
    keys = {
        "format": {"enum": [FORMAT]},
        "set": builder.of(SetInfo),
        "cards": builder.of(tuple[Card, ...]),
        "rules": rules,
        "amendments": {"type": "array", "items": amendment},
    }
    root = {"title": "A set of cards for munchkin-engine", "type": "object", "properties": keys}
    return builder.whole({**root, "required": ["set"], "additionalProperties": False})
