"""Errata: a set that changes two cards of Wild West."""

from munchkin_core import Amendment, SetInfo, hookimpl
from munchkin_core.cards import Card, Item
from munchkin_core.effects import Against


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo("errata", requires=("wild_west",))


@hookimpl
def munchkin_amendments() -> list[Amendment]:
    return [
        Amendment("wild_west/eleven_gallon_hat", bonus=2, flavor="One gallon has leaked out."),
        Amendment("wild_west/boot_scorpion", add_rules=[Against("wild_west/cowboy", bonus=2)]),
    ]


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        Item(
            "red_pencil",
            flavor="It has ended more gunfights than any gun.",
            bonus=2,
            gold=200,
            for_class="wild_west/dude",
        )
    ]
