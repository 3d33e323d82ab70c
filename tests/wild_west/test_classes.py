"""The four classes, alone and with the Super Munchkin card."""

import pytest

from munchkin_core import view
from munchkin_core.actions import Pass, Play, RunAway, Use
from munchkin_core.cards import Trap
from munchkin_core.effects import Death, LoseLevels
from munchkin_core.events import Revealed
from munchkin_core.testing import Seat
from tests.ids import bare
from tests.table import lowest_escape
from tests.wild_west.props import BOOTS, HAT, JUNK, KNIFE, OGRE, RAT, VEST, fight, game, helped

DOOM = Trap("doom", effect=Death())
FALL = Trap("fall", effect=LoseLevels(2))


def test_a_mounted_cowboy_wins_with_a_kill_at_level_9():
    g = fight(Seat(level=8, in_play=["cowboy", "night_mare"]), monster=RAT).settle()
    assert (g.winners, g[0].level) == ((0,), 9)


@pytest.mark.parametrize(
    "rider",
    [
        Seat(level=8, in_play=["cowboy"]),
        Seat(level=8, in_play=["dude", "night_mare"]),
        Seat(level=7, in_play=["cowboy", "night_mare"]),
    ],
)
def test_an_early_win_needs_a_cowboy_a_steed_and_level_9(rider):
    assert not fight(rider, monster=RAT).settle().is_over


def test_a_mounted_cowboy_does_not_win_by_a_level_up_card():
    g = game(Seat(level=8, in_play=["cowboy", "night_mare"], hand=["tell_a_tall_tale"]))
    g.do(Play(0, "tell_a_tall_tale"))
    assert (g.is_over, g[0].level) == (False, 9)


def test_nobody_is_forced_to_help_a_mounted_cowboy_to_level_9():
    g = fight(Seat(level=8, in_play=["cowboy", "night_mare"], hand=["round_up_a_posse"]))
    g.refuses(Play(0, "round_up_a_posse"), "would_win")


def test_a_helping_cowboy_discards_up_to_two_cards_for_3_each():
    g = helped(Seat(), Seat(in_play=["cowboy"], hand=JUNK[:3]))
    g.do(Use(1, "cowboy")).choose("junk0")
    assert g.sides == (5, 30)
    g.do(Use(1, "cowboy")).choose("junk1")
    assert (g.sides, g[1].hand) == ((8, 30), ("junk2",))
    g.refuses(Use(1, "cowboy"), "used_up")


def test_a_cowboy_gets_no_bonus_as_the_fighter_or_a_bystander():
    g = fight(Seat(in_play=["cowboy"], hand=[HAT]), Seat(in_play=["cowboy"], hand=[VEST]))
    g.refuses(Use(0, "cowboy"), "cannot_use")
    g.refuses(Use(1, "cowboy#2"), "not_in_fight")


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
    assert game(Seat(in_play=["dude", *gear])).strength() == total


@pytest.mark.parametrize(("cards", "face"), [(0, 5), (1, 4), (3, 2)])
def test_a_dude_discards_cards_for_1_each_to_run(cards, face):
    def lay(dice):
        g = fight(Seat(in_play=["dude"], hand=JUNK[:5]), dice=dice).settle()
        for card in JUNK[:cards]:
            g.do(Use(0, "dude")).choose(card.id)
        return g

    assert lowest_escape(lay) == face


def test_a_dude_cannot_pay_after_the_roll():
    g = fight(Seat(in_play=["dude"], hand=[HAT]), dice=[4]).run_once()
    assert g.legal(0) == [Pass(0)]


def test_an_outlaw_gains_a_level_when_a_non_outlaw_dies():
    g = game(Seat(), Seat(in_play=["outlaw"]), Seat(in_play=["dude"]), doors=[DOOM]).kick().settle()
    assert g.levels == [1, 2, 1]


def test_an_outlaw_gains_nothing_when_an_outlaw_dies():
    g = game(Seat(in_play=["outlaw"]), Seat(in_play=["outlaw"]), doors=[DOOM]).kick().settle()
    assert g.levels == [1, 1, 1]


def test_a_death_does_not_give_an_outlaw_the_winning_level():
    g = game(Seat(), Seat(level=9, in_play=["outlaw"]), doors=[DOOM]).kick().settle()
    assert (g.is_over, g[1].level) == (False, 9)


def test_an_outlaw_pays_two_cards_for_a_level_once_a_turn_when_a_non_outlaw_is_caught():
    fighter = Seat(level=3, hand=["vengeful_brother"])
    g = fight(fighter, Seat(in_play=["outlaw"], hand=JUNK[:4]), dice=[1, 1])
    g.do(Play(0, "vengeful_brother", "ogre")).run_once().do(Pass(0))
    g.do(Use(1, "outlaw", "gloat")).choose("junk0", "junk1")
    assert (g.levels, g[1].hand) == ([2, 2, 1], ("junk2", "junk3"))
    g.do(RunAway(0, "vengeful_brother"), Pass(0))
    assert (g.combat, g.levels) == (None, [1, 2, 1])


