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
    """Face-down cards, counted by the deck that their backs show.

    A ``PlayerView`` has one for the hand and one for the peek. ``len(backs)`` is the total number
    of cards, and ``backs`` is false if there are none.
    """

    doors: int = 0
    """The number of Door cards."""
    treasures: int = 0
    """The number of Treasure cards."""
    others: tuple[tuple[str, int], ...] = ()
    """Pairs of the name of a set's pile and a number of cards. No pair has a count of 0."""

    def __len__(self) -> int:
        return self.doors + self.treasures + sum(count for _, count in self.others)


_NO_BACKS: Final = Backs()


@quick
@frozen
class PileView:
    """A draw pile with its discards, as every player sees it.

    A state has a ``Pile`` in its place, which also has the order of the face-down cards.
    """

    draw: int
    """The number of cards that are left to draw."""
    discard: tuple[str, ...]
    """The discards, which lie face up. The last one is on top."""
    face_up: tuple[str, ...] = ()
    """The cards that are left to draw, the top one first, if the pile lies face up.

    Only a pile that a set declares can lie face up. For any other pile, this is empty.
    """


@quick
@frozen(weakref_slot=False)
class PlayerView:
    """One player as everyone sees them.

    It is like a ``Player``, but the hidden cards are only counted, and it adds totals such as
    ``strength``. The viewer's own cards are counted here too. Their ids are in ``View.hand`` and
    ``View.peek``.
    """

    name: str
    """The player's name. It is plain text, so escape it before you put it into HTML."""
    sex: Sex
    """The character's sex at this moment. Cards can change it, unlike ``gender``."""
    gender: Sex
    """The character's sex at the start of the game, which is used for grammar.

    Translations use it, so that old lines of the log never change. The rules use ``sex``.
    """
    level: int
    """The player's level. It is never below 1."""
    alive: bool
    """Whether the character is alive.

    It is false from their death until the next turn of any player begins. It stays false for a
    player who has left.
    """
    left: bool
    """Whether the player has left the game. Their seat stays, so no seat changes its number."""
    hand: Backs
    """The number of cards in the player's hand, by deck. ``len(hand)`` is the total."""
    in_play: tuple[str, ...]
    """The cards on the player's table, such as items, classes, Powers and lasting Traps.

    It includes items that are not equipped. Attachments are in ``attached`` and not here.
    """
    equipped: tuple[str, ...]
    """The items of ``in_play`` that are equipped."""
    attached: tuple[Link, ...]
    """Pairs of an attachment and the card that it lies on, which may be an attachment too."""
    lasting: tuple[Lasting, ...]
    """The rules that cards have left on the player for a fight or a turn."""
    peek: Backs
    """The number of cards that only this player is looking at, by deck."""
    owed_deal: bool
    """Whether the player has died, and will draw a new hand when their next turn begins."""
    strength: int
    """The strength that the player would have in a fight, as ``strength()`` gives it.

    It does not include a helper, one-shots or boosts. ``View.standing`` includes those.
    """
    hand_limit: int
    """The number of cards that the player may keep at the end of their turn, after all rules."""
    winning_level: int
    """The level that the player must reach by a kill to win the game, after all rules."""
    carried: tuple[Link, ...] = ()
    """Pairs of an item of ``in_play`` and the card that carries it, because of ``Carry``.

    Such an item is free of its limits. These are not the items that are merely unequipped.
    """
    counters: tuple[tuple[str, int], ...] = ()
    """Pairs of a stat that a set declares and the amount by which effects have changed it.

    The changes last for the rest of the game. The full values are in ``PlayerView.stats``.
    """
    stats: tuple[tuple[str, int], ...] = ()
    """Pairs of a name and the player's value, for each stat that a set declares."""


