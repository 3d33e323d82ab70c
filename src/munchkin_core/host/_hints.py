"""Hints: the heuristic bot's ranking of a seat's choices, with reasons."""

from attrs import frozen

from munchkin_core import GameState, Language, View, combat_strength, strength
from munchkin_core import actions as a
from munchkin_core.bots import rank
from munchkin_core.events import Rolled
from munchkin_core.extend import Text, mark, say, say_n
from munchkin_core.host._choices import Choice, choices
from munchkin_core.host._deals import result_of
from munchkin_core.host._trials import Sketch, lead


@frozen
class Hint:
    """One choice that a player has, with a short reason for or against it.

    ``hints()`` makes them.
    """

    choice: Choice
    """The choice, as it is in ``Screen.choices``."""
    reason: str
    """A short text that tells what the choice would bring or cost."""


def _fight_reason(before: GameState, after: GameState) -> Text | None:
    was, now = lead(before), lead(after)
    if was is None or now == was:
        return None
    if now is None:
        return say("It ends the fight without a kill.")
    if (was > 0) == (now > 0):
        template = mark("The score becomes {players} to {monsters}, and the same side leads.")
    elif now > 0:
        template = mark("It puts the players ahead, {players} to {monsters}.")
    else:
        template = mark("It stops the kill: the score becomes {players} to {monsters}.")
    players, monsters = combat_strength(after)
    return say(template, players=players, monsters=monsters)


def _player_reason(before: GameState, after: GameState, seat: int, other: int) -> Text | None:
    was, now = before.players[other], after.players[other]
    if was.alive and not now.alive:
        return say("You die.") if other == seat else say("{seat} dies.", seat=other)
    if now.level != was.level:
        own, theirs = mark("You go to level {level}."), mark("{seat} goes to level {level}.")
        return say(own if other == seat else theirs, seat=other, level=now.level)
    if change := strength(after, other) - strength(before, other):
        own = mark("Your strength changes by {amount:+}.")
        theirs = mark("The strength of {other} changes by {amount:+}.")
        return say(own if other == seat else theirs, other=other, amount=change)
    return None


def _cards_reason(before: GameState, after: GameState, seat: int) -> Text:
    was, now = ({*p.hand, *p.in_play} for p in (before.players[seat], after.players[seat]))
    if (change := len(now) - len(was)) > 0:
        return say_n("You gain {n} card.", "You gain {n} cards.", change)
    if change:
        return say_n("It costs you {n} card.", "It costs you {n} cards.", -change)
    return say("It changes no level and no strength now.")


def _plain_reason(sketch: Sketch, action: a.Action) -> Text | None:
    """Return the reason for an action whose trial would show only made-up cards or answers."""
    view = sketch.view
    match action:
        case a.AskHelp():
            return result_of(sketch.state, action)
        case a.OfferTrade():
            return say("The other player may decline.")
        case a.LootRoom():
            return say("You get a card with no fight.")
        case a.KickDoor() | a.EndTurn() | a.RunAway():
            return say("It moves the game on.")
        case a.Pass() | a.Decline():
            is_winning = (lead(sketch.state) or 0) > 0
            if is_winning and view.combat and action.seat in view.combat.seats:
                return say("You are winning, so you can keep your cards.")
            return say("It spends none of your cards.")
    return None


def _reason(sketch: Sketch, action: a.Action) -> Text:
    if plain := _plain_reason(sketch, action):
        return plain
    before, seat, outcome = sketch.state, action.seat, sketch.outcome(action)
    if outcome is None or any(isinstance(event, Rolled) for event in outcome.events):
        return say("It is a gamble.")
    after = outcome.state
    if after.winners:
        return say("It ends the game. Winners: {seats}.", seats=after.winners)
    if after.combat and not before.combat and lead(after) is not None:
        players, monsters = combat_strength(after)
        return say(
            "The fight starts at {players} to {monsters}.", players=players, monsters=monsters
        )
    seats = sorted(range(len(before.players)), key=lambda other: other != seat)
    reasons = (_player_reason(before, after, seat, other) for other in seats)
    return (
        _fight_reason(before, after)
        or next(filter(None, reasons), None)
        or _cards_reason(before, after, seat)
    )


def hints(view: View, lang: str | Language = "en") -> tuple[Hint, ...]:
    """Advise a player: list their choices from best to worst, each with a reason.

    The order is the heuristic bot's, from ``rank()``. Hints are made from the view alone, so they
    give no secret away. The same view always gives the same hints.

    Args:
        view: The view of the player to advise.
        lang: The language of the text, as a code such as ``"ru"`` or as a ``Language``.

    Returns:
        A hint for each legal action, the best first. It is empty if the seat cannot act.

    Raises:
        SetupError: If ``lang`` is not a language code.
        TypeError: If ``view`` is not a ``View``.

    Example:
        >>> from munchkin_core import view
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.host import hints
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(hand=[Item("sword", bonus=3)]), Seat())
        >>> best = hints(view(state, 0))[0]
        >>> best.choice.label, best.reason
        ('Put Sword on your table', 'Your strength changes by +3.')
    """
    sketch = Sketch(view, lang)
    by_action = {choice.action: choice for choice in choices(sketch)}
    return tuple(
        Hint(by_action[action], sketch.words(_reason(sketch, action))) for action in rank(view)
    )
