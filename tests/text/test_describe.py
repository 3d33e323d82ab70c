"""What ``describe`` says, word for word."""

import re

import pytest

from munchkin_core import (
    IllegalAction,
    SetupError,
    apply,
    card_face,
    check,
    describe,
    legal_actions,
    view,
)
from munchkin_core import actions as a
from munchkin_core import effects as fx
from munchkin_core import events as ev
from munchkin_core.cards import Item, Monster, Trap
from munchkin_core.extend import say, say_n
from munchkin_core.testing import Seat, scenario, settle
from munchkin_core.text.lexicon import require_translation
from tests.example_plugins import locations, swamp
from tests.plugins.planting import plugin
from tests.tools.catalogs import Source, update

ANYA, BORYA = {"name": "Аня", "sex": "female"}, {"name": "Боря", "sex": "male"}
SKUNK = "wild_west/quick_draw_skunk"


def table(*, sets=("wild_west",), doors=(), **anya):
    return scenario(Seat(**ANYA, **anya), Seat(**BORYA), sets=sets, doors=doors)


def both(seen, thing):
    return describe(seen, thing), describe(seen, thing, "ru")


@pytest.fixture(scope="module")
def seen():
    return view(table(), 0)


def test_a_card_is_its_name_its_rules_and_its_flavour():
    ogre = Monster("ogre", level=4, treasures=2, bad_stuff=fx.LoseLevels(2), flavor="Hungry.")
    assert both(view(table(hand=[ogre], sets=()), 0), "ogre") == (
        "Ogre\nMonster, level 4.\nBad Stuff: lose 2 levels.\nWorth 2 treasures.\nHungry.",
        "Ogre\nМонстр 4-го уровня.\nНепотребство: потеряй 2 уровня.\nДобыча: 2 сокровища.\nHungry.",
    )


def test_a_copy_of_a_card_has_the_cards_russian():
    face = card_face(table(sets=["super_munchkin"]).rulebook, "super_munchkin/mutant#3", "ru")
    assert face.name == "Мутант"
    assert face.flavor == "Следующая ступень эволюции. Осторожно, ступенька."


def test_an_unknown_card_is_refused(seen):
    with pytest.raises(IllegalAction, match="There is no card 'nothing' in this game"):
        describe(seen, "nothing", "ru")


def test_an_action_a_prompt_and_a_refusal(seen):
    assert both(seen, a.KickDoor(0)) == ("Kick the door", "Вышибить дверь")
    assert both(seen, seen.prompt) == (
        "Play, trade or sell, and then kick the door.",
        "Играй карты, меняйся или продавай, а потом вышиби дверь.",
    )
    assert both(seen, check(table(), a.KickDoor(1))) == (
        "Wait for your own turn to do that.",
        "Для этого дождись своего хода.",
    )


def test_a_sets_own_question_and_answers():
    state = apply(table(doors=["wild_west/saddled_bison"]), a.KickDoor(0))
    seen = view(state, 0)
    assert [describe(seen, thing, "ru") for thing in (seen.prompt, *legal_actions(state, 0))] == [
        "За дверью скакун «Осёдланный бизон»: забери его или сразись с ним.",
        "Забрать скакуна",
        "Сразиться со скакуном",
    ]


def test_a_secret_question_reads_in_russian_for_another_seat():
    state = table(
        sets=["super_munchkin"],
        in_play=["super_munchkin/exotic"],
        hand=[Monster("ogre", level=4)],
        doors=[Monster("giant", level=12)],
    )
    state = apply(apply(state, a.KickDoor(0)), a.Use(0, "super_munchkin/exotic"))
    seen = view(state, 1)
    assert describe(seen, seen.prompt, "ru") == "Аня выбирает, каким монстром прикинуться."


def test_looting_a_body():
    hats = [Item("hat"), Item("cap")]
    state = table(sets=(), hand=hats, doors=[Trap("pit", effect=fx.Death())])
    state = apply(state, a.KickDoor(0))
    while state.players[0].alive:  # she has no answer to the Trap, or to death
        state = apply(state, a.Pass(0))
    seen = view(state, 1)
    assert both(seen, seen.prompt) == (
        "Take one card that Аня left.",
        "Аня в могиле: забери одну из оставшихся карт.",
    )


