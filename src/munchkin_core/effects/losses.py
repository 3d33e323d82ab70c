"""Effects that take cards from a player. All of them can also be costs."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final

from attrs import evolve, field, frozen

from munchkin_core.actions import Action, Pass
from munchkin_core.effects.amounts import (
    AnyNumber,
    Counted,
    a_count,
    for_each,
    least_of,
    not_chosen,
)
from munchkin_core.effects.conditions import NEVER_SPARE, with_keyword
from munchkin_core.effects.wording import DISCARD, LOSE, narrowed, one_of
from munchkin_core.events import LostNothing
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
    Scope,
    Sentences,
    Slot,
    Table,
    Text,
    Traits,
    Zone,
    counted,
    find,
    mark,
    measure,
    noun,
    say,
    say_n,
    value_of,
)


class From(StrEnum):
    """The places from which ``DiscardCards`` can take cards.

    For ``From.HAND``, prefer ``among=Cards(zone=Zone.HAND)``, which is the filter that other
    effects take too. ``DiscardCards`` says how ``From.TABLE`` differs from a filter.
    """

    HAND = "hand"
    """Only your hand."""
    TABLE = "table"
    """Only your table."""
    ANYWHERE = "anywhere"
    """Your hand and your table."""


_THIS: Final = Cards(which="this")
_ON_TABLE: Final = Cards(attached=False, unless=_THIS)


def _lose(ctx: Context, scope: Scope, cards: Sequence[str]) -> None:
    """Discard a living player's cards, or emit ``LostNothing`` if there are none."""
    if ctx.players[scope.seat].alive:
        ctx.send(scope, cards, Zone.DISCARD)
        if not cards:
            ctx.emit(LostNothing(scope.seat, "cards"))


@frozen
class _ChosenLoss(Pick):
    """Discard cards that the player chooses."""

    abstract = True
    public = ALL
    kind = "discard"
    spends = "cards"


@frozen
class _Loss(_ChosenLoss):
    """Discard ``count`` cards, chosen one by one. If there are no more than that, discard all.

    Args:
        count: The number of cards. With ``AnyNumber``, you choose one card after another, and can
            pass to stop once you have chosen its ``at_least``.
        among: The cards that count, of those that fit the other arguments. With ``None``, all of
            those count.
    """

    abstract = True
    count: int | Amount = field(default=1, validator=a_count)
    among: Cards | None = field(default=None, kw_only=True)

    @property
    def kind(self) -> str:  # type: ignore[override]
        return "choose" if self._may_stop else "discard"

    @property
    def _may_stop(self) -> bool:
        return isinstance(self.count, AnyNumber) and not self.count.at_least

    def _narrowed(self, table: Table, scope: Scope, cards: Sequence[str]) -> list[str]:
        return find(self.among or with_keyword(None), table, scope, cards)

    def is_open(self, table: Table, scope: Scope) -> bool:
        if self._may_stop:
            return bool(self.options(table, scope))
        return 0 < least_of(self.count, table, scope) < len(self.options(table, scope))

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        stop = [Pass(scope.seat)] if self._may_stop else []
        return list(dict.fromkeys((*stop, *super().answers(table, scope))))

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, Pass) and not self._may_stop:
            _lose(ctx, scope, ())
        super().answer(ctx, scope, action)

    def run(self, ctx: Context, scope: Scope) -> None:
        if (count := least_of(self.count, ctx, scope)) > 0:
            _lose(ctx, scope, [str(card) for card in self.options(ctx, scope)][:count])

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        count = self.count
        left = (
            count.after_one() if isinstance(count, AnyNumber) else value_of(count, ctx, scope) - 1
        )
        ctx.send(scope, [str(option)], Zone.DISCARD)
        if left:
            ctx.then(scope, evolve(self, count=left))

    def payable(self, table: Table, scope: Scope) -> bool:
        return len(self.options(table, scope)) >= least_of(self.count, table, scope)

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose what to discard for {card}. {rule}", card=scope.card, rule=self.text())
        return say(
            "{seat} must choose what to discard for {card}. {rule}",
            seat=scope.seat, card=scope.card, rule=self.text(), to_you=to_you,
        )  # fmt: skip


