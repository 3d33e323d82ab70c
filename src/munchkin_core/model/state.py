"""The state of a game: frozen values. The next state shares the parts that did not change."""

from typing import Literal, cast

from attrs import field, frozen

from munchkin_core.model.building import quick
from munchkin_core.model.card_moves import CardMove
from munchkin_core.model.effect import Question, Task
from munchkin_core.model.events import Event
from munchkin_core.model.marks import Mark
from munchkin_core.model.options import Options
from munchkin_core.model.pieces import Data
from munchkin_core.model.roles import CardId, SeatId, SourceId
from munchkin_core.model.rule import Modifier
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Phase, Sex, Side, Step

Link = tuple[CardId, CardId]
"""A card, and the card that it lies on."""


@frozen(cache_hash=True)
class Lasting:
    """Rules that a card has left on a player for one fight or one turn.

    They are in ``Player.lasting`` and ``PlayerView.lasting``. The card itself may already be in the
    discards.
    """

    card: SourceId | None
    """The card that left the rules, the name of the set for a table rule, or ``None``."""
    rules: tuple[Modifier, ...]
    """The rules that hold for the player during the ``span``."""
    span: Literal["this", "next", "later", "turn"]
    """The time during which the rules hold.

    - ``"this"``: the current fight.
    - ``"next"``: the player's open fight, or their next fight if they are in none.
    - ``"later"``: the player's first fight after the current one, which is already decided. The
      span becomes ``"next"`` when the current fight ends.
    - ``"turn"``: the current turn.
    """


@quick
@frozen(weakref_slot=False)
class Player:
    """One player in a ``GameState``, with their hidden cards.

    A view has a ``PlayerView`` in its place. Every card is given by its id.
    """

    name: str
    """The player's name. It is plain text, so escape it before you put it into HTML."""
    sex: Sex
    """The character's sex at this moment. Cards can change it, unlike ``gender``."""
    gender: Sex
    """The character's sex at the start of the game, which is used for grammar.

    Translations use it, so that old lines of the log never change. The rules use ``sex``.
    """
    level: int = 1
    """The player's level. It is never below 1."""
    alive: bool = True
    """Whether the character is alive.

    It is false from their death until the next turn of any player begins. It stays false for a
    player who has left.
    """
    left: bool = False
    """Whether the player has left the game. Their seat stays, so no seat changes its number."""
    hand: tuple[str, ...] = ()
    """The cards in the player's hand. They are hidden from the other players."""
    in_play: tuple[str, ...] = ()
    """The cards on the player's table, such as items, classes, Powers and lasting Traps.

    It includes items that are not equipped. Attachments are in ``attached`` and not here.
    """
    equipped: tuple[str, ...] = ()
    """The items of ``in_play`` that are equipped."""
    attached: tuple[Link, ...] = ()
    """Pairs of an attachment and the card that it lies on, which may be an attachment too."""
    lasting: tuple[Lasting, ...] = ()
    """The rules that cards have left on the player for a fight or a turn."""
    peek: tuple[str, ...] = ()
    """The cards that only this player is looking at, for example to choose one to keep."""
    received: tuple[str, ...] = ()
    """The cards of ``hand`` that arrived outside the player's turn.

    They may be put down at once. The tuple is emptied when the player's turn begins.
    """
    owed_deal: bool = False
    """Whether the player has died, and will draw a new hand when their next turn begins."""
    carried: tuple[Link, ...] = ()
    """Pairs of an item of ``in_play`` and the card that carries it, because of ``Carry``.

    Such an item is free of its limits. These are not the items that are merely unequipped.
    """
    counters: tuple[tuple[str, int], ...] = ()
    """Pairs of a stat that a set declares and the amount by which effects have changed it.

    The changes last for the rest of the game. The full values are in ``PlayerView.stats``.
    """


@quick
@frozen(weakref_slot=False)
class Pile:
    """A draw pile with its discards, as a ``GameState`` holds it.

    It is one of the two decks, or a pile that a set adds. A view has a ``PileView`` in its place.
    ``Deck`` only names the two decks, and ``PileInfo`` declares a set's pile.
    """

    draw: tuple[str, ...] = ()
    """The cards that are left to draw. The first one is drawn next."""
    discard: tuple[str, ...] = ()
    """The discards, which lie face up. The last one is on top."""


