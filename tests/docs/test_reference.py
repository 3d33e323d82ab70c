"""The reference has all that is exported and no more, and the manual's tables match the source."""

import re
from collections import Counter

import pytest

from docs._ext import surface
from munchkin_core.effects import Step
from munchkin_core.model import steps
from munchkin_core.plugins.files import toml_files
from munchkin_core.simulation._rows import COLUMNS
from munchkin_core.storage import envelope
from tests.compatibility import api
from tests.docs.pages import DOCS


def text(page):
    return (DOCS / page).read_text(encoding="utf-8")


def section(page, heading):
    return text(page).split(f"\n## {heading}\n")[1].split("\n## ")[0]


def rows(markdown):
    """Return the cells of each table row that begins with a name."""
    return [line.strip("| ").split(" | ") for line in re.findall(r"^\| `.*", markdown, re.M)]


def first_column(markdown):
    return [row[0].strip("`") for row in rows(markdown)]


def test_each_exported_name_has_one_entry_at_its_home_and_no_other_has_any():
    entries = Counter(
        (module, name)
        for page in (DOCS / "reference").glob("*.md")
        for module, names in re.findall(r"^\.\. api:: (\S+)\n([^`]*)", text(page), re.M)
        for name in names.split()
    )
    assert entries == Counter((module, name) for name, module in surface.homes().items())


@pytest.mark.parametrize("module", surface.MODULES)
def test_a_reexport_is_the_documented_object_and_is_listed_on_its_modules_page(module):
    names = surface.reexported(module)
    for name in names:
        assert surface.exported(module)[name] is surface.exported(surface.homes()[name])[name]
    pages = map(text, (DOCS / "reference").glob("*.md"))
    (page,) = [page for page in pages if f"{{py:module}} {module}\n" in page]
    assert page.count(f".. api-reexports:: {module}\n") == bool(names)


def test_each_step_has_a_row_that_says_what_can_be_done_to_it():
    told = {row[0].strip("`"): row[2:] for row in rows(section("reference/effects.md", "Steps"))}
    assert {name: [bool(cell.strip("-")) for cell in row] for name, row in told.items()} == {
        step.name: [step in steps.NUMBERS, step not in steps.CERTAIN, step in steps.MOVABLE]
        for step in Step
    }


def test_the_index_lists_the_public_modules():
    listed = re.findall(r"`(munchkin_core[\w.]*)`", text("reference/index.md"))
    assert sorted(listed) == sorted(surface.MODULES)


def test_the_refusal_codes_are_those_in_the_source():
    assert sorted(first_column(text("reference/refusals.md"))) == sorted(api.refusal_codes())


def test_the_prompt_kinds_are_those_in_the_source():
    assert sorted(first_column(text("reference/prompts.md"))) == sorted(api.prompt_kinds())


def test_the_csv_columns_are_those_that_are_written():
    assert first_column(section("guides/bots.md", "The CSV file")) == list(COLUMNS)


def test_each_command_has_a_section_with_just_its_options():
    page, commands = "guides/command-line.md", api.commands()
    assert sorted(re.findall(r"^## (.*)", text(page), re.M)) == sorted(commands)
    for name, arguments in commands.items():
        told = set(re.findall(r"`(--[\w-]+)", section(page, name)))
        assert told == {flag for argument in arguments for flag in argument.option_strings}, name


def test_the_private_members_are_those_that_the_reference_leaves_out():
    told = {
        name.strip("`"): set(re.findall(r"`(\w+)`", members))
        for name, members in rows(section("limits.md", "What is public"))
    }
    assert told == surface.ENGINES | surface.ONLY


def test_the_format_versions_are_the_present_ones():
    told = re.findall(r"^\| (.*?) \| (\d+) \|", section("limits.md", "Format versions"), re.M)
    assert {name: int(version) for name, version in told} == {
        f"Save, `{envelope.SAVE}`": envelope.VERSION,
        f"Record, `{envelope.RECORD}`": envelope.VERSION,
        f"Piece of a record, `{envelope.CHANGE}`": envelope.CHANGE_VERSION,
        "TOML set": toml_files.FORMAT,
        **{f"The set `{info.name}`": info.version for info in api.rulebook().sets},
    }
