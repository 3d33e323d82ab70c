"""A step is announced before it happens, and a card can change, replace or cancel it."""

import pytest

from munchkin_core import PluginError, SetupError, apply, dumps, loads, new_game, view
from munchkin_core import effects as e
from munchkin_core import events as ev
from munchkin_core.actions import (
    Choose,
    EndTurn,
    KickDoor,
    Leave,
    LootRoom,
    Pass,
    Play,
    RunAway,
    Sell,
    Use,
)
from munchkin_core.cards import Aim, Enhancer, Instant, Item, Monster, Power, Trap
from munchkin_core.effects import Before, Change, Prevent, Step, Who, Zone
from munchkin_core.testing import Seat
from tests.table import DOOM, NUGGET, OGRE, PIT, RAT, House, at_end, blanks, fight, game, loot


def having(*rules, name="charm"):
    return Item(name, rules=rules)


def cast(effect, *in_play, others=(), level=5, **layout):
    """Return the game after seat 0 has played a card with an effect."""
    ann = Seat(level=level, in_play=in_play, hand=[Instant("spell", effect=effect)])
    return game(ann, *others, **layout).do(Play(0, "spell"))


def reach(step, charm):
    """Return a game in which seat 0, who has a card in play, has just come to a step."""
    ann = Seat(level=5, in_play=[charm, NUGGET], hand=[RAT])
    effects = {
        Step.DRAW: e.Draw(),
        Step.PLAY: e.Do(),
        Step.ROLL: e.RollDie(3),
        Step.GAIN_LEVELS: e.GainLevels(),
        Step.LOSE_LEVELS: e.LoseLevels(),
        Step.LOSE_CARD: e.LoseItem(among=e.Cards(by="gold", at_least=1)),
        Step.DEATH: e.Death(),
    }
    if step in effects:
        return cast(effects[step], charm, NUGGET)
    if step in (Step.RUN, Step.ESCAPE, Step.BAD_STUFF):
        g = fight(ann, dice=[1 if step is Step.BAD_STUFF else 6]).settle().do(RunAway(0, "ogre"))
        return g.do(Pass(0)) if step is Step.BAD_STUFF else g
    return {
        Step.KICK: lambda: game(ann).kick(),
        Step.DRAW_FACE_UP: lambda: game(ann).kick(),
        Step.LOOT: lambda: at_end(ann),
        Step.TRAP: lambda: game(ann, doors=[PIT]).kick(),
        Step.SELL: lambda: game(ann).do(Sell(0, ["nugget"])),
        Step.FIGHT: lambda: fight(ann).do(Pass(0), Pass(1), Pass(2)),
        Step.TURN_END: lambda: at_end(ann).do(EndTurn(0)),
        Step.TURN_START: lambda: (
            game(ann).end_turn().end_turn().do(KickDoor(2), LootRoom(2), EndTurn(2))
        ),
    }[step]()


@pytest.mark.parametrize("step", [step for step in Step if step is not Step.SET_UP])
def test_a_rule_applies_before_each_step_by_itself_or_by_asking(step):
    assert reach(step, having(Before(step, e.ChangeSex())))[0].sex == "female"
    g = reach(step, having(Before(step, e.ChangeSex(), may=True)))
    assert (g[0].sex, g.legal(0)) == ("male", [Pass(0), Use(0, "charm")])
    assert loads(dumps(g.state)) == g.state
    assert g.copy().do(Pass(0))[0].sex == "male"
    assert g.do(Use(0, "charm"))[0].sex == "female"
    assert Use(0, "charm") not in g.legal(0)


def test_a_set_acts_once_before_the_deal():
    rules = [Before(Step.SET_UP, e.If(e.HandAtLeast(1), e.Do(), e.GainLevels(2)))]
    state = new_game(["Ann", "Bo"], sets=["wild_west", House(*rules)], seed=1)
    assert [player.level for player in state.players].count(3) == 1
    assert state.players[state.turn].level == 3


def test_a_number_is_changed_by_each_rule_once_in_the_order_of_play():
    double = having(Before(Step.GAIN_LEVELS, Change(times=2), who=Who.EVERYONE), name="double")
    more = having(Before(Step.GAIN_LEVELS, Change(by=1), who=Who.EVERYONE), name="more")
    assert cast(e.GainLevels(), double, others=[Seat(in_play=[more])], level=1)[0].level == 4
    assert cast(e.GainLevels(), more, others=[Seat(in_play=[double])], level=1)[0].level == 5


def test_rules_that_nobody_chooses_come_before_any_question():
    ask = having(Before(Step.LOSE_LEVELS, Change(by=-1), may=True))
    stop = having(Before(Step.LOSE_LEVELS, Prevent(), who=Who.OTHERS), name="stop")
    g = cast(e.LoseLevels(2), ask, others=[Seat(in_play=[stop])])
    assert (g.pending, g[0].level, g.seen(ev.Prevented)) == ((), 5, [ev.Prevented(0, "stop")])


