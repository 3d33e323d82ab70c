"""What a kill gives: levels, perhaps the game, and treasure to keep or to share."""

from collections.abc import Sequence

from attrs import evolve, frozen

from munchkin_core.model.effect import Pick
from munchkin_core.model.events import HelpedKill, Killed, Revealed
from munchkin_core.model.pieces import ALL
from munchkin_core.model.table import Context, Scope, Table
from munchkin_core.model.terms import Deck, Option, Stat
from munchkin_core.model.words import Text, say_n
from munchkin_core.rules.decks import draw_face_down, take
from munchkin_core.rules.standing import enhancers_of, fight_of, foe_of, total
from munchkin_core.rules.strength import monster_modifiers
from munchkin_core.rules.winning import gain_levels, win, would_win


def treasures_of(table: Table, monster: str) -> int:
    """Return a monster's treasures, which nothing takes below 1."""
    printed, traits = foe_of(table, monster).treasures, table.rulebook.traits
    change = sum([traits[card].treasures for card in enhancers_of(fight_of(table), monster)])
    change += sum([amount for _, amount in monster_modifiers(table, monster, Stat.TREASURES)])
    return max(printed + change, min(printed, 1))


def treasures_at_stake(table: Table) -> int:
    """Return the treasures that winning the fight would give."""
    combat = fight_of(table)
    return max(0, combat.owed + sum([treasures_of(table, m) for m in combat.monsters]))


def levels_at_stake(table: Table) -> int:
    """Return the levels that winning the fight would give the fighter."""
    return sum(foe_of(table, monster).levels for monster in fight_of(table).monsters)


def would_win_game(table: Table) -> bool:
    """Say whether winning the fight would win the fighter the game."""
    return would_win(table, fight_of(table).fighter, levels_at_stake(table))


def kill(ctx: Context) -> None:
    """Give all the levels of a won fight, check for a win, and then pay the treasure."""
    combat, treasures = fight_of(ctx), treasures_at_stake(ctx)
    levels = {combat.fighter: levels_at_stake(ctx)}
    for monster in combat.monsters:
        ctx.emit(Killed(combat.fighter, monster))
        if (helper := combat.helper) is not None:
            ctx.emit(HelpedKill(helper, monster))
            levels[helper] = levels.get(helper, 0) + total(ctx, helper, Stat.HELPER_LEVELS, monster)
    winners = [seat for seat, gain in levels.items() if would_win(ctx, seat, gain)]
    for seat, gain in levels.items():
        gain_levels(ctx, seat, gain, wins=seat in winners)
    if winners:
        win(
            ctx,
            combat.seats if ctx.options.shared_victory and combat.fighter in winners else winners,
        )
    else:
        pay(ctx, treasures)


def pay(ctx: Context, treasures: int) -> None:
    """Draw a fight's treasure: face down for a lone fighter, face up to be shared if helped."""
    combat = fight_of(ctx)
    if combat.helper is None:
        draw_face_down(ctx, combat.fighter, Deck.TREASURES, treasures)
    elif cards := ctx.draw(Deck.TREASURES, treasures):
        ctx.emit(Revealed(combat.fighter, cards))
        share = min(combat.share, len(cards))
        if combat.picks_first:
            ctx.then(Scope(combat.helper, other=combat.fighter), Share(cards, share))
        else:
            ctx.then(Scope(combat.fighter, other=combat.helper), Share(cards, len(cards) - share))


@frozen
class Share(Pick):
    """The first picker takes ``count`` of the cards, and the other player gets the rest."""

    public = ALL
    kind = "share"
    cards: tuple[str, ...]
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
        combat = fight_of(ctx)
        assert scope.other is not None
        assert combat.helper is not None
        if ctx.players[combat.helper].alive:
            take(ctx, scope.seat, self.cards[: self.count])
            take(ctx, scope.other, self.cards[self.count :])
        else:
            take(ctx, combat.fighter, self.cards)

    def prompt(self, scope: Scope) -> Text:
        return say_n(
            "{seat} picks {n} treasure.", "{seat} picks {n} treasures.", self.count, seat=scope.seat
        )
