"""Ready-made rules, which hold while a card is in play, or for the whole table.

On a monster or its enhancer, "you" is each player who fights it.
"""

from collections.abc import Callable
from typing import ClassVar, Final

from attrs import field, frozen
from attrs.validators import in_

from munchkin_core import actions
from munchkin_core.actions import Action
from munchkin_core.effects.amounts import (
    AnyNumber,
    not_chosen,
)
from munchkin_core.effects.conditions import in_use
from munchkin_core.effects.wording import only
from munchkin_core.extend import (
    Adjustment,
    Amount,
    Cards,
    Refusal,
    Scope,
    Sentences,
    Sex,
    Stat,
    Table,
    Text,
    Veto,
    cards_in,
    find,
    has_identity,
    mark,
    refuse,
    say,
    say_n,
    value_of,
)


@frozen
class _OfStat(Adjustment):
    abstract = True
    stat: ClassVar[Stat]

    @property
    def topic(self) -> str:
        return self.stat


@frozen
class _Flag(_OfStat):
    abstract = True
    template: ClassVar[str]

    def amount(self, table: Table, scope: Scope) -> int:
        return 1

    def sentences(self) -> Sentences:
        return (say(self.template),)


@frozen
class _Scaled(_OfStat):
    abstract = True
    templates: ClassVar[tuple[str, str]]
    bonus: int | Amount = field(validator=not_chosen)
    per: str | None = field(default=None, kw_only=True)

    def amount(self, table: Table, scope: Scope) -> int:
        times = len(find(in_use(self.per), table, scope)) if self.per else 1
        return value_of(self.bonus, table, scope) * times

    def sentences(self) -> Sentences:
        return (say(self.templates[bool(self.per)], bonus=self.bonus, keyword=self.per),)


@frozen
class Bonus(_Scaled):
    """Adds to your strength; with ``per``, once for each card of yours with that keyword."""

    stat = Stat.STRENGTH
    templates = (
        mark("{bonus:+} to your strength."),
        mark("{bonus:+} to your strength for each {keyword} card that you are using."),
    )


@frozen
class MonsterBonus(_Scaled):
    """Adds to the monster's strength. It counts once, even if it applies to both players."""

    stat = Stat.MONSTER_STRENGTH
    templates = (
        mark("The monster gets {bonus:+}."),
        mark("The monster gets {bonus:+} for each {keyword} card that you are using."),
    )


@frozen
class RunBonus(_Scaled):
    """Adds to your rolls to run away."""

    stat = Stat.RUN
    templates = (
        mark("{bonus:+} to run away."),
        mark("{bonus:+} to run away for each {keyword} card that you are using."),
    )


@frozen
class Against(_OfStat):
    """Adds to a monster's strength against a class, a race or another identity, or a ``sex``.

    Raises ``ValueError`` unless exactly one of ``card`` (the identity) and ``sex`` is given.
    """

    stat = Stat.MONSTER_STRENGTH
    refs = ("card",)
    card: str | None = None
    sex: Sex | None = field(default=None, kw_only=True)
    bonus: int | Amount = field(kw_only=True, validator=not_chosen)

    def __attrs_post_init__(self) -> None:
        if (self.card is None) == (self.sex is None):
            raise ValueError("Against takes either a class card or a sex")

    def amount(self, table: Table, scope: Scope) -> int:
        bonus = value_of(self.bonus, table, scope)
        if self.card is None:
            return bonus * (table.players[scope.seat].sex is self.sex)
        return bonus * has_identity(table, scope.seat, self.card, drawback=bonus > 0)

    def sentences(self) -> Sentences:
        if self.card:
            return (say("{bonus:+} against the class {card}.", bonus=self.bonus, card=self.card),)
        if self.sex is Sex.MALE:
            return (say("{bonus:+} against men.", bonus=self.bonus),)
        return (say("{bonus:+} against women.", bonus=self.bonus),)


@frozen
class WontPursue(_OfStat):
    """The monster does not chase you; with ``up_to_level``, only at that level or below."""

    stat = Stat.NO_PURSUIT
    up_to_level: int | None = None

    def amount(self, table: Table, scope: Scope) -> int:
        return int(self.up_to_level is None or table.players[scope.seat].level <= self.up_to_level)

    def sentences(self) -> Sentences:
        if self.up_to_level is None:
            return (say("You are not pursued when you run away."),)
        return (say("You are not pursued at level {level} or below.", level=self.up_to_level),)


