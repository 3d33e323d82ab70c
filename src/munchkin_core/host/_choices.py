"""A seat's choices, the reasons why its other cards cannot be used, and swaps of items."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import Final

from attrs import frozen

from munchkin_core import GameState, MunchkinError, apply, check
from munchkin_core import actions as a
from munchkin_core.extend import Ability, Kind, Refusal, Text, say
from munchkin_core.host._keys import keys_of
from munchkin_core.host._trials import Sketch

_MINOR: Final = (a.Unequip, a.Discard, a.OfferTrade)
_MOST_WORN: Final = 12
"""The most equipped items that a swap is looked for among."""


@frozen
class Choice:
    """One legal action, as a button on a screen.

    Show its ``label``, and have the button send back its ``key``. A ``Choice`` is for frontends.
    ``Choose`` is the action that answers a question, and ``Pick`` is the base of effects that ask.
    """

    action: a.Action
    """The action that the button stands for."""
    label: str
    """The text on the button, in the screen's language."""
    key: str
    """A text of at most 64 ASCII characters, which ``action_for()`` turns back into the action."""
    card: str | None
    """The id of the card that the action plays, uses or picks, or ``None`` if there is none."""
    harmful: bool
    """Whether the action would hurt the player who takes it. If so, ask them to confirm it.

    It is harmful to lose a level, strength or your life, to bring a Trap on yourself, or to let a
    rival win. So is a discard at will that gains no strength, and an answer that loses you a card.
    An action that rolls the die is not judged.
    """
    minor: bool
    """Whether the action is seldom wanted, so that it can go into a submenu.

    That is true of ``Unequip``, ``Discard``, and the listed samples of ``OfferTrade``.
    """


@frozen
class Swap:
    """A way to equip an item whose slot is full, by first unequipping one or two others.

    You find it in ``Screen.swaps``. It has no key, because it is several actions.
    """

    label: str
    """The text for its button, such as "Equip Helmet in place of Hat"."""
    actions: tuple[a.Action, ...]
    """The actions to apply, in order. If the item is in the hand, the first one puts it down."""


def _card_of(sketch: Sketch, action: a.Action) -> str | None:
    names = (getattr(action, name, None) for name in ("card", "monster", "option"))
    cards = sketch.view.rulebook.cards
    return next((name for name in names if isinstance(name, str) and name in cards), None)


def choices(sketch: Sketch) -> tuple[Choice, ...]:
    """Return a choice for each legal action, in the engine's order but with a card's together."""
    keys, groups = keys_of(sketch), dict[object, list[Choice]]()
    for action in sketch.view.legal_actions:
        card, is_minor = _card_of(sketch, action), isinstance(action, _MINOR)
        choice = Choice(
            action, sketch.words(action), keys[action], card, sketch.harms(action), is_minor
        )
        groups.setdefault(card or action, []).append(choice)
    return tuple(choice for group in groups.values() for choice in group)


def _uses(state: GameState, seat: int, card: str) -> list[a.Use]:
    """Return the actions that would use the abilities of a card on a table."""
    names = [rule.label for rule in state.rulebook.traits[card].rules if isinstance(rule, Ability)]
    return [a.Use(seat, card, name) for name in names]


def _ways_to_use(state: GameState, seat: int, card: str) -> Iterator[a.Action]:
    """Yield the actions by which a player would expect to use a card, the likeliest first."""
    player, traits = state.players[seat], state.rulebook.traits[card]
    if card in player.hand and traits.kind is Kind.MONSTER and state.combat is None:
        yield a.LookForTrouble(seat, card)
    if card in player.hand or traits.played_from_table:
        for target in (*state.rulebook.cards[card].targets(state, seat), None):
            yield a.Play(seat, card, target)
    elif traits.gear and traits.gear.wearable and card not in player.equipped:
        yield a.Equip(seat, card)
    else:
        yield from _uses(state, seat, card)


def _best(refusals: list[Refusal | None]) -> Refusal | None:
    """Return the first refusal that is about more than one target."""
    return min(filter(None, refusals), key=lambda one: one.code == "bad_target", default=None)


def why_not(sketch: Sketch, seat: int, used: set[str | None]) -> dict[str, str]:
    """Return the reason for each card of a seat that is not among the ``used`` ones."""
    state, reasons = sketch.state, {}
    player = state.players[seat]
    for card in (*player.hand, *player.in_play):
        if card not in used:
            ways = [*_ways_to_use(state, seat, card)]
            reason: Refusal | Text | None = _best([check(state, way) for way in ways])
            if not ways:
                reason = say("{card} needs no action: it counts while you have it.", card=card)
            reasons[card] = sketch.words(reason or say("{card} cannot be played now.", card=card))
    return reasons


def why_no_ability(sketch: Sketch, seat: int) -> dict[str, str]:
    """Return the reason for each card on a seat's table that has abilities and can use none."""
    state, reasons = sketch.state, {}
    for card in state.players[seat].in_play:
        refusals = [check(state, use) for use in _uses(state, seat, card)]
        if all(refusals) and (reason := _best(refusals)):
            reasons[card] = sketch.words(reason)
    return reasons


def _after(state: GameState, *actions: a.Action) -> GameState | None:
    """Return the state after some actions, unless one is illegal or leads to a question."""
    with suppress(MunchkinError):
        for action in actions:
            if (state := apply(state, action)).question:
                return None
        return state
    return None


def _swap(sketch: Sketch, seat: int, card: str) -> Swap | None:
    traits, player = sketch.state.rulebook.traits, sketch.state.players[seat]
    put_down, equip = [a.Play(seat, card)] * (card in player.hand), a.Equip(seat, card)
    state = _after(sketch.state, *put_down)
    if state is None or (refusal := check(state, equip)) is None or refusal.code != "slot_taken":
        return None
    worn = [item for item in player.equipped if (gear := traits[item].gear) and gear.slot]
    weakest = sorted(worn, key=lambda item: traits[item].bonus)[:_MOST_WORN]
    for old in (*combinations(weakest, 1), *combinations(weakest, 2)):
        rest = (*(a.Unequip(seat, item) for item in old), equip)
        if _after(state, *rest):
            label = say("Equip {card} in place of {items}", card=card, items=old)
            return Swap(sketch.words(label), (*put_down, *rest))
    return None


def swaps(sketch: Sketch, seat: int) -> dict[str, Swap]:
    """Return a swap for each of a seat's items that only a full slot keeps from being equipped."""
    player, traits = sketch.state.players[seat], sketch.view.rulebook.traits
    spare = [card for card in (*player.hand, *player.in_play) if card not in player.equipped]
    items = [card for card in spare if (gear := traits[card].gear) and gear.slot]
    return {card: swap for card in items if (swap := _swap(sketch, seat, card))}
