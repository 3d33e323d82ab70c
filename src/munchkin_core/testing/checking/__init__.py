"""The parts of ``check_set``: reading a set, setting up tables for its cards, and playing them."""
