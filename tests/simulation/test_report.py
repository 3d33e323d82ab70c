"""The balance report and its statistics."""

import re
import sys
from html import unescape
from random import Random

import pytest
from scipy.stats import binomtest

from munchkin_core import Options, SetupError, new_game
from munchkin_core.cards import CharacterClass, Instant, Item, Monster
from munchkin_core.effects import Draw, LevelAtLeast, MonsterBonus
from munchkin_core.simulation import Rate, Summary, card_effects, simulate
from munchkin_core.simulation._games import Result
from munchkin_core.simulation._report import report_html
from tests.simulation import tiny
from tests.table import House

PLANTED = House(
    name="planted",
    cards=[
        Item("cannon", name="<script>Cannon</script>", bonus=30),
        Instant("dud", effect=Draw(), when=LevelAtLeast(50)),
    ],
)


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    summary = simulate(sets=[tiny, PLANTED], options=tiny.options(), games=160, report=path)
    return summary, path.read_text(encoding="utf-8")


def section(page, name):
    return re.search(f'<section id="{name}">.*?</section>', page, re.DOTALL)[0]


def test_the_report_finds_the_two_planted_cards_and_no_other(planted):
    """The dud takes the place of a stick, and it takes two sticks to beat the smallest rat."""
    summary, page = planted
    cannon, dud = [each for each in card_effects(summary) if each.finding]
    assert (cannon.card, dud.card) == ("planted/cannon", "planted/dud")
    assert 0.1 < cannon.low < cannon.effect < cannon.high
    assert dud.high < -0.1
    assert re.findall("<small>(.*?)</small>", section(page, "findings")) == [cannon.card, dud.card]


def test_the_report_leads_with_what_to_change(planted):
    summary, page = planted
    assert page.index("<section") == page.index('<section id="what-to-change">')
    strong, unused = (point for point in summary.advice() if "(planted/" in point)
    assert "(planted/cannon) may be too strong. It brought 30 points" in strong
    assert unused.startswith("Nobody used") and unused.endswith("(planted/dud).")
    assert not any("(tiny/" in point for point in summary.advice())
    assert section(page, "what-to-change").count("<li>") == len(summary.advice()) + 2


def test_the_tables_are_no_rankings(planted):
    _, page = planted
    names = re.findall('">([^<]*)</span>', section(page, "all-cards"))
    assert len(names) > 30 and [unescape(name) for name in names] == sorted(map(unescape, names))
    levels = re.findall(r"</small></td><td>(\d+)", section(page, "monsters"))
    assert len(levels) == 16 and levels == sorted(levels)


def test_few_games_find_a_monster_and_an_item_that_are_out_of_line():
    odd = House(
        name="odd",
        cards=[
            Monster("bully", level=2, rules=[MonsterBonus(40)], copies=3),
            Item("anvil", gold=1000, for_class="nobody", copies=3),
            CharacterClass("nobody"),
        ],
    )
    options = Options(winning_level=5, left_out=["odd/nobody"])
    advice = simulate(sets=[tiny, odd], options=options, games=60, max_turns=60).advice()
    hard, sold = (point for point in advice if "/" in point)
    assert hard.startswith("Bully (odd/bully) is hard for level 2. It was beaten in 0% of")
    assert sold == "These cards were only ever sold, so give them a use: Anvil (odd/anvil)."


def test_the_report_lists_classes_and_cards_never_played(planted):
    summary, page = planted
    assert summary.never_played() == ["planted/dud"]
    assert "planted/dud" in section(page, "never-played")
    assert "tiny/witch" in section(page, "classes")


def test_the_page_stands_alone_and_a_cards_name_is_only_text(planted):
    _, page = planted
    sources = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert len(sources) == 5
    assert all(source.startswith("data:image/svg+xml") for source in sources)
    assert "<script" not in page
    assert "&lt;script&gt;Cannon" in page


def test_a_run_with_no_winner_still_has_a_report(tmp_path):
    simulate(sets=[tiny], games=1, max_turns=1, report=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert "between 4 heuristic bots" in page
    assert "0 won, 1 capped" in page


def test_a_small_run_says_what_it_could_not_measure():
    summary = Summary(new_game(["Ann", "Bo"]).rulebook, ("search", "random"), 0)
    cards = {card.id for card in summary.rulebook.cards.values()}
    deals = (frozenset({"wild_west/saddled_bison"}), frozenset())
    summary._add(Result(0, 0, summary.bots, "won", 9, winners=(0,), deals=deals, used=cards))
    page = report_html(summary)
    assert "<td>search</td><td>100.0% (1 of 1;" in page
    assert "No card stands out" in section(page, "findings")
    assert "No class was dealt" in section(page, "classes")
    assert "None: every card" in section(page, "never-played")
    assert re.search("not measured: .*wild_west/dude", section(page, "all-cards"))


def test_a_missing_extra_is_named_before_any_game(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(SetupError, match=r'pip install "\.\[report\]"'):
        simulate(games=1, report=tmp_path / "report.html", progress=pytest.fail)


def summary_of(games):
    summary = Summary(new_game(["Ann", "Bo"]).rulebook, ("bot",) * 4, 0)
    for winner, deals in games:
        summary._add(Result(0, 0, summary.bots, "won", winners=(winner,), deals=deals))
    return summary


def test_noise_among_336_cards_is_no_finding():
    luck, cards = Random(1), [f"card_{n}" for n in range(336)]
    hands = (luck.sample(cards, 32) for _ in range(2000))
    deals = ([frozenset(dealt[seat::4]) for seat in range(4)] for dealt in hands)
    effects = card_effects(summary_of((luck.randrange(4), deal) for deal in deals))
    assert sum(each.low > 0 or each.high < 0 for each in effects) > 5
    assert not any(each.finding for each in effects)


def test_an_effect_is_the_difference_between_seats_with_and_without_the_card():
    deal = [frozenset({"ace"}), frozenset(), frozenset(), frozenset()]
    (ace,) = card_effects(summary_of((winner, deal) for winner in [0] * 7 + [1, 2, 3]))
    assert ace.effect == pytest.approx(7 / 10 - 3 / 30)


@pytest.mark.parametrize("rate", [Rate(0, 10), Rate(105, 300), Rate(20, 20)], ids=repr)
def test_intervals_are_wilsons(rate):
    assert rate.interval == pytest.approx(binomtest(*rate).proportion_ci(method="wilson"), abs=1e-6)
