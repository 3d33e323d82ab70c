"""Effects that take cards away, and those that bring them."""

import pytest

from munchkin_core.actions import Choose, Leave, Pass, Play, Use
from munchkin_core.cards import Instant, Item, ItemEnhancer, Origin, Power, Slot, Trap
from munchkin_core.effects import (
    Ability,
    Deck,
    DiscardAtRandom,
    DiscardCards,
    DiscardHand,
    DiscardThis,
    Do,
    Draw,
    DrawAndKeep,
    Each,
    From,
    GainLevels,
    LoseAll,
    LoseGold,
    LoseItem,
    LoseLevels,
    Pickpocket,
    Prevent,
    Salvage,
    Steal,
    TakeThis,
    Timing,
    TrapTakesItems,
    Who,
)
from munchkin_core.testing import Seat
from tests.table import PIT, RAT, WITCH, blanks, game, loot
from tests.vocabulary.playing import cast, holding

HAT = Item("hat", bonus=1, gold=100, slot=Slot.HEADGEAR, keywords=["felt"])
CAP = Item("cap", bonus=3, gold=200, slot=Slot.HEADGEAR)
ANVIL = Item("anvil", bonus=3, gold=400, big=True)
RING = Item("ring", bonus=4, keywords=["felt"])
KIT = Seat(in_play=[HAT, CAP, ANVIL, RING, WITCH, Origin("lab")], hand=[Item("spare"), PIT])


def options(effect, seat=KIT):
    return cast(effect, seat).prompt.options


def lost(effect, seat=KIT, **layout):
    g = cast(effect, seat, **layout)
    assert not g.pending
    return sorted({*g.doors.discard, *g.treasures.discard} - {"it"})


@pytest.mark.parametrize(
    ("effect", "offered"),
    [
        (LoseItem(), "hat cap anvil ring"),
        (LoseItem(count=3), "hat cap anvil ring"),
        (LoseItem(big=False), "hat cap ring"),
        (LoseItem(keyword="felt"), "hat ring"),
        (LoseItem(best=True, count=2), "cap anvil"),
        (DiscardCards(), "spare pit hat cap anvil ring witch"),
        (DiscardCards(source=From.HAND), "spare pit"),
        (DiscardCards(source=From.TABLE), "hat cap anvil ring witch"),
        (DiscardCards(keyword="door"), "pit witch"),
        (DiscardCards(keyword="trap"), "pit"),
        (LoseGold(600), "hat cap anvil"),
    ],
)
def test_what_a_loss_lets_its_victim_choose_from(effect, offered):
    assert options(effect) == tuple(offered.split())


@pytest.mark.parametrize(
    ("effect", "cards"),
    [
        (LoseItem(slot=Slot.HEADGEAR), "hat"),
        (LoseItem(slot=Slot.ARMOR), ""),
        (LoseItem(big=True), "anvil"),
        (LoseItem(best=True), "ring"),
        (LoseItem(best=True, count=3), "anvil cap ring"),
        (LoseItem(count=4), "anvil cap hat ring"),
        (LoseItem(count=9, best=True), "anvil cap hat ring"),
        (DiscardCards(count=2, source=From.HAND), "pit spare"),
        (DiscardCards(keyword="origin", source=From.TABLE), "lab"),
        (DiscardCards(keyword="door", source=From.HAND), "pit"),
        (LoseAll(), "anvil cap hat ring"),
        (LoseAll("class"), "witch"),
        (LoseGold(601), "anvil cap hat"),
        (LoseGold(5000), "anvil cap hat"),
        (DiscardHand(), "pit spare"),
        (DiscardAtRandom(3), "pit spare"),
        (DiscardThis(), ""),
    ],
)
def test_a_loss_with_one_outcome_happens_by_itself(effect, cards):
    assert lost(effect) == cards.split()


