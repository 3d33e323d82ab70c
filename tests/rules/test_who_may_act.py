"""Closed and open moments, receipt, the order of abilities, and limits."""

import pytest

from munchkin_core import Options, check, new_game
from munchkin_core.actions import (
    Accept,
    Choose,
    Discard,
    Give,
    KickDoor,
    LookForTrouble,
    LootRoom,
    OfferTrade,
    Pass,
    Play,
    RunAway,
    Unequip,
    Use,
)
from munchkin_core.cards import (
    Aim,
    CharacterClass,
    Instant,
    Item,
    LevelUp,
    Monster,
    Origin,
    Power,
    Sidekick,
    Slot,
    Trap,
    Twin,
)
from munchkin_core.effects import (
    Ability,
    Adjust,
    Do,
    Draw,
    GainLevels,
    Leading,
    LoseItem,
    LoseLevels,
    On,
    Prevent,
    Stat,
    Timing,
    Who,
)
from munchkin_core.events import (
    Caught,
    Died,
    Discarded,
    FightEnded,
    LevelsGained,
    Played,
    Prevented,
    TrapHit,
    Unequipped,
    Used,
)
from munchkin_core.testing import Seat
from tests.table import (
    DOOM,
    FLASK,
    OGRE,
    PIT,
    RAT,
    WITCH,
    Game,
    at_end,
    fight,
    game,
    helped,
    loot,
    plain_set,
)


def rival():
    return Seat(level=3, hand=[Trap("snare"), LevelUp("ding")], in_play=[WITCH, Item("axe")])


def a_choice():
    rob = Trap("rob", effect=LoseItem())
    return game(Seat(in_play=loot(2)), Seat(), rival(), doors=[rob]).settle(KickDoor(0))


def an_offer():
    return game(Seat(), Seat(in_play=loot(1)), rival()).do(OfferTrade(1, 0, give=["t1"]))


def a_trap():
    return game(Seat(), Seat(), rival(), doors=[PIT]).do(KickDoor(0))


def a_run():
    return fight(Seat(), Seat(), rival()).settle()


def a_failed_roll():
    return fight(Seat(), Seat(), rival(), dice=[1]).settle().do(RunAway(0, "ogre"))


AT_ANY_TIME = [
    Play(2, "snare", 1),
    Play(2, "ding"),
    Discard(2, "witch"),
    Unequip(2, "axe"),
    OfferTrade(2, 1, give=["axe"]),
]


@pytest.mark.parametrize("moment", [a_choice, an_offer, a_trap, a_run, a_failed_roll])
def test_only_the_player_asked_may_act_at_a_closed_moment(moment):
    g = moment()
    assert g.waiting == (0,)
    assert g.legal(1) == g.legal(2) == []
    for action in AT_ANY_TIME:
        g.refuses(action, "not_asked", "Wait until Ann has answered.")


def test_the_player_asked_may_only_answer():
    g = game(Seat(hand=[LevelUp("ding")], in_play=[WITCH]), doors=[PIT]).do(KickDoor(0))
    assert g.legal(0) == [Pass(0)]
    for action in (Play(0, "ding"), Discard(0, "witch"), LootRoom(0), Accept(0)):
        g.refuses(action, "not_an_answer")


@pytest.mark.parametrize("action", AT_ANY_TIME)
@pytest.mark.parametrize(
    "steps",
    [[], [KickDoor(0)], [KickDoor(0), LootRoom(0)], [KickDoor(0), LookForTrouble(0, "ogre")]],
)
def test_at_any_time_means_at_every_open_moment(steps, action):
    assert check(game(Seat(hand=[OGRE]), Seat(), rival()).do(*steps).state, action) is None


def given(card, **bo):
    """Ann, at level 2, has given Bo a card as charity."""
    g = at_end(Seat(level=2, hand=[card]), Seat(**bo), Seat(level=2), options=Options(hand_limit=0))
    return g.do(Give(0, card.id, 1))


@pytest.mark.parametrize("card", [Item("axe"), WITCH, FLASK])
def test_a_card_got_outside_your_turn_may_be_put_down_on_receipt(card):
    assert given(card).do(Play(1, card.id))[1].in_play == (card.id,)