@quick
@frozen
class Standing:
    """The score of a fight: the strength of each side, line by line, and the rewards for a kill.

    It is in ``View.standing``. The players win only if ``players`` is greater than ``monsters``. If
    a rule lets them win a tie, it adds a line of +1 to their side.

    Example:
        >>> from munchkin_core import apply, view
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Item, Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> ann = Seat(level=3, in_play=[Item("hat", bonus=2)])
        >>> state = scenario(ann, Seat(), doors=[Monster("ogre", level=4)])
        >>> standing = view(apply(state, KickDoor(0)), None).standing
        >>> standing.players, standing.monsters
        (5, 4)
        >>> [(line.kind, line.card, line.amount) for line in standing.player_lines]
        [('level', None, 3), ('card', 'hat', 2)]
    """

    players: int
    """The total strength of the fighter and the helper. It is the sum of ``player_lines``."""
    monsters: int
    """The total strength of the monsters. It is the sum of ``monster_lines``."""
    player_lines: tuple[Line, ...]
    """The parts of the players' strength: the fighter's, the helper's, and then the boosts."""
    monster_lines: tuple[Line, ...]
    """The parts of the monsters' strength: those of each monster, and then the boosts."""
    levels: int
    """The number of levels that the monsters give the fighter if the fight is won."""
    treasures: int
    """The number of treasures that a win gives, including the helper's share."""


@quick
@frozen
class Prompt:
    """The decision that the game is waiting for, and the seats that must make it.

    It is in ``View.prompt``. ``describe()`` puts it into words, and the answers are in
    ``View.legal_actions``. Those two are enough to show a prompt of any kind.

    Example:
        >>> from munchkin_core import apply, describe, view
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Item, Trap
        >>> from munchkin_core.effects import LoseItem
        >>> from munchkin_core.testing import Seat, scenario, settle
        >>> ann = Seat(in_play=[Item("hat"), Item("cane")])
        >>> state = scenario(ann, Seat(), doors=[Trap("pit", effect=LoseItem())])
        >>> seen = view(settle(apply(state, KickDoor(0))), 0)
        >>> seen.prompt.kind, seen.prompt.seats, seen.prompt.card, seen.prompt.options
        ('discard', (0,), 'pit', ('hat', 'cane'))
        >>> describe(seen, seen.prompt)
        'Choose what to discard for Pit. Lose an item.'
    """

    kind: PromptKind | str
    """The kind of decision, such as ``"combat"`` or ``"discard"``.

    At an open moment it is the value of the ``Phase``, and otherwise it is the question's kind.
    Sets and later releases add kinds, so be ready for one that you do not know.
    """
    seats: tuple[int, ...]
    """The seats that must act, the most urgent first, as ``waiting_on()`` gives them."""
    since: int
    """The revision at which this prompt began, or at which its fight last changed.

    No action lowers it. Restart your clock for timeouts when it changes. ``apply()`` refuses an
    action as ``stale`` if it comes with an earlier revision.
    """
    card: str | None = None
    """The card that asks the question, or ``None`` if no card does."""
    options: tuple[Option, ...] = ()
    """The values that ``Choose`` takes: card ids, seats or words.

    It is empty if the prompt is not a choice. A seat that is not asked does not see the hidden
    cards among them, and sees no options of a poll or a secret question. They have nothing to do
    with ``Options``, the table's settings.
    """
    offer: Action | None = None
    """The ``AskHelp`` or ``OfferTrade`` that waits for an answer, or ``None``."""


