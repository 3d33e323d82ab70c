"""Set-up: seats, decks, the deal and character creation."""

import pytest

from munchkin_core import Options, Phase, SetupError, new_game
from munchkin_core.actions import Discard, EndTurn, KickDoor, OfferTrade, Pass, Play, Sell, Use
from munchkin_core.cards import (
    CharacterClass,
    Instant,
    Item,
    LevelUp,
    Monster,
    Origin,
    Power,
    Sidekick,
    Trap,
)
from munchkin_core.effects import (
    Ability,
    Adjust,
    Deck,
    Draw,
    Each,
    GainLevels,
    LoseAll,
    LoseGold,
    LoseItem,
    Sex,
    Stat,
    Steal,
    Who,
)
from munchkin_core.events import DoorKicked, GameStarted, Reshuffled, RoomLooted, TurnStarted
from munchkin_core.testing import Seat
from tests.table import (
    FLASK,
    PIT,
    SUPER,
    WITCH,
    Game,
    House,
    at_end,
    blanks,
    game,
    loot,
    plain_set,
)

NAMES = list("ABCDEFGHIJKLM")


def start(players=3, sets=None, seed=1, **options):
    return Game(
        new_game(NAMES[:players], sets=sets or [plain_set()], seed=seed, options=Options(**options))
    )


def creation(*cards):
    """Character creation, in which A has been dealt all of these cards and no others."""
    return start(sets=[House(cards=cards)], deal=len(cards), first_player=1)


@pytest.mark.parametrize(("sets", "most"), [(1, 6), (2, 12), (3, 12)])
def test_each_set_seats_six_up_to_twelve(sets, most):
    blend = [plain_set(f"set{number}") for number in range(sets)]
    assert [len(start(count, blend).players) for count in (2, most)] == [2, most]
    for count in (1, most + 1):
        with pytest.raises(SetupError):
            start(count, blend)


def test_a_set_without_cards_seats_nobody_more():
    with pytest.raises(SetupError, match="seats 2 to 6 players, not 7"):
        start(7, [plain_set(), House()])


@pytest.mark.parametrize(
    ("deals", "option", "dealt"),
    [
        ([None], None, 4),
        ([2], None, 2),
        ([2, 3], None, 3),
        ([2, None], None, 2),
        ([4], 1, 1),
        ([4], 0, 0),
    ],
)
def test_a_blend_deals_the_largest_of_its_sets_unless_an_option_says(deals, option, dealt):
    g = start(sets=[plain_set(f"set{at}", deal) for at, deal in enumerate(deals)], deal=option)
    for player in g.players:
        assert [g.rulebook.cards[card].name for card in player.hand] == ["Rat"] * dealt + [
            "Coin"
        ] * dealt
    assert len(g.doors.draw) == len(g.treasures.draw) == 60 * len(deals) - 3 * dealt
    assert g.doors.discard == g.treasures.discard == ()


def test_everyone_starts_alive_at_level_1_with_an_empty_table():
    g = start()
    assert [(p.name, p.level, p.alive, p.left, p.in_play) for p in g.players] == [
        (name, 1, True, False, ()) for name in "ABC"
    ]
    assert (g.phase, g.revision, g.winners, g.combat) == (Phase.SETUP, 0, (), None)


def test_the_host_may_give_the_sexes_and_the_first_player():
    g = start(sexes=["female", "male", "female"], first_player=2)
    assert [player.sex for player in g.players] == [Sex.FEMALE, Sex.MALE, Sex.FEMALE]
    assert g.settle().seen(GameStarted, TurnStarted) == [GameStarted(2), TurnStarted(2)]
    assert g.told == ["The game begins, and C goes first.", "C begins a turn."]


def test_otherwise_they_are_drawn_from_the_seed():
    games = [start(2, seed=seed) for seed in range(24)]
    assert {g.turn for g in games} == {0, 1}
    assert len({(g[0].sex, g[1].sex) for g in games}) == 4


def test_giving_the_first_player_does_not_change_the_deal():
    assert start(first_player=0).players == start(first_player=2).players


def test_turns_go_by_rising_seat_number():
    g = start(first_player=1, deal=0).settle()
    assert [g.turn, *(g.end_turn().turn for _ in range(3))] == [1, 2, 0, 1]


def test_everyone_creates_a_character_at_once_and_passes_in_any_order():
    g = start(first_player=1)
    assert (g.waiting, g.prompt.kind) == ((1, 2, 0), "setup")
    assert g.do(Pass(0)).waiting == (1, 2)
    assert g.do(Play(2, g[2].hand[-1]), Pass(2)).waiting == (1,)
    assert (g.do(Pass(1)).phase, g.waiting) == (Phase.DOOR, (1,))


