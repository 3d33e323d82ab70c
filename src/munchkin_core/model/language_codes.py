"""Language codes, as people, browsers and operating systems write them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

_CODE: Final = re.compile(
    r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8}){0,4})(?:\.[\w-]{1,20})?(?:@([a-z]{2,20}))?", re.ASCII
)
_SCRIPTS: Final = {"latin": "latn", "cyrillic": "cyrl", "devanagari": "deva"}


class Code(NamedTuple):
    """A ``language``, and the ``details`` that narrow it: a script, a region or a variant."""

    language: str
    details: frozenset[str]


def code_of(name: object) -> Code | None:
    """Read a code such as "ru", "zh-Hans-CN", "ru_RU.UTF-8" or "sr@latin", if it is one."""
    return _code_of(name) if isinstance(name, str) else None


@lru_cache(maxsize=256)
def _code_of(name: str) -> Code | None:
    if name.partition(".")[0] in ("C", "POSIX"):
        return Code("en", frozenset())
    if not (match := _CODE.fullmatch(name.lower())):
        return None
    details = [*re.findall("[a-z0-9]+", match[2]), _SCRIPTS.get(match[3], match[3])]
    return Code(match[1], frozenset(filter(None, details)))


def serving(wanted: Code, names: Iterable[str]) -> list[str]:
    """Return the codes whose words a reader of ``wanted`` can use, the closest first.

    Those are the more general ones, and then those that only add a region.
    """
    found = []
    has_region = any(len(detail) <= 3 for detail in wanted.details)
    for name in names:
        if (code := code_of(name)) and code.language == wanted.language:
            extra = code.details - wanted.details
            if not extra or (not has_region and all(len(detail) <= 3 for detail in extra)):
                found.append((len(extra), -sum(map(len, code.details)), name))
    return [name for *_, name in sorted(found)]
