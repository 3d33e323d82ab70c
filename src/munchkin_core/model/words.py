"""Sentences that are translated and filled in only when they are shown.

A placeholder's name gives the type of its value. ``seat`` and ``other`` are seats, ``card``,
``monster`` and ``item`` are card ids, and ``keyword`` is a card keyword. ``seats``, ``cards``,
``items`` and ``keywords`` hold several of those. ``n`` picks the plural form. Any other placeholder
is a number, a word, a ``Text``, or a tuple of whole sentences. In place of a number there may be an
``Amount``: it is shown as X, and a sentence that defines X follows.
"""

import re
from collections.abc import Mapping, Sequence
from string import capwords
from typing import Any, Final, NamedTuple, Protocol

from attrs import field, frozen

_SEAT_NAMES: Final = ("seat", "other", "seats")
_CARD_NAMES: Final = ("card", "monster", "item", "cards", "items")


class Text(NamedTuple):
    """A whole-sentence template in English, and its arguments. Made by :func:`say`."""

    template: str
    args: Mapping[str, Any]
    plural: str | None = None


Sentences = tuple[Text, ...]
"""Whole sentences, in order: a tuple of ``Text``."""


class Quantity:
    """A number that is not known until a card is used."""

    __slots__ = ()

    def definition(self) -> Text:
        """Return the sentence that says what X is."""
        raise NotImplementedError


@frozen
class _Defined(Quantity):
    """A quantity with another definition than its own."""

    sentence: Text

    def definition(self) -> Text:
        return self.sentence


class _X(int):
    """Stands for a ``Quantity`` in a sentence."""

    def __format__(self, spec: str) -> str:
        return "+X" if spec.startswith("+") else "X"


_UNKNOWN: Final = _X(5)
"""Its value picks the plural form that languages use for "many"."""


def say(template: str, /, **args: object) -> Text:
    """Return a sentence, such as ``say("{seat} finds {card}.", seat=0, card=card)``."""
    return Text(template, args)


def say_n(one: str, many: str, n: int | Quantity, /, **args: object) -> Text:
    """Return a sentence whose form depends on the number ``{n}``."""
    return Text(one, {"n": n, **args}, many)


def mark(template: str) -> str:
    """Return a template unchanged, and mark it for translation."""
    return template


def listing(parts: Sequence[Text]) -> Text:
    """Join one or more phrases with commas."""
    if len(parts) == 1:
        return parts[0]
    return say("{first}, {second}", first=parts[0], second=listing(parts[1:]))


def reword(text: Sentences, templates: Mapping[str, str]) -> Sentences:
    """Return a text with some templates replaced, at any depth. ``templates`` maps old to new."""

    def swapped(value: Any) -> Any:
        if isinstance(value, Text):
            args = {name: swapped(arg) for name, arg in value.args.items()}
            return Text(templates.get(value.template, value.template), args, value.plural)
        if isinstance(value, Quantity):
            return _Defined(swapped(value.definition()))
        return tuple(map(swapped, value)) if isinstance(value, tuple) else value

    return tuple(map(swapped, text))


@frozen
class Refusal:
    """The reason why an action is not legal: a stable ``code``, and a ``message`` in English."""

    code: str
    text: Text = field(repr=False, hash=False)
    message: str = ""


def refuse(code: str, template: str, /, **args: object) -> Refusal:
    """Return a refusal whose sentence tells the player what to do."""
    return Refusal(code, Text(template, args))


class Lexicon(Protocol):
    """The words of one language for one game."""

    def template(self, text: Text) -> str: ...
    def player(self, seat: int) -> str: ...
    def card(self, card: str) -> str: ...
    def keyword(self, keyword: str) -> str: ...
    def sort(self, card: str) -> str: ...


