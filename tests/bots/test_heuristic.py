"""The heuristic bot's rules of thumb, one position each."""

import pytest

from munchkin_core import Options, apply, new_game, strength, waiting_on
from munchkin_core.actions import (
    Accept,
    AskHelp,
    Decline,
    Give,
    KickDoor,
    LookForTrouble,
    LootRoom,
    OfferTrade,
    Pass,
    Play,
    Sell,
    Use,
)
from munchkin_core.bots import _heuristic, heuristic
from munchkin_core.cards import (
    CancelTrap,
    CharacterClass,
    Cheat,
    Enhancer,
    Friendly,
    Item,
    ItemEnhancer,
    LevelUp,
    Monster,
    OneShot,
    Origin,
    Power,
    Sidekick,
    Trap,
    Twin,
    WanderingMonster,
)
from munchkin_core.effects import (
    Ability,
    Bonus,
    Boost,
    Death,
    DiscardCards,
    GainLevels,
    LoseLevels,
    NextFight,
    NoEscape,
    NoHelp,
    RollDie,
    SetDie,
    Sex,
    Slot,
    Timing,
    VictimChooses,
)
from munchkin_core.testing import Seat, scenario, settle
from tests.bots.tables import NAMES, move, one_turn

CAP = Item("cap", bonus=1, slot=Slot.HEADGEAR)
HELM = Item("helm", bonus=4, slot=Slot.HEADGEAR)


def ogre(level, **more):
    return [Monster("ogre", level=level, treasures=2, **more)]


def test_it_swaps_two_small_weapons_for_a_better_big_one():
    knife, fork = (Item(name, bonus=1, slot=Slot.ONE_HAND) for name in ("knife", "fork"))
    pike = Item("pike", bonus=5, slot=Slot.TWO_HANDS)
    end, _ = one_turn(scenario(Seat(in_play=[knife, fork, CAP], hand=[pike, HELM]), Seat()))
    assert set(end.players[0].equipped) == {"pike", "helm"}


def test_it_builds_a_character_from_every_kind_of_card():
    hand = [
        CharacterClass("witch", bonus=1),
        Sidekick("kid", bonus=1),
        Origin("vat", bonus=1),
        ItemEnhancer("plume", bonus=2),
        Item("wand", bonus=3, for_class="wizard"),
        Cheat("cheat"),
        LevelUp("ding"),
    ]
    end, _ = one_turn(scenario(Seat(in_play=[CAP], hand=hand), Seat()))
    assert end.players[0].hand == ()
    assert strength(end, 0) == 11


def test_it_drops_a_weak_power_to_make_room_for_a_strong_one():
    weak, strong = Power("itch", bonus=1), Power("flight", rank=2, bonus=4)
    end, _ = one_turn(scenario(Seat(level=2, in_play=[weak], hand=[strong]), Seat()))
    assert end.players[0].in_play == ("flight",)


def test_it_sells_what_it_does_not_need_and_keeps_its_weapon():
    sword = Item("sword", bonus=5, gold=1000)
    junk = [Item("vase", gold=600), Item("rug", gold=400)]
    end, actions = one_turn(scenario(Seat(in_play=[sword, *junk]), Seat()))
    assert [set(a.cards) for a in actions if isinstance(a, Sell)] == [{"vase", "rug"}]
    assert (end.players[0].level, end.players[0].in_play) == (2, ("sword",))


def test_it_trades_what_it_cannot_use_for_what_it_can():
    bonnet, beard = Item("bonnet", bonus=3, sex=Sex.FEMALE), Item("beard", bonus=3, sex=Sex.MALE)
    state = scenario(Seat(sex="male", in_play=[bonnet]), Seat(sex="female", in_play=[beard]))
    assert one_turn(state)[1][:2] == [OfferTrade(0, 1, ["bonnet"], ["beard"]), Accept(1)]


def test_it_does_not_give_its_gear_away():
    state = apply(scenario(Seat(), Seat(in_play=[HELM])), OfferTrade(0, 1, take=["helm"]))
    assert move(state) == Decline(1)


@pytest.mark.parametrize(("level", "wanted"), [(3, LookForTrouble(0, "ogre")), (4, LootRoom(0))])
def test_it_looks_only_for_trouble_that_it_can_beat(level, wanted):
    state = scenario(Seat(level=4, hand=ogre(level)), Seat())
    assert move(apply(state, KickDoor(0))) == wanted


