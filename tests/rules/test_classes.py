"""Classes, the Super Munchkin card, abilities and Sidekicks."""

import pytest

from munchkin_core.actions import Choose, Discard, KickDoor, Play, Use
from munchkin_core.cards import (
    CharacterClass,
    Cheat,
    Item,
    Monster,
    Origin,
    Power,
    Sidekick,
    SuperMunchkin,
    Trap,
)
from munchkin_core.effects import Ability, Against, Bonus, Boost, DiscardCards, LoseAll, Timing
from munchkin_core.events import Boosted, Discarded
from munchkin_core.testing import Seat
from tests.table import MONK, PIT, RAT, SUPER, WITCH, fight, game, helped, loot

RAGE = Ability(Boost(3), timing=Timing.OWN_FIGHT, cost=DiscardCards(), per_fight=1)
BRUTE = CharacterClass("brute", copies=2, rules=[RAGE, Bonus(2), Bonus(-1, drawback=True)])
BIGOT = Monster("bigot", level=10, rules=[Against("brute", bonus=4)])


def test_a_class_is_played_on_your_own_turn_in_a_fight_too():
    g = fight(Seat(hand=[BRUTE]), Seat(hand=[WITCH]), monster=BIGOT)
    g.refuses(Play(1, "witch"), "not_your_turn").refuses(Play(0, "brute", 1), "bad_target")
    assert g.do(Play(0, "brute")).sides == (2, 14)


def test_a_class_may_be_discarded_at_any_time_and_what_depended_on_it_stops():
    g = helped(
        Seat(), Seat(in_play=[BRUTE, Item("club", bonus=5, for_class="brute")]), monster=BIGOT
    )
    assert g.sides == (8, 14)
    assert g.do(Discard(1, "brute")).told == ["Bo discards Brute.", "Bo unequips Club."]
    assert g.sides == (2, 10)


def test_the_super_munchkin_card_is_played_like_a_class_and_needs_one():
    g = game(
        Seat(hand=[SUPER, WITCH, SuperMunchkin("duper")]),
        Seat(in_play=[MONK], hand=[SuperMunchkin("ultra")]),
    )
    g.refuses(Play(0, "super"), "needs_class", "Put down a class before Super.")
    g.refuses(Play(1, "ultra"), "not_your_turn")
    g.do(Play(0, "witch"), Play(0, "super")).refuses(
        Play(0, "duper"), "over_limit", "You already have a card like Duper."
    )


def test_with_one_class_you_have_its_advantages_and_none_of_its_drawbacks():
    table = [
        BRUTE,
        SUPER,
        Item("lace", bonus=5, not_class="brute"),
        Trap("hex", rules=[Bonus(-1, drawback=True)]),
    ]
    assert fight(Seat(in_play=table), monster=BIGOT).sides == (1 + 2 + 5 - 1, 10)


def test_a_monsters_weakness_to_the_class_is_an_advantage():
    timid = Monster("timid", level=10, rules=[Against("witch", bonus=-4)])
    assert fight(Seat(in_play=[WITCH, SUPER]), monster=timid).sides == (1, 6)


def test_you_still_pay_its_costs():
    g = fight(Seat(in_play=[BRUTE, SUPER], hand=loot(1))).do(Use(0, "brute"))
    assert g.asked == ("discard", 0, ("t1", "super"))


def test_with_two_classes_you_have_everything_of_both():
    g = fight(Seat(in_play=[BRUTE, SUPER], hand=[CharacterClass("monk", bonus=5)]), monster=BIGOT)
    assert (g.do(Play(0, "monk")).sides, g[0].in_play) == (
        (1 + 2 - 1 + 5, 14),
        ("brute", "super", "monk"),
    )


def test_the_two_classes_must_be_different():
    g = game(Seat(in_play=[BRUTE, SUPER], hand=[BRUTE])).do(Play(0, "brute#2"))
    assert (g[0].in_play, g.strength()) == (("super", "brute#2"), 3)


