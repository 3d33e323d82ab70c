"""Saves and records as files, which are replaced whole or not at all."""

import errno
import os
import stat
from contextlib import nullcontext

import pytest
from attrs import evolve

from munchkin_core import LoadError, PluginError, loads
from munchkin_core.actions import KickDoor
from munchkin_core.records import Record, load, save
from munchkin_core.testing import Seat, scenario
from tests.example_plugins import locations

START = scenario(Seat(name="Аня"), Seat())
RECORD = Record(START).apply(KickDoor(0))
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs modes and links")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "моя игра.json"


def test_a_state_or_a_record_is_written_and_read(path):
    save(str(path), START)
    assert (loads(path.read_bytes()), load(path)) == (START, Record(START))
    save(path, RECORD)
    assert load(str(path)) == RECORD
    assert list(path.parent.iterdir()) == [path]


def test_plugins_are_passed_on(path):
    state = scenario(Seat(), Seat(), sets=[locations])
    save(path, state)
    assert load(path, plugins=[locations]).state == state


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_write_that_fails_leaves_the_old_file_and_no_other(path, monkeypatch, step, error):
    def fail(*_):
        raise error

    save(path, START)
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(type(error)) as caught:
        save(path, RECORD)
    if isinstance(error, OSError):
        assert (caught.value.errno, caught.value.filename) == (errno.ENOSPC, str(path))
    assert (load(path).state, list(path.parent.iterdir())) == (START, [path])


def test_a_game_that_cannot_be_written_leaves_the_old_file(path):
    save(path, START)
    with pytest.raises(PluginError):
        save(path, evolve(START, data=(locations.Journey(),)))
    assert load(path).state == START


def test_a_path_that_can_hold_no_file_is_named(tmp_path):
    for path, said in ((tmp_path, "Not a regular file"), (tmp_path / "no" / "x", "No such file")):
        with pytest.raises(OSError, match=said) as caught:
            save(path, START)
        assert caught.value.filename == str(path)


@posix_only
def test_a_new_file_is_private_and_an_old_one_keeps_its_mode(path):
    save(path, START)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o640)
    save(path, RECORD)
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


@posix_only
def test_a_link_stays_a_link(path, tmp_path):
    (link := tmp_path / "latest").symlink_to(path)
    save(link, RECORD)
    assert link.is_symlink()
    assert load(path) == RECORD


def test_a_file_that_cannot_be_loaded_is_named_with_the_cause(path):
    with pytest.raises(LoadError, match=r"моя игра\.json: No such file"):
        load(path)
    save(path, RECORD)
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(LoadError, match=r"моя игра\.json: The file is cut short"):
        load(path)
    with pytest.raises(LoadError, match="null byte"):
        load("a\0b")


def test_the_folder_is_synced_after_the_file_has_its_name(path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda at: synced.append((os.fstat(at).st_ino, path.exists())))
    save(path, START)
    assert synced == [(path.stat().st_ino, False), (path.parent.stat().st_ino, True)]


@pytest.mark.parametrize("code", [errno.EINVAL, errno.EACCES, errno.EIO])
def test_a_folder_that_cannot_be_synced_is_an_error_only_if_the_disk_fails(path, monkeypatch, code):
    def sync(handle):
        if os.fstat(handle).st_ino == path.parent.stat().st_ino:
            raise OSError(code, "No")

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(OSError, match="No") if code == errno.EIO else nullcontext():
        save(path, START)
    assert load(path).state == START
