"""Powers, by rank: each is worth about +1, +3 or +5."""

from munchkin_core.cards import Power
from munchkin_core.effects import (
    Ability,
    Adjust,
    Alone,
    Bonus,
    Boost,
    Deck,
    DiscardCards,
    DiscardThis,
    Dismiss,
    Draw,
    Facing,
    From,
    Has,
    Not,
    On,
    Prevent,
    RunBonus,
    Stat,
    Timing,
)
from munchkin_core.events import Killed, TrapHit

POWERS = (
    Power(
        "dramatic_landing",
        rank=1,
        flavor="One knee, one fist, one very worried physiotherapist.",
        rules=[Bonus(2, when=Alone())],
    ),
    Power("heroic_jawline", rank=1, bonus=1, flavor="Enters the room a full second before you do."),
    Power(
        "low_altitude_flight",
        name="Low-Altitude Flight",
        rank=1,
        flavor="Nearly four inches. Puddles hold no terror.",
        rules=[RunBonus(1)],
    ),
    Power(
        "talks_to_pigeons",
        name="Talks to Pigeons",
        rank=1,
        flavor="They see everything. They remember only the chips.",
        rules=[On(Killed, Draw(Deck.DOORS), per_turn=1)],
    ),
    Power(
        "pocket_dimension",
        rank=1,
        flavor="An infinite void, with a cough sweet stuck to the bottom.",
        rules=[Adjust(Stat.HAND_LIMIT, 2)],
    ),
    Power("prehensile_hair", rank=1, flavor="Extra strong hold.", rules=[Adjust(Stat.HANDS, 1)]),
    Power(
        "super_hindsight",
        rank=1,
        flavor="You knew that would happen.",
        rules=[On(TrapHit, Draw(Deck.TREASURES), per_turn=1)],
    ),
    Power(
        "lifts_with_the_knees",
        name="Lifts with the Knees",
        rank=1,
        flavor="The strength of ten men, and the posture of one sensible one.",
        rules=[Adjust(Stat.BIG_ITEMS, 1)],
    ),
    Power(
        "static_cling",
        rank=1,
        flavor="Commands the lightning, given socks and a carpet.",
        rules=[Bonus(3, when=Facing("robot")), Bonus(1, when=Has("footgear"))],
    ),
    Power("withering_glare", rank=2, bonus=3, flavor="Settings: stun, melt, and librarian."),
    Power(
        "photobomb",
        rank=2,
        flavor="History will record that you were there, slightly to the left.",
        rules=[Adjust(Stat.HELPER_LEVELS, 1)],
    ),
    Power(
        "selective_invisibility",
        rank=2,
        bonus=1,
        flavor="First appeared when the bill did.",
        rules=[RunBonus(2)],
    ),
    Power(
        "mild_irritation",
        rank=2,
        bonus=1,
        flavor="People tend not to care for you when you are peckish.",
        rules=[
            Ability(
                Boost(2), timing=Timing.OWN_FIGHT, cost=DiscardCards(source=From.HAND), per_fight=2
            )
        ],
    ),
    Power(
        "instant_crowd",
        rank=2,
        bonus=2,
        flavor="There are six of you, and none has done the washing-up.",
        rules=[Bonus(4, when=Facing(count=2))],
    ),
    Power(
        "x_ray_snooping",
        name="X-Ray Snooping",
        rank=2,
        bonus=1,
        flavor="Has not been surprised by a birthday present since the accident.",
        rules=[Adjust(Stat.TREASURES, 1)],
    ),
    Power(
        "rubber_everything",
        rank=2,
        bonus=2,
        flavor="Whatever they do, you bounce back. Several times.",
        rules=[Ability(Prevent(), timing=Timing.BEFORE_TRAP, cost=DiscardThis())],
    ),
    Power(
        "visible_sound_effects",
        rank=3,
        bonus=5,
        flavor="The punch misses. The KRAKOOM lands on his foot.",
    ),
    Power(
        "plot_armor",
        rank=3,
        bonus=3,
        flavor="They cannot kill you. The lunch boxes have been printed.",
        rules=[Ability(Prevent(), timing=Timing.BEFORE_DEATH, cost=DiscardCards(source=From.HAND))],
    ),
    Power(
        "power_of_friendship",
        name="Power of Friendship",
        rank=3,
        bonus=2,
        flavor="Works best when you swing the friend by the ankles.",
        rules=[Bonus(5, when=Not(Alone()))],
    ),
    Power(
        "breaks_the_fourth_wall",
        name="Breaks the Fourth Wall",
        rank=3,
        bonus=3,
        flavor="Yes, you, holding the card. Sit up straight.",
        rules=[Ability(Dismiss(), timing=Timing.OWN_FIGHT, cost=DiscardThis())],
    ),
)
