"""The private, mutable game behind ``Context``. One is made for each action, and frozen once."""

from typing import Any, Final

from munchkin_core.engine import chance
from munchkin_core.model.copying import build, replace
from munchkin_core.model.effect import Effect, Task
from munchkin_core.model.events import Event, Reshuffled, Rolled
from munchkin_core.model.pieces import Data
from munchkin_core.model.state import Chance, GameState, Pile, Player, Unsettled
from munchkin_core.model.table import Scope
from munchkin_core.model.terms import SETUP, Deck, Zone
from munchkin_core.rules.abilities import triggered_by
from munchkin_core.rules.kit import share_kit
from munchkin_core.rules.standing import in_force

_PERSONAL: Final = frozenset({Zone.HAND, Zone.TABLE, Zone.PEEK})
_OFF_TABLE: Final = frozenset({"hand", "received", "peek", "owed_deal", "alive"})


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    if card not in cards:
        return cards
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


class Draft(Unsettled):
    """A game in the middle of an action. Whatever it leaves alone, the next state shares."""

    __slots__ = GameState.__slots__

    def __init__(self, state: GameState) -> None:
        self.rulebook = state.rulebook
        self.options = state.options
        self.chance = state.chance
        self.players = state.players
        self.doors = state.doors
        self.treasures = state.treasures
        self.turn = state.turn
        self.turns = state.turns
        self.phase = state.phase
        self.combat = state.combat
        self.aside = state.aside
        self.shared = state.shared
        self.pending = state.pending
        self.passed = state.passed
        self.marks = state.marks
        self.data = state.data
        self.winners = state.winners
        self.events: tuple[Event, ...] = ()
        self._next: tuple[Task, ...] = ()  # what the present step has asked for
        self._triggered: tuple[Task, ...] = ()  # what its events have set off
        self._changed: tuple[int, ...] = ()  # the seats whose limits have to be looked at
        self._peeking = bool(state.pending)  # whether anyone may be looking at cards

    def freeze(self, revision: int, since: int) -> GameState:
        """Become the next state. The two classes have the same slots, so nothing is copied."""
        state: Any = self
        state.revision, state.since = revision, since
        state.__class__ = GameState
        return state  # type: ignore[no-any-return]

    def then(self, scope: Scope, *effects: Effect | None) -> None:
        for effect in effects:
            if effect is not None:
                self._next += (Task(effect, scope),)

    def emit(self, event: Event) -> None:
        self.events += (event,)
        if event.cues and in_force(self, type(event)):
            self._triggered += tuple(triggered_by(self, event))

    def update(self, seat: int, **fields: object) -> None:
        players = list(self.players)
        old = players[seat]
        players[seat] = replace(old, **fields)
        self.players = tuple(players)
        if _OFF_TABLE.issuperset(fields):
            share_kit(old, players[seat])
        elif seat not in self._changed:
            self._changed += (seat,)

    def revise(self, **fields: object) -> None:
        for name in fields:
            setattr(self, name, fields[name])

    def store(self, data: Data) -> None:
        self.data = (*(old for old in self.data if type(old) is not type(data)), data)

    def random(self, below: int) -> int:
        number, self.chance = chance.below(self.chance, below)
        return number

    def roll(self, seat: int) -> int:
        if dice := self.chance.dice:
            face, self.chance = dice[0], Chance(self.chance.key, self.chance.counter, dice[1:])
        else:
            face = self.random(6) + 1
        self.emit(Rolled(seat, face))
        return face

    def draw(self, deck: Deck, count: int = 1) -> tuple[str, ...]:
        if count <= 0:
            return ()
        pile: Pile = getattr(self, deck)
        stock, discard = pile.draw, pile.discard
        if len(stock) < count and discard:
            refill, self.chance = chance.shuffled(self.chance, discard)
            stock, discard = stock + refill, ()
            self.emit(Reshuffled(self.turn, deck))
        cards = stock[:count]
        setattr(self, deck, build(Pile, stock[count:], discard))
        self.aside += cards
        return cards

    def move(self, card: str, zone: Zone, seat: int | None = None) -> None:
        attachments = self._lift(card)
        if zone in _PERSONAL:
            if seat is None:
                raise ValueError(f"moving a card to the {zone} takes a seat")
            if self.players[seat].alive:
                self._give(card, zone, seat, attachments)
                if zone == "table":
                    return
            else:
                self._discard(card)
        elif zone == "aside":
            self.aside += (card,)
        elif zone == "shared":
            self.shared += (card,)
        elif zone == "fight" and self.combat:
            self.combat = replace(self.combat, cards=(*self.combat.cards, card))
        else:
            self._discard(card)
        for attachment in attachments:
            self._discard(attachment)

    def _give(self, card: str, zone: Zone, seat: int, attachments: list[str]) -> None:
        player = self.players[seat]
        if zone == "table":
            attached = player.attached + tuple([(attachment, card) for attachment in attachments])
            self.update(seat, in_play=(*player.in_play, card), attached=attached)
        elif zone == "peek":
            self._peeking = True
            self.update(seat, peek=(*player.peek, card))
        elif seat == self.turn or self.phase is SETUP:
            self.update(seat, hand=(*player.hand, card))
        else:
            self.update(seat, hand=(*player.hand, card), received=(*player.received, card))

    def _discard(self, card: str) -> None:
        deck = self.rulebook.traits[card].deck
        pile: Pile = getattr(self, deck)
        setattr(self, deck, build(Pile, pile.draw, (*pile.discard, card)))

    def _lift(self, card: str) -> list[str]:
        """Take a card from wherever it lies, and return what was attached to it."""
        if card in self.aside:
            self.aside = _without(self.aside, card)
        elif self.combat and card in self.combat.cards:
            self._lift_from_fight(card)
        elif card in self.shared:
            self.shared = _without(self.shared, card)
        else:
            for seat, player in enumerate(self.players):
                if card in player.hand:
                    hand, received = _without(player.hand, card), _without(player.received, card)
                    self.update(seat, hand=hand, received=received)
                    return []
                if card in player.in_play or (player.attached and card in dict(player.attached)):
                    return self._lift_from_table(card, seat, player)
                if card in player.peek:
                    self.update(seat, peek=_without(player.peek, card))
                    return []
            deck = self.rulebook.traits[card].deck
            pile: Pile = getattr(self, deck)
            if card not in pile.discard:
                raise ValueError(f"{card} is in a draw pile; draw it before you move it")
            setattr(self, deck, build(Pile, pile.draw, _without(pile.discard, card)))
        return []

    def _lift_from_table(self, card: str, seat: int, player: Player) -> list[str]:
        changes: dict[str, Any] = {
            "in_play": _without(player.in_play, card),
            "equipped": _without(player.equipped, card),
            "attached": tuple([link for link in player.attached if card not in link]),
        }
        if player.lasting and "trap" in self.rulebook.traits[card].keywords:
            changes["lasting"] = tuple(old for old in player.lasting if old.card != card)
        self.update(seat, **changes)
        return [attachment for attachment, item in player.attached if item == card]

    def _lift_from_fight(self, card: str) -> None:
        combat = self.combat
        assert combat is not None
        gone = {card, *(twin for twin, copied in combat.twins if copied == card)}
        self.combat = replace(
            combat,
            cards=_without(combat.cards, card),
            monsters=tuple([monster for monster in combat.monsters if monster not in gone]),
            enhancers=tuple([link for link in combat.enhancers if link[0] != card]),
            runs=tuple([run for run in combat.runs if run[1] not in gone]),
        )
