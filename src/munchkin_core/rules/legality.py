"""Who is awaited and what is legal: the answers to a question, or the moves of an open moment."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Final

from munchkin_core.model.actions import Action, CustomAction, Leave
from munchkin_core.model.copying import reused
from munchkin_core.model.effect import Question
from munchkin_core.model.rule import VETO, Veto
from munchkin_core.model.table import Scope, Table, scope_of
from munchkin_core.model.terms import OVER, SETUP, Phase
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.rules import abilities, help, items, playing, selling, trade, turn
from munchkin_core.rules.kit import Kit, kit_of
from munchkin_core.rules.move import IN_FIGHT, NOT_YOUR_TURN, Lister, Move
from munchkin_core.rules.seats import around, fighting, turn_order
from munchkin_core.rules.standing import active, monster_rules

_MOVES: Final = (
    *turn.ONWARD,
    *playing.MOVES,
    *abilities.MOVES,
    *help.MOVES,
    *items.MOVES,
    *selling.MOVES,
    *trade.MOVES,
)
_WRONG_PHASE: Final = {
    Phase.SETUP: refuse("wrong_phase", "Put down the cards of your character, and then pass."),
    Phase.DOOR: refuse("wrong_phase", "That cannot be done now; the door is still to be kicked."),
    Phase.ROOM: refuse("wrong_phase", "First comes looking for trouble or looting the room."),
    Phase.COMBAT: refuse("wrong_phase", "That cannot be done until the fight is over."),
    Phase.END: refuse("wrong_phase", "That cannot be done now; the turn is ready to end."),
}


@cache
def _listers(
    customs: tuple[type, ...], phase: Phase, own_turn: bool, in_fight: bool, lacks: frozenset[str]
) -> tuple[Lister, ...]:
    """Return the listers of the moves that suit a moment and a kit."""
    moves = [m for m in (*_MOVES, *filter(None, map(move_for, customs))) if m.needs not in lacks]
    moves = [move for move in moves if phase in move.phases and (own_turn or not move.own_turn)]
    return tuple(move.listed for move in moves if not (in_fight and move.onlookers))


@cache
def move_for(cls: Any) -> Move | None:
    """Return the rule for a class of action at open moments. An answer has none."""
    if not issubclass(cls, CustomAction):
        return next((move for move in _MOVES if move.action is cls), None)
    return Move(
        cls,
        lambda table, action: action.refusal(table),
        lambda ctx, action: action.perform(ctx),
        lambda table, seat, kit: [a for a in cls.candidates(table, seat) if not a.refusal(table)],
    )


def asked(table: Table) -> tuple[Question, Scope]:
    """Return the question of a closed moment."""
    task = table.pending[-1]
    return task.effect, task.scope  # type: ignore[return-value]


def awaited(table: Table) -> tuple[int, ...]:
    """Return the seats whose answer the game needs, the most urgent first."""
    if table.pending:
        return (table.pending[-1].scope.seat,)
    combat, players = table.combat, table.players
    if combat is None and table.phase is not SETUP:
        return () if table.phase is OVER else (table.turn,)
    seats: tuple[int, ...] = ()
    for seat in _unpassed(len(players), combat.fighter if combat else table.turn, table.passed):
        if players[seat].alive:
            seats += (seat,)
    return seats


@reused
def _unpassed(seats: int, first: int, passed: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in turn_order(seats, first) if seat not in passed)


def _may_be_vetoed(table: Table, kit: Kit) -> bool:
    """Say, at little cost, whether any veto might bind a kit's owner. At most moments none does."""
    if kit.bound or table.shared:
        return True
    combat = table.combat
    return combat is not None and not table.rulebook.vetoing_foes.isdisjoint(combat.cards)


