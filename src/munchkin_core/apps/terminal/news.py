"""Tells a seat what has happened, with the text of the cards that were played against it."""

from collections.abc import Sequence
from typing import Final

from munchkin_core import View, narrate
from munchkin_core import events as ev
from munchkin_core.apps.terminal import drawing
from munchkin_core.apps.terminal.terminal import Rows, Terminal
from munchkin_core.extend import say

_STYLES: Final[dict[type[ev.Event], str]] = {
    ev.LevelsGained: "green",
    ev.LevelsLost: "red",
    ev.Caught: "red",
    ev.TrapHit: "magenta",
    ev.Died: "bold red",
    ev.Won: "bold green",
}
_HIDDEN: Final = (ev.Passed, ev.FightEnded)
_LOSSES: Final = (
    ev.LevelsLost, ev.LostNothing, ev.Discarded, ev.Unequipped, ev.Gave, ev.Handed,
    ev.SexChanged, ev.Died,
)  # fmt: skip
_OTHER_CAUSES: Final = (ev.TurnStarted, ev.DoorKicked, ev.FightDecided, ev.TrapHit, ev.Caught)
"""A loss that follows one of these does not come from a card that was played before it."""
_SIGNS_OF_FIGHTING: Final = (ev.FightEnded, ev.HelpedKill, ev.Escaped, ev.Caught, ev.HelperReleased)


def story(term: Terminal, events: Sequence[ev.Event]) -> Rows:
    """Draw a line for each thing that happened, and a divider at the start of each turn."""
    rows = Rows()
    shown = [event for event in events if not isinstance(event, _HIDDEN)]
    for event, line in narrate(term.view, shown, term.lang):
        if isinstance(event, ev.TurnStarted):
            rows.append(term.rule(line, "bold"))
        else:
            rows += term.wrap(line, _STYLES.get(type(event), ""))
    return rows


def _against(view: View, events: Sequence[ev.Event]) -> list[str]:
    """Return the cards that hit the seat, or that others played on it or into its fight.

    The events are read backwards, as a card's results come after it.
    """
    if (seat := view.seat) is None:
        return []
    own, found = (seat, *view.players[seat].in_play), []
    is_fighting, has_lost = bool(view.combat and seat in view.combat.seats), False
    for event in reversed(events):
        is_own = event.seat == seat
        match event:
            case ev.TrapHit(card=card) | ev.Caught(monster=card) if is_own:
                found.append(card)
            case ev.Played(put_down=False) | ev.Used() if not is_own:
                is_ally = view.combat and event.seat in view.combat.seats
                is_aimed = getattr(event, "target", None) in own
                if has_lost or is_aimed or (is_fighting and not is_ally):
                    found.append(event.card)
            case ev.MonsterAppeared(joined=False):
                is_fighting = False
            case ev.HelperJoined() if is_own:
                is_fighting = False
        if isinstance(event, (ev.Played, ev.Used, *_OTHER_CAUSES)):
            has_lost = False
        has_lost |= is_own and isinstance(event, _LOSSES)
        is_fighting |= is_own and isinstance(event, _SIGNS_OF_FIGHTING)
    return [card for card in dict.fromkeys(reversed(found)) if card in view.rulebook.cards]


def tell(term: Terminal, events: Sequence[ev.Event], warning: Rows) -> None:
    """Print new events. The cards that concern the seat and a warning come last, to be seen."""
    term.explained = _against(term.view, events)
    notices = drawing.cards(term, term.explained)
    if notices:
        notices.insert(0, term.rule(term.words(say("Cards that affect you")), "bold magenta"))
    rows = story(term, events) + notices + warning
    term.news_rows, term.notice_rows = len(rows), len(notices + warning)
    term.show(rows)
