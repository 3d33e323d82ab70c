"""``loads`` raises ``LoadError`` for whatever is no game, and names the cause in one short line."""

import json
import sys

import pytest

from munchkin_core import LoadError, PluginError, apply, dumps, legal_actions, loads
from munchkin_core.actions import AskHelp, KickDoor
from munchkin_core.cards import Item, Monster, Trap
from munchkin_core.effects import LoseLevels, RunBonus, VictimChooses
from munchkin_core.records import Record, dumps_record, loads_record
from munchkin_core.testing import Seat, scenario, settle
from tests.example_plugins import locations
from tests.plugins.planting import plugin
from tests.storage.games import edited, played, resealed
from tests.storage.test_saves import Sink

PLUGINS = [locations, plugin(rules=[RunBonus(1)])]
ASKING = played(
    scenario(
        Seat(in_play=[Item("axe", bonus=3)], hand=[Item("gem")]),
        Seat(),
        Seat(),
        sets=PLUGINS,
        doors=[Monster("ogre", level=10, bad_stuff=LoseLevels(1))],
        treasures=[Item("hat")],
    ),
    KickDoor(0),
    AskHelp(0, 1, treasures=1),
)
SAVE = dumps(ASKING)


def refusal(text, plugins=PLUGINS):
    with pytest.raises(LoadError) as caught:
        loads(text, plugins=plugins)
    message = str(caught.value)
    assert len(message) < 600 and message.isprintable()
    return message


def test_the_save_that_is_damaged_here_is_sound():
    assert loads(edited(SAVE, "state.turn", 0), plugins=PLUGINS) == ASKING


def test_a_save_that_is_cut_anywhere_is_refused():
    for length in [*range(1, len(SAVE), 37), len(SAVE) - 1]:
        assert "cut short" in refusal(SAVE[:length])


def without(key):
    return resealed({name: part for name, part in json.loads(SAVE).items() if name != key})


NO_SAVES = {
    "empty": (" \n", "The file is empty."),
    "no text": (None, "text or bytes, not NoneType"),
    "prose": ("Ann was winning.", "not valid JSON: Expecting value at line 1, column 1"),
    "two saves": (SAVE + SAVE, "not valid JSON: Extra data"),
    "binary": (b"\x89PNG\r\n", "not Unicode text, at byte 0"),
    "a list": ("[]", "not a saved game"),
    "other JSON": ('{"format": ["munchkin-save"]}', "not a saved game"),
    "a record": (dumps_record(Record(ASKING)), "is a record; open it with munchkin_core.records"),
    "an edited state": (SAVE.replace('"level":1,', '"level":9,', 1), "its checksum does not match"),
    "an edited card": (SAVE.replace('"bonus":3', '"bonus":9'), "its checksum does not match"),
    "a key twice": (SAVE.replace('"turn":', '"turn":1,"turn":'), "the key 'turn' is repeated"),
    "a rulebook twice": ('{"rulebook":{},' + SAVE[1:], "the key 'rulebook' is repeated"),
    "a fraction": (SAVE.replace('"turn":0', '"turn":0.0'), "'0.0' is no whole number"),
    "NaN": (SAVE.replace('"turn":0', '"turn":NaN'), "'NaN' is no whole number"),
    "a huge number": (SAVE.replace('"turn":0', '"turn":' + "9" * 5000), "number that is too large"),
    "a newer format": ('{"format":"munchkin-save","version":3}', "newer format, version 3"),
    "no version": (without("version"), "version must be a whole number from 1, not None"),
    "no state": (without("state"), "these parts, and no others: rulebook, state"),
    "too large": (SAVE + " " * 8_000_000, "too large: the limit is 8,000,000 characters"),
    "too deep": ("[" * 1_000_000, "nested too deeply: the limit is 100 levels"),
    "deep by turns": ("[[]," * 101, "nested too deeply"),
    "deep cards": (SAVE[:-2] + ',"x":' + "[" * 99 + "]" * 99 + "}}", "nested too deeply"),
}


@pytest.mark.parametrize("case", NO_SAVES)
def test_what_is_no_save_is_refused(case):
    text, said = NO_SAVES[case]
    assert said in refusal(text)


def test_a_record_has_a_limit_of_its_own():
    with pytest.raises(LoadError, match="the limit is 64,000,000 characters"):
        loads_record(bytes(64_000_001))


