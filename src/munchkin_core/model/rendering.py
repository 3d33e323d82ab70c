"""Turns a ``Text`` into a string. Each part takes the form that its place asks for."""

import re
from collections.abc import Sequence
from string import Formatter
from typing import Any, Final, NamedTuple, Protocol

from munchkin_core.model.grammar import with_args
from munchkin_core.model.nouns import TERMS, Forms
from munchkin_core.model.templates import Field, parsed
from munchkin_core.model.words import (
    CARD_NAMES,
    SEAT_NAMES,
    Aside,
    Command,
    Noun,
    Phrase,
    Quantity,
    Statement,
    Text,
    printable,
)


class MissingValue(ValueError):
    """A sentence has a placeholder that was given no value."""


class Lexicon(Protocol):
    """The words of one language for one game."""

    @property
    def cases(self) -> Sequence[str]: ...
    @property
    def genders(self) -> Sequence[str]: ...
    def template(self, text: Text) -> str: ...
    def player(self, seat: int) -> str: ...
    def card(self, card: str) -> str: ...
    def keyword(self, keyword: str) -> str: ...
    def forms(self, noun: Text) -> Forms | None: ...


class Form(NamedTuple):
    """The form of a phrase. Each field is the option that the choice of its name takes."""

    do: int | None = None
    """An order, the third person, the infinitive, or an order that is linked to another.

    With ``None``, a command is a full clause.
    """
    you: int = 0
    """You, another player, or another player who is named by a feminine noun."""
    depth: int = 0
    """How many times the sentence has turned to another player."""
    turned: int = 0
    """How many times it has done so within the present rule."""
    on: int = 0
    """1 in a rule of a monster or of its enhancer."""
    number: int = 1
    """Singular, plural, or the form after a small number."""
    case: int = 0


_SETTINGS: Final[dict[str, dict[str, Any]]] = {
    "does": {"do": 1},
    "to": {"do": 2},
    "you": {"you": 0, "depth": 0, "turned": 0},
    "anew": {"turned": 0},
    "monster": {"on": 1},
    "elsewhere": {"on": 0},
    "sg": {"number": 0},
    "a": {"number": 0},
    "pl": {"number": 1},
    "few": {"number": 2},
}
_MANY: Final = 5
"""X takes the plural form of this number."""
_FORMATTER: Final = Formatter()
_TAKES_AN: Final = re.compile(r"(?!one\b|uni|eu|use)[aeiou]|hour|heir|hono|hones", re.IGNORECASE)
_SPARE_COMMA: Final = re.compile(
    r"(?<!:) +(?=,)|(?:^|(?<=: )|(?<=[(«“])), +|,(?= *(?:[,.;:)»”(]|$))"
)
_ENDED: Final = re.compile(r"[.!?…][»”)]*$")


class _Letter(int):
    """Stands for a ``Quantity`` in a sentence."""

    letter: str
    sign: str

    def __format__(self, spec: str) -> str:
        return self.sign + self.letter if spec.startswith("+") else self.letter


def _with_article(words: str) -> str:
    if words.startswith("other "):
        return f"an{words}"
    return f"an {words}" if _TAKES_AN.match(words) else f"a {words}"


def _tidy(words: str) -> str:
    """Drop the commas that a phrase has around it, where its place needs none."""
    while (shorter := _SPARE_COMMA.sub("", words)) != words:
        words = shorter
    return words