@quick
@frozen(weakref_slot=False)
class Line:
    """One part of a side's strength in a fight, such as a level or the bonus of an item.

    The lines in a ``Standing`` add up to its totals.
    """

    kind: Literal["level", "card", "rule", "boost", "minimum"]
    """The reason for the line.

    - ``"level"``: the level that a player or a monster fights with.
    - ``"card"``: the bonus that is printed on a card, such as an item or an enhancer.
    - ``"rule"``: the amount that a rule adds, such as a ``Bonus`` or a ``Multiply``.
    - ``"boost"``: a one-shot, or a bonus that an effect has given for this fight.
    - ``"minimum"``: the amount that brings a weakened monster back up to a strength of 1.
    """
    amount: int
    """The strength that the line adds. It is negative for a penalty."""
    card: SourceId | None = None
    """The card that gives the amount. For a table rule, it is the name of the rule's set.

    For a player's level it is ``None``, unless a rule has changed the level that they fight with.
    """
    seat: SeatId | None = None
    """The player who owns the line. For a boost, that is the player who gave it, to either side.

    It is ``None`` for a line on the monsters' side that belongs to a monster or to the table.
    """


@quick
@frozen(weakref_slot=False)
class Combat:
    """The fight in progress: who is in it, which cards were played, and how it ended.

    It is in ``GameState.combat`` and ``View.combat``, and all of it is public. It stays there while
    the players run away or share the treasure. The strengths and the rewards are in ``Standing``.
    """

    fighter: SeatId
    """The seat whose fight it is. It is not always the seat whose turn it is."""
    monsters: tuple[CardId, ...] = ()
    """The monsters that are still in the fight. A twin has the id of the twin card.

    When the fight is won, the monsters of ``slain`` are put back here.
    """
    helper: SeatId | None = None
    """The seat that helps the fighter, or ``None`` if the fighter is alone."""
    cards: tuple[CardId, ...] = ()
    """The cards that lie in the fight, monsters included. They are discarded when it ends."""
    enhancers: tuple[Link, ...] = ()
    """Pairs of an enhancer and its monster. The enhancer counts for that monster's twins too."""
    twins: tuple[Link, ...] = ()
    """Pairs of a twin card and the monster that it copies."""
    boosts: tuple[tuple[Side, Line], ...] = ()
    """Pairs of a side and a bonus that it got for this fight, from a one-shot or an effect."""
    share: int = 0
    """The number of treasures that were promised to the helper."""
    picks_first: bool = False
    """Whether the helper picks their share before the fighter picks."""
    compelled: bool = False
    """Whether the helper was forced to join. Such a kill cannot win the fighter the game."""
    owed: int = 0
    """The number of treasures that the fight gives besides those of ``monsters``.

    They come from effects, and from monsters that were killed outright or left their treasure
    behind. ``Standing.treasures`` has the total.
    """
    all_friendly: bool = True
    """Whether every monster that has left the fight did so by turning friendly."""
    outcome: Literal["won", "lost", "empty"] | None = None
    """The result of the fight, or ``None`` while the fight is open.

    - ``"won"``: the players have killed the monsters.
    - ``"lost"``: the players have to run away.
    - ``"empty"``: every monster has left, and none was killed.
    """
    runs: tuple[tuple[SeatId, CardId], ...] = ()
    """Pairs of a seat and a monster that it still has to run from, after a lost fight."""
    run_bonus: int = 0
    """The bonus that abilities and cards have added to the next roll to run away."""
    may_loot: bool = False
    marks: tuple[Mark, ...] = ()
    changed: int = 0
    """The revision at which the fight last changed."""
    slain: tuple[CardId, ...] = ()
    """The monsters that were killed outright. Their levels are given if the fight is won."""
    played: tuple[CardId, ...] = ()
    """Every card that has been played during the fight, even if it is not in ``cards``."""

    @property
    def seats(self) -> tuple[int, ...]:
        """The fighter, and then the helper if there is one."""
        return (self.fighter,) if self.helper is None else (self.fighter, self.helper)


@frozen(weakref_slot=False)
class Course:
    """The changes that cards have made to the order of play.

    It is in ``GameState.course`` and ``View.course``, and all of it is public. Without any change,
    turns go by rising seat number, and seat 0 follows the last seat.
    """

    backwards: bool = False
    """Whether turns go by falling seat number."""
    extra_turns: tuple[SeatId, ...] = ()
    """The seats that take the next turns, before the usual order goes on."""
    resume_after: SeatId | None = None
    """The seat after which the usual order goes on, for example after an extra turn.

    With ``None``, the order goes on after the seat whose turn it is.
    """
    skips: tuple[tuple[SeatId, Step], ...] = ()
    """Pairs of a seat and a ``Step`` that it will miss the next time that the step comes."""