_WORN: Final[dict[str, str]] = {
    Slot.HEADGEAR: mark("the Headgear that {you:you|they} wear"),
    Slot.ARMOR: mark("the Armor that {you:you|they} wear"),
    Slot.FOOTGEAR: mark("the Footgear that {you:you|they} wear"),
    Slot.ONE_HAND: mark("a one-handed item that {you:you|they} hold"),
    Slot.TWO_HANDS: mark("a two-handed item that {you:you|they} hold"),
}


@frozen(kw_only=True)
class LoseItem(_Loss):
    """Lose items of your choice from your table.

    The items are discarded. They need not be equipped, and one-shots on your table count. The card
    that has this effect never counts. If no more than ``count`` items fit, you lose them all and
    are not asked. If none fits, the event is ``LostNothing``.

    As a cost, it can be paid only if at least ``count`` items fit. To take cards of any kind, or
    from the hand, use ``DiscardCards``.

    Args:
        slot: Only items that are equipped in this slot count. Prefer
            ``among=Cards(slot=..., in_use=True)``, which picks the same items.
        big: Only Big items count if it is true, and only small ones if it is false. Prefer
            ``among=Cards(big=...)``, which picks the same items.
        keyword: Only items with this keyword count. Prefer ``among=Cards(keyword=...)``, which
            picks the same items.
        best: Whether you lose the item with the highest bonus first, counting its rules and its
            attachments. You choose among items that tie. For one item,
            ``among=Cards(rank="highest")`` does the same. For more, only ``best`` goes on to the
            next highest bonus.

    Raises:
        ValueError: If ``count`` is a number below 1.

    Example:
        .. example-card::

            cards.Trap(
                "narrow_doorway",
                effect=fx.LoseItem(among=fx.Cards(big=True)),
            )
    """

    takes_items = True
    slot: Slot | str | None = None
    big: bool | None = None
    keyword: str | None = None
    best: bool = False

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        items = evolve(
            _ON_TABLE, item=True, slot=self.slot, big=self.big, keyword=self.keyword,
            in_use=True if self.slot else None,
        )  # fmt: skip
        cards = self._narrowed(table, scope, find(items, table, scope))
        if self.best and len(cards) > least_of(self.count, table, scope):
            return find(Cards(rank="highest"), table, scope, cards)
        return cards

    def run(self, ctx: Context, scope: Scope) -> None:
        count = least_of(self.count, ctx, scope)
        taken = min(len(self.options(ctx, scope)), count)
        super().run(ctx, scope)
        if self.best and 0 < taken < count and ctx.players[scope.seat].alive:
            ctx.then(scope, evolve(self, count=count - taken))

    def payable(self, table: Table, scope: Scope) -> bool:
        items = evolve(self, best=False).options(table, scope)
        return len(items) >= least_of(self.count, table, scope)

    def text(self) -> Sentences:
        slot = self.among.slot if self.among else self.slot
        worn = (LoseItem(slot=slot), LoseItem(among=Cards(slot=slot, in_use=True)))
        if slot in _WORN and self in worn:
            return (Command(LOSE, what=Phrase(_WORN[slot])),)
        items = Cards(item=True, slot=self.slot, big=self.big, in_use=True if self.slot else None)
        what, count = one_of(self.keyword or "", items, self.among), self.count
        if not self.best:
            return for_each(count, lambda n: Command(LOSE, what=counted(what, n)))
        if count == 1:
            best = Phrase("{you:your|their} {noun:sg} with the highest bonus", noun=what)
        else:
            best = Phrase("{noun}, the highest bonus first", noun=counted(what, count))
        return (Command(LOSE, what=best),)


