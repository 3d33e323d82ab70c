"""Rulings at the edge of a number: none, one too few, one too many."""

import pytest
from attrs import evolve, frozen

from munchkin_core import Options, PluginError, apply, events
from munchkin_core import effects as fx
from munchkin_core.actions import (
    Accept,
    AskHelp,
    Decline,
    Discard,
    EndTurn,
    Give,
    KickDoor,
    Leave,
    LootRoom,
    OfferTrade,
    Pass,
    Play,
    RunAway,
    Sell,
    Use,
)
from munchkin_core.cards import CharacterClass, Instant, Item, Monster, OneShot, Power, Trap
from munchkin_core.extend import Adjustment, say
from munchkin_core.testing import Seat, check_invariants
from tests.table import FLASK, OGRE, PIT, RAT, House, at_end, blanks, fight, game, helped, loot

HAULER = CharacterClass("hauler", rules=[fx.Adjust(fx.Stat.BIG_ITEMS, 2)])


@frozen
class Tweak(Adjustment):
    stat: fx.Stat
    by: int

    @property
    def topic(self):
        return self.stat

    def amount(self, table, scope):
        return self.by

    def sentences(self):
        return (say("Tweak."),)


def tweaked(stat, by, **seat):
    return Seat(in_play=[Item("tweak", rules=[Tweak(stat, by)])], **seat)


@pytest.mark.parametrize(("by", "holds"), [(-1, False), (0, False), (1, True), (2, True)])
class TestAYesOrNoStatHoldsAboveZero:
    def test_no_help(self, by, holds):
        assert (fight(tweaked(fx.Stat.NO_HELP, by)).refusal(AskHelp(0, 1)) == "no_help") == holds

    def test_no_escape(self, by, holds):
        g = fight(tweaked(fx.Stat.NO_ESCAPE, by), dice=[6]).run_once()
        assert bool(g.seen(events.Caught)) == holds

    def test_no_escape_beats_a_players_own_card(self, by, holds):
        ann = Seat(in_play=[Item("cloak", rules=[Tweak(fx.Stat.NO_ESCAPE, by), fx.WontPursue()])])
        assert (events.Escaped(0, "ogre", False) in fight(ann).run_once().events) != holds

    def test_no_pursuit(self, by, holds):
        g = fight(tweaked(fx.Stat.NO_PURSUIT, by)).run_once()
        assert bool(g.seen(events.Rolled)) != holds

    def test_no_win(self, by, holds):
        assert fight(tweaked(fx.Stat.NO_WIN, by, level=9), monster=RAT).settle().is_over != holds

    def test_loot_unpursued(self, by, holds):
        lazy = evolve(OGRE, rules=[fx.WontPursue()])
        g = fight(tweaked(fx.Stat.LOOT_UNPURSUED, by), monster=lazy).run()
        assert g.phase == ("room" if holds else "end")


@pytest.mark.parametrize("extra", [0, 1, 2, 3])
def test_each_extra_kick_is_one_more_door(extra):
    g, kicks = game(tweaked(fx.Stat.KICKS, extra), doors=blanks(5)), 0
    while g.phase == "door":
        g, kicks = g.do(KickDoor(0)), kicks + 1
    assert kicks == 1 + extra


def test_each_turn_counts_one():
    assert [at_end().turns, at_end().do(EndTurn(0)).turns] == [1, 2]


@pytest.mark.parametrize(("levels", "winners"), [(0, ()), (1, (0,))])
def test_a_kill_that_gives_no_level_does_not_win_early(levels, winners):
    g = fight(tweaked(fx.Stat.EARLY_WIN, 1, level=9), monster=Monster("fly", levels=levels))
    assert g.settle().winners == winners


@pytest.mark.parametrize(("level", "winners"), [(6, ()), (7, (0,)), (8, (0,))])
def test_a_kill_wins_as_many_levels_early_as_the_card_says(level, winners):
    assert (
        fight(tweaked(fx.Stat.EARLY_WIN, 2, level=level), monster=RAT).settle().winners == winners
    )


@pytest.mark.parametrize(("level", "winners"), [(7, ()), (8, (0,)), (9, (0,))])
def test_a_card_that_can_win_does_not_win_early(level, winners):
    rise = Instant("rise", effect=fx.GainLevels(2, can_win=True))
    g = game(tweaked(fx.Stat.EARLY_WIN, 1, level=level, hand=[rise]))
    assert g.do(Play(0, "rise")).winners == winners


def bigs(prefix, count):
    return [Item(f"{prefix}{n}", big=True) for n in range(count)]


@pytest.mark.parametrize(
    ("has", "gives", "takes", "code"),
    [
        (3, 1, 1, None),
        (2, 1, 2, None),
        (3, 1, 2, "over_limit"),
        (3, 2, 3, "over_limit"),
        (2, 2, 3, None),
        (1, 1, 3, None),
        (1, 0, 3, "over_limit"),
    ],
)
def test_a_trade_needs_room_for_the_difference(has, gives, takes, code):
    ann = Seat(in_play=[HAULER, *bigs("a", has)])
    bo = Seat(in_play=[evolve(HAULER, id="porter"), *bigs("b", 3)])
    give, take = ([card.id for card in bigs(*side)] for side in (("a", gives), ("b", takes)))
    assert game(ann, bo).refusal(OfferTrade(0, 1, give, take)) == code


