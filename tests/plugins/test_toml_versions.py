"""A set file may use TOML 1.1, whatever version of Python reads it."""

import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from munchkin_core import PluginError, load_set, new_game
from munchkin_core.plugins.files.toml_versions import Document, NotToml
from tests.example_plugins import BAKERY

LONG_EFFECT = """[set]
name = "bog"
[[cards]]
kind = "trap"
id = "pit"
effect = {
    type = "lose_levels",  # it's deep }
    count = 2,
}
"""
PIECES = [*"\"'#{}[],=\n\\ aex1", '"""', "'''", "\nb = ", "c = 1", '"#"', "{d = 1}", "\\\\"]


def loads(text):
    return Document(text).tables()


@pytest.mark.parametrize(
    ("newer", "older"),
    [
        ("a = {b = 1,}", "a = {b = 1}"),
        ("a = { # one\n b = [1, # two\n {c = 2,\n},\n], # three\n}", "a = {b = [1, {c = 2}]}"),
        ("a = {\n b = '''x\n#y,}''',\n}", 'a = {b = "x\\n#y,}"}'),
        ('a = {\n b = """x\\\n  "y"""",\n}', "a = {b = 'x\"y\"'}"),
        (r'"\x41" = "\e\xe9\\x41"', r'A = "\u001bé\\x41"'),
        (r"a = '\e'", r'a = "\\e"'),
    ],
)
def test_the_newer_syntax_means_what_the_older_does(newer, older):
    assert loads(newer) == tomllib.loads(older)


def test_a_real_set_is_read_as_before():
    text = BAKERY.read_text("utf-8")
    assert loads(text) == tomllib.loads(text)


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), min_size=30))
def test_any_text_that_tomllib_reads_is_read_alike_and_no_other_crashes(values):
    for text in (
        f"a = {mark}{value}{mark}" for value in values for mark in ("", '"', "'''", '"""')
    ):
        try:
            found = loads(text)
        except NotToml:
            with pytest.raises(tomllib.TOMLDecodeError):
                tomllib.loads(text)
            continue
        try:
            assert found == tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            assert "{" in text or "\\" in text


def test_a_set_with_an_effect_on_several_lines_plays(tmp_path):
    (path := tmp_path / "bog.toml").write_text(LONG_EFFECT)
    state = new_game(["Ann", "Bo"], sets=["wild_west", load_set(path)])
    assert state.rulebook.cards["bog/pit"].effect.count == 2


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (LONG_EFFECT.replace("count = 2", "count = two"), "line 8, column 13"),
        (LONG_EFFECT + "copies = two\n", "line 10, column 10"),
    ],
)
def test_an_error_names_its_place_in_the_file(tmp_path, text, place):
    (path := tmp_path / "bog.toml").write_text(text)
    with pytest.raises(PluginError, match=f"{place}.*text goes in quotes"):
        load_set(path)


@pytest.mark.parametrize("gap", [" ", "\n", " # note\n"])
def test_a_long_key_is_refused_before_it_is_parsed(tmp_path, monkeypatch, gap):
    (path := tmp_path / "bog.toml").write_text("x = {" + f"a.{gap}" * 50 + "a = 1}")
    monkeypatch.setattr(tomllib, "loads", lambda text: pytest.fail("it takes quadratic time"))
    with pytest.raises(PluginError, match="nested more than 32 deep"):
        load_set(path)
