"""The directive ``munchkin-cards``, in documents as a plugin's author would write them."""

import io
import re
import shutil

import pytest
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from munchkin_core import new_game
from munchkin_core.apps.html.catalogue import catalogue
from tests.example_plugins import BAKERY, EXAMPLES
from tests.frontends import fair

EMPTY_SET = 'format = 1\n[set]\nname = "tiny"\n'
ODD_SET = EMPTY_SET + (
    '[[cards]]\nkind = "item"\nid = "odd"\ncopies = 2\n'
    'name = "<u>Odd</u> *hat*"\nflavor = "`x`_ <img src=y>"\n'
)


@pytest.fixture
def build(tmp_path):
    """Build a project whose one page lies in a folder, and return that page and the warnings."""
    pages = tmp_path / "docs" / "sets"
    pages.mkdir(parents=True)

    def build(text, builder="html", suffix="rst", files=()):
        for name, content in {f"page.{suffix}": text, **dict(files)}.items():
            if not (pages / name).exists() or (pages / name).read_text("utf-8") != content:
                (pages / name).write_text(content, "utf-8")
        extensions = ["munchkin_core.sphinxext", *(["myst_parser"] if suffix == "md" else [])]
        settings = {"extensions": extensions, "root_doc": "sets/page", "html_theme": "basic"}
        out, warnings = tmp_path / builder, io.StringIO()
        with docutils_namespace():
            folders = (pages.parent, None, out, tmp_path / "trees")
            Sphinx(*folders, builder, settings, status=None, warning=warnings).build()
        return next(out.glob("sets/page.*")).read_text("utf-8"), warnings.getvalue()

    build.pages = pages
    return build


def page(argument, lang="en"):
    return f"Cards\n=====\n\n.. munchkin-cards:: {argument}\n   :lang: {lang}\n"


def titles(html):
    return re.findall('class="rubric"[^>]*>([^<]*)', html)


def test_every_card_of_an_installed_set_is_drawn_once_under_its_kind(build):
    html, warnings = build(page("wild_west"))
    cards = set(new_game(["Ann", "Bo"]).rulebook.cards.values())
    assert not warnings
    assert sorted(re.findall(r'"mk-id">([\w/]+)', html)) == sorted(card.id for card in cards)
    assert {"Classes", "Monsters", "Items", "Steed"} < set(titles(html))
    monsters = html.partition(">Monsters</p>")[2].partition('class="rubric"')[0]
    assert monsters.count("mk-card ") == monsters.count("mk-card mk-monster") > 0
    assert html.count("<style>") == 1
    assert "<dl" not in html


def test_each_catalogue_on_a_page_begins_with_links_to_its_own_kinds(build):
    html, warnings = build(page("wild_west") + "\n\n.. munchkin-cards:: super_munchkin\n")
    links = re.findall('href="#(cards-[-0-9a-f]+)">([^<]*)', html)
    assert not warnings
    assert links == re.findall('class="rubric" id="([^"]*)">([^<]*)', html)
    assert len(dict(links)) == len(titles(html)) > 12


def test_a_set_is_drawn_in_russian(build):
    html, _ = build(page("super_munchkin", "ru"))
    drawn = re.findall('(?:<b>|"mk-rule">|"rubric"[^>]*>)([^<]*)', html)
    assert len(drawn) > 200
    assert [text for text in drawn if not re.search("[А-я]", text)] == []
    assert 'lang="ru"' in html


def test_a_python_file_beside_the_document_brings_its_own_kind_and_translation(build):
    shutil.copytree(EXAMPLES / "locations" / "munchkin_locations", build.pages / "places")
    html, warnings = build(page("places/__init__.py", "ru"))
    assert not warnings
    assert "Место" in titles(html)


def test_rules_for_the_whole_table_are_drawn(build):
    shutil.copy(EXAMPLES / "house_rules" / "munchkin_house_rules.py", build.pages / "ours.py")
    html, _ = build(page("ours.py"))
    assert titles(html) == ["For the whole table"]
    assert '"mk-id">house_rules<' in html


def test_it_works_in_markdown(build):
    text = "# Cards\n\n```{munchkin-cards} my bakery.toml\n```\n"
    html, warnings = build(text, suffix="md", files={"my bakery.toml": BAKERY.read_text("utf-8")})
    assert not warnings
    assert '"mk-id">bakery/' in html


def test_other_builders_get_words_and_nothing_is_read_as_markup(build):
    text, warnings = build(page("odd.toml"), "text", files={"odd.toml": ODD_SET})
    assert not warnings
    assert "<u>Odd</u> *hat* (2x)\n   Item.\n" in text
    assert "`x`_ <img src=y>" in text
    assert "mk-" not in text
    html, _ = build(page("odd.toml"))
    assert "&lt;u&gt;Odd&lt;/u&gt; *hat*" in html
    assert "<img src=y" not in html


def test_a_changed_set_is_drawn_anew(build):
    build(page("odd.toml"), files={"odd.toml": ODD_SET})
    html, _ = build(page("odd.toml"), files={"odd.toml": ODD_SET.replace("*hat*", "cap")})
    assert "&lt;/u&gt; cap" in html


@pytest.mark.parametrize(
    ("argument", "lang", "cause"),
    [
        ("nowhere", "en", "no set called 'nowhere'"),
        ("missing.toml", "en", "missing.toml"),
        ("typo.toml", "en", "itme"),
        ("broken.py", "en", "ZeroDivisionError"),
        ("empty.toml", "en", "no cards and no rules"),
        ("wild_west", "../ru", "not a language code"),
    ],
)
def test_a_bad_set_is_an_error_at_its_line(build, argument, lang, cause):
    files = {
        "typo.toml": ODD_SET.replace('"item"', '"itme"'),
        "broken.py": "1 / 0",
        "empty.toml": EMPTY_SET,
    }
    _, warnings = build(page(argument, lang), "text", files=files)
    assert re.search(f"page.rst:4: ERROR: munchkin-cards: .*{cause}", warnings)


def test_a_set_that_requires_another_shows_its_own_and_its_amended_cards(build):
    text = ODD_SET.replace('"tiny"\n', '"tiny"\nrequires = ["wild_west"]\n')
    text += '[[amendments]]\ncard = "wild_west/eleven_gallon_hat"\nbonus = 2\n'
    html, warnings = build(page("odd.toml"), files={"odd.toml": text})
    assert not warnings
    assert set(re.findall(r'"mk-id">([\w/]+)', html)) == {"tiny/odd", "wild_west/eleven_gallon_hat"}


def test_races_and_the_cards_of_a_pile_have_their_own_titles():
    assert [*catalogue(fair, "en")] == ["Races", "Other one-time cards", "Rides"]


def test_two_pages_have_different_anchors_when_they_are_joined_into_one(build):
    first = page("tiny.toml") + "\n.. toctree::\n\n   other\n"
    files = {"tiny.toml": ODD_SET, "other.rst": page("tiny.toml")}
    html, warnings = build(first, "singlehtml", files=files)
    anchors = re.findall('class="rubric" id="([^"]*)"', html)
    assert not warnings
    assert len(set(anchors)) == len(anchors) == 2
    assert re.findall('href="#([^"]*cards-[-0-9a-f]+)"', html) == anchors
