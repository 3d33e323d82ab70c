"""A turn: the door, the room, and charity."""

import pytest

from munchkin_core import Options, Phase, view
from munchkin_core.actions import (
    Accept,
    EndTurn,
    Equip,
    Give,
    KickDoor,
    LookForTrouble,
    LootRoom,
    OfferTrade,
    Pass,
    Play,
    Sell,
    Unequip,
)
from munchkin_core.cards import Aim, Friendly, Instant, Item, Monster, Twin
from munchkin_core.effects import Deck, Dismiss, LootIfUnpursued, WontPursue
from munchkin_core.events import (
    Discarded,
    DoorKicked,
    Drew,
    Gave,
    LevelsLost,
    LookedForTrouble,
    MonsterAppeared,
    RoomLooted,
    Took,
    TrapHit,
    TurnStarted,
)
from munchkin_core.testing import Seat
from tests.table import DOOM, OGRE, PIT, RAT, WITCH, House, at_end, blanks, fight, game, loot

TRUCE = Friendly("truce")


@pytest.mark.parametrize("steps", [[], [KickDoor(0)], [KickDoor(0), LootRoom(0)]])
def test_a_player_plays_equips_trades_and_sells_at_each_step(steps):
    g = game(Seat(hand=[Item("axe"), Item("gem", gold=1000)])).do(*steps)
    phase = g.phase
    g.do(
        Play(0, "axe"),
        Unequip(0, "axe"),
        Equip(0, "axe"),
        OfferTrade(0, 1, ["axe"]),
        Accept(1),
        Sell(0, ["gem"]),
    )
    assert (g.phase, g.levels, g[1].in_play) == (phase, [2, 1, 1], ("axe",))


def test_the_steps_come_in_order_and_once():
    g = game(Seat(hand=[RAT]))
    assert (g.legal(0), g.prompt.kind) == ([KickDoor(0)], "door")
    for action in (LootRoom(0), LookForTrouble(0, "rat"), EndTurn(0), Pass(0)):
        g.refuses(action, "wrong_phase", "That cannot be done now; the door is still to be kicked.")
    assert g.do(KickDoor(0)).legal(0) == [LootRoom(0), LookForTrouble(0, "rat")]
    for action in (KickDoor(0), EndTurn(0)):
        g.refuses(action, "wrong_phase", "First comes looking for trouble or looting the room.")
    assert g.do(LootRoom(0)).legal(0) == [EndTurn(0)]
    for action in (KickDoor(0), LootRoom(0), LookForTrouble(0, "rat")):
        g.refuses(action, "wrong_phase", "That cannot be done now; the turn is ready to end.")
    assert g.do(EndTurn(0)).events == [TurnStarted(1)]
    assert (g.turn, g.phase, g.waiting) == (1, Phase.DOOR, (1,))


def test_only_the_player_whose_turn_it_is_takes_its_steps():
    g = game(Seat(), Seat(hand=[RAT]))
    g.refuses(KickDoor(1), "not_your_turn", "Wait for your own turn to do that.")
    g.do(KickDoor(0)).refuses(LootRoom(1), "not_your_turn").refuses(
        LookForTrouble(1, "rat"), "not_your_turn"
    )
    g.do(LootRoom(0)).refuses(EndTurn(1), "not_your_turn").refuses(
        Give(1, "rat", 2), "not_your_turn"
    )


def test_a_monster_behind_the_door_is_fought():
    g = fight()
    assert g.events == [DoorKicked(0, "ogre"), MonsterAppeared(0, "ogre", False)]
    assert g.told == ["Ann kicks the door and finds Ogre.", "Ann must fight Ogre."]
    assert (g.phase, g.combat.fighter, g.combat.helper, g.combat.monsters) == (
        Phase.COMBAT,
        0,
        None,
        ("ogre",),
    )


def test_a_trap_behind_the_door_hits_and_the_turn_goes_on():
    g = game(Seat(level=3, hand=[RAT]), doors=[PIT]).settle(KickDoor(0))
    assert g.events == [DoorKicked(0, "pit"), TrapHit(0, "pit"), LevelsLost(0, 1, 2)]
    assert g.doors.discard == ("pit",)
    assert g.legal(0) == [LootRoom(0), LookForTrouble(0, "rat")]


