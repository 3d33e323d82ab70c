"""The set's nouns in English, and its word for a Trap. The other Russian is in the catalog."""

from typing import Final

from munchkin_core import Wording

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
)
