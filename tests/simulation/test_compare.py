"""Comparing two versions of a set or of a card."""

from functools import partial
from random import Random

import pytest

from munchkin_core import Amendment, SetupError, new_game
from munchkin_core.apps.cli import main
from munchkin_core.cards import Item
from munchkin_core.simulation import compare
from munchkin_core.simulation._differences import differences
from munchkin_core.simulation._measures import Measure
from munchkin_core.simulation._staging import Staging
from munchkin_core.testing import check_invariants
from tests.simulation import tiny
from tests.table import House

run = partial(compare, [tiny], options=tiny.options(), games=30)
SET = """
[set]
name = "{name}"
[[cards]]
kind = "item"
id = "stick"
bonus = 2
copies = 20
[[cards]]
kind = "monster"
id = "rat"
level = 2
copies = 30
[[cards]]
kind = "monster"
id = "boss"
level = {level}
"""


def by_name(comparison):
    return {one.name: one for one in comparison.differences}


def test_a_broken_item_shows_in_its_fights():
    result = run(Amendment("stick_0", bonus=30))
    assert (result.games, result.card, result.changed) == (30, "tiny/stick_0", ("tiny/stick_0",))
    margin, won = (by_name(result)[f"Fights with it{end}"] for end in (", mean margin", " won"))
    assert margin.is_clear and 25 < margin.low < margin.after - margin.before < margin.high < 33
    assert won.after == 1 > won.before
    assert by_name(result)["Games in which it was used"].after == 1
    assert f"What changed:\n  {won}" in str(result)


def test_equal_versions_play_the_same_games():
    result = run([tiny], games=4, card="witch")
    assert (result.changed, result.card) == ((), "tiny/witch")
    assert {(one.low, one.high, one.is_clear) for one in result.differences} == {(0, 0, False)}
    assert "Nothing for sure" in str(result)


def test_a_card_that_only_one_version_has_is_put_into_play_there():
    result = run([tiny, House(name="more", cards=[Item("axe", bonus=9)])], games=12)
    used = by_name(result)["Games in which it was used"]
    assert (result.card, used.before, used.after) == ("more/axe", 0, 1)


def test_the_jobs_change_nothing():
    change = Amendment("tiny/rat_0", level=9)
    assert run(change, games=4) == run(change, games=4, jobs=2)


def test_a_seed_that_crashes_in_a_version_is_left_out():
    result = run([tiny], bots=[tiny.faulty], games=8)
    assert 0 < result.crashed == 8 - result.games
    assert "out of cheese" in result.first_crash


def test_another_card_in_the_deck_hardly_changes_a_deal():
    more = House(name="more", cards=[Item("axe")])
    deals = [
        Staging("tiny/rat_3", frozenset())(new_game(["Ann", "Bo"], sets=sets, seed=1), 5)
        for sets in ([tiny], [tiny, more])
    ]
    orders = [[*(c for p in deal.players for c in p.hand), *deal.treasures.draw] for deal in deals]
    sticks = [[card for card in order if "stick" in card] for order in orders]
    assert sorted(sticks[0][:4]) == sorted(sticks[1][:4]) and sticks[0][4:] == sticks[1][4:]
    for deal in deals:
        check_invariants(deal)
        assert deal.doors.draw[5] == "tiny/rat_3"


def noise(luck, games, shift=0.0):
    """Return ten figures. Only the first one differs, by ``shift``."""

    def game(name, chance):
        fights = luck.randint(0, 6)
        return Measure(name, "share", sum(luck.random() < chance for _ in range(fights)), fights)

    return [
        [(game(str(n), 0.5), game(str(n), 0.5 + shift * (n == 0))) for _ in range(games)]
        for n in range(10)
    ]


def test_noise_is_seldom_called_a_change_and_the_intervals_hold():
    luck = Random(1)
    runs = [differences(noise(luck, 20)) for _ in range(200)]
    assert sum(any(one.is_clear for one in found) for found in runs) <= 14
    assert 0.93 < sum(one.low < 0 < one.high for found in runs for one in found) / 2000 < 0.97


def test_the_games_that_are_said_to_be_needed_are_enough():
    luck = Random(2)
    first = differences(noise(luck, 30, 0.1))[0]
    assert not first.is_clear
    assert f"about {first.games_needed:,} games would tell" in str(first)
    again = [noise(luck, first.games_needed, first.after - first.before) for _ in range(20)]
    assert 13 <= sum(differences(figures)[0].is_clear for figures in again) <= 19


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"after": Amendment("tiny/stik_0", bonus=2)}, "no card 'tiny/stik_0'; try tiny/stick_0"),
        ({"after": Amendment("stick_0", bonu=2)}, "cannot change 'bonu'; did you mean 'bonus'"),
        ({"after": [tiny], "card": "nothing"}, "no card 'nothing'"),
        ({"after": "tiny"}, "sets must be a list"),
        ({"after": [tiny], "games": 0}, "games"),
    ],
)
def test_bad_input_is_refused_before_any_game(bad, cause):
    with pytest.raises(SetupError, match=cause):
        run(progress=pytest.fail, **bad)


def command(capsys, words):
    return main(["compare", *words.split(), "--jobs", "1"]), *capsys.readouterr()


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.toml").write_text(SET.format(name="den", level=2))
    (tmp_path / "new.toml").write_text(SET.format(name="den_2", level=90))
    patch = '[set]\nname = "fix"\nrequires = ["den"]\n[[amendments]]\ncard = "den/boss"\nlevel = 90'
    (tmp_path / "patch.toml").write_text(patch)


@pytest.mark.parametrize("new", ["new.toml", "patch.toml", "--card boss --change level=90"])
def test_the_command_takes_a_new_version_a_patch_or_a_change(files, capsys, new):
    status, out, _ = command(capsys, f"old.toml {new} --games 24 --players 2 --max-turns 12")
    assert status == 0
    assert "/boss put into play.\n\nWhat changed:\n  Fights that it lost: 100.0% to 0.0%" in out


@pytest.mark.parametrize(
    "words",
    [
        "old.toml",
        "old.toml new.toml --card boss --change level=3",
        "old.toml --change level=3",
        "old.toml --card boss --change level",
        "old.toml --card boss --change level=high",
        "old.toml missing.toml",
    ],
)
def test_a_bad_command_is_one_line(files, capsys, words):
    status, out, err = command(capsys, words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_the_interval_of_a_share_stays_within_what_a_share_can_change_by():
    pairs = [(Measure("Won", "share", 0, 1), Measure("Won", "share", won, 1)) for won in (0, 1)]
    (won,) = differences([pairs])
    assert (won.low, won.high) == (-1, 1)