def test_any_other_door_goes_to_your_hand_seen_by_all_and_may_be_played_at_once():
    g = game(doors=[WITCH]).do(KickDoor(0))
    assert view(g.state, 1).events == (DoorKicked(0, "witch"), Took(0, ("witch",)))
    assert (g.do(Play(0, "witch"))[0].in_play, g.phase) == (("witch",), Phase.ROOM)


def test_with_no_door_left_the_turn_goes_on_at_step_2():
    g = game().do(KickDoor(0))
    assert (g.told, g.phase) == (["Ann kicks the door and finds nothing behind it."], Phase.ROOM)


def test_looking_for_trouble_fights_a_monster_from_your_hand():
    g = game(Seat(level=2, hand=[RAT])).do(KickDoor(0)).do(LookForTrouble(0, "rat"))
    assert g.events == [LookedForTrouble(0), MonsterAppeared(0, "rat", False)]
    assert (g.settle().phase, g[0].level, g[0].hand) == (Phase.END, 3, ())


def test_trouble_takes_a_monster_of_your_own():
    g = game(Seat(hand=[PIT]), Seat(hand=[RAT])).do(KickDoor(0))
    g.refuses(LookForTrouble(0, "pit"), "not_a_monster", "Pit is not a monster.")
    g.refuses(LookForTrouble(0, "rat"), "not_your_card")


@pytest.mark.parametrize("card", [PIT, OGRE])
def test_a_looted_door_goes_face_down_to_your_hand_and_does_no_harm(card):
    g = game(Seat(level=3), doors=[WITCH, card]).do(KickDoor(0)).do(LootRoom(0))
    assert g.events == [RoomLooted(0), Drew(0, Deck.DOORS, 1, (card.id,))]
    assert g.told == ["Ann loots the room.", "Ann draws a Door."]
    assert (g[0].level, g[0].hand, g.phase) == (3, ("witch", card.id), Phase.END)


@pytest.mark.parametrize(("level", "face"), [(9, 1), (1, 1), (1, 6)])
def test_after_a_fight_there_is_no_step_2(level, face):
    g = fight(Seat(level=level), monster=Monster("imp", level=2, levels=0), dice=[face]).run()
    assert g.legal(0) == [EndTurn(0)]


def test_if_every_monster_turned_friendly_you_loot_the_room():
    g = fight(Seat(hand=[TRUCE, RAT])).do(Play(0, "truce", "ogre"))
    assert g.legal(0) == [LootRoom(0)]
    g.refuses(
        LookForTrouble(0, "rat"),
        "met_monster",
        "You have met a monster this turn; loot the room instead.",
    )


def test_you_loot_after_trouble_that_turned_friendly_too():
    g = game(Seat(hand=[TRUCE, RAT, OGRE])).do(KickDoor(0), LookForTrouble(0, "rat"))
    assert g.do(Play(0, "truce", "rat")).legal(0) == [LootRoom(0)]


@pytest.mark.parametrize("order", [("truce", "shoo"), ("shoo", "truce")])
def test_there_is_no_looting_if_a_monster_went_in_another_way(order):
    shoo = Instant("shoo", effect=Dismiss(), aim=Aim.MONSTER)
    g = fight(Seat(hand=[TRUCE, shoo, Twin("twin")])).do(Play(0, "twin", "ogre"))
    assert g.do(Play(0, order[0], "ogre"), Play(0, order[1], "twin")).phase == Phase.END


def test_there_is_no_looting_if_one_turned_friendly_and_one_was_killed():
    g = fight(Seat(level=2, hand=[TRUCE, Twin("twin")]), monster=RAT)
    assert g.do(Play(0, "twin", "rat")).settle(Play(0, "truce", "rat")).phase == Phase.END


@pytest.mark.parametrize(
    ("rules", "joined", "phase"),
    [
        ([], False, Phase.END),
        ([LootIfUnpursued()], False, Phase.ROOM),
        ([LootIfUnpursued()], True, Phase.END),
    ],
)
def test_under_one_sets_rule_you_loot_when_no_monster_would_pursue(rules, joined, phase):
    snob = Monster("snob", level=9, rules=[WontPursue()])
    g = fight(Seat(hand=[*blanks(1), RAT]), monster=snob, sets=[House(*rules)], dice=[6])
    if joined:
        g.do(Play(0, "d1", "rat"))
    assert g.run().phase == phase


