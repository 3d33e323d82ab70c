"""Each part that "My card says…" offers fits on a card, and that card can be played."""

import re

import pytest

from munchkin_core import SetInfo, actions, cards, effects, events
from munchkin_core.extend import Condition, Effect
from munchkin_core.plugins.files.toml_files import FileSet
from munchkin_core.testing import check_set
from tests.docs.pages import DOCS

NAMES = {
    name: getattr(module, name)
    for module in (actions, events, cards, effects)
    for name in module.__all__
}
SECTIONS = dict(
    section.split("\n", 1)
    for section in (DOCS / "card-says.md").read_text(encoding="utf-8").split("\n## ")[1:]
)


def card_with(part, name, heading):
    if isinstance(part, cards.Card):
        return part
    if isinstance(part, Condition):
        return cards.Item(name, rules=[effects.Bonus(1, when=part)])
    if not isinstance(part, Effect):
        return (cards.Monster if heading == "On a monster" else cards.Item)(name, rules=[part])
    if heading == "In a fight":
        return cards.Instant(name, timing=effects.Timing.ANY_FIGHT, effect=part)
    return cards.Trap(name, effect=part)


def cards_of(heading):
    cells = re.findall(r"^\| .* \| (`.*`) \|$", SECTIONS[heading], re.MULTILINE)
    parts = [eval(code, dict(NAMES)) for cell in cells for code in re.findall("`(.*?)`", cell)]
    return tuple(card_with(part, f"row_{at}", heading) for at, part in enumerate(parts, 1))


@pytest.mark.parametrize("heading", SECTIONS)
def test_the_parts_make_a_set_that_passes_the_check(heading):
    found = cards_of(heading)
    assert len(found) >= SECTIONS[heading].count("\n| ") - 1
    check_set(FileSet(SetInfo("my_set"), found, ()), games=0, quick=True)
