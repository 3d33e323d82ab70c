"""The laws that every game keeps, whatever its cards: it stays whole, and it can go on."""

from functools import lru_cache
from random import Random
from typing import Final

from attrs import evolve

from munchkin_core.effects import Win
from munchkin_core.engine.invariants import violation
from munchkin_core.engine.reducer import apply, check, default_action, legal_actions, waiting_on
from munchkin_core.model import events as e
from munchkin_core.model.actions import Action, Choose, Leave, Play, Use
from munchkin_core.model.card_events import LoopStopped
from munchkin_core.model.card_moves import Place
from munchkin_core.model.pieces import walk
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Zone
from munchkin_core.model.work import Endless
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.queries.places import pile_of
from munchkin_core.testing.laws.step import Step, require, trying
from munchkin_core.testing.moves import DEALS, Stuck, changed
from munchkin_core.testing.relations import has_own_code, is_own, suspects
from munchkin_core.testing.scenarios import check_invariants
from munchkin_core.text.catalogs import languages_in
from munchkin_core.text.describing import describe
from munchkin_core.views.seat_view import Prompt, view

_MOST_DEFAULTS: Final = 2000
_MOST_ANSWERS: Final = 4
_CHANGES: Final = 8
_languages_in: Final = lru_cache(maxsize=32)(languages_in)


def cards_and_limits_hold(step: Step) -> None:
    """No card is lost or doubled, and no limit is broken."""
    with as_plugin_error(step.after.rulebook):
        problem = violation(step.after, cached=True)
    require(not problem, str(problem))


def has_rivals(state: GameState) -> bool:
    """Return whether more than one player is still in the game."""
    return sum(not player.left for player in state.players) > 1


def is_won_without_a_kill(step: Step) -> bool:
    """Return whether the last action won the game with no kill, and with rivals still there."""
    after, fight = step.after, step.before.combat
    by_kill = e.Killed in map(type, after.events) or (fight and fight.outcome == "won")
    return after.is_over and not by_kill and has_rivals(after)


def a_win_is_earned(step: Step) -> None:
    """A game is won by a kill, by a card that says so, or by being the last player left.

    A set's own code is trusted to win correctly, unless the win comes from a sale.
    """
    if is_won_without_a_kill(step):
        book, event_types = step.after.rulebook.contents, set(map(type, step.after.events))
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
    """An unfinished game waits on somebody, and each seat that is asked has an answer."""
    state = step.after
    seats = waiting_on(state)
    require(bool(seats) != state.is_over, "the game is not over, and waits on nobody")
    for seat in seats if state.pending else ():
        if not legal_actions(state, seat):
            raise Stuck(state)


def no_cards_loop(step: Step) -> None:
    """No cards trigger each other without end."""
    _require_no_loop(step.after)


def _require_no_loop(state: GameState) -> None:
    for event in state.events:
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


def own_code_refuses_what_it_does_not_list(step: Step) -> None:
    """A set's own action or card is refused in the forms that ``legal_actions`` does not have."""
    state, rng = step.after, Random(0)
    watched = suspects(state.rulebook)
    for seat in waiting_on(state)[:1] if watched or state.rulebook.actions else ():
        listed = legal_actions(state, seat)
        own = [a for a in listed if is_own(a) or (isinstance(a, Play) and a.card in watched)]
        for action in list({type(action): action for action in own}.values()) * _CHANGES:
            other = changed(state, rng, action)
            with trying([other]):
                is_unlisted = not check(state, other) and other not in legal_actions(
                    state, other.seat
                )
                require(not is_unlisted, f"{other} is accepted, and was not listed; refuse it")


def every_listed_action_applies(step: Step) -> None:
    """Every action that is listed for any seat is accepted, and each awaited seat has one."""
    state = step.after
    for seat in range(len(state.players)):
        listed = legal_actions(evolve(state), seat)  # of a copy, or ``apply`` would trust the list
        if not listed and seat in waiting_on(state):
            raise Stuck(state)
        require(len(set(listed)) == len(listed), f"an action of seat {seat} is listed twice")
        for action in listed:
            with trying([action]):
                apply(state, action)


