"""Combat: strength, everyone's say, and what can be played into a fight."""

import pytest

from munchkin_core.actions import (
    Accept,
    AskHelp,
    Decline,
    Discard,
    EndTurn,
    Equip,
    KickDoor,
    LookForTrouble,
    LootRoom,
    OfferTrade,
    Pass,
    Play,
    RunAway,
    Sell,
    Unequip,
    Use,
)
from munchkin_core.cards import (
    CharacterClass,
    Cheat,
    Enhancer,
    Friendly,
    Item,
    ItemEnhancer,
    LevelUp,
    Monster,
    Power,
    Sidekick,
    Slot,
    Trap,
    Twin,
    WanderingMonster,
)
from munchkin_core.effects import Ability, Against, Bonus, Deck, Draw, Sex
from munchkin_core.events import (
    Caught,
    Died,
    Drew,
    FightDecided,
    FightEnded,
    Killed,
    LevelsGained,
    MonsterAppeared,
    MonsterLeft,
    Passed,
    Revived,
    TrapHit,
    TurnStarted,
)
from munchkin_core.testing import Seat
from tests.table import DOOM, FLASK, OGRE, PIT, RAT, fight, game, helped, loot

HUGE = Enhancer("huge", bonus=5, treasures=1)
TWIN = Twin("twin")
STRAY = WanderingMonster("stray")


def test_strength_is_level_and_all_that_is_in_use():
    table = [
        Item("axe", bonus=1),
        Sidekick("kid", bonus=2),
        Power("fly", bonus=4),
        CharacterClass("witch", rules=[Bonus(8)]),
        Trap("hex", rules=[Bonus(-16)]),
        Item("gown", bonus=32, sex=Sex.FEMALE),
        FLASK,
    ]
    assert game(Seat(level=5, in_play=table)).strength() == 5 + 1 + 2 + 4 + 8 - 16


def test_the_helper_adds_their_whole_strength_and_bystanders_nothing():
    g = helped(Seat(level=2), Seat(level=3, in_play=[Item("axe", bonus=4)]), Seat(level=9))
    assert g.sides == (9, 10)


@pytest.mark.parametrize(("level", "won"), [(3, False), (4, False), (5, True)])
def test_the_players_win_only_with_more(level, won):
    g = fight(Seat(level=level), monster=Monster("imp", level=4)).settle()
    assert g.seen(FightDecided) == [FightDecided(0, level, 4)]
    assert g.told[0] == f"Ann {'wins' if won else 'loses'} the fight, {level} to 4."
    assert g.legal(0) == ([EndTurn(0)] if won else [RunAway(0, "imp")])


@pytest.mark.parametrize(
    ("ann", "bo", "total"),
    [
        ([], [], 10),
        (["witch"], [], 13),
        ([], ["witch"], 13),
        (["witch"], ["witch"], 13),
        (["witch"], ["monk"], 16),
    ],
)
def test_a_modifier_counts_once_and_two_different_ones_both_count(ann, bo, total):
    bigot = Monster("bigot", level=10, rules=[Against("witch", bonus=3), Against("monk", bonus=3)])
    spare = [CharacterClass("witch", copies=3), CharacterClass("monk", copies=2)]
    g = helped(
        Seat(in_play=ann), Seat(in_play=bo), Seat(in_play=spare[:1], hand=spare[1:]), monster=bigot
    )
    assert g.sides == (2, total)


def test_a_modifier_counts_for_each_monster_that_has_it():
    bigot = Monster("bigot", level=10, rules=[Against(sex=Sex.MALE, bonus=3)])
    assert fight(Seat(hand=[TWIN]), monster=bigot).do(Play(0, "twin", "bigot")).sides == (1, 26)


def test_a_fight_stays_open_until_everyone_has_passed_in_any_order():
    g = fight(Seat(level=2), monster=RAT)
    assert (g.waiting, g.prompt.kind) == ((0, 1, 2), "combat")
    assert (g.do(Pass(2)).events, g.waiting) == ([Passed(2)], (0, 1))
    g.refuses(Pass(2), "already_passed")
    assert g.do(Pass(1)).waiting == (0,)
    assert g.do(Pass(0)).combat is None


def test_the_fighter_is_the_most_urgent_and_the_rest_follow_in_turn_order():
    g = game(Seat(), Seat(hand=[OGRE])).end_turn().do(KickDoor(1), LookForTrouble(1, "ogre"))
    assert g.waiting == (1, 2, 0)


