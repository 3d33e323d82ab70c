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
    """A language with a host's own changes to its words.

    Pass it to any function that takes a ``lang``. The host's words are used before those of the
    engine and of the sets. To change the words of a set from within that set, use ``Wording``.

    Args:
        code: A language code, such as ``"en"``, ``"zh-Hans-CN"`` or ``"ru_RU.UTF-8"``.
        sentences: Maps an English template, or a noun such as ``"level; levels"``, to its
            replacement. A template's replacement is used for every number. Templates can change
            between releases, and an entry that matches none has no effect. By default it is empty.
        folder: A folder with gettext catalogs at ``LANG/LC_MESSAGES/munchkin.mo``, for plural
            forms or for a whole language. With ``None``, the host has no catalogs.

    Raises:
        SetupError: If ``code`` is not a language code, ``folder`` does not exist, or ``sentences``
            is not a mapping of strings. Also if a replacement is malformed, or has a placeholder
            other than ``{n}`` that its original lacks.

    Example:
        >>> from munchkin_core import Language, describe
        >>> from munchkin_core.effects import LoseLevels
        >>> ranks = Language("en", sentences={"level; levels": "rank; ranks"})
        >>> describe(None, *LoseLevels(2).text(), ranks)
        'Lose 2 ranks.'
    """

    code: str = field(validator=lambda self, attribute, code: checked_code(code))
    sentences: Mapping[str, str] = field(factory=dict, converter=_checked, kw_only=True, hash=False)
    folder: str | os.PathLike[str] | None = field(default=None, kw_only=True)

    @folder.validator
    def _check_folder(self, _: object, folder: object) -> None:
        if folder is not None and not (
            isinstance(folder, str | os.PathLike) and os.path.isdir(folder)
        ):
            raise SetupError(f"There is no folder of catalogs at {quote(folder)}.")