def test_receipt_covers_only_the_card_received():
    given(Item("axe"), hand=[Item("old")]).refuses(Play(1, "old"), "not_your_turn")


def test_receipt_lasts_through_other_turns_until_your_own():
    gift = Instant("gift", effect=Draw(count=2), aim=Aim.RIVAL)
    g = game(Seat(hand=[gift]), treasures=loot(2)).do(Play(0, "gift", 2)).end_turn()
    assert g.turn == 1
    g.do(Play(2, "t1")).end_turn().end_turn()
    assert (g.turn, g[2].in_play, g[2].hand) == (0, ("t1",), ("t2",))
    g.refuses(Play(2, "t2"), "not_your_turn")


def test_a_card_got_on_your_own_turn_is_not_on_receipt():
    g = game(Seat(level=2), doors=[RAT], treasures=loot(1)).end_turn()
    assert g[0].hand == ("t1",)
    g.refuses(Play(0, "t1"), "not_your_turn")


def test_the_deal_is_not_on_receipt():
    g = Game(new_game(["Ann", "Bo"], sets=[plain_set()], seed=1, options=Options(first_player=0)))
    g.settle().refuses(Play(1, g[1].hand[-1]), "not_your_turn")


def test_receipt_does_not_let_a_helper_put_an_item_down():
    g = helped(Seat(hand=[Instant("gift", effect=Draw(), aim=Aim.RIVAL)]), treasures=loot(1))
    g.do(Play(0, "gift", 1)).refuses(Play(1, "t1"), "in_fight")


def test_an_instead_ability_comes_before_its_cause():
    ward = CharacterClass("ward", rules=[Ability(Prevent(), timing=Timing.BEFORE_DEATH)])
    g = game(Seat(in_play=[ward]), doors=[DOOM]).do(KickDoor(0), Pass(0))
    assert (g.asked, g[0].alive, g.seen(Died)) == (("before_death", 0, ()), True, [])
    assert g.do(Use(0, "ward")).events == [Used(0, "ward", "prevent"), Prevented(0, "ward")]
    assert g[0].alive


def test_a_triggered_ability_comes_after_its_cause_has_finished():
    gloat = Power("gloat", rules=[On(Caught, GainLevels(), who=Who.OTHERS)])
    thief = Monster("thief", level=9, bad_stuff=LoseItem())
    g = fight(Seat(in_play=loot(2)), Seat(in_play=[gloat]), monster=thief, dice=[1]).run()
    assert (g.asked, g.levels) == (("discard", 0, ("t1", "t2")), [1, 1, 1])
    assert g.do(Choose(0, "t2")).events == [
        Discarded(0, ("t2",)),
        Used(1, "gloat", "gain_levels"),
        LevelsGained(1, 1, 2),
        FightEnded(0),
    ]


def test_triggered_abilities_come_in_seat_order_from_the_player_whose_turn_it_is():
    gloat = Power("gloat", copies=3, rules=[On(TrapHit, GainLevels(), who=Who.EVERYONE)])
    g = game(Seat(in_play=[gloat], hand=[PIT]), Seat(in_play=[gloat]), Seat(in_play=[gloat]))
    g.end_turn().settle(Play(0, "pit", 2))
    assert [event.seat for event in g.seen(Used)] == [1, 2, 0]


def test_a_triggered_ability_is_offered_between_two_runs():
    gloat = Power("gloat", rules=[On(Caught, GainLevels(), who=Who.OTHERS, may=True)])
    g = fight(Seat(hand=[Twin("twin")]), Seat(in_play=[gloat]), dice=[1])
    g.settle(Play(0, "twin", "ogre")).do(RunAway(0, "ogre"), Pass(0))
    assert g.legal(1) == [Pass(1), Use(1, "gloat")]
    assert g.do(Use(1, "gloat")).legal(0) == [RunAway(0, "twin")]


def test_a_card_is_discarded_only_after_it_has_resolved():
    draw = Instant("draw", effect=Draw())
    g = game(Seat(hand=[draw])).do(Play(0, "draw"))
    assert (g[0].hand, g.treasures.discard) == ((), ("draw",))


