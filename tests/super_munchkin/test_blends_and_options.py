"""The deal, blends of the two sets, and every option."""

import random

import pytest

from munchkin_core import Options, SetupError, apply, legal_actions, new_game, waiting_on
from munchkin_core.actions import AskHelp, Decline, EndTurn, LootRoom, OfferTrade, Play, Sell
from munchkin_core.testing import Seat, check_invariants, settle
from tests.super_munchkin.table import BLEND, GIANT, NUKE, OGRE, RAT, Game, a_steed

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
    one, other = (new_game(players(seats), sets=sets, seed=seats) for sets in (BLEND, BLEND[::-1]))
    chance = random.Random(seats)
    while not one.is_over and one.revision < 500:
        seat = waiting_on(one)[0]
        assert legal_actions(one, seat) == legal_actions(other, seat)
        action = chance.choice(legal_actions(one, seat))
        one, other = apply(one, action), apply(other, action)
        check_invariants(one)
    assert one == other


def test_a_cowboy_may_have_powers():
    game = Game(Seat(level=2, in_play=[COWBOY], hand=["withering_glare"]), sets=BLEND)
    assert game.do(Play(0, "withering_glare")).strength() == 5


def test_a_mutant_may_ride():
    steed = a_steed()
    game = Game(Seat(in_play=["mutant"], hand=[steed]), sets=BLEND)
    assert game.do(Play(0, steed)).worn() == {steed}


def test_the_limit_on_classes_spans_the_sets():
    game = Game(Seat(in_play=[COWBOY], hand=["mutant"]), sets=BLEND)
    assert game.do(Play(0, "mutant")).table() == {"mutant"}
    game = Game(Seat(in_play=[COWBOY, "super_munchkin"], hand=["mutant"]), sets=BLEND)
    assert game.do(Play(0, "mutant")).table() == {COWBOY, "super_munchkin", "mutant"}


def test_the_boxing_glove_bow_is_a_bow():
    assert Game(Seat(in_play=["wild_west/indian", "boxing_glove_bow"]), sets=BLEND).strength() == 6


def test_the_winning_level():
    game = Game(Seat(level=4, in_play=["rolled_up_first_issue"]), doors=[RAT], winning_level=5)
    assert game.refusal(Sell(0, ["rolled_up_first_issue"])) == "needs_kill"
    assert game.kick().settle().state.winners == (0,)
    game = Game(Seat(level=9), doors=[RAT], winning_level=20).kick().settle()
    assert (game.level(), game.state.winners) == (10, ())


@pytest.mark.parametrize(("limit", "code"), [(1, "over_hand_limit"), (2, None)])
def test_the_hand_limit(limit, code):
    game = Game(Seat(), doors=["mystic"], hand_limit=limit).kick().do(LootRoom(0))
    assert game.refusal(EndTurn(0)) == code


@pytest.mark.parametrize("first", range(3))
def test_the_first_player(first):
    state = new_game(players(3), sets=SUPER, seed=1, options=Options(first_player=first))
    assert waiting_on(settle(state)) == (first,)


@pytest.mark.parametrize("sexes", [["male", "female"], ["female", "male"]])
def test_the_sexes(sexes):
    state = new_game(players(2), sets=SUPER, seed=1, options=Options(sexes=sexes))
    assert [player.sex for player in state.players] == sexes


def test_the_limit_on_trade_offers():
    gift = OfferTrade(0, 1, give=["nuke"])
    game = Game(Seat(in_play=[NUKE]), trade_offers=1).do(gift, Decline(1))
    assert game.refusal(gift) == "too_many_offers"


def test_the_limit_on_asking_for_help():
    game = Game(Seat(), doors=[GIANT], help_requests=1).kick().do(AskHelp(0, 1), Decline(1))
    assert (game.refusal(AskHelp(0, 1)), game.refusal(AskHelp(0, 2))) == ("too_many_offers", None)


def test_a_card_is_left_out_with_all_its_copies():
    options = Options(left_out=["super_munchkin/mystic"])
    cards = new_game(players(3), sets=SUPER, options=options).rulebook.cards
    assert len(cards) == 165
    assert not [card for card in cards if "/mystic" in card]


def test_listening_at_the_door():
    game = Game(Seat(), doors=["retcon", "mystic", RAT], treasures=[NUKE], listen_at_door=True)
    assert game.hand() == {"retcon"}
    assert game.kick().do(LootRoom(0)).hand() == {"retcon", "mystic", "nuke"}
    assert game.do(EndTurn(0)).hand(1) == {"rat"}


@pytest.mark.parametrize(("shared", "winners"), [(False, (0,)), (True, (0, 1))])
def test_shared_victory(shared, winners):
    game = Game(Seat(level=9), Seat(level=2), doors=[OGRE], shared_victory=shared)
    assert game.kick().helped().settle().state.winners == winners
