"""What the decks hold, what the cards are made of, and that every card is tested."""

import ast
from collections import Counter
from pathlib import Path
from statistics import mean

import attrs
import pytest

from munchkin_core import card_face, cards, effects, new_game
from munchkin_core.actions import Play
from munchkin_core.cards import Item, Monster
from munchkin_core.effects import RivalChooses, VictimChooses
from munchkin_core.testing import Seat
from munchkin_sets import fantasy
from tests.fantasy import test_bad_stuff, test_doors, test_items, test_monsters, test_treasures
from tests.fantasy.props import HOME, game
from tests.ids import bare, full

DEALT = new_game(["Ann", "Bo", "Cy"], sets=[HOME], seed=0)
BOOK = DEALT.rulebook
CARDS = {bare(card.id, HOME): card for card in BOOK.contents.cards}
MONSTERS = [card for card in CARDS.values() if isinstance(card, Monster)]
ITEMS = [card for card in CARDS.values() if type(card) is Item]
ALL_SETS = [HOME, "wild_west", "super_munchkin"]


def kinds(deck):
    return Counter(
        type(card).__name__ for name, card in BOOK.cards.items() if BOOK.traits[name].deck == deck
    )


def test_the_95_doors():
    assert kinds("doors") == {
        "Monster": 37,
        "CharacterClass": 12,
        "Race": 9,
        "HalfBreed": 2,
        "SuperMunchkin": 2,
        "Trap": 18,
        "Enhancer": 5,
        "WanderingMonster": 3,
        "Cheat": 1,
        "Instant": 4,
        "Sidekick": 2,
    }


def test_the_73_treasures():
    assert kinds("treasures") == {
        "Item": 36,
        "OneShot": 22,  # with the loaded die
        "LevelUp": 9,
        "CancelTrap": 2,
        "Instant": 3,
        "Sidekick": 1,
    }


def test_the_deal_is_four_from_each_deck():
    hands = [Counter(BOOK.traits[card].deck for card in each.hand) for each in DEALT.players]
    assert hands == [{"doors": 4, "treasures": 4}] * 3


def test_monsters_by_level():
    bands = Counter((monster.level - 1) // 5 for monster in MONSTERS)
    assert [bands[band] for band in range(4)] == [15, 10, 7, 5]
    assert sum(monster.undead for monster in MONSTERS) == 8


def test_rewards_rise_with_a_monsters_level():
    treasures = [monster.treasures for monster in sorted(MONSTERS, key=lambda m: m.level)]
    assert (treasures[0], treasures[-1], treasures) == (1, 5, sorted(treasures))
    assert all(monster.levels == (2 if monster.level >= 16 else 1) for monster in MONSTERS)


def test_every_monster_has_rules_and_bad_stuff_of_its_own():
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
    assert 11 <= sum(bool(item.for_class or item.not_class or item.rules) for item in ITEMS) <= 14


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("part", ["name", "flavor", "text"])
def test_no_two_cards_read_alike(lang, part):
    read = {getattr(card_face(BOOK, full(card, HOME), lang), part) for card in CARDS}
    assert len(read - {""}) == len(CARDS)


def test_own_text_is_for_at_most_one_card_in_twenty():
    assert len({each.card for each in BOOK.sets[0].wordings if each.text}) <= len(CARDS) / 20


def test_in_a_blend_only_this_sets_traps_are_curses():
    book = game(Seat(), sets=ALL_SETS).rulebook
    traps = ("fantasy/the_turnip_touch", "wild_west/low_beam")
    words = [card_face(book, c, lang).text.split(".")[0] for c in traps for lang in ("en", "ru")]
    assert words == ["Curse", "Проклятие", "Trap", "Ловушка"]


@pytest.mark.parametrize("card", ["super_munchkin", "wild_west/super_munchkin"])
def test_in_a_blend_a_race_lies_beside_classes_of_two_sets(card):
    seat = Seat(in_play=["elf", "wild_west/cowboy"], hand=[card, "thief"])
    g = game(seat, sets=ALL_SETS).do(Play(0, card), Play(0, "thief"))
    assert g[0].in_play == ("elf", "wild_west/cowboy", card, "thief")


def test_the_set_defines_no_class_and_no_function_but_its_hooks():
    trees = [ast.parse(path.read_bytes()) for path in Path(fantasy.__file__).parent.glob("*.py")]
    defined = [
        getattr(node, "name", "lambda")
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.Lambda)
    ]
    assert defined == ["munchkin_set", "munchkin_cards", "munchkin_translations"]


def parts(value):
    """Yield every rule, effect, condition, filter and amount in a card, and the card itself."""
    if isinstance(value, tuple):
        for each in value:
            yield from parts(each)
    elif attrs.has(type(value)):
        yield value
        yield from parts(attrs.astuple(value, recurse=False))


def test_every_card_is_made_of_the_public_vocabulary():
    public = [getattr(module, name) for module in (cards, effects) for name in module.__all__]
    used = {type(part) for part in parts(tuple(CARDS.values()))}
    assert len(used) > 70
    assert [kind for kind in used if kind not in public] == []


