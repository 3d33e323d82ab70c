"""The edges of the vocabulary: least counts, and several cards of a kind at once."""

import attrs
import pytest

from munchkin_core import PluginError, apply, cards, effects, view
from munchkin_core.actions import (
    Accept,
    Choose,
    KickDoor,
    Leave,
    LookForTrouble,
    OfferTrade,
    Pass,
    Play,
    RunAway,
    Use,
)
from munchkin_core.cards import (
    Cheat,
    Enhancer,
    Friendly,
    Instant,
    Item,
    Monster,
    Power,
    Trap,
    Twin,
    WanderingMonster,
)
from munchkin_core.effects import (
    Ability,
    BoostRun,
    ChangeSex,
    CompelHelp,
    DiscardHand,
    Dismiss,
    Do,
    Each,
    FightThis,
    GainLevels,
    HandAtLeast,
    Has,
    If,
    LoseLevels,
    MonsterBonus,
    NextFight,
    On,
    RollDie,
    SetDie,
    Timing,
    Who,
)
from munchkin_core.events import LevelsGained, LevelsLost, Ran
from munchkin_core.extend import Effect, Scope, Zone
from munchkin_core.parts import Line
from munchkin_core.plugins.tags import core_types
from munchkin_core.testing import Seat
from tests.table import OGRE, RAT, blanks, fight, game, helped, loot
from tests.vocabulary.playing import cast, holding

BOTH_WAYS = pytest.mark.parametrize(("one", "other"), [("ant", "bee"), ("bee", "ant")])


@pytest.mark.parametrize(
    ("word", "field"),
    [
        (effects.GainLevels, "count"),
        (effects.LoseLevels, "count"),
        (effects.Draw, "count"),
        (effects.Salvage, "among"),
        (effects.LoseItem, "count"),
        (effects.DiscardCards, "count"),
        (effects.DiscardAtRandom, "count"),
        (effects.LoseGold, "gold"),
    ],
)
def test_a_count_is_at_least_one(word, field):
    assert getattr(word(**{field: 1}), field) == 1
    with pytest.raises(ValueError, match=f"'{field}' must be >= 1"):
        word(**{field: 0})


def test_every_stored_class_is_frozen_data_with_a_name_of_its_own():
    for cls in core_types():
        assert "__attrs_attrs__" in vars(cls), cls
        assert not cls.__name__.startswith("_"), cls
    words = [getattr(module, name) for module in (cards, effects) for name in module.__all__]
    assert [w for w in words if attrs.has(w) and w not in core_types()] == [cards.Card]


def test_a_hand_may_be_larger_than_is_asked():
    assert cast(If(HandAtLeast(2), GainLevels()), Seat(hand=loot(3)))[0].level == 2


@pytest.mark.parametrize("card", ["apple", "zebra"])
def test_any_other_card_pays_for_discarding_the_hand(card):
    g = cast(Instant("it", effect=GainLevels(), cost=DiscardHand()), Seat(hand=[Item(card)]))
    assert (g[0].level, g[0].hand) == (2, ())


def test_a_bonus_to_run_is_lost_on_one_whose_run_has_not_come():
    card = Instant("it", effect=Each(Who.NEXT, BoostRun(2)), timing=Timing.BEFORE_RUN)
    g = holding(card, at=helped).settle().do(Play(0, "it"), RunAway(0, "ogre"))
    assert g.seen(Ran) == [Ran(0, "ogre", 5)]


@pytest.mark.parametrize("timing", [Timing.AFTER_ROLL, Timing.BEFORE_TRAP, Timing.BEFORE_RUN])
def test_a_card_or_an_ability_answers_only_its_own_question(timing):
    ward = Power("ward", rules=[Ability(ChangeSex(), timing=timing)])
    g = holding(
        Instant("it", effect=ChangeSex(), timing=timing), Seat(in_play=[ward]), at=fight, dice=[1]
    )
    offered = {Timing.BEFORE_RUN: len(g.settle().legal(0))}
    offered[Timing.AFTER_ROLL] = len(g.do(RunAway(0, "ogre")).legal(0))
    assert offered == {moment: 3 if moment is timing else 1 for moment in offered}


def test_a_compelled_helper_has_no_share():
    combat = cast(CompelHelp(), at=fight, players=2).combat
    assert (combat.helper, combat.share, combat.picks_first) == (1, 0, False)


def two_monsters(one, other, *hand):
    ann = Seat(hand=[WanderingMonster("stray"), Monster(other, level=5, treasures=3), *hand])
    g = fight(ann, monster=Monster(one, level=5), treasures=loot(5))
    return g.do(Play(0, "stray", other))


@BOTH_WAYS
def test_an_enhancers_rules_are_its_own_monsters_alone(one, other):
    g = two_monsters(one, other, Enhancer("mad", bonus=0, rules=[MonsterBonus(3)]))
    assert g.do(Play(0, "mad", one)).sides == (1, 13)


