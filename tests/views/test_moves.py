"""``view.moves``: the cards that the last action moved."""

import pytest

from munchkin_core import Options, view
from munchkin_core.actions import Give, KickDoor, LootRoom, Play, Sell
from munchkin_core.cards import Instant, Item, ItemEnhancer
from munchkin_core.effects import Do, Draw, Each, Pickpocket, Timing, Who
from munchkin_core.testing import Seat, drain
from munchkin_core.testing.laws import basics, secrecy
from munchkin_core.testing.playing import Game
from tests.example_plugins import MECHANICS
from tests.storage.games import decisions, fresh
from tests.table import NUGGET, OGRE, PIT, RAT, WITCH, at_end, fight, game


def moves(g, seat):
    def short(place):
        return f"{place.zone} {place.pile or place.seat}".removesuffix(" None")

    return [(m.card, short(m.source), short(m.destination)) for m in view(g.state, seat).moves]


def test_a_kicked_card_is_seen_by_all_and_a_looted_one_by_its_holder():
    g = game(doors=[WITCH, PIT]).do(KickDoor(0))
    assert moves(g, None) == [("witch", "deck doors", "hand 0")]
    g.do(LootRoom(0))
    assert moves(g, 0) == [("pit", "deck doors", "hand 0")]
    assert moves(g, 1) == moves(g, None) == [(None, "deck doors", "hand 0")]


def test_charity_is_seen_by_the_two_players():
    g = at_end(Seat(level=2, hand=[OGRE]), options=Options(hand_limit=0)).do(Give(0, "ogre", 1))
    assert [moves(g, seat)[0][0] for seat in (0, 1, 2, None)] == ["ogre", "ogre", None, None]
    assert view(g.state, 2).moves[0].deck == "doors"


def test_an_attachment_moves_with_its_item():
    g = game(Seat(in_play=[NUGGET, ItemEnhancer("gem", bonus=1)])).do(Sell(0, ["nugget"]))
    assert moves(g, 1) == [(card, "table 0", "discard treasures") for card in ("nugget", "gem")]


def test_the_end_of_a_fight_moves_the_treasure_and_the_monster():
    g = fight(Seat(level=5), monster=RAT, treasures=[Item("coin")]).settle()
    assert moves(g, 1) == [(None, "deck treasures", "hand 0"), ("rat", "fight", "discard doors")]


def test_a_card_that_is_drawn_after_a_reshuffle_is_hidden():
    g = game(doors=[WITCH], discards=[OGRE, RAT]).do(KickDoor(0))
    g.state = drain(g.state, doors=0)
    *refill, drawn = moves(g.do(LootRoom(0)), 1)
    assert {("ogre", "discard doors", "deck doors"), ("rat", "discard doors", "deck doors")} <= {
        *refill
    }
    assert drawn == (None, "deck doors", "hand 0")


def test_nobody_can_tell_whether_a_stolen_card_is_one_that_was_just_seen():
    effect = Do(Each(Who.NEXT, Draw(face_up=True)), Pickpocket())
    trick = Instant("trick", effect=effect, timing=Timing.OWN_TURN)
    g = game(Seat(hand=[trick]), Seat(hand=[RAT]), treasures=[NUGGET], doors=[WITCH]).do(
        Play(0, "trick")
    )
    assert [(card is None, to) for card, _, to in moves(g, 2)[1:]] == [
        (False, "hand 1"),
        (True, "hand 0"),
    ]


@pytest.mark.parametrize("sets", [["fantasy"], ["wild_west", "super_munchkin", *MECHANICS]])
def test_moves_lead_every_card_to_its_place_all_through_a_game(sets):
    played = Game(fresh(3, sets))
    for _, action in decisions(played.state, 3, 400):
        played.check([basics.moves_tell_where_cards_went, secrecy.face_down_cards_are_not_named])
        if action:
            assert played.take(action)
    assert played.state.turns > 5
