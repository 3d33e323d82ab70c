"""A Sphinx extension that draws a set's cards: ``extensions = ["munchkin_core.sphinxext"]``.

.. code-block:: rst

   .. munchkin-cards:: wild_west
      :lang: ru

The argument is an installed set's name, or a ``.toml`` or ``.py`` file relative to the document.
The sets that it requires must be installed, and their cards are not drawn unless it amends them.
"""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any, ClassVar

from docutils import nodes  # type: ignore[import-untyped, unused-ignore]
from docutils.parsers.rst import directives  # type: ignore[import-untyped, unused-ignore]
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from munchkin_core.apps.html.catalogue import Entry, catalogue
from munchkin_core.apps.html.faces import row
from munchkin_core.apps.html.markup import fragment
from munchkin_core.model.errors import MunchkinError
from munchkin_core.plugins.files.naming import resolve

__all__ = ["setup"]


class _Cards(SphinxDirective):
    required_arguments = 1
    final_argument_whitespace = True
    option_spec: ClassVar[dict[str, Any]] = {"lang": directives.unchanged_required}

    def run(self) -> list[nodes.Node]:
        name, lang = self.arguments[0], self.options.get("lang", "en")
        self.env.note_reread()  # a set's cards and translations may be in any number of files
        given = self.env.relfn2path(name)[1] if name.lower().endswith((".py", ".toml")) else name
        try:
            groups = catalogue(resolve(given), lang)
        except MunchkinError as error:
            raise self.error(f"munchkin-cards: {error}") from error
        if not groups:
            raise self.error(f"munchkin-cards: The set {name!r} has no cards and no rules.")
        contents = nodes.paragraph()
        page = self.env.docname.encode().hex()  # the builder singlehtml joins all pages into one
        result: list[nodes.Node] = [addnodes.only("", contents, expr="html")]
        for title, entries in groups.items():
            first, number = not contents.children, self.env.new_serialno("cards")
            anchor = f"cards-{page}-{number}"
            if not first:
                contents += nodes.Text(" · ")
            contents += nodes.reference("", title, refid=anchor)
            html = fragment(row(entry.picture for entry in entries), lang=lang, styled=first)
            result += [
                nodes.rubric("", title, ids=[anchor]),
                nodes.raw("", html, format="html"),
                addnodes.only("", _in_words(entries), expr="not html"),
            ]
        return result


def _in_words(entries: Iterable[Entry]) -> nodes.Element:
    items = nodes.definition_list()
    for face, copies, _ in entries:
        body = nodes.definition("", *(nodes.paragraph("", line) for line in face.text.splitlines()))
        if face.flavor:
            body += nodes.paragraph("", "", nodes.emphasis("", face.flavor))
        term = nodes.term("", f"{face.name} ({copies}x)" if copies > 1 else face.name)
        items += nodes.definition_list_item("", term, body)
    return items


def setup(app: Sphinx) -> ExtensionMetadata:
    """Add the directive ``munchkin-cards`` to a Sphinx project.

    Do not call it yourself. Sphinx calls it when ``"munchkin_core.sphinxext"`` is among the
    ``extensions`` in your ``conf.py``.

    Args:
        app: The Sphinx application that loads the extension.

    Returns:
        The extension's version, and flags that say that it is safe in parallel builds.

    Example:
        >>> from pathlib import Path
        >>> from sphinx.cmd.build import build_main
        >>> _ = Path("conf.py").write_text('extensions = ["munchkin_core.sphinxext"]')
        >>> _ = Path("index.rst").write_text(".. munchkin-cards:: wild_west")
        >>> build_main(["-q", "-b", "text", ".", "out"])
        0
        >>> "Dude" in Path("out/index.txt").read_text(encoding="utf-8")
        True
    """
    app.add_directive("munchkin-cards", _Cards)
    return {
        "version": version("munchkin-engine"),
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
