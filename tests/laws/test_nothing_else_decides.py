"""Only the game's configuration decides: no cache, no process and no unmentioned keyword does.

Each law is tried on our sets, and on generated cards with shared cards among them.
"""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest
from attrs import evolve, frozen
from attrs.exceptions import FrozenInstanceError
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from munchkin_core import (
    IllegalAction,
    Options,
    apply,
    dumps,
    legal_actions,
    to_data,
    view,
    waiting_on,
)
from munchkin_core.cards import Power, Slot
from munchkin_core.effects import Bonus, Has, Not
from munchkin_core.engine import reducer
from munchkin_core.extend import Kind
from munchkin_core.model import building
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.parts import Player
from munchkin_core.testing import Seat, check_invariants, scenario
from munchkin_core.testing import cards as generated_cards
from munchkin_core.testing.moves import random_action
from munchkin_core.testing.relations import keywords
from munchkin_core.testing.tables import Dealer
from tests.laws.replaying import observed
from tests.props import Place
from tests.tools.benchmarks.caches import PLAIN, calls, without_early_exits, without_quick

BOTH = ("wild_west", "super_munchkin")
MIXES = ("wild_west", "super_munchkin", "blend", "generated", "generated in the blend")
ENGINE_WORDS = {*map(str, (*Kind, *Slot)), "big", "small", "undead", "handheld", "super", "steed"}
LENGTH = 60
each_mix = pytest.mark.parametrize("mix", MIXES)


def shared(card):
    """Return a shared card with the rules of a generated one."""
    return Place(f"place_{card.id}", rules=card.rules)


def mentions_engine_word(value):
    return bool(ENGINE_WORDS.intersection(keywords(value)))


def extra_cards(sets):
    any_card = generated_cards(sets)
    places = any_card.filter(lambda card: card.rules).map(shared)
    lists = st.tuples(st.lists(any_card, min_size=10), st.lists(places, min_size=3))
    return lists.map(lambda both: list({card.id: card for card in both[0] + both[1]}.values()))