@BOTH_WAYS
def test_of_two_enhancers_each_dismisses_its_own_monster(one, other):
    shy = [Enhancer(f"shy_{monster}", rules=[Ability(Dismiss())]) for monster in (one, other)]
    g = two_monsters(one, other, *shy)
    g.do(Play(0, f"shy_{one}", one), Play(0, f"shy_{other}", other), Use(0, f"shy_{other}"))
    assert g.combat.monsters == (one,)


def test_the_treasure_of_monsters_that_have_gone_adds_up():
    g = two_monsters("ant", "bee", *[Friendly(name, treasure=True) for name in "ab"])
    assert len(g.do(Play(0, "a", "ant"), Play(0, "b", "bee")).settle()[0].hand) == 4


def test_each_line_of_strength_names_its_own_cause():
    ogre = Monster("ogre", level=9, rules=[MonsterBonus(2)])
    g = fight(Seat(hand=[Twin("twin"), Instant("hex", effect=NextFight(-3))]), monster=ogre)
    standing = view(g.do(Play(0, "twin", "ogre"), Play(0, "hex")).state, None).standing
    assert standing.player_lines[1:] == (Line("rule", -3, "hex", 0),)
    assert standing.monster_lines[1::2] == (Line("rule", 2, "ogre"), Line("rule", 2, "twin"))


@BOTH_WAYS
def test_cheat_lifts_the_size_of_its_own_item_alone(one, other):
    ann = Seat(in_play=[Item(one, big=True), Cheat("cheat"), Item("cart", big=True)])
    game(attrs.evolve(ann, hand=[Item(other, big=True)])).refuses(Play(0, other), "over_limit")


@pytest.mark.parametrize("first", [0, 1])
def test_two_players_over_a_limit_at_once_are_each_asked(first):
    seats = [Seat(level=2, in_play=[Power(f"{name}{n}") for n in (1, 2)]) for name in "ab"]
    fall = Trap("fall", effect=Each(Who.EVERYONE, LoseLevels()))
    g = game(*seats, Seat(hand=[fall])).settle(Play(2, "fall", first))
    for seat in (first, 1 - first):
        assert g.asked[:2] == ("over_limit", seat)
        g.do(Choose(seat, g.prompt.options[0]))
    assert [len(player.in_play) for player in g.players] == [1, 1, 0]


def test_cards_that_never_end_are_named():
    up = Power("up", rules=[On(LevelsLost, GainLevels())])
    down = Power("down", rules=[On(LevelsGained, LoseLevels())])
    g = holding(Do(GainLevels(), ChangeSex()), Seat(level=3, in_play=[up, down]))
    with pytest.raises(PluginError, match=r"\(10000 steps in one action\): down, it, up$"):
        apply(g.state, Play(0, "it"))


def test_limits_are_restored_for_both_sides_of_a_trade():
    def rider(pet):
        whip = Item(f"{pet}_whip", requires=Has(pet))
        return Seat(in_play=[Item(pet, keywords=[pet]), whip])

    g = game(rider("cat"), rider("dog")).do(OfferTrade(0, 1, ["cat"], ["dog"]), Accept(1))
    assert (g[0].equipped, g[1].equipped) == (("dog",), ("cat",))


def test_a_released_helper_leaves_no_terms_behind():
    combat = cast(CompelHelp(), at=fight).do(Choose(0, 1), Leave(1)).combat
    assert (combat.helper, combat.compelled) == (None, False)


@attrs.frozen
class Pocket(Effect):
    def run(self, ctx, scope):
        ctx.move("t1", Zone.HAND, scope.seat)


def test_an_attachment_does_not_follow_its_item_into_a_hand():
    g = cast(Pocket(), Seat(in_play=[*loot(1), Cheat("cheat")]))
    assert (g[0].hand, g[0].attached, g.doors.discard) == (("t1",), (), ("cheat",))


@attrs.frozen
class Ambush(Effect):
    def run(self, ctx, scope):
        ctx.move("rat", Zone.ASIDE)
        ctx.then(Scope(scope.seat, "rat"), FightThis())


@pytest.mark.parametrize(("seat", "kicked", "phase"), [(0, False, "door"), (1, True, "room")])
def test_a_fight_before_the_door_or_out_of_turn_takes_no_step_of_the_turn(seat, kicked, phase):
    hands = [[OGRE], []]
    hands[seat] += [Instant("it", effect=Ambush()), RAT]
    g = game(*[Seat(level=5, hand=hand) for hand in hands], doors=blanks(1))
    g.do(*[KickDoor(0)] * kicked).settle(Play(seat, "it"))
    assert (g[seat].level, g.phase) == (6, phase)
    assert LookForTrouble(0, "ogre") in g.do(*[KickDoor(0)] * (not kicked)).legal(0)


def test_nobody_turns_anothers_die():
    card = Instant("it", effect=Each(Who.PREVIOUS, SetDie()), timing=Timing.AFTER_ROLL)
    g = game(Seat(hand=[Trap("dice", effect=RollDie(3))]), Seat(hand=[card]))
    assert g.do(Play(0, "dice", 1), Pass(1), Play(1, "it")).pending == ()