def test_a_trap_is_not_among_the_discards_while_its_victim_chooses():
    g = a_choice()
    assert g.doors.discard == ()
    assert g.do(Choose(0, "t1")).doors.discard == ("rob",)


@pytest.mark.parametrize("kind", [CharacterClass, Origin, Sidekick])
def test_a_class_an_origin_or_a_sidekick_replaces_the_old_one(kind):
    g = game(Seat(in_play=[kind("old")], hand=[kind("new")])).do(Play(0, "new"))
    assert (g[0].in_play, g.doors.discard) == (("new",), ("old",))
    assert g.events == [Played(0, "new"), Discarded(0, ("old",))]


def test_a_power_over_the_allowance_is_refused():
    g = game(Seat(level=3, in_play=[Power("fly", rank=2)], hand=[Power("a"), Power("b", rank=2)]))
    g.refuses(Play(0, "b"), "over_limit", "B is over your Power allowance; discard a Power first.")
    assert g.do(Play(0, "a"))[0].in_play == ("fly", "a")


def test_when_the_allowance_falls_the_owner_chooses_which_powers_go():
    powers = [Power("a"), Power("b"), Power("c", rank=2)]
    fall = Trap("fall", effect=LoseLevels(2))
    g = game(Seat(level=4, in_play=powers), doors=[fall]).settle(KickDoor(0))
    assert g.asked == ("over_limit", 0, ("a", "b", "c"))
    assert g.question == (
        "Ann has more Power ranks than their level allows, and must discard a Power."
    )
    assert g.do(Choose(0, "b")).asked == ("over_limit", 0, ("a", "c"))
    assert g.do(Choose(0, "a"))[0].in_play == ("c",)
    assert g.doors.discard == ("b", "a", "fall")


def test_a_limit_is_restored_before_the_rest_of_the_effect():
    dip = Trap("dip", effect=Do(LoseLevels(), GainLevels()))
    g = game(Seat(level=2, in_play=[Power("fly", rank=2)]), doors=[dip]).settle(KickDoor(0))
    assert (g[0].level, g[0].in_play) == (2, ())


def test_when_a_hand_is_lost_the_owner_chooses_what_is_unequipped():
    kid = Sidekick("kid", rules=[Adjust(Stat.HANDS, 1)])
    gear = [
        Item("bow", slot=Slot.TWO_HANDS),
        Item("axe", slot=Slot.ONE_HAND),
        Item("hat", slot=Slot.HEADGEAR),
    ]
    g = game(Seat(in_play=[kid, *gear])).do(Discard(0, "kid"))
    assert g.asked == ("over_limit", 0, ("bow", "axe"))
    assert g.do(Choose(0, "bow")).events == [Unequipped(0, "bow")]
    assert (g[0].in_play, g[0].equipped) == (("bow", "axe", "hat"), ("axe", "hat"))


def test_a_limit_that_depends_on_the_rest_of_the_table_is_restored_too():
    crown = Power("crown", rules=[Adjust(Stat.HEADGEAR, 1, when=Leading())])
    hats = [Item(name, slot=Slot.HEADGEAR) for name in ("cap", "hat")]
    g = game(Seat(in_play=[crown, *hats]), Seat(hand=[LevelUp("ding")]))
    assert g[0].equipped == ("cap", "hat")
    assert g.do(Play(1, "ding")).asked == ("over_limit", 0, ("cap", "hat"))


def test_an_item_that_depends_on_the_rest_of_the_table_is_unequipped_too():
    g = game(Seat(in_play=[Item("sash", requires=Leading())]), Seat(hand=[LevelUp("ding")]))
    assert g.do(Play(1, "ding")).seen(Unequipped) == [Unequipped(0, "sash")]


def test_a_monster_can_take_a_slot_away_for_its_fight():
    wind = Monster("wind", rules=[Adjust(Stat.HEADGEAR, -1)])
    g = fight(Seat(in_play=[Item("hat", slot=Slot.HEADGEAR)]), monster=wind)
    assert g.seen(Unequipped) == [Unequipped(0, "hat")]
