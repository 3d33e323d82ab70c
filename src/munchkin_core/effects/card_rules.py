"""Ready-made rules, which hold while a card is in play, or for the whole table.

On a monster or its enhancer, "you" is each player who fights it.
"""

from typing import ClassVar, Final

from attrs import field, frozen
from attrs.validators import in_

from munchkin_core import actions
from munchkin_core.actions import Action
from munchkin_core.effects.amounts import (
    AnyNumber,
    for_each,
    not_chosen,
)
from munchkin_core.effects.conditions import NEVER_SPARE, in_use, with_keyword
from munchkin_core.effects.wording import CARD, ITEM, LEVEL, MONSTER, TREASURE, more, narrowed
from munchkin_core.extend import (
    Adjustment,
    Amount,
    Cards,
    Phrase,
    Players,
    Refusal,
    Scope,
    Sentences,
    Sex,
    Stat,
    Statement,
    Table,
    Text,
    Veto,
    Who,
    cards_in,
    counted,
    find,
    has_identity,
    mark,
    noun,
    refuse,
    value_of,
)

_AGAINST: Final = mark("{bonus:+} against {who}")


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
        return (Statement(self.template),)


@frozen
class _Scaled(_OfStat):
    abstract = True
    bonus: int | Amount = field(validator=not_chosen)
    per: str | None = field(default=None, kw_only=True)

    def amount(self, table: Table, scope: Scope) -> int:
        times = len(find(in_use(self.per), table, scope)) if self.per else 1
        return value_of(self.bonus, table, scope) * times

    def _is_local(self) -> bool:
        return isinstance(self.bonus, int)

    def _gives(self, bonus: int | Amount) -> Text:
        raise NotImplementedError

    def sentences(self) -> Sentences:
        if not self.per:
            return for_each(self.bonus, self._gives)
        what = Phrase("{noun} that {you:you|they} have in use", noun=noun(keyword=self.per))
        if self.per in NEVER_SPARE:
            what = Phrase("{noun} that {you:you|they} have", noun=noun(keyword=self.per))
        each = counted(what, "each")
        return (Statement("{first} for {what}", first=self._gives(self.bonus), what=each),)


@frozen
class Bonus(_Scaled):
    """Adds to your strength; with ``per``, once for each card of yours with that keyword."""

    stat = Stat.STRENGTH

    def _gives(self, bonus: int | Amount) -> Text:
        gain = Phrase("{bonus:+} strength", bonus=bonus)
        return Statement("{bonus:+} to {you:your|their} strength", bonus=bonus, lasting_gain=gain)


@frozen
class MonsterBonus(_Scaled):
    """Adds to the monster's strength. It counts once, even if it applies to both players."""

    stat = Stat.MONSTER_STRENGTH

    def sentences(self) -> Sentences:
        if not self.per:
            return super().sentences()
        return (*super().sentences(), Statement("of two fighters, only the one with more counts"))

    def _gives(self, bonus: int | Amount) -> Text:
        against = Statement(_AGAINST, bonus=bonus)
        return Statement("the monster gets {bonus:+}", bonus=bonus, for_people=against)


@frozen
class RunBonus(_Scaled):
    """Adds to your rolls to run away."""

    stat = Stat.RUN

    def _gives(self, bonus: int | Amount) -> Text:
        gain = Statement("{bonus:+} to run away", bonus=bonus)
        return Statement(gain.template, bonus=bonus, lasting_gain=gain)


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

    def _is_local(self) -> bool:
        return isinstance(self.bonus, int)

    def sentences(self) -> Sentences:
        who = noun(card=self.card) if self.card else Players(Who.EVERYONE, sex=self.sex).phrase()
        template = mark("{on:the monster gets |}{bonus:+} against {who}")
        return (Statement(template, bonus=self.bonus, who=who),)


