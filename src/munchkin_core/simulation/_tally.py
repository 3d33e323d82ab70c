"""Counts what happens in the fights of one game, and to its cards."""

from collections import Counter
from enum import StrEnum
from typing import Final

from munchkin_core import GameState, View
from munchkin_core import events as ev
from munchkin_core.parts import Combat, Standing

CLOSE: Final = 2
"""A fight is close if it would have gone the other way with this many points more on one side."""
WIDEST: Final = 20
"""Wider margins are counted as this one."""


class Of(StrEnum):
    """The things that are counted. Each is for the whole game, for a seat or for a card."""

    FIGHTS = "fights"
    """For a card: the fights that it added a number to."""
    WON = "won"
    WON_ALONE = "won alone"
    MARGINS = "margins"
    """The sum of the players' strength minus the monsters'."""
    MARGIN = "margin"
    """The fights that had a certain margin, which stands in place of a card."""
    CLOSE = "close"
    TURNED = "turned"
    """The fights that the other side would have won without a card's number."""
    POINTS = "points"
    """The sum of a card's numbers in its fights, for either side."""
    MET = "met"
    BEATEN = "beaten"
    DEATHS = "deaths"
    LAST_FIGHTS = "last fights"
    """The fights in which a player was, at some moment, about to win the game."""
    STOPPED = "stopped"
    SOLD = "sold"
    USES = "uses"
    """The times that a card was put to use, and not only put on a table."""


Counts = Counter[tuple[Of, str | int | None]]
"""Counts by thing and subject. A subject is a card's id, a seat, or ``None`` for the game."""


class Tally:
    """Is shown each view and each new state of a game."""

    def __init__(self) -> None:
        self.counts: Counts = Counter()
        self.used: set[str] = set()
        """The cards that were played, used, equipped, fought or sprung."""
        self._fight: tuple[Combat, Standing] | None = None
        self._is_last_fight = False
        self._danger: str | None = None
        """The monster or the Trap that would get the blame for a death now."""

    def see(self, seen: View) -> None:
        """Note how an open fight stands."""
        if (fight := seen.combat) and (standing := seen.standing) and not fight.outcome:
            self._fight, fighter = (fight, standing), seen.players[fight.fighter]
            if fight.monsters and standing.players > standing.monsters:
                self._is_last_fight |= fighter.level + standing.levels >= fighter.winning_level

    def _add(self, what: Of, *subjects: str | int | None, amount: int = 1) -> None:
        for subject in subjects:
            self.counts[what, subject] += amount

    def follow(self, state: GameState) -> None:
        """Count the events of the last action."""
        self.used.update(state.shared)
        for event in state.events:
            if isinstance(event, (ev.Played, ev.Used, ev.Equipped, ev.TrapHit)):
                self.used.add(event.card)
                if not (isinstance(event, ev.Played) and event.put_down):
                    self._add(Of.USES, _printed(event.card))
                if isinstance(event, ev.TrapHit):
                    self._danger = _printed(event.card)
            elif isinstance(event, ev.MonsterAppeared):
                self.used.add(event.monster)
                self._add(Of.MET, _printed(event.monster))
            elif isinstance(event, ev.FightDecided):
                self._count_fight(event)
            elif isinstance(event, ev.Killed):
                self._add(Of.BEATEN, _printed(event.monster))
            elif isinstance(event, ev.Caught):
                self._danger = _printed(event.monster)
            elif isinstance(event, ev.Died):
                self._add(Of.DEATHS, *{None, self._danger})
            elif isinstance(event, ev.Sold):
                self._add(Of.SOLD, *map(_printed, event.cards))
            elif isinstance(event, (ev.FightEnded, ev.Won, ev.TurnStarted)):
                if self._is_last_fight:
                    self._add(Of.LAST_FIGHTS, None)
                    self._add(Of.STOPPED, None, amount=not state.is_over)
                self._fight, self._is_last_fight, self._danger = None, False, None

    def _count_fight(self, event: ev.FightDecided) -> None:
        margin, shares = event.players - event.monsters, Counter[str]()
        if self._fight:
            fight, standing = self._fight
            for sign, lines in ((1, standing.player_lines), (-1, standing.monster_lines)):
                for line in lines:
                    if line.card and line.kind not in ("level", "minimum"):
                        shares[_printed(line.card)] += sign * line.amount
        is_alone = not self._fight or fight.helper is None
        subjects = (None, event.seat, *shares)
        self._add(Of.FIGHTS, *subjects)
        self._add(Of.WON, *subjects, amount=margin > 0)
        self._add(Of.WON_ALONE, *subjects, amount=margin > 0 and is_alone)
        self._add(Of.MARGINS, *subjects, amount=margin)
        self._add(Of.MARGIN, max(-WIDEST, min(margin, WIDEST)))
        self._add(Of.CLOSE, None, amount=-CLOSE < margin <= CLOSE)
        for card, share in shares.items():
            self._add(Of.POINTS, card, amount=abs(share))
            self._add(Of.TURNED, card, amount=(margin > 0) != (margin - share > 0))


def _printed(card: str) -> str:
    """Return a card's id without the number of its copy."""
    return card.partition("#")[0]
