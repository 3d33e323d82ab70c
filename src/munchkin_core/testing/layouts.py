"""A table that is laid out by hand, as a value, and the game that it gives."""

from collections.abc import Mapping, Sequence

from attrs import evolve, field, frozen

from munchkin_core.cards import Attachment
from munchkin_core.engine import chance
from munchkin_core.engine.draft import Draft
from munchkin_core.engine.invariants import violation
from munchkin_core.engine.running import run_on
from munchkin_core.engine.setup import NAMES, checked_names, laid_out
from munchkin_core.model.card import Card
from munchkin_core.model.errors import SetupError
from munchkin_core.model.options import Options
from munchkin_core.model.pieces import as_tuple
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Chance, GameState, Pile, Player
from munchkin_core.model.terms import Deck, Kind, Phase, Sex
from munchkin_core.model.words import quote
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.queries.loadout import attachments_of
from munchkin_core.rules.setting_up import Dealing
from munchkin_core.rules.turn_order import listen_at_door

Named = tuple[str | Card, ...]
"""Cards, each an id from a set or a definition."""


def _pairs(stats: Mapping[str, int] | Sequence[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
    return tuple(sorted(dict(stats).items()))


@frozen(kw_only=True)
class Seat:
    """One player at a table that you lay out by hand for a test.

    Give one to ``scenario()`` for each player, which checks the values. Each card is an id from a
    set, such as ``"wild_west/dude"``, or a definition, such as ``Item("hat")``. A ``SeatId`` is
    only a player's number.

    Args:
        level: The player's level.
        in_play: The cards on the player's table. Items are equipped, in order, where they can be.
            List an attachment after the card that it lies on.
        hand: The cards in the player's hand.
        name: The player's name. With ``None``, the players are Ann, Bo, Cy and so on, by seat.
        sex: ``"male"`` or ``"female"``. ``None`` means the seat's entry in the ``sexes`` of the
            options, or male if they have none.
        dead: Whether the player has died in this turn. They come back when the next turn begins.
        left: Whether the player has left the game.
        stats: The amounts that the player has gained in the sets' own stats, such as
            ``{"fame": 3}``.

    Example:
        >>> from munchkin_core import strength
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=4, in_play=[Item("sword", bonus=3)]), Seat())
        >>> strength(state, 0)
        7
    """

    level: int = 1
    in_play: tuple[str | Card, ...] = field(default=(), converter=as_tuple)
    hand: tuple[str | Card, ...] = field(default=(), converter=as_tuple)
    name: str | None = None
    sex: Sex | str | None = None
    dead: bool = False
    left: bool = False
    stats: tuple[tuple[str, int], ...] = field(default=(), converter=_pairs)


@frozen
class Layout:
    """The arguments of a ``scenario``, without the sets.

    A deck in ``drained`` is then given to ``drain``, and keeps as many cards as are listed for it.
    """

    seats: tuple[Seat, ...]
    doors: Named = ()
    treasures: Named = ()
    dice: tuple[int, ...] = ()
    options: Options = Options()  # noqa: RUF009
    piles: tuple[tuple[str, Named], ...] = ()
    discards: Named = ()
    shared: Named = ()
    exhausted: tuple[str, ...] = ()
    set_up: bool = False
    seed: int = 0
    drained: tuple[str, ...] = ()

    @property
    def tops(self) -> dict[str, Named]:
        """The top of each deck and pile."""
        return {Deck.DOORS: self.doors, Deck.TREASURES: self.treasures, **dict(self.piles)}

    @property
    def cards(self) -> list[str | Card]:
        """Every card that it names."""
        held = (card for seat in self.seats for card in (*seat.in_play, *seat.hand))
        on_top = (card for top in self.tops.values() for card in top)
        return [*on_top, *self.discards, *self.shared, *held]


class _Stock:
    """Finds each card that a layout names. A repeated name means the card's next copy."""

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


def game_of(layout: Layout, book: Rulebook) -> GameState:
    """Return a layout's game. Raises ``SetupError`` for a table that no game could reach."""
    stock, tops = _Stock(book), layout.tops
    players = _players(layout, stock)
    for name in (*tops, *layout.exhausted):
        if name not in book.decks:
            raise SetupError(f"There is no pile {quote(name)}; is its set among sets=[...]?")
    taken = {deck: stock.take(tops.get(deck, ()), deck) for deck in book.decks}
    discarded, shared = stock.take(layout.discards), stock.take(layout.shared)
    decks = {deck: stock.pile(top, discarded, deck) for deck, top in taken.items()}
    rng = Chance(chance.seeded(layout.seed).key, 0, layout.dice)
    state = laid_out(book, layout.options, rng, players, decks)
    draft = Draft(evolve(state, turns=1, phase=Phase.DOOR, shared=shared), muted=True)
    with as_plugin_error(book):
        for at, player in enumerate(players):
            _attach_all(draft, at)
            for card in player.in_play * 2:  # one item may need another that is listed after it
                draft.equip(at, card)
        state = evolve(draft.freeze(0, 0), events=(), moves=())
        if problem := violation(state) or _unreachable(state):
            raise SetupError(f"No game can reach this table: {problem}.")
        draft = Draft(state, muted=not layout.set_up)
        if layout.set_up:
            draft.announce(Scope(0), Dealing(hands=False))
            run_on(draft)
        for deck in layout.exhausted:
            pile = draft.pile(deck)
            draft.out += tuple(card for card in pile.draw if card in stock.left)
            named = tuple(card for card in pile.draw if card not in stock.left)
            draft.set_pile(deck, Pile(named, pile.discard))
        listen_at_door(draft)
        if layout.set_up:
            run_on(draft)
    return draft.freeze(0, 0)


def _players(layout: Layout, stock: _Stock) -> list[Player]:
    names = checked_names([seat.name or NAMES[at] for at, seat in enumerate(layout.seats)])
    sexes, players = layout.options.sexes, []
    for at, seat in enumerate(layout.seats):
        for stat in dict(seat.stats).keys() - {*stock.book.stats, *stock.book.slots}:
            raise SetupError(f"There is no stat {quote(stat)}; is its set among sets=[...]?")
        sex = Sex(seat.sex or (sexes[at] if sexes else Sex.MALE))
        player = Player(
            names[at], sex, sex, seat.level, not (seat.dead or seat.left), seat.left,
            in_play=stock.take(seat.in_play), hand=stock.take(seat.hand),
            owed_deal=seat.dead and not seat.left, counters=seat.stats,
        )  # fmt: skip
        players.append(player)
    return players


def _unreachable(state: GameState) -> str | None:
    """Return what is wrong with the players who are dead or have left."""
    for player in state.players:
        kept = [card for card in player.in_play if state.rulebook.traits[card].survives_death]
        kept += attachments_of(player.attached, kept)
        if not player.alive and (lost := [card for card in player.in_play if card not in kept]):
            return f"{player.name} is dead, and {lost[0]} does not survive a death"
    if len(state.players) > 1 and all(player.left for player in state.players[1:]):
        return "the others have left, so the game is over"
    return None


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
