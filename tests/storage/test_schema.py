"""``munchkin schema``, held by a real validator against real games."""

import contextlib
import io
import json
from typing import Literal

import pytest
from attrs import frozen
from jsonschema import Draft202012Validator

from munchkin_core import to_data, view
from munchkin_core.actions import Leave, Sell
from munchkin_core.apps.cli import main
from munchkin_core.extend import Data
from munchkin_core.host import Screen, present
from munchkin_core.storage.schemas import schema
from munchkin_core.testing import Seat, scenario
from tests.example_plugins import locations
from tests.plugins.planting import plugin
from tests.storage.games import BLEND, decisions, fresh, played


def printed(*words):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        assert main(["schema", *words]) == 0
    return json.loads(out.getvalue())


@pytest.fixture(scope="module")
def validators():
    schemas = printed("--sets", *BLEND, locations.__file__)
    assert list(schemas) == ["action", "event", "view", "screen"]
    return {name: Draft202012Validator(found) for name, found in schemas.items()}


@pytest.fixture(scope="module")
def messages():
    """One message of each shape that two games send."""
    found = {"action": {}, "event": {}, "view": {}, "screen": {}}
    left_out = [card.id for card in fresh(0).rulebook.contents.cards[::2]]
    for seed in (0, 1):
        start = fresh(seed, [*BLEND, locations], 3, winning_level=4, left_out=left_out)
        for state, action in decisions(start, seed, 1200):
            seat = action.seat if action else None
            pending = type(state.pending[-1].effect) if state.pending else state.phase
            shape = pending, any(player.lasting for player in state.players)
            if shape not in found["view"]:
                found["view"][shape] = to_data(view(state, seat))
                found["screen"][shape] = to_data(present(view(state, seat)))
            for name, values in (("action", filter(None, [action])), ("event", state.events)):
                for data in map(to_data, values):
                    found[name][data["type"], *map(type, data.values())] = data
    return {name: list(shapes.values()) for name, shapes in found.items()}


def closed(validator):
    """Return a validator that also refuses each key that the schema does not list."""
    definitions = {
        name: {**one, "additionalProperties": False} if "properties" in one else one
        for name, one in validator.schema["$defs"].items()
    }
    return Draft202012Validator({**validator.schema, "$defs": definitions})


def grown(data):
    """Return data with one more key in each object."""
    if isinstance(data, dict):
        return {**{key: grown(part) for key, part in data.items()}, "later": [1]}
    return [grown(part) for part in data] if isinstance(data, list) else data


@pytest.mark.parametrize("name", ["action", "event", "view", "screen"])
def test_all_that_real_games_send_is_valid_and_has_listed_keys_only(validators, messages, name):
    assert len(messages[name]) > 10
    validator = closed(validators[name])
    for data in messages[name]:
        validator.validate(data)


def test_a_later_release_may_add_keys_at_any_depth(validators, messages):
    screen = next(s for s in messages["screen"] if s["choices"] and s["view"]["events"])
    seen, faces = grown(screen["view"]), {card: grown(f) for card, f in screen["faces"].items()}
    later = {**screen, "view": seen, "choices": grown(screen["choices"]), "faces": faces, "a": 1}
    for name, data in (("event", seen["events"][0]), ("view", seen), ("screen", later)):
        validators[name].validate(data)
        assert not closed(validators[name]).is_valid(data)
    assert not validators["action"].is_valid(seen["legal_actions"][0])


@pytest.mark.parametrize("wrong", [{"why_not": {"a": 1}}, {"why_not": []}, {"faces": {"a": {}}}])
def test_the_values_of_a_screens_mappings_are_checked(validators, messages, wrong):
    assert not validators["screen"].is_valid(messages["screen"][0] | wrong)


def test_a_prompt_lists_the_known_kinds_and_takes_others(validators, messages):
    definitions, data = validators["view"].schema["$defs"], messages["view"][0]
    assert {"$ref": "#/$defs/PromptKind"} in definitions["Prompt"]["properties"]["kind"]["anyOf"]
    assert "loot_body" in definitions["PromptKind"]["enum"]
    for kind, valid in (("vote", True), (1, False)):
        prompt = {**data["prompt"], "kind": kind}
        assert validators["view"].is_valid({**data, "prompt": prompt}) == valid