def test_a_player_may_use_each_of_their_rules_on_one_step():
    rule = Before(Step.LOSE_LEVELS, Change(by=-1), may=True)
    g = cast(e.LoseLevels(3), having(rule, name="one"), having(rule, name="two"))
    assert g.do(Use(0, "two")).legal(0) == [Pass(0), Use(0, "one")]
    assert g.do(Use(0, "one"))[0].level == 4


def test_a_rule_does_not_apply_to_a_step_of_its_own_making():
    greed = having(Before(Step.GAIN_LEVELS, e.Do(Prevent(), e.GainLevels(2))))
    assert cast(e.GainLevels(), greed)[0].level == 7


def test_rules_that_replace_each_others_steps_end():
    down = having(Before(Step.GAIN_LEVELS, e.Do(Prevent(), e.LoseLevels())), name="down")
    up = having(Before(Step.LOSE_LEVELS, e.Do(Prevent(), e.GainLevels(2))), name="up")
    assert cast(e.GainLevels(), down, up)[0].level == 7


def test_a_trap_between_two_mirrors_hits_somebody():
    rule = Before(Step.TRAP, Change(player=Who.CAUSE))
    ann, bo = (Seat(level=5, in_play=[having(rule, name=name)]) for name in ("one", "two"))
    g = game(Seat(level=5, in_play=ann.in_play, hand=[PIT]), bo).settle(Play(0, "pit", 1))
    assert (g.levels[:2], g.discards) == ([5, 4], {"pit"})


def test_a_rule_that_always_rolls_again_does_so_once():
    g = cast(e.RollDie(then=e.GainLevels(e.ThatMany())), having(Before(Step.ROLL, e.Reroll())),
             level=1, dice=[6, 2, 4])  # fmt: skip
    assert g.settle()[0].level == 3


def test_a_change_to_a_roll_applies_to_a_new_face_too():
    less = having(
        Before(Step.ROLL, Change(by=-1)), e.Ability(e.Reroll(), timing=e.Timing.AFTER_ROLL)
    )
    g = cast(e.RollDie(then=e.GainLevels(e.ThatMany())), less, level=1, dice=[2, 5])
    assert g.settle(Use(0, "charm"))[0].level == 5


def test_a_cost_is_not_announced():
    keep = having(Before(Step.LOSE_CARD, Prevent()), Before(Step.LOSE_LEVELS, Prevent()))
    cost = e.Do(e.LoseItem(keyword="coin"), e.LoseLevels())
    ann = Seat(
        level=5, in_play=[keep, Item("coin", keywords=["coin"])], hand=[Instant("buy", cost=cost)]
    )
    g = game(ann).do(Play(0, "buy"))
    assert (g[0].level, g[0].in_play) == (4, ("charm",))
    assert cast(e.LoseAll(), keep, NUGGET)[0].in_play == ("charm", "nugget")


def test_a_payment_that_an_effect_demands_is_announced():
    keep = having(Before(Step.LOSE_LEVELS, Prevent()))
    assert cast(e.Pay(e.LoseLevels(), e.ChangeSex()), keep)[0].level == 5


def test_a_theft_is_the_loss_of_a_card():
    chained = Item(
        "bike", rules=[Before(Step.LOSE_CARD, Prevent(), only_cards=e.Cards(which="this"))]
    )
    g = cast(e.Steal(), others=[Seat(in_play=[chained, NUGGET])])
    assert g.copy().choose("bike")[1].in_play == ("bike", "nugget")
    assert g.choose("nugget")[0].in_play == ("nugget",)


def test_a_sale_that_no_longer_buys_a_level_is_called_off():
    tax = having(Before(Step.SELL, Change(by=-1), who=Who.OTHERS, may=True))
    g = game(Seat(hand=[NUGGET]), Seat(in_play=[tax])).do(Sell(0, ["nugget"]))
    assert g.copy().do(Pass(1))[0].level == 2
    assert (g.do(Use(1, "charm"))[0].level, g[0].hand) == (1, ("nugget",))


def test_a_price_that_a_rule_lowers_is_known_before_the_sale():
    tax = having(Before(Step.SELL, Change(by=-1), who=Who.OTHERS))
    game(Seat(hand=[NUGGET]), Seat(in_play=[tax])).refuses(Sell(0, ["nugget"]), "too_little_gold")


def test_a_play_whose_target_has_gone_has_no_effect():
    shoo = Instant("shoo", before=Step.PLAY, who=Who.OTHERS, effect=e.Dismiss())
    g = fight(Seat(), Seat(hand=[Enhancer("huge")]), Seat(hand=[shoo]))
    g.do(Play(1, "huge", "ogre"), Play(2, "shoo"))
    assert (g.combat, g.discards) == (None, {"ogre", "huge", "shoo"})
    assert g.seen(ev.Cancelled) == [ev.Cancelled(1, Step.PLAY, played="huge")]


@pytest.mark.parametrize("step", [Step.TURN_START, Step.TURN_END, Step.FIGHT, Step.ESCAPE])
def test_a_step_that_is_always_cancelled_does_not_stop_the_game(step):
    g = game(doors=[OGRE], dice=[6] * 9, sets=[House(Before(step, Prevent()))])
    assert g.end_turn().seen(ev.Cancelled)
    assert g.turns == 2


