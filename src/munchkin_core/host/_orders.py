"""Standing orders: the answers that a person lets the host give for them."""

from typing import ClassVar, Final

from attrs import evolve, field, frozen
from attrs.validators import instance_of, optional

from munchkin_core import Phase, View, sample_state
from munchkin_core.actions import Action, Discard, Equip, OfferTrade, Pass, RunAway, Unequip
from munchkin_core.extend import escape_roll, would_end_game

_REARRANGING: Final = (Pass, Equip, Unequip, Discard, OfferTrade)


@frozen(kw_only=True)
class Orders:
    """A person's standing orders: the answers that the host may give for them.

    Give them to ``advance()`` in place of a bot. By default they take only the actions that
    decide nothing. You can also call them with a ``View``. They return the action to take, or
    ``None`` if the person must decide.

    Orders are frozen, plain data. ``to_data(orders)`` stores them, and ``Orders(**data)`` reads
    them back. To withdraw an order, use other orders.

    Other players can tell from a quick pass that this person had nothing to play. So let each
    person choose their own orders.

    Args:
        empty_steps: Whether to take a ``Pass`` that is the only legal action, and a run that
            needs no roll.
        idle_passes: Whether to pass in another player's fight, if the person could only
            rearrange their table or trade.
        only_when_it_matters: Whether to pass in the fights of others, and in the person's own
            while they are winning it. The person is still asked in a fight that would win the
            game.
        sitting_out: A text that names the fight to pass in, and how it stood. ``None`` means no
            fight. Let ``Orders.sit_out`` set it.

    Raises:
        TypeError: If an argument has the wrong type.

    Example:
        >>> from munchkin_core import apply, view
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster, OneShot
        >>> from munchkin_core.host import Orders
        >>> from munchkin_core.testing import Seat, scenario
        >>> ann = Seat(level=5, hand=[OneShot("flask", bonus=3)])
        >>> state = scenario(ann, Seat(), doors=[Monster("ogre", level=4)])
        >>> seen = view(apply(state, KickDoor(0)), 0)
        >>> print(Orders()(seen))  # Ann could play her flask, so she decides
        None
        >>> Orders(only_when_it_matters=True)(seen)
        Pass(seat=0)
    """

    _is_plain_data: ClassVar[bool] = True
    empty_steps: bool = field(default=True, validator=instance_of(bool))
    idle_passes: bool = field(default=False, validator=instance_of(bool))
    only_when_it_matters: bool = field(default=False, validator=instance_of(bool))
    sitting_out: str | None = field(default=None, validator=optional(instance_of(str)))

    def sit_out(self, view: View) -> "Orders":
        """Return orders that also pass in the current fight, until the other side leads.

        The person is also asked again if they join the fight, or if it becomes one that would win
        the game. The order would hold again if the old lead came back. So set ``sitting_out`` to
        ``None`` as soon as ``Orders.is_sitting_out`` is false.

        Args:
            view: The person's view of the fight.

        Returns:
            A copy of these orders, with ``sitting_out`` set. It is set to ``None`` if the view's
            seat is not an onlooker of an undecided fight. That withdraws the order.
        """
        return evolve(self, sitting_out=_fight_mark(view))

    def is_sitting_out(self, view: View) -> bool:
        """Return whether the order to sit out a fight still holds.

        Args:
            view: The person's current view.

        Returns:
            True if the person is still an onlooker of the fight that ``Orders.sit_out`` was
            called in, and the same side leads. It is false if the fight has become, or has stopped
            being, one that would win the game.
        """
        return self.sitting_out is not None and self.sitting_out == _fight_mark(view)

    def __call__(self, view: View) -> Action | None:
        """Return the action that the orders take for a view, or ``None`` if the person decides."""
        seat, prompt, actions = view.seat, view.prompt, view.legal_actions
        if seat is None or prompt is None or seat not in prompt.seats:
            return None
        if self.empty_steps and actions == (Pass(seat),):
            return Pass(seat)
        if self.empty_steps and (run := _run_without_a_roll(view)):
            return run
        if prompt.kind != Phase.COMBAT or Pass(seat) not in actions:
            return None
        is_onlooker = _is_onlooker(view)
        is_idle = is_onlooker and all(isinstance(action, _REARRANGING) for action in actions)
        passes = (
            (self.idle_passes and is_idle)
            or (
                self.only_when_it_matters
                and (is_onlooker or _players_lead(view))
                and not _is_decisive(view)
            )
            or self.is_sitting_out(view)
        )
        return Pass(seat) if passes else None


def _players_lead(view: View) -> bool:
    return view.standing is not None and view.standing.players > view.standing.monsters


def _is_decisive(view: View) -> bool:
    return would_end_game(sample_state(view, 0))


def _is_onlooker(view: View) -> bool:
    fight = view.combat
    return bool(fight and not fight.outcome and view.seat not in (None, *fight.seats))


def _fight_mark(view: View) -> str | None:
    """Return text that names an onlooker's fight, the side that leads, and what is at stake."""
    if not (view.combat and _is_onlooker(view)):
        return None
    leader = "players" if _players_lead(view) else "monsters"
    stake = "game" if _is_decisive(view) else "fight"
    return " ".join((str(view.turns), *view.combat.cards[:1], leader, stake))


def _run_without_a_roll(view: View) -> RunAway | None:
    """Return a run that needs no roll, if taking it first can change nothing."""
    runs = [action for action in view.legal_actions if isinstance(action, RunAway)]
    if view.combat is None or len(runs) < len(view.legal_actions):
        return None
    table = sample_state(view, 0)
    rolls = [escape_roll(table, run.seat, run.monster) for run in runs]
    if rolls == [None]:
        return runs[0]
    would_waste_a_bonus = view.combat.run_bonus and any(rolls)
    return runs[rolls.index(0)] if 0 in rolls and not would_waste_a_bonus else None
