"""What every monster's Bad Stuff and every Curse does to one well-dressed victim."""

import pytest

from munchkin_core.actions import AskHelp, LootRoom, Play, Sell, Use
from munchkin_core.cards import Enhancer, Item, Trap
from munchkin_core.effects import LoseItem
from munchkin_core.events import Ran
from munchkin_core.testing import Seat
from tests.fantasy.props import ANVIL, BOOTS, GHOUL, HAT, JUNK, KNIFE, RAT, VEST, fight, game
from tests.table import NUGGET

GEAR = (HAT, VEST, BOOTS, KNIFE, ANVIL)
IDS = [item.id for item in GEAR]
HUGE = Enhancer("huge", bonus=60)


def seats(extra, *held):
    """Return a player of level 6 with five items and four cards, and rivals of levels 2 and 8."""
    victim = Seat(level=6, in_play=[*GEAR, *extra], hand=[RAT, *JUNK[:3]])
    return victim, Seat(level=2, hand=held), Seat(level=8)


def harm(g):
    """Return all that differs from the table that ``seats`` laid."""
    player = g[0]
    if not player.alive:
        return {"dead_at": player.level}
    worn = sum(item.bonus for item in GEAR if item.id in player.equipped)
    changes = {
        "level": player.level != 6 and player.level,
        "lost": [card for card in IDS if card not in player.in_play],
        "hands": g.hand_sizes != [4, 0, 0] and g.hand_sizes,
        "kept": [card for card in player.in_play if card not in IDS],
        "taken": {who: g[who].in_play for who in (1, 2) if g[who].in_play},
        "strength": g.strength() - player.level - worn,
    }
    return {name: change for name, change in changes.items() if change}


def case(card, *choices, has=(), dice=(), **expected):
    return pytest.param(card, has, dice, choices, expected, id=card)


BAD_STUFF = [
    case("tutorial_rat", hands=[3, 0, 0]),
    case("feral_sourdough", strength=-2),
    case("feral_sourdough", has=["cheese_of_the_ancients"]),
    case("skeleton_crew", lost=["knife"]),
    case("goblin_on_strike", has=["thief"], kept=["thief"]),
    case("carnivorous_doormat", lost=["boots"]),
    case("ghost_of_a_chance", dice=[3], level=5),
    case("ghost_of_a_chance", dice=[4]),
    case("wholesale_tooth_fairy", level=5, hands=[5, 0, 0]),
    case("beard_moth", lost=["vest"]),
    case("bard_with_one_song", "lose_gold", "hat", lost=["hat"]),
    case("bard_with_one_song", "lose_levels", level=5),
    case("escaped_homework", "rat", "junk1", hands=[2, 0, 0]),
    case("frog_who_is_no_prince", strength=-3),
    case("zombie_on_a_diet", "vest", lost=["vest"]),
    case("dire_goose", "rat", "junk1", "junk2", dice=[3], hands=[1, 0, 0]),
    case("paperwork_golem"),
    case("chest_with_trust_issues", "vest", lost=["vest"]),
    case("minotaur_who_is_lost", level=5),
    case("banshee_with_a_sore_throat", hands=[2, 0, 0]),
    case(
        "toll_troll_without_a_bridge",
        *("hat", "vest"),
        lost=["hat", "vest"],
        taken={2: ("hat",), 1: ("vest",)},
    ),
    case("unicorn_in_a_bad_mood", "lose_item", lost=["vest"]),
    case("unicorn_in_a_bad_mood", "lose_levels", level=5),
    case("previous_adventuring_party", hands=[2, 1, 1]),
    case("gingerbread_bouncer", "lose_levels", level=4),
    case("gingerbread_bouncer", "lose_item", lost=["knife"]),
    case("oak_with_an_axe", has=["really_good_stick"], level=5),
    case("sphinx_who_forgot_the_answer", dice=[3], level=4),
    case("sphinx_who_forgot_the_answer", dice=[4], hands=[3, 0, 0]),
    case("were_accountant", lost=["boots"]),
    case("knight_who_was_not_told", has=["backseat_sword"], lost=["knife"]),
    case("three_headed_puppy", "rat", "junk1", "hat", lost=["hat"], hands=[2, 0, 0]),
    case("cyclops_with_a_monocle", level=4),
    case("cyclops_with_a_monocle", has=["dwarf"]),
    case("hut_on_ostrich_legs", level=4),
    case("hydra_by_committee", "lose_levels", level=4),
    case("hydra_by_committee", "discard_hand", hands=[0, 0, 0]),
    case("vampire_landlord", "hat", "knife", lost=["hat", "knife"]),
    case(
        "princess_who_rescued_herself",
        *("anvil", "hat"),
        lost=["hat", "anvil"],
        taken={2: ("anvil",), 1: ("hat",)},
    ),
    case("giant_who_lost_a_contact_lens", dice=[2], dead_at=6),
    case("giant_who_lost_a_contact_lens", dice=[3], lost=["knife"]),
    case("kraken_in_the_well", "hat", "knife", dice=[3], lost=["hat", "knife"]),
    case("necromancers_mother", has=["warrior"], level=4),
    case("acting_dark_lord", "death", dead_at=6),
    case("acting_dark_lord", "lose_levels", level=3),
    case("dragon_doing_inventory", lost=IDS, hands=[6, 0, 0]),
    case("the_dungeon_itself", dead_at=6),
]

