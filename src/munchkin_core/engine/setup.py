"""Starting a game: checking the host's arguments, shuffling and dealing."""

import re
from collections.abc import Mapping, Sequence
from typing import Final
from unicodedata import category, normalize

from munchkin_core.engine import chance
from munchkin_core.engine.draft import Draft
from munchkin_core.engine.running import run_on
from munchkin_core.model.building import evolve
from munchkin_core.model.errors import SetupError
from munchkin_core.model.options import Options
from munchkin_core.model.pieces import as_tuple
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Chance, GameState, Pile, Player
from munchkin_core.model.terms import Sex
from munchkin_core.model.typecheck import mistyped
from munchkin_core.model.words import printable, quote, refuse
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.plugins.compiling import rulebook_for
from munchkin_core.rules.setting_up import Dealing

SEATS_PER_SET: Final = 6
MOST_SEATS: Final = 12
NAMES: Final = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
"""The default name for each seat."""
LONGEST_NAME: Final = 100
_BLANK: Final = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U0001d159"
    "\U000e0000-\U000e0fff]"
)
"""The characters that show nothing, besides spaces and the format characters."""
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
    """Start a game: shuffle the decks, seat the players and deal their cards.

    The game begins in ``Phase.SETUP``. There, every player may put down cards for their character,
    and then plays ``Pass`` to say that they are ready. When all have passed, the first turn begins.
    For a test with cards of your choice, use ``scenario()``.

    Args:
        players: The players' names. The first is seat 0. A game needs at least 2 players. It seats
            up to 6 with one set of cards, and up to 12 with more. The names must differ, and each
            has 1 to 100 characters, with no control characters.
        sets: The sets to play with, in any order. Each is the name of an installed set, or a plugin
            object, such as a module or the result of ``load_set()``. The sets ``"fantasy"``,
            ``"wild_west"`` and ``"super_munchkin"`` come with the library.
        seed: A number or a text that decides all shuffles and rolls. Within one release, the same
            arguments with the same seed give the same game. With ``None``, the game cannot be
            guessed. Whoever knows the seed knows every card and roll, so give none when the players
            are real.
        options: The table's settings, such as the winning level.

    Returns:
        The first state, at revision 0. Its ``events`` tell of the deal.

    Raises:
        SetupError: If no game can be played with these players, sets, seed or options. Its ``code``
            names the problem.
        PluginError: If a set is faulty.

    Example:
        >>> from munchkin_core import apply, new_game, waiting_on
        >>> from munchkin_core.actions import Pass
        >>> state = new_game(["Ann", "Bo", "Cy"], sets=["fantasy"])
        >>> state
        <GameState revision 0, setup: Ann 1, Bo 1, Cy 1>
        >>> len(state.players[0].hand)
        8
        >>> for seat in waiting_on(state):
        ...     state = apply(state, Pass(seat))
        >>> print(state.phase)
        door
    """
    names, chosen = checked_names(players), checked_sets(sets)
    check_options(options, len(names))
    if not chosen:
        raise SetupError(refuse("no_sets", "Name at least one set to play with."))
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
            raise SetupError(
                refuse("repeated_set", "The set {name} is named twice.", name=quote(given))
            )
    return chosen


def _as_seen(name: str) -> str:
    """Return a name in one Unicode spelling, without the characters that show nothing."""
    shown = "".join(sign for sign in name if category(sign) != "Cf" and not _BLANK.match(sign))
    return " ".join(normalize("NFKC", shown).split())


def checked_names(players: Sequence[str], *, saved: bool = False) -> list[str]:
    """Return the players' names. Raises ``SetupError``.

    The names of a ``saved`` game may be invisible or look alike, as release 0.1.0 allowed that.
    """
    seen_as = str.strip if saved else _as_seen
    names: list[str] = []
    for name in _listed(players, "players", "['Ann', 'Bo', 'Cy']"):
        if not isinstance(name, str) or not (name.strip() and seen_as(name[: LONGEST_NAME + 1])):
            raise SetupError(
                refuse("bad_name", "Every player needs a name; {name} is none.", name=quote(name))
            )
        if len(name) > LONGEST_NAME or printable(name) != name:
            raise SetupError(
                refuse(
                    "bad_name",
                    "A name has at most {most} characters and no control characters, unlike "
                    "{name}.",
                    most=LONGEST_NAME,
                    name=quote(name),
                )
            )
        if seen_as(name) in map(seen_as, names):
            raise SetupError(
                refuse(
                    "repeated_name",
                    "Two players are called {name}; give each a name of their own.",
                    name=repr(name),
                )
            )
        names.append(name)
        if len(names) > MOST_SEATS:
            raise SetupError(
                refuse(
                    "too_many_players", "No game seats more than {most} players.", most=MOST_SEATS
                )
            )
    return names


def check_options(options: Options, seats: int) -> None:
    """Raise ``SetupError`` for options that a table of this size cannot play with."""
    if not isinstance(options, Options):
        raise SetupError(f"options must be an Options, not {quote(options)}.")
    if problem := mistyped(options):
        raise SetupError(
            refuse("bad_option", "An option has the wrong type: {problem}.", problem=problem)
        )
    for name, least in _LEAST.items():
        value = getattr(options, name)
        if value is not None and not least <= value <= _LARGEST_OPTION:
            raise SetupError(
                refuse(
                    "bad_option",
                    "{option} must be from {least} to {most}, not {value}.",
                    option=name,
                    least=least,
                    most=_LARGEST_OPTION,
                    value=quote(value),
                )
            )
    if options.first_player is not None and not 0 <= options.first_player < seats:
        raise SetupError(
            refuse(
                "bad_option",
                "first_player must be a seat from 0 to {most}, not {value}.",
                most=seats - 1,
                value=quote(options.first_player),
            )
        )
    if options.sexes is not None and len(options.sexes) != seats:
        raise SetupError(
            refuse(
                "bad_option",
                "sexes must name {players} players' sexes, not {given}.",
                players=seats,
                given=len(options.sexes),
            )
        )


def most_seats(book: Rulebook) -> int:
    """Return the most players. Each set that has cards allows six, up to ``MOST_SEATS``."""
    with_cards = {card.id.partition("/")[0] for card in book.contents.cards}
    return min(SEATS_PER_SET * max(len(with_cards), 1), MOST_SEATS)


def _check_table_size(book: Rulebook, seats: int) -> None:
    most = most_seats(book)
    if seats < 2:
        raise SetupError(
            refuse(
                "too_few_players",
                "This game seats 2 to {most} players, not {given}.",
                most=most,
                given=seats,
            )
        )
    if seats > most:
        raise SetupError(
            refuse(
                "too_many_players",
                "This game seats 2 to {most} players, not {given}. A further set seats more.",
                most=most,
                given=seats,
            )
        )
