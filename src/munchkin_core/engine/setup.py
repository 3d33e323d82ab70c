"""Starting a game: checking the host's arguments, shuffling and dealing."""

from collections.abc import Mapping, Sequence
from typing import Final

from attrs import evolve

from munchkin_core.engine import chance
from munchkin_core.engine.draft import Draft
from munchkin_core.engine.running import run_on
from munchkin_core.model.errors import SetupError
from munchkin_core.model.options import Options
from munchkin_core.model.pieces import as_tuple
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Chance, GameState, Pile, Player
from munchkin_core.model.terms import Sex
from munchkin_core.model.typecheck import mistyped
from munchkin_core.model.words import printable, quote
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.plugins.compiling import rulebook_for
from munchkin_core.rules.setting_up import Dealing

SEATS_PER_SET: Final = 6
MOST_SEATS: Final = 12
NAMES: Final = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
"""The default name for each seat."""
LONGEST_NAME: Final = 100
_LARGEST_OPTION: Final = 10_000
_LEAST: Final = {
    "winning_level": 2,
    "hand_limit": 0,
    "deal": 0,
    "trade_offers": 0,
    "help_requests": 0,
}


def new_game(
    players: Sequence[str],
    *,
    sets: Sequence[object] = ("wild_west",),
    seed: int | str | None = None,
    options: Options = Options(),  # noqa: B008
) -> GameState:
    """Return a game, dealt and at character creation.

    ``sets`` are installed sets' names or plugin objects, in any order. Whoever knows the ``seed``
    knows every card and roll, so give none when the players are real.
    Raises ``SetupError``, or ``PluginError`` for a faulty set.
    """
    names, chosen = checked_names(players), checked_sets(sets)
    check_options(options, len(names))
    if not chosen:
        raise SetupError("Name at least one set, such as sets=['wild_west'].")
    if seed is not None and type(seed) not in (int, str):
        raise SetupError(f"A seed is a whole number or a string, not {quote(seed)}.")
    book = rulebook_for(chosen, options.left_out)
    _check_table_size(book, len(names))
    dice = chance.seeded(seed)
    piles = {}
    for deck, cards in book.decks.items():
        order, dice = chance.shuffled(dice, cards)
        piles[deck] = Pile(order)
    first, dice = chance.below(dice, len(names))
    seated = []
    for seat, name in enumerate(names):
        drawn, dice = chance.below(dice, len(Sex))
        sex = options.sexes[seat] if options.sexes else tuple(Sex)[drawn]
        seated.append(Player(name, sex, sex))
    turn = first if options.first_player is None else options.first_player
    draft = Draft(evolve(laid_out(book, options, dice, seated, piles), turn=turn))
    with as_plugin_error(book):
        draft.announce(Scope(turn), Dealing())
        run_on(draft)
    return draft.freeze(0, 0)


def laid_out(
    book: Rulebook,
    options: Options,
    dice: Chance,
    players: Sequence[Player],
    piles: Mapping[str, Pile],
) -> GameState:
    """Return a game before its set-up. A pile that is not given is empty."""
    doors, treasures, *others = (piles.get(deck, Pile()) for deck in book.decks)
    named = tuple(zip(book.piles, others, strict=True))
    return GameState(book, options, dice, tuple(players), doors, treasures, piles=named)


def _listed(value: Sequence[object], what: str, example: str) -> tuple[object, ...]:
    items = as_tuple(value)
    if not isinstance(items, tuple):
        raise SetupError(f"{what} must be a list, such as {example}, not {quote(value)}.")
    return items


def checked_sets(sets: Sequence[object]) -> tuple[object, ...]:
    """Return the sets as a tuple. Raises ``SetupError``."""
    chosen = _listed(sets, "sets", "['wild_west']")
    for at, given in enumerate(chosen):
        if given is None or isinstance(given, int | float | bytes | list | tuple | dict):
            raise SetupError(f"A set is a name or a plugin, not {quote(given)}.")
        if isinstance(given, str) and given in chosen[:at]:
            raise SetupError(f"The set {quote(given)} is named twice.")
    return chosen


def checked_names(players: Sequence[str]) -> list[str]:
    """Return the players' names. Raises ``SetupError``."""
    names: list[str] = []
    for name in _listed(players, "players", "['Ann', 'Bo', 'Cy']"):
        if not isinstance(name, str) or not name.strip():
            raise SetupError(f"Every player needs a name; {quote(name)} is none.")
        if len(name) > LONGEST_NAME or printable(name) != name:
            raise SetupError(
                f"A name has at most {LONGEST_NAME} characters and no control characters, "
                f"unlike {quote(name)}."
            )
        if name.strip() in (other.strip() for other in names):
            raise SetupError(f"Two players are called {name!r}; give each a name of their own.")
        names.append(name)
        if len(names) > MOST_SEATS:
            raise SetupError(f"No game seats more than {MOST_SEATS} players.")
    return names


def check_options(options: Options, seats: int) -> None:
    """Raise ``SetupError`` for options that a table of this size cannot play with."""
    if not isinstance(options, Options):
        raise SetupError(f"options must be an Options, not {quote(options)}.")
    if problem := mistyped(options):
        raise SetupError(f"{problem}.")
    for name, least in _LEAST.items():
        value = getattr(options, name)
        if value is not None and not least <= value <= _LARGEST_OPTION:
            raise SetupError(
                f"{name} must be from {least} to {_LARGEST_OPTION}, not {quote(value)}."
            )
    if options.first_player is not None and not 0 <= options.first_player < seats:
        raise SetupError(
            f"first_player must be a seat from 0 to {seats - 1}, not {quote(options.first_player)}."
        )
    if options.sexes is not None and len(options.sexes) != seats:
        raise SetupError(f"sexes must name {seats} players' sexes, not {len(options.sexes)}.")


def _check_table_size(book: Rulebook, seats: int) -> None:
    """Check the number of players. Each set that has cards allows six, up to ``MOST_SEATS``."""
    with_cards = {card.id.partition("/")[0] for card in book.contents.cards}
    most = min(SEATS_PER_SET * max(len(with_cards), 1), MOST_SEATS)
    if not 2 <= seats <= most:
        more = " A further set seats more." if seats > most else ""
        raise SetupError(f"This game seats 2 to {most} players, not {seats}.{more}")
