"""``munchkin play`` as a command: its arguments, its save file, and stopping it."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from munchkin_core import apply, records
from munchkin_core.actions import (
    KickDoor,
    Pass,
    Play,
)
from munchkin_core.apps.cli import main
from munchkin_core.cards import Item, Monster
from munchkin_core.testing import Seat, scenario
from tests.example_plugins import EXAMPLES, locations
from tests.frontends import fair
from tests.frontends.test_terminal_support import AXE, OGRE, against_a_bot, saved

COMMAND = [sys.executable, "-m", "munchkin_core", "play"]


@pytest.mark.usefixtures("play")
def test_a_game_is_played_to_its_end_from_a_pipe():
    records.save("game.json", against_a_bot({"level": 9}, doors=[Monster("rat")]))
    run = subprocess.run(
        [*COMMAND, "--resume", "game.json"],
        input=b"\xff\xfe\n" + b"1\n" * 2000,
        capture_output=True,
        check=True,
    )
    assert b"Ann wins at level 10!" in run.stdout
    assert b"Type a number from" in run.stdout


def test_a_game_that_is_stopped_and_resumed_goes_on_from_the_same_question(play):
    first = play("1", "1", "1", args=("Ann", "--seed", "2", "--save", "game.json"))
    before = saved()
    second = play(args=("--resume", "game.json"))
    assert before.actions
    assert saved() == before
    assert first[-300:] == second[-300:]
    assert "munchkin play --resume game.json" in second


def test_a_seed_gives_the_same_game(play):
    for name in ("a.json", "b.json"):
        play(*"11111", args=("--seed", "5", "--save", name))
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()


@pytest.mark.parametrize(("key", "status"), [("q", 0), (EOFError, 0), (KeyboardInterrupt, 130)])
def test_stopping_loses_nothing_even_without_a_file_named(play, key, status):
    shown = play("<Ready", key, args=("--seed", "2"), status=status)
    assert Pass(0) in records.load("munchkin-save.json").actions
    assert "--resume munchkin-save.json" in shown


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.usefixtures("play")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_signal_at_a_question_loses_nothing(name):
    records.save("game.json", against_a_bot(doors=[OGRE]))
    with subprocess.Popen(
        [*COMMAND, "--resume", "game.json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"1\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"Ask for help" in line)
        process.send_signal(getattr(signal, name))
        assert process.wait() == (130 if name == "SIGINT" else -9)
    assert saved().actions == (KickDoor(0), Pass(1))


def test_another_games_file_is_never_overwritten(play):
    Path("munchkin-save.json").write_text("another game")
    assert "--resume munchkin-save-2.json" in play()
    assert "already exists" in play(args=("--save", "munchkin-save.json"), status=2)
    assert Path("munchkin-save.json").read_text() == "another game"


def test_a_file_that_is_replaced_during_play_is_left_alone(play):
    def replace_and_kick():
        Path("game.json").write_text("another game")
        return "1"

    shown = play(replace_and_kick, state=against_a_bot(doors=[OGRE]))
    assert Path("game.json").read_text() == "another game"
    assert KickDoor(0) in records.load("game-2.json").actions
    assert "--resume game-2.json" in shown


def test_a_game_whose_folder_vanishes_is_saved_at_home(play):
    def remove_and_pass():
        Path("folder/game.json").unlink()
        Path("folder").rmdir()
        return "1"

    Path("folder").mkdir()
    shown = play(remove_and_pass, args=("--seed", "2", "--save", "folder/game.json"))
    assert "could not be saved" in shown
    assert Pass(0) in records.load(Path.home() / "munchkin-save.json").actions


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["Ann", "Ann"], "Two players"),
        (["A\x1b[2Jnn"], "control characters"),
        (["Ann-bot"], "are for bots"),
        (["--bots", "0"], "seats 2 to 6"),
        (["--bots", "99"], "at most 11 bots"),
        (["--lang", "../x"], "not a language code"),
        (["--lang", "de"], "no translation into 'de'. The languages are: en, ru."),
        (["--sets", "nowhere"], "nowhere"),
        (["--resume", "missing.json"], "missing.json"),
        (["--resume", "missing.json", "--seed", "1"], "for a new game"),
        (["--save", "missing/game.json"], "cannot be saved"),
    ],
)
def test_bad_arguments_get_one_line_and_leave_no_file(play, args, cause):
    shown = play(args=args, status=2)
    assert cause in shown
    assert shown.count("\n") == 1
    assert not list(Path().iterdir())


def test_a_missing_extra_is_named(play, monkeypatch):
    monkeypatch.setitem(sys.modules, "rich", None)
    assert 'pip install ".[play]"' in play(status=2)


def test_a_game_that_can_be_saved_nowhere_says_so_and_fails(play, monkeypatch):
    def remove_and_pass():
        shutil.rmtree("folder")
        return "1"

    Path("folder").mkdir()
    monkeypatch.setenv("HOME", str(Path("folder").absolute()))
    shown = play(remove_and_pass, args=("--seed", "2", "--save", "folder/game.json"), status=1)
    assert "could not be saved" in shown
    assert "The game is saved" not in shown


def test_anyone_can_take_a_seat_of_a_saved_game(play):
    state = scenario(Seat(name="Max-bot", hand=[AXE]), Seat(name="Zoe-bot"))
    assert "only bots" in play(state=state, status=2)
    assert "Nobody in this game is called 'Ann'" in play(state=state, args=("Ann",), status=2)
    shown = play("q", state=state, args=("Max-bot",))
    assert "Put Axe on your table" in shown
    assert "munchkin play Max-bot --resume game.json" in shown


def test_a_plugins_new_mechanic_is_played(play):
    plugin = str(EXAMPLES / "locations" / "munchkin_locations" / "__init__.py")
    state = scenario(Seat(), Seat(), sets=[locations], doors=["locations/tar_pits"])
    shown = play(
        "", "<Kick", "<Loot", "<End", "", "<Travel on", state=state, args=("--sets", plugin)
    )
    assert "Location: its rules hold for everyone" in shown
    assert "Bo travels on, and Tar Pits is left behind." in shown


def test_the_demo_keeps_the_answers_to_a_poll_secret(monkeypatch, capsys):
    state = apply(fair.busy_table(), Play(0, "fair/lunch"))
    monkeypatch.setattr("munchkin_core.apps.cli.demo.new_game", lambda *_, **__: state)
    main(["demo", "--players", "2", "--seed", "1", "--max-turns", "3"])
    shown = capsys.readouterr().out
    assert "Good luck 3." in shown
    assert "chooses" not in shown


def test_unwritten_rules_get_one_warning(play):
    cards = [Item(name, todo="Sings at night.") for name in ("harp", "lute")]
    shown = play("", state=against_a_bot({"hand": cards}, doors=[OGRE]))
    assert "2 cards have rules that are not written yet" in play.screens[0]
    assert shown.count("Warning") == 1
    assert "Warning" not in play(state=against_a_bot())