def priced(**prices):
    return [Item(name, gold=gold) for name, gold in prices.items()]


@pytest.mark.parametrize(
    ("hand", "table", "sold"),
    [
        (priced(a=999), [], None),
        (priced(a=1000, b=1000), [], "a"),
        (priced(a=500, b=499, c=1), [], "abc"),
        (priced(a=500, b=500, c=500), [], "ab"),
        (priced(a=100, b=200, c=1000), [], "c"),
        (priced(a=100, b=200, c=900), [], "ac"),
        (priced(a=300, b=300, c=300, d=500), [], "abd"),
        (priced(a=0, b=1000), [], "b"),
        (priced(b=1000), priced(a=1000), "b"),
        ([Item("a", bonus=2, gold=1000), Item("b", bonus=3, gold=2000)], [], "b"),
        ([Item("a", bonus=3, gold=1100), Item("b", bonus=2, gold=1000)], [], "b"),
        ([Item("a", bonus=1, gold=1000), Item("b", bonus=1, gold=1500)], [], "b"),
    ],
)
def test_the_sale_that_is_listed_is_the_one_that_is_missed_least(hand, table, sold):
    listed = game(Seat(hand=hand, in_play=table)).legal(0, Sell)
    assert listed == ([Sell(0, list(sold))] if sold else [])


@pytest.mark.parametrize("names", ["abc", "cba", "bac"])
def test_the_listed_sale_of_a_surplus_item_always_has_that_item(names):
    cheap, dear, gem = names
    table = [HAULER, Item(cheap, big=True, gold=100), Item(dear, big=True, gold=600)]
    g = game(Seat(in_play=table, hand=[Item(gem, gold=1000)])).do(Discard(0, "hauler"))
    assert g.legal(0, Sell) == [Sell(0, [cheap, gem]), Sell(0, [dear, gem])]


@pytest.mark.parametrize(
    ("treasures", "shares"), [(0, [0]), (1, [0, 1]), (2, [0, 1, 2]), (5, [0, 1, 5])]
)
def test_help_is_listed_for_nothing_for_one_treasure_and_for_all(treasures, shares):
    g = fight(monster=evolve(OGRE, treasures=treasures), players=2)
    assert g.legal(0, AskHelp) == [AskHelp(0, 1, share) for share in shares]


@pytest.mark.parametrize(("level", "code"), [(3, None), (4, None), (5, "not_losing")])
def test_help_is_asked_for_up_to_a_tie(level, code):
    assert fight(Seat(level=level), monster=Monster("elk", level=4)).refusal(AskHelp(0, 1)) == code


def test_a_released_helper_takes_the_first_pick_along():
    doom = Trap("doom", effect=fx.Death())
    g = helped(Seat(hand=[doom]), share=1, picks_first=True).do(Play(0, "doom", 1), Pass(1))
    assert (g.combat.share, g.combat.picks_first, g.combat.compelled) == (0, False, False)


@pytest.mark.parametrize(("limit", "over"), [(-9, 2), (-4, 1), (-3, 0), (0, 0)])
def test_a_hand_limit_is_never_below_zero(limit, over):
    g = at_end(tweaked(fx.Stat.HAND_LIMIT, limit, hand=loot(2)))
    while gifts := g.legal(0, Give):
        g.do(gifts[0])
    assert (g.hand_sizes[0], g.legal(0, EndTurn)) == (2 - over, [EndTurn(0)])


def test_a_fight_notes_the_revision_of_its_last_change():
    g = fight(Seat(hand=[FLASK]), Seat(in_play=loot(1)))
    assert g.do(Pass(1), AskHelp(0, 1), Decline(1)).combat.changed == 1
    assert g.do(Play(0, "flask", "players"), Pass(2)).combat.changed == 5
    assert g.do(OfferTrade(1, 2, ["t1"]), Accept(2)).combat.changed == 8


@pytest.mark.parametrize(
    ("rules", "table", "allowed"),
    [
        ([], [], False),
        ([fx.WinningLevel(10)], [], False),
        ([fx.WinningLevel(10), fx.Bonus(1, when=fx.Leading())], [], False),
        ([fx.WinningLevel(10, when=fx.Leading())], [], True),
        ([fx.On(events.Sold, fx.NextFight(rules=[fx.WinningLevel(11)]))], [], True),
        ([], [Item("idol", rules=[fx.WinningLevel(10)])], True),
        ([], [Item("idol", rules=[fx.Bonus(1), fx.Adjust(fx.Stat.TREASURES)])], False),
        ([fx.WinningLevel(11)], [], True),
    ],
)
def test_a_player_stands_at_level_10_only_where_the_winning_level_can_differ(rules, table, allowed):
    state = game(Seat(), Seat(in_play=table), sets=[House(*rules)]).state
    state = evolve(state, players=(evolve(state.players[0], level=10), *state.players[1:]))
    if allowed:
        check_invariants(state)
    else:
        with pytest.raises(AssertionError, match="Ann is at the winning level"):
            check_invariants(state)


