"""The view of one seat. It is built from the visible facts, never by deleting from a state."""

from collections.abc import Sequence
from typing import Final, TypeVar

import attrs
from attrs import field, frozen

from munchkin_core.engine import legality
from munchkin_core.engine.reducer import listed_actions, require_seat
from munchkin_core.model.actions import Action
from munchkin_core.model.building import evolve, quick
from munchkin_core.model.card_moves import CardMove
from munchkin_core.model.effect import Pick, Task
from munchkin_core.model.events import Event
from munchkin_core.model.marks import Mark
from munchkin_core.model.options import Options
from munchkin_core.model.pieces import Data, Seen
from munchkin_core.model.poll import Polling
from munchkin_core.model.roles import cards_in
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import Combat, Course, GameState, Lasting, Line, Link, Pile
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Option, Phase, PromptKind, Sex, Stat
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.queries.numbers import stat_of, winning_level_by_kill
from munchkin_core.queries.places import is_face_up
from munchkin_core.queries.steady import steady
from munchkin_core.queries.strength import add_up, fight_lines, player_lines
from munchkin_core.rules.offers import Offer
from munchkin_core.rules.rewards import levels_at_stake, treasures_at_stake
from munchkin_core.rules.who_may_act import awaited

S = TypeVar("S", bound=Seen)


@quick
@frozen
class Backs:
    """Face-down cards, counted by deck. ``len`` gives the total."""

    doors: int = 0
    treasures: int = 0
    others: tuple[tuple[str, int], ...] = ()
    """Pairs of a pile that a set declares and a count, for each pile that has any."""

    def __len__(self) -> int:
        return self.doors + self.treasures + sum(count for _, count in self.others)


_NO_BACKS: Final = Backs()


@quick
@frozen
class PileView:
    """A deck: how many cards are left to ``draw``, and the face-up ``discard``."""

    draw: int
    discard: tuple[str, ...]
    face_up: tuple[str, ...] = ()
    """The cards that are left to draw, the top one first, if the pile lies face up."""


@quick
@frozen(weakref_slot=False)
class PlayerView:
    """A player as everyone sees them: a ``Player`` with hidden cards only counted, plus totals."""

    name: str
    sex: Sex
    gender: Sex
    level: int
    alive: bool
    left: bool
    hand: Backs
    in_play: tuple[str, ...]
    equipped: tuple[str, ...]
    attached: tuple[Link, ...]
    lasting: tuple[Lasting, ...]
    peek: Backs
    owed_deal: bool
    strength: int
    """The strength that the player would have in a fight now."""
    hand_limit: int
    """The number of cards that the player may keep, with all rules applied."""
    winning_level: int
    """The level that a kill must bring the player to, to win them the game."""
    carried: tuple[Link, ...] = ()
    counters: tuple[tuple[str, int], ...] = ()
    stats: tuple[tuple[str, int], ...] = ()
    """The name and the value of each stat that a set declares."""


@quick
@frozen
class Standing:
    """The score of a fight: both strengths, line by line, and the rewards for a kill."""

    players: int
    monsters: int
    player_lines: tuple[Line, ...]
    monster_lines: tuple[Line, ...]
    levels: int
    treasures: int


@quick
@frozen
class Prompt:
    """The decision that the game is waiting for, and the ``seats`` that must make it.

    ``kind`` is the phase at an open moment, and otherwise the question's kind. ``card`` is the card
    that asks, if a card does. ``options`` are the values that ``Choose`` takes; only the chooser
    sees hidden cards among them. ``offer`` is the deal that awaits an answer. ``since`` is the
    revision at which this prompt began or its fight last changed. No action lowers it.
    """

    kind: PromptKind | str
    seats: tuple[int, ...]
    since: int
    card: str | None = None
    options: tuple[Option, ...] = ()
    offer: Action | None = None


@quick
@frozen(repr=False, kw_only=True)
class View:
    """All that ``seat`` may know, or a spectator if that is ``None``. Made by :func:`view`.

    A field that ``GameState`` also has means the same here. ``hand``, ``peek`` and ``received`` are
    the seat's own, and ``standing`` is the fight's.
    """

    seat: int | None
    hand: tuple[str, ...]
    peek: tuple[str, ...]
    received: tuple[str, ...]
    legal_actions: tuple[Action, ...]
    prompt: Prompt | None
    players: tuple[PlayerView, ...]
    doors: PileView
    treasures: PileView
    piles: tuple[tuple[str, PileView], ...]
    out: tuple[str, ...]
    attached: tuple[Link, ...]
    course: Course
    turn: int
    turns: int
    phase: Phase
    combat: Combat | None
    standing: Standing | None
    aside: tuple[str, ...]
    shared: tuple[str, ...]
    passed: tuple[int, ...]
    data: tuple[Data, ...]
    winners: tuple[int, ...]
    is_over: bool
    events: tuple[Event, ...]
    moves: tuple[CardMove, ...]
    options: Options
    revision: int
    _rulebook: Rulebook = field(alias="rulebook")
    _pending: tuple[Task, ...] = field(alias="pending")
    _marks: tuple[Mark, ...] = field(alias="marks")
    _shown: tuple[tuple[str, int], ...] = field(alias="shown")
    """Cards in others' hands that the prompt shows, with their holders."""

    @property
    def rulebook(self) -> Rulebook:
        """The game's cards. It is left out of ``to_data``."""
        return self._rulebook

    def __repr__(self) -> str:
        whose = "a spectator" if self.seat is None else self.players[self.seat].name
        return f"<View for {whose}, revision {self.revision}, {self.phase}>"

    def _repr_html_(self) -> str:
        from munchkin_core.apps.html import view_html

        return view_html(self)