def test_it_mounts_a_steed_that_it_has_just_found_before_it_goes_on():
    steed = "wild_west/saddled_bison"
    state = scenario(Seat(hand=ogre(4)), Seat(), sets=["wild_west"], doors=[steed])
    _, actions = one_turn(state)
    assert actions[2:4] == [Play(0, steed), LookForTrouble(0, "ogre")]


def test_it_adds_up_one_shots_to_win_and_spends_no_more():
    flasks = [OneShot("flask", bonus=2, copies=3)] * 3
    end, _ = one_turn(scenario(Seat(level=2, hand=flasks), Seat(), doors=ogre(5)))
    assert (end.players[0].level, len(end.players[0].hand)) == (3, 1)


def test_it_wastes_nothing_on_a_hopeless_fight():
    state = scenario(Seat(hand=[OneShot("flask", bonus=2)]), Seat(), doors=ogre(20))
    assert one_turn(state)[0].players[0].hand == ("flask",)


def test_it_pays_for_an_ability_with_its_worst_card():
    rage = Ability(Boost(3), timing=Timing.OWN_FIGHT, cost=DiscardCards())
    hand = [Enhancer("huge", bonus=10), Trap("puddle")]
    state = scenario(
        Seat(in_play=[CharacterClass("brute", rules=[rage])], hand=hand), Seat(), doors=ogre(3)
    )
    end, actions = one_turn(state)
    assert Use(0, "brute") in actions
    assert (end.players[0].level, end.players[0].hand) == (2, ("huge",))


def test_it_offers_little_to_someone_strong_enough_and_then_more():
    doors = [Monster("ogre", level=6, treasures=4, bad_stuff=Death())]
    state = apply(scenario(Seat(level=2), Seat(), Seat(level=5), doors=doors), KickDoor(0))
    bot = heuristic(1)
    for share in (1, 2, 3):
        assert move(state, bot) == AskHelp(0, 2, treasures=share)
        state = apply(apply(state, AskHelp(0, 2, treasures=share)), Decline(2))
    assert move(state, bot) == Pass(0)


@pytest.mark.parametrize(("share", "answer"), [(0, Decline(2)), (2, Accept(2))])
def test_it_helps_for_a_fair_price(share, answer):
    state = apply(scenario(Seat(level=2), Seat(), Seat(level=5), doors=ogre(6)), KickDoor(0))
    assert move(apply(state, AskHelp(0, 2, treasures=share))) == answer


def test_it_does_not_help_a_rival_to_win_the_game():
    state = apply(scenario(Seat(level=9), Seat(level=5), doors=ogre(10)), KickDoor(0))
    assert move(apply(state, AskHelp(0, 1, treasures=2))) == Decline(1)


@pytest.mark.parametrize(
    "hand",
    [
        [Enhancer("huge", bonus=5)],
        [OneShot("flask", bonus=2, copies=2)] * 2,
        [Twin("twin")],
        [Friendly("truce")],
        [WanderingMonster("stray"), Monster("troll", level=8)],
        [Trap("limp", effect=NextFight(-5))],
    ],
    ids=lambda hand: hand[0].id,
)
def test_it_stops_a_rival_who_is_about_to_win(hand):
    end, _ = one_turn(scenario(Seat(level=9), Seat(hand=hand), doors=ogre(6)))
    assert not end.is_over


def test_it_saves_its_sabotage_while_the_fighter_trails():
    state = scenario(Seat(level=2), Seat(hand=[Enhancer("huge")]), Seat(level=8), doors=ogre(1))
    end, _ = one_turn(state)
    assert (end.players[0].level, end.players[1].hand) == (3, ("huge",))


def test_it_aims_a_bad_origin_at_the_leader():
    jinx = Origin("jinx", rules=[Bonus(-4)])
    assert move(scenario(Seat(hand=[jinx]), Seat(level=3), Seat(level=8))) == Play(0, "jinx", 2)


@pytest.mark.parametrize(("hand_limit", "plays"), [(5, []), (0, [Play(0, "pit", 2)])])
def test_it_keeps_a_trap_until_it_has_no_room_and_then_aims_at_the_leader(hand_limit, plays):
    seats = Seat(hand=[Trap("pit", effect=LoseLevels(2))]), Seat(level=3), Seat(level=7)
    _, actions = one_turn(scenario(*seats, options=Options(hand_limit=hand_limit)))
    assert [action for action in actions if isinstance(action, Play)] == plays


