"""Builds a whole game from a view, by dealing the hidden cards again at random."""

from collections.abc import Iterator
from itertools import islice

from munchkin_core.engine import chance
from munchkin_core.model.state import GameState, Pile, Player
from munchkin_core.model.terms import Deck
from munchkin_core.views.seat_view import Backs, View


def _seen(view: View) -> set[str]:
    cards = {*view.hand, *view.peek, *view.aside, *view.shared}
    cards.update(view.doors.discard, view.treasures.discard, dict(view._shown))
    for player in view.players:
        cards.update(player.in_play, dict(player.attached))
    return cards.union(view.combat.cards) if view.combat else cards


def sample_state(view: View, seed: int | str | None) -> GameState:
    """Return a state that gives this same view, with new random hidden cards and dice.

    The same view and ``seed`` give the same state; with ``None``, the state cannot be guessed.
    """
    book, rng, seen = view.rulebook, chance.seeded(seed), _seen(view)
    unseen: dict[Deck, Iterator[str]] = {}
    for deck in Deck:
        cards, rng = chance.shuffled(rng, [card for card in book.deck(deck) if card not in seen])
        unseen[deck] = iter(cards)

    def dealt(backs: Backs, known: list[str]) -> tuple[str, ...]:
        cards = list(known)
        for deck in Deck:
            missing = getattr(backs, deck) - sum(book.traits[card].deck is deck for card in known)
            cards += islice(unseen[deck], missing)
        return tuple(cards)

    players = []
    for seat, p in enumerate(view.players):
        own, shown = seat == view.seat, [card for card, holder in view._shown if holder == seat]
        player = Player(
            p.name, p.sex, p.gender, p.level, p.alive, p.left,
            view.hand if own else dealt(p.hand, shown),
            p.in_play, p.equipped, p.attached, p.lasting,
            view.peek if own else dealt(p.peek, []),
            view.received if own else (),
            p.owed_deal,
        )  # fmt: skip
        players.append(player)
    return GameState(
        rulebook=book,
        options=view.options,
        chance=rng,
        players=tuple(players),
        doors=Pile(tuple(unseen[Deck.DOORS]), view.doors.discard),
        treasures=Pile(tuple(unseen[Deck.TREASURES]), view.treasures.discard),
        turn=view.turn,
        turns=view.turns,
        phase=view.phase,
        combat=view.combat,
        aside=view.aside,
        shared=view.shared,
        pending=view._pending,
        passed=view.passed,
        marks=view._marks,
        data=view.data,
        winners=view.winners,
        events=view.events,
        revision=view.revision,
        since=view.prompt.since if view.prompt else view.revision,
    )
