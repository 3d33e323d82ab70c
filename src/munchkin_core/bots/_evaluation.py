"""Evaluates a position for one seat: its own worth less that of its rivals, in levels."""

from collections.abc import Sequence
from math import fsum
from typing import Final, NamedTuple

from munchkin_core import GameState, combat_strength
from munchkin_core.bots._prices import DOOR, STRENGTH, TREASURE, Prices, rules_strength
from munchkin_core.effects import Stat, Step
from munchkin_core.extend import total, would_end_game
from munchkin_core.parts import PlayerView

VICTORY: Final = 24.0
CAUGHT: Final = 2 / 3
"""The usual chance of not getting away."""
_TURN: Final = 0.8
_ENVY: Final = 0.6


class Evaluation(NamedTuple):
    """A position's ``score``. In a fight, also the scores if the fight is won or lost."""

    score: float
    won: float
    lost: float
    margin: int | None = None
    """The players' strength minus the monsters' strength, or ``None`` outside an open fight."""
    ends_game: bool = False
    """Whether winning the fight would win somebody the game."""


def levels_to_go(player: PlayerView) -> int:
    """Return the number of levels that a player must gain from a kill to win the game."""
    return max(1, player.winning_level - player.level)


def threats(players: Sequence[PlayerView], seat: int) -> list[float]:
    """Return how much each player's gain counts against that of ``seat``.

    It is a guess at their share of the games that ``seat`` does not win.
    """
    rates = [(player.strength + 8) / (levels_to_go(player) + 1) for player in players]
    rates = [0 if at == seat or p.left else max(rates[at], 0.1) for at, p in enumerate(players)]
    whole = fsum(rates) or 1
    return [_ENVY * rate / whole for rate in rates]


def _worth(state: GameState, seat: int, prices: Prices, *, own: bool) -> float:
    """Return a player's level plus the value of their cards, in levels.

    The hand is priced card by card only if it is the bot's ``own``. Otherwise only its size counts.
    """
    player, traits = state.players[seat], state.rulebook.traits
    worth = float(player.level)
    for card in player.in_play:
        in_use = card in player.equipped or not traits[card].gear
        worth += prices.active[card] if in_use else prices.unequipped[card]
    for card, item in player.attached:
        in_use = item in player.equipped or not traits[item].gear
        worth += prices.active[card] if in_use else prices.held[card] - 0.05
    for lasting in player.lasting:
        if lasting.span != "this":
            worth += 0.5 * STRENGTH * rules_strength(lasting.rules, -2)
    course = state.course
    if course.extra_turns or course.skips:
        turns = course.extra_turns.count(seat) - course.skips.count((seat, Step.TURN_START))
        worth += _TURN * turns
    if player.owed_deal or not player.alive:
        worth += 1.5
    if not own:
        return worth + DOOR * len(player.hand)
    for card in player.hand:
        worth += prices.held[card]
    return worth


def _stakes(state: GameState, prices: Prices) -> tuple[int, int, float]:
    """Return the fight's levels, treasures and Bad Stuff, as printed on its cards."""
    fight, traits = state.combat, state.rulebook.traits
    assert fight is not None
    twins, levels, treasures, harm = dict(fight.twins), 0, fight.owed, 0.0
    for card, _ in fight.enhancers:
        treasures += traits[card].treasures
    for monster in fight.monsters + fight.slain:
        if foe := traits[card := twins.get(monster, monster)].foe:
            levels += foe.levels
            if monster in fight.monsters:
                treasures, harm = treasures + foe.treasures, harm + prices.harm[card]
    return levels, max(0, treasures), harm


def evaluate_position(
    state: GameState, seat: int, prices: Prices, weights: Sequence[float]
) -> Evaluation:
    """Evaluate a position for ``seat``. ``weights`` has the worth to it of each seat's gain."""
    score = 0.0
    for at, weight in enumerate(weights):
        score += weight * _worth(state, at, prices, own=at == seat)
    if state.winners:
        score += VICTORY if seat in state.winners else -VICTORY / 2
    fight = state.combat
    if fight is None or fight.outcome:
        return Evaluation(score, score, score)

    levels, treasures, harm = _stakes(state, prices)
    share = min(fight.share, treasures)
    won = score + weights[fight.fighter] * (levels + TREASURE * (treasures - share))
    lost = score - weights[fight.fighter] * CAUGHT * harm
    if (helper := fight.helper) is not None:
        levels = total(state, helper, Stat.HELPER_LEVELS) * len(fight.monsters)
        won += weights[helper] * (levels + TREASURE * share)
        lost -= weights[helper] * CAUGHT * harm
    if ends_game := would_end_game(state):
        is_near = state.players[seat].level + levels >= state.options.winning_level
        is_own = seat == fight.fighter or (
            seat == helper and (is_near or state.options.shared_victory)
        )
        won += VICTORY if is_own else -VICTORY / 2

    players, monsters = combat_strength(state)
    margin = players - monsters
    chance = 0.0 if margin <= 0 else min(0.95, 0.5 + 0.01 * margin) if ends_game else 0.95
    return Evaluation(lost + chance * (won - lost), won, lost, margin, ends_game)
