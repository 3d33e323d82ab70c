"""Writes a finding as a test that its author can paste."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType

from munchkin_core.plugins.compiling import gather
from munchkin_core.plugins.files.toml_files import FileSet, load_set
from munchkin_core.testing.filler import FILLER
from munchkin_core.testing.openings import Box
from munchkin_core.testing.playing import replay
from munchkin_core.testing.source import Code, Writer
from munchkin_core.testing.stories import Story, as_test


def test_of(story: Story, box: Box, title: str, given: Mapping[str, object]) -> str:
    """Return a test of a story. ``given`` maps a set's name to the plugin that the user gave."""
    writer, sets = Writer(), list[object]()
    for definition in gather(box.sets):
        name = definition.info.name
        if definition is FILLER:
            sets.append(writer.imported("munchkin_core.testing", "FILLER"))
        else:
            sets.append(_plugin(writer, given.get(name, name), name))
    return as_test(story, re.sub(r"\W+", "_", title, flags=re.ASCII), sets, replay, writer)


def _plugin(writer: Writer, plugin: object, name: str) -> object:
    """Return the code for a set. One that cannot be imported is a variable with the set's name."""
    if isinstance(plugin, str):
        return plugin
    if isinstance(plugin, FileSet) and plugin.path:
        return writer.call(load_set, os.fsdecode(plugin.path))
    if isinstance(plugin, ModuleType) and getattr(plugin, "__file__", None):
        file, module = Path(str(plugin.__file__)), plugin.__name__
        if type(plugin) is not ModuleType:  # it was given as a file, and has a made-up name
            module = file.parent.name if file.stem == "__init__" else file.stem
        return writer.module(plugin.__name__, module)
    return Code(re.sub(r"\W|^(?=\d)", "_", name))
