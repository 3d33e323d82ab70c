"""Help in a fight: asked for at a price, or forced by a card."""

from collections.abc import Iterable
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, AskHelp
from munchkin_core.model.building import evolve
from munchkin_core.model.card_events import FighterChanged, HelpRefused
from munchkin_core.model.events import Declined, HelpAsked, HelperJoined, HelperReleased
from munchkin_core.model.marks import Deed, count_marks, mark_fight
from munchkin_core.model.move import Move
from munchkin_core.model.refusals import NOT_YOURSELF, absent
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Phase, Stat
from munchkin_core.model.words import Refusal, Text, refuse
from munchkin_core.queries.listeners import is_heard
from munchkin_core.queries.monsters import fight_of, open_fight
from munchkin_core.queries.rules_in_force import total
from munchkin_core.queries.seats import rivals
from munchkin_core.queries.strength import fight_strength
from munchkin_core.rules.items import items_refusal, transfer
from munchkin_core.rules.limits import room_refusal
from munchkin_core.rules.offers import Offer
from munchkin_core.rules.rewards import treasures_at_stake, would_win_game

_MOST_TREASURES: Final = 999

_NOT_FIGHTER: Final = refuse("not_fighter", "Only the fighter can get a helper.")
_HAS_HELPER: Final = refuse("has_helper", "You already have a helper.")
_NO_HELP: Final = refuse("no_help", "Nobody may help you in this fight.")
_NOT_LOSING: Final = refuse("not_losing", "You can ask for help only while you are losing.")


def _helper_refusal(table: Table, seat: int) -> Refusal | None:
    """Refuse a helper unless the seat is the fighter, has no helper, and is allowed one."""
    fight = open_fight(table)
    if fight is None or seat != fight.fighter:
        return _NOT_FIGHTER
    if fight.helper is not None:
        return _HAS_HELPER
    return _NO_HELP if total(table, seat, Stat.NO_HELP) > 0 else None


def forced_help_refusal(table: Table, seat: int) -> Refusal | None:
    """Check whether a player can force another player to help in the fight.

    It does not check who the helper would be. ``Context.join_fight`` adds no helper when this
    check refuses.

    Args:
        table: The game.
        seat: The player who would get the help.

    Returns:
        ``None`` if they can. Otherwise a refusal with the first of these codes that applies:
        ``not_fighter`` if they are not the fighter in an open fight, ``has_helper`` if they have a
        helper, ``no_help`` if a rule forbids help, or ``would_win`` if winning the fight would win
        them the game.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.extend import forced_help_refusal
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=9), Seat(), doors=[Monster("ogre", level=12)])
        >>> forced_help_refusal(apply(state, KickDoor(0)), 0).code
        'would_win'
    """
    if refusal := _helper_refusal(table, seat):
        return refusal
    if would_win_game(table):
        return refuse("would_win", "Nobody can be forced to help in a fight that wins the game.")
    return None


def join_fight(ctx: Context, seat: int, *, as_fighter: bool = False) -> None:
    """Force a player to help, or to take the fight over. The new fighter starts with no helper."""
    fight = open_fight(ctx)
    if fight is None or seat == fight.fighter or not ctx.players[seat].alive:
        return
    if as_fighter:
        if fight.helper is not None:
            release(ctx)
        marks = tuple(mark for mark in fight.marks if mark[1] != Deed.WAS_ASKED_FOR_HELP)
        ctx.revise(combat=evolve(fight_of(ctx), fighter=seat, marks=marks), passed=())
        ctx.emit(FighterChanged(seat, fight.fighter))
    elif not forced_help_refusal(ctx, fight.fighter):
        _join(ctx, seat, forced=True)


def _join(
    ctx: Context, helper: int, share: int = 0, *, first: bool = False, forced: bool = False
) -> None:
    """Make a player the helper."""
    fight = fight_of(ctx)
    ctx.revise(
        combat=evolve(fight, helper=helper, share=share, picks_first=first, compelled=forced)
    )
    ctx.emit(HelperJoined(helper, fight.fighter, forced))


def must_release(table: Table) -> bool:
    """Return whether an open fight's helper has died or left, or is forced to help win the game."""
    fight = open_fight(table)
    if fight is None or fight.helper is None:
        return False
    return not table.players[fight.helper].alive or (fight.compelled and would_win_game(table))


def release(ctx: Context) -> None:
    """Take the helper out of the fight. They lose their share."""
    fight = fight_of(ctx)
    assert fight.helper is not None
    ctx.revise(combat=evolve(fight, helper=None, share=0, picks_first=False, compelled=False))
    ctx.emit(HelperReleased(fight.helper))


def _announce(deal: AskHelp) -> HelpAsked:
    return HelpAsked(deal.seat, deal.helper, deal.treasures, deal.items, deal.picks_first)


@frozen
class HelpOffer(Offer):
    """A request for help."""

    kind = "help"
    deal: AskHelp

    def obstacle(self, table: Table) -> Refusal | None:
        return room_refusal(table, self.deal.helper, self.deal.items)

    def carry_out(self, ctx: Context) -> None:
        deal = self.deal
        _join(ctx, deal.helper, deal.treasures, first=deal.picks_first)
        transfer(ctx, deal.seat, deal.helper, deal.items)

    def declined(self, table: Table, seat: int) -> Declined:
        is_wanted = is_heard(table, HelpRefused, exactly=True)
        return HelpRefused(seat, self.deal.seat) if is_wanted else Declined(seat)

    def prompt(self, scope: Scope) -> Text:
        return _announce(self.deal).text()


def _asker_refusal(table: Table, seat: int) -> Refusal | None:
    if refusal := _helper_refusal(table, seat):
        return refusal
    players, monsters = fight_strength(table)
    return _NOT_LOSING if players > monsters or not fight_of(table).monsters else None


def _refusal(table: Table, deal: AskHelp) -> Refusal | None:
    if refusal := absent(table, deal.helper):
        return refusal
    if deal.helper == deal.seat:
        return NOT_YOURSELF
    asked = count_marks(fight_of(table).marks, deal.helper, Deed.WAS_ASKED_FOR_HELP)
    if asked >= table.options.help_requests:
        return refuse(
            "too_many_offers", "You cannot ask {other} again in this fight.", other=deal.helper
        )
    if not 0 <= deal.treasures <= _MOST_TREASURES:
        return refuse("bad_share", "Offer from 0 to {most} treasures.", most=_MOST_TREASURES)
    player = table.players[deal.seat]
    return items_refusal(table, deal.items, player.hand + player.in_play)


def _ask_for_help(ctx: Context, deal: AskHelp) -> None:
    mark_fight(ctx, deal.helper, Deed.WAS_ASKED_FOR_HELP)
    ctx.emit(_announce(deal))
    ctx.then(Scope(deal.helper), HelpOffer(deal))


def _requests(table: Table, seat: int) -> Iterable[Action]:
    """Return requests to each rival for no treasure, for one, and for all of them."""
    most = min(treasures_at_stake(table), _MOST_TREASURES)
    shares = sorted({0, min(1, most), most})
    return [AskHelp(seat, helper, share) for helper in rivals(table, seat) for share in shares]


ASK_HELP: Final = Move(
    action=AskHelp,
    candidates=_requests,
    seat_refusal=_asker_refusal,
    refusal=_refusal,
    perform=_ask_for_help,
    phases=(Phase.COMBAT,),
    changes_fight=False,
)
