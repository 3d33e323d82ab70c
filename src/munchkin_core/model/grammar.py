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
    """Return one or more noun phrases as a list: "a, b and c"."""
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
    """Return the text of effects that happen one after another: "Lose a level and draw a Door." """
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
    """Return a text whose first sentence is the ``then`` of a frame, which governs all of it."""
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
    """Return a text as the last part of a statement, such as the ``then`` of "if ..., {then}"."""
    return as_one(text) or (_quoted(text) if text[1:] else Aside("{then}", then=text))


def as_command(text: Sentences, *, is_last: bool = True) -> Text:
    """Return a text as a command, such as the ``then`` of "you may {then:to}".

    If more of the sentence follows it, pass ``is_last=False``.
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
    """Return a text as what another player does: "The next player draws a Door."."""
    if not bends(text):
        said = Command("{do:do|does|do} this: “{then:you}”", then=text)
        said = said if text[1:] else Command("{do:do|does|do} this: {then:you}", then=text)
        return Statement("{who} {then:does}", who=who, then=said, is_quoted=True)
    if isinstance(one := as_one(text), Statement) and not isinstance(one, Command):
        return Statement("for {who}, {then:they}", who=who, then=one)
    return Statement("{who} {then:they,does}", who=who, then=as_command(text))
