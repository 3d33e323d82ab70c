"""Plain cards of every core kind, so that any card has something to be tried against."""

from typing import Final

from munchkin_core import cards as c
from munchkin_core import effects as e
from munchkin_core.model.rulebook import SetInfo
from munchkin_core.plugins.reading import SetDefinition

_BAD_STUFF: Final = (e.Death(), e.LoseLevels(), e.Death(), e.LoseItem())

FILLER: Final = SetDefinition(
    SetInfo("check_filler"),
    __name__,
    cards=(
        *(
            c.Monster(
                f"monster_{level}",
                level=level,
                treasures=1 + level // 5,
                undead=at % 3 == 0,
                bad_stuff=_BAD_STUFF[at % 4],
                copies=3,
            )
            for at, level in enumerate((1, 2, 3, 4, 6, 8, 10, 14, 18, 20))
        ),
        c.Trap("item_trap", effect=e.LoseItem(), copies=3),
        c.Trap("level_trap", effect=e.RollDie(4, e.LoseLevels(), e.Death()), copies=3),
        c.Trap("lasting_trap", rules=(e.Bonus(-1),)),
        c.Trap("heavy_trap", rules=(e.Bonus(-25),)),
        c.CharacterClass("first_class", copies=3),
        c.CharacterClass("second_class", copies=2),
        c.Race("first_race", copies=2),
        c.SuperMunchkin("two_classes"),
        c.Power("power", bonus=1, copies=2),
        c.Origin("origin"),
        c.Sidekick("sidekick", bonus=1, copies=2),
        c.Enhancer("enhancer", copies=3),
        c.WanderingMonster("wanderer", copies=2),
        c.Twin("twin"),
        c.Friendly("friendly"),
        *(c.Item(slot.value, bonus=2, gold=400, slot=slot, copies=4) for slot in c.Slot),
        c.Item("small_item", bonus=1, gold=600, copies=6),
        c.Item("big_item", bonus=4, gold=1000, big=True, copies=3),
        c.Item("mighty_item", bonus=25, gold=100),
        c.ItemEnhancer("item_enhancer", bonus=1, copies=2),
        c.OneShot("one_shot", bonus=3, gold=200, copies=6),
        c.Instant("windfall", effect=e.Draw(), copies=2),
        c.LevelUp("level_up", copies=4),
    ),
)
"""A set of plain cards of every kind, to fill the decks in a test.

Put it in ``sets``, as in ``scenario(Seat(), Seat(), sets=[FILLER])``, when a test needs cards to
draw and it does not matter which. Its cards' ids begin with ``check_filler/``. ``check_set()``
tries a set among these cards.
"""

SORTS: Final = tuple(
    f"{FILLER.info.name}/{start}"
    for start in (
        "nothing", "big_item", "first_class", "small_item", "monster", "item_trap", "one_shot",
        "sidekick", "power", "first_race", "two_hands", "level_up", "headgear", "enhancer",
    )
)  # fmt: skip
"""How the ids of each sort of filler start. The first sort has no cards."""
