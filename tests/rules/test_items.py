"""Items: slots, who may use them, Big items and attachments."""

import pytest

from munchkin_core.actions import (
    Accept,
    Choose,
    Discard,
    Equip,
    KickDoor,
    OfferTrade,
    Play,
    Sell,
    Unequip,
)
from munchkin_core.cards import Cheat, Instant, Item, ItemEnhancer, Sidekick, Slot, Trap
from munchkin_core.effects import Adjust, Bonus, ChangeSex, Has, LevelAtLeast, LoseItem, Sex, Stat
from munchkin_core.events import Discarded, Equipped, Handed, Unequipped
from munchkin_core.testing import Seat
from tests.table import FLASK, MONK, WITCH, fight, game, loot

ANVIL, PIANO = Item("anvil", big=True), Item("piano", big=True)
MULE = Sidekick("mule", rules=[Adjust(Stat.BIG_ITEMS, 1)])
CHEAT = Cheat("cheat")
EDGE = ItemEnhancer("edge", bonus=2, gold=300)
ONE, TWO = Slot.ONE_HAND, Slot.TWO_HANDS


def test_an_item_put_down_is_equipped_if_it_can_be():
    g = game(Seat(hand=[Item("axe", bonus=3)])).do(Play(0, "axe"))
    assert (g[0].hand, g[0].in_play, g[0].equipped, g.strength()) == ((), ("axe",), ("axe",), 4)
    assert g.told == ["Ann puts Axe on the table.", "Ann equips Axe."]


def test_an_item_is_put_down_on_your_own_table_on_your_own_turn():
    g = game(Seat(hand=[Item("axe")]), Seat(hand=[Item("hat")]))
    g.refuses(
        Play(1, "hat"),
        "not_your_turn",
        "That is put down on your own turn, or when you have just received it.",
    )
    g.refuses(Play(0, "axe", 1), "bad_target", "Axe takes no target.")
    g.do(Play(0, "axe", 0)).refuses(Play(0, "axe"), "not_your_card")


@pytest.mark.parametrize(
    ("slots", "worn"),
    [
        ([Slot.HEADGEAR] * 2, "1"),
        ([Slot.ARMOR] * 2, "1"),
        ([Slot.FOOTGEAR] * 2, "1"),
        ([ONE] * 3, "12"),
        ([TWO, ONE], "1"),
        ([ONE, TWO, ONE], "13"),
        ([TWO, TWO], "1"),
        ([Slot.HEADGEAR, Slot.ARMOR, Slot.FOOTGEAR, TWO, None, None], "123456"),
    ],
)
def test_what_can_be_equipped_at_once(slots, worn):
    items = [Item(f"i{number}", bonus=1, slot=slot) for number, slot in enumerate(slots, 1)]
    g = game(Seat(hand=items)).do(*[Play(0, item.id) for item in items])
    assert (g[0].equipped, g.strength()) == (tuple(f"i{number}" for number in worn), 1 + len(worn))
    assert len(g[0].in_play) == len(items)


def test_a_slot_is_emptied_before_it_is_filled_again():
    g = game(
        Seat(
            in_play=[
                Item("axe", slot=ONE),
                Item("cap", slot=Slot.HEADGEAR),
                Item("hat", slot=Slot.HEADGEAR),
            ]
        )
    )
    g.refuses(Equip(0, "hat"), "slot_taken", "There is no room for Hat; first unequip Cap.")
    assert g.do(Unequip(0, "cap"), Equip(0, "hat")).events == [
        Unequipped(0, "cap"),
        Equipped(0, "hat"),
    ]
    assert (g.told, g[0].equipped) == (["Ann unequips Cap.", "Ann equips Hat."], ("axe", "hat"))


def test_only_carried_items_are_equipped_and_only_equipped_ones_unequipped():
    g = game(Seat(in_play=[Item("axe"), WITCH, FLASK], hand=[Item("hat")]))
    g.refuses(Equip(0, "axe"), "already_equipped", "Axe is already equipped.")
    g.refuses(Equip(0, "hat"), "not_your_card").refuses(Equip(1, "axe"), "not_your_card")
    for card in ("witch", "flask"):
        g.refuses(Equip(0, card), "cannot_use", f"{card.title()} is not something to equip.")
    g.refuses(Unequip(0, "hat"), "not_equipped", "You do not have Hat equipped.")


