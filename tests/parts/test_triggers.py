"""``On`` hears every event, and its effect can refer to the event's player, card and number."""

import pytest

from munchkin_core import card_face
from munchkin_core import effects as e
from munchkin_core import events as ev
from munchkin_core.actions import AskHelp, Decline, OfferTrade, Pass, Play, Sell, Unequip, Use
from munchkin_core.cards import Instant, Item, Monster
from munchkin_core.effects import On, Who, Zone
from munchkin_core.testing import Seat
from tests.table import NUGGET, fight, game, loot

EVENTS = [event for name in ev.__all__ if not (event := getattr(ev, name)).abstract]


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: event.tag)
def test_every_event_has_its_own_words_for_each_listener(event):
    whos = (Who.YOU, Who.OTHERS, Who.EVERYONE)
    book = game(
        Seat(hand=[Item(who.value, rules=[On(event, e.Draw(), who=who)]) for who in whos])
    ).rulebook
    texts = {card_face(book, who.value).text for who in whos}
    assert len(texts) == 3
    assert not any("happens to" in text or "{" in text for text in texts)


def test_an_effect_refers_to_the_events_player_card_and_number():
    effect = e.Do(
        e.MoveCards(e.Cards(which="that")),
        e.GainLevels(e.ThatMany(divided_by=500)),
        e.Each(Who.CAUSE, e.ChangeSex()),
    )
    g = game(
        Seat(hand=[NUGGET]),
        Seat(in_play=[Item("ear", rules=[On(ev.Sold, effect, who=Who.OTHERS)])]),
    )
    g.do(Sell(0, ["nugget"]))
    assert (g[1].hand, g[1].level, g[0].sex) == (("nugget",), 3, "female")


def test_that_card_is_the_first_that_the_filter_picks():
    rule = On(
        ev.Discarded, e.MoveCards(e.Cards(which="that")), only_cards=e.Cards(by="gold", at_least=1)
    )
    hand = [*loot(1), NUGGET, Instant("toss", effect=e.DiscardHand())]
    assert game(Seat(in_play=[Item("net", rules=[rule])], hand=hand)).do(Play(0, "toss"))[
        0
    ].hand == ("nugget",)


def test_those_cards_are_all_that_the_event_names():
    rule = On(ev.Discarded, e.MoveCards(e.Cards(which="those")), who=Who.OTHERS)
    ann = Seat(hand=[*loot(3), Instant("toss", effect=e.DiscardHand())])
    g = game(ann, Seat(in_play=[Item("net", rules=[rule])])).do(Play(0, "toss"))
    assert (g.choices, g.choose("t2")[1].hand) == (["t1", "t2", "t3"], ("t2",))


def test_a_card_that_is_drawn_face_down_is_not_that_card():
    rule = On(ev.Drew, e.MoveCards(e.Cards(which="that")), who=Who.OTHERS)
    ann = Seat(hand=[Instant("dig", effect=e.Draw())])
    g = game(ann, Seat(in_play=[Item("net", rules=[rule])]), treasures=loot(1)).do(Play(0, "dig"))
    assert (g[0].hand, g[1].hand) == (("t1",), ())


@pytest.mark.parametrize(
    "effect", [e.Do(), e.If(e.LevelAtLeast(5), e.Draw()), e.LoseLevels(), e.LoseAll("class")]
)
def test_a_trigger_that_changes_nothing_says_nothing(effect):
    g = game(Seat(in_play=[Item("ear", rules=[On(ev.DoorKicked, effect)])])).kick()
    assert g.events == [ev.DoorKicked(0, None)]


def test_a_trigger_that_changes_something_is_told_first():
    g = game(Seat(in_play=[Item("ear", rules=[On(ev.DoorKicked, e.NextFight(1))])])).kick()
    assert g.events == [
        ev.DoorKicked(0, None),
        ev.Used(0, "ear", "next_fight"),
        ev.Granted(0, "next", 1),
    ]


def test_a_rule_works_only_from_where_it_says():
    rule = On(ev.DoorKicked, e.GainLevels(), works_from=Zone.DISCARD)
    card = Item("ghost", rules=[rule])
    assert game(discards=[card]).kick()[0].level == 2
    assert game(Seat(in_play=[card])).kick()[0].level == 1
    assert game(Seat(hand=[card])).kick()[0].level == 1


def test_a_card_in_the_discards_comes_back_once_however_many_hear_it():
    rule = On(ev.MonsterAppeared, e.FightThis(), who=Who.EVERYONE, works_from=Zone.DISCARD)
    g = fight(discards=[Monster("ghost", rules=[rule])])
    assert (g.combat.monsters, len(g.seen(ev.Used))) == (("ogre", "ghost"), 1)


def test_a_card_hears_an_event_about_itself_wherever_it_lies():
    this = e.Cards(which="this")
    rules = [
        On(ev.Played, e.GainLevels(3), only_cards=this, name="up"),
        On(ev.Sold, e.ChangeSex(), only_cards=this),
    ]
    g = game(Seat(hand=[Item("idol", gold=1000, rules=rules), NUGGET]))
    assert g.copy().do(Sell(0, ["idol"]))[0].sex == "female"
    assert g.do(Play(0, "idol"), Play(0, "nugget"))[0].level == 4
    assert (g.do(Sell(0, ["idol"]))[0].sex, len(g.seen(ev.Used))) == ("female", 1)


def test_an_ability_works_from_the_hand():
    rule = e.Ability(e.GainLevels(), cost=e.DiscardThis(), works_from=Zone.HAND)
    g = game(Seat(hand=[Item("pill", rules=[rule])]))
    assert g.copy().do(Play(0, "pill")).legal(0, Use) == []
    assert (g.do(Use(0, "pill"))[0].level, g[0].hand) == (2, ())


@pytest.mark.parametrize("rule", [On(ev.Passed, e.Draw(), may=True), On(ev.Passed, e.May(e.Do()))])
def test_a_question_after_each_pass_does_not_keep_a_fight_open(rule):
    assert fight(Seat(), Seat(in_play=[Item("ear", rules=[rule])])).end_turn().turns == 2


def test_everyone_gets_a_say_again_when_equipping_triggers_a_rule():
    horn = Item("horn", rules=[On(ev.Unequipped, e.Boost(5))])
    g = fight(Seat(), Seat(in_play=[horn, NUGGET])).do(Pass(0), Pass(2))
    assert g.do(Unequip(1, "nugget")).waiting == (0, 1, 2)


def test_a_refusal_to_help_is_a_declined_offer_too():
    rules = [
        On(ev.HelpRefused, e.ChangeSex(), name="one"),
        On(ev.Declined, e.GainLevels(), name="two"),
    ]
    bo = Seat(in_play=[Item("ear", rules=rules)])
    g = fight(Seat(), bo).do(AskHelp(0, 1), Decline(1))
    assert (g[1].sex, g[1].level) == ("female", 2)
    g = game(Seat(in_play=[NUGGET]), bo).do(OfferTrade(0, 1, ["nugget"]), Decline(1))
    assert (g[1].sex, g[1].level) == ("male", 2)
