"""The heuristic bot outside fights: play cards, equip the best items, trade and sell."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final

from munchkin_core import Phase
from munchkin_core.actions import (
    Accept,
    Action,
    Discard,
    Equip,
    Give,
    OfferTrade,
    Play,
    Sell,
    Unequip,
    Use,
)
from munchkin_core.bots._decision import Decision
from munchkin_core.cards import OneShot
from munchkin_core.effects import Slot, Timing
from munchkin_core.extend import CustomAction, Kind

_LEVEL_PRICE: Final = 1000
_WORTHWHILE: Final = 0.005
_HANDS: Final = (Slot.ONE_HAND, Slot.TWO_HANDS)
_OWN_TURN_TIMINGS: Final = (Timing.ANY, Timing.OWN_TURN)

Plan = tuple[Action, ...]


def improvement_plan(decision: Decision, actions: Sequence[Action]) -> Plan:
    """Return the next actions that improve the player's position. The plan may be empty."""
    if good := [action for action in actions if _is_clearly_good(decision, action)]:
        return (
            max(good, key=lambda action: decision.prices.strength[getattr(action, "card", "")]),
        )
    return (
        _best(decision, [*plays(decision, actions), *_swaps(decision, actions)])
        or _trade(decision, actions)
        or _best(decision, sales(decision, actions)[:1] or _listed_sales(actions))
    )


def _listed_sales(actions: Sequence[Action]) -> list[Plan]:
    """Return the engine's own sale, which knows the cards that raise a price."""
    return [(action,) for action in actions if isinstance(action, Sell)]


def _is_clearly_good(decision: Decision, action: Action) -> bool:
    if not isinstance(action, Play | Equip):
        return False
    card_traits = decision.traits[action.card]
    if card_traits.kind is Kind.LEVEL_UP:
        return isinstance(action, Play) and action.aim is None
    if card_traits.gear is None or (card_traits.limit and card_traits.limit.replaces):
        return False
    return card_traits.gear.wearable and decision.prices.strength[action.card] > 0


def _best(decision: Decision, plans: Sequence[Plan]) -> Plan:
    """Return the plan with the largest gain. Over the hand limit, using a card is also a gain."""
    seen, best, best_gain = decision.view, Plan(), _WORTHWHILE
    discard_saved = (
        0.1 + min(decision.prices.held[card] for card in seen.hand)
        if decision.over_hand_limit
        else 0
    )
    for plan in plans:
        if found := decision.trial(*plan):
            state, after = found
            gain = after.score - decision.current.score
            gain += discard_saved * (len(state.players[decision.seat].hand) < len(seen.hand))
            if gain > best_gain:
                best, best_gain = plan, gain
    return best


def plays(decision: Decision, actions: Sequence[Action], everyone: bool = False) -> Iterator[Plan]:
    """Yield the single actions that are worth trying.

    A card that targets a player is tried only on the leading rival, unless ``everyone`` is true.
    """
    players = decision.view.players
    rivals = [at for at, player in enumerate(players) if at != decision.seat and player.alive]
    leader = max(rivals, key=lambda at: (players[at].level, players[at].strength), default=None)
    for action in actions:
        if isinstance(action, Play):
            kind = decision.traits[action.card].kind
            if isinstance(action.aim, int):
                if (everyone or action.aim == leader) and kind is not Kind.LEVEL_UP:
                    yield (action,)
            elif kind is not Kind.TRAP and (
                decision.over_hand_limit or not _only_reveals_card(decision, action)
            ):
                yield (action,)
        elif isinstance(action, Use | Equip | CustomAction) or (
            isinstance(action, Discard | Unequip) and decision.prices.strength[action.card] < 0
        ):
            yield (action,)


def _only_reveals_card(decision: Decision, play: Play) -> bool:
    """Return whether a play would only move a one-shot from the hand to the table, face up."""
    card = decision.view.rulebook.cards[play.card]
    if play.aim is not None or not isinstance(card, OneShot):
        return False
    timings = card.timing if isinstance(card.timing, tuple) else (card.timing,)
    return not any(timing in _OWN_TURN_TIMINGS for timing in timings)


