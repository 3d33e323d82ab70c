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
    """An item, whose ``bonus`` and ``rules`` count while it is equipped.

    ``for_class`` limits it to one class, race or other identity, ``not_class`` forbids it to one,
    and ``sex`` limits it to one sex. It can be used only while the condition ``requires`` holds.
    Its ``slot`` may be one that a set declares. An item that ``stacks`` takes up no room there.

    Raises ``ValueError`` for gold below 0.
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
