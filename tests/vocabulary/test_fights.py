"""Effects and standing modifiers that bear on a fight, a run or a roll."""

import pytest

from munchkin_core.actions import AskHelp, Choose, KickDoor, Pass, Play, RunAway, Sell, Use
from munchkin_core.cards import (
    Enhancer,
    Instant,
    Item,
    Monster,
    OneShot,
    Power,
    Twin,
    WanderingMonster,
)
from munchkin_core.effects import (
    Ability,
    AddTreasure,
    Adjust,
    Against,
    Bonus,
    Boost,
    BoostRun,
    CannotWin,
    CompelHelp,
    Dismiss,
    Each,
    Escape,
    FightAtLevel,
    FightThis,
    Forbid,
    GainLevels,
    Ignores,
    LoseLevels,
    MonsterBonus,
    NextFight,
    NoEscape,
    On,
    Prevent,
    Reroll,
    SetDie,
    Stat,
    Summon,
    ThisFight,
    Timing,
    Who,
    WinningLevel,
)
from munchkin_core.events import Caught, Escaped, Killed, LevelsLost, Ran
from munchkin_core.testing import Seat
from tests.table import FLASK, OGRE, RAT, House, fight, game, helped, loot
from tests.vocabulary.playing import cast, holding

IN_FIGHTS = [Boost(2), AddTreasure(), Dismiss(), Summon(), CompelHelp(), ThisFight(2)]
IN_TROUBLE = [Escape(), BoostRun(1), Reroll(), SetDie(), Prevent()]


@pytest.mark.parametrize("effect", IN_FIGHTS + IN_TROUBLE)
def test_out_of_its_moment_an_effect_cannot_be_chosen_and_does_nothing_if_forced(effect):
    assert holding(effect, Seat(hand=[RAT])).legal(0, Play) == []
    g = cast(Each(Who.YOU, effect), Seat(hand=[RAT]))
    assert (g.told, g.pending, g.strength()) == (["Ann plays It."], (), 1)


def test_a_boost_is_for_either_side():
    g = cast(Boost(2), at=fight)
    assert (g.sides, g.told[1]) == ((3, 10), "The players get +2.")
    g = cast(Boost(-3, monsters=True), at=fight)
    assert (g.sides, g.told[1]) == ((1, 7), "The monsters get -3.")


@pytest.mark.parametrize(("count", "drawn"), [(2, 3), (-1, 0), (-4, 0)])
def test_a_fights_treasure_can_be_changed(count, drawn):
    g = cast(AddTreasure(count), Seat(level=5), at=fight, monster=RAT, treasures=loot(4))
    assert len(g.settle()[0].hand) == drawn


def test_a_monster_is_summoned_from_the_hand():
    holding(Summon(), Seat(hand=loot(1)), at=fight).refuses(Play(0, "it"), "no_effect")
    g = cast(Summon(), Seat(hand=[RAT, *loot(1)]), at=fight)
    assert (g.prompt.options, g.question) == (("rat",), "Ann must choose a monster for It.")
    assert g.do(Choose(0, "rat")).combat.monsters == ("ogre", "rat")


def test_a_dismissal_that_names_no_monster_asks_which():
    g = holding(Dismiss(), Seat(hand=[Twin("twin")]), at=fight)
    g.do(Play(0, "twin", "ogre"), Play(0, "it"))
    assert (g.prompt.options, g.question) == (("ogre", "twin"), "Ann must choose a monster for It.")
    assert g.do(Choose(0, "twin")).told == ["Twin leaves the fight."]


def test_an_enhancers_own_dismissal_is_of_its_monster():
    shy = Enhancer("shy", rules=[Ability(Dismiss())])
    g = cast(Summon(), Seat(hand=[RAT, shy]), at=fight).do(Choose(0, "rat"), Play(0, "shy", "rat"))
    assert g.do(Use(0, "shy")).combat.monsters == ("ogre",)


def test_only_a_monster_can_be_brought_into_a_fight():
    assert cast(FightThis()).combat is None


