"""What a bot's cards could do to the score of a fight, and at what cost."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from munchkin_core.actions import Action, Discard, Play, Use
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._evaluation import VICTORY
from munchkin_core.bots._prices import TREASURE
from munchkin_core.extend import CustomAction, Ignores, Kind

WORTHWHILE: Final = 0.05


class Swing(NamedTuple):
    """An ``action`` that moves a fight some ``points`` the bot's way, at a ``cost``."""

    action: Action
    points: int
    cost: float


def _may_matter(decision: Decision, action: Action, in_fight: bool) -> bool:
    """Return whether an action could change the fight in this player's favour."""
    fight = decision.view.combat
    assert fight is not None
    if isinstance(action, Discard):
        return (
            in_fight
            and decision.traits[action.card].kind is Kind.CLASS
            and _is_targeted(decision, action.card)
        )
    if not isinstance(action, Play):
        return isinstance(action, (Use, CustomAction))
    known, target = decision.traits[action.card], action.aim
    if isinstance(target, int):
        return not in_fight and target in fight.seats and known.kind is not Kind.LEVEL_UP
    if target in ("players", "monsters"):
        return known.bonus <= 0 or (target == "players") == in_fight
    if target is None and (known.gear or known.limit or known.kind is Kind.LEVEL_UP):
        return in_fight or (known.played_from_table and not known.bonus)
    return target is not None or known.kind is not Kind.TRAP


def _is_targeted(decision: Decision, card: str) -> bool:
    """Return whether a rule adds to the monsters' strength, perhaps because of the bot's class."""
    standing = decision.view.standing
    assert standing is not None
    return any(line.kind == "rule" and line.amount > 0 for line in standing.monster_lines) or any(
        line.card == card and line.amount < 0 for line in standing.player_lines
    )


def _ignores_bonuses(decision: Decision) -> bool:
    """Return whether a card in sight may keep a bonus for the players from counting."""
    seen, traits = decision.view, decision.traits
    assert seen.combat is not None
    known = [traits[card] for card in (*seen.combat.cards, *seen.shared, *decision.me.in_play)]
    groups = [one.foe.rules if one.foe else one.rules for one in known]
    groups += [left.rules for left in decision.me.lasting]
    return any(isinstance(rule, Ignores) for rules in groups for rule in rules)


class Swings:
    """What the bot could do about a fight that is going the wrong way.

    ``needed`` is the number of points that would turn it. Printed bonuses are read from the cards.
    The other actions are tried only when ``try_the_rest`` is called.
    """

    def __init__(self, decision: Decision, actions: Sequence[Action]) -> None:
        fight, standing = decision.view.combat, decision.view.standing
        assert fight is not None and standing is not None
        in_fight, margin = decision.seat in fight.seats, standing.players - standing.monsters
        self.direction, self.needed = (1, 1 - margin) if in_fight else (-1, margin)
        self.by_card: dict[object, Swing] = {}
        """The best action of each card."""
        self.way_out: Swing | None = None
        """The best action that leaves the bot better off without turning the fight."""
        self._untried: list[Action] = []
        is_plain = not (in_fight and _ignores_bonuses(decision))
        for action in actions:
            if _may_matter(decision, action, in_fight) and not (
                is_plain and isinstance(action, Play) and self._read(decision, action)
            ):
                self._untried.append(action)

    def _add(self, action: Action, points: int, cost: float) -> None:
        card = getattr(action, "card", action)
        if points > (self.by_card[card].points if card in self.by_card else 0):
            self.by_card[card] = Swing(action, points, max(cost, 0.01))

    def _read(self, decision: Decision, play: Play) -> bool:
        """Add the swing of a card with a plain bonus. Return whether it has one."""
        if play.card not in decision.prices.plain_bonuses:
            return False
        known, cost = decision.traits[play.card], decision.prices.held[play.card]
        if play.target is not None:
            points = known.bonus if play.target == "players" else -known.bonus
            lost = -TREASURE * known.treasures if self.direction > 0 else 0
            self._add(play, self.direction * points, cost + lost)
        return True

    def try_the_rest(self, decision: Decision) -> None:
        """Try the actions whose effect cannot be read from their cards."""
        trials, self._untried = decision.trials(self._untried), []
        for action, after in trials:
            now = decision.current
            assert now.margin is not None
            if after.margin is not None and after.ends_game >= now.ends_game:
                cost = now.won - after.won if self.direction > 0 else now.lost - after.lost
                self._add(action, self.direction * (after.margin - now.margin), cost)
            elif self.direction < 0 and after.score > now.score:
                self._add(action, self.needed, now.lost - after.score)
            cost = now.score - after.score
            if cost < (self.way_out.cost if self.way_out else -WORTHWHILE):
                self.way_out = Swing(action, 0, cost)

    @property
    def reach(self) -> int:
        """The points of all the swings together."""
        return sum([swing.points for swing in self.by_card.values()])

    def cheapest(self, needed: int) -> tuple[float, tuple[Action, ...]]:
        """Return the cost and the actions of the cheapest way to get some points, if any."""
        best: dict[int, tuple[float, tuple[Action, ...]]] = {0: (0.0, ())}
        for action, points, cost in self.by_card.values():
            for got, (spent, taken) in list(best.items()):
                total = min(got + points, needed)
                if total not in best or spent + cost < best[total][0]:
                    best[total] = (spent + cost, (*taken, action))
        return best.get(max(needed, 0), (VICTORY, ()))
