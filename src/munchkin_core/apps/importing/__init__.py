"""Turns a card list into a TOML set, for ``munchkin import``.

``files`` reads the sheets, ``rows`` finds the cards in them, ``facts`` reads each cell,
``building`` makes each card's table, and ``writing`` makes the TOML. ``converting`` runs them all.
"""
