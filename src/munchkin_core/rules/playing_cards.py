"""Playing cards: playing one, putting one down, and discarding one at will.

The rule here only finds the card. Its class, in ``cards/``, knows how it is played.
"""

from collections.abc import Iterable
from typing import Final

from munchkin_core.model.actions import Action, Discard, Play
from munchkin_core.model.events import Played
from munchkin_core.model.move import ANY_PHASE, Move
from munchkin_core.model.refusals import ALREADY_PASSED, IN_FIGHT, not_held
from munchkin_core.model.rule import Ability
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Phase, Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.queries.loadout import with_attachments
from munchkin_core.queries.seats import fighting
from munchkin_core.rules.abilities import ability_refusal
from munchkin_core.rules.decks import discard
from munchkin_core.rules.items import equip_if_possible
from munchkin_core.rules.who_may_act import acting_scope

_NOT_NOW: Final = refuse(
    "not_your_turn", "That is put down on your own turn, or when you have just received it."
)


def turn_refusal(table: Table, seat: int, card: str) -> Refusal | None:
    """Refuse to put a card down on a rival's turn, unless the player has just received it."""
    if seat == table.turn or table.phase is Phase.SETUP or card in table.players[seat].received:
        return None
    return _NOT_NOW


def put_down_refusal(table: Table, seat: int, card: str) -> Refusal | None:
    """Refuse to put down an item or an attachment at the wrong time."""
    return IN_FIGHT if fighting(table, seat) else turn_refusal(table, seat, card)


def put_down(ctx: Context, seat: int, card: str) -> None:
    """Put a card on a player's table, and equip it if it is an item that can be equipped."""
    ctx.move(card, Zone.TABLE, seat)
    equip_if_possible(ctx, seat, card)


def aimless(play: Play) -> Refusal | None:
    """Refuse a target on a card that takes none."""
    if play.aim is None:
        return None
    return refuse("bad_target", "{card} takes no target.", card=play.card)


def playable_cards(table: Table, seat: int) -> tuple[str, ...]:
    """Return a player's hand, and the cards on their table that are played from there."""
    player, traits = table.players[seat], table.rulebook.traits
    return player.hand + tuple(card for card in player.in_play if traits[card].played_from_table)


def _response(table: Table, card: str) -> Ability | None:
    """Return the ``response`` of a card played as an answer, unless its class handles the play."""
    response = table.rulebook.traits[card].response if table.pending else None
    if response is None or table.rulebook.cards[card]._is_played_at(response.timing):
        return None
    return response


def _player_refusal(table: Table, seat: int) -> Refusal | None:
    is_ready = table.phase is Phase.SETUP and seat in table.passed and not table.pending
    return ALREADY_PASSED if is_ready else None


def _play_refusal(table: Table, play: Play) -> Refusal | None:
    seat, card = play.seat, play.card
    if card not in table.players[seat].hand and card not in playable_cards(table, seat):
        return not_held(card)
    if response := _response(table, card):
        return ability_refusal(table, acting_scope(table, seat, card), response)
    return table.rulebook.cards[card].refusal(table, play)


def _play(ctx: Context, play: Play) -> None:
    ctx.move(play.card, Zone.ASIDE)
    ctx.emit(Played(play.seat, play.card, play.aim))
    if response := _response(ctx, play.card):
        ctx.then(acting_scope(ctx, play.seat, play.card), response.cost, response.effect)
    else:
        ctx.rulebook.cards[play.card].play(ctx, play)


def _plays(table: Table, seat: int) -> Iterable[Action]:
    return [
        Play(seat, card, target)
        for card in playable_cards(table, seat)
        for target in table.rulebook.cards[card].targets(table, seat)
    ]


PLAY: Final = Move(
    action=Play,
    candidates=_plays,
    seat_refusal=_player_refusal,
    refusal=_play_refusal,
    perform=_play,
    phases=ANY_PHASE,
)


def _discardable(table: Table, seat: int) -> list[str]:
    traits = table.rulebook.traits
    return [card for card in table.players[seat].in_play if traits[card].discardable]


def _discard_refusal(table: Table, action: Discard) -> Refusal | None:
    if action.card in _discardable(table, action.seat):
        return None
    player = table.players[action.seat]
    if action.card in (*player.hand, *with_attachments(table, action.seat, player.in_play)):
        return refuse("cannot_discard", "{card} cannot be discarded at will.", card=action.card)
    return not_held(action.card)


DISCARD: Final = Move(
    action=Discard,
    candidates=lambda table, seat: [Discard(seat, card) for card in _discardable(table, seat)],
    refusal=_discard_refusal,
    perform=lambda ctx, action: discard(ctx, action.seat, [action.card]),
    phases=ANY_PHASE,
)
