"""A fight: it opens, anyone may change it, and it is decided once everyone has passed."""

from functools import cache

from munchkin_core.model.copying import replace
from munchkin_core.model.events import FightDecided, FightEnded, MonsterAppeared, MonsterLeft
from munchkin_core.model.state import Combat, Lasting, Line
from munchkin_core.model.table import Context, Scope, Table
from munchkin_core.model.terms import Phase, Stat, Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.rules import steps
from munchkin_core.rules.escape import next_run, pursues
from munchkin_core.rules.help import must_release, release
from munchkin_core.rules.move import NO_FIGHT
from munchkin_core.rules.rewards import kill, pay, treasures_of
from munchkin_core.rules.standing import fight_of, original, total
from munchkin_core.rules.strength import fight_strength

_new_fight = cache(Combat)


def open_fight(table: Table) -> Combat | None:
    """Return the fight, if there is one that has not been decided."""
    return table.combat if table.combat and not table.combat.outcome else None


def monster_refusal(table: Table, target: object) -> Refusal | None:
    """Refuse a target that is not a monster in an open fight."""
    combat = open_fight(table)
    if combat is None:
        return NO_FIGHT
    if target in combat.monsters:
        return None
    return refuse(
        "bad_target", "Aim that at a monster in the fight: {cards}.", cards=combat.monsters
    )


def monster_meant(table: Table, scope: Scope) -> str | None:
    """Return the monster that an effect is aimed at, or that its own card is or lies on."""
    combat = fight_of(table)
    for card in (scope.target, scope.card):
        if card in combat.monsters:
            return card
    hosts = [host for card, host in combat.enhancers if card == scope.card]
    return next((m for m in combat.monsters if original(combat, m) in hosts), None)


def bring_in(ctx: Context, seat: int, monster: str, *, twin_of: str | None = None) -> None:
    """Add a monster to the open fight, or start one with ``seat`` as the fighter."""
    joined = ctx.combat is not None
    if ctx.phase is Phase.SETUP or (joined and not open_fight(ctx)):
        return
    if not joined:
        ctx.revise(combat=_new_fight(seat), phase=Phase.COMBAT, passed=())
        if seat == ctx.turn and steps.noted(ctx, steps.KICKED):
            steps.note(ctx, steps.MET_MONSTER)
    ctx.move(monster, Zone.FIGHT)
    combat = fight_of(ctx)
    twins = (*combat.twins, (monster, original(combat, twin_of))) if twin_of else combat.twins
    ctx.revise(combat=replace(combat, monsters=(*combat.monsters, monster), twins=twins))
    ctx.emit(MonsterAppeared(combat.fighter, monster, joined))


def enhance(ctx: Context, card: str, monster: str) -> None:
    """Put an enhancer on a monster, and so on its twins."""
    ctx.move(card, Zone.FIGHT)
    combat = fight_of(ctx)
    enhancers = (*combat.enhancers, (card, original(combat, monster)))
    ctx.revise(combat=replace(combat, enhancers=enhancers))


def boost(ctx: Context, scope: Scope, side: str, amount: int) -> None:
    """Give one side a bonus until the fight ends."""
    combat = fight_of(ctx)
    line = Line("boost", amount, scope.card, scope.seat)
    ctx.revise(combat=replace(combat, boosts=(*combat.boosts, (side, line))))


def dismiss(ctx: Context, monster: str, *, friendly: bool, treasure: bool) -> None:
    """Take a monster out of the fight, for no level."""
    combat = fight_of(ctx)
    ctx.emit(MonsterLeft(combat.fighter, monster, friendly))
    ctx.revise(
        combat=replace(
            combat,
            monsters=tuple(other for other in combat.monsters if other != monster),
            owed=combat.owed + (treasures_of(ctx, monster) if treasure else 0),
            all_friendly=combat.all_friendly and friendly,
        )
    )


def all_passed(table: Table) -> bool:
    """Say whether every living player has passed."""
    for seat, player in enumerate(table.players):
        if player.alive and seat not in table.passed:
            return False
    return True


def advance(ctx: Context, combat: Combat) -> bool:
    """Take the fight's next step that needs nobody's word, and say whether there was one."""
    if combat.outcome:
        if not next_run(ctx):
            _clear(ctx)
    elif not ctx.players[combat.fighter].alive:
        _clear(ctx)
    elif combat.helper is not None and must_release(ctx, combat.helper, combat.compelled):
        release(ctx, combat.helper)
    elif not combat.monsters:
        ctx.revise(combat=replace(combat, outcome="empty", may_loot=combat.all_friendly))
        pay(ctx, max(0, combat.owed))
    elif all_passed(ctx):
        _decide(ctx)
    else:
        return False
    return True


def _decide(ctx: Context) -> None:
    combat = fight_of(ctx)
    players, monsters = fight_strength(ctx)
    ctx.emit(FightDecided(combat.fighter, players, monsters))
    if players > monsters:
        ctx.revise(combat=replace(combat, outcome="won"))
        kill(ctx)
        return
    may_loot = total(ctx, combat.fighter, Stat.LOOT_UNPURSUED) > 0 and not any(
        pursues(ctx, combat.fighter, monster) for monster in combat.monsters
    )
    runs = tuple((seat, monster) for seat in combat.seats for monster in combat.monsters)
    ctx.revise(combat=replace(combat, outcome="lost", runs=runs, may_loot=may_loot))


def _clear(ctx: Context) -> None:
    """Discard the fight, and all that was to last only through it."""
    combat = fight_of(ctx)
    ctx.revise(combat=None, passed=(), aside=combat.cards)
    for card in combat.cards:
        ctx.move(card, Zone.DISCARD)
    for seat, player in enumerate(ctx.players):
        if player.lasting:
            _expire(ctx, seat, ("this", "next") if seat in combat.seats else ("this",))
    if combat.fighter == ctx.turn and not combat.may_loot and steps.noted(ctx, steps.MET_MONSTER):
        steps.note(ctx, steps.NO_LOOT)
    ctx.revise(phase=steps.next_step(ctx))
    ctx.emit(FightEnded(combat.fighter))


def _expire(ctx: Context, seat: int, spans: tuple[str, ...]) -> None:
    player = ctx.players[seat]
    kept = [old for old in player.lasting if old.span not in spans]
    ctx.update(seat, lasting=tuple(Lasting(old.card, old.rules, "next") for old in kept))
    for card in dict.fromkeys(old.card for old in player.lasting if old.span in spans):
        if card in player.in_play and "trap" in ctx.rulebook.traits[card].keywords:
            ctx.move(card, Zone.DISCARD)
