"""Tables laid out by hand, for tests that read like rulings."""

from collections.abc import Mapping, Sequence

from attrs import evolve, field, frozen

from munchkin_core.cards import Attachment
from munchkin_core.engine import chance
from munchkin_core.engine.draft import Draft
from munchkin_core.engine.invariants import violation
from munchkin_core.engine.reducer import apply, legal_actions, waiting_on
from munchkin_core.engine.setup import (
    MOST_SEATS,
    NAMES,
    check_options,
    checked_names,
    checked_sets,
    laid_out,
)
from munchkin_core.model.actions import Pass
from munchkin_core.model.card import Card
from munchkin_core.model.errors import SetupError
from munchkin_core.model.options import Options
from munchkin_core.model.pieces import as_tuple
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import Chance, GameState, Pile, Player
from munchkin_core.model.terms import Deck, Kind, Phase, Sex
from munchkin_core.model.typecheck import mistyped
from munchkin_core.model.words import quote
from munchkin_core.plugins.compiling import compile_sets, rulebook_for
from munchkin_core.rules.turn_order import listen_at_door


@frozen(kw_only=True)
class Seat:
    """A player in a :func:`scenario`. A card is an id from a set, or a definition.

    By default the players are Ann, Bo, Cy and so on, and all are male.
    """

    level: int = 1
    in_play: tuple[str | Card, ...] = field(default=(), converter=as_tuple)
    hand: tuple[str | Card, ...] = field(default=(), converter=as_tuple)
    name: str | None = None
    sex: Sex | str | None = None


class _Dealer:
    """Finds each card that a scenario names. A repeated name means the card's next copy."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.left = dict.fromkeys(book.cards)

    def take(self, cards: Sequence[str | Card], deck: str | None = None) -> tuple[str, ...]:
        return tuple(self._take(card if isinstance(card, str) else card.id, deck) for card in cards)

    def _take(self, name: str, deck: str | None) -> str:
        cards = self.book.cards
        if name not in cards:
            raise SetupError(f"There is no card {quote(name)}; is its set among sets=[...]?")
        if deck and self.book.traits[name].deck != deck:
            raise SetupError(f"{name!r} does not belong among the {deck}.")
        copies = [name] if name in self.left else [c for c in self.left if cards[c].id == name]
        if not copies:
            raise SetupError(f"{name!r} is placed more often than it has copies.")
        del self.left[copies[0]]
        return copies[0]

    def pile(self, top: tuple[str, ...], discards: tuple[str, ...], deck: str) -> Pile:
        """Return a deck: the named cards, and beneath them the sets' others in a fixed order."""
        rest = [card for card in self.book.decks[deck] if card in self.left]
        discard = tuple(card for card in discards if self.book.traits[card].deck == deck)
        return Pile(top + chance.shuffled(chance.seeded(str(deck)), rest)[0], discard)


