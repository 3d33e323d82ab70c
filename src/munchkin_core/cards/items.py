"""Items that stay on the table, and their attachments."""

from collections.abc import Iterable
from typing import Final

from attrs import field, frozen
from attrs.validators import ge

from munchkin_core.model.actions import Play
from munchkin_core.model.card import BIG, Card, Gear, Traits
from munchkin_core.model.effect import Condition
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Deck, Kind, Sex, Slot, Target, Zone
from munchkin_core.model.words import Refusal, Sentences, Text, mark, refuse, say, say_n
from munchkin_core.rules.items import attach, equip_if_possible
from munchkin_core.rules.limits import room_refusal
from munchkin_core.rules.playing_cards import aimless, put_down, put_down_refusal

_SLOT_TEXT: Final = {
    None: mark("Item."),
    Slot.HEADGEAR: mark("Item: Headgear."),
    Slot.ARMOR: mark("Item: Armor."),
    Slot.FOOTGEAR: mark("Item: Footgear."),
    Slot.ONE_HAND: mark("Item: one hand."),
    Slot.TWO_HANDS: mark("Item: two hands."),
}


def bonus_text(bonus: int) -> Sentences:
    """Return the text of a printed bonus, if there is one."""
    return (say("{bonus:+} to your strength.", bonus=bonus),) if bonus else ()


def gold_text(gold: int) -> Text:
    """Return the text of a price."""
    return say_n("Worth {n} gold.", "Worth {n} gold.", gold) if gold else say("Worth no gold.")


@frozen(kw_only=True)
class Item(Card):
    """An item, whose ``bonus`` and ``rules`` count while it is equipped.

    ``for_class`` limits it to one class, ``not_class`` forbids it to one class, and ``sex`` limits
    it to one sex. It can be used only while the condition ``requires`` holds. An item that
    ``stacks`` takes up no room in its slot.

    Raises ``ValueError`` for gold below 0.
    """

    refs = ("for_class", "not_class")
    bonus: int = 0
    gold: int = field(default=0, validator=ge(0))
    slot: Slot | None = None
    big: bool = False
    stacks: bool = False
    for_class: str | None = None
    not_class: str | None = None
    sex: Sex | None = None
    requires: Condition | None = None

    def traits(self) -> Traits:
        keywords = {"item", "big" if self.big else "small"}
        if self.slot:
            keywords.add(self.slot.value)
        if self.slot in (Slot.ONE_HAND, Slot.TWO_HANDS):
            keywords.add("handheld")
        gear = Gear(
            slot=self.slot,
            stacks=self.stacks,
            for_class=self.for_class,
            not_class=self.not_class,
            sex=self.sex,
            requires=self.requires,
            big=self.big,
        )
        return Traits(
            deck=Deck.TREASURES,
            kind=Kind.ITEM,
            keywords=frozenset(keywords),
            rules=self.rules,
            bonus=self.bonus,
            gold=self.gold,
            gear=gear,
            limit=BIG if self.big else None,
        )

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        return (
            put_down_refusal(table, play.seat, play.card)
            or aimless(play)
            or room_refusal(table, play.seat, (play.card,))
        )

    def play(self, ctx: Context, play: Play) -> None:
        put_down(ctx, play.seat, play.card)

    def sentences(self) -> Sentences:
        text = [say(_SLOT_TEXT[self.slot])]
        if self.big:
            text.append(say("Big."))
        if self.stacks:
            text.append(say("It takes up no room, so it can be used with another."))
        if self.for_class:
            text.append(say("Only for the class {card}.", card=self.for_class))
        if self.not_class:
            text.append(say("Not for the class {card}.", card=self.not_class))
        if self.sex:
            text.append(say("Only for men.") if self.sex is Sex.MALE else say("Only for women."))
        if self.requires:
            text.append(say("Usable only if {condition}.", condition=self.requires.clause()))
        return (*text, *bonus_text(self.bonus))

    def closing(self) -> Sentences:
        return (gold_text(self.gold),)


@frozen(kw_only=True)
class _Attachment(Card):
    abstract = True

    def hosts(self, table: Table, seat: int) -> list[str]:
        """Return the player's items that this card could be attached to."""
        raise NotImplementedError

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return self.hosts(table, seat)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if refusal := put_down_refusal(table, play.seat, play.card):
            return refusal
        if play.target in self.hosts(table, play.seat):
            return None
        return refuse(
            "bad_target", "Play {card} on an item of yours that it suits.", card=play.card
        )

    def play(self, ctx: Context, play: Play) -> None:
        attach(ctx, play.seat, play.card, str(play.target))


def _wearable(table: Table, cards: Iterable[str], keyword: str = "item") -> list[str]:
    traits = table.rulebook.traits
    wearable = [card for card in cards if (gear := traits[card].gear) and gear.wearable]
    return [card for card in wearable if keyword in ("item", *traits[card].keywords)]


@frozen(kw_only=True)
class ItemEnhancer(_Attachment):
    """Attaches permanently to an item of yours that has the keyword ``on``.

    It counts while that item is equipped.

    Raises ``ValueError`` for gold below 0.
    """

    bonus: int = 0
    gold: int = field(default=0, validator=ge(0))
    on: str = "item"

    def traits(self) -> Traits:
        return Traits(
            deck=Deck.TREASURES,
            kind=Kind.ATTACHMENT,
            keywords=frozenset({"attachment"}),
            rules=self.rules,
            bonus=self.bonus,
            gold=self.gold,
        )

    def hosts(self, table: Table, seat: int) -> list[str]:
        return _wearable(table, table.players[seat].in_play, self.on)

    def sentences(self) -> Sentences:
        if self.on == "item":
            kind = say("Item enhancer: attach it to an item on your table.")
        else:
            kind = say(
                "Item enhancer: attach it to one {keyword} item on your table.", keyword=self.on
            )
        return (kind, *bonus_text(self.bonus))

    def closing(self) -> Sentences:
        adds = say_n("It adds {n} gold to that item.", "It adds {n} gold to that item.", self.gold)
        return (adds,) if self.gold else ()


@frozen(kw_only=True)
class Cheat(_Attachment):
    """Lifts the slot, size, class and sex limits on one item, from your table or your hand.

    The item counts against no ``Limit``, so it can be one more than you could otherwise have.
    """

    def traits(self) -> Traits:
        return Traits(
            kind=Kind.ATTACHMENT,
            keywords=frozenset({"attachment"}),
            rules=self.rules,
            lifts_limits=True,
        )

    def hosts(self, table: Table, seat: int) -> list[str]:
        player = table.players[seat]
        in_hand = [c for c in _wearable(table, player.hand) if not put_down_refusal(table, seat, c)]
        return _wearable(table, player.in_play) + in_hand

    def play(self, ctx: Context, play: Play) -> None:
        item = str(play.target)
        if item in ctx.players[play.seat].hand:
            ctx.move(item, Zone.TABLE, play.seat)
        attach(ctx, play.seat, play.card, item)
        equip_if_possible(ctx, play.seat, item)

    def sentences(self) -> Sentences:
        return (
            say("Attach it to an item of yours. Its slot, size, class and sex limits are lifted."),
            say("That item does not count towards any limit on how many you may have."),
        )
