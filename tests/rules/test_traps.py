"""Traps and level-up cards."""

import pytest

from munchkin_core import Phase
from munchkin_core.actions import Choose, Discard, KickDoor, LookForTrouble, Pass, Play, Use
from munchkin_core.cards import CancelTrap, LevelUp, Origin, Power, Trap
from munchkin_core.effects import Ability, Bonus, DiscardCards, LoseItem, NextFight, Prevent, Timing
from munchkin_core.events import Discarded, FightDecided, LevelsGained, LevelsLost, Played, TrapHit
from munchkin_core.testing import Seat
from tests.table import PIT, RAT, WITCH, fight, game, helped, loot

JINX = Trap("jinx", effect=NextFight(bonus=-5))
HEX = Trap("hex", rules=[Bonus(-1)])
RING = CancelTrap("ring")


@pytest.mark.parametrize("victim", [0, 1, 2])
def test_a_trap_in_hand_may_be_played_on_any_player_who_is_always_asked_first(victim):
    g = game(Seat(level=3), Seat(level=3, hand=[PIT]), Seat(level=3)).do(Play(1, "pit", victim))
    assert (g.asked, g.prompt.card, g.legal(victim)) == (
        ("before_trap", victim, ()),
        "pit",
        [Pass(victim)],
    )
    assert (g.question, g.levels) == (f"Pit is about to hit {g[victim].name}.", [3, 3, 3])
    assert g.do(Pass(victim)).events == [TrapHit(victim, "pit"), LevelsLost(victim, 1, 2)]
    assert (g.told[0], g.doors.discard, g.phase) == (
        f"Pit hits {g[victim].name}.",
        ("pit",),
        Phase.DOOR,
    )


def test_a_trap_is_played_on_a_player():
    fight(Seat(hand=[PIT])).refuses(Play(0, "pit", "ogre"), "bad_target", "Play Pit on a player.")


@pytest.mark.parametrize("trap", [PIT, HEX, JINX])
@pytest.mark.parametrize("place", ["hand", "in_play"])
def test_the_victim_may_cancel_it(trap, place):
    g = game(Seat(level=3, **{place: [RING]}), doors=[trap]).do(KickDoor(0))
    assert g.legal(0) == [Pass(0), Play(0, "ring")]
    assert g.do(Play(0, "ring")).told == ["Ann plays Ring.", "Ann is saved by Ring."]
    assert (g.strength(), g.doors.discard, g.treasures.discard, g.phase) == (
        3,
        (trap.id,),
        ("ring",),
        Phase.ROOM,
    )


def test_nobody_else_may_cancel_it():
    game(Seat(), Seat(hand=[RING]), doors=[PIT]).do(KickDoor(0)).refuses(
        Play(1, "ring"), "not_asked"
    )


def test_the_victim_may_ignore_it_by_an_ability():
    ward = Power("ward", rules=[Ability(Prevent(), timing=Timing.BEFORE_TRAP, cost=DiscardCards())])
    g = game(Seat(level=3, in_play=[ward], hand=loot(1)), doors=[PIT]).do(
        KickDoor(0), Use(0, "ward")
    )
    assert (g[0].level, g[0].hand, g.seen(TrapHit)) == (3, (), [])


@pytest.mark.parametrize(("count", "lost"), [(0, []), (1, [Discarded(0, ("t1",))])])
def test_with_one_thing_to_lose_or_none_there_is_no_choice(count, lost):
    g = game(Seat(in_play=loot(count)), doors=[Trap("rob", effect=LoseItem())]).settle(KickDoor(0))
    assert (g.seen(Discarded), g.prompt.kind, g.doors.discard) == (lost, "room", ("rob",))


def test_if_several_things_could_be_lost_the_victim_chooses():
    g = game(Seat(hand=[Trap("rob", effect=LoseItem())]), Seat(in_play=loot(2))).settle(
        Play(0, "rob", 1)
    )
    assert g.legal(1) == [Choose(1, "t1"), Choose(1, "t2")]
    assert g.do(Choose(1, "t2"))[1].in_play == ("t1",)


def test_a_lasting_trap_stays_through_fights():
    g = game(Seat(level=3, hand=[RAT]), doors=[HEX]).settle(KickDoor(0), LookForTrouble(0, "rat"))
    assert (g.seen(FightDecided), g[0].in_play) == ([FightDecided(0, 2, 1)], ("hex",))


def test_a_next_fight_trap_lies_on_the_table_until_that_fight_ends():
    g = game(Seat(level=8, hand=[RAT]), doors=[JINX]).settle(KickDoor(0))
    assert (g[0].in_play, g.strength()) == (("jinx",), 3)
    assert g.settle(LookForTrouble(0, "rat")).seen(FightDecided) == [FightDecided(0, 3, 1)]
    assert (g[0].in_play, g.strength(), sorted(g.doors.discard)) == ((), 9, ["jinx", "rat"])


@pytest.mark.parametrize("victim", [0, 1])
def test_played_during_the_victims_fight_it_counts_in_that_fight(victim):
    g = helped(Seat(), Seat(), Seat(hand=[JINX])).do(Play(2, "jinx", victim), Pass(victim))
    assert g.sides == (-3, 10)
    assert (g.run().strength(victim), g[victim].in_play) == (1, ())


def test_a_fight_that_the_victim_only_watches_is_not_their_next():
    g = fight(Seat(hand=[JINX])).do(Play(0, "jinx", 1), Pass(1))
    assert g.sides == (1, 10)
    assert (g.run().strength(1), g[1].in_play) == (-4, ("jinx",))


@pytest.mark.parametrize("card", [HEX, Origin("lab")])
def test_lasting_traps_and_origins_cannot_be_discarded_at_will(card):
    game(Seat(in_play=[card])).refuses(Discard(0, card.id), "cannot_discard")


@pytest.mark.parametrize("trap", [HEX, JINX])
def test_a_cancel_card_lifts_a_lasting_trap(trap):
    g = game(Seat(level=8), Seat(hand=[RING]), doors=[trap]).settle(KickDoor(0))
    assert g.do(Play(1, "ring", trap.id)).events == [
        Played(1, "ring", trap.id),
        Discarded(0, (trap.id,)),
    ]
    assert (g.strength(), g.doors.discard, g.treasures.discard) == (8, (trap.id,), ("ring",))


def test_it_lifts_one_trap_and_nothing_else():
    g = game(
        Seat(level=8, in_play=[WITCH], hand=[RING, JINX, Trap("blight", effect=NextFight(-1))])
    )
    g.settle(Play(0, "jinx"), Play(0, "blight"))
    g.refuses(Play(0, "ring", "witch"), "bad_target", "Play Ring on a lasting Trap.")
    assert g.do(Play(0, "ring", "jinx")).strength() == 7


@pytest.mark.parametrize("target", [0, 1, 2])
def test_a_level_up_card_may_be_played_on_any_player(target):
    g = fight(Seat(), Seat(hand=[LevelUp("ding")])).do(Play(1, "ding", target))
    assert (g.seen(LevelsGained), g.treasures.discard) == ([LevelsGained(target, 1, 2)], ("ding",))
    assert g.told[0] == ("Bo plays Ding." if target == 1 else f"Bo plays Ding on {g[target].name}.")
