"""Cards that differ from a card in one place."""

from enum import Enum
from types import NoneType
from typing import Literal, get_args, get_origin

import attrs

from munchkin_core import effects as fx
from munchkin_core.extend import Condition, Effect
from munchkin_core.model.annotations import hints, is_union

UNPRINTED = ("id", "name", "flavor", "copies", "deck", "pile")
"""A card's back shows its deck."""
SAMPLES = {
    fx.Cards: [fx.Cards(keyword="gun"), fx.Cards(big=True)],
    fx.Players: [fx.Players(sex=fx.Sex.MALE), fx.Players(fx.Who.EVERYONE, rank="highest")],
    Condition: [fx.Leading(), fx.Has("sidekick")],
    Effect: [fx.LoseLevels(), fx.Draw()],
}


def _values(hint, name, old):
    """Yield some other values for a field."""
    if is_union(hint):
        for option in get_args(hint):
            yield from _values(option, name, old)
    elif hint is NoneType:
        yield None
    elif get_origin(hint) is Literal:
        yield from get_args(hint)
    elif hint is bool:
        yield not old
    elif hint is int:
        yield from (old + 1, -old) if isinstance(old, int) else (1, 2)
    elif hint is str and name in ("keyword", "per", "on"):
        yield from ("gun", "sidekick")
    elif hint is str and name in ("of_class", "unless_class", "for_class", "not_class", "card"):
        yield from ("wild_west/dude", "wild_west/outlaw")
    elif isinstance(hint, type) and issubclass(hint, Enum):
        yield from hint
    else:
        yield from SAMPLES.get(hint, ())


def _regrouped(piece):
    """Yield the same parts, with another one of them in charge."""
    extra, fact = fx.DiscardHand(), fx.Helping()
    if isinstance(piece, Condition):
        yield from (fx.Not(piece), fx.Both(piece, fact), fx.Either(fact, piece))
    if isinstance(piece, fx.Both | fx.Either):
        yield type(piece)(fx.Either(piece.first, fact), piece.second)
        yield type(piece)(fx.Both(piece.first, fact), piece.second)
        yield type(piece)(piece.first, fx.Both(piece.second, fact))
    if isinstance(piece, Effect):
        yield from (fx.Do(piece, extra), fx.May(piece), fx.If(fact, piece, extra))
        for name in ("effect", "then", "otherwise", "low", "high"):
            if isinstance(inner := getattr(piece, name, None), Effect):
                yield attrs.evolve(piece, **{name: fx.Do(inner, extra)})


def mutants(value):
    """Yield each value that differs from this one in one field, at any depth."""
    if isinstance(value, tuple):
        for at, part in enumerate(value):
            yield from ((*value[:at], new, *value[at + 1 :]) for new in mutants(part))
    if not attrs.has(type(value)):
        return
    yield from _regrouped(value)
    for field in attrs.fields(type(value)):
        name, old = field.name, getattr(value, field.name)
        if name == "name" or (name in UNPRINTED and hasattr(value, "flavor")):
            continue
        for new in (*_values(hints(type(value))[name], name, old), *mutants(old)):
            try:
                yield attrs.evolve(value, **{field.alias: new})
            except (ValueError, TypeError):
                continue
