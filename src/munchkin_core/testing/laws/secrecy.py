"""The laws about hidden information."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest
from typing import Final

import attrs
from attrs import evolve

from munchkin_core.engine import chance
from munchkin_core.engine.reducer import apply, check, legal_actions, waiting_on
from munchkin_core.host import action_for, present
from munchkin_core.model.actions import Action, Play, Use
from munchkin_core.model.errors import IllegalAction
from munchkin_core.model.events import Drew, Event, Gave
from munchkin_core.model.pieces import words_in
from munchkin_core.model.roles import cards_in
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Zone
from munchkin_core.queries.places import is_face_up
from munchkin_core.records import Record
from munchkin_core.storage.wire import to_data
from munchkin_core.testing.laws.step import Broken, Step, require
from munchkin_core.testing.laws.twins import hidden_from, named_to, twins_of, without_answers
from munchkin_core.testing.relations import base_id, has_own_code, is_own, suspects
from munchkin_core.testing.scenarios import check_invariants
from munchkin_core.text.describing import card_face, describe
from munchkin_core.views.sampling import sample_state
from munchkin_core.views.seat_view import View, redact, view

_CLOSED: Final = (Zone.HAND, Zone.PEEK, Zone.DECK)
_OPENLY: Final = re.compile(
    r"\b(show|reveal|face.up|turns? (up|over)|flip|openly|announce|tells?\b|lays? out"
    r"|(everyone|everybody|all players) (sees?|learns?|looks?))",
    re.IGNORECASE,
)
_DENIED: Final = re.compile(r"(\b(without|not|never|nobody|no one)|n't)\b[^.,;]*", re.IGNORECASE)
_PRIVATELY: Final = re.compile(
    r"\b(looks? at|peek|secret|private|face.down|only you)", re.IGNORECASE
)
_PARTS: Final = {
    "legal_actions": "the list of legal actions",
    "prompt": "the question, or who is asked,",
    "standing": "the score of the fight",
    "_pending": "the question",
}


def _viewers(state: GameState, *seats: int) -> list[int | None]:
    """Return the seats whose views are worth comparing now, and ``None`` for a spectator."""
    watched = suspects(state.rulebook)
    holders = [
        at for at, p in enumerate(state.players) if not watched.isdisjoint(p.hand + p.in_play)
    ]
    return [*dict.fromkeys((None, *seats, *waiting_on(state)[:1], *holders[:2]))]


def _reader(state: GameState, seat: int | None) -> str:
    return "a spectator" if seat is None else state.players[seat].name


def _difference(one: View, other: View) -> str:
    """Name the first thing in which two views differ."""
    for mine, theirs in zip_longest(one.events, other.events):
        if mine != theirs:
            return f"the event {type(mine or theirs).__name__}"
    for player, twin in zip(one.players, other.players, strict=True):
        for field in attrs.fields(type(player)):
            if getattr(player, field.name) != getattr(twin, field.name):
                return f"the {field.name.replace('_', ' ')} of {player.name}"
    names = [f.name for f in attrs.fields(View) if getattr(one, f.name) != getattr(other, f.name)]
    return _PARTS.get(names[0], f"the view's {names[0]}")


def _probes(state: GameState, seat: int) -> Iterator[Action]:
    """Yield actions by which a seat could ask the rules about cards that it cannot see."""
    book, player = state.rulebook, state.players[seat]
    for other in waiting_on(state)[:1] if seat not in waiting_on(state) else ():
        yield from (evolve(action, seat=seat) for action in legal_actions(state, other)[-2:])
    for card in sorted(suspects(book).intersection(player.hand + player.in_play))[:3]:
        yield Use(seat, card)
        if not state.pending:
            targets = [None, *book.cards[card].targets(state, seat)]
            yield from (Play(seat, card, target) for target in targets[:4])
    for cls in book.actions:
        yield from list(cls.candidates(state, seat))[:4]


def views_keep_secrets(step: Step) -> None:
    """A seat's view and its refusals stay the same when all the hidden cards and dice change."""
    state = step.after
    for seat in _viewers(state, state.revision % len(state.players)):
        seen, who = view(state, seat), _reader(state, seat)
        probes = {} if seat is None else {p: check(state, p) for p in _probes(state, seat)}
        for twin in twins_of(state, seat, _known(state, seen)):
            twin = evolve(without_answers(twin, seat), chance=chance.seeded("another"))
            if (other := view(twin, seat)) != seen:
                what = _difference(seen, other)
                raise Broken(f"{what} gives away cards that {who} cannot see")
            for probe, refusal in probes.items():
                if check(twin, probe) != refusal:
                    raise Broken(f"the refusal of {probe} gives away cards that {who} cannot see")


def _known(state: GameState, seen: View) -> set[str]:
    """Return the cards that must stay in place in a twin, because a seat or a question has them."""
    offer = seen.prompt.offer if seen.prompt else None
    options = seen.prompt.options if seen.prompt and seen.seat in seen.prompt.seats else ()
    moved = [move.card for move in seen.moves]
    return set(words_in((offer, options, tuple(moved), state.data, state.pending)))


