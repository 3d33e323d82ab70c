"""Every lasting item and item enhancer."""

import pytest

from munchkin_core.actions import EndTurn, Equip, Play, Sell, Use
from munchkin_core.cards import Item, Slot
from munchkin_core.testing import Seat
from tests.table import NUGGET, lowest_escape, price
from tests.wild_west.props import ANVIL, GHOUL, HAT, JUNK, RAT, fight, game

HEAD, BODY, FEET, HAND, HANDS = Slot
PROBES = {slot: Item(f"in_{slot}", slot=slot) for slot in Slot}

# Bonus, gold, the slot that it fills, and whether it is Big.
ITEMS = {
    "eleven_gallon_hat": (3, 600, HEAD, False),
    "hat_for_your_hat": (1, 300, None, False),
    "spotless_white_hat": (2, 400, HEAD, False),
    "live_raccoon_cap": (1, 200, HEAD, False),
    "cast_iron_bonnet": (3, 400, HEAD, False),
    "pot_bellied_stove": (4, 600, BODY, True),
    "unwashed_long_johns": (1, 0, BODY, False),
    "dramatic_poncho": (2, 400, BODY, False),
    "rhinestone_suit": (4, 700, BODY, False),
    "rain_barrel": (3, 300, BODY, True),
    "snakeskin_boots": (2, 400, FEET, False),
    "tactical_retreat_boots": (1, 400, FEET, False),
    "wagon_wheel_spurs": (3, 500, FEET, True),
    "socks_of_no_return": (1, 100, FEET, False),
    "seven_shooter": (3, 600, HAND, False),
    "pearl_handled_peashooter": (1, 300, HAND, False),
    "pistol_carved_from_soap": (4, 500, HAND, False),
    "lasso_of_half_truths": (4, 600, HAND, False),
    "branding_iron": (2, 400, HAND, False),
    "brimming_spittoon": (2, 100, HAND, False),
    "last_years_biscuit": (1, 100, HAND, False),
    "fiddle_bow": (1, 200, HAND, False),
    "very_long_bow": (3, 500, HANDS, False),
    "well_made_bow": (6, 700, HANDS, False),  # 4, and its archer's 2
    "wedding_shotgun": (4, 700, HANDS, False),
    "saloon_piano": (5, 800, HANDS, True),
    "banjo_of_last_resort": (3, 400, HANDS, False),
    "saddle_mounted_cannon": (6, 1000, HANDS, True),
    "sheriffs_star": (2, 500, None, False),
    "deputys_badge": (2, 200, None, False),
    "mail_order_marshals_badge": (1, 300, None, False),
    "bottomless_saddlebags": (1, 400, None, False),
    "load_bearing_moustache": (2, 300, None, False),
    "steely_squint": (1, 0, None, False),
    "prize_belt_buckle": (2, 500, None, False),
    "portable_hitching_post": (2, 200, None, True),
    "personal_sunset": (3, 900, None, True),
    "fools_gold_tooth": (1, 800, None, False),
}
NEEDS = {
    "rhinestone_suit": "dude",
    "pistol_carved_from_soap": "outlaw",
    "lasso_of_half_truths": "cowboy",
    "well_made_bow": "indian",
    "saddle_mounted_cannon": "night_mare",
}


def slot_filled(g):
    """Find the slot that is taken, by trying on an item for each."""
    full = [
        slot
        for slot, probe in PROBES.items()
        if probe.id not in g.copy().do(Play(0, probe.id))[0].equipped
    ]
    return {(): None, (HAND, HANDS): HANDS, (HANDS,): HAND}.get(tuple(full), *full[:1])


@pytest.mark.parametrize("card", ITEMS)
def test_item(card):
    needs = [NEEDS[card]] if card in NEEDS else []
    sex = "female" if card == "cast_iron_bonnet" else "male"
    owner = Seat(in_play=needs, sex=sex, hand=[card, NUGGET, ANVIL, *PROBES.values()])
    before = game(owner)
    g = before.copy().do(Play(0, card))
    assert (
        g.strength() - before.strength(),
        price(before, card),
        slot_filled(g),
        g.refusal(Play(0, "anvil")) == "over_limit",
    ) == ITEMS[card]


