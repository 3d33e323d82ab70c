"""Imports the optional libraries that the package's extras install."""

import importlib
from typing import Any

from munchkin_core import SetupError


def import_extra(module: str, extra: str) -> Any:
    """Import a module, or raise ``SetupError`` saying how to install it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise SetupError(
            f"This needs {module.partition('.')[0]}, from the '{extra}' extra: "
            f'run pip install ".[{extra}]" in a clone of munchkin-engine.'
        ) from error
