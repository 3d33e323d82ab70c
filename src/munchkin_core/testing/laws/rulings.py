"""The game's central rules, stated a second time as laws, independently of the engine's code."""

from typing import Final

from munchkin_core import actions as a
from munchkin_core import events as e
from munchkin_core.engine.reducer import combat_strength
from munchkin_core.model.roles import cards_in
from munchkin_core.model.terms import Stat
from munchkin_core.model.terms import Step as GameStep
from munchkin_core.queries.listeners import is_heard
from munchkin_core.queries.rules_in_force import total
from munchkin_core.testing.laws.step import Step, require

_NO_CHANGE: Final = (a.Equip, a.Unequip, a.AskHelp, a.OfferTrade, a.Decline)


def _cards_had_a_say(step: Step, *kinds: GameStep) -> bool:
    """Return whether a card may have changed one of these steps, and so the plain rule."""
    before, after = step.before, step.after
    if not (before.course.skips or any(is_heard(before, kind) for kind in kinds)):
        return False
    acted = any(isinstance(event, e.Used | e.Cancelled | e.Played) for event in after.events)
    return acted or bool(after.pending) or before.question == "respond"


def everyone_gets_a_say(step: Step) -> None:
    """A change to a fight asks every living player again, and the last pass decides it."""
    before, after, action = step.before, step.after, step.action
    if action is None or before.combat is None or before.combat.outcome:
        return
    passed = {*before.passed, *[action.seat] * (isinstance(action, a.Pass) and not before.pending)}
    all_passed = all(seat in passed for seat, p in enumerate(before.players) if p.alive)
    kinds = {type(event) for event in after.events}
    if is_heard(before, GameStep.FIGHT) and (before.pending or e.Used in kinds):
        return  # the last word is a card's
    require(all_passed or e.FightDecided not in kinds, "the fight is decided before the last pass")
    if all_passed and not after.pending and e.Used not in kinds and isinstance(action, a.Pass):
        is_decided = e.FightDecided in kinds or not before.combat.monsters or before.pending
        require(is_decided, "the fight is not decided by the last pass")
    if after.combat is None or all_passed or kinds & {e.FighterChanged, e.FightEnded}:
        return
    is_silent = isinstance(action, a.Pass | a.Choose)
    if is_silent or (isinstance(action, _NO_CHANGE) and e.Used not in kinds):
        require(set(before.passed) <= set(after.passed), "nothing changed, and a pass is undone")
    else:
        require(not after.passed, "the fight changed, and not all are asked again")


def only_the_stronger_players_kill(step: Step) -> None:
    """Players kill every monster with more strength, and none with as much or less."""
    fight, events = step.before.combat, step.after.events
    if step.action and fight and any(isinstance(event, e.FightDecided) for event in events):
        if _cards_had_a_say(step, GameStep.FIGHT) or e.FightDecided not in map(type, events[:2]):
            return
        players, monsters = combat_strength(step.before)
        killed = tuple(event.monster for event in events if isinstance(event, e.Killed))
        due = fight.slain + fight.monsters if players > monsters else ()
        require(killed == due, f"at {players} to {monsters}, {len(killed)} monsters are killed")


def a_five_escapes(step: Step) -> None:
    """A roll to run away succeeds on 5 or more, including bonuses."""
    fight, run = step.before.combat, step.action
    if _cards_had_a_say(step, GameStep.RUN, GameStep.ROLL, GameStep.ESCAPE):
        return
    if fight and isinstance(run, a.RunAway) and isinstance(step.after.events[0], e.Ran):
        rolls = [
            event for event in step.after.events[1:3] if isinstance(event, e.Rolled | e.DieTurned)
        ]
        roll = rolls[-1] if isinstance(rolls[-1], e.DieTurned) else rolls[0]
        if is_heard(step.before, e.Ran) or is_heard(step.before, e.Rolled):
            return
        score = roll.face + fight.run_bonus + total(step.before, run.seat, Stat.RUN, run.monster)
        escaped = e.Escaped(run.seat, run.monster) in step.after.events
        require(escaped == (score >= 5), f"a run with {score} in all has the wrong outcome")


