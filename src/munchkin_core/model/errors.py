"""Every error that the library raises on purpose."""

from attrs import evolve

from munchkin_core.model.english import English
from munchkin_core.model.rendering import render
from munchkin_core.model.words import Refusal, refuse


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
    """No game can be played with the given players, sets or options.

    It has a ``refusal``, which ``describe`` translates, and that refusal's ``code``. Make one from
    a ``Refusal``, or from a plain message, which gets the code ``bad_setup``.
    """

    def __init__(self, *args: object) -> None:
        if len(args) == 1 and isinstance(args[0], Refusal):
            refusal = args[0]
            super().__init__(refusal.message or render(refusal.text, English()))
        else:
            super().__init__(*args)
            refusal = refuse("bad_setup", "{message}", message=Exception.__str__(self))
        self.refusal = evolve(refusal, message=Exception.__str__(self))
        self.code = refusal.code


class LoadError(MunchkinError):
    """A save or a record that cannot be opened."""


class PluginError(MunchkinError):
    """A fault in a set: in what it registers, or in its code during play."""
