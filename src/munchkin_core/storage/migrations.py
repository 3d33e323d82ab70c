"""Converts the parts of a save or a record from each earlier format to the next one."""

from collections.abc import Callable
from typing import Any, Final

Parts = dict[str, Any]

_STEPS: Final = {
    "before_trap": "trap",
    "after_roll": "roll",
    "before_death": "death",
    "before_looting": "loot",
}


def _effect_from_1(effect: Any) -> Any:
    if not isinstance(effect, dict):
        return effect
    if effect.get("type") == "respond":
        return {"type": "respond", "topic": _STEPS.get(str(effect.get("timing")))}
    if effect.get("type") == "die_rolled":
        return {**effect, "cause": {"type": "by_roll", "roll": effect.get("cause")}}
    return effect


def _each(value: Any, convert: Callable[[Parts], Parts]) -> Any:
    """Convert each object of a list. Anything else is left for the codec to refuse."""
    if not isinstance(value, list):
        return value
    return [convert(part) if isinstance(part, dict) else part for part in value]


def _state_from_1(state: Any) -> Any:
    if not isinstance(state, dict):
        return state
    pending = _each(
        state.get("pending"), lambda t: {**t, "effect": _effect_from_1(t.get("effect"))}
    )
    added: Parts = {"piles": [], "out": [], "attached": [], "course": {}, "moves": []}
    return {**added, **state, "pending": pending}


def _from_1(parts: Parts) -> Parts:
    """Version 2 has further piles, the order of play, moves, and steps in place of timings."""
    parts = {
        key: _state_from_1(part) if key in ("state", "first") else part
        for key, part in parts.items()
    }
    if "steps" in parts:
        parts["steps"] = _each(parts["steps"], lambda step: {**step, "version": 1})
    return parts


MIGRATIONS: Final[dict[int, Callable[[Parts], Parts]]] = {1: _from_1}
"""Maps each earlier version to the function that converts its parts to the next one."""
