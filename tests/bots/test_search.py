"""The search bot, and the odds by which it judges."""

import pytest

from munchkin_core import Options, SetupError, apply
from munchkin_core.actions import (
    Accept,
    AskHelp,
    Decline,
    Give,
    KickDoor,
    Leave,
    LookForTrouble,
    LootRoom,
    Pass,
    Play,
    Sell,
)
from munchkin_core.bots import _search, heuristic, search
from munchkin_core.bots._chance_to_win import odds
from munchkin_core.bots._prices import prices_of
from munchkin_core.cards import Enhancer, Item, LevelUp, Monster, OneShot, Trap, WanderingMonster
from munchkin_core.effects import Death, LoseLevels, NoEscape, NoHelp, VictimChooses
from munchkin_core.testing import Seat, scenario
from tests.bots.tables import move, one_turn

GEMS = [Item("gem", bonus=2, gold=400, copies=6)] * 6
OGRE = Monster("ogre", level=6, treasures=3, rules=[NoEscape()], bad_stuff=LoseLevels(2))


def chances(state):
    return [odds(state, seat, prices_of(state.rulebook)) for seat in range(len(state.players))]


def kicked(*seats, door=OGRE):
    return apply(scenario(*seats, doors=[door], treasures=GEMS), KickDoor(0))


@pytest.mark.parametrize(
    "better",
    [
        Seat(level=6),
        Seat(level=5, in_play=[Item("axe", bonus=3)]),
        *(
            Seat(level=5, hand=[card])
            for card in (OGRE, GEMS[0], OneShot("flask", bonus=3), Enhancer("huge"))
        ),
        *(Seat(level=5, hand=[kind("card")]) for kind in (LevelUp, Trap, WanderingMonster)),
    ],
)
def test_every_level_and_card_raises_the_odds(better):
    even, ahead = (chances(scenario(seat, Seat(level=5))) for seat in (Seat(level=5), better))
    assert ahead[0] > even[0]
    assert sum(ahead) == pytest.approx(1)


def test_a_player_who_left_is_no_rival():
    state = apply(scenario(Seat(), Seat(), Seat(level=9)), Leave(2))
    assert sum(odds(state, seat, prices_of(state.rulebook)) for seat in (0, 1)) == pytest.approx(1)


def test_it_sells_gear_to_reach_the_last_level():
    gear = [Item("axe", bonus=15), Item("hat", bonus=3, gold=1000)]
    assert move(scenario(Seat(level=8, in_play=gear), Seat(level=8)), search(1)) == Sell(0, ["hat"])


def test_it_picks_a_fight_that_the_rules_of_thumb_would_not():
    hand = [Monster("troll", level=9, treasures=5, rules=[NoHelp()]), OneShot("flask", bonus=2)]
    state = apply(scenario(Seat(level=8, hand=hand), Seat(level=8), treasures=GEMS), KickDoor(0))
    assert move(state, heuristic(1)) == LootRoom(0)
    assert move(state, search(1)) == LookForTrouble(0, "troll")


def test_it_does_not_pick_a_fight_that_would_kill_it():
    dragon = Monster("dragon", level=20, rules=[NoEscape()], bad_stuff=LoseLevels(5))
    state = apply(scenario(Seat(level=7, hand=[dragon]), Seat()), KickDoor(0))
    assert move(state, search(1)) == LootRoom(0)


def test_it_pays_the_lowest_price_that_will_be_taken():
    state = kicked(Seat(level=4), Seat(), Seat(level=5))
    asks = [AskHelp(0, 2, share) for share in range(4)]
    lowest = next(ask for ask in asks if move(apply(state, ask)) == Accept(2))
    bot = search(1)
    while state.combat.helper is None:
        state = apply(state, move(state, bot))
        state = apply(state, move(state))
    assert state.combat.share == lowest.treasures < OGRE.treasures


def test_it_does_not_help_a_rival_to_win_the_game():
    state = kicked(Seat(level=9), Seat(level=5), door=Monster("troll", level=10, treasures=4))
    assert move(apply(state, AskHelp(0, 1, treasures=4)), search(1)) == Decline(1)


def test_it_stops_a_rival_who_is_about_to_win():
    state = apply(kicked(Seat(level=9), Seat(hand=[Enhancer("huge", bonus=5)])), Pass(0))
    assert move(state, search(1)) == Play(1, "huge", "ogre")


@pytest.mark.parametrize(("deal", "level", "gear"), [(1, 5, ("axe",)), (6, 6, ())])
def test_it_chooses_the_milder_bad_stuff_which_may_be_death_and_a_new_deal(deal, level, gear):
    fate = VictimChooses(LoseLevels(4), Death(), LoseLevels(1))
    doors = [Monster("dragon", level=50, rules=[NoEscape(), NoHelp()], bad_stuff=fate)]
    victim = Seat(level=6, in_play=[Item("axe", bonus=8)])
    end, _ = one_turn(scenario(victim, Seat(), doors=doors, options=Options(deal=deal)), [search])
    assert (end.players[0].level, end.players[0].in_play) == (level, gear)


def test_its_charity_is_what_does_least_for_its_odds():
    hand = [Monster("dragon", level=20), Enhancer("big", bonus=5)]
    state = scenario(Seat(level=2, hand=hand), Seat(), options=Options(hand_limit=1))
    assert Give(0, "big", 1) in one_turn(state, [search])[1]


def test_a_larger_budget_looks_at_more_deals(monkeypatch):
    deals, sample = [], _search.sample_state
    monkeypatch.setattr(_search, "sample_state", lambda *args: deals.append(1) or sample(*args))
    seats = Seat(level=4, hand=[OneShot("flask", bonus=3)]), Seat(level=4), Seat(level=5)
    state = apply(scenario(*seats, sets=["wild_west"], doors=[OGRE]), KickDoor(0))
    counts = []
    for budget in (0, 300):
        move(state, search(1, budget=budget))
        counts.append(len(deals) - sum(counts))
    assert counts[0] <= 1 < counts[1]


@pytest.mark.parametrize("budget", [-1, 1.5, "100", True])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(SetupError, match="budget"):
        search(1, budget=budget)
