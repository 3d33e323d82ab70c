"""Throwaway sets, as objects and as installed packages."""

import types

from munchkin_core import SetInfo, hookimpl


def plugin(*cards, name="bog", **hooks):
    """Return a set of some cards. Each further hook is given as its result, or as a function."""
    module = types.ModuleType(f"{name}_plugin")
    for hook, given in {"set": SetInfo(name), "cards": list(cards), **hooks}.items():
        setattr(module, f"munchkin_{hook}", hookimpl(_returning(given)))
    return module


def _returning(given):
    return given if isinstance(given, types.FunctionType) else lambda: given


def source(name, *cards):
    """Return the text of a module that is a set."""
    return (
        "from munchkin_core import SetInfo, hookimpl\n"
        "from munchkin_core.cards import *\n"
        f"@hookimpl\ndef munchkin_set(): return SetInfo({name!r})\n"
        f"@hookimpl\ndef munchkin_cards(): return [{', '.join(cards)}]\n"
    )


def register(folder, project, name, module):
    """Write what pip writes to tell Python of a set."""
    info = folder / f"{project.replace('-', '_')}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[munchkin.sets]\n{name} = {module}\n")