@pytest.mark.parametrize(
    ("card", "owner"),
    [
        ("spotless_white_hat", ["outlaw"]),
        ("sheriffs_star", ["outlaw"]),
        ("cast_iron_bonnet", []),
        ("rhinestone_suit", ["cowboy"]),
        ("pistol_carved_from_soap", ["cowboy"]),
        ("lasso_of_half_truths", ["dude"]),
        ("well_made_bow", ["cowboy"]),
        ("saddle_mounted_cannon", ["cowboy"]),
    ],
)
def test_a_man_who_cannot_use_it_only_carries_it(card, owner):
    game(Seat(in_play=[*owner, card])).refuses(Equip(0, card), "cannot_use")


def test_the_moustache_is_for_men():
    assert game(Seat(in_play=["load_bearing_moustache"], sex="female")).strength() == 1


def test_the_cannon_comes_off_when_the_steed_goes():
    g = game(Seat(in_play=["high_horse", "saddle_mounted_cannon", NUGGET]))
    g.do(Sell(0, ["high_horse", "nugget"]))
    assert g[0].equipped == ()


def test_a_hat_for_your_hat_is_worn_on_another_and_is_headgear():
    assert game(Seat(in_play=[HAT, "hat_for_your_hat"])).strength() == 3
    g = game(Seat(in_play=[HAT, "hat_for_your_hat"]), doors=["low_beam"]).kick().settle()
    assert g.choices == ["hat", "hat_for_your_hat"]


@pytest.mark.parametrize(
    ("card", "face"), [("pot_bellied_stove", 6), ("tactical_retreat_boots", 4)]
)
def test_gear_that_changes_the_run(card, face):
    assert lowest_escape(lambda dice: fight(Seat(in_play=[card]), dice=dice)) == face


@pytest.mark.parametrize(("cards", "code"), [(6, None), (7, "over_hand_limit")])
def test_the_saddlebags_raise_the_hand_limit_to_7(cards, code):
    g = fight(Seat(in_play=["bottomless_saddlebags"], hand=JUNK[:cards]), monster=RAT).settle()
    assert g.refusal(EndTurn(0)) == code


def test_the_sheriff_compels_anyone_with_a_badge():
    g = fight(
        Seat(in_play=["sheriffs_star"]),
        Seat(in_play=["mail_order_marshals_badge"]),
        Seat(),
        Seat(in_play=["deputys_badge"]),
    )
    g.do(Use(0, "sheriffs_star"))
    assert g.choices == [1, 3]
    assert g.choose(3).sides == (6, 30)


def test_a_star_is_no_use_when_nobody_else_has_a_badge():
    fight(Seat(in_play=["sheriffs_star"])).refuses(Use(0, "sheriffs_star"), "no_effect")


def test_the_marshal_pays_a_card_to_compel_even_the_sheriff():
    g = fight(
        Seat(in_play=["mail_order_marshals_badge"], hand=[HAT]), Seat(in_play=["sheriffs_star"])
    )
    g.do(Use(0, "mail_order_marshals_badge"))
    assert (g.combat.helper, g[0].hand) == (1, ())


# What it goes on, its bonus, and the price of the two together.
ENHANCERS = {
    "extra_barrel": ("seven_shooter", 3, 900),
    "silver_plating": ("branding_iron", 1, 800),
    "yards_of_fringe": ("dramatic_poncho", 2, 600),
    "racing_stripes": ("high_horse", 2, 900),
}


@pytest.mark.parametrize("card", ENHANCERS)
def test_item_enhancer(card):
    host, bonus, gold = ENHANCERS[card]
    g = game(Seat(in_play=[host], hand=[card]))
    before = g.strength()
    assert g.do(Play(0, card, host)).strength() - before == bonus
    assert price(game(Seat(in_play=[host, card, NUGGET])), host) == gold


def test_an_extra_barrel_goes_on_the_guns_and_stripes_on_a_steed():
    hosts = {}
    for host in (*ITEMS, "high_horse"):
        g = game(Seat(in_play=[host], hand=["extra_barrel", "racing_stripes"]))
        for action in g.legal(0, Play):
            hosts.setdefault(action.card, []).append(host)
    assert hosts == {
        "extra_barrel": [
            "seven_shooter",
            "pearl_handled_peashooter",
            "pistol_carved_from_soap",
            "wedding_shotgun",
            "saddle_mounted_cannon",
        ],
        "racing_stripes": ["high_horse"],
    }


def test_silver_plating_gives_2_more_against_the_undead():
    assert fight(Seat(in_play=[HAT, "silver_plating"]), monster=GHOUL).sides == (5, 30)