def defaults_move_the_game_on(step: Step) -> None:
    """Defaults alone reach the next turn, or the end."""
    state, taken = step.after, list[Action]()
    for _ in range(_MOST_DEFAULTS):
        if state.is_over or state.turns > step.after.turns:
            return
        with trying(taken):
            taken.append(default_action(state, waiting_on(state)[0]))
            state = apply(state, taken[-1])
        _require_no_loop(state)
    raise AssertionError(f"{_MOST_DEFAULTS} defaults do not end the turn")


def anyone_can_leave(step: Step) -> None:
    """Any player can leave, and the game goes on without them."""
    state = step.after
    for seat, player in enumerate(state.players):
        if not (player.left or state.is_over):
            with trying([Leave(seat)]):
                after = apply(state, Leave(seat))
                check_invariants(after)
                require(seat not in waiting_on(after), "the game still waits on that seat")


def own_questions_can_be_answered(step: Step) -> None:
    """Each answer to a set's own question applies, also after another player has left."""
    state = step.after
    if not any(has_own_code(task.effect) for task in state.pending):
        return
    asked = waiting_on(state)[0]
    listed = legal_actions(evolve(state), asked)
    require(len(set(listed)) == len(listed), f"an answer of seat {asked} is listed twice")
    if is_own(state.pending[-1].effect):
        for option in (answer.option for answer in listed if isinstance(answer, Choose)):
            require(
                not isinstance(option, int) or 0 <= option < len(state.players),
                f"its option {option} is taken for a seat, as every number is; give it as text",
            )
    ways: list[list[Action]] = [[answer] for answer in (*listed[:-1][:_MOST_ANSWERS], *listed[-1:])]
    ways += [[Leave(at)] for at, p in enumerate(state.players[:_MOST_ANSWERS]) if not p.left]
    for taken in ways:
        with trying(taken):
            after = apply(state, taken[0])
            while after.pending and len(taken) <= len(state.players):
                taken.append(default_action(after, waiting_on(after)[0]))
                after = apply(after, taken[-1])
            broken = violation(after, cached=True)
            require(not broken, str(broken))


def languages(book: Rulebook) -> tuple[str, ...]:
    """Return English, and each language that a set has a catalog or a wording for."""
    found = [lang for folder in book.contents.locales for lang in _languages_in(folder)]
    return tuple(dict.fromkeys(("en", *found, *(w.lang for o in book.sets for w in o.wordings))))


def own_events_can_be_told(step: Step) -> None:
    """Each event of a set's own has text, for its player and for a spectator."""
    seats = [event.seat for event in step.after.events if is_own(event)]
    for seat in (seats[0], None) if seats else ():
        seen = view(step.after, seat)
        for event in filter(is_own, seen.events):
            require(describe(seen, event).strip(), f"{type(event).__name__} has no text")


def everything_can_be_told(step: Step) -> None:
    """The prompt, the events and the actions have text; a set's own have it for every reader."""
    state = step.after
    awaited, own = next(iter(waiting_on(state)), None), [*filter(is_own, state.events)]
    has_own = own or (state.pending and is_own(state.pending[-1].effect))
    readers = (None, *range(len(state.players))) if has_own else ()
    for seat in dict.fromkeys((awaited, *readers[:4], *(event.seat for event in own))):
        seen = view(state, seat)
        things: list[e.Event | Action | Prompt] = [*seen.events, *seen.legal_actions]
        for thing in things + ([seen.prompt] if seen.prompt else []):
            is_of_a_card = isinstance(thing, Choose) or (thing is seen.prompt and state.pending)
            is_new = is_of_a_card or (thing is not seen.prompt and is_own(thing))
            for lang in languages(state.rulebook) if is_new else ("en",) * (seat == awaited):
                require(describe(seen, thing, lang).strip(), f"{type(thing).__name__} has no text")