@pytest.mark.parametrize(
    ("n", "english", "russian"),
    [
        (1, "Lose a level.", "Потеряй уровень."),
        (2, "Lose 2 levels.", "Потеряй 2 уровня."),
        (5, "Lose 5 levels.", "Потеряй 5 уровней."),
        (11, "Lose 11 levels.", "Потеряй 11 уровней."),
        (12, "Lose 12 levels.", "Потеряй 12 уровней."),
        (21, "Lose 21 levels.", "Потеряй 21 уровень."),
        (22, "Lose 22 levels.", "Потеряй 22 уровня."),
    ],
)
def test_plurals(seen, n, english, russian):
    assert both(seen, *fx.LoseLevels(n).text()) == (english, russian)


@pytest.mark.parametrize(
    ("n", "english", "russian"),
    [
        (-1, "one treasure fewer", "на одно сокровище меньше"),
        (-2, "2 treasures fewer", "на 2 сокровища меньше"),
        (5, "5 more treasures", "на 5 сокровищ больше"),
    ],
)
def test_a_sign_does_not_change_the_plural(seen, n, english, russian):
    assert both(seen, *fx.AddTreasure(n).text()) == (
        f"Make this fight worth {english}.",
        f"Сделай добычу этого боя {russian}.",
    )


@pytest.mark.parametrize(
    ("condition", "russian"),
    [
        (fx.Has("armor"), "Если на тебе броник, ты погибаешь."),
        (fx.Not(fx.Alone()), "Если ты сражаешься не в одиночку, ты погибаешь."),
        (
            fx.Both(fx.HandAtLeast(2), fx.Not(fx.Has("class"))),
            "Если у тебя на руке хотя бы 2 карты и у тебя нет класса, ты погибаешь.",
        ),
        (
            fx.Either(fx.Facing("undead"), fx.Has("gun", 5)),
            "Если в бою есть андед или ты используешь хотя бы 5 стволов, ты погибаешь.",
        ),
    ],
)
def test_clauses_combine(seen, condition, russian):
    assert describe(seen, *fx.If(condition, fx.Death()).text(), "ru") == russian


def test_an_amount_is_x_with_the_plural_of_five(seen):
    assert both(seen, *fx.LoseLevels(fx.Level(divided_by=2)).text()) == (
        "Lose X levels. X is your level, divided by 2 and rounded down.",
        "Потеряй X уровней. X — твой уровень, разделить на 2 с округлением вниз.",
    )


def test_a_sentence_agrees_with_its_player(seen):
    assert [describe(seen, ev.GameStarted(seat), "ru") for seat in (0, 1)] == [
        "Игра начинается, первой ходит Аня.",
        "Игра начинается, первым ходит Боря.",
    ]
    assert [describe(seen, ev.Caught(seat, SKUNK), "ru") for seat in (0, 1)] == [
        "Аня не успевает смыться: монстр «Скунс-дуэлянт» её настигает.",
        "Боря не успевает смыться: монстр «Скунс-дуэлянт» его настигает.",
    ]


def test_a_sentence_with_no_female_form_serves_both(seen):
    assert [describe(seen, ev.RoomLooted(seat), "ru") for seat in (0, 1)] == [
        "Аня чистит нычки.",
        "Боря чистит нычки.",
    ]


def test_an_old_event_reads_the_same_after_a_change_of_sex():
    state = table(doors=[Trap("mirror", effect=fx.ChangeSex())])
    later = view(settle(apply(state, a.KickDoor(0))), 0)
    assert later.players[0].sex == "male"
    assert describe(later, ev.GameStarted(0), "ru") == "Игра начинается, первой ходит Аня."


def test_a_plugin_brings_its_own_translations():
    state = table(sets=["wild_west", locations], hand=["locations/tar_pits"])
    seen = view(apply(state, a.Play(0, "locations/tar_pits")), 1)
    assert [describe(seen, event, "ru") for event in seen.events] == [
        "Аня играет карту «Смоляные ямы».",
        "Аня приводит отряд в новое место: «Смоляные ямы».",
    ]
    assert describe(seen, locations.Travel(1), "ru") == "Отправиться дальше"


