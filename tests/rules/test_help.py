"""Help in a fight, and sharing the treasure."""

import pytest

from munchkin_core import Options, Phase, check, view
from munchkin_core.actions import Accept, AskHelp, Choose, Decline, Pass, Play
from munchkin_core.cards import Instant, Item, LevelUp, Monster, OneShot, Twin
from munchkin_core.effects import CompelHelp
from munchkin_core.events import (
    Declined,
    FightEnded,
    Handed,
    HelpAsked,
    HelpedKill,
    HelperJoined,
    HelperReleased,
    Killed,
    LevelsGained,
    Revealed,
    Took,
)
from munchkin_core.testing import Seat
from tests.table import RAT, fight, game, helped, loot

HOARD = Monster("hoard", level=2, treasures=4)
FORCE = Instant("force", effect=CompelHelp())


def test_the_offer_is_public_and_the_one_asked_accepts_or_declines():
    request = AskHelp(0, 1, treasures=2, items=["axe"], picks_first=True)
    g = fight(Seat(hand=[Item("axe")])).do(request)
    assert g.events == [HelpAsked(0, 1, 2, ("axe",), True)]
    assert (
        g.told
        == [g.question]
        == [
            "Ann asks Bo for help. The helper would get 2 treasures. "
            "The helper would pick first. Paid at once: Axe."
        ]
    )
    assert (view(g.state, 2).prompt.offer, g.asked) == (request, ("help", 1, ()))
    assert g.legal(1) == [Decline(1), Accept(1)]


@pytest.mark.parametrize(
    ("treasures", "terms"),
    [(0, "Nothing is offered in return."), (1, "The helper would get 1 treasure.")],
)
def test_the_terms_are_told(treasures, terms):
    assert fight().do(AskHelp(0, 1, treasures)).told == [f"Ann asks Bo for help. {terms}"]


def test_a_declined_offer_costs_nothing():
    g = fight(Seat(hand=loot(1))).do(AskHelp(0, 1, items=["t1"])).do(Decline(1))
    assert (g.events, g.told, g[0].hand, g.combat.helper) == (
        [Declined(1)],
        ["Bo declines."],
        ("t1",),
        None,
    )


def test_help_is_asked_for_only_while_losing_and_a_tie_is_losing():
    g = fight(Seat(level=2), Seat(hand=[OneShot("sip", bonus=1)]), monster=RAT)
    g.refuses(AskHelp(0, 1), "not_losing", "You can ask for help only while you are losing.")
    assert g.do(Play(1, "sip", "monsters"), AskHelp(0, 1)).waiting == (1,)


def test_only_the_fighter_asks_and_only_another_player():
    game().refuses(AskHelp(0, 1), "wrong_phase")
    fight().refuses(AskHelp(1, 2), "not_fighter", "Only the fighter can get a helper.")
    fight().refuses(AskHelp(0, 0), "bad_target", "Pick another player for that.")
    fight().settle().refuses(AskHelp(0, 1), "not_an_answer")


def test_one_player_is_asked_at_a_time_and_there_is_at_most_one_helper():
    g = fight().do(AskHelp(0, 1)).refuses(AskHelp(0, 2), "not_asked")
    assert g.do(Accept(1)).events == [HelperJoined(1, 0, False)]
    assert g.told == ["Bo agrees to help Ann."]
    g.refuses(AskHelp(0, 2), "has_helper", "You already have a helper.")


@pytest.mark.parametrize(("options", "times"), [(Options(), 3), (Options(help_requests=1), 1)])
def test_each_player_is_asked_at_most_three_times_a_fight(options, times):
    g = fight(options=options).do(*[AskHelp(0, 1), Decline(1)] * times)
    g.refuses(AskHelp(0, 1), "too_many_offers", "You cannot ask Bo again in this fight.")
    assert {request.helper for request in g.legal(0, AskHelp)} == {2}


@pytest.mark.parametrize(
    ("treasures", "shares"), [(0, [0]), (1, [0, 1]), (2, [0, 1, 2]), (4, [0, 1, 4])]
)
def test_a_few_sensible_requests_are_listed(treasures, shares):
    g = fight(monster=Monster("imp", treasures=treasures))
    assert g.legal(0, AskHelp) == [
        AskHelp(0, helper, share) for helper in (1, 2) for share in shares
    ]


def test_the_price_is_treasures_and_the_fighters_own_items():
    g = fight(Seat(hand=[RAT, Item("axe")]), Seat(in_play=[Item("hat")]))
    for treasures in (-1, 1000):
        g.refuses(AskHelp(0, 1, treasures), "bad_share", "Offer from 0 to 999 treasures.")
    assert check(g.state, AskHelp(0, 1, 999)) is None
    g.refuses(AskHelp(0, 1, items=["rat"]), "not_an_item", "Rat is not an item.")
    g.refuses(AskHelp(0, 1, items=["hat"]), "not_your_card")
    g.refuses(AskHelp(0, 1, items=["axe", "axe"]), "repeated_card", "Name Axe only once.")


