"""Finds and opens the gettext catalogs of a language."""

import gettext
import zipfile
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Final

from munchkin_core.model.errors import PluginError
from munchkin_core.model.language_codes import Code, code_of, serving
from munchkin_core.model.words import printable

DOMAIN: Final = "munchkin"
CORE_LOCALE: Final = str(files(__package__) / "locale")
_RETIRED: Final = "retired"
"""The catalog of sentences that the engine once used. A set that uses one keeps its translation."""


def _found(folder: str) -> Traversable:
    """Return the folder at a path, which may lead into a zip file.

    A rulebook keeps its folders as paths, because it must be picklable.
    """
    path = Path(folder)
    archive = next(filter(Path.is_file, path.parents), None)
    if archive is None or not zipfile.is_zipfile(archive):
        return path
    return zipfile.Path(archive, f"{path.relative_to(archive).as_posix()}/")


def _catalog(language: Traversable, domain: str = DOMAIN) -> Traversable:
    return language / "LC_MESSAGES" / f"{domain}.mo"


def languages_in(folder: str) -> list[str]:
    """Return the codes that a folder has catalogs for, as its subfolders spell them."""
    try:
        inside = [part for part in _found(folder).iterdir() if _catalog(part).is_file()]
    except OSError:
        return []
    return sorted(filter(code_of, (part.name for part in inside)))


def _paths(folders: Iterable[str], code: Code) -> list[Traversable]:
    paths: list[Traversable] = []
    retired: list[Traversable] = []
    for folder in folders:
        for name in serving(code, languages_in(folder)):
            paths.append(_catalog(language := _found(folder) / name))
            retired += [_catalog(language, _RETIRED)] if folder == CORE_LOCALE else []
    return paths + [path for path in retired if path.is_file()]


def _opened(path: Traversable) -> gettext.GNUTranslations:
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
