"""The text of a prompt: in the second person for a player who is asked, else in the third."""

from typing import Final

from munchkin_core.model.actions import Action, AskHelp, OfferTrade
from munchkin_core.model.effect import Question, Task
from munchkin_core.model.events import help_terms
from munchkin_core.model.refusals import second_person
from munchkin_core.model.terms import Phase, Stat
from munchkin_core.model.words import Text, mark, say
from munchkin_core.rules.limits import FitLimits
from munchkin_core.views.seat_view import Prompt, View

_PHASES: Final[dict[str, tuple[str, str]]] = {
    Phase.SETUP: (
        mark("The players are making their characters. Waiting for: {seats}."),
        mark("Put down the cards of your character, and then say that you are ready."),
    ),
    Phase.DOOR: (
        mark("{seat} may get ready, and then kicks the door."),
        mark("Play, trade or sell, and then kick the door."),
    ),
    Phase.ROOM: (
        mark("{seat} may look for trouble or loot the room."),
        mark("Look for trouble, or loot the room."),
    ),
    Phase.COMBAT: (
        mark("Anyone may play into the fight, or pass. Waiting for: {seats}."),
        mark("Play into the fight, or let it stand. Waiting for: {seats}."),
    ),
    Phase.END: (
        mark("{seat} may play, trade or sell, and then ends the turn."),
        mark("Play, trade or sell, and then end your turn."),
    ),
}
"""Like each pair here: the text for the others, and the text for a player who is asked."""

_NO_MONSTER: Final = mark(
    "No monster is left, but another may still wander in. Waiting for: {seats}."
)
_OVER_HAND_LIMIT: Final = mark(
    "Your hand is too big. Play or give up cards, and then end your turn."
)
_ANY_CHOICE: Final = (mark("{seat} has a choice to make."), mark("Make your choice."))

_LIMITS: Final[dict[str | None, tuple[str, str]]] = {
    Stat.POWERS: (
        mark("{seat} has more Power ranks than their level allows, and must discard a Power."),
        mark("Your Powers have more ranks than your level allows. Discard a Power."),
    ),
    Stat.BIG_ITEMS: (
        mark("{seat} has too many Big items, and must give one up."),
        mark("You have too many Big items. Give one up."),
    ),
    Stat.HANDS: (
        mark("{seat} has too few hands, and must unequip an item."),
        mark("You have too few hands for your items. Unequip one."),
    ),
    Stat.HEADGEAR: (
        mark("{seat} wears too much Headgear, and must unequip an item."),
        mark("You wear too much Headgear. Unequip an item."),
    ),
    Stat.ARMOR: (
        mark("{seat} wears too much Armor, and must unequip an item."),
        mark("You wear too much Armor. Unequip an item."),
    ),
    Stat.FOOTGEAR: (
        mark("{seat} wears too much Footgear, and must unequip an item."),
        mark("You wear too much Footgear. Unequip an item."),
    ),
    Stat.CLASSES: (
        mark("{seat} has too many classes, and must discard one."),
        mark("You have too many classes. Discard one."),
    ),
    Stat.SIDEKICKS: (
        mark("{seat} has too many Sidekicks, and must discard one."),
        mark("You have too many Sidekicks. Discard one."),
    ),
}
_ANY_LIMIT: Final = (
    mark("{seat} has no room for all of these, and must give one up: {cards}."),
    mark("You have no room for all of these, so give one up: {cards}."),
)


def prompt_text(view: View, prompt: Prompt) -> Text:
    """Return a prompt's text. A question from an earlier view gets a general sentence."""
    is_asked = view.seat in prompt.seats
    is_current = view.prompt is not None and view.prompt.since == prompt.since
    if prompt == view.prompt and not view._pending:
        if view.combat and not view.combat.monsters:
            return say(_NO_MONSTER, seats=prompt.seats)
        is_over_limit = len(view.hand) > view.players[view.turn].hand_limit
        if is_asked and prompt.kind == Phase.END and is_over_limit:
            return say(_OVER_HAND_LIMIT)
    if prompt.kind in _PHASES:
        return say(_PHASES[prompt.kind][is_asked], seat=prompt.seats[0], seats=prompt.seats)
    if view._pending and is_current:
        return _question_text(view._pending[-1], prompt, is_asked=is_asked)
    return say(_ANY_CHOICE[is_asked], seat=prompt.seats[0])


def _question_text(task: Task, prompt: Prompt, *, is_asked: bool) -> Text:
    question = task.effect
    assert isinstance(question, Question)
    if isinstance(question, FitLimits):
        template = _LIMITS.get(question.limit, _ANY_LIMIT)[is_asked]
        return say(template, seat=task.scope.seat, cards=prompt.options)
    text = question.prompt(task.scope)
    if not is_asked:
        return text
    return (prompt.offer and _offer_to_you(prompt.offer)) or second_person(text)


def _offer_to_you(offer: Action) -> Text | None:
    match offer:
        case AskHelp(seat=seat):
            terms = help_terms(offer.treasures, offer.items, offer.picks_first)
            return say("{seat} asks you for help. {terms}", seat=seat, terms=terms)
        case OfferTrade(seat=seat, give=give, take=take):
            if not take:
                template = mark("{seat} offers you a gift: {cards}.")
            elif not give:
                template = mark("{seat} asks you for a gift: {items}.")
            else:
                template = mark("{seat} offers you a trade: {cards} for your {items}.")
            return say(template, seat=seat, cards=give, items=take)
    return None
