"""Each monster's Bad Stuff and each Trap, suffered by one well-equipped victim."""

from munchkin_core.actions import AskHelp, EndTurn, KickDoor, LootRoom, Play
from munchkin_core.cards import Enhancer
from munchkin_core.testing import Seat
from tests.super_munchkin.marks import cards, rows
from tests.super_munchkin.props import GIANT, OGRE, RAT, fight, game

HAT, ARMOR, BOOTS = "cowl_with_ears", "sculpted_abs", "galoshes_of_justice"
RAY, LID = "hair_dryer_ray", "dustbin_lid_of_liberty"
CAPE, BIG = "bath_towel_cape", "invisible_moped"
JAW, GLARE = "heroic_jawline", "withering_glare"
CLASS, ORIGIN, SIDEKICK = "mutant", "fell_in_a_vat", "decoy_lad"
ITEMS = {HAT, ARMOR, BOOTS, RAY, LID, CAPE, BIG}
TABLE = {*ITEMS, JAW, GLARE, CLASS, ORIGIN, SIDEKICK}
HAND = {"canned_kapow", "passing_meteor", "flashback"}
VICTIM = Seat(level=6, in_play=sorted(TABLE), hand=sorted(HAND))
HOPELESS = Enhancer("hopeless", bonus=50)


def caught_by(card, victim=VICTIM, dice=()):
    rivals = Seat(level=4, hand=[HOPELESS]), Seat(level=2, hand=["retcon"])
    g = fight(victim, *rivals, monster=card, dice=[1, *dice])
    if card == "planetary_customs_officer":
        g.choose("flashback")
    return g.do(Play(1, "hopeless", card)).run()


def hit_by(card, victim=VICTIM):
    return game(victim, Seat(level=7, hand=[card])).do(Play(1, card, 0)).settle()


def losses(g):
    """Return the levels, the cards from the table and the number from the hand that are gone."""
    return 6 - g[0].level, TABLE - set(g[0].in_play), len(HAND - set(g[0].hand))


@rows(
    "dice, choices, lost",
    ("unpaid_henchman", [], ["flashback"], (0, set(), 1)),
    ("the_jaywalker", [], [], (0, {BOOTS}, 0)),
    ("cat_up_a_tree", [], [], (1, set(), 0)),
    ("homeworld_pebble", [], [], (0, set(), 0)),
    ("captain_spoiler", [], [], (0, set(), 2)),
    ("the_meter_reaper", [], [LID], (0, {LID}, 0)),
    ("pigeon_of_doom", [], [], (0, {HAT}, 0)),
    ("toaster_uprising", [], [], (0, {RAY}, 0)),
    ("number_one_fan", [], [], (0, set(), 1)),
    ("megamoth", [], [], (0, {CAPE}, 0)),
    ("the_mime_boss", [], [], (0, set(), 0)),
    ("count_pollen", [3], [], (2, set(), 0)),
    ("count_pollen", [4], [], (1, set(), 0)),
    ("doctor_honorary", [], [JAW], (0, {JAW}, 0)),
    ("the_monologuer", [], [], (0, set(), 3)),
    ("nosy_reporter", [], [], (0, {CLASS}, 0)),
    ("last_issues_villain", [], ["lose_levels"], (2, set(), 0)),
    ("last_issues_villain", [], ["lose_item"], (0, {RAY}, 0)),
    ("the_fridge_magnate", [], [], (0, {RAY, LID}, 0)),
    ("sidekick_poacher", [], [], (0, {SIDEKICK}, 0)),
    ("planetary_customs_officer", [], [HAT, LID, BOOTS], (0, {HAT, LID, BOOTS}, 1)),
    ("planetary_customs_officer", [], [HAT, BOOTS], (0, {HAT, BOOTS}, 1)),
    ("you_with_a_goatee", [], [RAY], (0, {RAY}, 0)),
    ("the_insurance_adjuster", [], ["lose_levels"], (2, set(), 0)),
    ("the_insurance_adjuster", [], ["lose_gold", RAY, LID, HAT], (0, {RAY, LID, HAT}, 0)),
    ("brain_in_a_jam_jar", [3], [CAPE, JAW, "flashback"], (0, {CAPE, JAW}, 1)),
    ("five_robots", [], [CAPE, LID], (0, {CAPE, LID}, 0)),
    ("madame_nullify", [], [], (0, {JAW, GLARE}, 0)),
    ("mothership_in_law", [], [], (1, set(), 0)),
    ("the_gritty_reboot", [], [], (0, {CLASS, ORIGIN}, 0)),
    ("ninety_storey_lizard", [], [], (2, {BIG}, 0)),
    ("trademark_lawyers", [], [RAY, BIG], (0, {RAY, BIG}, 0)),
    ("the_crossover_event", [], [], (2, set(), 0)),
    ("deathtrap_o_matic", [4], [BIG], (0, {BIG}, 0)),
    ("emperor_of_everywhere_else", [], ["drop_to_lowest"], (4, set(), 0)),
    ("the_deadline", [], [], (3, set(), 0)),
)
def test_bad_stuff(card, dice, choices, lost):
    g = caught_by(card, dice=dice).choose(*choices)
    assert losses(g) == lost
    assert g[0].alive
    assert g.combat is None


