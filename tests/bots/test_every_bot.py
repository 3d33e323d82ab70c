"""What holds for all the bots."""

import random as global_random
import sys
from functools import partial

import pytest
from attrs import frozen

from munchkin_core import MunchkinError, Options, new_game, view
from munchkin_core.actions import AskHelp
from munchkin_core.bots import BOTS, heuristic, random, search
from munchkin_core.cards import Item, Monster, Power
from munchkin_core.effects import Ability, Draw, LoseLevels
from munchkin_core.extend import CustomAction, Scope, Veto, refuse, say
from munchkin_core.testing import Seat, check_invariants, scenario
from tests.bots.tables import NAMES, one_turn, play
from tests.example_plugins import house_rules, locations, swamp
from tests.plugins.planting import plugin

MAKERS = {"random": random, "heuristic": heuristic, "search": partial(search, budget=20)}
every_bot = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


def test_the_bots_have_names():
    assert dict(BOTS) == {"random": random, "heuristic": heuristic, "search": search}


@every_bot
def test_a_seed_repeats_a_game_and_leaves_the_random_module_alone(make):
    start, before = new_game(NAMES, seed=5), global_random.getstate()
    runs = [play(start, lambda state: state.turns > 4, [make]) for _ in range(2)]
    assert runs[0] == runs[1]
    assert global_random.getstate() == before


def test_no_bot_adds_floats_with_sum(monkeypatch):
    """Python 3.12 changed how ``sum`` rounds, so a seed would give another game there."""

    def whole_sum(numbers):
        total = sum(numbers)
        assert isinstance(total, int)
        return total

    modules = [module for name, module in sys.modules.items() if "munchkin_core.bots." in name]
    assert len(modules) > 10
    for module in modules:
        monkeypatch.setattr(module, "sum", whole_sum, raising=False)
    start = new_game(NAMES, sets=["wild_west", "fantasy"], seed=3)
    assert play(start, makers=[MAKERS["search"], heuristic])[0].winners


@every_bot
@pytest.mark.parametrize("seat", [None, 1])
def test_a_view_with_nothing_to_do_is_a_clear_error(make, seat):
    with pytest.raises(MunchkinError, match="a seat that can act"):
        make(1)(view(scenario(Seat(), Seat()), seat))


@every_bot
def test_a_bot_that_is_not_awaited_still_gives_a_legal_action(make):
    hats = [Item("hat", bonus=1), Item("cap", bonus=1)]
    seen = view(scenario(Seat(), Seat(in_play=hats)), 1)
    assert make(1)(seen) in seen.legal_actions


@pytest.mark.parametrize(
    "sets",
    [
        ["super_munchkin"],
        ["fantasy"],
        ["wild_west", "super_munchkin", "fantasy"],
        ["wild_west", swamp, locations, house_rules],
    ],
    ids=["super_munchkin", "fantasy", "blend", "examples"],
)
def test_bots_finish_a_game_of_any_sets(sets):
    options = Options(winning_level=7, listen_at_door=True, shared_victory=True)
    makers = [MAKERS["search"], random, heuristic]
    end, _ = play(new_game(NAMES, sets=sets, seed=2, options=options), makers=makers)
    check_invariants(end)
    assert end.winners


@frozen
class Dig(CustomAction):
    def perform(self, ctx):
        ctx.then(Scope(self.seat), Draw())

    def text(self):
        return say("Dig")


MINE = plugin(name="mine", types=[Dig])


@pytest.mark.parametrize("make", [heuristic, MAKERS["search"]], ids=["heuristic", "search"])
def test_a_plugins_action_is_taken_if_it_pays_but_not_for_ever(make):
    state = scenario(Seat(), Seat(), sets=[MINE], treasures=[Item("gem", bonus=1, copies=50)] * 50)
    _, actions = one_turn(state, [make])
    assert 1 <= actions.count(Dig(0)) <= 4


def test_an_endless_free_ability_does_not_hold_up_the_turn():
    well = Power("well", rules=[Ability(Draw())])
    end, actions = one_turn(scenario(Seat(in_play=[well]), Seat(), sets=["wild_west"]))
    assert end.turn == 1
    assert sum(getattr(action, "card", None) == "well" for action in actions) == 4


@frozen
class NoHaggling(Veto):
    def refusal(self, table, scope, action):
        if isinstance(action, AskHelp) and action.treasures not in (0, 4):
            return refuse("haggling", "All or nothing.")
        return None

    def text(self):
        return say("No haggling.")


MARKET = plugin(
    Power("pride", rules=[NoHaggling()]),
    Monster("ogre", level=6, treasures=4, bad_stuff=LoseLevels(4)),
    name="market",
    types=[NoHaggling],
)


@pytest.mark.parametrize("make", [heuristic, search])
def test_no_offer_is_made_that_a_plugin_forbids(make):
    seats = Seat(level=2, in_play=["market/pride"]), Seat(level=5)
    _, actions = one_turn(scenario(*seats, sets=[MARKET], doors=["market/ogre"]), [make])
    assert {action.treasures for action in actions if isinstance(action, AskHelp)} <= {0, 4}
    assert AskHelp(0, 1, 4) in actions
