"""Leaving the game, at open moments and at every kind of closed one."""

import pytest

from munchkin_core import Options, Phase, default_action, new_game
from munchkin_core.actions import (
    Accept,
    AskHelp,
    Choose,
    Discard,
    KickDoor,
    Leave,
    OfferTrade,
    Pass,
    Play,
    RunAway,
    Use,
)
from munchkin_core.cards import (
    CharacterClass,
    Instant,
    Item,
    ItemEnhancer,
    Monster,
    Power,
    Sidekick,
    Trap,
)
from munchkin_core.effects import (
    Ability,
    Adjust,
    Bonus,
    BoostRun,
    Death,
    Deck,
    DrawAndKeep,
    Each,
    GainLevels,
    LoseItem,
    LoseLevels,
    NextFight,
    On,
    RivalChooses,
    Stat,
    Timing,
    Who,
)
from munchkin_core.events import (
    Caught,
    Died,
    Discarded,
    DoorKicked,
    FightEnded,
    GameStarted,
    Handed,
    HelperReleased,
    Left,
    LevelsLost,
    Revived,
    TurnStarted,
    Won,
)
from munchkin_core.testing import Seat
from tests.table import (
    DOOM,
    MONK,
    OGRE,
    PIT,
    RAT,
    SUPER,
    WITCH,
    Game,
    blanks,
    fight,
    game,
    helped,
    loot,
    plain_set,
)

HOARD = Monster("hoard", level=2, treasures=4)


def test_the_seat_stays_empty_and_all_the_players_cards_are_discarded():
    table = [WITCH, Item("axe"), ItemEnhancer("edge"), Trap("hex", rules=[Bonus(-1)])]
    g = game(Seat(), Seat(level=4, in_play=table, hand=[RAT])).do(Leave(1))
    bo = g[1]
    assert (len(g.players), bo.name, bo.left, bo.alive) == (3, "Bo", True, False)
    assert bo.hand == bo.in_play == bo.equipped == bo.attached == ()
    assert (sorted(g.doors.discard), sorted(g.treasures.discard)) == (
        ["hex", "rat", "witch"],
        ["axe", "edge"],
    )
    assert g.told[0] == "Bo has left the game."


def test_leaving_is_not_dying():
    crow = Power("crow", rules=[On(Died, GainLevels(), who=Who.OTHERS)])
    g = game(Seat(in_play=[crow]), Seat(hand=loot(1))).do(Leave(1))
    assert (g.events, g.prompt.kind) == ([Left(1), Discarded(1, ("t1",))], "door")


def test_a_player_who_left_has_no_more_turns_and_never_comes_back():
    g = game().do(Leave(1))
    assert [g.end_turn().turn for _ in range(3)] == [2, 0, 2]
    assert (g[1].alive, g.legal(1)) == (False, [])
    for action in (Leave(1), Pass(1), KickDoor(1)):
        g.refuses(action, "has_left", "You have left the game.")


def test_a_player_who_left_is_no_target():
    g = fight(Seat(hand=[PIT])).do(Leave(1))
    for action in (Play(0, "pit", 1), AskHelp(0, 1)):
        g.refuses(action, "bad_target", "Bo is not among the living; pick someone else.")


def test_if_it_was_the_leaving_players_turn_it_ends_without_charity():
    g = game(Seat(level=2, hand=loot(7))).do(Leave(0))
    assert (g.turn, g.phase, g[1].hand) == (1, Phase.DOOR, ())


def test_the_last_player_left_wins():
    g = game(Seat(), Seat(level=3)).do(Leave(0))
    assert g.winners == ()
    assert g.do(Leave(2)).events == [Left(2), Won(1, 3)]


@pytest.mark.parametrize("door", [PIT, OGRE])
@pytest.mark.parametrize("leaver", [0, 1])
def test_the_last_player_wins_whatever_is_going_on(door, leaver):
    g = game(doors=[door], players=2).do(KickDoor(0), Leave(leaver))
    assert (g.winners, g.waiting, g.doors.discard) == ((1 - leaver,), (), (door.id,))


def test_the_last_player_wins_even_if_they_are_dead():
    g = game(Seat(hand=[DOOM]), players=2).settle(Play(0, "doom", 1))
    assert g.do(Leave(0)).winners == (1,)


def test_a_dead_player_may_leave_and_is_not_revived():
    g = game(Seat(hand=[DOOM]), doors=blanks(2)).settle(Play(0, "doom", 1))
    g.do(Leave(1)).end_turn()
    assert (g.turn, g.seen(Revived)) == (2, [])


