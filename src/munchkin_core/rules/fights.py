"""Fights: monsters come and go, anyone may change a fight, and it is decided once all have passed.

The order of a fight's steps is in ``order_of_play.py``, and strength in ``queries/strength.py``.
"""

from collections.abc import Iterable
from typing import Literal

from attrs import frozen

from munchkin_core.model.actions import Action, Choose, CustomAction, Decline, Pass
from munchkin_core.model.building import evolve
from munchkin_core.model.card import Card
from munchkin_core.model.card_events import Slain
from munchkin_core.model.effect import Effect
from munchkin_core.model.events import (
    Boosted,
    Event,
    FightDecided,
    FightEnded,
    MonsterAppeared,
    MonsterLeft,
    Used,
)
from munchkin_core.model.marks import Deed, count_marks, mark_turn
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Combat, Line
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import MONSTERS, PLAYERS, Phase, Side, Stat, Step, Zone
from munchkin_core.queries.monsters import fight_of, open_fight, original
from munchkin_core.queries.strength import fight_strength, is_boost_ignored
from munchkin_core.rules import help, rewards, running_away
from munchkin_core.rules.characters import expire
from munchkin_core.rules.who_may_act import someone_must_pass


def bring_in(ctx: Context, seat: int, monster: str, *, twin_of: str | None = None) -> None:
    """Add a monster to the open fight, or start a fight with ``seat`` as the fighter."""
    joined = ctx.combat is not None
    if ctx.phase is Phase.SETUP or (joined and not open_fight(ctx)):
        return
    if not (joined or ctx.players[seat].alive):
        return
    if not joined:
        ctx.revise(combat=Combat(seat), phase=Phase.COMBAT, passed=())
        if count_marks(ctx.marks, seat, Deed.KICKED_DOOR):
            mark_turn(ctx, seat, Deed.MET_MONSTER)
    ctx.move(monster, Zone.FIGHT)
    fight = fight_of(ctx)
    twins = (*fight.twins, (monster, original(fight, twin_of))) if twin_of else fight.twins
    ctx.revise(combat=evolve(fight, monsters=(*fight.monsters, monster), twins=twins))
    ctx.emit(MonsterAppeared(fight.fighter, monster, joined))


def boost(ctx: Context, scope: Scope, stat: Stat, amount: int) -> None:
    """Add to a number of the fight. A bonus to a side belongs to the scope's player and card."""
    if (fight := ctx.combat) is None:
        return
    if stat == Stat.RUN:
        if fight.runs and fight.runs[0][0] == scope.seat:
            ctx.revise(combat=evolve(fight, run_bonus=fight.run_bonus + amount))
    elif stat == Stat.TREASURES:
        if fight.outcome is None:
            ctx.revise(combat=evolve(fight, owed=fight.owed + amount))
    elif fight.outcome is None:
        sides: dict[Stat, Side] = {Stat.STRENGTH: PLAYERS, Stat.MONSTER_STRENGTH: MONSTERS}
        if stat not in sides:
            raise ValueError(f"boost takes a strength, the treasures or the run, not {stat}")
        line = Line("boost", amount, scope.card, scope.seat)
        ctx.revise(combat=evolve(fight, boosts=(*fight.boosts, (sides[stat], line))))


def checked_boost(table: Table, event: Boosted) -> Boosted:
    """Return the event of the fight's latest bonus, marked if that bonus does not count."""
    for side, line in table.combat.boosts[-1:] if table.combat else ():
        is_its_line = (side, line.seat, line.amount) == (event.side, event.seat, event.amount)
        if is_its_line and is_boost_ignored(table, side, line):
            return evolve(event, ignored=True)
    return event


