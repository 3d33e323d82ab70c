"""Death, looting the body, and coming back."""

import pytest

from munchkin_core import Options, view
from munchkin_core.actions import (
    Accept,
    AskHelp,
    Choose,
    Discard,
    EndTurn,
    KickDoor,
    OfferTrade,
    Pass,
    Play,
    RunAway,
)
from munchkin_core.cards import (
    Cheat,
    Instant,
    Item,
    ItemEnhancer,
    LevelUp,
    Monster,
    Origin,
    Power,
    Sidekick,
    Trap,
    Twin,
)
from munchkin_core.effects import (
    Bonus,
    Death,
    Deck,
    DiscardCards,
    Do,
    Draw,
    Each,
    GainLevels,
    LoseLevels,
    NextFight,
    RivalChooses,
    Who,
)
from munchkin_core.events import (
    Died,
    Drew,
    Escaped,
    FightEnded,
    Revealed,
    Revived,
    Rolled,
    Took,
    TurnStarted,
)
from munchkin_core.testing import Seat
from tests.table import DOOM, MONK, OGRE, PIT, SUPER, WITCH, blanks, game, helped, loot

REAPER = Monster("reaper", level=20, bad_stuff=Death())


def dies(*seats, **layout):
    """Ann kicks open her death."""
    return game(*seats, doors=[DOOM], **layout).settle(KickDoor(0))


def test_the_dead_keep_level_classes_powers_origin_and_lasting_traps():
    kept = [WITCH, SUPER, MONK, Power("fly"), Origin("lab"), Trap("hex", rules=[Bonus(-1)])]
    g = dies(Seat(level=6, in_play=[*kept, Sidekick("kid")]), Seat(level=2))
    assert (g[0].level, g[0].in_play, g[1].hand) == (6, tuple(card.id for card in kept), ("kid",))


def test_a_next_fight_trap_outlasts_death():
    g = game(Seat(hand=[Trap("jinx", effect=NextFight(-5)), DOOM]))
    g.settle(Play(0, "jinx", 1), Play(0, "doom", 1))
    assert (g[1].in_play, g.strength(1)) == (("jinx",), -4)


def test_everything_else_is_laid_out_face_up_attachments_apart():
    ann = Seat(
        in_play=[Item("axe"), ItemEnhancer("edge"), Cheat("cheat"), Sidekick("kid")], hand=[WITCH]
    )
    g = dies(ann, Seat(level=2))
    cards = ("edge", "cheat", "axe", "kid", "witch")
    assert g.events[-2:] == [Died(0), Revealed(0, cards)]
    assert view(g.state, None).prompt.options == cards
    assert (g[0].alive, g[0].hand, g[0].in_play, g[0].equipped, g[0].attached) == (
        False,
        (),
        (),
        (),
        (),
    )
    assert g.do(Choose(1, "axe"), Choose(2, "edge"))[1].hand == ("axe",)


def test_each_other_player_takes_one_card_highest_level_first_and_the_rest_is_discarded():
    g = dies(Seat(hand=loot(4)), Seat(level=2), Seat(level=5))
    assert (g.asked, g.question) == (
        ("loot_body", 2, ("t1", "t2", "t3", "t4")),
        "Cy takes one card that Ann left.",
    )
    assert g.do(Choose(2, "t3")).events == [Took(2, ("t3",))]
    g.refuses(Choose(1, "t3"), "not_an_answer").refuses(Pass(1), "not_an_answer").do(
        Choose(1, "t1")
    )
    assert (g[1].hand, g[2].hand, g.treasures.discard) == (("t1",), ("t3",), ("t2", "t4"))


@pytest.mark.parametrize(("dice", "first"), [([5, 2], 1), ([2, 5], 2), ([3, 3, 1, 6], 2)])
def test_ties_go_by_the_die(dice, first):
    g = dies(Seat(hand=loot(3)), dice=dice)
    assert g.seen(Rolled) == [Rolled(1 + at % 2, face) for at, face in enumerate(dice)]
    assert g.waiting == (first,)


def test_with_too_few_cards_the_lowest_get_none():
    g = dies(Seat(hand=loot(1)), Seat(level=2), Seat(level=3))
    assert (g[1].hand, g[2].hand, g.turn) == ((), ("t1",), 1)


def test_a_looted_card_is_on_receipt():
    g = dies(Seat(hand=loot(1)), Seat(level=2), Seat(level=3))
    assert g.do(Play(2, "t1"))[2].equipped == ("t1",)


def test_the_dead_do_not_loot():
    g = game(Seat(hand=[DOOM, Trap("bane", effect=Death())]), Seat(level=9), Seat(hand=loot(1)))
    g.settle(Play(0, "doom", 1), Play(0, "bane", 2))
    assert (g[0].hand, g[1].hand) == (("t1",), ())


