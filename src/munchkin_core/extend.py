"""The bases and helpers for a plugin's own kinds of card, effects, actions, events and data."""

from munchkin_core.model.actions import CustomAction
from munchkin_core.model.card import Foe, Gear, Limit, Traits
from munchkin_core.model.effect import Condition, Effect, Pick, Question
from munchkin_core.model.pieces import ALL, Data
from munchkin_core.model.roles import CardId, SeatId
from munchkin_core.model.rule import Adjustment, Modifier, Veto
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Kind, Option, Target, Zone
from munchkin_core.model.words import Sentences, Text, mark, refuse, say, say_n
from munchkin_core.queries.rules_in_force import total

__all__ = [
    "ALL",
    "Adjustment",
    "CardId",
    "Condition",
    "Context",
    "CustomAction",
    "Data",
    "Effect",
    "Foe",
    "Gear",
    "Kind",
    "Limit",
    "Modifier",
    "Option",
    "Pick",
    "Question",
    "Scope",
    "SeatId",
    "Sentences",
    "Table",
    "Target",
    "Text",
    "Traits",
    "Veto",
    "Zone",
    "mark",
    "refuse",
    "say",
    "say_n",
    "total",
]
