"""The codec of one game: the core's classes, and those that its sets add."""

from functools import lru_cache

from munchkin_core.model.rulebook import Rulebook
from munchkin_core.plugins.tags import Tags, core_types
from munchkin_core.storage.codec import Codec


@lru_cache(maxsize=32)
def codec_with(own: Tags) -> Codec:
    """Return the codec for the core's classes and some sets' own."""
    return Codec([*((tag, cls) for cls, tag in core_types().items()), *own])


def codec_for(rulebook: Rulebook) -> Codec:
    """Return the codec of a game."""
    return codec_with(rulebook.contents.types)  # type: ignore[arg-type]
