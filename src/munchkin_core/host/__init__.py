"""What every frontend needs between the engine and its own transport and looks.

``advance`` plays the bots and each person's standing ``Orders``. ``present`` turns a view into a
``Screen``, and ``action_for`` turns a pressed button back into an action. Nothing here does I/O or
reads a clock.
"""

from munchkin_core.host._advancing import advance
from munchkin_core.host._choices import Choice, Swap
from munchkin_core.host._deals import Helper, HelpTerms, Partner, SaleTerms, TradeTerms, preview
from munchkin_core.host._facts import Getaway, Usage
from munchkin_core.host._hints import Hint, hints
from munchkin_core.host._keys import action_for
from munchkin_core.host._orders import Orders
from munchkin_core.host._screen import Screen, present

__all__ = [
    "Choice",
    "Getaway",
    "HelpTerms",
    "Helper",
    "Hint",
    "Orders",
    "Partner",
    "SaleTerms",
    "Screen",
    "Swap",
    "TradeTerms",
    "Usage",
    "action_for",
    "advance",
    "hints",
    "present",
    "preview",
]
