"""Listing the legal actions, and checking one. Both run the same tests of the same ``Move``."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import product
from typing import Final, cast

from munchkin_core.effects.shorthands import stays_on
from munchkin_core.model.actions import Action, CustomAction, Leave
from munchkin_core.model.building import evolve
from munchkin_core.model.effect import Question
from munchkin_core.model.errors import PluginError
from munchkin_core.model.move import Move, QuestionWithMoves
from munchkin_core.model.refusals import second_person
from munchkin_core.model.rule import VETO, Veto
from munchkin_core.model.rulebook import HeldRule
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Phase
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.model.work import CROWD, spend
from munchkin_core.queries.loadout import loadout_of
from munchkin_core.queries.rules_in_force import rules_for, rules_of_monsters
from munchkin_core.queries.seats import around, fighting
from munchkin_core.rules.order_of_play import SIDE_MOVES, WAITS
from munchkin_core.rules.who_may_act import awaited, has_repeats, repeat_refusal


def _core_moves() -> dict[type[Action], Move]:
    """Return the core's moves in the order of listing. A step's moves hold only at that step."""
    moves = {
        move.action: evolve(move, phases=tuple(p for p in WAITS if move in WAITS[p].moves))
        for wait in WAITS.values()
        for move in wait.moves
    }
    return moves | {move.action: move for move in SIDE_MOVES}


_MOVES: Final = _core_moves()
_AT_TIME: Final = {
    time: [move for move in _MOVES.values() if not move.time_refusal(*time)]
    for time in product(Phase, (False, True), (False, True))
}
"""The core's moves, by the arguments of ``time_refusal`` that allow them."""

Ban = Callable[[Table, Action], Refusal | None]


def _custom_move(cls: type[CustomAction]) -> Move:
    return Move(
        action=cls,
        candidates=cls.candidates,
        refusal=lambda table, action: action.refusal(table),
        perform=lambda ctx, action: action.perform(ctx),
    )


def asked(table: Table, seat: int | None = None) -> tuple[Question, Scope]:
    """Return the question of a closed moment, and its scope for ``seat`` if that is asked."""
    task = table.pending[-1]
    question, scope = cast(Question, task.effect), task.scope
    if seat is not None and seat != scope.seat and seat in question.asked_seats(table, scope):
        return question, evolve(scope, seat=seat)
    return question, scope


def move_for(table: Table, action: Action) -> Move | None:
    """Return the move that handles an action now. For a plain answer, there is none."""
    if table.pending:
        question, scope = asked(table)
        if not (
            isinstance(question, QuestionWithMoves) and question.takes_move(table, scope, action)
        ):
            return None
    if isinstance(action, CustomAction):
        return _custom_move(type(action))
    return _MOVES.get(type(action))


def _move_refusal(table: Table, move: Move, action: Action) -> Refusal | None:
    """Refuse an action by its move. For an answer, the question has decided that it is the time."""
    seat_refusal = move.seat_refusal if table.pending else move.any_form_refusal
    return seat_refusal(table, action.seat) or move.refusal(table, action)


