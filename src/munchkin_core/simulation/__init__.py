"""Play many games between bots, on any executor: for a balance report, or to compare versions."""

from munchkin_core.simulation._compare import compare
from munchkin_core.simulation._differences import Comparison, Difference
from munchkin_core.simulation._effects import CardEffect, card_effects
from munchkin_core.simulation._rates import Rate
from munchkin_core.simulation._simulate import simulate
from munchkin_core.simulation._summary import Summary

__all__ = [
    "CardEffect",
    "Comparison",
    "Difference",
    "Rate",
    "Summary",
    "card_effects",
    "compare",
    "simulate",
]