@frozen(weakref_slot=False)
class Chance:
    """The random generator: a secret key, a count of its uses, and rolls fixed by a test."""

    key: str = field(repr=False)
    counter: int = 0
    dice: tuple[int, ...] = ()


@quick
@frozen(repr=False, weakref_slot=False)
class GameState:
    """The whole game at one moment, secrets included.

    ``new_game()`` returns the first state, and ``apply()`` returns each later one. A state is
    frozen and hashable. ``dumps()`` turns it into a save.

    It holds every hand and the order of every pile, so keep it on the host. Give a player or a bot
    the ``View`` that ``view()`` returns.

    A player is given by their seat, which counts from 0. A card is given by its id, and
    ``Rulebook.cards`` maps the ids to definitions.

    Example:
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=3, hand=[Item("hat", bonus=2)]), Seat())
        >>> player = state.players[state.turn]
        >>> player.name, player.level, player.hand
        ('Ann', 3, ('hat',))
        >>> state.rulebook.cards["hat"].bonus
        2
    """

    rulebook: Rulebook
    """The sets, cards and table rules of this game. They do not change during the game."""
    options: Options
    """The table's settings, as they were given to ``new_game()``."""
    chance: Chance
    players: tuple[Player, ...]
    """The players, indexed by seat from 0. It includes those who are dead or have left."""
    doors: Pile
    """The Door deck, with its discards."""
    treasures: Pile
    """The Treasure deck, with its discards."""
    turn: int = 0
    """The seat whose turn it is. In character creation, it is the seat that will start."""
    turns: int = 0
    """The number of turns that have begun, of all players together. It is 0 before the first."""
    phase: Phase = Phase.SETUP
    """The stage of the game: character creation, a part of a turn, a fight, or the end."""
    combat: Combat | None = None
    """The fight in progress, or ``None`` if there is no fight."""
    aside: tuple[str, ...] = ()
    """The cards that lie face up between the players, while they are resolved or shared out."""
    shared: tuple[str, ...] = ()
    """The cards in play that belong to no player. Their rules hold for everyone."""
    pending: tuple[Task, ...] = ()
    """A stack of pending effects. The last is next, and is always a question."""
    passed: tuple[int, ...] = ()
    """The seats that have passed in character creation, or after the fight's last change."""
    marks: tuple[Mark, ...] = ()
    data: tuple[Data, ...] = ()
    """The ``Data`` values that the sets have stored. All of them are public."""
    winners: tuple[int, ...] = ()
    """The seats that have won, in rising order. It is empty until the game is over."""
    events: tuple[Event, ...] = ()
    """The events that the last action caused, in order. In a new game, they tell of the deal.

    They include secret fields, so send players ``View.events`` instead. A ``Record`` keeps the
    events of earlier actions.
    """
    revision: int = 0
    """The number of actions that have been applied."""
    since: int = 0
    """The revision at which the current question was asked."""
    piles: tuple[tuple[str, Pile], ...] = ()
    """Pairs of a name and a pile, for each pile that a set declares with ``PileInfo``."""
    out: tuple[str, ...] = ()
    """The cards that are out of the game. They lie face up, and are not reshuffled."""
    attached: tuple[Link, ...] = ()
    """Pairs of a card of ``shared`` and the shared card that it is attached to.

    Each player has their own ``attached`` for the attachments on their table.
    """
    course: Course = Course()
    """The changes that cards have made to the order of play, such as extra turns."""
    moves: tuple[CardMove, ...] = ()
    """The moves of cards that the last action caused, in order.

    They name hidden cards, so send players ``View.moves`` instead.
    """

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, which means that ``winners`` is not empty."""
        return bool(self.winners)

    @property
    def question(self) -> str | None:
        """The kind of the question that must be answered first, or ``None`` at an open moment.

        It is the same as ``Prompt.kind``, for example ``"discard"`` or ``"help"``.
        """
        return cast(Question, self.pending[-1].effect).kind if self.pending else None

    def __repr__(self) -> str:
        levels = ", ".join(f"{player.name} {player.level}" for player in self.players)
        return f"<GameState revision {self.revision}, {self.phase}: {levels}>"

    def _repr_html_(self) -> str:
        from munchkin_core.apps.html import state_html

        return state_html(self)
