"""The game as a card's code gets it: a table to read, or a context to change."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    from munchkin_core.model.effect import Effect, Task
    from munchkin_core.model.events import Event
    from munchkin_core.model.marks import Mark
    from munchkin_core.model.options import Options
    from munchkin_core.model.pieces import Data
    from munchkin_core.model.rule import Modifier
    from munchkin_core.model.rulebook import Rulebook
    from munchkin_core.model.scope import Scope
    from munchkin_core.model.state import Combat, Course, Link, Pile, Player
    from munchkin_core.model.steps import Announced
    from munchkin_core.model.terms import Deck, Phase, Stat, Step, Zone


class Table(Protocol):
    """The whole game, read-only, as the code of a card gets it.

    It is a protocol, which you use in type annotations and never build. A ``GameState`` is a
    ``Table``, and its fields mean the same here. A ``Context`` is a ``Table`` that can also be
    changed.

    A table has every hand and the order of both decks, so take care not to give secrets away. A
    refusal may depend only on facts that the acting player can see. Conditions and amounts may
    depend only on facts that everyone can see.
    """

    @property
    def players(self) -> tuple[Player, ...]:
        """The players, indexed by seat from 0. Those who are dead or have left are included."""

    @property
    def turn(self) -> int:
        """The seat whose turn it is; in character creation, the one that will start."""

    @property
    def turns(self) -> int:
        """The number of turns that have begun."""

    @property
    def phase(self) -> Phase:
        """The part of the game or of the turn that is being played."""

    @property
    def combat(self) -> Combat | None:
        """The fight in progress, or ``None`` if there is none."""

    @property
    def doors(self) -> Pile:
        """The Door deck, with its discards."""

    @property
    def treasures(self) -> Pile:
        """The Treasure deck, with its discards."""

    @property
    def piles(self) -> tuple[tuple[str, Pile], ...]:
        """The piles that the sets declare, as pairs of a name and a pile."""

    @property
    def out(self) -> tuple[str, ...]:
        """The ids of the cards that are out of the game."""

    @property
    def attached(self) -> tuple[Link, ...]:
        """Pairs of a shared card and the shared card that it is attached to.

        The attachments on a player's table are in ``Player.attached``.
        """

    @property
    def course(self) -> Course:
        """The changes that cards have made to the order of play."""

    @property
    def aside(self) -> tuple[str, ...]:
        """The ids of the face-up cards that are being resolved or shared out."""

    @property
    def shared(self) -> tuple[str, ...]:
        """The ids of the cards in play whose rules hold for every player."""

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats that have passed in character creation, or since the fight last changed."""

    @property
    def marks(self) -> tuple[Mark, ...]:
        """The notes of each seat's deeds in this turn. Only for the engine."""

    @property
    def data(self) -> tuple[Data, ...]:
        """The values that sets have stored with ``Context.store``, at most one of each class."""

    @property
    def pending(self) -> Sequence[Task]:
        """The stack of pending effects, of which the last is next. Only for the engine."""

    @property
    def options(self) -> Options:
        """The table's settings."""

    @property
    def rulebook(self) -> Rulebook:
        """The game's sets, and the definition and the traits of each card by its id."""


