"""The parts of ``check_set``: reading a set, laying tables for its cards, and playing them."""
