"""The words that players use for kinds of card and for slots, and ids made from names.

TOML sets and imported card lists share them.
"""

import re
import unicodedata
from collections.abc import Mapping
from typing import Final

_LONGEST_ID: Final = 100


def folded(word: str) -> str:
    """Return a word without its case and punctuation: "one_shot" for "One-Shot"."""
    plain = unicodedata.normalize("NFKC", word[: 4 * _LONGEST_ID]).casefold().replace("ё", "е")
    return "_".join(re.findall(r"[^\W_]+", re.sub("['’]", "", plain)))


def id_from(name: str) -> str:
    """Return the id for a card's name: "odd_hat" for "Odd Hat". It is empty if there are no
    letters or digits in the name.

    Stored games hold these ids, so the result for a name must never change.
    """
    plain = unicodedata.normalize("NFKC", name[: 4 * _LONGEST_ID]).lower()
    return "_".join(re.findall(r"[^\W_]+", re.sub("['’]", "", plain)))[:_LONGEST_ID].rstrip("_")


def _by_word(words: Mapping[str, str]) -> dict[str, str]:
    """Map each of our words, and each of the words listed for it, to ours."""
    return {
        folded(word): ours for ours, theirs in words.items() for word in (ours, *theirs.split(","))
    }


KINDS: Final = _by_word(
    {
        "monster": "monsters, creature, creatures, монстр, монстры",
        "trap": "traps, curse, curses, ловушка, ловушки, проклятие, проклятье, проклятия",
        "item": "items, equipment, gear, шмотка, шмотки, шмот, предмет, предметы, вещь, вещи, "
        "weapon, weapons, оружие, снаряжение",
        "one_shot": "one shots, oneshot, one shot item, potion, potions, usable once only, "
        "single use, consumable, разовая шмотка, одноразовая шмотка, разовая, зелье, "
        "one use, one time use, usable once, одноразовая, разовые шмотки, зелья",
        "level_up": "levelup, level ups, go up a level, go up 1 level, gual, gain a level, "
        "получи уровень, получить уровень",
        "character_class": "class, classes, класс, классы",
        "race": "races, раса, расы",
        "enhancer": "enhancers, monster enhancer, monster enhancers, monster modifier, "
        "усилитель монстра, усилитель, усилители, модификатор монстра",
        "item_enhancer": "item modifier, усилитель шмотки",
        "wandering_monster": "wandering, бродячая тварь, бродячий монстр",
        "half_breed": "halfbreed, полукровка",
        "super_munchkin": "supermunchkin, суперманчкин",
        "sidekick": "hireling, наемник, наемничек, напарник",
        "cheat": "чит",
        "power": "powers, сила, суперсила",
        "origin": "origins, происхождение",
        "cancel_trap": "cancel curse, curse canceller, trap canceller, отмена проклятия",
        "twin": "двойник",
        "instant": "instants",
    }
)
"""The kind of card for each folded word. A word that could mean two kinds is not here."""

SLOTS: Final = _by_word(
    {
        "headgear": "head, hat, helmet, headwear, головняк, голова, шлем",
        "armor": "armour, body, броник, броня, доспех, доспехи",
        "footgear": "feet, foot, boots, shoes, footwear, обувка, обувь, ноги",
        "one_hand": "1 hand, 1hand, hand, one handed, 1 handed, 1h, 1 рука, одна рука, в 1 руку, "
        "в одну руку, рука, одноручное",
        "two_hands": "2 hands, 2hands, 2 hand, two handed, 2 handed, 2h, both hands, 2 руки, "
        "две руки, в 2 руки, в две руки, двуручное",
    }
)
"""The slot for each folded word."""
