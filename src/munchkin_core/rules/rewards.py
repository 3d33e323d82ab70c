"""Rewards: the levels of a kill, perhaps the game, and treasure to keep or to share."""

from collections.abc import Sequence

from attrs import evolve, frozen

from munchkin_core.model.effect import Pick
from munchkin_core.model.events import HelpedKill, Killed, Revealed
from munchkin_core.model.pieces import ALL, walk
from munchkin_core.model.roles import CardId
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Deck, Option, Stat, Who
from munchkin_core.model.words import Text, say_n
from munchkin_core.queries.monsters import enhancers_of, fight_of, monster_traits
from munchkin_core.queries.rules_in_force import rules_for, total
from munchkin_core.queries.strength import add_up, monster_rule_lines
from munchkin_core.rules.decks import draw_face_down, take
from munchkin_core.rules.winning import GivesLevels, gain_levels, win, would_win, would_win_by_card


def treasures_of(table: Table, monster: str) -> int:
    """Return a monster's treasures, which other cards cannot reduce below 1."""
    printed, traits = monster_traits(table, monster).treasures, table.rulebook.traits
    change = sum([traits[card].treasures for card in enhancers_of(fight_of(table), monster)])
    change += add_up(monster_rule_lines(table, monster, Stat.TREASURES))
    return max(printed + change, min(printed, 1))


def treasures_at_stake(table: Table) -> int:
    """Return the treasures that winning the fight would give."""
    fight = fight_of(table)
    return max(0, fight.owed + sum([treasures_of(table, m) for m in fight.monsters]))


def levels_at_stake(table: Table) -> int:
    """Return the levels that winning the fight would give the fighter."""
    return sum(monster_traits(table, monster).levels for monster in fight_of(table).monsters)


def would_win_game(table: Table) -> bool:
    """Return whether winning the fight would win the fighter the game.

    That includes abilities that the kill triggers, if they say that they can win.
    """
    fight, levels = fight_of(table), levels_at_stake(table)
    seat = fight.fighter
    from_triggers = sum(
        effect.winning_levels()
        for monster in fight.monsters
        for held in rules_for(table, seat, Killed, monster)
        if held.rule.who is not Who.OTHERS
        and held.rule.applies(table, Scope(seat, held.card, seat, monster))
        for effect in walk(held.rule.effect)
        if isinstance(effect, GivesLevels)
    )
    return would_win(table, seat, levels) or would_win_by_card(table, seat, from_triggers, levels)


def kill(ctx: Context) -> None:
    """Reward a won fight: give all its levels, check for a win, and then pay the treasure."""
    fight, treasures = evolve(fight_of(ctx), outcome="won"), treasures_at_stake(ctx)
    ctx.revise(combat=fight)
    levels = {fight.fighter: levels_at_stake(ctx)}
    for monster in fight.monsters:
        ctx.emit(Killed(fight.fighter, monster))
        if (helper := fight.helper) is not None:
            ctx.emit(HelpedKill(helper, monster))
            levels[helper] = levels.get(helper, 0) + total(ctx, helper, Stat.HELPER_LEVELS, monster)
    winners = [seat for seat, gain in levels.items() if would_win(ctx, seat, gain)]
    for seat, gain in levels.items():
        gain_levels(ctx, seat, gain, wins=seat in winners)
    for seat in winners:
        win(ctx, seat)
    if not winners:
        _pay(ctx, treasures)


def end_without_kill(ctx: Context) -> None:
    """End a fight that has no monster left, and pay the treasure that the monsters left behind."""
    fight = fight_of(ctx)
    ctx.revise(combat=evolve(fight, outcome="empty", may_loot=fight.all_friendly))
    _pay(ctx, treasures_at_stake(ctx))


def _pay(ctx: Context, treasures: int) -> None:
    """Draw a fight's treasure: face down for a lone fighter, face up to be shared if helped."""
    fight = fight_of(ctx)
    if fight.helper is None:
        draw_face_down(ctx, fight.fighter, Deck.TREASURES, treasures)
    elif cards := ctx.draw(Deck.TREASURES, treasures):
        ctx.emit(Revealed(fight.fighter, cards))
        share = min(fight.share, len(cards))
        if fight.picks_first:
            ctx.then(Scope(fight.helper, other=fight.fighter), Share(cards, share))
        else:
            ctx.then(Scope(fight.fighter, other=fight.helper), Share(cards, len(cards) - share))


@frozen
class Share(Pick):
    """The first picker takes ``count`` of the cards, and the other player gets the rest."""

    public = ALL
    kind = "share"
    cards: tuple[CardId, ...]
    count: int

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return self.cards

    def is_open(self, table: Table, scope: Scope) -> bool:
        helper = fight_of(table).helper
        agreed = helper is not None and table.players[helper].alive
        return agreed and 0 < self.count < len(self.cards)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        take(ctx, scope.seat, [str(option)])
        rest = tuple(card for card in self.cards if card != option)
        ctx.then(scope, evolve(self, cards=rest, count=self.count - 1))

    def run(self, ctx: Context, scope: Scope) -> None:
        fight = fight_of(ctx)
        assert scope.other is not None
        assert fight.helper is not None
        if ctx.players[fight.helper].alive:
            take(ctx, scope.seat, self.cards[: self.count])
            take(ctx, scope.other, self.cards[self.count :])
        else:
            take(ctx, fight.fighter, self.cards)

    def prompt(self, scope: Scope) -> Text:
        return say_n(
            "{seat} picks {n} treasure.", "{seat} picks {n} treasures.", self.count, seat=scope.seat
        )
