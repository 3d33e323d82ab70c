"""Labels say what a button will do and to whom, and prompts speak to the player who is asked."""

import sys

import pytest

from munchkin_core import actions as a
from munchkin_core import apply, describe, new_game, view
from munchkin_core import effects as fx
from munchkin_core.cards import CharacterClass, Item, LevelUp, Monster, OneShot, Origin, Power, Trap
from munchkin_core.extend import Cards, Slot, Step, Zone
from munchkin_core.testing import Seat, scenario

HAT, CAP = Item("hat"), Item("cap")
KICK = a.KickDoor(0)


def after(state, *actions):
    for action in actions:
        state = apply(state, action)
    return state


def label(state, action, lang="en"):
    return describe(view(state, action.seat), action, lang)


def labels(state, seat=0):
    seen = view(state, seat)
    return [describe(seen, action) for action in seen.legal_actions]


def prompts(state):
    """Return the prompt as Ann and as Bo read it."""
    return tuple(describe(seen, seen.prompt) for seen in (view(state, 0), view(state, 1)))


def trapped(effect, ann=None, *others):
    seats = (Seat(**ann or {}), *(others or [Seat()]))
    return after(scenario(*seats, doors=[Trap("pit", effect=effect)]), KICK, a.Pass(0))


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (Trap("pit", effect=fx.LoseLevels()), "Play Pit on yourself"),
        (LevelUp("gift"), "Play Gift on yourself"),
        (Origin("vat"), "Play Vat on yourself"),
        (CharacterClass("monk"), "Play Monk"),
        (HAT, "Put Hat on your table"),
        (OneShot("flask", bonus=2), "Put Flask on your table"),
    ],
)
def test_playing_a_card(card, words):
    assert label(scenario(Seat(hand=[card]), Seat()), a.Play(0, card.id)) == words


def test_passing_ends_character_creation():
    assert label(new_game(["Ann", "Bo"], seed=1), a.Pass(0)) == "Ready"


@pytest.mark.parametrize(
    ("level", "first", "last"),
    [
        (5, "Win the fight, if nobody interferes", "Win the fight"),
        (4, "Give up and run, if nothing changes", "Give up and run"),
    ],
)
def test_passing_promises_a_result_only_to_the_last_player(level, first, last):
    state = apply(scenario(Seat(level=level), Seat(), doors=[Monster("ogre", level=4)]), KICK)
    assert (label(state, a.Pass(0)), label(state, a.Pass(1))) == (first, "Do not interfere")
    assert label(apply(state, a.Pass(1)), a.Pass(0)) == last


def test_passing_promises_nothing_if_a_card_can_still_answer():
    judge = CharacterClass("judge", rules=[fx.Before(Step.FIGHT, fx.Boost(-9))])
    state = scenario(Seat(level=5, in_play=[judge]), Seat(), doors=[Monster("ogre", level=4)])
    assert label(after(state, KICK, a.Pass(1)), a.Pass(0)) == "Win the fight, if nobody interferes"


def test_passing_takes_the_trap():
    state = apply(scenario(Seat(), Seat(), doors=[Trap("pit", effect=fx.LoseLevels())]), KICK)
    assert labels(state) == ["Take the Trap"]
    assert prompts(state) == ("Pit is about to hit you.", "Pit is about to hit Ann.")


def test_a_use_shows_its_cost():
    monk = CharacterClass("monk", rules=[fx.Ability(fx.GainLevels(2), cost=fx.LoseLevels(3))])
    state = scenario(Seat(level=5, in_play=[monk]), Seat())
    assert label(state, a.Use(0, "monk")) == "Use Monk. Go up 2 levels. Cost: Lose 3 levels."


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (fx.LoseItem(), ["Discard Hat", "Discard Cap"]),
        (fx.MoveCards(Cards(), Zone.OUT), ["Remove Hat from the game", "Remove Cap from the game"]),
        (fx.Steal(), ["Take Axe (owner: Bo)", "Take Bow (owner: Cy)"]),
        (fx.Pickpocket(), ["Take a random card from Bo", "Take a random card from Cy"]),
        (fx.PickRival(fx.LoseLevels(2)), ["For Bo: Lose 2 levels.", "For Cy: Lose 2 levels."]),
    ],
)
def test_a_choice_says_what_happens_to_the_chosen(effect, words):
    bo = Seat(in_play=[Item("axe")], hand=[Item("pin")])
    cy = Seat(in_play=[Item("bow")], hand=[Item("peg")])
    assert labels(trapped(effect, {"in_play": [HAT, CAP]}, bo, cy)) == words