def test_several_cards_go_one_choice_at_a_time():
    g = cast(LoseItem(count=2), KIT)
    assert g.question == "Ann must choose what to discard for It. Lose 2 items."
    g.do(Choose(0, "cap"), Choose(0, "ring"))
    assert (g[0].in_play, g.pending) == (("hat", "anvil", "witch", "lab"), ())


def test_gold_is_paid_until_nothing_is_owed():
    g = cast(LoseGold(300), KIT).do(Choose(0, "hat"))
    assert g.question == "Ann must give up items worth 200 gold."
    assert (g.do(Choose(0, "cap")).pending, g[0].in_play[0]) == ((), "anvil")


def test_a_random_discard_takes_just_so_many():
    assert len(lost(DiscardAtRandom(2), Seat(hand=loot(5)))) == 2


def test_a_player_is_asked_for_a_secret_kind_of_card_though_they_have_none():
    g = cast(DiscardCards(keyword="monster", source=From.HAND), Seat(hand=loot(1)))
    assert (g.legal(0), g.do(Pass(0))[0].hand) == ([Pass(0)], ("t1",))


@pytest.mark.parametrize(
    ("cost", "payable"),
    [
        (LoseItem(count=4), True),
        (LoseItem(count=5), False),
        (LoseItem(count=2, best=True), True),
        (DiscardCards(count=2, source=From.HAND), True),
        (DiscardCards(count=3, source=From.HAND), False),
        (LoseAll("class"), True),
        (LoseAll("power"), False),
        (LoseGold(700), True),
        (LoseGold(701), False),
        (DiscardAtRandom(2), True),
        (DiscardAtRandom(3), False),
        (DiscardHand(), True),
        (DiscardThis(), False),
    ],
)
def test_a_loss_as_a_cost(cost, payable):
    g = holding(Instant("it", effect=GainLevels(), cost=cost), KIT)
    assert (Play(0, "it") in g.legal(0)) == payable


def test_a_card_is_no_part_of_the_hand_that_pays_for_it():
    g = holding(Instant("it", effect=GainLevels(), cost=DiscardHand()))
    g.refuses(Play(0, "it"), "cannot_pay")


def test_an_attachment_can_give_itself_up():
    charm = ItemEnhancer("charm", rules=[Ability(GainLevels(), cost=DiscardThis())])
    g = game(Seat(in_play=[HAT, charm])).do(Use(0, "charm"))
    assert (g[0].level, g[0].in_play, g[0].attached) == (2, ("hat",), ())


@pytest.mark.parametrize(
    ("effect", "takes"),
    [
        (LoseItem(), True),
        (LoseGold(100), True),
        (LoseAll(), True),
        (LoseAll("class"), False),
        (DiscardCards(source=From.TABLE), True),
        (DiscardCards(source=From.TABLE, keyword="class"), False),
        (DiscardCards(source=From.HAND), False),
        (Each(Who.NEXT, Steal(from_victim=True)), True),
        (Steal(), False),
        (LoseLevels(), False),
    ],
)
def test_which_traps_take_items(effect, takes):
    ward = Power(
        "ward", rules=[Ability(Prevent(), timing=Timing.BEFORE_TRAP, when=TrapTakesItems())]
    )
    g = game(Seat(in_play=[ward], hand=[Trap("trap", effect=effect)])).do(Play(0, "trap"))
    assert (Use(0, "ward") in g.legal(0)) == takes


def test_drawing_and_keeping_one():
    assert cast(Draw(Deck.DOORS, 2), doors=blanks(3))[0].hand == ("d1", "d2")
    g = cast(DrawAndKeep(count=3), treasures=loot(4))
    assert (g.asked, g.question) == (
        ("keep", 0, ("t1", "t2", "t3")),
        "Ann must choose a card to keep.",
    )
    g.do(Choose(0, "t2"))
    assert (g[0].hand, g.treasures.discard) == (("t2",), ("t1", "t3", "it"))


