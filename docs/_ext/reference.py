"""The reference's directives, which give autodoc the public members and no others.

``.. api:: MODULE`` documents the names in its body. ``.. api-reexports:: MODULE`` links to the
module's names that have their entry elsewhere. ``.. api-hooks::`` documents the hooks.
"""

import enum
import inspect
import re
from functools import cache

import docstrings
import surface
from docutils import nodes
from sphinx.ext.napoleon import GoogleDocstring
from sphinx.util.docutils import SphinxDirective

_HOOKS = "munchkin_core.plugins.hooks"
_FOREIGN = {
    *("Any", "Callable", "ClassVar", "Executor", "Iterable", "Literal", "Mapping", "PathLike"),
    *("SearchStrategy", "Self", "Sequence", "Traversable", "Sphinx", "ExtensionMetadata"),
}


@cache
def _homes():
    """Return the full name of each public name's entry."""
    return {name: f"{module}.{name}" for name, module in surface.homes().items()}


def _target(name):
    """Return the full name of the entry for ``Class``, ``Class.member`` or ``function()``."""
    head, _, member = name.removesuffix("()").partition(".")
    if head in surface.HOOKS:
        return f"{_HOOKS}.{head}"
    if head not in _homes() or not (head[0].isupper() or name.endswith("()")):
        return None
    if not member:
        return _homes()[head]
    cls = surface.exported(surface.homes()[head])[head]
    return (
        f"{_homes()[head]}.{member}" if surface.is_class(cls) and member in _members(cls) else None
    )


def _linked(lines):
    """Turn the exported names in a docstring into links."""

    def link(match):
        target = _target(match[1])
        return f":py:obj:`{match[1]} <{target}>`" if target else match[0]

    return [re.sub(r"``([\w.]+(?:\(\))?)``", link, line) for line in lines]


def _indented(lines):
    return [f"   {line}" for line in lines]


def _members(cls):
    return [*surface.members(cls), *surface.methods(cls)]


def _body(cls):
    for name, hint in surface.members(cls).items():
        yield f".. py:attribute:: {name}"
        yield from [f"   :type: {hint}"] if hint else []
        if issubclass(cls, enum.Enum):
            yield f"   :value: {cls[name].value!r}"
        elif hint.startswith("ClassVar") and name not in ("tag", "abstract", "extra_cards"):
            yield f"   :value: {getattr(cls, name)!r}"
        yield from ("", *_indented(_linked(docstrings.of_member(cls, name))), "")
    for name in surface.methods(cls):
        yield from (f".. automethod:: {name}", "")


def _entry(module, name):
    value = surface.exported(module)[name]
    if surface.is_class(value):
        kind = "autoexception" if issubclass(value, Exception) else "autoclass"
        return [f".. {kind}:: {name}", "", *_indented(_body(value))]
    if inspect.isfunction(value):
        return [f".. autofunction:: {name}", ""]
    lines = _linked(str(GoogleDocstring(docstrings.of_constant(module, name))).splitlines())
    return [f".. py:data:: {name}", "", *_indented(lines), ""]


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
        lines = [f".. py:currentmodule:: {_HOOKS}", ""]
        lines += [f".. autofunction:: {name}\n" for name in surface.HOOKS]
        return self.parse_text_to_nodes("\n".join(lines))


def _signature(app, what, name, value, options, given, returns):
    if surface.is_class(value) and not surface.is_built(value):
        return ("", None) if given else None
    return surface.signature(value)


def _class_fields(cls):
    """Yield the fields of a class's entry: its arguments, its base and its tag."""
    bases, inherited = surface.bases(cls), {}
    told = docstrings.arguments(cls) if surface.is_built(cls) else {}
    for name in re.findall(r"(\w+): ", surface.signature(cls)[0]) if told else ():
        text, owner = told[name]
        if owner.__name__ in bases and name != "seat":
            inherited.setdefault(owner.__name__, []).append(f"``{name}``")
        else:
            yield f":param {name}: {text}"
    if bases:
        also = (f" ``{base}`` explains {', '.join(names)}." for base, names in inherited.items())
        yield f":Base: ``{bases[0]}``.{''.join(also)}"
    if not getattr(cls, "abstract", True):
        yield f":Tag: ``{cls.tag}``"


def _docstring(app, what, name, value, options, lines):
    """Give a class all its fields, in place of its own arguments, and make the links."""
    if surface.is_class(value):
        text = re.sub(r"^:param .*\n( +\S.*\n)*", "", "\n".join([*lines, ""]), flags=re.M)
        end = re.search(r"^(:raises|\.\. (rubric|example-\w+)::)|\Z", text, re.M).start()
        lines[:] = [*text[:end].splitlines(), "", *_class_fields(value), ""]
        lines += [*text[end:].splitlines(), ""]
    lines[:] = _linked(lines)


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
    return nodes.Text(content.astext()) if name in _FOREIGN else None


def setup(app):
    app.setup_extension("sphinx.ext.autodoc")
    app.setup_extension("sphinx.ext.napoleon")
    app.add_directive("api", _Api)
    app.add_directive("api-reexports", _Reexports)
    app.add_directive("api-hooks", _Hooks)
    app.connect("autodoc-process-signature", _signature)
    app.connect("autodoc-process-docstring", _docstring, priority=600)  # after napoleon
    app.connect("missing-reference", _resolve)
    return {"parallel_read_safe": True}
