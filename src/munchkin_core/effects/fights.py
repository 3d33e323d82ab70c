"""Effects on a fight. Except for ``FightThis``, they do nothing outside an open fight."""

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
    """Give the players, or the monsters, a bonus in this fight.

    The bonus goes to a side, so you need not be in the fight. It stays until the fight ends, even
    if its card leaves play. ``Bonus`` is different: it is a rule that holds for as long as its card
    is in play.

    If there is no fight, or the fight is already decided, nothing happens, and an ability or an
    ``Instant`` with this effect is refused. As a cost, it always counts as paid.

    Args:
        bonus: The strength to add. A negative number is a penalty. An amount is read once, when the
            effect happens.
        monsters: Whether the monsters get the bonus, in place of the players. It counts once,
            however many monsters there are.

    Raises:
        ValueError: If ``bonus`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.Item(
                "war_kazoo",
                rules=[
                    fx.Ability(
                        fx.Boost(3),
                        cost=fx.DiscardCards(1),
                        timing=fx.Timing.OWN_FIGHT,
                        per_fight=1,
                    )
                ],
            )
    """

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
    """Make this fight worth more treasure, or less.

    The change belongs to the whole fight, and not to one monster. The total never falls below 0. A
    lost fight gives no treasure.

    If there is no fight, or the fight is already decided, nothing happens, and an ability or an
    ``Instant`` with this effect is refused. As a cost, it always counts as paid.

    Args:
        count: The number of treasures to add. A negative number takes some away.

    Raises:
        ValueError: If ``count`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.Instant(
                "bulging_purse",
                timing=fx.Timing.ANY_FIGHT,
                effect=fx.AddTreasure(2),
            )
    """

    count: int | Amount = field(default=1, validator=not_chosen)

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.boost(scope, Stat.TREASURES, value_of(self.count, ctx, scope))

    def text(self) -> Sentences:
        template = mark("{do:make|makes|make} this fight worth {what}")
        return (Command(template, what=more(TREASURE, self.count)),)


@frozen(kw_only=True)
class _OnOneMonster(_InFight, Pick):
    """An effect on one monster of the open fight.

    Args:
        among: The monsters that it can act on. With ``None``, it can act on any monster in the
            fight.
    """

    abstract = True
    among: Cards | None = None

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
    """Send one monster out of the fight, for no level.

    The monster is the target, if the card was played on one. Otherwise it is the monster that has
    this effect on its own card or on its enhancer. Otherwise you choose one. To get the monster's
    levels too, use ``Kill``.

    If there is no undecided fight, or no monster fits ``among``, nothing happens, and an ability or
    an ``Instant`` with this effect is refused. As a cost, it always counts as paid.

    Args:
        friendly: Whether the monster turns friendly. If all the monsters do, the fighter may still
            loot the room.
        treasure: Whether it leaves its treasure. That is paid once the other monsters are dead or
            gone, and not if the fight is lost.

    Example:
        .. example-card::

            cards.Instant(
                "dinner_bell",
                timing=fx.Timing.ANY_FIGHT,
                effect=fx.Dismiss(treasure=True),
            )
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
    """Kill one monster outright, whatever its strength.

    Its levels and treasure come when no other monster is left. If the fight is lost, it gives
    nothing. The event ``Slain`` happens at once, and ``Killed`` follows when the fight is won.

    The monster is picked as for ``Dismiss``: the target, or the monster that has this effect, or
    else one that you choose. If there is no undecided fight, or no monster fits ``among``, nothing
    happens, and an ability or an ``Instant`` with this effect is refused. As a cost, it always
    counts as paid.

    Example:
        .. example-card::

            cards.Instant(
                "open_the_curtains",
                timing=fx.Timing.ANY_FIGHT,
                effect=fx.Kill(among=fx.Cards(undead=True)),
            )
    """

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.dismiss(str(option), "slain")

    def text(self) -> Sentences:
        template = mark("{do:kill|kills|kill} {what} outright, for the usual rewards")
        return (Command(template, what=self._monster()),)


@frozen
class Summon(_InFight, Pick):
    """Add a monster of your choice from your hand to the fight.

    ``Do(Dismiss(), Summon())`` swaps one monster for another. You are asked whenever you hold any
    card, so that nobody learns what you hold. It never starts a fight, as ``FightThis`` can.

    If there is no undecided fight, or you hold no monster that fits, nothing happens, and an
    ability or an ``Instant`` with this effect is refused. As a cost, it always counts as paid.

    Args:
        among: The monsters that may be added. With ``None``, any monster may.

    Example:
        .. example-card::

            cards.Instant(
                "graveyard_shift",
                timing=fx.Timing.ANY_FIGHT,
                effect=fx.Summon(among=fx.Cards(undead=True)),
            )
    """

    brings_monsters = True
    among: Cards | None = field(default=None, kw_only=True)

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
    """Bring this monster into the fight, or start a fight with it.

    The monster is the target, if that is a monster that lies aside. Otherwise it is the card that
    has this effect, which may lie aside, in your hand or in the discards. If there is no fight, you
    become the fighter. To choose a monster from your hand, use ``Summon``.

    If neither card is such a monster, nothing happens. If the fight is already decided, nothing
    happens either, and an ability or an ``Instant`` with this effect is refused. As a cost, it
    always counts as paid.

    Example:
        .. example-card::

            cards.Monster(
                "nosy_ghost",
                level=2,
                rules=[
                    fx.On(
                        events.MonsterAppeared,
                        fx.FightThis(),
                        who=fx.Who.EVERYONE,
                        may=True,
                        works_from=fx.Zone.HAND,
                    )
                ],
            )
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
    """Become the fighter in place of another player.

    You may ask for help, and you get the rewards or run away. Any helper leaves the fight, and
    everyone must pass again. If it was the old fighter's turn, they may still loot the room.
    ``PickRival(TakeOverFight())`` hands your fight to a rival.

    If there is no undecided fight, or you are already the fighter, nothing happens, and an ability
    or an ``Instant`` with this effect is refused. As a cost, it always counts as paid.

    Example:
        .. example-card::

            cards.Instant(
                "glory_hound",
                timing=fx.Timing.ANY_FIGHT,
                effect=fx.TakeOverFight(),
            )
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
    """Force a rival of your choice to help you in your fight.

    The helper gets no share of the treasure. You must be the fighter in an undecided fight, have no
    helper, and be allowed one. The fight must not be one that would win you the game. If it becomes
    such a fight later, the helper is released.

    If one of those conditions fails, or no rival fits, nothing happens, and an ability or an
    ``Instant`` with this effect is refused. As a cost, it always counts as paid.

    Args:
        keyword: Only a player who is using a card with this keyword can be forced. Prefer
            ``among=Players(having=Cards(keyword=..., in_use=True))``, which picks the same players.
        among: The players who can be forced. With ``None``, any rival can.

    Example:
        .. example-card::

            cards.Instant(
                "old_favor",
                timing=fx.Timing.OWN_FIGHT,
                effect=fx.CompelHelp(
                    among=fx.Players(rank="higher")
                ),
            )
    """

    public = ALL
    keyword: str | None = None
    among: Players | None = field(default=None, kw_only=True)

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
