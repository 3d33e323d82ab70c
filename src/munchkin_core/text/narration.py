"""Telling a game: one line for each thing that happened, however many events it took."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Final

from attrs import evolve

from munchkin_core.model import events as ev
from munchkin_core.model.rendering import render
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Deck, Kind
from munchkin_core.model.words import Sentences, Text, mark, quote, say, say_n
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.text.language import Language
from munchkin_core.text.lexicon import translator
from munchkin_core.text.phrases import event_text
from munchkin_core.views.seat_view import View, redact

_MOST_IN_A_LINE: Final = 16
_RESULTS_OF_A_USE: Final = (ev.Boosted, ev.Drew, ev.Discarded, ev.LevelsGained, ev.LevelsLost)

_Told = tuple[int, Text | Sentences]
"""How many events a line tells, and its text."""


def narrate(
    view: View, events: Iterable[ev.Event] | None = None, lang: str | Language = "en"
) -> list[tuple[ev.Event, str]]:
    """Turn events into a log, with a line for each thing that happened.

    Neighbouring events about one thing share a line. Any other event reads as in ``describe()``.
    Both the lines and the returned events hold only the facts that the view's seat saw.

    Args:
        view: The view of the seat that will read the log.
        events: The events, in order. ``None`` means those of the view. Give a longer list to join
            the events of several actions. To hide a kind of event, leave it out.
        lang: A language code or a ``Language``. Text that has no translation stays in English.

    Returns:
        A pair for each line: the first event that the line tells, and its text.

    Raises:
        SetupError: If ``lang`` is not a language code.
        TypeError: If ``events`` holds anything but events.
        PluginError: If a catalog of translations cannot be read.

    Example:
        >>> from munchkin_core import apply, narrate, view
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat(), doors=[Monster("ogre")])
        >>> narrate(view(apply(state, KickDoor(0)), 1))
        [(DoorKicked(seat=0, card='ogre'), 'Ann kicks the door and must fight Ogre.')]
    """
    told = happenings(view, view.events if events is None else events, lang)
    return [(group[0], line) for group, line in told]


def happenings(
    view: View, events: Iterable[ev.Event], lang: str | Language
) -> Iterator[tuple[Sequence[ev.Event], str]]:
    """Yield the events of each thing that happened, and its line."""
    book, at, seen = view.rulebook, 0, [_as_seen(event, view.seat) for event in events]
    words = translator(view.players, book, lang)
    while at < len(seen):
        ahead = [*takewhile(_is_ours, seen[at : at + _MOST_IN_A_LINE])]
        with as_plugin_error(book):
            count, text = _joined(book, ahead) or (1, event_text(book, seen[at]))
            line = render(text, words)
        yield seen[at : at + count], line
        at += count


def _as_seen(event: object, seat: int | None) -> ev.Event:
    if not isinstance(event, ev.Event):
        raise TypeError(f"{quote(event)} is not an event")
    return redact(event, seat)


def _is_ours(event: ev.Event) -> bool:
    """Return whether it is not a subclass from elsewhere, which may have its own sentence."""
    return type(event).__module__ == ev.__name__


def _joined(book: Rulebook, events: Sequence[ev.Event]) -> _Told | None:
    """Return the line for the first few events, if they belong together."""
    match events:
        case [ev.DoorKicked() as kick, *rest]:
            return _door(kick, rest)
        case [ev.LookedForTrouble(seat), ev.MonsterAppeared(fighter, monster, False), *_]:
            if seat == fighter:
                template = mark("{seat} goes looking for trouble and fights {monster}.")
                return 2, say(template, seat=seat, monster=monster)
        case [ev.RoomLooted(seat), ev.Drew() as drew, *_] if seat == drew.seat:
            return _looting(drew)
        case [ev.Played() as played, *rest]:
            return _play(book, played, rest)
        case [ev.Used() as used, *rest]:
            return _use(book, used, rest)
        case [ev.TrapHit() as hit, *rest]:
            return 1 + _idle_losses(hit, rest), hit.text()
        case [ev.FightDecided() as decided, ev.Killed(seat), *_] if seat == decided.seat:
            return _victory(decided, events[1:])
        case [ev.Ran() as ran, ev.Rolled(seat, face), outcome, *_] if seat == ran.seat:
            return _run(ran, face, outcome)
        case [ev.Sold(seat, cards, gold), ev.LevelsGained(seller, _, level), *_] if seat == seller:
            return 2, say_n(
                "{seat} sells {cards} for {n} gold, and goes up to level {level}.",
                "{seat} sells {cards} for {n} gold, and goes up to level {level}.",
                gold, seat=seat, cards=cards, level=level,
            )  # fmt: skip
        case [ev.Died(seat), ev.Revealed(owner, cards), *_] if seat == owner:
            return 2, say("{seat} dies, and leaves {cards}.", seat=seat, cards=cards)
    return _cards_moved(events)


def _discards(seat: int, events: Sequence[ev.Event]) -> tuple[int, tuple[str, ...]]:
    """Return how many of the first events are a player's discards, and their cards."""
    run = [*takewhile(lambda e: isinstance(e, ev.Discarded) and e.seat == seat, events)]
    return len(run), tuple(card for event in run for card in event.its_cards())


