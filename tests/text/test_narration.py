"""One line for one thing that happened, and events that say when nothing came of a card."""

import re

import pytest
from attrs import frozen

from munchkin_core import SetupError, apply, describe, dumps, loads, narrate, view
from munchkin_core import actions as a
from munchkin_core import effects as fx
from munchkin_core import events as ev
from munchkin_core.cards import CharacterClass, Item, LevelUp, Monster, OneShot, Trap
from munchkin_core.effects import Deck
from munchkin_core.records import Record
from munchkin_core.testing import Seat, scenario
from tests.tools.catalogs import sources

HAT, CAP, FLASK = Item("hat", bonus=1), Item("cap"), OneShot("flask", bonus=3)
OGRE, PIT = Monster("ogre", level=4), Trap("pit", effect=fx.LoseLevels())
MONK = CharacterClass("monk", rules=[fx.Ability(fx.Boost(2), cost=fx.DiscardCards())])
KICK = a.KickDoor(0)


def told(state, *actions, seat=0, lang="en"):
    record = Record(state)
    for action in actions:
        record = record.apply(action)
    return [line for _, line in narrate(view(record.state, seat), record.log(seat), lang)]


@pytest.fixture(scope="module")
def seen():
    cards = [HAT, CAP, FLASK, OGRE, PIT, MONK, LevelUp("gift")]
    return view(scenario(Seat(name="Ann", hand=cards), Seat(name="Bo")), 0)


JOINED = {
    "Ann plays and equips Hat.": [ev.Played(0, "hat"), ev.Equipped(0, "hat")],
    "Ann kicks the door and must fight Ogre.": [
        ev.DoorKicked(0, "ogre"), ev.MonsterAppeared(0, "ogre", False),
    ],
    "Ann kicks the door, finds Monk and takes it.": [
        ev.DoorKicked(0, "monk"), ev.Took(0, ("monk",)),
    ],
    "Ann kicks the door and is hit by Pit.": [ev.DoorKicked(0, "pit"), ev.TrapHit(0, "pit")],
    "Ann goes looking for trouble and fights Ogre.": [
        ev.LookedForTrouble(0), ev.MonsterAppeared(0, "ogre", False),
    ],
    "Ann loots the room and draws Pit.": [ev.RoomLooted(0), ev.Drew(0, Deck.DOORS, 1, ("pit",))],
    "Bo loots the room and draws a Treasure.": [ev.RoomLooted(1), ev.Drew(1, Deck.TREASURES, 1)],
    "Bo draws 4 Doors and 1 Treasure.": [ev.Drew(1, Deck.DOORS, 4), ev.Drew(1, Deck.TREASURES, 1)],
    "Ann hits Bo with Pit.": [ev.Played(0, "pit", 1), ev.TrapHit(1, "pit")],
    "Ann plays Pit and is hit by it.": [ev.Played(0, "pit"), ev.TrapHit(0, "pit")],
    "Ann plays Gift on Bo, who goes up to level 2.": [
        ev.Played(0, "gift", 1), ev.LevelsGained(1, 1, 2),
    ],
    "Ann adds Ogre to the fight.": [ev.Played(0, "ogre"), ev.MonsterAppeared(1, "ogre", True)],
    "Ann plays Flask and escapes from Ogre.": [ev.Played(0, "flask"), ev.Escaped(0, "ogre")],
    "Ann uses Monk and discards Hat. The players get +2.": [
        ev.Used(0, "monk", "boost"), ev.Discarded(0, ("hat",)), ev.Boosted(0, "players", 2),
    ],
    "Ann discards Monk and is saved.": [
        ev.Used(0, "monk", "boost"), ev.Discarded(0, ("monk",)), ev.Prevented(0, "monk"),
    ],
    "Ann and Bo win the fight, 5 to 4, and kill Ogre.": [
        ev.FightDecided(0, 5, 4), ev.Killed(0, "ogre"), ev.HelpedKill(1, "ogre"),
    ],
    "Ann needs 5 or more, rolls a 2, and is caught by Ogre.": [
        ev.Ran(0, "ogre", 5), ev.Rolled(0, 2), ev.Caught(0, "ogre"),
    ],
    "Ann sells Hat for 1000 gold, and goes up to level 2.": [
        ev.Sold(0, ("hat",), 1000), ev.LevelsGained(0, 1, 2),
    ],
    "Ann trades Hat to Bo for Cap.": [ev.Handed(0, 1, ("hat",)), ev.Handed(1, 0, ("cap",))],
    "Ann discards Hat, and has no other card that fits.": [
        ev.Discarded(0, ("hat",)), ev.LostNothing(0, "cards"),
    ],
    "Ann turns up and takes Hat.": [ev.Revealed(0, ("hat",)), ev.Took(0, ("hat",))],
    "Ann dies, and leaves Hat.": [ev.Died(0), ev.Revealed(0, ("hat",))],
}  # fmt: skip