@frozen
class NoEscape(_Flag):
    """You cannot get away, except by giving up a Sidekick."""

    stat = Stat.NO_ESCAPE
    template = mark("You cannot escape.")


@frozen
class NoHelp(_Flag):
    """You cannot get a helper. A helper who has already joined stays."""

    stat = Stat.NO_HELP
    template = mark("Nobody may join you as a helper.")


@frozen
class LootIfUnpursued(_Flag):
    """You loot the room after a lost fight in which no monster would pursue you."""

    stat = Stat.LOOT_UNPURSUED
    template = mark("If no monster would pursue you, you may loot the room after running.")


@frozen
class CannotWin(_Flag):
    """You stop one level below the winning level."""

    stat = Stat.NO_WIN
    template = mark("You cannot gain the winning level.")


@frozen
class FightAtLevel(_OfStat):
    """You fight with this level in place of your own; 0 leaves you only your bonuses."""

    stat = Stat.FIGHTING_LEVEL
    replaces = True
    level: int | Amount = field(validator=not_chosen)

    def amount(self, table: Table, scope: Scope) -> int:
        return value_of(self.level, table, scope) - table.players[scope.seat].level

    def sentences(self) -> Sentences:
        return (say("Your level counts as {level} in a fight.", level=self.level),)


@frozen
class WinningLevel(_OfStat):
    """The level that wins, in place of the one in the options."""

    stat = Stat.WINNING_LEVEL
    replaces = True
    level: int

    def amount(self, table: Table, scope: Scope) -> int:
        return self.level - table.options.winning_level

    def sentences(self) -> Sentences:
        return (say("The winning level is {level}.", level=self.level),)


_ADJUSTED: Final[dict[str, Callable[[int | Amount], Text]]] = {
    Stat.TREASURES: lambda n: say_n(
        "The monster that you fight is worth {n:+} treasure.",
        "The monster that you fight is worth {n:+} treasures.",
        n,
    ),
    Stat.HELPER_LEVELS: lambda n: say_n(
        "Gain a level for each monster that you help to kill.",
        "Gain {n} levels for each monster that you help to kill.",
        n,
    ),
    Stat.EARLY_WIN: lambda n: say_n(
        "A kill wins you the game one level early.", "A kill wins you the game {n} levels early.", n
    ),
    Stat.KICKS: lambda n: say("{n:+} to the doors that you kick each turn.", n=n),
    Stat.HAND_LIMIT: lambda n: say("{n:+} to your hand limit.", n=n),
    Stat.HEADGEAR: lambda n: say("{n:+} to the Headgear that you can wear.", n=n),
    Stat.ARMOR: lambda n: say("{n:+} to the Armor that you can wear.", n=n),
    Stat.FOOTGEAR: lambda n: say("{n:+} to the Footgear that you can wear.", n=n),
    Stat.HANDS: lambda n: say_n(
        "{n:+} hand to hold items with.", "{n:+} hands to hold items with.", n
    ),
    Stat.BIG_ITEMS: lambda n: say("{n:+} to the Big items that you can carry.", n=n),
    Stat.CLASSES: lambda n: say("{n:+} to the classes that you can have.", n=n),
    Stat.RACES: lambda n: say("{n:+} to the races that you can have.", n=n),
    Stat.ROLL: lambda n: say("{n:+} to every die roll of yours.", n=n),
    Stat.WINS_TIES: lambda n: say("Your side wins ties."),
    Stat.POWERS: lambda n: say("{n:+} to your Power allowance.", n=n),
    Stat.SIDEKICKS: lambda n: say("{n:+} to the Sidekicks that you can have.", n=n),
}
_WITHOUT_LIMIT: Final[dict[str, str]] = {
    Stat.HAND_LIMIT: mark("You have no hand limit."),
    Stat.HEADGEAR: mark("You can wear any number of Headgear items."),
    Stat.ARMOR: mark("You can wear any number of Armor items."),
    Stat.FOOTGEAR: mark("You can wear any number of Footgear items."),
    Stat.HANDS: mark("You have any number of hands."),
    Stat.BIG_ITEMS: mark("You can carry any number of Big items."),
    Stat.CLASSES: mark("You can have any number of classes."),
    Stat.RACES: mark("You can have any number of races."),
    Stat.POWERS: mark("You can have any number of Powers."),
    Stat.SIDEKICKS: mark("You can have any number of Sidekicks."),
}


