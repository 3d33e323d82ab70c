"""The engine's own laws. Each name states a law, which raises ``AssertionError`` when broken."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from attrs import evolve, frozen

from munchkin_core.effects import Win
from munchkin_core.engine.reducer import apply, check, default_action, legal_actions, waiting_on
from munchkin_core.model import events as e
from munchkin_core.model.actions import Action, Leave, Use
from munchkin_core.model.card_events import LoopStopped
from munchkin_core.model.card_moves import Place
from munchkin_core.model.errors import IllegalAction
from munchkin_core.model.pieces import walk
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Zone
from munchkin_core.model.work import Endless
from munchkin_core.queries.places import pile_of
from munchkin_core.records import Record, dumps_record, loads_record
from munchkin_core.storage.saves import dumps, loads
from munchkin_core.testing.moves import DEALS
from munchkin_core.testing.scenarios import check_invariants
from munchkin_core.text.describing import describe
from munchkin_core.views.seat_view import view

_MOST_DEFAULTS: Final = 2000


@frozen
class Step:
    """A game so far: ``actions`` led from ``first`` to ``after``.

    ``before`` is the state before the last action.
    """

    plugins: Sequence[object]
    first: GameState
    actions: Sequence[Action]
    before: GameState
    after: GameState
    log: Sequence[e.Event]
    """The events of all the actions."""

    @property
    def action(self) -> Action | None:
        """The last action, if there has been one."""
        return self.actions[-1] if self.actions else None


Law = Callable[[Step], None]


def require(truth: object, problem: str) -> None:
    """Raise ``AssertionError`` if ``truth`` is false, even under ``python -O``."""
    if not truth:
        raise AssertionError(problem)


@contextmanager
def _trying(action: Action) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        error.add_note(f"This comes of one more action, after the story: {action}")
        raise


def checked_apply(state: GameState, action: Action) -> GameState | None:
    """Return the state after an action, or ``None`` if it is refused.

    ``check`` has to agree, and the state given has to stay as it was, refused or not.
    """
    mark, refusal, after = hash(state), check(state, action), None
    try:
        after = apply(state, action)
    except IllegalAction as error:
        require(error.refusal == refusal, f"apply refuses with {error.code}, and check does not")
        require(error.code and str(error), "a refusal has no code, or no words")
    require(after is None or refusal is None, "check refuses what apply accepts")
    require(hash(state) == mark, "apply has changed the state that it was given")
    return after


def cards_and_limits_hold(step: Step) -> None:
    """No card is lost or doubled, and no limit is broken."""
    check_invariants(step.after)


def a_win_is_earned(step: Step) -> None:
    """A game is won by a kill, by a card that says so, or by being the last player left.

    A set's own code is trusted to win correctly, unless the win comes from a sale.
    """
    after, book = step.after, step.after.rulebook.contents
    event_types = {type(event) for event in after.events}
    fight = step.before.combat
    by_kill = e.Killed in event_types or (fight and fight.outcome == "won")
    if after.is_over and not by_kill and sum(not p.left for p in after.players) > 1:
        pieces = walk((book.cards, book.rules))
        by_card = any(isinstance(p, Win) or getattr(p, "can_win", False) for p in pieces)
        by_code = book.types and (e.Sold not in event_types or e.Used in event_types)
        require(by_card or by_code, "the game was won without a kill")


def _places(state: GameState) -> dict[str | None, Place]:
    found = {Place(Zone.ASIDE): state.aside, Place(Zone.SHARED): state.shared}
    found[Place(Zone.OUT)] = state.out
    found[Place(Zone.FIGHT)] = state.combat.cards if state.combat else ()
    for seat, player in enumerate(state.players):
        found[Place(Zone.HAND, seat)], found[Place(Zone.PEEK, seat)] = player.hand, player.peek
        found[Place(Zone.TABLE, seat)] = (*player.in_play, *dict(player.attached))
    for deck in state.rulebook.decks:
        found[Place(Zone.DECK, pile=deck)] = pile_of(state, deck).draw
        found[Place(Zone.DISCARD, pile=deck)] = pile_of(state, deck).discard
    return {card: place for place, cards in found.items() for card in cards}


def moves_tell_where_cards_went(step: Step) -> None:
    """The moves of an action lead each card from where it was to where it is."""
    if step.action is None:
        return
    places = _places(step.before)
    for move in step.after.moves:
        require(places[move.card] == move.source, f"{move} starts where the card is not")
        places[move.card] = move.destination
    for card, place in _places(step.after).items():
        require(places[card] == place, f"no move takes {card} to {place}")


def someone_can_move(step: Step) -> None:
    """An unfinished game waits on somebody, and each awaited seat has a legal action."""
    state = step.after
    seats = waiting_on(state)
    require(bool(seats) != state.is_over, "the game is not over, and waits on nobody")
    for seat in seats:
        require(legal_actions(state, seat), f"seat {seat} is awaited, and has no legal action")


def no_cards_loop(step: Step) -> None:
    """No cards trigger each other without end."""
    for event in step.after.events:
        if isinstance(event, LoopStopped):
            raise Endless(event.cards)


def since_never_goes_back(step: Step) -> None:
    """``prompt.since`` stays as it was, or becomes the new revision."""
    after = step.after
    require(after.since in (step.before.since, after.revision), "prompt.since has gone back")


def the_cache_changes_nothing(step: Step) -> None:
    """The last action and every view come out the same without the cache of loadouts."""
    after, book = step.after, step.after.rulebook.uncached
    if step.action:
        plain = apply(evolve(step.before, rulebook=book), step.action)
        require(plain == after, "the action has another result without the cache")
    for seat in range(len(after.players)):
        plain_view = view(evolve(after, rulebook=book), seat)
        require(plain_view == view(after, seat), f"seat {seat} has another view without the cache")


def what_is_legal_is_listed(step: Step) -> None:
    """Every accepted action was listed, except for deals and ``Leave``."""
    if (action := step.action) and not isinstance(action, (*DEALS, Leave)):
        listed = legal_actions(step.before, action.seat)
        unnamed = isinstance(action, Use) and Use(action.seat, action.card) in listed
        require(action in listed or unnamed, f"{action} is accepted, and was not listed")


def every_listed_action_applies(step: Step) -> None:
    """Every action that is listed for any seat is accepted, and listed once."""
    state = step.after
    for seat in range(len(state.players)):
        listed = legal_actions(state, seat)
        require(len(set(listed)) == len(listed), f"an action of seat {seat} is listed twice")
        for action in listed:
            with _trying(action):
                apply(state, action)


def defaults_move_the_game_on(step: Step) -> None:
    """Defaults alone reach the next turn, or the end."""
    state = step.after
    for _ in range(_MOST_DEFAULTS):
        if state.is_over or state.turns > step.after.turns:
            return
        state = apply(state, default_action(state, waiting_on(state)[0]))
    raise AssertionError(f"{_MOST_DEFAULTS} defaults do not end the turn")


def anyone_can_leave(step: Step) -> None:
    """Any player can leave, and the game goes on without them."""
    state = step.after
    for seat, player in enumerate(state.players):
        if not (player.left or state.is_over):
            with _trying(Leave(seat)):
                after = apply(state, Leave(seat))
                check_invariants(after)
                require(seat not in waiting_on(after), "the game still waits on that seat")


def everything_can_be_told(step: Step) -> None:
    """The prompt, the events and the actions that the awaited player sees all have text."""
    seen = view(step.after, next(iter(waiting_on(step.after)), None))
    for thing in (*seen.events, *seen.legal_actions, seen.prompt):
        require(thing is None or describe(seen, thing), f"there are no words for {thing}")


def a_save_loads_as_it_was(step: Step) -> None:
    """A save gives back an equal state."""
    loaded = loads(dumps(step.after), plugins=step.plugins)
    require(loaded == step.after, "the game that was loaded is not the one that was saved")


def a_replay_agrees(step: Step) -> None:
    """The same actions give the same game, also from a record that was saved and loaded."""
    record = Record(step.first)
    for action in step.actions:
        record = record.apply(action)
    loaded = loads_record(dumps_record(record), plugins=step.plugins)
    require(loaded.replay(len(step.actions)) == step.after, "the replay ends in another state")
