"""A game with its history: replay, logs and undo."""

import json
import pickle

import pytest
from attrs import frozen

from munchkin_core import IllegalAction, LoadError, Options, describe, dumps, view
from munchkin_core import events as e
from munchkin_core.actions import (
    AskHelp,
    Discard,
    EndTurn,
    Equip,
    Give,
    KickDoor,
    Leave,
    LootRoom,
    OfferTrade,
    Pass,
    Play,
    RunAway,
    Sell,
    Unequip,
    Use,
)
from munchkin_core.cards import CharacterClass, Instant, Item, Monster, OneShot
from munchkin_core.effects import Ability, Deck, Do, GainLevels, On, ReverseOrder, Timing
from munchkin_core.events import DoorKicked, LevelsGained, OrderChanged, Used
from munchkin_core.extend import Effect, Pick, Zone
from munchkin_core.records import Record, ReplayError, dumps_record, loads_record
from munchkin_core.storage import history
from munchkin_core.storage.history import Step, steps_of
from munchkin_core.testing import Seat, scenario
from tests.example_plugins import locations
from tests.storage.games import BLEND, decisions, edited, fresh, recorded

TABLE = scenario(
    Seat(
        level=2,
        in_play=[Item("axe", bonus=3, gold=1000), CharacterClass("monk")],
        hand=[Item("gem", gold=1000), OneShot("flask", bonus=1)],
    ),
    Seat(),
    doors=[Monster("ogre", level=10), Monster("rat")],
    treasures=[Item("hat")],
)


def record_of(*actions, state=TABLE):
    record = Record(state)
    for action in actions:
        record = record.apply(action)
    return record


def reloaded(record):
    return loads_record(dumps_record(record), plugins=[locations])


@pytest.fixture(scope="module")
def game():
    """A record, and each state and action of its game."""
    start = fresh(4, [*BLEND, locations])
    return recorded(start, 200), *zip(*decisions(start, 0, 200), strict=True)


def test_a_record_holds_its_ends_and_its_actions(game):
    record, states, actions = game
    assert (record.first, record.state, record.actions) == (states[0], states[200], actions[:200])
    assert repr(record_of(KickDoor(0))) == (
        "<Record of 1 action, <GameState revision 1, combat: Ann 2, Bo 1>>"
    )


def test_a_record_is_equal_after_the_trip_and_after_pickling(game):
    record = game[0]
    assert {record, reloaded(record), pickle.loads(pickle.dumps(record))} == {record}
    assert dumps_record(reloaded(record)) == dumps_record(record)
    assert record not in (record.undo(force=True), record.state)


def test_a_long_record_is_copied_compared_and_freed_without_recursion():
    record = record_of(*[Unequip(0, "axe"), Equip(0, "axe")] * 1000)
    assert pickle.loads(pickle.dumps(record)) == record


def test_it_replays_to_any_point(game):
    record, states, _ = game
    loaded = reloaded(record)
    assert [loaded.replay(n) for n in (0, 1, 77, 199)] == [states[n] for n in (0, 1, 77, 199)]
    assert loaded.replay() == states[200]


@pytest.mark.parametrize("n", [-1, 2, True, "1"])
def test_it_replays_to_no_other_point(n):
    with pytest.raises(ValueError, match="replays 0 to 1 actions"):
        record_of(KickDoor(0)).replay(n)


@pytest.mark.parametrize("seat", [0, 3, None])
def test_a_log_is_what_the_seat_saw_as_it_happened(game, seat):
    record, states, _ = game
    views = [view(state, seat) for state in states]
    log = reloaded(record).log(seat)
    assert log == tuple(event for seen in views for event in seen.events)
    then = [describe(seen, event) for seen in views for event in seen.events]
    assert [describe(views[-1], event) for event in log] == then
    assert {event.seat for event in log if type(event) is e.Drew and event.cards} == {seat} - {None}


def test_there_is_no_log_for_a_seat_that_is_not_there():
    with pytest.raises(IllegalAction, match="no seat 2"):
        record_of().log(2)


def test_applying_leaves_the_earlier_record_as_it_was():
    start = record_of()
    kicked = start.apply(KickDoor(0), revision=0)
    for action, revision, code in ((Pass(0), 0, "stale"), (LootRoom(0), 1, "wrong_phase")):
        with pytest.raises(IllegalAction) as caught:
            kicked.apply(action, revision=revision)
        assert caught.value.code == code
    assert (start.actions, kicked.actions) == ((), (KickDoor(0),))


