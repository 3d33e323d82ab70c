"""Refusals and pieces of text that several effects share."""

from collections.abc import Iterable
from typing import Final

from munchkin_core.extend import (
    Cards,
    Effect,
    Players,
    Scope,
    Sentences,
    Text,
    refuse,
    say,
)

NO_FIGHT: Final = refuse("no_fight", "That can only be done in an open fight.")
NOTHING_TO_DO: Final = refuse("no_effect", "There is nothing for that to act on now.")
NOTHING: Final = (say("Nothing happens."),)


def in_order(parts: Iterable[Sentences]) -> Sentences:
    """Join texts in order.

    A text that ends in a clause such as "If ...: ..." is put in brackets, so that the next text
    does not look like a part of that clause.
    """
    texts = list(parts)
    for at, text in enumerate(texts[:-1]):
        if text and {"then", "options"} & text[-1].args.keys():
            texts[at] = (say("({then})", then=text),)
    return tuple(sentence for text in texts for sentence in text)


def grouped(effect: Effect | None) -> Sentences:
    """Return an effect's text, in brackets if it has several sentences."""
    text = effect.text() if effect else NOTHING
    return text if len(text) == 1 else (say("({then})", then=text),)


def only(picked: Cards | Players | None) -> Sentences:
    """Return the sentence that narrows an effect to what a filter picks, if there is a filter."""
    return (say("Only these count: {what}.", what=picked.phrase()),) if picked else ()


def choosing_for(effect: Effect, scope: Scope) -> Text:
    """Return a prompt that repeats the rule which asks."""
    to_you = say("Choose for {card}. {rule}", card=scope.card, rule=effect.text())
    return say(
        "{seat} must choose for {card}. {rule}",
        seat=scope.seat, card=scope.card, rule=effect.text(), to_you=to_you,
    )  # fmt: skip
