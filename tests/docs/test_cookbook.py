"""Each recipe is the same in Python and in TOML, reads as the page quotes it, and can be played."""

import re
from itertools import pairwise

import pytest

from munchkin_core import Amendment, card_face, load_set
from munchkin_core.plugins.files.toml_files import FileSet
from munchkin_core.testing import Seat, check_set, scenario
from tests.docs.pages import DOCS, blocks, toml_set

PAGE = DOCS / "cookbook.md"
IMPORTS, HEAD, *REST = blocks(PAGE)
RECIPES = [pair for pair in pairwise(REST) if pair[0].language == "python"]
SETS = [pair for pair in RECIPES if pair[1].text.startswith("[set]")]
SINGLE = [pair for pair in RECIPES if pair not in SETS]


def each(recipes):
    ids = [f"line{python.line}" for python, _ in recipes]
    return pytest.mark.parametrize(("python", "toml"), recipes, ids=ids)


def evaluated(python):
    names = {}
    exec(IMPORTS.text, names)
    return eval(python.text, names)


def rulebook(plugin):
    return scenario(Seat(), Seat(), sets=[plugin, "wild_west"]).rulebook


def loaded(text, folder):
    path = folder / "my_set.toml"
    path.write_text(toml_set(text), encoding="utf-8")
    return load_set(path)


@pytest.fixture(scope="module")
def whole_set(tmp_path_factory):
    text = "\n".join([HEAD.text, *(toml.text for _, toml in SINGLE)])
    return loaded(text, tmp_path_factory.mktemp("cookbook"))


def test_every_recipe_has_both_forms():
    assert [block.language for block in REST] == ["python", "toml"] * len(RECIPES)


@each(SINGLE)
def test_python_and_toml_give_equal_cards(python, toml, tmp_path):
    plugin = loaded(toml.text, tmp_path)
    assert [*plugin.munchkin_cards(), *plugin.munchkin_rules()] == [evaluated(python)]


@each(SETS)
def test_python_and_toml_give_equal_sets(python, toml, tmp_path):
    info, *parts = evaluated(python)
    amendments = tuple(part for part in parts if isinstance(part, Amendment))
    cards = tuple(part for part in parts if part not in amendments)
    plugin = loaded(toml.text, tmp_path)
    assert rulebook(plugin) == rulebook(FileSet(info, cards, (), amendments=amendments))
    check_set(plugin, games=0, quick=True)


def test_the_quoted_text_is_the_generated_text(whole_set, tmp_path):
    book = rulebook(whole_set)
    faces = [card_face(book, f"my_set/{card.id}") for card in whole_set.munchkin_cards()]
    for python, toml in SETS:
        book = rulebook(loaded(toml.text, tmp_path))
        for part in evaluated(python)[1:]:
            card = part.card if isinstance(part, Amendment) else f"my_set/{part.id}"
            faces.append(card_face(book, card))
    quoted = re.findall(r"^> \*\*(.+?)\.\*\* (.+)", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    assert quoted == [(face.name, face.text.replace("\n", " ")) for face in faces]


def test_the_recipes_pass_the_check_as_one_set(whole_set):
    check_set(whole_set, quick=True)
