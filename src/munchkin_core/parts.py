"""The parts of states, views and card faces, for annotations. The engine builds them."""

from munchkin_core.model.card_moves import CardMove, Place
from munchkin_core.model.state import Combat, Course, Lasting, Line, Pile, Player
from munchkin_core.model.terms import PromptKind, Side
from munchkin_core.text.describing import CardFace
from munchkin_core.views.seat_view import Backs, PileView, PlayerView, Standing

__all__ = [
    "Backs",
    "CardFace",
    "CardMove",
    "Combat",
    "Course",
    "Lasting",
    "Line",
    "Pile",
    "PileView",
    "Place",
    "Player",
    "PlayerView",
    "PromptKind",
    "Side",
    "Standing",
]
