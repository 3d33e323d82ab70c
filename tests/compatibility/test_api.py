"""What is public is what api.txt says."""

import pytest

from tests.compatibility import api
from tests.compatibility.changes import compare

BREAK = (
    "BREAK. Programs or files may rely on these, so put them back. Only a change to what is\n"
    "stored, made with a new version and its migration, may go into the snapshot."
)
ADDITION = "ADDITION. Nothing breaks, but these must then be kept for ever. If they are meant, run"


def test_the_public_api_is_the_snapshot():
    breaks, additions = compare(api.SNAPSHOT.read_text(encoding="utf-8").splitlines(), api.lines())
    said = []
    if breaks:
        said.append("\n  ".join([BREAK, *breaks]))
    if additions:
        said.append("\n  ".join([f"{ADDITION}\n{api.REWRITE}", *additions]))
    if said:
        pytest.fail("\n\n".join(said), pytrace=False)


OLD = "f(a: int, b: str = 'x', *, c: int = 1) -> int"


@pytest.mark.parametrize(
    "now",
    [
        [OLD, "g()"],
        ["f(a: int | Amount, b: str = 'x', *, c: int = 1) -> int"],
        [OLD, "refusal too_late"],
        ["f(a: int, b: str = 'x', d: int = 0, *, c: int = 1) -> int"],
        ["f(a: int, b: str = 'x', *, d: int = 0, c: int = 1) -> int"],
    ],
)
def test_an_addition_is_no_break(now):
    breaks, additions = compare([OLD], now)
    assert (len(breaks), len(additions)) == (0, 1)


@pytest.mark.parametrize(
    "now",
    [
        "# f is gone",
        "f",
        "f(a: int, *, c: int = 1) -> int",
        "f(a: int, b: str = 'x') -> int",
        "f(z: int, b: str = 'x', *, c: int = 1) -> int",
        "f(a: str, b: str = 'x', *, c: int = 1) -> int",
        "f(a: int, b: str = 'y', *, c: int = 1) -> int",
        "f(a: int, b: str = 'x', *, c: int = 1) -> str",
        "f(a: int, /, b: str = 'x', *, c: int = 1) -> int",
        "f(a: int, *, b: str = 'x', c: int = 1) -> int",
        "f(a: int, d: int = 0, b: str = 'x', *, c: int = 1) -> int",
        "f(a: int, b: str = 'x', *, c: int = 1, d: int) -> int",
    ],
)
def test_a_break_is_no_addition(now):
    breaks, additions = compare([OLD], [now])
    assert (len(breaks), len(additions)) == (1, 0)
