"""Hypothesis is seeded, so a run is the same everywhere.

``pytest tests/laws --hypothesis-profile=long`` searches twenty times as far, from new seeds.
"""

import gc

from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

_UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}

settings.register_profile("seeded", derandomize=True, database=None, **_UNTIMED)
settings.register_profile(
    "long", settings.get_profile("default"), max_examples=2000, print_blob=True, **_UNTIMED
)


# Hypothesis mixes in numbers from whichever of our modules are loaded, so a seeded test would
# depend on the tests that ran before it. It has no setting for that.
if hasattr(providers, "_get_local_constants"):
    providers._get_local_constants = providers.Constants


def pytest_configure(config):
    settings.load_profile(config.getoption("hypothesis_profile", None) or "seeded")


def pytest_collection_finish():
    """Spare the garbage collector from walking the loaded modules and tests again and again."""
    gc.freeze()
