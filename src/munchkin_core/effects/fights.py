"""Effects on an open fight. Outside an open fight they do nothing, and cannot be chosen."""

from collections.abc import Sequence

from attrs import evolve, field, frozen

from munchkin_core.effects.flow import nothing_to_do
from munchkin_core.model.effect import Effect, Pick
from munchkin_core.model.events import Boosted
from munchkin_core.model.pieces import ALL
from munchkin_core.model.refusals import NO_FIGHT
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import MONSTERS, PLAYERS, Option
from munchkin_core.model.words import Refusal, Sentences, Text, refuse, say, say_n
from munchkin_core.queries.loadout import count_cards
from munchkin_core.queries.monsters import monster_meant, monsters_in_hand, open_fight
from munchkin_core.queries.seats import rivals
from munchkin_core.rules import fights, help
from munchkin_core.rules.fights import BringsMonsters
from munchkin_core.rules.rewards import would_win_game


@frozen
class _InFight(Effect):
    abstract = True
    public = ALL

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if open_fight(table) else NO_FIGHT


@frozen
class Boost(_InFight):
    """The players get a bonus in this fight; with ``monsters``, the monsters do."""

    bonus: int
    monsters: bool = field(default=False, kw_only=True)

    def run(self, ctx: Context, scope: Scope) -> None:
        if open_fight(ctx):
            side = MONSTERS if self.monsters else PLAYERS
            fights.boost(ctx, scope, side, self.bonus)
            ctx.emit(Boosted(scope.seat, side, self.bonus))

    def text(self) -> Sentences:
        if self.monsters:
            return (say("The monsters get {bonus:+} in this fight.", bonus=self.bonus),)
        return (say("The players get {bonus:+} in this fight.", bonus=self.bonus),)


@frozen
class AddTreasure(_InFight):
    """This fight is worth more treasure, or less."""

    count: int = 1

    def run(self, ctx: Context, scope: Scope) -> None:
        if fight := open_fight(ctx):
            ctx.revise(combat=evolve(fight, owed=fight.owed + self.count))

    def text(self) -> Sentences:
        return (
            say_n(
                "This fight is worth {n:+} treasure.",
                "This fight is worth {n:+} treasures.",
                self.count,
            ),
        )


@frozen(kw_only=True)
class Dismiss(_InFight, Pick):
    """A monster leaves the fight. It gives no level, and treasure only if ``treasure`` is set.

    The monster is the target, or else the one that has this effect on its card or its enhancer, or
    else one that you choose.
    """

    friendly: bool = False
    treasure: bool = False

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        fight = open_fight(table)
        if fight is None:
            return ()
        meant = monster_meant(table, scope)
        return (meant,) if meant else fight.monsters

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        fights.dismiss(ctx, str(option), friendly=self.friendly, treasure=self.treasure)

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must choose a monster for {card}.", seat=scope.seat, card=scope.card)

    def text(self) -> Sentences:
        goes = (
            say("The monster turns friendly.") if self.friendly else say("The monster goes away.")
        )
        if self.treasure:
            return goes, say("It leaves its treasure, but gives no level.")
        return goes, say("It gives no level and no treasure.")


@frozen
class Summon(_InFight, Pick, BringsMonsters):
    """Add a monster from your hand to the fight. ``Do(Dismiss(), Summon())`` swaps one."""

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return monsters_in_hand(table, scope.seat) if open_fight(table) else ()

    def is_open(self, table: Table, scope: Scope) -> bool:
        return bool(open_fight(table) and table.players[scope.seat].hand)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        fights.bring_in(ctx, scope.seat, str(option))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        own_hand = scope.other in (None, scope.seat)  # a refusal must not reveal a rival's hand
        if own_hand and open_fight(table) and not self.options(table, scope):
            return refuse("no_effect", "You need a monster in your hand for that.")
        return super().refusal(table, scope)

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must choose a monster for {card}.", seat=scope.seat, card=scope.card)

    def text(self) -> Sentences:
        return (say("Add a monster from your hand to the fight."),)


@frozen
class FightThis(Effect, BringsMonsters):
    """The scope's target, or else its card, joins the fight or starts one. It must lie aside."""

    def run(self, ctx: Context, scope: Scope) -> None:
        card = scope.target if scope.target in ctx.aside else scope.card
        if card in ctx.aside and ctx.rulebook.traits[card].foe:
            fights.bring_in(ctx, scope.seat, card)

    def text(self) -> Sentences:
        return (say("Bring it into the fight."),)


@frozen
class CompelHelp(Pick):
    """A player of your choice must help you. With ``keyword``, they must be using such a card."""

    public = ALL
    keyword: str | None = None

    def _blocked(self, table: Table, seat: int) -> Refusal | None:
        if refusal := help.helper_refusal(table, seat):
            return refusal
        if would_win_game(table):
            return refuse(
                "would_win", "Nobody can be forced to help in a fight that wins the game."
            )
        return None

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        if self._blocked(table, scope.seat) or not table.players[scope.seat].alive:
            return ()
        seats = rivals(table, scope.seat)
        return [
            seat for seat in seats if not self.keyword or count_cards(table, seat, self.keyword)
        ]

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        help.join(ctx, int(option), forced=True)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        if self.options(table, scope):
            return None
        return self._blocked(table, scope.seat) or nothing_to_do()

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must choose a player for {card}.", seat=scope.seat, card=scope.card)

    def text(self) -> Sentences:
        if self.keyword:
            force = say(
                "Force a player who is using any {keyword} card to help you.", keyword=self.keyword
            )
        else:
            force = say("Force a player of your choice to help you.")
        return force, say("This does not work in a fight that would win the game.")
