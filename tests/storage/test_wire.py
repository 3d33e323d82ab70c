"""What a host and its players send each other, and what is refused as malformed or stale."""

import json

import pytest
from attrs import frozen

from munchkin_core import IllegalAction, apply, parse_action, to_data, view
from munchkin_core import actions as a
from munchkin_core.cards import Enhancer, Item, Monster, Trap
from munchkin_core.effects import Deck, LoseItem
from munchkin_core.events import Drew
from munchkin_core.extend import CustomAction
from munchkin_core.testing import Seat, scenario, settle
from tests.example_plugins import locations
from tests.plugins.planting import plugin
from tests.storage.games import fresh, played

TABLE = scenario(
    Seat(in_play=[Item("axe", bonus=3)], hand=[Item("gem")]),
    Seat(hand=[Enhancer("huge", bonus=5)]),
    Seat(),
    sets=[locations],
    doors=[Monster("ogre", level=10)],
)
FIGHT = apply(TABLE, a.KickDoor(0))

SENT = [
    (a.KickDoor(1), {"type": "kick_door"}),
    (a.LookForTrouble(1, "ogre"), {"type": "look_for_trouble", "card": "ogre"}),
    (a.LootRoom(1), {"type": "loot_room"}),
    (a.EndTurn(1), {"type": "end_turn"}),
    (a.Give(1, "gem", None), {"type": "give", "card": "gem", "to": None}),
    (a.Play(1, "huge", "ogre"), {"type": "play", "card": "huge", "target": "ogre"}),
    (a.Play(1, "huge", 2), {"type": "play", "card": "huge", "target": 2}),
    (a.Equip(1, "axe"), {"type": "equip", "card": "axe"}),
    (a.Unequip(1, "axe"), {"type": "unequip", "card": "axe"}),
    (a.Discard(1, "axe"), {"type": "discard", "card": "axe"}),
    (a.Sell(1, ["axe", "gem"]), {"type": "sell", "cards": ["axe", "gem"]}),
    (a.Use(1, "axe", "chop"), {"type": "use", "card": "axe", "ability": "chop"}),
    (
        a.AskHelp(1, 0, 2, ["gem"], True),
        {"type": "ask_help", "helper": 0, "treasures": 2, "items": ["gem"], "picks_first": True},
    ),
    (
        a.OfferTrade(1, 0, take=["axe"]),
        {"type": "offer_trade", "to": 0, "give": [], "take": ["axe"]},
    ),
    (a.Accept(1), {"type": "accept"}),
    (a.Decline(1), {"type": "decline"}),
    (a.Pass(1), {"type": "pass"}),
    (a.RunAway(1, "ogre"), {"type": "run_away", "monster": "ogre"}),
    (a.Choose(1, 2), {"type": "choose", "option": 2}),
    (a.Choose(1, "2"), {"type": "choose", "option": "2"}),
    (a.Leave(1), {"type": "leave"}),
    (locations.Travel(1), {"type": "locations/travel"}),
]


@pytest.mark.parametrize(("action", "data"), SENT, ids=[data["type"] for _, data in SENT])
def test_an_action_as_data(action, data):
    assert to_data(action) == {**data, "seat": 1}
    for sent in (data, {**data, "seat": 1}):
        before = json.dumps(sent)
        assert parse_action(TABLE, sent, seat=1) == action
        assert json.dumps(sent) == before


def test_defaults_may_be_left_out():
    assert parse_action(TABLE, {"type": "ask_help", "helper": 1}, seat=0) == a.AskHelp(0, 1)


def test_an_event_as_data():
    data = to_data(Drew(0, Deck.DOORS, 1, ("ogre",)))
    assert data == {"type": "drew", "seat": 0, "deck": "doors", "count": 1, "cards": ["ogre"]}
    assert type(data["deck"]) is str
    assert to_data(locations.Arrived(0, "x")) == {
        "type": "locations/arrived",
        "seat": 0,
        "card": "x",
    }


def test_a_view_as_data():
    data = to_data(view(FIGHT, 1))
    assert json.loads(json.dumps(data)) == data
    assert " ".join(data) == (
        "seat hand peek received legal_actions prompt players doors treasures piles out attached "
        "course turn turns phase combat standing aside shared passed data winners is_over events "
        "moves options revision"
    )
    assert data["hand"] == ["huge"]
    assert data["players"][0]["hand"] == {"doors": 0, "treasures": 1, "others": []}
    assert data["doors"] == {"draw": 5, "discard": [], "face_up": []}
    assert data["prompt"] == {
        "kind": "combat", "seats": [0, 1, 2], "since": 1, "card": None, "options": [], "offer": None
    }  # fmt: skip
    assert {"type": "play", "seat": 1, "card": "huge", "target": "ogre"} in data["legal_actions"]
    assert data["standing"]["monster_lines"] == [
        {"kind": "level", "amount": 10, "card": "ogre", "seat": None}
    ]


