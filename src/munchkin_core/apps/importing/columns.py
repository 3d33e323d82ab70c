"""Recognizes a header row, and the meaning of each of its columns."""

import re
from collections.abc import Sequence

from attrs import evolve, frozen

from munchkin_core.apps.importing.report import IGNORE, Glossary
from munchkin_core.apps.importing.vocabulary import COLUMNS, FACTS, HEADER_FILLERS, key
from munchkin_core.plugins.files.player_words import folded


@frozen
class Column:
    """A column. Its ``meaning`` is one of ``COLUMN_NAMES``, "mark", "ignore", or "" if unknown."""

    header: str
    meaning: str
    fact: tuple[str, str | int] | None = None
    """What the header itself says: of each card in the name column, or of those marked "yes"."""
    mapped_to: str | None = None


def columns_of(row: Sequence[str], words: Glossary) -> list[Column] | None:
    """Return a row's columns if it is a header: it has the name, and another known column."""
    columns = [_column(header, words) for header in row]
    if not any(column.meaning == "name" for column in columns):
        for at, column in enumerate(columns):  # a list of monsters may begin "Monster, Level"
            if column.fact and column.fact[0] == "kind" and not column.meaning:
                columns[at] = evolve(column, meaning="name")
                break
    others = [column for column in columns if column.meaning not in ("", "name", IGNORE)]
    has_name = any(column.meaning == "name" for column in columns)
    could_be_a_card = all(key(other.header) in FACTS and not other.mapped_to for other in others)
    return columns if has_name and not could_be_a_card else None


def _column(header: str, words: Glossary) -> Column:
    mapped_to = words.column(header, lambda ours: ours in ("", IGNORE) or key(ours) in COLUMNS)
    if mapped_to in ("", IGNORE):
        return Column(header, IGNORE, mapped_to=mapped_to)
    text = (mapped_to or header)[:100]
    plain = folded(re.sub(r"\(.*\)", "", re.sub("(?<=[a-z])(?=[A-Z])", " ", text))).split("_")
    short = [word for word in plain if word not in HEADER_FILLERS]
    spellings = (
        key(text),
        "".join(plain),
        "".join(short),
        re.sub("^(card|is)|count$", "", key(text)),
    )
    meaning = next((COLUMNS[word] for word in spellings if word in COLUMNS), "")
    if not meaning and len(each := {COLUMNS.get(word, "") for word in short}) == 1:
        (meaning,) = each  # as in "Class only" or "Type/Category"
    if meaning == "name" and re.search(r"[#№]|\b(no|num|number)\b", " ".join([text, *plain])):
        return Column(header, "")  # "Card #" is not the name
    if meaning in ("big", "undead"):
        return Column(header, meaning, (meaning, True), mapped_to)
    fact = FACTS.get(plain[0] if meaning == "name" else "" if meaning else key(text))
    if fact and not meaning and (fact[0] == "slot" or fact[1] == "one_shot"):
        meaning = "mark"
    return Column(header, meaning, fact if fact and fact[0] else None, mapped_to)