@pytest.mark.parametrize(
    "outlaw",
    [Seat(in_play=["outlaw"], hand=[HAT]), Seat(level=9, in_play=["outlaw"], hand=JUNK[:2])],
)
def test_an_outlaw_cannot_gloat_with_one_card_or_at_level_9(outlaw):
    g = fight(Seat(), outlaw, dice=[1]).run_once().do(Pass(0))
    assert g.legal(1) == [Pass(1)]


def test_an_outlaw_does_not_gloat_over_an_outlaw():
    g = fight(Seat(in_play=["outlaw"]), Seat(in_play=["outlaw"], hand=JUNK[:2]), dice=[1])
    g.run_once().do(Pass(0))
    assert g.combat is None


@pytest.mark.parametrize(
    ("trap", "level", "drawn"), [(FALL, 5, 2), (FALL, 2, 1), (FALL, 1, 0), (DOOM, 5, 2)]
)
def test_non_outlaws_draw_for_each_level_that_an_outlaw_loses_and_for_a_death(trap, level, drawn):
    g = game(
        Seat(level=level, in_play=["outlaw"]),
        Seat(in_play=["outlaw"]),
        Seat(),
        doors=[trap],
        treasures=[HAT, VEST],
    )
    g.kick()
    g.settle()
    assert (g[1].hand, g[2].hand) == ((), ("hat", "vest")[:drawn])


def tracker(door, *, cards=1):
    g = fight(Seat(), Seat(in_play=["indian"], hand=JUNK[:cards]), monster=RAT, doors=[door])
    return g.do(Use(1, "indian"))


def test_tracking_may_add_a_monster_to_any_fight():
    g = tracker(OGRE)
    assert (g.waiting, g.choices, g[1].hand) == ((1,), ["no", "yes"], ())
    g.choose("yes")
    assert (g.combat.fighter, g.combat.monsters) == (0, ("rat", "ogre"))


def test_a_tracked_monster_that_is_let_go_is_discarded():
    g = tracker(OGRE).choose("no")
    assert (g.combat.monsters, g.doors.discard) == (("rat",), ("ogre",))


@pytest.mark.parametrize("door", ["squatting_in_spurs", "high_horse", "dude"])
def test_tracking_shows_and_discards_what_is_no_monster(door):
    g = tracker(door)
    assert Revealed(1, (door,)) in bare(view(g.state, 2).events, g.home)
    assert (g.combat.monsters, g.doors.discard) == (("rat",), (door,))


def test_tracking_works_once_a_fight_and_only_in_one():
    g = tracker(OGRE, cards=2).choose("junk0", "no")
    g.refuses(Use(1, "indian"), "used_up")
    game(Seat(in_play=["indian"], hand=[HAT])).refuses(Use(0, "indian"), "no_fight")


def test_tracking_finds_nothing_when_no_door_is_left():
    others = [c for c in game().doors.draw if c != "indian"]
    g = fight(Seat(), Seat(in_play=["indian"], hand=[HAT]), Seat(hand=others), monster=RAT)
    g.do(Use(1, "indian"))
    assert (g.combat.monsters, g[1].hand) == (("rat",), ())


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
    assert game(Seat(in_play=gear)).strength() == total


@pytest.mark.parametrize("trap", [FALL, DOOM])
def test_a_super_outlaw_has_no_price_on_their_head(trap):
    g = game(Seat(level=5, in_play=["outlaw", "super_munchkin"]), doors=[trap]).kick().settle()
    assert g.hand_sizes == [0, 0, 0]


def test_a_super_outlaw_with_a_second_class_has_the_drawback():
    g = game(Seat(level=5, in_play=["outlaw", "super_munchkin", "dude"]), doors=[FALL]).kick()
    assert g.settle().hand_sizes == [0, 2, 2]


def test_a_super_outlaw_keeps_the_advantages_and_may_wear_a_white_hat():
    g = game(Seat(), Seat(in_play=["outlaw", "super_munchkin", "spotless_white_hat"]), doors=[DOOM])
    g.kick().settle()
    assert g.strength(1) == 4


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
    assert fight(Seat(in_play=[card, "super_munchkin"]), monster=monster).sides[1] == level


def test_a_super_munchkin_has_two_classes_at_once():
    g = game(Seat(in_play=["dude", HAT, "fiddle_bow"], hand=["super_munchkin", "indian"]))
    g.do(Play(0, "super_munchkin"), Play(0, "indian"))
    assert g.strength() == 6


def test_a_super_munchkin_still_pays_the_costs():
    g = helped(Seat(), Seat(in_play=["cowboy", "super_munchkin"], hand=[HAT]))
    g.do(Use(1, "cowboy")).choose("hat")
    assert (g.sides, g[1].hand) == ((5, 30), ())
