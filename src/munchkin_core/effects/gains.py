"""Effects that give a player cards: from the decks, the discards and their rivals."""

from collections.abc import Sequence
from typing import Final

from attrs import evolve, field, frozen
from attrs.validators import ge

from munchkin_core.effects.amounts import (
    Counted,
    a_count,
    for_each,
)
from munchkin_core.effects.wording import CARD, NOTHING_TO_DO, choosing_for, one_of
from munchkin_core.extend import (
    ALL,
    Amount,
    Cards,
    Command,
    Context,
    Deck,
    Effect,
    Option,
    Phrase,
    Pick,
    Players,
    Refusal,
    Scope,
    Sentences,
    Table,
    Text,
    Who,
    Zone,
    counted,
    find,
    mark,
    noun,
    room_refusal,
    say,
)

_TAKE_FROM: Final = mark("{do:take|takes|take} {what} from {who}")
_VICTIM: Final = Players(Who.CAUSE).phrase()


@frozen
class Draw(Counted):
    """Draw cards from a deck or a pile into your hand.

    If the draw pile runs out, its discards are shuffled to refill it, unless its ``PileInfo``
    forbids that. If there are still too few cards, you get those that are left, or none. As a cost,
    it always counts as paid.

    Other cards can answer the draw with ``Before(Step.DRAW, ...)``, or with ``Step.DRAW_FACE_UP``
    if it is face up.

    Args:
        deck: The deck to draw from.
        count: The number of cards. With ``AnyNumber``, you choose it.
        pile: The name of a pile that a set declares, to draw from in place of ``deck``.
        face_up: Whether everyone sees the cards. This is not a kick: a monster or a Trap just goes
            into your hand.

    Raises:
        ValueError: If ``count`` is a number below 1.

    Example:
        .. example-card::

            cards.Instant(
                "loose_floorboard",
                effect=fx.Draw(fx.Deck.TREASURES, 2),
            )
    """

    deck: Deck = Deck.TREASURES
    count: int | Amount = field(default=1, validator=a_count)
    pile: str | None = field(default=None, kw_only=True)
    face_up: bool = field(default=False, kw_only=True)

    def run_for(self, ctx: Context, scope: Scope, count: int) -> None:
        ctx.deal(scope, self.pile or self.deck, count, Zone.HAND, face_up=self.face_up)

    def _drawn(self, count: int | Amount) -> Text:
        deck = self.pile or self.deck
        if deck in tuple(Deck):
            what = counted(noun(keyword="door" if deck == Deck.DOORS else "treasure"), count)
        else:
            what = Phrase("{noun} from the {keyword} pile", noun=counted(CARD, count), keyword=deck)
        return Phrase("{noun} face up", noun=what) if self.face_up else what

    def text(self) -> Sentences:
        template = mark("{do:draw|draws|draw} {what}")
        return for_each(self.count, lambda count: Command(template, what=self._drawn(count)))


@frozen
class DrawAndKeep(Draw):
    """Look at the top cards of a deck, keep one, and discard the rest.

    You choose the card, and it goes into your hand. If only one card is drawn, you keep it and are
    not asked. If there is no card to draw, nothing happens. Other cards can answer the draw as they
    answer ``Draw``. As a cost, it always counts as paid.

    Args:
        count: The number of cards that you look at. With ``AnyNumber``, you choose it.
        face_up: Whether everyone sees the cards that you choose from.

    Raises:
        ValueError: If ``count`` is a number below 1.

    Example:
        .. example-card::

            cards.Instant(
                "picky_shopper",
                effect=fx.DrawAndKeep(fx.Deck.TREASURES, 3),
            )
    """

    def run_for(self, ctx: Context, scope: Scope, count: int) -> None:
        ctx.deal(scope, self.pile or self.deck, count, Zone.PEEK, face_up=self.face_up)
        ctx.then(scope, KeepOne())

    def text(self) -> Sentences:
        template = mark("{do:draw|draws|draw} {what} and {do:keep|keeps|keep} only one")
        return (Command(template, what=self._drawn(self.count)),)


@frozen
class KeepOne(Pick):
    """Keep one of the cards that you are looking at."""

    kind = "keep"

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return table.players[scope.seat].peek

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.move(str(option), Zone.HAND, scope.seat)
        ctx.send(scope, ctx.players[scope.seat].peek, Zone.DISCARD)

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose a card to keep.")
        return say("{seat} must choose a card to keep.", seat=scope.seat, to_you=to_you)


@frozen
class Gain(Pick):
    """A gain that cannot be chosen when there is nothing to gain."""

    abstract = True
    public = ALL
    kind = "take"

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if self.options(table, scope) else NOTHING_TO_DO

    def run(self, ctx: Context, scope: Scope) -> None:
        if ctx.players[scope.seat].alive:
            super().run(ctx, scope)

    def prompt(self, scope: Scope) -> Text:
        return choosing_for(self, scope)