@frozen(kw_only=True)
class DiscardCards(_Loss):
    """Discard cards of your choice, from your hand or your table.

    The card that has this effect never counts. Lasting Traps and Origins count only if ``keyword``,
    or the ``kind`` of ``among``, names them.
    ``DiscardCards(among=Cards(kind=Kind.CLASS, zone=Zone.TABLE))`` loses a class.

    If no more than ``count`` cards fit, you lose them all. If none fits, the event is
    ``LostNothing``. When the effect tests the faces of cards in your hand, you are asked even if
    you have no choice, so that nobody learns what you hold.

    As a cost, it can be paid only if at least ``count`` cards fit.

    Args:
        keyword: Only cards with this keyword count. ``among=Cards(keyword=...)`` picks the same
            cards, except that by itself it never picks a lasting Trap or an Origin.
        source: Where the cards come from. For ``From.HAND``, prefer
            ``among=Cards(zone=Zone.HAND)``, which does the same. ``From.TABLE`` picks the same
            cards as ``among=Cards(zone=Zone.TABLE)``, with two differences. With ``From.TABLE`` you
            are never asked when you have no choice, and only with it can ``TrapTakesItems`` hold.

    Raises:
        ValueError: If ``count`` is a number below 1.

    Example:
        .. example-card::

            cards.Trap(
                "hole_in_your_pocket",
                effect=fx.DiscardCards(
                    2, among=fx.Cards(zone=fx.Zone.HAND)
                ),
            )
    """

    keyword: str | None = None
    source: From = From.ANYWHERE

    @property
    def takes_items(self) -> bool:  # type: ignore[override]
        return (
            self.source is From.TABLE
            and self.keyword in (None, "item")
            and (self.among is None or LoseAll(self.among).takes_items)
        )

    def _may_take(self, known: Traits) -> bool:
        named = (self.keyword, self.among and self.among.kind)
        return not known.sticky or (known.kind is not None and known.kind.value in named)

    def _shows_on_backs(self, table: Table) -> bool:
        """Return whether everyone can tell from the backs which cards of a hand can be taken."""
        if self.among and evolve(self.among, zone=Zone.HAND, which=None).is_secret:
            return False
        if self.keyword not in ("door", "treasure"):
            return self.keyword is None
        return not any(self.keyword in card.keywords for card in table.rulebook.cards.values())

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        player, traits = table.players[scope.seat], table.rulebook.traits
        cards = [] if self.source is From.TABLE else list(player.hand)
        if self.source is not From.HAND:
            cards += [card for card in player.in_play if self._may_take(traits[card])]
        cards = [card for card in cards if card != scope.card]
        cards = find(with_keyword(self.keyword), table, scope, cards) if self.keyword else cards
        return self._narrowed(table, scope, cards)

    def is_open(self, table: Table, scope: Scope) -> bool:
        secret = self.source is not From.TABLE and not self._shows_on_backs(table)
        is_wanted = self._may_stop or least_of(self.count, table, scope) > 0
        has_hand = bool(table.players[scope.seat].hand)
        return (secret and is_wanted and has_hand) or super().is_open(table, scope)

    def text(self) -> Sentences:
        cards, count = narrowed(Cards(keyword=self.keyword), self.among), self.count
        what = cards.phrase(taken=True)
        if self.source is From.TABLE and self.keyword in NEVER_SPARE and self.among is None:
            return (Command(LOSE, what=counted(what, count), takes=self.keyword),)
        template = {
            From.HAND: mark("{do:discard|discards|discard} {what} from {you:your|their} hand"),
            From.TABLE: mark("{do:discard|discards|discard} {what} from {you:your|their} table"),
        }.get(self.source, DISCARD)
        return for_each(count, lambda n: Command(template, what=counted(what, n)))