def test_a_skipped_step_is_missed_once():
    g = cast(e.Do(e.Skip(Step.DEATH), e.Death()))
    assert (g[0].alive, g.course.skips) == (True, ())
    assert cast(e.Do(e.Skip(Step.DEATH), e.Death(), e.Death())).seen(ev.Died) == [ev.Died(0)]


def test_a_step_goes_on_when_the_player_who_is_asked_leaves():
    veto = Instant("veto", before=Step.PLAY, who=Who.OTHERS, effect=Prevent())
    g = cast(e.GainLevels(), others=[Seat(hand=[veto])])
    assert (g.waiting, g.do(Leave(1))[0].level) == ((1,), 6)


SEESAW = Power(
    "seesaw",
    rules=[
        e.On(ev.LevelsGained, e.LoseLevels(), name="down"),
        e.On(ev.LevelsLost, e.GainLevels(), name="up"),
    ],
)


def test_a_loop_that_a_player_chooses_is_refused_with_its_cards():
    with pytest.raises(PluginError, match=r"without end.*seesaw"):
        cast(e.GainLevels(), SEESAW)


def test_a_loop_that_a_player_cannot_avoid_is_stopped():
    state = fight(Seat(level=5, in_play=[SEESAW]), monster=RAT).do(Pass(0), Pass(1)).state
    state = apply(state, Pass(2))
    assert (state.players[0].level, state.combat) == (6, None)
    assert state.events[-1] == ev.LoopStopped(2, ("seesaw",))


def test_a_game_without_such_cards_has_no_further_question_or_event():
    g = cast(e.Do(e.Draw(), e.GainLevels(), e.LoseItem()), NUGGET, treasures=loot(1))
    assert [type(event) for event in g.events] == [
        ev.Played,
        ev.Drew,
        ev.LevelsGained,
        ev.Discarded,
    ]
    assert g.pending == ()


HIDDEN = {
    "a card played before a step": Instant(
        "secret", before=Step.DEATH, who=Who.OTHERS, effect=Prevent(), deck=e.Deck.DOORS
    ),
    "a card played after an event": Instant(
        "secret", after=ev.TrapHit, who=Who.OTHERS, effect=e.Draw(), deck=e.Deck.DOORS
    ),
    "a rule before a step": Monster(
        "secret",
        rules=[Before(Step.DEATH, Prevent(), who=Who.OTHERS, may=True, works_from=Zone.HAND)],
    ),
    "a rule after an event": Monster(
        "secret", rules=[e.On(ev.TrapHit, e.Draw(), who=Who.OTHERS, may=True, works_from=Zone.HAND)]
    ),
}


@pytest.mark.parametrize("card", HIDDEN.values(), ids=HIDDEN)
def test_being_asked_does_not_tell_who_holds_the_answer(card):
    (blank,) = blanks(1)
    games = [
        game(
            Seat(),
            Seat(hand=[first]),
            Seat(hand=[second]),
            Seat(hand=loot(1)),
            doors=[DOOM],
            players=4,
        )
        for first, second in ((card, blank), (blank, card))
    ]
    asked, could = [], []
    for g in games:
        g.kick().do(Pass(0))
    while games[0].pending:
        seen = [view(g.state, 0) for g in games]
        assert (seen[0].prompt, seen[0].events, seen[0]._pending) == (
            seen[1].prompt, seen[1].events, seen[1]._pending,
        )  # fmt: skip
        asked.append(seat := games[0].waiting[0])
        could.append([len(g.legal(seat)) > 1 for g in games])
        for g in games:
            g.do(Pass(seat))
    assert (asked, could) == ([1, 2], [[True, False], [False, True]])  # seat 3 holds no Door


def test_nobody_is_asked_about_a_card_that_all_can_see_elsewhere():
    card = HIDDEN["a card played before a step"]
    g = game(Seat(), Seat(hand=blanks(1)), doors=[DOOM], discards=[card])
    assert g.kick().do(Pass(0)).seen(ev.Died) == [ev.Died(0)]


def test_a_rule_in_a_hand_that_nobody_chooses_is_hidden_until_it_applies():
    rule = e.On(
        ev.Played, e.Do(e.DiscardThis(), e.GainLevels()), who=Who.OTHERS, works_from=Zone.HAND
    )
    bo = Seat(hand=[Monster("secret", rules=[rule])])
    g = cast(e.May(e.Draw()), others=[bo])
    assert "secret" not in repr(view(g.state, 0)._pending)
    assert (g.do(Choose(0, "no"))[1].level, g[1].hand) == (2, ())


def test_an_answer_takes_no_aim():
    card = Instant("it", before=Step.PLAY, aim=Aim.RIVAL, effect=Prevent())
    with pytest.raises(SetupError, match="takes no aim"):
        game(Seat(hand=[card]))


def test_a_trap_can_be_limited_to_some_victims():
    envy = Trap("envy", effect=e.LoseLevels(), among=e.Players(rank="higher"))
    g = game(Seat(level=3, hand=[envy]), Seat(level=3), Seat(level=4))
    assert g.legal(0, Play) == [Play(0, "envy", 2)]
