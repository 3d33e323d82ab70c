"""Effects on an open fight. Outside an open fight they do nothing, and cannot be chosen."""

from collections.abc import Sequence
from typing import Final

from attrs import field, frozen

from munchkin_core.effects.amounts import (
    for_each,
    not_chosen,
)
from munchkin_core.effects.conditions import in_use
from munchkin_core.effects.others import note_target
from munchkin_core.effects.wording import (
    NO_FIGHT,
    NOTHING_TO_DO,
    TREASURE,
    choosing_a_monster,
    choosing_a_player,
    more,
    one_of,
)
from munchkin_core.events import Boosted
from munchkin_core.extend import (
    ALL,
    Amount,
    Cards,
    Command,
    Context,
    Effect,
    Kind,
    Option,
    Phrase,
    Pick,
    Players,
    Refusal,
    Scope,
    Sentences,
    Stat,
    Table,
    Text,
    Timing,
    Who,
    Zone,
    counted,
    find,
    forced_help_refusal,
    mark,
    noun,
    refuse,
    value_of,
)

MONSTERS_IN_HAND: Final = Cards(zone=Zone.HAND, kind=Kind.MONSTER)
_AT_HAND: Final = Cards(zone=(Zone.ASIDE, Zone.HAND, Zone.DISCARD), which="this")


def is_open(table: Table) -> bool:
    """Return whether there is a fight that has not been decided."""
    return table.combat is not None and table.combat.outcome is None


@frozen
class _InFight(Effect):
    abstract = True
    public = ALL

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if is_open(table) else NO_FIGHT


@frozen
class Boost(_InFight):
    """The players get a bonus in this fight; with ``monsters``, the monsters do."""

    bonus: int | Amount = field(validator=not_chosen)
    monsters: bool = field(default=False, kw_only=True)

    def run(self, ctx: Context, scope: Scope) -> None:
        if is_open(ctx):
            bonus = value_of(self.bonus, ctx, scope)
            ctx.boost(scope, Stat.MONSTER_STRENGTH if self.monsters else Stat.STRENGTH, bonus)
            ctx.emit(Boosted(scope.seat, "monsters" if self.monsters else "players", bonus))

    def text(self) -> Sentences:
        if self.monsters:
            template = mark("{do:give|gives|give} the monsters {bonus:+}")
            return for_each(self.bonus, lambda bonus: Command(template, bonus=bonus))
        return for_each(
            self.bonus,
            lambda bonus: Command(
                "{do:give|gives|give} the players {bonus:+}",
                bonus=bonus, gain=(Timing.OWN_FIGHT, Phrase("{bonus:+}", bonus=bonus)),
            ),
        )  # fmt: skip


@frozen
class AddTreasure(_InFight):
    """This fight is worth more treasure, or less."""

    count: int | Amount = field(default=1, validator=not_chosen)

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.boost(scope, Stat.TREASURES, value_of(self.count, ctx, scope))

    def text(self) -> Sentences:
        template = mark("{do:make|makes|make} this fight worth {what}")
        return (Command(template, what=more(TREASURE, self.count)),)


@frozen(kw_only=True)
class _OnOneMonster(_InFight, Pick):
    abstract = True
    among: Cards | None = None
    """The monsters that it can act on."""

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        if table.combat is None or not is_open(table):
            return ()
        monsters, twins = table.combat.monsters, dict(table.combat.twins)
        hosts = find(Cards(which="host"), table, scope)
        meant = [card for card in (scope.target, scope.card) if card in monsters]
        meant += [monster for monster in monsters if twins.get(monster, monster) in hosts]
        return find(self.among or Cards(), table, scope, meant[:1] or monsters)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        if self.among and is_open(table) and not self.options(table, scope):
            return NOTHING_TO_DO
        return super().refusal(table, scope)

    def prompt(self, scope: Scope) -> Text:
        return choosing_a_monster(scope)

    def _monster(self) -> Text:
        if self.among is None:
            return Phrase("{on:a monster|this monster}")
        what = one_of("", Cards(kind=Kind.MONSTER), self.among)
        return Phrase("{on:{what:a}|this monster (only {what:a})}", what=what)


@frozen(kw_only=True)
class Dismiss(_OnOneMonster):
    """A monster leaves the fight. It gives no level, and treasure only if ``treasure`` is set.

    The monster is the target, or else the one that has this effect on its card or its enhancer, or
    else one that you choose.
    """

    friendly: bool = False
    treasure: bool = False

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.dismiss(str(option), "friendly" if self.friendly else "gone", treasure=self.treasure)

    def text(self) -> Sentences:
        goes = mark("{do:send|sends|send} {what} away")
        goes = mark("{do:make|makes|make} {what} friendly") if self.friendly else goes
        then = Command(goes, what=self._monster())
        if self.treasure:
            return (
                Command(
                    "{then} (it leaves its treasure, but gives no level)", then=then, is_remark=True
                ),
            )
        return (Command("{then} (it gives no level and no treasure)", then=then, is_remark=True),)


