"""Builds a whole game from a view, by dealing the hidden cards again at random."""

from collections.abc import Iterator
from itertools import filterfalse, islice

from munchkin_core.engine import chance
from munchkin_core.model.building import evolve
from munchkin_core.model.effect import Task
from munchkin_core.model.poll import Polling
from munchkin_core.model.state import GameState, Pile, Player
from munchkin_core.model.terms import Deck
from munchkin_core.views.seat_view import Backs, PileView, View


def _piles(view: View) -> dict[str, PileView]:
    return {Deck.DOORS: view.doors, Deck.TREASURES: view.treasures, **dict(view.piles)}


def _seen(view: View) -> set[str]:
    cards = {*view.hand, *view.peek, *view.aside, *view.shared, *view.out, *dict(view._shown)}
    for pile in _piles(view).values():
        cards.update(pile.discard, pile.face_up)
    for player in view.players:
        cards.update(player.in_play, dict(player.attached))
    return cards.union(view.combat.cards) if view.combat else cards


def sample_state(view: View, seed: int | str | None) -> GameState:
    """Make up a whole game that fits a view, by dealing the hidden cards again at random.

    A bot can try actions in the result with ``apply()``, without learning any secret. The other
    players' hidden cards, the order of the face-down piles, the dice and the other players' answers
    to an open poll are all new.

    A view has no memory. A card that everyone saw go into another player's hand is dealt again like
    any other hidden card.

    Args:
        view: The view that the game must fit.
        seed: A number or a text that decides the deal and the dice. The same view and seed give the
            same state. With ``None``, the state cannot be guessed.

    Returns:
        A state in which the view's seat has this same view.

    Example:
        >>> from munchkin_core import new_game, sample_state, view
        >>> state = new_game(["Ann", "Bo", "Cy"])
        >>> seen = view(state, 0)
        >>> guess = sample_state(seen, seed=1)
        >>> view(guess, 0) == seen
        True
        >>> guess.players[1].hand == state.players[1].hand
        False
    """
    book, rng, seen = view.rulebook, chance.seeded(seed), _seen(view)
    unseen: dict[str, Iterator[str]] = {}
    for deck, whole in book.decks.items():
        cards, rng = chance.shuffled(rng, [*filterfalse(seen.__contains__, whole)])
        unseen[deck] = iter(cards)

    def dealt(backs: Backs, known: list[str]) -> tuple[str, ...]:
        if not backs:
            return ()
        cards = list(known)
        counts = ((Deck.DOORS, backs.doors), (Deck.TREASURES, backs.treasures), *backs.others)
        for deck, count in counts:
            for card in known:
                count -= book.traits[card].deck == deck
            cards += islice(unseen[deck], count)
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
            p.owed_deal, p.carried, p.counters,
        )  # fmt: skip
        players.append(player)
    piles = {
        deck: Pile(pile.face_up or tuple(unseen[deck]), pile.discard)
        for deck, pile in _piles(view).items()
    }
    state = GameState(
        rulebook=book,
        options=view.options,
        chance=rng,
        players=tuple(players),
        doors=piles.pop(Deck.DOORS),
        treasures=piles.pop(Deck.TREASURES),
        piles=tuple(piles.items()),
        out=view.out,
        attached=view.attached,
        course=view.course,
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
        moves=view.moves,
        revision=view.revision,
        since=view.prompt.since if view.prompt else view.revision,
    )
    return _with_hidden_answers(state, view.seat) if state.pending else state


def _with_hidden_answers(state: GameState, viewer: int | None) -> GameState:
    """Make up the answers that the other seats have given to a poll."""
    task, rng = state.pending[-1], state.chance
    if not isinstance(poll := task.effect, Polling):
        return state
    given = []
    for seat, option in poll.given:
        options = () if seat == viewer else poll.options(state, evolve(task.scope, seat=seat))
        if options:
            at, rng = chance.below(rng, len(options))
        given.append((seat, options[at] if options else option))
    filled = Task(evolve(poll, given=tuple(given)), task.scope)
    return evolve(state, chance=rng, pending=(*state.pending[:-1], filled))
