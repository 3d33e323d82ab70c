"""``advance`` and standing orders."""

import json

import pytest

from munchkin_core import IllegalAction, MunchkinError, Options, bots, to_data, view, waiting_on
from munchkin_core.actions import Accept, AskHelp, KickDoor, Pass, Play, RunAway
from munchkin_core.cards import CharacterClass, Instant, Item, Monster, OneShot, WanderingMonster
from munchkin_core.effects import Adjust, BoostRun, NoEscape, Stat, Timing, WontPursue
from munchkin_core.host import Orders, advance
from munchkin_core.records import Record
from munchkin_core.testing import Seat
from tests.storage.games import fresh
from tests.table import FLASK, OGRE, PIT, RAT, fight, game

BIG = OneShot("big", bonus=20)
SHY = Monster("shy", level=10, rules=[WontPursue()])
FAST = Monster("fast", level=10, rules=[NoEscape()])
EVERYONE = {seat: Orders() for seat in range(3)}


def taken(g, seat, orders):
    return orders(view(g.state, seat))


def test_default_orders_take_lone_passes_and_stop_at_a_real_decision():
    g = fight(Seat(level=5), Seat(hand=[FLASK]), monster=RAT)
    record = advance(Record(g.state), EVERYONE)
    assert record.actions == (Pass(0), Pass(2))
    assert advance(record, EVERYONE) is record


def test_a_seat_without_orders_or_with_empty_ones_is_always_asked():
    record = Record(fight(Seat(level=5), monster=RAT).state)
    assert advance(record, {1: Orders(empty_steps=False), 2: Orders()}).actions == (Pass(2),)


def test_orders_never_act_for_a_seat_that_is_not_awaited_or_on_its_own_turn():
    g = game(Seat(), Seat(hand=[PIT]))
    eager = Orders(idle_passes=True, only_when_it_matters=True)
    assert [taken(g, seat, eager) for seat in (0, 1, 2, None)] == [None] * 4


@pytest.mark.parametrize(("monster", "is_taken"), [(SHY, True), (FAST, True), (OGRE, False)])
def test_only_a_run_that_needs_no_roll_is_taken(monster, is_taken):
    g = fight(monster=monster).settle()
    assert taken(g, 0, Orders()) == (RunAway(0, monster.id) if is_taken else None)


def two_monsters(first, second, *hand):
    g = fight(Seat(hand=[WanderingMonster("stray"), second, *hand]), monster=first)
    return g.settle(Play(0, "stray", second.id))


def test_the_order_of_bad_stuff_is_left_to_the_player():
    assert taken(two_monsters(FAST, OGRE), 0, Orders()) is None
    assert taken(two_monsters(OGRE, SHY), 0, Orders()) == RunAway(0, "shy")


def test_a_bonus_to_run_is_not_spent_on_a_monster_that_does_not_pursue():
    legs = Instant("legs", effect=BoostRun(2), timing=Timing.BEFORE_RUN)
    g = two_monsters(OGRE, SHY, legs)
    assert taken(g, 0, Orders()) is None
    assert g.do(Play(0, "legs")).combat.run_bonus == 2
    assert taken(g, 0, Orders()) is None


def test_idle_passes_skip_a_fight_only_for_an_onlooker_with_nothing_to_play():
    hat, idle = Item("hat", bonus=1), Orders(idle_passes=True)
    g = fight(Seat(hand=[BIG]), Seat(in_play=[hat]), Seat(hand=[FLASK]))
    assert [taken(g, seat, idle) for seat in range(3)] == [None, Pass(1), None]
    assert taken(g, 1, Orders()) is None


def test_sitting_out_holds_until_the_lead_changes():
    g = fight(Seat(hand=[FLASK, BIG]), Seat(hand=[PIT]))
    orders = Orders().sit_out(view(g.state, 1))
    assert taken(g.do(Play(0, "flask", "players")), 1, orders) == Pass(1)
    assert orders.is_sitting_out(view(g.state, 1))
    assert taken(g.do(Play(0, "big", "players")), 1, orders) is None
    assert not orders.is_sitting_out(view(g.state, 1))


def test_sitting_out_ends_when_the_fight_would_win_the_game():
    stray = WanderingMonster("stray")
    g = fight(Seat(level=8, hand=[stray, Monster("bat")]), Seat(hand=[PIT]), monster=RAT)
    orders = Orders().sit_out(view(g.state, 1))
    assert taken(g, 1, orders) == Pass(1)
    assert taken(g.do(Play(0, "stray", "bat")), 1, orders) is None


