"""The screen: all that a page or a chat message shows to one seat."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import ClassVar, Final

from attrs import frozen

from munchkin_core import Language, View, card_face, describe
from munchkin_core.events import Won
from munchkin_core.extend import say
from munchkin_core.host import _choices, _deals, _facts
from munchkin_core.host._choices import Choice, Swap
from munchkin_core.host._deals import HelpTerms, SaleTerms, TradeTerms
from munchkin_core.host._facts import Getaway, Usage
from munchkin_core.host._trials import Sketch
from munchkin_core.parts import CardFace

_face: Final = lru_cache(maxsize=4096)(card_face)
"""The cache makes ``present`` several times as fast (``tests/tools/benchmarks/host_layer.py``)."""


@frozen(kw_only=True, repr=False, unsafe_hash=False)
class Screen:
    """All that a frontend shows to one seat, in one language.

    ``present()`` makes it. It adds text, buttons and numbers to a ``View``. The mappings about
    cards have card ids as their keys. A spectator's screen has no choices, no reasons, no swaps
    and no terms of deals.
    """

    _is_plain_data: ClassVar[bool] = True
    view: View
    """The view that the screen was made from."""
    prompt: str
    """Text that says what the game is waiting for, or who has won.

    It is in the second person if this seat is asked.
    """
    is_asked: bool
    """Whether the game is waiting for this seat. A seat that is not asked may have choices too."""
    choices: tuple[Choice, ...]
    """A button for each of the view's legal actions. The choices of one card are together."""
    why_not: Mapping[str, str]
    """For each card in the seat's hand or on its table that has no choice, the reason in words."""
    why_no_ability: Mapping[str, str]
    """For each card on the seat's table that can use none of its abilities now, the reason."""
    swaps: Mapping[str, Swap]
    """For each of the seat's items whose slot is full, a way to equip it, if one was found."""
    sale: SaleTerms | None
    """The terms of a sale, or ``None`` if the seat may not sell now or has no item."""
    trade: TradeTerms | None
    """The terms of a trade, or ``None`` if the seat cannot offer one now."""
    help: HelpTerms | None
    """The terms of a request for help, or ``None`` if the seat may not ask now."""
    faces: Mapping[str, CardFace]
    """The face of every card that the view names."""
    summary: tuple[str, ...]
    """A line of text for each player, by seat, and then the score of the fight if there is one."""
    notes: tuple[str, ...]
    """Sentences about the rest of the game.

    They tell of changes to the order of play, the sets' own piles, attachments on shared cards,
    and cards that are out of the game.
    """
    stats: tuple[tuple[str, ...], ...]
    """For each seat, a text with the name and the value of each stat that a set declares."""
    attachments: Mapping[str, tuple[str, ...]]
    """Maps a card on a player's table to its attachments, and to the attachments of those."""
    card_notes: Mapping[str, str]
    """A few words to show after some cards on the tables, such as what carries an item."""
    names: Mapping[str, str]
    """Maps each pile, stat and slot that the sets declare to its name in the screen's language."""
    player_lines: tuple[str, ...]
    """The text of each line of the players' strength. It is empty outside a fight.

    The numbers are in ``view.standing.player_lines``, in the same order.
    """
    monster_lines: tuple[str, ...]
    """The text of each line of the monsters' strength, in the same way."""
    limits: tuple[Usage, ...]
    """Every player's limits: the hand limit, and those that their cards count against."""
    escapes: tuple[Getaway, ...]
    """The roll that each player in the fight needs to escape each monster.

    After the fight is decided, it has only the runs that are still to come.
    """

    def __repr__(self) -> str:
        return f"<Screen of {self.view!r}, with {len(self.choices)} choices>"


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _strings(part)


def _prompt(view: View, lang: str | Language) -> str:
    if view.prompt:
        return describe(view, view.prompt, lang)
    return " ".join(describe(view, Won(s, view.players[s].level), lang) for s in view.winners)


def present(view: View, lang: str | Language = "en") -> Screen:
    """Turn a view into a screen, with all the text and buttons that a frontend shows.

    The screen is made from the view alone, so it has no secret that the view lacks.
    ``to_data()`` turns it into data that you can send as JSON.

    Args:
        view: The view of one seat, or of a spectator.
        lang: The language of the text, as a code such as ``"ru"`` or as a ``Language``.

    Returns:
        The screen for the view's seat.

    Raises:
        SetupError: If ``lang`` is not a language code.
        TypeError: If ``view`` is not a ``View``.

    Example:
        >>> from munchkin_core import view
        >>> from munchkin_core.host import present
        >>> from munchkin_core.testing import Seat, scenario
        >>> screen = present(view(scenario(Seat(), Seat()), 0))
        >>> screen.prompt
        'Play, trade or sell, and then kick the door.'
        >>> [choice.label for choice in screen.choices]
        ['Kick the door']
    """
    sketch = Sketch(view, lang)
    book, seat, standing, prompt = view.rulebook, view.seat, view.standing, _prompt(view, lang)
    choices = _choices.choices(sketch)
    named = sorted(book.cards.keys() & _strings(sketch.data))
    faces = {card: _face(book, card, lang) for card in named}
    slots = (face.slot for face in faces.values() if type(face.slot) is str)
    declared = (*dict(view.piles), *dict(view.players[0].stats), *slots)
    sides = (standing.player_lines, standing.monster_lines) if standing else ((), ())
    links = [link for player in view.players for link in player.attached]
    return Screen(
        view=view,
        prompt=prompt,
        is_asked=bool(view.prompt and seat in view.prompt.seats),
        choices=choices,
        why_not={} if seat is None else _choices.why_not(sketch, seat, {c.card for c in choices}),
        why_no_ability={} if seat is None else _choices.why_no_ability(sketch, seat),
        swaps={} if seat is None else _choices.swaps(sketch, seat),
        sale=None if seat is None else _deals.sale_terms(sketch.state, seat),
        trade=None if seat is None else _deals.trade_terms(sketch.state, seat),
        help=None if seat is None else _deals.help_terms(sketch, seat),
        faces=faces,
        summary=tuple(_facts.summary(sketch)),
        notes=tuple(_facts.notes(view, lang)),
        stats=tuple(
            tuple(map(sketch.words, _facts.stats(view, s))) for s in range(len(view.players))
        ),
        attachments={host: tuple(_deals.with_attachments(links, host)[1:]) for _, host in links},
        card_notes={card: sketch.words(note) for card, note in _facts.card_notes(view).items()},
        names={name: sketch.words(say("{keyword}", keyword=name)) for name in declared},
        player_lines=tuple(describe(view, line, lang) for line in sides[0]),
        monster_lines=tuple(describe(view, line, lang) for line in sides[1]),
        limits=tuple(_facts.limits(sketch)),
        escapes=tuple(_facts.getaways(sketch)),
    )
