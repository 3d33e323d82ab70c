"""Each lasting item and item enhancer, and Cheat."""

from munchkin_core.actions import Play, RunAway, Sell, Use
from munchkin_core.cards import Item, Slot
from munchkin_core.events import Sold
from munchkin_core.testing import Seat
from tests.super_munchkin.table import (
    GIANT,
    NUKE,
    OGRE,
    PIANO,
    RAT,
    SWORDS,
    Game,
    cards,
    least_roll,
    rows,
)

COIN = Item("coin", gold=1000)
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
    game = Game(Seat(level=4, hand=[card, *more], **WEARER.get(card, {})))
    before = game.strength()
    return game.do(Play(0, card)), game.strength() - before


def price(game, card):
    game.do(Sell(0, [card, "coin"]))
    return next(event.gold for event in game.events if isinstance(event, Sold)) - 1000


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
    game, gained = wearing(card, *PROBES, PIANO, COIN)
    assert gained == bonus
    game.do(*(Play(0, probe.id) for probe in PROBES))
    assert (
        game.table() - game.worn() - {"mystic", "mutant", "exotic", "techno", "photobomb"} == fills
    )
    assert game.refusal(Play(0, "piano")) == ("over_limit" if big else None)
    assert price(game, card) == gold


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
    game = Game(Seat(hand=[card], **seat)).do(Play(0, card))
    assert card in game.table() - game.worn()


@rows("roll", ("ordinary_glasses", 4), ("rocket_slippers", 3), ("lead_platform_boots", 6))
def test_it_changes_the_roll_to_run(card, roll):
    assert least_roll(card) == roll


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
    game, _ = wearing(card, "wonder_hamster")
    before = game.strength()
    assert game.do(Play(0, "wonder_hamster")).strength() == before + 3


@cards("bath_towel_cape", "self_billowing_cape", "cape_of_brooding")
def test_a_cape_draws_the_moth(card):
    assert Game(Seat(in_play=[card]), doors=["megamoth"]).kick().sides()[1] == 8


@rows("trap", ("very_small_mask", "low_bridge"), ("outside_underpants", "hot_wash"))
def test_what_stacks_still_belongs_to_its_slot(card, trap):
    assert Game(Seat(in_play=[card]), doors=[trap]).kick().settle().table() == set()


@cards("grappling_stapler")
def test_a_card_adds_two_to_one_roll(card):
    for face, level in ((2, 4), (3, 5)):
        game = Game(
            Seat(level=5, in_play=[card], hand=["retcon", "flashback"]), doors=[GIANT], dice=[face]
        )
        game.kick().settle().do(Use(0, card)).choose("retcon")
        assert game.refusal(Use(0, card)) == "used_up"
        assert game.do(RunAway(0, "giant")).settle().level() == level


@cards("cape_of_brooding")
def test_company_spoils_the_mood(card):
    assert Game(Seat(in_play=[card]), doors=[GIANT]).kick().helped().sides() == (3, 50)


@cards("mood_ring_of_power")
def test_it_raises_the_allowance_by_one(card):
    game = Game(Seat(in_play=[card], hand=["withering_glare", "heroic_jawline"]))
    assert game.do(Play(0, "withering_glare")).refusal(Play(0, "heroic_jawline")) == "over_limit"


@cards("league_membership_card")
def test_helping_to_kill_draws_a_treasure_once_a_fight(card):
    helper = Seat(in_play=[card, NUKE], hand=["inevitable_clone"])
    game = Game(Seat(), helper, doors=[OGRE]).kick().helped()
    assert game.do(Play(1, "inevitable_clone", "ogre")).settle().holds(1) == (0, 1)


@cards("invisible_moped")
def test_an_escape_draws_a_door(card):
    assert Game(Seat(in_play=[card]), doors=[GIANT, RAT], dice=[5]).kick().run().hand() == {"rat"}


@rows(
    "bonus, gold, roll, fits_a_hat",
    ("with_your_logo_on_it", 1, 500, 5, True),
    ("needlessly_atomic", 3, 200, 5, False),
    ("go_faster_stripes", 1, 100, 4, True),
)
def test_an_item_enhancer(card, bonus, gold, roll, fits_a_hat):
    game = Game(Seat(in_play=[SWORDS[0], PROBES[0], COIN], hand=[card]))
    assert game.refusal(Play(0, card, "headgear")) == (None if fits_a_hat else "bad_target")
    assert game.do(Play(0, card, "sword0")).strength() == 2 + bonus
    assert price(game, "sword0") == gold
    assert least_roll(SWORDS[0], card) == roll


@cards("artistic_license")
def test_it_lifts_class_size_and_slot_at_once(card):
    game = Game(Seat(in_play=[PIANO, *SWORDS[:2]], hand=[card, "nearly_portable_collider"]))
    assert game.do(Play(0, card, "nearly_portable_collider")).strength() == 9
