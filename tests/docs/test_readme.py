"""What the files that are read outside Sphinx promise."""

import re

import pytest
from markdown_it import MarkdownIt

from munchkin_core import card_face
from munchkin_core.testing import Seat, scenario
from tests.docs.pages import ROOT, blocks

README = ROOT / "README.md"
OUTSIDE_SPHINX = [README, ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("examples/*/README.md"))]
CARD, GAME = [block.text for block in blocks(README) if block.language == "python"]


def test_the_card_has_five_lines_and_reads_as_it_is_quoted():
    exec(CARD, names := {})
    state = scenario(Seat(hand=[names["goose"]]), sets=["fantasy"])
    face = card_face(state.rulebook, "porch_goose")
    assert len(CARD.splitlines()) == 5
    assert f"> **{face.name}.** {' '.join(face.text.splitlines())}\n" in README.read_text("utf-8")


def test_the_dozen_lines_play_to_a_winner(capsys):
    exec(GAME, {})
    assert len(GAME.splitlines()) <= 12
    assert re.fullmatch(r"\w+ wins at level \d+!", capsys.readouterr().out.splitlines()[-1])


@pytest.mark.parametrize("page", OUTSIDE_SPHINX, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file(page):
    html = MarkdownIt().render(page.read_text(encoding="utf-8"))
    links = re.findall(r'(?:href|src)="(?!https?:)([^"#]+)', html)
    assert [link for link in links if not (page.parent / link).exists()] == []
