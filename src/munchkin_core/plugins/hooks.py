"""The hooks. Each is called once, when a rulebook is compiled, and only the first is required.

Sets are read in the order of their names, and each set's hooks in the order of this file.
"""

from collections.abc import Iterable
from importlib.resources.abc import Traversable
from os import PathLike
from typing import Any

import pluggy

from munchkin_core.model.card import Card
from munchkin_core.model.rule import Modifier
from munchkin_core.model.rulebook import SetInfo
from munchkin_core.plugins.amendment import Amendment

PROJECT = "munchkin"

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)
"""The decorator that marks a function or a method as one of a set's hooks.

Write ``@hookimpl`` above each hook, such as ``munchkin_set``. A hook without it causes a
``PluginError``. It is a marker of pluggy, so it also takes pluggy's options, such as ``specname``
and ``optionalhook``.
"""


@hookspec
def munchkin_set() -> SetInfo:
    """Give the set's name and version, and everything else that it declares.

    This is the only hook that every set must have.

    Returns:
        The set's information. If the set is installed, its name must be that of its entry point.

    Example:
        >>> from munchkin_core import SetInfo, hookimpl, set_name
        >>> class Swamp:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("dismal_swamp", deal=3)
        >>> set_name(Swamp())
        'Dismal Swamp'
    """
    raise NotImplementedError


@hookspec
def munchkin_cards() -> Iterable[Card]:
    """Give the set's cards.

    The engine puts each card into its deck or pile, and adds the set's name to its id.

    Returns:
        The cards, of any kinds, each with a different id. Use a list or a generator: a Python
        ``set`` has no fixed order, and is refused.

    Example:
        >>> from munchkin_core import SetInfo, hookimpl, new_game
        >>> from munchkin_core.cards import Monster
        >>> class Swamp:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("swamp")
        ...
        ...     @hookimpl
        ...     def munchkin_cards(self):
        ...         return [Monster("leech", level=2, copies=2)]
        >>> list(new_game(["Ann", "Bo"], sets=[Swamp()]).rulebook.cards)
        ['swamp/leech', 'swamp/leech#2']
    """
    raise NotImplementedError


@hookspec
def munchkin_classes() -> Iterable[Card]:
    """Give the set's character classes.

    The engine adds them after the cards of ``munchkin_cards``, and treats them in the same way. So
    this hook only helps you to organise a set.

    Returns:
        The cards of the classes.

    Example:
        >>> from munchkin_core import SetInfo, hookimpl, new_game
        >>> from munchkin_core.cards import CharacterClass
        >>> class Swamp:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("swamp")
        ...
        ...     @hookimpl
        ...     def munchkin_classes(self):
        ...         return [CharacterClass("ferryman", bonus=1)]
        >>> list(new_game(["Ann", "Bo"], sets=[Swamp()]).rulebook.cards)
        ['swamp/ferryman']
    """
    raise NotImplementedError


@hookspec
def munchkin_powers() -> Iterable[Card]:
    """Give the set's Powers.

    The engine adds them after the cards of ``munchkin_cards`` and ``munchkin_classes``, and treats
    them in the same way. So this hook only helps you to organise a set.

    Returns:
        The cards of the Powers.

    Example:
        >>> from munchkin_core import SetInfo, hookimpl, new_game
        >>> from munchkin_core.cards import Power
        >>> class Swamp:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("swamp")
        ...
        ...     @hookimpl
        ...     def munchkin_powers(self):
        ...         return [Power("marsh_breath", rank=2, bonus=3)]
        >>> list(new_game(["Ann", "Bo"], sets=[Swamp()]).rulebook.cards)
        ['swamp/marsh_breath']
    """
    raise NotImplementedError


@hookspec
def munchkin_rules() -> Iterable[Modifier]:
    """Give the set's table rules, which hold for every player with no card.

    Each works as if every player had a card with that rule, for the whole game. For rules that come
    and go, use a ``SharedCard``.

    Returns:
        The rules. They are the same objects that a card has in its ``rules``.

    Example:
        >>> from munchkin_core import SetInfo, hookimpl, strength
        >>> from munchkin_core.effects import Bonus
        >>> from munchkin_core.testing import Seat, scenario
        >>> class Heroes:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("heroes")
        ...
        ...     @hookimpl
        ...     def munchkin_rules(self):
        ...         return [Bonus(2)]
        >>> strength(scenario(Seat(level=1), Seat(), sets=[Heroes()]), 0)
        3
    """
    raise NotImplementedError


@hookspec
def munchkin_amendments() -> Iterable[Amendment]:
    """Give the set's changes to the cards of the sets that it requires.

    Returns:
        The amendments. Those for one card are applied in this order.

    Example:
        >>> from munchkin_core import Amendment, SetInfo, hookimpl, new_game
        >>> class Errata:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("errata", requires=["wild_west"])
        ...
        ...     @hookimpl
        ...     def munchkin_amendments(self):
        ...         return [Amendment("wild_west/eleven_gallon_hat", bonus=2)]
        >>> state = new_game(["Ann", "Bo"], sets=["wild_west", Errata()])
        >>> state.rulebook.cards["wild_west/eleven_gallon_hat"].bonus
        2
    """
    raise NotImplementedError


