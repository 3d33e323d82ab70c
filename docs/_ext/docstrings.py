"""Reads the docstrings of public names, for the reference and for its tests.

They are in Google's style. A class that users call lists its own arguments under ``Args``, and
inherits those of its bases. Any other field, property, constant or enumeration value has a string
after it.
"""

import ast
import importlib
import inspect
import re
import textwrap

from sphinx.ext.napoleon import GoogleDocstring
from sphinx.pycode import ModuleAnalyzer

_FIELD = re.compile(r"^:(\w+) ?([^:\n]*):(.*(?:\n +\S.*)*)", re.MULTILINE)


def own(value):
    """Return a docstring, and never an inherited one."""
    return inspect.cleandoc(value.__doc__ or "")


def fields(value, kind):
    """Return the text of each ``param``, ``returns`` or ``raises`` in a docstring, by its name."""
    found = _FIELD.findall(str(GoogleDocstring(own(value))))
    return {name.lstrip("\\*"): " ".join(text.split()) for k, name, text in found if k == kind}


def parameters(value):
    """Return the names of a function's or a class's parameters."""
    return [name for name in inspect.signature(value).parameters if name not in ("self", "cls")]


def arguments(cls):
    """Map each argument of a class to its text, and to the nearest class whose docstring has it."""
    found = {}
    for owner in reversed(cls.__mro__):
        if owner.__module__.startswith("munchkin_core"):
            found |= {name: (text, owner) for name, text in fields(owner, "param").items()}
    return {name: found[name] for name in parameters(cls) if name in found}


def _string_after(module, owner, name):
    return list(ModuleAnalyzer.for_module(module).find_attr_docs().get((owner, name), []))


def of_member(cls, name):
    """Return the lines about a field, a property or an enumeration value."""
    for owner in cls.__mro__:
        if isinstance(member := vars(owner).get(name), property) and member.__doc__:
            return own(member).splitlines()
        if owner.__module__.startswith("munchkin_core") and (
            lines := _string_after(owner.__module__, owner.__name__, name)
        ):
            return lines
    return []


def source_of(module, name):
    """Return the module that defines a constant which another module exports."""
    for node in ast.parse(inspect.getsource(importlib.import_module(module))).body:
        if isinstance(node, ast.ImportFrom) and name in (alias.name for alias in node.names):
            return node.module
    return module


def of_constant(module, name):
    """Return the lines about a constant or a type alias."""
    return _string_after(source_of(module, name), "", name)


def examples(value, directive):
    """Return the body of each directive of one name in a docstring."""
    pattern = rf"^( *)\.\. {directive}::\n((?:\n|\1 +.*\n?)+)"
    return [textwrap.dedent(body).strip() for _, body in re.findall(pattern, own(value), re.M)]
