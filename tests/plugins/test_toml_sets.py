"""A set in a TOML file is the set that Python would give, however the file was saved."""

import pickle
import re
import unicodedata

import pytest

from munchkin_core import PluginError, SetInfo, dumps, load_set, loads, new_game
from munchkin_core.actions import Sell
from munchkin_core.cards import Item, Monster, Slot
from munchkin_core.effects import Deck, Draw, Forbid, LoseItem, LoseLevels, On, VictimChooses
from munchkin_core.events import Killed
from tests.example_plugins import BAKERY
from tests.plugins.planting import plugin

HEAD = '[set]\nname = "bog"\n'
CLEAN = f"""{HEAD}deal = 1

[[cards]]
kind = "monster"
id = "пиявка"
flavor = '''Просто хочет
быть поближе.'''
level = 2
[cards.bad_stuff]
type = "victim_chooses"
effects = [{{ type = "lose_levels", count = 2 }}, {{ type = "lose_item", slot = "one_hand" }}]

[[cards]]
kind = "item"
id = "hat"
slot = "headgear"
rules = [{{ type = "on", event = "killed", effect = {{ type = "draw", deck = "doors" }} }}]

[[rules]]
type = "forbid"
action = "sell"
"""
SAME = plugin(
    Monster(
        "пиявка",
        flavor="Просто хочет\nбыть поближе.",
        level=2,
        bad_stuff=VictimChooses(LoseLevels(2), LoseItem(slot=Slot.ONE_HAND)),
    ),
    Item("hat", slot=Slot.HEADGEAR, rules=[On(Killed, Draw(Deck.DOORS))]),
    set=SetInfo("bog", deal=1),
    rules=[Forbid(Sell)],
)


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "bog.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_set(path)

    return load


def game(bog):
    return new_game(["Ann", "Bo"], sets=[bog], seed=1)


def recased(change):
    words = r'((?:kind|type|slot|event|deck|action) = ")(\w+)'
    return re.sub(words, lambda found: found[1] + change(found[2]), CLEAN)


SAVED_AS = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "upper case": recased(str.upper),
    "title case": recased(str.title),
    "format given": "format = 1\n" + CLEAN,
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_gives_the_same_game_as_python(load, content):
    assert game(load(content)) == game(SAME)


def test_an_accent_matches_whether_it_is_stored_with_its_letter_or_apart(load):
    def written(form):
        word = unicodedata.normalize(form, "éclair_чай")
        return f'{HEAD}[[cards]]\nkind = "item"\nid = "{word}"\nkeywords = ["{word}"]'

    assert written("NFD") != written("NFC")
    assert load(written("NFD")).cards == (Item("éclair_чай", keywords=["éclair_чай"]),)


def test_a_loaded_set_can_be_pickled_and_its_games_saved():
    bakery = load_set(str(BAKERY))
    state = game(pickle.loads(pickle.dumps(bakery)))
    assert loads(dumps(state), plugins=[bakery]) == state == game(bakery)


def card(*lines):
    return "\n".join((HEAD + "[[cards]]", 'id = "it"', *lines, ""))


def trap(effect):
    return card('kind = "trap"', f"effect = {effect}")


