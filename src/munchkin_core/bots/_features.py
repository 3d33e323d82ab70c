"""The numbers that describe a player's position between turns, for the model of who wins."""

from typing import Final, NamedTuple

from munchkin_core import GameState, Phase, strength
from munchkin_core.bots._prices import Prices
from munchkin_core.effects import Stat
from munchkin_core.extend import Kind, total

_NO_MONSTER: Final = 22


class Own(NamedTuple):
    """What one player has. ``spoilers`` are the points that they could set against a rival."""

    to_go: int
    strength: int
    gear: int
    rule_strength: float
    worn_gold: float
    spare_gold: float
    unplayed: float
    level_ups: int
    boosts: int
    enhancers: int
    traps: int
    other_doors: int
    other_treasures: int
    monsters: int
    beatable: int
    weakest_monster: int
    strongest_monster: int
    hand: int
    new_deal: int
    wait: float
    spoilers: int


SIZE: Final = len(Own._fields) + 11
"""The number of features of a player: their own, and some that compare them with the others."""


def is_settled(state: GameState) -> bool:
    """Return whether the model applies: the door or end phase, with no question pending."""
    return state.phase in (Phase.DOOR, Phase.END) and not state.question


def _deal(state: GameState) -> int:
    """Return the number of cards that a player draws from each deck after dying."""
    if state.options.deal is not None:
        return state.options.deal
    return max((info.deal for info in state.rulebook.sets if info.deal is not None), default=4)


def _own(state: GameState, seat: int, prices: Prices) -> Own:
    player, traits, power = state.players[seat], state.rulebook.traits, strength(state, seat)
    rule_strength = unplayed = worn_gold = gold = 0.0
    boosts = enhancers = level_ups = traps = doors = treasures = 0
    unused, monsters = list(player.hand), []
    for card in player.in_play:
        if traits[card].gear and card not in player.equipped:
            unused.append(card)
        else:
            rule_strength += prices.strength[card] - traits[card].bonus
            worn_gold += traits[card].gold / 1000
    for card in unused:
        known = traits[card]
        gold += known.gold / 1000
        if card in prices.stays_in_play or known.kind is Kind.ATTACHMENT:
            unplayed += max(prices.strength[card], 0) * (card in player.hand)
        elif known.foe:
            monsters.append(min(known.foe.level, _NO_MONSTER))
        elif known.bonus and (known.played_from_table or known.bonus < 0):
            boosts += abs(known.bonus)
        elif known.kind is Kind.ENHANCER:
            enhancers += known.bonus
        else:
            level_ups += known.kind is Kind.LEVEL_UP
            traps += known.kind is Kind.TRAP
            doors += known.kind is None and known.deck == "doors"
            treasures += known.kind is not Kind.LEVEL_UP and known.deck == "treasures"
    goal = state.options.winning_level + total(state, seat, Stat.WINNING_LEVEL)
    seats = len(state.players)
    return Own(
        to_go=max(1, min(goal - total(state, seat, Stat.EARLY_WIN) - player.level, 10)),
        strength=min(power, 40),
        gear=min(power - player.level, 30),
        rule_strength=rule_strength,
        worn_gold=worn_gold,
        spare_gold=gold,
        unplayed=unplayed,
        level_ups=level_ups,
        boosts=boosts,
        enhancers=enhancers,
        traps=traps,
        other_doors=doors,
        other_treasures=treasures,
        monsters=len(monsters),
        beatable=sum([level < power for level in monsters]),
        weakest_monster=min(monsters, default=_NO_MONSTER),
        strongest_monster=max(monsters, default=0),
        hand=len(player.hand),
        new_deal=player.owed_deal and _deal(state),
        wait=(seat - state.turn - (state.phase is not Phase.DOOR)) % seats / seats,
        spoilers=boosts + enhancers + 2 * traps + 6 * doors,
    )


def features(state: GameState, prices: Prices) -> dict[int, list[float]]:
    """Return the features of each player who has not left the game, by seat."""
    table = {at: _own(state, at, prices) for at, p in enumerate(state.players) if not p.left}
    rows: dict[int, list[float]] = {}
    for seat, own in table.items():
        rivals = [other for at, other in table.items() if at != seat] or [own]
        against = sum([other.spoilers for other in rivals])
        margin = own.strength + own.boosts - min(own.weakest_monster, 12)
        rows[seat] = [
            *own,
            own.to_go == 1,
            own.to_go <= 2,
            own.to_go <= 3,
            own.beatable > 0,
            own.wait == 0,
            own.spare_gold >= 1,
            min(against, 80),
            max(-30, min(margin - against, 10)),
            min([other.to_go for other in rivals]),
            max([other.strength for other in rivals]),
            sum([other.to_go == 1 for other in rivals]),
        ]
    return rows
