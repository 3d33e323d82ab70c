import re
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from random import Random

import hypothesis
import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

from munchkin_core import (
    Options,
    Phase,
    PileInfo,
    SetupError,
    StatInfo,
    apply,
    card_face,
    check,
    effects,
    legal_actions,
)
from munchkin_core import cards as kinds
from munchkin_core.actions import AskHelp, KickDoor, OfferTrade, Sell
from munchkin_core.cards import Item, Monster
from munchkin_core.events import Reshuffled
from munchkin_core.extend import Amount, Condition, Effect, Modifier
from munchkin_core.model.pieces import walk
from munchkin_core.testing import (
    Seat,
    actions,
    cards,
    check_invariants,
    drain,
    games,
    near_legal_actions,
    scenario,
    states,
)
from munchkin_core.testing.source import Writer
from tests.table import House


def examples(strategy, count=100):
    found = []

    @settings(max_examples=count, derandomize=True, suppress_health_check=())
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found


def test_games_are_fresh_and_of_every_size():
    found = examples(games(sets=["super_munchkin"]))
    assert {(game.revision, game.phase) for game in found} == {(0, Phase.SETUP)}
    assert {len(game.players) for game in found} == {2, 3, 4, 5, 6}
    assert {game.options.listen_at_door for game in found} == {False, True}


@pytest.mark.parametrize("strategy", [games, states])
def test_given_options_are_kept(strategy):
    options = Options(winning_level=4, sexes=["female"] * 5, first_player=4)
    assert {state.options for state in examples(strategy(options=options), 10)} == {options}


def test_states_come_from_all_through_a_game():
    found = examples(states(sets=["wild_west"]))
    for state in found:
        check_invariants(state)
    assert {state.phase for state in found} >= {Phase.DOOR, Phase.COMBAT, Phase.END, Phase.OVER}
    assert any(state.pending for state in found)
    assert any(len(player.equipped) >= 4 for state in found for player in state.players)
    assert any(len(state.doors.draw) < 3 for state in found)


def test_a_failing_state_is_told():
    @given(states())
    def nobody_fights(state):
        assert state.combat is None

    with pytest.raises(AssertionError) as raised:
        nobody_fights()
    assert re.search(" (must fight|and fights) ", "\n".join(raised.value.__notes__))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"focus": "dude"}, "Did you mean 'wild_west/dude'"),
        ({"sets": "wild_west"}, "sets must be a list"),
        ({"sets": ["wild_east"]}, "no set called 'wild_east'"),
        ({"options": {"deal": 1}}, "must be an Options"),
    ],
)
def test_bad_arguments_are_named_at_once(arguments, message):
    with pytest.raises(SetupError, match=message):
        states(**arguments)


def rich_table():
    items = [Item(name, gold=600) for name in "abcdef"]
    ogre = Monster("ogre", level=9, treasures=3)
    return scenario(Seat(in_play=items[:4]), Seat(in_play=items[4:]), doors=[ogre])


def test_actions_are_legal_and_include_the_deals_that_are_not_listed():
    unlisted = set()
    for state in (rich_table(), apply(rich_table(), KickDoor(0))):
        for action in examples(actions(state)):
            assert check(state, action) is None
            if action not in legal_actions(state, action.seat):
                unlisted.add(type(action))
    assert unlisted == {Sell, OfferTrade, AskHelp}


def test_actions_can_be_one_seats():
    assert {action.seat for action in examples(actions(rich_table(), 1), 30)} == {1}


def test_near_legal_actions_meet_many_refusals():
    state = rich_table()
    refusals = [check(state, action) for action in examples(near_legal_actions(state), 300)]
    codes = Counter(refusal and refusal.code for refusal in refusals)
    assert {"repeated_card", "not_your_card", "not_your_turn", "unknown_seat", None} <= set(codes)
    assert codes[None] < len(refusals) / 3


NERVE = House(name="nerve", stats=[StatInfo("nerve")], piles=[PileInfo("omens")])


def test_cards_use_the_whole_vocabulary_and_can_be_read_and_written():
    public = [getattr(module, name) for module in (kinds, effects) for name in module.__all__]
    bases = (kinds.Card, Effect, Condition, Modifier, Amount, effects.Cards, effects.Players)
    words = {cls for cls in public if issubclass(cls, bases) and not cls.abstract}
    found, any_card = [], cards(["wild_west", NERVE])

    def completes_the_vocabulary(card):
        found.append(card)
        words.difference_update(type(piece) for piece in walk(card))
        return not words

    enough = settings(max_examples=10_000, phases=[hypothesis.Phase.generate])
    with suppress(NoSuchExample):
        find(any_card, completes_the_vocabulary, settings=enough, random=Random(0))
    assert words == set()
    for card in found[:: len(found) // 200 + 1]:
        assert card_face(scenario(Seat(hand=[card]), sets=[NERVE]).rulebook, card.id).text
        writer, names = Writer(), {}
        source = writer.write(card)
        exec("\n".join(writer.imports()), names)
        assert eval(source, names) == card


@given(st.integers(0, 3))
def test_a_drained_deck_keeps_its_top_and_discards_the_rest(left):
    full = scenario(Seat(), Seat(), sets=["wild_west"])
    state = drain(full, doors=left)
    check_invariants(state)
    assert (state.doors.draw, state.treasures) == (full.doors.draw[:left], full.treasures)
    assert any(isinstance(e, Reshuffled) for e in apply(state, KickDoor(0)).events) == (left == 0)


def test_a_deck_is_not_drained_below_nothing():
    with pytest.raises(SetupError, match="not to -1"):
        drain(rich_table(), doors=-1)


def test_scenarios_need_no_hypothesis_and_the_kit_names_its_extra():
    code = """
import sys
sys.modules["hypothesis"] = None
from munchkin_core.testing import *
print(scenario(Seat(), Seat()).phase)
from munchkin_core.testing import GameMachine
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stdout == "door\n"
    assert "GameMachine needs Hypothesis" in run.stderr
    assert 'pip install ".[hypothesis]"' in run.stderr
