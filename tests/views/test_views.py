"""What a view holds, for a seat and for a spectator."""

import attrs
import pytest

from munchkin_core import IllegalAction, Options, Phase, Prompt, apply, sample_state, view
from munchkin_core.actions import (
    Accept,
    AskHelp,
    Choose,
    Decline,
    KickDoor,
    Leave,
    LootRoom,
    Pass,
    Play,
)
from munchkin_core.cards import CharacterClass, Enhancer, Item, Monster, OneShot, Slot, Trap
from munchkin_core.effects import Against, Bonus, Deck, DiscardCards, DrawAndKeep
from munchkin_core.events import Drew, RoomLooted
from munchkin_core.testing import Seat, check_invariants, scenario, settle
from tests.storage.games import fresh, played

OGRE = Monster("ogre", level=10, treasures=3, levels=2, rules=[Against("witch", bonus=4)])
FLASK, GEM = OneShot("flask", bonus=3), Item("gem", gold=500)


def table():
    return scenario(
        Seat(
            level=4,
            in_play=[Item("axe", bonus=3, slot=Slot.TWO_HANDS), CharacterClass("witch")],
            hand=[FLASK, GEM, Monster("rat")],
        ),
        Seat(
            level=2,
            in_play=[CharacterClass("monk", rules=[Bonus(1)])],
            hand=[Enhancer("huge", bonus=5, treasures=1), Enhancer("tiny", bonus=-20)],
        ),
        Seat(sex="female"),
        doors=[OGRE, Monster("bat")],
        treasures=[Item("hat")],
    )


def lines(side):
    return [(line.kind, line.amount, line.card, line.seat) for line in side]


def test_a_seat_sees_its_own_hand_and_the_backs_of_the_others():
    seen = view(table(), 0)
    assert (seen.seat, seen.hand) == (0, ("flask", "gem", "rat"))
    assert [(p.hand.doors, p.hand.treasures, len(p.hand)) for p in seen.players] == [
        (1, 2, 3),
        (2, 0, 2),
        (0, 0, 0),
    ]
    assert (seen.doors.draw, seen.treasures.draw, seen.doors.discard) == (2, 1, ())
    assert KickDoor(0) in seen.legal_actions


def test_a_view_has_the_public_fields_of_a_state():
    seen = view(table(), 2)
    assert [(p.name, p.sex, p.level, p.strength) for p in seen.players] == [
        ("Ann", "male", 4, 7),
        ("Bo", "male", 2, 3),
        ("Cy", "female", 1, 1),
    ]
    ann = seen.players[0]
    assert (ann.in_play, ann.equipped, ann.attached) == (("axe", "witch"), ("axe",), ())
    assert (ann.alive, ann.left, ann.hand_limit, ann.winning_level) == (True, False, 5, 10)
    assert (seen.turn, seen.phase, seen.revision, seen.options) == (0, Phase.DOOR, 0, Options())
    assert (seen.combat, seen.standing, seen.winners, seen.is_over) == (None, None, (), False)
    assert seen.rulebook.cards["ogre"] == OGRE
    assert repr(seen) == "<View for Cy, revision 0, door>"


def test_a_spectator_has_no_hand_and_no_actions():
    seen = view(table(), None)
    assert (seen.seat, seen.hand, seen.peek, seen.legal_actions) == (None, (), (), ())
    assert seen.prompt == Prompt(kind="door", seats=(0,), since=0)
    assert seen.players == view(table(), 0).players


def test_a_view_is_frozen_and_hashable():
    seen = view(table(), 0)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        seen.hand = ()
    assert len({seen, view(table(), 0), view(table(), 1)}) == 2


@pytest.mark.parametrize("seat", [3, -1, True, "0", 0.0])
def test_nobody_views_a_seat_that_is_not_there(seat):
    with pytest.raises(IllegalAction) as caught:
        view(table(), seat)
    assert caught.value.code == "unknown_seat"


def test_both_strengths_are_shown_line_by_line():
    actions = KickDoor(0), AskHelp(0, 1), Accept(1), Play(0, "flask", "players")
    seen = view(played(table(), *actions, Play(1, "huge", "ogre")), None)
    assert (seen.combat.fighter, seen.combat.helper, seen.combat.monsters) == (0, 1, ("ogre",))
    standing = seen.standing
    assert lines(standing.player_lines) == [
        ("level", 4, None, 0),
        ("card", 3, "axe", 0),
        ("level", 2, None, 1),
        ("rule", 1, "monk", 1),
        ("boost", 3, "flask", 0),
    ]
    assert lines(standing.monster_lines) == [
        ("level", 10, "ogre", None),
        ("card", 5, "huge", None),
        ("rule", 4, "ogre", None),
    ]
    assert (standing.players, standing.monsters) == (13, 19)
    assert (standing.levels, standing.treasures) == (2, 4)


