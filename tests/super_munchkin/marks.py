"""Marks that name the cards under test. ``test_catalogue`` checks that each card has one."""

import pytest


def cards(*ids):
    """Mark a test as the one for these cards, each of which it gets as ``card``."""
    return pytest.mark.parametrize("card", ids)


def rows(names, *table):
    """Run a test for each row of a table whose first column is the card."""
    return pytest.mark.parametrize(f"card, {names}", table, ids=[row[0] for row in table])
