"""Checks the amendments that sets make to each other's cards, and applies them."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import attrs

from munchkin_core.model.card import Card
from munchkin_core.model.errors import PluginError, SetupError
from munchkin_core.model.words import quote, refuse
from munchkin_core.plugins.amendment import Amendment
from munchkin_core.plugins.ids import qualify
from munchkin_core.plugins.linking import required_by, required_first
from munchkin_core.plugins.reading import SetDefinition
from munchkin_core.plugins.suggesting import Hints
from munchkin_core.plugins.validating import card_problems, references


def amended(card: Card, amendment: Amendment) -> Card:
    """Return a card with an amendment's changes. Raises ``ValueError`` for an impossible one."""
    changes: dict[str, Any] = dict(amendment.changes)
    known = [field.alias for field in attrs.fields(type(card)) if field.name != "id"]
    for name in changes:
        if name not in known:
            raise ValueError(f"it cannot change {quote(name)}{Hints(known)(name)}")
    card = attrs.evolve(card, **changes)
    return attrs.evolve(card, rules=card.rules + amendment.add_rules)


def check_amendments(sets: Sequence[SetDefinition]) -> None:
    """Raise an error for an amendment to a missing card, or for two that contradict each other."""
    changers: dict[tuple[str, str], str] = {}
    for definition in required_first(sets):
        name, required = definition.info.name, required_by(definition, sets)
        ids = {f"{o.info.name}/{c.id}" for o in sets if o.info.name in required for c in o.cards}
        for amendment in definition.amendments:
            card = str(amendment.card)
            if (owner := card.partition("/")[0]) not in required:
                raise PluginError(
                    f"Set {name!r}: it amends {quote(card)}, so it must require the set "
                    f"{quote(owner)}. Write a card's id with its set, as in 'my_set/my_card'."
                )
            if card not in ids:
                raise PluginError(
                    f"Set {name!r}: it amends {quote(card)}, which is not a card of that set"
                    f"{Hints(ids)(card) or '.'}"
                )
            for field, _ in amendment.changes:
                other, changers[card, field] = changers.get((card, field), name), name
                if other != name and other not in required:
                    raise SetupError(
                        refuse(
                            "sets_clash",
                            "The sets {first} and {second} both change the {field} of {name}. One "
                            "of them must require the other.",
                            first=repr(other),
                            second=repr(name),
                            field=field,
                            name=repr(card),
                        )
                    )


def with_amendments(cards: Sequence[Card], definitions: Sequence[SetDefinition]) -> list[Card]:
    """Return the cards as the sets amend them, without those that are left with no copies."""
    by_id = {card.id: card for card in cards}
    for definition in required_first(definitions):
        name = definition.info.name
        by_card: dict[str, list[Amendment]] = {}
        for amendment in definition.amendments:
            by_card.setdefault(amendment.card, []).append(amendment)
        for target, amendments in by_card.items():
            try:
                card = qualify(reduce(amended, amendments, by_id[target]), name)
                found = [*card_problems(attrs.evolve(card, copies=card.copies or 1), loose=True)]
                ids = [ref for ref in references(card) if ref.startswith(f"{name}/")]
                found += [f"there is no card {ref!r}" for ref in ids if ref not in by_id]
            except (TypeError, ValueError) as error:
                found = [str(error.args[0] if error.args else error)]
            if found:
                raise PluginError(f"Set {name!r}: amending {target!r}: " + "; ".join(found))
            by_id[card.id] = card
    return [card for card in by_id.values() if card.copies]
