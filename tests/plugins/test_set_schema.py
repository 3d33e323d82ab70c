"""The schema of set files takes what ``load_set`` takes, and the template points at it."""

import json
import tomllib

import pytest
from jsonschema import Draft202012Validator

from munchkin_core.apps.cli import main
from munchkin_core.storage.set_schema import set_schema
from tests.example_plugins import BAKERY

VALIDATOR = Draft202012Validator(set_schema())


def with_card(**keys):
    return {"set": {"name": "bog"}, "cards": [keys]}


def test_the_template_points_at_the_schema_that_the_command_prints(tmp_path, capsys):
    assert main(["new-set", "mall", "--toml", "--into", str(tmp_path)]) == 0
    text = (tmp_path / "mall.toml").read_text()
    schema = json.loads((tmp_path / text.splitlines()[0].removeprefix("#:schema ")).read_text())
    capsys.readouterr()
    assert main(["schema", "--only", "set"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["$defs"]["card.monster"]["title"] == "Monster"
    assert schema["$defs"].keys() <= printed["$defs"].keys()
    Draft202012Validator(schema).validate(tomllib.loads(text))


def test_a_schema_that_is_there_is_kept(tmp_path):
    (schema := tmp_path / "munchkin-set.schema.json").write_text("mine")
    assert main(["new-set", "mall", "--toml", "--into", str(tmp_path)]) == 0
    assert schema.read_text() == "mine"


def test_it_takes_the_example_and_short_forms():
    Draft202012Validator.check_schema(VALIDATOR.schema)
    VALIDATOR.validate(tomllib.loads(BAKERY.read_text("utf-8")))
    VALIDATOR.validate(with_card(kind="attachment", name="Gem", on={"slot": "headgear"}))


@pytest.mark.parametrize(
    "keys",
    [
        {"kind": "item"},
        {"kind": "curse", "id": "a"},
        {"type": "item", "id": "a"},
        {"kind": "item", "id": "a", "bonsu": 1},
        {"kind": "item", "id": "a", "bonus": "1"},
        {"kind": "trap", "id": "a", "effect": {"type": "may"}},
        {"kind": "trap", "id": "a", "effect": {"type": "loot"}},
    ],
)
def test_it_refuses_a_faulty_card(keys):
    assert not VALIDATOR.is_valid(with_card(**keys))


def test_a_key_has_its_meaning_and_its_default():
    copies = VALIDATOR.schema["$defs"]["card.item"]["properties"]["copies"]
    assert copies["default"] == 1
    assert copies["description"].startswith("The number of copies in the game, from 1 to 1000.")
    keys = [
        key
        for one in VALIDATOR.schema["$defs"].values()
        for key in one.get("properties", {}).items()
    ]
    assert {name for name, key in keys if "description" not in key} <= {"type", "kind"}
