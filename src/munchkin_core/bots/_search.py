"""The search bot: it tries the sensible moves in imagined games, and takes the best odds."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Final

from munchkin_core import GameState, Phase, SetupError, View, apply, check, sample_state
from munchkin_core.actions import (
    Accept,
    Action,
    AskHelp,
    EndTurn,
    Give,
    KickDoor,
    LookForTrouble,
    LootRoom,
    Pass,
    RunAway,
    Sell,
)
from munchkin_core.bots._base import Bot
from munchkin_core.bots._fighting import may_matter, pushes_of
from munchkin_core.bots._heuristic import PHASES, Heuristic, onward_move, trouble_move
from munchkin_core.bots._moment import Moment
from munchkin_core.bots._odds import odds
from munchkin_core.bots._playouts import race, step
from munchkin_core.bots._tidying import plays, sales

_MOST_MOVES: Final = 6
_MOST_SHARE: Final = 8
_DEALS: Final = 3
_SECOND_GUESSED: Final = (Sell, KickDoor, LookForTrouble, LootRoom, Give, EndTurn)
"""Outside a fight, the rules of thumb are trusted with all but these."""


def _fight_moves(moment: Moment, actions: Sequence[Action], mind: Heuristic) -> Iterator[Action]:
    """Yield what is worth trying in a fight that is not going this player's way."""
    fight, standing = moment.view.combat, moment.view.standing
    assert fight is not None and standing is not None
    inside = moment.seat in fight.seats
    if inside == (standing.players > standing.monsters):
        return
    yield from (action for action in actions if isinstance(action, Pass))
    trials = moment.trials(action for action in actions if may_matter(moment, action, inside))
    pushes = pushes_of(moment, trials, 1 if inside else -1) if trials else []
    short = standing.monsters - standing.players - sum(swing for _, swing, _ in pushes)
    for helper in dict.fromkeys(ask.helper for ask in actions if isinstance(ask, AskHelp)):
        if moment.view.players[helper].strength > short:
            shares = range(min(standing.treasures, _MOST_SHARE) + 1)
            offers = mind.fresh([AskHelp(moment.seat, helper, share) for share in shares])
            yield from _first_accepted(moment, offers)
    yield from (action for action, then in trials if then.margin is None)
    yield from (action for action, _, _ in pushes)


def _first_accepted(moment: Moment, offers: Sequence[Action]) -> list[Action]:
    """Return the first of some offers that the rules of thumb would take, if there is one."""
    for offer in offers:
        if check(moment.world, offer) or not (asked := apply(moment.world, offer)).question:
            continue
        answer, steps = step(asked, Heuristic())
        moment.steps += steps
        if isinstance(answer, Accept):
            return [offer]
    return []


def _gains(moment: Moment, moves: Sequence[Action]) -> dict[Action, float]:
    """Return what each move, outside a fight, does to the odds at once."""
    gains = dict.fromkeys(moves, 0.0)
    for _ in range(_DEALS if moves else 0):
        world = moment.imagine()
        before = odds(world, moment.seat, moment.prices)
        for move in gains:
            state = moment.after(move, world=world)
            after = odds(state, moment.seat, moment.prices) if state and not state.combat else 0
            gains[move] += after - before
    return gains


def _quiet_moves(moment: Moment, mind: Heuristic) -> list[Action]:
    """Return a card or a sale that raises the odds, or else the ways to go on with the turn."""
    actions = mind.fresh(moment.view.legal_actions)
    plans = [*plays(moment, actions, everyone=True), *sales(moment, actions)]
    gains = _gains(moment, mind.fresh([plan[0] for plan in plans]))
    if max(gains.values(), default=0) <= 0:
        gains = _gains(moment, [action for action in actions if isinstance(action, Give)])
    if gains:
        return [max(gains, key=gains.__getitem__)]
    fights = [action for action in actions if isinstance(action, LookForTrouble)]
    # Looting is no rival to a safe fight: the odds prize a monster in hand, and would hoard it.
    return [trouble_move(moment, fights) or onward_move(moment), *fights]


def _memory(moment: Moment, mind: Heuristic) -> Heuristic:
    """Return a mind for playouts. If help is being asked for, lower offers are behind us."""
    memory, offer = mind.copy(), moment.view.prompt and moment.view.prompt.offer
    if offer:
        memory.note(offer)
    if isinstance(offer, AskHelp):
        for helper, share in product(range(len(moment.view.players)), range(_MOST_SHARE)):
            if share < offer.treasures:
                memory.note(AskHelp(offer.seat, helper, share))
    return memory


def _choose(moment: Moment, mind: Heuristic, budget: int) -> Action:
    seen, usual = moment.view, mind.suggest(moment)
    assert seen.prompt is not None
    if mind.is_weary or moment.seat not in seen.prompt.seats or seen.phase is Phase.SETUP:
        return usual
    actions, moves = mind.fresh(seen.legal_actions), [usual]
    if seen.prompt.kind not in PHASES:
        moves += actions[:1] + [move for move in actions if not isinstance(move, RunAway)]
    elif seen.combat:
        moves += _fight_moves(moment, actions, mind)
    elif isinstance(usual, _SECOND_GUESSED):
        moves = _quiet_moves(moment, mind)
    return race(moment, list(dict.fromkeys(moves))[:_MOST_MOVES], _memory(moment, mind), budget)


def search(seed: int | str | None = None, budget: int = 1600) -> Bot:
    """Return a bot that plays its moves out in games dealt by ``sample_state``.

    ``budget`` is the steps (actions imagined) after which it starts no more playouts for one
    choice, so its play repeats on any machine. Raises ``SetupError`` for what is no such number.
    """
    if type(budget) is not int or budget < 0:
        raise SetupError(f"budget must be a whole number of steps, 0 or more, not {budget!r}.")
    luck, mind = Random(seed), Heuristic()

    def bot(view: View) -> Action:
        def imagine() -> GameState:
            return sample_state(view, luck.getrandbits(64))

        action = _choose(Moment(view, imagine), mind, budget)
        mind.note(action)
        return action

    return bot
