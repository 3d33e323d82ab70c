"""Tracking: revealing the top Door to look for another monster to add to the fight."""

from collections.abc import Sequence

from attrs import frozen

from munchkin_core.effects import Deck, FightThis
from munchkin_core.events import Discarded, Revealed
from munchkin_core.extend import (
    Command,
    Context,
    Effect,
    Kind,
    Option,
    Pick,
    Scope,
    Sentences,
    Statement,
    Table,
    Text,
    Zone,
    say,
)


@frozen
class Track(Effect):
    """Turn up the top Door. A monster may be added to the fight; all else is discarded."""

    def run(self, ctx: Context, scope: Scope) -> None:
        for card in ctx.draw(Deck.DOORS):
            ctx.emit(Revealed(scope.seat, (card,)))
            ctx.then(Scope(scope.seat, card), FollowTracks())

    def text(self) -> Sentences:
        return (
            Command("{do:turn|turns|turn} up the top Door"),
            Statement("if it is a monster, {you:you|they} may add it to the fight"),
            Statement("otherwise, it is discarded"),
        )


@frozen
class FollowTracks(Pick):
    """Decide, with "no" or "yes", whether the card that was turned up joins the fight."""

    kind = "tracks"

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        is_monster = table.rulebook.traits[str(scope.card)].kind is Kind.MONSTER
        return ("no", "yes") if is_monster else ("no",)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        if option == "yes":
            ctx.then(scope, FightThis())
        else:
            ctx.move(str(scope.card), Zone.DISCARD)
            ctx.emit(Discarded(scope.seat, (str(scope.card),)))

    def label(self, word: str) -> Sentences:
        return (say("Add it to the fight") if word == "yes" else say("Let it go"),)

    def prompt(self, scope: Scope) -> Text:
        to_you = say("You may add {card} to the fight.", card=scope.card)
        return say(
            "{seat} may add {card} to the fight.", seat=scope.seat, card=scope.card, to_you=to_you
        )
