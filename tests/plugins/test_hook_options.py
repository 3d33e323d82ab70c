"""The options of ``hookimpl`` work as pluggy's manual says."""

import pytest

from munchkin_core import PluginError, SetInfo, hookimpl, new_game
from munchkin_core.cards import Item


class Bog:
    @hookimpl
    def munchkin_set(self):
        return SetInfo("bog")


def own_cards(plugin):
    cards = new_game(["Ann", "Bo"], sets=["wild_west", plugin]).rulebook.cards
    return {card for card in cards if card.startswith("bog/")}


def test_an_optional_hook_may_be_unknown_and_is_called_if_it_is_known():
    class Later(Bog):
        @hookimpl(optionalhook=True)
        def munchkin_weather(self, season):
            raise AssertionError

        @hookimpl(optionalhook=True, specname="munchkin_music")
        def munchkin_tunes(self):
            raise AssertionError

        @hookimpl(optionalhook=True)
        def munchkin_cards(self):
            return [Item("hat")]

    assert own_cards(Later()) == {"bog/hat"}


def test_specname_lets_several_functions_serve_one_hook():
    class Split(Bog):
        @hookimpl(specname="munchkin_cards")
        def munchkin_hats(self):
            return [Item("hat")]

        @hookimpl(specname="munchkin_cards")
        def boots(self):
            return [Item("boots")]

        @hookimpl(specname="munchkin_cards")
        def munchkin_powers(self):
            return [Item("wand")]

    assert own_cards(Split()) == {"bog/hat", "bog/boots", "bog/wand"}


def test_a_misspelt_specname_is_refused():
    class Typo(Bog):
        @hookimpl(specname="munchkin_card")
        def hats(self):
            return [Item("hat")]

    with pytest.raises(PluginError, match="no hook munchkin_card; did you mean munchkin_cards"):
        own_cards(Typo())


def test_an_unmarked_hook_is_refused_even_if_another_function_serves_it():
    class Half(Bog):
        @hookimpl(specname="munchkin_cards")
        def hats(self):
            return [Item("hat")]

        def munchkin_cards(self):
            return [Item("boots")]

    with pytest.raises(PluginError, match="munchkin_cards is not marked"):
        own_cards(Half())