@frozen
class WontPursue(_OfStat):
    """The monster does not chase you; with ``up_to_level``, only at that level or below."""

    stat = Stat.NO_PURSUIT
    up_to_level: int | None = None

    def amount(self, table: Table, scope: Scope) -> int:
        return int(self.up_to_level is None or table.players[scope.seat].level <= self.up_to_level)

    def sentences(self) -> Sentences:
        if self.up_to_level is None:
            template = mark(
                "{on:monsters do not pursue {you:you|them}|the monster will not pursue anyone}"
            )
            return (Statement(template, for_people=Statement("will not pursue {who}")),)
        template = mark(
            "{on:monsters do not pursue {you:you|them} at|will not pursue anyone of}"
            " level {level} or below"
        )
        return (Statement(template, level=self.up_to_level),)


@frozen
class NoEscape(_Flag):
    """You cannot get away, except by giving up a Sidekick."""

    stat = Stat.NO_ESCAPE
    template = mark("{on:{you:you|they} cannot escape|there is no escape from this monster}")


@frozen
class NoHelp(_Flag):
    """You cannot get a helper. A helper who has already joined stays."""

    stat = Stat.NO_HELP
    template = mark(
        "{on:nobody may join {you:you|them} as a helper"
        "|this monster must be fought alone (a helper who has already joined stays)}"
    )


@frozen
class LootIfUnpursued(_Flag):
    """You loot the room after a lost fight in which no monster would pursue you."""

    stat = Stat.LOOT_UNPURSUED
    template = mark("after a lost fight with no pursuit, {you:you|they} may loot the room")


@frozen
class CannotWin(_Flag):
    """You stop one level below the winning level."""

    stat = Stat.NO_WIN
    template = mark("{you:you|they} cannot gain the winning level")


@frozen
class FightAtLevel(_OfStat):
    """You fight with this level in place of your own; 0 leaves you only your bonuses."""

    stat = Stat.FIGHTING_LEVEL
    replaces = True
    level: int | Amount = field(validator=not_chosen)

    def amount(self, table: Table, scope: Scope) -> int:
        return value_of(self.level, table, scope) - table.players[scope.seat].level

    def sentences(self) -> Sentences:
        return (Statement("{you:your|their} level counts as {n} in a fight", n=self.level),)


@frozen
class WinningLevel(_OfStat):
    """The level that wins, in place of the one in the options."""

    stat = Stat.WINNING_LEVEL
    replaces = True
    level: int

    def amount(self, table: Table, scope: Scope) -> int:
        return self.level - table.options.winning_level

    def sentences(self) -> Sentences:
        return (Statement("{you:your|their} winning level is {level}", level=self.level),)


