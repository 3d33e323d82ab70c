import characters
import pytest

from munchkin_core import (
    apply,
    check,
    combat_strength,
    dumps,
    loads,
    new_game,
    strength,
    view,
)
from munchkin_core.actions import (
    Discard,
    EndTurn,
    KickDoor,
    Play,
    Use,
)
from munchkin_core.cards import CharacterClass, Monster, Trap
from munchkin_core.effects import Death
from munchkin_core.testing import Seat, check_set, scenario, settle

SETS = [characters]
BORIS, GRANDMA = "characters/boastful_boris", "characters/grandma_cargo"
POCKET_ITEMS = ["characters/angry_hamster", "characters/very_old_toffee"]


def test_each_player_is_dealt_a_character_and_the_spare_ones_leave_the_game():
    state = new_game(["Ann", "Bo", "Cy"], sets=["wild_west", characters], seed=1)
    seen = view(loads(dumps(state), plugins=SETS), None)
    dealt = [card for player in seen.players for card in player.in_play]
    assert [len(player.in_play) for player in seen.players] == [1, 1, 1]
    assert all(card.startswith("characters/") for card in dealt)
    assert (len({*dealt, *seen.out}), dict(seen.piles)["characters"].draw) == (12, 0)


def test_the_characters_come_before_the_deal():
    state = new_game(["Ann", "Bo", "Cy"], sets=["wild_west", characters], seed=1)
    kinds = [type(event).__name__ for event in state.events]
    assert "Moved" in kinds
    assert "Moved" not in kinds[kinds.index("Drew") :]


def test_a_character_stays_beside_a_class_and_through_death():
    ann = Seat(in_play=[BORIS], hand=[CharacterClass("baker")])
    state = scenario(ann, Seat(), sets=SETS, doors=[Trap("anvil", effect=Death())])
    assert check(state, Discard(0, BORIS)).code == "cannot_discard"
    state = settle(apply(apply(state, Play(0, "baker")), KickDoor(0)))
    assert state.players[0].in_play == (BORIS, "baker")


def test_a_kill_gives_boris_fame_which_pays_for_a_boast():
    doors = [Monster("rat"), Monster("ogre", level=9)]
    state = scenario(Seat(level=2, in_play=[BORIS]), sets=SETS, doors=doors)
    state = loads(dumps(settle(apply(state, KickDoor(0)))), plugins=SETS)
    assert view(state, 0).players[0].stats == (("fame", 2),)
    state = apply(apply(apply(state, EndTurn(0)), KickDoor(0)), Use(0, BORIS))
    assert (combat_strength(state), view(state, 0).players[0].stats) == ((3 + 2, 9), (("fame", 1),))


@pytest.mark.parametrize(("character", "total"), [(BORIS, 1 + 2), (GRANDMA, 1 + 2 + 1)])
def test_only_grandma_has_a_second_pocket(character, total):
    state = scenario(Seat(in_play=[character, *POCKET_ITEMS]), Seat(), sets=SETS)
    assert strength(state, 0) == total


def test_the_set_passes_its_check():
    assert check_set(characters, games=0, quick=True).name == "characters"
