"""Effects that take cards from a player. All of them can also be costs."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final

from attrs import evolve, field, frozen
from attrs.validators import ge

from munchkin_core.model.actions import Action, Pass
from munchkin_core.model.card import Traits
from munchkin_core.model.effect import Effect, Pick
from munchkin_core.model.events import LostNothing
from munchkin_core.model.pieces import ALL
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Option, Slot
from munchkin_core.model.words import Sentences, Text, mark, say, say_n
from munchkin_core.queries.strength import item_bonus
from munchkin_core.rules.decks import discard
from munchkin_core.rules.selling import worth


class From(StrEnum):
    """Where discards come from."""

    HAND = "hand"
    TABLE = "table"
    ANYWHERE = "anywhere"


def _lose(ctx: Context, seat: int, cards: Sequence[str]) -> None:
    """Discard a living player's cards, or emit ``LostNothing`` if there are none."""
    if ctx.players[seat].alive:
        discard(ctx, seat, cards)
        if not cards:
            ctx.emit(LostNothing(seat, "cards"))


@frozen
class _ChosenLoss(Pick):
    """Discard cards that the player chooses."""

    abstract = True
    public = ALL
    kind = "discard"
    spends = "cards"

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, Pass):
            _lose(ctx, scope.seat, ())
        super().answer(ctx, scope, action)


@frozen
class _Loss(_ChosenLoss):
    """Discard ``count`` cards, chosen one by one. If there are no more than that, discard all."""

    abstract = True
    count: int = field(default=1, validator=ge(1))

    def is_open(self, table: Table, scope: Scope) -> bool:
        return len(self.options(table, scope)) > self.count

    def run(self, ctx: Context, scope: Scope) -> None:
        _lose(ctx, scope.seat, [str(card) for card in self.options(ctx, scope)][: self.count])

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        discard(ctx, scope.seat, [str(option)])
        if self.count > 1:
            ctx.then(scope, evolve(self, count=self.count - 1))

    def payable(self, table: Table, scope: Scope) -> bool:
        return len(self.options(table, scope)) >= self.count

    def prompt(self, scope: Scope) -> Text:
        return say(
            "{seat} must choose what to discard for {card}. {rule}",
            seat=scope.seat, card=scope.card, rule=self.text(),
        )  # fmt: skip


_SLOT_TEXT: Final = {
    Slot.HEADGEAR: mark("Lose the Headgear that you wear."),
    Slot.ARMOR: mark("Lose the Armor that you wear."),
    Slot.FOOTGEAR: mark("Lose the Footgear that you wear."),
    Slot.ONE_HAND: mark("Lose a one-handed item that you hold."),
    Slot.TWO_HANDS: mark("Lose a two-handed item that you hold."),
}


@frozen(kw_only=True)
class LoseItem(_Loss):
    """Lose items of your choice from your table.

    With ``slot``, only items that are equipped in that slot count. ``big`` and ``keyword`` also
    narrow the choice. With ``best``, you lose the item with the highest bonus, counting its rules
    and its attachments.

    Raises ``ValueError`` for a count below 1.
    """

    takes_items = True
    slot: Slot | None = None
    big: bool | None = None
    keyword: str | None = None
    best: bool = False

    def _keywords(self) -> list[str]:
        size = None if self.big is None else "big" if self.big else "small"
        return [word for word in (self.slot and self.slot.value, size, self.keyword) if word]

    def _matches(self, known: Traits) -> bool:
        return (
            known.gear is not None
            and self.slot in (None, known.gear.slot)
            and self.big in (None, known.gear.big)
            and (not self.keyword or self.keyword in known.keywords)
        )

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        player, traits = table.players[scope.seat], table.rulebook.traits
        held = player.equipped if self.slot else player.in_play
        cards = [card for card in held if self._matches(traits[card]) and card != scope.card]
        if not self.best or len(cards) <= self.count:
            return cards
        bonuses = {card: item_bonus(table, scope.seat, card) for card in cards}
        top = max(bonuses.values())
        return [card for card in cards if bonuses[card] == top]

    def run(self, ctx: Context, scope: Scope) -> None:
        taken = min(len(self.options(ctx, scope)), self.count)
        super().run(ctx, scope)
        if self.best and 0 < taken < self.count and ctx.players[scope.seat].alive:
            ctx.then(scope, evolve(self, count=self.count - taken))

    def payable(self, table: Table, scope: Scope) -> bool:
        return len(evolve(self, best=False).options(table, scope)) >= self.count

    def text(self) -> Sentences:
        n, words = self.count, self._keywords()
        if self.best and not words:
            return (
                say_n(
                    "Lose your item with the highest bonus.",
                    "Lose your {n} items with the highest bonuses.",
                    n,
                ),
            )
        if self.slot and n == 1:
            text, words = [say(_SLOT_TEXT[self.slot])], words[1:]
        elif self.slot:
            text = [say_n("Lose an equipped item.", "Lose {n} equipped items.", n)]
        elif self.big is not None:
            big = say_n("Lose a Big item.", "Lose {n} Big items.", n)
            text = [big if self.big else say_n("Lose a small item.", "Lose {n} small items.", n)]
            words = words[1:]
        elif self.keyword:
            lose = say_n(
                "Lose one {keyword} item.", "Lose {n} {keyword} items.", n, keyword=words[0]
            )
            text, words = [lose], []
        else:
            text = [say_n("Lose an item.", "Lose {n} items.", n)]
        text += [say("Only {keyword} items count.", keyword=word) for word in words]
        if self.best:
            text.append(say("The highest bonus goes first."))
        return tuple(text)


