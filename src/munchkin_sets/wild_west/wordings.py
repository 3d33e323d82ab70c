"""The set's nouns in English, and its own text for the card whose generated text is too long."""

from typing import Final

from munchkin_core import Wording

_OUTLAW: Final = {
    "en": """
Class.
When a rival who is no Outlaw dies, go up a level. Once a turn, when a monster catches one, you \
may discard 2 cards to go up a level.
Drawback: each rival who is no Outlaw draws a Treasure for each level that you lose, and 2 \
Treasures when you die.
""",
    "ru": """
Класс.
Когда погибает соперник не из Бандитов, получи уровень. Раз за ход, когда такого соперника \
настигает монстр, можешь сбросить 2 карты и получить уровень.
Недостаток: каждый такой соперник берёт сокровище за каждый потерянный тобой уровень и 2 \
сокровища, когда ты погибаешь.
""",
}

WORDINGS: Final = (
    Wording(keyword="badge", noun="Badge; Badges"),
    Wording(keyword="bow", noun="Bow; Bows"),
    Wording(keyword="gun", noun="Gun; Guns"),
    Wording(keyword="steed", noun="Steed; Steeds"),
    *(
        Wording(card="outlaw", lang=lang, text=text, written_for="434a78a0")
        for lang, text in _OUTLAW.items()
    ),
)