def busy_fight():
    """Ann and Bo have passed, and Cy has not."""
    monk = CharacterClass("monk", rules=[Ability(Draw())])
    bo = Seat(hand=[FLASK, PIT, LevelUp("ding")], in_play=[monk, Item("axe")])
    return fight(Seat(), bo).do(Pass(0), Pass(1))


@pytest.mark.parametrize(
    "actions",
    [
        [Play(1, "flask", "players")],
        [Play(1, "ding")],
        [Play(1, "pit", 2), Pass(2)],
        [Discard(1, "monk")],
        [Use(1, "monk")],
        [AskHelp(0, 2), Accept(2)],
        [OfferTrade(1, 2, ["axe"]), Accept(2)],
    ],
)
def test_an_action_is_a_change_and_asks_everyone_again(actions):
    assert busy_fight().do(*actions).waiting == (0, 1, 2)


@pytest.mark.parametrize(
    "actions",
    [
        [Unequip(1, "axe")],
        [Unequip(1, "axe"), Equip(1, "axe")],
        [AskHelp(0, 2), Decline(2)],
        [OfferTrade(1, 2, ["axe"]), Decline(2)],
    ],
)
def test_equipping_and_declined_offers_are_no_change(actions):
    g = busy_fight().do(*actions)
    assert (g.waiting, g.prompt.kind) == ((2,), "combat")


def test_passes_do_not_carry_over_to_the_next_fight():
    g = fight(Seat(level=2), monster=RAT, doors=[OGRE]).end_turn().do(KickDoor(1))
    assert g.waiting == (1, 2, 0)


@pytest.mark.parametrize("place", ["hand", "in_play"])
@pytest.mark.parametrize(("side", "sides"), [("players", (4, 10)), ("monsters", (1, 13))])
@pytest.mark.parametrize("seat", [0, 1])
def test_anyone_may_play_a_one_shot_from_hand_or_table_for_either_side(seat, side, sides, place):
    g = fight(*[Seat()] * seat, Seat(**{place: [FLASK]})).do(Play(seat, "flask", side))
    assert (g.sides, g[seat].hand, g[seat].in_play) == (sides, (), ())
    assert g.told == [f"{g[seat].name} plays Flask for the {side}."]


@pytest.mark.parametrize(
    ("bonus", "level", "strong", "treasures"),
    [(5, 2, 7, 3), (10, 2, 12, 4), (-5, 8, 3, 1), (-5, 5, 1, 1), (-10, 2, 1, 1)],
)
def test_an_enhancer_changes_strength_and_treasure_never_below_1(bonus, level, strong, treasures):
    ann, bo = Seat(in_play=[Item("axe", bonus=20)]), Seat(hand=[Enhancer("odd", bonus=bonus)])
    g = fight(ann, bo, monster=Monster("imp", level=level, treasures=2), treasures=loot(5))
    assert g.do(Play(1, "odd", "imp")).sides == (21, strong)
    assert (len(g.settle()[0].hand), g[0].level) == (treasures, 2)


def test_enhancers_add_up_before_the_floor_and_touch_one_monster():
    g = fight(Seat(hand=[STRAY, RAT, HUGE, Enhancer("tiny", bonus=-5)]))
    assert g.do(Play(0, "stray", "rat"), Play(0, "tiny", "rat")).sides == (1, 11)
    assert g.do(Play(0, "huge", "rat")).sides == (1, 11)


@pytest.mark.parametrize("card", [HUGE, TWIN, Friendly("truce")])
def test_a_card_for_a_monster_needs_one_in_a_fight(card):
    seat = Seat(hand=[card, RAT])
    game(seat).refuses(
        Play(0, card.id, "rat"), "no_fight", "That can only be done in an open fight."
    )
    for target in ("rat", None, 1, "monsters"):
        fight(seat).refuses(
            Play(0, card.id, target), "bad_target", "Aim that at a monster in the fight: Ogre."
        )


def test_a_wandering_monster_brings_a_monster_from_your_hand():
    g = fight(Seat(), Seat(hand=[STRAY, RAT, PIT]), Seat(hand=[Monster("imp")]))
    for target in ("pit", "imp", "ogre", None):
        g.refuses(
            Play(1, "stray", target), "bad_target", "Play Stray with a monster from your hand."
        )
    assert g.do(Play(1, "stray", "rat")).told == [
        "Bo plays Stray with Rat.",
        "Rat joins the fight.",
    ]
    assert g.events[1] == MonsterAppeared(0, "rat", True)
    assert (g.combat.monsters, g.sides, g[1].hand) == (("ogre", "rat"), (1, 11), ("pit",))


