"""Evaluates a position for one seat. The score is its lead over its rivals, in levels."""

from math import exp, log
from typing import Final, NamedTuple

from munchkin_core import GameState, combat_strength
from munchkin_core.bots._prices import DOOR, STRENGTH, TREASURE, Prices, rules_strength
from munchkin_core.effects import Stat, Step
from munchkin_core.extend import total

VICTORY: Final = 12.0
_BAD_STUFF: Final = 0.7
_TURN: Final = 0.8
_SPREAD: Final = 2.0
"""A rival who is this many levels ahead of another has e times the weight."""


class Evaluation(NamedTuple):
    """A position's ``score``. In a fight, also the scores if the fight is won or lost."""

    score: float
    won: float
    lost: float
    margin: int | None = None
    """The players' strength minus the monsters' strength, or ``None`` outside an open fight."""
    wins_game: bool = False
    """Whether winning the fight would win the game."""


def player_value(state: GameState, seat: int, prices: Prices, *, own: bool) -> float:
    """Return a player's level plus the value of their cards, in levels.

    The hand is priced card by card only if it is the bot's ``own``. Otherwise only its size counts.
    """
    player, traits = state.players[seat], state.rulebook.traits
    worth = float(player.level)
    for card in player.in_play:
        in_use = card in player.equipped or not traits[card].gear
        worth += prices.active[card] if in_use else prices.unequipped[card]
    for card, item in player.attached:
        worth += (
            prices.active[card]
            if item in player.equipped or not traits[item].gear
            else prices.held[card] - 0.05
        )
    for lasting in player.lasting:
        if lasting.span != "this":
            worth += 0.5 * STRENGTH * rules_strength(lasting.rules, -2)
    course = state.course
    worth += _TURN * (course.extra_turns.count(seat) - course.skips.count((seat, Step.TURN_START)))
    if player.owed_deal or not player.alive:
        worth += 1.5
    if own:
        return worth + sum([prices.held[card] for card in player.hand])
    return worth + DOOR * len(player.hand)


def _lead(values: list[float], seat: int, rival_weight: float) -> float:
    top = max(values)
    rivals = sum([exp((f - top) / _SPREAD) for at, f in enumerate(values) if at != seat])
    return values[seat] - rival_weight * (top + _SPREAD * log(rivals + 1e-12))


def levels_to_go(state: GameState, seat: int) -> int:
    """Return the number of levels that a player must gain from a kill to win the game."""
    goal = state.options.winning_level + total(state, seat, Stat.WINNING_LEVEL)
    return max(1, goal - total(state, seat, Stat.EARLY_WIN) - state.players[seat].level)


def _stakes(state: GameState) -> tuple[int, int]:
    """Return the levels and treasures for winning the fight, as printed on its cards."""
    fight, traits = state.combat, state.rulebook.traits
    assert fight is not None
    twins = dict(fight.twins)
    monsters = [
        stats for monster in fight.monsters if (stats := traits[twins.get(monster, monster)].foe)
    ]
    extra = fight.owed + sum([traits[card].treasures for card, _ in fight.enhancers])
    slain = [stats for monster in fight.slain if (stats := traits[twins.get(monster, monster)].foe)]
    return sum([stats.levels for stats in monsters + slain]), max(
        0, extra + sum([stats.treasures for stats in monsters])
    )


def evaluate_position(
    state: GameState, seat: int, prices: Prices, rival_weight: float
) -> Evaluation:
    """Evaluate a position for ``seat``.

    ``rival_weight`` is the weight of a rival's loss, where the seat's own gain has weight 1.
    """
    values = [
        -VICTORY if player.left else player_value(state, at, prices, own=at == seat)
        for at, player in enumerate(state.players)
    ]
    for winner in state.winners:
        values[winner] += VICTORY * (2 if winner == seat else 1)
    fight = state.combat
    if fight is None or fight.outcome:
        score = _lead(values, seat, rival_weight)
        return Evaluation(score, score, score)

    (levels, treasures), won, lost = _stakes(state), values, list(values)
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
    if_won, if_lost = _lead(won, seat, rival_weight), _lead(lost, seat, rival_weight)
    return Evaluation(if_lost + chance * (if_won - if_lost), if_won, if_lost, margin, bool(winners))
