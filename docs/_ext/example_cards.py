"""``.. example-card::`` shows a card in Python and in TOML, with the text that it generates.

Its body is one expression, in the names that the cookbook imports: a card, or a list of a
``SetInfo`` named "my_set", cards, table rules and amendments.
"""

import re
from functools import cache

import attrs
import tomlkit
from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import munchkin_core
from munchkin_core import Amendment, SetInfo, actions, card_face, cards, effects, events
from munchkin_core.extend import Modifier
from munchkin_core.plugins.discovery import installed
from munchkin_core.plugins.files.toml_files import FileSet, set_codec
from munchkin_core.testing import Seat, scenario
from munchkin_core.testing.source import default_of

NAMES = {
    **{name: getattr(munchkin_core, name) for name in munchkin_core.__all__},
    "actions": actions,
    "cards": cards,
    "events": events,
    "fx": effects,
}
_NO_INFO = SetInfo("my_set")


@cache
def set_of(source):
    """Return the plugin that an example describes."""
    value = eval(source, dict(NAMES))
    parts = value if isinstance(value, list) else [value]

    def those(cls):
        return tuple(part for part in parts if isinstance(part, cls))

    (info,) = those(SetInfo) or [_NO_INFO]
    return FileSet(info, those(cards.Card), those(Modifier), amendments=those(Amendment))


def sets_for(source):
    """Return an example's set, and the installed sets whose cards it names."""
    return [set_of(source), *(name for name in installed() if re.search(rf'"{name}\b', source))]


def faces(source):
    """Return the faces of the cards that an example defines or amends."""
    plugin, book = set_of(source), scenario(Seat(), sets=sets_for(source)).rulebook
    ids = [f"my_set/{card.id}" for card in plugin.cards]
    return [card_face(book, card) for card in (*ids, *(a.card for a in plugin.amendments))]


def _data(value, key="type"):
    """Return a value as TOML's data, without the arguments that have their default."""
    codec = set_codec(())
    if isinstance(value, tuple | list):
        return [_data(part) for part in value]
    if isinstance(value, Amendment):
        changes = {**dict(value.changes), "add_rules": value.add_rules}
        return {"card": value.card} | {k: _data(v) for k, v in changes.items() if v != ()}
    if not attrs.has(type(value)):
        return codec.unstructure(value)
    data = {key: codec.tags[type(value)]} if type(value) in codec.tags else {}
    for field in attrs.fields(type(value)):
        if (given := getattr(value, field.name)) != default_of(value, field):
            data[field.name] = _data(given)
    return data


def toml_of(source):
    """Return an example as TOML. It has no ``[set]`` unless the example has a ``SetInfo``."""
    plugin = set_of(source)
    tables = {
        "set": plugin.info != _NO_INFO and _data(plugin.info),
        "cards": [_data(card, "kind") for card in plugin.cards],
        "rules": _data(plugin.rules),
        "amendments": _data(plugin.amendments),
    }
    return tomlkit.dumps({key: table for key, table in tables.items() if table}).strip()


class _ExampleCard(SphinxDirective):
    has_content = True

    def run(self):
        source = "\n".join(self.content)
        forms = nodes.container(classes=["side-by-side"])
        for language, text in (("python", source), ("toml", toml_of(source))):
            forms += nodes.literal_block(text, text, language=language)
        said = nodes.block_quote()
        for face in faces(source):
            text = " ".join(face.text.splitlines())
            said += nodes.paragraph("", "", nodes.strong(text=f"{face.name}. "), nodes.Text(text))
        return [forms, said] if said.children else [forms]


def setup(app):
    app.add_directive("example-card", _ExampleCard)
    return {"parallel_read_safe": True}
