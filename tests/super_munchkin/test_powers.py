"""Each Power, Origin and Sidekick."""

from munchkin_core.actions import Accept, AskHelp, EndTurn, LootRoom, Pass, Play, Sell, Use
from munchkin_core.cards import Item, Power, Trap
from munchkin_core.effects import Death, LoseLevels
from munchkin_core.testing import Seat
from tests.super_munchkin.marks import cards, rows
from tests.super_munchkin.props import GIANT, JUNK, NUKE, PIANO, RAT, SWORDS, fight, game, helped
from tests.table import lowest_escape

PIT = Trap("pit", effect=LoseLevels(1))


@rows(
    "rank, alone, with_help, roll",
    ("dramatic_landing", 1, 2, 0, 5),
    ("heroic_jawline", 1, 1, 1, 5),
    ("low_altitude_flight", 1, 0, 0, 4),
    ("talks_to_pigeons", 1, 0, 0, 5),
    ("pocket_dimension", 1, 0, 0, 5),
    ("prehensile_hair", 1, 0, 0, 5),
    ("super_hindsight", 1, 0, 0, 5),
    ("lifts_with_the_knees", 1, 0, 0, 5),
    ("static_cling", 1, 0, 0, 5),
    ("withering_glare", 2, 3, 3, 5),
    ("photobomb", 2, 0, 0, 5),
    ("selective_invisibility", 2, 1, 1, 3),
    ("mild_irritation", 2, 1, 1, 5),
    ("instant_crowd", 2, 2, 2, 5),
    ("x_ray_snooping", 2, 1, 1, 5),
    ("rubber_everything", 2, 2, 2, 5),
    ("visible_sound_effects", 3, 5, 5, 5),
    ("plot_armor", 3, 3, 3, 5),
    ("power_of_friendship", 3, 2, 7, 5),
    ("breaks_the_fourth_wall", 3, 3, 3, 5),
)
def test_a_power_has_its_rank_and_its_bonuses(card, rank, alone, with_help, roll):
    filler = Power("filler", rank=5 - rank)
    game(Seat(level=4, in_play=[filler], hand=[card])).refuses(Play(0, card), "over_limit")
    g = game(Seat(level=5, in_play=[filler], hand=[card]), doors=[GIANT]).do(Play(0, card))
    assert g.kick().sides == (5 + alone, 50)
    assert g.do(AskHelp(0, 1), Accept(1)).sides == (6 + with_help, 50)
    runner = Seat(level=5, in_play=[card])
    assert lowest_escape(lambda dice: fight(runner, monster=GIANT, dice=dice)) == roll


@cards("talks_to_pigeons")
def test_a_kill_draws_a_door_once_a_turn(card):
    g = fight(Seat(level=5, in_play=[card], hand=["inevitable_clone"]), monster=RAT)
    assert g.do(Play(0, "inevitable_clone", "rat")).settle().holds() == (1, 2)


@rows("limit", ("pocket_dimension", 7), ("futility_belt", 6))
def test_it_raises_the_hand_limit(card, limit):
    def ending_with(count):
        hand = [Item(f"thing{n}") for n in range(count - 2)]
        g = game(Seat(in_play=[card], hand=hand), doors=["mystic"]).kick().do(LootRoom(0))
        return g.refusal(EndTurn(0))

    assert (ending_with(limit), ending_with(limit + 1)) == (None, "over_hand_limit")


@cards("prehensile_hair", "sarcastic_butler", "techno")
def test_it_gives_a_third_hand(card):
    g = game(Seat(in_play=[card, *SWORDS]))
    assert set(g[0].equipped) == {"sword0", "sword1", "sword2"}


@cards("super_hindsight")
def test_a_trap_draws_a_treasure_once_a_turn(card):
    g = game(Seat(level=5, in_play=[card]), Seat(hand=["retcon"]), doors=[PIT]).kick().settle()
    assert g.holds() == (0, 1)
    assert g.do(Play(1, "retcon", 0)).settle().holds() == (0, 1)


@cards("lifts_with_the_knees")
def test_it_carries_a_second_big_item(card):
    g = game(Seat(in_play=[card, PIANO], hand=["somebodys_car", "invisible_moped"]))
    g.do(Play(0, "somebodys_car")).refuses(Play(0, "invisible_moped"), "over_limit")


@cards("static_cling")
def test_it_likes_footgear_and_robots(card):
    g = game(Seat(in_play=[card, "galoshes_of_justice"]), doors=["toaster_uprising"])
    assert g.strength() == 4
    assert g.kick().sides == (7, 2)


