"""The heuristic bot in an open fight: win its own, and spoil a rival's when that pays."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from munchkin_core.actions import Action, AskHelp, Discard, Play, Use
from munchkin_core.bots._moment import Moment
from munchkin_core.bots._outlook import Outlook
from munchkin_core.bots._prices import TREASURE
from munchkin_core.extend import CustomAction

_WORTHWHILE: Final = 0.05

Trial = tuple[Action, Outlook]


def fight_move(moment: Moment, actions: Sequence[Action]) -> Action | None:
    """Return what to do in the fight, or ``None`` to pass."""
    fight, standing = moment.view.combat, moment.view.standing
    assert fight is not None and standing is not None
    winning, inside = standing.players > standing.monsters, moment.seat in fight.seats
    if winning == inside:
        return None
    trials = moment.trials(a for a in actions if may_matter(moment, a, inside))
    if not inside:
        return _turning_move(moment, trials, -1)[0] or _last_stand(moment, trials)
    move, cost = _turning_move(moment, trials, +1)
    if move and cost <= TREASURE:
        return move
    reach = sum(swing for _, swing, _ in pushes_of(moment, trials, +1)) if trials else 0
    return _request(moment, actions, 0 if move else reach) or move


def bargains(moment: Moment) -> list[Action]:
    """Return requests for help at prices that are not listed: from half of the treasure up."""
    listed, standing = moment.view.legal_actions, moment.view.standing
    assert standing is not None
    return [
        AskHelp(moment.seat, ask.helper, ceil(part * standing.treasures))
        for ask in listed
        if isinstance(ask, AskHelp) and not ask.treasures
        for part in (0.5, 0.75)
    ]


def may_matter(moment: Moment, action: Action, inside: bool) -> bool:
    """Say whether an action could move the fight this player's way."""
    fight = moment.view.combat
    assert fight is not None
    if isinstance(action, Discard):
        return inside and "class" in moment.traits[action.card].keywords
    if not isinstance(action, Play):
        return isinstance(action, Use | CustomAction)
    known, target = moment.traits[action.card], action.aim
    if isinstance(target, int):
        return not inside and target in fight.seats and "level_up" not in known.keywords
    if target in ("players", "monsters"):
        return known.bonus <= 0 or (target == "players") == inside
    if target is None and (known.gear or known.limit or "level_up" in known.keywords):
        return inside or (known.played_from_table and not known.bonus)
    return target is not None or "trap" not in known.keywords


def pushes_of(moment: Moment, trials: list[Trial], way: int) -> list[tuple[Action, int, float]]:
    """Return each card's best push of the margin, with its size and cost, the cheapest first."""
    now, best = moment.now, dict[object, tuple[Action, int, float]]()
    for action, then in trials:
        if then.margin is None or now.margin is None:
            continue
        swing, card = way * (then.margin - now.margin), getattr(action, "card", action)
        if swing > (best[card][1] if card in best else 0):
            best[card] = (action, swing, now.won - then.won if way > 0 else now.lost - then.lost)
    return sorted(best.values(), key=lambda push: push[2] / push[1])


def _turning_move(moment: Moment, trials: list[Trial], way: int) -> tuple[Action | None, float]:
    """Return a move that pays, alone or as the first of several, and what they cost."""
    if not trials:
        return None, 0
    now = moment.now
    action, then = max(trials, key=lambda trial: trial[1].score)
    if then.score > now.score + _WORTHWHILE:
        return action, now.won - then.won
    assert now.margin is not None
    needed, spent = (1 - now.margin if way > 0 else now.margin), 0.0
    pushes = pushes_of(moment, trials, way)
    for _, swing, cost in pushes:
        needed, spent = needed - swing, spent + cost
        if needed <= 0:
            pays = spent < 0.8 * way * (now.won - now.lost)
            return (pushes[0][0] if pays else None), spent
    return None, 0


def _last_stand(moment: Moment, trials: list[Trial]) -> Action | None:
    """Throw anything at a fight that would lose the game: others may add the rest."""
    pushes = pushes_of(moment, trials, -1) if trials and moment.now.decisive else []
    return pushes[0][0] if pushes else None


def _request(moment: Moment, actions: Sequence[Action], reach: int) -> Action | None:
    """Ask a player who is strong enough: for a low price first, and the least dangerous first."""
    players, standing = moment.view.players, moment.view.standing
    assert standing is not None
    short = standing.monsters - standing.players
    requests = [
        action
        for action in actions
        if isinstance(action, AskHelp)
        and players[action.helper].strength + reach > short
        and 2 * action.treasures >= standing.treasures
    ]
    if moment.me.level + standing.levels >= moment.me.winning_level:
        requests = [ask for ask in requests if ask.treasures == standing.treasures]
    requests.sort(
        key=lambda ask: (
            players[ask.helper].strength <= short,
            ask.treasures,
            players[ask.helper].level,
        ),
    )
    return next(filter(moment.allows, requests), None)
