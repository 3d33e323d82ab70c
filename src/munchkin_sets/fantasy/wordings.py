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
