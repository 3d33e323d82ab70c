import dungeons

from munchkin_core import (
    Phase,
    apply,
    combat_strength,
    dumps,
    loads,
    new_game,
    view,
)
from munchkin_core.actions import (
    Choose,
    KickDoor,
    Play,
    Sell,
)
from munchkin_core.cards import Item, Monster
from munchkin_core.testing import Seat, check_set, scenario

SETS = [dungeons]
GYM, HALLS, SHOP = "dungeons/monster_gym", "dungeons/buttered_halls", "dungeons/airport_shop"
FLAP, REVOLVING = "dungeons/suspicious_cat_flap", "dungeons/revolving_door"


def table(*doors, shared=(HALLS,), hand=()):
    doors = [*doors, Monster("rat", level=1)]
    return scenario(
        Seat(hand=hand), Seat(), sets=SETS, doors=doors, shared=shared, piles={"dungeons": [GYM]}
    )


def test_one_dungeon_is_in_play_from_the_start():
    seen = view(new_game(["Ann", "Bo", "Cy"], sets=["wild_west", dungeons], seed=1), None)
    assert (len(seen.shared), dict(seen.piles)["dungeons"].draw) == (1, 3)


def test_a_kicked_portal_adds_a_dungeon_and_another_door_is_kicked():
    state = apply(table(FLAP), KickDoor(0))
    assert (state.shared, state.combat.monsters) == ((HALLS, GYM), ("rat",))
    assert combat_strength(state) == (1, 1 + 2)
    assert state.doors.discard == (FLAP,)


def test_the_player_chooses_which_dungeon_changes_even_after_a_save():
    state = apply(table(REVOLVING, shared=[HALLS, SHOP]), KickDoor(0))
    state = apply(loads(dumps(state), plugins=SETS), Choose(0, HALLS))
    assert (state.shared, state.combat.monsters) == ((SHOP, GYM), ("rat",))


def test_a_portal_from_a_hand_kicks_no_door():
    state = apply(table(hand=[REVOLVING]), Play(0, REVOLVING))
    assert (state.shared, state.combat, state.phase) == ((GYM,), None, Phase.DOOR)


def test_items_sell_for_more_in_the_airport_shop():
    state = table(shared=[SHOP], hand=[Item("water", gold=900)])
    assert apply(state, Sell(0, ["water"])).players[0].level == 2


def test_the_set_passes_its_check():
    assert check_set(dungeons, games=0, quick=True).name == "dungeons"
