"""Every catalog of ours is whole, current and compiled, and every template can be found."""

import ast
import gettext
import re
from pathlib import Path

import pytest

import munchkin_core
from munchkin_core.extend import Kind, Slot
from tests.tools.catalogs import (
    CALLS,
    OWNERS,
    Source,
    messages,
    problems,
    sources,
    templates,
    update,
)

WANTED = [(None, "{seat} sings."), (None, ("Take a hat.", "Take {n} hats."))]
SOUND = """
msgid "{seat} sings."
msgstr "{seat} запел."

msgctxt "female"
msgid "{seat} sings."
msgstr "{seat} запела."

msgid "Take a hat."
msgid_plural "Take {n} hats."
msgstr[0] "Возьми {n} шляпу."
msgstr[1] "Возьми {n} шляпы."
msgstr[2] "Возьми {n} шляп."
"""


@pytest.mark.parametrize("source", sources(), ids=lambda s: f"{s.owner.__name__}-{s.lang}")
def test_a_catalog_is_whole_current_and_compiled(source):
    found = problems(source, messages(source.owner))
    assert not found, "\n".join(["Run python -m tests.tools.catalogs, and translate:", *found])


def test_every_package_has_russian():
    assert tuple(source.owner for source in sources() if source.lang == "ru") == OWNERS


def test_the_core_has_the_keywords_that_no_shipped_set_uses():
    words = {word for context, word in messages(munchkin_core) if context == "keyword"}
    assert {"half breed", *(term.replace("_", " ") for term in (*Kind, *Slot))} <= words


def test_a_template_is_found_inside_another_call():
    code = 'say(T.get(k, mark("Hat.")), n=say_n("A cap.", "{n} caps.", n)); refuse("code", "No.")'
    assert list(templates(code)) == ["Hat.", ("A cap.", "{n} caps."), "No."]


@pytest.fixture
def sample(tmp_path):
    source = Source(None, tmp_path / "ru" / "LC_MESSAGES" / "munchkin.po")
    source.path.parent.mkdir(parents=True)
    source.path.write_text(SOUND, encoding="utf-8")
    update(source, WANTED)
    assert problems(source, WANTED) == []
    return source


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("{seat} запел.", "", "untranslated: {seat} sings."),
        ('msgid "Take', '#, fuzzy\nmsgid "Take', "fuzzy: Take a hat."),
        ('msgid "Take', 'msgid "Go."\nmsgstr "Иди."\n\nmsgid "Take', "stale: Go."),
        ('msgstr[2] "Возьми {n} шляп."', "", "wrong number of plural forms: Take a hat."),
        ("{seat} запела", "{other} запела", "changed placeholders: {seat} sings."),
        ("{seat} запела", "{seat запела", "changed placeholders: {seat} sings."),
        ("{n} шляпы", "{n:+} шляпы", "changed placeholders: Take a hat."),
        ("{n} шляпу", "шляпу", "changed placeholders: Take a hat."),
        ("запела", "спела", "the .mo is stale"),
    ],
)
def test_a_fault_in_a_catalog_is_named(sample, old, new, problem):
    sample.path.write_text(sample.path.read_text("utf-8").replace(old, new), encoding="utf-8")
    assert problems(sample, WANTED) == [problem]


def test_a_missing_mo_is_named(sample):
    sample.path.with_suffix(".mo").unlink()
    assert problems(sample, WANTED) == ["the .mo is missing"]


def test_a_new_message_is_missing_and_then_untranslated(sample):
    wanted = [*WANTED, (None, "Go.")]
    assert problems(sample, wanted) == ["missing: Go."]
    update(sample, wanted)
    assert problems(sample, wanted) == ["untranslated: Go."]


def test_a_reworded_message_keeps_its_translation_but_is_not_compiled(sample):
    wanted = [WANTED[0], (None, ("Take one hat.", "Take {n} hats."))]
    update(sample, wanted)
    assert problems(sample, wanted) == ["fuzzy: Take one hat."]
    assert "Возьми {n} шляпы." in sample.path.read_text("utf-8")
    with sample.path.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    assert compiled.ngettext("Take one hat.", "Take {n} hats.", 2) == "Take {n} hats."
    assert compiled.pgettext("female", "{seat} sings.") == "{seat} запела."


def test_a_mended_message_loses_its_old_english(sample):
    wanted = [WANTED[0], (None, ("Take one hat.", "Take {n} hats."))]
    update(sample, wanted)
    sample.path.write_text(sample.path.read_text("utf-8").replace("#, fuzzy\n", ""), "utf-8")
    update(sample, wanted)
    assert problems(sample, wanted) == []
    assert "Take a hat." not in sample.path.read_text("utf-8")


def test_an_update_with_nothing_new_changes_no_byte(sample):
    before = {path: path.read_bytes() for path in sample.path.parent.iterdir()}
    update(sample, WANTED)
    assert {path: path.read_bytes() for path in before} == before


def is_built(node):
    if isinstance(node, ast.IfExp):  # extraction would run two bare literals together
        return any(isinstance(n, ast.Constant) or is_built(n) for n in (node.body, node.orelse))
    method = isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("format", "join")
    return method or isinstance(node, ast.JoinedStr | ast.BinOp)


def built_templates(code):
    """Return the lines where a template is put together at run time, out of a catalog's reach."""
    return [
        call.lineno
        for call in ast.walk(ast.parse(code))
        if isinstance(call, ast.Call)
        for place in CALLS.get(getattr(call.func, "id", None), ())
        if any(map(is_built, call.args[place - 1 : place]))
    ]


@pytest.mark.parametrize(
    "code",
    [
        'say(f"Take {n}.")',
        'say("Take " + what)',
        'mark("Take %s." % what)',
        'refuse("code", "Take {}.".format(what))',
        'say_n("Take one.", f"Take {n}.", n)',
        'say("Yes" if yes else "No")',
    ],
)
def test_a_built_template_is_noticed(code):
    assert built_templates(code) == [1]


def test_no_template_of_ours_is_built():
    files = Path(munchkin_core.__file__).parent.parent.glob("munchkin_*/**/*.py")
    codes = {path: path.read_text("utf-8") for path in files}
    found = {
        path: built_templates(code)
        for path, code in codes.items()
        if re.search(rf"\b({'|'.join(CALLS)})\(", code)
    }
    assert found
    assert {path: lines for path, lines in found.items() if lines} == {}
