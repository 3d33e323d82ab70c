"""Filters pick cards and players, and amounts read numbers from the table."""

import pytest

from munchkin_core import combat_strength, strength, view
from munchkin_core import effects as e
from munchkin_core.actions import Choose, Pass, Play, Use
from munchkin_core.cards import (
    Enhancer,
    Instant,
    Item,
    ItemEnhancer,
    Monster,
    OneShot,
    Power,
    Sidekick,
)
from munchkin_core.effects import Cards, Count, Kind, Players, Slot, Who, Zone
from munchkin_core.extend import Scope, find, value_of
from munchkin_core.testing import Seat
from tests.table import MONK, RAT, WITCH, fight, game, loot

HAT = Item("hat", bonus=1, gold=100, slot=Slot.HEADGEAR, keywords=["felt"])
CROWN = Item("crown", bonus=3, gold=900, slot=Slot.HEADGEAR)
ANVIL = Item("anvil", bonus=2, gold=400, big=True, rules=[e.Bonus(2)])


@pytest.fixture(scope="module")
def table():
    ann = Seat(
        level=4,
        in_play=[HAT, ItemEnhancer("pin", bonus=1, gold=50), CROWN, ANVIL, WITCH],
        hand=[RAT, OneShot("flask", bonus=3)],
    )
    bo = Seat(level=7, in_play=[Sidekick("pal", bonus=1), Power("zap", rank=2)], sex="female")
    cy = Seat(
        level=2, in_play=[Item("club", bonus=9), MONK], hand=[Enhancer("dead", adds=["undead"])]
    )
    discards = [Monster("old", level=3), Item("rag"), Monster("new", level=8)]
    return (
        fight(ann, bo, cy, Seat(level=7), players=4, discards=discards)
        .do(Play(2, "dead", "ogre"))
        .state
    )


@pytest.mark.parametrize(
    ("picked", "found"),
    [
        (Cards(), "hat crown anvil witch pin"),
        (Cards(item=True), "hat crown anvil"),
        (Cards(item=False, attached=False), "witch"),
        (Cards(slot=Slot.HEADGEAR), "hat crown"),
        (Cards(slot=Slot.HEADGEAR, in_use=False), "crown"),
        (Cards(big=True), "anvil"),
        (Cards(big=False), "hat crown"),
        (Cards(keyword="felt"), "hat"),
        (Cards(kind=Kind.CLASS, owner=Who.EVERYONE), "witch monk"),
        (Cards(card="monk", owner=Who.OTHERS), "monk"),
        (Cards(owner=Players(sex=e.Sex.FEMALE)), "pal zap"),
        (Cards(by="gold", at_least=150, at_most=400), "hat anvil"),
        (Cards(rank="highest"), "anvil"),
        (Cards(item=True, rank="lowest"), "hat"),
        (Cards(owner=Who.NEXT, by="level", at_least=2), "zap"),
        (Cards(zone=Zone.HAND), "rat flask"),
        (Cards(zone=[Zone.HAND, Zone.DISCARD], kind=Kind.MONSTER), "rat new old"),
        (Cards(zone=Zone.DISCARD, pile="doors", top=1), "new"),
        (Cards(zone=Zone.DISCARD, by="level", at_least=1, at_most=e.Level()), "old"),
        (Cards(zone=Zone.FIGHT), "ogre dead"),
        (Cards(zone=Zone.FIGHT, undead=True), "ogre"),
        (Cards(which="played"), "dead"),
        (Cards(which="found"), "ogre"),
        (Cards(which="this"), "hat"),
        (Cards(which="attached"), "pin"),
        (Cards(either=[Cards(big=True), Cards(kind=Kind.CLASS)]), "anvil witch"),
        (Cards(item=True, unless=Cards(which="this")), "crown anvil"),
    ],
)
def test_a_filter_picks_cards(table, picked, found):
    assert find(picked, table, Scope(0, "hat")) == found.split()