def test_leaving_character_creation_passes_the_first_turn_on():
    g = Game(new_game(list("ABC"), sets=[plain_set()], seed=1, options=Options(first_player=2)))
    assert g.do(Pass(0), Pass(1), Leave(2)).seen(GameStarted) == [GameStarted(0)]


def test_if_the_fighter_leaves_an_open_fight_it_ends_with_no_result():
    g = helped(Seat(), Seat(level=9), share=1, monster=HOARD, treasures=loot(1)).do(Leave(0))
    assert g.events == [Left(0), FightEnded(0), TurnStarted(1)]
    assert (g.doors.discard, g[1].hand) == (("hoard",), ())


def test_if_the_helper_leaves_their_share_lapses_and_another_may_be_asked():
    g = helped(Seat(level=2), share=4, picks_first=True, monster=HOARD, treasures=loot(4))
    assert g.do(Leave(1)).events == [Left(1), HelperReleased(1)]
    assert (g.combat.helper, g.sides) == (None, (2, 2))
    assert g.do(AskHelp(0, 2), Accept(2)).settle()[0].hand == ("t1", "t2", "t3", "t4")


def test_a_fight_does_not_wait_for_one_who_has_left():
    assert fight().do(Pass(0), Pass(1), Leave(2)).waiting == (0, 1)


@pytest.mark.parametrize("leaver", [1, 2])
def test_an_offer_of_trade_lapses_if_either_side_leaves(leaver):
    g = game(Seat(), Seat(in_play=[Item("axe")]), Seat(in_play=[Item("hat")]))
    g.do(OfferTrade(1, 2, ["axe"], ["hat"]), Leave(leaver))
    assert (g.prompt.kind, g.waiting, g.seen(Handed)) == ("door", (0,), [])
    assert g[3 - leaver].in_play == (("axe",) if leaver == 2 else ("hat",))


def test_a_request_for_help_lapses_if_the_one_asked_leaves():
    g = fight(Seat(hand=loot(1))).do(AskHelp(0, 1, items=["t1"]), Leave(1))
    assert (g.combat.helper, g[0].hand, g.waiting) == (None, ("t1",), (0, 2))


def test_a_request_for_help_lapses_if_the_fighter_leaves():
    g = fight().do(AskHelp(0, 2), Leave(0))
    assert (g.combat, g.turn, g.legal(2)) == (None, 1, [])


def test_a_question_stands_if_a_bystander_leaves():
    g = game(doors=[PIT]).do(KickDoor(0))
    before = g.prompt
    assert g.do(Leave(2)).prompt == before


@pytest.mark.parametrize(
    "trap", [PIT, DOOM, Trap("hex", rules=[Bonus(-1)]), Trap("jinx", effect=NextFight(-5))]
)
def test_a_trap_about_to_hit_one_who_leaves_is_discarded(trap):
    g = game(Seat(hand=[trap]), Seat(level=3)).do(Play(0, trap.id, 1), Leave(1))
    assert (g.doors.discard, g.seen(Died, LevelsLost), g.prompt.kind) == ((trap.id,), [], "door")


def test_a_trap_still_hits_if_its_player_leaves():
    g = game(Seat(hand=[PIT]), Seat(level=3)).do(Play(0, "pit", 1), Leave(0))
    assert (g.turn, g.asked) == (0, ("before_trap", 1, ()))
    assert (g.do(Pass(1))[1].level, g.turn) == (2, 1)


@pytest.mark.parametrize("steps", [[], [RunAway(0, "ogre")]])
def test_the_helper_still_runs_after_the_fighter_leaves(steps):
    g = helped(dice=[1, 1]).settle().do(*steps, Leave(0))
    assert (g.turn, g.legal(1), g.seen(Caught)) == (0, [RunAway(1, "ogre")], [])
    assert (g.run().seen(Caught), g.turn) == ([Caught(1, "ogre")], 1)


def test_a_bonus_paid_for_a_run_does_not_pass_to_the_next_runner():
    boots = Power("boots", rules=[Ability(BoostRun(4), timing=Timing.BEFORE_RUN)])
    g = helped(Seat(in_play=[boots]), dice=[4]).settle().do(Use(0, "boots"), Leave(0))
    assert g.run().seen(Caught) == [Caught(1, "ogre")]


def test_a_helper_who_leaves_runs_no_more():
    g = helped(dice=[6]).settle().do(Leave(1), RunAway(0, "ogre"))
    assert (g.combat, g.phase) == (None, Phase.END)


