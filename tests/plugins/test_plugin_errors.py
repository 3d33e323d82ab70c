"""A faulty set is refused by name, with the cause."""

import pytest
from attrs import frozen

from munchkin_core import (
    PluginError,
    SetInfo,
    apply,
    describe,
    legal_actions,
    new_game,
    strength,
    view,
    waiting_on,
)
from munchkin_core.actions import Choose, KickDoor, Play
from munchkin_core.cards import Card, Instant, Item, Monster, Power, Trap
from munchkin_core.effects import (
    Against,
    Bonus,
    Do,
    Each,
    GainLevels,
    LoseItem,
    LoseLevels,
    May,
    On,
    Stat,
    Who,
)
from munchkin_core.events import Event, LevelsGained, LevelsLost
from munchkin_core.extend import ALL, Adjustment, Condition, CustomAction, Effect
from munchkin_core.testing import Seat, scenario, settle
from tests.plugins.planting import plugin


def fails():
    raise KeyError("mud")


def fails_later():
    yield Item("hat")
    raise KeyError("mud")


def with_unmarked(name):
    bog = plugin()
    setattr(bog, name, list)
    return bog


@frozen
class Topicless(Adjustment):
    pass


@frozen
class Listing(Effect):
    public = ALL
    cards: list[str]


@frozen
class Whispered(Event):
    word: str


class Thawed(Effect):
    pass


FAULTS = {
    "misspelt hook": (plugin(card=[]), "no hook munchkin_card; did you mean munchkin_cards"),
    "misspelt and unmarked": (with_unmarked("munchkin_power"), "did you mean munchkin_powers"),
    "unmarked hook": (with_unmarked("munchkin_rules"), "munchkin_rules is not marked"),
    "no list": (plugin(cards=Item("hat")), "munchkin_cards must return a list of cards"),
    "no order": (plugin(cards={Item("hat")}), "munchkin_cards must return a list of cards"),
    "no cards": (plugin(powers=["stench"]), "munchkin_powers must return only cards, not 'stench'"),
    "no return": (plugin(classes=None), "munchkin_classes returned None"),
    "no rules": (plugin(rules=[LoseItem()]), "munchkin_rules must return only modifiers"),
    "no types": (plugin(types=[int]), "munchkin_types must return only subclasses"),
    "no path": (plugin(translations=3), "munchkin_translations must return a path"),
    "raises": (plugin(cards=fails), r"munchkin_cards raised KeyError: 'mud' \(.*errors.py, line"),
    "raises later": (plugin(cards=fails_later), "munchkin_cards raised KeyError"),
    "version": (plugin(set=SetInfo("bog", 0)), "version must be 1 or more"),
    "repeated id": (plugin(Item("hat"), powers=[Power("hat")]), "card 'hat': the id is used twice"),
    "missing card": (
        plugin(Monster("newt", rules=[Against("wich", bonus=2)]), Power("witch")),
        "card 'newt': it refers to 'wich', which is not a card of this set; did you mean 'witch'",
    ),
    "missing by full id": (plugin(Item("hat", for_class="bog/elf")), "card 'hat': it refers to"),
    "missing in a rule": (
        plugin(rules=[Against("elf", bonus=1)]),
        "table rule: it refers to 'elf'",
    ),
    "field type": (plugin(Item("hat", bonus="2")), "card 'hat': Item.bonus must be int, not '2'"),
    "class for value": (
        plugin(Trap("pit", effect=LoseItem)),
        r"card 'pit': Trap.effect must be .*; write LoseItem\(\)",
    ),
    "one wrong rule": (
        plugin(Power("hex", rules=[Bonus(1), LoseLevels()])),
        r"a sequence of Modifier, and LoseLevels\(count=1\) is none",
    ),
    "list for arguments": (plugin(Trap("pit", effect=Do([LoseItem()]))), "drop the brackets"),
    "bad id": (plugin(Item("a/b")), "card 'a/b': an id is"),
    "no copies": (plugin(Item("hat", copies=0)), "card 'hat': copies must be from 1"),
    "base": (plugin(Card("thing")), "card 'thing': Card is a base"),
    "no topic": (plugin(rules=[Topicless()]), "table rule: Topicless needs a topic"),
    "mutable": (plugin(Trap("pit", effect=Listing(["a"]))), "card 'pit': Listing holds something"),
    "not frozen": (plugin(Trap("pit", effect=Thawed())), "Thawed must be decorated"),
    "who sees it": (plugin(types=[Whispered]), "Whispered must declare who sees"),
}


