"""Builds sentences from the texts of effects and rules, so that each has only one reading.

A frame such as "if ..., ..." governs one sentence. What does not fit into one is quoted. A plain
``Text`` cannot bend, so it is kept word for word, after a colon or in quotes.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, groupby
from typing import Any, Final, Literal

from munchkin_core.model.words import (
    Aside,
    Command,
    Phrase,
    Quantity,
    Sentences,
    Statement,
    Text,
    mark,
)

_THEN: Final = (mark("then {then}"), mark("then, {then}"))
_EITHER_WAY: Final = mark("either way, {then}")
_JOINS: Final = {"and": mark("{noun} and {last_noun}"), "or": mark("{noun} or {last_noun}")}
_COMPOUND: Final = re.compile(r", | and |:\s|\(")
NOTHING: Final = (Command("{do:do|does|do} nothing"),)


def with_args(text: Text, **args: object) -> Text:
    """Return a text with further arguments."""
    return text._replace(args={**text.args, **args})


def listed(parts: Sequence[Text], word: Literal["and", "or"] = "and") -> Text:
    """Join noun phrases into a list, such as "a, b and c".

    To join the texts of effects, use ``in_order()``.

    Args:
        parts: One or more noun phrases.
        word: The word before the last part. It is translated.

    Returns:
        One phrase. A single part is returned unchanged.

    Raises:
        ValueError: If ``parts`` is empty.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.extend import counted, listed, noun
        >>> hat, boot, egg = noun("hat; hats"), noun("boot; boots"), noun("egg; eggs")
        >>> describe(None, listed([counted(hat), counted(boot, 2), counted(egg)], "or"))
        'a hat, 2 boots or an egg'
    """
    if not parts:
        raise ValueError("listed needs at least one part")
    *first, last = parts
    return Phrase(_JOINS[word], noun=_commas(first), last_noun=last) if first else last


def _commas(parts: Sequence[Text], kind: type[Phrase] = Phrase) -> Text:
    if len(parts) == 1:
        return parts[0]
    first, last = _commas(parts[: len(parts) // 2], kind), _commas(parts[len(parts) // 2 :], kind)
    if kind is Command:
        return Command("{first}, {last:linked}", first=first, last=last)
    return Phrase("{noun}, {last_noun}", noun=first, last_noun=last)


def is_simple(text: Sentences) -> bool:
    """Return whether a text is one statement with no parts that a longer sentence could blur."""
    if len(text) != 1 or not isinstance(text[0], Statement):
        return False
    return not ({"then", "steps"} & text[0].args.keys() or _COMPOUND.search(text[0].template))


def is_closed(text: Sentences) -> bool:
    """Return whether a text is one command that would not seem to govern the words after it."""
    if len(text) != 1 or not isinstance(text[0], Command):
        return False
    args = text[0].args
    return "then" not in args or (args.get("is_remark", False) and is_closed((args["then"],)))


def _steps(text: Sentences) -> Sentences:
    """Return the simple commands that a text consists of, if it has nothing else."""
    if len(text) != 1 or not isinstance(text[0], Command):
        return ()
    return text if is_simple(text) else text[0].args.get("steps", ())


def _chain(steps: Sentences) -> Text:
    """Join simple commands."""
    if len(steps) == 1:
        return steps[0]
    template = mark("{first} and {last:linked}")
    return Command(template, first=_commas(steps[:-1], Command), last=steps[-1], steps=steps)


def in_order(parts: Iterable[Sentences]) -> Sentences:
    """Join the texts of effects that happen one after another.

    Simple commands share one sentence, joined by "and". Any other statement starts a sentence with
    "Then", or with "Either way" after a ``May``. A sentence from ``say()`` is kept word for word.

    Args:
        parts: The text of each effect, in order. Empty texts are left out.

    Returns:
        The sentences for all the effects. If there are none, the text is "Do nothing."

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.effects import Death, LoseItem, LoseLevels, May
        >>> from munchkin_core.extend import in_order
        >>> effects = [LoseLevels(2), LoseItem(), May(Death())]
        >>> for sentence in in_order(effect.text() for effect in effects):
        ...     print(describe(None, sentence))
        Lose 2 levels and lose an item.
        Then you may die.
    """
    texts: list[Sentences] = []
    for are_steps, group in groupby(filter(None, parts), lambda text: bool(_steps(text))):
        same = [*group]
        texts += [(_chain((*chain(*map(_steps, same)),)),)] if are_steps else same
    told: list[Text] = [*(texts[0] if texts else NOTHING)]
    for text in texts[1:]:
        is_plain = not isinstance(text[0], Statement)
        if is_plain and "then" not in told[-1].args:
            told += text
        else:
            link = _THEN[text[0].template.startswith(("if ", "unless "))]
            link = _EITHER_WAY if told[-1].args.get("is_optional") else link
            told += opening(Statement(link, is_optional=text[0].args.get("is_optional")), text)
    return tuple(told)


def opening(frame: Text, text: Sentences) -> Sentences:
    """Put some opening words, such as "at dawn, ...", before the first sentence of a text.

    The other sentences follow unchanged, so use it for words that clearly apply to all of them,
    such as a heading or a time. For a condition, use ``as_clause()``, which shows where the
    condition ends.

    Args:
        frame: A ``Statement`` with the placeholder ``{then}``, which the first sentence fills.
        text: The sentences. An empty text reads as "do nothing".

    Returns:
        The filled frame, followed by the other sentences of ``text``.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.effects import LoseLevels
        >>> from munchkin_core.extend import Statement, opening
        >>> describe(None, *opening(Statement("at dawn, {then}"), LoseLevels(2).text()))
        'At dawn, lose 2 levels.'
    """
    first, *rest = text or NOTHING
    return with_args(frame, then=as_clause((first,))), *rest


def as_one(text: Sentences) -> Text | None:
    """Return a text as one statement, if it can be told in one."""
    first, *rest = text or NOTHING
    if not rest:
        return first if isinstance(first, Statement) else None
    if len(rest) == 1 and _steps((first,)) and rest[0].template in _THEN:
        last = rest[0].args["then"]
        kind = Command if isinstance(last, Command) else Statement
        return kind(mark("{first}, and then {then}"), first=first, then=last)
    return None


def _quoted(text: Sentences) -> Text:
    return Command("{do:do|does|do} this: “{then}”", then=text)


def as_clause(text: Sentences) -> Text:
    """Turn a text into the last part of a statement, such as the end of "if ..., {then}".

    Sentences that cannot be joined into one are put in quotes, so that it is clear where the
    condition ends. A single sentence from ``say()`` follows a colon. After "may" or "to", use
    ``as_command()`` instead.

    Args:
        text: The sentences, such as the text of an effect. An empty text reads as "do nothing".

    Returns:
        One statement, to use as the value of a placeholder.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.effects import LoseLevels
        >>> from munchkin_core.extend import Statement, as_clause, say
        >>> for text in (LoseLevels(2).text(), (say("Sing."), say("Bow."))):
        ...     print(describe(None, Statement("if it rains, {then}", then=as_clause(text))))
        If it rains, lose 2 levels.
        If it rains, do this: “Sing. Bow.”
    """
    return as_one(text) or (_quoted(text) if text[1:] else Aside("{then}", then=text))


def as_command(text: Sentences, *, is_last: bool = True) -> Text:
    """Turn a text into one command, such as the end of "you may {then:to}".

    A text that cannot be told as one ``Command`` follows the words "do this:". Unlike the result
    of ``as_clause()``, the result is always a ``Command``, so it can follow "may" or "to".

    Args:
        text: The sentences, such as the text of an effect. An empty text reads as "do nothing".
        is_last: Whether the command ends your sentence. Pass ``False`` if more words follow it. A
            text that could be read as applying to those words is then put in quotes.

    Returns:
        One command, to use as the value of a placeholder.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.effects import LoseLevels
        >>> from munchkin_core.extend import Statement, as_command, say
        >>> for text in (LoseLevels(2).text(), (say("Sing a song."),)):
        ...     print(describe(None, Statement("try to {then:to}", then=as_command(text))))
        Try to lose 2 levels.
        Try to do this: Sing a song.
    """
    if not is_last:
        return text[0] if is_closed(text) else _quoted(text or NOTHING)
    if isinstance(one := as_one(text), Command):
        return one
    if one or text[1:]:
        return _quoted(text)
    return Command("{do:do|does|do} this: {then}", then=text)


def bends(value: Any, seen: set[int] | None = None) -> bool:
    """Return whether a text can be told of another player, as it is made of phrases only."""
    seen = set() if seen is None else seen
    if isinstance(value, Quantity):
        return bends(value.words())
    if not isinstance(value, tuple) or id(value) in seen:
        return True
    seen.add(id(value))
    if isinstance(value, Text):
        return isinstance(value, Phrase) and all(bends(arg, seen) for arg in value.args.values())
    return all(bends(part, seen) for part in value)


def done_by(who: Text, text: Sentences) -> Text:
    """Turn a text about "you" into a statement about another player.

    Verbs take their third-person form, and "your" becomes "their". A ``Statement`` that is not a
    ``Command`` reads "For the next player, they ...". A text that has a sentence from ``say()``
    cannot change its form, so it follows "does this:" word for word.

    Args:
        who: A noun phrase in the singular that names the player, such as "each other player".
        text: The sentences, such as the text of an effect.

    Returns:
        One statement.

    Example:
        >>> from munchkin_core import describe
        >>> from munchkin_core.effects import LoseLevels
        >>> from munchkin_core.extend import Phrase, done_by, say
        >>> describe(None, done_by(Phrase("the oldest player"), LoseLevels(2).text()))
        'The oldest player loses 2 levels.'
        >>> describe(None, done_by(Phrase("the oldest player"), (say("Sing a song."),)))
        'The oldest player does this: Sing a song.'
    """
    if not bends(text):
        said = Command("{do:do|does|do} this: “{then:you}”", then=text)
        said = said if text[1:] else Command("{do:do|does|do} this: {then:you}", then=text)
        return Statement("{who} {then:does}", who=who, then=said, is_quoted=True)
    if isinstance(one := as_one(text), Statement) and not isinstance(one, Command):
        return Statement("for {who}, {then:they}", who=who, then=one)
    return Statement("{who} {then:they,does}", who=who, then=as_command(text))
