"""Items that stay on the table."""

from typing import Final

from attrs import field, frozen
from attrs.validators import ge

from munchkin_core.actions import Play
from munchkin_core.cards.aims import aimless
from munchkin_core.effects.card_rules import Bonus
from munchkin_core.extend import (
    Card,
    Condition,
    Context,
    Deck,
    Gear,
    Kind,
    Limit,
    Refusal,
    Sentences,
    Sex,
    Slot,
    Stat,
    Table,
    Text,
    Traits,
    Zone,
    mark,
    noun,
    put_down_refusal,
    room_refusal,
    say,
    say_n,
)

_BIG: Final = Limit(
    Stat.BIG_ITEMS,
    full=mark("{card} would be one Big item too many; sell or trade another first."),
    given_away=True,
)
_SLOT_TEXT: Final[dict[str | None, str]] = {
    None: mark("Item."),
    Slot.HEADGEAR: mark("Item: Headgear."),
    Slot.ARMOR: mark("Item: Armor."),
    Slot.FOOTGEAR: mark("Item: Footgear."),
    Slot.ONE_HAND: mark("Item: one hand."),
    Slot.TWO_HANDS: mark("Item: two hands."),
}


def _a_slot(slot: Slot | str | None) -> Slot | str | None:
    return Slot(slot) if slot in tuple(Slot) else slot


def put_down(ctx: Context, seat: int, card: str) -> None:
    """Put a card on a player's table, and equip it if it is an item that can be equipped."""
    ctx.move(card, Zone.TABLE, seat)
    ctx.equip(seat, card)


def bonus_text(bonus: int) -> Sentences:
    """Return the text of a printed bonus, if there is one."""
    return Bonus(bonus).text() if bonus else ()


def gold_text(gold: int) -> Text:
    """Return the text of a price."""
    return say_n("Worth {n} gold.", "Worth {n} gold.", gold) if gold else say("Worth no gold.")


@frozen(kw_only=True)
class Item(Card):
    """A Treasure that stays on your table, and counts while it is equipped.

    You put it down on your own turn or when you have just received it, but not while you are in a
    fight. It is equipped at once if it fits. You may have an item that you cannot use, and still
    sell or trade it. An item comes off by itself when you stop being able to use it.

    For an item that is used up, see ``OneShot``.

    Args:
        bonus: The strength that it adds while it is equipped.
        gold: Its price in a sale.
        slot: A ``Slot``, or the name of a slot that a set declares. With ``None``, it takes up no
            room.
        big: Whether it is Big. By default a player may have one Big item, equipped or not.
        stacks: Whether it takes up no room in its slot, so that another item fits there too.
        for_class: The id of the class, race or other identity that you need to equip it.
        not_class: The id of a class, race or other identity whose players cannot equip it.
        sex: The sex that you need to equip it. ``None`` allows both.
        requires: A condition that must hold while it is equipped.
        rules: The rules that hold while it is equipped.

    Raises:
        ValueError: If ``gold`` is below 0.

    Example:
        .. example-card::

            cards.Item(
                "moss_slippers",
                slot=cards.Slot.FOOTGEAR,
                bonus=1,
                gold=300,
                for_class="fantasy/elf",
                rules=[fx.RunBonus(1)],
            )
    """

    refs = ("for_class", "not_class")
    bonus: int = 0
    gold: int = field(default=0, validator=ge(0))
    slot: Slot | str | None = field(default=None, converter=_a_slot)
    big: bool = False
    stacks: bool = False
    for_class: str | None = None
    not_class: str | None = None
    sex: Sex | None = None
    requires: Condition | None = None

    def traits(self) -> Traits:
        keywords = {"item", "big" if self.big else "small"}
        if self.slot:
            keywords.add(str(self.slot))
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
            limit=_BIG if self.big else None,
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
        text = [say(_SLOT_TEXT.get(self.slot, mark("Item: {keyword}.")), keyword=self.slot)]
        if self.big:
            text.append(say("Big."))
        if self.stacks:
            text.append(say("It can be used along with another item in its slot."))
        if self.for_class:
            text.append(say("Only for {who}.", who=noun(card=self.for_class)))
        if self.not_class:
            text.append(say("Not for {who}.", who=noun(card=self.not_class)))
        if self.sex:
            text.append(say("Only for men.") if self.sex is Sex.MALE else say("Only for women."))
        if self.requires:
            text.append(say("Usable only if {condition}.", condition=self.requires.clause()))
        return (*text, *bonus_text(self.bonus))

    def closing(self) -> Sentences:
        return (gold_text(self.gold),)
