"""Limits are restored after any change, and a new card may replace an old one."""

import pytest
from attrs import evolve, frozen

from munchkin_core import dumps, loads
from munchkin_core import effects as fx
from munchkin_core.actions import Accept, Choose, Discard, Equip, OfferTrade, Play, Sell
from munchkin_core.cards import CharacterClass, Cheat, Instant, Item, Monster, Power, Slot, Trap
from munchkin_core.extend import Adjustment, Condition, Limit, Traits, Zone, say
from munchkin_core.testing import Seat
from tests.props import Place
from tests.table import NUGGET, OGRE, House, fight, game

KNIVES = [Item(f"knife{n}", slot=Slot.ONE_HAND) for n in range(3)]
THIRD_HAND = fx.Adjust(fx.Stat.HANDS)
NO_HAND = fx.Adjust(fx.Stat.HANDS, -1)


@frozen
class HandWhilePeaceful(Adjustment):
    steady = True  # which is wrong
    topic = fx.Stat.HANDS

    def amount(self, table, scope):
        return int(table.combat is None)

    def sentences(self):
        return (say("An extra hand while nobody fights."),)


@frozen
class Peace(Condition):
    personal = True  # which is wrong

    def holds(self, table, scope):
        return table.combat is None

    def clause(self):
        return say("nobody fights")


def test_a_limit_is_restored_for_everyone_when_a_shared_card_leaves():
    places = House(cards=[Place("armory", rules=[THIRD_HAND]), Place("field")])
    g = game(Seat(hand=["house/armory", "house/field"]), Seat(in_play=KNIVES), sets=[places])
    g.do(Play(0, "house/armory"), Equip(1, "knife2"), Play(0, "house/field"))
    assert g.asked == ("over_limit", 1, ("knife0", "knife1", "knife2"))
    assert loads(dumps(g.choose("knife1").state), plugins=[places]) == g.state


@pytest.mark.parametrize("rule", [HandWhilePeaceful(), evolve(THIRD_HAND, when=Peace())])
def test_a_wrong_promise_of_a_rule_changes_nothing(rule):
    g = fight(Seat(), Seat(in_play=[Item("arm", rules=[rule]), *KNIVES]))
    assert g.asked[:2] == ("over_limit", 1)


def test_a_wrong_promise_of_a_condition_does_not_keep_an_item_on():
    assert fight(Seat(), Seat(in_play=[Item("lute", requires=Peace())]))[1].equipped == ()


def test_a_limit_for_the_next_fight_begins_with_it():
    cramp = Instant("cramp", effect=fx.NextFight(rules=[NO_HAND]))
    g = game(Seat(in_play=KNIVES[:2], hand=[cramp]), doors=[OGRE]).do(Play(0, "cramp"))
    assert g.state.question is None
    assert g.kick().asked == ("over_limit", 0, ("knife0", "knife1"))


def test_a_monster_may_lower_a_limit():
    g = fight(Seat(in_play=KNIVES[:2]), monster=Monster("vine", rules=[NO_HAND]))
    assert g.choose("knife0")[0].equipped == ("knife1",)


@frozen(kw_only=True)
class Style(Place):
    room: int = 1
    weight: int = 1

    def traits(self):
        return Traits(limit=Limit("styles", base=self.room, replaces=True), weight=self.weight)

    def play(self, ctx, play):
        ctx.move(play.card, Zone.TABLE, play.seat)


@frozen(kw_only=True)
class Pet(Item):
    def traits(self):
        return evolve(super().traits(), limit=Limit("pets", replaces=True))


def test_a_limit_that_replaces_does_so_for_any_kind():
    g = game(Seat(in_play=[Style("crane")], hand=[Style("tiger")])).do(Play(0, "tiger"))
    assert (g.state.question, g[0].in_play, g.discards) == (None, ("tiger",), {"crane"})


def test_the_player_chooses_among_the_old_cards_until_the_new_one_fits():
    old = [Style(name, room=3) for name in "abc"]
    g = game(Seat(in_play=old, hand=[Style("d", room=3, weight=2)])).do(Play(0, "d"))
    assert g.asked == ("replace", 0, ("a", "b", "c"))
    assert g.choose("b", "a")[0].in_play == ("c", "d")