@frozen
class Adjust(Adjustment):
    """Adds to a limit or a reward: ``Adjust(Stat.HANDS, 1)``.

    It takes ``TREASURES``, ``HELPER_LEVELS``, ``EARLY_WIN``, ``WINS_TIES``, ``ROLL``, ``KICKS``,
    ``HAND_LIMIT``, ``HEADGEAR``, ``ARMOR``, ``FOOTGEAR``, ``HANDS``, ``BIG_ITEMS``, ``CLASSES``,
    ``RACES``, ``POWERS`` and ``SIDEKICKS``, and a set's own stat, slot or sort of identity. The
    other stats have their own rule classes. ``AnyNumber()`` removes a limit.

    Raises ``ValueError`` for any other ``Stat``, and for ``AnyNumber`` if the stat is no limit.
    """

    stat: Stat | str = field()
    by: int | Amount = 1

    @stat.validator
    def _check_stat(self, _: object, stat: str) -> None:
        if stat in tuple(Stat) and stat not in _ADJUSTED:
            raise ValueError(f"'stat' must be in {', '.join(_ADJUSTED)}, not {str(stat)!r}")
        is_limit = stat in _WITHOUT_LIMIT or stat not in tuple(Stat)
        if isinstance(self.by, AnyNumber) and not (is_limit and self.by == AnyNumber()):
            raise ValueError("only a limit can be adjusted by AnyNumber, with no arguments")

    @property
    def topic(self) -> str:
        return self.stat

    def amount(self, table: Table, scope: Scope) -> int:
        return value_of(self.by, table, scope)

    def sentences(self) -> Sentences:
        if isinstance(self.by, AnyNumber):
            template = _WITHOUT_LIMIT.get(self.stat, mark("{keyword}: you have no limit."))
            return (say(template, keyword=self.stat),)
        if self.stat in _ADJUSTED:
            return (_ADJUSTED[self.stat](self.by),)
        return (say("{n:+} to your value of {keyword}.", keyword=self.stat, n=self.by),)


_FORBIDDEN: Final = {
    actions.Play: (mark("You may not play cards."), mark("Nobody may play cards.")),
    actions.Use: (mark("You may not use abilities."), mark("Nobody may use abilities.")),
    actions.Sell: (mark("You may not sell items."), mark("Nobody may sell items.")),
    actions.OfferTrade: (mark("You may not offer trades."), mark("Nobody may offer trades.")),
    actions.AskHelp: (mark("You may not ask for help."), mark("Nobody may ask for help.")),
    actions.Equip: (
        mark("You may not equip carried items."),
        mark("Nobody may equip carried items."),
    ),
    actions.Unequip: (mark("You may not unequip items."), mark("Nobody may unequip items.")),
    actions.Discard: (mark("You may not discard at will."), mark("Nobody may discard at will.")),
    actions.LookForTrouble: (
        mark("You may not look for trouble."),
        mark("Nobody may look for trouble."),
    ),
    actions.LootRoom: (
        mark("You may not loot the room if you can look for trouble."),
        mark("Nobody may loot the room who can look for trouble."),
    ),
}


@frozen
class Forbid(Veto):
    """Forbids a kind of action; with ``keyword`` or ``among``, only if it names such a card.

    It takes ``Play``, ``Use``, ``Sell``, ``OfferTrade``, ``AskHelp``, ``Equip``, ``Unequip``,
    ``Discard``, ``LookForTrouble`` and ``LootRoom``. For anything else, subclass ``Veto``.

    It applies to its holder, or to ``everyone``. Raises ``ValueError`` for any other action.
    """

    action: type[Action] = field(validator=in_(tuple(_FORBIDDEN)))
    keyword: str | None = field(default=None, kw_only=True)
    among: Cards | None = field(default=None, kw_only=True)

    def refusal(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        if type(action) is not self.action:
            return None
        if self.keyword or self.among:
            named = [card for card in cards_in(action) if card in table.rulebook.cards]
            named = find(Cards(keyword=self.keyword), table, scope, named)
            if not find(self.among or Cards(), table, scope, named):
                return None
        return refuse(
            "forbidden", "{card} forbids that. {rule}", card=scope.card, rule=self.sentences()
        )

    def sentences(self) -> Sentences:
        return (*self._ban(), *only(self.among))

    def _ban(self) -> Sentences:
        keyword = self.keyword
        if keyword and self.action is actions.Play:
            if self.everyone:
                return (say("Nobody may play {keyword} cards.", keyword=keyword),)
            return (say("You may not play {keyword} cards.", keyword=keyword),)
        text = (say(_FORBIDDEN[self.action][self.everyone]),)
        return (
            (*text, say("This is only about {keyword} cards.", keyword=keyword))
            if keyword
            else text
        )