@quick
@frozen(repr=False, kw_only=True)
class View:
    """All that one seat may know about a game at one moment.

    ``view()`` makes it. It has everything that is needed to draw the table and to offer the seat
    its actions. It is safe to send to that seat, and ``to_data()`` makes it ready for JSON. For a
    view with all its text and buttons, use ``present()``.

    A field that ``GameState`` also has means the same here, but without the secrets. A player is
    given by their seat, which counts from 0. A card is given by its id, and ``card_face()`` returns
    its name and text.
    """

    seat: int | None
    """The seat whose view this is, or ``None`` for a spectator."""
    hand: tuple[str, ...]
    """The cards in the seat's own hand. A spectator has none."""
    peek: tuple[str, ...]
    """The cards that only this seat is looking at, for example to choose one to keep."""
    received: tuple[str, ...]
    """The cards of ``hand`` that came outside the seat's turn. They may be put down at once."""
    legal_actions: tuple[Action, ...]
    """The seat's actions, as ``legal_actions()`` lists them. A spectator has none."""
    prompt: Prompt | None
    """The decision that the game is waiting for. It is ``None`` only when the game is over."""
    players: tuple[PlayerView, ...]
    """All the players as everyone sees them, indexed by seat from 0. It includes the viewer."""
    doors: PileView
    """The Door deck, with its discards."""
    treasures: PileView
    """The Treasure deck, with its discards."""
    piles: tuple[tuple[str, PileView], ...]
    """Pairs of a name and a pile, for each pile that a set declares with ``PileInfo``."""
    out: tuple[str, ...]
    """The cards that are out of the game. They lie face up, and are not reshuffled."""
    attached: tuple[Link, ...]
    """Pairs of a card of ``shared`` and the shared card that it is attached to.

    Each player has their own ``attached`` for the attachments on their table.
    """
    course: Course
    """The changes that cards have made to the order of play, such as extra turns."""
    turn: int
    """The seat whose turn it is. In character creation, it is the seat that will start."""
    turns: int
    """The number of turns that have begun, of all players together. It is 0 before the first."""
    phase: Phase
    """The stage of the game: character creation, a part of a turn, a fight, or the end."""
    combat: Combat | None
    """The fight in progress, or ``None`` if there is no fight."""
    standing: Standing | None
    """The strengths and the rewards of the fight, or ``None`` if there is no fight."""
    aside: tuple[str, ...]
    """The cards that lie face up between the players, while they are resolved or shared out."""
    shared: tuple[str, ...]
    """The cards in play that belong to no player. Their rules hold for everyone."""
    passed: tuple[int, ...]
    """The seats that have passed in character creation, or after the fight's last change."""
    data: tuple[Data, ...]
    """The ``Data`` values that the sets have stored. All of them are public."""
    winners: tuple[int, ...]
    """The seats that have won, in rising order. It is empty until the game is over."""
    is_over: bool
    """Whether the game has ended, which means that ``winners`` is not empty."""
    events: tuple[Event, ...]
    """The events that the last action caused, in order, as this seat saw them.

    A secret field that the seat may not see has its default value. ``narrate()`` puts events into
    words, and ``Record.log`` has those of earlier actions.
    """
    moves: tuple[CardMove, ...]
    """The moves of cards that the last action caused, in order.

    A move's ``card`` is ``None`` if this seat did not see the card.
    """
    options: Options
    """The table's settings, as they were given to ``new_game()``."""
    revision: int
    """The number of actions that have been applied.

    Give it to ``apply()`` with the seat's action, so that a late action is refused as ``stale``.
    """
    _rulebook: Rulebook = field(alias="rulebook")
    _pending: tuple[Task, ...] = field(alias="pending")
    _marks: tuple[Mark, ...] = field(alias="marks")
    _shown: tuple[tuple[str, int], ...] = field(alias="shown")
    """Cards in others' hands that the prompt shows, with their holders."""

    @property
    def rulebook(self) -> Rulebook:
        """The sets, cards and table rules of this game. ``to_data()`` leaves it out."""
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
    """Return all that one seat may know about a game.

    Give views to players and bots, and never the state. In a view, the other players' hands and the
    face-down piles are only counted.

    Args:
        state: The game.
        seat: The seat that looks at the game. ``None`` is a spectator, who sees only public facts
            and has no actions.

    Returns:
        The seat's view. It is frozen, so ask for a new one after each action.

    Raises:
        IllegalAction: If the game has no such seat.

    Example:
        >>> from munchkin_core import view
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(hand=[Item("hat")]), Seat(hand=[Item("cane")]))
        >>> seen = view(state, 0)
        >>> seen.hand
        ('hat',)
        >>> seen.players[1].hand
        Backs(doors=0, treasures=1, others=())
        >>> seen.prompt.kind, seen.prompt.seats
        ('door', (0,))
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
