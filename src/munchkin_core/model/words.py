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
    """A sentence or a phrase that is translated and filled in only when it is shown.

    It holds a template in English, and the values of the template's placeholders. Make one with
    ``say()``, ``say_n()``, ``Command``, ``Statement`` or ``Phrase``. To read it as a string, give
    it to ``describe()``.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.effects import LoseLevels
        >>> (text,) = LoseLevels(2).text()
        >>> describe(None, text), describe(None, text, "ru")
        ('Lose 2 levels.', 'Потеряй 2 уровня.')
    """

    template: str
    args: Mapping[str, Any]
    plural: str | None = None


Sentences = tuple[Text, ...]
"""A tuple of ``Text`` that holds whole sentences in order, such as the text of an effect."""


class Phrase(Text):
    """A part of a sentence that changes its form to fit the sentence around it.

    Use it for a noun phrase or a clause. It never gets a capital letter or a full stop, as a
    ``Statement`` does. A field with ``|`` in it is a choice: ``{you:your|their}`` shows "your" in
    a text about you, and "their" in a text about another player.

    Args:
        template: The words in English, with placeholders as in ``say()``, and with choices.
        plural: The template for when the argument ``n`` is not 1 or -1. With ``None``,
            ``template`` is used for every number.
        **args: The value of each placeholder.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.extend import Command, Phrase, done_by
        >>> hats = Phrase("{you:your|their} hat", "{you:your|their} {n} hats", n=2)
        >>> describe(None, hats)
        'your 2 hats'
        >>> lift = Command("{do:lift|lifts|lift} {what}", what=hats)
        >>> describe(None, done_by(Phrase("the next player"), (lift,)))
        'The next player lifts their 2 hats.'
    """

    __slots__ = ()

    def __new__(cls, template: str, plural: str | None = None, /, **args: object) -> Self:
        return tuple.__new__(cls, (template, args, plural))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._make, (tuple(self),)


class Statement(Phrase):
    """A phrase that can also stand alone as a whole sentence.

    Use it for a fact, such as the text of a rule. For something that a player does, use
    ``Command``. Write the template with no capital letter and no full stop. It gets both when it
    stands alone. A sentence from ``say()`` differs in that it is always shown word for word.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.extend import Statement
        >>> stuck = Statement("{you:you|they} cannot escape")
        >>> describe(None, stuck)
        'You cannot escape.'
        >>> describe(None, Statement("at night, {then}", then=stuck))
        'At night, you cannot escape.'
    """

    __slots__ = ()


