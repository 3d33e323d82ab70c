"""Effects that combine others, and the conditions that they ask."""

import pytest

from munchkin_core.actions import Choose, Leave, Pass, Play
from munchkin_core.cards import Aim, Instant, Item, Monster, Power
from munchkin_core.effects import (
    Alone,
    Bonus,
    Both,
    ChangeSex,
    Death,
    DiscardHand,
    Do,
    DropToLowest,
    Each,
    Either,
    Facing,
    GainLevels,
    HandAtLeast,
    Has,
    HasClass,
    Helping,
    If,
    IsSex,
    Leading,
    LevelAtLeast,
    LoseItem,
    LoseLevels,
    May,
    Not,
    PickRival,
    RivalChooses,
    RollDie,
    RollTimes,
    Sex,
    VictimChooses,
    Who,
    Win,
)
from munchkin_core.events import LevelsGained
from munchkin_core.testing import Seat
from tests.table import DOOM, WITCH, fight, game, helped, loot
from tests.vocabulary.playing import cast, holding

UP, YES, NO = GainLevels(), LevelAtLeast(1), LevelAtLeast(9)
FIVE = [Seat(level=level) for level in (3, 5, 2, 5, 2)]


@pytest.mark.parametrize(
    ("who", "seats"),
    [
        (Who.YOU, [0]),
        (Who.OTHERS, [1, 2, 3, 4]),
        (Who.EVERYONE, [0, 1, 2, 3, 4]),
        (Who.NEXT, [1]),
        (Who.PREVIOUS, [4]),
        (Who.LEADERS, [1, 3]),
        (Who.LOWEST, [2, 4]),
        (Who.FIGHTERS, []),
        (Who.CAUSE, [0]),
    ],
)
def test_each_goes_round_the_players_that_it_names(who, seats):
    assert [event.seat for event in cast(Each(who, UP), *FIVE).seen(LevelsGained)] == seats


def test_each_of_the_fighters():
    assert cast(Each(Who.FIGHTERS, UP), at=helped).levels == [2, 2, 1]


def test_you_and_the_cause_are_the_victim_and_whoever_played_the_card():
    card = Instant(
        "it", effect=Do(Each(Who.YOU, UP), Each(Who.CAUSE, GainLevels(2))), aim=Aim.RIVAL
    )
    assert holding(card).do(Play(0, "it", 2)).levels == [3, 1, 2]


def test_each_leaves_out_the_dead_and_a_class():
    seats = Seat(hand=[DOOM]), Seat(), Seat(in_play=[WITCH]), Seat()
    g = holding(Each(Who.EVERYONE, UP, unless_class="witch"), *seats).settle(Play(0, "doom", 1))
    assert g.do(Play(0, "it")).levels == [2, 1, 1, 2]


def test_the_rest_of_an_effect_reaches_the_others_after_its_player_has_died():
    g = cast(Do(Death(), UP, If(YES, Each(Who.EVERYONE, UP))))
    assert g.levels == [1, 2, 2]


def test_a_shared_effect_goes_on_past_a_player_who_has_nothing_or_declines():
    a, b, c = loot(3)
    seats = Seat(in_play=[a]), Seat(), Seat(in_play=[b]), Seat(in_play=[c])
    assert [p.in_play for p in cast(Each(Who.EVERYONE, LoseItem()), *seats).players] == [()] * 4
    g = cast(Each(Who.OTHERS, May(UP)), players=4)
    assert g.do(Choose(1, "no"), Choose(2, "yes"), Choose(3, "yes")).levels == [1, 1, 2, 2]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        (LevelAtLeast(3), True),
        (LevelAtLeast(4), False),
        (HasClass("witch"), True),
        (HasClass("absent/monk"), False),
        (IsSex(Sex.FEMALE), True),
        (IsSex(Sex.MALE), False),
        (Has("item"), True),
        (Has("item", 2), True),
        (Has("item", 3), False),
        (Has("power"), False),
        (HandAtLeast(1), True),
        (HandAtLeast(2), False),
        (Leading(), True),
        (Helping(), False),
        (Alone(), True),
        (Facing(), False),
        (Not(NO), True),
        (Not(YES), False),
        (Both(YES, YES), True),
        (Both(YES, NO), False),
        (Both(NO, YES), False),
        (Either(NO, YES), True),
        (Either(YES, NO), True),
        (Either(NO, NO), False),
    ],
)
def test_a_condition_picks_the_branch(condition, holds):
    ann = Seat(level=3, sex="female", in_play=[WITCH, *loot(2)], hand=[Item("spare")])
    g = cast(If(condition, UP, LoseLevels()), ann, Seat(level=3))
    assert g[0].level == (4 if holds else 2)


def test_nobody_leads_who_is_behind():
    assert cast(If(Leading(), UP), Seat(), Seat(level=2)).levels == [1, 2, 1]


@pytest.mark.parametrize(
    ("condition", "levels"),
    [
        (Helping(), [1, 2, 1]),
        (Alone(), [1, 1, 2]),
        (Facing(), [2, 2, 2]),
        (Facing("undead"), [2, 2, 2]),
        (Facing("dragon"), [1, 1, 1]),
        (Facing(count=2), [1, 1, 1]),
    ],
)
def test_conditions_in_a_helped_fight(condition, levels):
    ghoul = Monster("ghoul", level=20, undead=True)
    assert cast(Each(Who.EVERYONE, If(condition, UP)), at=helped, monster=ghoul).levels == levels


