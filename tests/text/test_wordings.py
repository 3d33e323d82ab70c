"""A set's own words, and a host's."""

import re

import pytest

from munchkin_core import (
    Amendment,
    Language,
    PluginError,
    SetupError,
    Wording,
    apply,
    card_face,
    describe,
    dumps,
    load_set,
    loads,
    set_name,
    view,
)
from munchkin_core import effects as fx
from munchkin_core.actions import KickDoor
from munchkin_core.cards import CancelTrap, Monster, Race, Trap
from munchkin_core.testing import Seat, check_set, scenario
from munchkin_core.text.lexicon import require_translation
from tests.props import House

STAMP = "c54598b6"
PIT = Trap("pit", effect=fx.LoseLevels(2))
FALL = Wording(card="pit", text="Trap. Down you go: 2 levels.", written_for=STAMP)


def caves(*wordings, cards=(PIT,)):
    return House(cards=cards, name="caves", wordings=wordings)


def text(*sets, card="caves/pit", lang="en"):
    return card_face(scenario(Seat(), Seat(), sets=sets).rulebook, card, lang).text


def complaint(plugin):
    with pytest.raises(PluginError) as caught:
        check_set(plugin, games=0, quick=True)
    return str(caught.value)


def test_own_text_replaces_the_generated_one_in_its_language_only():
    assert text(caves(FALL)) == text(caves(FALL), lang="en-GB") == "Trap. Down you go: 2 levels."
    assert text(caves(FALL), lang="ru") == "Ловушка. Потеряй 2 уровня."
    assert check_set(caves(FALL), games=0, quick=True).cards == 1


def test_a_stamp_does_not_depend_on_the_name_the_flavour_or_the_copies():
    pit = Trap("pit", name="Hole", flavor="Deep.", copies=3, effect=fx.LoseLevels(2))
    assert text(caves(FALL, cards=[pit]), card="caves/pit#2") == FALL.text


def test_a_changed_card_gets_the_generated_text_and_is_reported():
    plugin = caves(FALL, cards=[Trap("pit", effect=fx.LoseLevels(3))])
    assert text(plugin) == "Trap. Lose 3 levels."
    said = complaint(plugin)
    assert "was written for other rules" in said
    assert '"Trap. Lose 3 levels."' in said
    stamp = re.search(r'written_for = "(\w+)"', said)[1]
    mended = Wording(card="pit", text="Three!", written_for=stamp)
    assert text(caves(mended, cards=plugin.cards)) == "Three!"


def test_an_amended_card_does_not_keep_its_old_text():
    errata = [Amendment("caves/pit", effect=fx.Death())]
    deeper = House(name="deeper", requires=["caves"], amendments=errata)
    assert text(caves(FALL), deeper) == "Trap. You die."


def test_a_text_with_no_stamp_is_shown_and_reported():
    plugin = caves(Wording(card="pit", text="Ouch."))
    assert text(plugin) == "Ouch."
    assert "has no stamp" in complaint(plugin)
    assert f'written_for = "{STAMP}"' in complaint(plugin)


def test_a_wording_for_a_missing_card_is_reported():
    assert "did you mean 'caves/pit'?" in complaint(caves(Wording(card="pitt", name="Hole")))


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"lang": "russian"}, "not a language code"),
        ({"card": "a", "keyword": "b"}, "not for both"),
        ({"text": "Boo."}, "must name its card"),
        ({"keyword": "b", "noun": "Bee"}, "its singular, a semicolon and its plural"),
        ({"keyword": "b", "noun": "a, b; c"}, "the same number of cases"),
        ({"keyword": "b", "noun": "Bee; "}, "is empty"),
    ],
)
def test_a_bad_wording_is_refused(fields, said):
    with pytest.raises(ValueError, match=said):
        Wording(**fields)


def test_a_set_gives_the_forms_of_its_nouns():
    plugin = caves(
        Wording(card="ox", noun="Ox; Oxen"),
        Wording(
            card="ox",
            lang="ru",
            noun="ma: Бык, Быка, Быку, Быка, Быком, Быке; Быки, Быков, Быкам, Быков, Быками, Быках",
        ),
        Wording(keyword="knife", noun="Knife; Knives"),
        cards=[Race("ox"), Monster("pit", rules=[fx.Against("ox", bonus=1), fx.Ignores("knife")])],
    )
    assert "+1 against Oxen.\nYour Knives add no strength." in text(plugin)
    assert "+1 против Быков.\nТвои карты с меткой «Knife» не" in text(plugin, lang="ru")