@frozen
class LoseAll(Effect):
    """Lose every card on your table that has a keyword, or that fits a filter.

    The cards are discarded, and nobody chooses. The card that has this effect stays. An attached
    card is lost only together with its host. If no card fits, the event is ``LostNothing``. As a
    cost, it can be paid only if at least one card fits.

    Args:
        keyword: The keyword of the cards that you lose, or a ``Cards`` filter that picks them.

    Example:
        .. example-card::

            cards.Monster(
                "removal_ogre",
                level=10,
                bad_stuff=fx.LoseAll(fx.Cards(big=True)),
            )
    """

    public = ALL
    spends = "cards"
    keyword: str | Cards = "item"

    @property
    def takes_items(self) -> bool:  # type: ignore[override]
        which = self.keyword
        word = which if isinstance(which, str) else which.kind or which.keyword
        return word not in tuple(Kind) or word in (Kind.ITEM, Kind.ONE_SHOT, Kind.ATTACHMENT)

    def _cards(self, table: Table, scope: Scope) -> list[str]:
        which = Cards(keyword=self.keyword) if isinstance(self.keyword, str) else self.keyword
        return find(which, table, scope, find(_ON_TABLE, table, scope))

    def run(self, ctx: Context, scope: Scope) -> None:
        _lose(ctx, scope, self._cards(ctx, scope))

    def payable(self, table: Table, scope: Scope) -> bool:
        return bool(self._cards(table, scope))

    def text(self) -> Sentences:
        picked = self.keyword
        what = picked.phrase() if isinstance(picked, Cards) else noun(keyword=picked)
        if picked in ("sidekick", "origin"):  # a player seldom has two
            what = Phrase("{you:your|their} {noun:sg}", noun=what)
        elif picked == "trap":
            what = Phrase("all the lasting {trap:pl} on {you:you|them}")
        elif picked in NEVER_SPARE:
            what = Phrase("all {you:your|their} {noun:pl}", noun=what)
        elif isinstance(picked, Cards) and not (picked.zone or picked.owner or picked.which):
            what = counted(evolve(picked, zone=Zone.TABLE).phrase(), "all")
        else:
            what = Phrase("{noun} on {you:your|their} table", noun=counted(what, "all"))
        takes = {"takes": picked} if picked in NEVER_SPARE else {}
        return (Command(LOSE, what=what, **takes),)


@frozen
class LoseGold(_ChosenLoss):
    """Lose items of your choice from your table, worth at least some gold in total.

    You discard one item at a time until the sum is reached, and you get no change. An item's price
    includes its attachments. The card that has this effect never counts.

    If your items are worth less than the sum, you lose all those that are worth any gold. If you
    have no such item, the event is ``LostNothing``. As a cost, it can be paid only if your items
    are worth the whole sum.

    Args:
        gold: The least total price of the items.

    Raises:
        ValueError: If ``gold`` is a number below 1, or is ``AnyNumber``.

    Example:
        .. example-card::

            cards.Trap("toll_bridge", effect=fx.LoseGold(500))
    """

    takes_items = True
    gold: int | Amount = field(validator=[a_count, not_chosen])

    def _prices(self, table: Table, scope: Scope) -> dict[str, int]:
        cards = find(evolve(_ON_TABLE, by="gold", at_least=1), table, scope)
        return {card: measure(table, scope, card, "gold") for card in cards}

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return list(self._prices(table, scope))

    def is_open(self, table: Table, scope: Scope) -> bool:
        prices = self._prices(table, scope).values()
        return isinstance(self.gold, int) and sum(prices) - min(prices, default=0) >= self.gold

    def run(self, ctx: Context, scope: Scope) -> None:
        if isinstance(self.gold, int):
            super().run(ctx, scope)
        elif (gold := value_of(self.gold, ctx, scope)) > 0:
            ctx.then(scope, LoseGold(gold))  # so that the question names the sum

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, Pass):
            _lose(ctx, scope, ())
        super().answer(ctx, scope, action)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        card = str(option)
        owed = value_of(self.gold, ctx, scope) - measure(ctx, scope, card, "gold")
        ctx.send(scope, [card], Zone.DISCARD)
        if owed > 0:
            ctx.then(scope, LoseGold(owed))

    def payable(self, table: Table, scope: Scope) -> bool:
        return sum(self._prices(table, scope).values()) >= value_of(self.gold, table, scope)

    def prompt(self, scope: Scope) -> Text:
        to_you = say_n("Give up items worth {n} gold.", "Give up items worth {n} gold.", self.gold)
        return say_n(
            "{seat} must give up items worth {n} gold.",
            "{seat} must give up items worth {n} gold.",
            self.gold, seat=scope.seat, to_you=to_you,
        )  # fmt: skip

    def text(self) -> Sentences:
        worth = Phrase(
            "items worth at least {n} gold from {you:your|their} table",
            "items worth at least {n} gold from {you:your|their} table",
            n=self.gold,
        )
        return (Command(LOSE, what=worth),)