@cards("photobomb")
def test_its_helper_gains_a_level_for_each_monster(card):
    helper = Seat(level=2, in_play=[card, NUKE], hand=["inevitable_clone"])
    g = helped(Seat(), helper)
    g.do(Play(1, "inevitable_clone", "ogre")).settle()
    assert (g[0].level, g[1].level) == (3, 4)


@cards("mild_irritation")
def test_two_cards_give_two_each(card):
    g = fight(Seat(level=2, in_play=[card], hand=JUNK))
    g.do(Use(0, card)).choose(JUNK[0]).do(Use(0, card)).choose(JUNK[1])
    assert (g.sides, set(g[0].hand)) == ((7, 10), set(JUNK[2:]))
    g.refuses(Use(0, card), "used_up")


@cards("instant_crowd")
def test_it_grows_against_two_monsters(card):
    g = fight(Seat(level=2, in_play=[card]), Seat(hand=["inevitable_clone"]))
    assert g.do(Play(1, "inevitable_clone", "ogre")).sides == (8, 20)


@cards("x_ray_snooping")
def test_it_finds_one_more_treasure(card):
    assert fight(Seat(level=2, in_play=[card]), monster=RAT).settle().holds() == (0, 2)


@cards("rubber_everything")
def test_it_is_given_up_to_ignore_a_trap(card):
    g = game(Seat(level=2, in_play=[card]), doors=[PIT]).kick().do(Use(0, card))
    assert (g[0].level, g.discards) == (2, {card, "pit"})


@cards("plot_armor")
def test_a_card_buys_off_death(card):
    g = game(
        Seat(level=3, in_play=[card, NUKE], hand=["flashback"]),
        doors=[Trap("doom", effect=Death())],
    )
    g.kick().do(Pass(0), Use(0, card))
    assert (g[0].alive, set(g[0].in_play), g[0].hand) == (True, {card, "nuke"}, ())


@cards("breaks_the_fourth_wall")
def test_it_is_given_up_to_be_rid_of_a_monster(card):
    g = fight(Seat(level=3, in_play=[card]), monster=GIANT).settle(Use(0, card))
    assert (g[0].level, g[0].hand, g.discards) == (3, (), {card, "giant"})


@rows(
    "allowance, might, roll",
    ("radioactive_accountant", 6, 5, 5),
    ("fell_in_a_vat", 7, 5, 5),
    ("inherited_billions", 5, 5, 5),
    ("clerical_error", 8, 4, 5),
    ("tragic_backstory", 5, 5, 5),
    ("raised_by_sloths", 5, 5, 6),
    ("mail_order_course", 3, 5, 5),
    ("mint_in_box", 5, 5, 5),
)
def test_an_origin_at_level_five(card, allowance, might, roll):
    hand = [card, Power("fits", rank=allowance), Power("too_much", rank=allowance + 1)]
    g = game(Seat(level=5, hand=hand)).do(Play(0, card))
    g.refuses(Play(0, "too_much"), "over_limit")
    assert g.do(Play(0, "fits")).strength() == might
    runner = Seat(level=5, in_play=[card])
    assert lowest_escape(lambda dice: fight(runner, monster=GIANT, dice=dice)) == roll


@cards("radioactive_accountant")
def test_a_sale_draws_a_treasure_once_a_turn(card):
    g = game(Seat(in_play=[card, "rolled_up_first_issue", "nearly_portable_collider"]))
    assert g.do(Sell(0, ["rolled_up_first_issue"])).holds() == (0, 1)
    assert g.do(Sell(0, ["nearly_portable_collider"])).holds() == (0, 1)


@cards("inherited_billions")
def test_each_gadget_gives_one_more(card):
    gear = ["futility_belt", "rocket_slippers", "bath_towel_cape"]
    assert game(Seat(in_play=[card, *gear])).strength() == 6


@cards("tragic_backstory")
def test_being_caught_strengthens_the_next_fight(card):
    g = fight(Seat(level=5, in_play=[card]), monster=GIANT, dice=[1]).run()
    assert (g[0].level, g.strength()) == (4, 7)


@cards("mint_in_box")
def test_it_forbids_selling(card):
    g = game(Seat(in_play=[card, "rolled_up_first_issue"]))
    g.refuses(Sell(0, ["rolled_up_first_issue"]), "forbidden")


@rows(
    "plain, with_gadget", ("decoy_lad", 3, 4), ("sarcastic_butler", 1, 2), ("wonder_hamster", 2, 5)
)
def test_a_sidekick_helps_and_covers_an_escape(card, plain, with_gadget):
    g = game(Seat(hand=[card, "futility_belt"]), doors=[GIANT])
    assert g.do(Play(0, card)).strength() == plain
    assert g.do(Play(0, "futility_belt")).strength() == with_gadget
    g.kick().settle().do(Use(0, card))
    assert (g.combat, g.discards) == (None, {card, "giant"})
