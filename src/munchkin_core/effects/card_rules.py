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
    """The base class of rules that add a bonus to one stat.

    Args:
        bonus: The number to add. A negative number is a penalty.
        per: A keyword. The bonus then counts once for each card with it that you have in use.
            Prefer ``Count(Cards(keyword=per, in_use=True), times=bonus)`` as the ``bonus``, which
            does the same for a plain number and takes any filter.
    """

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
    """A rule that adds to your strength.

    It holds for as long as its card is in play. ``Boost`` is an effect, which adds to one fight. An
    item that always gives the same number needs only its own ``bonus``.

    Raises:
        ValueError: If ``bonus`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.CharacterClass(
                "porter",
                rules=[
                    fx.Bonus(fx.Count(fx.Cards(big=True), times=2)),
                ],
            )
    """

    stat = Stat.STRENGTH

    def _gives(self, bonus: int | Amount) -> Text:
        gain = Phrase("{bonus:+} strength", bonus=bonus)
        return Statement("{bonus:+} to {you:your|their} strength", bonus=bonus, lasting_gain=gain)


@frozen
class MonsterBonus(_Scaled):
    """A rule that adds to a monster's strength.

    On a monster or its enhancer, it adds to that monster. On your own card, it adds to each monster
    that you fight. If it applies to both players in a fight, it counts once, with the number that
    is further from 0. A monster's strength never falls below 1.

    Raises:
        ValueError: If ``bonus`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.Monster(
                "school_bully",
                level=4,
                rules=[fx.MonsterBonus(3, when=fx.Alone())],
                bad_stuff=fx.LoseItem(),
            )
    """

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
    """A rule that adds to your rolls to run away.

    On a monster, it adds to the rolls to run from that monster. It holds for as long as its card is
    in play. ``BoostRun`` is an effect, which adds to one attempt to run.

    Raises:
        ValueError: If ``bonus`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.Item(
                "greased_slippers",
                slot=cards.Slot.FOOTGEAR,
                gold=300,
                rules=[fx.RunBonus(1)],
            )
    """

    stat = Stat.RUN

    def _gives(self, bonus: int | Amount) -> Text:
        gain = Statement("{bonus:+} to run away", bonus=bonus)
        return Statement(gain.template, bonus=bonus, lasting_gain=gain)


