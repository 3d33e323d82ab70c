"""What the decks hold, and that every card in them is tested."""

import ast
import random
from collections import Counter
from pathlib import Path
from statistics import mean

import pytest

from munchkin_core import card_face, new_game
from munchkin_core.cards import Item, Monster
from munchkin_core.effects import RivalChooses, VictimChooses
from tests.ids import bare, full
from tests.table import Game
from tests.wild_west import (
    test_bad_stuff,
    test_doors,
    test_items,
    test_monsters,
    test_steeds,
    test_treasures,
)
from tests.wild_west.props import HOME

BOOK = new_game(["Ann", "Bo"], seed=0).rulebook
CARDS = {bare(card, HOME): kind for card, kind in BOOK.cards.items() if "#" not in card}
MONSTERS = [card for card in CARDS.values() if isinstance(card, Monster)]
ITEMS = [card for card in CARDS.values() if type(card) is Item]


def kinds(deck):
    return Counter(
        type(card).__name__ for name, card in BOOK.cards.items() if BOOK.traits[name].deck == deck
    )


def test_the_95_doors():
    assert kinds("doors") == {
        "Monster": 37,
        "CharacterClass": 16,
        "SuperMunchkin": 2,
        "Trap": 12,
        "Enhancer": 8,
        "WanderingMonster": 3,
        "Steed": 7,
        "Sidekick": 5,
        "Cheat": 1,
        "Twin": 1,
        "Friendly": 1,
        "Instant": 2,
    }
    assert [CARDS[card].copies for card in ("cowboy", "dude", "outlaw", "indian")] == [4, 4, 4, 4]


def test_the_73_treasures():
    assert kinds("treasures") == {
        "Item": 38,
        "ItemEnhancer": 4,
        "LevelUp": 9,
        "CancelTrap": 2,
        "Instant": 4,
        "OneShot": 16,  # with the loaded die and the automatic escape
    }


def test_the_deal_is_four_from_each_deck():
    for player in new_game(["Ann", "Bo", "Cy"], seed=1).players:
        assert Counter(BOOK.traits[card].deck for card in player.hand) == {
            "doors": 4,
            "treasures": 4,
        }


def test_monsters_by_level():
    assert Counter(monster.level for monster in MONSTERS) == {
        1: 5,
        2: 5,
        4: 4,
        6: 4,
        8: 4,
        10: 3,
        12: 3,
        14: 3,
        16: 3,
        18: 2,
        20: 1,
    }
    assert sum(monster.undead for monster in MONSTERS) == 7


def test_rewards_rise_with_a_monsters_level():
    treasures = [monster.treasures for monster in sorted(MONSTERS, key=lambda m: m.level)]
    assert (treasures[0], treasures[-1], treasures) == (1, 5, sorted(treasures))
    assert all(monster.levels == (2 if monster.level >= 16 else 1) for monster in MONSTERS)


def test_no_two_monsters_have_the_same_rules_or_the_same_bad_stuff():
    assert all(monster.rules and monster.bad_stuff for monster in MONSTERS)
    assert len({monster.rules for monster in MONSTERS}) == 37
    assert len({monster.bad_stuff for monster in MONSTERS}) == 37


def test_there_are_15_kinds_of_bad_stuff_and_several_are_choices():
    sorts = Counter(type(monster.bad_stuff) for monster in MONSTERS)
    assert len(sorts) >= 15
    assert min(sorts[VictimChooses], sorts[RivalChooses]) >= 2


def test_items_run_from_1_to_6_and_gold_follows():
    assert {item.bonus for item in ITEMS} == {1, 2, 3, 4, 5, 6}
    assert (min(item.gold for item in ITEMS), max(item.gold for item in ITEMS)) == (0, 1000)
    prices = [mean(item.gold for item in ITEMS if item.bonus == bonus) for bonus in range(1, 7)]
    assert prices == sorted(prices)


def test_about_a_third_of_the_items_have_a_limit_or_a_rule():
    special = [
        i for i in ITEMS if i.for_class or i.not_class or i.sex or i.requires or i.stacks or i.rules
    ]
    assert 11 <= len(special) <= 15


def test_every_card_has_a_name_and_a_flavor_of_its_own():
    faces = [card_face(BOOK, full(card, HOME)) for card in CARDS]
    assert all(face.name and face.text and face.flavor for face in faces)
    assert len({face.name for face in faces}) == len({face.flavor for face in faces}) == len(CARDS)


def ids_in(*modules):
    """Return the strings in some of this folder's tests, but for the list of prices."""
    trees = [ast.parse((Path(__file__).parent / f"{name}.py").read_text()) for name in modules]
    parts = [
        part for tree in trees for part in tree.body if not ast.unparse(part).startswith("PRICES")
    ]
    return {n.value for part in parts for n in ast.walk(part) if isinstance(n, ast.Constant)}


TESTED_IN = {
    "Monster": "test_monsters",
    "Trap": "test_bad_stuff",
    "CharacterClass": "test_classes",
    "SuperMunchkin": "test_classes",
    "Steed": "test_steeds",
    "Item": "test_items",
    "ItemEnhancer": "test_items",
}


def test_every_card_is_played_in_the_tests_of_its_kind():
    named = {name: ids_in(name) for name in (*TESTED_IN.values(), "test_doors", "test_treasures")}
    files = {
        name: TESTED_IN.get(type(card).__name__, f"test_{BOOK.traits[full(name, HOME)].deck}")
        for name, card in CARDS.items()
    }
    assert [name for name, file in files.items() if name not in named[file]] == []


def test_every_table_of_results_covers_its_whole_kind():
    def of_kind(*names):
        return {name for name, card in CARDS.items() if type(card).__name__ in names}

    def cases(rows):
        return {row.id for row in rows}

    assert set(test_monsters.PRINTED) == of_kind("Monster")
    assert cases(test_bad_stuff.BAD_STUFF) | {"quick_draw_skunk"} == of_kind("Monster")
    assert cases(test_bad_stuff.TRAPS) == of_kind("Trap")
    assert set(test_steeds.STEEDS) == of_kind("Steed")
    assert set(test_items.ITEMS) == of_kind("Item")
    assert set(test_items.ENHANCERS) == of_kind("ItemEnhancer")
    assert set(test_doors.ENHANCERS) == of_kind("Enhancer")
    assert set(test_doors.SIDEKICKS) == of_kind("Sidekick")
    assert set(test_treasures.LEVEL_UPS) == of_kind("LevelUp")
    assert set(test_treasures.PRICES) == of_kind("OneShot", "CancelTrap")


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_random_game_keeps_the_invariants_and_is_won(players):
    g, chance = Game(new_game(list("ABCDEF")[:players], seed=players)), random.Random(players)
    while not g.is_over and g.revision < 20_000:
        g.do(chance.choice(g.legal(g.waiting[0])))
    assert g.winners
