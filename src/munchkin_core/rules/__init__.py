"""The rules of the game: one file for each chapter of ``docs/rules.md``, named after its heading.

Start with ``order_of_play.py``. The rules know a card only by its traits.
"""
