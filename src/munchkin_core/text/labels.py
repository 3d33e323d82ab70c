"""The label of an action's button: what it will do, and to whom. It reads only the view."""

from typing import Final, cast

import attrs

from munchkin_core.cards import Aim, Instant, Origin, Trap, WanderingMonster
from munchkin_core.effects import dice, fights, flow, gains, moving, others, rescues
from munchkin_core.model import actions as a
from munchkin_core.model.effect import Effect, Pick
from munchkin_core.model.events import help_terms
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.terms import MONSTERS, PLAYERS, Phase, Step, Timing, Who, Zone
from munchkin_core.model.words import Sentences, Text, mark, say
from munchkin_core.queries.listeners import is_heard
from munchkin_core.queries.loadout import loadout_of
from munchkin_core.rules import abilities, answers, death, limits, rewards
from munchkin_core.rules.playing_cards import only_puts_down
from munchkin_core.views.seat_view import View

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
    a.RunAway: mark("Run away from {monster}"),
    a.Leave: mark("Leave the game"),
}

_NO_ANSWER: Final[dict[str, str]] = {
    Timing.BEFORE_TRAP: mark("Take the {trap:sg}"),
    Timing.AFTER_ROLL: mark("Keep the roll"),
    Timing.BEFORE_DEATH: mark("Accept death"),
    Timing.BEFORE_LOOTING: mark("Loot the room as usual"),
}
"""The label of ``Pass``, by the kind of the prompt."""

_CHOSEN_CARD: Final[dict[type[Effect], str]] = {
    gains.KeepOne: mark("Keep {card}"),
    gains.Salvage: mark("Take {card}"),
    death.LootBody: mark("Take {card}"),
    rewards.Share: mark("Take {card}"),
    limits.Replace: mark("Discard {card}"),
    moving.Attach: mark("Attach {card}"),
    moving.Carry: mark("Have {item} carry {card}"),
    rescues.EscapeOne: mark("Escape from {card}"),
    fights.Kill: mark("Kill {card}"),
    fights.Summon: mark("Add {card} to the fight"),
}
"""By the question's class. ``{item}`` is the card that asks."""

