"""Games with their history: logs, replay, undo, and files."""

from munchkin_core.storage.files import dumps_record, load, loads_record, save
from munchkin_core.storage.history import Record, ReplayError

__all__ = ["Record", "ReplayError", "dumps_record", "load", "loads_record", "save"]
