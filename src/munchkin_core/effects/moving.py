"""Effects that move the cards that a filter picks: to any zone, or onto another card."""

from collections.abc import Sequence
from typing import Final, Literal

from attrs import evolve, field, frozen

from munchkin_core.actions import Action, Pass
from munchkin_core.effects.amounts import (
    AnyNumber,
    a_count,
    least_of,
)
from munchkin_core.effects.losses import LoseAll
from munchkin_core.effects.wording import NOTHING_TO_DO, choosing_for, one_of, placed
from munchkin_core.events import Attached
from munchkin_core.extend import (
    ALL,
    Amount,
    CardId,
    Cards,
    Command,
    Context,
    Deck,
    Effect,
    Kind,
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
    say,
    value_of,
)

_DESTINATIONS: Final = {
    Zone.HAND: mark("into {you:your|their} hand"),
    Zone.TABLE: mark("onto {you:your|their} table"),
    Zone.SHARED: mark("into play for everyone"),
    Zone.FIGHT: mark("into the fight"),
    Zone.DISCARD: mark("into the discards"),
    Zone.OUT: mark("out of the game"),
}
_IN_DECK: Final = {
    "shuffle": mark("into the deck (shuffle it)"),
    "top": mark("to the top of the deck"),
    "bottom": mark("to the bottom of the deck"),
}


