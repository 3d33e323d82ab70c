"""Help in a fight: asked for at a price, or forced by a card."""

from collections.abc import Iterable
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, AskHelp
from munchkin_core.model.copying import replace, reused
from munchkin_core.model.events import HelpAsked, HelperJoined, HelperReleased
from munchkin_core.model.table import Context, Scope, Table, scope_of
from munchkin_core.model.terms import Phase, Stat
from munchkin_core.model.words import Refusal, Text, refuse
from munchkin_core.rules.kit import Kit
from munchkin_core.rules.limits import room_refusal, transfer
from munchkin_core.rules.move import Move, absent
from munchkin_core.rules.offers import Offer
from munchkin_core.rules.rewards import treasures_at_stake, would_win_game
from munchkin_core.rules.seats import rivals
from munchkin_core.rules.selling import items_refusal
from munchkin_core.rules.standing import fight_of, total
from munchkin_core.rules.strength import fight_strength

_ASKED: Final = "help"
_MOST_TREASURES: Final = 999

_NOT_FIGHTER: Final = refuse("not_fighter", "Only the fighter can get a helper.")
_HAS_HELPER: Final = refuse("has_helper", "You already have a helper.")
_NO_HELP: Final = refuse("no_help", "Nobody may help you in this fight.")
_NOT_LOSING: Final = refuse("not_losing", "You can ask for help only while you are losing.")


def helper_refusal(table: Table, seat: int) -> Refusal | None:
    """Refuse a helper to anyone but a lone fighter who may have one."""
    combat = table.combat
    if combat is None or combat.outcome or seat != combat.fighter:
        return _NOT_FIGHTER
    if combat.helper is not None:
        return _HAS_HELPER
    return _NO_HELP if total(table, seat, Stat.NO_HELP) > 0 else None


def join(
    ctx: Context, helper: int, share: int = 0, *, first: bool = False, forced: bool = False
) -> None:
    """Make a player the helper."""
    combat = fight_of(ctx)
    ctx.revise(
        combat=replace(combat, helper=helper, share=share, picks_first=first, compelled=forced)
    )
    ctx.emit(HelperJoined(helper, combat.fighter, forced))


def must_release(table: Table, helper: int, compelled: bool) -> bool:
    """Say whether the helper is dead or gone, or was forced into what is now a winning fight."""
    return not table.players[helper].alive or (compelled and would_win_game(table))


def release(ctx: Context, helper: int) -> None:
    """Take the helper out of an open fight; his share lapses."""
    ctx.revise(
        combat=replace(fight_of(ctx), helper=None, share=0, picks_first=False, compelled=False)
    )
    ctx.emit(HelperReleased(helper))


def _announce(deal: AskHelp) -> HelpAsked:
    return HelpAsked(deal.seat, deal.helper, deal.treasures, deal.items, deal.picks_first)


@frozen
class HelpOffer(Offer):
    """A request for help."""

    kind = "help"
    deal: AskHelp

    def obstacle(self, table: Table) -> Refusal | None:
        return room_refusal(table, self.deal.helper, self.deal.items)

    def strike(self, ctx: Context) -> None:
        deal = self.deal
        join(ctx, deal.helper, deal.treasures, first=deal.picks_first)
        transfer(ctx, deal.seat, deal.helper, deal.items)

    def prompt(self, scope: Scope) -> Text:
        return _announce(self.deal).text()


def _winning(table: Table) -> bool:
    players, monsters = fight_strength(table)
    return players > monsters


def _askable(table: Table, seat: int) -> tuple[int, ...]:
    marks, most = fight_of(table).marks, table.options.help_requests
    return tuple([other for other in rivals(table, seat) if marks.count((other, _ASKED)) < most])


def _refusal(table: Table, deal: AskHelp) -> Refusal | None:
    if refusal := helper_refusal(table, deal.seat) or absent(table, deal.helper):
        return refusal
    if _winning(table):
        return _NOT_LOSING
    if deal.helper == deal.seat:
        return refuse("bad_target", "Pick another player for that.")
    if deal.helper not in _askable(table, deal.seat):
        return refuse(
            "too_many_offers", "You cannot ask {other} again in this fight.", other=deal.helper
        )
    if not 0 <= deal.treasures <= _MOST_TREASURES:
        return refuse("bad_share", "Offer from 0 to {most} treasures.", most=_MOST_TREASURES)
    player = table.players[deal.seat]
    return items_refusal(table, deal.items, player.hand + player.in_play)


def _ask_for_help(ctx: Context, deal: AskHelp) -> None:
    combat = fight_of(ctx)
    ctx.revise(combat=replace(combat, marks=(*combat.marks, (deal.helper, _ASKED))))
    ctx.emit(_announce(deal))
    ctx.then(scope_of(deal.helper), HelpOffer(deal))


@reused
def _forms(seat: int, helpers: tuple[int, ...], most: int) -> list[AskHelp]:
    shares = range(most + 1) if most < 2 else (0, 1, most)
    return [AskHelp(seat, helper, share) for helper in helpers for share in shares]


def _requests(table: Table, seat: int, kit: Kit) -> Iterable[Action]:
    """List requests to each player for nothing, for one treasure, and for all of them."""
    if helper_refusal(table, seat) or _winning(table):
        return ()
    return _forms(seat, _askable(table, seat), min(treasures_at_stake(table), _MOST_TREASURES))


MOVES: Final = (
    Move(AskHelp, _refusal, _ask_for_help, _requests, phases=(Phase.COMBAT,), quiet=True),
)