def test_nothing_wanders_without_a_fight():
    g = game(Seat(hand=[STRAY, Monster("ghoul", undead=True)]))
    g.refuses(Play(0, "stray", "ghoul"), "no_fight").refuses(Play(0, "ghoul"), "not_playable")


@pytest.mark.parametrize(("there", "mine"), [(True, False), (False, True), (False, False)])
def test_no_other_monster_joins_by_itself(there, mine):
    g = fight(Seat(hand=[Monster("imp", undead=mine)]), monster=Monster("ogre", undead=there))
    g.refuses(
        Play(0, "imp"),
        "not_playable",
        "Imp is a monster: look for trouble with it, or have it wander into a fight.",
    )


def test_an_undead_joins_another_undead():
    g = fight(
        Seat(), Seat(hand=[Monster("ghoul", undead=True)]), monster=Monster("ghost", undead=True)
    )
    g.refuses(Play(1, "ghoul", "ghost"), "bad_target")
    assert g.do(Play(1, "ghoul")).combat.monsters == ("ghost", "ghoul")


def test_an_undead_joins_the_twin_of_an_undead():
    hand = [TWIN, Friendly("truce"), Monster("ghoul", undead=True)]
    g = fight(Seat(hand=hand), monster=Monster("ghost", undead=True))
    g.do(Play(0, "twin", "ghost"), Play(0, "truce", "ghost"), Play(0, "ghoul"))
    assert g.combat.monsters == ("twin", "ghoul")


@pytest.mark.parametrize(
    "plays",
    [
        [("huge", "ogre"), ("twin", "ogre")],
        [("twin", "ogre"), ("huge", "ogre")],
        [("twin", "ogre"), ("huge", "twin")],
    ],
)
def test_a_twin_shares_all_enhancers_earlier_and_later(plays):
    g = fight(Seat(hand=[HUGE, TWIN])).do(*[Play(0, *play) for play in plays])
    assert (g.combat.monsters, g.sides) == (("ogre", "twin"), (1, 30))


def test_a_twin_shares_no_one_shots():
    g = fight(Seat(hand=[FLASK, TWIN])).do(Play(0, "flask", "monsters"), Play(0, "twin", "ogre"))
    assert g.sides == (1, 23)


def test_a_twin_of_a_twin_is_a_third():
    g = fight(Seat(hand=[TWIN, Twin("third"), HUGE]))
    g.do(Play(0, "twin", "ogre"), Play(0, "third", "twin"), Play(0, "huge", "third"))
    assert g.sides == (1, 45)


def test_a_twin_has_its_own_rewards():
    ann = Seat(in_play=[Item("axe", bonus=20)], hand=[HUGE, TWIN])
    g = fight(ann, monster=Monster("imp", levels=2, treasures=2), treasures=loot(7))
    g.do(Play(0, "huge", "imp")).settle(Play(0, "twin", "imp"))
    assert (g.seen(Killed), g[0].level, len(g[0].hand)) == (
        [Killed(0, "imp"), Killed(0, "twin")],
        5,
        6,
    )


def test_a_twin_has_the_same_bad_stuff():
    g = fight(Seat(level=5, hand=[TWIN]), dice=[6, 1]).do(Play(0, "twin", "ogre")).run()
    assert (g.seen(Caught), g[0].level) == ([Caught(0, "twin")], 4)


@pytest.mark.parametrize(("gone", "stays"), [("ogre", "twin"), ("twin", "ogre")])
def test_when_one_twin_goes_the_other_stays_with_the_enhancers(gone, stays):
    g = fight(Seat(hand=[HUGE, TWIN, Friendly("truce")]))
    g.do(Play(0, "huge", "ogre"), Play(0, "twin", "ogre"), Play(0, "truce", gone))
    assert (g.combat.monsters, g.sides) == ((stays,), (1, 15))


@pytest.mark.parametrize(("treasure", "hand"), [(False, ()), (True, ("t1", "t2"))])
def test_when_the_last_monster_goes_the_fight_ends_at_once_for_no_level(treasure, hand):
    g = fight(Seat(), Seat(hand=[HUGE, Friendly("truce", treasure=treasure)]), treasures=loot(3))
    g.do(Play(1, "huge", "ogre"), Play(1, "truce", "ogre"))
    assert g.seen(MonsterLeft, FightDecided, FightEnded) == [
        MonsterLeft(0, "ogre", True),
        FightEnded(0),
    ]
    assert (g[0].level, g[0].hand, g[1].hand) == (1, hand, ())