@frozen
class DiscardHand(Effect):
    """Discard your whole hand.

    If your hand is empty, the event is ``LostNothing``. As a cost, it can be paid only if you hold
    at least one card besides the card that has the cost.

    Example:
        .. example-card::

            cards.Instant(
                "fresh_start",
                cost=fx.DiscardHand(),
                effect=fx.Draw(fx.Deck.DOORS, 3),
            )
    """

    spends = "cards"

    def run(self, ctx: Context, scope: Scope) -> None:
        _lose(ctx, scope, ctx.players[scope.seat].hand)

    def payable(self, table: Table, scope: Scope) -> bool:
        return any(card != scope.card for card in table.players[scope.seat].hand)

    def text(self) -> Sentences:
        return (Command(DISCARD, what=Phrase("{you:your|their} whole hand")),)


@frozen
class DiscardAtRandom(Counted):
    """Discard cards from your hand at random.

    Nobody chooses the cards. To let the player choose, use ``DiscardCards``. If you hold fewer than
    ``count`` cards, you lose them all. If your hand is empty, the event is ``LostNothing``.

    As a cost, it can be paid only if you hold at least ``count`` cards besides the card that has
    the cost.

    Args:
        count: The number of cards. With ``AnyNumber``, you choose the number.

    Raises:
        ValueError: If ``count`` is a number below 1.

    Example:
        .. example-card::

            cards.Trap(
                "sudden_gust",
                effect=fx.DiscardAtRandom(2),
            )
    """

    spends = "cards"
    count: int | Amount = field(default=1, validator=a_count)

    def most(self, table: Table, scope: Scope) -> int:
        return len(table.players[scope.seat].hand)

    def run_for(self, ctx: Context, scope: Scope, count: int) -> None:
        hand = list(ctx.players[scope.seat].hand)
        picked = [hand.pop(ctx.random(len(hand))) for _ in range(min(count, len(hand)))]
        _lose(ctx, scope, picked)

    def payable(self, table: Table, scope: Scope) -> bool:
        held = sum(card != scope.card for card in table.players[scope.seat].hand)
        return held >= least_of(self.count, table, scope)

    def text(self) -> Sentences:
        template = mark("{do:discard|discards|discard} {what} from {you:your|their} hand")
        what = noun("random card; random cards")
        return for_each(self.count, lambda n: Command(template, what=counted(what, n)))


@frozen
class DiscardThis(Effect):
    """Discard the card that has this effect.

    The card must be on your table, in your hand or shared. If it lies anywhere else, nothing
    happens.

    It is the usual cost of an ability that can be used only once. As a cost, it can be paid only
    while the card is in one of those places. A card in your hand pays only for a rule that has
    ``works_from=Zone.HAND``, and never for being played.

    Example:
        .. example-card::

            cards.Item(
                "glass_sword",
                bonus=1,
                rules=[
                    fx.Ability(
                        fx.Boost(5),
                        cost=fx.DiscardThis(),
                        timing=fx.Timing.OWN_FIGHT,
                    )
                ],
            )
    """

    always = True

    def _this(self, table: Table, scope: Scope) -> list[str]:
        return find(evolve(_THIS, zone=(Zone.TABLE, Zone.HAND, Zone.SHARED)), table, scope)

    def payable(self, table: Table, scope: Scope) -> bool:
        """A card in hand pays only for a rule that works from there, never for playing it."""
        for card in self._this(table, scope):
            rules = table.rulebook.cards[card].rules
            from_hand = any(getattr(rule, "works_from", None) is Zone.HAND for rule in rules)
            return from_hand or card not in table.players[scope.seat].hand
        return False

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.send(scope, self._this(ctx, scope), Zone.DISCARD)

    def text(self) -> Sentences:
        return (Command(DISCARD, what=_THIS.phrase()),)
