"""Effects that give a player cards: from the decks, the discards and their rivals."""

from collections.abc import Sequence

from attrs import field, frozen
from attrs.validators import ge

from munchkin_core.effects.flow import nothing_to_do
from munchkin_core.model.effect import Effect, Pick
from munchkin_core.model.pieces import ALL
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Deck, Option, Who, Zone
from munchkin_core.model.words import Refusal, Sentences, Text, say, say_n
from munchkin_core.queries.seats import select
from munchkin_core.rules.decks import discard, draw_face_down, hand_over, take
from munchkin_core.rules.items import transfer
from munchkin_core.rules.limits import room_refusal


@frozen
class Draw(Effect):
    """Draw cards face down.

    Raises ``ValueError`` for a count below 1.
    """

    public = ALL
    deck: Deck = Deck.TREASURES
    count: int = field(default=1, validator=ge(1))

    def run(self, ctx: Context, scope: Scope) -> None:
        draw_face_down(ctx, scope.seat, self.deck, self.count)

    def text(self) -> Sentences:
        if self.deck is Deck.DOORS:
            return (say_n("Draw a Door.", "Draw {n} Doors.", self.count),)
        return (say_n("Draw a Treasure.", "Draw {n} Treasures.", self.count),)


@frozen
class DrawAndKeep(Draw):
    """Look at the top cards of a deck, keep one, and discard the rest."""

    def run(self, ctx: Context, scope: Scope) -> None:
        draw_face_down(ctx, scope.seat, self.deck, self.count, Zone.PEEK)
        ctx.then(scope, KeepOne())

    def text(self) -> Sentences:
        return (*super().text(), say("Keep one and discard the rest."))


@frozen
class KeepOne(Pick):
    """Keep one of the cards that you are looking at."""

    kind = "keep"

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return table.players[scope.seat].peek

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.move(str(option), Zone.HAND, scope.seat)
        discard(ctx, scope.seat, ctx.players[scope.seat].peek)

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must choose a card to keep.", seat=scope.seat)


@frozen
class _Gain(Pick):
    """A gain that cannot be chosen when there is nothing to gain."""

    abstract = True
    public = ALL
    kind = "take"

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if self.options(table, scope) else nothing_to_do()

    def run(self, ctx: Context, scope: Scope) -> None:
        if ctx.players[scope.seat].alive:
            super().run(ctx, scope)

    def prompt(self, scope: Scope) -> Text:
        return say(
            "{seat} must choose for {card}. {rule}",
            seat=scope.seat,
            card=scope.card,
            rule=self.text(),
        )


@frozen
class Salvage(_Gain):
    """Take into your hand one of the top ``among`` discards of a deck.

    Raises ``ValueError`` if ``among`` is below 1.
    """

    deck: Deck = Deck.TREASURES
    among: int = field(default=5, validator=ge(1))

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        pile = table.doors if self.deck is Deck.DOORS else table.treasures
        return pile.discard[::-1][: self.among]

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        take(ctx, scope.seat, [str(option)])

    def text(self) -> Sentences:
        n = self.among
        if self.deck is Deck.DOORS:
            return (
                say_n(
                    "Take the top discarded Door.", "Take one of the top {n} discarded Doors.", n
                ),
            )
        return (
            say_n(
                "Take the top discarded Treasure.",
                "Take one of the top {n} discarded Treasures.",
                n,
            ),
        )


@frozen
class Steal(_Gain):
    """Move an item that you have room for from a rival's table to yours.

    With ``from_victim``, inside ``Each``, it comes from the player whom the card is about:
    ``Each(Who.NEXT, Steal(from_victim=True))``.
    """

    keyword: str = "item"
    from_victim: bool = field(default=False, kw_only=True)

    @property
    def takes_items(self) -> bool:  # type: ignore[override]
        return self.from_victim

    def _owners(self, table: Table, scope: Scope) -> dict[str, int]:
        traits = table.rulebook.traits
        return {
            card: seat
            for seat in select(table, scope, Who.CAUSE if self.from_victim else Who.OTHERS)
            for card in table.players[seat].in_play
            if seat != scope.seat
            and traits[card].gear
            and self.keyword in ("item", *traits[card].keywords)
            and not room_refusal(table, scope.seat, [card])
        }

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return list(self._owners(table, scope))

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        transfer(ctx, self._owners(ctx, scope)[str(option)], scope.seat, [str(option)])

    def text(self) -> Sentences:
        if self.keyword == "item" and self.from_victim:
            return (say("Take an item from the victim's table."),)
        if self.keyword == "item":
            return (say("Take an item from another player's table."),)
        if self.from_victim:
            return (say("Take one {keyword} item from the victim's table.", keyword=self.keyword),)
        return (say("Take one {keyword} item from another player's table.", keyword=self.keyword),)


@frozen
class Pickpocket(_Gain):
    """Take a random card from a rival's hand; ``from_victim`` is as in :class:`Steal`."""

    from_victim: bool = field(default=False, kw_only=True)

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        seats = select(table, scope, Who.CAUSE if self.from_victim else Who.OTHERS)
        return [seat for seat in seats if seat != scope.seat and table.players[seat].hand]

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        hand = ctx.players[int(option)].hand
        hand_over(ctx, int(option), scope.seat, hand[ctx.random(len(hand))])

    def text(self) -> Sentences:
        if self.from_victim:
            return (say("Take a random card from the victim's hand."),)
        return (say("Take a random card from another player's hand."),)


@frozen
class TakeThis(Effect):
    """Take the card that has this effect into your hand, if it lies aside."""

    def run(self, ctx: Context, scope: Scope) -> None:
        if scope.card in ctx.aside:
            take(ctx, scope.seat, [scope.card])

    def text(self) -> Sentences:
        return (say("Take this card into your hand."),)