@pytest.mark.parametrize("value", [TABLE, TABLE.players[0], {"type": "pass"}])
def test_a_state_is_never_sent_by_mistake(value):
    with pytest.raises(TypeError, match="takes an action, an event, a view"):
        to_data(value)


def test_a_whole_number_may_be_sent_with_a_fraction_of_zero():
    sent = json.loads('{"type": "ask_help", "seat": 0.0, "helper": 1.0, "treasures": 2e0}')
    action = parse_action(FIGHT, sent, seat=0)
    assert [(type(n), n) for n in (action.seat, action.helper, action.treasures)] == [
        (int, 0), (int, 1), (int, 2)
    ]  # fmt: skip
    for number in (float("inf"), float("nan"), 1e300, True):
        with pytest.raises(IllegalAction, match="malformed"):
            parse_action(FIGHT, {"type": "ask_help", "helper": number}, seat=0)


@frozen
class Wave(CustomAction):
    pass


@frozen
class OtherWave(CustomAction):
    tag = "wave"


def test_a_sets_action_goes_by_its_bare_tag_unless_another_has_it_too():
    bog, fen = plugin(types=[Wave]), plugin(name="fen", types=[OtherWave])
    one, both = (scenario(Seat(), Seat(), sets=sets) for sets in ([bog], [bog, fen]))
    assert to_data(Wave(0)) == {"type": "wave", "seat": 0}
    assert parse_action(one, {"type": "wave"}, seat=0) == Wave(0)
    with pytest.raises(IllegalAction, match="unknown type of action 'wave'"):
        parse_action(both, {"type": "wave"}, seat=0)
    for action in (Wave(0), OtherWave(0)):
        assert parse_action(both, to_data(action, rulebook=both.rulebook), seat=0) == action


def nested(depth):
    data = []
    for _ in range(depth):
        data = [data]
    return data


def circular():
    data = {"type": "pass"}
    data["self"] = data
    return data


def play(**fields):
    return {"type": "play", "card": "gem", **fields}


MALFORMED = {
    "null": (None, "expected an object with a 'type', not None"),
    "unparsed JSON": ('{"type": "pass"}', "expected an object with a 'type'"),
    "a list": ([{"type": "pass"}], "expected an object with a 'type'"),
    "an action": (a.Pass(0), "expected an object with a 'type'"),
    "no type": ({"card": "gem"}, "the key 'type' is missing"),
    "a misspelt key": ({"Type": "pass"}, "unknown key 'Type'; did you mean 'type'?"),
    "a misspelt type": (
        {"type": "kick"},
        "unknown type of action 'kick'; did you mean 'kick_door'",
    ),
    "a type's case": ({"type": "PASS"}, "did you mean 'pass'?"),
    "a list as type": ({"type": ["pass"]}, "unknown type of action ['pass']"),
    "an event": ({"type": "won", "level": 10}, "unknown type of action 'won'"),
    "a base": ({"type": "custom_action"}, "unknown type of action"),
    "an absent set's": ({"type": "fen/wave"}, "unknown type of action 'fen/wave'"),
    "an unknown key": ({"type": "pass", "please": 1}, "unknown key 'please'"),
    "a number as key": ({"type": "pass", 1: 1}, "unknown key 1"),
    "a missing key": ({"type": "give", "card": "gem"}, "the key 'to' is missing"),
    "null for a card": (play(card=None), "card: expected text, not None"),
    "bytes for a card": (play(card=b"gem"), "card: expected text, not b'gem'"),
    "true for a seat": (play(target=True), "target: expected a whole number or text or null"),
    "a fraction": (play(target=1.5), "not 1.5"),
    "NaN": (play(target=float("nan")), "not nan"),
    "false for own seat": (play(seat=False), "seat: expected a whole number, not False"),
    "text for a number": ({"type": "ask_help", "helper": "1"}, "expected a whole number, not '1'"),
    "1 for true": ({"type": "ask_help", "helper": 1, "picks_first": 1}, "expected true or false"),
    "text for a list": ({"type": "sell", "cards": "gem"}, "cards: expected a list, not 'gem'"),
    "a list in a list": ({"type": "sell", "cards": [["gem"]]}, "cards[0]: expected text"),
    "a huge number": (play(target=10**9000), "the number is too large"),
    "a huge number as text": (play(card=10**9000), "expected text, not <int>"),
    "control characters": ({"type": "\x1b[2J\ud800" * 100}, "unknown type of action"),
    "a template": ({"type": "{seat}{0}"}, "unknown type of action '{seat}{0}'"),
    "a long text": (play(card="x" * 1_000_000), "a text of more than 1000 characters"),
    "a long key": ({"x" * 1_000_000: 1}, "a text of more than 1000 characters"),
    "a long list": ({"type": "sell", "cards": ["gem"] * 100_000}, "more than 1000 values"),
    "many keys": (dict.fromkeys(range(2000)), "more than 1000 values"),
    "deep": (play(target=nested(5000)), "nested more than 10 deep"),
    "circular": (circular(), "nested more than 10 deep"),
}
FOREIGN = {
    "another's seat": (play(seat=1), "wrong_seat"),
    "no seat's": (play(seat=9), "wrong_seat"),
    "no such target": (play(target=-1), "unknown_seat"),
    "no such card": (play(card="x" * 1000), "unknown_card"),
    "no such card in a list": ({"type": "sell", "cards": ["gem", "Gem"]}, "unknown_card"),
}