CURSES = [
    case("haunted_dandruff", kept=["haunted_dandruff"]),
    case("careers_adviser", has=["warrior", "elf"], kept=["elf"], hands=[5, 0, 0]),
    case("royal_wedding", "hat", lost=["hat"]),
    case("the_door_said_pull", level=5),
    case("evil_eye_next_door", level=5, hands=[3, 0, 0]),
    case("back_in_five_minutes", kept=["back_in_five_minutes"]),
    case("built_by_dwarves", lost=["hat"]),
    case("built_by_dwarves", has=["dwarf"], kept=["dwarf"], hands=[5, 0, 0]),
    case("built_by_dwarves", has=["halfling"], kept=["halfling"], hands=[5, 0, 0]),
    case("woodworm_in_the_family_tree", kept=["woodworm_in_the_family_tree"], strength=-2),
    case("woodworm_in_the_family_tree", has=["elf", "half_breed"], hands=[5, 0, 0]),
    case("hundred_year_nap_abridged"),
    case("briefly_a_goat", kept=["briefly_a_goat"], strength=-5),
    case("the_turnip_touch", lost=["boots"]),
    case("bells_on_your_toes", kept=["bells_on_your_toes"], strength=-1),
    case("speak_only_in_rhyme", kept=["speak_only_in_rhyme"]),
    case("sudden_generosity", "knife", lost=["knife"], taken={1: ("knife",)}),
    case("armor_gets_a_better_offer", lost=["vest"], taken={1: ("vest",)}),
    case("bag_of_dropping", kept=["bag_of_dropping"]),
    case("genies_small_print", "lose_item", "hat", lost=["hat"]),
    case("genies_small_print", "lose_levels", level=5),
    case("midnight_strikes_early", "lose_item", lost=["knife"]),
    case("midnight_strikes_early", "lose_levels", level=4),
]


@pytest.mark.parametrize(("card", "has", "dice", "choices", "expected"), BAD_STUFF)
def test_bad_stuff(card, has, dice, choices, expected):
    g = fight(*seats(has, HUGE), monster=card, dice=[1, *dice]).do(Play(1, "huge", card))
    assert harm(g.run().choose(*choices)) == expected


@pytest.mark.parametrize(("card", "has", "dice", "choices", "expected"), CURSES)
def test_a_curse_behind_the_door(card, has, dice, choices, expected):
    g = game(*seats(has), doors=[card], dice=dice).kick().settle()
    assert harm(g.choose(*choices)) == expected


def test_a_victim_with_nothing_to_give_loses_levels():
    assert fight(Seat(level=2), monster="carnivorous_doormat", dice=[1]).run()[0].level == 1
    assert fight(Seat(level=5), monster="vampire_landlord", dice=[1]).run()[0].level == 2


def test_the_dungeon_takes_a_card_from_each_rival():
    g = fight(Seat(level=5), Seat(hand=JUNK[:2]), monster="the_dungeon_itself", dice=[1])
    assert g.run().hand_sizes == [0, 1]


def test_after_the_goblin_the_next_room_is_empty():
    g = fight(Seat(in_play=["thief"]), monster="goblin_on_strike", dice=[1]).run()
    assert g.end_turn().end_turn().kick().settle(LootRoom(0))[0].hand == ("d3",)


def test_the_minotaur_turns_the_order_of_play():
    g = fight(Seat(), monster="minotaur_who_is_lost", dice=[1], players=3)
    assert g.run().end_turn().turn == 2