def _cards_moved(events: Sequence[ev.Event]) -> _Told | None:
    match events:
        case [ev.Discarded(seat), *_]:
            count, cards = _discards(seat, events)
            if ev.LostNothing(seat, "cards") in events[count : count + 1]:
                template = mark("{seat} discards {cards}, and has no other card that fits.")
                return count + 1, say(template, seat=seat, cards=cards)
            return count, ev.Discarded(seat, cards).text()
        case [ev.Handed(seat, other, cards), ev.Handed(giver, taker, items), *_]:
            if (giver, taker) == (other, seat):
                template = mark("{seat} trades {cards} to {other} for {items}.")
                return 2, say(template, seat=seat, other=other, cards=cards, items=items)
        case [ev.Revealed(seat, cards), ev.Took() as took, *_] if took == ev.Took(seat, cards):
            return 2, say("{seat} turns up and takes {cards}.", seat=seat, cards=cards)
        case [ev.Took(seat), *_]:
            picks = [*takewhile(lambda e: isinstance(e, ev.Took) and e.seat == seat, events)]
            cards = tuple(card for pick in picks for card in pick.its_cards())
            return len(picks), ev.Took(seat, cards).text()
        case [ev.Drew(seat, Deck.DOORS) as doors, ev.Drew(other, Deck.TREASURES) as treasures, *_]:
            if seat == other and doors.cards and treasures.cards:
                return 2, evolve(doors, cards=doors.cards + treasures.cards).text()
            if seat == other:
                return 2, say(
                    "{seat} draws {doors} and {treasures}.",
                    seat=seat,
                    doors=say_n("{n} Door", "{n} Doors", doors.count),
                    treasures=say_n("{n} Treasure", "{n} Treasures", treasures.count),
                )
    return None


def _idle_losses(hit: ev.TrapHit, rest: Sequence[ev.Event]) -> int:
    """Return how many of the next events only repeat that a Trap had no effect."""
    idle = takewhile(lambda e: isinstance(e, ev.LostNothing) and e.seat == hit.seat, rest)
    return len([*idle]) if hit.harmless else 0


def _door(kick: ev.DoorKicked, rest: Sequence[ev.Event]) -> _Told | None:
    seat, card, count = kick.seat, kick.card, 2
    match rest:
        case [ev.MonsterAppeared(who, monster, False), *_] if (who, monster) == (seat, card):
            template = mark("{seat} kicks the door and must fight {card}.")
        case [ev.Took(who, cards), *_] if (who, cards) == (seat, (card,)):
            template = mark("{seat} kicks the door, finds {card} and takes it.")
        case [ev.TrapHit() as hit, *later] if (hit.seat, hit.card) == (seat, card):
            count += _idle_losses(hit, later)
            if hit.harmless:
                template = mark("{seat} kicks the door and is hit by {card}, which has no effect.")
            else:
                template = mark("{seat} kicks the door and is hit by {card}.")
        case _:
            return None
    return count, say(template, seat=seat, card=card)


def _looting(drew: ev.Drew) -> _Told | None:
    seat, n = drew.seat, drew.count
    if drew.cards:
        return 2, say("{seat} loots the room and draws {cards}.", seat=seat, cards=drew.cards)
    if drew.deck == Deck.DOORS:
        return 2, say_n(
            "{seat} loots the room and draws a Door.",
            "{seat} loots the room and draws {n} Doors.", n, seat=seat,
        )  # fmt: skip
    if drew.deck == Deck.TREASURES:
        return 2, say_n(
            "{seat} loots the room and draws a Treasure.",
            "{seat} loots the room and draws {n} Treasures.", n, seat=seat,
        )  # fmt: skip
    return None


