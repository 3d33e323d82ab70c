"""Sound sets pass the check, and each kind of planted fault fails it, under its card."""

import itertools
import pickle

import pytest
from attrs import field, frozen

from munchkin_core import PluginError, SetupError, apply
from munchkin_core.cards import Card, CharacterClass, Instant, Item, Monster, OneShot, Power, Trap
from munchkin_core.effects import (
    Ability,
    Against,
    Boost,
    Both,
    Draw,
    GainLevels,
    Has,
    HasClass,
    Helping,
    LevelAtLeast,
    LoseGold,
    LoseLevels,
    On,
    Prevent,
    Reroll,
    Stat,
    Timing,
    VictimChooses,
)
from munchkin_core.events import Event, LevelsGained, LevelsLost, TurnStarted
from munchkin_core.extend import ALL, Adjustment, CustomAction, Data, Effect, Pick, Question, say
from munchkin_core.testing import check_set
from tests.example_plugins import BAKERY, house_rules, locations, swamp
from tests.plugins.planting import plugin


@pytest.mark.parametrize("name", ["wild_west", "super_munchkin", "fantasy"])
def test_the_shipped_sets_pass(name):
    report = check_set(name, games=1, quick=True)
    assert (report.name, report.games) == (name, 1)
    assert report.tables >= report.cards > 100


@pytest.mark.parametrize(
    ("given", "cards"), [(swamp, 14), (locations, 5), (house_rules, 0), (BAKERY, 8)]
)
def test_the_examples_pass_with_nothing_left_untested(given, cards):
    report = check_set(given, games=0, seed=1, quick=True)
    assert (report.cards, report.notes) == (cards, ())


@frozen
class Planted(Effect):
    abstract = True
    public = ALL

    def run(self, ctx, scope):
        pass

    def text(self):
        return (say("Something happens."),)


@frozen
class Raises(Planted):
    def run(self, ctx, scope):
        raise KeyError("mud")


@frozen
class Wordless(Planted):
    def text(self):
        return ()


@frozen
class Garbled(Planted):
    def text(self):
        return (say("Lose {count} levels."),)


@frozen
class Fractional(Planted):
    share: float = 0.5


@frozen
class Drifts(Planted):
    count: int = field(default=0, converter=lambda count: count + 1)


@frozen
class LosesACard(Planted):
    def run(self, ctx, scope):
        ctx.update(scope.seat, hand=(), received=())


@frozen
class DoublesACard(Planted):
    def run(self, ctx, scope):
        ctx.update(scope.seat, hand=ctx.players[scope.seat].hand * 2)


@frozen
class SinksBelowOne(Planted):
    def run(self, ctx, scope):
        ctx.update(scope.seat, level=0)


@frozen
class Splashed(Event):
    public = ALL
    template = "{seat} splashes {whom}."


@frozen
class Splashes(Planted):
    def run(self, ctx, scope):
        ctx.emit(Splashed(scope.seat))


@frozen
class Tally(Data):
    count: int


@frozen
class StoresText(Planted):
    def run(self, ctx, scope):
        ctx.store(Tally("many"))


@frozen
class CountsOutside(Planted):
    calls = itertools.count()

    def run(self, ctx, scope):
        ctx.store(Tally(next(self.calls)))


@frozen
class Unanswerable(Question, Planted):
    def answers(self, table, scope):
        return ()


@frozen
class ShowsTheDeck(Pick, Planted):
    def options(self, table, scope):
        return table.doors.draw[:3]

    def pick(self, ctx, scope, option):
        pass


@frozen
class Slippery(Adjustment):
    topic = Stat.RUN

    def amount(self, table, scope):
        return 1 // 0

    def sentences(self):
        return (say("It is slippery."),)


@frozen(kw_only=True)
class Inert(Card):
    def sentences(self):
        return (say("It does nothing."),)


@frozen(kw_only=True)
class Blank(Card):
    def sentences(self):
        return ()