_WEAR: Final = mark("{you:you|they} can wear {what}")
_HAVE: Final = mark("{you:you|they} can have {what}")
_COUNTED: Final[dict[str, tuple[str, Text]]] = {
    Stat.TREASURES: (
        mark("{on:the monsters that {you:you|they} fight have|the monster has} {what}"),
        TREASURE,
    ),
    Stat.KICKS: (mark("{you:you|they} kick {what} each turn"), noun("door; doors")),
    Stat.HEADGEAR: (_WEAR, noun(keyword="headgear")),
    Stat.ARMOR: (_WEAR, noun(keyword="armor")),
    Stat.FOOTGEAR: (_WEAR, noun(keyword="footgear")),
    Stat.HANDS: (mark("{you:you|they} have {what} for items"), noun("hand; hands")),
    Stat.BIG_ITEMS: (mark("{you:you|they} can carry {what}"), noun(keyword="big")),
    Stat.CLASSES: (_HAVE, noun(keyword="class")),
    Stat.RACES: (_HAVE, noun(keyword="race")),
    Stat.SIDEKICKS: (_HAVE, noun(keyword="sidekick")),
    Stat.HAND_LIMIT: (mark("{you:you|they} can keep {what} in hand"), CARD),
}
_ADDED: Final[dict[str, str]] = {
    Stat.HELPER_LEVELS: mark("{n:+} to the levels that {you:you|they} gain for helping in a kill"),
    Stat.EARLY_WIN: mark("{n:+} to the levels by which a kill wins {you:you|them} the game early"),
    Stat.ROLL: mark("{n:+} to each of {you:your|their} die rolls"),
    Stat.WINS_TIES: mark("{n:+} to {you:your|their} side's claim on ties"),
    Stat.POWERS: mark("{n:+} to the total rank of Powers that {you:you|they} can have"),
}
_GAINED: Final[dict[str, str]] = {
    Stat.HELPER_LEVELS: mark(
        "{you:you|they} go up {what} for each monster that {you:you|they} help to kill"
    ),
    Stat.EARLY_WIN: mark("a kill wins {you:you|them} the game {what} early"),
}
_ADJUSTED: Final = (*_COUNTED, *_ADDED)
_LIMITS: Final = {*_COUNTED, Stat.POWERS} - {Stat.TREASURES, Stat.KICKS}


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
        is_limit = stat in _LIMITS or stat not in tuple(Stat)
        if isinstance(self.by, AnyNumber) and not (is_limit and self.by == AnyNumber()):
            raise ValueError("only a limit can be adjusted by AnyNumber, with no arguments")

    @property
    def topic(self) -> str:
        return self.stat

    def amount(self, table: Table, scope: Scope) -> int:
        return value_of(self.by, table, scope)

    def _is_local(self) -> bool:
        return isinstance(self.by, int) or type(self.by) is AnyNumber

    def sentences(self) -> Sentences:
        stat, by = self.stat, self.by
        if isinstance(by, AnyNumber):
            if stat not in _LIMITS:
                return (Statement("{you:your|their} {keyword} has no limit", keyword=stat),)
            template, thing = _COUNTED.get(stat, (_HAVE, noun(keyword="power")))
            return (Statement(template, what=counted(thing, AnyNumber(at_least=0))),)
        if stat in _COUNTED:
            return (Statement(_COUNTED[stat][0], what=more(_COUNTED[stat][1], by)),)
        if stat in _GAINED and isinstance(by, int) and by > 0:
            return (Statement(_GAINED[stat], what=counted(LEVEL, by)),)
        if (stat, by) == (Stat.WINS_TIES, 1):
            return (Statement("{you:your|their} side wins ties"),)
        template = _ADDED.get(stat, mark("{n:+} to {you:your|their} {keyword}"))
        return for_each(by, lambda n: Statement(template, n=n, keyword=stat))


_FORBIDDEN: Final = {
    actions.Play: (mark("play {what}"), CARD),
    actions.Use: (mark("use the abilities of {what}"), CARD),
    actions.Sell: (mark("sell {what}"), ITEM),
    actions.OfferTrade: (mark("offer to trade {what}"), ITEM),
    actions.AskHelp: (mark("offer {what} for help"), None),
    actions.Equip: (mark("equip {what} already on the table"), ITEM),
    actions.Unequip: (mark("unequip {what}"), ITEM),
    actions.Discard: (mark("discard {what} at will"), CARD),
    actions.LookForTrouble: (mark("look for trouble with {what}"), MONSTER),
    actions.LootRoom: (mark("loot the room with {what}"), None),
}
_FORBIDDEN_WHOLLY: Final = {
    actions.Use: mark("use any optional ability"),
    actions.AskHelp: mark("ask for help"),
    actions.Equip: mark("equip carried items"),
    actions.LookForTrouble: mark("look for trouble"),
    actions.LootRoom: mark("loot the room while able to look for trouble"),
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
            named = find(with_keyword(self.keyword), table, scope, named)
            if not (find(self.among, table, scope, named) if self.among else named):
                return None
        return refuse(
            "forbidden", "{card} forbids that. {rule}", card=scope.card, rule=self.sentences()
        )

    def sentences(self) -> Sentences:
        template, what = _FORBIDDEN[self.action]
        if self.keyword or self.among:
            what = narrowed(Cards(keyword=self.keyword), self.among).phrase()
        else:
            template = _FORBIDDEN_WHOLLY.get(self.action, template)
        act = Phrase(template, what=what)
        if self.everyone:
            return (Statement("nobody may {act}", act=act),)
        return (Statement("{you:you|they} may not {act}", act=act),)