def test_sitting_out_ends_when_the_player_joins_or_another_fight_begins():
    g = fight(Seat(), Seat(hand=[PIT]), Seat(hand=[FLASK]), doors=[FAST], dice=[6, 6])
    first, second = (Orders().sit_out(view(g.state, seat)) for seat in (1, 2))
    assert taken(g.do(AskHelp(0, 1), Accept(1)), 1, first) is None
    assert taken(g, 2, second) == Pass(2)
    assert taken(g.run().end_turn().kick(), 2, second) is None


@pytest.mark.parametrize(("level", "action"), [(8, Pass(1)), (9, None)])
def test_only_when_it_matters_asks_if_the_fight_would_win_the_game(level, action):
    g = fight(Seat(level=level), Seat(hand=[PIT]), monster=RAT)
    assert taken(g, 1, Orders(only_when_it_matters=True)) == action


@pytest.mark.parametrize(("level", "action"), [(1, None), (2, Pass(0)), (9, None)])
def test_ones_own_fight_matters_while_it_is_being_lost_or_would_win_the_game(level, action):
    g = fight(Seat(level=level, hand=[FLASK]), monster=RAT)
    assert taken(g, 0, Orders(only_when_it_matters=True)) == action


def test_it_matters_when_the_helper_would_win_the_game():
    elf = CharacterClass("elf", rules=[Adjust(Stat.HELPER_LEVELS, 1)])
    g = fight(Seat(level=2), Seat(level=9, in_play=[elf]), Seat(hand=[PIT]))
    orders = Orders(only_when_it_matters=True)
    assert taken(g, 2, orders) == Pass(2)
    assert taken(g.do(AskHelp(0, 1), Accept(1)), 2, orders) is None


def test_orders_are_plain_data():
    g = fight(Seat(), Seat(hand=[PIT]))
    orders = Orders(idle_passes=True).sit_out(view(g.state, 1))
    assert orders.sitting_out
    assert Orders(**json.loads(json.dumps(to_data(orders)))) == orders
    with pytest.raises(TypeError, match="idle_passes"):
        Orders(idle_passes="no")


def test_one_step_at_a_time_gives_the_same_game():
    def players():
        return {0: Orders(), 1: bots.heuristic(1), 2: bots.heuristic(2)}

    start = Record(fresh(3, players=3, first_player=1)).apply(Pass(0))
    record, stepping = start, players()
    while (later := advance(record, stepping, limit=1)) is not record:
        assert later.state.revision == record.state.revision + 1
        record = later
    assert record == advance(start, players())
    assert waiting_on(record.state) == (0,)


def test_nobody_with_default_orders_is_shown_one_pass():
    record, person = Record(fresh(1, ["fantasy"], 3, winning_level=4)), bots.heuristic(0)
    players = {0: Orders(), 1: bots.heuristic(1), 2: bots.heuristic(2)}
    while not (record := advance(record, players)).state.is_over:
        seen = view(record.state, 0)
        assert seen.legal_actions not in ((), (Pass(0),))
        record = record.apply(person(seen))
    assert record.state.winners


def test_a_game_that_nobody_tries_to_win_stops_at_the_limit():
    record = Record(fresh(0, players=2, winning_level=Options().winning_level))
    players = dict.fromkeys((0, 1), lambda seen: seen.legal_actions[0])
    assert advance(record, players, limit=40).state.revision == 40


@pytest.mark.parametrize(
    ("players", "error", "words"),
    [
        ({7: Orders()}, IllegalAction, "no seat 7"),
        ({"0": Orders()}, IllegalAction, "no seat '0'"),
        ({None: Orders()}, IllegalAction, "no seat None"),
        ([Orders()], TypeError, "map seats"),
        ({0: Orders}, TypeError, r"bot or Orders\(\)"),
        ({0: "bot"}, TypeError, r"bot or Orders\(\)"),
        ({0: bots.heuristic}, TypeError, r"heuristic\(\)"),
        ({0: lambda seen: KickDoor(1)}, MunchkinError, "an action of that seat"),
        ({0: lambda seen: Pass(0)}, IllegalAction, "door"),
    ],
)
def test_bad_players_are_refused_with_the_cause(players, error, words):
    with pytest.raises(error, match=words):
        advance(Record(game().state), players)
