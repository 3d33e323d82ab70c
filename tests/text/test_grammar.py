"""Generated sentences: how their parts fit together, in English and in Russian."""

import pickle
import re

import pytest
from attrs import frozen

from munchkin_core import card_face, describe, view
from munchkin_core import effects as fx
from munchkin_core.cards import Enhancer, LevelUp, Monster, Power, Race, Trap
from munchkin_core.effects import Cards, Players, Sex, Who
from munchkin_core.events import LevelsLost
from munchkin_core.extend import Command, Condition, Effect, Phrase, counted, noun, say
from munchkin_core.testing import Seat, scenario

SETS = ["wild_west", "super_munchkin", "fantasy"]
DUDE = "wild_west/dude"
LOSE, DRAW = fx.LoseLevels(), fx.Draw()


@pytest.fixture(scope="module")
def seen():
    return view(scenario(Seat(), Seat(), sets=SETS), 0)


def both(seen, text):
    whole = say("{text}", text=text)
    return describe(seen, whole), describe(seen, whole, "ru")


def faces(*cards):
    book = scenario(Seat(hand=cards), Seat(), sets=SETS).rulebook
    return [card_face(book, cards[0].id, lang).text for lang in ("en", "ru")]


def test_no_shipped_card_reads_like_an_outline(seen):
    for card in seen.rulebook.contents.cards:
        for lang in ("en", "ru"):
            text = card_face(seen.rulebook, card.id, lang).text
            assert not re.search(r"\([^)]*\(|типа «|[“”]| ,|,[,.]|:\w", text), text
            for sentence in re.split(r"(?<=\.)\s", text):
                assert sentence.count(":") <= 1, text


def test_own_wording_is_for_at_most_one_card_in_twenty(seen):
    book = seen.rulebook
    worded = {w.card for info in book.sets for w in info.wordings if w.text}
    assert len(worded) <= len(book.contents.cards) / 20


@pytest.mark.parametrize(
    ("card", "english", "russian"),
    [
        (
            "wild_west/cowboy",
            "When you help in a fight, you may discard up to 2 cards for +3 each.",
            "Когда ты помогаешь в бою, можешь сбросить до 2 карт и получить +3 за каждую.",
        ),
        (
            "super_munchkin/sidekick_poacher",
            "Bad Stuff: lose your Sidekick. If you have none, lose 2 levels.",
            "Непотребство: потеряй своего наёмничка. Если терять нечего, потеряй 2 уровня.",
        ),
        (
            "wild_west/bony_express",
            "-2 to run away without a Steed.",
            "Без скакуна -2 к смывке.",
        ),
        ("wild_west/black_widow", "Will not pursue women.", "Не преследует женщин."),
        ("wild_west/four_oclock_rooster", "+3 against Dudes.", "+3 против Пижонов."),
    ],
)
def test_a_line_of_a_shipped_card(seen, card, english, russian):
    assert english in card_face(seen.rulebook, card).text.splitlines()
    assert russian in card_face(seen.rulebook, card, "ru").text.splitlines()


@pytest.mark.parametrize(
    ("thing", "count", "accusative"),
    [
        (noun(keyword="steed"), 1, "скакуна"),
        (noun(keyword="steed"), 2, "2 скакунов"),
        (noun(keyword="steed"), 21, "21 скакуна"),
        (noun(keyword="steed"), "each", "каждого скакуна"),
        (noun(keyword="gun"), 2, "2 ствола"),
        (noun(keyword="gun"), 5, "5 стволов"),
        (noun(keyword="gun"), "all", "все стволы"),
        (noun(keyword="small"), 3, "3 мелкие шмотки"),
        (noun(keyword="small"), "one", "одну мелкую шмотку"),
        (noun(keyword="small"), fx.AnyNumber(2, at_least=0), "до 2 мелких шмоток"),
        (noun(keyword="treasure"), "each", "каждое сокровище"),
        (noun(card=DUDE), "all", "всех Пижонов"),
        (noun(keyword="bane"), 2, "2 карты с меткой «погибель»"),
    ],
)
def test_a_russian_noun_agrees_with_its_number(seen, thing, count, accusative):
    text = (Command("{do:lose|loses|lose} {what}", what=counted(thing, count)),)
    assert both(seen, text)[1] == f"Потеряй {accusative}."