LIMITED = [
    ({"for_class": "monk"}, "Robe is only for Monks."),
    ({"not_class": "witch"}, "Robe is not for Witches."),
    ({"sex": Sex.FEMALE}, "Robe is only for women."),
]


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        *LIMITED,
        ({"requires": LevelAtLeast(2)}, "Robe can be used only if your level is 2 or more."),
    ],
)
def test_anyone_may_carry_what_they_cannot_use_and_it_does_not_count(limit, message):
    g = game(Seat(in_play=[WITCH], hand=[Item("robe", bonus=3, rules=[Bonus(1)], **limit)])).do(
        Play(0, "robe")
    )
    assert (g[0].in_play, g[0].equipped, g.strength()) == (("witch", "robe"), (), 1)
    g.refuses(Equip(0, "robe"), "cannot_use", message)


def test_a_woman_cannot_use_what_is_for_men():
    g = game(Seat(sex="female", in_play=[Item("tie", sex=Sex.MALE), Item("gown", sex=Sex.FEMALE)]))
    g.refuses(Equip(0, "tie"), "cannot_use", "Tie is only for men.")
    assert g[0].equipped == ("gown",)


@pytest.mark.parametrize(
    ("limit", "play"),
    [
        ({"for_class": "witch"}, "monk"),
        ({"not_class": "monk"}, "monk"),
        ({"sex": Sex.MALE}, "swap"),
    ],
)
def test_an_item_that_stops_being_usable_is_unequipped_at_once_even_in_a_fight(limit, play):
    ann = Seat(
        in_play=[WITCH, Item("robe", bonus=3, **limit)],
        hand=[MONK, Instant("swap", effect=ChangeSex())],
    )
    g = fight(ann)
    assert g.sides == (4, 10)
    assert (g.do(Play(0, play)).events[-1], g.sides) == (Unequipped(0, "robe"), (1, 10))


def test_one_unusable_item_can_take_another_off():
    gear = [Item("wand", for_class="witch", keywords=["wand"]), Item("orb", requires=Has("wand"))]
    g = game(Seat(in_play=[WITCH, *gear])).do(Discard(0, "witch"))
    assert g.seen(Unequipped) == [Unequipped(0, "wand"), Unequipped(0, "orb")]


def test_a_second_big_item_is_refused_whether_or_not_the_first_is_equipped():
    g = game(Seat(in_play=[ANVIL], hand=[PIANO]))
    message = "Piano would be one Big item too many; sell or trade another first."
    g.refuses(Play(0, "piano"), "over_limit", message)
    g.do(Unequip(0, "anvil")).refuses(Play(0, "piano"), "over_limit", message)


def overloaded(*others, **layout):
    g = game(Seat(in_play=[MULE, ANVIL, PIANO]), *others, **layout)
    assert g.do(Discard(0, "mule")).asked == ("over_limit", 0, ("anvil", "piano"))
    return g.do(Choose(0, "piano"))


def test_a_surplus_big_item_goes_to_the_lowest_player():
    g = overloaded(Seat(level=3), Seat(level=2))
    assert (g.events, g[0].in_play, g[2].equipped) == (
        [Handed(0, 2, ("piano",)), Equipped(2, "piano")],
        ("anvil",),
        ("piano",),
    )
    assert g.told == ["Cy gets Piano from Ann.", "Cy equips Piano."]


def test_the_owner_chooses_among_tied_takers():
    g = overloaded()
    assert (g.asked, g.question) == (("pass_on", 0, (1, 2)), "Ann must choose who gets Piano.")
    assert g.do(Choose(0, 2))[2].in_play == ("piano",)


def test_it_goes_to_the_lowest_of_those_who_can_carry_it():
    assert overloaded(Seat(in_play=[Item("safe", big=True)]), Seat(level=5))[2].in_play == (
        "piano",
    )


def test_with_no_taker_it_is_discarded():
    g = overloaded(Seat(in_play=[Item("safe", big=True)]), players=2)
    assert (g.events, g.treasures.discard) == ([Discarded(0, ("piano",))], ("piano",))


