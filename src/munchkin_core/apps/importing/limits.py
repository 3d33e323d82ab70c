"""Turns the limits on who may use a card into the fields of that card."""

from collections.abc import Sequence
from typing import Any, Final

from munchkin_core.apps.importing.facts import Fact
from munchkin_core.apps.importing.identities import Identities
from munchkin_core.apps.importing.report import Unclear
from munchkin_core.apps.importing.vocabulary import SEXES, key

_MOST_LIMITS: Final = 8
_Table = dict[str, Any]


def limit_fields(facts: Sequence[Fact], identities: Identities, *, is_item: bool) -> _Table:
    """Return the fields for some limits. Raises ``Unclear``.

    A player must match one of the names in each "only for" cell, and no name that it is "not for".
    """
    if len(facts) > _MOST_LIMITS:
        raise Unclear(f"a card can have at most {_MOST_LIMITS} limits")
    sexes: set[str] = set()
    allowed: dict[str, list[_Table]] = {}
    forbidden: list[_Table] = []
    for fact in facts:
        name, is_allowed = str(fact.value), fact.field == "only_for"
        first, _, rest = name.partition(" ")
        if (sex := SEXES.get(key(first))) and (is_allowed or not rest):
            sexes.add(sex if is_allowed else "female" if sex == "male" else "male")
            name = rest
        if name and is_allowed:
            allowed.setdefault(fact.where, []).append(_is(identities.find(name, fact.where)))
        elif name:
            forbidden.append(_is_not(identities.find(name, fact.where)))
    if len(sexes) > 1:
        raise Unclear("its limits name both sexes; leave them out if anyone can use it")
    conditions = [
        *(_joined("either", choices) for choices in allowed.values()),
        *forbidden,
        *({"type": "is_sex", "sex": sex} for sex in sexes),
    ]
    fields: _Table = {}
    others = []
    for condition in conditions:
        field, value = _item_field(condition) if is_item else ("", "")
        if not field or fields.setdefault(field, value) != value:
            others.append(condition)
    if others:
        fields["requires" if is_item else "when"] = _joined("both", others)
    return fields


def _is(card: str | None) -> _Table:
    if card is None:
        return {"type": "not", "condition": _is_not(None)}
    return {"type": "has_class", "card": card}


def _is_not(card: str | None) -> _Table:
    if card is None:
        return {"type": "has", "keyword": "race"}
    return {"type": "not", "condition": {**_is(card), "drawback": True}}


def _joined(how: str, conditions: list[_Table]) -> _Table:
    first, *rest = conditions
    return {"type": how, "first": first, "second": _joined(how, rest)} if rest else first


def _item_field(condition: _Table) -> tuple[str, str]:
    """Return the field of an item that says the same as a condition, if there is one."""
    match condition:
        case {"type": "has_class", "card": card}:
            return "for_class", card
        case {"type": "not", "condition": {"card": card}}:
            return "not_class", card
        case {"type": "is_sex", "sex": sex}:
            return "sex", sex
    return "", ""