@rows(
    "dice, choices, kept",
    ("deathtrap_o_matic", [3], [], {CLASS, ORIGIN, JAW, GLARE}),
    ("emperor_of_everywhere_else", [], ["death"], {CLASS, ORIGIN, JAW, GLARE}),
    ("the_planet_nibbler", [], [], {CLASS, ORIGIN, JAW, GLARE}),
    ("the_editor", [], [], {CLASS, ORIGIN}),
)
def test_deadly_bad_stuff(card, dice, choices, kept):
    g = caught_by(card, dice=dice).choose(*choices)
    assert (g[0].alive, g[0].level, set(g[0].in_play)) == (False, 6, kept)


@rows(
    "options",
    ("unpaid_henchman", HAND),
    ("doctor_honorary", {JAW, GLARE}),
    ("five_robots", ITEMS - {BIG}),
    ("you_with_a_goatee", ITEMS),
)
def test_what_bad_stuff_may_take(card, options):
    assert set(caught_by(card).choices) == options


@rows("level, table", ("megamoth", 6, set()), ("sidekick_poacher", 4, {ARMOR}))
def test_bad_stuff_when_the_first_choice_is_missing(card, level, table):
    g = caught_by(card, Seat(level=6, in_play=[ARMOR]))
    assert (g[0].level, set(g[0].in_play)) == (level, table)


@rows(
    "choices, tables",
    ("you_with_a_goatee", [RAY], [set(), {RAY}]),
    ("trademark_lawyers", [RAY, BIG], [{RAY}, {BIG}]),
)
def test_rivals_take_the_items(card, choices, tables):
    g = caught_by(card).choose(*choices)
    assert [set(g[1].in_play), set(g[2].in_play)] == tables


@cards("number_one_fan")
def test_the_next_player_gets_the_souvenir(card):
    g = caught_by(card)
    assert set(g[1].hand) == HAND - set(g[0].hand)


@cards("the_insurance_adjuster")
def test_the_next_player_chooses_the_penalty(card):
    assert caught_by(card).waiting == (1,)


@cards("the_crossover_event")
def test_the_others_lose_a_card_too(card):
    assert caught_by(card)[2].hand == ()


@cards("the_gritty_reboot")
def test_the_character_is_recast(card):
    assert caught_by(card)[0].sex == "female"


@rows("next_fight", ("homeworld_pebble", 4), ("mothership_in_law", 1))
def test_it_weakens_the_next_fight(card, next_fight):
    assert caught_by(card, Seat(level=6)).strength() == next_fight


@cards("the_mime_boss")
def test_the_next_fight_is_fought_alone(card):
    g = game(doors=[card, "techno", "techno", "mystic", "mystic", GIANT], dice=[1])
    g.kick().run().do(EndTurn(0))
    for rival in (1, 2):
        g.do(KickDoor(rival), LootRoom(rival), EndTurn(rival))
    g.kick().refuses(AskHelp(0, 1), "no_help")


@rows(
    "choices, lost",
    ("revolving_door", [], (0, {CAPE}, 0)),
    ("hot_wash", [], (0, {ARMOR}, 0)),
    ("low_bridge", [], (0, {HAT}, 0)),
    ("wet_cement", [], (0, {BOOTS}, 0)),
    ("bill_for_damages", ["lose_levels"], (1, set(), 0)),
    ("bill_for_damages", ["lose_gold", RAY], (0, {RAY}, 0)),
    ("bill_for_damages", ["lose_gold", HAT, LID], (0, {HAT, LID}, 0)),
    ("slow_news_day", [], (1, set(), 0)),
    ("power_cut", [GLARE], (0, {GLARE}, 0)),
    ("retcon", [], (0, {CLASS}, 0)),
    ("convenient_amnesia", [], (0, set(), 2)),
)
def test_traps(card, choices, lost):
    g = hit_by(card).choose(*choices)
    assert losses(g) == lost
    assert card in g.discards


@rows(
    "level, table",
    ("revolving_door", 7, {BIG}),
    ("slow_news_day", 5, {BIG, HAT}),
    ("power_cut", 6, {BIG, HAT}),
)
def test_traps_on_a_leader_with_no_cape_and_no_power(card, level, table):
    g = hit_by(card, Seat(level=7, in_play=[BIG, HAT]))
    assert (g[0].level, set(g[0].in_play)) == (level, table)


@rows("sex, during", ("new_artist", "female", 11), ("no_phone_booths", "male", 8))
def test_traps_that_spoil_one_fight(card, sex, during):
    g = game(Seat(level=6, in_play=[HAT, ARMOR, GLARE]), Seat(hand=[card]), doors=[RAT])
    g.do(Play(1, card, 0)).settle().kick()
    assert (g[0].sex, g.sides) == (sex, (during, 1))
    assert g.settle().strength() == 14
    assert card in g.discards


@cards("embarrassing_catchphrase")
def test_it_lasts_until_a_kill(card):
    lost = game(Seat(level=6), Seat(hand=[card]), doors=[OGRE], dice=[6])
    assert lost.do(Play(1, card, 0)).settle().kick().run_once().strength() == 4
    won = fight(Seat(level=6, in_play=[card]), monster=RAT).settle()
    assert (won.strength(), won[0].in_play) == (7, ())
