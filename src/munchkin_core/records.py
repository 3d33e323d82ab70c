"""Games with their history: logs, replay, undo, and storage."""

from munchkin_core.storage.files import load, save
from munchkin_core.storage.history import Record, ReplayError
from munchkin_core.storage.record_texts import dumps_piece, dumps_record, loads_pieces, loads_record

__all__ = [
    "Record",
    "ReplayError",
    "dumps_piece",
    "dumps_record",
    "load",
    "loads_pieces",
    "loads_record",
    "save",
]