def redact(value: S, seat: int | None, holder: object = None) -> S:
    """Return an event or an effect as a seat sees it.

    A field that ``secret`` names as a seat is read from ``holder`` if the value does not have it.
    For an effect, ``holder`` is its scope.
    """
    if not value.secret and value.public:
        return value
    hidden = {}
    for part in attrs.fields(type(value)):
        if part.name in value.secret:
            viewers = [getattr(value, n, getattr(holder, n, None)) for n in value.secret[part.name]]
            if seat is None or seat not in viewers:
                hidden[part.name] = part.default
    return attrs.evolve(value, **hidden) if hidden else value


def _task(task: Task, seat: int | None) -> Task:
    effect = task.effect
    if isinstance(effect, Polling):
        effect = attrs.evolve(effect.as_seen_by(seat), poll=redact(effect.poll, seat, task.scope))
    return Task(redact(effect, seat, task.scope), task.scope)


def _move(move: CardMove, seat: int | None) -> CardMove:
    is_seen = move.face_up or (
        seat is not None and seat in (move.source.seat, move.destination.seat)
    )
    return move if is_seen else evolve(move, card=None)


def _backs(state: GameState, cards: Sequence[str]) -> Backs:
    if not cards:
        return _NO_BACKS
    traits, piles = state.rulebook.traits, state.rulebook.piles
    decks = [traits[card].deck for card in cards]
    others = tuple([(pile, decks.count(pile)) for pile in piles if pile in decks]) if piles else ()
    return Backs(decks.count("doors"), decks.count("treasures"), others)


def _pile(state: GameState, name: str, pile: Pile) -> PileView:
    return PileView(len(pile.draw), pile.discard, pile.draw if is_face_up(state, name) else ())


@steady
def _totals(table: Table, seat: int) -> tuple[int, int, int, tuple[tuple[str, int], ...]]:
    """Return a player's strength, hand limit, winning level and own stats."""
    return (
        add_up(player_lines(table, seat)),
        stat_of(table, seat, Stat.HAND_LIMIT),
        winning_level_by_kill(table, seat),
        tuple([(stat, stat_of(table, seat, stat)) for stat in table.rulebook.stats]),
    )


def _player(state: GameState, seat: int) -> PlayerView:
    p, (strength, hand_limit, winning_level, stats) = state.players[seat], _totals(state, seat)
    return PlayerView(
        p.name, p.sex, p.gender, p.level, p.alive, p.left, _backs(state, p.hand), p.in_play,
        p.equipped, p.attached, p.lasting, _backs(state, p.peek), p.owed_deal,
        strength, hand_limit, winning_level, p.carried, p.counters, stats,
    )  # fmt: skip


def _standing(state: GameState) -> Standing:
    players, monsters = fight_lines(state)
    return Standing(
        add_up(players), add_up(monsters), players, monsters,
        levels_at_stake(state), treasures_at_stake(state),
    )  # fmt: skip


def _prompt(state: GameState, seat: int | None) -> Prompt:
    seats = awaited(state)
    if not state.pending:
        return Prompt(str(state.phase), seats, state.since)
    question, scope = legality.asked(state, seat)
    options = tuple(question.options(state, scope)) if isinstance(question, Pick) else ()
    if seat not in seats:
        hidden = {card for player in state.players for card in (*player.hand, *player.peek)}
        is_private = question.secret or isinstance(question, Polling)
        options = () if is_private else tuple(o for o in options if o not in hidden)
    offer = question.deal if isinstance(question, Offer) else None
    cause = scope.card if scope.card in state.rulebook.cards else None
    return Prompt(question.kind, seats, state.since, cause, options, offer)


def _shown(
    state: GameState, seat: int | None, prompt: Prompt | None
) -> tuple[tuple[str, int], ...]:
    if prompt is None or not (prompt.options or prompt.offer):
        return ()
    cards = (*prompt.options, *(cards_in(prompt.offer) if prompt.offer else ()))
    return tuple(
        (str(card), holder)
        for card in cards
        for holder, player in enumerate(state.players)
        if holder != seat and card in player.hand
    )


def view(state: GameState, seat: int | None) -> View:
    """Return all that a seat may know; ``None`` is a spectator.

    Raises ``IllegalAction`` for an unknown seat.
    """
    if seat is not None:
        require_seat(state, seat)
    own = None if seat is None else state.players[seat]
    with as_plugin_error(state.rulebook):
        prompt = None if state.is_over else _prompt(state, seat)
        return View(
            seat=seat,
            hand=own.hand if own else (),
            peek=own.peek if own else (),
            received=own.received if own else (),
            legal_actions=() if seat is None else listed_actions(state, seat),
            prompt=prompt,
            players=tuple([_player(state, other) for other in range(len(state.players))]),
            doors=PileView(len(state.doors.draw), state.doors.discard),
            treasures=PileView(len(state.treasures.draw), state.treasures.discard),
            piles=tuple([(name, _pile(state, name, pile)) for name, pile in state.piles]),
            out=state.out,
            attached=state.attached,
            course=state.course,
            turn=state.turn,
            turns=state.turns,
            phase=state.phase,
            combat=state.combat,
            standing=_standing(state) if state.combat else None,
            aside=state.aside,
            shared=state.shared,
            passed=state.passed,
            data=state.data,
            winners=state.winners,
            is_over=state.is_over,
            events=tuple([redact(event, seat) for event in state.events]),
            moves=tuple([_move(move, seat) for move in state.moves]),
            options=state.options,
            revision=state.revision,
            rulebook=state.rulebook,
            pending=tuple([_task(task, seat) for task in state.pending]),
            marks=state.marks,
            shown=_shown(state, seat, prompt),
        )
