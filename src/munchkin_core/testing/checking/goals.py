"""Goals: the things that must happen to a card before it counts as tested."""

from collections.abc import Iterator
from typing import Final

from munchkin_core import events
from munchkin_core.model.actions import Action, CustomAction
from munchkin_core.model.activated import Activated
from munchkin_core.model.pieces import walk
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Deck, Zone

Goal = tuple[str, str]
"""A card's id or a set's name, and the message to report if the goal is never reached."""

MET: Final = "it was never played or met"
WORN: Final = "it could never be equipped"
CAUGHT: Final = "its Bad Stuff never happened"
REQUIRED: Final = (MET, WORN)
"""A missed goal is reported as a problem if it is one of these, and otherwise as a note."""


def _ability(label: str) -> str:
    return f"its ability {label!r} never took effect"


def _action(cls: type[Action]) -> str:
    return f"its action {cls.__name__} was never taken"


def _abilities(value: object) -> list[str]:
    return [_ability(rule.label) for rule in walk(value) if isinstance(rule, Activated)]


def card_goals(book: Rulebook, card: str) -> list[Goal]:
    """Return the goals of a card."""
    traits = book.traits[card]
    wanted = [MET, *_abilities((book.cards[card], traits.rules))]
    if traits.gear and traits.gear.wearable:
        wanted.append(WORN)
    if traits.foe and traits.foe.bad_stuff:
        wanted.append(CAUGHT)
    return [(card, goal) for goal in dict.fromkeys(wanted)]


def table_goals(book: Rulebook, name: str) -> list[Goal]:
    """Return the goals of a set's table rules and actions. An action's goal has an empty id."""
    rules = tuple(rule for owner, rule in book.contents.rules if owner == name)
    own = [cls for tag, cls in book.contents.types if tag.startswith(f"{name}/")]
    actions = [("", _action(cls)) for cls in own if issubclass(cls, CustomAction)]
    return [*((name, goal) for goal in dict.fromkeys(_abilities(rules))), *actions]


def base_id(card: str) -> str:
    """Return the id that all copies of a card share."""
    return card.partition("#")[0]


def reached(action: Action | None, state: GameState) -> Iterator[Goal]:
    """Yield the goals that an action reached, or the set-up, given the state after it."""
    if isinstance(action, CustomAction):
        yield "", _action(type(action))
    for event in state.events:
        player = state.players[event.seat]
        match event:
            case events.Played(card=card):
                only_put_down = state.rulebook.traits[card].played_from_table
                if not (only_put_down and card in player.in_play):
                    yield base_id(card), MET
            case events.DoorKicked(card=str(card)) if not (card in player.hand or state.pending):
                yield base_id(card), MET
            case events.MonsterAppeared(monster=card) | events.TrapHit(card=card):
                yield base_id(card), MET
            case events.Moved(cards=cards, zone=Zone.TABLE | Zone.SHARED):
                piled = (
                    card for card in cards if state.rulebook.traits[card].deck not in tuple(Deck)
                )
                yield from ((base_id(card), MET) for card in piled)
            case events.Caught(monster=card):
                yield base_id(card), CAUGHT
            case events.Used(card=card, ability=label):
                yield base_id(card), _ability(label)
                if getattr(state.rulebook.cards.get(card), "at_once", False):
                    yield base_id(card), MET
    for player in state.players:
        yield from ((base_id(card), WORN) for card in player.equipped)
