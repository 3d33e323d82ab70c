"""House rules for a long evening. This set has no cards, so play it together with another set."""

from munchkin_core import SetInfo, hookimpl
from munchkin_core.actions import OfferTrade
from munchkin_core.effects import (
    Adjust,
    Alone,
    CannotWin,
    Compare,
    Forbid,
    Level,
    Not,
    Stat,
    WinningLevel,
)
from munchkin_core.extend import Modifier


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo(name="house_rules", version=1)


@hookimpl
def munchkin_rules() -> list[Modifier]:
    return [
        WinningLevel(20),
        Adjust(Stat.KICKS, 1, when=Compare(Level(), at_least=11)),
        Forbid(OfferTrade),
        CannotWin(when=Not(Alone())),  # the winning kill must be made without a helper
    ]