@frozen
class MoveCards(Pick):
    """Move the cards that a filter picks to a zone.

    This is the general effect for taking, giving, burying and searching for cards. Cards that are
    already where they would go do not count. If fewer than ``count`` cards fit, all of them move.
    If none fits, nothing happens, and an ability or an ``Instant`` with this effect is refused,
    unless the filter looks in a hand or a deck.

    To choose from a deck is to search it: you alone see it, and it is then shuffled. If the filter
    has ``top``, you see only those cards, and the rest go back in order. To choose from a rival's
    hand is to see all of it.

    An item that reaches a table is equipped if it can be. To move an attached card to your table is
    to detach it. A monster that is moved to ``Zone.FIGHT`` joins the fight or starts one.

    As a cost, it can be paid only if at least ``count`` cards fit. The card that has the cost
    does not fit, unless the filter has a ``which``. It cannot be the cost of an ability or a card
    if it takes from a deck or from a rival's hand.

    Args:
        cards: The cards that can be moved. If the filter has no ``zone`` and no ``which``, it looks
            at your table.
        to: The zone that they go to. In ``Zone.DECK`` and ``Zone.DISCARD``, each card goes to its
            own pile.
        count: The number of cards. With ``AnyNumber``, you choose one card after another, and can
            pass to stop once you have chosen its ``at_least``.
        every: Whether all the cards that fit are moved, in place of ``count`` of them. Nobody
            chooses then.
        pick_by: How the cards are picked: by your ``"choice"``, as the ``"first"`` ones that fit,
            or at ``"random"``. A pile is read from its top.
        receiver: Whose hand or table they go to. If that is several players, it is the first of
            them. If it is nobody, no card moves.
        place: Where they go in a deck: on the ``"top"`` or at the ``"bottom"``. With ``"shuffle"``,
            they are shuffled into it.

    Raises:
        ValueError: If ``count`` is a number below 1.
        ValueError: If ``count`` is ``AnyNumber``, but the cards are not picked by choice.
        ValueError: If ``to`` is ``Zone.PEEK`` or ``Zone.ASIDE``.
        ValueError: If a choice would show only some cards of a rival's hand, or a deck together
            with other zones.

    Example:
        .. example-card::

            cards.Instant(
                "lost_and_found",
                effect=fx.MoveCards(
                    fx.Cards(
                        zone=fx.Zone.DISCARD,
                        slot=fx.Slot.HEADGEAR,
                    ),
                    to=fx.Zone.HAND,
                ),
            )
    """

    public = ALL
    brings_monsters = True
    spends = "cards"
    cards: Cards
    to: Zone = Zone.HAND
    count: int | Amount = field(default=1, validator=a_count, kw_only=True)
    every: bool = field(default=False, kw_only=True)
    pick_by: Literal["choice", "first", "random"] = field(default="choice", kw_only=True)
    receiver: Who = field(default=Who.YOU, kw_only=True)
    place: Literal["shuffle", "top", "bottom"] = field(default="shuffle", kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.to in (Zone.PEEK, Zone.ASIDE):
            raise ValueError(f"cards cannot be moved to {self.to.value!r}")
        if isinstance(self.count, AnyNumber) and not self._is_chosen:
            raise ValueError("AnyNumber needs cards that are picked by choice")
        if isinstance(self.cards, Cards) and self._is_chosen:
            if self._searches and self.cards.zones != (Zone.DECK,):
                raise ValueError(
                    "a deck is searched by itself; to look in several zones, use pick_by='first'"
                )
            if self._looks_at_rivals and self.cards.is_secret:
                raise ValueError("you see all of a rival's hand or none; use pick_by='first'")

    @property
    def _is_chosen(self) -> bool:
        return self.pick_by == "choice" and not self.every

    @property
    def _searches(self) -> bool:
        return self._is_chosen and self.cards.is_hidden and Zone.DECK in self.cards.zones

    @property
    def _looks_at_rivals(self) -> bool:
        return self.cards.is_hidden and self.cards.owner not in (None, Who.YOU)

    @property
    def _may_stop(self) -> bool:
        return isinstance(self.count, AnyNumber) and not self.count.at_least

    @property
    def kind(self) -> str:  # type: ignore[override]
        is_gain = self.to in (Zone.HAND, Zone.TABLE) and self.receiver is Who.YOU
        is_own = self.cards.owner in (None, Who.YOU) and {*self.cards.zones} <= {
            Zone.HAND,
            Zone.TABLE,
        }
        if self._may_stop or is_gain == is_own:
            return "choose"
        return "take" if is_gain else "discard"

    @property
    def avoidable(self) -> bool:  # type: ignore[override]
        return self.cards.is_hidden and (self._looks_at_rivals or Zone.DECK in self.cards.zones)

    @property
    def takes_items(self) -> bool:  # type: ignore[override]
        from_table = Zone.TABLE in self.cards.zones or not (self.cards.zones or self.cards.which)
        return from_table and self.to is not Zone.TABLE and LoseAll(self.cards).takes_items

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return self._found(table, scope)

    def _found(self, table: Table, scope: Scope) -> list[str]:
        """Return the cards that it can move, which are not yet where they would go."""
        seat = next(iter(find(self.receiver, table, scope)), None)
        if seat is None:
            return []
        there: Sequence[str] = ()
        if self.to in (Zone.HAND, Zone.TABLE):
            there = (
                table.players[seat].hand if self.to is Zone.HAND else table.players[seat].in_play
            )
        elif self.to is Zone.FIGHT and table.combat:
            there = table.combat.cards
        return [card for card in find(self.cards, table, scope) if card not in there]

    def is_open(self, table: Table, scope: Scope) -> bool:
        least = least_of(self.count, table, scope)
        if not self._is_chosen or self._searches or (least <= 0 and not self._may_stop):
            return False
        if self.cards.is_secret:  # whether there is a choice must not tell what is hidden
            return bool(find(Cards(zone=self.cards.zone), table, scope))
        return len(self._found(table, scope)) > least

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        stop = [Pass(scope.seat)] if self._may_stop else []
        return list(dict.fromkeys((*stop, *super().answers(table, scope))))

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        count = self.count
        left = (
            count.after_one() if isinstance(count, AnyNumber) else value_of(count, ctx, scope) - 1
        )
        self._send(ctx, scope, [str(option)])
        if left:
            ctx.then(scope, evolve(self, count=left))

    def run(self, ctx: Context, scope: Scope) -> None:
        if self._searches:
            self._search(ctx, scope)
            return
        count, pile = max(0, least_of(self.count, ctx, scope)), self.cards.pile
        if pile and not self.every and self.cards == Cards(zone=Zone.DECK, pile=pile):
            for card in reversed(ctx.draw(pile, count)):  # this refills the deck if it is short
                ctx.move(card, Zone.DECK)
        cards = self._found(ctx, scope)
        if self.pick_by == "random" and not self.every:
            cards = [cards.pop(ctx.random(len(cards))) for _ in range(min(count, len(cards)))]
        self._send(ctx, scope, cards if self.every else cards[:count])

    def _search(self, ctx: Context, scope: Scope) -> None:
        if not ctx.players[scope.seat].alive:
            return
        cards = self.cards
        for card in find(Cards(zone=Zone.DECK, pile=cards.pile, top=cards.top), ctx, scope):
            ctx.move(card, Zone.PEEK, scope.seat)
        among_them = evolve(cards, zone=Zone.PEEK, owner=None, top=None)
        ctx.then(scope, evolve(self, cards=among_them), PutBack(shuffle=cards.top is None))

    def _send(self, ctx: Context, scope: Scope, cards: Sequence[str]) -> None:
        if cards:
            seat = find(self.receiver, ctx, scope)[0]
            to = scope if seat == scope.seat else scope.for_player(seat)
            in_order = cards[::-1] if (self.to, self.place) == (Zone.DECK, "top") else cards
            ctx.send(to, in_order, self.to, under=self.place == "bottom")
        if self.to is Zone.DECK and self.place == "shuffle":
            decks = dict.fromkeys(ctx.rulebook.traits[card].deck for card in cards)
            ctx.then(scope, *(Shuffle(deck) for deck in decks))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if self.cards.is_hidden or self._found(table, scope) else NOTHING_TO_DO

    def payable(self, table: Table, scope: Scope) -> bool:
        return len(self._as_cost()._found(table, scope)) >= least_of(self.count, table, scope)

    def _as_cost(self) -> "MoveCards":
        if self.cards.which:  # a card is its own cost only if the filter names it
            return self
        this, others = Cards(which="this"), self.cards.unless
        spared = Cards(either=(others, this)) if others else this
        return evolve(self, cards=evolve(self.cards, unless=spared))

    def prompt(self, scope: Scope) -> Text:
        return choosing_for(self, scope)

    def _destination(self) -> Text:
        if self.to is Zone.DECK:
            return Phrase(_IN_DECK[self.place])
        if self.receiver is Who.YOU or self.to not in (Zone.HAND, Zone.TABLE):
            return Phrase(_DESTINATIONS[self.to])
        who = Players(self.receiver).phrase()
        who = who if who.args.get("definite") else Phrase("the first {noun:sg}", noun=who)
        if self.to is Zone.HAND:
            return Phrase("into the hand of {who}", who=who)
        return Phrase("onto the table of {who}", who=who)

    def text(self) -> Sentences:
        cards, count, where = placed(self.cards), self.count, self._destination()
        if self._searches and cards.top:
            seen = Cards(zone=Zone.DECK, pile=cards.pile).phrase(taken=True)
            kind = evolve(cards, zone=(), pile=None, top=None, owner=None).phrase()
            template = mark(
                "{do:look|looks|look} at {seen} from the top, and {do:move|moves|move}"
                " {what} of them {where}"
            )
            seen = counted(seen, "one" if cards.top == 1 else cards.top)
            return (Command(template, seen=seen, what=counted(kind, count), where=where),)
        what = counted(cards.phrase(taken=True), "all" if self.every else count)
        if self._searches:
            template = mark("{do:search|searches|search} for {what} to move {where}")
        elif self.every or self.pick_by == "choice" or what.args.get("definite"):
            template = mark("{do:move|moves|move} {what} {where}")
        elif self.pick_by == "first":
            template = mark("{do:move|moves|move} {what} {where}, starting from the top")
        else:
            template = mark("{do:move|moves|move} {what} {where} at random")
        return (Command(template, what=what, where=where),)


@frozen
class Shuffle(Effect):
    """Shuffle a draw pile."""

    public = ALL
    always = True
    deck: Deck | str

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.shuffle(self.deck)


@frozen
class PutBack(Effect):
    """Put the cards that you are looking at back on their decks, in order."""

    public = ALL
    always = True
    shuffle: bool

    def run(self, ctx: Context, scope: Scope) -> None:
        cards = ctx.players[scope.seat].peek
        for card in reversed(cards):
            ctx.move(card, Zone.DECK)
        for deck in dict.fromkeys(ctx.rulebook.traits[card].deck for card in cards):
            ctx.then(scope, Shuffle(deck) if self.shuffle else None)


@frozen
class Attach(Pick):
    """Attach a card to another card in play.

    You choose the card, and then its host. The host may be on a table, a monster in the fight, or
    shared. The attached card counts while its host does, takes up no slot, and goes where the host
    goes. ``MoveCards`` detaches it.

    If there is no card or no host, nothing happens, and an ability or an ``Instant`` with this
    effect is refused. As a cost, it always counts as paid.

    This is an effect that any card can have. ``Attachment`` is a kind of card that is played onto a
    host, and ``Attached`` is the event.

    Args:
        to: The cards that can be the host.
        cards: The cards that can be attached. One of them is. By default, it is the card that has
            this effect.

    Raises:
        ValueError: If ``to`` picks hidden cards, or if ``cards`` picks hidden cards outside your
            own hand.

    Example:
        .. example-card::

            cards.Item(
                "clip_on_spike",
                bonus=1,
                rules=[
                    fx.Ability(
                        fx.Attach(fx.Cards(slot=fx.Slot.ARMOR)),
                        timing=fx.Timing.OWN_TURN,
                    )
                ],
            )
    """

    public = ALL
    to: Cards
    cards: Cards = field(default=Cards(which="this"), kw_only=True)

    def __attrs_post_init__(self) -> None:
        if not (isinstance(self.to, Cards) and isinstance(self.cards, Cards)):
            return
        is_own_hand = self.cards.owner in (None, Who.YOU) and Zone.DECK not in self.cards.zones
        if self.to.is_hidden or (self.cards.is_hidden and not is_own_hand):
            raise ValueError(
                "only a visible card, or one from your hand, is attached to one in play"
            )

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        cards = find(self.cards, table, scope)
        return [card for card in cards if AttachTo(self.to, card).options(table, scope)]

    def is_open(self, table: Table, scope: Scope) -> bool:
        has_hand = self.cards.is_hidden and bool(table.players[scope.seat].hand)
        return has_hand or super().is_open(table, scope)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        if option in ctx.players[scope.seat].hand:
            ctx.move(str(option), Zone.ASIDE)  # the next question names it
        ctx.then(scope, AttachTo(self.to, str(option)))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        is_rivals_hand = self.cards.is_hidden and scope.other not in (None, scope.seat)
        return None if is_rivals_hand or self.options(table, scope) else NOTHING_TO_DO

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose a card to attach.")
        return say("{seat} must choose a card to attach.", seat=scope.seat, to_you=to_you)

    def text(self) -> Sentences:
        what, host = (counted(placed(part).phrase()) for part in (self.cards, self.to))
        return (Command("{do:attach|attaches|attach} {what} to {host}", what=what, host=host),)


@frozen
class AttachTo(Pick):
    """Choose the host of a ``card``."""

    public = ALL
    to: Cards
    card: CardId

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        on_it = find(Cards(which="attached"), table, Scope(scope.seat, self.card))
        under_it = find(Cards(which="host"), table, Scope(scope.seat, self.card))
        hosts = find(in_play(), table, scope, find(self.to, table, scope))
        return [host for host in hosts if host not in (self.card, *on_it, *under_it)]

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.attach(self.card, str(option))
        ctx.emit(Attached(scope.seat, self.card, str(option)))

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose where to attach {card}.", card=self.card)
        return say(
            "{seat} must choose where to attach {card}.",
            seat=scope.seat, card=self.card, to_you=to_you,
        )  # fmt: skip


def in_play() -> Cards:
    """Return the filter of every card that another can be attached to."""
    on_a_table = Cards(zone=(Zone.TABLE, Zone.SHARED), owner=Who.EVERYONE)
    return Cards(either=(on_a_table, Cards(zone=Zone.FIGHT, kind=Kind.MONSTER)))


@frozen
class Carry(Pick):
    """Give this card one item of your choice to carry, from your table or your hand.

    The item is free of its slot, size, identity and sex limits, as with ``Cheat``. It takes the
    place of any item that this card already carries. Unlike a card that ``Attach`` moves, it stays
    an item that you can sell or lose by itself. It is also lost with this card.

    If this card is not on your table, or no item fits, nothing happens, and an ability with this
    effect is refused. As a cost, it always counts as paid.

    Args:
        among: The items that it can carry. With ``None``, it can carry any item.

    Example:
        .. example-card::

            cards.Sidekick(
                "patient_porter",
                rules=[
                    fx.Ability(
                        fx.Carry(among=fx.Cards(big=True)),
                        timing=fx.Timing.OWN_TURN,
                    )
                ],
            )
    """

    public = ALL
    among: Cards | None = field(default=None, kw_only=True)

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        if not find(Cards(which="this", zone=Zone.TABLE), table, scope):
            return ()
        taken = Cards(either=(Cards(which="this"), Cards(which="attached"), Cards(which="host")))
        items = Cards(zone=(Zone.TABLE, Zone.HAND), item=True, attached=False, unless=taken)
        return find(self.among or Cards(), table, scope, find(items, table, scope))

    def is_open(self, table: Table, scope: Scope) -> bool:
        return bool(table.players[scope.seat].hand) or super().is_open(table, scope)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.attach(str(option), str(scope.card), carried=True)
        ctx.emit(Attached(scope.seat, str(option), str(scope.card)))
        ctx.equip(scope.seat, str(option))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if self.options(table, scope) else NOTHING_TO_DO

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose an item for {card} to carry.", card=scope.card)
        return say(
            "{seat} must choose an item for {card} to carry.",
            seat=scope.seat, card=scope.card, to_you=to_you,
        )  # fmt: skip

    def text(self) -> Sentences:
        template = mark(
            "{do:give|gives|give} this card {what} to carry (that item is free of its slot,"
            " size, class, race and sex limits, and is lost with this card)"
        )
        return (Command(template, what=counted(one_of("", Cards(item=True), self.among))),)