def test_a_choice_of_what_to_lose_ends_when_the_player_leaves():
    rob = Trap("rob", effect=Each(Who.EVERYONE, LoseItem()))
    g = game(Seat(in_play=loot(2)), Seat(in_play=loot(2, "u")), doors=[rob]).settle(KickDoor(0))
    assert g.do(Leave(0)).asked == ("discard", 1, ("u1", "u2"))
    assert g.do(Choose(1, "u1")).turn == 1


def test_a_choice_for_another_takes_its_default():
    fate = Trap("fate", effect=RivalChooses(LoseLevels(2), Death()))
    g = game(Seat(level=5), doors=[fate]).settle(KickDoor(0))
    assert default_action(g.state, 1) == Choose(1, "lose_levels")
    assert g.do(Leave(1))[0].level == 3


def test_nobody_is_asked_what_happens_to_one_who_has_left():
    fate = Trap("fate", effect=RivalChooses(LoseLevels(2), Death()))
    g = game(Seat(hand=[fate])).settle(Play(0, "fate", 1))
    assert g.do(Leave(1)).prompt.kind == "door"


def test_the_offer_of_an_ability_is_passed():
    gloat = Power(
        "gloat", rules=[On(DoorKicked, Each(Who.OTHERS, GainLevels()), who=Who.OTHERS, may=True)]
    )
    g = game(Seat(), Seat(in_play=[gloat])).do(KickDoor(0), Leave(1))
    assert (g.levels, g.prompt.kind) == ([1, 1, 1], "room")


def test_cards_that_the_player_was_looking_at_are_discarded():
    peek = Instant("peek", effect=DrawAndKeep(Deck.DOORS, 2))
    g = game(Seat(), Seat(hand=[peek]), doors=blanks(2)).do(Play(1, "peek"), Leave(1))
    assert (g.doors.discard, g.prompt.kind) == (("d1", "d2"), "door")


def test_a_class_that_was_about_to_replace_another_is_discarded():
    g = game(Seat(in_play=[WITCH, SUPER, MONK], hand=[CharacterClass("bard")]))
    assert sorted(g.do(Play(0, "bard"), Leave(0)).doors.discard) == [
        "bard",
        "monk",
        "super",
        "witch",
    ]


def test_a_surplus_item_that_the_player_was_passing_on_is_discarded():
    mule = Sidekick("mule", rules=[Adjust(Stat.BIG_ITEMS, 1)])
    g = game(Seat(in_play=[mule, Item("anvil", big=True), Item("piano", big=True)]))
    g.do(Discard(0, "mule"), Choose(0, "piano"), Leave(0))
    assert g.treasures.discard == ("anvil", "piano")


def body():
    """Ann has died with three cards; Bo, Cy and Di loot in that order."""
    seats = Seat(hand=loot(3)), Seat(level=4), Seat(level=3), Seat(level=2)
    return game(*seats, doors=[DOOM]).settle(KickDoor(0))


def test_a_looter_who_leaves_takes_their_default_and_it_is_discarded():
    g = body().do(Leave(1))
    assert (g.asked, g.treasures.discard) == (("loot_body", 2, ("t2", "t3")), ("t1",))


def test_one_who_leaves_before_their_pick_of_a_body_takes_nothing():
    assert body().do(Leave(2), Choose(1, "t3")).asked == ("loot_body", 3, ("t1", "t2"))


def test_a_body_is_still_looted_if_its_owner_leaves():
    g = body().do(Leave(0), Choose(1, "t3"), Choose(2, "t1"))
    assert ([player.hand for player in g.players], g.turn) == ([(), ("t3",), ("t1",), ("t2",)], 1)


def sharing(picks_first):
    return helped(
        Seat(level=2), share=2, picks_first=picks_first, monster=HOARD, treasures=loot(4)
    ).settle()


@pytest.mark.parametrize("picks_first", [False, True])
def test_the_share_of_a_helper_who_leaves_lapses(picks_first):
    assert sharing(picks_first).do(Leave(1))[0].hand == ("t1", "t2", "t3", "t4")


def test_the_helper_finishes_their_picks_after_the_fighter_leaves():
    g = sharing(picks_first=True).do(Leave(0))
    assert (g.turn, g.asked) == (0, ("share", 1, ("t1", "t2", "t3", "t4")))
    g.do(Choose(1, "t4"), Choose(1, "t2"))
    assert (g.turn, g[1].hand, g.treasures.discard) == (1, ("t4", "t2"), ("t1", "t3"))


def test_a_fighter_who_leaves_while_picking_takes_their_defaults():
    g = sharing(picks_first=False).do(Leave(0))
    assert (g.turn, g[1].hand, g.treasures.discard) == (1, ("t3", "t4"), ("t1", "t2"))