def test_salvage_is_from_the_top_of_its_own_pile():
    hand = Seat(hand=[*loot(3), *blanks(1)])
    g = cast(Do(DiscardHand(), Each(Who.YOU, Salvage(among=2))), hand)
    assert g.asked == ("take", 0, ("t3", "t2"))
    assert g.question == "Ann must choose for It. Take one of the last 2 Treasures discarded."
    assert cast(Do(DiscardHand(), Each(Who.YOU, Salvage(Deck.DOORS))), hand)[0].hand == ("d1",)


@pytest.mark.parametrize("effect", [Salvage(), Steal(), Pickpocket()])
def test_a_gain_with_nothing_to_gain_cannot_be_chosen_and_does_nothing_if_forced(effect):
    holding(effect).refuses(Play(0, "it"), "no_effect")
    g = cast(Each(Who.YOU, effect))
    assert (g.pending, g[0].hand, g[0].in_play) == ((), (), ())


def test_a_thief_takes_a_rivals_item_that_they_have_room_for():
    thief, other = Seat(in_play=[Item("piano", big=True)]), Seat(in_play=loot(1))
    assert cast(Steal(), thief, KIT, other).prompt.options == ("hat", "cap", "ring", "t1")
    g = cast(Steal("felt"), thief, KIT, other)
    assert g.prompt.options == ("hat", "ring")
    assert g.do(Choose(0, "ring"))[0].equipped == ("piano", "ring")


def test_a_thief_who_leaves_takes_nothing():
    assert len(cast(Steal(), Seat(), KIT).do(Leave(0))[1].in_play) == 6


def test_from_the_victim_is_from_nobody_else():
    seats = Seat(in_play=[HAT], hand=[RAT]), Seat(), Seat(in_play=[CAP], hand=[PIT])
    g = cast(Each(Who.NEXT, Do(Steal(from_victim=True), Pickpocket(from_victim=True))), *seats)
    assert (g[1].in_play, g[1].hand) == (("hat",), ("rat",))


def test_nobody_robs_themselves():
    both = Do(Steal(from_victim=True), Pickpocket(from_victim=True))
    assert cast(Each(Who.YOU, both), KIT).told == ["Ann plays It."]


def test_a_card_can_come_back_to_the_hand():
    g = cast(Do(TakeThis(), TakeThis()))
    assert (g[0].hand, g.told) == (("it",), ["Ann plays It.", "Ann takes It."])


@pytest.mark.parametrize(("count", "cards"), [(1, "b5"), (2, "b4 b5"), (3, "b3 b4 b5")])
def test_the_best_items_go_first(count, cards):
    items = [Item(f"b{bonus}", bonus=bonus) for bonus in (3, 1, 5, 2, 4)]
    assert lost(LoseItem(best=True, count=count), Seat(in_play=items)) == cards.split()


@pytest.mark.parametrize(
    "effect",
    [LoseItem(), LoseAll(), LoseGold(100), DiscardCards(), DiscardHand(), DiscardAtRandom()],
)
def test_a_loss_says_so_only_when_it_finds_nothing(effect):
    assert cast(effect).told[1:] == ["Ann has nothing of that kind to lose."]
    g = cast(effect, Seat(hand=[RAT]) if "Discard" in repr(effect) else Seat(in_play=[HAT]))
    assert g.told[1:] in (["Ann discards Rat."], ["Ann discards Hat."])


def test_a_hand_that_proves_to_hold_nothing_of_the_kind_is_told_after_the_pass():
    g = cast(DiscardCards(keyword="trap"), Seat(hand=[RAT]))
    assert g.told == ["Ann plays It."]
    assert g.do(Pass(0)).told == ["Ann has nothing of that kind to lose."]


def test_a_level_that_cannot_be_lost_is_told():
    assert cast(LoseLevels()).told[1:] == ["Ann can drop no lower."]
    assert cast(LoseLevels(2), Seat(level=2)).told[1:] == ["Ann drops to level 1."]