def test_it_does_not_go_to_a_player_in_the_fight():
    g = fight(Seat(), Seat(in_play=[MULE, ANVIL, PIANO]), Seat(level=5))
    assert g.do(Discard(1, "mule"), Choose(1, "anvil"))[2].in_play == ("anvil",)


def test_items_and_cards_in_hand_cannot_be_discarded_at_will():
    g = game(Seat(in_play=[Item("axe"), EDGE, FLASK], hand=[WITCH]), Seat(in_play=[MONK]))
    for card in ("axe", "edge", "flask", "witch"):
        g.refuses(
            Discard(0, card), "cannot_discard", f"{card.title()} cannot be discarded at will."
        )
    g.refuses(Discard(0, "monk"), "not_your_card")


def test_an_item_enhancer_goes_on_your_own_item_on_the_table_and_counts_when_it_does():
    g = game(
        Seat(in_play=[Item("axe", bonus=1), WITCH, FLASK], hand=[EDGE, Item("hat")]),
        Seat(in_play=loot(1)),
    )
    for target in ("hat", "t1", "witch", "flask", None):
        g.refuses(
            Play(0, "edge", target), "bad_target", "Play Edge on an item of yours that it suits."
        )
    assert (g.do(Play(0, "edge", "axe"))[0].attached, g.strength()) == ((("edge", "axe"),), 4)
    assert g.do(Unequip(0, "axe")).strength() == 1


@pytest.mark.parametrize("card", [EDGE, CHEAT])
def test_an_attachment_is_put_down_when_an_item_could_be_and_never_moves(card):
    game(Seat(), Seat(in_play=loot(1), hand=[card])).refuses(
        Play(1, card.id, "t1"), "not_your_turn"
    )
    g = game(Seat(in_play=loot(2), hand=[card])).do(Play(0, card.id, "t1"))
    for action in (Play(0, card.id, "t2"), Sell(0, [card.id]), OfferTrade(0, 1, [card.id])):
        g.refuses(action, "not_your_card")


@pytest.mark.parametrize("limit", [{"slot": Slot.HEADGEAR}, *(limit for limit, _ in LIMITED)])
def test_cheat_lifts_slot_class_and_sex(limit):
    g = game(
        Seat(in_play=[WITCH, Item("cap", slot=Slot.HEADGEAR), Item("robe", **limit)], hand=[CHEAT])
    )
    assert g[0].equipped == ("cap",)
    assert g.do(Play(0, "cheat", "robe"))[0].equipped == ("cap", "robe")


def test_a_cheated_item_leaves_its_slot_free():
    g = game(
        Seat(
            in_play=[Item("bow", slot=TWO), CHEAT],
            hand=[Item("pike", slot=TWO), Item("axe", slot=ONE)],
        )
    )
    assert g.do(Play(0, "pike"), Play(0, "axe"))[0].equipped == ("bow", "pike")
    g.refuses(Equip(0, "axe"), "slot_taken", "There is no room for Axe; first unequip Pike.")


@pytest.mark.parametrize(
    "plays", [[Play(0, "cheat", "anvil"), Play(0, "piano")], [Play(0, "cheat", "piano")]]
)
def test_cheat_lifts_size(plays):
    g = game(Seat(in_play=[ANVIL], hand=[CHEAT, PIANO])).do(*plays)
    assert (g[0].equipped, g[0].hand) == (("anvil", "piano"), ())


def test_cheat_does_not_lift_what_an_item_requires():
    g = game(Seat(in_play=[Item("orb", requires=LevelAtLeast(2)), CHEAT]))
    g.refuses(Equip(0, "orb"), "cannot_use")


def test_attachments_go_with_their_item_to_another_table():
    g = game(Seat(in_play=[PIANO, CHEAT, EDGE]), Seat(in_play=[ANVIL])).do(
        OfferTrade(0, 1, ["piano"]), Accept(1)
    )
    assert (g[0].attached, g[1].attached, g.strength(1)) == (
        (),
        (("cheat", "piano"), ("edge", "piano")),
        3,
    )


def test_attachments_go_with_their_item_to_the_discards():
    g = game(Seat(in_play=[PIANO, CHEAT, EDGE]), doors=[Trap("rob", effect=LoseItem())]).settle(
        KickDoor(0)
    )
    assert (g.doors.discard, g.treasures.discard) == (("cheat", "rob"), ("piano", "edge"))
