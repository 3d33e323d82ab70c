"""The words that players use in card lists, in English and Russian.

The words for kinds and slots are in ``player_words``. Each table here is looked up by ``key``.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, TypeVar

from munchkin_core.plugins.files.player_words import KINDS, SLOTS, folded

T = TypeVar("T")


@lru_cache(maxsize=4096)
def key(words: str) -> str:
    """Return words without their case, spaces and punctuation: "badstuff" for "Bad Stuff:"."""
    return folded(words).replace("_", "")


def _by_key(words: Mapping[T, str]) -> dict[str, T]:
    return {key(word): ours for ours, theirs in words.items() for word in theirs.split(",")}


_NUMBERS: Final = {
    "level": "level, lvl, lv, lev, monster level, уровень, ур, уровень монстра",
    "levels": "levels, levels gained, level gain, levels won, level reward, reward levels, "
    "уровни, уровня, уровней",
    "treasures": "treasures, treasure, loot, tr, tres, treas, treasure reward, reward, "
    "сокровища, сокровище, сокровищ, сокр, награда",
    "bonus": "bonus, combat bonus, item bonus, modifier, mod, plus, бонус, боевой бонус, "
    "модификатор",
    "gold": "gold, gp, g, gold pieces, gold piece, coins, gold value, price, cost, worth, "
    "sell value, sell price, item value, цена, стоимость, золото, золота, золотых, зол, зм, з, "
    "голды, голдов, голд, монет, монеты",
    "copies": "copies, copy, count, quantity, qty, amount, pcs, cards in deck, in deck, "
    "copies in deck, card count, number of cards, no of cards, в колоде, кол-во карт, "
    "количество карт, число карт, "
    "копии, копий, копия, количество, кол-во, кол, шт, штук, штуки, экземпляры, экз",
    "hands": "hands, hand, hands used, руки, рук, рука",
    "rank": "rank, ранг",
    "strength": "strength, power, level bonus, bonus level, level or bonus, lvl bonus, сила, "
    "уровень бонус, бонус уровень",
}

LABELS: Final = {**_by_key(_NUMBERS), "x": "copies", "х": "copies", "value": "gold"}
"""The field for each word that can stand before or after a number."""

_COLUMNS: Final = {
    "name": "name, title, card, название, имя, наименование, карта",
    "kind": "kind, type, category, subtype, subcategory, sort, тип, вид, категория, подтип",
    "deck": "deck, back, pile, door treasure, door or treasure, колода, рубашка, дверь сокровище",
    **_NUMBERS,
    "slot": "slot, body part, worn on, where, location, position, слот, часть тела, место, "
    "куда надевается",
    "big": "big, size, large, большая, большой, размер",
    "undead": "undead, андед, нежить",
    "only_for": "only for, only, for, usable by, used by, usable only by, restriction, "
    "restrictions, restricted to, limit, limits, requires, requirement, requirements, class, race, "
    "sex, gender, class race, race class, for class, class restriction, race restriction, "
    "who can use, who can use it, who, used only by, "
    "только для, только, для кого, кому можно, "
    "ограничение, ограничения, требования, класс, раса, пол",
    "not_for": "not for, not usable by, unusable by, not class, except, forbidden, forbidden to, "
    "не для, кроме, нельзя, запрет",
    "details": "details, stats, properties, attributes, traits, характеристики, свойства, "
    "параметры",
    "value": "value, значение",
    "text": "text, rules, rule, rules text, description, desc, effect, effects, ability, "
    "abilities, special, special rules, good stuff, notes, note, comment, comments, текст, "
    "описание, эффект, правила, способности, свойство, примечание, примечания, комментарий",
    "bad_stuff": "bad stuff, bad, bad stuff text, непотребство, непотребства",
    "flavor": "flavor, flavour, flavor text, flavour text, quote, lore, joke, "
    "художественный текст, цитата, флейвор",
}
COLUMN_NAMES: Final = tuple(_COLUMNS)
COLUMNS: Final = _by_key(_COLUMNS)

HEADER_FILLERS: Final = frozenset(
    {"card", "cards", "item", "monster", "is", "of", "number", "num", "no", "count", "in", "gp"}
    | {"equip", "equipment", "required", "needed", "used", "total", "or", "and", "или"}
    | {"карты", "карт", "шмотки", "шмотка", "монстра", "число", "количество", "кол", "во"}
)
"""Words that add nothing to a header, as in "Card name" or "Number of treasures"."""

FACTS: Final[Mapping[str, tuple[str, str | int]]] = {
    **{key(word): ("kind", kind) for word, kind in KINDS.items()},
    **{key(word): ("slot", slot) for word, slot in SLOTS.items()},
    **_by_key(
        {
            ("kind", "item"): "accessory, аксессуар",
            ("kind", "one_shot"): "to either side, for either side, either side, любой стороне",
            ("kind", "enhancer"): "to monster, to level of monster, монстру, к уровню монстра",
            ("deck", "doors"): "door, doors, dungeon, дверь, двери",
            ("deck", "treasures"): "treasure, treasures, сокровище, сокровища",
            ("big", True): "big, large, большая, большой, большое, большие, крупная",
            ("big", False): "small, not big, normal, мелкая, маленькая, малая, небольшая, "
            "не большая, обычная",
            ("undead", True): "undead, андед, нежить",
            ("gold", 0): "no value, no gold, worthless, free, без цены, нет цены, без стоимости, "
            "без ценности, ничего не стоит",
            ("treasures", 0): "no treasure, no treasures, без сокровищ, нет сокровищ",
            (
                "",
                0,
            ): "no, n, false, none, null, na, any, anyone, all, everyone, both, m/f, card, cards, "
            "no slot, slotless, no hands, no bonus, нет, ложь, любой, все, всех, карта, карты, "
            "без слота, без бонуса",
        }
    ),
}
"""The field and the value that each phrase gives. A phrase that says nothing has no field."""

NUMBER_WORDS: Final = _by_key(
    {"1": "one, один, одна, одно", "2": "two, два, две", "3": "three, три", "4": "four, четыре"}
)
YES: Final = frozenset(
    {"yes", "y", "true", "1", "1.0", "x", "v", "+", "*", "✓", "✔", "✅", "☑", "да", "д", "х"}
    | {"истина"}
)
BLANK: Final = frozenset({"n/a", "none", "null", "nan", "нет", "н/д", "✗", "☐"})
"""Cells that count as empty, as do those with only dashes."""

SEXES: Final = _by_key(
    {
        "male": "male, males, man, men, m, мужчина, мужчины, мужчин, мужчинам, мужчинами, "
        "мужской, муж, м",
        "female": "female, females, woman, women, f, женщина, женщины, женщин, женщинам, "
        "женщинами, женский, жен, ж",
    }
)
RACELESS: Final = frozenset({"human", "humans", "человек", "человека", "люди", "людей", "людям"})
"""Words for a player who has no race."""

TOTALS: Final = frozenset({"total", "totals", "grandtotal", "subtotal", "sum", "итого", "всего"})