def _legal_forms(table: Table, seat: int, moves: Iterable[Move]) -> list[Action]:
    """Return the legal forms of some moves that the time allows."""
    player, forms = table.players[seat], []
    held = len(player.hand) + len(player.in_play)
    for move in moves:
        if not move.seat_refusal(table, seat):
            for action in move.candidates(table, seat):
                if held > CROWD:  # a card that is played on another may look at them all
                    spend(held // 5 if isinstance(getattr(action, "target", None), str) else 2)
                if not move.refusal(table, action):
                    forms.append(action)
    return forms


def _legal_answers(table: Table, seat: int) -> list[Action]:
    question, scope = asked(table, seat)
    answers = list(question.answers(table, scope))
    if isinstance(question, QuestionWithMoves):
        candidates = question.move_candidates(table, scope)
        answers += [a for a in candidates if not _move_refusal(table, _MOVES[type(a)], a)]
    return answers


def _vetoes(table: Table, seat: int) -> list[tuple[int, HeldRule]]:
    """Return a player's own vetoes and those that hold for everyone, each with its holder."""
    found = []
    for held in rules_for(table, seat, VETO):
        found.append((seat, held))
    if table.combat and not fighting(table, seat):
        for held in rules_of_monsters(table, VETO):
            if held.rule.everyone:
                found.append((seat, held))
    for holder in around(table, seat)[1:]:
        if table.rulebook.has_wide_vetoes or table.players[holder].lasting:
            own = loadout_of(table, holder).rules.get(VETO, ())
            found += [(holder, held) for held in own if held.is_own and held.rule.everyone]
    return found


def _veto(veto: Veto, scope: Scope, table: Table, action: Action) -> Refusal | None:
    spend(1, scope.card)
    return veto.refusal(table, scope, action)


def _bans(table: Table, seat: int) -> list[Ban]:
    """Return what may forbid a player an action that its move allows. Mostly, nothing does."""
    bans: list[Ban] = (
        [] if table.rulebook.fixed.isdisjoint(table.players[seat].equipped) else [stays_on]
    )
    for holder, held in _vetoes(table, seat):
        if held.rule.applies(table, scope := Scope(holder, held.card)):
            bans.append(partial(_veto, held.rule, scope))
    return [*bans, repeat_refusal] if has_repeats(table) else bans


def _ban(table: Table, bans: Sequence[Ban], action: Action) -> Refusal | None:
    for ban in bans:
        if found := ban(table, action):
            return found
    return None


def default(table: Table, seat: int) -> Action | None:
    """Return an awaited player's first way to move the game on.

    If all the ways are banned, the first one is legal anyway, so that the game never gets stuck.
    """
    if seat not in awaited(table):
        return None
    if table.pending:
        if not (ways := _legal_answers(table, seat)):
            question, scope = asked(table, seat)
            raise PluginError(
                f"The question {type(question).__name__} of {scope.card or 'a table rule'} has no "
                "answer; its is_open must be false then."
            )
    else:
        ways = _legal_forms(table, seat, WAITS[table.phase].moves)
    bans = _bans(table, seat)
    return next((way for way in ways if not _ban(table, bans, way)), ways[0])


def listed(table: Table, seat: int) -> list[Action]:
    """Return a player's legal actions."""
    if not table.players[seat].alive:
        return []
    if table.pending:
        actions = _legal_answers(table, seat) if seat in awaited(table) else []
    else:
        time = (table.phase, seat == table.turn, fighting(table, seat))
        actions = _legal_forms(table, seat, _AT_TIME[time])
        if custom := table.rulebook.actions:
            moves = [move for move in map(_custom_move, custom) if not move.time_refusal(*time)]
            actions += _legal_forms(table, seat, moves)
    bans = _bans(table, seat) if actions else ()
    if not (bans and (banned := {action for action in actions if _ban(table, bans, action)})):
        return actions
    fallback = default(table, seat)
    return [action for action in actions if action not in banned or action == fallback]


def refusal(table: Table, action: Action) -> Refusal | None:
    """Return the reason why a well-formed action is not legal, if there is one."""
    if table.phase is Phase.OVER:
        return refuse("game_over", "The game is over.")
    player = table.players[action.seat]
    if player.left:
        return refuse("has_left", "You have left the game.")
    if isinstance(action, Leave):
        return None
    if not player.alive:
        return refuse("dead", "You are dead until the next turn begins.")
    if found := _rule_refusal(table, action):
        return found
    found = _ban(table, _bans(table, action.seat), action)
    return None if found is None or action == default(table, action.seat) else found


def _rule_refusal(table: Table, action: Action) -> Refusal | None:
    if table.pending and action.seat not in awaited(table):
        return refuse("not_asked", "Wait until {seat} has answered.", seat=awaited(table)[0])
    if move := move_for(table, action):
        return _move_refusal(table, move, action)
    if not table.pending:
        return refuse("not_asked", "Nothing is being asked of you that this would answer.")
    question, scope = asked(table, action.seat)
    if action in question.answers(table, scope):
        return None
    return question.explain(table, scope, action) or refuse(
        "not_an_answer", "Give one of the listed answers first. {question}",
        question=second_person(question.prompt(scope)),
    )  # fmt: skip
