"""What the words in headers, rows and cells mean."""

import pytest

from tests.importing.lists import cards, imported, refusal, separated


def one(header, cell, kind="item"):
    return separated([["name", "type", header], ["Thing", kind, cell]])


def fields(*row, **options):
    (card,) = cards(one(*row), **options)
    return {key: value for key, value in card.items() if key not in ("kind", "id")}


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [
        ("Stats", "3; 2 hands; big", {"bonus": 3, "slot": "two_hands", "big": True}),
        ("Bonus", "+3 400 gold Headgear", {"bonus": 3, "gold": 400, "slot": "headgear"}),
        ("Bonus", "−2", {"bonus": -2}),
        ("Level/Bonus", "Bonus: +1", {"bonus": 1}),
        ("Value", "400", {"gold": 400}),
        ("Value", "2; armor; 400", {"bonus": 2, "gold": 400, "slot": "armor"}),
        ("Hands required", "Two", {"slot": "two_hands"}),
        ("Sex restriction", "F", {"sex": "female"}),
        ("Gender", "M/F", {}),
        ("Gold (GP)", "1\u00a0000", {"gold": 1000}),
        ("Cost", "1.000,00", {"gold": 1000}),
        ("Cost", "300.0", {"gold": 300}),
        ("Цена", "Без цены", {}),
        ("Hands", "1", {"slot": "one_hand"}),
        ("Slot", "Two-handed (Big)", {"slot": "two_hands", "big": True}),
        ("Footgear", "x", {"slot": "footgear"}),
        ("Size", "Small", {}),
        ("Big item", "✓", {"big": True}),
        ("Number of copies", "x4", {"copies": 4}),
        ("Level", "0", {}),
        ("Slot", "—", {}),
        ("Notes", "+2; big", {"todo": "+2; big"}),
        ("Restrictions", "Females only", {"sex": "female"}),
        ("Ограничения", "не для женщин", {"sex": "male"}),
        ("Restrictions", "Not usable by Cowboys", {"not_class": "wild_west/cowboy"}),
        ("Свойства", "только для индейцев", {"for_class": "wild_west/indian"}),
        ("Not for", "Mutant", {"not_class": "super_munchkin/mutant"}),
        ("Class", "male Dudes", {"for_class": "wild_west/dude", "sex": "male"}),
        ("Race", "Any", {}),
        ("Only for", "Werewolves", {"for_class": "another_set/werewolf"}),
        ("Not for", "Humans", {"requires": {"type": "has", "keyword": "race"}}),
    ],
)
def test_an_items_cell(header, cell, expected):
    assert fields(header, cell) == expected


@pytest.mark.parametrize(
    ("kind", "header", "cell", "expected"),
    [
        ("monster", "Level", "Level 8", {"level": 8}),
        ("monster", "Power", "8", {"level": 8}),
        (
            "Undead monster",
            "Stats",
            "lvl 16, 4 treasures, 2 levels",
            {"level": 16, "treasures": 4, "levels": 2, "undead": True},
        ),
        ("Monster enhancer", "Level", "-5", {"bonus": -5}),
        ("enhancer", "Bonus", "", {"bonus": 0}),
        ("curse", "Bonus", "-2", {"todo": "Bonus: -2"}),
        ("potion", "Deck", "Door", {"deck": "doors"}),
        ("hireling", "Deck", "Treasure", {"pile": "treasures"}),
        ("curse", "Deck", "Door", {}),
        ("potion", "Only for", "men", {"when": {"type": "is_sex", "sex": "male"}}),
    ],
)
def test_a_cell_of_another_kind(kind, header, cell, expected):
    assert fields(header, cell, kind) == expected


def test_several_limits():
    dude, outlaw = ({"type": "has_class", "card": f"wild_west/{c}"} for c in ("dude", "outlaw"))
    assert fields("Limits", "Dudes or Outlaws only") == {
        "requires": {"type": "either", "first": dude, "second": outlaw}
    }
    assert fields("Limits", "not for Dudes, Outlaws") == {
        "not_class": "wild_west/dude",
        "requires": {"type": "not", "condition": {**outlaw, "drawback": True}},
    }


def test_the_lists_own_class_comes_before_an_installed_one():
    assert cards("name,type,for\nRope,item,Cowboys\nCowboy,class,\n")[0]["for_class"] == "cowboy"


def test_kinds_from_slots_subtypes_and_headings():
    found = cards(
        "name,type,subtype\nCap,Headgear,\nCart,Big item,\nTea,Item,One-shot\nInk,Treasure,Potion\n"
        "CURSES,,\nItch,,\n\nMonster,Level\nMoth,3\nTotal,3\n"
    )
    assert [tuple(card.values()) for card in found] == [
        ("item", "cap", "headgear"),
        ("item", "cart", True),
        ("one_shot", "tea"),
        ("one_shot", "ink"),
        ("trap", "itch"),
        ("monster", "moth", 3),
    ]


