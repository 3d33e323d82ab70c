"""Every error that the library raises on purpose."""

from attrs import evolve

from munchkin_core.model.english import English
from munchkin_core.model.rendering import render
from munchkin_core.model.words import Refusal, refuse


class MunchkinError(Exception):
    """The base class of the library's own errors.

    It is never raised itself. Catch it to handle ``IllegalAction``, ``SetupError``, ``LoadError``
    and ``PluginError`` together. It does not cover the ``ValueError`` or ``TypeError`` that a card
    or an effect raises when it is built with a bad argument.
    """


class IllegalAction(MunchkinError):
    """An action is not legal at this moment.

    ``apply()`` raises it, and nothing has changed. ``check()`` returns the same refusal without
    raising. A query raises it too if it has no answer: for example, ``legal_actions()`` for an
    unknown seat, or ``combat_strength()`` when there is no fight.

    ``str(error)`` is the refusal's message, in English.

    Example:
        >>> from munchkin_core import IllegalAction, apply
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.testing import Seat, scenario
        >>> try:
        ...     apply(scenario(Seat(), Seat()), KickDoor(1))
        ... except IllegalAction as error:
        ...     print(f"{error.code}: {error}")
        not_your_turn: Wait for your own turn to do that.
    """

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        """The ``Refusal`` that says why. ``describe()`` puts it into a player's language."""
        self.code = refusal.code
        """The refusal's stable code, such as ``"not_your_turn"``."""

    def __str__(self) -> str:
        return self.refusal.message


class SetupError(MunchkinError):
    """No game can be played with the given players, sets or options.

    ``new_game()`` and ``scenario()`` raise it. It is also raised for a bad argument to a simulation
    or a test tool, and for a bad language code.

    To raise one yourself, give it a ``Refusal``, or a plain message, which gets the code
    ``bad_setup``.

    Example:
        >>> from munchkin_core import SetupError, new_game
        >>> try:
        ...     new_game(["Ann", "Bo"], sets=["no_such_set"])
        ... except SetupError as error:
        ...     print(error.code)
        unknown_set
    """

    def __init__(self, *args: object) -> None:
        if len(args) == 1 and isinstance(args[0], Refusal):
            refusal = args[0]
            super().__init__(refusal.message or render(refusal.text, English()))
        else:
            super().__init__(*args)
            refusal = refuse("bad_setup", "{message}", message=Exception.__str__(self))
        self.refusal = evolve(refusal, message=Exception.__str__(self))
        """The ``Refusal`` that says why. ``describe()`` puts it into a player's language."""
        self.code = refusal.code
        """The refusal's stable code, such as ``"unknown_set"``."""


class LoadError(MunchkinError):
    """A save or a record cannot be opened.

    ``loads()`` and the functions that open records and files raise it. The data may be missing,
    damaged, edited or from a newer release, or it may need a set that is not installed. The message
    says which. A fault in a set during loading is raised as this error too.

    Example:
        >>> from munchkin_core import LoadError, loads
        >>> try:
        ...     loads("")
        ... except LoadError as error:
        ...     print(error)
        The file is empty.
    """


class PluginError(MunchkinError):
    """A set has a fault, in its definition or in its code during play.

    It is raised when a set cannot be read, or its hooks return something invalid. During play, it
    is raised when the set's code raises an exception, or when cards trigger each other without end
    or need too much work. The state that you passed in is unchanged.

    For an exception in a set's code during play, the message names the set, and ``__cause__`` is
    that exception.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import PluginError, apply
        >>> from munchkin_core.actions import Use
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.effects import Ability
        >>> from munchkin_core.extend import Effect
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class Broken(Effect):
        ...     def run(self, ctx, scope):
        ...         raise KeyError("oops")
        >>> state = scenario(Seat(in_play=[Item("lamp", rules=[Ability(Broken())])]), Seat())
        >>> try:
        ...     apply(state, Use(0, "lamp"))
        ... except PluginError as error:
        ...     print(repr(error.__cause__))
        KeyError('oops')
    """
