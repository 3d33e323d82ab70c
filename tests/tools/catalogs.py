"""Keeps our gettext catalogs in step with the code: ``python -m tests.tools.catalogs``.

It rewrites each ``.po`` to hold today's messages, compiles its ``.mo``, and lists what is left to
translate. A reworded message keeps its old translation, marked fuzzy: mend it, delete the mark,
and run this again. A new language starts as an empty ``locale/LANG/LC_MESSAGES/munchkin.po``.

A sentence that must agree with a woman in ``{seat}`` gets a second entry, written by hand, with
``msgctxt "female"``.

``retired.po`` keeps the sentences that a release had and we no longer use, for the sets that do.
"""

import ast
import re
import sys
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

import munchkin_core
from munchkin_core.model.english import KEYWORD_NOUNS
from munchkin_core.model.nouns import TERMS
from munchkin_core.model.templates import parsed, placeholders
from munchkin_core.model.terms import Kind, Slot
from munchkin_core.model.words import name_from
from munchkin_core.plugins.compiling import compile_sets
from munchkin_sets import fantasy, super_munchkin, wild_west
from tests.example_plugins import locations

CALLS = {"say": (1,), "say_n": (1, 2), "mark": (1,), "refuse": (2,)}
CALLS |= dict.fromkeys(("Phrase", "Statement", "Command"), (1, 2))
"""The functions that take templates, and in which places, counted from 1."""

OWNERS = (munchkin_core, wild_west, super_munchkin, fantasy, locations)


class Source(NamedTuple):
    """A ``.po`` file, and the package whose words it holds."""

    owner: object
    path: Path

    @property
    def lang(self):
        return self.path.parent.parent.name


class _Timeless(Catalog):
    """A catalog whose header has no dates and no versions, so that it changes with its words."""

    @property
    def mime_headers(self):
        return [
            ("Project-Id-Version", "munchkin-engine"),
            ("Language", str(self.locale)),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=UTF-8"),
            ("Content-Transfer-Encoding", "8bit"),
            ("Plural-Forms", f"{self.plural_forms}\n"),
        ]


def sources():
    """Return every catalog of ours."""
    return [
        Source(owner, path)
        for owner in OWNERS
        for path in sorted(Path(owner.__file__).parent.rglob("locale/*/LC_MESSAGES/munchkin.po"))
    ]


def _core_keywords():
    """Return the keywords that the core's own kinds of card bear, and that its filters print."""
    book = compile_sets([wild_west, super_munchkin, fantasy])
    shipped = {
        keyword
        for card in book.contents.cards
        if type(card).__module__.startswith("munchkin_core.")
        for keyword in book.traits[card.id].keywords - set(card.keywords)
    }
    return shipped | {term.value for term in (*Kind, *Slot)}


def templates(code, calls=CALLS):
    """Yield the templates in Python code, in order. Babel misses a ``mark`` inside a ``say``."""
    found = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(found, key=lambda call: (call.lineno, call.col_offset)):
        places = calls.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None), ())
        args = [arg for place in places for arg in call.args[place - 1 : place]]
        if (
            args
            and all(isinstance(arg, ast.Constant) for arg in args)
            and _has_words(args[0].value)
        ):
            yield args[0].value if len(args) == 1 else tuple(arg.value for arg in args)


def _has_words(template):
    """Tell a template from a mere wrapper, such as "{then:they}", which no language changes."""
    parts = parsed(template)
    return any(
        literal or (field and (field.spec == "a" or any(map(_has_words, field.options))))
        for literal, field in parts
    )


def messages(owner):
    """Return a package's words as ``(context, id)``. A plural's id is its two English forms."""
    codes = [path.read_text("utf-8") for path in sorted(Path(owner.__file__).parent.rglob("*.py"))]
    found = [(None, message) for code in codes for message in templates(code)]
    nouns = [noun for code in codes for noun in templates(code, {"noun": (1,)})]
    keywords = _core_keywords()
    if owner is munchkin_core:
        nouns += KEYWORD_NOUNS.values()
        found += [("grammar", "cases"), ("grammar", "genders")]
    else:
        book = compile_sets([owner])
        keywords = {word for known in book.traits.values() for word in known.keywords} - keywords
        found.append((book.sets[0].name, name_from(book.sets[0].name)))
        for card in book.contents.cards:
            found += [(card.id, words) for words in (card.name, card.flavor) if words]
        nouns += [card.id for card in book.contents.cards if book.traits[card.id].sort]
        nouns += [
            keyword.replace("_", " ") for keyword in sorted(keywords) if _is_named(book, keyword)
        ]
    found += [("keyword", keyword.replace("_", " ")) for keyword in sorted(keywords)]
    return list(dict.fromkeys((*found, *(("noun", noun) for noun in nouns))))