def test_what_may_be_put_down_in_character_creation():
    cards = [WITCH, SUPER, Power("fly"), Origin("lab"), Item("axe"), FLASK, Sidekick("kid")]
    g = creation(*cards).do(*[Play(0, f"house/{card.id}") for card in cards])
    assert (len(g[0].in_play), g[0].equipped) == (7, ("house/axe",))


@pytest.mark.parametrize(
    ("card", "target"),
    [
        (PIT, 1),
        (LevelUp("ding"), None),
        (Origin("lab"), 1),
        (Power("fly", rank=2), None),
        (Instant("draw", effect=Draw()), None),
    ],
)
def test_nothing_else_is_played_yet(card, target):
    creation(card).refuses(
        Play(0, f"house/{card.id}", target),
        "wrong_phase",
        "That has to wait until the game has begun.",
    )


def test_nothing_is_sold_traded_or_used_yet():
    gem = Item("gem", gold=1000, rules=[Ability(GainLevels())])
    g = creation(gem).do(Play(0, "house/gem"))
    for action in (
        Sell(0, ["house/gem"]),
        OfferTrade(0, 1, ["house/gem"]),
        Use(0, "house/gem"),
        KickDoor(1),
    ):
        g.refuses(action, "wrong_phase", "Put down the cards of your character, and then pass.")


def test_a_player_who_has_passed_puts_nothing_more_down():
    g = creation(WITCH).do(Pass(0))
    for action in (Play(0, "house/witch"), Pass(0)):
        g.refuses(action, "already_passed", "You have already passed; wait for the others.")


def test_an_empty_deck_is_refilled_from_its_discards():
    g = game(Seat(in_play=[WITCH])).do(Discard(0, "witch"), KickDoor(0))
    assert g.seen(Reshuffled, DoorKicked) == [Reshuffled(0, Deck.DOORS), DoorKicked(0, "witch")]
    assert g.doors.draw == g.doors.discard == ()


def test_a_deck_is_refilled_in_the_middle_of_a_draw_and_shuffled():
    junk = [Item(f"j{number}", gold=125) for number in range(8)]
    ids = [item.id for item in junk]
    g = game(Seat(hand=junk), doors=[Monster("rat", treasures=9)], treasures=loot(1))
    g.do(Sell(0, ids)).settle(KickDoor(0))
    top, *rest = g[0].hand
    assert (top, sorted(rest)) == ("t1", ids)
    assert rest != ids
    assert "The discarded Treasures are shuffled into a new deck." in g.told


def test_a_deck_with_just_enough_cards_is_not_refilled():
    g = game(Seat(in_play=[WITCH]), doors=blanks(1)).do(Discard(0, "witch"), KickDoor(0))
    assert (g.seen(Reshuffled), g.doors.discard) == ([], ("witch",))


def test_with_deck_and_discards_empty_nobody_draws_and_play_goes_on():
    g = at_end()
    assert g.events == [DoorKicked(0, None), RoomLooted(0)]
    assert g.legal(0) == [EndTurn(0)]


def test_cards_in_hand_do_nothing():
    hand = [
        Item("axe", bonus=3),
        Power("fly", bonus=1),
        CharacterClass("witch", rules=[Ability(Draw())]),
    ]
    g = game(Seat(hand=hand))
    assert g.strength() == 1
    g.refuses(Use(0, "witch"), "not_your_card")


@pytest.mark.parametrize(
    "effect", [LoseItem(), LoseAll(), LoseGold(100), Each(Who.OTHERS, Steal())]
)
def test_only_an_effect_that_names_the_hand_takes_from_it(effect):
    g = game(Seat(hand=[Item("axe", gold=500)]), doors=[Trap("rob", effect=effect)])
    assert g.settle(KickDoor(0))[0].hand == ("axe",)


def test_a_card_overrides_a_rule():
    mule = Sidekick("mule", rules=[Adjust(Stat.BIG_ITEMS, 1)])
    g = game(Seat(in_play=[mule, Item("anvil", big=True)], hand=[Item("piano", big=True)]))
    assert g.do(Play(0, "piano"))[0].equipped == ("anvil", "piano")


def test_a_turn_that_has_not_begun_is_nobodys():
    g = Game(new_game(["Ann", "Bo"], options=Options(first_player=0)))
    g.refuses(KickDoor(1), "wrong_phase").do(Pass(0), Pass(1)).refuses(KickDoor(1), "not_your_turn")


def test_only_one_power_is_put_down_however_large_the_allowance():
    roomy = CharacterClass("roomy", rules=[Adjust(Stat.POWERS, 2)])
    g = creation(roomy, Power("first"), Power("second"))
    g.do(Play(0, "house/roomy"), Play(0, "house/first"))
    g.refuses(Play(0, "house/second"), "wrong_phase")
    assert g.settle().refusal(Play(0, "house/second")) is None
