"""Selling and trading."""

import pytest

from munchkin_core import Options, check
from munchkin_core.actions import Accept, Decline, OfferTrade, Pass, Sell, Unequip
from munchkin_core.cards import Item, ItemEnhancer, Power, Sidekick, Slot
from munchkin_core.effects import Sex
from munchkin_core.events import Equipped, Handed, LevelsGained, Sold, TradeOffered
from munchkin_core.testing import Seat
from tests.table import FLASK, WITCH, game

AXE, HAT = Item("axe", gold=600), Item("hat", gold=400)
ANVIL, PIANO = Item("anvil", big=True), Item("piano", big=True)


def test_items_are_sold_from_hand_or_table():
    g = game(Seat(in_play=[AXE], hand=[HAT, Item("rag")])).do(Sell(0, ["axe", "hat", "rag"]))
    assert g.events == [Sold(0, ("axe", "hat", "rag"), 1000), LevelsGained(0, 1, 2)]
    assert g.told[0] == "Ann sells Axe, Hat, Rag for 1000 gold."
    assert (g[0].hand, g[0].in_play, g.treasures.discard) == ((), (), ("axe", "hat", "rag"))


@pytest.mark.parametrize(("gold", "levels"), [(1000, 1), (1999, 1), (2000, 2), (3500, 3)])
def test_each_full_1000_gold_is_a_level(gold, levels):
    assert game(Seat(hand=[Item("gem", gold=gold)])).do(Sell(0, ["gem"]))[0].level == 1 + levels


def test_less_than_1000_is_refused_and_no_change_is_remembered():
    g = game(Seat(hand=[Item("gem", gold=1900), Item("ring", gold=999)])).do(Sell(0, ["gem"]))
    g.refuses(
        Sell(0, ["ring"]), "too_little_gold", "A level costs 1000 gold, and that is only 999."
    )
    g.refuses(Sell(0, []), "too_little_gold")


def test_one_shots_are_items_and_an_enhancer_adds_its_gold():
    g = game(Seat(in_play=[AXE, ItemEnhancer("edge", gold=300)], hand=[FLASK]))
    assert [set(sale.cards) for sale in g.legal(0, Sell)] == [{"axe", "flask"}]
    assert g.do(Sell(0, ["axe", "flask"])).treasures.discard == ("axe", "edge", "flask")


@pytest.mark.parametrize("card", [Power("fly"), Sidekick("kid"), WITCH])
def test_only_items_are_sold_or_traded(card):
    g = game(Seat(in_play=[AXE, HAT, card]))
    for action in (
        Sell(0, ["axe", "hat", card.id]),
        OfferTrade(0, 1, [card.id]),
        OfferTrade(1, 0, take=[card.id]),
    ):
        g.refuses(action, "not_an_item")


def test_selling_is_for_your_own_turn():
    game(Seat(), Seat(hand=[AXE, HAT])).refuses(Sell(1, ["axe", "hat"]), "not_your_turn")


@pytest.mark.parametrize(
    ("table", "hand", "sale"),
    [
        ([AXE], [Item("hat", gold=399)], None),
        ([AXE, HAT], [], {"axe", "hat"}),
        ([Item("gem", gold=1000)], [AXE, HAT], {"axe", "hat"}),
        ([], [Item("gem", gold=1000, bonus=1), Item("bar", gold=1000, bonus=5)], {"gem"}),
        ([], [Item("bar", gold=100), Item("gem", gold=1000), Item("rag")], {"gem"}),
    ],
)
def test_the_listed_sale_is_a_levels_worth_of_what_is_missed_least(table, hand, sale):
    listed = game(Seat(in_play=table, hand=hand)).legal(0, Sell)
    assert [set(action.cards) for action in listed] == ([sale] if sale else [])


def test_the_other_side_must_accept_a_trade():
    offer = OfferTrade(0, 1, give=["axe"], take=["hat"])
    g = game(Seat(in_play=[AXE]), Seat(in_play=[HAT])).do(offer)
    assert (g.events, g.asked, g.prompt.offer) == (
        [TradeOffered(0, 1, ("axe",), ("hat",))],
        ("trade", 1, ()),
        offer,
    )
    assert g.told == [g.question] == ["Ann offers Bo a trade: Axe for Hat."]
    g.refuses(Accept(0), "not_asked").refuses(Accept(2), "not_asked").refuses(
        Pass(1), "not_an_answer"
    )
    assert g.do(Decline(1))[0].in_play == ("axe",)
    assert g.do(offer).do(Accept(1)).events == [
        Handed(0, 1, ("axe",)),
        Equipped(1, "axe"),
        Handed(1, 0, ("hat",)),
        Equipped(0, "hat"),
    ]
    assert [(p.in_play, p.hand) for p in g.players[:2]] == [(("hat",), ()), (("axe",), ())]


