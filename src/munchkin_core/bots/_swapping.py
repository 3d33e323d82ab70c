"""The heuristic bot makes room for better cards, and trades items that it cannot use."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import fsum

from munchkin_core import Phase
from munchkin_core.actions import Accept, Action, Discard, Equip, OfferTrade, Play, Unequip
from munchkin_core.bots._decision import Decision, Plan
from munchkin_core.bots._wearing import may_use, share_slot


def _spare_items(decision: Decision, seat: int) -> list[str]:
    player, stays = decision.view.players[seat], decision.prices.stays_in_play
    return [
        card
        for card in player.in_play
        if card not in player.equipped and card in stays and decision.traits[card].gear
    ]


def swaps(decision: Decision, actions: Sequence[Action]) -> Iterator[Plan]:
    """Yield plans that make room for a better card, such as an item or a Power."""
    me, seat, traits = decision.me, decision.seat, decision.traits
    strength = decision.prices.strength
    wanted: list[tuple[Equip | Play, Sequence[Unequip | Discard]]] = []
    for card in _spare_items(decision, seat):
        worn = [old for old in me.equipped if strength[old] < strength[card]]
        worn = [old for old in worn if share_slot(decision.view.rulebook, card, old)]
        if worn and may_use(decision.view.rulebook, card, decision.view.players[seat]):
            wanted.append((Equip(seat, card), [Unequip(seat, old) for old in worn]))
    for card in decision.view.hand:
        if (limit := traits[card].limit) and not limit.replaces and Play(seat, card) not in actions:
            drops = [a for a in actions if isinstance(a, Discard) and traits[a.card].limit == limit]
            wanted.append((Play(seat, card), drops))
    for goal, ways in wanted:
        for count in (1, 2):
            for steps in combinations(ways, count):
                if fsum([strength[step.card] for step in steps]) < strength[goal.card]:
                    yield (*steps, goal)


def _would_wear(decision: Decision, card: str, seat: int) -> bool:
    worn = decision.view.players[seat].equipped
    return (
        decision.prices.strength[card] > 0
        and may_use(decision.view.rulebook, card, decision.view.players[seat])
        and not any(share_slot(decision.view.rulebook, card, old) for old in worn)
    )


def trades(decision: Decision, actions: Sequence[Action]) -> Iterator[Plan]:
    """Before the door is kicked, yield swaps of spare items that each side could put on."""
    seen, seat = decision.view, decision.seat
    if seen.phase is not Phase.DOOR or not any(isinstance(a, OfferTrade) for a in actions):
        return
    for other in range(len(seen.players)):
        for take in _spare_items(decision, other) if other != seat else ():
            if _would_wear(decision, take, seat):
                for give in _spare_items(decision, seat):
                    if _would_wear(decision, give, other):
                        yield OfferTrade(seat, other, (give,), (take,)), Accept(other)
