"""The engine's laws, over our sets, the example plugins and generated cards."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from munchkin_core import IllegalAction, apply, check, load_set
from munchkin_core.testing import GameMachine, cards, near_legal_actions, states
from tests.example_plugins import BAKERY, MECHANICS, house_rules, locations, swamp

BOTH = ("wild_west", "super_munchkin")
MIXES = {
    "blend": {"sets": [*BOTH, "fantasy"]},
    "small_sets": {"sets": [swamp, load_set(BAKERY)]},
    "examples": {"sets": ["wild_west", swamp, locations, house_rules]},
    "mechanics": {"sets": ["wild_west", *MECHANICS]},
    "generated_cards": {"sets": [swamp], "extra_cards": st.lists(cards([swamp]), min_size=12)},
    "generated_cards_in_the_blend": {
        "sets": BOTH,
        "extra_cards": st.lists(cards(BOTH), min_size=6),
    },
}


@pytest.mark.parametrize("mix", MIXES)
def test_the_laws_hold(mix):
    case = type("Laws", (GameMachine,), MIXES[mix]).TestCase
    share = 8 if mix == "mechanics" else 5  # its games are the slowest
    case.settings = settings(case.settings, max_examples=settings().max_examples // share)
    case().runTest()


@given(states(BOTH), st.data())
def test_check_says_what_apply_does(state, data):
    for _ in range(5):
        action = data.draw(near_legal_actions(state))
        if refusal := check(state, action):
            with pytest.raises(IllegalAction) as raised:
                apply(state, action)
            assert raised.value.refusal == refusal
        else:
            assert apply(state, action).revision == state.revision + 1
