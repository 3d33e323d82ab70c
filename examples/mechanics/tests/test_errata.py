import errata
import pytest

from munchkin_core import (
    MunchkinError,
    apply,
    card_face,
    combat_strength,
    dumps,
    loads,
    new_game,
)
from munchkin_core.actions import (
    KickDoor,
)
from munchkin_core.testing import Seat, check_set, scenario

SETS = ["wild_west", errata]
HAT, SCORPION = "wild_west/eleven_gallon_hat", "wild_west/boot_scorpion"


def fight(sets):
    state = scenario(Seat(in_play=["wild_west/cowboy", HAT]), Seat(), sets=sets, doors=[SCORPION])
    return apply(state, KickDoor(0))


def test_the_two_cards_change_and_a_save_keeps_the_changes():
    assert combat_strength(loads(dumps(fight(SETS)), plugins=[errata])) == (1 + 2, 1 + 2)


def test_a_game_without_the_set_has_the_old_cards():
    assert combat_strength(fight(["wild_west"])) == (1 + 3, 1)


def test_the_text_follows():
    book = fight(SETS).rulebook
    assert "+2 to your strength." in card_face(book, HAT).text
    assert card_face(book, HAT).flavor == "One gallon has leaked out."
    assert "anyone wearing Footgear" in card_face(book, SCORPION).text
    assert "+2 against Cowboys." in card_face(book, SCORPION).text


def test_the_set_needs_wild_west():
    with pytest.raises(MunchkinError, match="wild_west"):
        new_game(["Ann", "Bo", "Cy"], sets=["super_munchkin", errata])


def test_the_set_passes_its_check():
    assert check_set(errata, games=0, quick=True).name == "errata"