ITEM = 'kind = "item"'
REFUSED = {
    "key": (card(ITEM, "bonsu = 1"), "card 'it': unknown key 'bonsu'; did you mean 'bonus'?"),
    "key's case": (card(ITEM, "Gold = 1"), "card 'it': unknown key 'Gold'; did you mean 'gold'?"),
    "a race's key": (card(ITEM, 'for_race = "it"'), "'for_race'; did you mean 'for_class'?"),
    "a race in a rule": (
        card(ITEM, 'rules = [{ type = "against", race = "it", bonus = 1 }]'),
        "unknown key 'race'; did you mean 'card'?",
    ),
    "nested key": (
        trap('{ type = "do", effects = [{ type = "lose_levels", cuont = 1 }] }'),
        "card 'it': effect.effects[0]: unknown key 'cuont'; did you mean 'count'?",
    ),
    "no near kind": (card('kind = "spell"'), "unknown kind 'spell'; expected one of "),
    "no near type": (trap('{ type = "explode" }'), "'explode'; 'munchkin vocabulary' lists them"),
    "a player's kind": (card('kind = "Curse"'), "unknown kind 'Curse'; did you mean 'trap'?"),
    "another": (card('kind = "potion"'), "unknown kind 'potion'; did you mean 'one_shot'?"),
    "a Russian kind": (card('kind = "Шмотка"'), "did you mean 'item'?"),
    "a hyphen": (card('kind = "One-Shot"'), "did you mean 'one_shot'?"),
    "a player's slot": (card(ITEM, 'slot = "2 hands"'), "did you mean 'two_hands'?"),
    "a name for an id": (
        card(ITEM, 'for_class = "Night Owl"', "[[cards]]", 'kind = "race"', 'name = "Night Owl"'),
        "it refers to 'Night Owl', which is not a card of this set; did you mean 'night_owl'?",
    ),
    "kind": (card('kind = "monstr"'), "unknown kind 'monstr'; did you mean 'monster'?"),
    "class": (card('kind = "class"'), "did you mean 'character_class'?"),
    "misspelt kind": (card('knd = "item"'), "card 'it': unknown key 'knd'; did you mean 'kind'?"),
    "type for kind": (card('type = "item"'), "unknown key 'type'; did you mean 'kind'?"),
    "no kind": (card(), "card 'it': the key 'kind' is missing"),
    "no id": (f"{HEAD}[[cards]]\n{ITEM}", "card number 1: it needs an 'id', or a 'name'"),
    "slot": (card(ITEM, 'slot = "armour"'), "unknown slot 'armour'; did you mean 'armor'?"),
    "effect": (trap('{ type = "lose_level" }'), "did you mean 'lose_levels'?"),
    "bare effect": (trap('"death"'), "effect: expected a table with a 'type', not 'death'"),
    "the engine's own step": (trap('{ type = "loot" }'), "unknown type of effect 'loot'"),
    "code": (trap('{ type = "os.system" }'), "unknown type of effect 'os.system'"),
    "text for number": (card(ITEM, 'bonus = "3"'), "bonus: expected a whole number, not '3'"),
    "fraction": (card(ITEM, "bonus = 1.5"), "bonus: expected a whole number"),
    "date": (card(ITEM, "name = 2020-01-01"), "name: expected text"),
    "range": (card(ITEM, "gold = -1"), "card 'it': 'gold' must be >= 0"),
    "reference": (card(ITEM, 'for_class = "elf"'), "card 'it': it refers to 'elf'"),
    "twice": (card(ITEM, "[[cards]]", 'id = "it"', ITEM), "card 'it': the id is used twice"),
    "rule": (f'{HEAD}[[rules]]\ntype = "bonus"\nbonu = 1', "table rule 1: unknown key 'bonu'"),
    "section": (f"{HEAD}[[card]]", "unknown key 'card'; did you mean 'cards'?"),
    "one bracket": (f"{HEAD}[cards]\n{ITEM}", "begins with [[cards]]"),
    "set's key": ('[set]\nnmae = "a"', "[set]: unknown key 'nmae'; did you mean 'name'?"),
    "set's name": ('[set]\nname = "My Set"', "a set's name is letters"),
    "empty": ("", "it has no [set]"),
    "later format": (f"format = 2\n{HEAD}", "this release reads format 1"),
    "format as text": (f'format = "1"\n{HEAD}', "format: expected a whole number, not '1'"),
    "code fence": (f"```toml\n{HEAD}```", "delete the ``` lines around it"),
    "wide letters": (card('kind = "ｉｔｅｍ"'), "did you mean 'item'?"),
    "endless accents": (HEAD + "a" + "\u0301\u0316" * 20_000, "it is not valid TOML"),
    "syntax": (card("kind = item"), "line 5, column 8); text goes in quotes"),
    "curly quotes": (card("kind = “item”"), "use straight quotes"),
    "Windows-1251": (CLEAN.encode("cp1251"), "its encoding is not UTF-8 (line 7)"),
    "UTF-16 with no mark": (HEAD.encode("utf-16-le"), "its encoding is not UTF-8"),
    "size": (HEAD + "#" * 1_000_000, "larger than 1,000,000 bytes"),
    "deep lists": (card(ITEM, "rules = " + "[" * 100_000), "nested more than 32 deep"),
    "deep effects": (trap('{type="may", effect=' * 40 + "1" + "}" * 40), "nested more than 32"),
    "deep key": (HEAD + "a." * 400_000 + "a = 1", "nested more than 32 deep"),
    "deep header": (HEAD + "[" + "a." * 400_000 + "a]", "nested more than 32 deep"),
    "cards": (HEAD + "[[cards]]\n" * 5001, "more than 5,000 cards"),
    "copies": (card(ITEM, "copies = 1_000_000_000"), "more than 5,000 cards, copies included"),
    "rules": (HEAD + "[[rules]]\n" * 501, "more than 500 rules"),
    "parts": (
        trap('{ type = "do", effects = [' + '{ type = "death" },' * 5000 + "] }"),
        "card 'it': an effect or a rule has more than 5,000 parts",
    ),
    "piles": (
        HEAD + "piles = [" + "".join(f'{{ name = "p{at}" }},' for at in range(101)) + "]",
        "[set]: it has more than 100 piles",
    ),
    "rules in a hand": (
        card(ITEM, "copies = 1000")
        + '[[cards.rules]]\ntype = "ability"\nworks_from = "hand"\neffect = { type = "draw" }\n'
        * 21,
        "more than 20,000 rules with works_from, copies included",
    ),
    "filters": (
        card('kind = "attachment"', "on = " + "{ unless = " * 6 + "{}" + " }" * 6),
        "card 'it': it has filters within filters more than 6 deep",
    ),
    "digits": (card(ITEM, "bonus = " + "9" * 5000), "too large"),
}


