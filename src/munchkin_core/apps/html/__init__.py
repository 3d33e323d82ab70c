"""States, views and cards as self-contained HTML, for notebooks and Sphinx. Not public API."""

from munchkin_core.apps.html.faces import card_html
from munchkin_core.apps.html.table import state_html, view_html

__all__ = ["card_html", "state_html", "view_html"]