def test_a_choice_for_another_player_names_them():
    state = trapped(fx.RivalChooses(fx.LoseLevels(2), fx.LoseLevels(3)))
    assert labels(state, 1)[0] == "Lose 2 levels. This happens to Ann."


def test_a_request_for_help():
    state = scenario(Seat(), Seat(), doors=[Monster("ogre", level=4)])
    state = after(state, KICK, a.AskHelp(0, 1))
    assert labels(state, 1) == ["Refuse to help", "Join the fight"]
    assert prompts(state) == (
        "Ann asks Bo for help. Nothing is offered in return.",
        "Ann asks you for help. Nothing is offered in return.",
    )


@pytest.mark.parametrize(
    ("cards", "to_ann"),
    [
        (0, "Play, trade or sell, and then end your turn."),
        (6, "Your hand is too big. Play or give up cards, and then end your turn."),
    ],
)
def test_the_end_of_a_turn(cards, to_ann):
    ann = Seat(hand=[Item(f"hat_{n}") for n in range(cards)])
    state = after(scenario(ann, Seat()), KICK, a.LootRoom(0))
    assert prompts(state) == (to_ann, "Ann may play, trade or sell, and then ends the turn.")


def test_too_many_power_ranks():
    ann = {"level": 2, "in_play": [Power("fly", rank=1), Power("dig", rank=1)]}
    state = trapped(fx.LoseLevels(), ann)
    assert prompts(state) == (
        "Your Powers have more ranks than your level allows. Discard a Power.",
        "Ann has more Power ranks than their level allows, and must discard a Power.",
    )
    assert labels(state) == ["Discard Fly", "Discard Dig"]


@pytest.mark.parametrize(
    ("stat", "traits", "prompt", "first"),
    [
        (
            fx.Stat.BIG_ITEMS, {"big": True},
            "You have too many Big items. Give one up.", "Give Axe away",
        ),
        (
            fx.Stat.HANDS, {"slot": Slot.TWO_HANDS},
            "You have too few hands for your items. Unequip one.", "Unequip Axe",
        ),
    ],
)  # fmt: skip
def test_too_many_items(stat, traits, prompt, first):
    giant = CharacterClass("giant", rules=[fx.Adjust(stat, 2)])
    ann = Seat(in_play=[giant, Item("axe", **traits), Item("bow", **traits)])
    state = apply(scenario(ann, Seat()), a.Discard(0, "giant"))
    assert (prompts(state)[0], labels(state)[0]) == (prompt, first)


def long_menu(size):
    return trapped(fx.VictimChooses(*(fx.LoseLevels(n + 2) for n in range(size))))


def many_abilities(size):
    rules = [fx.Ability(fx.LoseLevels(n + 2), name=f"fall_{n}") for n in range(size)]
    return scenario(Seat(in_play=[CharacterClass("monk", rules=rules)]), Seat())


def calls_for_labels(state):
    """Count the calls, of Python and of C, that all of a seat's labels take."""
    seen, calls = view(state, 0), []
    describe(seen, KICK)  # load the catalog
    before = sys.getprofile()
    sys.setprofile(lambda frame, event, arg: calls.append(event))
    try:
        words = [describe(seen, action) for action in seen.legal_actions]
    finally:
        sys.setprofile(before)
    assert len(set(words)) == len(words)
    return len(calls)


@pytest.mark.parametrize("table", [long_menu, many_abilities])
def test_labels_take_work_in_proportion_to_their_number(table):
    assert calls_for_labels(table(200)) < 4.2 * calls_for_labels(table(50))