@pytest.mark.parametrize(("content", "said"), REFUSED.values(), ids=REFUSED)
def test_a_faulty_file_is_refused_with_its_name_and_the_cause(load, content, said):
    with pytest.raises(PluginError, match=rf"bog\.toml: .*{re.escape(said)}"):
        load(content)


def test_every_faulty_card_is_named_up_to_a_screenful(load):
    def faulty(count):
        cards = (f'[[cards]]\n{ITEM}\nid = "c{at}"\nbonsu = 1\n' for at in range(count))
        with pytest.raises(PluginError) as caught:
            load(HEAD + "".join(cards))
        return str(caught.value).splitlines()

    assert [re.search("card '(.*?)'", line)[1] for line in faulty(3)] == ["c0", "c1", "c2"]
    assert len(faulty(4000)) == 21


def test_every_mistake_in_a_card_is_named(load):
    content = card(
        'kind = "monster"',
        "levle = 3",
        'treasures = "two"',
        "copies = 0",
        'bad_stuff = { type = "do", effects = [{ type = "deth" }, { type = "may" }, 4] }',
        "[[cards]]",
        ITEM,
        'id = "hat"',
        "gold = -1",
        "bonus = true",
        "[[cards]]",
        ITEM,
        'id = "cape"',
        'for_class = "hat"',
        'not_class = "elf"',
        "colour = 1",
    )
    with pytest.raises(PluginError) as caught:
        load(content)
    found = [line.partition("bog.toml: ")[2] for line in str(caught.value).splitlines()]
    assert [line.partition("; expected")[0] for line in found] == [
        "card 'it': unknown key 'levle'; did you mean 'level'?",
        "card 'it': treasures: expected a whole number, not 'two'",
        "card 'it': bad_stuff.effects[0]: unknown type of effect 'deth'; did you mean 'death'?",
        "card 'it': bad_stuff.effects[1]: the key 'effect' is missing",
        "card 'it': bad_stuff.effects[2]: expected a table with a 'type', not 4",
        "card 'hat': bonus: expected a whole number, not True",
        "card 'hat': 'gold' must be >= 0: -1",
        "card 'cape': unknown key 'colour'",
        "card 'it': copies must be from 1 to 1000",
        "card 'cape': it refers to 'elf', which is not a card of this set",
    ]


@pytest.mark.parametrize(
    ("name", "made"), [("Odd Hat", "odd_hat"), ("Cook's Knife +2!", "cooks_knife_2"), ("Ёж", "ёж")]
)
def test_an_id_is_made_from_the_name(load, name, made):
    assert load(f'{HEAD}[[cards]]\n{ITEM}\nname = "{name}"').cards == (Item(made, name=name),)


def test_an_amendment_cannot_multiply_another_sets_cards_past_the_limit(load):
    cards = new_game(["Ann", "Bo"], sets=["wild_west"]).rulebook.contents.cards[:6]
    changes = "".join(f'[[amendments]]\ncard = "{card.id}"\ncopies = 1000\n' for card in cards)
    bog = load(f'{HEAD}requires = ["wild_west"]\n{changes}')
    with pytest.raises(PluginError, match="more than 5,000 cards, copies included"):
        new_game(["Ann", "Bo"], sets=["wild_west", bog])


def test_what_is_no_file_is_named(tmp_path):
    for given, said in ((tmp_path / "no.toml", "No such file"), (tmp_path, "not a file"), (3, "3")):
        with pytest.raises(PluginError, match=said):
            load_set(given)


def test_two_files_of_one_set_name_are_both_named(load, tmp_path):
    (tmp_path / "other.toml").write_text(HEAD)
    with pytest.raises(PluginError, match=r"bog\.toml and .*other\.toml"):
        new_game(["Ann", "Bo"], sets=[load(HEAD), load_set(tmp_path / "other.toml")])