def _is_named(book, keyword):
    """Tell whether a set's keyword is a noun, by whether the set gives its English forms."""
    return ("keyword noun", keyword) in book.wordings.get("en", {})


def _read(source):
    with source.path.open("rb") as file:
        return read_po(file, locale=source.lang, abort_invalid=True)


def _is_headed(source):
    """Tell whether a .po opens with a comment. Babel invents one for a file that does not."""
    return source.path.read_bytes().startswith(b"#")


def _with_female_forms(wanted, catalog):
    """Add the female forms that a catalog has, each after its sentence."""
    hers = {_forms(entry.id)[0] for entry in catalog if entry.context == "female"}
    for context, message in wanted:
        yield context, message
        if context is None and _forms(message)[0] in hers:
            yield "female", message


def update(source, wanted):
    """Rewrite a ``.po`` to hold the wanted messages and no others, and compile it."""
    catalog, template = _read(source), Catalog()
    for context, message in _with_female_forms(wanted, catalog):
        template.add(message, context=context)
    catalog.update(template)
    written = _Timeless(source.lang, fuzzy=False)
    written.header_comment = catalog.header_comment if _is_headed(source) else ""
    for entry in catalog:
        if entry.id:
            written[entry.id] = entry
            entry.flags &= {"fuzzy"}  # Babel's guesses at formats vary with its version
            if not entry.fuzzy:  # Babel reads a fuzzy entry's "#| msgid" back as a comment
                entry.user_comments = [c for c in entry.user_comments if not c.startswith("|")]
                entry.previous_id = []
    with source.path.open("wb") as file:
        write_po(file, written, width=None, no_location=True, include_previous=True)
    with source.path.with_suffix(".mo").open("wb") as file:
        write_mo(file, written)


def _forms(words):
    return (words,) if isinstance(words, str) else tuple(words)


def _entries(catalog):
    """Return a catalog's translations by context and English forms. A .mo's contexts are bytes."""
    entries = {}
    for entry in catalog:
        context = entry.context.decode() if type(entry.context) is bytes else entry.context
        if entry.id:
            entries[context, _forms(entry.id)] = _forms(entry.string)
    return entries


def _placeholders(template):
    """Return the names in a template, with the sign of each that shows one."""
    return {*placeholders(template), *re.findall(r"\{\w+:\+\}", template)} - TERMS.keys()


def _fault(entry, plurals):
    forms = _forms(entry.string)
    if entry.fuzzy:
        return "fuzzy"
    if not any(forms):
        return "untranslated"
    if not all(forms) or len(forms) != (plurals if entry.pluralizable else 1):
        return "wrong number of plural forms"
    try:
        # Each form is held to the English plural, as Russian's first is also that of 21.
        kept = all(_placeholders(form) == _placeholders(_forms(entry.id)[-1]) for form in forms)
    except ValueError:  # a brace is not closed
        kept = False
    return None if kept else "changed placeholders"


def problems(source, wanted):
    """Return all that is wrong with a catalog, a line each."""
    catalog = _read(source)
    held = _entries(catalog)
    needed = [(context, _forms(words)) for context, words in _with_female_forms(wanted, catalog)]
    found = [f"missing: {key[1][0]}" for key in needed if key not in held]
    found += [f"stale: {key[1][0]}" for key in held if key not in needed]
    plurals = Catalog(source.lang).num_plurals
    for entry in catalog:
        if entry.id and (fault := _fault(entry, plurals)):
            found.append(f"{fault}: {_forms(entry.id)[0]}")
    return found or _compiled_problems(source, catalog)


def _compiled_problems(source, catalog):
    path = source.path.with_suffix(".mo")
    if not path.exists():
        return ["the .mo is missing"]
    with path.open("rb") as file:
        compiled = read_mo(file)
    same = _entries(compiled) == _entries(catalog) and compiled.plural_expr == catalog.plural_expr
    return [] if same else ["the .mo is stale"]


def main():
    """Update every catalog. The status is 1 while anything is left to translate."""
    status = 0
    for source in sources():
        wanted = messages(source.owner)
        update(source, wanted)
        for problem in problems(source, wanted):
            print(f"{source.path}: {problem}")
            status = 1
        if (retired := source.path.with_stem("retired")).exists():
            with retired.with_suffix(".mo").open("wb") as file:
                write_mo(file, _read(Source(None, retired)))
    return status


if __name__ == "__main__":
    sys.exit(main())