def dismiss(
    ctx: Context, monster: str, how: Literal["gone", "friendly", "slain"], *, treasure: bool = False
) -> None:
    """Take a monster out of the fight. It gives its levels only if it is slain."""
    fight = open_fight(ctx)
    if fight is None or monster not in fight.monsters:
        return
    is_slain, friendly = how == "slain", how == "friendly"
    seat = fight.fighter
    ctx.emit(Slain(seat, monster) if is_slain else MonsterLeft(seat, monster, friendly))
    ctx.revise(
        combat=evolve(
            fight,
            monsters=tuple(other for other in fight.monsters if other != monster),
            slain=(*fight.slain, monster) if is_slain else fight.slain,
            owed=fight.owed + (rewards.treasures_of(ctx, monster) if treasure or is_slain else 0),
            all_friendly=fight.all_friendly and friendly,
        )
    )


def is_changed_by_answer(answer: Action) -> bool:
    """Return whether an answer makes everyone pass again. For other actions, see ``Move``.

    A pass, a choice or a refusal does not: whatever caused its question has already done so.
    """
    return not isinstance(answer, (Pass, Choose, Decline))


def is_changed_by_triggers(action: Action, events: Iterable[Event]) -> bool:
    """Return whether an action that changes no fight by itself has triggered a rule.

    What a pass triggers does not count, so that passing always ends a fight.
    """
    return not isinstance(action, (Pass, Choose)) and any(isinstance(e, Used) for e in events)


def is_undecided(table: Table) -> bool:
    """Return whether the fight has no outcome yet."""
    return open_fight(table) is not None


def fighter_is_gone(table: Table) -> bool:
    """Return whether the fighter has died or left before the fight was decided."""
    return (fight := open_fight(table)) is not None and not table.players[fight.fighter].alive


def is_empty(table: Table) -> bool:
    """Return whether the last monster has left a fight that was not decided."""
    return (fight := open_fight(table)) is not None and not fight.monsters


def needs_a_say(table: Table) -> bool:
    """Return whether the fight waits for passes. An empty one waits if a monster could join it."""
    if (fight := open_fight(table)) is None:
        return False
    return someone_must_pass(table) and bool(
        fight.monsters or _could_bring_monsters(table.rulebook)
    )


def _could_bring_monsters(book: Rulebook) -> bool:
    """Return whether any card of the game could add a monster. A set's own code always could."""
    return any(cls.brings_monsters for cls in book.classes) or any(
        issubclass(cls, Card | Effect | CustomAction) for cls in book.plugin_classes
    )


@frozen
class Deciding(Announced):
    """Compare the sides. The players need more strength to win: monsters win ties."""

    step = Step.FIGHT
    always = True

    def cancelled(self, ctx: Context, scope: Scope) -> None:
        ctx.revise(passed=())

    def run(self, ctx: Context, scope: Scope) -> None:
        if not (fight := open_fight(ctx)) or not fight.monsters or fighter_is_gone(ctx):
            return
        if fight.fighter != scope.seat or help.must_release(ctx):
            self.cancelled(ctx, scope)  # it is another fight now
            return
        players, monsters = fight_strength(ctx)
        ctx.emit(FightDecided(fight.fighter, players, monsters))
        if players > monsters:
            rewards.kill(ctx)
        else:
            running_away.lose_fight(ctx)


def decide(ctx: Context) -> None:
    """Announce that the fight is decided."""
    ctx.announce(Scope(fight_of(ctx).fighter), Deciding())


def allow_looting(ctx: Context) -> None:
    """Let the fighter loot the room after this fight, if they have not done so."""
    if fight := ctx.combat:
        ctx.revise(combat=evolve(fight, may_loot=True))


def clear_away(ctx: Context) -> None:
    """Discard the fight's cards, and drop the rules that were to last only for this fight."""
    fight = fight_of(ctx)
    for card in fight.cards:
        ctx.move(card, Zone.DISCARD)
    ctx.revise(combat=None, passed=())
    for seat in range(len(ctx.players)):
        expire(ctx, seat, ("this", "next") if seat in fight.seats else ("this",))
    if count_marks(ctx.marks, fight.fighter, Deed.MET_MONSTER) and not fight.may_loot:
        mark_turn(ctx, fight.fighter, Deed.FINISHED_ROOM)
    ctx.emit(FightEnded(fight.fighter))