def test_five_cards_may_be_kept():
    g = at_end(Seat(level=2, hand=loot(5)))
    g.refuses(
        Give(0, "t1", 1), "within_limit", "Your hand is within its limit, so there is no charity."
    )
    assert len(g.do(EndTurn(0))[0].hand) == 5


def test_cards_beyond_the_limit_go_face_down_to_the_lowest_player():
    g = at_end(Seat(level=5, hand=loot(7)), Seat(level=3), Seat(level=2))
    g.refuses(
        EndTurn(0),
        "over_hand_limit",
        "Your hand is 2 over its limit; play cards or give them away.",
    )
    assert g.legal(0, Give) == [Give(0, f"t{number}", 2) for number in range(1, 8)]
    for to in (0, 1, None):
        g.refuses(Give(0, "t4", to), "wrong_receiver", "This card must go to one of: Cy.")
    assert g.do(Give(0, "t4", 2)).events == [Gave(0, 2, Deck.TREASURES, "t4")]
    assert g.told == ["Cy gets a Treasure from the hand of Ann."]
    g.refuses(Give(0, "t4", 2), "not_your_card").refuses(EndTurn(0), "over_hand_limit")
    assert g.do(Give(0, "t7", 2), EndTurn(0))[2].hand == ("t4", "t7")


def test_playing_cards_avoids_charity():
    assert at_end(Seat(level=2, hand=loot(6))).do(Play(0, "t1"), EndTurn(0)).turn == 1


def test_there_is_no_charity_before_the_last_step():
    g = game(Seat(level=2, hand=loot(6))).refuses(Give(0, "t1", 1), "wrong_phase")
    g.do(KickDoor(0)).refuses(Give(0, "t1", 1), "wrong_phase")


def test_tied_receivers_get_even_shares():
    g = at_end(Seat(level=2, hand=loot(8))).do(Give(0, "t1", 2))
    g.refuses(Give(0, "t2", 2), "wrong_receiver", "This card must go to one of: Bo.")
    assert {gift.to for gift in g.do(Give(0, "t2", 1)).legal(0, Give)} == {1, 2}


def test_shares_of_charity_are_counted_afresh_each_turn():
    g = at_end(Seat(level=2, hand=loot(6)), Seat(level=2, hand=loot(6, "u")), players=4)
    g.do(Give(0, "t1", 2), EndTurn(0), KickDoor(1), LootRoom(1))
    assert {gift.to for gift in g.legal(1, Give)} == {2, 3}


def test_with_nobody_lower_the_cards_are_discarded():
    g = at_end(Seat(level=2, hand=loot(6)), Seat(level=2), Seat(level=3))
    g.refuses(
        Give(0, "t1", 1), "wrong_receiver", "Nobody is lower than you, so discard the card instead."
    )
    assert g.do(Give(0, "t1", None)).events == [Discarded(0, ("t1",))]
    assert g.treasures.discard == ("t1",)


def test_the_dead_get_no_charity():
    g = at_end(Seat(level=5, hand=[DOOM, *loot(6)]), Seat(), Seat(level=3)).settle(
        Play(0, "doom", 1)
    )
    assert {gift.to for gift in g.legal(0, Give)} == {2}


def test_the_limit_binds_only_at_the_end_of_your_own_turn():
    assert len(game(Seat(), Seat(), Seat(level=2, hand=loot(9))).end_turn()[2].hand) == 9


def test_listening_at_the_door_draws_a_door_first_and_loots_a_treasure():
    g = game(doors=blanks(3), treasures=loot(1), options=Options(listen_at_door=True))
    assert g[0].hand == ("d1",)
    assert g.do(KickDoor(0), LootRoom(0))[0].hand == ("d1", "d2", "t1")
    assert g.do(EndTurn(0)).events == [TurnStarted(1), Drew(1, Deck.DOORS, 1, ("d3",))]


@pytest.mark.parametrize("cards", [1, 5])
def test_there_is_no_charity_from_a_hand_within_its_limit(cards):
    at_end(Seat(hand=loot(cards))).refuses(Give(0, "t1", None), "within_limit")
