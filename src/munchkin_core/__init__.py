"""A rules engine for Munchkin: immutable state, one reducer, and sets as plugins."""

from munchkin_core.engine.reducer import (
    apply,
    check,
    combat_strength,
    default_action,
    legal_actions,
    strength,
    waiting_on,
)
from munchkin_core.engine.setup import new_game
from munchkin_core.model.errors import (
    IllegalAction,
    LoadError,
    MunchkinError,
    PluginError,
    SetupError,
)
from munchkin_core.model.options import Options
from munchkin_core.model.rulebook import PileInfo, Rulebook, SetInfo, StatInfo
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Phase
from munchkin_core.model.wordings import Wording
from munchkin_core.model.words import Refusal
from munchkin_core.plugins.amendment import Amendment
from munchkin_core.plugins.files.toml_files import load_set
from munchkin_core.plugins.hooks import hookimpl
from munchkin_core.storage.saves import dumps, loads
from munchkin_core.storage.wire import parse_action, to_data
from munchkin_core.text.describing import card_face, describe, set_name
from munchkin_core.text.language import Language
from munchkin_core.text.narration import narrate
from munchkin_core.views.sampling import sample_state
from munchkin_core.views.seat_view import Prompt, View, view

__all__ = [
    "Amendment",
    "GameState",
    "IllegalAction",
    "Language",
    "LoadError",
    "MunchkinError",
    "Options",
    "Phase",
    "PileInfo",
    "PluginError",
    "Prompt",
    "Refusal",
    "Rulebook",
    "SetInfo",
    "SetupError",
    "StatInfo",
    "View",
    "Wording",
    "apply",
    "card_face",
    "check",
    "combat_strength",
    "default_action",
    "describe",
    "dumps",
    "hookimpl",
    "legal_actions",
    "load_set",
    "loads",
    "narrate",
    "new_game",
    "parse_action",
    "sample_state",
    "set_name",
    "strength",
    "to_data",
    "view",
    "waiting_on",
]
