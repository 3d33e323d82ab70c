"""For the commands that show or check one set: the sets that it needs, and its cards."""

from collections.abc import Sequence

from munchkin_core.model.card import Card
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.plugins.compiling import gather, linked
from munchkin_core.plugins.reading import SetDefinition


def with_required(given: object, others: Sequence[object] = ()) -> list[SetDefinition]:
    """Return a set, fully read, and then the ``others`` and the installed sets that they require.

    A game does not do this: it loads only the sets that it names.
    """
    (first,) = gather([given])
    found = gather([first, *others])
    while missing := {n for o in found for n in o.info.requires} - {o.info.name for o in found}:
        found = gather([*found, *sorted(missing)])
    return sorted(linked(found), key=lambda definition: definition.info.name != first.info.name)


def cards_of(book: Rulebook, definition: SetDefinition) -> list[Card]:
    """Return those of a rulebook's cards that a set defines or amends."""
    own, amends = f"{definition.info.name}/", {change.card for change in definition.amendments}
    return [card for card in book.contents.cards if card.id.startswith(own) or card.id in amends]