@frozen
class Against(_OfStat):
    """A rule that adds to a monster's strength against one class, race, other identity or sex.

    It counts once if the fighter or the helper fits, or if both do. A positive bonus against an
    identity is a drawback, so it does not count against a player whose drawbacks are lifted by a
    card such as ``SuperMunchkin``. For any other condition, use ``MonsterBonus`` with ``when``.

    Args:
        card: The id of the identity. Leave it as ``None`` if you give ``sex``.
        sex: The sex of the character. Leave it as ``None`` if you give ``card``.
        bonus: The number to add to the monster's strength. A negative number makes it weaker.

    Raises:
        ValueError: If both or neither of ``card`` and ``sex`` are given, or if ``bonus`` is
            ``AnyNumber``.

    Example:
        .. example-card::

            cards.Monster(
                "angry_woodcutter",
                level=6,
                rules=[fx.Against("fantasy/elf", bonus=4)],
                bad_stuff=fx.LoseLevels(2),
            )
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
    """A rule that lets you get away from a monster without a roll, after a lost fight.

    On a monster or its enhancer, it is about that monster. On your own card it is about every
    monster, but it does not work while ``NoEscape`` holds for you.

    Args:
        up_to_level: The highest level at which you are let go. ``None`` means any level.

    Example:
        .. example-card::

            cards.Monster(
                "proud_griffin",
                level=16,
                treasures=4,
                rules=[fx.WontPursue(up_to_level=4)],
                bad_stuff=fx.Death(),
            )
    """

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
    """A rule that makes a monster catch you without a roll when you run away.

    On a monster or its enhancer, it is about that monster. On your own card it is about every
    monster.

    Only ``Escape(certain=True)`` still gets you away, as giving up a Sidekick does. A monster whose
    own ``WontPursue`` holds, or whose enhancer's does, still lets you go.

    Example:
        .. example-card::

            cards.Monster(
                "living_quicksand",
                level=3,
                rules=[fx.NoEscape()],
                bad_stuff=fx.LoseItem(),
            )
    """

    stat = Stat.NO_ESCAPE
    template = mark("{on:{you:you|they} cannot escape|there is no escape from this monster}")


@frozen
class NoHelp(_Flag):
    """A rule that stops you from getting a helper.

    A helper who has already joined stays. Other players can still play cards on the fight.

    Example:
        .. example-card::

            cards.Monster(
                "duelling_ghost",
                level=7,
                treasures=2,
                rules=[fx.NoHelp()],
                bad_stuff=fx.LoseLevels(1),
            )
    """

    stat = Stat.NO_HELP
    template = mark(
        "{on:nobody may join {you:you|them} as a helper"
        "|this monster must be fought alone (a helper who has already joined stays)}"
    )


@frozen
class LootIfUnpursued(_Flag):
    """A rule that lets you loot the room after a lost fight in which no monster pursues you.

    It works only for the fighter. Use it together with ``WontPursue``.

    Example:
        .. example-card::

            cards.Monster(
                "drowsy_bear",
                level=12,
                rules=[
                    fx.WontPursue(up_to_level=3),
                    fx.LootIfUnpursued(),
                ],
                bad_stuff=fx.LoseLevels(2),
            )
    """

    stat = Stat.LOOT_UNPURSUED
    template = mark("after a lost fight with no pursuit, {you:you|they} may loot the room")


@frozen
class CannotWin(_Flag):
    """A rule that keeps you one level below the winning level.

    Even a kill does not take you further. It does not stop the effect ``Win``, which needs no
    level.

    Example:
        .. example-card::

            cards.Item(
                "devils_bargain",
                bonus=6,
                rules=[fx.CannotWin()],
            )
    """

    stat = Stat.NO_WIN
    template = mark("{you:you|they} cannot gain the winning level")


@frozen
class FightAtLevel(_OfStat):
    """A rule that makes you fight with another level in place of your own.

    Your bonuses are added as usual, and your real level does not change. If several of these rules
    hold, only the last one counts.

    Args:
        level: The level to fight with. With 0 you have only your bonuses.

    Raises:
        ValueError: If ``level`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.Monster(
                "memory_moth",
                level=3,
                rules=[fx.FightAtLevel(1)],
                bad_stuff=fx.LoseLevels(1),
            )
    """

    stat = Stat.FIGHTING_LEVEL
    replaces = True
    level: int | Amount = field(validator=not_chosen)

    def amount(self, table: Table, scope: Scope) -> int:
        return value_of(self.level, table, scope) - table.players[scope.seat].level

    def sentences(self) -> Sentences:
        return (Statement("{you:your|their} level counts as {n} in a fight", n=self.level),)


@frozen
class WinningLevel(_OfStat):
    """A rule that sets the level at which you win, in place of ``Options.winning_level``.

    If several of these rules hold, only the last one counts. A card's rule comes after a table
    rule.

    Args:
        level: Your winning level.

    Example:
        .. example-card::

            cards.CharacterClass(
                "perfectionist",
                rules=[fx.Bonus(3), fx.WinningLevel(11)],
            )
    """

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
    """A rule that adds to a limit, a reward or a set's own stat.

    It takes ``TREASURES``, ``HELPER_LEVELS``, ``EARLY_WIN``, ``WINS_TIES``, ``ROLL``, ``KICKS``,
    ``HAND_LIMIT``, ``HEADGEAR``, ``ARMOR``, ``FOOTGEAR``, ``HANDS``, ``BIG_ITEMS``, ``CLASSES``,
    ``RACES``, ``POWERS`` and ``SIDEKICKS``. The other values of ``Stat`` have their own rules, such
    as ``Bonus`` for strength.

    The change ends when the card leaves play. For a lasting change to a set's own stat, use the
    effect ``ChangeStat``. ``Adjustment`` is the base class to subclass for a rule of your own.

    Args:
        stat: One of those values of ``Stat``, or the name of a set's own stat, slot or sort of
            identity.
        by: The number to add. It may be negative. ``AnyNumber()`` removes a limit.

    Raises:
        ValueError: If ``stat`` is any other ``Stat``. If ``by`` is an ``AnyNumber`` that has
            arguments, or is one for a ``Stat`` that is not a limit.

    Example:
        .. example-card::

            cards.Item(
                "clockwork_arm",
                gold=500,
                rules=[fx.Adjust(fx.Stat.HANDS, 1)],
            )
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
    """A rule that forbids one kind of action, or only its use with certain cards.

    It binds its holder, or ``everyone``. It never forbids a player's only way to move the game on.
    For any other ban, subclass ``Veto``.

    Args:
        action: The class of the action: ``Play``, ``Use``, ``Sell``, ``OfferTrade``, ``AskHelp``,
            ``Equip``, ``Unequip``, ``Discard``, ``LookForTrouble`` or ``LootRoom``.
        keyword: Forbids the action only if it names a card with this keyword. Prefer
            ``among=Cards(keyword=...)``, which does the same and takes any filter.
        among: Forbids the action only if it names a card that fits this filter. A card that is only
            the action's target does not count. With neither ``keyword`` nor ``among``, every action
            of the class is forbidden.

    Raises:
        ValueError: If ``action`` is any other class.

    Example:
        .. example-card::

            cards.Monster(
                "customs_officer",
                level=6,
                rules=[
                    fx.Forbid(
                        actions.Play,
                        among=fx.Cards(kind=fx.Kind.ONE_SHOT),
                        everyone=True,
                    ),
                ],
                bad_stuff=fx.LoseItem(),
            )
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