@hookspec
def munchkin_types() -> Iterable[type]:
    """Give the set's own classes that no card or table rule holds.

    The engine finds the classes inside your cards and table rules by itself. List the others here:
    your actions, your events, your ``Data``, and the effects that only your code creates. An action
    is offered to players only if it is listed. A game cannot be saved while it holds a value of a
    class that the engine does not know.

    Returns:
        The classes themselves, and not instances.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import SetInfo, hookimpl, legal_actions
        >>> from munchkin_core.extend import CustomAction, Scope, say
        >>> from munchkin_core.effects import Draw
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class Beg(CustomAction):
        ...     def refusal(self, table):
        ...         return None
        ...
        ...     def perform(self, ctx):
        ...         ctx.then(Scope(self.seat, "alms"), Draw())
        ...
        ...     def text(self):
        ...         return say("Beg")
        >>> class Alms:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("alms")
        ...
        ...     @hookimpl
        ...     def munchkin_types(self):
        ...         return [Beg]
        >>> Beg(0) in legal_actions(scenario(Seat(), Seat(), sets=[Alms()]), 0)
        True
    """
    raise NotImplementedError


@hookspec
def munchkin_translations() -> str | PathLike[str] | Traversable:
    """Give the folder that holds the set's translations.

    The folder has one gettext catalog for each language, at ``LANG/LC_MESSAGES/munchkin.mo``. For
    only a few words, a ``Wording`` is simpler.

    Returns:
        The folder. In a package, return ``importlib.resources.files(__package__) / "locale"``. It
        may be inside a zip file. A relative path starts at the working directory.

    Example:
        Any gettext tool can write the catalog. This example uses Babel.

        >>> from pathlib import Path
        >>> from babel.messages import Catalog, mofile
        >>> from munchkin_core import SetInfo, hookimpl, set_name
        >>> catalog = Catalog("de")
        >>> _ = catalog.add("Swamp", "Sumpf", context="swamp")
        >>> Path("locale/de/LC_MESSAGES").mkdir(parents=True)
        >>> with open("locale/de/LC_MESSAGES/munchkin.mo", "wb") as file:
        ...     mofile.write_mo(file, catalog)
        >>> class Swamp:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("swamp")
        ...
        ...     @hookimpl
        ...     def munchkin_translations(self):
        ...         return "locale"
        >>> set_name(Swamp(), "de")
        'Sumpf'
    """
    raise NotImplementedError


@hookspec
def munchkin_migrate(data: dict[str, Any], version: int) -> dict[str, Any]:
    """Convert one stored value of the set's own classes to the set's next version.

    Write it when you rename, remove or retype a field, and raise the ``version`` of your
    ``SetInfo``. Unlike the other hooks, it is called while a save or a record is loaded.

    It is called for every stored value that has one of your set's tags, innermost first. For each
    value, it is called once for each version from the file's up to the one before yours.

    Args:
        data: The value as JSON data. Its key ``"type"`` has the tag, such as ``"magic/wand"``, and
            the other keys are its fields.
        version: The version that ``data`` is in.

    Returns:
        The value in version ``version + 1``. If it needs no change, return ``data``.

    Example:
        Version 1 of a set has a kind of card with the field ``shots``.

        >>> from attrs import frozen
        >>> from munchkin_core import SetInfo, dumps, hookimpl, loads, new_game
        >>> from munchkin_core.cards import Item
        >>> @frozen(kw_only=True)
        ... class Wand(Item):
        ...     shots: int = 0
        >>> class Magic1:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("magic", version=1)
        ...
        ...     @hookimpl
        ...     def munchkin_cards(self):
        ...         return [Wand("twig", shots=3)]
        >>> save = dumps(new_game(["Ann", "Bo"], sets=[Magic1()]))

        Version 2 calls that field ``charges``, and still opens the save.

        >>> @frozen(kw_only=True)
        ... class Wand(Item):
        ...     charges: int = 0
        >>> class Magic2:
        ...     @hookimpl
        ...     def munchkin_set(self):
        ...         return SetInfo("magic", version=2)
        ...
        ...     @hookimpl
        ...     def munchkin_cards(self):
        ...         return [Wand("twig", charges=3)]
        ...
        ...     @hookimpl
        ...     def munchkin_migrate(self, data, version):
        ...         if version == 1 and data["type"] == "magic/wand":
        ...             data["charges"] = data.pop("shots")
        ...         return data
        >>> loads(save, plugins=[Magic2()]).rulebook.cards["magic/twig"].charges
        3
    """
    raise NotImplementedError
