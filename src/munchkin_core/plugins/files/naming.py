"""Resolves the name of a set to a TOML file, a Python file, or an installed set."""

import os

from munchkin_core.plugins.files.python_files import import_set
from munchkin_core.plugins.files.toml_files import load_set


def resolve(given: object) -> object:
    """Return the plugin for a file's path, and any other value unchanged.

    Raises ``PluginError``.
    """
    if not isinstance(given, str | os.PathLike):
        return given
    name = os.fsdecode(given)
    if name.lower().endswith(".py"):
        return import_set(name)
    if name.lower().endswith(".toml") or not isinstance(given, str):
        return load_set(name)
    return name