@pytest.mark.parametrize(("level", "hand"), [(2, ("t1", "t2")), (1, ())])
def test_a_friendly_monsters_treasure_is_paid_only_when_the_rest_are_killed(level, hand):
    g = fight(
        Seat(level=level, hand=[STRAY, RAT, Friendly("truce", treasure=True)]), treasures=loot(3)
    )
    assert g.do(Play(0, "stray", "rat"), Play(0, "truce", "ogre"))[0].hand == ()
    assert g.run()[0].hand == hand


def test_a_helper_gets_their_share_of_a_friendly_monsters_treasure():
    g = helped(Seat(hand=[Friendly("truce", treasure=True)]), share=1, treasures=loot(2))
    assert (g.do(Play(0, "truce", "ogre"))[1].hand, g[0].hand) == (("t1",), ())


def test_several_monsters_are_killed_together_for_all_their_rewards():
    g = fight(
        Seat(level=4, hand=[STRAY, RAT]),
        monster=Monster("imp", level=2, levels=2, treasures=3),
        treasures=loot(5),
    )
    g.do(Play(0, "stray", "rat")).settle()
    assert g.events[3:] == [
        FightDecided(0, 4, 3),
        Killed(0, "imp"),
        Killed(0, "rat"),
        LevelsGained(0, 3, 7),
        Drew(0, Deck.TREASURES, 4, ("t1", "t2", "t3", "t4")),
        FightEnded(0),
    ]
    assert g.told[-2] == "Ann draws 4 Treasures."


@pytest.mark.parametrize("seat", [0, 1])
def test_those_in_the_fight_cannot_equip_unequip_put_down_or_trade(seat):
    hats = [Item(name, slot=Slot.HEADGEAR) for name in ("cap", "hat")]
    seats = [Seat(), Seat(), Seat(in_play=loot(1))]
    seats[seat] = Seat(in_play=hats, hand=[Item("axe"), Cheat("cheat"), ItemEnhancer("edge")])
    g = helped(*seats)
    for action in (
        Equip(seat, "hat"),
        Unequip(seat, "cap"),
        Play(seat, "axe"),
        Play(seat, "cheat", "hat"),
        Play(seat, "edge", "cap"),
        OfferTrade(seat, 2, ["hat"]),
    ):
        g.refuses(action, "in_fight", "You cannot do that while you are in a fight.")
    g.refuses(
        OfferTrade(2, seat, ["t1"]), "in_fight", f"{g[seat].name} cannot trade during a fight."
    )


def test_the_fighter_cannot_sell_or_go_on_with_their_turn():
    g = fight(Seat(hand=[Item("gem", gold=1000)]))
    for action in (Sell(0, ["gem"]), KickDoor(0), LootRoom(0), EndTurn(0)):
        g.refuses(action, "wrong_phase", "That cannot be done until the fight is over.")


def test_if_the_fighter_dies_in_an_open_fight_it_ends_with_no_result():
    g = helped(Seat(), Seat(level=5), Seat(hand=[DOOM]), monster=RAT, share=1, treasures=loot(1))
    g.do(Play(2, "doom", 0)).do(Pass(0))
    assert g.events == [TrapHit(0, "doom"), Died(0), FightEnded(0), Revived(0), TurnStarted(1)]
    assert (g.levels, g[1].hand) == ([1, 5, 1], ())


def test_if_the_helper_dies_the_fight_goes_on_and_another_may_be_asked():
    g = helped(Seat(), Seat(level=5), Seat(level=2, hand=[DOOM]), share=1).do(
        Play(2, "doom", 1), Pass(1)
    )
    assert g.told[-2:] == ["Bo has died.", "Bo is no longer helping."]
    assert (g.sides, g.waiting) == ((1, 10), (0, 2))
    assert g.do(AskHelp(0, 2), Accept(2)).sides == (3, 10)


@pytest.mark.parametrize("bonus", [0, 50])
def test_when_a_fight_ends_its_cards_are_discarded(bonus):
    hand = [HUGE, TWIN, STRAY, RAT, FLASK]
    g = fight(Seat(in_play=[Item("axe", bonus=bonus)], hand=hand), treasures=loot(9))
    g.do(
        Play(0, "huge", "ogre"),
        Play(0, "twin", "ogre"),
        Play(0, "stray", "rat"),
        Play(0, "flask", "players"),
    )
    assert g.doors.discard == g.treasures.discard == ()
    assert sorted(g.run().doors.discard) == ["huge", "ogre", "rat", "stray", "twin"]
    assert (g.treasures.discard, g.combat) == (("flask",), None)
