"""A card is not its own cost, a helper's rules count, and the functions refuse bad arguments."""

import pytest
from attrs import evolve

from munchkin_core import card_face, records
from munchkin_core import effects as fx
from munchkin_core.actions import Accept, AskHelp, Play, Use
from munchkin_core.cards import Instant, Item, Monster, OneShot
from munchkin_core.effects import Cards, Stat, Step, Who, Zone
from munchkin_core.events import DieTurned, LevelsLost
from munchkin_core.extend import Scope, escape_roll, listed, measure, stat_of
from munchkin_core.host import action_for
from munchkin_core.testing import Seat, scenario
from tests.table import game
from tests.vocabulary.playing import cast, holding

BURY = fx.MoveCards(Cards(item=True), Zone.DISCARD)
COSTS = [
    fx.LoseItem(),
    fx.LoseGold(100),
    fx.LoseAll(),
    fx.LoseAll(Cards(item=True)),
    BURY,
    fx.DiscardCards(),
]


@pytest.mark.parametrize("cost", COSTS, ids=lambda cost: cost.tag)
def test_a_card_on_the_table_is_not_its_own_cost(cost):
    brew = OneShot("brew", gold=100, timing=fx.Timing.ANY, cost=cost, effect=fx.GainLevels())
    assert game(Seat(in_play=[brew]), Seat()).refusal(Play(0, "brew")) == "cannot_pay"
    table = game(Seat(in_play=[brew, Item("hat", gold=100)]), Seat()).do(Play(0, "brew"))
    assert (table.levels[0], table.discards) == (2, {"brew", "hat"})


@pytest.mark.parametrize(
    "cost",
    [
        BURY,
        evolve(BURY, every=True),
        evolve(BURY, pick_by="first"),
        evolve(BURY, cards=Cards(item=True, rank="highest")),
        evolve(BURY, cards=Cards(unless=Cards(item=False))),
        fx.Do(BURY, fx.LoseLevels()),
        fx.If(fx.LevelAtLeast(1), BURY),
        fx.If(fx.LevelAtLeast(9), fx.LoseLevels(), otherwise=BURY),
    ],
)
def test_an_ability_is_paid_with_the_other_card_that_fits(cost):
    charm = Item("charm", bonus=5, rules=[fx.Ability(fx.GainLevels(), cost=cost)])
    table = game(Seat(level=2, in_play=[charm, Item("hat", bonus=1)]), Seat()).do(Use(0, "charm"))
    assert (table.discards, table[0].in_play) == ({"hat"}, ("charm",))


def test_a_card_in_the_hand_is_not_its_own_cost():
    cost = fx.MoveCards(Cards(zone=Zone.HAND), Zone.DISCARD)
    table = holding(Instant("it", effect=fx.GainLevels(), cost=cost), Seat(), Seat())
    assert table.refusal(Play(0, "it")) == "cannot_pay"


def test_a_cost_may_name_its_own_card():
    cost = fx.MoveCards(Cards(which="this"), Zone.OUT)
    charm = Item("charm", rules=[fx.Ability(fx.GainLevels(), cost=cost)])
    table = game(Seat(in_play=[charm]), Seat()).do(Use(0, "charm"))
    assert (table.levels[0], table.out) == (2, ("charm",))


DOUBLE = fx.Multiply(2, monsters=True)


@pytest.mark.parametrize(
    ("on_monster", "on_helper", "strength"),
    [([], [DOUBLE], 20), ([DOUBLE], [], 20), ([DOUBLE], [DOUBLE], 40), ([DOUBLE] * 2, [], 40)],
)
def test_each_rule_multiplies_a_monster_once_whoever_has_it(on_monster, on_helper, strength):
    helper = Seat(in_play=[Item("bait", rules=on_helper)])
    table = game(Seat(), helper, doors=[Monster("ogre", level=10, rules=on_monster)]).kick()
    assert table.do(AskHelp(0, 1), Accept(1)).sides == (2, strength)


@pytest.mark.parametrize("turn", [fx.Change(set_to=6), fx.SetDie()], ids=lambda turn: turn.tag)
def test_the_die_is_turned_by_the_player_whose_card_turns_it(turn):
    magnet = Item("magnet", rules=[fx.Before(Step.ROLL, turn, who=Who.OTHERS, per_turn=1)])
    table = cast(fx.RollDie(1, fx.LoseLevels()), Seat(), Seat(in_play=[magnet]), dice=[1])
    if isinstance(turn, fx.SetDie):
        table.choose("6")
    assert table.seen(DieTurned) == [DieTurned(1, 6)]


def test_a_rule_in_a_hand_cannot_repeat():
    with pytest.raises(ValueError, match="write Repeat"):
        fx.On(LevelsLost, fx.Draw(), repeat=True, works_from=Zone.HAND)


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        (fx.DiscardCards(2, among=Cards(zone=Zone.HAND)), "discard 2 cards from your hand"),
        (fx.LoseItem(among=Cards(slot="armor", in_use=True)), "lose the Armor that you wear"),
    ],
)
def test_a_filter_reads_as_well_as_the_older_argument(effect, text):
    assert text in card_face(holding(effect).rulebook, "it").text


@pytest.mark.parametrize(
    ("call", "error", "said"),
    [
        (lambda state: stat_of(state, 0, Stat.HANDS), ValueError, "use total or limits_of"),
        (lambda state: measure(state, Scope(0), "hat", "glod"), ValueError, "not by 'glod'"),
        (lambda state: escape_roll(state, 0, "hat"), ValueError, "not a monster of the fight"),
        (lambda state: action_for(3, "key", seat=0), TypeError, "takes a GameState"),
        (lambda state: listed([]), ValueError, "at least one part"),
        (lambda state: records.save("game.json", 3), TypeError, "a Record or a GameState, not 3"),
    ],
)
def test_a_wrong_argument_is_named(call, error, said):
    with pytest.raises(error, match=said):
        call(scenario(Seat(in_play=[Item("hat")]), Seat()))
