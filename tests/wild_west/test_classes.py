"""The four classes, alone and with the Super Munchkin card."""

import pytest

from munchkin_core import combat_strength, legal_actions, strength, view, waiting_on
from munchkin_core.actions import Pass, Play, RunAway, Use
from munchkin_core.cards import Trap
from munchkin_core.effects import Death, LoseLevels
from munchkin_core.events import Revealed
from munchkin_core.testing import Seat, settle
from tests.wild_west.table import (
    BOOTS,
    HAT,
    JUNK,
    KNIFE,
    OGRE,
    RAT,
    VEST,
    act,
    bare,
    choose,
    hand,
    hand_sizes,
    helped,
    kick,
    levels,
    lowest_escape,
    options,
    play,
    refused,
    run,
    seat,
    table,
    use,
    ww,
)

DOOM = Trap("doom", effect=Death())
FALL = Trap("fall", effect=LoseLevels(2))


def test_a_mounted_cowboy_wins_with_a_kill_at_level_9():
    state = settle(kick(RAT, seat("cowboy", "night_mare", level=8)))
    assert (state.winners, levels(state)[0]) == ((0,), 9)


@pytest.mark.parametrize(
    "rider",
    [
        seat("cowboy", level=8),
        seat("dude", "night_mare", level=8),
        seat("cowboy", "night_mare", level=7),
    ],
)
def test_an_early_win_needs_a_cowboy_a_steed_and_level_9(rider):
    assert not settle(kick(RAT, rider)).is_over


def test_a_mounted_cowboy_does_not_win_by_a_level_up_card():
    state = table(seat("cowboy", "night_mare", level=8, hand=["tell_a_tall_tale"]))
    state = play(state, 0, "tell_a_tall_tale")
    assert (state.is_over, levels(state)[0]) == (False, 9)


def test_nobody_is_forced_to_help_a_mounted_cowboy_to_level_9():
    state = kick(OGRE, seat("cowboy", "night_mare", level=8, hand=["round_up_a_posse"]))
    assert refused(state, Play(0, ww("round_up_a_posse"))) == "would_win"


def test_a_helping_cowboy_discards_up_to_two_cards_for_3_each():
    state = helped(kick(OGRE, seat(), seat("cowboy", hand=JUNK[:3])))
    state = choose(use(state, 1, "cowboy"), "junk0")
    assert combat_strength(state) == (5, 30)
    state = choose(use(state, 1, "cowboy"), "junk1")
    assert (combat_strength(state), hand(state, 1)) == ((8, 30), ["junk2"])
    assert refused(state, Use(1, ww("cowboy"))) == "used_up"


def test_a_cowboy_gets_no_bonus_as_the_fighter_or_a_bystander():
    state = kick(OGRE, seat("cowboy", hand=[HAT]), seat("cowboy", hand=[VEST]))
    assert refused(state, Use(0, ww("cowboy"))) == "cannot_use"
    assert refused(state, Use(1, ww("cowboy#2"))) == "not_in_fight"


@pytest.mark.parametrize(
    ("gear", "total"),
    [
        ([], 1),
        ([VEST], 3),
        ([HAT], 3),
        ([BOOTS], 5),
        ([HAT, "hat_for_your_hat", BOOTS], 9),
        ([HAT, "live_raccoon_cap"], 3),
    ],
)
def test_a_dude_gets_1_for_each_headgear_and_footgear_equipped(gear, total):
    assert strength(table(seat("dude", *gear)), 0) == total


@pytest.mark.parametrize(("cards", "face"), [(0, 5), (1, 4), (3, 2)])
def test_a_dude_discards_cards_for_1_each_to_run(cards, face):
    def lay(dice):
        state = settle(kick(OGRE, seat("dude", hand=JUNK[:5]), dice=dice))
        for card in JUNK[:cards]:
            state = choose(use(state, 0, "dude"), card.id)
        return state

    assert lowest_escape(lay) == face


def test_a_dude_cannot_pay_after_the_roll():
    state = run(kick(OGRE, seat("dude", hand=[HAT]), dice=[4]))
    assert legal_actions(state, 0) == (Pass(0),)


def test_an_outlaw_gains_a_level_when_a_non_outlaw_dies():
    assert levels(settle(kick(DOOM, seat(), seat("outlaw"), seat("dude")))) == [1, 2, 1]


def test_an_outlaw_gains_nothing_when_an_outlaw_dies():
    assert levels(settle(kick(DOOM, seat("outlaw"), seat("outlaw")))) == [1, 1, 1]


def test_a_death_does_not_give_an_outlaw_the_winning_level():
    state = settle(kick(DOOM, seat(), seat("outlaw", level=9)))
    assert (state.is_over, levels(state)[1]) == (False, 9)


def fail_to_escape(state):
    return act(run(state), Pass(0))


def test_an_outlaw_pays_two_cards_for_a_level_once_a_turn_when_a_non_outlaw_is_caught():
    fighter = seat(level=3, hand=["vengeful_brother"])
    state = kick(OGRE, fighter, seat("outlaw", hand=JUNK[:4]), dice=[1, 1])
    state = fail_to_escape(play(state, 0, "vengeful_brother", "ogre"))
    state = choose(use(state, 1, "outlaw", "gloat"), "junk0", "junk1")
    assert (levels(state), hand(state, 1)) == ([2, 2, 1], ["junk2", "junk3"])
    state = act(state, RunAway(0, ww("vengeful_brother")), Pass(0))
    assert (state.combat, levels(state)) == (None, [1, 2, 1])