def _play(book: Rulebook, played: ev.Played, rest: Sequence[ev.Event]) -> _Told | None:
    seat, card, target = played.seat, played.card, played.target
    aimed_at = seat if target is None else target
    is_level_up = card in book.traits and book.traits[card].kind is Kind.LEVEL_UP
    match rest:
        case [ev.Equipped(who, item), *_] if (who, item) == (seat, card):
            return 2, say("{seat} plays and equips {card}.", seat=seat, card=card)
        case [ev.TrapHit() as hit, *later] if (hit.seat, hit.card) == (aimed_at, card):
            return 2 + _idle_losses(hit, later), _trap_played(seat, hit)
        case [ev.LevelsGained(who, _, level), *_] if who == aimed_at and is_level_up:
            if who == seat:
                template = mark("{seat} plays {card} and goes up to level {level}.")
            else:
                template = mark("{seat} plays {card} on {other}, who goes up to level {level}.")
            return 2, say(template, seat=seat, card=card, other=who, level=level)
        case [ev.MonsterAppeared(_, monster, True), *_] if monster == target:
            template = mark("{seat} plays {card}, and {monster} joins the fight.")
            return 2, say(template, seat=seat, card=card, monster=monster)
        case [ev.MonsterAppeared(_, monster, True), *_] if monster == card:
            return 2, say("{seat} adds {card} to the fight.", seat=seat, card=card)
        case [ev.Escaped(who, monster, True), *_] if who == seat and not played.put_down:
            template = mark("{seat} plays {card} and escapes from {monster}.")
            return 2, say(template, seat=seat, card=card, monster=monster)
        case [ev.Prevented(who, saviour), *_] if (who, saviour) == (seat, card):
            return 2, say("{seat} plays {card} and is saved.", seat=seat, card=card)
        case [ev.Boosted() as bonus, *_] if bonus.seat == seat and not played.put_down:
            return 2, (event_text(book, played), bonus.text())
    return None


def _trap_played(seat: int, hit: ev.TrapHit) -> Text:
    if seat == hit.seat and hit.harmless:
        template = mark("{seat} plays {card} and is hit by it, but it has no effect.")
    elif seat == hit.seat:
        template = mark("{seat} plays {card} and is hit by it.")
    elif hit.harmless:
        template = mark("{seat} hits {other} with {card}, but it has no effect.")
    else:
        template = mark("{seat} hits {other} with {card}.")
    return say(template, seat=seat, card=hit.card, other=hit.seat)


def _use(book: Rulebook, used: ev.Used, rest: Sequence[ev.Event]) -> _Told:
    """Tell a use, the cards that it cost, and then its first result."""
    seat, card, text = used.seat, used.card, event_text(book, used)
    is_chosen = used.ability in book.abilities(card)
    paid, cards = _discards(seat, rest) if is_chosen and not used.ignored else (0, ())
    if cards == (card,):
        text = say("{seat} uses and discards {card}.", seat=seat, card=card)
    elif cards:
        text = say("{seat} uses {card} and discards {cards}.", seat=seat, card=card, cards=cards)
    match rest[paid:]:
        case [ev.Prevented() as saved, *_] if (saved.seat, saved.card) == (seat, card):
            if cards == (card,):
                return paid + 2, say("{seat} discards {card} and is saved.", seat=seat, card=card)
            return paid + 2, (text, saved.text()) if cards else saved.text()
        case [result, *_] if isinstance(result, _RESULTS_OF_A_USE) and result.seat == seat:
            return paid + 2, (text, result.text())
    return paid + 1, text


def _victory(decided: ev.FightDecided, rest: Sequence[ev.Event]) -> _Told:
    kills = [*takewhile(lambda event: isinstance(event, ev.Killed | ev.HelpedKill), rest)]
    helper = next((kill.seat for kill in kills if isinstance(kill, ev.HelpedKill)), None)
    if helper is None:
        template = mark("{seat} wins the fight, {players} to {monsters}, and kills {cards}.")
    else:
        template = mark(
            "{seat} and {other} win the fight, {players} to {monsters}, and kill {cards}."
        )
    return 1 + len(kills), say(
        template, seat=decided.seat, other=helper, players=decided.players,
        monsters=decided.monsters,
        cards=tuple(kill.monster for kill in kills if isinstance(kill, ev.Killed)),
    )  # fmt: skip


def _run(ran: ev.Ran, face: int, outcome: ev.Event) -> _Told | None:
    if outcome == ev.Escaped(ran.seat, ran.monster):
        template = mark("{seat} needs {needs} or more, rolls a {face}, and escapes from {monster}.")
    elif outcome == ev.Caught(ran.seat, ran.monster):
        template = mark("{seat} needs {needs} or more, rolls a {face}, and is caught by {monster}.")
    else:
        return None
    return 3, say(template, seat=ran.seat, monster=ran.monster, needs=ran.needs, face=face)
