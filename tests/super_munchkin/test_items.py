"""Each lasting item and item enhancer, and Cheat."""

from munchkin_core.actions import Play, RunAway, Use
from munchkin_core.cards import Item, Slot
from munchkin_core.testing import Seat
from tests.super_munchkin.marks import cards, rows
from tests.super_munchkin.props import GIANT, NUKE, PIANO, RAT, SWORDS, fight, game, helped
from tests.table import NUGGET, lowest_escape, price

PROBES = [
    *(Item(slot.value, slot=slot) for slot in (Slot.HEADGEAR, Slot.ARMOR, Slot.FOOTGEAR)),
    Item("left", slot=Slot.ONE_HAND),
    Item("right", slot=Slot.ONE_HAND),
]
HEAD, BODY, FEET, HAND, HANDS = {"headgear"}, {"armor"}, {"footgear"}, {"right"}, {"left", "right"}
FREE = set()
WEARER = {
    "third_eye_monocle": {"in_play": ["mystic"]},
    "sensible_armor": {"sex": "female"},
    "eleven_toed_boots": {"in_play": ["mutant"]},
    "homeworld_spoon": {"in_play": ["exotic"]},
    "nearly_portable_collider": {"in_play": ["techno", SWORDS[0]]},
    "uprooted_lamp_post": {"in_play": ["photobomb"]},
}


def wearing(card, *more):
    """Return a game in which a player of level 4 who can use an item has put it down."""
    g = game(Seat(level=4, hand=[card, *more], **WEARER.get(card, {})))
    before = g.strength()
    return g.do(Play(0, card)), g.strength() - before


@rows(
    "bonus, gold, fills, big",
    ("ordinary_glasses", 1, 200, HEAD, False),
    ("very_small_mask", 1, 100, FREE, False),
    ("cowl_with_ears", 2, 400, HEAD, False),
    ("third_eye_monocle", 4, 600, HEAD, False),
    ("tinfoil_helmet", 3, 500, HEAD, False),
    ("unforgiving_spandex", 1, 200, BODY, False),
    ("outside_underpants", 1, 100, FREE, False),
    ("sculpted_abs", 2, 400, BODY, False),
    ("sensible_armor", 3, 600, BODY, False),
    ("flat_pack_battlesuit", 4, 800, BODY, True),
    ("rocket_slippers", 1, 400, FEET, False),
    ("galoshes_of_justice", 2, 400, FEET, False),
    ("eleven_toed_boots", 3, 500, FEET, False),
    ("lead_platform_boots", 3, 300, FEET, False),
    ("dustbin_lid_of_liberty", 2, 300, HAND, False),
    ("grappling_stapler", 1, 300, HAND, False),
    ("mallet_of_the_fairly_worthy", 4, 700, HAND, False),
    ("universal_remote", 2, 500, HAND, False),
    ("homeworld_spoon", 4, 600, HAND, False),
    ("hair_dryer_ray", 3, 600, HAND, False),
    ("rolled_up_first_issue", 1, 1000, HAND, False),
    ("somebodys_car", 4, 500, HANDS, True),
    ("boxing_glove_bow", 3, 500, HANDS, False),
    ("nearly_portable_collider", 6, 1000, HANDS, True),
    ("uprooted_lamp_post", 5, 700, HANDS, True),
    ("bath_towel_cape", 1, 0, FREE, False),
    ("self_billowing_cape", 2, 500, FREE, False),
    ("cape_of_brooding", 3, 400, FREE, False),
    ("futility_belt", 1, 300, FREE, False),
    ("mood_ring_of_power", 1, 400, FREE, False),
    ("league_membership_card", 1, 300, FREE, False),
    ("five_oclock_shadow", 2, 200, FREE, False),
    ("invisible_moped", 2, 600, FREE, True),
    ("personal_theme_orchestra", 3, 700, FREE, True),
)
def test_an_item_has_its_bonus_slot_size_and_price(card, bonus, gold, fills, big):
    g, gained = wearing(card, *PROBES, PIANO, NUGGET)
    assert gained == bonus
    g.do(*(Play(0, probe.id) for probe in PROBES))
    carried = set(g[0].in_play) - set(g[0].equipped)
    assert carried - {"mystic", "mutant", "exotic", "techno", "photobomb"} == fills
    assert g.refusal(Play(0, "piano")) == ("over_limit" if big else None)
    assert price(g, card) == gold