def test_a_helper_is_compelled_from_among_those_with_the_keyword():
    badge = Item("badge", keywords=["badge"])
    holding(CompelHelp("badge"), at=fight).refuses(Play(0, "it"), "no_effect")
    assert (
        cast(CompelHelp("badge"), Seat(), Seat(), Seat(in_play=[badge]), at=fight).combat.helper
        == 2
    )
    assert cast(CompelHelp(), at=fight).question == "Ann must choose a player for It."
    holding(CompelHelp(), at=helped).refuses(Play(0, "it"), "has_helper")


def test_a_bonus_for_this_fight_ends_with_it():
    g = cast(ThisFight(20, rules=[Bonus(1)]), at=fight)
    assert (g.sides, g.settle().strength()) == ((22, 10), 2)


def test_a_rule_left_on_one_player_cannot_bind_everyone():
    with pytest.raises(ValueError, match="cannot bind everyone"):
        NextFight(rules=[Forbid(Sell, everyone=True)])


def test_a_fighting_level_takes_the_place_of_ones_own():
    masks = [Power(f"mask{level}", bonus=1, rules=[FightAtLevel(level)]) for level in (9, 2)]
    assert game(Seat(level=5, in_play=masks[:1])).strength() == 10
    assert game(Seat(level=5, in_play=masks)).strength() == 4


def test_a_bonus_may_count_cards():
    miser = Monster("miser", level=5, rules=[MonsterBonus(2, per="item")])
    hoard = Power("hoard", rules=[Bonus(3, per="item")])
    assert fight(Seat(in_play=[hoard, *loot(2)]), monster=miser).sides == (7, 9)


def test_ignored_cards_add_nothing_but_keep_their_penalties():
    mist = Monster("mist", level=9, rules=[Ignores("item")])
    gear = [Item("axe", bonus=3), Item("chain", bonus=-1), Power("grit", bonus=2)]
    g = fight(Seat(in_play=gear, hand=[FLASK, OneShot("vial", bonus=1)]), monster=mist)
    assert g.do(Play(0, "flask", "players"), Play(0, "vial", "monsters")).sides == (2, 10)


@pytest.mark.parametrize("arguments", [{}, {"card": "witch", "sex": "male"}])
def test_against_is_about_a_class_or_a_sex(arguments):
    with pytest.raises(ValueError, match="either a class card or a sex"):
        Against(bonus=1, **arguments)


def test_a_bonus_to_run_is_for_one_roll():
    boots = Power("boots", rules=[Ability(BoostRun(2), timing=Timing.BEFORE_RUN, per_fight=1)])
    g = fight(Seat(in_play=[boots], hand=[Twin("twin")]), dice=[3, 3])
    g.settle(Play(0, "twin", "ogre")).do(Use(0, "boots"), RunAway(0, "ogre"), RunAway(0, "twin"))
    assert g.seen(Ran, Escaped) == [Ran(0, "ogre", 3), Escaped(0, "ogre"), Ran(0, "twin", 5)]


def test_no_card_escapes_a_monster_that_allows_none():
    card = Instant("it", effect=Escape(), timing=Timing.BEFORE_RUN)
    g = holding(card, at=fight, monster=Monster("fate", level=9, rules=[NoEscape()])).settle()
    g.refuses(Play(0, "it"), "no_escape")
    assert g.do(RunAway(0, "fate")).seen(Caught) == [Caught(0, "fate")]


def test_a_die_is_turned_to_a_face_of_ones_choice():
    card = Instant("it", effect=SetDie(), timing=Timing.AFTER_ROLL)
    g = holding(card, at=fight, dice=[1]).settle().do(RunAway(0, "ogre"), Play(0, "it"))
    assert g.asked == ("die_face", 0, tuple("654321"))
    assert (g.question, g.words(Choose(0, "5"))) == (
        "Ann must choose a face for the die.",
        "Turn the die to 5",
    )
    assert g.do(Choose(0, "5")).told[:2] == ["Ann turns the die to 5.", "Ann escapes from Ogre."]


