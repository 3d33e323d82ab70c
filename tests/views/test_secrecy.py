"""No seat learns what it cannot see. ``python -m tests.views.laws`` checks whole games."""

import json
import random

import pytest
from attrs import evolve, frozen

from munchkin_core import Options, check, describe, to_data, view, waiting_on
from munchkin_core.actions import Give, KickDoor, LootRoom, Pass, Play, Sell
from munchkin_core.cards import CharacterClass, Enhancer, Item, Monster, Trap
from munchkin_core.effects import Deck, DiscardCards, From, LoseLevels, On, Stat
from munchkin_core.events import Drew, Gave, TurnStarted
from munchkin_core.extend import ALL, Adjustment, CustomAction, Pick, refuse, say
from munchkin_core.testing import Seat, scenario, settle
from tests.example_plugins import locations
from tests.plugins.planting import plugin
from tests.storage.games import BLEND, decisions, fresh, played
from tests.views.laws import check_game
from tests.views.secrecy import hidden_from, twin_of

OGRE, HUGE = Monster("ogre", level=10), Enhancer("huge", bonus=5)


@pytest.mark.parametrize(("seed", "sets"), [(0, BLEND), (4, (*BLEND, locations))])
def test_the_secrecy_law_and_the_round_trips_hold_at_every_decision(seed, sets):
    assert check_game(seed, 120, sets).revision == 120


def test_a_twin_differs_in_all_that_is_hidden_and_is_the_same_in_the_rest():
    state = fresh(0)
    twin = twin_of(state, 0, random.Random(0))
    assert twin.players[0] == state.players[0]
    for seat in (1, 2, 3):
        assert set(twin.players[seat].hand) != set(state.players[seat].hand)
    for name in ("doors", "treasures", "chance", "events"):
        assert getattr(twin, name) != getattr(state, name)
    assert [*map(sorted, hidden_from(twin, 0))] == [*map(sorted, hidden_from(state, 0))]


def monsters_held(table, seat):
    return sum(isinstance(table.rulebook.cards[c], Monster) for c in table.players[seat].hand)


@frozen
class Tell(Adjustment):
    """Public strength from a hidden fact."""

    topic = Stat.STRENGTH
    fact: str

    def amount(self, table, scope):
        if self.fact == "hand":
            return monsters_held(table, scope.seat)
        if self.fact == "deck":
            return len(table.doors.draw[0])
        return int(table.chance.key[0], 16)

    def sentences(self):
        return (say("You are as strong as your secret."),)


@frozen
class Pry(CustomAction):
    """Never legal, but its refusal tells of the next player's hand."""

    def refusal(self, table):
        count = monsters_held(table, (self.seat + 1) % len(table.players))
        return refuse("guarded", "{count} monsters stand guard.", count=count)


@frozen
class Flinch(Pick):
    """Asked only of a player who holds a monster."""

    public = ALL

    def options(self, table, scope):
        return ["stay", "go"] if monsters_held(table, scope.seat) else []

    def pick(self, ctx, scope, option):
        pass

    def text(self):
        return (say("Flinch."),)


LEAKS = {
    "strength tells of a hand": ({"rules": [Tell("hand")]}, "the view differs"),
    "strength tells of the deck": ({"rules": [Tell("deck")]}, "the view differs"),
    "strength tells of the dice": ({"rules": [Tell("dice")]}, "the view differs"),
    "a refusal tells": ({"types": [Pry]}, "the refusal of Pry"),
    "being asked tells": (
        {"rules": [On(TurnStarted, Flinch())]},
        "Pass.* leads to Used.* or to None",
    ),
}


@pytest.mark.parametrize(("hooks", "found"), LEAKS.values(), ids=LEAKS)
def test_the_law_fails_when_a_leak_is_planted(hooks, found):
    with pytest.raises(AssertionError, match=found):
        check_game(0, 30, ("wild_west", plugin(**hooks)))


def test_the_law_fails_when_an_event_is_not_hidden(monkeypatch):
    monkeypatch.setattr(Drew, "secret", {})
    with pytest.raises(AssertionError, match="the view differs"):
        check_game(0, 30)