TOML = f"""
[set]
name = "caves"

[[set.wordings]]
lang = "uk"
name = "Печери"

[[cards]]
kind = "trap"
id = "pit"
effect = {{ type = "lose_levels", count = 2 }}

[[set.wordings]]
card = "pit"
lang = "uk"
name = "Яма"
flavor = "Глибока."
text = "Пастка. Втрать 2 рівні."
written_for = "{STAMP}"
"""


def test_a_toml_set_has_words_in_any_language_and_a_save_keeps_them(tmp_path):
    (tmp_path / "caves.toml").write_text(TOML, encoding="utf-8")
    plugin = load_set(tmp_path / "caves.toml")
    state = loads(dumps(scenario(Seat(), Seat(), sets=[plugin])), plugins=[plugin])
    assert (
        describe(view(state, 0), "caves/pit", "uk_UA") == "Яма\nПастка. Втрать 2 рівні.\nГлибока."
    )
    assert (set_name(plugin), set_name(plugin, "uk")) == ("Caves", "Печери")
    require_translation(state.rulebook, "uk")


def test_a_bad_wording_in_a_file_names_the_file(tmp_path):
    (tmp_path / "caves.toml").write_text(TOML.replace('"uk"', '"ukrainian"'), encoding="utf-8")
    with pytest.raises(PluginError, match=r"caves\.toml.*'ukrainian' is not a language code"):
        load_set(tmp_path / "caves.toml")


def test_the_shipped_sets_have_names():
    sets = ("wild_west", "super_munchkin", "fantasy")
    assert [set_name(name, "en") for name in sets] == ["Wild West", "Super Munchkin", "Fantasy"]
    assert [set_name(name, "ru") for name in sets] == ["Дикий Запад", "Суперманчкин", "Фэнтези"]
    with pytest.raises(SetupError, match="nowhere"):
        set_name("nowhere")


def test_a_host_rewords_a_label_a_verb_and_a_noun():
    ours = Language(
        "en",
        sentences={
            "Kick the door": "Open the hatch",
            "{do:lose|loses|lose} {what}": "{do:forfeit|forfeits|forfeit} {what}",
            "level; levels": "rank; ranks",
        },
    )
    assert describe(view(scenario(Seat(), Seat()), 0), KickDoor(0), ours) == "Open the hatch"
    assert text(caves(), lang=ours) == "Trap. Forfeit 2 ranks."
    assert text(caves()) == "Trap. Lose 2 levels."


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"code": "russian"}, "not a language code"),
        ({"sentences": {"Pass": "Skip {card}"}}, "there is no value for {card}"),
        ({"sentences": {"Pass": "Skip {"}}, "cannot become"),
        ({"sentences": {"Pass": 3}}, "must be strings"),
        ({"sentences": {"level; levels": "rank"}}, "a semicolon"),
        ({"sentences": ["Pass"]}, "must be a mapping"),
        ({"folder": "no/such/folder"}, "no folder of catalogs"),
    ],
)
def test_a_hosts_bad_words_are_refused(arguments, said):
    with pytest.raises(SetupError, match=re.escape(said)):
        Language(**{"code": "en", **arguments})


CURSES = (
    Wording(keyword="trap", noun="Curse; Curses"),
    Wording(keyword="trap", lang="ru", noun="n: проклятие, проклятия; проклятия, проклятий"),
)


def test_a_set_renames_its_own_traps_and_no_others():
    hexes = House(cards=[PIT, CancelTrap("charm")], name="hexes", wordings=CURSES)
    assert text(caves(), hexes) == "Trap. Lose 2 levels."
    assert text(caves(), hexes, card="hexes/pit") == "Curse. Lose 2 levels."
    assert text(caves(), hexes, card="hexes/pit", lang="ru") == "Проклятие. Потеряй 2 уровня."
    assert "Trap" not in text(caves(), hexes, card="hexes/charm")


@pytest.mark.parametrize(
    ("others", "label"), [([], "Take the Curse"), ([caves()], "Take the Trap")]
)
def test_a_sets_word_is_the_whole_games_if_all_traps_are_its_own(others, label):
    sets = [House(cards=[PIT], name="hexes", wordings=CURSES), *others]
    seen = view(apply(scenario(Seat(), Seat(), sets=sets, doors=["hexes/pit"]), KickDoor(0)), 0)
    assert describe(seen, seen.legal_actions[0]) == label
    assert "проклят" in describe(seen, seen.prompt, "ru")