@pytest.mark.parametrize("line", JOINED)
def test_events_about_one_thing_share_a_line(seen, line):
    events = JOINED[line]
    assert narrate(seen, iter(events)) == [(events[0], line)]
    [(_, russian)] = narrate(seen, events, "ru")
    assert re.search("[а-я]", russian)


@frozen
class Donned(ev.Equipped):
    template = "{seat} dons {card}."


@pytest.mark.parametrize(
    "events",
    [
        [ev.Played(0, "hat"), ev.Equipped(0, "cap")],
        [ev.Played(0, "hat"), Donned(0, "hat")],
        [ev.Played(0, "pit", 1), ev.TrapHit(0, "pit")],
        [ev.RoomLooted(0), ev.Drew(1, Deck.DOORS, 1)],
        [ev.Took(0, ("hat",)), ev.Took(1, ("cap",))],
        [ev.Ran(0, "ogre", 5), ev.Rolled(0, 2), ev.DieTurned(0, 6), ev.Escaped(0, "ogre")],
        [],
    ],
)
def test_other_events_read_as_they_are_described(seen, events):
    assert narrate(seen, events) == [(event, describe(seen, event)) for event in events]


def test_the_default_is_the_events_of_the_view():
    state = apply(scenario(Seat(), Seat(), doors=[OGRE]), KICK)
    assert narrate(view(state, 1), lang="ru") == [
        (ev.DoorKicked(0, "ogre"), "Ann вышибает дверь и вступает в бой с монстром «Ogre».")
    ]


def test_secrets_stay_out_of_the_lines_and_the_events(seen):
    drew = ev.Drew(1, Deck.DOORS, 1, ("pit",))
    assert narrate(seen, [drew, ev.RoomLooted(1), drew]) == [
        (ev.Drew(1, Deck.DOORS, 1), "Bo draws a Door."),
        (ev.RoomLooted(1), "Bo loots the room and draws a Door."),
    ]


def test_bad_input_is_refused(seen):
    with pytest.raises(TypeError, match="'hat' is not an event"):
        narrate(seen, ["hat"])
    with pytest.raises(SetupError):
        narrate(seen, [], "not a language")


@pytest.mark.parametrize("card", [FLASK, HAT])
def test_an_item_that_is_put_down_is_not_played(card):
    state = loads(dumps(apply(scenario(Seat(hand=[card]), Seat()), a.Play(0, card.id))))
    assert state.events[0] == ev.Played(0, card.id)
    assert describe(view(state, 1), state.events[0]) == f"Ann puts {card.name} on the table."


def test_a_one_shot_that_is_used_is_played():
    state = scenario(Seat(hand=[OneShot("map", effect=fx.GainLevels())]), Seat())
    assert told(state, a.Play(0, "map")) == ["Ann plays Map.", "Ann goes up to level 2."]


POTION = OneShot("potion", effect=fx.ThisFight(3))
SAGE = CharacterClass("sage", rules=[fx.Ability(fx.ThisFight(3))])


