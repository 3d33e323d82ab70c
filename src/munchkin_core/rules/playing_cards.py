"""Playing cards: playing one, putting one down, and discarding one at will.

The rule here only finds the card. Its class, in ``cards/``, knows how it is played.
"""

from collections.abc import Iterable
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, Discard, Play
from munchkin_core.model.activated import Activated
from munchkin_core.model.building import evolve
from munchkin_core.model.card_events import Cancelled
from munchkin_core.model.effect import Effect
from munchkin_core.model.events import Played
from munchkin_core.model.marks import forget_found
from munchkin_core.model.move import ANY_PHASE, Move
from munchkin_core.model.refusals import ALREADY_PASSED, IN_FIGHT, not_held
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Line
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import PLAYERS, Phase, Step, Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.queries.loadout import with_attachments
from munchkin_core.queries.seats import fighting
from munchkin_core.queries.strength import is_boost_ignored
from munchkin_core.rules.decks import discard

_NOT_NOW: Final = refuse(
    "not_your_turn", "That is put down on your own turn, or when you have just received it."
)


def put_down_refusal(
    table: Table, seat: int, card: str, *, in_fight: bool = False
) -> Refusal | None:
    """Check whether this is a moment at which a player can put a card on their table.

    A player can do so on their own turn, during character creation, or when they have just
    received the card. This checks only the moment. ``room_refusal()`` checks the limits.

    Args:
        table: The game.
        seat: The player.
        card: The id of the card.
        in_fight: Whether the fighter or the helper may put this card down during their fight, as
            they may a class.

    Returns:
        ``None`` if they can. Otherwise a refusal with the code ``in_fight`` or ``not_your_turn``.

    Example:
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.extend import put_down_refusal
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(hand=[Item("hat")]), Seat(hand=[Item("cane")]))
        >>> print(put_down_refusal(state, 0, "hat"))
        None
        >>> put_down_refusal(state, 1, "cane").code
        'not_your_turn'
    """
    if fighting(table, seat) and not in_fight:
        return IN_FIGHT
    if seat == table.turn or table.phase is Phase.SETUP or card in table.players[seat].received:
        return None
    return _NOT_NOW


def _playable_cards(table: Table, seat: int) -> tuple[str, ...]:
    """Return a player's hand, and the cards on their table that are played from there."""
    player, traits = table.players[seat], table.rulebook.traits
    return player.hand + tuple([card for card in player.in_play if traits[card].played_from_table])


def _player_refusal(table: Table, seat: int) -> Refusal | None:
    return ALREADY_PASSED if seat in table.passed and table.phase is Phase.SETUP else None


def _play_refusal(table: Table, play: Play) -> Refusal | None:
    card, player, book = play.card, table.players[play.seat], table.rulebook
    if not (
        card in player.hand or (card in player.in_play and book.traits[card].played_from_table)
    ):
        return not_held(card)
    return table.rulebook.cards[card].refusal(table, play)


@frozen
class Resolving(Announced):
    """A card that was played at an open moment resolves, if the play is still legal."""

    step = Step.PLAY
    play: Play

    def happen_at_once(self, ctx: Context, scope: Scope) -> None:
        ctx.rulebook.cards[self.play.card].play(ctx, self.play)

    def run(self, ctx: Context, scope: Scope) -> None:
        seat, card, players, pending = self.play.seat, self.play.card, ctx.players, ctx.pending
        if card not in ctx.aside:
            return
        # The card's code expects an open moment, and its refusal expects the card in hand.
        ctx.revise(pending=())
        ctx.update(seat, hand=(*players[seat].hand, card), received=(*players[seat].received, card))
        refusal = ctx.rulebook.cards[card].refusal(ctx, self.play)
        ctx.revise(players=players)
        if refusal:
            ctx.emit(Cancelled(seat, Step.PLAY, played=scope.card))
        else:
            self.happen_at_once(ctx, scope)
        ctx.revise(pending=(*pending, *ctx.pending))


@frozen
class Answering(Announced):
    """A card that was played as an answer resolves."""

    step = Step.PLAY
    cost: Effect | None
    effect: Effect
    cause: Scope
    """The scope of the effect, which tells what the card answers."""

    def run(self, ctx: Context, scope: Scope) -> None:
        if self.cost is None or self.cost.payable(ctx, self.cause):
            ctx.pay(self.cause, self.cost, self.effect)
            if (card := ctx.rulebook.cards[str(scope.card)]).sees_answers:
                card.play(ctx, Play(scope.seat, str(scope.card)))


def only_puts_down(table: Table, play: Play) -> bool:
    """Return whether a play at an open moment only puts an item on the player's table.

    An item that can also be used up decides that itself, from public facts.
    """
    known = table.rulebook.traits[play.card]
    if known.gear is None or play.aim is not None:
        return False
    if decide := getattr(table.rulebook.cards[play.card], "_is_put_down", None):
        return bool(decide(table, play))
    return not known.played_from_table


def _is_bonus_ignored(table: Table, play: Play) -> bool:
    if play.aim != PLAYERS or table.combat is None:
        return False
    line = Line("boost", table.rulebook.traits[play.card].bonus, play.card, play.seat)
    return is_boost_ignored(table, PLAYERS, line)


def _lay_aside(ctx: Context, played: Played) -> None:
    card = played.card
    ctx.move(card, Zone.ASIDE)
    ctx.emit(played)
    forget_found(ctx, card)
    if fight := ctx.combat:
        ctx.revise(combat=evolve(fight, played=tuple(dict.fromkeys((*fight.played, card)))))


def _play(ctx: Context, play: Play) -> None:
    put_down, ignored = only_puts_down(ctx, play), _is_bonus_ignored(ctx, play)
    _lay_aside(ctx, Played(play.seat, play.card, play.aim, put_down=put_down, ignored=ignored))
    ctx.announce(Scope(play.seat, play.card), Resolving(play))


def play_as_answer(ctx: Context, scope: Scope, rule: Activated) -> None:
    """Play the scope's card by one of the rules in its ``answers``."""
    _lay_aside(ctx, Played(scope.seat, str(scope.card)))
    ctx.announce(Scope(scope.seat, scope.card), Answering(rule.cost, rule.effect, scope))


def _plays(table: Table, seat: int) -> Iterable[Action]:
    plays, cards = [], table.rulebook.cards
    for card in _playable_cards(table, seat):
        for target in cards[card].targets(table, seat):
            plays.append(Play(seat, card, target))
    return plays


PLAY: Final = Move(
    action=Play,
    candidates=_plays,
    seat_refusal=_player_refusal,
    refusal=_play_refusal,
    perform=_play,
    phases=ANY_PHASE,
)


def _discards(table: Table, seat: int) -> list[Discard]:
    traits = table.rulebook.traits
    return [Discard(seat, c) for c in table.players[seat].in_play if traits[c].discardable]


def _discard_refusal(table: Table, action: Discard) -> Refusal | None:
    player = table.players[action.seat]
    if action.card in player.in_play and table.rulebook.traits[action.card].discardable:
        return None
    if action.card in (*player.hand, *with_attachments(table, action.seat, player.in_play)):
        return refuse("cannot_discard", "{card} cannot be discarded at will.", card=action.card)
    return not_held(action.card)


DISCARD: Final = Move(
    action=Discard,
    candidates=_discards,
    refusal=_discard_refusal,
    perform=lambda ctx, action: discard(ctx, action.seat, [action.card]),
    phases=ANY_PHASE,
)
