"""Shrinking a failing game by the game's own structure.

A shrinker that edits the choices behind a game changes every later move with each edit. This one
starts the game later, and drops actions, players, cards and the parts of cards, by name.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import lru_cache, partial
from itertools import islice
from typing import Any, Final, TypeVar

import attrs
from attrs import evolve

from munchkin_core.engine.reducer import apply
from munchkin_core.model.actions import Action, KickDoor
from munchkin_core.model.card import Card
from munchkin_core.model.events import MonsterAppeared, Rolled
from munchkin_core.model.families import family
from munchkin_core.model.pieces import Piece, walk, words_in
from munchkin_core.model.roles import role_of
from munchkin_core.model.state import GameState, Player
from munchkin_core.model.terms import Deck, Phase, Sex
from munchkin_core.queries.seats import around
from munchkin_core.testing.layouts import Layout, Seat
from munchkin_core.testing.openings import Box, source_of
from munchkin_core.testing.playing import Game
from munchkin_core.testing.relations import base_id, renamed
from munchkin_core.testing.source import Writer, default_of
from munchkin_core.testing.stories import Story

T = TypeVar("T")

_TOP: Final = 20
_AS_IT_IS: Final = ("id", "name", "winning_level", "left_out")


def shrink(
    story: Story, box: Box, fails: Callable[[Story], Story | None], most_tries: int = 3000
) -> Story:
    """Return the smallest failing story that can be found.

    ``fails`` returns the part of a story that fails, or ``None`` if the story passes.
    """
    states = lru_cache(maxsize=1)(partial(_states, box=box))
    passes: tuple[Callable[[Story], Iterator[Story]], ...] = (
        lambda story: _later_starts(story, states(story)),
        lambda story: _only_what_is_used(story, states(story)),
        lambda story: _straight_to_the_fight(story, states(story)),
        _fewer_players,
        _fewer_actions,
        _simpler_openings,
        _first_copies,
    )
    tried, previous = {story}, None
    while story != previous:
        previous = story
        for variants in passes:
            candidates, passed_over = variants(story), 0
            while len(tried) < most_tries and (candidate := next(candidates, None)):
                failing = None if candidate in tried else fails(candidate)
                tried.add(candidate)
                if failing and _size(failing) < _size(story):
                    story, candidates = failing, islice(variants(failing), passed_over, None)
                else:
                    passed_over += 1
    return story


def _size(story: Story) -> tuple[int, int]:
    source = source_of(story.opening, Writer(), ())
    return len(story.actions), len("".join(source.split())) + len(repr(story.actions))


def _shorter(parts: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
    """Yield copies of a tuple that each lack one slice, the longest slices first."""
    size = len(parts)
    while size:
        for start in reversed(range(0, len(parts), size)):
            yield parts[:start] + parts[start + size :]
        size //= 2


def _fewer_actions(story: Story) -> Iterator[Story]:
    actions = story.actions
    for rest in _shorter(actions[:-1]):
        yield evolve(story, actions=rest + actions[-1:])
    for at, action in enumerate(actions):
        for simpler in _simpler(action):
            yield evolve(story, actions=(*actions[:at], simpler, *actions[at + 1 :]))


def _reseated(actions: Sequence[Action], order: Sequence[int]) -> tuple[Action, ...]:
    """Return the actions of the seats in ``order``, numbered by their places in it."""
    places = {seat: place for place, seat in enumerate(order)}

    def moved(action: Action) -> Action:
        fields = attrs.asdict(action, recurse=False)
        seats = {name: value for name, value in fields.items() if role_of(type(action), name)}
        changes: dict[str, Any] = {n: places.get(s, s) for n, s in seats.items() if type(s) is int}
        return evolve(action, **changes)

    return tuple(moved(action) for action in actions if action.seat in places)


def _fewer_players(story: Story) -> Iterator[Story]:
    layout = story.opening
    if isinstance(layout, Layout) and len(layout.seats) > 2:
        for order in _shorter(tuple(range(len(layout.seats)))):
            if len(order) > 1:
                seats = tuple(layout.seats[seat] for seat in order)
                yield Story(evolve(layout, seats=seats), _reseated(story.actions, order))


def _states(story: Story, box: Box) -> list[GameState]:
    states: list[GameState] = []
    with suppress(Exception), closing(Game(box.start(story.opening))) as game:
        states.append(game.state)
        for action in story.actions:  # the last action may be the one that fails
            states.append(apply(states[-1], action))
    return states


def _only_what_is_used(story: Story, states: Sequence[GameState]) -> Iterator[Story]:
    """Yield the story without the cards that no action or event names.

    The first variant drops all of them. The second keeps those that are in play.
    """
    if not isinstance(layout := story.opening, Layout):
        return
    named = repr([story.actions, [state.events for state in states]])

    def used(cards: tuple[str | Card, ...]) -> tuple[str | Card, ...]:
        return tuple(card for card in cards if repr(getattr(card, "id", card)) in named)

    seats = tuple(evolve(seat, hand=used(seat.hand)) for seat in layout.seats)
    layout = evolve(layout, seats=seats, doors=used(layout.doors), treasures=used(layout.treasures))
    layout = evolve(layout, discards=used(layout.discards))
    bare = tuple(evolve(seat, in_play=used(seat.in_play)) for seat in seats)
    yield evolve(story, opening=evolve(layout, seats=bare))
    yield evolve(story, opening=layout)


def _later_starts(story: Story, states: Sequence[GameState]) -> Iterator[Story]:
    """Yield the story from each moment that a scenario can reproduce, the latest first."""
    for at, state in reversed(list(enumerate(states))):
        if state.pending or state.phase is Phase.SETUP or state.combat:
            continue
        dice = _dice(states[at + 1 :])
        order = [seat for seat in around(state, state.turn) if not state.players[seat].left]
        if len(order) > 1:
            yield Story(_layout_of(state, order, dice), _reseated(story.actions[at:], order))


def _straight_to_the_fight(story: Story, states: Sequence[GameState]) -> Iterator[Story]:
    """Yield stories that start with the last acting player kicking the door.

    Behind the door is a monster that appeared in the original story.
    """
    if not story.actions:
        return
    fighter = story.actions[-1].seat
    for at, state in reversed(list(enumerate(states[1:]))):
        for event in state.events:
            if isinstance(event, MonsterAppeared) and 0 <= fighter < len(state.players):
                order = around(state, fighter)
                layout = _layout_of(
                    _behind_the_door(state, event.monster), order, _dice(states[at + 2 :])
                )
                own = [action for action in story.actions[at + 1 :] if action.seat == fighter]
                yield Story(layout, (KickDoor(0), *_reseated(own, order)))


def _behind_the_door(state: GameState, monster: str) -> GameState:
    return evolve(state, doors=evolve(state.doors, draw=(monster, *state.doors.draw)))


def _dice(states: Sequence[GameState]) -> tuple[int, ...]:
    return tuple(e.face for state in states for e in state.events if isinstance(e, Rolled))


def _layout_of(state: GameState, order: Sequence[int], dice: tuple[int, ...]) -> Layout:
    def named(cards: Sequence[str]) -> tuple[str | Card, ...]:
        return tuple(card if "/" in card else state.rulebook.cards[card] for card in cards)

    def seat(player: Player) -> Seat:
        table = []
        for card in sorted(player.in_play, key=lambda card: card not in player.equipped):
            table += [card, *(added for added, item in player.attached if item == card)]
        sex = None if player.sex is Sex.MALE else player.sex.value
        return Seat(
            level=player.level, in_play=named(table), hand=named(player.hand), sex=sex,
            dead=not (player.alive or player.left), left=player.left, stats=player.counters,
        )  # fmt: skip

    short = [deck.value for deck in Deck if len(getattr(state, deck).draw) <= _TOP]
    return Layout(
        tuple(seat(state.players[at]) for at in order),
        named(state.doors.draw[:_TOP]),
        named(state.treasures.draw[:_TOP]),
        dice,
        evolve(state.options, sexes=None, first_player=None, listen_at_door=False),
        piles=tuple((name, named(pile.draw[:_TOP])) for name, pile in state.piles),
        discards=named(state.doors.discard[-_TOP:] + state.treasures.discard[-_TOP:]),
        shared=named(state.shared),
        exhausted=tuple(deck for deck in short if state.out),
        drained=tuple(deck for deck in short if not state.out),
    )


def _simpler_openings(story: Story) -> Iterator[Story]:
    """Yield the story with a whole part of its opening taken out, and then with smaller parts."""
    opening = story.opening
    for field in attrs.fields(type(opening))[1:]:
        if field.default is not attrs.NOTHING and getattr(opening, field.name) != field.default:
            yield evolve(story, opening=evolve(opening, **{field.name: field.default}))
    for simpler in _simpler(opening):
        yield evolve(story, opening=simpler)


def _first_copies(story: Story) -> Iterator[Story]:
    """Yield the story with a card's first copy in the place of a later one."""
    cards = list(words_in(story.opening))
    for card in cards:
        if base_id(card) not in cards:
            yield renamed(story, {card: base_id(card)})


def _simpler(value: Any) -> Iterator[Any]:
    """Yield a value with one thing taken out of it, or put back to its default."""
    if isinstance(value, tuple):
        is_pair = len(value) == 2 and isinstance(value[0], str) and type(value[1]) in (tuple, int)
        if not (is_pair or any(isinstance(part, Seat) for part in value)):
            yield from _shorter(value)
        for at, part in enumerate(value):
            yield from ((*value[:at], other, *value[at + 1 :]) for other in _simpler(part))
    elif attrs.has(type(value)):
        if isinstance(value, Piece):
            inner = list(walk(value))[1:]
            yield from (part for part in inner if family(type(part)) is family(type(value)))
        for field in attrs.fields(type(value)):
            part, default = getattr(value, field.name), default_of(value, field)
            plain = [] if default is attrs.NOTHING or default == part else [default]
            for other in () if field.name in _AS_IT_IS else (*plain, *_simpler(part)):
                with suppress(ValueError):  # some parts are required
                    yield evolve(value, **{field.alias: other})