def test_a_record_can_start_in_the_middle_of_a_game_or_from_a_save():
    middle = record_of(KickDoor(0)).state
    assert loads_record(dumps(middle)) == Record(middle)
    record = reloaded(record_of(Pass(1), state=middle))
    assert (record.replay(0), record.undo().state) == (middle, middle)
    assert record.log(None)[0] == e.DoorKicked(0, "ogre")


def test_only_a_state_starts_a_record_and_only_a_record_is_written_as_one():
    with pytest.raises(TypeError, match="starts from a GameState"):
        Record(view(TABLE, 0))
    with pytest.raises(TypeError, match="takes a Record"):
        dumps_record(TABLE)


FIGHT = (KickDoor(0),)
LOST = (*FIGHT, Pass(0), Pass(1))
HARMLESS = {
    "equipping": (Unequip(0, "axe"), Equip(0, "axe")),
    "discarding a class": (Discard(0, "monk"),),
    "selling from the table": (Sell(0, ["axe"]),),
    "offering a trade": (OfferTrade(0, 1, give=["axe"]),),
    "passing": (*FIGHT, Pass(0)),
    "asking for help": (*FIGHT, AskHelp(0, 1, treasures=1)),
}
REVEALING = {
    "kicking the door": FIGHT,
    "a roll": (*LOST, RunAway(0, "ogre")),
    "putting a card down": (Play(0, "gem"),),
    "playing a card": (*FIGHT, Play(0, "flask", "players")),
    "selling from the hand": (Sell(0, ["gem"]),),
    "offering a card from the hand": (*FIGHT, AskHelp(0, 1, items=["gem"])),
}


@pytest.mark.parametrize("stored", [lambda record: record, reloaded], ids=["live", "loaded"])
@pytest.mark.parametrize("actions", HARMLESS.values(), ids=HARMLESS)
def test_what_showed_nothing_may_be_taken_back(actions, stored):
    assert stored(record_of(*actions)).undo() == record_of(*actions[:-1])


def assert_final(record):
    for kept in (record, reloaded(record)):
        with pytest.raises(IllegalAction, match="a card or a roll has been seen") as caught:
            kept.undo()
        assert caught.value.code == "cannot_undo"
        assert kept.undo(force=True) == record_of(*record.actions[:-1], state=record.first)


@pytest.mark.parametrize("actions", REVEALING.values(), ids=REVEALING)
def test_what_showed_a_card_or_a_roll_is_taken_back_only_by_force(actions):
    assert_final(record_of(*actions))


def test_a_face_down_draw_and_charity_are_final_too():
    doors = [CharacterClass("witch"), Monster("rat")]
    state = scenario(Seat(level=2), Seat(), doors=doors, options=Options(hand_limit=1))
    record = record_of(KickDoor(0), LootRoom(0), state=state)
    assert_final(record)
    record = record.apply(Give(0, "rat", 1))
    assert_final(record)
    assert record.apply(EndTurn(0)).undo() == record


def test_a_sets_effect_that_shows_a_secret_without_saying_so_is_final():
    for effect in (Glance(), Inspect()):
        lens = Item("lens", rules=[Ability(effect=effect, timing=Timing.OWN_TURN)])
        bo = Seat(hand=[Item("gem"), Item("hat")])
        state = scenario(Seat(in_play=[lens]), bo, doors=[Monster("rat")])
        with pytest.raises(IllegalAction, match="cannot be taken back"):
            record_of(Use(0, "lens"), state=state).undo()


@frozen
class Glance(Effect):
    """Take the top Door, with no event."""

    def run(self, ctx, scope):
        ctx.move(*ctx.draw(Deck.DOORS), Zone.HAND, scope.seat)


@frozen
class Inspect(Pick):
    """Look through the next player's hand."""

    def options(self, table, scope):
        return table.players[scope.seat + 1].hand


def test_undo_goes_back_step_by_step_to_the_start_and_no_further():
    record = reloaded(record_of(Unequip(0, "axe"), Discard(0, "monk"))).undo().undo()
    assert record.state == TABLE
    with pytest.raises(IllegalAction) as caught:
        record.undo(force=True)
    assert caught.value.code == "nothing_to_undo"


def test_a_forced_undo_does_not_roll_anew():
    ran = record_of(*LOST, RunAway(0, "ogre"))
    assert ran.undo(force=True).apply(RunAway(0, "ogre")) == ran