def test_on_acceptance_the_items_go_to_the_helpers_table_unequipped():
    g = fight(Seat(in_play=[Item("axe", bonus=3)], hand=[Item("hat", bonus=2)]))
    g.do(AskHelp(0, 1, items=["axe", "hat"])).do(Accept(1))
    assert g.events == [HelperJoined(1, 0, False), Handed(0, 1, ("axe", "hat"))]
    assert (g[1].in_play, g[1].equipped, g.sides) == (("axe", "hat"), (), (2, 10))


def test_a_helper_cannot_accept_a_big_item_too_many():
    g = fight(Seat(hand=[Item("piano", big=True)]), Seat(in_play=[Item("anvil", big=True)]))
    g.do(AskHelp(0, 1, items=["piano"])).refuses(Accept(1), "over_limit")
    assert g.legal(1) == [Decline(1)]


def test_a_helper_cannot_back_out():
    g = helped()
    assert g.legal(1) == [Pass(1)]
    g.refuses(Decline(1), "not_asked", "Nothing is being asked of you that this would answer.")


def won(share, picks_first=False, supply=4):
    return helped(
        Seat(level=2), share=share, picks_first=picks_first, monster=HOARD, treasures=loot(supply)
    ).settle()


def test_a_helper_gains_no_level_and_the_treasure_is_drawn_face_up():
    g = won(0)
    cards = ("t1", "t2", "t3", "t4")
    assert g.events[4:] == [
        Killed(0, "hoard"),
        HelpedKill(1, "hoard"),
        LevelsGained(0, 1, 3),
        Revealed(0, cards),
        Took(0, cards),
        FightEnded(0),
    ]
    assert g.told[1:-1] == [
        "Ann kills Hoard.",
        "Bo helps to kill Hoard.",
        "Ann goes up to level 3.",
        "Ann turns up T1, T2, T3, T4.",
        "Ann takes T1, T2, T3, T4.",
    ]


def test_a_helper_who_picks_first_takes_their_whole_share_and_the_fighter_the_rest():
    g = won(2, picks_first=True)
    assert (g.asked, g.question) == (
        ("share", 1, ("t1", "t2", "t3", "t4")),
        "Bo picks 2 treasures.",
    )
    assert (g.do(Choose(1, "t3")).asked, g.question) == (
        ("share", 1, ("t1", "t2", "t4")),
        "Bo picks 1 treasure.",
    )
    g.do(Choose(1, "t1"))
    assert (g[0].hand, g[1].hand, g.phase) == (("t2", "t4"), ("t3", "t1"), Phase.END)


def test_a_fighter_who_picks_first_leaves_the_helper_their_share():
    g = won(3)
    assert g.asked == ("share", 0, ("t1", "t2", "t3", "t4"))
    assert (g.do(Choose(0, "t2"))[0].hand, g[1].hand) == (("t2",), ("t1", "t3", "t4"))


@pytest.mark.parametrize("picks_first", [False, True])
@pytest.mark.parametrize(("share", "supply"), [(4, 4), (9, 4), (3, 2), (1, 0)])
def test_the_helpers_share_is_filled_first_as_far_as_the_treasure_goes(share, supply, picks_first):
    g = won(share, picks_first, supply)
    assert (g[0].hand, len(g[1].hand), g.phase) == ((), supply, Phase.END)


def test_a_helper_may_put_their_share_down_at_once():
    assert won(4).do(Play(1, "t2"))[1].equipped == ("t2",)


def test_a_forced_helper_is_not_asked_and_has_no_share():
    g = fight(Seat(level=2, hand=[FORCE]), monster=HOARD, treasures=loot(4))
    assert g.do(Play(0, "force")).do(Choose(0, 2)).events == [HelperJoined(2, 0, True)]
    assert g.told == ["Cy is forced to help Ann."]
    assert len(g.settle()[0].hand) == 4


@pytest.mark.parametrize(("level", "levels"), [(9, 1), (8, 2)])
def test_nobody_can_be_forced_to_help_in_a_fight_that_would_win_the_game(level, levels):
    g = fight(Seat(level=level, hand=[FORCE]), monster=Monster("ogre", level=10, levels=levels))
    g.refuses(
        Play(0, "force"), "would_win", "Nobody can be forced to help in a fight that wins the game."
    )


@pytest.mark.parametrize("play", [Play(2, "ding", 0), Play(2, "twin", "ogre")])
def test_a_forced_helper_is_released_if_it_becomes_one(play):
    g = fight(Seat(level=8, hand=[FORCE]), Seat(), Seat(hand=[LevelUp("ding"), Twin("twin")]))
    g.do(Play(0, "force"), Choose(0, 1), play)
    assert (g.events[-1], g.combat.helper) == (HelperReleased(1), None)
    assert g.do(AskHelp(0, 1), Accept(1)).combat.helper == 1


def test_a_willing_helper_is_not():
    g = helped(Seat(level=8), Seat(), Seat(hand=[LevelUp("ding")])).do(Play(2, "ding", 0))
    assert g.combat.helper == 1
