"""Answers that change nothing in the game: a card's text, the cards in play, and hints."""

from typing import Final

from rich.text import Text as Styled

from munchkin_core.apps.terminal import drawing
from munchkin_core.apps.terminal.terminal import Rows, Terminal
from munchkin_core.extend import say
from munchkin_core.host import hints

_MOST_FOUND: Final = 12
_MOST_HINTS: Final = 3


def look_up(term: Terminal, part: str) -> Rows:
    """Draw the cards that have ``part`` in their names, and why the seat cannot use its own."""
    book, screen = term.view.rulebook, term.screen
    ids = dict.fromkeys(card.id for card in book.cards.values())
    found = [card for card in ids if part.casefold() in term.face(card).name.casefold()]
    if not found:
        return term.wrap(say("No card has such a name."), "yellow")
    if len(found) > _MOST_FOUND:
        return term.wrap(say("Type more of the name: {cards}.", cards=tuple(found)), "yellow")
    reasons = {**screen.why_not, **screen.why_no_ability}
    rows = Rows()
    for card in found:
        rows += drawing.cards(term, [card]) + term.wrap(term.face(card).flavor, "dim italic")
        for reason in dict.fromkeys(why for c, why in reasons.items() if book.cards[c].id == card):
            rows += term.wrap(reason, "yellow")
    return rows


def best_moves(term: Terminal) -> Rows:
    """Draw the choices that the bot likes best, each with a reason."""
    if not term.screen.choices:
        return term.wrap(say("There is nothing to choose now."), "yellow")
    rows = term.wrap(say("The bot's advice, best first:"), "bold green")
    best, *others = hints(term.view, term.lang)
    others = [hint for hint in others if not (hint.choice.harmful or hint.choice.minor)]
    for hint in [best, *others][:_MOST_HINTS]:
        label = hint.choice.label.removesuffix(".")
        rows += term.wrap(Styled.assemble((f"• {label}.", "green"), " ", hint.reason))
    return rows


def cards_in_play(term: Terminal) -> Rows:
    """Draw the text of every card that lies face up, apart from the discards."""
    view, rows = term.view, Rows()
    groups = [
        (say("In play: {other}", other=seat), (*p.in_play, *(card for card, _ in p.attached)))
        for seat, p in enumerate(view.players)
    ]
    groups += [(say("{keyword}", keyword=name), pile.face_up) for name, pile in view.piles]
    groups.append((say("Cards in question"), (*getattr(view.combat, "cards", ()), *view.aside)))
    for title, cards in groups:
        if cards:
            rows += [term.rule(term.words(title), "bold"), *drawing.cards(term, cards)]
    return rows or term.wrap(say("No cards are in play."), "yellow")