def what_follows_keeps_secrets(step: Step) -> None:
    """What a seat sees after an action depends on no hidden card, except those that it is shown."""
    before, action = step.before, step.action
    if action is None:
        return
    for seat in dict.fromkeys((None, action.seat)):
        seen, hidden = view(step.after, seat), set(hidden_from(before, seat))
        keep = named_to(seen).union(words_in((action, before.data, before.pending)))
        for twin in twins_of(before, seat, keep):
            with suppress(IllegalAction):  # its player has other cards there
                other = view(apply(twin, action), seat)
                is_shown = not keep.issuperset(hidden.intersection(named_to(other)))
                if other != seen and not is_shown and not _is_told(step, seen, other):
                    what, who = _difference(seen, other), _reader(before, seat)
                    raise Broken(f"{what} gives away cards that {who} cannot see")


def _is_told(step: Step, one: View, other: View) -> bool:
    """Return whether two games part at an event that is meant to tell of hidden cards."""
    pairs = zip_longest(one.events, other.events)
    mine, theirs = next(((a, b) for a, b in pairs if a != b), (None, None))
    if mine is None or theirs is None or type(mine) is not type(theirs) or not is_own(mine):
        return False
    if redact(mine, None) == redact(theirs, None):
        return True
    cards = [card for event, card in step.watch.emitted if type(event) is type(mine)]
    return _says_show(_promise(step.after, cards[:1], describe(one, mine)))


def _says_show(text: str) -> bool:
    """Return whether an English text says that cards are shown, and not that they are not."""
    return bool(_OPENLY.search(_DENIED.sub("", text)))


def _promise(state: GameState, cards: list[str | None], otherwise: str) -> str:
    """Return the English text of the first of some cards, or else another text."""
    known = [card for card in cards if card and card in state.rulebook.cards]
    return card_face(state.rulebook, known[0]).text if known else otherwise


def own_code_shows_no_hidden_card(step: Step) -> None:
    """A set's code names a hidden card to everyone only if its text says so."""
    state, seen = step.after, view(step.after, None)
    hidden = set(hidden_from(state, None)).difference(step.shown)
    hidden -= {base_id(card) for card in state.rulebook.cards if card not in hidden}
    hidden -= _named_in_rules(state.rulebook)
    was_hidden = set(hidden_from(step.before, None))
    for event, card in step.watch.emitted:
        if named := hidden.intersection(words_in(redact(event, None)), was_hidden):
            _check_event(state, seen, event, card, min(named))
    hidden.difference_update(words_in((seen.events, seen.moves)))
    for data in state.data:
        for secret in sorted(hidden.intersection(words_in(data))):
            raise Broken(f"{type(data).__name__} shows {secret} to everyone: all Data is public")
    for task in seen._pending:
        if has_own_code(task.effect) or task.scope.card in suspects(state.rulebook):
            for secret in sorted(hidden.intersection(words_in((task.effect, task.scope.target)))):
                problem = f"{type(task.effect).__name__} shows {secret} to everyone while it waits"
                raise Broken(f"{problem}; list that field in its secret", task.scope.card)
    for task in state.pending[-1:] if was_hidden.intersection(state.aside) else ():
        text = _promise(state, [task.scope.card], "")
        is_private = is_own(task.effect) and _PRIVATELY.search(text) and not _says_show(text)
        drawn = was_hidden.intersection(state.aside) - {task.scope.card}
        require(
            not (is_private and drawn - set(words_in(tuple(filter(_is_core, seen.events))))),
            "it leaves cards aside, where everyone sees them; move them to Zone.PEEK",
            task.scope.card,
        )


@lru_cache(maxsize=16)
def _named_in_rules(book: Rulebook) -> frozenset[str]:
    """Return the ids by which cards and table rules refer to cards. Those tell no secret."""
    cards = (attrs.astuple(card, recurse=False)[1:] for card in book.contents.cards)
    return frozenset(words_in((*cards, book.contents.rules))).intersection(book.cards)


def _is_core(event: Event) -> bool:
    return not is_own(event)


def _check_event(state: GameState, seen: View, event: Event, card: str | None, secret: str) -> None:
    sentence = describe(seen, event)
    text = _promise(state, [card], sentence)
    if is_own(event):
        is_meant = _says_show(text) and card_face(state.rulebook, secret).name in sentence
    else:
        is_meant = _says_show(text) or not _PRIVATELY.search(text)
    require(
        is_meant,
        f"the event {type(event).__name__} shows {secret}, a hidden card, to everyone; list that "
        "field in the event's secret, or say 'show' in the card's text and name the card in the "
        "event's text",
        card,
    )


def a_look_cannot_be_taken_back(step: Step) -> None:
    """An action that shows a player a hidden card cannot be undone."""
    for event, card in step.watch.emitted:
        if step.action and set(words_in(event)).intersection(hidden_from(step.before, event.seat)):
            with suppress(IllegalAction):
                Record(step.before).apply(step.action).undo()
                problem = f"{type(event).__name__} shows a hidden card, and can then be undone"
                raise Broken(f"{problem}; set its reveals to True", card)


def screens_keep_secrets(step: Step) -> None:
    """A screen, and what its keys mean, stay the same when all the hidden cards change."""
    state = step.after
    for seat in waiting_on(state)[:1]:
        screen = present(view(state, seat))
        other = without_answers(next(twins_of(state, seat, _known(state, screen.view))), seat)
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