def scenario(
    *seats: Seat,
    sets: Sequence[object] = (),
    doors: Sequence[str | Card] = (),
    treasures: Sequence[str | Card] = (),
    dice: Sequence[int] = (),
    options: Options = Options(),  # noqa: B008
    piles: Mapping[str, Sequence[str | Card]] | None = None,
    discards: Sequence[str | Card] = (),
    shared: Sequence[str | Card] = (),
) -> GameState:
    """Return an ordinary game at the start of seat 0's turn, with nothing dealt.

    Items in play are equipped, in order, where they can be, and an attachment goes on the card
    before it. ``doors`` and ``treasures`` are the tops of the decks, first drawn first, and
    ``piles`` has those of the sets' own piles, by name. ``discards`` go to their discard piles, the
    last on top, and ``shared`` cards are in play for everyone. ``dice`` are the next rolls; then a
    fixed seed takes over. The sets' rules for ``Step.SET_UP`` are not applied.
    Raises ``SetupError`` for a table that no game could reach.
    """
    if piles is not None and not isinstance(piles, Mapping):
        raise SetupError(f"piles maps the name of a pile to a list of cards, not {quote(piles)}.")
    tops = {Deck.DOORS: doors, Deck.TREASURES: treasures, **(piles or {})}
    lists = (*tops.values(), discards, shared)
    _check(seats, lists, dice)
    check_options(options, len(seats))
    names = checked_names([seat.name or NAMES[at] for at, seat in enumerate(seats)])
    named = [
        *(card for cards in lists for card in cards),
        *(card for seat in seats for card in (*seat.in_play, *seat.hand)),
    ]
    loose: list[Card] = []
    for card in named:
        if isinstance(card, Card) and card not in loose:
            loose.append(card)
    if loose:
        book = compile_sets(checked_sets(sets), loose=loose, left_out=options.left_out)
    else:
        book = rulebook_for(checked_sets(sets), options.left_out)
    dealer, players = _Dealer(book), []
    for at, seat in enumerate(seats):
        sex = Sex(seat.sex or (options.sexes[at] if options.sexes else Sex.MALE))
        in_play, hand = dealer.take(seat.in_play), dealer.take(seat.hand)
        players.append(Player(names[at], sex, sex, seat.level, hand=hand, in_play=in_play))
    for name in tops.keys() - book.decks.keys():
        raise SetupError(f"There is no pile {quote(name)}; is its set among sets=[...]?")
    taken = {deck: dealer.take(tops.get(deck, ()), deck) for deck in book.decks}
    discarded, for_all = dealer.take(discards), dealer.take(shared)
    decks = {deck: dealer.pile(top, discarded, deck) for deck, top in taken.items()}
    rng = Chance(chance.seeded(0).key, 0, tuple(dice))
    state = laid_out(book, options, rng, players, decks)
    draft = Draft(evolve(state, turns=1, phase=Phase.DOOR, shared=for_all), muted=True)
    for at, player in enumerate(players):
        _attach_all(draft, at)
        for card in player.in_play * 2:  # one item may need another that is listed after it
            draft.equip(at, card)
    draft = Draft(draft.freeze(0, 0), muted=True)
    listen_at_door(draft)
    state = draft.freeze(0, 0)
    if problem := violation(state):
        raise SetupError(f"No game can reach this table: {problem}.")
    return state


def _attach_all(draft: Draft, seat: int) -> None:
    item, traits = None, draft.rulebook.traits
    for card in draft.players[seat].in_play:
        if traits[card].kind is not Kind.ATTACHMENT:
            item = card
        elif item is None:
            raise SetupError(f"List {card!r} after the item that it is attached to.")
        elif isinstance(draft.rulebook.cards[card], Attachment) or (
            (gear := traits[item].gear) and gear.wearable
        ):
            draft.attach(card, item)
        else:
            raise SetupError(
                f"No game can reach this table: {card} is on {item}, which is no item."
            )


def _check(seats: Sequence[Seat], lists: Sequence[object], dice: Sequence[int]) -> None:
    if not 1 <= len(seats) <= MOST_SEATS or not all(isinstance(seat, Seat) for seat in seats):
        raise SetupError(f"A scenario takes 1 to {MOST_SEATS} Seat(...) arguments.")
    for seat in seats:
        if problem := mistyped(seat):
            raise SetupError(f"{problem}.")
        if seat.sex not in (None, *Sex):
            raise SetupError(f"A sex is 'male' or 'female', not {quote(seat.sex)}.")
    for cards in lists:
        if not isinstance(cards, list | tuple) or not all(isinstance(c, str | Card) for c in cards):
            raise SetupError(
                f"Decks, piles, discards and shared cards are lists of cards, not {quote(cards)}."
            )
    if not isinstance(dice, Sequence) or any(type(d) is not int or not 1 <= d <= 6 for d in dice):
        raise SetupError(f"dice is a list of faces from 1 to 6, not {quote(dice)}.")


def settle(state: GameState) -> GameState:
    """Play ``Pass`` for awaited seats until no awaited seat can pass."""
    while True:
        seats = (seat for seat in waiting_on(state) if Pass(seat) in legal_actions(state, seat))
        if (seat := next(seats, None)) is None:
            return state
        state = apply(state, Pass(seat))


def check_invariants(state: GameState) -> None:
    """Raise ``AssertionError`` if a card is lost or doubled, or a limit is broken."""
    if problem := violation(state):
        raise AssertionError(problem)
