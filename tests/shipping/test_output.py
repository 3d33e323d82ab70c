"""A command never loses its output in silence, and its hints suit the system's shell."""

import os
import subprocess
import sys

import pytest

from munchkin_core.apps.shell import quoted
from tests.example_plugins import BAKERY

MUNCHKIN = [sys.executable, "-m", "munchkin_core"]


def run(*words, encoding="utf-8", **streams):
    env = {**os.environ, "PYTHONIOENCODING": encoding}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.run([*MUNCHKIN, *words], env=env, encoding=encoding, **streams)


@pytest.mark.parametrize(
    ("words", "encoding"), [(["demo"], "ascii"), (["cards", "fantasy"], "cp1252")]
)
def test_letters_that_a_pipe_cannot_take_are_an_error(words, encoding):
    done = run(*words, "--lang", "ru", encoding=encoding)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"encoding {encoding}" in done.stderr and "PYTHONIOENCODING" in done.stderr
    assert "??" not in done.stdout


@pytest.mark.parametrize(("lang", "encoding"), [("en", "ascii"), ("ru", "cp866")])
def test_signs_that_a_pipe_cannot_take_become_plain_ones(lang, encoding):
    done = run("cards", "wild_west", "--lang", lang, encoding=encoding)
    whole = run("cards", "wild_west", "--lang", lang).stdout
    assert done.returncode == 0
    assert done.stdout.count("?") == whole.count("?")


def test_a_latin_letter_loses_only_its_accent():
    done = run("cards", str(BAKERY), encoding="ascii")
    assert done.returncode == 0
    assert "Day-Old Eclair" in done.stdout


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("words", [["sets"], ["cards", "fantasy"], ["--help"], []], ids=str)
def test_a_full_disk_is_one_line(words):
    with open("/dev/full", "w") as full:
        done = run(*words, stdout=full)
    assert done.returncode == 2
    assert done.stderr == "munchkin: The output is not complete: No space left on device.\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs preexec_fn")
def test_a_command_runs_with_no_standard_output():
    done = run("sets", stdout=None, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("word", "posix", "windows"),
    [
        ("game.json", "game.json", "game.json"),
        (r"C:\games\игра.json", r"'C:\games\игра.json'", r"C:\games\игра.json"),
        ("my game.json", "'my game.json'", '"my game.json"'),
        ("Q&A", "'Q&A'", '"Q&A"'),
        ("my sets\\", "'my sets\\'", '"my sets\\\\"'),
        ('Bo "B"', "'Bo \"B\"'", '"Bo ""B"""'),
        ("", "''", '""'),
    ],
)
def test_a_word_is_quoted_for_the_systems_shell(monkeypatch, word, posix, windows):
    for platform, expected in (("linux", posix), ("win32", windows)):
        monkeypatch.setattr(sys, "platform", platform)
        assert quoted("play", word) == f"play {expected}"