def _share_slot(decision: Decision, card: str, other: str) -> bool:
    """Return whether two items need the same slot."""
    first, second = decision.traits[card].gear, decision.traits[other].gear
    if not (first and second and first.slot) or second.stacks:
        return False
    return first.slot == second.slot or (first.slot in _HANDS and second.slot in _HANDS)


def _swaps(decision: Decision, actions: Sequence[Action]) -> Iterator[Plan]:
    """Yield plans that make room for a better card, such as an item or a Power."""
    me, seat, traits, strength = (
        decision.me,
        decision.seat,
        decision.traits,
        decision.prices.strength,
    )
    wanted: list[tuple[Equip | Play, Sequence[Unequip | Discard]]] = []
    for card in me.in_play:
        if card in decision.prices.stays_in_play and traits[card].gear and card not in me.equipped:
            worn = [Unequip(seat, old) for old in me.equipped if _share_slot(decision, card, old)]
            wanted.append((Equip(seat, card), worn))
    for card in decision.view.hand:
        if (limit := traits[card].limit) and not limit.replaces and Play(seat, card) not in actions:
            drops = [a for a in actions if isinstance(a, Discard) and traits[a.card].limit == limit]
            wanted.append((Play(seat, card), drops))
    for goal, ways in wanted:
        for count in (1, 2):
            for steps in combinations(ways, count):
                if sum(strength[step.card] for step in steps) < strength[goal.card]:
                    yield (*steps, goal)


def _unequipped_items(decision: Decision, seat: int) -> list[str]:
    player = decision.view.players[seat]
    idle = [card for card in player.in_play if card not in player.equipped]
    return [
        card
        for card in idle
        if decision.traits[card].gear and card in decision.prices.stays_in_play
    ]


def _trade(decision: Decision, actions: Sequence[Action]) -> Plan:
    """Before the door is kicked, offer to swap unequipped items with a rival if both would gain."""
    seen, strength = decision.view, decision.prices.strength
    if seen.phase is not Phase.DOOR or not any(isinstance(a, OfferTrade) for a in actions):
        return ()
    for other in range(len(seen.players)):
        for take in _unequipped_items(decision, other) if other != decision.seat else ():
            if strength[take] <= 0 or any(
                _share_slot(decision, take, old) for old in decision.me.equipped
            ):
                continue
            for give in _unequipped_items(decision, decision.seat):
                offer = OfferTrade(decision.seat, other, (give,), (take,))
                state = decision.after(offer, Accept(other))
                if (
                    state
                    and take in state.players[decision.seat].equipped
                    and decision.evaluate(state).score > decision.current.score
                    and decision.evaluate(state, other).score
                    > decision.evaluate(decision.sample, other).score
                ):
                    return (offer,)
    return ()


def sales(decision: Decision, actions: Sequence[Action]) -> list[Plan]:
    """Return the sale that loses the least value for one level, for two levels, and so on."""
    if not any(isinstance(action, Sell) for action in actions):
        return []
    me, traits, prices = decision.me, decision.traits, decision.prices
    most = _LEVEL_PRICE * (me.winning_level - me.level)
    cheapest: dict[int, tuple[float, tuple[str, ...]]] = {0: (0.0, ())}
    for card in (*decision.view.hand, *me.in_play):
        parts = [card, *(extra for extra, item in me.attached if item == card)]
        if traits[card].gear and (gold := sum(traits[part].gold for part in parts)):
            worth = prices.active if card in me.equipped else prices.held
            loss = sum(worth[part] for part in parts)
            for total, (lost, cards) in list(cheapest.items()):
                previous = cheapest.get(total + gold)
                if total + gold < most and (previous is None or lost + loss < previous[0]):
                    cheapest[total + gold] = (lost + loss, (*cards, card))
    by_levels: dict[int, tuple[str, ...]] = {}
    for total, (_, cards) in sorted(cheapest.items(), key=lambda entry: entry[1]):
        by_levels.setdefault(total // _LEVEL_PRICE, cards)
    return [(Sell(decision.seat, cards),) for levels, cards in sorted(by_levels.items()) if levels]


def charity(decision: Decision, actions: Sequence[Action]) -> Action | None:
    """Return the action that gives away the least valuable card, if charity is due."""
    gifts = [action for action in actions if isinstance(action, Give)]
    return min(gifts, key=lambda gift: decision.prices.held[gift.card], default=None)
