import re
import shlex

import pytest

from munchkin_core.apps.cli import main

FAULTY = """
from attrs import evolve, frozen
from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import Trap
from munchkin_core.extend import Question, say

@frozen
class Fault(Question):
    def is_open(self, table, scope):
        return {asks}
    def answers(self, table, scope):
        return ()
    def run(self, ctx, scope):
        {does}
    def text(self):
        return (say("Something goes wrong."),)

@hookimpl
def munchkin_set():
    return SetInfo("faulty")

@hookimpl
def munchkin_cards():
    return [Trap("fault", effect=Fault(), copies=40)]
"""


def soak(capsys, *words):
    status = main(["soak", *words])
    return status, *capsys.readouterr()


def test_by_default_it_plays_each_set_and_the_blend(capsys):
    status, out, _ = soak(capsys, "--games", "6", "--jobs", "1", "--cap", "1500")
    assert status == 0
    assert re.search(r"^wild_west: ", out, re.M)
    assert re.search(r"^super_munchkin: ", out, re.M)
    assert re.search(r"^fantasy: ", out, re.M)
    assert re.search(r"fantasy \+ .*super_munchkin \+ .*wild_west: ", out)
    assert out.endswith("Failed: 0.\n")


def test_the_result_does_not_depend_on_the_jobs(capsys):
    words = ["--games", "4", "--sets", "wild_west", "--cap", "500", "--jobs"]
    assert soak(capsys, *words, "1") == soak(capsys, *words, "2")


def test_a_capped_game_is_reported_and_is_no_failure(capsys):
    status, out, _ = soak(capsys, "--games", "1", "--sets", "wild_west", "--cap", "3")
    assert status == 0
    assert "0 finished, 1 capped" in out
    assert "Actions: 3. Capped at 3 actions: 1." in out


@pytest.mark.parametrize(
    ("asks", "does", "outcome", "detail"),
    [
        (False, "1 / 0", "crashed", "ZeroDivisionError"),
        (True, "pass", "dead end", "nobody can move"),
        (False, "ctx.update(scope.seat, level=0)", "broken invariant", "is below level 1"),
    ],
)
def test_a_failure_comes_with_what_repeats_it(capsys, tmp_path, asks, does, outcome, detail):
    path = tmp_path / "faulty.py"
    path.write_text(FAULTY.format(asks=asks, does=does))
    status, out, _ = soak(capsys, "--games", "3", "--jobs", "1", "--sets", "wild_west", str(path))
    *_, failure, command = out.splitlines()[:-2]
    assert status == 1
    assert failure.startswith(outcome)
    assert detail in failure
    status, again, _ = soak(capsys, *shlex.split(command)[2:])
    assert (status, again.splitlines()[0]) == (1, failure)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--sets", "wild_east"], "no set called 'wild_east'"),
        (["--sets", "wild_west", "--players", "3", "7"], "2 to 6 players, not 7"),
    ],
)
def test_bad_input_is_one_line(capsys, words, message):
    status, out, err = soak(capsys, *words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
