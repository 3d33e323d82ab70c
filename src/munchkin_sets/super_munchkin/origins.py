"""Origins: five to keep, and three to give to a rival."""

from munchkin_core.actions import Sell
from munchkin_core.cards import Origin
from munchkin_core.effects import (
    Adjust,
    Bonus,
    Deck,
    Draw,
    Forbid,
    NextFight,
    On,
    RunBonus,
    Stat,
)
from munchkin_core.events import Caught, Sold

ORIGINS = (
    Origin(
        "radioactive_accountant",
        name="Bitten by a Radioactive Accountant",
        flavor="You have the proportional strength of one, and all the receipts.",
        rules=[Adjust(Stat.POWERS, 1), On(Sold, Draw(Deck.TREASURES), per_turn=1)],
    ),
    Origin(
        "fell_in_a_vat",
        name="Fell in a Vat",
        flavor="The city has four hundred open vats and no handrails.",
        rules=[Adjust(Stat.POWERS, 2)],
    ),
    Origin(
        "inherited_billions",
        flavor="You could fund the schools, but have you seen this car?",
        rules=[Bonus(1, per="gadget")],
    ),
    Origin(
        "clerical_error",
        name="Chosen by Clerical Error",
        flavor="The prophecy meant the flat upstairs.",
        rules=[Adjust(Stat.POWERS, 3), Bonus(-1)],
    ),
    Origin(
        "tragic_backstory",
        flavor="Every setback is more material.",
        rules=[On(Caught, NextFight(3), per_turn=1)],
    ),
    Origin(
        "raised_by_sloths",
        name="Raised by Sloths",
        flavor="You swore revenge ten years ago and are nearly at the door.",
        rules=[RunBonus(-1)],
    ),
    Origin(
        "mail_order_course",
        name="Mail-Order Course",
        flavor="Lesson nine, Landing, was lost in the post.",
        rules=[Adjust(Stat.POWERS, -2)],
    ),
    Origin(
        "mint_in_box",
        name="Mint in Box",
        flavor="You began as a collectible, and cannot bear to break up the set.",
        rules=[Forbid(Sell)],
    ),
)
