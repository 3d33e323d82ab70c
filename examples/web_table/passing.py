"""The standing orders that a player can choose from, by the name that the page sends."""

from attrs import evolve

from munchkin_core.host import Orders

PASSING = {
    "never": Orders(empty_steps=False),
    "idle": Orders(idle_passes=True),
    "mostly": Orders(idle_passes=True, only_when_it_matters=True),
}


def from_auto_pass(wanted: bool) -> Orders:
    """Return the orders for the ``auto_pass`` switch of release 0.1.0."""
    return PASSING["idle" if wanted else "never"]


def name_of(orders: Orders) -> str:
    """Return the name of some orders, whether or not they also sit out a fight."""
    return next(name for name, one in PASSING.items() if one == evolve(orders, sitting_out=None))
