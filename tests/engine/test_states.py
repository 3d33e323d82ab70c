"""A state is a value, and chance is a part of it."""

import copy
import pickle
import subprocess
import sys
from collections import Counter
from hashlib import blake2b

import attrs
import pytest

from munchkin_core import GameState, apply, default_action, new_game, view, waiting_on
from munchkin_core.actions import KickDoor, Play, RunAway
from munchkin_core.cards import Instant, Monster
from munchkin_core.effects import Do, RollDie
from munchkin_core.events import Rolled
from munchkin_core.testing import Seat, scenario
from tests.table import fight, game

NAMES = ["Ann", "Bo", "Cy"]


def played(seed, actions=60):
    state = new_game(NAMES, seed=seed)
    for _ in range(actions):
        state = apply(state, default_action(state, waiting_on(state)[0]))
    return state


def test_a_state_is_frozen_in_every_part():
    state = fight().state
    assert type(state) is GameState
    for part, field in ((state, "turn"), (state.players[0], "level"), (state.combat, "helper")):
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(part, field, 1)
    with pytest.raises(TypeError):
        state.rulebook.cards["ogre"] = None


def test_equal_games_are_equal_and_hash_alike():
    assert len({played(1), played(1), played(2), played(1, 59)}) == 3


@pytest.mark.parametrize("again", [copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))])
def test_a_copy_plays_on_alike(again):
    state = played(1)
    action = default_action(state, waiting_on(state)[0])
    assert again(state) == state
    assert apply(again(state), action) == apply(state, action)


def test_games_with_different_cards_differ():
    weak, strong = (scenario(Seat(), doors=[Monster("m", level=n)]) for n in (1, 2))
    assert weak != strong
    assert weak.rulebook != "a rulebook"


def test_an_action_leaves_the_earlier_state_as_it_was():
    before = scenario(Seat(), Seat(), doors=[Monster("ogre")])
    kept = copy.deepcopy(before)
    after = apply(before, KickDoor(0))
    assert (before, before.revision, after.revision) == (kept, 0, 1)


def test_a_state_says_which_question_stands():
    g = fight()
    assert (g.state.question, g.settle().state.question) == (None, "run")


def test_reprs_are_short_and_hold_no_secret():
    state = played(1, 0)
    assert repr(state) == "<GameState revision 0, setup: Ann 1, Bo 1, Cy 1>"
    assert repr(view(state, 1)) == "<View for Bo, revision 0, setup>"
    assert repr(state.rulebook) == "<Rulebook wild_west, 168 cards>"
    assert repr(state.rulebook.cards["wild_west/dude#2"]) == "<CharacterClass 'wild_west/dude'>"
    assert state.chance.key not in repr(state.chance)


def test_a_game_without_a_seed_is_a_new_one():
    assert new_game(NAMES).doors != new_game(NAMES).doors


def test_a_seed_may_be_any_number_or_word():
    assert len({new_game(NAMES, seed=seed).doors for seed in (1, -1, "1", 2**200, "ё")}) == 5


def test_the_die_has_six_fair_faces():
    rollers = [Instant(f"roller_{n}", effect=Do(*[RollDie(3)] * 60)) for n in range(10)]
    g, faces = game(Seat(hand=rollers)), Counter()
    for roller in rollers:
        g = g.settle(Play(0, roller.id))
        faces.update(e.face for e in g.seen(Rolled))
    assert faces.total() == 600
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(65 < count < 135 for count in faces.values())


def test_a_saved_key_and_counter_give_the_same_rolls_in_every_release():
    roller = Instant("roller", effect=Do(*[RollDie(3)] * 8))
    g = game(Seat(hand=[roller])).settle(Play(0, "roller"))
    digests = [blake2b(b"%d" % n, key=g.chance.key.encode(), digest_size=32) for n in range(8)]
    assert [e.face for e in g.seen(Rolled)] == [int(d.hexdigest(), 16) % 6 + 1 for d in digests]


def test_scripted_dice_come_first_and_in_order():
    g = fight(dice=[2, 6]).settle().do(RunAway(0, "ogre"))
    assert (g.seen(Rolled), g.chance.dice) == ([Rolled(0, 2)], (6,))


def test_starting_a_game_imports_no_extra():
    code = (
        "import sys, munchkin_core, munchkin_core.testing; munchkin_core.new_game(['A', 'B']); "
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    extras = {"rich", "hypothesis", "matplotlib", "scipy", "dask", "sphinx", "fastapi"}
    assert "munchkin_sets.wild_west" in loaded
    assert not {*extras, "munchkin_sets.super_munchkin"}.intersection(loaded)