@frozen(kw_only=True)
class DiscardCards(_Loss):
    """Discard cards of your choice, with ``keyword`` if one is given, from ``source``.

    ``DiscardCards(keyword="class", source=From.TABLE)`` loses a class. The card that has this
    effect never counts. Lasting Traps and Origins count only if the keyword names them.

    Raises ``ValueError`` for a count below 1.
    """

    keyword: str | None = None
    source: From = From.ANYWHERE

    @property
    def takes_items(self) -> bool:  # type: ignore[override]
        return self.source is From.TABLE and self.keyword in (None, "item")

    def _may_take(self, known: Traits) -> bool:
        return not known.sticky or (known.kind is not None and known.kind.value == self.keyword)

    def _shows_on_backs(self, table: Table) -> bool:
        """Return whether everyone can tell from the backs which cards of a hand can be taken."""
        if self.keyword not in ("door", "treasure"):
            return self.keyword is None
        return not any(self.keyword in card.keywords for card in table.rulebook.contents.cards)

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        player, traits = table.players[scope.seat], table.rulebook.traits
        cards = [] if self.source is From.TABLE else list(player.hand)
        if self.source is not From.HAND:
            cards += [card for card in player.in_play if self._may_take(traits[card])]
        return [
            card
            for card in cards
            if card != scope.card and (not self.keyword or self.keyword in traits[card].keywords)
        ]

    def is_open(self, table: Table, scope: Scope) -> bool:
        secret = self.source is not From.TABLE and not self._shows_on_backs(table)
        return (secret and bool(table.players[scope.seat].hand)) or super().is_open(table, scope)

    def text(self) -> Sentences:
        n, keyword = self.count, self.keyword
        if self.source is From.HAND and keyword:
            text = say_n(
                "Discard one {keyword} card from your hand.",
                "Discard {n} {keyword} cards from your hand.", n, keyword=keyword,
            )  # fmt: skip
        elif self.source is From.HAND:
            text = say_n("Discard a card from your hand.", "Discard {n} cards from your hand.", n)
        elif self.source is From.TABLE and keyword:
            text = say_n(
                "Discard one {keyword} card from your table.",
                "Discard {n} {keyword} cards from your table.", n, keyword=keyword,
            )  # fmt: skip
        elif self.source is From.TABLE:
            text = say_n("Discard a card from your table.", "Discard {n} cards from your table.", n)
        elif keyword:
            text = say_n(
                "Discard one {keyword} card.", "Discard {n} {keyword} cards.", n, keyword=keyword
            )
        else:
            text = say_n("Discard a card.", "Discard {n} cards.", n)
        return (text,)