ANN, DEAL = "state.players.0", "state.pending.-1.effect.deal"
OGRE, JOURNEY = "rulebook.cards.5", {"type": "locations/journey"}
LINE = {"kind": "boost", "amount": 1}
EDITS = [
    ("version", 0, "version must be a whole number from 1, not 0"),
    ("version", True, "version must be a whole number from 1, not True"),
    ("notes", "", "these parts, and no others"),
    ("state", [], "state: expected an object, not []"),
    ("state.trun", 0, "state: unknown key 'trun'; did you mean 'turn'?"),
    ("state.phase", "nap", "state.phase: unknown value 'nap'"),
    ("state.phase", 1.5, "no whole number"),
    ("state.chance", {}, "state.chance: the key 'key' is missing"),
    (f"{ANN}.level", "3", "state.players[0].level: expected a whole number, not '3'"),
    (f"{ANN}.level", True, "expected a whole number, not True"),
    (f"{ANN}.level", 2**60, "the number is too large"),
    (f"{ANN}.hand", "gem", "state.players[0].hand: expected a list, not 'gem'"),
    (f"{ANN}.hand", [1], "state.players[0].hand[0]: expected text, not 1"),
    (f"{ANN}.attached", [["gem"]], "expected a list of 2, not of 1"),
    ("state.combat.helper", "Bo", "expected a whole number or null, not 'Bo'"),
    ("state.pending.0.effect.type", "os.system", "unknown type of effect 'os.system'"),
    (f"{ANN}.hand", [], "breaks an invariant: gem is lost"),
    (f"{ANN}.hand", ["gem", "hat"], "breaks an invariant: hat is doubled"),
    (f"{ANN}.hand", ["gem", "\x1b[2J" * 9000], "is not a card of this game"),
    (f"{ANN}.level", 0, "Ann is below level 1"),
    (f"{ANN}.level", 10, "Ann is at the winning level, and has not won"),
    (f"{ANN}.level", 10**6, "Ann is above level 100000"),
    (f"{ANN}.name", "Bo", "The saved game is impossible."),
    (f"{ANN}.lasting", [{"card": "x", "rules": [], "span": "next"}], "'x' is not a card"),
    ("state.players", [], "there is no seat 0"),
    ("state.options.hand_limit", -1, "The saved game is impossible."),
    ("state.turn", 3, "a seat is named that is not at the table"),
    ("state.since", 9, "a revision that has not come"),
    ("state.chance.key", "", "the key of its dice"),
    ("state.chance.dice", [7], "a die has no such face"),
    ("state.data", [JOURNEY, JOURNEY], "a set's data is stored twice"),
    ("state.winners", [0, 0], "a player has won twice"),
    ("state.marks", [[5, "charity"]], "there is no seat 5"),
    ("state.combat.fighter", -1, "there is no seat -1"),
    ("state.combat.monsters", ["ogre", "ogre"], "a monster is in the fight twice"),
    ("state.combat.twins", [["ogre", "x"]], "'x' is not a card"),
    ("state.combat.boosts", [["us", LINE]], "unknown value 'us'"),
    ("state.combat.boosts", [["players", {**LINE, "seat": 4}]], "there is no seat 4"),
    ("state.combat.share", -1, "the helper's share is below 0"),
    ("state.events.0.other", 9, "there is no seat 9"),
    ("state.pending.0.scope.target", "x", "'x' is not a card"),
    (f"{DEAL}.helper", 7, "is no action of this game (unknown_seat)"),
    (DEAL, {"type": "pass", "seat": 0}, "unknown type of action 'pass'; expected one of ask_help"),
    (f"{DEAL}.helper", 0, "once what is pending has happened, the fighter is their own helper"),
    ("state.pending.0.effect", {"type": "lose_levels"}, "pending that needs no answer"),
    ("rulebook", [], "rulebook must be an object, not []"),
    ("rulebook.sets", lambda sets: sets[::-1], "in the order of their names, each once"),
    ("rulebook.sets.0.version", 0, "The set 'bog' has a version below 1"),
    ("rulebook.rules.0.0", "fen", "A table rule comes from 'fen', which is no set of the game"),
    ("rulebook.cards", lambda cards: [*cards, cards[5]], "defines the card 'ogre' twice"),
    (f"{OGRE}.copies", 0, "a faulty card 'ogre': copies must be from 1 to 1000"),
    (f"{OGRE}.bad_stuff.count", -1, "rulebook.cards[5].bad_stuff: 'count' must be"),
    (f"{OGRE}.bad_stuff", {"type": "dying"}, "The rules of 'ogre' make no sense"),
    (
        "rulebook.cards",
        [{"type": "item", "id": f"c{at}", "copies": 1000} for at in range(21)],
        "too many cards: the limit is 20,000",
    ),
]


@pytest.mark.parametrize(("path", "value", "said"), EDITS, ids=[edit[2] for edit in EDITS])
def test_an_impossible_game_is_refused_even_with_a_right_checksum(path, value, said):
    assert said in refusal(edited(SAVE, path, value))


OFFER = json.loads(SAVE)["state"]["pending"][0]
MAYBE = {**OFFER, "effect": {"type": "may", "effect": {"type": "gain_levels"}}}
EITHER = {"type": "victim_chooses", "effects": [{"type": "gain_levels"}, OFFER["effect"]]}


@pytest.mark.parametrize(
    "pending",
    [[OFFER], [OFFER, MAYBE], [{**OFFER, "effect": EITHER}, MAYBE]],
    ids=["asked now", "asked next", "asked after another answer than the default"],
)
def test_a_request_for_help_with_no_fight_is_refused_wherever_it_waits(pending):
    text = edited(edited(SAVE, "state.phase", "door"), "state.combat", None)
    text = edited(text, "state.doors.discard", ["ogre"])
    assert loads(edited(text, "state.pending", [MAYBE]), plugins=PLUGINS).phase == "door"
    assert "The saved game cannot be" in refusal(edited(text, "state.pending", pending))


def test_a_file_imports_nothing_but_installed_sets(monkeypatch):
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    for name in ("colorsys", "colorsys.py", "bog.toml"):
        assert f"needs the set {name!r}" in refusal(edited(SAVE, "rulebook.sets.0.name", name))
    assert "colorsys" not in sys.modules


def test_plugins_must_be_a_list_of_sets():
    assert "plugins must be a list" in refusal(SAVE, locations)
    assert "it has no munchkin_set hook" in refusal(SAVE, [json])


def test_a_fault_in_a_sets_code_does_not_cost_the_players_their_save(monkeypatch):
    def broken(self, ctx, scope):
        raise KeyError("oops")

    bog = plugin(Trap("mire", effect=VictimChooses(Sink(1), LoseLevels(1))))
    state = scenario(Seat(level=5), Seat(), sets=[bog], doors=["bog/mire"])
    state = settle(apply(state, KickDoor(0)))
    monkeypatch.setattr(Sink, "run", broken)
    again = loads(dumps(state), plugins=[bog])
    sink, lose_a_level = legal_actions(again, 0)
    with pytest.raises(PluginError, match="oops"):
        apply(again, sink)
    assert apply(again, lose_a_level).players[0].level == 4