def trap(effect):
    return Trap("it", effect=effect)


PLANTED = {
    "missing card": (Item("it", for_class="elf"), "it refers to 'elf'"),
    "missing card of another set": (
        Monster("it", rules=[Against("wild_west/elf", bonus=1)]),
        "it refers to 'wild_west/elf'",
    ),
    "wrong type": (Item("it", bonus="2"), "must be int"),
    "no text": (Blank("it"), "it has no text"),
    "no name": (Item("it", name=" "), "it has no name"),
    "effect with no text": (trap(Wordless()), "wordless has no text"),
    "text that fails": (trap(Garbled()), "its text cannot be written"),
    "not for saving": (trap(Fractional()), "cannot be saved"),
    "changed by saving": (trap(Drifts()), "comes back from a save changed"),
    "kind that cannot be played": (Inert("it"), "never played or met"),
    "condition that never holds": (
        OneShot("it", effect=Draw(), when=LevelAtLeast(50)),
        "never played or met",
    ),
    "cost that nobody can pay": (
        Instant("it", effect=Draw(), cost=LoseGold(50000)),
        "never played or met",
    ),
    "never equipped": (Item("it", requires=Has("stead")), "could never be equipped"),
    "raises in a Trap": (trap(Raises()), "raises raised KeyError: 'mud'"),
    "raises in Bad Stuff": (Monster("it", level=1, bad_stuff=Raises()), "KeyError"),
    "raises in one branch": (trap(VictimChooses(LoseLevels(), Raises())), "KeyError"),
    "raises in an ability": (
        CharacterClass("it", rules=[Ability(Raises(), timing=Timing.BEFORE_DEATH)]),
        "KeyError",
    ),
    "raises in a response": (Instant("it", effect=Raises(), timing=Timing.AFTER_ROLL), "KeyError"),
    "raises when running": (Power("it", rules=[Slippery()]), "ZeroDivisionError"),
    "loses a card": (trap(LosesACard()), "is lost"),
    "doubles a card": (trap(DoublesACard()), "is doubled"),
    "breaks a limit": (trap(SinksBelowOne()), "is below level 1"),
    "undeclared event": (trap(Splashes()), "return it from its set's munchkin_types hook"),
    "data of the wrong type": (trap(StoresText()), "Tally cannot be saved"),
    "state outside the game": (trap(CountsOutside()), "it changes CountsOutside.calls"),
    "question with no answer": (trap(Unanswerable()), "has no answer"),
    "question that shows secrets": (trap(ShowsTheDeck()), "cards that a spectator cannot see"),
    "endless": (
        Power("it", rules=[On(LevelsLost, GainLevels()), On(LevelsGained, LoseLevels())]),
        "without end",
    ),
}


@pytest.fixture
def short_loops(monkeypatch):
    """An endless loop is played many times while its story is shortened."""
    monkeypatch.setattr("munchkin_core.engine.running.MOST_STEPS", 1000)


@pytest.fixture
def few_tables(monkeypatch):
    """A card that can never be played is given up only after the most tables."""
    monkeypatch.setattr("munchkin_core.testing.checking.battery._MOST_TABLES", 60)


def problems_of(given, **settings):
    with pytest.raises(PluginError) as caught:
        check_set(given, **{"games": 0, "quick": True, **settings})
    return caught.value.problems


