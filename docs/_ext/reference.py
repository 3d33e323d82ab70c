"""The reference's directives, which give autodoc the public members and no others.

``.. api:: MODULE`` documents the names in its body. ``.. api-reexports:: MODULE`` links to the
module's names that have their entry elsewhere. ``.. api-hooks::`` documents the hooks.
"""

import ast
import enum
import importlib
import inspect
import re
from functools import cache

import surface
from docutils import nodes
from sphinx.pycode import ModuleAnalyzer
from sphinx.util.docutils import SphinxDirective

_UNEXPORTED = {"SetReport", "Sphinx", "ExtensionMetadata"}
"""Types in signatures that have no entry: the first is told under ``check_set``."""

_FOREIGN = {
    *("Any", "Callable", "ClassVar", "Executor", "Iterable", "Literal", "Mapping", "PathLike"),
    *("SearchStrategy", "Self", "Sequence", "Traversable"),
}


@cache
def _homes():
    """Return the full name of each public name's entry."""
    return {name: f"{module}.{name}" for name, module in surface.homes().items()}


def _linked(lines):
    """Turn the exported classes that a docstring names into links."""

    def link(match):
        return f":py:obj:`~{_homes()[match[1]]}`" if match[1] in _homes() else match[0]

    return [re.sub(r"``([A-Z]\w+)``", link, line) for line in lines]


def _comment(module, owner, name):
    """Return the string that follows a field or a constant."""
    return _linked(ModuleAnalyzer.for_module(module).find_attr_docs().get((owner, name), []))


def _field_comment(cls, name):
    if isinstance(member := vars(cls).get(name), property):
        return _linked((inspect.getdoc(member) or "").splitlines())
    for owner in cls.__mro__:
        if owner is not cls and owner.__name__ in surface.bases(cls):
            break  # the base's entry has it
        if owner.__module__.startswith("munchkin_core") and (
            lines := _comment(owner.__module__, owner.__name__, name)
        ):
            return lines
    return []


def _source_of(module, name):
    for node in ast.parse(inspect.getsource(importlib.import_module(module))).body:
        if isinstance(node, ast.ImportFrom) and name in (alias.name for alias in node.names):
            return node.module
    return module


def _indented(lines):
    return [f"   {line}" for line in lines]


def _facts(cls):
    """Return what a class's entry says besides its docstring."""
    facts = [f"Base: ``{base}``." for base in surface.bases(cls)[:1]]
    if not getattr(cls, "abstract", True):
        facts.append(f"Tag: ``{cls.tag}``.")
    return _linked([" ".join(facts), ""])


def _members(cls):
    if issubclass(cls, enum.Enum):
        for word in cls:
            yield from (f".. py:attribute:: {word.name}", f"   :value: {word.value!r}", "")
            yield from (*_indented(_field_comment(cls, word.name)), "")
        return
    for name, hint in (surface.attributes(cls) | surface.settings(cls)).items():
        comment = _field_comment(cls, name)
        if comment or not surface.is_built(cls):  # an argument is in the signature already
            yield f".. py:attribute:: {name}"
            yield from [f"   :type: {hint}"] if hint else []
            if hint.startswith("ClassVar") and name not in ("tag", "abstract", "extra_cards"):
                yield f"   :value: {getattr(cls, name)!r}"
            yield from ("", *_indented(comment), "")
    for name in surface.methods(cls):
        yield from (f".. automethod:: {name}", "")


def _entry(module, name):
    value = surface.exported(module)[name]
    if surface.is_class(value):
        kind = "autoexception" if issubclass(value, Exception) else "autoclass"
        return [f".. {kind}:: {name}", "", *_indented([*_facts(value), *_members(value)])]
    if inspect.isfunction(value):
        return [f".. autofunction:: {name}", ""]
    return [
        f".. py:data:: {name}",
        "",
        *_indented(_comment(_source_of(module, name), "", name)),
        "",
    ]


class _Api(SphinxDirective):
    required_arguments = 1
    has_content = True

    def run(self):
        self.env.note_reread()  # the docstrings lie in any number of files
        module = self.arguments[0]
        lines = [f".. py:currentmodule:: {module}", ""]
        for name in " ".join(self.content).split():
            lines += _entry(module, name)
        return self.parse_text_to_nodes("\n".join(lines))


class _Reexports(SphinxDirective):
    required_arguments = 1

    def run(self):
        self.env.note_reread()
        names, lines = surface.reexported(self.arguments[0]), []
        for home in surface.MODULES:
            links = [f":py:obj:`~{home}.{n}`" for n in names if surface.homes()[n] == home]
            lines += [f"- From ``{home}``: {', '.join(links)}."] if links else []
        return self.parse_text_to_nodes("\n".join(lines))


class _Hooks(SphinxDirective):
    def run(self):
        self.env.note_reread()
        lines = [".. py:currentmodule:: None", ""]
        for name, hook in surface.HOOKS.items():
            lines += [f".. py:function:: {name}{' -> '.join(surface.signature(hook))}", ""]
            lines += [*_indented(_linked(inspect.getdoc(hook).splitlines())), ""]
        return self.parse_text_to_nodes("\n".join(lines))


def _signature(app, what, name, value, options, given, returns):
    if surface.is_class(value) and not surface.is_built(value):
        return ("", None) if given else None
    return surface.signature(value)


def _docstring(app, what, name, value, options, lines):
    apart = re.sub(r"(?<=\.)[ \n](?=Raises\s)", "\n\n", "\n".join(lines))
    lines[:] = _linked(apart.split("\n"))


def _resolve(app, env, node, content):
    """Find a short name's entry. A type of Python's or of a library's stays plain text."""
    name = node["reftarget"]
    if node["refdomain"] != "py":
        return None
    if name in _homes():
        domain = env.domains["py"]
        return domain.resolve_xref(
            env, node.get("refdoc", ""), app.builder, "obj", _homes()[name], node, content
        )
    return nodes.Text(content.astext()) if name in _FOREIGN | _UNEXPORTED else None


def setup(app):
    app.setup_extension("sphinx.ext.autodoc")
    app.add_directive("api", _Api)
    app.add_directive("api-reexports", _Reexports)
    app.add_directive("api-hooks", _Hooks)
    app.connect("autodoc-process-signature", _signature)
    app.connect("autodoc-process-docstring", _docstring)
    app.connect("missing-reference", _resolve)
    return {"parallel_read_safe": True}
