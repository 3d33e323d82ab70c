"""HTML built as a tree, so that no name or card text can be read as markup."""

from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element, SubElement, tostring

Part = Element | str | None


def tag(selector: str, *parts: Part, **attributes: str) -> Element:
    """Return an element such as ``"div.card.trap"``. Its classes get the prefix ``mk-``."""
    name, *classes = selector.split(".")
    element = Element(name, attributes)
    if classes:
        element.set("class", " ".join(f"mk-{word}" for word in classes if word))
    for part in parts:
        if isinstance(part, Element):
            element.append(part)
        elif part and len(element):
            element[-1].tail = (element[-1].tail or "") + part
        elif part:
            element.text = (element.text or "") + part
    return element


@cache
def _style() -> str:
    return files("munchkin_core.apps.html").joinpath("style.css").read_text("utf-8")


def fragment(*parts: Part, lang: str = "en", styled: bool = True) -> str:
    """Return HTML to embed in any page.

    If ``styled`` is false the CSS is left out, so the page needs another fragment that has it.
    """
    root = tag("div", *parts, lang=lang.replace("_", "-"))
    root.set("class", "mk-drawing tex2jax_ignore mathjax_ignore")  # "$5 or $6" is not math
    if styled:
        SubElement(root, "style").text = _style()
    return tostring(root, encoding="unicode", method="html")
