"""The Doors that fit no other module."""

from munchkin_core.cards import Cheat, Twin, WanderingMonster

OTHER_DOORS = (
    WanderingMonster(
        "special_guest_villain", copies=3, flavor="Was in the neighbourhood, destroying it."
    ),
    Cheat("artistic_license", flavor="Nobody counts the arms in an action scene."),
    Twin("inevitable_clone", flavor="Each insists that the other is the copy. Both are right."),
)
