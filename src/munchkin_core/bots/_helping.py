"""The price of help: what the heuristic bot takes for it, and so what it offers."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Final

from munchkin_core import View
from munchkin_core.actions import Action, AskHelp
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._evaluation import levels_to_go, threats
from munchkin_core.bots._prices import TREASURE

_TOO_NEAR: Final = 1
"""The bot never helps a rival to come this near to the winning level."""
_RISK: Final = 0.1
"""The cost of joining a fight that somebody may yet spoil."""


def asking_price(seen: View, helper: int) -> float | None:
    """Return the treasures for which the bot would help, as ``helper``, if it would for any."""
    assert seen.combat is not None and seen.standing is not None
    levels, treasures = seen.standing.levels, seen.standing.treasures
    to_go = levels_to_go(seen.players[seen.combat.fighter]) - levels
    if to_go <= _TOO_NEAR:
        return None
    weight = threats(seen.players, helper)[seen.combat.fighter]
    return (_RISK + weight * (levels + TREASURE * (treasures + 1))) / (TREASURE * (1 + weight))


def will_help(decision: Decision, request: AskHelp) -> bool:
    """Return whether to accept a request. The one-shots on the fighter's table count for it."""
    seen, price, plain = (
        decision.view,
        asking_price(decision.view, decision.seat),
        decision.prices.plain_bonuses,
    )
    assert seen.combat is not None and seen.standing is not None
    reach = sum(
        [decision.traits[c].bonus for c in seen.players[request.seat].in_play if c in plain]
    )
    if seen.standing.players + decision.me.strength + reach <= seen.standing.monsters:
        return False
    if levels_to_go(seen.players[request.seat]) <= seen.standing.levels:
        return seen.options.shared_victory
    pay = float(min(request.treasures, seen.standing.treasures))
    for item in request.items:
        pay += decision.prices.held[item] / TREASURE
    return price is not None and pay >= price


def requests(decision: Decision) -> list[AskHelp]:
    """Return the requests for help that the bot would make, the cheapest first for each player.

    They are for the price that it would take itself, for one treasure more, and for all.
    """
    seen, found = decision.view, []
    assert seen.standing is not None
    most = seen.standing.treasures
    for helper in dict.fromkeys(a.helper for a in seen.legal_actions if isinstance(a, AskHelp)):
        fair = most if (price := asking_price(seen, helper)) is None else ceil(price)
        shares = sorted({min(share, most) for share in (fair, fair + 1, most)})
        found += [AskHelp(decision.seat, helper, share) for share in shares]
    return found


def cheapest_request(
    decision: Decision, actions: Sequence[Action], needed: int, cost_of: Callable[[int], float]
) -> tuple[float, AskHelp] | None:
    """Return the request for help that wins the fight at the least cost, after that cost.

    ``cost_of`` gives the cost of the points that the bot must still add itself.
    """
    found = []
    for ask in actions:
        if isinstance(ask, AskHelp):
            paid = TREASURE * ask.treasures * (1 + decision.threats[ask.helper])
            found.append((paid + cost_of(needed - decision.view.players[ask.helper].strength), ask))
    found.sort(key=lambda pair: pair[0])
    return next((pair for pair in found if decision.allows(pair[1])), None)
