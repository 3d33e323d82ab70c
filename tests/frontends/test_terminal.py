"""``munchkin play``, driven by what a person would read and type."""

import io
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from munchkin_core import apply, records
from munchkin_core.actions import (
    Accept,
    AskHelp,
    Give,
    KickDoor,
    Leave,
    OfferTrade,
    Pass,
    Play,
    Sell,
)
from munchkin_core.apps.cli import main
from munchkin_core.cards import Enhancer, Item, Monster, OneShot, Trap
from munchkin_core.effects import Adjust, Do, Draw, Each, LoseItem, NextFight, Stat, Who
from munchkin_core.testing import Seat, scenario
from tests.example_plugins import EXAMPLES, locations
from tests.frontends import fair

OGRE = Monster("ogre", level=10, treasures=3)
AXE, HAT, RING = (Item(name, bonus=1, gold=600) for name in ("axe", "hat", "ring"))
FLASK = OneShot("flask", bonus=3)
WIPE = "\x1b[3J"
COMMAND = [sys.executable, "-m", "munchkin_core", "play"]


def plain(screen):
    return re.sub(r"\x1b\[[\d;]*m", "", screen)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "160")
    monkeypatch.setenv("LINES", "60")
    monkeypatch.setenv("TTY_COMPATIBLE", "0")


@pytest.fixture
def play(monkeypatch, capsys):
    """Run the command. A key such as "<Kick" types the number of the entry that starts so."""

    def play(*keys, state=None, args=(), status=0):
        screens, script = [], iter(keys)

        def typed(prompt):
            screens.append(capsys.readouterr().out)
            key = next(script, EOFError)
            if isinstance(key, type):
                raise key
            if callable(key):
                return key()
            if key.startswith("<"):
                numbers = re.findall(rf"(?m)^ *(\d+) {re.escape(key[1:])}", plain(screens[-1]))
                assert numbers, f"no entry {key} in:\n{screens[-1]}"
                return numbers[-1]
            return key

        monkeypatch.setattr("builtins.input", typed)
        monkeypatch.setattr("sys.stdin", io.StringIO())
        if state:
            records.save("game.json", state)
            args = ("--resume", "game.json", *args)
        assert main(["play", *args]) == status
        play.screens = [*map(plain, screens)]
        return "".join((*screens, *capsys.readouterr()))

    return play


def saved():
    return records.load("game.json")


def against_a_bot(ann=None, bot=None, **table):
    return scenario(Seat(**ann or {}), Seat(name="Max-bot", **bot or {}), **table)


def test_a_whole_game_is_played_from_a_pipe_and_leaves_no_file():
    run = subprocess.run(
        [*COMMAND, "--seed", "1", "--winning-level", "4"],
        input=b"\xff\xfe\n" + b"1\n" * 2000,
        capture_output=True,
        check=True,
    )
    assert b"wins at level" in run.stdout
    assert b"Type a number from" in run.stdout
    assert not list(Path().glob("munchkin-save*"))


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


def test_bad_answers_are_asked_again(play):
    shown = play("0", "99", "-1", "x", "²", "9" * 5000, state=against_a_bot())
    assert shown.count("Type a number from 1 to 2.") == 6
    assert saved().actions == ()


def test_a_fight_is_shown_line_by_line(play):
    shown = play("", state=against_a_bot({"level": 3, "in_play": [AXE]}, doors=[OGRE]))
    for line in ("Ann, level 3", "+1 from Axe", "Ogre, level 10", "need 7 more to win"):
        assert line in shown


def test_any_sale_can_be_made_and_a_refused_one_changes_nothing(play):
    state = against_a_bot({"in_play": [AXE], "hand": [HAT, RING]})
    other_items = ("<Sell items", "<Sell other")
    shown = play(*other_items, "1", "1", *other_items, "1, 3", "1", state=state)
    assert "that is only 600" in shown
    assert saved().actions == (Sell(0, ["axe", "ring"]),)


def test_any_trade_can_be_offered(play):
    state = against_a_bot({"in_play": [AXE, HAT]}, {"in_play": [RING]})
    play("<More", "<Offer a trade", "<Max-bot", "1 2", "1", "1", state=state)
    assert saved().actions[0] == OfferTrade(0, 1, ["axe", "hat"], ["ring"])


def test_any_terms_can_be_offered_for_help(play):
    state = against_a_bot({"in_play": [AXE], "hand": [HAT]}, doors=[OGRE])
    play("", "<Ask for help", "<Max-bot", "2", "<The helper picks", "2", "1", state=state)
    assert AskHelp(0, 1, treasures=2, items=["hat"], picks_first=True) in saved().actions


def bots_fight(**ann):
    bot = Seat(name="Max-bot", level=9, in_play=[Item("club", bonus=9)])
    return apply(scenario(bot, Seat(name="Ann", **ann), doors=[OGRE]), KickDoor(0))


def test_a_player_with_nothing_to_play_is_not_asked(play):
    assert "Max-bot wins at level 10!" in play(state=bots_fight(in_play=[AXE]))


