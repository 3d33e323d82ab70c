"""The heuristic bot in an open fight: win its own cheaply, and stop a rival's last kill."""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import Final

from munchkin_core.actions import Action, Play
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._evaluation import CAUGHT, VICTORY, levels_to_go
from munchkin_core.bots._helping import cheapest_request
from munchkin_core.bots._prices import TREASURE
from munchkin_core.bots._swings import WORTHWHILE, Swings
from munchkin_core.extend import Kind, would_end_game

_SURPRISE: Final = 10
"""The most points that the bot hopes for from a card that it has not tried, or cannot see."""
_DIRE: Final = 1.5
"""Bad Stuff that costs this much is worth a look at every card."""


def is_going_wrong(decision: Decision) -> bool:
    """Return whether the side that the bot wants to win is losing. It wants rivals to lose."""
    fight, standing = decision.view.combat, decision.view.standing
    assert fight is not None and standing is not None
    return (standing.players > standing.monsters) != (decision.seat in fight.seats)


def ends_game(decision: Decision) -> bool:
    """Return whether winning this fight would win somebody the game."""
    seen = decision.view
    assert seen.combat is not None and seen.standing is not None
    fighter, *helper = (levels_to_go(seen.players[seat]) for seat in seen.combat.seats)
    is_near = fighter <= seen.standing.levels or any(n <= len(seen.combat.monsters) for n in helper)
    return is_near and would_end_game(decision.sample)


def _others_will_act(decision: Decision) -> bool:
    """Return whether a rival of the fighter's has a one-shot in sight, and has not passed yet.

    If they play it, everybody may act again. So the bot can wait, and may keep its own cards.
    """
    seen, plain = decision.view, decision.prices.plain_bonuses
    assert seen.combat is not None and seen.prompt is not None
    others = [at for at in seen.prompt.seats if at not in (decision.seat, *seen.combat.seats)]
    return any(card in plain for at in others for card in seen.players[at].in_play)


def stopping_move(decision: Decision, swings: Swings) -> Action | None:
    """Return a move against a rival's winning kill, if the bot or the table could stop it."""
    if _others_will_act(decision):
        return None
    if swings.reach < swings.needed or swings.cheapest(swings.needed)[0] > 1:
        swings.try_the_rest(decision)
    if swings.reach >= swings.needed:
        return swings.cheapest(swings.needed)[1][0]
    seen, plain = decision.view, decision.prices.plain_bonuses
    assert seen.combat is not None
    others = [
        p for at, p in enumerate(seen.players) if at not in (decision.seat, *seen.combat.seats)
    ]
    in_sight = [card for player in others for card in player.in_play if card in plain]
    hope = min(2 * sum([len(player.hand) for player in others]), _SURPRISE)
    hope += sum([abs(decision.traits[card].bonus) for card in in_sight])
    if swings.by_card and swings.reach + hope >= swings.needed:
        return max(swings.by_card.values(), key=lambda swing: swing.points).action
    return None


def harm_at_stake(decision: Decision) -> float:
    """Return what the bot must expect to lose if it runs from this fight."""
    fight = decision.view.combat
    assert fight is not None
    twins, harm = dict(fight.twins), decision.prices.harm
    return CAUGHT * fsum([harm.get(twins.get(monster, monster), 0) for monster in fight.monsters])


def winning_move(decision: Decision, swings: Swings, asks: Sequence[Action]) -> Action | None:
    """Return the cheapest way to win the bot's own fight, or else to get out of it."""
    fight, standing = decision.view.combat, decision.view.standing
    assert fight is not None and standing is not None
    harm = harm_at_stake(decision)
    share = min(fight.share, standing.treasures)
    stake = harm + TREASURE * share
    if decision.seat == fight.fighter:
        is_last = levels_to_go(decision.me) <= standing.levels
        levels = VICTORY / 2 if is_last else standing.levels
        stake = harm + levels + TREASURE * (standing.treasures - share)
    if swings.cheapest(swings.needed)[0] > TREASURE and (
        swings.needed <= swings.reach + _SURPRISE or harm >= CAUGHT * _DIRE
    ):
        swings.try_the_rest(decision)
    cost, plan = swings.cheapest(swings.needed)
    request = cheapest_request(decision, asks, swings.needed, lambda n: swings.cheapest(n)[0])
    way_out = swings.way_out
    best = stake + way_out.cost if way_out else stake
    if request and request[0] < min(cost, best):
        return request[1]
    if plan and cost <= best + WORTHWHILE:
        return plan[0]
    return way_out and way_out.action


def richer_fights(decision: Decision, actions: Sequence[Action]) -> Iterator[Play]:
    """Yield the plays that add a monster or treasure to a fight that the bot would still win."""
    fight, standing = decision.view.combat, decision.view.standing
    assert fight is not None and standing is not None
    if fight.seats != (decision.seat,) or levels_to_go(decision.me) <= standing.levels:
        return
    lead = standing.players - standing.monsters
    for action in actions:
        if isinstance(action, Play) and (target := decision.traits.get(str(action.target))):
            known = decision.traits[action.card]
            if known.kind is Kind.ENHANCER:
                yield from [action] if known.treasures > 0 and known.bonus < lead else ()
            elif target.foe and target.foe.level < lead and not known.gear:
                yield action


def doubling_move(decision: Decision, actions: Sequence[Action]) -> Action | None:
    """Return a play that adds an easy monster to the bot's own fight. Enhancers are kept."""
    for play in richer_fights(decision, actions):
        if decision.traits[play.card].kind is not Kind.ENHANCER:
            found = decision.trial((play,))
            if found and found[1].score > decision.current.score + WORTHWHILE:
                return play
    return None
