"""The menus, dialogs, commands and standing orders of ``munchkin play``."""

import re

import pytest

from munchkin_core import view
from munchkin_core.actions import (
    AskHelp,
    Equip,
    Give,
    KickDoor,
    Leave,
    OfferTrade,
    Pass,
    Play,
    Sell,
    Unequip,
)
from munchkin_core.cards import Enhancer, Item, Monster, OneShot, Trap
from munchkin_core.effects import LoseItem, LoseLevels
from munchkin_core.host import present
from munchkin_core.testing import Seat, scenario
from tests.frontends.test_terminal_support import (
    AXE,
    FLASK,
    HAT,
    OGRE,
    RING,
    against_a_bot,
    bots_fight,
    saved,
    wordy,
)


def test_bad_answers_are_asked_again(play):
    shown = play("0", "99", "-1", "x", "²", "9" * 5000, state=against_a_bot())
    assert shown.count("Type a number from 1 to 2.") == 6
    assert saved().actions == ()


def test_any_sale_can_be_made_and_a_refused_one_changes_nothing(play):
    state = against_a_bot({"in_play": [AXE], "hand": [HAT, RING]})
    other_items = ("<Sell items", "<Sell other")
    shown = play(*other_items, "1", *other_items, "1, 3", "1", state=state)
    assert "A level costs 1000 gold." in play.screens[2]
    assert "That is 1200 gold, which buys 1 level." in play.screens[-2]
    assert "that is only 600" in shown
    assert saved().actions == (Sell(0, ["axe", "ring"]),)


def test_the_suggested_sale_takes_one_key(play):
    play("<Sell items", "1", state=against_a_bot({"hand": [HAT, RING]}))
    assert saved().actions == (Sell(0, ["hat", "ring"]),)


def test_any_trade_can_be_offered(play):
    state = against_a_bot({"in_play": [AXE, HAT]}, {"in_play": [RING]})
    play("<More", "<Offer a trade", "<Max-bot", "1 2", "1", "1", state=state)
    assert saved().actions[0] == OfferTrade(0, 1, ["axe", "hat"], ["ring"])


def test_any_terms_can_be_offered_for_help(play):
    state = against_a_bot({"in_play": [AXE], "hand": [HAT]}, doors=[OGRE])
    play("", "<Ask for help", "<Max-bot", "2", "<The helper picks", "2", "1", state=state)
    assert "Max-bot: the score would be 3 to 10" in play.screens[2]
    assert "from 0 to 3?" in play.screens[3]
    assert AskHelp(0, 1, treasures=2, items=["hat"], picks_first=True) in saved().actions


def test_a_deal_can_be_dropped_at_any_step(play):
    state = against_a_bot({"in_play": [AXE]}, doors=[OGRE])
    trade, sale = ("<More", "<Offer a trade"), ("<More", "<Sell items")
    help_ = ("", "<Ask for help", "", "<Ask for help", "<Max-bot", "x", "", "7", "", "")
    shown = play(*trade, "", *trade, "<Max-bot", "", *sale, "", *help_, state=state)
    assert shown.count("No items are picked.") == 2
    assert "Type a number from 0 to 3." in shown
    assert saved().actions == (KickDoor(0), Pass(1))


@pytest.mark.parametrize(("bos_level", "keys"), [(1, ["<Thing 3…", "2"]), (2, ["<Give Thing 3"])])
def test_charity_asks_for_whom_only_if_there_is_a_choice(play, bos_level, keys):
    bots = Seat(name="Bo-bot", level=bos_level), Seat(name="Cy-bot")
    state = scenario(Seat(level=3, hand=wordy(6)), *bots, doors=[Monster("rat", treasures=0)])
    play("", "<Get rid", *keys, state=state)
    assert saved().actions[-1] == Give(0, "thing_3", 2)


def test_leaving_is_confirmed_first(play):
    play("<More", "<Leave", "", "<More", "<Leave", "1", state=against_a_bot())
    assert saved().actions == (Leave(0),)


def test_any_card_can_be_read(play):
    shown = play("?OGR", "?nothing", state=against_a_bot(doors=[OGRE]))
    assert "Monster, level 10" in shown
    assert "No card has such a name." in shown


def test_a_vague_name_lists_the_cards_and_the_menu_comes_back(play):
    play("?e", state=scenario(Seat(), Seat(name="Max-bot"), sets=["wild_west"]))
    assert re.search("(?s)Type more of the name: .*Dude.*1 Kick the door", play.screens[-1])


def test_a_player_with_nothing_to_play_is_not_asked(play):
    assert "Max-bot wins at level 10!" in play(state=bots_fight(in_play=[AXE]))


def test_a_player_with_something_to_play_is_asked(play):
    assert "Play Flask" in play(state=bots_fight(hand=[FLASK]))
    assert not saved().state.is_over


