"""Every line of strength has its owner and its card, whichever way the bonus came."""

import pickle

import pytest
from attrs import evolve

from munchkin_core import combat_strength, dumps, loads, view
from munchkin_core import effects as fx
from munchkin_core.actions import Accept, AskHelp, Play, Use
from munchkin_core.cards import Instant, Item, ItemEnhancer, Monster, OneShot, Power, Trap
from munchkin_core.parts import Line
from munchkin_core.testing import Seat
from tests.table import FLASK, House, fight, game, helped

WAYS = {
    "printed": {"bonus": 3},
    "a rule": {"rules": [fx.Bonus(3)]},
    "a level": {"rules": [fx.FightAtLevel(4)]},
    "a boost": {"rules": [fx.Ability(fx.Boost(3))]},
    "for this fight": {"rules": [fx.Ability(fx.ThisFight(3))]},
    "for the next fight": {"rules": [fx.Ability(fx.NextFight(3))]},
}
DEAF = Monster("deaf", level=20, rules=[fx.Ignores("loud")])
GAG = Trap("gag", rules=[fx.Ignores("loud")])
each_way = pytest.mark.parametrize("way", WAYS)


def horn(way, kind=Power):
    return kind("horn", keywords=["loud"], **WAYS[way])


def blown(g, seat=0):
    return g.do(*g.legal(seat, Use))


def lines(g):
    standing = view(g.state, None).standing
    return standing.player_lines + standing.monster_lines


@each_way
@pytest.mark.parametrize("owner", [0, 1])
def test_a_line_names_its_owner_and_its_card(way, owner):
    g = blown(helped(*[Seat()] * owner, Seat(in_play=[horn(way)])), owner)
    assert g.sides[0] == 5
    assert [line.seat for line in lines(g) if line.card == "horn"] == [owner]


@each_way
def test_a_monster_ignores_a_card_whichever_way_it_adds(way):
    assert blown(fight(Seat(in_play=[horn(way)]), monster=DEAF)).sides[0] == 1


@each_way
@pytest.mark.parametrize(("owner", "gagged"), [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_a_trap_silences_only_its_victims_cards(way, owner, gagged):
    tables = [[horn(way)] * (seat == owner) + [GAG] * (seat == gagged) for seat in (0, 1)]
    g = blown(helped(*(Seat(in_play=table) for table in tables)), owner)
    assert g.sides[0] == (2 if owner == gagged else 5)


@each_way
def test_an_attachment_is_ignored_with_its_item(way):
    valve = ItemEnhancer("valve", **WAYS[way])
    ann = Seat(in_play=[Item("tuba", keywords=["loud"]), valve])
    assert (blown(fight(ann)).sides[0], blown(fight(ann, monster=DEAF)).sides[0]) == (4, 1)


def test_an_onlookers_one_shot_is_ignored_by_the_monster_but_not_by_the_fighters_trap():
    bo, throw = Seat(hand=[evolve(FLASK, keywords=["loud"])]), Play(1, "flask", "players")
    assert fight(Seat(), bo, monster=DEAF).do(throw).sides == (1, 20)
    assert fight(Seat(in_play=[GAG]), bo).do(throw).sides == (4, 10)
    assert fight(Seat(), evolve(bo, in_play=[GAG])).do(throw).sides == (1, 10)
    assert fight(Seat(), bo, monster=DEAF).do(Play(1, "flask", "monsters")).sides == (1, 23)


@pytest.mark.parametrize(("bonus", "total"), [(-1, 0), (1, 1)])
def test_a_penalty_is_never_ignored(bonus, total):
    cards = [OneShot("din", bonus=bonus, keywords=["loud"])]
    assert fight(Seat(hand=cards), monster=DEAF).do(Play(0, "din", "players")).sides[0] == total


def test_the_monsters_own_gift_is_none_of_your_cards():
    kind = evolve(DEAF, keywords=["loud"], rules=[*DEAF.rules, fx.Bonus(2)])
    assert fight(monster=kind).sides[0] == 3


def test_an_ignoring_rule_keeps_to_its_condition():
    picky = evolve(DEAF, rules=[fx.Ignores("loud", when=fx.Helping())])
    seats = [
        Seat(in_play=[Item(name, bonus=n, keywords=["loud"])]) for name, n in (("a", 3), ("b", 5))
    ]
    assert helped(*seats, monster=picky).sides[0] == 5


HEX = fx.MonsterBonus(-2)


@pytest.mark.parametrize(
    "again", [lambda s: s, lambda s: loads(dumps(s)), lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_rule_that_one_player_has_twice_counts_twice(again):
    doll = Item("doll", rules=[HEX, HEX, fx.Ability(fx.ThisFight(rules=[HEX]))])
    g = fight(Seat(in_play=[doll])).do(Use(0, "doll"), Use(0, "doll"))
    assert combat_strength(again(g.state)) == (1, 2)


def test_a_rule_that_one_card_gives_both_players_counts_once():
    chant = Instant("chant", effect=fx.Each(fx.Who.FIGHTERS, fx.ThisFight(rules=[HEX])))
    assert helped(Seat(hand=[chant])).do(Play(0, "chant")).sides == (2, 8)


def test_a_line_against_the_monster_names_the_player_whose_card_it_is():
    g = helped(Seat(), Seat(in_play=[Item("doll", rules=[HEX])]), sets=[House(fx.MonsterBonus(1))])
    assert lines(g)[-2:] == (Line("rule", 1, "house"), Line("rule", -2, "doll", 1))


@pytest.mark.parametrize(
    ("club", "lost"),
    [
        ([Item("club", bonus=2)], "axe"),
        ([Item("club", bonus=2), ItemEnhancer("nails", bonus=3)], "club"),
        ([Item("club", bonus=2), ItemEnhancer("nails", rules=[fx.Bonus(3)])], "club"),
        ([Item("club", rules=[fx.Bonus(5)])], "club"),
        ([Item("club", rules=[fx.Bonus(5, when=fx.Helping())])], "axe"),
        ([Item("club", bonus=6, rules=[fx.Bonus(-3)])], "axe"),
    ],
)
def test_the_best_item_is_the_one_that_gives_most(club, lost):
    rust = Trap("rust", effect=fx.LoseItem(best=True))
    g = game(Seat(in_play=[Item("axe", bonus=4), *club]), doors=[rust]).kick().settle()
    assert {"axe", "club"} & g.discards == {lost}


def test_a_view_shows_the_level_at_which_a_kill_wins():
    g = game(Seat(in_play=["cowboy", "high_horse"]), Seat(in_play=["cowboy"]), home="wild_west")
    assert [player.winning_level for player in view(g.state, None).players] == [9, 10, 10]


def test_an_onlookers_bonus_for_the_next_fight_counts_once_they_join():
    curse = Instant("curse", effect=fx.NextFight(rules=[fx.NoHelp(), fx.Bonus(2)]))
    g = fight(Seat(), Seat(hand=[curse])).do(Play(1, "curse"))
    assert (g.strength(1), g.sides[0]) == (3, 1)
    assert g.do(AskHelp(0, 1), Accept(1)).sides[0] == 4
