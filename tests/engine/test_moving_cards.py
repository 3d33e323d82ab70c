"""What ``ctx.move`` does to the rest of the game."""

import pytest
from attrs import frozen

from munchkin_core import PluginError, apply
from munchkin_core import effects as fx
from munchkin_core.actions import Play, RunAway, Use
from munchkin_core.cards import Enhancer, Instant, Item, ItemEnhancer, Monster, Trap, Twin
from munchkin_core.extend import ALL, Data, Effect, Zone, say
from munchkin_core.testing import Seat
from tests.table import House, blanks, fight, game, loot

NAMES = pytest.mark.parametrize(("one", "other"), [("ant", "bee"), ("bee", "ant")])


@frozen
class Shift(Effect):
    public = ALL
    what: str
    where: str = "discard"
    whose: int | None = None

    def run(self, ctx, scope):
        seat = None if self.whose is None else (scope.seat + self.whose) % len(ctx.players)
        ctx.move(self.what, self.where, seat)

    def text(self):
        return (say("Move a card."),)


def shift(*args):
    return Instant("shift", effect=Shift(*args))


@NAMES
def test_an_enhancer_that_is_lifted_leaves_the_other(one, other):
    g = fight(Seat(hand=[Enhancer(one, bonus=3), Enhancer(other), shift(one)]))
    g.do(Play(0, one, "ogre"), Play(0, other, "ogre"), Play(0, "shift"))
    assert (g.combat.enhancers, g.sides[1]) == (((other, "ogre"),), 15)


def two_pairs(one, other, ann):
    hand = [*blanks(1), Monster(other, level=5), Twin(f"{one}2"), Twin(f"{other}2")]
    g = fight(ann, Seat(hand=hand), monster=Monster(one), dice=[6, 6])
    return g.do(Play(1, "d1", other), Play(1, f"{one}2", one), Play(1, f"{other}2", other))


@NAMES
def test_a_monster_that_is_lifted_takes_only_its_own_twin_along(one, other):
    g = two_pairs(one, other, Seat(hand=[shift(one)])).do(Play(0, "shift"))
    assert (g.combat.monsters, g.sides[1]) == ((other, f"{other}2"), 10)


@NAMES
def test_nobody_runs_from_a_monster_that_is_lifted(one, other):
    hook = Item("hook", rules=[fx.Ability(Shift(one), timing=fx.Timing.BEFORE_RUN)])
    g = two_pairs(one, other, Seat(in_play=[hook])).settle().do(Use(0, "hook"))
    assert g.legal(0, RunAway) == [RunAway(0, other), RunAway(0, f"{other}2")]


@NAMES
def test_an_item_takes_only_its_own_attachment_to_another_table(one, other):
    table = [Item(one), ItemEnhancer("x"), Item(other), ItemEnhancer("y")]
    g = game(Seat(in_play=table, hand=[shift(one, "table", 1)])).do(Play(0, "shift"))
    assert (g[0].attached, g[1].attached) == ((("y", other),), (("x", one),))


@pytest.mark.parametrize("zone", list(Zone))
def test_an_attachment_is_discarded_unless_its_item_goes_to_a_table(zone):
    ann = Seat(in_play=[Item("hat"), ItemEnhancer("pin")], hand=[shift("hat", zone.value, 1)])
    g = fight(ann).do(Play(0, "shift"))
    assert ("pin" in g.discards) == (zone is not Zone.TABLE)
    places = {Zone.HAND: g[1].hand, Zone.TABLE: g[1].in_play, Zone.SHARED: g.shared}
    places |= {Zone.DECK: g.treasures.draw, Zone.OUT: g.out}
    assert "hat" in {**places, Zone.FIGHT: g.combat.cards}.get(zone, g.discards)


def test_a_card_for_a_fight_is_discarded_if_there_is_none():
    g = game(Seat(hand=[*loot(1), shift("t1", "fight")])).do(Play(0, "shift"))
    assert g.discards == {"t1", "shift"}


@NAMES
def test_a_trap_that_is_lifted_takes_only_its_own_rules_along(one, other):
    traps = [Trap(one, effect=fx.NextFight(-1)), Trap(other, effect=fx.NextFight(-3))]
    g = game(Seat(hand=[*traps, shift(one)])).settle(Play(0, one), Play(0, other))
    assert g.do(Play(0, "shift")).strength() == -2


@pytest.mark.parametrize(
    ("card", "said"),
    [
        (shift("shift", "hand"), "moving a card to the hand takes a seat"),
        (shift("shift", "pocket"), "'pocket' is not a valid Zone"),
    ],
)
def test_a_move_that_cannot_be_made_is_the_sets_fault(card, said):
    with pytest.raises(PluginError, match=said):
        apply(game(Seat(hand=[card]), treasures=loot(1)).state, Play(0, "shift"))


@frozen
class Tally(Data):
    count: int


@frozen
class Diary(Data):
    pass


@frozen
class Note(Effect):
    def run(self, ctx, scope):
        for data in (Tally(1), Diary(), Tally(2)):
            ctx.store(data)

    def text(self):
        return (say("Take notes."),)


def test_data_replaces_only_data_of_its_own_class():
    g = game(Seat(hand=[Instant("note", effect=Note())]), sets=[House(types=[Tally, Diary])])
    assert g.do(Play(0, "note")).data == (Diary(), Tally(2))