@pytest.mark.parametrize(
    ("folder", "lang"), [("uk", "uk"), ("uk", "uk-UA"), ("uk_UA", "UK-ua"), ("uk_Cyrl", "uk-cyrl")]
)
def test_a_plugin_has_female_plurals_and_its_own_language(tmp_path, folder, lang):
    choir = plugin(name="choir", translations=tmp_path)
    forms = ("{seat} sang a song.", "{seat} sang {n} songs.")
    entry = f'msgid "{forms[0]}"\nmsgid_plural "{forms[1]}"\n'
    his = "".join(
        f'msgstr[{at}] "{{seat}} заспівав {{n}} {songs}."\n'
        for at, songs in enumerate(("пісню", "пісні", "пісень"))
    )
    source = Source(None, tmp_path / folder / "LC_MESSAGES" / "munchkin.po")
    source.path.parent.mkdir(parents=True)
    hers = his.replace("заспівав", "заспівала")
    source.path.write_text(f'{entry}{his}\nmsgctxt "female"\n{entry}{hers}', encoding="utf-8")
    update(source, [(None, forms)])
    seen = view(table(sets=["wild_west", choir]), 0)
    assert describe(seen, say_n(*forms, 1, seat=0), lang) == "Аня заспівала 1 пісню."
    assert describe(seen, say_n(*forms, 3, seat=1), lang) == "Боря заспівав 3 пісні."
    assert describe(seen, a.KickDoor(0), lang) == "Kick the door"
    require_translation(seen.rulebook, lang)


def test_a_set_with_no_catalog_keeps_its_names_in_russian_rules():
    book = table(sets=["wild_west", swamp]).rulebook
    card = next(c for c in book.cards.values() if "swamp/" in c.id and isinstance(c, Monster))
    face = card_face(book, card.id, "ru")
    assert (face.name, face.flavor) == (card.name, card.flavor)
    assert "Непотребство: " in face.text


def test_a_missing_message_stays_in_english(seen):
    assert describe(seen, say("{seat} pets {card}.", seat=0, card=SKUNK), "ru") == (
        "Аня pets Скунс-дуэлянт."
    )
    assert [describe(seen, say_n("One hat.", "{n} hats.", n, seat=0), "ru") for n in (1, 21)] == [
        "One hat.",
        "21 hats.",
    ]
    assert describe(seen, say("{keyword}.", keyword="top_hat"), "ru") == "Top-Hat."


@pytest.mark.parametrize("lang", ["en", "en-GB", "de", "tlh"])
def test_a_language_with_no_catalog_is_english(seen, lang):
    assert describe(seen, a.LootRoom(0), lang) == "Loot the room"


@pytest.mark.parametrize("lang", ["ru", "RU", "ru-RU", "ru_BY"])
def test_a_region_has_its_languages_words(seen, lang):
    assert describe(seen, a.LootRoom(0), lang) == "Чистить нычки"


@pytest.mark.parametrize("lang", ["", "r", "russian", "../ru", "ru\n", "ру", None, 7])
@pytest.mark.parametrize("thing", [a.Pass(0), SKUNK])
def test_a_bad_language_code_is_named(seen, thing, lang):
    with pytest.raises(SetupError, match=re.escape(f"{lang!r} is not a language code")):
        describe(seen, thing, lang)


def test_braces_and_markup_in_names_stay_text():
    hat = Item("hat", name="{card} %s [b]", flavor="{n} {")
    state = scenario(Seat(name="{seat.name} {", hand=[hat]), Seat(name="<i>{0}"))
    seen = view(state, 0)
    assert both(seen, ev.Discarded(0, ("hat",))) == (
        "{seat.name} { discards {card} %s [b].",
        "{seat.name} { сбрасывает: {card} %s [b].",
    )
    assert describe(seen, a.AskHelp(0, 1, 0, ("hat",)), "ru") == (
        "Позвать: «<i>{0}, помоги!» Плата вперёд: {card} %s [b]."
    )
    assert card_face(state.rulebook, "hat", "ru").flavor == "{n} {"


@pytest.mark.parametrize("control", ["\x1b", "\n", "\r", "\x00", "\x9b", "\u202e", "\u2028"])
def test_a_control_character_never_reaches_the_reader(control):
    hat = Item("hat", name=f"Top{control}Hat", flavor=f"Tall{control}.")
    seen = view(table(sets=(), hand=[hat]), 0)
    assert both(seen, a.Discard(0, "hat")) == (
        "Discard Top\ufffdHat",
        "Сбросить карту «Top\ufffdHat»",
    )
    face = card_face(seen.rulebook, "hat", "ru")
    assert (face.name, face.flavor) == ("Top\ufffdHat", "Tall\ufffd.")