SAVED = dumps_record(record_of(Unequip(0, "axe"), *LOST))
OGRE = "rulebook.cards.0"


@pytest.mark.parametrize(
    ("path", "value", "step", "said"),
    [
        (f"{OGRE}.level", 11, 3, r"action 4, Pass.*has FightDecided.*=10.*give FightDecided.*=11"),
        ("steps.1.action", {"type": "loot_room", "seat": 0}, 1, "action 2, .*is now refused"),
        ("steps.0.events", [], 0, "the record has nothing, the rules give Unequipped"),
        ("state.turns", 5, 3, "ends in another state"),
    ],
)
def test_replay_stops_where_the_rules_now_differ_but_the_log_and_the_game_go_on(
    path, value, step, said
):
    record = loads_record(edited(SAVED, path, value))
    for use in (record.replay, record.undo):
        with pytest.raises(ReplayError, match=said) as caught:
            use()
        assert caught.value.step == step
    copied = pickle.loads(pickle.dumps(caught.value))
    assert (str(copied), copied.step) == (str(caught.value), step)
    assert record.replay(step).revision == step
    assert e.FightDecided(0, 2, 10) in record.log(1)
    assert record.apply(RunAway(0, "ogre")).state.revision == 5


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("steps", lambda steps: steps[1:], "has 3 actions, but runs from revision 0 to 4"),
        ("steps", {}, "steps: expected a list"),
        ("steps.-1.events", [], "latest state is not where its actions end"),
        ("steps.0.action.card", "sword", "is no action of this game"),
        ("steps.0.action", {"type": "choose", "seat": 0, "option": 8}, "there is no seat 8"),
        ("steps.0.events.0.seat", 5, "there is no seat 5"),
        ("first.players.0.name", "Al", "of different games"),
        ("first.players.0.hand", [], "is lost"),
    ],
)
def test_a_record_that_does_not_hang_together_is_refused(path, value, said):
    with pytest.raises(LoadError, match=said):
        loads_record(edited(SAVED, path, value))


def test_a_record_of_no_actions_ends_where_it_starts():
    with pytest.raises(LoadError, match="not where its actions end"):
        loads_record(edited(dumps_record(record_of()), "state.turns", 5))


def test_a_record_says_what_it_is():
    document = json.loads(SAVED)
    assert (document["format"], document["version"]) == ("munchkin-record", 2)
    assert document["steps"][0] == {
        "action": {"type": "unequip", "seat": 0, "card": "axe"},
        "events": [{"type": "unequipped", "seat": 0, "card": "axe"}],
        "version": 2,
    }


@pytest.mark.parametrize("again", [lambda r: r, lambda r: loads_record(dumps_record(r))])
def test_leaving_is_taken_back_only_by_force(again):
    record = again(Record(scenario(Seat(), Seat(), Seat())).apply(Leave(1)))
    with pytest.raises(IllegalAction, match="a player has left for good") as raised:
        record.undo()
    assert (raised.value.code, record.undo(force=True).state) == ("cannot_undo", record.first)


def as_version_1(record, change):
    """Return a record whose steps are of the first format, with their events changed."""
    steps = [Step(step.action, change(step.events), version=1) for step in steps_of(record)]
    return history.record_of(record.first, steps, record.state)


def test_a_replay_overlooks_only_the_kinds_of_event_that_are_newer_than_the_record():
    turn = Instant("turn", effect=Do(ReverseOrder(), GainLevels()))
    record = Record(scenario(Seat(hand=[turn]), Seat())).apply(Play(0, "turn"))

    def without(kind):
        return lambda events: tuple(event for event in events if type(event) is not kind)

    assert as_version_1(record, without(OrderChanged)).replay() == record.state
    with pytest.raises(ReplayError, match="LevelsGained"):
        as_version_1(record, without(LevelsGained)).replay()
    (step,) = steps_of(record)
    new = history.record_of(
        record.first, [Step(step.action, without(OrderChanged)(step.events))], record.state
    )
    with pytest.raises(ReplayError, match="OrderChanged"):
        new.replay()


def test_a_record_of_the_first_format_may_tell_of_a_trigger_that_changed_nothing():
    ear = Item("ear", rules=[On(DoorKicked, Do())])
    record = Record(scenario(Seat(in_play=[ear]), Seat())).apply(KickDoor(0))
    assert (
        as_version_1(record, lambda events: (*events, Used(0, "ear", "do"))).replay()
        == record.state
    )