def mechanic(words, card, kind, /, **arguments):
    return pytest.param(card, kind, arguments, id=words)


MECHANICS = [
    mechanic("a race", "elf", "Race"),
    mechanic("two races", "half_breed", "HalfBreed"),
    mechanic("a monster names a race", "beard_moth", "Against", card="fantasy/dwarf"),
    mechanic("an item names a race", "foot_wigs", "Item", for_class="fantasy/halfling"),
    mechanic("a Curse names a race", "built_by_dwarves", "HasClass", card="fantasy/dwarf"),
    mechanic("a limit is lifted", "note_from_your_mother", "Cheat"),
    mechanic("any number of Big items", "dwarf", "AnyNumber"),
    mechanic("a sale for double", "halfling", "Before", step="sell", per_turn=1),
    mechanic("a ban on selling", "back_in_five_minutes", "Forbid"),
    mechanic("winning ties", "warrior", "Adjust", stat="wins_ties"),
    mechanic("a draw from the discards", "cleric", "Change", from_discards=True),
    mechanic("a class from the discards", "careers_adviser", "Cards", kind="class", top=1),
    mechanic("once for each victim", "thief", "Players", once_a="fight"),
    mechanic("only a higher level", "evil_eye_next_door", "Players", rank="higher"),
    mechanic("only a rival with a Sidekick", "henchmens_union", "Cards", kind="sidekick"),
    mechanic("a price for refusing help", "tattling_herald", "Each", who="cause"),
    mechanic("a penalty on every roll", "haunted_dandruff", "Adjust", stat="roll", by=-1),
    mechanic("until Headgear is lost", "haunted_dandruff", "Before", step="lose_card"),
    mechanic("acting when drawn", "graduation_day", "Instant", at_once=True),
    mechanic("winning together", "graduation_day", "GainLevels", can_win=True),
    mechanic("handing over a fight", "you_are_the_chosen_one", "TakeOverFight"),
    mechanic("double strength", "heroic_last_stand", "Multiply", times=2),
    mechanic("carrying an item", "overqualified_mule", "Carry"),
    mechanic("cancelling any Curse", "fairy_godmothers_lawyer", "CancelTrap", who="everyone"),
    mechanic("a rival runs again", "you_dropped_something", "OneShot", before="escape"),
    mechanic("both players escape", "passing_magic_carpet", "Each", who="fighters"),
    mechanic("a roll used as a number", "dire_goose", "ThatMany"),
    mechanic("matching an item's gold", "royal_wedding", "Paid", by="gold"),
    mechanic("the margin", "thumb_on_the_scales", "Margin"),
    mechanic("turning the fight", "nick_of_time", "WouldTurn"),
    mechanic("a keyword was played", "paperwork_golem", "Cards", which="played", keyword="fire"),
    mechanic("a Curse from the door", "the_door_said_pull", "FromDoor"),
    mechanic("an outright kill", "load_bearing_chandelier", "Kill"),
    mechanic("an item buys one escape", "wand_of_pointing", "Escape", one=True),
    mechanic("just after any fight", "sweep_up_afterwards", "Instant", who="everyone"),
    mechanic("two timings", "very_strong_tea", "OneShot", timing=("own_turn", "own_fight")),
    mechanic("made Undead", "dead_since_tuesday", "Enhancer", adds=("undead",)),
    mechanic("rivals by level", "princess_who_rescued_herself", "Players", order="highest"),
    mechanic("rivals from one side", "toll_troll_without_a_bridge", "Players", order="reverse"),
]


@pytest.mark.parametrize(("card", "kind", "arguments"), MECHANICS)
def test_a_mechanic_is_used(card, kind, arguments):
    found = [part for part in parts(CARDS[card]) if type(part).__name__ == kind]
    assert arguments in [{name: getattr(part, name) for name in arguments} for part in found]


def test_every_card_is_played_in_a_test():
    files = [path for path in Path(__file__).parent.glob("test_*.py") if path.stem != "test_deck"]
    statements = [each for path in files for each in ast.parse(path.read_bytes()).body]
    named = {
        node.value
        for statement in statements
        if not ast.unparse(statement).startswith("PRICES")
        for node in ast.walk(statement)
        if isinstance(node, ast.Constant)
    }
    assert set(CARDS) - named == set()


def test_every_table_of_results_covers_its_whole_kind():
    def of_kind(*names):
        return {name for name, card in CARDS.items() if type(card).__name__ in names}

    def cases(rows):
        return {row.id for row in rows}

    assert set(test_monsters.PRINTED) == cases(test_bad_stuff.BAD_STUFF) == of_kind("Monster")
    assert cases(test_bad_stuff.CURSES) == of_kind("Trap")
    assert set(test_doors.ENHANCERS) == of_kind("Enhancer")
    assert set(test_items.ITEMS) == of_kind("Item")
    assert cases(test_treasures.LEVEL_UPS) == of_kind("LevelUp")
    assert set(test_treasures.PRICES) == of_kind("OneShot", "CancelTrap")