@pytest.mark.parametrize("card", ["paperwork_golem", "hundred_year_nap_abridged"])
def test_a_turn_is_missed(card):
    g = game(Seat(), doors=[card], dice=[1]).kick().run()
    assert [g.end_turn().turn, g.end_turn().turn] == [1, 1]


def test_dandruff_takes_1_from_every_roll():
    seat = Seat(level=2, in_play=["haunted_dandruff"])
    assert fight(seat, monster="ghost_of_a_chance", dice=[5, 4]).run()[0].level == 1


@pytest.mark.parametrize(("item", "left"), [(HAT, ()), (BOOTS, ("haunted_dandruff",))])
def test_dandruff_goes_with_your_headgear(item, left):
    g = game(Seat(in_play=["haunted_dandruff", item]), doors=[Trap("snag", effect=LoseItem())])
    assert g.kick().settle()[0].in_play == left


@pytest.mark.parametrize(
    ("curse", "monster", "left"),
    [
        ("haunted_dandruff", GHOUL, ()),
        ("haunted_dandruff", RAT, ("haunted_dandruff",)),
        ("back_in_five_minutes", RAT, ()),
    ],
)
def test_a_kill_lifts_a_curse(curse, monster, left):
    assert fight(Seat(level=2, in_play=[curse]), monster=monster).settle()[0].in_play == left


@pytest.mark.parametrize("own", [[], ["warrior"]])
def test_the_adviser_gives_you_the_topmost_class_in_the_discards(own):
    g = game(Seat(in_play=own), doors=["careers_adviser"], discards=["thief", "wizard", "elf"])
    assert g.kick().settle()[0].in_play == ("wizard",)


def test_each_rival_matches_the_wedding_gift_or_loses_all_items_and_a_level():
    guests = Seat(level=3, in_play=[KNIFE]), Seat(level=3, in_play=[HAT, ANVIL])
    g = game(Seat(level=3, in_play=[VEST]), *guests, doors=["royal_wedding"]).kick().settle()
    assert ([g[seat].in_play for seat in range(3)], g.levels) == ([(), (), ()], [3, 3, 2])


def test_the_door_that_said_pull_is_different_from_a_hand():
    g = game(Seat(hand=["the_door_said_pull"]), Seat(level=5))
    assert (g.settle(Play(0, "the_door_said_pull", 1))[1].level, g.strength(1)) == (5, 2)


def test_the_evil_eye_is_played_only_on_a_higher_level():
    g = game(Seat(level=3, hand=["evil_eye_next_door"]), Seat(level=3), Seat(level=4))
    assert g.legal(0, Play) == [Play(0, "evil_eye_next_door", 2)]


def test_a_closed_shop_stops_even_a_halfling():
    g = game(Seat(in_play=["halfling", "back_in_five_minutes", Item("vase", gold=500)]))
    assert g.refusal(Sell(0, ["vase"])) == "forbidden"


def test_a_goat_fights_at_level_1_and_runs_well():
    g = game(Seat(level=6, in_play=[VEST], hand=["briefly_a_goat"]), doors=["dire_goose"], dice=[6])
    assert g.settle(Play(0, "briefly_a_goat", 0)).kick().sides == (3, 5)
    assert g.run_once().seen(Ran)[0].needs == 3


@pytest.mark.parametrize(("roll", "left"), [(6, ("bells_on_your_toes",)), (5, ())])
def test_the_bells_slow_you_until_you_are_caught(roll, left):
    assert fight(Seat(in_play=["bells_on_your_toes"]), dice=[roll]).run()[0].in_play == left


def test_rhyme_keeps_helpers_away_until_you_discard_2_cards():
    seat = Seat(in_play=["speak_only_in_rhyme"], hand=JUNK[:3])
    assert fight(seat).refusal(AskHelp(0, 1)) == "no_help"
    g = game(seat).do(Use(0, "speak_only_in_rhyme")).choose("junk1", "junk2")
    assert (g[0].in_play, g[0].hand) == ((), ("junk3",))


def test_the_bag_holds_3_cards_until_you_sell():
    seat = Seat(in_play=["bag_of_dropping", NUGGET], hand=JUNK)
    assert game(seat).end_turn().hand_sizes[0] == 3
    assert game(seat).settle(Sell(0, ["nugget"]))[0].in_play == ()
