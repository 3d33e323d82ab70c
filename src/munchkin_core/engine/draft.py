"""The private, mutable game behind ``Context``. One is made for each action, and frozen once."""

from typing import Any, Final

from attrs import evolve

from munchkin_core.engine import chance
from munchkin_core.engine.triggers import triggered_by
from munchkin_core.model.effect import Effect, Task
from munchkin_core.model.events import Event, Reshuffled, Rolled
from munchkin_core.model.pieces import Data
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Chance, GameState, Pile, Player
from munchkin_core.model.terms import Deck, Kind, Phase, Zone
from munchkin_core.queries.monsters import fight_of

_PERSONAL: Final = frozenset({Zone.HAND, Zone.TABLE, Zone.PEEK})


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    if card not in cards:
        return cards
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


class Draft:
    """A game in the middle of an action. The next state shares every part that it leaves alone."""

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
        self.players_before = state.players
        self._asked_for: list[Task] = []
        self._triggered: list[Task] = []

    def freeze(self, revision: int, since: int) -> GameState:
        """Return the next state."""
        return GameState(
            self.rulebook, self.options, self.chance, self.players, self.doors, self.treasures,
            self.turn, self.turns, self.phase, self.combat, self.aside, self.shared, self.pending,
            self.passed, self.marks, self.data, self.winners, self.events, revision, since,
        )  # fmt: skip

    def queue_new_effects(self) -> None:
        """Queue the effects that the last step asked for, and then those that it triggered."""
        self.pending += tuple(reversed(self._asked_for + self._triggered))
        self._asked_for, self._triggered = [], []

    def then(self, scope: Scope, *effects: Effect | None) -> None:
        self._asked_for += [Task(effect, scope) for effect in effects if effect is not None]

    def emit(self, event: Event) -> None:
        self.events += (event,)
        self._triggered += triggered_by(self, event)

    def update(self, seat: int, **changes: Any) -> None:
        players = list(self.players)
        players[seat] = evolve(players[seat], **changes)
        self.players = tuple(players)

    def revise(self, **changes: object) -> None:
        for name, value in changes.items():
            getattr(self, name)  # a misspelt name must fail
            setattr(self, name, value)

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
        deck = Deck(deck)
        pile: Pile = getattr(self, deck)
        stock, discard = pile.draw, pile.discard
        if len(stock) < count and discard:
            refill, self.chance = chance.shuffled(self.chance, discard)
            stock, discard = stock + refill, ()
            self.emit(Reshuffled(self.turn, deck))
        cards = stock[:count]
        setattr(self, deck, Pile(stock[count:], discard))
        self.aside += cards
        return cards

    def move(self, card: str, zone: Zone, seat: int | None = None) -> None:
        zone = Zone(zone)
        attachments = self._lift(card)
        if zone in _PERSONAL:
            if seat is None:
                raise ValueError(f"moving a card to the {zone} takes a seat")
            if self.players[seat].alive:
                self._give(card, zone, seat, attachments)
                if zone is Zone.TABLE:
                    return
            else:
                self._discard(card)
        elif zone is Zone.ASIDE:
            self.aside += (card,)
        elif zone is Zone.SHARED:
            self.shared += (card,)
        elif zone is Zone.FIGHT and self.combat:
            self.combat = evolve(self.combat, cards=(*self.combat.cards, card))
        else:
            self._discard(card)
        for attachment in attachments:
            self._discard(attachment)

    def _give(self, card: str, zone: Zone, seat: int, attachments: list[str]) -> None:
        player = self.players[seat]
        if zone is Zone.TABLE:
            attached = player.attached + tuple([(attachment, card) for attachment in attachments])
            self.update(seat, in_play=(*player.in_play, card), attached=attached)
        elif zone is Zone.PEEK:
            self.update(seat, peek=(*player.peek, card))
        elif seat == self.turn or self.phase is Phase.SETUP:
            self.update(seat, hand=(*player.hand, card))
        else:
            self.update(seat, hand=(*player.hand, card), received=(*player.received, card))

    def _discard(self, card: str) -> None:
        deck = self.rulebook.traits[card].deck
        pile: Pile = getattr(self, deck)
        setattr(self, deck, Pile(pile.draw, (*pile.discard, card)))

    def _lift(self, card: str) -> list[str]:
        """Take a card from wherever it lies, and return its attachments."""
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
            setattr(self, deck, Pile(pile.draw, _without(pile.discard, card)))
        return []

    def _lift_from_table(self, card: str, seat: int, player: Player) -> list[str]:
        changes: dict[str, Any] = {
            "in_play": _without(player.in_play, card),
            "equipped": _without(player.equipped, card),
            "attached": tuple([link for link in player.attached if card not in link]),
        }
        if self.rulebook.traits[card].kind is Kind.TRAP:
            changes["lasting"] = tuple(old for old in player.lasting if old.card != card)
        self.update(seat, **changes)
        return [attachment for attachment, item in player.attached if item == card]

    def _lift_from_fight(self, card: str) -> None:
        fight = fight_of(self)
        gone = {card, *(twin for twin, copied in fight.twins if copied == card)}
        self.combat = evolve(
            fight,
            cards=_without(fight.cards, card),
            monsters=tuple([monster for monster in fight.monsters if monster not in gone]),
            enhancers=tuple([link for link in fight.enhancers if link[0] != card]),
            runs=tuple([run for run in fight.runs if run[1] not in gone]),
        )
