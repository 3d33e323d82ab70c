"""Rewards: the levels of a kill, perhaps the game, and treasure to keep or to share."""

from collections.abc import Sequence

from attrs import frozen

from munchkin_core.model.building import evolve
from munchkin_core.model.effect import Effect, Pick
from munchkin_core.model.events import HelpedKill, Killed, Revealed
from munchkin_core.model.pieces import ALL, walk
from munchkin_core.model.roles import CardId
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Deck, Option, Stat, Who
from munchkin_core.model.words import Text, say_n
from munchkin_core.queries.monsters import enhancers_of, fight_of, monster_traits, open_fight
from munchkin_core.queries.rules_in_force import rules_for, total
from munchkin_core.queries.strength import add_up, monster_rule_lines
from munchkin_core.rules.decks import Drawing, draw_for, take
from munchkin_core.rules.winning import Gaining, would_win, would_win_by_card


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
    fight = fight_of(table)
    return sum(monster_traits(table, monster).levels for monster in fight.slain + fight.monsters)


def would_win_game(table: Table) -> bool:
    """Return whether winning the fight would win the fighter the game.

    That includes abilities that the kill triggers, if they say that they can win.
    """
    fight, levels = fight_of(table), levels_at_stake(table)
    seat = fight.fighter
    from_triggers = sum(
        effect.winning_levels(table, Scope(seat, held.card, seat, monster))
        for monster in fight.slain + fight.monsters
        for held in rules_for(table, seat, Killed, monster)
        if held.rule.who is not Who.OTHERS
        and held.rule.applies(table, Scope(seat, held.card, seat, monster))
        for effect in walk(held.rule.effect)
        if isinstance(effect, Effect)
    )
    return would_win(table, seat, levels) or would_win_by_card(table, seat, from_triggers, levels)


def would_end_game(table: Table) -> bool:
    """Return whether winning the open fight would win the game, for the fighter or the helper.

    It counts the levels for the monsters, and a helper's ``Stat.HELPER_LEVELS``. It also counts
    the fighter's triggers on the kill, if their levels can win. It does not check which side is
    stronger: ``margin()`` tells that.

    Args:
        table: The game.

    Returns:
        Whether the kill would end the game. It is false if there is no fight, or if the fight has
        been decided.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.extend import would_end_game
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=9), Seat(), doors=[Monster("ogre", level=4)])
        >>> would_end_game(state), would_end_game(apply(state, KickDoor(0)))
        (False, True)
    """
    if (fight := open_fight(table)) is None:
        return False
    if (helper := fight.helper) is not None:
        monsters = fight.slain + fight.monsters
        levels = sum(total(table, helper, Stat.HELPER_LEVELS, monster) for monster in monsters)
        if would_win(table, helper, levels):
            return True
    return would_win_game(table)


def kill(ctx: Context) -> None:
    """Reward a won fight: give all its levels, check for a win, and then pay the treasure."""
    fight, treasures, levels = fight_of(ctx), treasures_at_stake(ctx), levels_at_stake(ctx)
    fight = evolve(fight, outcome="won", monsters=fight.slain + fight.monsters, slain=())
    ctx.revise(combat=fight)
    gains = {fight.fighter: levels}
    for monster in fight.monsters:
        ctx.emit(Killed(fight.fighter, monster))
        if (helper := fight.helper) is not None:
            ctx.emit(HelpedKill(helper, monster))
            gains[helper] = gains.get(helper, 0) + total(ctx, helper, Stat.HELPER_LEVELS, monster)
    for seat, gain in gains.items():
        if gain > 0:
            ctx.announce(Scope(seat), Gaining(gain, "kill"))
    ctx.do(Scope(fight.fighter), PayTreasure(treasures))


def end_when_empty(ctx: Context) -> None:
    """End a fight that has no monster left. It is won only if a monster was killed outright."""
    fight = fight_of(ctx)
    if fight.slain:
        kill(ctx)
    else:
        ctx.revise(
            combat=evolve(fight, outcome="empty", may_loot=fight.may_loot or fight.all_friendly)
        )
        ctx.do(Scope(fight.fighter), PayTreasure(treasures_at_stake(ctx)))


@frozen
class PayTreasure(Effect):
    """Draw a fight's treasure: face down for a lone fighter, face up to be shared if helped."""

    public = ALL
    always = True
    count: int

    def run(self, ctx: Context, scope: Scope) -> None:
        if fight_of(ctx).helper is None:
            draw_for(ctx, scope, Deck.TREASURES, self.count)
        elif self.count:
            ctx.announce(scope, DrawingToShare(Deck.TREASURES, self.count, face_up=True))


@frozen
class DrawingToShare(Drawing):
    """The fighter turns up the treasure of a fight with a helper."""

    always = True

    def run(self, ctx: Context, scope: Scope) -> None:
        fight = fight_of(ctx)
        if fight.helper is not None and (cards := self.draw(ctx)):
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
        return [card for card in self.cards if card in table.aside]

    def is_open(self, table: Table, scope: Scope) -> bool:
        helper = fight_of(table).helper
        agreed = helper is not None and table.players[helper].alive
        return agreed and 0 < self.count < len(self.options(table, scope))

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        take(ctx, scope.seat, [str(option)])
        rest = tuple(card for card in self.cards if card != option)
        ctx.then(scope, evolve(self, cards=rest, count=self.count - 1))

    def run(self, ctx: Context, scope: Scope) -> None:
        fight = fight_of(ctx)
        assert scope.other is not None
        assert fight.helper is not None
        cards = [str(card) for card in self.options(ctx, scope)]
        if ctx.players[fight.helper].alive:
            take(ctx, scope.seat, cards[: self.count])
            take(ctx, scope.other, cards[self.count :])
        else:
            take(ctx, fight.fighter, cards)

    def prompt(self, scope: Scope) -> Text:
        to_you = say_n("Pick {n} treasure.", "Pick {n} treasures.", self.count)
        return say_n(
            "{seat} picks {n} treasure.", "{seat} picks {n} treasures.", self.count,
            seat=scope.seat, to_you=to_you,
        )  # fmt: skip
