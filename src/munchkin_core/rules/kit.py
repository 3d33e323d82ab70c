"""What follows from the cards on one player's table, worked out once for each such table."""

from functools import cache
from itertools import compress
from typing import Final

from munchkin_core.model.card import BIG, CLASS, Limit
from munchkin_core.model.rule import VETO
from munchkin_core.model.rulebook import Held, Rulebook, index
from munchkin_core.model.state import Player
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Slot, Stat

Cards = tuple[str, ...]

_KEPT: Final = 512
_HANDS: Final = Limit(Stat.HANDS, base=2)

ROOM: Final = {
    Slot.HEADGEAR: (Limit(Stat.HEADGEAR), 1),
    Slot.ARMOR: (Limit(Stat.ARMOR), 1),
    Slot.FOOTGEAR: (Limit(Stat.FOOTGEAR), 1),
    Slot.ONE_HAND: (_HANDS, 1),
    Slot.TWO_HANDS: (_HANDS, 2),
}
"""The limit that each slot falls under, and how much of it an item takes up."""


class Kit:
    """A player's table, sorted for the rules. It depends on nothing but those cards."""

    def __init__(self, book: Rulebook, player: Player) -> None:
        self.active: Cards = ()  # all but unequipped items, and what is attached to those
        self.spare: Cards = ()  # unequipped items that could be worn
        self.removable: Cards = ()
        self.fussy: Cards = ()  # equipped items that not everyone may use
        self.cheated: Cards = ()
        self.discardable: Cards = ()
        self.playable: Cards = ()
        self.dependent: Cards = ()
        self.classes: Cards = ()
        self.spared = False  # whether he is spared his class's drawbacks
        self.gold = 0
        self.own: tuple[Held, ...] = ()  # his own rules
        self.rules = book.table_rules  # those by topic, after the table's
        self.load: dict[str, int] = {}  # how much of each limit is taken up, by its stat
        self.tight: tuple[Limit, ...] = ()  # the limits that the rest of the game may break
        for card, item in player.attached:
            self.gold += book.traits[card].gold
            if book.traits[card].lifts_limits:
                self.cheated += (item,)
        limits: dict[str, Limit] = {}
        for card in player.in_play:
            for limit, weight in self._sort(book, card, card in player.equipped):
                limits[limit.stat] = limit
                self.load[limit.stat] = self.load.get(limit.stat, 0) + weight
        for card, item in player.attached:
            if item in player.equipped:
                self.active += (card,)
        if self.spared:
            self.spared = len(self.classes) == 1
        self._gather_rules(book, player)
        self.bound = VETO in self.rules or book.wide_vetoes  # whether a veto may bind him
        self.lacks = _lacks(not self.spare, not self.removable, not self.discardable)
        for stat, limit in limits.items():
            over = limit.base is None or self.load[stat] > limit.base
            if over or stat in self.rules or book.volatile_limits:
                self.tight += (limit,)

    def _sort(self, book: Rulebook, card: str, equipped: bool) -> tuple[tuple[Limit, int], ...]:
        """File one card, and return the limits that it counts against."""
        known = book.traits[card]
        gear, limit = known.gear, known.limit
        taken: tuple[tuple[Limit, int], ...] = ()
        if limit and not (limit is BIG and card in self.cheated):
            taken = ((limit, known.weight),)
        if known.discardable:
            self.discardable += (card,)
        if known.played_from_table:
            self.playable += (card,)
        if known.needs:
            self.dependent += (card,)
        if known.spares_drawbacks:
            self.spared = True
        if limit is CLASS:
            self.classes += (book.definitions[card].id,)
        if gear is None:
            self.active += (card,)
            return taken
        self.gold += known.gold
        if equipped:
            self.active += (card,)
            if not gear.fixed:
                self.removable += (card,)
            if gear.for_class or gear.not_class or gear.sex or gear.requires:
                self.fussy += (card,)
            if gear.slot and not gear.stacks and card not in self.cheated:
                taken += (ROOM[gear.slot],)
        elif gear.wearable:
            self.spare += (card,)
        return taken

    def _gather_rules(self, book: Rulebook, player: Player) -> None:
        held: list[Held] = []
        for card in self.active:
            known = book.traits[card]
            for rule in known.rules:
                if not (rule.drawback and self.spared and known.limit is CLASS):
                    held.append((card, rule))
        for lasting in player.lasting:
            if lasting.span != "later":
                held += [(lasting.card or "", rule) for rule in lasting.rules]
        if held:
            self.own = tuple(held)
            self.rules = index(held, book.table_rules)


@cache
def _lacks(*empty: bool) -> frozenset[str]:
    return frozenset(compress(("spare", "removable", "discardable"), empty))


def kit_of(table: Table, seat: int) -> Kit:
    """Return a player's kit."""
    try:
        return table.players[seat]._kit  # type: ignore[no-any-return]
    except AttributeError:
        return _find_kit(table.rulebook, table.players[seat])


def _find_kit(book: Rulebook, player: Player) -> Kit:
    key = (player.in_play, player.equipped, player.attached, player.lasting)
    kit: Kit | None = book.kits.get(key)
    if kit is None:
        if len(book.kits) >= _KEPT:
            book.kits.clear()
        kit = book.kits[key] = Kit(book, player)
    object.__setattr__(player, "_kit", kit)
    return kit


def share_kit(old: Player, new: Player) -> None:
    """Hand a kit on to the same player after a change that leaves his table alone."""
    if kit := getattr(old, "_kit", None):
        object.__setattr__(new, "_kit", kit)
