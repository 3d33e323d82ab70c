"""Play many games between bots, on any executor, and write a CSV file and a balance report."""

from munchkin_core.simulation._effects import CardEffect, card_effects
from munchkin_core.simulation._simulate import simulate
from munchkin_core.simulation._summary import Rate, Summary

__all__ = ["CardEffect", "Rate", "Summary", "card_effects", "simulate"]