def test_the_screens_schema_is_printed_alone_with_the_meaning_of_its_fields():
    found = printed("--only", "screen")
    assert found == schema(fresh(0, ["wild_west"]).rulebook, Screen)
    assert "legal action" in found["$defs"]["Screen"]["properties"]["choices"]["description"]


def test_those_games_reach_the_plugins_own_messages_and_their_end(messages):
    tags = {data["type"] for data in messages["action"] + messages["event"]}
    assert {"locations/travel", "locations/arrived", "locations/travelled", "won"} <= tags
    assert any(data["data"] for data in messages["view"])
    assert any(player["lasting"] for data in messages["view"] for player in data["players"])
    assert any(data["prompt"] is None for data in messages["view"])


def test_the_screen_schema_which_holds_the_others_is_a_schema(validators):
    Draft202012Validator.check_schema(validators["screen"].schema)


@pytest.mark.parametrize(
    ("name", "data", "valid"),
    [
        ("action", {"type": "play", "card": "wild_west/dude"}, True),
        ("action", {"type": "travel"}, True),
        ("action", to_data(Leave(0)), True),
        ("action", to_data(Sell(0, ["a", "b"])), True),
        ("action", {"type": "play"}, False),
        ("action", {"type": "pass", "please": True}, False),
        ("action", {"type": "sell", "cards": "a"}, False),
        ("action", {"type": "give", "card": "a", "to": "Bo"}, False),
        ("event", {"type": "passed", "seat": 0}, True),
        ("event", {"type": "passed"}, False),
        ("event", {"type": "yawned", "seat": 0}, False),
        ("event", {"type": "sex_changed", "seat": 0, "sex": "tarot"}, False),
    ],
)
def test_the_schemas_tell_right_from_wrong(validators, name, data, valid):
    assert validators[name].is_valid(data) == valid


def test_a_view_with_a_hand_in_place_of_its_backs_is_invalid(validators):
    data = to_data(view(played(scenario(Seat(), Seat()), Leave(0)), None))
    assert validators["view"].is_valid(data)
    data["players"][1]["hand"] = ["wild_west/dude"]
    assert not validators["view"].is_valid(data)


def test_a_schema_is_for_the_chosen_sets_alone():
    validator = Draft202012Validator(printed("--only", "action"))
    assert validator.is_valid({"type": "pass"})
    assert not validator.is_valid({"type": "locations/travel"})


@frozen
class Prompt:
    """A set's own class, with the name of one of ours."""

    mood: Literal["calm", "wild"]


@frozen
class Weather(Data):
    today: Prompt
    wind: tuple[str, int]
    ends: tuple[str, str]


def test_a_sets_data_is_described_field_by_field():
    state = scenario(Seat(), Seat(), sets=[plugin(types=[Weather])])
    validator, data = Draft202012Validator(schema(state.rulebook, "view")), to_data(view(state, 0))
    right = {"type": "bog/weather", "today": {"mood": "calm"}, "wind": ["west", 3]}
    right["ends"] = ["dawn", "dusk"]
    assert validator.is_valid({**data, "data": [right]})
    winds = [], ["west"], [3, "west"], ["west", "3"], ["west", 3, 3], {"0": "west", "1": 3}
    for wrong in (
        {"today": {"mood": "sad"}},
        *({"wind": wind} for wind in winds),
        *({"ends": ends} for ends in (["dawn"], ["dawn", 1], ["dawn", "noon", "dusk"])),
    ):
        assert not validator.is_valid({**data, "data": [right | wrong]})


@frozen
class Backs(Data):
    """A set's own piece, with the name of one of our classes."""


def test_a_sets_class_does_not_take_the_title_of_one_of_ours():
    state = scenario(Seat(), Seat(), sets=[plugin(types=[Weather, Backs])])
    titles = {name: one["title"] for name, one in schema(state.rulebook, Screen)["$defs"].items()}
    assert len(set(titles.values())) == len(titles)
    assert (titles["Prompt"], titles["Prompt_"]) == ("Prompt", "CustomPrompt")
    assert (titles["Backs"], titles["data.bog.weather"]) == ("Backs", "Weather")