@pytest.mark.parametrize(
    ("name", "plural"),
    [
        ("Elf", "Elves"),
        ("Dwarf", "Dwarves"),
        ("Witch", "Witches"),
        ("Fairy", "Fairies"),
        ("Human", "Humans"),
        ("Swordsman", "Swordsmen"),
        ("Friend of Bees", "players with Friend of Bees"),
        ("Эльф", "players with Эльф"),
    ],
)
def test_an_identity_without_given_forms(name, plural):
    english, russian = faces(
        Monster("ogre", rules=[fx.Against("it", bonus=2)]), Race("it", name=name)
    )
    assert f"+2 against {plural}." in english
    assert f"+2 против игроков с картой «{name}»." in russian


@pytest.mark.parametrize(
    ("effect", "english", "russian"),
    [
        (
            fx.Each(Who.NEXT, fx.Do(fx.DiscardHand(), fx.Steal(from_victim=True))),
            "The next player discards their whole hand and takes an item from you.",
            "Следующий игрок сбрасывает всю руку и забирает у тебя шмотку.",
        ),
        (
            fx.Each(Who.OTHERS, fx.If(fx.Has("sidekick"), fx.May(DRAW))),
            "For each other player, if they have a Sidekick, they choose whether to draw"
            " a Treasure.",
            "Для каждого другого игрока: если у него есть наёмничек, он может взять сокровище.",
        ),
        (
            fx.PickRival(fx.Each(Who.CAUSE, LOSE)),
            "For another player of your choice, lose a level.",
            "Для другого игрока по твоему выбору: потеряй уровень.",
        ),
        (
            fx.Each(Players(Who.EVERYONE, sex=Sex.FEMALE), fx.LoseLevels(fx.Level(divided_by=2))),
            "Each woman loses X levels. X is their level, divided by 2 and rounded down.",
            "Каждая женщина теряет X уровней. X — её уровень, разделить на 2 с округлением вниз.",
        ),
    ],
)
def test_you_is_one_person(seen, effect, english, russian):
    assert both(seen, effect.text()) == (english, russian)


def test_a_trigger_for_each_level(seen):
    draws = fx.Each(Who.OTHERS, DRAW, unless_class=DUDE)
    assert both(seen, fx.On(LevelsLost, draws, repeat=True, drawback=True).text()) == (
        "Drawback: for each level that you lose, each other player who is not a Dude draws a"
        " Treasure.",
        "Недостаток: за каждый потерянный тобой уровень каждый другой игрок, но не Пижон, берёт"
        " сокровище.",
    )


def test_a_card_that_is_played_on_a_player_speaks_of_them():
    card = LevelUp("gift", effect=fx.If(fx.Leading(), DRAW), cost=fx.DiscardHand())
    assert faces(card)[0] == (
        "At any time, play this on any player. They go up a level. Then, if nobody has a higher"
        " level than them, they draw a Treasure. To play it, you must discard your whole hand."
    )


A, B, C = fx.Leading(), fx.Alone(), fx.LevelAtLeast(5)


@pytest.mark.parametrize(
    ("condition", "clause"),
    [
        (fx.Not(fx.Not(B)), "you fight alone"),
        (fx.Not(C), "your level is 4 or less"),
        (fx.Not(fx.Has("gun", 2)), "you are using fewer than 2 Guns"),
        (fx.Not(fx.Either(B, C)), "you are not alone in a fight and your level is 4 or less"),
        (
            fx.Both(B, fx.Either(fx.Helping(), C)),
            "you fight alone, and either you are the helper or your level is 5 or more",
        ),
        (
            fx.Either(fx.Both(B, fx.Helping()), C),
            "both you fight alone and you are the helper, or your level is 5 or more",
        ),
    ],
)
def test_a_condition_is_simplified_and_grouped(seen, condition, clause):
    assert describe(seen, condition.clause()) == clause


