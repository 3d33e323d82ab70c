"""Language codes as arguments and as folders, and catalogs that cannot be read."""

import re

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from munchkin_core import Language, PluginError, describe, view
from munchkin_core.actions import KickDoor
from munchkin_core.extend import say
from munchkin_core.testing import Seat, scenario
from tests.plugins.planting import plugin


def compiled(locale, folder, message="Hello."):
    """Write a catalog that translates a message as the name of its folder."""
    catalog, path = Catalog(fuzzy=False), locale / folder / "LC_MESSAGES" / "munchkin.mo"
    catalog.add(message, folder)
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalog)
    return path


def hello(locale, lang):
    state = scenario(Seat(), Seat(), sets=[plugin(name="polyglot", translations=locale)])
    return describe(view(state, 0), say("Hello."), lang)


@pytest.mark.parametrize(
    ("lang", "folders", "chosen"),
    [
        ("ru_RU.UTF-8", ["ru"], "ru"),
        ("ru", ["ru_RU.UTF-8"], "ru_RU.UTF-8"),
        ("RU-ru", ["ru", "ru_RU.UTF-8"], "ru_RU.UTF-8"),
        ("zh-Hans-CN", ["zh", "zh_Hans", "zh_Hant", "zh_TW"], "zh_Hans"),
        ("zh-Hans-CN", ["zh_CN", "zh_TW"], "zh_CN"),
        ("zh_Hans_CN", ["zh-Hans-CN", "zh_Hans"], "zh-Hans-CN"),
        ("sr@latin", ["sr", "sr@latin"], "sr@latin"),
        ("sr-Latn-RS", ["sr", "sr@latin"], "sr@latin"),
        ("sr_RS.UTF-8@latin", ["sr", "sr_Latn"], "sr_Latn"),
        ("sr", ["sr@latin"], "Hello."),
        ("pt_BR", ["pt_PT"], "Hello."),
        ("C.UTF-8", ["ru"], "Hello."),
    ],
)
def test_the_closest_catalog_is_used(tmp_path, lang, folders, chosen):
    for folder in folders:
        compiled(tmp_path, folder)
    assert hello(tmp_path, lang) == chosen


def test_a_hosts_catalog_comes_before_the_engines(tmp_path):
    compiled(tmp_path, "ru", "Kick the door")
    seen = view(scenario(Seat(), Seat()), 0)
    assert describe(seen, KickDoor(0), Language("ru", folder=tmp_path)) == "ru"
    assert describe(seen, KickDoor(0), "ru") == "Вышибить дверь"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:10],
        lambda data: data[:-20],
        lambda data: b"msgid text, not compiled",
        lambda data: data.replace(b"utf-8", b"nil-8"),
        lambda data: data.replace(b"Hello.", b"\xff" * 6),
    ],
)
def test_a_damaged_catalog_is_named(tmp_path, damage):
    path = compiled(tmp_path, "de")
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(PluginError, match=re.escape(f"The catalog {path} cannot be read")):
        hello(tmp_path, "de")
