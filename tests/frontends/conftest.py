import pytest

from tests.frontends.test_terminal_support import Keyboard


@pytest.fixture
def play(monkeypatch, capsys, tmp_path):
    return Keyboard(monkeypatch, capsys, tmp_path)