@frozen(kw_only=True)
class Kill(_OnOneMonster):
    """Kill one monster outright. Its levels and treasure come when no other monster is left.

    The monster is chosen as for :class:`Dismiss`. If the fight is then lost, it gives nothing.
    """

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.dismiss(str(option), "slain")

    def text(self) -> Sentences:
        template = mark("{do:kill|kills|kill} {what} outright, for the usual rewards")
        return (Command(template, what=self._monster()),)


@frozen
class Summon(_InFight, Pick):
    """Add a monster from your hand to the fight. ``Do(Dismiss(), Summon())`` swaps one."""

    brings_monsters = True
    among: Cards | None = field(default=None, kw_only=True)
    """The monsters that may be added."""

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        monsters = find(MONSTERS_IN_HAND, table, scope) if is_open(table) else ()
        return find(self.among or Cards(), table, scope, monsters)

    def is_open(self, table: Table, scope: Scope) -> bool:
        return bool(is_open(table) and table.players[scope.seat].hand)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.bring_in(scope.seat, str(option))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        own_hand = scope.other in (None, scope.seat)  # a refusal must not reveal a rival's hand
        if own_hand and is_open(table) and not self.options(table, scope):
            return refuse("no_effect", "You need a monster in your hand for that.")
        return super().refusal(table, scope)

    def prompt(self, scope: Scope) -> Text:
        return choosing_a_monster(scope)

    def text(self) -> Sentences:
        what = counted(one_of("", Cards(kind=Kind.MONSTER), self.among))
        return (
            Command("{do:add|adds|add} {what} from {you:your|their} hand to the fight", what=what),
        )


@frozen
class FightThis(Effect):
    """A monster joins the fight or starts one: the target if it lies aside, or else this card.

    This card may lie aside, in your hand or in the discards.
    """

    brings_monsters = True

    def run(self, ctx: Context, scope: Scope) -> None:
        cards = [card for card in ctx.aside if card == scope.target] + find(_AT_HAND, ctx, scope)
        for card in [card for card in cards if ctx.rulebook.traits[card].foe][:1]:
            ctx.bring_in(scope.seat, card)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return NO_FIGHT if table.combat and not is_open(table) else None

    def text(self) -> Sentences:
        what = Phrase("the monster at hand")
        return (Command("{do:bring|brings|bring} {what} into the fight", what=what),)


@frozen
class TakeOverFight(_InFight):
    """You become the fighter: you may ask for help, and you get the rewards or run away.

    Any helper leaves the fight. If it was the old fighter's turn, they may still loot the room.
    ``PickRival(TakeOverFight())`` hands your fight to a rival.
    """

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.join_fight(scope.seat, as_fighter=True)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        if table.combat and table.combat.fighter == scope.seat:
            return NOTHING_TO_DO
        return super().refusal(table, scope)

    def text(self) -> Sentences:
        template = mark(
            "{do:take|takes|take} over the fight and its rewards (the old fighter's turn then"
            " goes on, and the room may be looted)"
        )
        return (Command(template),)


@frozen
class CompelHelp(Pick):
    """A player of your choice must help you. With ``keyword``, they must be using such a card."""

    public = ALL
    keyword: str | None = None
    among: Players | None = field(default=None, kw_only=True)
    """The players who can be forced."""

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        if forced_help_refusal(table, scope.seat) or not table.players[scope.seat].alive:
            return ()
        rivals = find(Players(having=in_use(self.keyword) if self.keyword else None), table, scope)
        return [seat for seat in find(self.among or Who.OTHERS, table, scope) if seat in rivals]

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        note_target(ctx, scope, self.among, int(option))
        ctx.join_fight(int(option))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        if self.options(table, scope):
            return None
        return forced_help_refusal(table, scope.seat) or NOTHING_TO_DO

    def prompt(self, scope: Scope) -> Text:
        return choosing_a_player(scope)

    def text(self) -> Sentences:
        who = (self.among or Players()).phrase()
        if self.keyword:
            using = noun(keyword=self.keyword)
            who = Phrase("{noun} using {what:a}", noun=counted(who), what=using, definite=True)
        template = mark(
            "{do:force|forces|force} {who} to help {you:you|them}"
            " (not in a fight that would win {you:you|them} the game)"
        )
        return (Command(template, who=counted(who)),)
