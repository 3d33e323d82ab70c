"""A set whose games are over in a few turns, and bots that misbehave."""

import csv
import os

from munchkin_core import Options, SetInfo, hookimpl
from munchkin_core.actions import Equip, Unequip
from munchkin_core.bots import heuristic
from munchkin_core.cards import CharacterClass, Item, Monster
from munchkin_core.effects import NoHelp

STICKS = 14


@hookimpl
def munchkin_set():
    return SetInfo("tiny", deal=2)


@hookimpl
def munchkin_cards():
    monsters = [Monster(f"rat_{n}", level=2 + n % 4, rules=[NoHelp()]) for n in range(16)]
    return [*monsters, *(Item(f"stick_{n}", bonus=1) for n in range(STICKS))]


@hookimpl
def munchkin_classes():
    return [CharacterClass("witch", copies=2)]


def options():
    return Options(winning_level=3)


def rows(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def is_unlucky(seed):
    """Pick out about one game in four, by the seed of one of its bots."""
    return seed // 16 % 4 == 0


def faulty(seed):
    if is_unlucky(seed):
        raise RuntimeError("out of\ncheese")
    return heuristic(seed)


def thoughtless(seed):
    def thoughtless_bot(view):
        return 1 / 0

    return thoughtless_bot


def fatal(seed):
    if is_unlucky(seed):
        os._exit(1)
    return heuristic(seed)


def fidget(seed):
    usual = heuristic(seed)

    def bot(view):
        toggles = [a for a in view.legal_actions if isinstance(a, Equip | Unequip)]
        return toggles[0] if toggles else usual(view)

    return bot