@pytest.mark.parametrize("word", [fx.LoseAll("power"), fx.LoseItem(), fx.LoseGold(100)])
def test_a_card_is_never_its_own_cost(word):
    rules = [fx.Ability(fx.GainLevels(), cost=word)]
    kind = (
        Power("self", rules=rules)
        if word == fx.LoseAll("power")
        else Item("self", gold=100, rules=rules)
    )
    game(Seat(in_play=[kind])).refuses(Use(0, "self"), "cannot_pay")
    for name in ("other", "toll"):
        g = game(Seat(level=2, in_play=[kind, evolve(kind, id=name, rules=())])).do(Use(0, "self"))
        assert (g[0].level, g[0].in_play) == (3, ("self",))


@pytest.mark.parametrize("cost", [fx.DiscardAtRandom(), fx.DiscardHand(), fx.DiscardCards()])
def test_a_card_in_hand_is_never_its_own_cost(cost):
    bet = Instant("bet", effect=fx.GainLevels(), cost=cost)
    game(Seat(hand=[bet])).refuses(Play(0, "bet"), "cannot_pay")
    for name in ("ante", "chip"):
        assert game(Seat(hand=[bet, Item(name)])).do(Play(0, "bet"))[0].level == 2


@pytest.mark.parametrize("effect", [fx.Prevent(), fx.Reroll(), fx.SetDie()])
def test_an_answer_finds_nothing_in_what_is_pending_for_another_player(effect):
    offer = fx.On(events.Played, effect, may=True, who=fx.Who.OTHERS)
    bet = OneShot("bet", timing=fx.Timing.BEFORE_TRAP, effect=fx.Draw())
    g = game(Seat(hand=[bet]), Seat(in_play=[Item("eye", rules=[offer])]), doors=[PIT]).kick()
    assert g.do(Play(0, "bet")).refuses(Use(1, "eye"), "no_effect").legal(1) == [Pass(1)]


@pytest.mark.parametrize("effect", [fx.Reroll(), fx.SetDie()])
def test_nobody_changes_a_roll_that_is_pending_for_another_player(effect):
    eye = Item("eye", rules=[fx.On(events.Played, effect, may=True, who=fx.Who.OTHERS)])
    bet = OneShot("bet", timing=fx.Timing.AFTER_ROLL, effect=fx.Draw())
    g = fight(Seat(hand=[bet]), Seat(in_play=[eye]), dice=[1]).settle().do(RunAway(0, "ogre"))
    g.do(Play(0, "bet")).refuses(Use(1, "eye"), "no_effect")


def test_a_trigger_hears_only_whom_it_names():
    def ear(who):
        return Seat(
            in_play=[Item(who.value, rules=[fx.On(events.RoomLooted, fx.GainLevels(), who=who)])]
        )

    for who, levels in ((fx.Who.YOU, [2, 1]), (fx.Who.OTHERS, [1, 2]), (fx.Who.EVERYONE, [2, 2])):
        first = game(ear(who)).do(KickDoor(0), LootRoom(0)).levels[0]
        assert [first, game(Seat(), ear(who)).do(KickDoor(0), LootRoom(0)).levels[1]] == levels


@pytest.mark.parametrize("offers", [0, 1, 2])
def test_the_caps_on_offers_are_the_options(offers):
    options = Options(help_requests=offers, trade_offers=offers)
    g = fight(Seat(), Seat(in_play=loot(1)), options=options)
    g.do(*[AskHelp(0, 2), Decline(2), OfferTrade(1, 2, ["t1"]), Decline(2)] * offers)
    g.refuses(AskHelp(0, 2), "too_many_offers").refuses(OfferTrade(1, 2, ["t1"]), "too_many_offers")


def test_an_effect_that_never_ends_is_named_without_a_trigger():
    loop = Instant("loop", effect=fx.Repeat(100, fx.Repeat(100, fx.Do())))
    with pytest.raises(PluginError, match=r"10000 steps in one action\): loop"):
        apply(game(Seat(hand=[loop])).state, Play(0, "loop"))


@pytest.mark.parametrize(("bonus", "needs"), [(3, 2), (4, 1), (9, 1)])
def test_a_run_never_needs_less_than_a_one(bonus, needs):
    g = fight(tweaked(fx.Stat.RUN, bonus)).run_once()
    assert g.seen(events.Ran) == [events.Ran(0, "ogre", needs)]


def test_a_dead_player_who_leaves_is_owed_no_deal():
    g = game(Seat(hand=[Trap("doom", effect=fx.Death())])).settle(Play(0, "doom", 1))
    assert (g[1].owed_deal, g.do(Leave(1))[1].owed_deal) == (True, False)


def test_a_lasting_trap_discards_itself_from_a_dead_players_table():
    curse = Trap("curse", rules=[fx.On(events.Died, fx.DiscardThis())])
    g = game(Seat(hand=[Trap("doom", effect=fx.Death())]), Seat(in_play=[curse]))
    assert g.settle(Play(0, "doom", 1))[1].in_play == ()
