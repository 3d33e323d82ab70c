"""Each recipe is one card in Python and in TOML, reads as the page quotes it, and can be played."""

import re
from itertools import pairwise

import pytest

from munchkin_core import card_face, load_set
from munchkin_core.testing import Seat, check_set, scenario
from tests.docs.pages import DOCS, blocks, toml_set

PAGE = DOCS / "cookbook.md"
IMPORTS, HEAD, *REST = blocks(PAGE)
RECIPES = [pair for pair in pairwise(REST) if pair[0].language == "python"]


def loaded(text, folder):
    path = folder / "my_set.toml"
    path.write_text(toml_set(text), encoding="utf-8")
    return load_set(path)


@pytest.fixture(scope="module")
def whole_set(tmp_path_factory):
    text = "\n".join([HEAD.text, *(toml.text for _, toml in RECIPES)])
    return loaded(text, tmp_path_factory.mktemp("cookbook"))


def test_every_recipe_has_both_forms():
    assert [block.language for block in REST] == ["python", "toml"] * len(RECIPES)


@pytest.mark.parametrize(("python", "toml"), RECIPES, ids=[f"line{p.line}" for p, _ in RECIPES])
def test_python_and_toml_give_equal_cards(python, toml, tmp_path):
    names = {}
    exec(IMPORTS.text, names)
    plugin = loaded(toml.text, tmp_path)
    assert [*plugin.munchkin_cards(), *plugin.munchkin_rules()] == [eval(python.text, names)]


def test_the_quoted_text_is_the_generated_text(whole_set):
    book = scenario(Seat(), Seat(), sets=[whole_set, "wild_west"]).rulebook
    faces = [card_face(book, f"my_set/{card.id}") for card in whole_set.munchkin_cards()]
    quoted = re.findall(r"^> \*\*(.+?)\.\*\* (.+)", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    assert quoted == [(face.name, face.text.replace("\n", " ")) for face in faces]


def test_the_recipes_pass_the_check_as_one_set(whole_set):
    check_set(whole_set)
