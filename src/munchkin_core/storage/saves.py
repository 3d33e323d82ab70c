"""A game at one decision, as versioned JSON."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Final

import attrs

from munchkin_core.model.annotations import hints
from munchkin_core.model.errors import LoadError, MunchkinError
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.model.words import printable, quote
from munchkin_core.storage.envelope import LARGEST, SAVE, canonical, require_loadable, seal, unseal
from munchkin_core.storage.game_codecs import codec_for
from munchkin_core.storage.rulebooks import open_rulebook, read_part, rulebook_json
from munchkin_core.storage.soundness import check_state, state_problem

_FIELDS: Final = {name: hint for name, hint in hints(GameState).items() if name != "rulebook"}
_Stored: Final = attrs.make_class(
    "_Stored", {name: attrs.field(type=hint) for name, hint in _FIELDS.items()}
)
_LONGEST_MESSAGE: Final = 500


def state_data(state: GameState) -> dict[str, Any]:
    """Return a state without its rulebook, as data."""
    write = codec_for(state.rulebook).unstructure
    return {name: write(getattr(state, name)) for name in _FIELDS}


def state_json(state: GameState) -> str:
    """Return a state without its rulebook, as canonical JSON. Raises if it would not load."""
    text = canonical(state_data(state))
    require_loadable(state_problem(state))
    return text


def read_state(book: Rulebook, parts: dict[str, Any], name: str) -> GameState:
    """Read and check the state in the part of a document called ``name``."""
    stored = read_part(codec_for(book), parts[name], _Stored, name)
    state = GameState(rulebook=book, **attrs.asdict(stored, recurse=False))
    check_state(state)
    return state


@contextmanager
def loading() -> Iterator[None]:
    """Turn any exception within the block into a ``LoadError`` with a short, one-line message."""
    try:
        yield
    except Exception as error:
        if isinstance(error, LoadError):
            message = str(error)
        elif isinstance(error, MunchkinError):
            message = f"The saved game cannot be opened. {error}"
        else:
            message = f"The saved game cannot be played on: it leads to {quote(error)}."
        if len(message) > _LONGEST_MESSAGE:
            message = f"{message[: _LONGEST_MESSAGE // 2]}...{message[-_LONGEST_MESSAGE // 2 :]}"
        raise LoadError(printable(message)) from error


def dumps(state: GameState) -> str:
    """Return a save, which is the whole game at one moment as JSON text.

    You can save at any decision, even in the middle of a fight or of a card's effect. The save has
    the cards' definitions, so a later change to a set's cards does not change this game. It also
    has every secret, so never send it to a player. ``loads()`` reads it.

    A save has no history. To keep that, use ``dumps_record()``. To write a file, use ``save()``.

    Args:
        state: The game to save.

    Returns:
        One line of JSON, in ASCII. It has a checksum, so it will not load after you edit it.

    Raises:
        TypeError: If ``state`` is not a ``GameState``.
        PluginError: If a set has stored a value of a class that it does not declare.
        MunchkinError: If the result would not load, for example because it is over the size limits.

    Example:
        >>> from munchkin_core import dumps, loads, new_game
        >>> state = new_game(["Ann", "Bo", "Cy"])
        >>> text = dumps(state)
        >>> text[:25]
        '{"format":"munchkin-save"'
        >>> loads(text) == state
        True
    """
    if not isinstance(state, GameState):
        raise TypeError(f"dumps takes a GameState, not {quote(state)}")
    return seal(SAVE, {"state": state_json(state), "rulebook": rulebook_json(state.rulebook)})


def loads(text: str | bytes, *, plugins: Sequence[object] = ()) -> GameState:
    """Return the game in the text of a save.

    The game is equal to the one that was given to ``dumps()``, and it goes on with the same draws
    and rolls. A save from an earlier release is converted as it loads.

    This function takes text and returns a state. ``load()`` takes the path of a file and returns a
    ``Record``. ``load_set()`` reads a set of cards, and not a game.

    Args:
        text: The save. It may have up to 8,000,000 characters and 100 levels of nesting.
        plugins: The game's sets that are not installed, such as the result of ``load_set()``. A
            save holds no code, so each of its sets is looked for here, then among the installed
            sets, and nowhere else. If the cards of a ``scenario()`` use classes that belong to no
            set, list those classes here too.

    Returns:
        The saved state.

    Raises:
        LoadError: If the text is not a save, is damaged or too large, has a newer format, or needs
            a set that is not found. The message names the cause. A record is refused too, so read
            it with ``loads_record()``.

    Example:
        >>> from munchkin_core import LoadError, dumps, loads, new_game
        >>> text = dumps(new_game(["Ann", "Bo", "Cy"]))
        >>> loads(text)
        <GameState revision 0, setup: Ann 1, Bo 1, Cy 1>
        >>> try:
        ...     loads(text.replace('"Ann"', '"Eve"'))
        ... except LoadError as error:
        ...     print(error)
        The file has been edited or damaged: its checksum does not match.
    """
    with loading():
        document = unseal(text, LARGEST[SAVE])
        if document.format != SAVE:
            raise LoadError("The file is a record; open it with munchkin_core.records.")
        return read_state(*open_rulebook(document, plugins), "state")