@pytest.mark.parametrize(("card", "said"), PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_found_under_its_card_and_no_other(card, said, short_loops, few_tables):
    (problem,) = problems_of(plugin(Monster("newt"), card, Item("hat"), types=[Tally]))
    assert problem.card == "bog/it"
    assert said in problem.text


def test_an_event_whose_sentence_fails_is_found():
    (problem,) = problems_of(plugin(trap(Splashes()), types=[Splashed]))
    assert "whom" in problem.text


def test_two_cards_that_are_sound_apart_and_endless_together_are_found(short_loops):
    up = Item("up", rules=[On(LevelsLost, GainLevels())], copies=9)
    down = Item("down", rules=[On(LevelsGained, LoseLevels())], copies=9)
    (problem,) = problems_of(plugin(up, down), games=2)
    assert "bog/down" in problem.text and "bog/up" in problem.text


@frozen
class Wade(CustomAction):
    def perform(self, ctx):
        raise KeyError("mud")

    def text(self):
        return say("Wade")


@pytest.mark.parametrize("hooks", [{"rules": [On(TurnStarted, Raises())]}, {"types": [Wade]}])
def test_a_fault_of_the_table_is_reported_once_and_hides_no_card(hooks):
    problems = problems_of(plugin(Monster("newt"), trap(SinksBelowOne()), **hooks))
    assert [problem.card for problem in problems] == [None, "bog/it"]
    assert "KeyError" in problems[0].text


def test_all_problems_come_at_once(few_tables):
    bog = plugin(
        Item("a"), Item("a"), Item("b", for_class="elf"), Blank("c"), Inert("d"),
        Trap("e", effect=Raises()), Monster("f", bad_stuff=SinksBelowOne()), Monster("sound"),
    )  # fmt: skip
    with pytest.raises(PluginError, match=r"^Set 'bog' has 6 problems") as caught:
        check_set(bog, games=1, quick=True)
    assert [p.card for p in caught.value.problems] == [f"bog/{card}" for card in "abcdef"]
    assert len(str(caught.value).partition("\n\n")[0].splitlines()) == 7


def test_a_problem_has_the_seed_the_state_and_the_action_that_repeat_it():
    bog = plugin(trap(Raises()))
    (first,), (again,) = problems_of(bog, seed=41), problems_of(bog, seed=41)
    assert str(first).endswith("[seed 41]")
    assert (first.state, first.action) == (again.state, again.action)
    with pytest.raises(PluginError, match="KeyError"):
        apply(first.state, first.action)


def test_the_error_can_cross_a_process():
    with pytest.raises(PluginError) as caught:
        check_set(plugin(Item("it", for_class="elf")), games=0)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("seed", range(3))
def test_cards_for_rare_moments_are_reached(seed):
    bog = plugin(
        CharacterClass("witch"),
        Instant("second_life", effect=Prevent(), timing=Timing.BEFORE_DEATH),
        OneShot("second_roll", effect=Reroll(), timing=Timing.AFTER_ROLL, when=HasClass("witch")),
        Instant("coven", effect=Boost(5), when=Both(HasClass("witch"), Helping())),
        Power("late", rank=3, rules=[Ability(Draw(), when=LevelAtLeast(9), per_turn=1)]),
    )
    report = check_set(bog, games=0, seed=seed, quick=True)
    assert (report.cards, report.notes) == (5, ())


def test_what_matches_nothing_is_a_note():
    rules = [Ability(Draw(), when=Has("sidekik")), Against("elsewhere/elf", bonus=2)]
    notes = "\n".join(check_set(plugin(Monster("it", rules=rules)), games=0, quick=True).notes)
    assert "no card here has the keyword 'sidekik'; did you mean 'sidekick'?" in notes
    assert "'elsewhere/elf' is of a set that is not installed" in notes
    assert "its ability 'draw' never took effect" in notes


def test_a_card_that_needs_another_set_is_tried_in_a_blend():
    assert (
        check_set(plugin(Item("it", for_class="wild_west/dude")), games=0, quick=True).notes == ()
    )
    saddle = plugin(Item("it", requires=Has("steed")))
    assert check_set(saddle, blend=["wild_west"], games=0, quick=True).notes == ()


@pytest.mark.parametrize("settings", [{"seed": "1"}, {"games": -1}, {"blend": "wild_west"}])
def test_impossible_settings_are_refused(settings):
    with pytest.raises(SetupError):
        check_set(swamp, **settings)