@frozen
class LoseAll(Effect):
    """Lose every card with this keyword from your table, except the card that has this effect."""

    public = ALL
    spends = "cards"
    keyword: str = "item"

    @property
    def takes_items(self) -> bool:  # type: ignore[override]
        return self.keyword not in ("class", "power", "origin", "sidekick", "trap")

    def _cards(self, table: Table, scope: Scope) -> list[str]:
        cards, traits = table.players[scope.seat].in_play, table.rulebook.traits
        return [c for c in cards if self.keyword in traits[c].keywords and c != scope.card]

    def run(self, ctx: Context, scope: Scope) -> None:
        _lose(ctx, scope.seat, self._cards(ctx, scope))

    def payable(self, table: Table, scope: Scope) -> bool:
        return bool(self._cards(table, scope))

    def text(self) -> Sentences:
        if self.keyword == "item":
            return (say("Lose all the items on your table."),)
        if self.keyword == "big":
            return (say("Lose all your Big items."),)
        return (say("Lose all the {keyword} cards on your table.", keyword=self.keyword),)


@frozen
class LoseGold(_ChosenLoss):
    """Lose items of your choice from your table, worth at least ``gold`` in total.

    If your items are worth less than that, you lose all those that are worth any gold.

    Raises ``ValueError`` for gold below 1.
    """

    takes_items = True
    gold: int = field(validator=ge(1))

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        cards = [card for card in table.players[scope.seat].in_play if card != scope.card]
        return [card for card in cards if worth(table, scope.seat, [card])]

    def _worth(self, table: Table, scope: Scope) -> list[int]:
        return [worth(table, scope.seat, [str(card)]) for card in self.options(table, scope)]

    def is_open(self, table: Table, scope: Scope) -> bool:
        prices = self._worth(table, scope)
        return sum(prices) - min(prices, default=0) >= self.gold

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        owed = self.gold - worth(ctx, scope.seat, [str(option)])
        discard(ctx, scope.seat, [str(option)])
        if owed > 0:
            ctx.then(scope, LoseGold(owed))

    def payable(self, table: Table, scope: Scope) -> bool:
        return sum(self._worth(table, scope)) >= self.gold

    def prompt(self, scope: Scope) -> Text:
        return say_n(
            "{seat} must give up items worth {n} gold.",
            "{seat} must give up items worth {n} gold.",
            self.gold,
            seat=scope.seat,
        )

    def text(self) -> Sentences:
        return (
            say_n(
                "Lose items worth {n} gold from your table.",
                "Lose items worth {n} gold from your table.",
                self.gold,
            ),
        )


@frozen
class DiscardHand(Effect):
    """Discard your whole hand."""

    spends = "cards"

    def run(self, ctx: Context, scope: Scope) -> None:
        _lose(ctx, scope.seat, ctx.players[scope.seat].hand)

    def payable(self, table: Table, scope: Scope) -> bool:
        return any(card != scope.card for card in table.players[scope.seat].hand)

    def text(self) -> Sentences:
        return (say("Discard your whole hand."),)


@frozen
class DiscardAtRandom(Effect):
    """Discard cards from your hand at random.

    Raises ``ValueError`` for a count below 1.
    """

    public = ALL
    spends = "cards"
    count: int = field(default=1, validator=ge(1))

    def run(self, ctx: Context, scope: Scope) -> None:
        hand = list(ctx.players[scope.seat].hand)
        picked = [hand.pop(ctx.random(len(hand))) for _ in range(min(self.count, len(hand)))]
        _lose(ctx, scope.seat, picked)

    def payable(self, table: Table, scope: Scope) -> bool:
        return sum(card != scope.card for card in table.players[scope.seat].hand) >= self.count

    def text(self) -> Sentences:
        return (
            say_n(
                "Discard a random card from your hand.",
                "Discard {n} random cards from your hand.",
                self.count,
            ),
        )


@frozen
class DiscardThis(Effect):
    """Discard the card that has this effect, if it is on your table or shared."""

    always = True

    def payable(self, table: Table, scope: Scope) -> bool:
        player = table.players[scope.seat]
        return scope.card in (*player.in_play, *table.shared, *(c for c, _ in player.attached))

    def run(self, ctx: Context, scope: Scope) -> None:
        if self.payable(ctx, scope):
            discard(ctx, scope.seat, [str(scope.card)])

    def text(self) -> Sentences:
        return (say("Discard this card."),)