@rows(
    "seat",
    ("third_eye_monocle", {"in_play": ["techno"]}),
    ("tinfoil_helmet", {"in_play": ["mystic"]}),
    ("sensible_armor", {"sex": "male"}),
    ("eleven_toed_boots", {"in_play": ["exotic"]}),
    ("mallet_of_the_fairly_worthy", {"level": 3}),
    ("homeworld_spoon", {"in_play": ["mutant"]}),
    ("nearly_portable_collider", {"in_play": ["mystic"]}),
    ("uprooted_lamp_post", {}),
    ("five_oclock_shadow", {"sex": "female"}),
)
def test_the_wrong_player_only_carries_it(card, seat):
    g = game(Seat(hand=[card], **seat)).do(Play(0, card))
    assert card in set(g[0].in_play) - set(g[0].equipped)


@rows("roll", ("ordinary_glasses", 4), ("rocket_slippers", 3), ("lead_platform_boots", 6))
def test_it_changes_the_roll_to_run(card, roll):
    runner = Seat(level=5, in_play=[card])
    assert lowest_escape(lambda dice: fight(runner, monster=GIANT, dice=dice)) == roll


@cards(
    "flat_pack_battlesuit",
    "rocket_slippers",
    "grappling_stapler",
    "universal_remote",
    "hair_dryer_ray",
    "nearly_portable_collider",
    "self_billowing_cape",
    "futility_belt",
)
def test_a_gadget_pleases_the_hamster(card):
    g, _ = wearing(card, "wonder_hamster")
    before = g.strength()
    assert g.do(Play(0, "wonder_hamster")).strength() == before + 3


@cards("bath_towel_cape", "self_billowing_cape", "cape_of_brooding")
def test_a_cape_draws_the_moth(card):
    assert fight(Seat(in_play=[card]), monster="megamoth").sides[1] == 8


@rows("trap", ("very_small_mask", "low_bridge"), ("outside_underpants", "hot_wash"))
def test_what_stacks_still_belongs_to_its_slot(card, trap):
    g = game(Seat(in_play=[card]), doors=[trap]).kick().settle()
    assert g[0].in_play == ()


@cards("grappling_stapler")
def test_a_card_adds_two_to_one_roll(card):
    for face, level in ((2, 4), (3, 5)):
        g = game(
            Seat(level=5, in_play=[card], hand=["retcon", "flashback"]), doors=[GIANT], dice=[face]
        )
        g.kick().settle().do(Use(0, card)).choose("retcon")
        g.refuses(Use(0, card), "used_up")
        g.do(RunAway(0, "giant")).settle()
        assert g[0].level == level


@cards("cape_of_brooding")
def test_company_spoils_the_mood(card):
    assert helped(Seat(in_play=[card]), monster=GIANT).sides == (3, 50)


@cards("mood_ring_of_power")
def test_it_raises_the_allowance_by_one(card):
    g = game(Seat(in_play=[card], hand=["withering_glare", "heroic_jawline"]))
    g.do(Play(0, "withering_glare")).refuses(Play(0, "heroic_jawline"), "over_limit")


@cards("league_membership_card")
def test_helping_to_kill_draws_a_treasure_once_a_fight(card):
    helper = Seat(in_play=[card, NUKE], hand=["inevitable_clone"])
    g = helped(Seat(), helper)
    assert g.do(Play(1, "inevitable_clone", "ogre")).settle().holds(1) == (0, 1)


@cards("invisible_moped")
def test_an_escape_draws_a_door(card):
    g = fight(Seat(in_play=[card]), monster=GIANT, doors=[RAT], dice=[5]).run_once()
    assert g[0].hand == ("rat",)


@rows(
    "bonus, gold, roll, fits_a_hat",
    ("with_your_logo_on_it", 1, 500, 5, True),
    ("needlessly_atomic", 3, 200, 5, False),
    ("go_faster_stripes", 1, 100, 4, True),
)
def test_an_item_enhancer(card, bonus, gold, roll, fits_a_hat):
    g = game(Seat(in_play=[SWORDS[0], PROBES[0], NUGGET], hand=[card]))
    assert g.refusal(Play(0, card, "headgear")) == (None if fits_a_hat else "bad_target")
    assert g.do(Play(0, card, "sword0")).strength() == 2 + bonus
    assert price(g, "sword0") == gold
    runner = Seat(level=5, in_play=[SWORDS[0], card])
    assert lowest_escape(lambda dice: fight(runner, monster=GIANT, dice=dice)) == roll


@cards("artistic_license")
def test_it_lifts_class_size_and_slot_at_once(card):
    g = game(Seat(in_play=[PIANO, *SWORDS[:2]], hand=[card, "nearly_portable_collider"]))
    assert g.do(Play(0, card, "nearly_portable_collider")).strength() == 9