@frozen
class Salvage(Gain):
    """Take one of the top discards of a deck into your hand.

    You choose the card. If the deck has no discards, nothing happens, and an ability or an
    ``Instant`` with this effect is refused.

    ``MoveCards(Cards(zone=Zone.DISCARD, pile=deck, top=among))`` takes the same card, and is the
    general way to move cards. There are two differences. As a cost, ``Salvage`` always counts as
    paid, even if there are no discards. And ``MoveCards`` could bring in a monster, so in a game
    that has it, a fight stays open after its last monster leaves.

    Args:
        deck: The deck whose discards you take from.
        among: How many of the top discards you choose from. It is a number, and not a filter.

    Raises:
        ValueError: If ``among`` is below 1.

    Example:
        .. example-card::

            cards.Instant(
                "rummage_sale",
                effect=fx.Salvage(fx.Deck.TREASURES, 3),
            )
    """

    deck: Deck = Deck.TREASURES
    among: int = field(default=5, validator=ge(1))

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return find(Cards(zone=Zone.DISCARD, pile=self.deck, top=self.among), table, scope)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.send(scope, [str(option)], Zone.HAND)

    def text(self) -> Sentences:
        what = noun(keyword="door" if self.deck is Deck.DOORS else "treasure")
        if self.among == 1:
            return (Command("{do:take|takes|take} the last {what:sg} discarded", what=what),)
        template = mark("{do:take|takes|take} one of the last {n} {what} discarded")
        return (Command(template, what=what, n=self.among),)


@frozen
class Steal(Gain):
    """Move an item of your choice from a rival's table to yours.

    You can take only an item that you have room for, so your limit of Big items applies. Its
    attachments come with it. It is equipped if it can be, unless you are in a fight. To take a card
    from a hand, use ``Pickpocket``.

    If there is no item to take, nothing happens, and an ability or an ``Instant`` with this effect
    is refused. As a cost, it always counts as paid.

    Args:
        keyword: Only items with this keyword can be taken. Prefer ``among=Cards(keyword=...)``,
            which picks the same items.
        from_victim: Whether the item must come from ``Who.CAUSE``. Inside ``Each``, that is the
            player whom the card is about. So with ``Each(Who.NEXT, Steal(from_victim=True))``, the
            next player chooses one of your items and takes it.
        among: The items that can be taken. With ``None``, any item can.

    Example:
        .. example-card::

            cards.Instant(
                "long_term_loan",
                effect=fx.Steal(among=fx.Cards(big=False)),
            )
    """

    keyword: str = "item"
    from_victim: bool = field(default=False, kw_only=True)
    among: Cards | None = field(default=None, kw_only=True)

    @property
    def takes_items(self) -> bool:  # type: ignore[override]
        return self.from_victim

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        owner = Who.CAUSE if self.from_victim else Who.OTHERS
        items = Cards(owner=owner, item=True, keyword=self.keyword, attached=False)
        return [
            card
            for card in find(self.among or Cards(), table, scope, find(items, table, scope))
            if card not in table.players[scope.seat].in_play
            and not room_refusal(table, scope.seat, [card])
        ]

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.send(scope, [str(option)], Zone.TABLE)

    def text(self) -> Sentences:
        among, rivals = self.among, Players()
        owner = among.owner if among and not (self.from_victim or among.rank or among.top) else None
        if among and isinstance(owner, Players) and owner.who is Who.OTHERS:
            among, rivals = evolve(among, owner=None), owner
        what = counted(one_of(self.keyword, Cards(item=True), among))
        who = _VICTIM if self.from_victim else counted(rivals.phrase())
        return (Command(_TAKE_FROM, what=what, who=who),)


@frozen
class Pickpocket(Gain):
    """Take a random card from the hand of a rival of your choice.

    The card goes into your hand, and the other players do not see its face. To take an item from a
    table, use ``Steal``.

    If there is no hand to take from, nothing happens, and an ability or an ``Instant`` with this
    effect is refused. As a cost, it always counts as paid.

    Args:
        from_victim: Whether the card must come from ``Who.CAUSE``, so that you choose nobody.
            Inside ``Each``, that is the player whom the card is about.

    Example:
        .. example-card::

            cards.Instant(
                "crowded_market",
                effect=fx.Pickpocket(),
            )
    """

    from_victim: bool = field(default=False, kw_only=True)

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        seats = find(Who.CAUSE if self.from_victim else Who.OTHERS, table, scope)
        return [seat for seat in seats if seat != scope.seat and table.players[seat].hand]

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        hand = ctx.players[int(option)].hand
        ctx.send(scope, [hand[ctx.random(len(hand))]], Zone.HAND)

    def text(self) -> Sentences:
        if not self.from_victim:
            return (Command("{do:take|takes|take} a random card from another player's hand"),)
        template = mark(
            "{do:take|takes|take} a random card from"
            " {turned:the hand of {who}|{depth:your hand|your hand|the hand of {who}}"
            "|the hand of {who}}"
        )
        return (Command(template, who=_VICTIM),)


@frozen
class TakeThis(Effect):
    """Take the card that has this effect into your hand.

    The card must lie aside, as it does while it is being played, or in the discards. If it lies
    anywhere else, nothing happens. As a cost, it always counts as paid.

    Example:
        .. example-card::

            cards.Trap(
                "pass_the_parcel",
                effect=fx.Do(fx.LoseLevels(1), fx.TakeThis()),
            )
    """

    def run(self, ctx: Context, scope: Scope) -> None:
        this = Cards(which="this", zone=(Zone.ASIDE, Zone.DISCARD))
        ctx.send(scope, find(this, ctx, scope), Zone.HAND)

    def text(self) -> Sentences:
        return (Command("{do:take|takes|take} this card into {you:your|their} hand"),)
