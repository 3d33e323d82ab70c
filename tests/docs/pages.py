"""The manual's pages, read as MyST reads them, and the code blocks on each."""

import re
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(p for p in DOCS.rglob("*.md") if "_build" not in p.parts)]


class Block(NamedTuple):
    language: str
    text: str
    line: int
    """The number of the page's lines that precede the text."""
    caption: str
    notes: dict[str, str]
    """The comments ``<!-- key: value -->`` just above the block."""


def blocks(page):
    return list(_blocks(page.read_text(encoding="utf-8"), 0))


def _blocks(source, offset):
    notes = {}
    for token in MarkdownIt().parse(source):
        if token.type == "html_block":
            notes.update(re.findall(r"<!-- ([a-z ]+): (.*?) -->", token.content))
            continue
        if token.type == "fence":
            line = offset + token.map[0] + 1
            first, _, rest = token.info.strip().partition(" ")
            if first == "{code-block}":
                head = re.match(r"(:.*\n)*\n?", token.content)[0]
                caption = dict(re.findall(r":([\w-]+): *(.*)", head)).get("caption", "")
                text = token.content.removeprefix(head)
                yield Block(rest, text, line + head.count("\n"), caption.replace("`", ""), notes)
            elif first.startswith("{"):
                yield from _blocks(token.content, line)
            else:
                yield Block(first, token.content, line, "", notes)
        notes = {}


def toml_set(text):
    """Return a set's file, given the whole of it or only some cards and rules."""
    return text if re.search(r"^\[set\]", text, re.MULTILINE) else f'[set]\nname = "my_set"\n{text}'
