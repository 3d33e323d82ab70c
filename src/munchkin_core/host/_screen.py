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
    """All that a frontend shows to one seat, in one language. Made by :func:`present`."""

    _is_plain_data: ClassVar[bool] = True
    view: View
    """The view that it was made from."""
    prompt: str
    """What the game is waiting for, in the second person if the seat is asked; or who has won."""
    is_asked: bool
    """Whether the game is waiting for this seat. Other seats may have choices too."""
    choices: tuple[Choice, ...]
    """One for each legal action. Those of one card are together."""
    why_not: Mapping[str, str]
    """The reason for each card in the seat's hand or on its table that has no choice."""
    why_no_ability: Mapping[str, str]
    """The reason for each card on the seat's table whose abilities cannot be used now."""
    swaps: Mapping[str, Swap]
    """For each of the seat's items whose slot is full, a way to equip it."""
    sale: SaleTerms | None
    """The terms of a sale, if the seat may sell now."""
    trade: TradeTerms | None
    """The terms of a trade, if the seat may offer one now."""
    help: HelpTerms | None
    """The terms of a request for help, if the seat may ask now."""
    faces: Mapping[str, CardFace]
    """The face of every card that the view names."""
    summary: tuple[str, ...]
    """A line for each player, by seat, and then one for the fight."""
    notes: tuple[str, ...]
    """A sentence for each change to the order of play, further pile, and the like."""
    stats: tuple[tuple[str, ...], ...]
    """For each seat, the name and the value of each stat that a set declares."""
    attachments: Mapping[str, tuple[str, ...]]
    """All that is attached to a card on a player's table, directly or through other cards."""
    card_notes: Mapping[str, str]
    """A few words to show after some cards on the tables, such as what carries an item."""
    names: Mapping[str, str]
    """The names of the piles, stats and slots that the sets declare."""
    player_lines: tuple[str, ...]
    """The text of each line of the players' strength in the fight."""
    monster_lines: tuple[str, ...]
    """The same for the monsters."""
    limits: tuple[Usage, ...]
    """Every player's limits: that of the hand, and those that their cards count against."""
    escapes: tuple[Getaway, ...]
    """The roll that each player in the fight needs to escape each monster."""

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
    """Return all that a frontend shows for a view. ``to_data`` takes the result.

    It is made from the view alone, so it has no secret that the view lacks. Raises ``SetupError``
    if ``lang`` is not a language code, and ``TypeError`` if ``view`` is not a ``View``.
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