@pytest.mark.parametrize(
    "outlaw", [seat("outlaw", hand=[HAT]), seat("outlaw", level=9, hand=JUNK[:2])]
)
def test_an_outlaw_cannot_gloat_with_one_card_or_at_level_9(outlaw):
    assert legal_actions(fail_to_escape(kick(OGRE, seat(), outlaw, dice=[1])), 1) == (Pass(1),)


def test_an_outlaw_does_not_gloat_over_an_outlaw():
    state = kick(OGRE, seat("outlaw"), seat("outlaw", hand=JUNK[:2]), dice=[1])
    assert fail_to_escape(state).combat is None


@pytest.mark.parametrize(
    ("trap", "level", "drawn"), [(FALL, 5, 2), (FALL, 2, 1), (FALL, 1, 0), (DOOM, 5, 2)]
)
def test_non_outlaws_draw_for_each_level_that_an_outlaw_loses_and_for_his_death(trap, level, drawn):
    state = kick(trap, seat("outlaw", level=level), seat("outlaw"), seat(), treasures=[HAT, VEST])
    state = settle(state)
    assert (hand(state, 1), hand(state, 2)) == ([], ["hat", "vest"][:drawn])


def tracker(door, *, cards=1):
    state = kick(RAT, seat(), seat("indian", hand=JUNK[:cards]), doors=[door])
    return use(state, 1, "indian")


def test_tracking_may_add_a_monster_to_any_fight():
    state = tracker(OGRE)
    assert (waiting_on(state), options(state), hand(state, 1)) == ((1,), ["no", "yes"], [])
    state = choose(state, "yes")
    assert (state.combat.fighter, state.combat.monsters) == (0, ("rat", "ogre"))


def test_a_tracked_monster_that_is_let_go_is_discarded():
    state = choose(tracker(OGRE), "no")
    assert (state.combat.monsters, state.doors.discard) == (("rat",), ("ogre",))


@pytest.mark.parametrize("door", ["squatting_in_spurs", "high_horse", "dude"])
def test_tracking_shows_and_discards_what_is_no_monster(door):
    state = tracker(door)
    assert Revealed(1, (ww(door),)) in view(state, 2).events
    assert (state.combat.monsters, bare(state.doors.discard)) == (("rat",), [door])


def test_tracking_works_once_a_fight_and_only_in_one():
    state = choose(tracker(OGRE, cards=2), "junk0", "no")
    assert refused(state, Use(1, ww("indian"))) == "used_up"
    assert refused(table(seat("indian", hand=[HAT])), Use(0, ww("indian"))) == "no_fight"


def test_tracking_finds_nothing_when_no_door_is_left():
    others = [c for c in table().doors.draw if c != ww("indian")]
    state = kick(RAT, seat(), seat("indian", hand=[HAT]), Seat(hand=others))
    state = use(state, 1, "indian")
    assert (state.combat.monsters, hand(state, 1)) == (("rat",), [])


@pytest.mark.parametrize(
    ("gear", "total"),
    [
        (["indian", "very_long_bow"], 6),
        (["indian", "fiddle_bow"], 4),
        (["indian", KNIFE], 5),
        (["indian", KNIFE, "very_long_bow"], 5),
        (["dude", "very_long_bow"], 4),
    ],
)
def test_archery_gives_2_with_a_bow_equipped(gear, total):
    assert strength(table(seat(*gear)), 0) == total


@pytest.mark.parametrize("trap", [FALL, DOOM])
def test_a_super_outlaw_has_no_price_on_his_head(trap):
    assert hand_sizes(settle(kick(trap, seat("outlaw", "super_munchkin", level=5)))) == [0, 0, 0]


def test_a_super_outlaw_with_a_second_class_has_his_drawback():
    state = kick(FALL, seat("outlaw", "super_munchkin", "dude", level=5))
    assert hand_sizes(settle(state)) == [0, 2, 2]


def test_a_super_outlaw_keeps_his_advantages_and_may_wear_a_white_hat():
    state = settle(kick(DOOM, seat(), seat("outlaw", "super_munchkin", "spotless_white_hat")))
    assert strength(state, 1) == 4


@pytest.mark.parametrize(
    ("card", "monster", "level"),
    [
        ("cowboy", "cattle_rustling_cattle", 6),
        ("dude", "rattlesnake_oil_salesman", 6),
        ("outlaw", "bounty_hunting_bloodhound", 8),
        ("indian", "dime_novelist", 10),
        ("indian", "mirage", 10),
    ],
)
def test_the_super_munchkin_card_lifts_only_modifiers_that_hurt(card, monster, level):
    assert combat_strength(kick(monster, seat(card, "super_munchkin")))[1] == level


def test_a_super_munchkin_has_two_classes_at_once():
    state = table(seat("dude", HAT, "fiddle_bow", hand=["super_munchkin", "indian"]))
    state = play(play(state, 0, "super_munchkin"), 0, "indian")
    assert strength(state, 0) == 6


def test_a_super_munchkin_still_pays_his_costs():
    state = helped(kick(OGRE, seat(), seat("cowboy", "super_munchkin", hand=[HAT])))
    state = choose(use(state, 1, "cowboy"), "hat")
    assert (combat_strength(state), hand(state, 1)) == ((5, 30), [])
