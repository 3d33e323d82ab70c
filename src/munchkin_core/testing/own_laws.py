"""A user's laws about one kind of event, action or transition."""

from collections.abc import Callable, Iterator
from typing import Any, Final

import attrs
from attrs import frozen

from munchkin_core.model.actions import Action
from munchkin_core.model.errors import SetupError
from munchkin_core.model.events import Event
from munchkin_core.model.state import GameState
from munchkin_core.model.words import quote
from munchkin_core.testing.laws.step import Step
from munchkin_core.testing.relations import base_id

Method = Callable[..., None]

_MARK: Final = "_munchkin_law"

About = type[Event] | type[Action] | Callable[[GameState, GameState], object]


@frozen
class Occasion:
    """What a law is ``about``, and the values that its ``fields`` must have."""

    about: About
    fields: tuple[tuple[str, object], ...]
    at_least: int

    def arguments(self, step: Step) -> Iterator[tuple[object, ...]]:
        """Yield the law's arguments for each time that the last action makes it fire."""
        if step.action is None:
            return
        if not isinstance(self.about, type):
            yield from [()] * bool(self.about(step.before, step.after))
            return
        for thing in (step.action, *step.after.events):
            if isinstance(thing, self.about) and all(
                _fits(getattr(thing, name), wanted) for name, wanted in self.fields
            ):
                yield (thing,)

    def __str__(self) -> str:
        if not isinstance(self.about, type):
            return "its transition"
        return " with ".join((self.about.__name__, *(f"{k}={v!r}" for k, v in self.fields)))


def _fits(value: object, wanted: object) -> bool:
    if isinstance(value, tuple) and not isinstance(wanted, tuple):
        return any(_fits(part, wanted) for part in value)
    return value == wanted or (isinstance(value, str) and base_id(value) == wanted)


def law(about: About, /, *, at_least: int = 1, **fields: object) -> Callable[[Method], Method]:
    """Mark a method of a ``GameMachine`` as a law about one kind of event, action or transition.

    The machine calls the method each time that this happens, once the whole action is applied. The
    method asserts something about ``self.state``, ``self.previous`` or ``self.record``, and must
    return ``None``. For a law that holds in every state, use Hypothesis's ``invariant``.

    Args:
        about: A class of event or of action. The method is then called with each one that
            matches ``fields``. Or a transition: a function of the states before and after an
            action. The method is then called, with no argument, whenever that returns true.
        at_least: The test fails if the law is called fewer times than this in all its games,
            because a law that is not called has shown nothing.
        **fields: The values that the event or the action must have, such as ``seat=0``. A card's
            id also matches its copies. A field that holds several values matches if one does.

    Returns:
        A decorator for the method.

    Raises:
        SetupError: If ``about`` is not such a class or function, if ``fields`` names a field that
            the class does not have, or if ``at_least`` is not a whole number of 1 or more.

    Example:
        The first law is about an event. The second also reads the game's history.

        >>> from munchkin_core.events import Killed, MonsterAppeared
        >>> from munchkin_core.testing import GameMachine, law
        >>> class KillLaws(GameMachine):
        ...     @law(Killed)
        ...     def a_kill_needs_a_fight(self, kill):
        ...         assert self.previous.combat is not None
        ...
        ...     @law(Killed)
        ...     def only_a_monster_that_appeared_is_killed(self, kill):
        ...         met = [e for e in self.record.log(None) if isinstance(e, MonsterAppeared)]
        ...         assert kill.monster in [event.monster for event in met]

        ``KillLaws.TestCase`` would try them in generated games. This tries them in one game:

        >>> from munchkin_core.actions import KickDoor, Pass
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=5), Seat(), doors=[Monster("ogre", level=4)])
        >>> KillLaws.replay(state, KickDoor(0), Pass(0), Pass(1)).players[0].level
        6
    """
    if not callable(about) or (isinstance(about, type) and not issubclass(about, Event | Action)):
        raise SetupError(
            f"A law is about a class of event or action, or a function, not {quote(about)}."
        )
    if (
        not isinstance(about, type)
        and "self" in getattr(about, "__code__", law.__code__).co_varnames[:1]
    ):
        raise SetupError("Say what the law is about, as in @law(TrapHit).")
    names = attrs.fields_dict(about) if isinstance(about, type) else {}
    for name in fields.keys() - names:
        known = f"its fields are {', '.join(names)}" if names else "only a class has fields"
        raise SetupError(f"A law cannot ask for the field {name!r}: {known}.")
    if type(at_least) is not int or at_least < 1:
        raise SetupError(f"at_least is a whole number of 1 or more, not {quote(at_least)}.")

    def mark(method: Method) -> Method:
        occasion = Occasion(about, tuple(fields.items()), at_least)
        setattr(method, _MARK, (*getattr(method, _MARK, ()), occasion))
        return method

    return mark


def laws_of(cls: type) -> list[tuple[str, Occasion]]:
    """Return the names of a class's laws, each with its occasion."""
    return [(name, one) for name, part in members(cls).items() for one in getattr(part, _MARK, ())]


def members(cls: type) -> dict[str, Any]:
    """Return the functions of a class, its inherited ones included."""
    found = {name: part for base in reversed(cls.__mro__) for name, part in vars(base).items()}
    return {name: part for name, part in found.items() if isinstance(part, type(members))}