def told(state, seat):
    """Return all that a host sends a seat: its view as data, and the words for it."""
    seen = view(state, seat)
    things = (*seen.events, seen.prompt, *seen.legal_actions)
    return json.dumps(to_data(seen)), [describe(seen, thing) for thing in things]


def test_games_that_differ_only_in_a_hand_the_deck_and_the_dice_look_and_refuse_alike():
    pit, rat = Trap("pit", effect=LoseLevels(1)), Monster("rat")
    gem, hat = Item("gem", gold=1000), Item("hat")
    one = scenario(Seat(), Seat(hand=[HUGE, gem]), doors=[OGRE, pit, rat], treasures=[hat])
    bo = evolve(one.players[1], hand=("hat", "pit"))
    two = evolve(
        one,
        players=(one.players[0], bo),
        doors=evolve(one.doors, draw=("ogre", "rat", "huge")),
        treasures=evolve(one.treasures, draw=("gem",)),
        chance=evolve(one.chance, key="another"),
    )
    for actions in ((), (KickDoor(0),), (KickDoor(0), Pass(0), Pass(1))):
        first, second = played(one, *actions), played(two, *actions)
        for seat in (0, None):
            assert view(first, seat) == view(second, seat)
            assert told(first, seat) == told(second, seat)
        for probe in (Play(0, "huge", "ogre"), Play(0, "pit", 1), Sell(0, ["gem"])):
            assert check(first, probe).message == check(second, probe).message


def test_no_hidden_id_and_no_key_is_in_what_a_seat_is_sent():
    for state, _ in decisions(fresh(2), 2, 150):
        seat = (None, 0, 1, 2, 3)[state.revision % 5]
        data = to_data(view(state, seat))
        told = json.dumps(data["events"])
        moves = [move for move in data["moves"] if f'"{move["card"]}"' not in told]
        openly = {"events": None, "data": None, "moves": moves}
        words = set(json.dumps(data | openly).split('"'))
        doors, treasures = hidden_from(state, seat)
        assert words.isdisjoint([*doors, *treasures, state.chance.key])
        assert data.keys().isdisjoint(["rulebook", "pending", "_pending", "chance"])


def test_a_card_that_was_seen_to_enter_a_hand_is_not_marked():
    giver = Seat(level=3, hand=[OGRE])
    state = scenario(
        giver, Seat(level=3), Seat(), doors=[CharacterClass("witch")], options=Options(hand_limit=1)
    )
    state = played(state, KickDoor(0), LootRoom(0))
    assert state.players[0].hand == ("ogre", "witch")
    marked, other = (played(state, Give(0, card, 2)) for card in ("witch", "ogre"))
    for seat in (1, None):
        assert view(marked, seat).events == (Gave(0, 2, Deck.DOORS),)
        assert view(marked, seat) == view(other, seat)
        assert told(marked, seat) == told(other, seat)
    assert view(marked, 2).events == (Gave(0, 2, Deck.DOORS, "witch"),)


@pytest.mark.parametrize("hand", [[HUGE], []], ids=["an enhancer", "nothing"])
def test_a_fight_waits_on_a_player_whatever_they_hold(hand):
    state = played(scenario(Seat(), Seat(hand=hand), doors=[OGRE]), KickDoor(0), Pass(0))
    assert waiting_on(state) == (1,)


@pytest.mark.parametrize("held", [OGRE, HUGE], ids=["a monster", "another Door"])
def test_a_player_is_asked_for_a_kind_of_card_whether_or_not_they_hold_one(held):
    toll = Trap("toll", effect=DiscardCards(keyword="monster", source=From.HAND))
    state = played(scenario(Seat(hand=[held]), Seat(), doors=[toll]), KickDoor(0))
    prompt = view(state, 1).prompt
    assert (prompt.seats, prompt.card, prompt.options) == ((0,), "toll", ())
    assert settle(state).players[0].hand == (held.id,)