def test_a_veto_may_be_about_a_keyword_and_about_everyone():
    gag = Power("gag", rules=[Forbid(Sell, keyword="relic", everyone=True)])
    gems = [Item("idol", gold=1000, keywords=["relic"]), Item("gem", gold=1000)]
    g = game(Seat(hand=gems), Seat(in_play=[gag]))
    said = "Gag forbids that. Nobody may sell Relic cards."
    g.refuses(Sell(0, ["gem", "idol"]), "forbidden", said)
    assert g.do(Sell(0, ["gem"]))[0].level == 2


def test_a_veto_that_is_not_for_everyone_binds_only_its_holder_or_those_who_fight_it():
    gag = Power("gag", rules=[Forbid(AskHelp)])
    wide = Power("wide", rules=[Forbid(Sell, everyone=True)])
    assert fight(Seat(), Seat(level=2, in_play=[gag, wide])).legal(0, AskHelp)
    hush = Monster("hush", level=9, rules=[Forbid(Play)])
    g = fight(Seat(hand=[FLASK]), Seat(hand=[OneShot("vial", bonus=1)]), monster=hush)
    g.refuses(Play(0, "flask", "players"), "forbidden")
    assert g.do(Play(1, "vial", "players")).sides == (2, 9)


def test_a_table_rule_can_add_kicks_and_move_the_goal():
    house = House(Adjust(Stat.KICKS, 1), WinningLevel(4))
    g = game(Seat(level=2), sets=[house], doors=[RAT, Monster("bat")])
    assert g.settle(KickDoor(0)).legal(0) == [KickDoor(0)]
    assert g.settle(KickDoor(0)).winners == (0,)


def test_a_player_who_cannot_win_stops_short():
    g = fight(Seat(level=9, in_play=[Power("jinx", rules=[CannotWin()])]), monster=RAT).settle()
    assert (g.seen(Killed), g[0].level, g.winners) == ([Killed(0, "rat")], 9, ())


@pytest.mark.parametrize(("repeat", "level"), [(False, 2), (True, 4)])
def test_a_trigger_may_repeat_for_each_level(repeat, level):
    leech = Power("leech", rules=[On(LevelsLost, GainLevels(), who=Who.OTHERS, repeat=repeat)])
    assert cast(LoseLevels(3), Seat(level=5), Seat(in_play=[leech]))[1].level == level


def test_a_trigger_that_may_be_used_is_offered_until_its_cap():
    rule = On(LevelsLost, GainLevels(), who=Who.EVERYONE, may=True, repeat=True, per_turn=1)
    g = cast(LoseLevels(3), Seat(level=5), Seat(in_play=[Power("leech", rules=[rule])]))
    assert g.question.startswith(
        "Bo may use Leech. Once a turn, for each level that any player loses,"
    )
    assert (g.do(Pass(1), Use(1, "leech")).pending, g[1].level) == ((), 2)


def test_a_trigger_listens_to_you_others_or_everyone():
    with pytest.raises(ValueError, match="you, others or everyone"):
        On(Killed, GainLevels(), who=Who.NEXT)


def test_a_card_with_several_abilities_is_used_by_name():
    rules = [Ability(Boost(1), name="nudge"), Ability(Boost(5), name="shove")]
    g = fight(Seat(in_play=[Power("push", rules=rules), Power("idle")], level=2), monster=OGRE)
    g.refuses(Use(0, "push"), "unknown_ability", "Name one of the abilities of Push: nudge, shove.")
    g.refuses(Use(0, "idle"), "unknown_ability", "Idle has no ability to use now.")
    assert g.words(Use(0, "push", "shove")) == "Use Push. Give the players +5."
    assert g.do(Use(0, "push", "shove")).sides == (7, 10)
    assert g.told[0] == "Ann uses Push."


def test_what_goes_off_by_itself_is_not_told_as_used():
    leech = Power("leech", rules=[On(LevelsLost, GainLevels())])
    assert "Leech takes effect for Ann." in cast(LoseLevels(), Seat(level=2, in_play=[leech])).told


def test_a_wandering_monster_is_played_with_a_monster():
    g, play = fight(Seat(hand=[WanderingMonster("stray"), RAT])), Play(0, "stray", "rat")
    assert g.words(play) == "Play Stray with Rat"
    assert g.do(play).told == ["Ann plays Stray with Rat.", "Rat joins the fight."]