def test_a_player_can_sit_a_fight_out(play):
    state = scenario(Seat(hand=[OneShot("dart", bonus=1)]), Seat(hand=[FLASK]), doors=[OGRE])
    ann_lets_bo_act = ("", "<Kick", "<More", "<Let Bo act", "")
    play(*ann_lets_bo_act, "<Pass until", "", "<Play Dart", "1", state=state)
    assert saved().actions == (KickDoor(0), Pass(1), Play(0, "dart", "players"), Pass(1))


def test_sitting_out_ends_with_the_fight(play):
    bots = [Seat(name=f"{name}-bot", level=5) for name in ("Max", "Zoe")]
    rats = [Monster(name, level=1, treasures=0) for name in ("rat", "bat")]
    state = scenario(*bots, Seat(name="Ann", hand=[FLASK]), doors=rats)
    play("<Pass until", state=state)
    assert saved().state.combat.monsters == ("bat",)
    assert saved().actions.count(Pass(2)) == 1


def test_a_harmful_choice_is_confirmed_first(play):
    state = against_a_bot({"level": 3, "hand": [Trap("pit", effect=LoseLevels(1))]})
    on_myself = ("<Play Pit", "<Play Pit on yourself (!)")
    play(*on_myself, "", state=state)
    assert "This would harm you." in play.screens[2]
    assert saved().actions == ()
    play(*on_myself, "1", state=state)
    assert saved().state.players[0].level == 2


def test_a_forced_loss_is_not_confirmed(play):
    state = against_a_bot({"in_play": [AXE, HAT]}, doors=[Trap("thief", effect=LoseItem())])
    assert "(!)" not in play("", "<Discard Axe", state=state)
    assert saved().state.players[0].in_play == ("hat",)


def test_reading_a_card_tells_why_it_cannot_be_used(play):
    state = against_a_bot({"hand": [Enhancer("huge", bonus=5)]})
    play("?huge", state=state)
    reason = present(view(state, 0)).why_not["huge"]
    assert reason in play.screens[1]
    assert reason not in play.screens[0]


def test_a_better_item_is_swapped_in_with_one_key_and_a_worse_one_is_under_more(play):
    cap, crown, rag = (
        Item(name, bonus=bonus, slot="headgear")
        for name, bonus in (("cap", 2), ("crown", 5), ("rag", 1))
    )
    state = against_a_bot({"in_play": [cap], "hand": [crown, rag]})
    play("<Equip Crown in place of Cap (+3)", "<More", "<Swap items", state=state)
    assert saved().actions == (Play(0, "crown"), Unequip(0, "cap"), Equip(0, "crown"))
    assert "Equip Rag" not in play.screens[0]
    assert "Equip Rag in place of Crown (-4)" in play.screens[-1]


def test_a_hint_names_the_best_move_and_plays_nothing(play):
    play("h", state=against_a_bot({"hand": [AXE]}))
    assert "first:\n• Put Axe on your table. Your strength changes by +1." in play.screens[1]
    assert saved().actions == ()


def test_automatic_passing_can_be_turned_off(play):
    state = scenario(Seat(hand=[FLASK]), Seat(in_play=[AXE]), doors=[OGRE])
    bos_orders = ("", "<More", "<Let Bo act", "", "<More", "<Standing orders")
    play(*bos_orders, "<[x] Pass for me", "", "<Give the", "", "<Kick", state=state)
    assert "[ ] Pass for me" in play.screens[7]
    assert saved().actions == (KickDoor(0),)
    play("", "<Kick", state=state)
    assert saved().actions == (KickDoor(0), Pass(1))


def test_only_when_it_matters_is_shown_and_can_be_withdrawn(play):
    rats = [Monster(name, level=1, treasures=0) for name in ("rat", "bat", "cat")]
    state = scenario(Seat(name="Max-bot", level=5), Seat(name="Ann", hand=[FLASK]), doors=rats)
    switch = ("<More", "<Standing orders")
    play(*switch, "<[ ] Only when", "", *switch, "<[x] Only when", "", state=state)
    assert Pass(1) in saved().actions
    assert "you are asked only when it matters" in play.screens[4]
    assert "[ ] Only when" in play.screens[7]


def test_sitting_out_is_listed_and_can_be_withdrawn(play):
    state = scenario(Seat(hand=[OneShot("dart", bonus=1)]), Seat(hand=[FLASK]), doors=[OGRE])
    to_bo = ("<More", "<Let Bo act", "")
    withdraw = ("<More", "<Standing orders", "<[x] Pass until", "", "<Give the", "")
    keys = ("", "<Kick", *to_bo, "<Pass until", "", *to_bo, *withdraw, "<Play Dart", "1")
    play(*keys, state=state)
    assert saved().actions == (KickDoor(0), Pass(1), Play(0, "dart", "players"))