@pytest.mark.parametrize("name", ["wild_west", "super_munchkin", "fantasy"])
def test_it_spends_no_card_on_a_rival_in_the_first_round(name):
    for seed in range(4):
        state, bots = new_game(NAMES, sets=[name], seed=seed), [heuristic(n) for n in range(4)]
        while state.turns <= len(NAMES):
            action, fight = move(state, bots[waiting_on(state)[0]]), state.combat
            if isinstance(action, Play) and not state.question:
                aim = action.aim if isinstance(action.aim, int) else None
                is_outside = fight and action.seat not in fight.seats and action.aim is not None
                victim = fight.fighter if aim is None and is_outside else aim
                assert victim is None or state.players[victim].level > 1
            state = apply(state, action)


def test_it_throws_nothing_into_a_last_fight_that_cannot_be_stopped():
    leader = Seat(level=9, in_play=[Item("axe", bonus=12)])
    rival = Seat(hand=[OneShot("flask", bonus=2)])
    end, _ = one_turn(scenario(leader, rival, Seat(hand=ogre(3)), doors=[Monster("rat", level=6)]))
    assert (end.winners, end.players[1].hand) == ((0,), ("flask",))


def test_it_adds_its_card_if_the_rest_of_the_table_could_do_the_rest():
    flask = OneShot("flask", bonus=2, copies=2)
    end, _ = one_turn(
        scenario(Seat(level=9), Seat(hand=[flask]), Seat(in_play=[flask]), doors=ogre(5))
    )
    assert not end.is_over


@pytest.mark.parametrize("place", ["hand", "in_play"])
def test_it_lets_a_rival_with_a_one_shot_in_sight_stop_the_winner_first(place):
    flask, bomb = OneShot("flask", bonus=5), OneShot("bomb", bonus=5)
    seats = Seat(level=9), Seat(hand=[flask]), Seat(**{place: [bomb]})
    end, _ = one_turn(scenario(*seats, doors=ogre(5)))
    assert not end.is_over
    assert end.players[1].hand == (("flask",) if place == "in_play" else ())


def test_it_acts_after_all_if_that_rival_passes():
    seats = (
        Seat(level=9),
        Seat(hand=[OneShot("flask", bonus=5)]),
        Seat(in_play=[OneShot("bomb", bonus=5)]),
    )
    state = apply(apply(scenario(*seats, doors=ogre(5)), KickDoor(0)), Pass(0))
    assert move(apply(state, Pass(2))) == Play(1, "flask", "monsters")


@pytest.mark.parametrize(("level", "sells"), [(5, False), (8, True)])
def test_it_sells_good_gear_only_to_reach_the_last_level(level, sells):
    state = scenario(Seat(level=level, in_play=[Item("axe", bonus=4, gold=1000)]), Seat())
    assert move(state) == (Sell(0, ["axe"]) if sells else KickDoor(0))


@pytest.mark.parametrize(
    ("level", "monster", "rival", "fights"),
    [
        (3, Monster("worm", level=8, treasures=4), 7, True),
        (3, Monster("worm", level=8, treasures=4), 2, False),
        (3, Monster("worm", level=8, treasures=4, rules=[NoHelp()]), 7, False),
        (3, Monster("worm", level=8, treasures=1), 7, False),
        (9, Monster("troll", level=10), 1, True),
        (9, Monster("troll", level=12), 1, False),
    ],
)
def test_it_shares_rich_monsters_and_boosts_itself_for_the_win(level, monster, rival, fights):
    hand = [monster, OneShot("flask", bonus=3)]
    state = apply(scenario(Seat(level=level, hand=hand), Seat(level=rival)), KickDoor(0))
    assert move(state) == (LookForTrouble(0, monster.id) if fights else LootRoom(0))


@pytest.mark.parametrize(("worn", "taken"), [([], "crown"), ([HELM], "boots")])
def test_it_picks_the_treasure_that_adds_most_to_what_it_wears(worn, taken):
    loot = [Item("crown", bonus=3, slot=Slot.HEADGEAR), Item("boots", bonus=2, slot=Slot.FOOTGEAR)]
    state = scenario(Seat(in_play=worn), Seat(level=8), doors=ogre(6), treasures=loot)
    for action in (KickDoor(0), AskHelp(0, 1, treasures=1), Accept(1)):
        state = apply(state, action)
    assert move(settle(state)).option == taken