def test_an_item_that_replaces_takes_the_old_ones_slot():
    cat, owl = Pet("cat", slot=Slot.HEADGEAR), Pet("owl", slot=Slot.HEADGEAR)
    assert game(Seat(in_play=[cat], hand=[owl])).do(Play(0, "owl"))[0].equipped == ("owl",)
    g = game(Seat(in_play=[cat]), Seat(in_play=[owl])).do(OfferTrade(1, 0, ["owl"]), Accept(0))
    assert (g[0].equipped, g.discards) == (("owl",), {"cat"})


def test_a_card_with_no_room_at_all_is_refused():
    ann = Seat(in_play=[Trap("ban", rules=[fx.Adjust(fx.Stat.CLASSES, -1)])], hand=[HAULER])
    game(ann).refuses(Play(0, "hauler"), "over_limit")


HAULER = CharacterClass("hauler", rules=[fx.Adjust(fx.Stat.BIG_ITEMS)])
ANVIL, PIANO = Item("anvil", big=True, gold=400), Item("piano", big=True, gold=1000)
LOADED = Seat(in_play=[HAULER, ANVIL, PIANO], hand=[Item("gem", gold=600), NUGGET])


def test_a_surplus_item_may_be_sold_on_your_own_turn():
    g = game(LOADED).do(Discard(0, "hauler"))
    assert g.legal(0) == [
        Choose(0, "anvil"),
        Choose(0, "piano"),
        Sell(0, ["anvil", "gem"]),
        Sell(0, ["piano"]),
    ]
    g.refuses(Sell(0, ["nugget"]), "not_an_answer").refuses(Sell(0, ["anvil"]), "too_little_gold")
    g.do(Sell(0, ["nugget", "piano"]))
    assert (g[0].level, g[0].in_play, g.state.question) == (3, ("anvil",), None)


def test_a_surplus_item_is_not_sold_on_a_rivals_turn_or_in_a_fight():
    game(Seat(), LOADED).do(Discard(1, "hauler")).refuses(Sell(1, ["piano"]), "not_an_answer")
    fight(LOADED).do(Discard(0, "hauler")).refuses(Sell(0, ["piano"]), "not_an_answer")


def test_the_sale_of_a_surplus_item_keeps_the_rules_of_any_sale():
    game(evolve(LOADED, level=9)).do(Discard(0, "hauler")).refuses(Sell(0, ["piano"]), "needs_kill")
    g = game(LOADED, sets=[House(fx.Forbid(Sell))]).do(Discard(0, "hauler"))
    g.refuses(Sell(0, ["piano"]), "forbidden")


def test_an_only_item_that_no_longer_fits_may_be_sold():
    weak = Trap("weak", rules=[fx.Adjust(fx.Stat.BIG_ITEMS, -1)])
    g = game(Seat(in_play=[PIANO]), doors=[weak]).kick().settle()
    assert g.legal(0) == [Choose(0, "piano"), Sell(0, ["piano"])]


def test_an_item_that_only_lacks_a_hand_is_not_sold():
    octopus = Power("octopus", rules=[THIRD_HAND])
    g = game(Seat(in_play=[octopus, *KNIVES], hand=[NUGGET])).do(Discard(0, "octopus"))
    g.refuses(Sell(0, ["knife0", "nugget"]), "not_an_answer")


@pytest.mark.parametrize("cheated", ["high_horse", "night_mare"])
def test_cheat_allows_a_second_steed(cheated):
    ann = Seat(in_play=["high_horse"], hand=[Cheat("cheat"), "night_mare", "getaway_pony"])
    g = game(ann, home="wild_west").do(Play(0, "cheat", cheated))
    if cheated == "high_horse":
        g.do(Play(0, "night_mare"))
    assert (g[0].equipped, g.strength()) == (("high_horse", "night_mare"), 6)
    g.refuses(Play(0, "getaway_pony"), "over_limit")


def test_a_cheated_steed_takes_no_room_when_it_is_traded():
    ann, bo = Seat(in_play=["high_horse", Cheat("cheat")]), Seat(in_play=["night_mare"])
    g = game(ann, bo, home="wild_west").do(OfferTrade(0, 1, ["high_horse"]), Accept(1))
    assert g[1].equipped == ("night_mare", "high_horse")