class Command(Statement):
    """A statement that tells a player to do something, such as the text of an effect.

    Write its verb as a choice of three forms, such as ``{do:sing|sings|sing}``. The first is for
    an order, the second follows a subject, and the third follows "may" or "to". For a fact that
    has its own subject, use ``Statement``.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.extend import Command, Phrase, Statement, done_by
        >>> sing = Command("{do:sing|sings|sing} a song")
        >>> describe(None, sing)
        'Sing a song.'
        >>> describe(None, done_by(Phrase("the next player"), (sing,)))
        'The next player sings a song.'
        >>> describe(None, Statement("{you:you|they} may {then:to}", then=sing))
        'You may sing a song.'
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
    """Make a whole sentence that can be translated.

    Use it for a prompt, a label or the text of an event. The sentence is always shown word for
    word. For the text of an effect, a ``Command`` fits better into the engine's own sentences. If
    the words depend on a number, use ``say_n()``.

    A placeholder's name decides how its value is shown:

    - ``{seat}`` and ``{other}`` take a seat, and show the player's name.
    - ``{card}``, ``{monster}`` and ``{item}`` take a card id, and show the card's name.
    - ``{keyword}`` takes a keyword, or the name of a pile, a stat or a slot.
    - ``{seats}``, ``{cards}``, ``{items}`` and ``{keywords}`` take several of those.
    - Any other placeholder takes a number, a word, a ``Text`` or a tuple of whole sentences. An
      ``Amount`` is shown as X, and a sentence that defines X follows.

    Args:
        template: The sentence in English, as a Python format string. Translations are found by
            this string, so do not build it from parts.
        **args: The value of each placeholder. A missing value is an error only when the sentence
            is shown.

    Returns:
        The sentence, which ``describe()`` turns into a string.

    Example:
        >>> from munchkin_core import describe, view
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.extend import say
        >>> from munchkin_core.testing import Seat, scenario
        >>> seen = view(scenario(Seat(in_play=[Item("top_hat")]), Seat()), 0)
        >>> describe(seen, say("{seat} admires {card}.", seat=1, card="top_hat"))
        'Bo admires Top Hat.'
    """
    return Text(template, args)


def say_n(one: str, many: str, n: int | Quantity, /, **args: object) -> Text:
    """Make a whole sentence whose words depend on a number.

    It is like ``say()``, with two templates. A translation can have as many plural forms as its
    language needs.

    Args:
        one: The sentence in English for when ``n`` is 1 or -1.
        many: The sentence in English for any other number.
        n: The number, which fills ``{n}``. An ``Amount`` takes the plural and is shown as X, and a
            sentence that defines X follows.
        **args: The value of each other placeholder, as in ``say()``.

    Returns:
        The sentence, which ``describe()`` turns into a string.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.effects import Level
        >>> from munchkin_core.extend import say_n
        >>> for n in (1, 3, Level()):
        ...     print(describe(None, say_n("Ring {n} bell.", "Ring {n} bells.", n)))
        Ring 1 bell.
        Ring 3 bells.
        Ring X bells. X is your level.
    """
    return Text(one, {"n": n, **args}, many)


def mark(template: str) -> str:
    """Mark a template for translation, so that a tool such as ``xgettext`` can collect it.

    Use it for a template that is not written directly in a call of ``say()`` or the like, such as
    one in a dictionary. It translates nothing itself.

    Args:
        template: The template in English.

    Returns:
        The same string.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.extend import mark, say
        >>> news = {"rain": mark("It starts to rain."), "sun": mark("The sun comes out.")}
        >>> describe(None, say(news["rain"]))
        'It starts to rain.'
    """
    return template


def reword(text: Sentences, templates: Mapping[str, str]) -> Sentences:
    """Replace some templates in a text, including those of the phrases inside it.

    Use it when your effect contains another effect, and has better words for a part of its text.
    The engine's templates can change between releases. An entry that matches nothing has no
    effect.

    Args:
        text: The sentences. They are not changed.
        templates: Maps a whole template in English to its replacement, which gets the same values.
            Wrap each replacement in ``mark()``. A plural template is not replaced.

    Returns:
        The sentences with the new templates.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.effects import LoseLevels, ThatMany
        >>> from munchkin_core.extend import mark, reword
        >>> text = LoseLevels(ThatMany()).text()
        >>> describe(None, *text)
        'Lose X levels. X is that number.'
        >>> describe(None, *reword(text, {"that number": mark("the bet")}))
        'Lose X levels. X is the bet.'
    """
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
    """The reason why an action is not legal.

    ``check()`` returns one, and ``IllegalAction`` and ``SetupError`` each have one. Give it to
    ``describe()`` to get its sentence in any language. In a set's own code, make one with
    ``refuse()``.

    Example:
        >>> from munchkin_core import check
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.testing import Seat, scenario
        >>> refusal = check(scenario(Seat(), Seat()), KickDoor(1))
        >>> refusal.code, refusal.message
        ('not_your_turn', 'Wait for your own turn to do that.')
    """

    code: str
    """A stable word for your program to test, such as ``"not_your_turn"``."""
    text: Text = field(repr=False, hash=False)
    message: str = ""
    """A sentence for the player, in English.

    It is empty in a refusal that comes straight from ``refuse()``, or from a check such as
    ``timing_refusal()``. Use ``describe()`` to read those.
    """


def refuse(code: str, template: str, /, **args: object) -> Refusal:
    """Make a refusal, for your own card, effect, rule or action to return.

    Args:
        code: A stable word for programs to test, such as ``"not_your_turn"``. It can be one of the
            engine's codes or your own.
        template: A whole sentence in English that tells the player what to do. It has placeholders
            as in ``say()``.
        **args: The value of each placeholder.

    Returns:
        The refusal. Its ``message`` is empty until the engine reports it, through ``check()`` or
        an error. ``describe()`` can read it at any time.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.extend import refuse
        >>> refusal = refuse("too_low", "Reach level {level} first.", level=3)
        >>> refusal.code, describe(None, refusal)
        ('too_low', 'Reach level 3 first.')
    """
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