def test_you_choose_which_of_two_classes_a_third_replaces():
    g = game(Seat(in_play=[WITCH, SUPER, MONK], hand=[BRUTE])).do(Play(0, "brute"))
    assert (g.asked, g.question) == (
        ("replace", 0, ("witch", "monk")),
        "Ann must choose what Brute replaces.",
    )
    assert g.do(Choose(0, "monk"))[0].in_play == ("witch", "super", "brute")


def test_it_is_discarded_with_your_last_class():
    g = game(Seat(in_play=[WITCH, SUPER, MONK]))
    assert g.do(Discard(0, "witch"))[0].in_play == ("super", "monk")
    assert g.do(Discard(0, "monk")).events == [Discarded(0, ("monk",)), Discarded(0, ("super",))]


def test_without_it_you_choose_which_class_goes():
    g = game(Seat(), Seat(in_play=[WITCH, SUPER, MONK])).do(Discard(1, "super"))
    assert g.asked == ("over_limit", 1, ("witch", "monk"))
    assert g.do(Choose(1, "witch"))[1].in_play == ("monk",)


def test_a_cost_is_paid_from_hand_or_table_never_with_the_card_itself():
    g = fight(Seat(in_play=[BRUTE, Item("axe"), Sidekick("kid")], hand=[RAT])).do(Use(0, "brute"))
    assert (g.asked, g.sides) == (("discard", 0, ("rat", "axe", "kid")), (2, 10))
    assert g.do(Choose(0, "axe")).events == [Discarded(0, ("axe",)), Boosted(0, "players", 3)]


def test_lasting_traps_origins_and_attachments_pay_no_cost():
    table = [BRUTE, Origin("lab"), Trap("hex", rules=[Bonus(-1)])]
    fight(Seat(in_play=table)).refuses(
        Use(0, "brute"), "cannot_pay", "You cannot pay for that now."
    )
    g = fight(Seat(in_play=[*table, Item("axe"), Cheat("cheat")], hand=[PIT])).do(Use(0, "brute"))
    assert g.prompt.options == ("pit", "axe")


def test_a_bonus_already_paid_for_outlives_the_class():
    g = fight(Seat(in_play=[BRUTE], hand=[RAT])).do(Use(0, "brute"), Discard(0, "brute"))
    assert g.sides == (4, 10)


def test_a_cap_per_fight_holds_even_if_the_class_is_played_again():
    g = fight(Seat(in_play=[BRUTE], hand=[BRUTE, *loot(2)])).do(Use(0, "brute"), Choose(0, "t1"))
    g.refuses(Use(0, "brute"), "used_up", "You have used that ability as often as it allows.")
    g.do(Discard(0, "brute"), Play(0, "brute#2")).refuses(Use(0, "brute#2"), "used_up")


def test_a_cap_is_for_one_player_and_one_fight():
    g = helped(
        Seat(in_play=[BRUTE], hand=loot(1)),
        Seat(in_play=[BRUTE], hand=loot(2, "u")),
        doors=[RAT],
        dice=[6, 6],
        monster=Monster("titan", level=20),
    )
    assert g.do(Use(0, "brute"), Use(1, "brute#2"), Choose(1, "u1")).sides == (10, 20)
    assert g.end_turn().do(KickDoor(1), Use(1, "brute#2")).sides == (5, 1)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_sidekick_or_a_power_may_be_played_or_discarded_at_any_time(seat):
    g = fight(*[Seat()] * seat, Seat(hand=[Sidekick("kid", bonus=2), Power("fly", bonus=1)]))
    assert g.do(Play(seat, "kid"), Play(seat, "fly")).strength(seat) == 4
    assert g.do(Discard(seat, "kid"), Discard(seat, "fly")).doors.discard == ("kid", "fly")


def test_a_sidekick_is_no_item():
    g = game(Seat(in_play=[Sidekick("kid")]), doors=[Trap("rob", effect=LoseAll())]).settle(
        KickDoor(0)
    )
    assert (g[0].in_play, g[0].equipped) == (("kid",), ())
