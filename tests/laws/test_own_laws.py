"""Stating laws of your own: about an event, a transition, the history, or two positions."""

import re

import pytest
from attrs import evolve
from hypothesis.stateful import invariant, run_state_machine_as_test

from munchkin_core import IllegalAction, Phase, SetInfo, SetupError, StatInfo, apply, strength
from munchkin_core.actions import Equip, KickDoor, Play
from munchkin_core.cards import Instant, Item, Monster, Trap
from munchkin_core.effects import Bonus, Compare, Draw, LoseLevels, StatOf, Timing
from munchkin_core.events import Died, Reshuffled, TrapHit, TurnStarted
from munchkin_core.testing import (
    FILLER,
    GameMachine,
    Seat,
    differences,
    law,
    replay,
    scenario,
    states,
)
from tests.laws.test_machine import failure, run
from tests.laws.test_strategies import examples
from tests.plugins.planting import plugin

BOG = plugin(Trap("leech", effect=LoseLevels(), copies=2), Item("hat"), Item("boots"))


class Short(GameMachine):
    sets = (FILLER, BOG)
    focus = "bog/leech"
    length = 10


def test_a_law_gets_each_event_that_fits_and_no_other():
    hits = []

    class Laws(Short):
        @law(TrapHit, card="bog/leech")
        def it_hurts(self, hit):
            assert hit in self.state.events
            hits.append(hit.card)

    run(Laws, 30)
    assert set(hits) == {"bog/leech", "bog/leech#2"}


def test_a_law_may_be_about_an_action_or_a_transition():
    met = set()

    class Laws(Short):
        @law(KickDoor)
        def kicks(self, action):
            met.add(type(action))

        @law(lambda before, after: after.combat and not before.combat)
        def fights(self):
            met.add((self.previous.combat, self.state.phase))

    run(Laws, 15)
    assert met == {KickDoor, (None, Phase.COMBAT)}


def test_a_law_that_has_not_fired_enough_fails():
    class Laws(Short):
        @law(TrapHit, card="bog/hat")
        def never(self, hit):
            pass

        @law(KickDoor, at_least=1000)
        def seldom(self, action):
            pass

    with pytest.raises(AssertionError) as raised:
        run(Laws, 5)
    assert "never, about TrapHit with card='bog/hat', never fired in 5 games" in str(raised.value)
    assert re.search(r"seldom, about KickDoor, fired \d times, and not 1000", str(raised.value))
    with pytest.raises(SetupError, match=r"through Laws\.TestCase"):
        run_state_machine_as_test(Laws)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: law(TrapHit, crad="x"), "its fields are seat, card"),
        (lambda: law("TrapHit"), "a class of event or action"),
        (lambda: law(lambda self, event: None), r"as in @law\(TrapHit\)"),
        (lambda: law(Died, at_least=0), "1 or more"),
    ],
)
def test_a_law_that_is_badly_stated_is_refused_at_once(make, message):
    with pytest.raises(SetupError, match=message):
        make()


def test_a_failed_pytest_raises_shrinks_and_no_other_reproduction_is_printed():
    class Laws(Short):
        @law(TrapHit, card="bog/leech")
        def something_is_refused(self, hit):
            with pytest.raises(IllegalAction):
                pass

    report, length, pasted = failure(Laws, pytest.fail.Exception)
    assert length <= 2
    assert "Leech hits" in report
    with pytest.raises(pytest.fail.Exception):
        pasted()
    with pytest.raises(pytest.fail.Exception) as raised:
        run(Laws)
    assert raised.value.__context__ is None
    assert len(raised.value.__notes__) == 1


def test_the_record_has_the_whole_game():
    lengths = []

    class Laws(Short):
        @invariant()
        def the_record_is_up_to_date(self):
            assert self.record.state == self.state

        @law(TurnStarted)
        def history_can_be_read(self, event):
            lengths.append(len(self.record.actions))
            assert self.record.actions[-1] == self.action
            assert self.record.replay(lengths[-1] - 1) == self.previous

    run(Laws, 10)
    assert max(lengths) > 3


def test_several_cards_can_be_in_focus():
    both = ["bog/hat", "bog/boots"]
    found = examples(states([FILLER, BOG], focus=both), 30)
    held = [{card for p in state.players for card in p.hand + p.in_play} for state in found]
    assert sum(cards.issuperset(both) for cards in held) > 10


@pytest.mark.parametrize("moment", [Phase.COMBAT, "loot_body"])
def test_every_state_is_at_the_phase_or_the_question_in_focus(moment):
    for state in examples(states([FILLER], focus=moment), 5):
        assert moment in (state.phase, state.question)


def test_positions_are_the_same_in_any_order_and_differ_by_name():
    first = scenario(Seat(hand=[Item("a", bonus=1), Item("b", bonus=1)]), Seat())
    one = replay(first, Play(0, "a"), Play(0, "b"))
    other = replay(first, Play(0, "b"), Play(0, "a"))
    assert one != other
    assert differences(one, other) == []
    higher = evolve(one, players=(evolve(one.players[0], level=3), one.players[1]))
    assert differences(one, higher) == ["players[0].level: 1 against 3"]
    assert differences(one, higher, ignore=["level"]) == []
    assert "players[0].hand: [] against ['a', 'b']" in differences(one, first)
    with pytest.raises(SetupError, match="ignore is a list of some of"):
        differences(one, other, ignore=["levle"])


def test_an_exhausted_deck_has_nothing_to_reshuffle():
    dig = Instant("dig", effect=Draw(count=3), timing=Timing.OWN_TURN)
    state = scenario(
        Seat(hand=[dig]), Seat(), sets=[BOG], treasures=["bog/hat"], exhausted=["treasures"]
    )
    state = replay(state, Play(0, "dig"))
    assert state.players[0].hand == ("bog/hat",)
    assert not any(isinstance(event, Reshuffled) for event in state.events)


def test_a_dead_player_is_not_asked_and_one_who_left_has_no_turn():
    seats = Seat(level=5), Seat(dead=True), Seat(left=True)
    state = apply(scenario(*seats, doors=[Monster("rat")]), KickDoor(0))
    assert [(p.alive, p.left) for p in state.players[1:]] == [(False, False), (False, True)]
    with pytest.raises(IllegalAction, match="You are dead"):
        apply(state, Equip(1, "rat"))


def test_a_seat_can_start_with_a_stat():
    fame = plugin(set=SetInfo("bog", stats=[StatInfo("fame", base=0)]))
    star = Item("star", rules=[Bonus(4, when=Compare(StatOf("fame"), at_least=3))])
    state = scenario(Seat(in_play=[star], stats={"fame": 3}), Seat(), sets=[fame])
    assert strength(state, 0) == 5


@pytest.mark.parametrize(
    ("seats", "more", "message"),
    [
        ([Seat(dead=True), Seat()], {}, "not waiting on a living player"),
        ([Seat(), Seat(dead=True, in_play=[Item("hat")])], {}, "does not survive a death"),
        ([Seat(), Seat(left=True)], {}, "the others have left"),
        ([Seat(stats={"fame": 1}), Seat()], {}, "no stat 'fame'"),
        ([Seat(), Seat()], {"exhausted": ["treasure"]}, "no pile 'treasure'"),
        ([Seat(), Seat()], {"exhausted": "doors"}, "exhausted is a list"),
    ],
)
def test_a_table_that_no_game_can_reach_is_refused(seats, more, message):
    with pytest.raises(SetupError, match=message):
        scenario(*seats, **more)
