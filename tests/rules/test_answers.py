"""A card that is played as an answer takes the same path as any other."""

from attrs import evolve, frozen

from munchkin_core import effects as fx
from munchkin_core import events
from munchkin_core.actions import Pass, Play, Use
from munchkin_core.cards import Card, Instant, Item
from munchkin_core.extend import Scope, Traits, refuse, say
from munchkin_core.testing import Seat
from tests.table import FLASK, PIT, House, game

DUCK = Instant("duck", timing=fx.Timing.BEFORE_TRAP, effect=fx.Prevent())
DODGE = fx.Ability(fx.Prevent(), timing=fx.Timing.BEFORE_TRAP, cost=fx.LoseLevels(2))


def trapped(*hand, level=3, in_play=(), **layout):
    return game(Seat(level=level, hand=hand, in_play=in_play), doors=[PIT], **layout).kick()


@frozen(kw_only=True)
class Lesson(Instant):
    def refusal(self, table, play):
        if table.players[play.seat].level < 3:
            return refuse("cannot_use", "You are too young.")
        return super().refusal(table, play)

    def play(self, ctx, play):
        super().play(ctx, play)
        ctx.then(Scope(play.seat, play.card), fx.GainLevels())


def test_an_answer_is_refused_and_played_by_its_own_class():
    lesson = Lesson("lesson", timing=fx.Timing.BEFORE_TRAP, effect=fx.Prevent())
    trapped(lesson, level=2).refuses(Play(0, "lesson"), "cannot_use", "You are too young.")
    assert trapped(lesson).do(Play(0, "lesson"))[0].level == 4


@frozen(kw_only=True)
class Charm(Card):
    def traits(self):
        return Traits(response=DODGE)

    def sentences(self):
        return (say("Charm."),)


@frozen(kw_only=True)
class Either(Instant):
    def traits(self):
        return evolve(super().traits(), response=DODGE)


def test_a_class_that_has_only_a_response_trait_is_played_by_that():
    for card in (Charm("it"), Either("it", effect=fx.GainLevels())):
        trapped(card, level=2).refuses(Play(0, "it"), "cannot_pay")
        g = trapped(card, level=5).do(Play(0, "it"))
        assert (g[0].level, g.discards) == (3, {"it", "pit"})
    assert trapped(card).do(Pass(0), Play(0, "it"))[0].level == 3


def test_an_answer_triggers_and_is_vetoed_like_any_card():
    fan = Item("fan", rules=[fx.On(events.Played, fx.GainLevels())])
    assert trapped(DUCK, in_play=[fan]).do(Play(0, "duck", 0))[0].level == 4
    trapped(DUCK, sets=[House(fx.Forbid(Play))]).refuses(Play(0, "duck"), "forbidden")


def test_only_what_has_the_questions_timing_is_an_answer():
    late = evolve(DUCK, id="late", timing=fx.Timing.BEFORE_DEATH)
    g = trapped(DUCK, late, FLASK, in_play=[Item("gem", rules=[fx.Ability(fx.GainLevels())])])
    assert g.legal(0) == [Pass(0), Play(0, "duck")]
    for action in (Play(0, "late"), Play(0, "flask"), Play(0, "duck", 1), Use(0, "gem")):
        g.refuses(action, "not_an_answer")