def test_the_dead_skip_further_rolls_and_the_other_player_still_runs():
    g = helped(Seat(), Seat(), Seat(hand=[Twin("twin")]), monster=REAPER, dice=[1, 6, 6])
    g.settle(Play(2, "twin", "reaper"), RunAway(0, "reaper"))
    assert (g[0].alive, g.turn, g.legal(1)) == (
        False,
        0,
        [RunAway(1, "reaper"), RunAway(1, "twin")],
    )
    assert g.run().events[-4:] == [Escaped(1, "twin"), FightEnded(0), Revived(0), TurnStarted(1)]


def test_a_helper_who_dies_running_leaves_the_fighter_their_turn():
    g = helped(monster=REAPER, dice=[6, 1]).run()
    assert (g[1].alive, g.legal(0)) == (False, [EndTurn(0)])


def test_everyone_may_be_dead_at_once():
    g = helped(monster=REAPER, dice=[1, 1], players=2).run()
    assert g.seen(Revived, TurnStarted) == [Revived(0), Revived(1), TurnStarted(1)]


def dead_bo(*hand, **layout):
    return game(Seat(hand=[DOOM, *hand]), Seat(level=3, in_play=[WITCH]), **layout).settle(
        Play(0, "doom", 1)
    )


def test_the_dead_have_no_say():
    g = dead_bo(doors=[OGRE]).do(KickDoor(0))
    assert (g.waiting, g.legal(1)) == ((0, 2), [])
    for action in (Pass(1), Discard(1, "witch")):
        g.refuses(action, "dead", "You are dead until the next turn begins.")


def test_the_dead_are_never_targets():
    g = dead_bo(PIT, LevelUp("ding"), Origin("lab"), Item("axe"), doors=[OGRE]).do(Play(0, "axe"))
    for action in (
        Play(0, "pit", 1),
        Play(0, "ding", 1),
        Play(0, "lab", 1),
        OfferTrade(0, 1, ["axe"]),
    ):
        g.refuses(action, "bad_target", "Bo is not among the living; pick someone else.")
    g.do(KickDoor(0)).refuses(AskHelp(0, 1), "bad_target")


def test_the_dead_get_no_cards_and_no_levels():
    feast = Instant("feast", effect=Each(Who.EVERYONE, Do(Draw(), GainLevels())))
    g = dead_bo(feast, treasures=loot(3)).do(Play(0, "feast"))
    assert ([player.hand for player in g.players], g.levels) == ([("t1",), (), ("t2",)], [2, 3, 2])


@pytest.mark.parametrize(
    "rest",
    [
        LoseLevels(),
        Draw(),
        DiscardCards(keyword="class"),
        Death(),
        RivalChooses(LoseLevels(), Draw()),
    ],
)
def test_the_rest_of_an_effect_passes_the_dead_by(rest):
    trap = Trap("bane", effect=Do(Death(), rest))
    g = game(Seat(hand=[trap]), Seat(level=3, in_play=[WITCH]), treasures=loot(1)).settle(
        Play(0, "bane", 1)
    )
    assert (g.events[2:], g.prompt.kind) == ([Died(1)], "door")


def test_if_it_was_the_dead_players_turn_it_ends_without_charity_after_the_looting():
    g = dies(Seat(level=5, hand=loot(9)), Seat(level=2))
    assert g.do(Choose(1, "t1")).turn == 0
    assert g.do(Choose(2, "t2")).events == [Took(2, ("t2",)), Revived(0), TurnStarted(1)]
    assert (g.told[1], len(g.treasures.discard)) == ("Ann is back from the dead.", 7)


def test_the_dead_player_is_back_empty_handed_when_the_next_turn_starts_and_may_help():
    g = game(doors=[DOOM, OGRE]).settle(KickDoor(0))
    assert (g.turn, g[0].alive, g[0].hand) == (1, True, ())
    assert g.do(KickDoor(1), AskHelp(1, 0), Accept(0)).combat.helper == 0


def test_the_dead_player_draws_a_new_deal_at_the_start_of_their_own_next_turn_and_only_then():
    g = game(
        doors=[DOOM, *blanks(12)],
        treasures=loot(6),
        options=Options(deal=2, hand_limit=9),
        players=2,
    )
    g.settle(KickDoor(0)).end_turn()
    assert g.events[-3:] == [
        TurnStarted(0),
        Drew(0, Deck.DOORS, 2, ("d3", "d4")),
        Drew(0, Deck.TREASURES, 2, ("t1", "t2")),
    ]
    assert g.end_turn().end_turn().events[-1] == TurnStarted(0)


def test_one_who_dies_just_before_their_turn_is_back_and_dealt_at_once():
    g = dead_bo(doors=blanks(3), treasures=loot(1), options=Options(deal=1)).end_turn()
    assert (g.turn, g[1].alive, g[1].hand) == (1, True, ("d3", "t1"))
