"""``munchkin demo``."""

import re

import pytest

from munchkin_core import Options, apply, card_face, view
from munchkin_core.actions import Accept, AskHelp, Choose, KickDoor, Pass, Play
from munchkin_core.apps.cli import main
from munchkin_core.apps.cli.demo import _Narrator
from munchkin_core.cards import Item, Monster, OneShot, Trap
from munchkin_core.effects import LoseItem, LoseLevels, NextFight, Slot, VictimChooses
from munchkin_core.testing import Seat, scenario, settle


def demo(capsys, *flags):
    try:
        status = main(["demo", *flags])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


def test_it_tells_a_game_and_its_last_line_names_the_winner(capsys):
    status, out, err = demo(capsys, "--seed", "1")
    assert (status, err) == (0, "")
    assert re.fullmatch(r"(Ann|Bo|Cy|Di) wins at level \d+!", out.splitlines()[-1])
    assert "Bad Stuff:" in out
    assert re.search(r"The fight stands at \d+ to \d+", out)
    assert " passes." not in out
    assert not re.search(r"plays (.*)\.\n(    \|.*\n)*  \w+ equips \1\.", out)
    assert all(re.match(r"$|  \S|    \| |Turn ", line) for line in out.splitlines()[1:-1])


def test_the_seed_that_it_prints_repeats_the_game(capsys):
    _, out, _ = demo(capsys, "--max-turns", "3")
    seed = re.search(r"The seed is (\d+)", out)[1]
    assert demo(capsys, "--max-turns", "3", "--seed", seed)[1] == out


def test_a_capped_game_is_told_as_such(capsys):
    status, out, _ = demo(capsys, "--seed", "1", "--players", "2", "--max-turns", "2")
    assert (status, out.splitlines()[-1]) == (1, "Nobody has won after 2 turns.")
    assert "Turn 3" not in out


def test_an_item_is_told_once_and_its_text_is_set_off():
    hats = [Item(name, bonus=1, gold=200, slot=Slot.HEADGEAR) for name in ("hat", "cap")]
    state, narrator, lines = scenario(Seat(hand=hats), Seat()), _Narrator("en", 10), []
    for hat in hats:
        state = apply(state, Play(0, hat.id))
        lines += narrator.lines(view(state, None))
    text = [f"    | {rule}" for rule in card_face(state.rulebook, "hat").text.splitlines()]
    assert lines == ["  Ann plays and equips Hat.", *text, "  Ann puts Cap on the table.", *text]


def narrated(state, *actions):
    """Return the lines for some actions, less the cards' texts."""
    narrator = _Narrator("en", 10)
    lines = list(narrator.lines(view(state, None)))
    for action in actions:
        lines += narrator.choice(view(state, action.seat), action)
        state = apply(state, action)
        lines += narrator.lines(view(state, None))
    return [line.strip() for line in lines if "|" not in line]


EMPTY_HANDED = "Ann has nothing of that kind to lose."
HIT = "Ann kicks the door and is hit by Pit."


@pytest.mark.parametrize(
    ("effect", "answers", "ending"),
    [
        (LoseItem(), [], ["Ann kicks the door and is hit by Pit, which has no effect."]),
        (LoseLevels(), [], [HIT, "Ann drops to level 1."]),
        (NextFight(-2), [], [HIT, "Ann gets -2 in their current or next fight."]),
        (
            VictimChooses(LoseItem(), LoseLevels()),
            ["lose_item"],
            [HIT, "Ann chooses: Lose an item.", EMPTY_HANDED],
        ),
    ],
)
def test_what_comes_of_a_trap_is_told(effect, answers, ending):
    state = scenario(Seat(level=2), Seat(), doors=[Trap("pit", effect=effect)])
    lines = narrated(state, KickDoor(0), Pass(0), *(Choose(0, word) for word in answers))
    assert lines == ending


def test_a_one_shot_that_is_put_down_is_not_told_as_spent():
    state = scenario(Seat(hand=[OneShot("flask", bonus=3)]), Seat())
    assert narrated(state, Play(0, "flask")) == ["Ann puts Flask on the table."]


def test_a_double_win_ends_with_a_line_for_each_winner():
    doors, options = [Monster("ogre", level=10)], Options(shared_victory=True)
    state = scenario(Seat(level=9), Seat(level=5), doors=doors, options=options)
    for action in (KickDoor(0), AskHelp(0, 1), Accept(1)):
        state = apply(state, action)
    lines = list(_Narrator("en", 10).lines(view(settle(state), None)))
    assert lines[-2:] == ["Ann wins at level 10!", "Bo wins at level 5!"]


@pytest.mark.parametrize(
    "flags",
    [
        "--players 1",
        "--players 7",
        "--players 99",
        "--seed x",
        "--sets nowhere",
        "--lang ../x",
        "--lang de",
    ],
)
def test_a_bad_flag_is_one_line_and_no_game(capsys, flags):
    status, out, err = demo(capsys, *flags.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_it_warns_of_rules_that_are_not_written(capsys, tmp_path):
    path = tmp_path / "attic.toml"
    path.write_text('[set]\nname = "attic"\n[[cards]]\nkind = "item"\nid = "harp"\ntodo = "Sings."')
    _, _, err = demo(capsys, "--sets", "wild_west", str(path), "--max-turns", "1")
    assert "1 card has rules that are not written yet" in err