@pytest.mark.parametrize(
    ("offer", "words"),
    [
        (OfferTrade(1, 2, give=["axe", "hat"]), "Bo offers Cy a gift: Axe, Hat."),
        (OfferTrade(2, 1, take=["axe", "hat"]), "Cy asks Bo for a gift: Axe, Hat."),
    ],
)
def test_a_gift_is_a_trade_for_nothing_on_anyones_turn(offer, words):
    g = game(Seat(), Seat(in_play=[AXE, HAT])).do(offer)
    assert g.told == [words]
    assert g.do(Accept(offer.to))[2].in_play == ("axe", "hat")


def test_what_is_received_is_equipped_in_place_of_what_was_given():
    cap, hat = (Item(name, slot=Slot.HEADGEAR, big=True) for name in ("cap", "hat"))
    g = game(Seat(in_play=[cap]), Seat(in_play=[hat])).do(
        OfferTrade(0, 1, ["cap"], ["hat"]), Accept(1)
    )
    assert (g[0].equipped, g[1].equipped) == (("hat",), ("cap",))


def test_a_trade_is_from_table_to_table_between_two_players():
    g = game(Seat(in_play=[AXE], hand=[HAT]), Seat(in_play=[ANVIL], hand=[PIANO]))
    g.refuses(OfferTrade(0, 1, ["hat"]), "not_your_card")
    g.refuses(OfferTrade(0, 1, take=["piano"]), "not_their_card", "Bo has no Piano on the table.")
    g.refuses(OfferTrade(0, 0, ["axe"]), "bad_target", "Pick another player for that.")
    g.refuses(OfferTrade(0, 1), "empty_trade", "Name at least one item to give or to take.")
    g.refuses(OfferTrade(0, 1, ["axe", "axe"]), "repeated_card")
    g.refuses(OfferTrade(0, 1, take=["anvil", "anvil"]), "repeated_card")


def test_neither_side_may_trade_for_a_big_item_too_many():
    g = game(Seat(in_play=[ANVIL]), Seat(in_play=[PIANO]))
    g.refuses(OfferTrade(0, 1, take=["piano"]), "over_limit")
    assert g.do(OfferTrade(0, 1, ["anvil"])).refuses(Accept(1), "over_limit").legal(1) == [
        Decline(1)
    ]


@pytest.mark.parametrize(("options", "times"), [(Options(), 3), (Options(trade_offers=1), 1)])
def test_a_player_makes_at_most_three_offers_a_turn(options, times):
    g = game(Seat(in_play=[AXE]), options=options).do(
        Unequip(0, "axe"), *[OfferTrade(0, 1, ["axe"]), Decline(1)] * times
    )
    g.refuses(
        OfferTrade(0, 2, ["axe"]),
        "too_many_offers",
        "You have made all your trade offers for this turn.",
    )
    assert (g.legal(0, OfferTrade), check(g.state, OfferTrade(1, 0, take=["axe"]))) == ([], None)
    assert check(g.end_turn().state, OfferTrade(0, 2, ["axe"])) is None


def test_the_listed_trade_swaps_unused_items_with_one_who_has_room():
    gown = {"sex": Sex.FEMALE}
    g = game(
        Seat(in_play=[Item("piano", big=True, **gown)]),
        Seat(in_play=[ANVIL]),
        Seat(in_play=[Item("veil", **gown)]),
    )
    assert [g.legal(seat, OfferTrade) for seat in range(3)] == [
        [OfferTrade(0, 2, ["piano"], ["veil"])],
        [],
        [OfferTrade(2, 0, ["veil"], ["piano"])],
    ]


@pytest.mark.parametrize(
    ("items", "sold"),
    [
        ([(1, 1000), (4, 1000), (2, 1000)], {0}),
        ([(3, 1000), (2, 500), (2, 500)], {0}),
        ([(5, 1000), (2, 500), (2, 500)], {1, 2}),
        ([(0, 100), (1, 1000)], {1}),
        ([(0, 400), (0, 500), (1, 500), (9, 100)], {1, 2}),
        ([(0, 100), (1, 1200)], {1}),
        ([(0, 999), (5, 1)], {0, 1}),
    ],
)
def test_the_listed_sale_gives_up_the_least_bonus_for_its_gold_and_nothing_needless(items, sold):
    hand = [Item(f"i{at}", bonus=bonus, gold=gold) for at, (bonus, gold) in enumerate(items)]
    (sale,) = game(Seat(hand=hand)).legal(0, Sell)
    assert set(sale.cards) == {f"i{at}" for at in sold}