def test_a_sign_goes_into_the_words():
    assert "The monster has 2 treasures fewer." in faces(Enhancer("it", bonus=-10))[0]
    assert (
        "-X to your strength. X is your level."
        in faces(Power("it", rules=[fx.Bonus(fx.Level(times=-1))]))[0]
    )


def test_a_letter_has_one_meaning_on_a_card():
    rules = [fx.Bonus(fx.Level()), fx.RunBonus(fx.Margin()), fx.FightAtLevel(fx.Level())]
    assert faces(Power("it", rules=rules))[0].splitlines()[1:] == [
        "+X to your strength. X is your level.",
        "+Y to run away. Y is the players' strength minus the monsters'.",
        "Your level counts as X in a fight.",
    ]


def test_a_name_that_ends_a_sentence_gets_no_second_stop():
    seen = view(scenario(Seat(hand=[Trap("who", name="Who Goes There?")]), Seat()), 0)
    assert describe(seen, say("Ann has {card}.", card="who")) == "Ann has Who Goes There?"


def test_a_long_choice_has_text(seen):
    options = [fx.LoseLevels(n) for n in range(1, 2001)]
    english, _ = both(seen, fx.VictimChooses(*options).text())
    assert english.count(", or lose ") == 1999


def test_a_phrase_can_be_pickled():
    text = Cards(big=True, unless=Cards(keyword="gun")).phrase()
    again = pickle.loads(pickle.dumps(text))
    assert (again, type(again)) == (text, Phrase)


@frozen
class Yodel(Effect):
    """Written as for release 0.1.0."""

    def text(self):
        return (say("Yodel as loudly as you can."),)


@frozen
class Hoarse(Condition):
    def clause(self):
        return say("you are hoarse")


@frozen
class Fall(fx.LoseLevels):
    def text(self):
        return (say("Lose a level."), say("It hurts."))


@frozen
class AtDusk(Hoarse):
    def governs(self, then):
        return say("At dusk: {then}", then=then)


@pytest.mark.parametrize(
    ("part", "english"),
    [
        (fx.If(B, Yodel()), "If you fight alone: Yodel as loudly as you can."),
        (fx.If(Hoarse(), LOSE), "If you are hoarse, lose a level."),
        (fx.If(fx.Not(Hoarse()), LOSE), "Unless you are hoarse, lose a level."),
        (fx.If(B, Fall()), "If you fight alone, do this: “Lose a level. It hurts.”"),
        (
            fx.Do(LOSE, Yodel(), DRAW),
            "Lose a level. Yodel as loudly as you can. Then draw a Treasure.",
        ),
        (fx.May(Yodel()), "You may do this: Yodel as loudly as you can."),
        (fx.Each(Who.NEXT, Yodel()), "The next player does this: Yodel as loudly as you can."),
        (
            fx.Each(Who.NEXT, fx.If(Hoarse(), fx.DiscardHand())),
            "The next player does this: If you are hoarse, discard your whole hand.",
        ),
        (fx.Bonus(1, when=AtDusk()), "At dusk: +1 to your strength."),
        (fx.Ability(DRAW, when=AtDusk()), "At dusk: At any time, you may draw a Treasure."),
    ],
)
def test_whole_sentences_of_a_plugin_are_kept_word_for_word(seen, part, english):
    assert both(seen, part.text())[0] == english


def test_a_plugin_keeps_the_translation_of_a_sentence_that_the_core_once_had(seen):
    assert both(seen, (say("Discard your whole hand."),))[1] == "Сбрось все карты с руки."
    assert both(seen, (say("Lose a level."),))[1] == "Потеряй 1 уровень."
