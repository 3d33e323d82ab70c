"""A field's type says whether it holds a seat or a card. Its name is only the fallback."""

import pytest
from attrs import frozen

from munchkin_core import IllegalAction, LoadError, card_face, dumps, loads, parse_action
from munchkin_core import actions as a
from munchkin_core.cards import Item
from munchkin_core.effects import Forbid
from munchkin_core.events import Event
from munchkin_core.extend import ALL, CardId, CustomAction, SeatId, say
from munchkin_core.model.roles import _typed_fields
from munchkin_core.plugins.tags import core_types
from munchkin_core.testing import Seat
from tests.storage.games import edited
from tests.table import House, game


@frozen
class Taunted(Event):
    public = ALL
    template = "{seat} taunts {victim} with {props}, {other} watching."
    victim: SeatId
    props: tuple[CardId, ...]
    other: SeatId
    pairs: tuple[tuple[SeatId, CardId], ...] = ((0, "hat"),)


@frozen
class Taunt(CustomAction):
    victim: SeatId = 1
    props: tuple[CardId, ...] = ()
    pairs: tuple[tuple[SeatId, CardId | None], ...] = ()

    def perform(self, ctx):
        ctx.emit(Taunted(self.seat, self.victim, self.props, (self.seat + 2) % 3))

    def text(self):
        return say("Taunt")

    @classmethod
    def candidates(cls, table, seat):
        return [cls(seat, (seat + 1) % 3, ("hat", "cap"))]


@frozen
class Point(CustomAction):
    other: int | None = None
    card: str = "hat"
    to: str = "north"
    cards: int = 99


HOUSE = House(types=[Taunt, Taunted, Point])


def table():
    return game(Seat(hand=[Item("hat"), Item("cap")]), sets=[HOUSE])


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Taunt(0, victim=3), "unknown_seat"),
        (Taunt(0, props=("hat", "sock")), "unknown_card"),
        (Taunt(0, pairs=((1, None), (7, "hat"))), "unknown_seat"),
        (Taunt(0, pairs=((1, "sock"),)), "unknown_card"),
        (Point(0, other=3), "unknown_seat"),
        (Point(0, card="sock"), "unknown_card"),
    ],
)
def test_a_seat_or_a_card_is_checked_by_its_type_or_else_by_its_name(action, code):
    table().refuses(action, code)


def test_a_name_does_not_count_if_the_type_cannot_hold_it():
    assert table().refusal(Point(0)) is None


def test_an_event_names_the_seats_and_cards_that_its_types_declare():
    g = table().do(Taunt(0, 1, ("hat", "cap")))
    assert g.told == ["Ann taunts Bo with Hat, Cap, Cy watching."]
    with pytest.raises(LoadError, match="there is no seat 5"):
        loads(edited(dumps(g.state), "state.events.0.victim", 5), plugins=[HOUSE])


@pytest.mark.parametrize(
    "action",
    [
        a.Play(0, "house"),
        a.Play(0, "hat", "house"),
        a.Equip(0, "house"),
        a.Use(0, "house"),
        a.Sell(0, ["house"]),
        a.OfferTrade(0, 1, [], ["house"]),
        Taunt(0, props=("house",)),
        Point(0, card="house"),
    ],
)
def test_a_sets_name_is_no_card(action):
    table().refuses(action, "unknown_card", "There is no card 'house' in this game.")


def test_a_sets_name_has_no_face_and_is_not_parsed_as_a_card():
    with pytest.raises(IllegalAction, match="no card 'house'"):
        card_face(table().rulebook, "house")
    with pytest.raises(IllegalAction, match="no card 'house'"):
        parse_action(table().state, {"type": "discard", "card": "house"}, seat=0)


def test_a_ban_on_a_keyword_is_about_the_card_and_not_its_target():
    ann = Seat(in_play=[Item("gun", keywords=["gun"])], hand=["ace_up_the_sleeve"])
    g = game(ann, home="wild_west", sets=["wild_west", House(Forbid(a.Play, keyword="gun"))])
    assert g.refusal(a.Play(0, "ace_up_the_sleeve", "gun")) is None


def test_no_class_of_the_core_leaves_a_seat_or_a_card_to_its_name():
    guessed = {
        f"{cls.__name__}.{name}"
        for cls in core_types()
        for name in _typed_fields(cls, True).keys() - _typed_fields(cls, False).keys()
    }
    assert guessed == set()