def _vetoes(table: Table, seat: int) -> Sequence[tuple[Veto, Scope]]:
    """Return the vetoes that bind a player: his own, and others' that bind everyone."""
    found = [(rule, scope_of(seat, card)) for card, rule in active(table, seat, VETO)]
    combat = table.combat
    if combat and seat not in combat.seats:
        for monster in combat.monsters:
            held = monster_rules(table, combat, monster, VETO)
            found += [(rule, Scope(seat, card)) for card, rule in held if rule.everyone]
    for holder in around(table, seat)[1:] if table.rulebook.wide_vetoes else ():
        for card, rule in kit_of(table, holder).own:
            if isinstance(rule, Veto) and rule.everyone:
                found.append((rule, Scope(holder, card)))
    return [(rule, scope) for rule, scope in found if rule.applies(table, scope)]


def _vetoed(table: Table, vetoes: Sequence[tuple[Veto, Scope]], action: Action) -> Refusal | None:
    for veto, scope in vetoes:
        if refusal := veto.refusal(table, scope, action):
            return refusal
    return None


def default(table: Table, seat: int) -> Action | None:
    """Return an awaited player's first way forward that no veto forbids, or else his first."""
    if seat not in awaited(table):
        return None
    if table.pending:
        question, scope = asked(table)
        ways = question.answers(table, scope)
    else:
        moves = [move for move in turn.ONWARD if table.phase in move.phases]
        ways = [way for move in moves for way in move.listed(table, seat, kit_of(table, seat))]
    vetoes = _vetoes(table, seat)
    return next((way for way in ways if not _vetoed(table, vetoes, way)), ways[0])


def listed(table: Table, seat: int) -> Sequence[Action]:
    """Return a player's legal actions."""
    actions: Sequence[Action]
    kit = kit_of(table, seat)
    if table.pending:
        question, scope = asked(table)
        if seat != scope.seat:
            return ()
        actions = question.answers(table, scope)
    elif not table.players[seat].alive:
        return ()
    else:
        actions, in_fight = [], table.combat is not None and fighting(table, seat)
        customs, own_turn = table.rulebook.actions, seat == table.turn
        for lister in _listers(customs, table.phase, own_turn, in_fight, kit.lacks):
            actions += lister(table, seat, kit)
    return _allowed(table, seat, actions) if _may_be_vetoed(table, kit) else actions


def _allowed(table: Table, seat: int, actions: Sequence[Action]) -> Sequence[Action]:
    """Leave out what a veto forbids, unless it is the player's last way forward."""
    if vetoes := _vetoes(table, seat):
        return [a for a in actions if not _vetoed(table, vetoes, a) or a == default(table, seat)]
    return actions


def refusal(table: Table, action: Action) -> Refusal | None:
    """Say why a well-formed action is not legal."""
    if table.phase is OVER:
        return refuse("game_over", "The game is over.")
    player = table.players[action.seat]
    if player.left:
        return refuse("has_left", "You have left the game.")
    if type(action) is Leave:
        return None
    if not player.alive:
        return refuse("dead", "You are dead until the next turn begins.")
    if found := _answer_refusal(table, action) if table.pending else _move_refusal(table, action):
        return found
    if _may_be_vetoed(table, kit_of(table, action.seat)):
        found = _vetoed(table, _vetoes(table, action.seat), action)
    return None if found is None or action == default(table, action.seat) else found


def _answer_refusal(table: Table, action: Action) -> Refusal | None:
    question, scope = asked(table)
    if action.seat != scope.seat:
        return refuse("not_asked", "Wait until {seat} has answered.", seat=scope.seat)
    if action in question.answers(table, scope):
        return None
    return question.explain(table, scope, action) or refuse(
        "not_an_answer", "Give one of the listed answers first. {question}",
        question=question.prompt(scope),
    )  # fmt: skip


def _move_refusal(table: Table, action: Action) -> Refusal | None:
    cls: type = type(action)
    move = move_for(cls)
    if move is None:
        return refuse("not_asked", "Nothing is being asked of you that this would answer.")
    if move.own_turn and action.seat != table.turn and table.phase is not SETUP:
        return NOT_YOUR_TURN
    if table.phase not in move.phases:
        return _WRONG_PHASE[table.phase]
    if move.onlookers and fighting(table, action.seat):
        return IN_FIGHT
    return move.refusal(table, action)