@pytest.mark.parametrize(
    ("picked", "found"),
    [
        (Players(), [1, 2, 3]),
        (Players(Who.EVERYONE, order="reverse"), [0, 3, 2, 1]),
        (Players(order="highest"), [1, 3, 2]),
        (Players(order="lowest"), [2, 1, 3]),
        (Players(rank="higher"), [1, 3]),
        (Players(rank="lower"), [2]),
        (Players(Who.EVERYONE, rank="highest"), [1, 3]),
        (Players(rank="highest", by="strength"), [2]),
        (Players(rank="lowest", unless_class="monk"), [1, 3]),
        (Players(of_class="monk"), [2]),
        (Players(having=Cards(kind=Kind.SIDEKICK)), [1]),
        (Players(Who.EVERYONE, fighting=True), [0]),
        (Players(when=e.Not(e.LevelAtLeast(3))), [2]),
    ],
)
def test_a_filter_picks_players(table, picked, found):
    assert find(picked, table, Scope(0, "hat")) == found


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        (Count(Cards(item=True)), 3),
        (Count(Cards(item=True), by="gold"), 1450),
        (Count(Cards(item=True, in_use=True), by="bonus"), 6),
        (Count(Cards(zone=Zone.HAND, pile="doors")), 1),
        (Count(Players(), by="level"), 16),
        (e.Level(times=3, divided_by=5, plus=-1), 1),
        (e.StatOf(e.Stat.STRENGTH), 10),
        (e.StatOf(e.Stat.MONSTER_STRENGTH), 15),
        (e.StatOf(e.Stat.HAND_LIMIT), 5),
        (e.Margin(), -5),
    ],
)
def test_an_amount_is_read_from_the_table(table, amount, value):
    assert value_of(amount, table, Scope(0, "hat")) == value


@pytest.mark.parametrize(
    "build",
    [
        lambda: Count(Cards(zone=Zone.HAND, kind=Kind.MONSTER)),
        lambda: Count(Cards(zone=Zone.HAND), by="gold"),
        lambda: e.Exists(Cards(zone=Zone.DECK, keyword="felt")),
        lambda: e.Exists(Cards(either=[Cards(zone=Zone.HAND, big=True)])),
        lambda: Players(having=Cards(zone=Zone.HAND, big=True)),
    ],
)
def test_nothing_public_can_be_read_from_hidden_cards(build):
    with pytest.raises(ValueError, match="hidden cards"):
        build()


def test_a_rule_that_reads_its_own_number_sees_it_without_itself():
    grit = Item("grit", rules=[e.Bonus(5, when=e.Compare(e.Margin(), at_most=0))])
    assert combat_strength(fight(Seat(level=8, in_play=[grit])).state) == (13, 10)
    assert combat_strength(fight(Seat(level=9, in_play=[grit, HAT, Item("x", bonus=1)])).state) == (
        11,
        10,
    )
    echo = Item("echo", bonus=1, rules=[e.Bonus(e.StatOf(e.Stat.STRENGTH))])
    assert strength(game(Seat(level=3, in_play=[echo])).state, 0) == 8


def test_a_player_discards_any_number_of_cards_and_the_effect_counts_them():
    cost = e.DiscardCards(count=e.AnyNumber(3), source=e.From.HAND)
    rage = Item(
        "rage", rules=[e.Ability(e.Boost(e.Paid(times=2)), cost=cost, timing=e.Timing.OWN_FIGHT)]
    )
    g = fight(Seat(in_play=[rage], hand=loot(4))).do(Use(0, "rage"))
    assert Pass(0) not in g.legal(0)
    assert g.choose("t1").words(Pass(0)) == "Stop choosing"
    assert g.choose("t2").copy().do(Pass(0)).sides == (5, 10)
    assert (g.choose("t4").pending, g.sides) == ((), (7, 10))


def test_a_player_chooses_how_many_levels_to_pay():
    deal = Instant(
        "deal", cost=e.LoseLevels(e.AnyNumber()), effect=e.Draw(count=e.ThatMany(times=2))
    )
    g = game(Seat(level=4, hand=[deal]), treasures=loot(6)).do(Play(0, "deal"))
    assert (g.choices, g.words(Choose(0, "2"))) == (["1", "2", "3"], "Lose 2 levels.")
    assert (g.choose("2")[0].level, len(g[0].hand)) == (2, 4)


def test_an_amount_of_nothing_does_nothing():
    none = Count(Cards(big=True))
    effect = e.Do(
        e.LoseLevels(none), e.DiscardCards(count=none), e.Draw(count=none), e.LoseGold(none)
    )
    g = game(
        Seat(level=4, in_play=[HAT], hand=[Instant("it", effect=effect), RAT]), treasures=loot(1)
    )
    assert len(g.do(Play(0, "it")).events) == 1


def test_a_bonus_for_this_turn_ends_with_it():
    g = game(Seat(hand=[Instant("tea", effect=e.ThisTurn(2, rules=[e.Adjust(e.Stat.HAND_LIMIT)]))]))
    assert (g.do(Play(0, "tea")).strength(), view(g.state, 0).players[0].hand_limit) == (3, 6)
    assert (g.end_turn().strength(), g[0].lasting) == (1, ())


def test_a_monsters_strength_can_be_multiplied():
    giant = Enhancer("giant", bonus=1, rules=[e.Multiply(3, monsters=True)])
    assert fight(Seat(hand=[giant])).do(Play(0, "giant", "ogre")).sides == (1, 33)