class Reader:
    """Reads out texts that belong together, such as a card's lines, so that X has one meaning."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._letters: dict[str, str] = {}
        self._undefined: list[Text] = []

    def read(self, text: Text | Sequence[Text]) -> str:
        """Return a sentence or several. Each is followed by what its new letters stand for."""
        told = []
        for sentence in (text,) if isinstance(text, Text) else text:
            told.append(self._whole(sentence, Form()))
            told += [self._whole(definition, Form()) for definition in self._undefined]
            self._undefined.clear()
        return printable(" ".join(told))

    def _whole(self, text: Text, form: Form) -> str:
        """Return a text that is no part of a phrase. A statement becomes a sentence."""
        words = self._part(text, form)
        if not isinstance(text, Statement):
            return _tidy(words) if isinstance(text, Phrase) else words
        words = _tidy(words)
        return words[:1].upper() + words[1:] + ("" if _ENDED.search(words) else ".")

    def _part(self, text: Text, form: Form) -> str:
        if isinstance(text, Noun):
            forms = self.lexicon.forms(text)
            if forms is None:
                return self._part(text.args["otherwise"], form)
            return forms.of(form.number, form.case)
        if isinstance(text, Command) and form.do is None:
            if form.you:
                return self._part(Phrase("they {then:to}", then=text), form)
            form = form._replace(do=0)
        counted = text
        if isinstance(text.args.get("n"), Quantity):
            counted = with_args(text, n=_MANY)
        return self._filled(self.lexicon.template(counted), text, form)

    def _filled(self, template: str, text: Text, form: Form) -> str:
        words: list[str] = []
        ended = False
        for literal, field in parsed(template):
            words.append(literal.removeprefix(".") if ended else literal)
            if field is None:
                continue
            if field.options:
                words.append(self._filled(self._option(field, text, form), text, form))
            else:
                if isinstance(text.args.get(field.name), Aside):
                    words[-1] = words[-1].rstrip(" ,:—") + ": " if words[-1] else ""
                words.append(self._value(field, text, form))
            ended = field.name in SEAT_NAMES + CARD_NAMES and words[-1].endswith(("?", "!", "."))
        return "".join(words)

    def _option(self, field: Field, text: Text, form: Form) -> str:
        at = self._gender(text) if field.name == "gender" else getattr(form, field.name) or 0
        if at >= len(field.options):
            at = -1 if field.name in ("you", "depth", "turned", "number") else 0
        return field.options[at]

    def _gender(self, text: Text) -> int:
        """Return the gender of a phrase's head, which is its argument ``noun``."""
        while not isinstance(text, Noun):
            if not isinstance(text := text.args.get("noun"), Text):  # type: ignore[assignment]
                return 0
        if (forms := self.lexicon.forms(text)) is None:
            return self._gender(text.args["otherwise"])
        genders = self.lexicon.genders
        return genders.index(forms.gender) if forms.gender in genders else 0

    def _is_feminine(self, text: Text) -> bool:
        genders = self.lexicon.genders
        return bool(genders) and genders[self._gender(text)].startswith("f")

    def _value(self, field: Field, text: Text, form: Form) -> str:
        name, spec = field.name, field.spec
        if name == "n":  # gettext may answer a sentence that has no number with one that has
            value = text.args.get("n", 1)
        elif name in TERMS and name not in text.args:
            value = with_args(TERMS[name], about=text.args.get("card"))
        else:
            try:
                value = _FORMATTER.get_field(name, (), text.args)[0]
            except (LookupError, AttributeError) as error:
                problem = f"The sentence {text.template!r} has no value for {{{name}}}."
                raise MissingValue(problem) from error
        if "{" in spec:
            spec = self._filled(spec, text, form)
        if isinstance(value, Quantity):
            value = self._letter(value, form, is_signed=spec.startswith("+"))
        elif value is None or name in (*SEAT_NAMES, *CARD_NAMES, "keyword", "keywords"):
            value = self._named(name, value)
        elif isinstance(value, tuple) and (
            isinstance(value, Text) or all(isinstance(part, Text) for part in value)
        ):
            value, spec = self._nested(name, value, spec, text, form)
        return format(_FORMATTER.convert_field(value, field.conversion), spec)

    def _named(self, name: str, value: Any) -> str:
        if value is None:
            return ""
        lexicon = self.lexicon
        named: Any = lexicon.player if name in SEAT_NAMES else lexicon.card
        named = lexicon.keyword if name.startswith("keyword") else named
        return ", ".join(map(named, value)) if name.endswith("s") else str(named(value))

    def _nested(self, name: str, value: Any, spec: str, text: Text, form: Form) -> tuple[str, str]:
        """Return the words of a text within another, and the part of ``spec`` that is a format."""
        if not name.endswith("noun"):
            form = form._replace(number=1, case=0)
        if not (isinstance(text, Command) and isinstance(value, Command)):
            form = form._replace(do=None)
        rest = []
        for word in spec.split(","):
            if word in _SETTINGS:
                form = form._replace(**_SETTINGS[word])
            elif word in self.lexicon.cases:
                form = form._replace(case=self.lexicon.cases.index(word))
            elif word == "linked":
                form = form._replace(do=form.do or 3)
            elif word == "they":
                you = 2 if name != "who" and self._is_feminine(text.args.get("who", text)) else 1
                form = form._replace(you=you, depth=form.depth + 1, turned=form.turned + 1)
            elif word == "back":
                form = form._replace(you=int(form.depth > 1), depth=form.depth - 1, turned=2)
            else:
                rest.append(word)
        if not isinstance(value, Text):
            words = " ".join(self._whole(sentence, form) for sentence in value)
        else:
            words = (self._part if isinstance(text, Phrase) else self._whole)(value, form)
            if "a" in spec.split(",") and not value.args.get("definite"):
                words = _with_article(words)
        return words, ",".join(rest)

    def _letter(self, quantity: Quantity, form: Form, *, is_signed: bool) -> _Letter:
        opposite = quantity._opposite() if is_signed else None
        meaning = _tidy(self._part((opposite or quantity).words(), form._replace(number=1, case=0)))
        if meaning not in self._letters:
            at = len(self._letters)
            letter = self._letters[meaning] = "XYZ"[at] if at < 3 else f"X{at - 1}"
            self._undefined.append(Statement("{letter} is {what}", letter=letter, what=meaning))
        shown = _Letter(_MANY)
        shown.letter, shown.sign = self._letters[meaning], "-" if opposite else "+"
        return shown


def render(text: Text | Sequence[Text], lexicon: Lexicon) -> str:
    """Fill in a sentence, or several."""
    return Reader(lexicon).read(text)
