"""What a player has, as numbers, to tell whether a loop gains."""

from collections.abc import Sequence
from typing import NamedTuple

from munchkin_core.engine.reducer import strength
from munchkin_core.model.state import GameState, Player


class Wealth(NamedTuple):
    """What one player has at one moment, each thing by its name."""

    stock: dict[str, int]
    """What can run out, and so can be a real cost."""
    edge: dict[str, int]
    """What else can be gained. To lose some is no cost, as that can go on without end."""


def _cards(player: Player) -> int:
    return len(player.hand) + len(player.in_play) + len(player.attached)


def wealth_of(state: GameState, seat: int) -> Wealth:
    """Return what a player has."""
    player, fight = state.players[seat], state.combat
    rivals = [other for other in state.players if other is not player]
    stock = {"level": player.level, "card": len(player.hand), **dict(player.counters)}
    stock["card in play"] = _cards(player) - len(player.hand)
    edge = {
        "strength": strength(state, seat) - player.level,
        "level lost by rivals": -sum(rival.level for rival in rivals),
        "card lost by rivals": -sum(map(_cards, rivals)),
        "extra turn": state.course.extra_turns.count(seat),
        "skipped step for rivals": sum(other != seat for other, _ in state.course.skips),
        "lasting rule": sum(len(other.lasting) for other in state.players),
    }
    if fight:
        for side, line in fight.boosts:
            name = f"strength {'for' if line.amount > 0 else 'less for'} the {side}"
            edge[name] = edge.get(name, 0) + abs(line.amount)
        edge["treasure"], edge["to run away"] = fight.owed, fight.run_bonus
    return Wealth(stock, edge)


def _changes(old: dict[str, int], new: dict[str, int]) -> dict[str, int]:
    return {name: new.get(name, 0) - old.get(name, 0) for name in old | new}


def gain_between(old: Wealth, new: Wealth) -> str:
    """Return in words what was gained at no cost, or nothing if there is no such gain."""
    stock, edge = _changes(old.stock, new.stock), _changes(old.edge, new.edge)
    if min(stock.values()) < 0:
        return ""
    gains = [(name, count) for name, count in (*stock.items(), *edge.items()) if count > 0]
    return " and ".join(f"+{count} {name}" for name, count in gains[:2])


def longest_rise(wealth: Sequence[Wealth]) -> list[int]:
    """Return the longest line of moments at which one thing rose each time, at no cost."""
    best = [0]
    for part in (0, 1):
        for name in dict.fromkeys(name for moment in wealth for name in moment[part]):
            counts = [moment[part].get(name, 0) for moment in wealth]
            if len(set(counts)) <= len(best):
                continue
            lines: list[list[int]] = []
            for at, count in enumerate(counts):
                earlier = (
                    line
                    for old, line in enumerate(lines)
                    if counts[old] < count and gain_between(wealth[old], wealth[at])
                )
                lines.append([*max(earlier, key=len, default=[]), at])
            best = max((best, *lines), key=len)
    return best
