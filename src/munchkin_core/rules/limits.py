"""Limits: refusing a card that breaks one, and the one place that restores a broken one.

How much room a player has is worked out in ``queries/capacity.py``.
"""

from collections.abc import Iterable, Sequence
from typing import cast

from attrs import frozen

from munchkin_core.model.actions import Action, Sell
from munchkin_core.model.card import Limit
from munchkin_core.model.effect import Pick
from munchkin_core.model.move import QuestionWithMoves
from munchkin_core.model.pieces import ALL
from munchkin_core.model.roles import CardId
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Player
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Option, Zone
from munchkin_core.model.words import Refusal, Text, refuse, say
from munchkin_core.queries.capacity import capacity, load_of, overload
from munchkin_core.queries.loadout import Load, limit_of, loadout_of
from munchkin_core.queries.seats import around, fighting, lowest, rivals
from munchkin_core.queries.steady import steady
from munchkin_core.rules import selling
from munchkin_core.rules.decks import discard
from munchkin_core.rules.items import equip_if_possible, transfer, unequip, use_refusal


def _limit_of(table: Table, card: str) -> Limit | None:
    book = table.rulebook
    links = [link for p in table.players for link in p.attached] if book.has_grants else ()
    return limit_of(book, links, card)


def _is_cheated(table: Table, card: str) -> bool:
    """Return whether an attachment lifts an item's limits, on whichever table it lies."""
    for seat, player in enumerate(table.players):
        if card in player.in_play:
            return card in loadout_of(table, seat).cheated and card not in dict(player.carried)
    return False


def _weight(table: Table, cards: Sequence[str], limit: Limit) -> int:
    """Return how much of a limit some cards take up."""
    weight = 0
    for card in cards:
        own = _limit_of(table, card)
        if own and own.stat == limit.stat and not _is_cheated(table, card):
            weight += table.rulebook.traits[card].weight
    return weight


def room_refusal(
    table: Table, seat: int, gains: Sequence[str], losses: Sequence[str] = ()
) -> Refusal | None:
    """Check whether a player has room for some more cards on their table.

    It checks each card's ``Limit``, such as the one on Big items. It does not check slots, because
    an item can lie on a table without being equipped. If a limit has ``replaces``, the old cards
    make room, so the new cards need only fit by themselves.

    Args:
        table: The game.
        seat: The player.
        gains: The ids of the cards that would come to the player's table.
        losses: The ids of the cards that would leave it at the same time, as in a trade.

    Returns:
        ``None`` if the cards fit, or if they take up no more room than the ``losses`` did.
        Otherwise a refusal with the code ``over_limit``.

    Raises:
        KeyError: If ``gains`` has an id that is not in the game.

    Example:
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.extend import room_refusal
        >>> from munchkin_core.testing import Seat, scenario
        >>> anvil, piano = Item("anvil", big=True), Item("piano", big=True)
        >>> state = scenario(Seat(in_play=[anvil], hand=[piano]), Seat())
        >>> room_refusal(state, 0, ["piano"]).code
        'over_limit'
        >>> print(room_refusal(state, 0, ["piano"], losses=["anvil"]))
        None
    """
    for card in gains:
        if limit := _limit_of(table, card):
            gained, lost = _weight(table, gains, limit), _weight(table, losses, limit)
            kept = 0 if limit.replaces else load_of(table, seat, limit).weight - lost
            if gained > lost and kept + gained > capacity(table, seat, limit):
                return refuse("over_limit", limit.full, card=card)
    return None


def restore(ctx: Context, before: Sequence[Player]) -> bool:
    """Take one step towards putting everyone within their limits. Return whether there was one.

    ``before`` is the players as they were when the action began, which tells which cards are new.
    """
    seats = [seat for seat in range(len(ctx.players)) if not _is_in_order(ctx, seat)]
    return bool(seats) and any(
        _restore_player(ctx, seat, before[seat]) for seat in around(ctx, ctx.turn) if seat in seats
    )


@steady
def _is_in_order(table: Table, seat: int) -> bool:
    """Return whether a player has no card to replace, to drop or to give up."""
    return not (_crowded(table, seat, ()) or _unusable(table, seat) or overload(table, seat))


def _restore_player(ctx: Context, seat: int, before: Player) -> bool:
    asked = {type(task.effect) for task in ctx.pending if task.scope.seat == seat}
    if selling.Sale in asked:
        return _drop_unusable_card(ctx, seat)  # the sale may make room
    if Replace not in asked and (found := _crowded(ctx, seat, before.in_play)):
        new, old = found
        if ctx.rulebook.traits[new].gear is None:  # an item would lose its attachments
            ctx.move(new, Zone.ASIDE)
        ctx.then(Scope(seat, new), Replace(old))
        return True
    if _drop_unusable_card(ctx, seat):
        return True
    if {Replace, FitLimits, PassOn} & asked or not (load := overload(ctx, seat)):
        return False
    ctx.then(Scope(seat), FitLimits(load.limit.stat))
    return True


