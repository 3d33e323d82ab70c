"""What is counted in a game, one position each."""

from munchkin_core import apply, default_action, view, waiting_on
from munchkin_core.actions import Accept, AskHelp, KickDoor, Pass, Play
from munchkin_core.cards import Enhancer, Item, Monster, OneShot
from munchkin_core.effects import Death, NoEscape
from munchkin_core.simulation._tally import Of, Tally
from munchkin_core.testing import Seat, scenario

OGRE = Monster("ogre", level=6, rules=[NoEscape()], bad_stuff=Death())


def counted(seats, *actions):
    """Kick the door on the ogre, take some actions, and let defaults finish the turn."""
    state, tally = scenario(*seats, doors=[OGRE]), Tally()
    script, turns = [KickDoor(0), *actions], state.turns
    while state.turns == turns and not state.is_over:
        tally.see(view(state, seat := waiting_on(state)[0]))
        state = apply(state, script.pop(0) if script else default_action(state, seat))
        tally.follow(state)
    return tally.counts


def test_a_card_decides_a_fight_only_if_the_fight_needed_it():
    seat = Seat(level=2, in_play=[Item("pin", bonus=1)], hand=[OneShot("flask", bonus=5)])
    counts = counted([seat, Seat()], Play(0, "flask", "players"))
    assert [counts[Of.TURNED, card] for card in ("pin", "flask")] == [0, 1]
    assert [counts[Of.POINTS, card] for card in ("pin", "flask")] == [1, 5]
    assert [counts[what, None] for what in (Of.WON_ALONE, Of.MARGINS, Of.CLOSE)] == [1, 2, 1]
    assert (counts[Of.MET, "ogre"], counts[Of.BEATEN, "ogre"]) == (1, 1)


def test_a_helped_fight_is_won_but_not_alone():
    counts = counted([Seat(level=4), Seat(level=5)], AskHelp(0, 1), Accept(1))
    assert [counts[what, 0] for what in (Of.FIGHTS, Of.WON, Of.WON_ALONE)] == [1, 1, 0]
    assert (counts[Of.CLOSE, None], counts[Of.MARGIN, 3]) == (0, 1)


def test_a_leader_is_stopped_and_dies():
    seats = [Seat(level=9), Seat(hand=[Enhancer("huge", bonus=5)])]
    counts = counted(seats, Pass(0), Play(1, "huge", "ogre"))
    assert [counts[what, None] for what in (Of.LAST_FIGHTS, Of.STOPPED, Of.DEATHS)] == [1, 1, 1]
    assert (counts[Of.TURNED, "huge"], counts[Of.DEATHS, "ogre"]) == (1, 1)


def test_a_leader_who_wins_was_not_stopped():
    counts = counted([Seat(level=9), Seat()])
    assert (counts[Of.LAST_FIGHTS, None], counts[Of.STOPPED, None]) == (1, 0)
