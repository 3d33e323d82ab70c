"""Local rules and conditions: those whose code reads only the facts about their own player.

Those facts are listed in ``queries/steady.py``. Only the built-in classes claim to be local, with a
method ``_is_local``, and a subclass that brings code of its own loses the claim.
"""

from functools import lru_cache
from typing import Final

from munchkin_core.model.pieces import Piece

_CODE: Final = ("_is_local", "holds", "refuse_unless_met", "applies", "amount")


@lru_cache(maxsize=256)
def _keeps_its_claim(cls: type) -> bool:
    owners = (vars(base) for base in cls.__mro__ if not vars(base).keys().isdisjoint(_CODE))
    return "_is_local" in next(owners, ())


def is_local(piece: Piece) -> bool:
    """Return whether a rule or a condition is local, with all the conditions that it has."""
    cls: type = type(piece)
    if not (_keeps_its_claim(cls) and piece._is_local()):  # type: ignore[attr-defined]
        return False
    parts = (getattr(piece, name, None) for name in ("when", "condition"))
    return all(is_local(part) for part in parts if part)
