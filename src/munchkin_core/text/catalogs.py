"""Finds and opens the gettext catalogs of a language."""

import gettext
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Final

from munchkin_core.model.errors import PluginError
from munchkin_core.model.language_codes import Code, code_of, serving
from munchkin_core.model.words import printable

DOMAIN: Final = "munchkin"
CORE_LOCALE: Final = str(Path(__file__).parent / "locale")
_RETIRED: Final = "retired"
"""The catalog of sentences that the engine once used. A set that uses one keeps its translation."""


def languages_in(folder: str) -> list[str]:
    """Return the codes that a folder has catalogs for, as its subfolders spell them."""
    names = (path.parents[1].name for path in Path(folder).glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))
    return sorted(filter(code_of, names))


def _paths(folders: Iterable[str], code: Code) -> list[Path]:
    found = [
        Path(folder, name, "LC_MESSAGES", f"{DOMAIN}.mo")
        for folder in folders
        for name in serving(code, languages_in(folder))
    ]
    retired = (path.with_stem(_RETIRED) for path in found if path.is_relative_to(CORE_LOCALE))
    return [*found, *filter(Path.exists, retired)]


def _opened(path: Path) -> gettext.GNUTranslations:
    try:
        with path.open("rb") as file:
            return gettext.GNUTranslations(file)
    except Exception as error:  # gettext's parser raises errors of many kinds
        problem = (
            f"The catalog {path} cannot be read ({error}). Compile it again from its .po file."
        )
        raise PluginError(printable(problem)) from error


@lru_cache(maxsize=64)
def catalog_of(folders: tuple[str, ...], code: Code) -> gettext.NullTranslations:
    """Chain a language's catalogs, the first folder's first. Raises ``PluginError``."""
    chain = gettext.NullTranslations()
    for path in _paths(folders, code):
        chain.add_fallback(_opened(path))
    return chain