@pytest.mark.parametrize(
    ("action", "keyword", "counted", "muted"),
    [
        (
            a.Play(0, "flask", "players"), "one_shot", "Ann plays Flask for the players.",
            "Ann plays Flask, but its bonus does not count.",
        ),
        (
            a.Play(0, "potion"), "one_shot", "Ann plays Potion.\nAnn gets +3 in this fight.",
            "Ann plays Potion, but its bonus does not count.",
        ),
        (
            a.Use(0, "bard"), "class", "Ann uses Bard. The players get +2.",
            "Ann uses Bard. The bonus of +2 does not count in this fight.",
        ),
        (
            a.Use(0, "sage"), "class", "Ann uses Sage.\nAnn gets +3 in this fight.",
            "Ann uses Sage, but its bonus does not count.",
        ),
    ],
)  # fmt: skip
def test_a_bonus_that_does_not_count_says_so(action, keyword, counted, muted):
    bard = CharacterClass("bard", rules=[fx.Ability(fx.Boost(2))])
    ann = Seat(hand=[FLASK, POTION], in_play=[SAGE if action.card == "sage" else bard])
    for rules, line in (([], counted), ([fx.Ignores(keyword)], muted)):
        state = scenario(ann, Seat(), doors=[Monster("ogre", level=9, rules=rules)])
        assert told(state, KICK, action)[1:] == line.splitlines()


def test_a_bonus_of_zero_says_so(seen):
    assert describe(seen, ev.Boosted(0, "players", 0)) == "The bonus adds nothing."


NO_EFFECT = "Ann kicks the door and is hit by Pit, which has no effect."
WEAKENED = "Ann gets -2 in their current or next fight."
HIT = "Ann kicks the door and is hit by Pit."


@pytest.mark.parametrize(
    ("trap", "lines"),
    [
        ({"effect": fx.LoseItem()}, [NO_EFFECT]),
        ({"effect": fx.LoseLevels()}, [NO_EFFECT]),
        ({"effect": fx.If(fx.LevelAtLeast(5), fx.Death())}, [NO_EFFECT]),
        ({"effect": fx.Each(fx.Who.NEXT, fx.Steal(from_victim=True))}, [NO_EFFECT]),
        ({"effect": fx.NextFight(-2)}, [HIT, WEAKENED]),
        (
            {"effect": fx.Do(fx.LoseItem(), fx.NextFight(-2))},
            [HIT, "Ann has nothing of that kind to lose.", WEAKENED],
        ),
        ({"rules": [fx.Bonus(-1)]}, [HIT]),
    ],
)
def test_a_trap_says_whether_it_had_an_effect(trap, lines):
    state = scenario(Seat(), Seat(), doors=[Trap("pit", **trap)])
    assert told(state, KICK, a.Pass(0)) == lines


def test_a_harmless_trap_says_so_by_itself():
    state = apply(apply(scenario(Seat(), Seat(), doors=[PIT]), KICK), a.Pass(0))
    assert describe(view(state, 1), state.events[0]) == "Pit hits Ann, but has no effect."


NAME = r"\{(seat|other|seats|player)\}"
NOT_NOMINATIVE = re.compile(
    rf"«{NAME}»|\b(игрок\w+|у|к|с|со|в|на|от|для|за|о|из|против) «?{NAME}", re.IGNORECASE
)


@pytest.mark.parametrize(
    "source", [s for s in sources() if s.lang == "ru"], ids=lambda s: s.owner.__name__
)
def test_russian_keeps_names_in_the_nominative(source):
    lines = source.path.read_text("utf-8").splitlines()
    assert [line for line in lines if NOT_NOMINATIVE.search(line)] == []


@pytest.mark.parametrize("words", ["игроку «{other}»", "У игрока {seat}", "на {other}"])
def test_a_name_in_another_case_is_noticed(words):
    assert NOT_NOMINATIVE.search(words)