def test_a_player_with_something_to_play_is_asked(play):
    assert "Play Flask" in play(state=bots_fight(hand=[FLASK]))
    assert not saved().state.is_over


def test_automatic_passing_can_be_turned_off(play):
    state = scenario(Seat(), Seat(), doors=[OGRE])
    play("", "<More", "<Let Bo act", "", "<More", "<Ask me even", "<Give the", "", "", state=state)
    assert saved().actions == (KickDoor(0),)
    play("", "", state=state)
    assert saved().actions == (KickDoor(0), Pass(1))


def test_a_player_can_sit_a_fight_out(play):
    state = scenario(Seat(hand=[OneShot("dart", bonus=1)]), Seat(hand=[FLASK]), doors=[OGRE])
    ann_lets_bo_act = ("", "<Kick", "<More", "<Let Bo act", "")
    play(*ann_lets_bo_act, "<Pass for the rest", "", "<Play Dart", "1", state=state)
    assert saved().actions == (KickDoor(0), Pass(1), Play(0, "dart", "players"), Pass(1))


def test_sitting_out_ends_with_the_fight(play):
    bots = [Seat(name=f"{name}-bot", level=5) for name in ("Max", "Zoe")]
    rats = [Monster(name, level=1, treasures=0) for name in ("rat", "bat")]
    state = scenario(*bots, Seat(name="Ann", hand=[FLASK]), doors=rats)
    play("<Pass for the rest", state=state)
    assert saved().state.combat.monsters == ("bat",)
    assert saved().actions.count(Pass(2)) == 1


