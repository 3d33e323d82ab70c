"""Sentences and their parts, which are translated and filled in only when they are shown.

A placeholder's name gives the type of its value. ``seat`` and ``other`` are seats, ``card``,
``monster`` and ``item`` are card ids, and ``keyword`` is a card keyword. ``seats``, ``cards``,
``items`` and ``keywords`` hold several of those. ``n`` picks the plural form. Any other placeholder
is a number, a word, a ``Text``, or a tuple of whole sentences. In place of a number there may be an
``Amount``: it is shown as X, and a sentence that defines X follows.
"""

import re
from collections.abc import Mapping
from string import capwords
from typing import Any, Final, NamedTuple, Self

from attrs import field, frozen

from munchkin_core.model.building import quick

SEAT_NAMES: Final = ("seat", "other", "seats")
CARD_NAMES: Final = ("card", "monster", "item", "cards", "items")


class Text(NamedTuple):
    """A whole-sentence template in English, and its arguments. Made by :func:`say`."""

    template: str
    args: Mapping[str, Any]
    plural: str | None = None


Sentences = tuple[Text, ...]
"""Whole sentences, in order: a tuple of ``Text``."""


class Phrase(Text):
    """A part of a sentence that bends to its place: ``Phrase("{you:your|their} level")``.

    It is a noun phrase or a clause. Give a ``plural`` template if its form depends on ``{n}``.
    """

    __slots__ = ()

    def __new__(cls, template: str, plural: str | None = None, /, **args: object) -> Self:
        return tuple.__new__(cls, (template, args, plural))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._make, (tuple(self),)


class Statement(Phrase):
    """A phrase that can be a whole sentence: ``Statement("{you:you|they} cannot escape")``.

    Write it with no capital and no full stop. It gets them where it stands alone.
    """

    __slots__ = ()


class Command(Statement):
    """A statement of what a player does: ``Command("{do:sing|sings|sing} a song")``.

    It can stand as an order ("Sing a song."), after a subject ("The next player sings a song."),
    and after "may" or "to".
    """

    __slots__ = ()


class Noun(Phrase):
    """A noun. Its forms come from the language's lexicon. Made by ``noun``."""

    __slots__ = ()


class Aside(Statement):
    """Whole ``sentences`` at the end of a statement, after a colon."""

    __slots__ = ()


class Quantity:
    """A number that is not known until a card is used."""

    __slots__ = ()

    def words(self) -> Text:
        """Return the words that say what it is."""
        raise NotImplementedError

    def counted(self, thing: Text) -> Text:
        """Return a noun phrase with this as its number, such as "X cards"."""
        return Phrase("{n} {noun:sg}", "{n} {noun:pl}", n=self, noun=thing)

    def _opposite(self) -> "Quantity | None":
        """Return it with the other sign, if that has simpler words."""
        return None


@frozen
class _Reworded(Quantity):
    """A quantity with other words than its own."""

    text: Text
    opposite: Quantity | None

    def words(self) -> Text:
        return self.text

    def _opposite(self) -> Quantity | None:
        return self.opposite


def say(template: str, /, **args: object) -> Text:
    """Return a sentence, such as ``say("{seat} finds {card}.", seat=0, card=card)``."""
    return Text(template, args)


def say_n(one: str, many: str, n: int | Quantity, /, **args: object) -> Text:
    """Return a sentence whose form depends on the number ``{n}``."""
    return Text(one, {"n": n, **args}, many)


def mark(template: str) -> str:
    """Return a template unchanged, and mark it for translation."""
    return template


def reword(text: Sentences, templates: Mapping[str, str]) -> Sentences:
    """Return a text with some templates replaced, at any depth. ``templates`` maps old to new."""
    done: dict[int, tuple[Text, Text]] = {}  # a part is often shared by several phrases

    def swapped(value: Any) -> Any:
        if isinstance(value, Text):
            if id(value) not in done:
                args = {name: swapped(arg) for name, arg in value.args.items()}
                template = templates.get(value.template, value.template)
                done[id(value)] = value, value._replace(template=template, args=args)
            return done[id(value)][1]
        if isinstance(value, Quantity):
            return _Reworded(swapped(value.words()), swapped(value._opposite()))
        return tuple(map(swapped, value)) if isinstance(value, tuple) else value

    return tuple(map(swapped, text))


@quick
@frozen
class Refusal:
    """The reason why an action is not legal: a stable ``code``, and a ``message`` in English."""

    code: str
    text: Text = field(repr=False, hash=False)
    message: str = ""


def refuse(code: str, template: str, /, **args: object) -> Refusal:
    """Return a refusal whose sentence tells the player what to do."""
    return Refusal(code, Text(template, args))


_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(words: str) -> str:
    """Replace control characters, so that a terminal does not run them as commands."""
    return _CONTROL.sub("\ufffd", words)


def quote(value: object) -> str:
    """Return a short ``repr`` of bad input, even if the input is long."""
    try:
        shown = repr(value)
    except (ValueError, RecursionError):  # a huge integer, or nesting too deep to print
        return f"<{type(value).__name__}>"
    return shown if len(shown) <= 60 else shown[:57] + "..."


def as_placeholder(name: str, value: object) -> object:
    """Wrap seats or card ids so that they are shown by name, in any placeholder."""
    parts = value if isinstance(value, tuple) else (value,)
    if name not in SEAT_NAMES + CARD_NAMES:
        for placeholder, held in (("seats", int), ("cards", str)):
            if all(isinstance(part, held) for part in parts):
                return Text(f"{{{placeholder}}}", {placeholder: parts})
    return value


_SMALL_WORD = re.compile("(?<= )(A|An|And|At|For|In|Of|On|Or|The|To|With)(?= )")


def name_from(card: str) -> str:
    """Return the name that an id suggests: "Cup of Tea" for ``"party/cup_of_tea"``."""
    words = capwords(card.rpartition("/")[2].replace("_", " ").replace("-", "- "))
    return _SMALL_WORD.sub(lambda word: word[0].lower(), words.replace("- ", "-"))
