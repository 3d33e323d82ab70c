"""Facts of a view that only some games have, for the terminal and the HTML drawings."""

from collections.abc import Iterator, Sequence

from munchkin_core import View
from munchkin_core.effects import Skip, Step
from munchkin_core.extend import Text, say
from munchkin_core.model.moments import cue_of


def with_attachments(links: Sequence[tuple[str, str]], card: str) -> list[str]:
    """Return a card, and then all that is attached to it or to its attachments."""
    above = (with_attachments(links, part) for part, host in links if host == card)
    return [card, *(part for parts in above for part in parts)]


def stats(view: View, seat: int) -> list[Text]:
    """Return the name and the value of each of a player's stats that a set declares."""
    return [
        say("{keyword} {value}", keyword=name, value=value)
        for name, value in view.players[seat].stats
    ]


def card_note(view: View, card: str, seat: int) -> Text | None:
    """Return what a player's loadout says after a card: what carries it, or when it ends."""
    player = view.players[seat]
    if carrier := dict(player.carried).get(card):
        return say("carried by {card}", card=carrier)
    spans = {lasting.span for lasting in player.lasting if lasting.card == card}
    return say("for this turn") if spans == {"turn"} and card not in player.in_play else None


def table_notes(view: View) -> Iterator[Text]:
    """Yield a sentence for each change to the order of play, further pile and shared attachment."""
    course = view.course
    if course.backwards:
        yield say("Play goes in reverse order.")
    if course.extra_turns:
        yield say("Next to play: {seats}.", seats=course.extra_turns)
    for seat, step in course.skips:
        yield _skip(seat, step)
    for card, host in view.attached:
        yield say("{card} is attached to {item}.", card=card, item=host)
    for name, pile in view.piles:
        if not (pile.draw or pile.discard):
            continue
        count = say(
            "{keyword}: {draw} to draw, {discarded} discarded.",
            keyword=name, draw=pile.draw, discarded=len(pile.discard),
        )  # fmt: skip
        if pile.face_up:
            count = say("{count} Face up: {cards}.", count=count, cards=pile.face_up)
        yield count
    if view.out:
        yield say("Out of the game: {cards}.", cards=view.out)


def _skip(seat: int, step: Step) -> Text:
    try:
        return say("{seat}: {rule}", seat=seat, rule=Skip(step).text())
    except ValueError:  # a set's own effect may skip a step that Skip does not take
        return say("This will be skipped once: {cue}.", cue=cue_of(step, seat))
