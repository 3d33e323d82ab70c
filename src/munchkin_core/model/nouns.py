"""Nouns: how to name one, how its forms are written down, and how it is counted."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from munchkin_core.model.words import Noun, Phrase, Quantity, Text, mark, quote


class Forms(NamedTuple):
    """A noun's gender, and its cases in the singular, the plural, and after a small number."""

    gender: str
    numbers: tuple[tuple[str, ...], ...]

    def of(self, number: int, case: int) -> str:
        """Return one form. After a small number it is by default the singular's second case."""
        if number >= len(self.numbers):
            number, case = 0, 1
        cases = self.numbers[number]
        return cases[case if case < len(cases) else 0]


@lru_cache(maxsize=1024)
def forms_in(entry: str) -> Forms:
    """Read a noun's forms, such as "Elf; Elves". Raises ``ValueError`` if they are malformed."""
    gender, _, words = entry.rpartition(":")
    numbers = tuple(tuple(map(str.strip, part.split(","))) for part in words.split(";"))
    if len(numbers) not in (2, 3) or len(numbers[0]) != len(numbers[1]):
        raise ValueError(
            "a noun is its singular, a semicolon and its plural, each with the same number of "
            f"cases, such as 'Elf; Elves', not {quote(entry)}"
        )
    if not all(map(all, numbers)):
        raise ValueError(f"a form of the noun {quote(entry)} is empty")
    return Forms(gender.strip(), numbers)


def noun(forms: str = "", /, *, keyword: str = "", card: str = "", of: Text | None = None) -> Text:
    """Make a noun that takes the number and the case that its sentence needs.

    Give one of ``forms``, ``keyword`` and ``card``. The noun is in the plural, unless
    ``counted()`` or a placeholder such as ``{what:sg}`` asks for another form.

    Args:
        forms: The English singular, a semicolon and the plural, such as ``"song; songs"``.
        keyword: A keyword, for the noun that means a card with that keyword. A set can give its
            forms in a ``Wording``.
        card: The id of a class, a race or another identity, for the noun that means a player who
            has it.
        of: The noun to show with a ``keyword`` that has no forms in the language, as in "Slimy
            monster". ``None`` means "card", as in "Slimy card".

    Returns:
        The noun, to give to ``counted()`` or to use as the value of a placeholder.

    Raises:
        ValueError: If there is no ``keyword`` and no ``card``, and ``forms`` does not have a
            singular and a plural.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.extend import counted, noun
        >>> describe(None, noun("goose; geese"))
        'geese'
        >>> describe(None, counted(noun(keyword="slimy", of=noun(keyword="monster"))))
        'a Slimy monster'
        >>> describe(None, counted(noun(card="fantasy/elf"), 2))
        '2 Elves'
    """
    if keyword:
        return Noun("", keyword=str(keyword), otherwise=labelled(of or CARD, keyword))
    if card:
        return Noun("", card=card, otherwise=Phrase("{noun} with {card}", noun=PLAYER, card=card))
    forms_in(forms)
    return Noun(forms)


def labelled(thing: Text, keyword: str) -> Text:
    """Return a noun with a keyword as its adjective, such as "Slimy monster"."""
    return Phrase("{keyword} {noun}", noun=thing, keyword=str(keyword))


CARD: Final = noun("card; cards")
PLAYER: Final = noun("player; players")
TERMS: Final = {"trap": noun(keyword="trap")}
"""The nouns that any template can use without an argument, because a set may rename them."""

_DETERMINERS: Final = {
    1: mark("{noun:a}"),
    "one": mark("one {noun:sg}"),
    "any": mark("any {noun:sg}"),
    "each": mark("each {noun:sg}"),
    "all": mark("all {noun:pl}"),
}


def counted(thing: Text, count: int | Quantity | Literal["one", "any", "each", "all"] = 1) -> Text:
    """Put a number, or a word such as "each", before a noun.

    Args:
        thing: A ``noun()``, or a phrase that is built on one. A phrase with the argument
            ``definite=True``, such as "this card", is returned unchanged.
        count: A number, an ``Amount``, or one of the four words. The number 1 reads as "a" or
            "an". An ``Amount`` reads as X, but ``AnyNumber`` reads as a range: "from 1 to 3".

    Returns:
        A noun phrase, with the noun in the form that the count needs.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.extend import counted, noun
        >>> egg = noun("egg; eggs")
        >>> [describe(None, counted(egg, count)) for count in (1, 2, "one", "each", "all")]
        ['an egg', '2 eggs', 'one egg', 'each egg', 'all eggs']
    """
    if thing.args.get("definite"):
        return thing
    if count == "each" and isinstance(each := thing.args.get("each"), Text):
        return each
    if isinstance(count, Quantity):
        return count.counted(thing)
    if count in _DETERMINERS:
        return Phrase(_DETERMINERS[count], noun=thing, count=count)
    return Phrase("{n} {noun:sg}", "{n} {noun:pl}", n=count, noun=thing)