_MOVED_TO: Final = {
    Zone.HAND: mark("Take {card}"),
    Zone.TABLE: mark("Put {card} on your table"),
    Zone.DISCARD: mark("Discard {card}"),
    Zone.DECK: mark("Put {card} into the deck"),
    Zone.FIGHT: mark("Add {card} to the fight"),
    Zone.SHARED: mark("Put {card} into play for everyone"),
    Zone.OUT: mark("Remove {card} from the game"),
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
        case a.Accept() if view.prompt and isinstance(view.prompt.offer, a.AskHelp):
            return say("Join the fight")
        case a.Decline() if view.prompt and isinstance(view.prompt.offer, a.AskHelp):
            return say("Refuse to help")
        case a.Pass():
            return _pass_text(view, action.seat)
        case a.Choose():
            return _option_text(view, action)
    return Text(_ACTIONS[type(action)], attrs.asdict(action, recurse=False))


def _play_text(view: View, play: a.Play) -> Text:
    card, target = play.card, play.aim
    kind = view.rulebook.cards.get(card)
    if target is None and kind and not view._pending:
        if only_puts_down(cast(Table, view), play):
            return say("Put {card} on your table", card=card)
        takes_a_player = isinstance(kind, Instant) and kind.aim is Aim.PLAYER
        if takes_a_player or isinstance(kind, Trap | Origin) or _lists_seats(view, play):
            return say("Play {card} on yourself", card=card)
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


def _lists_seats(view: View, play: a.Play) -> bool:
    """Return whether a set's own kind of card has named the player's seat as its target."""
    is_own_kind = type(view.rulebook.cards[play.card]) in view.rulebook.plugin_classes
    return is_own_kind and play.target == play.seat


def _use_text(view: View, use: a.Use) -> Text:
    card, rules = use.card, view.rulebook.abilities(use.card)
    named = next(iter(rules.values())) if len(rules) == 1 else rules.get(use.ability or "")
    if named is None:
        return say("Use {card}", card=card)
    rule = named[0]
    effect = rule.worded(rule.effect.text())
    if rule.cost is None:
        return say("Use {card}. {rule}", card=card, rule=effect)
    cost = rule.worded(rule.cost.text())
    return say("Use {card}. {rule} Cost: {cost}", card=card, rule=effect, cost=cost)


def _pass_text(view: View, seat: int) -> Text:
    prompt = view.prompt
    if prompt is None or seat not in prompt.seats:
        return say("Pass")
    if not view._pending:
        if view.phase is Phase.SETUP:
            return say("Ready")
        return _pass_in_fight(view, seat, is_last=len(prompt.seats) == 1)
    task = view._pending[-1]
    match task.effect:
        case answers.Respond():
            return say(_NO_ANSWER.get(prompt.kind, mark("Do not respond")))
        case abilities.Triggered():
            return say("Do not use {card}", card=task.scope.card)
        case Pick() if view.seat == seat:
            return (
                say("Stop choosing") if prompt.options else say("Go on: there is nothing to choose")
            )
    return say("Pass")


def _pass_in_fight(view: View, seat: int, *, is_last: bool) -> Text:
    """Promise a result only if no other player and no card of the game can still change it."""
    if view.combat is None or view.standing is None:
        return say("Pass")
    if seat not in view.combat.seats:
        return say("Do not interfere")
    if not view.combat.monsters:
        return say("End the fight") if is_last else say("End the fight, if nobody interferes")
    is_final = is_last and not is_heard(cast(Table, view), Step.FIGHT)
    if view.standing.players > view.standing.monsters:
        return say("Win the fight") if is_final else say("Win the fight, if nobody interferes")
    return say("Give up and run") if is_final else say("Give up and run, if nothing changes")


def _option_text(view: View, choose: a.Choose) -> Text | Sentences:
    option, task = choose.option, view._pending[-1] if view._pending else None
    question, scope = (task.effect, task.scope) if task else (None, Scope(choose.seat))
    if isinstance(option, int):
        return _chosen_player(question, scope, option)
    if option in view.rulebook.cards:
        return _chosen_card(view, question, scope, option)
    match question:
        case dice.SetDie():
            return say("Turn the die to {face}", face=option)
        case flow.ChooseFor() if scope.other is not None:
            return say(
                "{rule} This happens to {other}.", other=scope.other, rule=question.label(option)
            )
        case Pick():
            return question.label(option)
    return say("{word}", word=option)


def _chosen_player(question: Effect | None, scope: Scope, seat: int) -> Text:
    match question:
        case limits.PassOn():
            return say("Give {card} to {other}", card=scope.card, other=seat)
        case fights.CompelHelp():
            return say("Force {other} to help", other=seat)
        case gains.Pickpocket():
            return say("Take a random card from {other}", other=seat)
        case others.PickRival():
            return say("For {other}: {rule}", other=seat, rule=question.effect.text())
    return say("Choose {other}", other=seat)


def _chosen_card(view: View, question: Effect | None, scope: Scope, card: str) -> Text:
    match question:
        case moving.AttachTo():
            return say("Attach {card} to {item}", card=question.card, item=card)
        case limits.FitLimits():
            template = _over_limit_template(view, scope.seat, question.limit)
        case fights.Dismiss(friendly=friendly):
            template = mark("Make {card} friendly") if friendly else mark("Send {card} away")
        case moving.MoveCards(to=Zone.HAND | Zone.TABLE) if question.receiver is not Who.YOU:
            template = mark("Hand over {card}")
        case moving.MoveCards():
            template = _MOVED_TO[question.to]
        case Pick() if type(question) in _CHOSEN_CARD:
            template = _CHOSEN_CARD[type(question)]
        case Pick(kind="discard"):
            template = mark("Discard {card}")
        case Pick(kind="take"):
            template = mark("Take {card}")
        case _:
            template = mark("Choose {card}")
    label = say(template, card=card, item=scope.card)
    for seat, player in enumerate(view.players):
        if seat != scope.seat and card in player.in_play:
            return say("{label} (owner: {other})", label=label, other=seat)
    return label


def _over_limit_template(view: View, seat: int, stat: str | None) -> str:
    load = loadout_of(cast(Table, view), seat).loads.get(stat or "")
    if load is None:
        return mark("Give up {card}")
    if load.is_slot:
        return mark("Unequip {card}")
    return mark("Give {card} away") if load.limit.given_away else mark("Discard {card}")
