"""Reads the facts in one cell, such as "3; 2 hands; big" or "not usable by Wizards".

Every column is read in the same way. The column matters only for a number, a name or a "yes"
that has no word beside it to say what it is.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Final

from attrs import frozen

from munchkin_core.apps.importing.columns import Column
from munchkin_core.apps.importing.report import IGNORE, Glossary, Unclear, option
from munchkin_core.apps.importing.vocabulary import FACTS, LABELS, NUMBER_WORDS, YES, key
from munchkin_core.model.words import quote

FULL_ID: Final = re.compile(r"[\w-]{1,64}/\w[\w.-]{0,99}")
LIMITS: Final = ("only_for", "not_for")

_LONGEST_VALUES: Final = 300
_LONGEST_PHRASE: Final = 4
_PARTS: Final = re.compile(r"[;|\n()\[\]•]|(?<!\d),|,(?!\d)|\s[-–—]\s|\.\s")
_TOKEN: Final = re.compile(
    r"[-+] ?\d+(?:[.,]\d+)*|\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*"
    r"|[^\W\d_]+(?:'[^\W\d_]+)?|[^\s:/.,'\"!_$-]"
)
_WHOLE: Final = re.compile(r"([-+]?\d{1,9})(?:[.,]0{1,2}|[.,]0{4,})?")
_THOUSANDS: Final = re.compile(r"(\+?[1-9]\d{0,2}(?:[ ',]\d{3}){1,2})(?:[.,]00?)?")
_POINTED: Final = re.compile(r"([1-9]\d{0,2}(?:\.\d{3}){1,2}),00?")
_LINKS: Final = r"(?: (?:be|use?able|used|allowed|for|by|to|для|может|могут|использ\w+))"
_NOT: Final = r"(?:not|no|non|cannot|can't|unusable|forbidden|не)"
_LIMIT_FORMS: Final = tuple(
    (field, anywhere, re.compile(form))
    for field, anywhere, form in (
        ("not_for", True, rf"{_NOT}{_LINKS}+ (.+)"),
        ("not_for", True, r"(?:(?:all|anyone|everyone|все|для всех) )?(?:except|but|кроме) (.+)"),
        ("not_for", True, r"(?:нельзя|запрещено) (.+)"),
        ("not_for", True, r"(.+) (?:cannot use|can't use|нельзя)"),
        ("not_for", False, rf"{_NOT}[ -](.+)"),
        ("only_for", True, rf"(?:usable )?(?:only|только){_LINKS}* (.+)"),
        ("only_for", True, r"(?:usable by |for |для )?(.+)[ -](?:only|только)"),
        ("only_for", False, r"(?:usable by|for|для) (.+)"),
    )
)
"""Each way to write a limit, and whether it is clear outside a column of limits too."""
_OR: Final = re.compile(r"[/&]| (?:or|and|nor|или|и) ")
_PLACEHOLDERS: Final = {"kind": "KIND", "slot": "SLOT", "deck": "door", "big": "big"}
_EXAMPLES: Final = {
    "KIND": "monster, item, one_shot, trap, level_up, class, race, enhancer or instant",
    "SLOT": "headgear, armor, footgear, one_hand, two_hands or none",
}


@frozen
class Fact:
    """One value of a card, with the place and the words that it was read from."""

    field: str
    value: str | int
    where: str
    source: str


_Pair = tuple[str, str | int]


def facts_in(text: str, column: Column, words: Glossary) -> Iterator[_Pair]:
    """Yield each field and value in a cell. Raises ``Unclear``."""
    if column.fact and _mapped(text, words).casefold() in YES:
        yield column.fact
        return
    meaning, whole = column.meaning, _mapped(text, words)
    if len(whole) > _LONGEST_VALUES:
        raise Unclear(
            f"a cell of values has at most {_LONGEST_VALUES} characters; "
            f"if the column is prose, give {option(column.header, 'text')}"
        )
    if meaning == "value" and _PARTS.search(whole):
        meaning = "details"
    if re.fullmatch(r"\([\d.,]+\)|[\d.,]+ ?[-−–]", whole):
        raise Unclear(f"{quote(text)} may be a negative number; write it as 2 or as -2")
    for part in [text] if whole != text else filter(None, map(str.strip, _PARTS.split(text))):
        if (ours := _mapped(part, words)) == "text":
            yield "text", part
        elif ours != IGNORE:
            for piece in _PARTS.split(ours):
                for field, value in _facts(piece, meaning, part, words):
                    meaning = field if field in LIMITS else meaning  # "not for A, B"
                    yield field, value


def _mapped(text: str, words: Glossary) -> str:
    ours = words.word(text)
    return text if FULL_ID.fullmatch(ours) else ours  # a card's id is looked up with the limits


def _facts(piece: str, meaning: str, part: str, words: Glossary) -> list[_Pair]:
    text = re.sub("[−–—]", "-", unicodedata.normalize("NFKC", piece).lower())
    text = text.replace("’", "'").replace("×", "x").strip(" .!")
    matches = list(_TOKEN.finditer(NUMBER_WORDS.get(text, text)))
    tokens, at, found = [match[0] for match in matches], 0, list[_Pair]()
    while at < len(tokens):
        if step := _next_fact(tokens[at : at + _LONGEST_PHRASE], meaning, part):
            found += [step[1]] if step[1][0] else []
            at += step[0]
        elif limits := _limits(text, meaning) if meaning in LIMITS or not found else None:
            return limits
        elif limits := _limits(text[matches[at].start() :], ""):
            return found + limits
        else:
            raise Unclear(_advice(part, meaning, words))
    return found


def _next_fact(tokens: list[str], meaning: str, part: str) -> tuple[int, _Pair] | None:
    """Return the fact at the start of some tokens, and the number of tokens that it takes."""
    phrases = [(n, "".join(tokens[:n]).replace("ё", "е")) for n in range(len(tokens), 0, -1)]
    for length, phrase in phrases:
        if length > 1 and phrase in FACTS:
            return length, FACTS[phrase]
        if phrase in LABELS and tokens[length:] and tokens[length][-1].isdecimal():
            return length + 1, _number(tokens[length], LABELS[phrase], part)
    if not tokens[0][-1].isdecimal():
        return (1, FACTS[key(tokens[0])]) if key(tokens[0]) in FACTS else None
    for length in range(len(tokens), 1, -1):
        if field := LABELS.get("".join(tokens[1:length])):
            field = meaning if (field, meaning) == ("level", "levels") else field
            return length, _number(tokens[0], field, part)
    return 1, _number(tokens[0], meaning, part)


def _number(token: str, field: str, part: str) -> _Pair:
    """Return a number's fact. ``field`` is from its label, or else from its column."""
    large = _THOUSANDS.fullmatch(token) or _POINTED.fullmatch(token)
    if large and field in ("gold", "value", "details"):
        return "gold", int(re.sub(r"\D", "", large[1]))
    if not (whole := _WHOLE.fullmatch(re.sub("^([-+]) ", r"\1", token))):
        raise Unclear(
            f"{quote(token)} is not clearly a whole number; correct it, "
            f"or give {option(part, 'NUMBER')}"
        )
    number, is_signed = int(whole[1]), token[0] in "+-"
    if field in ("slot", "hands") and not is_signed:
        if number > 2:
            raise Unclear(f"an item takes 0, 1 or 2 hands, not {number}")
        return ("slot", "one_hand" if number == 1 else "two_hands") if number else ("", 0)
    if field in LABELS.values() and field != "hands":
        return field, number
    if is_signed or (field == "details" and number < 50):
        return "strength", number
    if field in ("value", "details") and number % 50 == 0:
        return "gold", number
    if number:
        raise Unclear(
            f"it is not clear what {number} counts; write 'level {number}', '+{number}' or "
            f"'{number} gold', or map the column with --map"
        )
    return "", 0


def _limits(text: str, meaning: str) -> list[_Pair]:
    """Return the limits that some words give, with each name as it was written."""
    field, names = meaning, text if meaning in LIMITS else ""
    for sense, anywhere, form in _LIMIT_FORMS:
        if (anywhere or meaning in LIMITS) and (match := form.fullmatch(text.replace(":", ""))):
            field, names = sense, match[1]
            break
    return [(field, name.strip()) for name in _OR.split(names) if name.strip()]


def _advice(part: str, meaning: str, words: Glossary) -> str:
    if (ours := words.word(part)) != part:
        return f"{quote(part)} is mapped to {quote(ours)}, which is not understood either"
    ours = _PLACEHOLDERS.get(meaning, "NUMBER" if meaning in LABELS.values() else "OURS")
    choices = f" ({_EXAMPLES[ours]})" if ours in _EXAMPLES else ""
    keep = "" if ours == "KIND" else f", or keep it as prose with {option(part, 'text')}"
    return f"{quote(part)} is not understood; give {option(part, ours)}{choices}{keep}"
