"""How good a position is for one seat, in levels of lead over its rivals."""

from math import exp, log
from typing import Final, NamedTuple

from munchkin_core import GameState, combat_strength
from munchkin_core.bots._prices import DOOR, STRENGTH, TREASURE, Prices, rules_strength
from munchkin_core.effects import Stat
from munchkin_core.extend import total

VICTORY: Final = 12.0
_BAD_STUFF: Final = 0.7
_SPREAD: Final = 2.0
"""A rival who is this far ahead of another matters e times as much."""


class Outlook(NamedTuple):
    """A position's ``score``; in a fight, also the score if it is ``won`` or ``lost``."""

    score: float
    won: float
    lost: float
    margin: int | None = None
    """The players' strength less the monsters', in an open fight."""
    decisive: bool = False
    """Winning the fight would win the game."""


def fortune(state: GameState, seat: int, prices: Prices, *, own: bool) -> float:
    """Return a player's level and belongings. A hand that is not one's ``own`` is only counted."""
    player, traits = state.players[seat], state.rulebook.traits
    worth = float(player.level)
    for card in player.in_play:
        in_use = card in player.equipped or not traits[card].gear
        worth += prices.active[card] if in_use else prices.idle[card]
    for card, item in player.attached:
        worth += prices.active[card] if item in player.equipped else prices.held[card] - 0.05
    for lasting in player.lasting:
        if lasting.span != "this":
            worth += 0.5 * STRENGTH * rules_strength(lasting.rules, -2)
    if player.owed_deal or not player.alive:
        worth += 1.5
    if own:
        return worth + sum([prices.held[card] for card in player.hand])
    return worth + DOOR * len(player.hand)


def _lead(fortunes: list[float], seat: int, spite: float) -> float:
    top = max(fortunes)
    rivals = sum([exp((f - top) / _SPREAD) for at, f in enumerate(fortunes) if at != seat])
    return fortunes[seat] - spite * (top + _SPREAD * log(rivals + 1e-12))


def levels_to_go(state: GameState, seat: int) -> int:
    """Return the levels that a kill would have to give a player to win him the game."""
    goal = state.options.winning_level + total(state, seat, Stat.WINNING_LEVEL)
    return max(1, goal - total(state, seat, Stat.EARLY_WIN) - state.players[seat].level)


def _stakes(state: GameState) -> tuple[int, int]:
    """Return the levels and treasures of the fight, as its cards are printed."""
    fight, traits = state.combat, state.rulebook.traits
    assert fight is not None
    twins = dict(fight.twins)
    foes = [foe for monster in fight.monsters if (foe := traits[twins.get(monster, monster)].foe)]
    extra = fight.owed + sum([traits[card].treasures for card, _ in fight.enhancers])
    return sum([foe.levels for foe in foes]), max(0, extra + sum([foe.treasures for foe in foes]))


def outlook(state: GameState, seat: int, prices: Prices, spite: float) -> Outlook:
    """Judge a position. ``spite`` is what a rival's loss counts for, beside one's own gain."""
    fortunes = [
        -VICTORY if player.left else fortune(state, at, prices, own=at == seat)
        for at, player in enumerate(state.players)
    ]
    for winner in state.winners:
        fortunes[winner] += VICTORY * (2 if winner == seat else 1)
    fight = state.combat
    if fight is None or fight.outcome:
        score = _lead(fortunes, seat, spite)
        return Outlook(score, score, score)

    (levels, treasures), won, lost = _stakes(state), fortunes, list(fortunes)
    share = min(fight.share, treasures)
    gains = {fight.fighter: (levels, treasures - share)}
    if fight.helper is not None:
        levels = total(state, fight.helper, Stat.HELPER_LEVELS) * len(fight.monsters)
        gains[fight.helper] = (levels, share)
    winners = [at for at, (levels, _) in gains.items() if levels >= levels_to_go(state, at)]
    if state.options.shared_victory and fight.fighter in winners:
        winners = list(gains)
    for at, (levels, treasures) in gains.items():
        won[at] += levels + TREASURE * treasures
        lost[at] -= _BAD_STUFF * len(fight.monsters)
    for winner in winners:
        won[winner] += VICTORY * (2 if winner == seat else 1)

    players, monsters = combat_strength(state)
    margin = players - monsters
    chance = 0.0 if margin <= 0 else min(0.95, (0.6 if winners else 0.8) + 0.01 * margin)
    if_won, if_lost = _lead(won, seat, spite), _lead(lost, seat, spite)
    return Outlook(if_lost + chance * (if_won - if_lost), if_won, if_lost, margin, bool(winners))