def test_a_card_made_of_header_words_is_not_a_header():
    found = cards("name,type\nLore,Item\nname,type\nCard,Class\n")
    assert found == [{"kind": "item", "id": "lore"}, {"kind": "character_class", "id": "card"}]


@pytest.mark.parametrize("name", ["Tea x2", "Tea ×2", "Tea (2)", "2x Tea", "Tea [х2]", "Tea 2 шт."])
def test_copies_in_a_name(name):
    assert cards(f"name,type\n{name},curse\n") == [{"kind": "trap", "id": "tea", "copies": 2}]


def test_different_cards_with_one_name_get_different_ids():
    found = cards("name,type,bonus\nHat,item,1\nHat,item,2\nHat 2,item,3\nHAT,item,1\n")
    assert found == [
        {"kind": "item", "id": "hat", "copies": 2, "bonus": 1},
        {"kind": "item", "id": "hat_3", "name": "Hat", "bonus": 2},
        {"kind": "item", "id": "hat_2", "bonus": 3},
    ]


@pytest.mark.parametrize(
    ("header", "cell", "said"),
    [
        ("gold", "1.000", "'1.000' is not clearly a whole number"),
        ("bonus", "2.5", "'2.5' is not clearly a whole number"),
        ("bonus", "2-", "'2-' may be a negative number"),
        ("bonus", "2/4", "'bonus' is given twice, as 2 and as 4"),
        ("bonus", "+2 for Dudes", "'+2 for Dudes' is not understood"),
        ("bonus", "1d6", "'1d6' is not understood"),
        ("gold", "-100", "'gold' must be from 0 to 1,000,000, not -100"),
        ("copies", "0", "'copies' must be from 1 to 1,000, not 0"),
        ("value", "3", "it is not clear what 3 counts"),
        ("slot", "3 hands", "an item takes 0, 1 or 2 hands, not 3"),
        ("slot", "Tail", "'Tail' is not understood; give --map Tail=SLOT"),
        ("text", "#NAME?", "'#NAME?' is a formula with no result"),
        ("only for", "the very brave", "'the very brave' is not a class or a race"),
    ],
)
def test_an_unclear_cell_is_named(header, cell, said):
    assert f"row 2, column C ({header!r}): {said}" in refusal(one(header, cell))


def test_all_problems_are_listed_at_once():
    text = "name,type,level\nMoth,monster,\n,curse,\nCap,Door,\nA (1),race,\nA (2),race,\n?,race,\n"
    assert refusal(text).splitlines() == [
        "nothing was written.",
        "  row 3, column A ('name'): the card has no name",
        "  row 4, column B ('type'): 'Cap' has no kind, such as monster or item; write one, "
        "give --kind, or leave the row out with --map Cap=ignore",
        "  row 7, column A ('name'): a name needs a letter or a digit",
        "  row 2, column C ('level'): a monster needs a level",
        "  row 6: 'A' is in row 5 too, so its number may not be a count; use one row",
    ]


def test_at_most_twenty_problems_are_shown():
    lines = refusal("name,type\n" + "".join(f"A,odd{'d' * n}\n" for n in range(25))).splitlines()
    assert (len(lines), lines[-1]) == (22, "  and 5 more")


def test_map_explains_columns_and_words_and_leaves_things_out():
    text = (
        "Nom,Class,Bonus,Art,Pour,Page\nCap,Truc,2 (4 at night),Bo,Gandins,7\n"
        "Cook,Class,,,,\nDraft,?,,,,\n"
    )
    options = "nom=name,Class=kind,truc=hat,4 at night=text,Art=,Pour=only_for,Draft=ignore,a=b"
    mapped = [tuple(pair.split("=")) for pair in options.split(",")]
    result = imported(text, mapped=[*mapped, ("Gandins", "wild_west/dude")])
    assert result.cards == [
        {
            "kind": "item",
            "id": "cap",
            "bonus": 2,
            "slot": "headgear",
            "for_class": "wild_west/dude",
            "todo": "4 at night",
        },
        {"kind": "character_class", "id": "cook"},
    ]
    assert result.notes == [
        "column F ('Page'): it was not used; to use it, give --map Page=COLUMN "
        "(--help lists the columns)",
        "row 4: 'Draft' is not a card",
        "--map a=b matched nothing",
    ]


def test_a_heading_that_is_not_understood_never_becomes_a_card():
    start = "Name,Type\nCurses,\nWet Socks,Curse\n"
    result = imported(start + "--- Odds & Ends ---,\nCap,Item\n")
    assert [card["id"] for card in result.cards] == ["wet_socks", "cap"]
    assert "row 4, column B ('Type'): 'Odds & Ends' has no kind" in refusal(
        start + "Odds & Ends,\nCap,Item\n"
    )


def test_text_that_only_repeats_the_kind_is_nothing_to_do():
    text = "Name,Type,Text\nNap,Level up,Go up a level.\nSnack,Item,Go up a level.\n"
    assert [card.get("todo") for card in imported(text).cards] == [None, "Go up a level."]
