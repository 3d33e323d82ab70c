"""Every error that the library raises on purpose."""

from munchkin_core.model.words import Refusal


class MunchkinError(Exception):
    """The base class of the library's errors."""


class IllegalAction(MunchkinError):
    """An action that the rules do not allow now. Nothing has changed.

    It has the ``refusal`` and that refusal's ``code``, and ``str`` gives the refusal's message.
    """

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.code = refusal.code

    def __str__(self) -> str:
        return self.refusal.message


class SetupError(MunchkinError):
    """No game can be played with the given players, sets or options."""


class LoadError(MunchkinError):
    """A save or a record that cannot be opened."""


class PluginError(MunchkinError):
    """A fault in a set: in what it registers, or in its code during play."""
