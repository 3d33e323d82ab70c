"""Each entry of the reference is complete, and its examples are true.

A test's id has the entry's source file, so ``-k effects/dice`` selects one file.
"""

import inspect
import re
from typing import NamedTuple

import docstrings
import example_cards
import example_events
import pytest

from docs._ext import surface
from munchkin_core import cards, effects, events, extend, load_set
from munchkin_core.model.pieces import Piece, walk
from munchkin_core.plugins.files.toml_files import FileSet
from munchkin_core.testing import check_set
from tests.docs.pages import toml_set
from tests.docs.reader import run_doctest


class Entry(NamedTuple):
    module: str
    name: str
    value: object


def _entries():
    for name, home in surface.homes().items():
        value = surface.exported(home)[name]
        if surface.is_class(value) or inspect.isfunction(value):
            yield Entry(value.__module__, name, value)
        else:
            yield Entry(docstrings.source_of(home, name), name, None)
    for name, hook in surface.HOOKS.items():
        yield Entry(hook.__module__, name, hook)


ENTRIES = list(_entries())
CONSTANTS = [entry for entry in ENTRIES if entry.value is None]
CLASSES = [entry for entry in ENTRIES if surface.is_class(entry.value)]
FUNCTIONS = [entry for entry in ENTRIES if inspect.isfunction(entry.value)]
METHODS = [
    Entry(method.__module__, f"{entry.name}.{name}", method)
    for entry in CLASSES
    for name, method in surface.methods(entry.value).items()
]
EVENTS = [e for e in CLASSES if issubclass(e.value, events.Event) and not e.value.abstract]
VOCABULARY = [
    entry
    for entry in CLASSES
    if entry.name in (*cards.__all__, *effects.__all__)
    and issubclass(entry.value, Piece)
    and not entry.value.abstract
]
BASES = [
    entry
    for entry in CLASSES
    if entry.name in (*extend.__all__, "Event") and getattr(entry.value, "abstract", False)
]
WITH_CARDS = [e for e in CLASSES + FUNCTIONS if docstrings.examples(e.value, "example-card")]


def each(entries):
    ids = [f"{e.module.removeprefix('munchkin_core.').replace('.', '/')}:{e.name}" for e in entries]
    return pytest.mark.parametrize("entry", entries, ids=ids)


def has_code(entry):
    return ">>> " in docstrings.own(entry.value)


@each(CLASSES + FUNCTIONS + METHODS)
def test_it_has_a_summary_and_lists_its_errors(entry):
    first, _, rest = docstrings.own(entry.value).partition("\n")
    assert first.endswith(".")
    assert not rest or rest.startswith("\n")
    assert not re.search(r"Raises\s+``", rest), "list errors under 'Raises:'"


@each(FUNCTIONS + METHODS)
def test_a_function_lists_its_parameters_and_its_result(entry):
    told = docstrings.fields(entry.value, "param")
    assert [name for name in told if told[name]] == docstrings.parameters(entry.value)
    returns = surface.signature(entry.value)[1] != "None"
    assert bool(docstrings.fields(entry.value, "returns")) == returns


@each(CLASSES)
def test_each_argument_field_and_value_has_a_line(entry):
    cls = entry.value
    if surface.is_built(cls):
        assert list(docstrings.arguments(cls)) == docstrings.parameters(cls)
        assert set(docstrings.fields(cls, "param")) <= set(docstrings.parameters(cls))
    assert [name for name in surface.members(cls) if not docstrings.of_member(cls, name)] == []


@each(CONSTANTS)
def test_a_constant_has_a_line(entry):
    assert docstrings.of_constant(surface.homes()[entry.name], entry.name)


@each(FUNCTIONS + BASES)
def test_a_function_or_a_base_class_has_an_example(entry):
    assert has_code(entry)


@each([entry for entry in CLASSES + FUNCTIONS + METHODS if has_code(entry)])
def test_the_example_runs_and_prints_what_it_says(entry, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = run_doctest(docstrings.own(entry.value), {"__name__": "example"}, entry.name)
    assert any(example.want for example in examples), "it shows no result"


@each(VOCABULARY)
def test_a_word_of_the_vocabulary_has_a_card_that_uses_it(entry):
    sets = map(example_cards.set_of, docstrings.examples(entry.value, "example-card"))
    assert entry.value in {type(part) for one in sets for part in walk((*one.cards, *one.rules))}


@each(WITH_CARDS)
def test_the_card_is_the_same_in_toml_and_can_be_played(entry, tmp_path):
    for source in docstrings.examples(entry.value, "example-card"):
        path, plugin = tmp_path / "my_set.toml", example_cards.set_of(source)
        path.write_text(toml_set(example_cards.toml_of(source)), encoding="utf-8")
        loaded = load_set(path)
        if not plugin.amendments:  # those are read when a game starts
            assert FileSet(loaded.info, loaded.cards, loaded.rules) == plugin
        assert all(face.text for face in example_cards.faces(source))
        assert check_set(loaded, games=0, quick=True).notes == ()


@each(EVENTS)
def test_an_event_has_a_sample_and_says_whose_seat_it_has(entry):
    (source,) = docstrings.examples(entry.value, "example-event")
    assert type(example_events.event_of(source)) is entry.value
    assert "That number is ." not in example_events.facts(source)["Trigger"]
    assert "seat" in docstrings.fields(entry.value, "param")
