"""Reads a file's bytes as TOML tables, with limits that are far above any real set's needs."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import Any, Final

from munchkin_core.plugins.files.toml_versions import Document, NotToml

MOST_BYTES: Final = 1_000_000
DEEPEST: Final = 32

MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TOO_DEEP: Final = f"it is nested more than {DEEPEST} deep"
_KEY: Final = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_LONG_KEY: Final = re.compile(
    rf"(?:^|[\[{{,])[ \t]*+(?:{_KEY}[ \t]*+\.[ \t]*+){{{DEEPEST}}}", re.MULTILINE
)
_HINTS: Final = (
    ("^```", "delete the ``` lines around it"),
    ("[“”„‘’«»]", "use straight quotes around text"),
    ("[\u00a0\u2000-\u200b\u202f\u3000\ufeff]", "retype the spaces; one is not a plain space"),
    (r"= *[−–—]\d", "write a minus as -"),
    (r"= *(True|False|TRUE|FALSE)\b", "write true and false in lower case"),
    (r"= *(?!true|false)[^\W\d]", "text goes in quotes"),
)


class Unreadable(ValueError):
    """The file cannot be read as TOML, or is over a limit. The message gives the reason."""


def tables_of(path: Path) -> dict[str, Any]:
    """Read a TOML file. Raises ``Unreadable``."""
    text = _composed(_text(bytes_of(path, MOST_BYTES))).replace("\r\n", "\n").replace("\r", "\n")
    document = Document(text)
    if _LONG_KEY.search(document.older):  # tomllib takes quadratic time over a dotted key
        raise Unreadable(_TOO_DEEP)
    try:
        tables = document.tables()
    except NotToml as error:
        raise Unreadable(f"it is not valid TOML: {error}{_hint(text, str(error))}") from error
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None
    except ValueError as error:
        raise Unreadable("a number in it is too large") from error
    _check_depth(tables, 0)
    return tables


def bytes_of(path: Path, most: int) -> bytes:
    """Read a file of at most ``most`` bytes. Raises ``Unreadable``."""
    try:
        if path.exists() and not path.is_file():
            raise Unreadable("it is not a file")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(getattr(error, "strerror", None) or str(error)) from error
    if len(data) > most:
        raise Unreadable(f"it is larger than {most:,} bytes")
    return data


def _text(data: bytes) -> str:
    """Decode UTF-8, or the encoding that a byte-order mark declares.

    Anything else would be a guess.
    """
    encoding = next((name for mark, name in MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(
            f"its encoding is not {encoding.upper()} (line {line}); save it as UTF-8"
        ) from error
    if "\0" in text:
        raise Unreadable("its encoding is not UTF-8 (it has zero bytes); save it as UTF-8")
    return text.lstrip("\ufeff")


def _composed(text: str) -> str:
    """Join letters with their accents, so that ids and keywords that look alike match.

    It works in chunks, because normalizing takes quadratic time on a long run of accents.
    """
    return re.sub(".?[^\0-\x7f]{1,1000}", lambda run: unicodedata.normalize("NFC", run[0]), text)


def _hint(text: str, message: str) -> str:
    at = re.search(r"at line (\d+)", message)
    line = text.split("\n")[int(at[1]) - 1] if at else text.rstrip().rpartition("\n")[2]
    return next((f"; {hint}" for pattern, hint in _HINTS if re.search(pattern, line[:1000])), "")


def _check_depth(value: object, depth: int) -> None:
    if isinstance(value, dict | list):
        if depth > DEEPEST:
            raise Unreadable(_TOO_DEEP)
        for part in value.values() if isinstance(value, dict) else value:
            _check_depth(part, depth + 1)
