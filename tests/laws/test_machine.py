import re
import runpy
from collections import Counter

import pytest
from attrs import evolve, frozen
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule, run_state_machine_as_test

from munchkin_core import IllegalAction, PluginError
from munchkin_core.actions import EndTurn, KickDoor, Leave
from munchkin_core.cards import Trap
from munchkin_core.events import Died
from munchkin_core.extend import Effect, say
from munchkin_core.testing import GameMachine, Seat, cards, scenario
from munchkin_core.testing.machine import milestones
from tests.example_plugins import EXAMPLES
from tests.plugins.planting import plugin


def run(machine, examples=100):
    case = machine.TestCase
    case.settings = settings(case.settings, max_examples=examples, derandomize=True)
    case().runTest()


def failure(machine, kind=AssertionError):
    """Return a failing machine's report, its length in actions, and its test as a function."""
    with pytest.raises(kind) as raised:
        run(machine)
    (report,) = [note for note in raised.value.__notes__ if "This game breaks" in note]
    names = {machine.__name__: machine}
    exec(report[report.index("def test_") :], names)
    (test,) = [names[name] for name in names if name.startswith("test_")]
    return report, int(re.search(r"in (\d+) action", report)[1]), test


def one_card(card):
    return plugin(card, name="mine")


def test_the_example_finds_its_mistake_and_the_pasted_test_passes_once_it_is_mended():
    example = runpy.run_path(str(EXAMPLES / "find_a_bug" / "find_a_bug.py"))
    machine = example["LeechLaws"]
    report, length, pasted = failure(machine)
    assert length == 2
    assert re.search(r"Leech hits (\w+)\.\n +\1 can drop no lower\.\n +\w+ goes up to", report)
    with pytest.raises(AssertionError):
        pasted()
    example["HomeMade"].munchkin_cards.__globals__["THEFT"] = example["MENDED"]
    machine.sets = ("wild_west", example["HomeMade"]())
    pasted()
    run(machine, 15)


def test_a_rare_failure_shrinks_to_a_few_actions():
    class Immortal(GameMachine):
        @invariant()
        def nobody_dies(self):
            assert not any(isinstance(event, Died) for event in self.state.events)

    report, length, pasted = failure(Immortal)
    assert length <= 6
    assert re.search(r"\w+ (has died|dies, and leaves)", report)
    assert report.count("Seat(") <= 3
    with pytest.raises(AssertionError):
        pasted()


def test_a_law_that_a_table_breaks_needs_no_action():
    class Humble(GameMachine):
        @precondition(lambda self: self.state.phase != "setup")
        @invariant()
        def levels_are_low(self):
            assert self.state.players[1].level < 5

    report, length, pasted = failure(Humble)
    assert (length, "hand=" in report) == (0, False)
    with pytest.raises(AssertionError):
        pasted()


@frozen
class Shred(Effect):
    def run(self, ctx, scope):
        ctx.revise(doors=evolve(ctx.doors, draw=ctx.doors.draw[1:]))

    def text(self):
        return (say("Shred a Door."),)


@frozen
class Divide(Shred):
    def run(self, ctx, scope):
        ctx.update(scope.seat, level=1 // (len(ctx.players[scope.seat].hand) % 2) + 1)


@pytest.mark.parametrize(
    ("effect", "kind", "message"),
    [(Shred(), AssertionError, "is lost"), (Divide(), PluginError, "ZeroDivisionError")],
)
def test_the_machine_checks_our_laws_by_itself(effect, kind, message):
    class Bare(GameMachine):
        sets = ("wild_west", one_card(Trap("bad", effect=effect)))
        focus = "mine/bad"

    _, length, pasted = failure(Bare, kind)
    assert length <= 2  # one, if a law that looks ahead comes first
    with pytest.raises(kind, match=message):
        pasted()


def test_a_generated_card_is_shrunk_and_written_out():
    class NoTraps(GameMachine):
        sets = ()
        extra_cards = st.lists(cards(), min_size=8)

        @invariant()
        def tables_hold_no_traps(self):
            held = [card for player in self.state.players for card in player.in_play]
            assert not any(isinstance(self.state.rulebook.cards[card], Trap) for card in held)

    report, _, pasted = failure(NoTraps)
    assert len(re.findall(r"\(\s*'\w+_\d+'", report)) == 1
    with pytest.raises(AssertionError):
        pasted()


def test_games_go_deep():
    reached = Counter()

    class Counting(GameMachine):
        seen = frozenset()

        @invariant()
        def count(self):
            self.seen |= set(milestones(self.state))

        def teardown(self):
            reached.update(self.seen)

    run(Counting, 50)
    assert len(reached) == 5
    assert min(reached[name] for name in reached if name != "a death") >= 5


def test_focus_puts_a_card_to_work():
    used = []

    class Aimed(GameMachine):
        focus = "wild_west/dude"
        length = 20

        def teardown(self):
            used.append(self.focus in self.tables)

        tables = ()

        @invariant()
        def watch(self):
            self.tables += sum((player.in_play for player in self.state.players), ())

    run(Aimed, 20)
    assert sum(used) >= 0.6 * len(used)


def test_a_subclass_may_add_rules_and_bring_its_own_settings():
    class Quitting(GameMachine):
        length = 0

        @rule()
        def quit(self):
            self.play(Leave(1))

        @invariant()
        def all_stay(self):
            assert not self.state.players[1].left

    with pytest.raises(AssertionError) as raised:
        run_state_machine_as_test(Quitting, settings=settings(max_examples=10))
    assert "1. Bo: Leave the game" in "\n".join(raised.value.__notes__)


def test_an_invariant_that_returns_is_refused():
    class Returning(GameMachine):
        @invariant()
        def is_early(self):
            return self.state.turns < 3

    with pytest.raises(TypeError, match="must assert"):
        Returning.replay(scenario(Seat(), Seat()))


def test_a_replay_allows_a_refusal_only_at_its_end():
    state = scenario(Seat(), Seat())
    assert GameMachine.replay(state, EndTurn(0)) is state
    with pytest.raises(IllegalAction):
        GameMachine.replay(state, EndTurn(0), KickDoor(0))
