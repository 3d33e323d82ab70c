"""Writes commands that a user can paste into their shell."""

import re
import shlex
import sys


def _for_windows(word: str) -> str:
    """Quote a word in the way that both cmd.exe and PowerShell read."""
    if re.fullmatch(r"[\w+=:./\\-]+", word):
        return word
    escaped = re.sub(r'(\\*)("|\Z)', lambda found: 2 * found[1] + 2 * found[2], word)
    return f'"{escaped}"'


def quoted(*words: str) -> str:
    """Join words for this system's shell, with quotes where they are needed."""
    return " ".join(map(_for_windows if sys.platform == "win32" else shlex.quote, words))
