"""The sentences for actions, prompts, cards and lines of strength."""

from typing import Final, cast

import attrs

from munchkin_core.cards import OneShot, WanderingMonster
from munchkin_core.model import actions as a
from munchkin_core.model import events
from munchkin_core.model.effect import Pick, Question
from munchkin_core.model.events import help_terms
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import Line
from munchkin_core.model.table import Table
from munchkin_core.model.terms import MONSTERS, PLAYERS, Phase
from munchkin_core.model.words import Sentences, Text, mark, say
from munchkin_core.views.seat_view import Prompt, View

_ACTIONS: Final = {
    a.KickDoor: mark("Kick the door"),
    a.LookForTrouble: mark("Look for trouble with {card}"),
    a.LootRoom: mark("Loot the room"),
    a.EndTurn: mark("End the turn"),
    a.Equip: mark("Equip {card}"),
    a.Unequip: mark("Unequip {card}"),
    a.Discard: mark("Discard {card}"),
    a.Sell: mark("Sell {cards}"),
    a.Accept: mark("Accept"),
    a.Decline: mark("Decline"),
    a.Pass: mark("Pass"),
    a.RunAway: mark("Run away from {monster}"),
    a.Leave: mark("Leave the game"),
}

_PHASES: Final[dict[str, str]] = {
    Phase.SETUP: mark("Put down the cards of your character, then pass. Waiting for: {seats}."),
    Phase.DOOR: mark("{seat} may get ready, and then kicks the door."),
    Phase.ROOM: mark("{seat} may look for trouble or loot the room."),
    Phase.COMBAT: mark("Anyone may play into the fight, or pass. Waiting for: {seats}."),
    Phase.END: mark("{seat} may tidy up, and then ends the turn."),
}

_LINES: Final = {
    "card": mark("{amount:+} from {card}"),
    "rule": mark("{amount:+} from a rule of {card}"),
    "boost": mark("{amount:+} from {card}, by {seat}"),
    "minimum": mark("{amount:+}, as {card} is never below 1"),
}


def action_text(view: View, action: a.Action) -> Text | Sentences:
    """Return the label for an action's button."""
    match action:
        case a.CustomAction():
            return action.text()
        case a.Play():
            return _play_text(view, action)
        case a.Give(card=card, to=None):
            return say("Discard {card}", card=card)
        case a.Give(card=card, to=to):
            return say("Give {card} to {other}", card=card, other=to)
        case a.Use():
            return _use_text(view, action)
        case a.AskHelp(helper=helper):
            terms = help_terms(action.treasures, action.items, action.picks_first)
            return say("Ask {other} for help. {terms}", other=helper, terms=terms)
        case a.OfferTrade(to=to, give=give, take=()):
            return say("Offer {other} a gift: {cards}", other=to, cards=give)
        case a.OfferTrade(to=to, give=(), take=take):
            return say("Ask {other} for a gift: {items}", other=to, items=take)
        case a.OfferTrade(to=to, give=give, take=take):
            return say(
                "Offer {other} a trade: {cards} for {items}", other=to, cards=give, items=take
            )
        case a.Pass() if view.prompt and view.prompt.options and view.seat in view.prompt.seats:
            return say("Stop choosing")
        case a.Choose():
            return _option_text(view, action)
    return Text(_ACTIONS[type(action)], attrs.asdict(action, recurse=False))


def _play_text(view: View, play: a.Play) -> Text:
    card, target = play.card, play.aim
    kind = view.rulebook.cards.get(card)
    if (
        isinstance(kind, OneShot)
        and not view._pending
        and kind._is_put_down(cast(Table, view), play)
    ):
        return say("Put {card} on your table", card=card)
    if target is None:
        return say("Play {card}", card=card)
    if target == PLAYERS:
        return say("Play {card} for the players", card=card)
    if target == MONSTERS:
        return say("Play {card} for the monsters", card=card)
    if isinstance(target, int):
        return say("Play {card} on {other}", card=card, other=target)
    if isinstance(kind, WanderingMonster):
        return say("Play {card} with {monster}", card=card, monster=target)
    return say("Play {card} on {item}", card=card, item=target)


def _use_text(view: View, use: a.Use) -> Text:
    rules = view.rulebook.abilities(use.card)
    for rule in rules:
        if rule.label == use.ability or len(rules) == 1:
            return say("Use {card}. {rule}", card=use.card, rule=rule.effect.text())
    return say("Use {card}", card=use.card)


def _option_text(view: View, choose: a.Choose) -> Text | Sentences:
    option = choose.option
    if isinstance(option, int):
        return say("Choose {other}", other=option)
    if option in view.rulebook.cards:
        return say("Choose {card}", card=option)
    question = view._pending[-1].effect if view._pending else None
    return question.label(option) if isinstance(question, Pick) else say("{word}", word=option)


def event_text(book: Rulebook, event: events.Event) -> Text:
    """Return an event's sentence, or a more exact one if its card's definition allows that."""
    match event:
        case events.Used(seat=seat, card=card, ability=label):
            if any(rule.label == label for rule in book.abilities(card)):
                return say("{seat} uses {card}.", seat=seat, card=card)
        case events.Played(seat=seat, card=card, target=str(monster)):
            if isinstance(book.cards.get(card), WanderingMonster):
                return say(
                    "{seat} plays {card} with {monster}.", seat=seat, card=card, monster=monster
                )
    return event.text()


def prompt_text(view: View, prompt: Prompt) -> Text:
    """Return a prompt's text. A question from an earlier view gets a general sentence."""
    if prompt == view.prompt and not view._pending and view.combat and not view.combat.monsters:
        return say(
            "No monster is left, but another may still wander in. Waiting for: {seats}.",
            seats=prompt.seats,
        )
    if prompt.kind in _PHASES:
        return say(_PHASES[prompt.kind], seat=prompt.seats[0], seats=prompt.seats)
    if view._pending and view.prompt and view.prompt.since == prompt.since:
        task = view._pending[-1]
        assert isinstance(task.effect, Question)
        return task.effect.prompt(task.scope)
    return say("{seat} has a choice to make.", seat=prompt.seats[0])


def line_text(line: Line) -> Text:
    """Return one line of a side's strength."""
    if line.kind != "level":
        return say(_LINES[line.kind], amount=line.amount, card=line.card, seat=line.seat)
    if line.seat is None:
        return say("{card}, level {amount}", card=line.card, amount=line.amount)
    return say("{seat}, level {amount}", seat=line.seat, amount=line.amount)
