"""Cards that change who plays, and questions that several players answer at once."""

import pytest
from attrs import frozen

from munchkin_core import IllegalAction, apply, dumps, loads, sample_state, view
from munchkin_core import effects as e
from munchkin_core.actions import Choose, Leave, Play
from munchkin_core.cards import Instant
from munchkin_core.effects import Who
from munchkin_core.extend import Poll, Scope, Zone, say
from munchkin_core.records import Record
from munchkin_core.testing import Seat
from tests.table import RAT, House, blanks, game, loot


def cast(effect, *seats, **layout):
    return game(Seat(hand=[Instant("spell", effect=effect)]), *seats, players=4, **layout).do(
        Play(0, "spell")
    )


@pytest.mark.parametrize(
    ("effect", "turns"),
    [
        (e.PlayNext(), [0, 1, 2]),
        (e.Each(Who.PREVIOUS, e.PlayNext()), [3, 1, 2]),
        (e.Each(Who.PREVIOUS, e.PlayNext(extra=False)), [3, 0, 1]),
        (e.Each(Who.NEXT, e.Skip()), [2, 3, 0, 1]),
        (e.Do(e.PlayNext(), e.Skip()), [1, 2, 3, 0]),
        (e.Each(Who.EVERYONE, e.Skip()), [1, 2, 3]),
        (e.ReverseOrder(), [3, 2, 1]),
        (e.Do(e.ReverseOrder(), e.Each(Who.NEXT, e.Skip())), [2, 1, 0, 3]),
        (e.Do(e.ReverseOrder(), e.ReverseOrder()), [1, 2, 3]),
    ],
)
def test_a_card_changes_who_plays_next(effect, turns):
    g = cast(effect)
    assert loads(dumps(g.state)) == g.state
    assert [g.end_turn().turn for _ in turns] == turns


def test_an_extra_turn_lapses_when_its_player_leaves():
    assert cast(e.Each(Who.PREVIOUS, e.PlayNext())).do(Leave(3)).end_turn().turn == 1


def test_another_door_is_kicked_at_once():
    g = cast(e.KickAgain(), doors=[RAT])
    assert g.combat.monsters == ("rat",)


@frozen
class PassLeft(Poll):
    def options(self, table, scope):
        return table.players[scope.seat].hand

    def tally(self, ctx, scope, answers):
        for seat, card in answers.items():
            ctx.send(Scope((seat + 1) % len(ctx.players)), [card], Zone.HAND)

    def text(self):
        return (say("Everyone passes a card to the next player."),)


HOUSE = House(types=[PassLeft])


def passing():
    return cast(
        PassLeft(), Seat(hand=loot(2)), Seat(hand=blanks(2)), Seat(hand=[RAT]), sets=[HOUSE]
    )


def test_everyone_answers_a_poll_in_any_order_and_nothing_happens_until_the_last():
    g = passing()
    since = g.prompt.since
    assert [view(g.state, seat).prompt.options for seat in (None, 1, 2)] == [
        (),
        ("t1", "t2"),
        ("d1", "d2"),
    ]
    g.do(Choose(2, "d2"), Choose(1, "t1")).refuses(Choose(1, "t2"), "not_asked")
    assert (g.waiting, g.events, g.prompt.since) == ((0, 3), [], since)
    assert loads(dumps(g.state), plugins=[HOUSE]) == g.state
    state = apply(g.settle().state, Choose(3, "rat"), revision=since)
    assert [p.hand for p in state.players] == [("rat",), ("t2",), ("d1", "t1"), ("d2",)]


def test_nobody_can_tell_how_another_has_answered():
    one, other = (passing().do(Choose(1, card)).state for card in ("t1", "t2"))
    assert all(view(one, seat) == view(other, seat) for seat in (None, 0, 2, 3))
    samples = [sample_state(view(one, 2), seed) for seed in range(8)]
    assert all(view(sample, 2) == view(one, 2) for sample in samples)
    assert all(dict(s.pending[-1].effect.given)[1] in s.players[1].hand for s in samples)


def test_a_poll_goes_on_without_a_player_who_leaves():
    g = passing().do(Choose(1, "t1"), Choose(2, "d1"), Leave(0), Leave(1))
    assert g.waiting == (3,)
    assert g.do(Choose(3, "rat"))[3].hand == ("d1",)


def test_the_last_answer_to_a_poll_cannot_be_taken_back():
    record = Record(passing().settle().do(Choose(1, "t1")).state).apply(Choose(2, "d1"))
    assert record.undo().state.revision == record.first.revision
    with pytest.raises(IllegalAction, match="has been seen"):
        record.apply(Choose(3, "rat")).undo()