def _crowded(table: Table, seat: int, before: Sequence[str]) -> tuple[str, tuple[str, ...]] | None:
    """Return a card that was not there ``before``, and the cards that it could replace.

    It replaces another copy of itself, or an old card if there is no room.
    """
    cards = table.rulebook.cards
    for load in loadout_of(table, seat).loads.values():
        if load.limit.replaces and len(load.cards) > 1 and load.cards[-1] not in before:
            *old, new = load.cards
            copies = [card for card in old if cards[card].id == cards[new].id]
            if copies or load.weight > capacity(table, seat, load.limit):
                return new, tuple(copies or old)
    return None


def _unusable(table: Table, seat: int) -> tuple[str, bool] | None:
    """Return a card that needs another that is gone, or else an equipped item that cannot be used.

    Also return whether it is the first of those.
    """
    player, traits = table.players[seat], table.rulebook.traits
    for card in player.in_play:
        if (needed := traits[card].needs) and not load_of(table, seat, needed).cards:
            return card, True
    for card in player.equipped:
        if (gear := traits[card].gear) and use_refusal(table, seat, card, gear):
            return card, False
    return None


def _drop_unusable_card(ctx: Context, seat: int) -> bool:
    """Discard a card that needs another that is gone, or unequip an item that cannot be used."""
    if found := _unusable(ctx, seat):
        card, is_lost = found
        discard(ctx, seat, [card]) if is_lost else unequip(ctx, seat, card)
    return found is not None


@frozen
class FitLimits(QuestionWithMoves, Pick):
    """The player chooses a card to unequip, give away or discard.

    On their own turn, outside a fight, they may sell an item instead of giving it away.
    """

    public = ALL
    kind = "over_limit"
    limit: str | None = None
    """The stat of the limit that the player is over. Only the prompt and the labels read it."""

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        load = overload(table, scope.seat)
        return load.cards if load else ()

    def _sellable(self, table: Table, seat: int) -> list[str]:
        load = overload(table, seat)
        if not (load and load.limit.given_away) or selling.SELL.any_form_refusal(table, seat):
            return []
        return [card for card in load.cards if table.rulebook.traits[card].gear]

    def is_open(self, table: Table, scope: Scope) -> bool:
        return super().is_open(table, scope) or bool(self._sellable(table, scope.seat))

    def move_candidates(self, table: Table, scope: Scope) -> Iterable[Action]:
        cards = self._sellable(table, scope.seat)
        return dict.fromkeys(selling.cheapest_sale(table, scope.seat, card) for card in cards)

    def takes_move(self, table: Table, scope: Scope, action: Action) -> bool:
        sellable = self._sellable(table, scope.seat)
        return isinstance(action, Sell) and any(card in sellable for card in action.cards)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        load, card = cast(Load, overload(ctx, scope.seat)), str(option)
        if load.is_slot:
            unequip(ctx, scope.seat, card)
        elif load.limit.given_away:
            ctx.then(Scope(scope.seat, card), PassOn())
        else:
            discard(ctx, scope.seat, [card])


@frozen
class PassOn(Pick):
    """Give a surplus item to a lowest-level player outside the fight who can carry it."""

    kind = "pass_on"

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        if scope.card not in table.players[scope.seat].in_play:
            return ()
        able = [
            seat
            for seat in rivals(table, scope.seat)
            if not fighting(table, seat) and not room_refusal(table, seat, [scope.card])
        ]
        return lowest(table, able)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        transfer(ctx, scope.seat, int(option), [str(scope.card)])

    def run(self, ctx: Context, scope: Scope) -> None:
        if takers := self.options(ctx, scope):
            self.pick(ctx, scope, takers[0])
        elif scope.card in ctx.players[scope.seat].in_play:
            discard(ctx, scope.seat, [scope.card])

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose who gets {card}.", card=scope.card)
        return say(
            "{seat} must choose who gets {card}.", seat=scope.seat, card=scope.card, to_you=to_you
        )


@frozen
class Replace(Pick):
    """The player chooses which of the ``cards`` the scope's card takes the place of."""

    public = ALL
    kind = "replace"
    cards: tuple[CardId, ...]

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return [card for card in self.cards if card in table.players[scope.seat].in_play]

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        seat, card = scope.seat, str(scope.card)
        discard(ctx, seat, [str(option)])
        if card in ctx.aside:
            ctx.move(card, Zone.TABLE, seat)
        equip_if_possible(ctx, seat, card)

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose what {card} replaces.", card=scope.card)
        return say(
            "{seat} must choose what {card} replaces.",
            seat=scope.seat, card=scope.card, to_you=to_you,
        )  # fmt: skip
