"""Standard output that cannot take what a command prints."""

import codecs
import os
import sys
from contextlib import suppress
from typing import Final
from unicodedata import normalize

from munchkin_core import MunchkinError

_HANDLER: Final = "munchkin"
_PLAIN: Final = dict.fromkeys("−–—", "-") | dict.fromkeys("“”«»", '"') | {"’": "'", "×": "x"}


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """Replace a sign or drop an accent. A lost letter is an error, unless a person sees it."""
    assert isinstance(error, UnicodeEncodeError)
    lost = error.object[error.start]
    bare = normalize("NFKD", lost).encode("ascii", "ignore").decode()
    if lost.isalnum() and not bare and not sys.stdout.isatty():
        raise MunchkinError(
            f"Standard output has the encoding {sys.stdout.encoding}, which has no letter "
            f"U+{ord(lost):04X}. Set the environment variable PYTHONIOENCODING to utf-8."
        )
    return _PLAIN.get(lost) or bare or "?", error.start + 1


def guard_encoding() -> None:
    """Make ``print`` raise ``MunchkinError`` if a file or a pipe would lose a letter."""
    codecs.register_error(_HANDLER, _plainer)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors=_HANDLER)


def drop_if_stuck() -> None:
    """Throw away output that cannot be written. Python would try again at exit, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