@pytest.mark.parametrize("wrap", [Not, lambda c: Both(YES, Not(c)), lambda c: Either(Not(c), NO)])
def test_an_item_is_put_off_when_a_condition_about_others_fails_however_it_is_wrapped(wrap):
    stool = Item("stool", requires=wrap(Leading()))
    g = holding(Each(Who.NEXT, LoseLevels()), Seat(in_play=[stool]), Seat(level=2))
    assert (g[0].equipped, g.do(Play(0, "it"))[0].equipped) == (("stool",), ())


def test_a_standing_rule_holds_only_when_its_condition_does():
    power = Power("grit", rules=[Bonus(4, when=Facing())])
    assert (game(Seat(in_play=[power])).strength(), fight(Seat(in_play=[power])).strength()) == (
        1,
        5,
    )


def test_may_is_a_yes_or_a_no():
    g = cast(May(UP))
    assert g.asked == ("choose", 0, ("no", "yes"))
    assert [g.words(answer) for answer in g.legal(0)] == ["Do nothing.", "Go up a level."]


def test_options_of_one_kind_are_numbered():
    g = cast(VictimChooses(UP, ChangeSex(), GainLevels(2)))
    assert g.prompt.options == ("gain_levels_1", "change_sex", "gain_levels_3")
    assert g.question == "Ann must choose what It does."
    assert g.words(Choose(0, "gain_levels_3")) == "Go up 2 levels."
    assert g.do(Choose(0, "gain_levels_3"))[0].level == 3


def test_the_next_player_chooses_for_the_victim():
    g = cast(RivalChooses(UP, ChangeSex()))
    assert g.question == "Bo must choose what It does to Ann."
    g.do(Choose(1, "change_sex"))
    assert (g.told, g[0].sex, g[1].sex) == (["Ann is now female."], "female", "male")


def test_nobody_chooses_for_a_victim_who_has_left():
    assert cast(RivalChooses(UP, ChangeSex())).do(Leave(0)).pending == ()


def test_a_rival_of_your_choice_gets_the_effect():
    g = cast(PickRival(UP))
    assert (g.asked, g.question) == (("choose", 0, (1, 2)), "Ann must choose a player for It.")
    assert g.do(Choose(0, 2)).levels == [1, 1, 2]


def test_with_no_living_rival_none_can_be_picked():
    g = holding(PickRival(UP), Seat(hand=[DOOM]), players=2).settle(Play(0, "doom", 1))
    g.refuses(Play(0, "it"), "no_effect")


@pytest.mark.parametrize(("face", "level"), [(1, 4), (2, 4), (3, 6), (6, 6)])
def test_a_roll_is_low_or_high(face, level):
    g = cast(RollDie(2, LoseLevels(), UP), Seat(level=5), dice=[face])
    assert (g.prompt.kind, g.do(Pass(0))[0].level) == ("after_roll", level)


def test_an_effect_happens_as_often_as_the_die_says():
    assert cast(RollTimes(UP), dice=[4]).settle()[0].level == 5


@pytest.mark.parametrize("effect", [Do(ChangeSex(), UP), If(YES, UP), If(Not(YES), Win(), UP)])
def test_a_part_that_cannot_be_chosen_refuses_the_whole(effect):
    assert cast(effect, Seat(level=8))[0].level == 9
    holding(effect, Seat(level=9)).refuses(Play(0, "it"), "needs_kill")


@pytest.mark.parametrize(
    ("cost", "payable"),
    [
        (LoseLevels(1), True),
        (LoseLevels(2), False),
        (Do(LoseLevels(1), LoseItem()), False),
        (Do(LoseLevels(1), ChangeSex()), True),
        (If(YES, LoseItem()), False),
        (If(NO, LoseItem()), True),
    ],
)
def test_a_cost_must_be_payable_in_full(cost, payable):
    g = holding(Instant("it", effect=ChangeSex(), cost=cost), Seat(level=2))
    assert bool(g.legal(0, Play)) == payable


@pytest.mark.parametrize(
    "cost",
    [
        May(LoseLevels()),
        VictimChooses(LoseLevels(), LoseItem()),
        RollDie(3, LoseLevels()),
        RollTimes(LoseLevels()),
        DropToLowest(),
        Do(LoseItem(), DiscardHand()),
        Do(LoseLevels(), If(YES, LoseLevels())),
    ],
)
def test_what_might_be_underpaid_is_no_cost(cost):
    with pytest.raises(ValueError, match="cost"):
        Instant("it", effect=UP, cost=cost)


def test_dropping_to_the_lowest_living_player():
    seats = Seat(level=6, hand=[DOOM]), Seat(), Seat(level=4)
    g = holding(DropToLowest(), *seats).settle(Play(0, "doom", 1))
    assert g.do(Play(0, "it")).levels == [4, 1, 4]


def test_a_card_may_win_the_game_outright():
    assert cast(Win()).winners == (0,)
