"""The decks as a whole: their counts and variety, and a test for every card."""

import importlib
from collections import Counter
from pathlib import Path

from munchkin_core.cards import Item, Monster, OneShot, Power
from munchkin_core.effects import RivalChooses, VictimChooses
from tests.ids import bare
from tests.super_munchkin.props import HOME, game

RULEBOOK = game().rulebook
DECK = list(RULEBOOK.cards.values())
DESIGNS = list(dict.fromkeys(DECK))
MONSTERS = [card for card in DECK if type(card) is Monster]
ITEMS = [card for card in DECK if type(card) is Item]


def kind(card):
    if type(card) is OneShot and card.timing in ("after_roll", "before_run"):
        return card.timing
    return type(card).__name__


def test_the_doors():
    assert Counter(kind(RULEBOOK.cards[card]) for card in RULEBOOK.decks["doors"]) == {
        "Monster": 34,
        "CharacterClass": 12,
        "SuperMunchkin": 2,
        "Power": 20,
        "Origin": 8,
        "Trap": 12,
        "Enhancer": 7,
        "WanderingMonster": 3,
        "Sidekick": 3,
        "Cheat": 1,
        "Twin": 1,
    }


def test_the_treasures():
    assert Counter(kind(RULEBOOK.cards[card]) for card in RULEBOOK.decks["treasures"]) == {
        "Item": 34,
        "ItemEnhancer": 3,
        "OneShot": 13,
        "LevelUp": 9,
        "CancelTrap": 2,
        "after_roll": 1,
        "before_run": 1,
        "Instant": 2,
    }


def test_three_of_each_class():
    classes = Counter(card.name for card in DECK if kind(card) == "CharacterClass")
    assert classes == {"Mystic": 3, "Exotic": 3, "Techno": 3, "Mutant": 3}


def test_powers_by_rank():
    assert Counter(card.rank for card in DECK if type(card) is Power) == {1: 9, 2: 7, 3: 4}


def test_monsters_by_level():
    curve = {1: 4, 2: 4, 4: 4, 6: 4, 8: 3, 10: 3, 12: 3, 14: 3, 16: 3, 18: 2, 20: 1}
    assert Counter(monster.level for monster in MONSTERS) == curve


def test_rewards_follow_the_level():
    treasures = [m.treasures for m in sorted(MONSTERS, key=lambda m: (m.level, m.treasures))]
    assert treasures == sorted(treasures)
    assert (treasures[0], treasures[-1]) == (1, 5)
    assert all(monster.levels == (2 if monster.level >= 16 else 1) for monster in MONSTERS)


def test_one_monster_in_seven_is_a_bane():
    assert sum("bane" in monster.keywords for monster in MONSTERS) == 5


def test_monsters_vary():
    assert sum(bool(monster.rules) for monster in MONSTERS) >= 23
    assert len({monster.bad_stuff for monster in MONSTERS}) == 34
    assert len({type(monster.bad_stuff) for monster in MONSTERS}) >= 15
    assert sum(isinstance(m.bad_stuff, VictimChooses | RivalChooses) for m in MONSTERS) >= 3


def test_items_vary():
    assert {item.bonus for item in ITEMS} == {1, 2, 3, 4, 5, 6}
    assert (min(item.gold for item in ITEMS), max(item.gold for item in ITEMS)) == (0, 1000)
    special = [i for i in ITEMS if i.for_class or i.not_class or i.sex or i.requires or i.rules]
    assert len(special) >= 11


def test_every_card_has_its_own_name_and_flavour():
    assert all(card.flavor for card in DESIGNS)
    assert len({card.name for card in DESIGNS}) == len({c.flavor for c in DESIGNS}) == len(DESIGNS)


def cards_under_test():
    """Yield each id that a test in this folder takes as its first parameter, ``card``."""
    for path in Path(__file__).parent.glob("test_*.py"):
        module = importlib.import_module(f"tests.super_munchkin.{path.stem}")
        for name, test in vars(module).items():
            for mark in getattr(test, "pytestmark", ()) if name.startswith("test_") else ():
                if mark.name == "parametrize" and str(mark.args[0]).split(",")[0] == "card":
                    yield from (row if isinstance(row, str) else row[0] for row in mark.args[1])


def test_every_card_has_a_test():
    assert set(cards_under_test()) == {bare(card.id, HOME) for card in DESIGNS}
