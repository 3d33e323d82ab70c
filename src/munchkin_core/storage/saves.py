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
    """Return a save: the whole game as JSON, with its secrets and its cards' definitions.

    Raises ``PluginError`` if a set has stored a value of a class that it does not declare.

    Raises ``TypeError`` if ``state`` is not a ``GameState``, and ``MunchkinError`` for a game that
    :func:`loads` would refuse, such as one that is over its limits.
    """
    if not isinstance(state, GameState):
        raise TypeError(f"dumps takes a GameState, not {quote(state)}")
    return seal(SAVE, {"state": state_json(state), "rulebook": rulebook_json(state.rulebook)})


def loads(text: str | bytes, *, plugins: Sequence[object] = ()) -> GameState:
    """Return the game in a save, of at most 8,000,000 characters and 100 levels of nesting.

    Its sets are looked for in ``plugins``, then among the installed ones, and nowhere else. If
    a scenario's cards use classes that belong to no set, list those in ``plugins`` too.
    Raises ``LoadError``, naming the cause.
    """
    with loading():
        document = unseal(text, LARGEST[SAVE])
        if document.format != SAVE:
            raise LoadError("The file is a record; open it with munchkin_core.records.")
        return read_state(*open_rulebook(document, plugins), "state")