def a_deal_names_each_card_once(step: Step) -> None:
    """No card is sold, traded or promised twice."""
    if isinstance(step.action, a.Sell | a.OfferTrade | a.AskHelp):
        cards = cards_in(step.action)
        require(len(set(cards)) == len(cards), "a card counts twice in one deal")


def a_level_costs_1000_gold(step: Step) -> None:
    """A sale gives a level for each full 1000 gold of the items and their attachments."""
    if isinstance(sale := step.action, a.Sell):
        if _cards_had_a_say(step, GameStep.SELL, GameStep.GAIN_LEVELS):
            return
        attached, cards = step.before.players[sale.seat].attached, set(sale.cards)
        for _ in attached:
            cards.update(card for card, host in attached if host in cards)
        gold = sum(step.before.rulebook.traits[card].gold for card in cards)
        gains = (event.amount for event in step.after.events if isinstance(event, e.LevelsGained))
        levels = next(gains, 0)
        capped = total(step.before, sale.seat, Stat.WINNING_LEVEL)  # the sale may include its card
        due = min(levels, gold // 1000) if capped else gold // 1000
        require(gold >= 1000 and levels == due, f"{gold} gold buys {levels} levels")


def a_helper_gets_their_share(step: Step) -> None:
    """The helper takes the treasures that they were promised, or all of them if there are fewer."""
    if not any(isinstance(event, e.FightEnded) for event in step.after.events):
        return
    promised, helper, killed, prize = 0, None, False, None
    takers: dict[str, int] = {}
    for event in step.log:
        match event:
            case e.HelpAsked():
                promised = event.treasures
            case e.HelperJoined():
                helper, promised = event.seat, 0 if event.compelled else promised
            case e.HelpedKill():
                killed, takers = True, {}
            case e.Revealed() if killed:
                killed, prize = False, event.cards
            case e.Took():
                takers = {**dict.fromkeys(event.cards, event.seat), **takers}
            case e.FightEnded() if prize and helper is not None:
                due = min(promised, len(prize))
                share = sum(takers.get(card) == helper for card in prize)
                require(share == due, f"the helper is due {due} treasures, and gets {share}")
        killed &= isinstance(event, e.HelpedKill | e.Killed | e.LevelsGained | e.Reshuffled)
        if isinstance(event, e.FightEnded | e.HelperReleased | e.Died | e.Left):
            helper = prize = None


def charity_goes_to_the_lowest(step: Step) -> None:
    """A surplus card goes to a lowest living player, and is discarded if nobody is lower."""
    if isinstance(gift := step.action, a.Give):
        levels = [player.level if player.alive else None for player in step.before.players]
        bottom = min(level for level in levels if level is not None)
        if gift.to is None:
            require(levels[gift.seat] == bottom, "charity is discarded, though somebody is lower")
        else:
            require(levels[gift.to] == bottom != levels[gift.seat], "charity goes to the wrong one")


def turns_go_round(step: Step) -> None:
    """The next turn is an extra one that is owed, or that of the next player who has not left."""
    before, after = step.before, step.after
    changed = any(isinstance(event, e.OrderChanged | e.Cancelled) for event in after.events)
    if changed or (before.pending and is_heard(before, GameStep.TURN_START)):
        return
    if before.turns and after.turns == before.turns + 1:
        course, count = before.course, len(after.players)
        last = before.turn if course.resume_after is None else course.resume_after
        way = -1 if course.backwards else 1
        seats = [*course.extra_turns, *((last + way * n) % count for n in range(1, count + 1))]
        due = next(seat for seat in seats if not after.players[seat].left)
        require(after.turn == due, f"seat {after.turn} takes the turn of seat {due}")
