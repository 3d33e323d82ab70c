"""What the files that are read outside Sphinx promise."""

import re

import pytest
from markdown_it import MarkdownIt

from tests.docs.pages import ROOT, blocks

README = ROOT / "README.md"
OUTSIDE_SPHINX = [README, ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("examples/*/README.md"))]


def test_the_dozen_lines_play_to_a_winner(capsys):
    (game,) = [block.text for block in blocks(README) if block.language == "python"]
    exec(game, {})
    assert len(game.splitlines()) <= 12
    assert re.fullmatch(r"\w+ wins at level \d+!", capsys.readouterr().out.splitlines()[-1])


@pytest.mark.parametrize("page", OUTSIDE_SPHINX, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file(page):
    html = MarkdownIt().render(page.read_text(encoding="utf-8"))
    links = re.findall(r'(?:href|src)="(?!https?:)([^"#]+)', html)
    assert [link for link in links if not (page.parent / link).exists()] == []