_OF_OTHER_SORTS: Final = {
    "{bonus:+} against the class {card}.": (
        mark("{bonus:+} against the race {card}."),
        mark("{bonus:+} against the {keyword} {card}."),
    ),
    "your class is {card}": (mark("your race is {card}"), mark("your {keyword} is {card}")),
    "Only for the class {card}.": (
        mark("Only for the race {card}."),
        mark("Only for the {keyword} {card}."),
    ),
    "Not for the class {card}.": (
        mark("Not for the race {card}."),
        mark("Not for the {keyword} {card}."),
    ),
    "{item} is only for the class {card}.": (
        mark("{item} is only for the race {card}."),
        mark("{item} is only for the {keyword} {card}."),
    ),
    "{item} is not for the class {card}.": (
        mark("{item} is not for the race {card}."),
        mark("{item} is not for the {keyword} {card}."),
    ),
    "Players of the class {card} are left out.": (
        mark("Players of the race {card} are left out."),
        mark("Players of the {keyword} {card} are left out."),
    ),
    "of the class {card}": (mark("of the race {card}"), mark("of the {keyword} {card}")),
    "not of the class {card}": (
        mark("not of the race {card}"),
        mark("not of the {keyword} {card}"),
    ),
}
"""Maps each sentence about a class to its forms for a race, and for any other identity."""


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


def render(text: Text | Sequence[Text], lexicon: Lexicon) -> str:
    """Fill in a sentence, or several."""
    if not isinstance(text, Text):
        return " ".join(render(sentence, lexicon) for sentence in text)
    for name, value in text.args.items():
        if isinstance(value, Quantity):
            with_x = text._replace(args={**text.args, name: _UNKNOWN})
            return render((with_x, value.definition()), lexicon)
    if text.template in _OF_OTHER_SORTS and (sort := lexicon.sort(text.args["card"])) != "class":
        template = _OF_OTHER_SORTS[text.template][sort != "race"]
        text = Text(template, {**text.args, "keyword": sort})
    args = {name: _fill(name, value, lexicon) for name, value in text.args.items()}
    return printable(lexicon.template(text).format_map(args))


def as_placeholder(name: str, value: object) -> object:
    """Wrap seats or card ids so that they are shown by name, in any placeholder."""
    parts = value if isinstance(value, tuple) else (value,)
    if name not in _SEAT_NAMES + _CARD_NAMES:
        for placeholder, held in (("seats", int), ("cards", str)):
            if all(isinstance(part, held) for part in parts):
                return Text(f"{{{placeholder}}}", {placeholder: parts})
    return value


def _fill(name: str, value: Any, lexicon: Lexicon) -> object:
    if value is None:
        return ""
    if name in _SEAT_NAMES + _CARD_NAMES:
        named: Any = lexicon.player if name in _SEAT_NAMES else lexicon.card
        return ", ".join(map(named, value)) if name.endswith("s") else named(value)
    if name == "keyword":
        return lexicon.keyword(value)
    if name == "keywords":
        return ", ".join(map(lexicon.keyword, value))
    if isinstance(value, Text) or (
        isinstance(value, tuple) and all(isinstance(part, Text) for part in value)
    ):
        return render(value, lexicon)
    return value


class Named(Protocol):
    """A player or a card."""

    @property
    def name(self) -> str: ...


@frozen
class English:
    """The language that templates are written in."""

    players: Sequence[Named]
    cards: Mapping[str, Named]
    words: Mapping[str, str] = field(factory=dict)
    """The words for the piles, stats and slots that the sets declare."""

    def template(self, text: Text) -> str:
        return text.plural if text.plural and abs(text.args["n"]) != 1 else text.template

    def player(self, seat: int) -> str:
        return self.players[seat].name

    def card(self, card: str) -> str:
        return self.cards[card].name if card in self.cards else name_from(card)

    def keyword(self, keyword: str) -> str:
        return self.words.get(keyword) or keyword.replace("_", "-").title()

    def sort(self, card: str) -> str:
        return str(getattr(self.cards.get(card), "sort", "class"))


_SMALL_WORD = re.compile("(?<= )(A|An|And|At|For|In|Of|On|Or|The|To|With)(?= )")


def name_from(card: str) -> str:
    """Return the name that an id suggests: "Cup of Tea" for ``"party/cup_of_tea"``."""
    words = capwords(card.rpartition("/")[2].replace("_", " ").replace("-", "- "))
    return _SMALL_WORD.sub(lambda word: word[0].lower(), words.replace("- ", "-"))
