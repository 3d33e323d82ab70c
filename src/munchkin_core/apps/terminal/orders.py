"""The menu in which a person sees, gives and withdraws their standing orders."""

from typing import Final

from attrs import evolve

from munchkin_core import View
from munchkin_core.apps.terminal import asking
from munchkin_core.apps.terminal.terminal import Rows, Terminal
from munchkin_core.extend import mark, say
from munchkin_core.host import Orders

DEFAULT: Final = Orders(idle_passes=True)
SIT_OUT: Final = mark("Pass until the lead changes")


def _switches(view: View, now: Orders) -> list[tuple[str, bool, Orders]]:
    """Return each order's template, whether it is on, and the orders after switching it."""
    steps, idle, matters = now.empty_steps, now.idle_passes, now.only_when_it_matters
    switches = [
        (
            mark("Take the steps in which I have no choice"),
            steps,
            evolve(now, empty_steps=not steps),
        ),
        (mark("Pass for me when I have nothing to play"), idle, evolve(now, idle_passes=not idle)),
        (
            mark("Only when it matters: ask if I am losing or the game is at stake"),
            matters,
            evolve(now, only_when_it_matters=not matters),
        ),
    ]
    if now.is_sitting_out(view):
        switches.append((SIT_OUT, True, evolve(now, sitting_out=None)))
    return switches


def reminder(term: Terminal, orders: Orders) -> Rows:
    """Draw a line about the order that passes even when the person has cards to play."""
    text = say("Standing order: you are asked only when it matters.")
    return term.wrap(text, "cyan") if orders.only_when_it_matters else []


def edited(term: Terminal, orders: Orders) -> Orders:
    """Let the person switch orders on and off until they press Enter, and return the result."""
    question = say("Standing orders. Type a number to switch one on or off.")
    while True:
        switches = _switches(term.view, orders)
        labels = [f"[{'x' if on else ' '}] {term.words(say(text))}" for text, on, _ in switches]
        if (at := asking.choose_or_back(term, question, labels)) is None:
            return orders
        orders = switches[at][2]
