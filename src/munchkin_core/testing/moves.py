"""Random actions: listed ones, the deals that are not listed, and ones that are nearly legal."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any, Final

import attrs

from munchkin_core import actions as a
from munchkin_core.engine.reducer import check, default_action, legal_actions, waiting_on
from munchkin_core.model.actions import CustomAction
from munchkin_core.model.annotations import hints, item_type
from munchkin_core.model.roles import Role, cards_in, role_of, targets_in
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import SIDES

DEALS: Final = (a.Sell, a.OfferTrade, a.AskHelp)
"""The actions of which ``legal_actions`` lists only a few forms."""

_USUAL: Final = 6.0
_WEIGHTS: Final[Mapping[type, float]] = {
    a.KickDoor: 12,
    a.EndTurn: 20,
    a.Give: 20,
    a.LootRoom: 3,
    a.Decline: 2,
    a.Equip: 1,
    a.Sell: 1,
    a.OfferTrade: 0.5,
    a.Unequip: 0.3,
    a.Discard: 0.3,
}
_CALM: Final[Mapping[type, float]] = {
    **_WEIGHTS,
    **dict.fromkeys((a.Play, a.Equip, a.Sell, a.Accept), 30),
    **dict.fromkeys((a.OfferTrade, a.Unequip, a.Discard), 0.001),
}
_USES: Final = (a.Play, a.Use, a.LookForTrouble, a.Equip, CustomAction)
_KINDS: Final = [kind for name in a.__all__ if not (kind := getattr(a, name)).abstract]
_TRIES: Final = 6


class Stuck(AssertionError):
    """The game waits on a player who has no legal action."""

    def __init__(self, state: GameState) -> None:
        super().__init__(f"the game waits on a player who has no answer to {state.question!r}")


def _some(rng: Random, cards: Sequence[str], most: int = 3) -> tuple[str, ...]:
    return tuple(rng.sample(cards, rng.randint(0, min(most, len(cards)))))


def _items(state: GameState, cards: Sequence[str]) -> list[str]:
    return [card for card in cards if state.rulebook.traits[card].gear]


def _proposal(state: GameState, rng: Random, seat: int) -> a.Action:
    """Return a sale, trade or request for help that fits the moment. It may be illegal."""
    player, other = state.players[seat], rng.randrange(len(state.players))
    own = _items(state, player.hand + player.in_play)
    if state.combat and state.combat.fighter == seat:
        return a.AskHelp(seat, other, rng.randint(0, 4), _some(rng, own, 2), rng.random() < 0.5)
    if state.combat is None and seat == state.turn and rng.random() < 0.5:
        return a.Sell(seat, tuple(own) if rng.random() < 0.3 else _some(rng, own, 6))
    give, take = (_items(state, state.players[side].in_play) for side in (seat, other))
    return a.OfferTrade(seat, other, _some(rng, give), _some(rng, take))


def any_deal(state: GameState, rng: Random, seat: int) -> a.Action | None:
    """Return a legal sale, trade or request for help, if a few tries find one."""
    for _ in range(0 if state.pending else _TRIES):
        if check(state, deal := _proposal(state, rng, seat)) is None:
            return deal
    return None


def uses_of(
    state: GameState, seat: int, focus: Collection[str], kinds: tuple[type, ...] = _USES
) -> list[a.Action]:
    """Return a seat's legal actions of some kinds that name a card in ``focus``, or are custom."""
    return [
        action
        for action in legal_actions(state, seat)
        if isinstance(action, kinds)
        and (
            isinstance(action, CustomAction)
            or any(card in focus for card in (*cards_in(action), *targets_in(action)))
        )
    ]


def _aimed(state: GameState, rng: Random, focus: Collection[str]) -> list[a.Action]:
    """Return the uses of the cards in ``focus`` by one of their holders, or by the awaited seat.

    At times it returns a way to make a holder the helper instead.
    """
    holders = [
        seat
        for seat, player in enumerate(state.players)
        if any(card in focus for card in (*player.hand, *player.in_play, *dict(player.attached)))
    ]
    if holders and state.combat and rng.random() < 0.7:  # many cards are for a helper
        holder = rng.choice(holders)
        ways: list[a.Action] = [a.Accept(holder), a.AskHelp(state.combat.fighter, holder)]
        if helping := [way for way in ways if check(state, way) is None]:
            return helping
    if state.pending or not holders or rng.random() < 0.2:
        holders = list(waiting_on(state))
    return uses_of(state, rng.choice(holders), focus)


