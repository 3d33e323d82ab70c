"""When the question that stands was asked, and so which revisions are not stale."""

import pytest

from munchkin_core import IllegalAction, apply, check, new_game
from munchkin_core.actions import (
    AskHelp,
    Decline,
    Equip,
    KickDoor,
    Leave,
    LootRoom,
    OfferTrade,
    Pass,
    Play,
    Unequip,
)
from munchkin_core.cards import CharacterClass, SuperMunchkin
from munchkin_core.testing import Seat
from tests.table import FLASK, OGRE, PIT, Game, House, blanks, game, loot

OFF, ON, KICK = Unequip(1, "t1"), Equip(1, "t1"), KickDoor(0)


@pytest.mark.parametrize(
    ("door", "actions", "since"),
    [
        (None, [OFF, ON], 0),
        (None, [OFF, KICK], 2),
        (None, [KICK, LootRoom(0), OFF], 2),
        (None, [OFF, OfferTrade(1, 2, ["t1"])], 2),
        (None, [OfferTrade(1, 2, ["t1"]), Decline(2)], 2),
        (None, [OFF, Leave(3)], 2),
        (None, [OFF, Play(1, "pit", 2), Leave(3)], 2),
        (None, [OFF, Play(1, "pit", 2), Leave(2)], 3),
        (OGRE, [OFF, KICK, Pass(1), ON, Pass(2)], 2),
        (OGRE, [KICK, Pass(2), Play(1, "flask", "players"), Pass(2)], 3),
        (OGRE, [KICK, Pass(2), AskHelp(0, 1)], 3),
        (OGRE, [KICK, Pass(2), AskHelp(0, 1), Decline(1)], 4),
        (OGRE, [KICK, Pass(0), Pass(1), Pass(2), Pass(3)], 5),
    ],
)
def test_a_revision_is_good_from_when_the_question_was_asked_until_now(door, actions, since):
    bo = Seat(in_play=loot(1), hand=[FLASK, PIT])
    g = game(Seat(), bo, players=4, doors=[door] if door else blanks(2)).do(*actions)
    assert g.prompt.since == since
    assert _good_revisions(g) == list(range(since, len(actions) + 1))


def test_character_creation_is_one_question():
    g = Game(new_game(["Ann", "Bo", "Cy"], seed=1)).do(Pass(0), Pass(1))
    assert _good_revisions(g) == [0, 1, 2]
    assert _good_revisions(g.do(Pass(2))) == [3]


def test_a_question_in_character_creation_does_not_send_since_back():
    cards = [SuperMunchkin("super"), *(CharacterClass(name) for name in "abcde")]
    games = (new_game(["Ann", "Bo"], sets=[House(cards=cards, deal=4)], seed=n) for n in range(20))
    g = Game(next(state for state in games if "house/super" in state.players[0].hand))
    first, second, third = (Play(0, card) for card in g[0].hand if card != "house/super")
    assert g.do(first, Play(0, "house/super"), second).prompt.since == 0
    assert g.do(third).prompt.since == 4
    assert g.choose(first.card).do(Pass(1)).prompt.since == 5


def _good_revisions(g):
    good = []
    for revision in range(-1, g.revision + 2):
        try:
            apply(g.state, g.legal(g.waiting[0])[0], revision=revision)
            good.append(revision)
            assert check(g.state, g.legal(g.waiting[0])[0], revision=revision) is None
        except IllegalAction as error:
            assert check(g.state, g.legal(g.waiting[0])[0], revision=revision) == error.refusal
            assert error.code == "stale"
    return good
