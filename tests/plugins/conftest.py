import sys

import pytest

from munchkin_core.apps.cli import main
from tests.plugins.planting import register


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Install a module as a set, ahead of all that were installed before it."""
    modules = []

    def install(name, text, module=None):
        module = module or f"planted_{name}"
        folder = tmp_path / f"site_{len(modules)}"
        register(folder, module.replace("_", "-"), name, module)
        (folder / f"{module}.py").write_text(text)
        monkeypatch.syspath_prepend(folder)
        modules.append(module)

    yield install
    for module in modules:
        sys.modules.pop(module, None)


@pytest.fixture
def munchkin(capsys):
    """Run a command, and return its status and all that it printed."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run
