"""A second game with other seat numbers, which must go just as the first one does.

Most rulings put the fighter in seat 0. In the mirror that player has the last seat, so a rule
that works only for low seat numbers fails there. Its strings are also new objects, as they are in
a game that was loaded.
"""

from collections import Counter

import attrs

from munchkin_core import Phase, apply, legal_actions, waiting_on
from munchkin_core.events import Died, Rolled
from munchkin_core.model.roles import role_of


def with_new_strings(value):
    """Return an equal value whose strings are other objects."""
    if type(value) is str:
        return value.encode().decode()
    if type(value) is tuple:
        return tuple(map(with_new_strings, value))
    if attrs.has(type(value)):
        fields = [field for field in attrs.fields(type(value)) if field.init]
        return type(value)(**{f.alias: with_new_strings(getattr(value, f.name)) for f in fields})
    return value


@attrs.frozen
class Mirror:
    """A game in which every player sits one seat lower, and seat 0 sits last."""

    state: object

    @classmethod
    def of(cls, state):
        """Return the mirror of a game at the start of a turn, and otherwise None."""
        if state.phase is not Phase.DOOR or state.pending or state.marks:
            return None
        players = state.players[1:] + state.players[:1]
        return cls(attrs.evolve(state, players=players, turn=(state.turn - 1) % len(players)))

    def _moved(self, seat):
        return (seat - 1) % len(self.state.players)

    def _reseated(self, value):
        seats = {
            name: self._moved(part)
            for name, part in attrs.asdict(value, recurse=False).items()
            if type(part) is int and role_of(type(value), name)
        }
        return attrs.evolve(value, **seats)

    def after(self, action, real):
        """Take an action that led to the ``real`` state. Return None if the two may now differ."""
        if {Died, Rolled} <= {type(event) for event in real.events}:
            return None  # looters who tie roll in the order of their seat numbers
        parts = {name: getattr(self.state, name) for name in ("combat", "pending", "players")}
        state = attrs.evolve(self.state, **{k: with_new_strings(v) for k, v in parts.items()})
        state = apply(state, self._reseated(action))
        assert Counter(state.events) == Counter(map(self._reseated, real.events))
        assert waiting_on(state) == tuple(map(self._moved, waiting_on(real)))
        assert (state.since, state.players) == (real.since, real.players[1:] + real.players[:1])
        for seat in range(len(state.players)):
            listed = set(legal_actions(state, self._moved(seat)))
            assert listed == set(map(self._reseated, legal_actions(real, seat)))
        return Mirror(state)