class Context(Table, Protocol):
    """A game in the middle of an action, which an effect can read and change.

    It is a protocol, which you use in type annotations and never build. It has all the properties
    of ``Table``. Change the game only through its methods, and never set a field. Do not store the
    context: it is valid only during this call.

    Each method does its work in one of three ways, and its entry says which:

    - **At once.** The work is done when the method returns.
    - **Queued.** The work happens after the current effect has returned.
    - **Announced.** The work is a ``Step``, which cards may change or cancel. It may be done when
      the method returns, or only later, because a player can be asked first. Give any effect that
      must follow it to ``Context.then``.

    Many methods act on the player of a ``scope``. To act on another player, pass the result of
    ``Scope.for_player``. An error that a method raises reaches the caller of ``apply()`` as a
    ``PluginError``.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Play
        >>> from munchkin_core.cards import Instant
        >>> from munchkin_core.effects import Draw
        >>> from munchkin_core.extend import Context, Effect, Scope, say
        >>> from munchkin_core.testing import FILLER, Seat, scenario
        >>> @frozen
        ... class Gamble(Effect):
        ...     def run(self, ctx: Context, scope: Scope) -> None:
        ...         if ctx.roll(scope.seat) >= 4:  # at once
        ...             ctx.gain_levels(scope, 1)  # announced
        ...             ctx.then(scope, Draw())  # queued, so it follows the level
        ...     def text(self):
        ...         return (say("Roll the die. On 4 or more, go up a level and draw a card."),)
        >>> ann = Seat(hand=[Instant("wager", effect=Gamble())])
        >>> state = scenario(ann, Seat(), sets=[FILLER], dice=[5])
        >>> [type(event).__name__ for event in apply(state, Play(0, "wager")).events]
        ['Played', 'Rolled', 'LevelsGained', 'Drew']
    """

    def then(self, scope: Scope, *effects: Effect | None) -> None:
        """Queue effects, to happen in order as soon as the current effect returns.

        They come before the effects that the current effect's events trigger, and before those that
        were already pending. The method itself emits no event. On a card, ``Do`` does the same.

        Args:
            scope: The scope that the effects get.
            *effects: The effects. A ``None`` is skipped.
        """

    def emit(self, event: Event) -> None:
        """Record an event, for the log and for the rules that listen for it.

        The event is recorded at once. The effects that it triggers happen after the current effect,
        and after the effects that were given to ``Context.then``.

        Args:
            event: A built-in event, or one of a class that your set declares.
        """

    def move(self, card: str, zone: Zone, seat: int | None = None, *, under: bool = False) -> None:
        """Move a card from any place to a zone, with no announcement and no event.

        It is done at once, and no card can answer it. To move cards as an effect does, use
        ``Context.send``.

        Attachments and carried items follow a card from table to table, and are otherwise
        discarded. An item that comes to a table is not equipped. A card is discarded if it is moved
        to a player who is dead or has left, or to ``Zone.FIGHT`` when there is no fight.

        Args:
            card: The card's id.
            zone: Where it goes. ``Zone.DECK`` and ``Zone.DISCARD`` mean those of the card's own
                deck or pile.
            seat: The player whose hand, table or peek it goes to. Other zones need no seat.
            under: Whether it goes to the bottom of ``Zone.DECK``, and not on top.

        Raises:
            ValueError: If ``zone`` belongs to a player, and ``seat`` is ``None``.
        """

    def draw(self, deck: Deck | str, count: int = 1) -> tuple[str, ...]:
        """Take cards from the top of a deck or a pile, and set them aside.

        It is done at once, and is not announced. The cards lie face up in ``Zone.ASIDE``, and are
        discarded unless you move them on. For a player's draw, use ``Context.deal``.

        If the draw pile is too short, its discards are shuffled and put under it, unless its
        ``PileInfo`` forbids that. This emits ``Reshuffled``. There is no other event.

        Args:
            deck: A deck, or the name of a set's pile.
            count: How many cards to take.

        Returns:
            The ids of the cards, the top one first. There are fewer than ``count`` if the cards run
            out.

        Raises:
            ValueError: If the game has no such pile.
        """

    def shuffle(self, deck: Deck | str) -> None:
        """Shuffle a draw pile, without its discards.

        It is done at once, and emits no event.

        Args:
            deck: A deck, or the name of a set's pile.

        Raises:
            ValueError: If the game has no such pile.
        """

    def random(self, below: int) -> int:
        """Return a random number from the game's own generator.

        Use it in place of Python's ``random``, so that a game can be replayed. It is done at once,
        and emits no event, so no player sees the number. For a die, use ``Context.roll``.

        Args:
            below: The number of possible results. It must be 1 or more.

        Returns:
            A whole number from 0 to ``below - 1``.
        """

    def roll(self, seat: int) -> int:
        """Roll the die for a player, and return the result.

        It is done at once, and emits ``Rolled``. The roll is not announced, so no card can answer
        it. For a roll that cards can change, use ``Context.roll_for``.

        The player's ``Stat.ROLL`` is still added. If that changes the face, ``DieTurned`` is
        emitted too.

        Args:
            seat: The player who rolls.

        Returns:
            The face, from 1 to 6.
        """

    def store(self, data: Data) -> None:
        """Remember a value in the game, in place of any value of the same class.

        It is done at once, and emits no event. Read the value from ``Table.data``.

        Args:
            data: The value. Everyone can see it.
        """

    def send(self, scope: Scope, cards: Sequence[str], zone: Zone, *, under: bool = False) -> None:
        """Move cards to a zone with the usual events, as the effect ``MoveCards`` does.

        The loss of each card that leaves a table is announced as ``Step.LOSE_CARD``, unless it is a
        cost. So such a card may move after the method returns, or not at all. Other cards move at
        once. Unlike with ``Context.move``, an item that comes to a table is equipped if it can be,
        unless it comes from another player and the receiver is fighting.

        The event depends on the zone:

        - ``Zone.DISCARD``: ``Discarded``.
        - ``Zone.HAND``: ``Took``, or ``Gave`` for a card from another player's hand.
        - ``Zone.TABLE``: ``Moved``, or ``Handed`` for a card from another player.
        - ``Zone.DECK``, ``Zone.SHARED`` and ``Zone.OUT``: ``Moved``.
        - ``Zone.ASIDE``: ``Revealed``.
        - ``Zone.FIGHT``: ``MonsterAppeared`` for a monster, which goes to ``Context.bring_in``.
          Other cards have no event.
        - ``Zone.PEEK``: no event.

        Args:
            scope: Its player receives the cards, if the zone belongs to a player.
            cards: The ids of the cards, which may lie anywhere. One that is already in the
                discards is discarded again, with the event.
            zone: Where they go.
            under: Whether they go to the bottom of ``Zone.DECK``, and not on top.
        """

    def deal(
        self, scope: Scope, deck: Deck | str, count: int, zone: Zone, *, face_up: bool = False
    ) -> None:
        """Make the scope's player draw cards, as the effect ``Draw`` does.

        The draw is announced as ``Step.DRAW`` or ``Step.DRAW_FACE_UP``, so it may happen after the
        method returns. A face-down draw emits ``Drew``. A face-up draw emits ``Took``, or
        ``Revealed`` if it goes to ``Zone.PEEK``. To get the cards' ids at once, use
        ``Context.draw``.

        Args:
            scope: Its player draws.
            deck: A deck, or the name of a set's pile.
            count: How many cards to draw. With 0 or less, nothing happens.
            zone: Where the cards go: ``Zone.HAND`` or ``Zone.PEEK``.
            face_up: Whether everyone sees the cards.
        """

    def equip(self, seat: int, card: str) -> None:
        """Equip an item on a player's table, if it can be equipped.

        It is done at once, and emits ``Equipped``. Nothing happens if the item is not on that table
        or is already equipped, if the player may not use it, or if its slot is full.

        Args:
            seat: The player.
            card: The item's id.
        """

    def attach(self, card: str, host: str, *, carried: bool = False) -> None:
        """Attach a card to a card in play.

        It is done at once, and emits no event. The effects ``Attach`` and ``Carry`` do the same,
        and also emit ``Attached``. To detach a card, move it.

        Nothing happens if the host is not in play, or is itself attached to the card.

        Args:
            card: The id of the card to attach, which may lie anywhere.
            host: The id of a card on a table, of a monster in the fight, or of a shared card.
            carried: Whether the host carries the card, in place of any other that it carries. The
                card then stays on the table as an item, free of limits, and is lost with the host.
                Only a host on a player's table can carry.
        """

    def gain_levels(self, scope: Scope, count: int, *, can_win: bool = False) -> None:
        """Make the scope's player go up in level, as the effect ``GainLevels`` does.

        The gain is announced as ``Step.GAIN_LEVELS``, so it may happen after the method returns. It
        emits ``LevelsGained`` if the level changes.

        Args:
            scope: Its player gains the levels.
            count: How many levels. With 0 or less, nothing happens.
            can_win: Whether the gain may give the winning level. If not, the player stops one level
                below it.
        """

    def lose_levels(self, scope: Scope, count: int) -> None:
        """Make the scope's player go down in level, as the effect ``LoseLevels`` does.

        The loss is announced as ``Step.LOSE_LEVELS``, so it may happen after the method returns. As
        a cost it is not announced, and is done at once. It emits ``LevelsLost``, or ``LostNothing``
        if there is no level to lose.

        Args:
            scope: Its player loses the levels.
            count: How many levels. The player never goes below Level 1.
        """

    def change_stat(self, seat: int, stat: str, by: int) -> None:
        """Change a set's own stat for the rest of the game, as the effect ``ChangeStat`` does.

        It is done at once, and emits ``StatChanged`` if the stat changes.

        Args:
            seat: The player whose stat it is.
            stat: The name of the stat, as its ``StatInfo`` has it.
            by: The number to add, which may be negative. The stat never goes below 0.
        """

    def change_sex(self, seat: int) -> None:
        """Give a character the other sex, as the effect ``ChangeSex`` does.

        It is done at once, and emits ``SexChanged``. It changes ``Player.sex``, and never
        ``Player.gender``.

        Args:
            seat: The player.
        """

    def die(self, scope: Scope) -> None:
        """Kill the scope's player, as the effect ``Death`` does.

        The death is announced as ``Step.DEATH``, so it may happen after the method returns. It
        emits ``Died``, and ``Revealed`` for the cards that the player leaves. The rivals then loot
        the body. Nothing happens to a player who is already dead.

        Args:
            scope: Its player dies.
        """

    def win(self, seat: int) -> None:
        """Make a player a winner at any level, as the effect ``Win`` does.

        The win is queued, and no card can answer it. Pending effects that may give levels still
        happen, and the others are dropped. Then the game ends, and ``Won`` is emitted for each
        winner. All who win in one action win together.

        Nothing happens for a fighter who is being rewarded for a kill with forced help.

        Args:
            seat: The player who wins.
        """

    def spring(self, scope: Scope, effect: Effect | None) -> None:
        """Make a Trap hit the scope's player, as playing a ``Trap`` card does.

        The hit is announced as ``Step.TRAP``, so it may happen after the method returns. It emits
        ``TrapHit``, and queues the effect. A Trap that has rules stays on the victim's table. A
        Trap that still lies aside afterwards is discarded.

        Args:
            scope: Its ``seat`` is the victim. Its ``card`` is the Trap, which must lie in
                ``Zone.ASIDE``.
            effect: The effect that happens to the victim, or ``None`` for a Trap that has only
                rules.
        """

    def grant(
        self, scope: Scope, rules: Sequence[Modifier], span: Literal["this", "next", "turn"]
    ) -> None:
        """Leave rules on the scope's player for one fight or one turn.

        It is done at once, and emits no event. The effects ``ThisFight``, ``NextFight`` and
        ``ThisTurn`` do the same.

        Args:
            scope: Its player gets the rules, and its card counts as their source.
            rules: The rules. They hold even after that card has left play.
            span: How long they hold. ``"this"`` is the current fight, and does nothing for a player
                who is not in it. ``"next"`` is the player's open fight, or else their next one.
                ``"turn"`` is the current turn.
        """

    def bring_in(self, seat: int, monster: str, *, twin_of: str | None = None) -> None:
        """Add a monster to the open fight, or start a fight if there is none.

        It is done at once, and emits ``MonsterAppeared``. The effects ``Summon`` and ``FightThis``
        use it.

        Nothing happens in character creation, or if the fight has been decided. A player who is
        dead or has left starts no fight.

        Args:
            seat: The fighter, if this starts a fight. Otherwise it is not used.
            monster: The id of the monster's card, which may lie anywhere.
            twin_of: The id of a monster in the fight that the card copies, or ``None`` if the card
                is a monster itself.
        """

    def dismiss(
        self, monster: str, how: Literal["gone", "friendly", "slain"], *, treasure: bool = False
    ) -> None:
        """Take a monster out of the open fight, as the effects ``Dismiss`` and ``Kill`` do.

        It is done at once. It emits ``Slain`` for a slain monster, and otherwise ``MonsterLeft``.
        Nothing happens if the monster is not in an open fight.

        Args:
            monster: The monster's id.
            how: ``"gone"`` if it goes away, ``"friendly"`` if it turns friendly, or ``"slain"`` if
                it is killed outright. Only a slain monster gives its levels, once the fight is won.
            treasure: Whether it leaves its treasure. A slain monster always does.
        """

    def boost(self, scope: Scope, stat: Stat, amount: int) -> None:
        """Add to a side's strength, to the fight's treasures, or to the next roll to run away.

        It is done at once, and emits no event. The effects ``Boost``, ``AddTreasure`` and
        ``BoostRun`` do the same, and ``Boost`` also emits ``Boosted``.

        Strength and treasures change only in an open fight. The roll changes only if the scope's
        player is the next to run.

        Args:
            scope: The player and the card that the bonus belongs to.
            stat: ``Stat.STRENGTH``, ``Stat.MONSTER_STRENGTH``, ``Stat.TREASURES`` or ``Stat.RUN``.
            amount: The number to add, which may be negative.

        Raises:
            ValueError: If a fight is open, and ``stat`` is none of those four.
        """

    def join_fight(self, seat: int, *, as_fighter: bool = False) -> None:
        """Force a player to help in the open fight, or to take it over.

        It is done at once. Forced help emits ``HelperJoined``, as the effect ``CompelHelp`` does.
        Taking over emits ``FighterChanged``, as ``TakeOverFight`` does, and any helper leaves the
        fight.

        Nothing happens if no fight is open, or if the player is the fighter, is dead or has left.
        Nobody is forced to help if ``forced_help_refusal()`` refuses it.

        Args:
            seat: The player who joins.
            as_fighter: Whether they become the fighter, and not the helper.
        """

    def allow_looting(self) -> None:
        """Let the fighter loot the room after this fight, if they have not done so.

        It is done at once, and emits no event. Nothing happens if there is no fight.
        """

    def escape(self, seat: int, monster: str) -> None:
        """Let a player get away from one monster without a roll, as the effect ``Escape`` does.

        The escape is announced as ``Step.ESCAPE``, so it may happen after the method returns. It
        emits ``Escaped``. It works even on a monster that allows no escape: ``chasers()`` can leave
        those out.

        Args:
            seat: The player who is running away.
            monster: The id of a monster that they still have to run from. They escape no other.
        """

    def roll_for(self, scope: Scope, effect: Effect) -> None:
        """Roll the die, and run an effect with the result, as the effect ``RollDie`` does.

        The die is rolled at once, which emits ``Rolled``. The rest is queued: the roll is announced
        as ``Step.ROLL``, so that cards can change it, and then the effect happens. For a result at
        once, use ``Context.roll``.

        Args:
            scope: Its player rolls.
            effect: The effect. It gets the scope with the final face as its ``amount``.
        """

    def pay(
        self,
        scope: Scope,
        cost: Effect | None,
        effect: Effect | None,
        on: Scope | None = None,
        *,
        announce: bool = False,
    ) -> None:
        """Queue a cost, and then an effect that is told what was paid.

        The method emits no event itself, and does not check that the player can pay: call
        ``Effect.payable`` first. The effect ``Pay`` checks that, and then does the same with
        ``announce`` set.

        The scope of ``effect`` has the discarded cards as its ``paid``. If the cost took levels, it
        has their number as its ``amount``.

        Args:
            scope: The scope of the cost. Its player pays.
            cost: The cost, or ``None`` to queue only the effect.
            effect: The effect that follows, or ``None`` if nothing does.
            on: The scope of the effect, or ``None`` to use ``scope``.
            announce: Whether the losses of the cost are announced, so that cards can answer them.
        """

    def prevent(self, scope: Scope) -> None:
        """Cancel the step that ``upcoming()`` returns, as the effect ``Prevent`` does.

        It is done at once. Nothing happens if there is no such step, or if it cannot be cancelled.
        If a pending effect of the scope's player is ``Effect.preventable`` and comes before the
        step, that effect is removed instead, even if there is no step.

        It emits ``Prevented`` for such an effect, a Trap, a death, Bad Stuff, or a loss of levels
        or of a card. For any other step it emits ``Cancelled``, except when a player cancels their
        own ``Step.LOOT``.

        Args:
            scope: The scope of the effect that answers the step.
        """

    def change_step(
        self,
        scope: Scope,
        *,
        number: int | None = None,
        seat: int | None = None,
        from_discards: bool = False,
        then: Effect | None = None,
    ) -> None:
        """Change the step that ``upcoming()`` returns, as the effect ``Change`` does.

        The change is made at once, and the step itself still happens later. Changing a roll emits
        ``DieTurned``. There is no other event. Nothing happens if there is no such step, and a
        change that does not fit the step is ignored.

        Args:
            scope: The scope of the effect that answers the step.
            number: The step's new number, or ``None`` to keep it. It is raised to at least 0, and a
                roll is kept from 1 to 6.
            seat: The player to whom the step happens instead, or ``None`` to keep its player. The
                step is announced again for them. ``Upcoming`` says whether a step can be moved.
            from_discards: Whether the first card of a draw is the top discard, if there is one.
            then: An effect that waits until the step is over, or ``None``. It gets ``scope``.
        """

    def turn_die(self, scope: Scope, face: int) -> None:
        """Give the roll that ``upcoming()`` returns a new face, and announce it again.

        The face is changed at once, and no event is emitted. Other cards can then answer the new
        face, which they cannot after ``Context.change_step``. The effects ``Reroll`` and ``SetDie``
        use it, and emit their own events. Nothing happens if the upcoming step is not a roll.

        Args:
            scope: The scope of the effect that answers the roll.
            face: The new face, from 1 to 6.
        """

    def skip(self, seat: int, step: Step) -> None:
        """Cancel a player's step the next time that it is announced, as the effect ``Skip`` does.

        The skip is noted at once in ``Table.course``, with no event. ``Cancelled`` is emitted when
        the step comes. Each call skips one step.

        Args:
            seat: The player.
            step: The step that they miss. A step that cannot be cancelled is never skipped.
        """

    def kick_door(self, seat: int) -> None:
        """Make a player kick one more door, as the effect ``KickAgain`` does.

        The kick is announced as ``Step.KICK``, so it may happen after the method returns. It emits
        ``DoorKicked``. Nothing happens during a fight, or in character creation.

        Args:
            seat: The player who kicks.
        """

    def play_next(self, seat: int, *, extra: bool) -> None:
        """Give a player the next turn, as the effect ``PlayNext`` does.

        The order is changed at once, and ``OrderChanged`` is emitted. The current turn goes on.

        Args:
            seat: The player who takes the next turn.
            extra: Whether it is an extra turn, after which the usual order goes on where it was. If
                not, play goes on from this player.
        """

    def reverse_order(self, seat: int) -> None:
        """Make play go in the other direction, as the effect ``ReverseOrder`` does.

        It is done at once, and emits ``OrderChanged``.

        Args:
            seat: The player whom the event names as the cause.
        """

    def note_target(self, scope: Scope, seat: int) -> None:
        """Note that the scope's card was used on a player, in this turn and in this fight.

        A ``Players`` filter with ``once_a`` leaves out the players who were noted for the same card
        and the same user. Call this method if your own effect chooses a player with such a filter.
        It is done at once, and emits no event.

        Args:
            scope: The player who used the card, and the card.
            seat: The player on whom it was used.
        """

    def do(self, scope: Scope, effect: Effect) -> None:
        """Run an effect now, or queue it if others are queued. Only for the engine."""

    def announce(self, scope: Scope, step: Announced) -> None:
        """Take a step, once the cards have had their say. Only for the engine."""

    def emit_if_it_matters(self, event: Event) -> None:
        """Emit an event, unless the effects queued next change nothing. Only for the engine."""

    def update(self, seat: int, **fields: object) -> None:
        """Set fields of a player. Only for the engine: a card uses effects, which emit events."""

    def revise(self, **fields: object) -> None:
        """Set fields of the game. Only for the engine: a card uses effects, which emit events."""
