"""Draws a game as HTML, in English. Everything but a state's hands is drawn from a view."""

from collections.abc import Iterable, Mapping, Sequence
from xml.etree.ElementTree import Element

from munchkin_core.apps.html.faces import color, drawn, row
from munchkin_core.apps.html.markup import fragment, tag
from munchkin_core.host import _deals, _facts
from munchkin_core.model.state import GameState, Line
from munchkin_core.text.describing import card_face, describe
from munchkin_core.text.narration import narrate
from munchkin_core.views.seat_view import PileView, View, view


def state_html(state: GameState) -> str:
    """Draw a game with every hand face up."""
    hands = {seat: (*player.hand, *player.peek) for seat, player in enumerate(state.players)}
    return _html(view(state, None), "All hands are face up", hands)


def view_html(view: View) -> str:
    """Draw one seat's view, with its legal actions."""
    whose = "a spectator" if view.seat is None else view.players[view.seat].name
    return _html(view, f"As {whose} sees it", {})


def _html(seen: View, title: str, hands: Mapping[int, Sequence[str]]) -> str:
    heading = f"{title} · revision {seen.revision} · {seen.phase}"
    piles = f"Doors: {_pile(seen.doors)} · Treasures: {_pile(seen.treasures)}"
    return fragment(
        tag("div.note.status", tag("div", heading), tag("div", piles)),
        tag("div.players", *(_player(seen, s, hands.get(s)) for s in range(len(seen.players)))),
        _lines("On the table", [*_facts.notes(seen, "en")]),
        _fight(seen),
        _cards(seen, "For the whole table", seen.shared),
        _cards(seen, "In question", _in_question(seen)),
        _cards(seen, "Hand", seen.hand),
        _lines("Last events", [line for _, line in narrate(seen)]),
        tag("div.prompt", tag("b", _prompt_or_winners(seen))),
        _moves(seen),
    )


def _pile(pile: PileView) -> str:
    return f"{pile.draw} to draw, {len(pile.discard)} discarded"


def _prompt_or_winners(seen: View) -> str:
    if seen.prompt:
        return describe(seen, seen.prompt)
    return f"Won by {', '.join(seen.players[seat].name for seat in seen.winners)}."


def _chip(seen: View, card: str, *, unequipped: bool = False, seat: int | None = None) -> Element:
    face, traits = card_face(seen.rulebook, card), seen.rulebook.traits[card]
    label = f"{face.name} {traits.bonus:+}" if traits.bonus else face.name
    if seat is not None and (note := _facts.card_notes(seen).get(card)):
        label += f" [{describe(seen, note)}]"
    return tag(
        f"span.chip.{'spare' if unequipped else color(traits)}",
        f"({label})" if unequipped else label,
        title=f"{card}\n{face.text}",
    )


def _chips(chips: Sequence[Element], label: str = "") -> Element | None:
    spaced = (part for chip in chips for part in (" ", chip))
    return tag("div.chips", label, *spaced) if chips else None


def _player(seen: View, seat: int, hand: Sequence[str] | None) -> Element:
    player, traits = seen.players[seat], seen.rulebook.traits
    status = "left the game" if player.left else player.sex if player.alive else "dead"
    lasting = [rule.card for rule in player.lasting if rule.card and rule.card in traits]
    chips = [
        _chip(
            seen,
            part,
            unequipped=bool(traits[card].gear) and card not in player.equipped,
            seat=seat,
        )
        for card in dict.fromkeys((*player.in_play, *lasting))
        for part in _deals.with_attachments(player.attached, card)
    ]
    numbers = f"Level {player.level} · Strength {player.strength} · Cards {len(player.hand)}"
    stats = (f" · {describe(seen, stat)}" for stat in _facts.stats(seen, seat))
    return tag(
        "div.player.turn" if seat == seen.turn else "div.player",
        tag("div", tag("b", tag("bdi", player.name)), tag("span.note", f" seat {seat}, {status}")),
        tag("div", numbers, *stats),
        _chips(chips, "In play:"),
        _chips([_chip(seen, card) for card in hand or ()], "Hand:"),
    )


def _fight(seen: View) -> Element | None:
    fight, standing = seen.combat, seen.standing
    if fight is None or standing is None:
        return None
    names = " and ".join(seen.players[seat].name for seat in fight.seats)
    monsters = (*fight.monsters, *fight.slain)
    played = [_chip(seen, card) for card in fight.cards if card not in monsters]
    score = tag(
        "div.score",
        _side(seen, names, standing.players, standing.player_lines),
        _side(seen, "Monsters", standing.monsters, standing.monster_lines),
        _chips(played, "Played:"),
        _chips([_chip(seen, card) for card in fight.slain], "Killed outright:"),
    )
    return tag("div.fight", score, row(drawn(seen.rulebook, card) for card in fight.monsters))


def _side(seen: View, title: str, total: int, lines: Iterable[Line]) -> Element:
    return tag(
        "div.side",
        tag("div.heading", title),
        tag("div.total", str(total)),
        *(tag("div", describe(seen, line)) for line in lines),
    )


def _in_question(seen: View) -> list[str]:
    named = (seen.prompt.card, *seen.prompt.options) if seen.prompt else ()
    elsewhere = (*seen.hand, *seen.shared, *(seen.combat.monsters if seen.combat else ()))
    return [
        card
        for card in dict.fromkeys((*named, *seen.peek, *seen.aside))
        if isinstance(card, str) and card in seen.rulebook.cards and card not in elsewhere
    ]


def _cards(seen: View, title: str, cards: Sequence[str]) -> Element | None:
    if not cards:
        return None
    return tag("div", tag("div.heading", title), row(drawn(seen.rulebook, c) for c in cards))


def _lines(title: str, lines: Sequence[str]) -> Element | None:
    if not lines:
        return None
    return tag("div", tag("div.heading", title), *(tag("div", line) for line in lines))


def _moves(seen: View) -> Element | None:
    if not seen.legal_actions:
        return None
    moves = (
        tag("li", describe(seen, action), " ", tag("span.id", repr(action)))
        for action in seen.legal_actions
    )
    summary = tag("summary", f"Legal actions: {len(seen.legal_actions)}")
    return tag("details", summary, tag("ol", *moves, start="0"))
