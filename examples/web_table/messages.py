"""All that a client may send."""

from typing import Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

LARGEST_MESSAGE = 8192  # bytes, in a request's body or a WebSocket message


class Strict(BaseModel, strict=True, extra="forbid"):
    """Input from a client. Unknown keys are rejected, and types are not converted."""


class NewSeat(Strict):
    """A seat of a new table."""

    name: str = Field(max_length=30)
    sex: Literal["male", "female"] = "male"
    bot: bool = False


class NewTable(Strict):
    """The body of ``POST /tables``."""

    seats: list[NewSeat]
    sets: list[str]
    winning_level: int = Field(10, ge=2, le=100)
    timeout: float = Field(0, ge=0, le=7 * 24 * 3600)  # seconds for an answer; 0 is no limit


class Press(Strict):
    """Take the choice with this key."""

    key: str


class Move(Strict):
    """Take any action, such as one from a form. ``revision`` is the one that the player saw."""

    action: dict[str, Any]
    revision: int


class Swap(Strict):
    """Equip this card in place of others."""

    swap: str
    revision: int


class SitOut(Strict):
    """Pass in this fight until its lead changes, or withdraw that order."""

    sit_out: bool
    revision: int


class Passing(Strict):
    """Choose standing orders."""

    passing: Literal["never", "idle", "mostly"]


class AutoPass(Strict):
    """Choose standing orders, as in release 0.1.0."""

    auto_pass: bool


class Preview(Strict):
    """Ask what the action in a form would do."""

    preview: dict[str, Any]


class Ask(Strict):
    """Ask for hints, for a rematch, or for a sign that the connection works."""

    ask: Literal["hints", "rematch", "pong"]


Message = Press | Move | Swap | SitOut | Passing | AutoPass | Preview | Ask
MESSAGE: TypeAdapter[Message] = TypeAdapter(Message)
