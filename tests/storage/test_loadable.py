"""No save or record is written that cannot be opened."""

import pytest
from attrs import evolve, frozen

from munchkin_core import MunchkinError, PluginError, describe, dumps, loads, view
from munchkin_core.actions import KickDoor, LootRoom
from munchkin_core.cards import Item, Trap
from munchkin_core.events import Took
from munchkin_core.extend import Effect, Pick
from munchkin_core.records import Record, dumps_record
from munchkin_core.testing import Seat, scenario, settle
from tests.storage.games import played
from tests.table import House, blanks, game


def test_a_game_with_too_many_cards_is_not_written():
    heap = House(cards=[Item(f"coin{n}", copies=1000) for n in range(21)])
    state = scenario(Seat(), Seat(), sets=[heap])
    for write in (lambda: dumps(state), lambda: dumps_record(Record(state))):
        with pytest.raises(MunchkinError, match=r"cannot be written.*the limit is 20,000"):
            write()


@pytest.mark.parametrize(
    ("changes", "said"),
    [({"level": 10**6}, "above level 100000"), ({"hand": ()}, "hat is lost")],
)
def test_a_state_that_loading_would_refuse_is_not_written(changes, said):
    state = scenario(Seat(hand=[Item("hat")]), Seat())
    with pytest.raises(MunchkinError, match=f"cannot be written.*{said}"):
        dumps(evolve(state, players=(evolve(state.players[0], **changes), state.players[1])))


@frozen
class Boast(Effect):
    def run(self, ctx, scope):
        ctx.emit(Took(scope.seat, ("the moon",)))


def test_an_event_that_names_no_card_is_not_written_even_in_the_past():
    g = game(doors=[Trap("boast", effect=Boast()), *blanks(1)]).kick()
    record = Record(g.state).apply(g.legal(0)[0])
    for write in (lambda: dumps(record.state), lambda: dumps_record(record.apply(LootRoom(0)))):
        with pytest.raises(MunchkinError, match="'the moon' is not a card"):
            write()


@frozen
class Mumble(Pick):
    def options(self, table, scope):
        return ("a", "b")

    def pick(self, ctx, scope, option):
        pass

    def prompt(self, scope):
        raise KeyError("no words")


def test_a_set_whose_text_is_missing_or_faulty_does_not_cost_the_players_their_save():
    house = House(cards=[Trap("riddle", effect=Mumble())])
    g = game(sets=[house], doors=["house/riddle"])
    state = settle(played(g.state, KickDoor(0)))
    assert loads(dumps(state), plugins=[house]) == state
    with pytest.raises(PluginError, match="no words"):
        describe(view(state, 0), view(state, 0).prompt)
