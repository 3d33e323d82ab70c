"""The laws about hidden information."""

from collections.abc import Iterable
from typing import Final

from attrs import evolve

from munchkin_core.engine import chance
from munchkin_core.engine.reducer import check, legal_actions, waiting_on
from munchkin_core.host import action_for, present
from munchkin_core.model.events import Drew, Gave
from munchkin_core.model.poll import Polling
from munchkin_core.model.roles import cards_in
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Zone
from munchkin_core.queries.places import is_face_up, pile_of
from munchkin_core.storage.wire import to_data
from munchkin_core.testing.laws import Step, require
from munchkin_core.testing.scenarios import check_invariants
from munchkin_core.views.sampling import sample_state
from munchkin_core.views.seat_view import View, redact, view

_CLOSED: Final = (Zone.HAND, Zone.PEEK, Zone.DECK)


def _redealt(state: GameState, seen: View) -> GameState:
    """Return a game in which each card that a seat cannot see has changed places with another.

    The answers that other seats have given to a poll are gone too.
    """
    shown: list[object] = [*seen.hand, *seen.peek]
    if seen.prompt:
        shown += cards_in(seen.prompt.offer) if seen.prompt.offer else ()
        shown += seen.prompt.options if seen.seat in seen.prompt.seats else ()
    hidden = [card for p in state.players for card in p.hand + p.peek if card not in shown]
    face_down = [deck for deck in state.rulebook.decks if not is_face_up(state, deck)]
    hidden += [card for deck in face_down for card in pile_of(state, deck).draw]
    swap: dict[str, str] = {}
    for deck in state.rulebook.decks:
        cards = [card for card in hidden if state.rulebook.traits[card].deck == deck]
        swap.update(zip(cards, reversed(cards), strict=True))

    def swapped(cards: Iterable[str]) -> tuple[str, ...]:
        return tuple([swap.get(card, card) for card in cards])

    return evolve(
        state,
        chance=chance.seeded("another"),
        doors=evolve(state.doors, draw=swapped(state.doors.draw)),
        treasures=evolve(state.treasures, draw=swapped(state.treasures.draw)),
        piles=tuple((name, evolve(pile, draw=swapped(pile.draw))) for name, pile in state.piles),
        pending=tuple(
            evolve(t, effect=t.effect.as_seen_by(seen.seat)) if isinstance(t.effect, Polling) else t
            for t in state.pending
        ),
        moves=tuple(
            move if known.card else evolve(move, card=swap.get(move.card or "", move.card))
            for move, known in zip(state.moves, seen.moves, strict=True)
        ),
        players=tuple(
            evolve(p, hand=swapped(p.hand), peek=swapped(p.peek), received=swapped(p.received))
            for p in state.players
        ),
    )


def views_keep_secrets(step: Step) -> None:
    """A seat's view and its refusals stay the same when all the hidden cards and dice change."""
    state = step.after
    theirs = [action for seat in waiting_on(state)[:1] for action in legal_actions(state, seat)]
    for seat in (None, *range(len(state.players))):
        seen = view(state, seat)
        other = _redealt(state, seen)
        require(view(other, seat) == seen, f"the view of seat {seat} depends on hidden cards")
        for tried in [] if seat is None else [evolve(a, seat=seat) for a in theirs[-3:]]:
            require(check(other, tried) == check(state, tried), f"{tried} finds out a secret")


def screens_keep_secrets(step: Step) -> None:
    """A screen, and what its keys mean, stay the same when all the hidden cards and dice change."""
    state = step.after
    for seat in waiting_on(state)[:1]:
        screen = present(view(state, seat))
        other = _redealt(state, screen.view)
        is_same = to_data(present(view(other, seat))) == to_data(screen)
        require(is_same, f"the screen of seat {seat} depends on hidden cards")
        for choice in screen.choices[-2:]:
            is_same = action_for(other, choice.key, seat=seat) == choice.action
            require(is_same, f"the key of {choice.action} depends on hidden cards")


def face_down_cards_are_not_named(step: Step) -> None:
    """A card that is drawn or given face down is named only to those who hold or held it."""
    for event in step.after.events:
        if isinstance(event, Drew | Gave):
            for seat in (None, *range(len(step.after.players))):
                if seat not in (event.seat, getattr(event, "other", event.seat)):
                    seen = redact(event, seat)
                    named = seen.cards if isinstance(seen, Drew) else seen.card
                    require(not named, f"seat {seat} is shown {named}")
    for move in step.after.moves:
        if move.face_up and move.source.zone in _CLOSED and move.destination.zone in _CLOSED:
            told = any(move.card in cards_in(redact(event, None)) for event in step.after.events)
            require(told or is_face_up(step.after, move.deck), f"everyone is shown {move.card}")


def a_sample_fits_its_view(step: Step) -> None:
    """``sample_state`` gives a valid game with the same view."""
    for seat in (None, *waiting_on(step.after)[:1]):
        seen = view(step.after, seat)
        sample = sample_state(seen, 0)
        check_invariants(sample)
        require(view(sample, seat) == seen, f"a sample gives seat {seat} another view")
