import lurkers
import pytest

from munchkin_core import (
    apply,
    card_face,
    combat_strength,
    dumps,
    loads,
    view,
    waiting_on,
)
from munchkin_core.actions import (
    KickDoor,
    Pass,
    Play,
    Use,
)
from munchkin_core.cards import LevelUp, Monster, OneShot
from munchkin_core.testing import Seat, check_set, scenario

SETS = [lurkers]
COLLECTOR, SEQUEL = "lurkers/bottle_collector", "lurkers/unwanted_sequel"
RAT, GHOST = Monster("rat"), Monster("ghost", undead=True)
POTION = OneShot("potion", bonus=2)


def after_a_potion(rival_card):
    state = scenario(Seat(hand=[POTION]), Seat(hand=[rival_card]), sets=SETS, doors=[RAT])
    return apply(apply(state, KickDoor(0)), Play(0, "potion", "players"))


def test_a_monster_joins_from_a_hand_when_a_one_shot_is_played():
    state = loads(dumps(after_a_potion(COLLECTOR)), plugins=SETS)
    state = apply(state, Use(1, COLLECTOR))
    assert (state.combat.fighter, state.combat.monsters) == (0, ("rat", COLLECTOR))
    assert combat_strength(state) == (1 + 2, 1 + 5)


def test_its_holder_may_keep_it():
    state = apply(after_a_potion(COLLECTOR), Pass(1))
    assert (state.combat.monsters, state.players[1].hand) == (("rat",), (COLLECTOR,))


def test_nobody_learns_whether_a_hand_has_it():
    with_it, without = after_a_potion(COLLECTOR), after_a_potion(SEQUEL)
    assert waiting_on(with_it) == waiting_on(without) == (1,)
    for seat in (0, None):
        assert view(with_it, seat) == view(without, seat)
        assert view(apply(with_it, Pass(1)), seat) == view(apply(without, Pass(1)), seat)


def test_it_ignores_other_cards_and_a_one_shot_outside_a_fight():
    seats = Seat(hand=[POTION, LevelUp("nap")]), Seat(hand=[COLLECTOR])
    state = apply(scenario(*seats, sets=SETS, doors=[RAT]), Play(0, "potion"))
    assert state.question is None
    assert apply(apply(state, KickDoor(0)), Play(0, "nap")).question is None


@pytest.mark.parametrize(("door", "monsters"), [(GHOST, ("ghost", SEQUEL)), (RAT, ("rat",))])
def test_a_monster_returns_from_the_discards_with_the_undead(door, monsters):
    state = scenario(Seat(), Seat(), sets=SETS, doors=[door], discards=[SEQUEL])
    assert apply(state, KickDoor(0)).combat.monsters == monsters


def text_of(card):
    return card_face(scenario(Seat(), sets=SETS).rulebook, card).text


def test_each_says_where_it_works():
    assert "While this card is in your hand, when any player plays a one-shot" in text_of(COLLECTOR)
    assert "bring this card into the fight." in text_of(COLLECTOR)
    assert "While this card is in the discards" in text_of(SEQUEL)


def test_the_text_says_that_another_monster_brings_it_back():
    assert "when an Undead monster comes at you" in text_of(SEQUEL)


def test_the_set_passes_its_check():
    assert check_set(lurkers, games=0, quick=True).name == "lurkers"