def random_action(
    state: GameState, rng: Random, focus: Collection[str] = (), calm: float = 0
) -> a.Action:
    """Return a legal action, preferring those that move the game on or use a card in ``focus``.

    ``calm`` is how often a player just passes in a fight of others, and leaves out the actions
    that only do harm to themselves. Calm games are shorter. Raises ``Stuck``.
    """
    if focus and rng.random() < 0.5 and (aimed := _aimed(state, rng, focus)):
        return rng.choice(aimed)
    seat, is_calm = rng.choice(waiting_on(state)), rng.random() < calm
    if is_calm and state.combat and not state.pending and seat not in state.combat.seats:
        return default_action(state, seat)
    if not (state.pending or is_calm) and rng.random() < 0.15:
        seat = rng.randrange(len(state.players))
    if not is_calm and rng.random() < 0.08 and (deal := any_deal(state, rng, seat)):
        return deal
    listed = legal_actions(state, seat) or legal_actions(state, waiting_on(state)[0])
    if not listed:
        raise Stuck(state)
    kinds, weights = list(dict.fromkeys(map(type, listed))), _CALM if is_calm else _WEIGHTS
    (kind,) = rng.choices(kinds, [weights.get(kind, _USUAL) for kind in kinds])
    return rng.choice([action for action in listed if type(action) is kind])


def _any_card(state: GameState, rng: Random, seat: int) -> str:
    own, other = state.players[seat], rng.choice(state.players)
    places = (
        own.hand,
        own.in_play,
        other.hand + other.in_play + tuple(dict(other.attached)),
        state.aside + (state.combat.cards if state.combat else ()),
        state.doors.draw[:1] + state.treasures.discard[-1:],
    )
    return rng.choice(rng.choice(places) or ("no_such_card",))


def _value(state: GameState, rng: Random, seat: int, kind: type, name: str, old: Any) -> Any:
    """Return another value for a field of a kind of action."""
    card, other = _any_card(state, rng, seat), rng.randint(-1, len(state.players))
    role, hint = role_of(kind, name), hints(kind)[name]
    if role in (Role.CARD, Role.SOURCE) and item_type(hint):
        cards = old or ()
        return rng.choice([(*cards, card), cards[1:], cards + cards[:1]])
    if role in (Role.CARD, Role.SOURCE):
        return card
    if role in (Role.TARGET, Role.OPTION):
        return rng.choice([card, other, rng.choice((*SIDES, "yes", None))])
    if hint == str | None:
        return rng.choice([None, "no_such_ability"])
    return not old if hint is bool else other


def near_legal(state: GameState, rng: Random) -> a.Action:
    """Return a legal action with one field changed, or a random action that ignores the moment."""
    seat = rng.choice([*waiting_on(state), rng.randrange(len(state.players))])
    listed, way = legal_actions(state, seat), rng.randrange(4)
    if way == 0 or not listed:
        kind = rng.choice([kind for kind in _KINDS if kind is not a.Leave])
        names = [field.name for field in attrs.fields(kind)][1:]
        made: a.Action = kind(seat, *[_value(state, rng, seat, kind, name, None) for name in names])
        return made
    return changed(state, rng, _proposal(state, rng, seat) if way == 1 else rng.choice(listed))


def changed(state: GameState, rng: Random, action: a.Action) -> a.Action:
    """Return an action with another value in one field."""
    seat = action.seat
    fields = attrs.fields(type(action))
    field = rng.choice(fields + fields[1:] * 2)  # the seat less often than the rest
    value = _value(state, rng, seat, type(action), field.name, getattr(action, field.name))
    return attrs.evolve(action, **{field.alias: value})
