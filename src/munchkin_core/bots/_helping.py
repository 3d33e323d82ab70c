"""The price of help: what the heuristic bot takes for it, and so what it offers."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Final

from munchkin_core import View
from munchkin_core.actions import Action, AskHelp
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._evaluation import levels_to_go, threats
from munchkin_core.bots._prices import TREASURE

TOO_NEAR: Final = 1
"""The bot never helps a rival to come this near to the winning level."""
_RISK: Final = 0.1
"""The cost of joining a fight that somebody may yet spoil."""
_DISCOUNT: Final = 0.7
"""The share of a fair price that the bot accepts, because a rival would help if it did not."""
_MOST_ASKS: Final = 3
"""The rules let a fighter ask each player this many times."""
_SAFE_LEAD: Final = 8
_THIN: Final = 0.15
"""The cost of each point by which the lead with a helper is under ``_SAFE_LEAD``."""
_ALLY: Final = 0.05
"""The gain for each card in a helper's hand, which will not be played against the fighter."""


def asking_price(seen: View, helper: int) -> float | None:
    """Return a fair number of treasures for ``helper``, or ``None`` if they should not help."""
    assert seen.combat is not None and seen.standing is not None
    levels, treasures = seen.standing.levels, seen.standing.treasures
    to_go = levels_to_go(seen.players[seen.combat.fighter]) - levels
    if to_go <= TOO_NEAR:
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
    return price is not None and pay >= _DISCOUNT * price


def requests(decision: Decision) -> list[AskHelp]:
    """Return the requests for help that the bot would make, the cheapest first for each player.

    They begin one treasure under the fair price, and rise.
    """
    seen, found = decision.view, []
    assert seen.standing is not None
    most = seen.standing.treasures
    for helper in dict.fromkeys(a.helper for a in seen.legal_actions if isinstance(a, AskHelp)):
        fair = most if (price := asking_price(seen, helper)) is None else ceil(price)
        shares = sorted({min(share, most) for share in (max(1, fair - 1), fair, fair + 1, most)})
        found += [AskHelp(decision.seat, helper, share) for share in shares[:_MOST_ASKS]]
    return found


def cheapest_request(
    decision: Decision, actions: Sequence[Action], needed: int, cost_of: Callable[[int], float]
) -> tuple[float, AskHelp] | None:
    """Return the request for help that wins the fight most cheaply and safely, after its cost.

    ``cost_of`` gives the cost of the points that the bot must still add itself.
    """
    found = []
    for ask in actions:
        if isinstance(ask, AskHelp):
            helper = decision.view.players[ask.helper]
            paid = TREASURE * ask.treasures * (1 + decision.threats[ask.helper])
            cost = paid + cost_of(needed - helper.strength)
            risk = _THIN * max(0, _SAFE_LEAD + needed - helper.strength) - _ALLY * len(helper.hand)
            found.append((cost + risk, cost, ask))
    found.sort(key=lambda entry: entry[0])
    return next(((cost, ask) for _, cost, ask in found if decision.allows(ask)), None)
