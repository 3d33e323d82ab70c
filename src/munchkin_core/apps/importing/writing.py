"""Writes a set as tidy TOML, and saves it only if it loads."""

import json
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from munchkin_core.model.errors import PluginError, SetupError
from munchkin_core.plugins.files.toml_files import FORMAT, load_set


def toml_of(name: str, cards: Iterable[Mapping[str, object]]) -> str:
    """Return the text of a set."""
    lines = [
        "# A card's todo holds rules that the game does not follow yet. Write them as effects,",
        "# and then delete the todo. 'munchkin vocabulary' lists all that a card can be and do.",
        f"format = {FORMAT}",
        "",
        "[set]",
        f"name = {_value(name)}",
    ]
    for card in cards:
        lines += ["", "[[cards]]", *_pairs(card)]
    return "\n".join(lines) + "\n"


def _pairs(table: Mapping[str, object]) -> list[str]:
    return [f"{key} = {_value(value)}" for key, value in table.items()]


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(_pairs(value)) + " }"
    if isinstance(value, str) and "\n" in value:
        return '"""\n' + "\n".join(_value(line)[1:-1] for line in value.split("\n")) + '"""'
    return json.dumps(value, ensure_ascii=False)


def save(text: str, path: Path) -> None:
    """Check that a set loads, and write it to a new file. Raises ``SetupError``."""
    data = text.encode()
    try:
        _check(data)
        file = path.open("xb")
        try:
            with file:
                file.write(data)
        except BaseException:
            path.unlink()
            raise
    except FileExistsError as error:
        raise SetupError(f"{path} already exists; nothing was written.") from error
    except OSError as error:
        raise SetupError(f"{path} cannot be written: {error.strerror}.") from error


def _check(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (trial := Path(folder, "set.toml")).write_bytes(data)
        try:
            load_set(trial)
        except PluginError as error:
            reasons = str(error).replace(f"{trial}: ", "")
            raise SetupError(f"The set would not load, so nothing was written: {reasons}") from None
