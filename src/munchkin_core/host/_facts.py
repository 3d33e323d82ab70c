"""The facts of a table in words and numbers: scores, limits, escapes and notes."""

from collections.abc import Iterator, Mapping
from typing import Final

from attrs import frozen

from munchkin_core import Language, View, describe
from munchkin_core.extend import Stat, Text, escape_roll, limits_of, mark, say
from munchkin_core.host._trials import Sketch

_ANY_NUMBER: Final = 1000
"""What a rule adds to a limit in order to lift it."""

_LIMITS: Final[Mapping[str, str]] = {
    Stat.POWERS: mark("Power ranks"),
    Stat.BIG_ITEMS: mark("Big items"),
    Stat.HANDS: mark("Hands"),
    Stat.HEADGEAR: mark("Headgear"),
    Stat.ARMOR: mark("Armor"),
    Stat.FOOTGEAR: mark("Footgear"),
    Stat.CLASSES: mark("Classes"),
    Stat.RACES: mark("Races"),
    Stat.SIDEKICKS: mark("Sidekicks"),
    Stat.HAND_LIMIT: mark("Cards in hand"),
}


@frozen
class Usage:
    """How much of one limit a player has used, such as 3 of 5 cards in hand.

    You find them in ``Screen.limits``.
    """

    seat: int
    """The player's seat."""
    stat: str
    """The limit's stat, such as ``"powers"``, ``"hands"`` or ``"hand_limit"``."""
    name: str
    """The limit's name in the screen's language, such as "Cards in hand"."""
    used: int
    """How much of the limit the player's cards fill."""
    allowed: int | None
    """How much the player may have, or ``None`` if a card has lifted the limit."""


@frozen
class Getaway:
    """The roll that one player in the fight needs to escape one monster.

    You find them in ``Screen.escapes``.
    """

    seat: int
    """The seat of the fighter or the helper."""
    monster: str
    """The monster's id."""
    roll: int | None
    """The lowest face that escapes: 0 if no roll is needed, and ``None`` if none is enough."""
    text: str
    """A sentence that says so, such as "Ann needs 5 or more to escape from Ogre."."""


def _limit_name(view: View, seat: int, stat: str) -> Text | None:
    """Return a limit's name. One that only keeps a card from being held twice has none."""
    if stat in _LIMITS:
        return say(_LIMITS[stat])
    traits = view.rulebook.traits
    for card in view.players[seat].in_play:
        if (limit := traits[card].limit) and limit.stat == stat:
            words = (traits[card].sort, stat.removesuffix("s"))
            word = next((w for w in words if w and w in traits[card].keywords), None)
            return say("{keyword}", keyword=word) if word else None
    return say("{keyword}", keyword=stat)


def limits(sketch: Sketch) -> Iterator[Usage]:
    """Yield each player's limits."""
    for seat, player in enumerate(sketch.view.players):
        hand = {Stat.HAND_LIMIT.value: (len(player.hand), player.hand_limit)}
        for stat, (used, allowed) in (hand | limits_of(sketch.state, seat)).items():
            if text := _limit_name(sketch.view, seat, stat):
                name, most = sketch.words(text), allowed if allowed < _ANY_NUMBER else None
                yield Usage(seat, str(stat), name[:1].upper() + name[1:], used, most)


def getaways(sketch: Sketch) -> Iterator[Getaway]:
    """Yield the runs that are still to come, or that would come if the fight were lost."""
    if (fight := sketch.view.combat) is None:
        return
    possible = [(seat, monster) for seat in fight.seats for monster in fight.monsters]
    for seat, monster in fight.runs if fight.outcome else possible:
        roll = escape_roll(sketch.state, seat, monster)
        if roll == 0:
            template = mark("{monster} does not pursue {seat}.")
        elif roll is None or roll > 6:
            roll, template = None, mark("{seat} cannot escape from {monster}.")
        else:
            template = mark("{seat} needs {needs} or more to escape from {monster}.")
        text = say(template, seat=seat, monster=monster, needs=roll)
        yield Getaway(seat, monster, roll, sketch.words(text))


def stats(view: View, seat: int) -> list[Text]:
    """Return the name and the value of each of a player's stats that a set declares."""
    return [
        say("{keyword} {value}", keyword=name, value=value)
        for name, value in view.players[seat].stats
    ]


def summary(sketch: Sketch) -> Iterator[str]:
    """Yield a line for each player, and then the score of the fight."""
    view = sketch.view
    for seat, player in enumerate(view.players):
        if player.left:
            template = mark("{seat}: left the game")
        elif player.alive:
            template = mark("{seat}: level {level}, strength {total}")
        else:
            template = mark("{seat}: level {level}, dead")
        line = say(template, seat=seat, level=player.level, total=player.strength)
        yield ", ".join(map(sketch.words, (line, *stats(view, seat))))
    if view.combat and view.standing and view.combat.monsters:
        score = say(
            "{seats} against {cards}: {players} to {monsters}",
            seats=view.combat.seats, cards=view.combat.monsters,
            players=view.standing.players, monsters=view.standing.monsters,
        )  # fmt: skip
        yield sketch.words(score)


def card_notes(view: View) -> dict[str, Text]:
    """Return what to say after a card on a table: what carries it, or when it ends."""
    found = {}
    for player in view.players:
        for card in dict.fromkeys(lasting.card for lasting in player.lasting):
            spans = {lasting.span for lasting in player.lasting if lasting.card == card}
            if card and spans == {"turn"} and card not in player.in_play:
                found[card] = say("for this turn")
        found |= {item: say("carried by {card}", card=by) for item, by in player.carried}
    return found


def notes(view: View, lang: str | Language) -> Iterator[str]:
    """Yield a sentence for each change to the order of play, further pile and shared attachment."""
    yield from describe(view, view.course, lang).splitlines()
    yield from (describe(view, note, lang) for note in _table_notes(view))


def _table_notes(view: View) -> Iterator[Text]:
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
