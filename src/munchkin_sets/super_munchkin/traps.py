"""Traps."""

from munchkin_core.cards import Trap
from munchkin_core.effects import (
    Bonus,
    ChangeSex,
    DiscardAtRandom,
    DiscardCards,
    DiscardThis,
    Do,
    From,
    Has,
    If,
    Ignores,
    Leading,
    LoseGold,
    LoseItem,
    LoseLevels,
    NextFight,
    On,
    Slot,
    VictimChooses,
)
from munchkin_core.events import Killed

TRAPS = (
    Trap(
        "revolving_door",
        flavor="Cape, meet door. Door, keep cape.",
        effect=If(Has("cape"), LoseItem(keyword="cape"), LoseItem(big=False)),
    ),
    Trap(
        "hot_wash",
        flavor="Proof against bullets, lasers and lava. Dry clean only.",
        effect=LoseItem(slot=Slot.ARMOR),
    ),
    Trap("low_bridge", flavor="Up, up, and ow.", effect=LoseItem(slot=Slot.HEADGEAR)),
    Trap(
        "wet_cement",
        flavor="The city will always treasure your footprints. And your boots.",
        effect=LoseItem(slot=Slot.FOOTGEAR),
    ),
    Trap(
        "bill_for_damages",
        name="Bill for Damages",
        flavor="Item: one bridge. Item: the other bridge.",
        effect=VictimChooses(LoseGold(600), LoseLevels(1)),
    ),
    Trap(
        "slow_news_day",
        flavor="HERO OR MENACE? We asked a man at a bus stop.",
        effect=If(Leading(), LoseLevels(2), LoseLevels(1)),
    ),
    Trap(
        "power_cut",
        flavor="Your call is important to the cosmos. Please hold.",
        effect=If(Has("power"), DiscardCards(keyword="power", source=From.TABLE), LoseLevels(1)),
    ),
    Trap(
        "retcon",
        flavor="You have never been any such thing, and you always haven't.",
        effect=DiscardCards(keyword="class", source=From.TABLE),
    ),
    Trap(
        "new_artist",
        flavor="He had only heard you described over the phone.",
        effect=Do(ChangeSex(), NextFight(-2)),
    ),
    Trap(
        "no_phone_booths",
        flavor="You have changed behind a lamp post, and it shows.",
        effect=NextFight(rules=[Ignores("armor"), Ignores("power")]),
    ),
    Trap(
        "convenient_amnesia",
        flavor="There was a really good joke on this card.",
        effect=DiscardAtRandom(2),
    ),
    Trap(
        "embarrassing_catchphrase",
        flavor="You said it once. It is on mugs now.",
        rules=[Bonus(-2), On(Killed, DiscardThis())],
    ),
)
