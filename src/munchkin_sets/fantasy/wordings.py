"""The set's nouns, and its own text for the cards whose generated text is hard to read."""

from typing import Final

from munchkin_core import Wording

_OWN_TEXTS: Final = {
    ("royal_wedding", "9d737200"): {
        "en": """
Curse.
Lose a small item. If you do, each other player must lose items from their table worth at least as \
much. A player who cannot loses all items on their table, and a level.
""",
        "ru": """
Проклятие.
Потеряй мелкую шмотку. Если потеряешь, каждый другой игрок теряет со стола шмотки не меньшей общей \
цены. Кто не может, теряет все шмотки со стола и уровень.
""",
    },
    ("careers_adviser", "9337ada9"): {
        "en": """
Curse.
Take the topmost class in the discards, as if you had played it. If there is none, lose all your \
classes.
""",
        "ru": """
Проклятие.
Возьми верхний класс из сброса и сразу выложи его на стол. Если классов в сбросе нет, потеряй все \
свои классы.
""",
    },
    ("haunted_dandruff", "daa9dab7"): {
        "en": """
Curse.
This card stays on your table. -1 to each of your die rolls.
Discard it when you lose the Headgear that you wear, or kill an Undead monster (not as the helper).
""",
        "ru": """
Проклятие.
Эта карта остаётся у тебя на столе. -1 к каждому твоему броску кубика.
Сбрось её, когда потеряешь надетый головняк или убьёшь андеда (не как помощник).
""",
    },
    ("briefly_a_goat", "5a98feea"): {
        "en": """
Curse.
In your current or next fight, your level counts as 1, and you get +2 to run away.
""",
        "ru": """
Проклятие.
В текущем или ближайшем бою твой уровень считается равным 1, и ты получаешь +2 к смывке.
""",
    },
}
"""The texts by language, for each card's id and the stamp of the rules that they describe."""

WORDINGS: Final = (
    Wording(keyword="trap", noun="Curse; Curses"),
    Wording(
        keyword="trap",
        lang="ru",
        noun="n: проклятие, проклятия, проклятию, проклятие, проклятием, проклятии; "
        "проклятия, проклятий, проклятиям, проклятия, проклятиями, проклятиях",
    ),
    Wording(card="elf", noun="Elf; Elves"),
    Wording(card="dwarf", noun="Dwarf; Dwarves"),
    Wording(card="thief", noun="Thief; Thieves"),
    Wording(keyword="fire", noun="Fire item; Fire items"),
    Wording(keyword="snack", noun="Snack; Snacks"),
    Wording(keyword="stick", noun="Stick; Sticks"),
    *(
        Wording(card=card, lang=lang, text=text, written_for=stamp)
        for (card, stamp), texts in _OWN_TEXTS.items()
        for lang, text in texts.items()
    ),
)