@cache
def games(mix, wanted=lambda card: True):
    """Return some games with the ``wanted`` cards, each as its actions and all its states."""
    sets = {"blend": BOTH, "generated": (), "generated in the blend": BOTH}.get(mix, (mix,))
    left_out = [card.id for card in Dealer.of(sets, None).book.contents.cards if not wanted(card)]
    dealer, found = Dealer.of(sets, Options(left_out=left_out) if left_out else None), []

    @settings(max_examples=settings().max_examples // 16, phases=[Phase.generate])
    @given(st.integers(), extra_cards(sets) if "generated" in mix else st.just(()))
    def play(seed, extra):
        luck = Random(f"{seed} {len(found)}")
        _, state, focus = dealer.open(luck, extra=[card for card in extra if wanted(card)])
        actions, states = [], [state]
        while len(actions) < LENGTH and not states[-1].is_over:
            actions.append(random_action(states[-1], luck, focus))
            states.append(apply(states[-1], actions[-1]))
        found.append((actions, states))

    play()
    return found


def test_the_generated_games_have_shared_cards_in_force():
    for mix in MIXES[3:]:
        assert sum(any(state.shared for state in states) for _, states in games(mix)) >= 5


def assert_plays_alike(book, actions, states):
    state = evolve(states[0], rulebook=book)
    for action, expected in zip(actions, states[1:], strict=True):
        state = apply(state, action)
        check_invariants(state)
        assert evolve(state, rulebook=expected.rulebook) == expected
        assert observed(state) == observed(expected)


@each_mix
def test_cached_equals_uncached(mix):
    for actions, states in games(mix):
        assert_plays_alike(states[0].rulebook.uncached, actions, states)


@each_mix
def test_values_that_are_built_quickly_equal_those_that_attrs_builds(mix):
    for actions, states in games(mix)[:2]:
        with without_quick(None):
            assert_plays_alike(states[0].rulebook, actions, states)


@each_mix
def test_the_early_exits_skip_nothing_that_matters(mix):
    for actions, states in games(mix)[:4]:
        listed = [observed(state) for state in states]
        with without_early_exits(None):
            assert_plays_alike(states[0].rulebook, actions, states)
            assert [observed(evolve(state)) for state in states] == listed


def test_a_value_that_is_built_quickly_is_frozen_and_of_its_own_class():
    player = games("wild_west")[0][1][-1].players[0]
    for value in (player, building.evolve(player, level=3)):
        assert type(value) is Player
        with pytest.raises(FrozenInstanceError):
            value.level = 4
    with pytest.raises(TypeError, match="gender"):
        Player("Ann", player.sex)


@each_mix
def test_a_listed_action_has_the_same_result_if_it_is_checked_again(mix):
    for _, states in games(mix)[:3]:
        for state in states[::6]:
            for seat in waiting_on(state)[:1]:
                listed = legal_actions(state, seat)
                assert all(reducer._was_listed(state, action) for action in listed)
                assert [apply(state, a) for a in listed] == [
                    apply(evolve(state), a) for a in listed
                ]


def test_the_last_listing_vouches_only_for_its_own_state():
    state = scenario(Seat(), Seat())
    (kick,) = legal_actions(state, 0)
    with pytest.raises(IllegalAction):
        apply(apply(state, kick), kick)


@frozen
class OnOwnTurn(Bonus):
    def amount(self, table, scope):
        return self.bonus * (table.turn == scope.seat)


@frozen
class HasOnOwnTurn(Has):
    def holds(self, table, scope):
        return table.turn == scope.seat


@pytest.mark.parametrize("rule", [OnOwnTurn(3), Bonus(3, when=Not(Not(HasOnOwnTurn("hat"))))])
def test_a_subclass_with_code_of_its_own_is_not_taken_for_local(rule):
    state = scenario(Seat(in_play=[Power("mood", rules=[rule])]), Seat())
    turns = [view(evolve(state, turn=turn), None) for turn in (0, 1, 0)]
    assert [seen.players[0].strength for seen in turns] == [4, 1, 4]


@each_mix
def test_a_keyword_that_no_card_mentions_changes_nothing(mix):
    words = ("novel", *sorted(ENGINE_WORDS))
    for actions, states in games(mix, lambda card: not mentions_engine_word(card)):
        contents = states[0].rulebook.contents
        marked = tuple(evolve(card, keywords=(*card.keywords, *words)) for card in contents.cards)
        assert_plays_alike(Rulebook(evolve(contents, cards=marked)), actions, states)


def test_a_game_that_is_saved_plays_on_identically_in_another_process():
    saves, expected = [], []
    for actions, states in (game for mix in MIXES for game in games(mix)):
        at = len(actions) // 2
        saves.append([dumps(states[at]), [to_data(action) for action in actions[at:]]])
        expected.append([observed(state) for state in states[at:]])
    there = subprocess.check_output(
        [sys.executable, "-m", "tests.laws.replaying"],
        input=json.dumps(saves).encode(),
        cwd=Path(__file__).parents[2],
    )
    assert json.loads(there) == expected


def test_the_invariants_do_not_read_the_cache():
    state = games("wild_west")[0][1][-1]
    book = Rulebook(state.rulebook.contents)
    state = evolve(state, rulebook=book)
    view(state, None)
    book.loadout_cache.update(dict.fromkeys(book.loadout_cache, "spoilt"))
    check_invariants(state)
    with pytest.raises(AttributeError):
        view(state, None)


@pytest.mark.parametrize(
    ("name", "module", "cached", "plain"), PLAIN, ids=[row[2] for row in PLAIN]
)
def test_a_cache_of_rulebooks_changes_nothing(name, module, cached, plain, monkeypatch):
    call = calls()[name]
    expected = call()
    monkeypatch.setattr(module, cached, plain)
    assert call() == expected