def test_the_lines_add_up_when_a_monster_is_held_at_strength_one():
    standing = view(played(table(), KickDoor(0), Play(1, "tiny", "ogre")), 2).standing
    assert [line.amount for line in standing.monster_lines] == [10, -20, 4, 7]
    assert (standing.monster_lines[-1].kind, standing.monsters) == ("minimum", 1)


def test_a_fight_waits_on_all_who_have_not_passed_since_it_changed():
    state = played(table(), KickDoor(0), Pass(2))
    assert view(state, 0).prompt == Prompt("combat", (0, 1), since=1)
    state = apply(state, Play(1, "huge", "ogre"))
    assert view(state, 0).prompt == Prompt("combat", (0, 1, 2), since=3)


def test_an_offer_is_shown_to_all_with_the_cards_that_it_names():
    offer = AskHelp(0, 1, treasures=1, items=["gem"])
    state = played(table(), KickDoor(0), offer)
    for seat in (0, 1, 2, None):
        assert view(state, seat).prompt == Prompt("help", (1,), since=2, offer=offer)
    assert view(state, 1).legal_actions == (Decline(1), Accept(1))


def choosing(effect):
    ann = Seat(hand=[FLASK], in_play=[GEM])
    doors, treasures = [Trap("toll", effect=effect)], [Item("hat"), Item("cape"), Item("sock")]
    return settle(apply(scenario(ann, Seat(), doors=doors, treasures=treasures), KickDoor(0)))


def test_options_in_a_hand_are_for_the_chooser_alone():
    state = choosing(DiscardCards())
    own = view(state, 0)
    assert (own.prompt.seats, own.prompt.card) == ((0,), "toll")
    assert own.prompt.options == ("flask", "gem")
    assert own.legal_actions == (Choose(0, "flask"), Choose(0, "gem"))
    for seat in (1, None):
        assert view(state, seat).prompt == attrs.evolve(own.prompt, options=("gem",))


def test_cards_that_one_player_is_looking_at_are_backs_to_the_others():
    state = choosing(DrawAndKeep(Deck.TREASURES, 2))
    own, other = view(state, 0), view(state, 1)
    assert own.peek == own.prompt.options == ("hat", "cape")
    assert (other.peek, other.prompt.options, other.players[0].peek.treasures) == ((), (), 2)


def test_a_face_down_draw_is_a_count_to_the_others():
    state = scenario(Seat(), Seat(), doors=[CharacterClass("witch"), OGRE])
    state = played(state, KickDoor(0), LootRoom(0))
    assert view(state, 0).events == (RoomLooted(0), Drew(0, Deck.DOORS, 1, ("ogre",)))
    for seat in (1, None):
        assert view(state, seat).events == (RoomLooted(0), Drew(0, Deck.DOORS, 1))


def test_only_a_finished_game_has_no_prompt():
    state = played(table(), Leave(0), Leave(2))
    seen = view(state, 1)
    assert (seen.prompt, seen.is_over, seen.winners, seen.legal_actions) == (None, True, (1,), ())
    assert view(sample_state(seen, 0), 1) == seen


@pytest.mark.parametrize("seat", [0, None])
def test_a_sampled_state_is_a_whole_game_with_the_hidden_cards_dealt_anew(seat):
    state = fresh(3)
    seen = view(state, seat)
    one, two = sample_state(seen, 1), sample_state(seen, "two")
    assert one == sample_state(seen, 1)
    for sample in (one, two):
        check_invariants(sample)
        assert view(sample, seat) == seen
    games = (state, one, two, sample_state(seen, None))
    assert len({frozenset(game.players[1].hand) for game in games}) == 4
    assert len({game.doors.draw for game in games}) == len({game.chance for game in games}) == 4
    assert len({game.players[0].hand for game in games}) == (1 if seat == 0 else 4)


def test_a_sample_leaves_an_offered_card_with_its_holder():
    seen = view(played(table(), KickDoor(0), AskHelp(0, 1, items=["gem"])), 1)
    samples = [sample_state(seen, seed) for seed in range(8)]
    treasures = {card for s in samples for card in s.players[0].hand} & {"gem", "flask", "hat"}
    assert treasures == {"gem", "flask", "hat"}
    for sample in samples:
        assert "gem" in sample.players[0].hand
        assert "gem" not in apply(sample, Accept(1)).players[0].hand


def test_a_sample_of_another_players_secret_choice_can_be_played_on():
    seen = view(choosing(DrawAndKeep(Deck.TREASURES, 2)), 1)
    sample = sample_state(seen, 0)
    kept = sample.players[0].peek[0]
    after = apply(sample, Choose(0, kept))
    check_invariants(after)
    assert kept in after.players[0].hand