def refusal(data, seat=0):
    with pytest.raises(IllegalAction) as caught:
        parse_action(TABLE, data, seat=seat)
    assert len(str(caught.value)) < 200 and str(caught.value).isprintable()
    return caught.value


@pytest.mark.parametrize("case", MALFORMED)
def test_malformed_data_is_refused_with_a_short_message_that_names_the_cause(case):
    data, said = MALFORMED[case]
    error = refusal(data)
    assert error.code == "malformed"
    assert said in str(error)


@pytest.mark.parametrize(("data", "code"), FOREIGN.values(), ids=FOREIGN)
def test_data_names_only_its_senders_seat_and_this_games_cards(data, code):
    assert refusal(data).code == code


@pytest.mark.parametrize("seat", [None, 3, True, "0"])
def test_a_spectator_or_a_stranger_sends_nothing(seat):
    assert refusal({"type": "pass", "seat": 0}, seat).code == "unknown_seat"


def code(state, action, revision):
    with pytest.raises(IllegalAction) as caught:
        apply(state, action, revision=revision)
    return caught.value.code


def test_a_double_click_is_refused_though_the_same_answer_would_be_legal_again():
    ann = Seat(in_play=[Item("axe"), Item("hat"), Item("gem")])
    doors = [Trap("toll", effect=LoseItem(count=2))]
    state = settle(apply(scenario(ann, Seat(), doors=doors), a.KickDoor(0)))
    seen = state.revision
    state = apply(state, a.Choose(0, "axe"), revision=seen)
    assert view(state, 0).prompt.since == seen + 1
    assert code(state, a.Choose(0, "hat"), seen) == "stale"
    assert apply(state, a.Choose(0, "hat"), revision=seen + 1).players[0].in_play == ("gem",)


def test_a_double_click_on_the_door_is_stale():
    assert code(apply(TABLE, a.KickDoor(0), revision=0), a.KickDoor(0), 0) == "stale"


def test_a_request_made_again_is_a_new_question():
    asked = apply(FIGHT, a.AskHelp(0, 1))
    again = played(asked, a.Decline(1), a.AskHelp(0, 1))
    assert code(again, a.Accept(1), asked.revision) == "stale"


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1)])
def test_passes_that_cross_in_the_network_are_all_accepted(order):
    state = FIGHT
    for seat in order:
        state = apply(state, a.Pass(seat), revision=1)
    assert (state.revision, state.combat.outcome) == (4, "lost")


def test_everyone_creates_a_character_from_the_same_revision():
    state = fresh(0)
    for seat in (2, 0, 3, 1):
        state = apply(state, a.Pass(seat), revision=0)
    assert (state.revision, state.phase) == (4, "door")


def test_a_pass_sent_before_a_rivals_card_landed_is_stale():
    state = apply(FIGHT, a.Play(1, "huge", "ogre"), revision=1)
    assert code(state, a.Pass(0), 1) == "stale"
    assert apply(state, a.Pass(0), revision=2).passed == (0,)


@pytest.mark.parametrize(
    ("revision", "expected"),
    [(2, "stale"), (10**30, "stale"), (-1, "stale"), ("1", "bad_type"), (True, "bad_type")],
)
def test_a_revision_in_the_future_or_of_the_wrong_type_is_refused(revision, expected):
    assert code(FIGHT, a.Pass(0), revision) == expected


@pytest.mark.parametrize("revision", [0, 99])
def test_leaving_is_never_stale(revision):
    assert apply(FIGHT, a.Leave(2), revision=revision).players[2].left
