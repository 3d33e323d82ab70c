"""An action that is wrong in its very form is refused with a code, and changes nothing."""

import attrs
import pytest

from munchkin_core import (
    IllegalAction,
    actions,
    apply,
    check,
    combat_strength,
    default_action,
    legal_actions,
    strength,
)
from munchkin_core.actions import (
    Action,
    AskHelp,
    Equip,
    Give,
    KickDoor,
    Leave,
    OfferTrade,
    Pass,
    Play,
    RunAway,
    Sell,
)
from munchkin_core.cards import Item
from munchkin_core.events import Passed
from munchkin_core.extend import CustomAction
from munchkin_core.testing import Seat
from tests.table import PIT, RAT, fight, game

AXE = Item("axe", gold=500)
KINDS = [kind for name in actions.__all__ if not (kind := getattr(actions, name)).abstract]
GOOD = {"seat": 0, "card": "axe", "to": 1, "helper": 1, "monster": "axe", "option": 1, "cards": ()}
WRONG = {
    "seat": ["0", True, 0.0, None],
    "card": [7, None, b"axe", ["axe"], AXE],
    "monster": [7, None],
    "to": ["1", True, 1.0],
    "helper": ["1", True, None],
    "target": [1.0, True, ["axe"]],
    "option": [None, True, 1.5, []],
    "ability": [0, False],
    "treasures": ["1", True, 1.0, None],
    "picks_first": [1, "yes", None],
    **{name: ["axe", [7], None, {"axe"}] for name in ("cards", "items", "give", "take")},
}


def made(kind, **changes):
    fields = {f.name: GOOD[f.name] for f in attrs.fields(kind) if f.default is attrs.NOTHING}
    return kind(**{**fields, **changes})


@pytest.fixture(scope="module")
def table():
    return game(Seat(hand=[AXE, PIT]))


@pytest.mark.parametrize("kind", KINDS)
def test_a_wrong_type_in_any_field_is_refused_by_the_fields_name(table, kind):
    for field in attrs.fields(kind):
        for value in WRONG[field.name]:
            action = made(kind, **{field.name: value})
            table.refuses(action, "bad_type")
            assert f"{kind.__name__}.{field.name} must be" in check(table.state, action).message


def test_the_message_quotes_the_wrong_value_briefly(table):
    said = "The action is malformed: Sell.cards must be a sequence of str, not 'axe'."
    table.refuses(Sell(0, "axe"), "bad_type", said)
    assert len(check(table.state, Equip(0, ["x" * 10**6])).message) < 150
    assert "<int>" in check(table.state, KickDoor(10**5000)).message


@pytest.mark.parametrize("seat", [-1, 3])
def test_an_unknown_seat_is_refused_wherever_it_stands(table, seat):
    said = f"There is no seat {seat}; the seats are 0 to 2."
    for action in (
        KickDoor(seat),
        Leave(seat),
        Play(0, "pit", seat),
        Give(0, "axe", seat),
        AskHelp(0, seat),
        OfferTrade(0, seat),
    ):
        table.refuses(action, "unknown_seat", said)


@pytest.mark.parametrize(
    "action",
    [
        Play(0, "ax"),
        Play(0, "pit", "ax"),
        RunAway(0, "ax"),
        Sell(0, ["axe", "ax"]),
        AskHelp(0, 1, items=["ax"]),
        OfferTrade(0, 1, give=["ax"]),
        OfferTrade(0, 1, take=["ax"]),
    ],
)
def test_an_unknown_card_is_refused_wherever_it_stands(table, action):
    table.refuses(action, "unknown_card", "There is no card 'ax' in this game.")


@attrs.frozen
class Stranger(CustomAction):
    pass


@attrs.frozen
class Kick(KickDoor):
    pass


@pytest.mark.parametrize(
    "thing", [None, "pass", {"type": "pass"}, Pass, Action(0), Passed(0), Stranger(0), Kick(0)]
)
def test_what_is_no_action_of_this_game_is_refused(table, thing):
    table.refuses(thing, "unknown_action")


@pytest.mark.parametrize("kind", KINDS)
def test_every_action_is_refused_after_the_end(kind):
    over = fight(Seat(level=9, hand=[AXE]), monster=RAT).settle()
    over.refuses(made(kind), "game_over", "The game is over.")


@pytest.mark.parametrize("ask", [legal_actions, default_action, strength])
@pytest.mark.parametrize("seat", [-1, 3, "0", True, None])
def test_a_question_about_an_unknown_seat_is_refused(table, ask, seat):
    with pytest.raises(IllegalAction) as raised:
        ask(table.state, seat)
    assert raised.value.code == "unknown_seat"


def test_a_seat_that_is_not_awaited_has_no_default(table):
    with pytest.raises(IllegalAction, match="The game is not waiting on Bo"):
        default_action(table.state, 1)


def test_there_is_no_strength_of_a_fight_without_one(table):
    with pytest.raises(IllegalAction) as raised:
        combat_strength(table.state)
    assert raised.value.code == "no_fight"


def test_any_sequence_will_do_for_cards():
    state = game(Seat(hand=[Item("gem", gold=1000)])).state
    assert apply(state, Sell(0, ["gem"])) == apply(state, Sell(0, ("gem",)))
