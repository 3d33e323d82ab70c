"""States, views and cards as a notebook shows them."""

import re
from xml.etree.ElementTree import fromstring

import pytest

from munchkin_core import Options, SetupError, apply, bots, new_game, view, waiting_on
from munchkin_core.actions import KickDoor, Leave, Play
from munchkin_core.apps.html import card_html, state_html, view_html
from munchkin_core.cards import Item, ItemEnhancer, Monster, OneShot, Slot, Trap
from munchkin_core.effects import LoseItem, NextFight
from munchkin_core.testing import Seat, scenario, settle
from tests.example_plugins import locations
from tests.frontends import fair

OGRE = Monster("ogre", level=10)
AXE, HAT = Item("axe", bonus=3), Item("hat", bonus=1, slot=Slot.HEADGEAR)


def words(html):
    root = fromstring(html)
    root.remove(root.find("style"))
    return " ".join(" ".join(root.itertext()).split())


def test_a_card_of_no_game_shows_its_name_number_rules_flavour_and_copies():
    card = Item("big_hat", bonus=2, for_class="absent/witch", flavor="Roomy.", copies=2)
    assert words(card_html(card)) == (
        "Big Hat +2 Item. Only for Witches. +2 to your strength. Worth no gold. Roomy. big_hat ×2"
    )


def test_every_card_of_a_game_draws_alone():
    state = new_game(["Ann", "Bo"], sets=["wild_west", "super_munchkin", locations])
    for card in set(state.rulebook.cards.values()):
        assert words(card_html(card)).startswith(card.name)


def test_a_faulty_card_says_what_is_wrong():
    with pytest.raises(SetupError, match="card 'axe': copies must be"):
        card_html(Item("axe", copies=0))


def test_a_state_shows_every_hand_and_a_view_only_its_own():
    state = scenario(Seat(hand=[AXE]), Seat(hand=[HAT]), doors=[OGRE])

    def named(html):
        return set(re.findall(r"\b(axe|hat|ogre)\b", html.lower()))

    assert named(state_html(state)) == {"axe", "hat"}
    for seat, own in {0: {"axe"}, 1: {"hat"}, None: set()}.items():
        assert named(view_html(view(state, seat))) == own


def test_a_whole_game_draws_and_no_view_names_a_card_that_it_does_not_hold():
    state = new_game(["Ann", "Bo", "Cy"], seed=3, options=Options(winning_level=4))
    bot = bots.heuristic(1)
    while not state.is_over:
        seen = view(state, waiting_on(state)[0])
        others = [card for player in state.players for card in player.hand if card not in seen.hand]
        hidden = {*others, *state.doors.draw, *state.treasures.draw} - {*seen.prompt.options}
        ids = set(re.findall(r"wild_west/[\w#]+", view_html(seen)))
        assert set(seen.hand) <= ids
        assert not ids & hidden
        state = apply(state, bot(seen))
    assert f"Won by {state.players[state.winners[0]].name}." in words(state_html(state))


def test_a_fight_is_shown_line_by_line_with_the_moves_in_order():
    state = scenario(
        Seat(level=2, in_play=[AXE]), Seat(hand=[OneShot("flask", bonus=4)]), doors=[OGRE]
    )
    state = apply(apply(state, KickDoor(0)), Play(1, "flask", "monsters"))
    shown = words(view_html(view(state, 0)))
    assert "Ann 5 Ann, level 2 +3 from Axe Monsters 14 Ogre, level 10 +4 from Flask" in shown
    assert "Played: Flask +4" in shown
    assert re.search(r"Legal actions: \d+ [\w ,]+ Pass\(seat=0\)", shown)


def test_a_table_shows_spare_items_attachments_lasting_traps_and_who_has_left():
    ann = Seat(
        in_play=[AXE, HAT, Item("cap", slot=Slot.HEADGEAR)], hand=[ItemEnhancer("rust", bonus=-1)]
    )
    state = scenario(ann, Seat(), Seat(), doors=[Trap("hex", effect=NextFight(bonus=-5))])
    state = apply(apply(state, Play(0, "rust", "axe")), Leave(2))
    shown = words(state_html(settle(apply(state, KickDoor(0)))))
    assert "In play: Axe +3 Rust -1 Hat +1 (Cap) Hex" in shown
    assert "Cy seat 2, left the game" in shown


def test_the_cards_of_a_question_are_drawn():
    state = scenario(Seat(in_play=[AXE, HAT]), Seat(), doors=[Trap("pit", effect=LoseItem())])
    shown = words(view_html(view(settle(apply(state, KickDoor(0))), 0)))
    assert re.search("In question Pit .* Axe .* Hat .* Last events", shown)


def test_a_plugins_card_for_the_whole_table_is_drawn():
    state = scenario(Seat(), Seat(), sets=[locations], doors=["locations/tar_pits"])
    assert "For the whole table Tar Pits Location:" in words(state_html(apply(state, KickDoor(0))))


def test_names_and_card_text_stay_text():
    name, title = '<u>Ann</u>"&amp;', '"><script>1</script>'
    card = Item("odd", name=title, flavor="</style><img src=x>\x1b")
    state = scenario(Seat(name=name, hand=[card]), Seat())
    for html in (card_html(card), state_html(state), view_html(view(state, 0))):
        assert {node.tag for node in fromstring(html).iter()}.isdisjoint({"u", "script", "img"})
        assert title in words(html)
    assert name in words(html)
    assert "</style><img src=x>\ufffd" in words(html)


def test_a_notebook_finds_the_drawings():
    state = scenario(Seat(hand=[AXE]), Seat())
    assert state._repr_html_() == state_html(state)
    assert view(state, 1)._repr_html_() == view_html(view(state, 1))
    assert AXE._repr_html_() == card_html(AXE)


def test_piles_stats_attachments_and_the_order_of_play_are_drawn():
    state = apply(apply(fair.busy_table(), KickDoor(0)), Play(0, "zap"))
    shown = words(view_html(view(state, None)))
    assert "Good luck 3 In play: Elf Tall +1 Taller +2 Mule Anvil +3 [carried by Mule]" in shown
    assert "Ann: Miss your next turn. Rust is attached to Swing. Rides: 1 to draw" in shown
    assert "Killed outright: Rat" in shown
    assert "Dodgems" not in shown


def test_a_card_of_a_sets_own_pile_or_slot_draws_alone():
    assert "Pile: Rides." in words(card_html(Item("ticket", pile="rides", slot="pocket")))
