"""Hooks that tell PyInstaller what the engine loads by name. An entry point announces them."""

from pathlib import Path


def get_hook_dirs() -> list[str]:
    """Return the folder of the hooks. PyInstaller calls this."""
    return [str(Path(__file__).parent)]