@pytest.mark.parametrize(("bog", "said"), FAULTS.values(), ids=FAULTS)
def test_a_faulty_set_is_refused_with_its_name_and_the_cause(bog, said):
    with pytest.raises(PluginError, match=f"^Set 'bog(_plugin)?': .*{said}"):
        new_game(["Ann", "Bo"], sets=[bog])


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (plugin(set="bog"), "Set 'bog_plugin': munchkin_set must return a SetInfo, not 'bog'"),
        (plugin(rules=lambda table: []), "(?s)Set 'bog_plugin': .*munchkin_rules.*table"),
        (plugin(name="a bog"), "a set's name is letters"),
        (plugin(name="players"), "cannot be called 'players'"),
        (pytest, "Set 'pytest': it has no munchkin_set hook"),
    ],
)
def test_a_plugin_with_no_usable_name_is_called_by_its_module(given, said):
    with pytest.raises(PluginError, match=said):
        new_game(["Ann", "Bo"], sets=[given])


def test_two_sets_of_one_name_are_both_named():
    with pytest.raises(PluginError, match=r"wild_west and wild_west_plugin"):
        new_game(["Ann", "Bo"], sets=["wild_west", plugin(name="wild_west")])


def test_a_full_id_of_an_absent_set_is_no_fault_and_never_matches():
    bog = plugin(Item("hat", bonus=3, for_class="elsewhere/elf"))
    assert strength(scenario(Seat(in_play=["bog/hat"]), Seat(), sets=[bog]), 0) == 1


def test_cards_that_trigger_each_other_for_ever_are_named():
    bog = plugin(
        Item("up", rules=[On(LevelsLost, GainLevels())]),
        Item("down", rules=[On(LevelsGained, LoseLevels())]),
        Instant("push", effect=GainLevels()),
    )
    state = scenario(Seat(in_play=["bog/up", "bog/down"], hand=["bog/push"]), Seat(), sets=[bog])
    with pytest.raises(PluginError, match=r"^Set 'bog': .*without end.*bog/down.*bog/up"):
        apply(state, Play(0, "bog/push"))
    assert Play(0, "bog/push") in legal_actions(state, 0)


@frozen
class Explodes(Effect):
    def run(self, ctx, scope):
        fails()

    def text(self):
        fails()


@frozen
class Unknowable(Condition):
    def holds(self, table, scope):
        fails()


@frozen
class Uncountable(Adjustment):
    topic = Stat.STRENGTH

    def amount(self, table, scope):
        fails()


@frozen(kw_only=True)
class Touchy(Card):
    def refusal(self, table, play):
        fails()


@pytest.mark.parametrize(
    ("card", "place", "use"),
    [
        (Instant("it", effect=Explodes()), "hand", lambda state: apply(state, Play(0, "bog/it"))),
        (Instant("it", effect=Explodes()), "hand", lambda s: describe(view(s, 0), "bog/it")),
        (Power("it", rules=[Uncountable()]), "in_play", lambda state: strength(state, 0)),
        (Power("it", rules=[Bonus(1, when=Unknowable())]), "in_play", lambda s: view(s, None)),
        (Touchy("it"), "hand", lambda state: legal_actions(state, 0)),
    ],
)
def test_an_exception_during_play_names_the_set_and_the_card_and_keeps_the_cause(card, place, use):
    state = scenario(Seat(**{place: ["bog/it"]}), Seat(), sets=[plugin(card)])
    with pytest.raises(PluginError, match=r"^Set 'bog', card 'bog/it': .*KeyError") as caught:
        use(state)
    assert caught.value.__cause__.args == ("mud",)


def test_an_exception_in_an_action_names_the_set_and_the_action():
    @frozen
    class Wade(CustomAction):
        def perform(self, ctx):
            fails()

    state = scenario(Seat(), Seat(), sets=[plugin(types=[Wade])])
    with pytest.raises(PluginError, match=r"^Set 'bog': wade raised KeyError"):
        apply(state, Wade(0))


def everyone(effect, second):
    seats = [Seat(in_play=[Item(f"hat_{seat}")]) for seat in range(4)]
    seats[1] = second
    bog = plugin(Trap("flood", effect=Each(Who.EVERYONE, effect)))
    return settle(apply(scenario(*seats, sets=[bog], doors=["bog/flood"]), KickDoor(0)))


def test_a_shared_effect_goes_on_past_a_player_with_nothing_to_lose():
    assert everyone(LoseItem(), Seat()).treasures.discard == ("hat_0", "hat_2", "hat_3")


def test_a_shared_effect_goes_on_past_a_player_who_declines():
    state = everyone(May(LoseItem()), Seat(in_play=[Item("cap")]))
    for seat, answer in enumerate(("yes", "no", "yes", "yes")):
        assert waiting_on(state) == (seat,)
        state = apply(state, Choose(seat, answer))
    assert [player.in_play for player in state.players] == [(), ("cap",), (), ()]
