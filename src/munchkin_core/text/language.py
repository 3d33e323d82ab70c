"""A language with a host's own changes to its sentences."""

import os
from collections.abc import Mapping
from types import MappingProxyType

from attrs import field, frozen

from munchkin_core.model.errors import SetupError
from munchkin_core.model.language_codes import Code, code_of
from munchkin_core.model.nouns import forms_in
from munchkin_core.model.templates import placeholders
from munchkin_core.model.words import mark, quote, refuse


def checked_code(lang: object) -> Code:
    """Read a language code. Raises ``SetupError``."""
    if (code := code_of(lang)) is None:
        template = mark("{value} is not a language code, such as 'en' or 'ru'.")
        raise SetupError(refuse("bad_language", template, value=quote(lang)))
    return code


def _checked(sentences: Mapping[str, str]) -> Mapping[str, str]:
    if not isinstance(sentences, Mapping):
        raise SetupError(f"sentences must be a mapping of templates, not {quote(sentences)}.")
    for old, new in sentences.items():
        try:
            if not (isinstance(old, str) and isinstance(new, str)):
                raise ValueError("both must be strings")
            if unknown := {*placeholders(new)} - {*placeholders(old), "n"}:
                raise ValueError(f"there is no value for {{{min(unknown)}}}")
            if ";" in old and "{" not in old and not old.endswith("."):
                forms_in(new)
        except ValueError as error:
            raise SetupError(f"{quote(old)} cannot become {quote(new)}: {error}.") from error
    return MappingProxyType(dict(sentences))


@frozen
class Language:
    """A language ``code`` with a host's own words. Pass it wherever a ``lang`` is taken.

    ``Language("en", sentences={"Kick the door": "Open the hatch"})`` changes one label. The host's
    words come before the engine's and the sets'. Raises ``SetupError`` for a bad code, a missing
    folder, or a sentence with a placeholder that its original lacks.
    """

    code: str = field(validator=lambda self, attribute, code: checked_code(code))
    sentences: Mapping[str, str] = field(factory=dict, converter=_checked, kw_only=True, hash=False)
    """Maps an English template, or a noun such as "level; levels", to its replacement."""
    folder: str | os.PathLike[str] | None = field(default=None, kw_only=True)
    """A folder with ``LANG/LC_MESSAGES/munchkin.mo``, for plural forms or a whole language."""

    @folder.validator
    def _check_folder(self, _: object, folder: object) -> None:
        if folder is not None and not (
            isinstance(folder, str | os.PathLike) and os.path.isdir(folder)
        ):
            raise SetupError(f"There is no folder of catalogs at {quote(folder)}.")
