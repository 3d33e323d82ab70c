"""The heuristic bot outside fights: play cards, wear the best gear, trade and sell."""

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
from munchkin_core.bots._moment import Moment
from munchkin_core.cards import OneShot
from munchkin_core.effects import Slot, Timing
from munchkin_core.extend import CustomAction

_LEVEL_PRICE: Final = 1000
_WORTHWHILE: Final = 0.005
_HANDS: Final = (Slot.ONE_HAND, Slot.TWO_HANDS)
_OWN_MOMENTS: Final = (Timing.ANY, Timing.OWN_TURN)

Plan = tuple[Action, ...]


def tidy_plan(moment: Moment, actions: Sequence[Action]) -> Plan:
    """Return the next actions that leave the player better off, if there are any."""
    if plain := [action for action in actions if _plainly_good(moment, action)]:
        return (max(plain, key=lambda action: moment.prices.use[getattr(action, "card", "")]),)
    return (
        _best(moment, [*plays(moment, actions), *_swaps(moment, actions)])
        or _trade(moment, actions)
        or _best(moment, sales(moment, actions)[:1])
    )


def _plainly_good(moment: Moment, action: Action) -> bool:
    if not isinstance(action, Play | Equip):
        return False
    known = moment.traits[action.card]
    if "level_up" in known.keywords:
        return isinstance(action, Play) and action.aim is None
    if known.gear is None or (known.limit and known.limit.replaces):
        return False
    return known.gear.wearable and moment.prices.use[action.card] > 0


def _best(moment: Moment, plans: Sequence[Plan]) -> Plan:
    """Return the plan that gains most. With too many cards in hand, using one up is a gain."""
    seen, best, most = moment.view, Plan(), _WORTHWHILE
    relief = 0.1 + min(moment.prices.held[card] for card in seen.hand) if moment.crowded else 0
    for plan in plans:
        if state := moment.after(*plan):
            gain = moment.judge(state).score - moment.now.score
            gain += relief * (len(state.players[moment.seat].hand) < len(seen.hand))
            if gain > most:
                best, most = plan, gain
    return best


def plays(moment: Moment, actions: Sequence[Action], everyone: bool = False) -> Iterator[Plan]:
    """Yield the single actions worth trying. They aim at the leader, or else at ``everyone``."""
    players = moment.view.players
    rivals = [at for at, player in enumerate(players) if at != moment.seat and player.alive]
    leader = max(rivals, key=lambda at: (players[at].level, players[at].strength), default=None)
    for action in actions:
        if isinstance(action, Play):
            keywords = moment.traits[action.card].keywords
            if isinstance(action.aim, int):
                if (everyone or action.aim == leader) and "level_up" not in keywords:
                    yield (action,)
            elif "trap" not in keywords and (moment.crowded or not _is_stowed(moment, action)):
                yield (action,)
        elif isinstance(action, Use | Equip | CustomAction) or (
            isinstance(action, Discard | Unequip) and moment.prices.use[action.card] < 0
        ):
            yield (action,)


def _is_stowed(moment: Moment, play: Play) -> bool:
    """Say whether a play would only move a one-shot from hand to table, for all to see."""
    card = moment.view.rulebook.cards[play.card]
    return play.aim is None and isinstance(card, OneShot) and card.timing not in _OWN_MOMENTS


def _competes(moment: Moment, card: str, other: str) -> bool:
    """Say whether two items want the same part of the body."""
    first, second = moment.traits[card].gear, moment.traits[other].gear
    if not (first and second and first.slot) or second.stacks:
        return False
    return first.slot is second.slot or (first.slot in _HANDS and second.slot in _HANDS)


def _swaps(moment: Moment, actions: Sequence[Action]) -> Iterator[Plan]:
    """Yield ways to make room for a better card: an item to wear, or a Power to put down."""
    me, seat, traits, use = moment.me, moment.seat, moment.traits, moment.prices.use
    wanted: list[tuple[Equip | Play, Sequence[Unequip | Discard]]] = []
    for card in me.in_play:
        if card in moment.prices.lasts and traits[card].gear and card not in me.equipped:
            worn = [Unequip(seat, old) for old in me.equipped if _competes(moment, card, old)]
            wanted.append((Equip(seat, card), worn))
    for card in moment.view.hand:
        if (limit := traits[card].limit) and not limit.replaces and Play(seat, card) not in actions:
            drops = [a for a in actions if isinstance(a, Discard) and traits[a.card].limit == limit]
            wanted.append((Play(seat, card), drops))
    for goal, ways in wanted:
        for count in (1, 2):
            for steps in combinations(ways, count):
                if sum(use[step.card] for step in steps) < use[goal.card]:
                    yield (*steps, goal)


def _spare(moment: Moment, seat: int) -> list[str]:
    player = moment.view.players[seat]
    idle = [card for card in player.in_play if card not in player.equipped]
    return [card for card in idle if moment.traits[card].gear and card in moment.prices.lasts]


def _trade(moment: Moment, actions: Sequence[Action]) -> Plan:
    """Offer one unused item for a rival's, before the door, if both would gain."""
    seen, use = moment.view, moment.prices.use
    if seen.phase is not Phase.DOOR or not any(isinstance(a, OfferTrade) for a in actions):
        return ()
    for other in range(len(seen.players)):
        for take in _spare(moment, other) if other != moment.seat else ():
            if use[take] <= 0 or any(_competes(moment, take, old) for old in moment.me.equipped):
                continue
            for give in _spare(moment, moment.seat):
                offer = OfferTrade(moment.seat, other, (give,), (take,))
                state = moment.after(offer, Accept(other))
                if (
                    state
                    and take in state.players[moment.seat].equipped
                    and moment.judge(state).score > moment.now.score
                    and moment.judge(state, other).score > moment.judge(moment.world, other).score
                ):
                    return (offer,)
    return ()


def sales(moment: Moment, actions: Sequence[Action]) -> list[Plan]:
    """Return the sale that would be missed least for one level, for two, and so on."""
    if not any(isinstance(action, Sell) for action in actions):
        return []
    me, traits, prices = moment.me, moment.traits, moment.prices
    most = _LEVEL_PRICE * (me.winning_level - me.level)
    cheapest: dict[int, tuple[float, tuple[str, ...]]] = {0: (0.0, ())}
    for card in (*moment.view.hand, *me.in_play):
        parts = [card, *(extra for extra, item in me.attached if item == card)]
        if traits[card].gear and (gold := sum(traits[part].gold for part in parts)):
            worth = prices.active if card in me.equipped else prices.held
            loss = sum(worth[part] for part in parts)
            for total, (lost, cards) in list(cheapest.items()):
                known = cheapest.get(total + gold)
                if total + gold < most and (known is None or lost + loss < known[0]):
                    cheapest[total + gold] = (lost + loss, (*cards, card))
    by_levels: dict[int, tuple[str, ...]] = {}
    for total, (_, cards) in sorted(cheapest.items(), key=lambda entry: entry[1]):
        by_levels.setdefault(total // _LEVEL_PRICE, cards)
    return [(Sell(moment.seat, cards),) for levels, cards in sorted(by_levels.items()) if levels]


def charity(moment: Moment, actions: Sequence[Action]) -> Action | None:
    """Return the gift that would be missed least, if one is due."""
    gifts = [action for action in actions if isinstance(action, Give)]
    return min(gifts, key=lambda gift: moment.prices.held[gift.card], default=None)
