"""The game's central rules, stated a second time as laws, independently of the engine's code."""

from typing import Final

from munchkin_core import actions as a
from munchkin_core import events as e
from munchkin_core.engine.reducer import combat_strength, waiting_on
from munchkin_core.model.roles import cards_in
from munchkin_core.model.terms import Stat
from munchkin_core.queries.rules_in_force import total
from munchkin_core.testing.laws import Step, require

_NO_CHANGE: Final = (a.Pass, a.Equip, a.Unequip, a.AskHelp, a.OfferTrade, a.Decline)
_OFFERS: Final = (None, "help", "trade")
"""The moments at which those actions change nothing: an open one, and an offer."""


def everyone_gets_a_say(step: Step) -> None:
    """A change to a fight asks every living player again, and the last pass decides it."""
    before, after, action = step.before, step.after, step.action
    if action is None or before.combat is None or before.combat.outcome:
        return
    last = isinstance(action, a.Pass) and not before.pending and len(waiting_on(before)) == 1
    decided = any(isinstance(event, e.FightDecided) for event in after.events)
    due = last and bool(before.combat.monsters)
    require(decided == due, "the fight is not decided by the last pass, or is decided before it")
    if after.combat is None or last:
        return
    is_about_limits = before.question in ("over_limit", "pass_on") and isinstance(action, a.Choose)
    if is_about_limits or (isinstance(action, _NO_CHANGE) and before.question in _OFFERS):
        require(set(before.passed) <= set(after.passed), "nothing changed, and a pass is undone")
    else:
        require(not after.passed, "the fight changed, and not all are asked again")


def only_the_stronger_players_kill(step: Step) -> None:
    """Players kill every monster with more strength, and none with as much or less."""
    fight, events = step.before.combat, step.after.events
    if step.action and fight and any(isinstance(event, e.FightDecided) for event in events):
        players, monsters = combat_strength(step.before)
        killed = tuple(event.monster for event in events if isinstance(event, e.Killed))
        due = fight.monsters if players > monsters else ()
        require(killed == due, f"at {players} to {monsters}, {len(killed)} monsters are killed")


def a_five_escapes(step: Step) -> None:
    """A roll to run away succeeds on 5 or more, including bonuses."""
    fight, run = step.before.combat, step.action
    if fight and isinstance(run, a.RunAway) and isinstance(step.after.events[0], e.Ran):
        roll = next(event for event in step.after.events if isinstance(event, e.Rolled))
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
        attached = step.before.players[sale.seat].attached
        cards = {*sale.cards, *(card for card, item in attached if item in sale.cards)}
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
    """The next turn is that of the next player who has not left."""
    before, after = step.before, step.after
    if before.turns and after.turns == before.turns + 1:
        seats = [*range(before.turn + 1, len(after.players)), *range(before.turn + 1)]
        due = next(seat for seat in seats if not after.players[seat].left)
        require(after.turn == due, f"seat {after.turn} takes the turn of seat {due}")
