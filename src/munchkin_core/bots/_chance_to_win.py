"""Each player's chance of winning, from a multinomial logit model of the position between turns.

The weights are fitted to games between heuristic bots by ``tests/tools/benchmarks/bots.py fit``.
"""

from math import exp
from operator import mul
from typing import Final, NamedTuple

from munchkin_core import GameState, Phase, strength
from munchkin_core.bots._evaluation import levels_to_go
from munchkin_core.bots._prices import Prices
from munchkin_core.extend import Kind


class Features(NamedTuple):
    """The model's inputs for one player.

    A player is ``close`` when a kill worth two levels would win them the game. ``beatable`` counts
    the monsters in their hand that they could beat. ``spoilers`` measures the cards that they could
    play against a rival who is close.
    """

    to_go: float
    three_to_go: float
    close: float
    last_level: float
    strength: float
    first_strength: float
    strength_at_last_level: float
    rule_strength: float
    spare_gold: float
    spare_gold_late: float
    unplayed: float
    level_ups: float
    boosts: float
    enhancers: float
    traps: float
    spoilers: float
    monsters: float
    beatable: float
    beatable_when_close: float
    margin_when_close: float
    other_cards: float
    new_deal: float
    wait: float
    wait_when_close: float


WEIGHTS: Final = Features(
    to_go=-0.170,
    three_to_go=0.177,
    close=0.388,
    last_level=0.199,
    strength=0.027,
    first_strength=0.028,
    strength_at_last_level=0.029,
    rule_strength=0.011,
    spare_gold=0.114,
    spare_gold_late=0.085,
    unplayed=0.023,
    level_ups=0.231,
    boosts=0.039,
    enhancers=0.018,
    traps=0.021,
    spoilers=0.014,
    monsters=0.209,
    beatable=0.105,
    beatable_when_close=0.080,
    margin_when_close=0.034,
    other_cards=0.041,
    new_deal=0.302,
    wait=-0.233,
    wait_when_close=-0.580,
)


def is_settled(state: GameState) -> bool:
    """Return whether the model applies: the door or end phase, with no question pending."""
    return state.phase in (Phase.DOOR, Phase.END) and not state.question


def _deal(state: GameState) -> int:
    """Return the number of cards that a player draws from each deck after dying."""
    if state.options.deal is not None:
        return state.options.deal
    return max((info.deal for info in state.rulebook.sets if info.deal is not None), default=4)


def _features(state: GameState, seat: int, prices: Prices, to_go: int, threat: bool) -> Features:
    player, traits, power = state.players[seat], state.rulebook.traits, strength(state, seat)
    rule_strength = unplayed = gold = 0.0
    boosts = enhancers = level_ups = traps = others = 0
    unused, monsters = list(player.hand), []
    for card in player.in_play:
        if traits[card].gear and card not in player.equipped:
            unused.append(card)
        else:
            rule_strength += prices.strength[card] - traits[card].bonus
    for card in unused:
        card_traits = traits[card]
        gold += card_traits.gold / 1000
        if card in prices.stays_in_play:
            unplayed += max(prices.strength[card], 0) * (card in player.hand)
        elif card_traits.foe:
            monsters.append(card_traits.foe.level)
        elif card_traits.bonus and (card_traits.played_from_table or card_traits.bonus < 0):
            boosts += abs(card_traits.bonus)
        elif card_traits.kind is Kind.ENHANCER:
            enhancers += card_traits.bonus
        elif card_traits.kind is Kind.LEVEL_UP:
            level_ups += 1
        elif card_traits.kind is Kind.TRAP:
            traps += 1
        else:
            others += 1
    close, last, gear, seats = to_go <= 2, to_go == 1, power - player.level, len(state.players)
    beatable = sum([level < power for level in monsters])
    margin = max(0, min(power + boosts - min(monsters), 25)) if monsters else 0
    wait = (seat - state.turn - (state.phase is not Phase.DOOR)) % seats / seats
    return Features(
        to_go=to_go,
        three_to_go=to_go <= 3,
        close=close,
        last_level=last,
        strength=gear,
        first_strength=min(gear, 8),
        strength_at_last_level=last * min(power, 30),
        rule_strength=rule_strength,
        spare_gold=gold * (not last),
        spare_gold_late=gold * (1 < to_go <= 4),
        unplayed=unplayed,
        level_ups=level_ups * (not last),
        boosts=boosts,
        enhancers=enhancers,
        traps=traps,
        spoilers=threat * (boosts + enhancers + 3 * traps),
        monsters=len(monsters) * (not close),
        beatable=min(beatable, 2),
        beatable_when_close=close and beatable > 0,
        margin_when_close=close * margin,
        other_cards=others,
        new_deal=player.owed_deal and _deal(state),
        wait=wait,
        wait_when_close=close * wait,
    )


def features(state: GameState, prices: Prices) -> dict[int, Features]:
    """Return the features of each player who has not left the game, by seat."""
    to_go = {at: levels_to_go(state, at) for at, p in enumerate(state.players) if not p.left}
    close = {seat for seat, levels in to_go.items() if levels <= 2}
    return {at: _features(state, at, prices, to_go[at], bool(close - {at})) for at in to_go}


def odds(state: GameState, seat: int, prices: Prices) -> float:
    """Return the chance that a seat wins the game."""
    if state.is_over:
        return float(seat in state.winners)
    scores = {at: sum(map(mul, WEIGHTS, row)) for at, row in features(state, prices).items()}
    top = max(scores.values())
    return exp(scores[seat] - top) / sum([exp(score - top) for score in scores.values()])
