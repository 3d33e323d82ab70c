"""The bases and helpers for a plugin's own kinds of card, effects, actions, events and data.

The built-in cards and effects are written with this module alone. For that it also has the terms
and the general rules that ``munchkin_core.effects`` exports.
"""

from munchkin_core.model.actions import CustomAction
from munchkin_core.model.activated import Ability, Before, On
from munchkin_core.model.amount import Amount, value_of
from munchkin_core.model.card import Card, Foe, Gear, Limit, Traits
from munchkin_core.model.effect import Condition, Effect, Pick, Question
from munchkin_core.model.filters import Cards, Players
from munchkin_core.model.grammar import as_clause, as_command, done_by, in_order, listed, opening
from munchkin_core.model.nouns import counted, noun
from munchkin_core.model.pieces import ALL, Data, as_tuple, walk
from munchkin_core.model.poll import Poll
from munchkin_core.model.roles import CardId, SeatId, cards_in
from munchkin_core.model.rule import Adjustment, Ignores, Modifier, Multiply, Veto
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Upcoming
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import (
    Deck,
    Kind,
    Option,
    Phase,
    Sex,
    Slot,
    Stat,
    Step,
    Target,
    Timing,
    Who,
    Zone,
)
from munchkin_core.model.words import (
    Command,
    Phrase,
    Refusal,
    Sentences,
    Statement,
    Text,
    mark,
    refuse,
    reword,
    say,
    say_n,
)
from munchkin_core.queries.capacity import limits_of
from munchkin_core.queries.finding import find, measure
from munchkin_core.queries.listeners import upcoming
from munchkin_core.queries.loadout import has_identity
from munchkin_core.queries.numbers import margin, stat_of
from munchkin_core.queries.rules_in_force import total
from munchkin_core.rules.help import forced_help_refusal
from munchkin_core.rules.limits import room_refusal
from munchkin_core.rules.playing_cards import put_down_refusal
from munchkin_core.rules.rewards import would_end_game
from munchkin_core.rules.running_away import chasers, escape_roll
from munchkin_core.rules.selling import LEVEL_PRICE, sale_gold
from munchkin_core.rules.who_may_act import timing_refusal
from munchkin_core.rules.winning import gain_refusal

__all__ = [
    "ALL",
    "LEVEL_PRICE",
    "Ability",
    "Adjustment",
    "Amount",
    "Before",
    "Card",
    "CardId",
    "Cards",
    "Command",
    "Condition",
    "Context",
    "CustomAction",
    "Data",
    "Deck",
    "Effect",
    "Foe",
    "Gear",
    "Ignores",
    "Kind",
    "Limit",
    "Modifier",
    "Multiply",
    "On",
    "Option",
    "Phase",
    "Phrase",
    "Pick",
    "Players",
    "Poll",
    "Question",
    "Refusal",
    "Scope",
    "SeatId",
    "Sentences",
    "Sex",
    "Slot",
    "Stat",
    "Statement",
    "Step",
    "Table",
    "Target",
    "Text",
    "Timing",
    "Traits",
    "Upcoming",
    "Veto",
    "Who",
    "Zone",
    "as_clause",
    "as_command",
    "as_tuple",
    "cards_in",
    "chasers",
    "counted",
    "done_by",
    "escape_roll",
    "find",
    "forced_help_refusal",
    "gain_refusal",
    "has_identity",
    "in_order",
    "limits_of",
    "listed",
    "margin",
    "mark",
    "measure",
    "noun",
    "opening",
    "put_down_refusal",
    "refuse",
    "reword",
    "room_refusal",
    "sale_gold",
    "say",
    "say_n",
    "stat_of",
    "timing_refusal",
    "total",
    "upcoming",
    "value_of",
    "walk",
    "would_end_game",
]
