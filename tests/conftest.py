"""Hypothesis is seeded, so a run is the same everywhere.

``pytest tests/laws --hypothesis-profile=long`` searches twenty times as far, from new seeds.
"""

import gc
import pkgutil
import sys
import tempfile
from contextlib import suppress
from importlib import import_module

import pytest
from hypothesis import HealthCheck, settings

import munchkin_core
import munchkin_sets

_UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}

settings.register_profile("seeded", derandomize=True, database=None, **_UNTIMED)
settings.register_profile(
    "long", settings.get_profile("default"), max_examples=2000, print_blob=True, **_UNTIMED
)


def pytest_configure(config):
    settings.load_profile(config.getoption("hypothesis_profile", None) or "seeded")


def pytest_collection_finish():
    """Load all our modules, and spare the garbage collector from walking them again and again.

    Hypothesis mixes in numbers from whichever modules are loaded. If that changed from test to
    test, a seeded test would depend on the tests that ran before it.
    """
    for package in (munchkin_core, munchkin_sets):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith("__main__"):
                with suppress(ImportError):  # of an extra
                    import_module(module.name)
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Forget the modules that a test has loaded from temporary files, for the same reason."""
    known = set(sys.modules)
    try:
        return (yield)
    finally:
        for name in sys.modules.keys() - known:
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(tempfile.gettempdir()) and "pytest-" in file:
                del sys.modules[name]