def test_no_screen_holds_two_peoples_cards(play, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    state = scenario(Seat(hand=[AXE]), Seat(hand=[HAT]), doors=[Enhancer("huge", bonus=5), OGRE])
    screens = play(*[""] * 7, state=state).split(WIPE)
    assert any("Ogre" in screen for screen in screens)
    assert any("Hat" in screen for screen in screens)
    for screen in screens:
        anns, bos = "Axe" in screen or "Ogre" in screen, "Hat" in screen
        assert anns + bos + ("take the keyboard" in screen) <= 1
    assert "Hat" not in screens[-1]


def test_names_and_card_text_stay_text(play):
    card = Item("odd", name="[red]Odd[/x] :smile:", flavor="\x1b[2J[link=x]boo")
    state = scenario(Seat(name="[/b]Ann:smile:", hand=[card]), Seat(name="[i]-bot", in_play=[AXE]))
    shown = play("<More", "<Read the cards", "<Put", "?odd", state=state)
    for text in ("[/b]Ann:smile:", "In play: [i]-bot", "[red]Odd[/x] :smile:", "[link=x]boo"):
        assert text in shown
    assert "\x1b" not in shown


def test_any_card_can_be_read(play):
    shown = play("?OGR", "?nothing", state=against_a_bot(doors=[OGRE]))
    assert "Monster, level 10" in shown
    assert "No card has such a name." in shown


def test_a_vague_name_lists_the_cards_and_the_menu_comes_back(play):
    play("?e", state=scenario(Seat(), Seat(name="Max-bot"), sets=["wild_west"]))
    assert re.search("(?s)Type more of the name: .*Dude.*1 Kick the door", play.screens[-1])


def wordy(count):
    rules = [Adjust(stat, 1) for stat in (Stat.TREASURES, Stat.HELPER_LEVELS, Stat.EARLY_WIN)]
    return [Item(f"thing_{n}", bonus=1, gold=100 + n, rules=rules) for n in range(count)]


@pytest.mark.parametrize(
    ("lines", "sign"),
    [
        (70, "In play (not equipped)"),
        (54, "Worth 104 gold"),
        (28, "Thing 4: Item"),
        (24, "Thing 4 +1"),
    ],
)
def test_a_fight_fits_the_terminal_in_as_much_detail_as_it_can(play, monkeypatch, lines, sign):
    for name, value in {"TTY_COMPATIBLE": "1", "COLUMNS": "80", "LINES": str(lines)}.items():
        monkeypatch.setenv(name, value)
    ann = {"in_play": [AXE], "hand": [*wordy(5), Monster("rat", level=2)]}
    play("", "?", state=against_a_bot(ann, doors=[OGRE]))
    _, fight, in_full = play.screens
    assert fight.count("\n") < lines
    for part in (sign, "Max-bot", "Rat", "+1 from Axe", "Ogre, level 10", "1 Give up and run"):
        assert part in fight
    assert ("Type ? to see it all" in fight) == ("Worth 104 gold" not in fight)
    assert "Worth 104 gold" in in_full


def test_a_deal_can_be_dropped_at_any_step(play):
    state = against_a_bot({"in_play": [AXE]}, doors=[OGRE])
    trade, sale = ("<More", "<Offer a trade"), ("<More", "<Sell items")
    help_ = ("", "<Ask for help", "", "<Ask for help", "<Max-bot", "x", "", "7", "", "")
    shown = play(*trade, "", *trade, "<Max-bot", "", *sale, "", *help_, state=state)
    assert shown.count("No items are picked.") == 2
    assert "Type a number from 0 to 999." in shown
    assert saved().actions == (KickDoor(0), Pass(1))


def test_the_suggested_sale_takes_one_key(play):
    play("<Sell items", "1", state=against_a_bot({"hand": [HAT, RING]}))
    assert saved().actions == (Sell(0, ["hat", "ring"]),)


@pytest.mark.parametrize(("bos_level", "keys"), [(1, ["<Thing 3…", "2"]), (2, ["<Give Thing 3"])])
def test_charity_asks_for_whom_only_if_there_is_a_choice(play, bos_level, keys):
    bots = Seat(name="Bo-bot", level=bos_level), Seat(name="Cy-bot")
    state = scenario(Seat(level=3, hand=wordy(6)), *bots, doors=[Monster("rat", treasures=0)])
    play("", "<Get rid", *keys, state=state)
    assert saved().actions[-1] == Give(0, "thing_3", 2)


def test_the_helpers_share_is_shown(play):
    state = scenario(Seat(hand=[FLASK]), Seat(), doors=[OGRE])
    for action in (KickDoor(0), AskHelp(0, 1, treasures=2), Accept(1)):
        state = apply(state, action)
    assert "The helper gets 2 treasures." in play(state=state)


def test_a_lasting_trap_and_the_history_are_shown(play):
    state = against_a_bot(doors=[Trap("hex", effect=NextFight(bonus=-5))])
    play("", "<More", "<Show what has happened", state=state)
    assert re.search("Ann .*Hex", play.screens[1].partition("In play")[2])
    assert "Ann kicks the door and is hit by Hex." in play.screens[-1]


def test_cards_drawn_just_before_the_keyboard_moves_are_shown_first(play, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    gifts = (Draw(), Each(Who.OTHERS, LoseItem()))
    state = scenario(
        Seat(), Seat(in_play=[AXE, RING]), doors=[Trap("gift", effect=Do(*gifts))], treasures=[HAT]
    )
    screens = play("", "<Kick", "", "", state=state).split(WIPE)
    (private,) = [screen for screen in screens if "Hat" in screen]
    assert re.search("(?s)Ann draws Hat.*Press Enter to hide your cards", private)
    assert any("Discard Axe" in screen for screen in screens)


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


def test_a_won_game_leaves_no_file_that_nobody_asked_for(play):
    shown = play(*"1" * 300, args=("--seed", "1", "--winning-level", "2"))
    assert "wins at level" in shown
    assert not list(Path().iterdir())


def test_leaving_is_confirmed_first(play):
    play("<More", "<Leave", "", "<More", "<Leave", "1", state=against_a_bot())
    assert saved().actions == (Leave(0),)


def test_a_plugins_new_mechanic_is_played(play):
    plugin = str(EXAMPLES / "locations" / "munchkin_locations" / "__init__.py")
    state = scenario(Seat(), Seat(), sets=[locations], doors=["locations/tar_pits"])
    shown = play(
        "", "<Kick", "<Loot", "<End", "", "<Travel on", state=state, args=("--sets", plugin)
    )
    assert "Location: its rules hold for everyone" in shown
    assert "Bo travels on, and Tar Pits is left behind." in shown


def test_the_interface_speaks_russian(play):
    shown = play("", state=against_a_bot(doors=[OGRE]), args=("--lang", "ru"))
    names = {"Ann", "Max", "bot", "Ogre", "Enter", "q"}
    command = {"munchkin", "play", "resume", "game", "json", "lang", "ru"}
    assert set(re.findall("[A-Za-z]+", shown)) <= names | command


def test_piles_stats_attachments_and_the_order_of_play_are_shown(play):
    keys = ("", "<Kick", "<Play Zap")
    shown = plain(play(*keys, state=fair.busy_table(), args=("--sets", fair.__file__)))
    for fact in (
        "Good luck 3, Elf & Tall & Taller +3, Mule, Anvil +3 [carried by Mule]",
        "Chaos [for this turn]",
        "Play goes in reverse order.\nNext to play: Ann.\nAnn: Miss your next turn.",
        "Rust is attached to Swing.",
        "Rides: 1 to draw, 0 discarded. Face up: Wheel.\nOut of the game: Slide.",
        "Killed outright: Rat.",
    ):
        assert fact in shown


def test_each_person_answers_a_poll_behind_a_cleared_screen(play, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    keys = ("", "<Play Lunch", "<jelly", "", "<pie")
    shown = play(*keys, state=fair.busy_table(), args=("--sets", fair.__file__))
    assert not any("jelly" in part and "pie" in part for part in shown.split(WIPE))
    assert "jelly" not in "".join(play.screens[3:])
    assert records.load("game.json", plugins=[fair]).state.question is None


def test_the_demo_keeps_the_answers_to_a_poll_secret(monkeypatch, capsys):
    state = apply(fair.busy_table(), Play(0, "fair/lunch"))
    monkeypatch.setattr("munchkin_core.apps.cli.demo.new_game", lambda *_, **__: state)
    main(["demo", "--players", "2", "--seed", "1", "--max-turns", "3"])
    shown = capsys.readouterr().out
    assert "Good luck 3." in shown
    assert "chooses" not in shown