def test_it_does_not_help_a_rival_to_the_last_level():
    state = apply(scenario(Seat(level=8), Seat(level=5), Seat(), doors=ogre(10)), KickDoor(0))
    assert move(apply(state, AskHelp(0, 1, treasures=2))) == Decline(1)


@pytest.mark.parametrize("helper_level", [2, 8])
def test_it_takes_its_helper_along_when_that_is_free(helper_level):
    gear = [Sidekick("kid"), Item("sword", bonus=12, gold=900)]
    seats = Seat(in_play=gear), Seat(level=helper_level, in_play=[HELM])
    state = apply(scenario(*seats, doors=ogre(40, bad_stuff=Death()), dice=[1, 1]), KickDoor(0))
    end, _ = one_turn(apply(apply(state, AskHelp(0, 1)), Accept(1)))
    assert [player.in_play for player in end.players] == [("sword",), ("helm",)]


def test_it_doubles_an_easy_monster_for_a_second_level():
    state = scenario(Seat(level=5, in_play=[HELM], hand=[Twin("twin")]), Seat(), doors=ogre(3))
    assert one_turn(state)[0].players[0].level == 7


def test_it_passes_without_dealing_a_game(monkeypatch):
    monkeypatch.setattr(_heuristic, "sample_state", lambda *args: pytest.fail("it dealt a game"))
    rival = Seat(hand=[Enhancer("huge"), Trap("pit", effect=LoseLevels(2)), Friendly("truce")])
    end, _ = one_turn(scenario(Seat(level=2), rival, doors=ogre(1)))
    assert end.players[0].level == 3


@pytest.mark.parametrize(("effect", "kept"), [(LoseLevels(3), ()), (None, ("pardon",))])
def test_it_cancels_a_trap_only_if_it_would_hurt(effect, kept):
    state = scenario(
        Seat(level=5, hand=[CancelTrap("pardon")]), Seat(), doors=[Trap("pit", effect=effect)]
    )
    end, _ = one_turn(state)
    assert end.players[0].level == 5
    assert tuple(card for card in end.players[0].hand if card == "pardon") == kept


def test_it_loads_the_die_to_get_away():
    die = OneShot("die", effect=SetDie(), timing=Timing.AFTER_ROLL)
    doors = ogre(20, bad_stuff=LoseLevels(3))
    end, _ = one_turn(scenario(Seat(level=5, hand=[die]), Seat(), doors=doors, dice=[1]))
    assert end.players[0].level == 5


def test_it_chooses_the_milder_bad_stuff():
    doors = ogre(20, rules=[NoEscape()], bad_stuff=VictimChooses(LoseLevels(4), LoseLevels(1)))
    assert one_turn(scenario(Seat(level=6), Seat(), doors=doors))[0].players[0].level == 5


def test_it_gives_up_its_sidekick_rather_than_risk_all_its_gear():
    gear = [Sidekick("kid"), Item("sword", bonus=12, gold=900)]
    state = scenario(Seat(in_play=gear), Seat(), doors=ogre(20, bad_stuff=Death()))
    assert move(settle(apply(state, KickDoor(0)))) == Use(0, "kid")


def test_its_charity_is_its_worst_card():
    hand = [*[Enhancer("huge", bonus=10, copies=4)] * 4, Enhancer("big"), *ogre(20)]
    assert Give(0, "big", 1) in one_turn(scenario(Seat(level=2, hand=hand), Seat()))[1]


@pytest.mark.parametrize(("won", "lost", "is_taken"), [(1, 2, False), (3, 1, True)])
def test_it_judges_a_gamble_by_all_its_rolls(won, lost, is_taken):
    bet = Ability(RollDie(3, LoseLevels(lost), GainLevels(won)), timing=Timing.OWN_TURN)
    state = scenario(Seat(level=5, in_play=[CharacterClass("gambler", rules=[bet])]), Seat())
    moves = [move(state, heuristic(seed)) for seed in range(12)]
    assert (Use(0, "gambler") in moves) == is_taken


def test_it_does_not_take_a_bad_gamble_during_a_rivals_fight():
    bet = Ability(RollDie(3, LoseLevels(2), GainLevels(1)))
    gambler = Seat(level=5, in_play=[CharacterClass("gambler", rules=[bet])])
    state = apply(apply(scenario(Seat(level=5), gambler, doors=ogre(1)), KickDoor(0)), Pass(0))
    assert {move(state, heuristic(seed)) for seed in range(12)} == {Pass(1)}
