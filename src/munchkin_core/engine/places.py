"""The part of a draft that moves cards from place to place."""

from collections.abc import Iterable
from typing import Any, Final

from munchkin_core.engine.journal import ASIDE, Note, place
from munchkin_core.model.building import evolve
from munchkin_core.model.card_moves import Place
from munchkin_core.model.events import Event
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import Combat, Link, Pile, Player
from munchkin_core.model.terms import Kind, Phase, Zone
from munchkin_core.model.work import spend
from munchkin_core.queries.loadout import attachments_of

_PERSONAL: Final = frozenset({Zone.HAND, Zone.TABLE, Zone.PEEK})
_LOOSE: Final = frozenset({Zone.ASIDE, Zone.SHARED, Zone.OUT})

_Lifted = tuple[Place, tuple[Link, ...], tuple[Link, ...]]
"""Where a card lay, the links of its attachments, and those of the items that it has carried."""


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    if card not in cards:
        return cards
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


class Places:
    """Every place where a card can lie, and the one way to move a card between them."""

    rulebook: Rulebook
    players: tuple[Player, ...]
    doors: Pile
    treasures: Pile
    piles: tuple[tuple[str, Pile], ...]
    combat: Combat | None
    aside: tuple[str, ...]
    shared: tuple[str, ...]
    attached: tuple[Link, ...]
    out: tuple[str, ...]
    turn: int
    phase: Phase
    events: tuple[Event, ...]
    notes: list[Note]

    def note(self, cards: Iterable[str], source: Place, destination: Place) -> None:
        """Note that some cards have moved."""
        for card in cards:
            self.notes.append((card, source, destination, len(self.events)))

    def update(self, seat: int, **changes: Any) -> None:
        players = list(self.players)
        players[seat] = evolve(players[seat], **changes)
        self.players = tuple(players)

    def pile(self, deck: str) -> Pile:
        """Return a deck or a pile. Raises ``ValueError`` if the game has none of that name."""
        if deck not in self.rulebook.decks:
            raise ValueError(f"this game has no pile {deck!r}")
        pile: Pile = dict(self.piles)[deck] if deck in self.rulebook.piles else getattr(self, deck)
        return pile

    def set_pile(self, deck: str, pile: Pile) -> None:
        """Replace a deck or a pile."""
        if deck in self.rulebook.piles:
            self.piles = tuple((name, pile if name == deck else old) for name, old in self.piles)
        else:
            setattr(self, deck, pile)

    def move(self, card: str, zone: Zone, seat: int | None = None, *, under: bool = False) -> None:
        zone = zone if type(zone) is Zone else Zone(zone)
        spend(2 + len(self.rulebook.cards) // 250)
        if zone in _PERSONAL:
            if seat is None:
                raise ValueError(f"moving a card to the {zone} takes a seat")
            zone = zone if self.players[seat].alive else Zone.DISCARD
        source, links, carried = self._lift(card)
        if zone is Zone.TABLE and seat is not None:
            player = self.players[seat]
            self.update(seat, in_play=(*player.in_play, card), attached=player.attached + links)
            self.note((card, *dict(links)), source, place(zone, seat, None))
            for link in carried:
                self.move(link[0], zone, seat)
                self.update(seat, carried=(*self.players[seat].carried, link))
            return
        self.note((card,), source, self._put(card, zone, seat, under))
        for attachment, _ in links:
            self.note((attachment,), source, self._put(attachment, Zone.DISCARD))
        for item, _ in carried:
            self.move(item, Zone.DISCARD)

    def _put(self, card: str, zone: Zone, seat: int | None = None, under: bool = False) -> Place:
        """Put a lifted card down, and return where it lies."""
        if zone in _PERSONAL and seat is not None:
            self._give(card, zone, seat)
            return place(zone, seat, None)
        if zone in _LOOSE:
            setattr(self, zone, (*getattr(self, zone), card))
            return place(zone, None, None)
        if zone is Zone.FIGHT and self.combat:
            self.combat = evolve(self.combat, cards=(*self.combat.cards, card))
            return place(zone, None, None)
        deck = str(self.rulebook.traits[card].deck)
        draw, discard = (pile := self.pile(deck)).draw, pile.discard
        if zone is Zone.DECK:
            self.set_pile(deck, Pile((*draw, card) if under else (card, *draw), discard))
            return place(zone, None, deck)
        self.set_pile(deck, Pile(draw, (*discard, card)))
        return place(Zone.DISCARD, None, deck)

    def _give(self, card: str, zone: Zone, seat: int) -> None:
        player = self.players[seat]
        if zone is Zone.PEEK:
            self.update(seat, peek=(*player.peek, card))
        elif seat == self.turn or self.phase is Phase.SETUP:
            self.update(seat, hand=(*player.hand, card))
        else:
            self.update(seat, hand=(*player.hand, card), received=(*player.received, card))

    def _lift(self, card: str) -> _Lifted:
        """Take a card from wherever it lies, together with its attachments."""
        if card in self.aside:
            self.aside = _without(self.aside, card)
            return ASIDE, (), ()
        if self.combat and card in self.combat.cards:
            self._lift_from_fight(self.combat, card)
            return place(Zone.FIGHT, None, None), (), ()
        if card in self.shared:
            gone = [card, *attachments_of(self.attached, [card])]
            links = tuple(link for link in self.attached if link[0] in gone[1:])
            self.shared = tuple(other for other in self.shared if other not in gone)
            self.attached = tuple(link for link in self.attached if link[0] not in gone)
            return place(Zone.SHARED, None, None), links, ()
        if card in self.out:
            self.out = _without(self.out, card)
            return place(Zone.OUT, None, None), (), ()
        return self._lift_from_player_or_pile(card)

    def _lift_from_player_or_pile(self, card: str) -> _Lifted:
        for seat, player in enumerate(self.players):
            if card in player.hand:
                hand, received = _without(player.hand, card), _without(player.received, card)
                self.update(seat, hand=hand, received=received)
                return place(Zone.HAND, seat, None), (), ()
            if card in player.in_play or (player.attached and card in dict(player.attached)):
                return self._lift_from_table(card, seat, player)
            if card in player.peek:
                self.update(seat, peek=_without(player.peek, card))
                return place(Zone.PEEK, seat, None), (), ()
        deck = str(self.rulebook.traits[card].deck)
        pile = self.pile(deck)
        self.set_pile(deck, Pile(_without(pile.draw, card), _without(pile.discard, card)))
        return place(Zone.DISCARD if card in pile.discard else Zone.DECK, None, deck), (), ()

    def _lift_from_table(self, card: str, seat: int, player: Player) -> _Lifted:
        gone = [card, *attachments_of(player.attached, [card])]
        changes: dict[str, Any] = {
            "in_play": _without(player.in_play, card),
            "equipped": _without(player.equipped, card),
            "attached": tuple([link for link in player.attached if link[0] not in gone]),
            "carried": tuple([link for link in player.carried if not {*link} & {*gone}]),
        }
        if self.rulebook.traits[card].kind is Kind.TRAP:
            changes["lasting"] = tuple(old for old in player.lasting if old.card != card)
        self.update(seat, **changes)
        links = tuple([link for link in player.attached if link[0] in gone[1:]])
        carried = tuple([link for link in player.carried if link[1] in gone])
        return place(Zone.TABLE, seat, None), links, carried

    def _lift_from_fight(self, fight: Combat, card: str) -> None:
        gone = {card, *(twin for twin, copied in fight.twins if copied == card)}
        self.combat = evolve(
            fight,
            cards=_without(fight.cards, card),
            monsters=tuple([monster for monster in fight.monsters if monster not in gone]),
            slain=tuple([monster for monster in fight.slain if monster not in gone]),
            enhancers=tuple([link for link in fight.enhancers if link[0] != card]),
            runs=tuple([run for run in fight.runs if run[1] not in gone]),
        )
