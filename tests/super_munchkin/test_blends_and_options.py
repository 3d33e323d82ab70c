"""The deal, blends of the two sets, and every option."""

import random

import pytest

from munchkin_core import Options, SetupError, apply, legal_actions, new_game
from munchkin_core.actions import (
    AskHelp,
    Decline,
    EndTurn,
    LootRoom,
    OfferTrade,
    Play,
    Sell,
)
from munchkin_core.testing import Seat
from tests.super_munchkin.props import BLEND, GIANT, NUKE, RAT, STEED, fight, game, helped
from tests.table import Game

SUPER = ["super_munchkin"]
COWBOY = "wild_west/cowboy"


def players(count):
    return [f"Player {n}" for n in range(count)]


@pytest.mark.parametrize(
    ("sets", "deal", "each"),
    [(SUPER, None, 2), (BLEND, None, 4), (SUPER, 4, 4), (BLEND, 1, 1), (BLEND, 0, 0)],
)
def test_the_deal_from_each_deck(sets, deal, each):
    state = new_game(players(3), sets=sets, seed=1, options=Options(deal=deal))
    for player in state.players:
        decks = sorted(state.rulebook.traits[card].deck for card in player.hand)
        assert decks == ["doors"] * each + ["treasures"] * each


def test_a_blend_is_shuffled_into_two_decks():
    state = new_game(players(3), sets=BLEND, seed=1, options=Options(deal=0))
    assert (len(state.doors.draw), len(state.treasures.draw)) == (198, 138)
    for pile in (state.doors, state.treasures):
        assert {card.partition("/")[0] for card in pile.draw[:20]} == set(BLEND)


@pytest.mark.parametrize(("sets", "most"), [(SUPER, 6), (BLEND, 12)])
def test_each_set_seats_six(sets, most):
    assert len(new_game(players(most), sets=sets).players) == most
    with pytest.raises(SetupError, match=f"{most} players"):
        new_game(players(most + 1), sets=sets)


@pytest.mark.parametrize("seats", [2, 7, 12])
def test_the_order_of_the_sets_makes_no_difference(seats):
    g = Game(new_game(players(seats), sets=BLEND, seed=seats))
    other = new_game(players(seats), sets=BLEND[::-1], seed=seats)
    chance = random.Random(seats)
    while not g.is_over and g.revision < 500:
        seat = g.waiting[0]
        assert g.legal(seat) == list(legal_actions(other, seat))
        action = chance.choice(g.legal(seat))
        g.do(action)
        other = apply(other, action)
    assert g.state == other


def test_a_cowboy_may_have_powers():
    g = game(Seat(level=2, in_play=[COWBOY], hand=["withering_glare"]), sets=BLEND)
    assert g.do(Play(0, "withering_glare")).strength() == 5


def test_a_mutant_may_ride():
    g = game(Seat(in_play=["mutant"], hand=[STEED]), sets=BLEND)
    g.do(Play(0, STEED))
    assert g[0].equipped == (STEED,)


def test_the_limit_on_classes_spans_the_sets():
    g = game(Seat(in_play=[COWBOY], hand=["mutant"]), sets=BLEND)
    g.do(Play(0, "mutant"))
    assert g[0].in_play == ("mutant",)
    g = game(Seat(in_play=[COWBOY, "super_munchkin"], hand=["mutant"]), sets=BLEND)
    g.do(Play(0, "mutant"))
    assert set(g[0].in_play) == {COWBOY, "super_munchkin", "mutant"}


def test_the_boxing_glove_bow_is_a_bow():
    assert game(Seat(in_play=["wild_west/indian", "boxing_glove_bow"]), sets=BLEND).strength() == 6


def test_the_winning_level():
    g = game(
        Seat(level=4, in_play=["rolled_up_first_issue"]),
        doors=[RAT],
        options=Options(winning_level=5),
    )
    g.refuses(Sell(0, ["rolled_up_first_issue"]), "needs_kill")
    assert g.kick().settle().winners == (0,)
    g = fight(Seat(level=9), monster=RAT, options=Options(winning_level=20)).settle()
    assert (g[0].level, g.winners) == (10, ())


@pytest.mark.parametrize(("limit", "code"), [(1, "over_hand_limit"), (2, None)])
def test_the_hand_limit(limit, code):
    g = game(doors=["mystic"], options=Options(hand_limit=limit)).kick().do(LootRoom(0))
    assert g.refusal(EndTurn(0)) == code


@pytest.mark.parametrize("first", range(3))
def test_the_first_player(first):
    g = Game(new_game(players(3), sets=SUPER, seed=1, options=Options(first_player=first)))
    assert g.settle().waiting == (first,)


@pytest.mark.parametrize("sexes", [["male", "female"], ["female", "male"]])
def test_the_sexes(sexes):
    state = new_game(players(2), sets=SUPER, seed=1, options=Options(sexes=sexes))
    assert [player.sex for player in state.players] == sexes


def test_the_limit_on_trade_offers():
    gift = OfferTrade(0, 1, give=["nuke"])
    g = game(Seat(in_play=[NUKE]), options=Options(trade_offers=1)).do(gift, Decline(1))
    g.refuses(gift, "too_many_offers")


def test_the_limit_on_asking_for_help():
    g = fight(monster=GIANT, options=Options(help_requests=1)).do(AskHelp(0, 1), Decline(1))
    assert (g.refusal(AskHelp(0, 1)), g.refusal(AskHelp(0, 2))) == ("too_many_offers", None)


def test_a_card_is_left_out_with_all_its_copies():
    options = Options(left_out=["super_munchkin/mystic"])
    cards = new_game(players(3), sets=SUPER, options=options).rulebook.cards
    assert len(cards) == 165
    assert not [card for card in cards if "/mystic" in card]


def test_listening_at_the_door():
    g = game(
        doors=["retcon", "mystic", RAT], treasures=[NUKE], options=Options(listen_at_door=True)
    )
    assert g[0].hand == ("retcon",)
    g.kick().do(LootRoom(0))
    assert set(g[0].hand) == {"retcon", "mystic", "nuke"}
    g.do(EndTurn(0))
    assert g[1].hand == ("rat",)


@pytest.mark.parametrize(("shared", "winners"), [(False, (0,)), (True, (0, 1))])
def test_shared_victory(shared, winners):
    g = helped(Seat(level=9), Seat(level=2), options=Options(shared_victory=shared))
    assert g.settle().winners == winners
