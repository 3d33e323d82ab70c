"""The rules go by a card's traits. A keyword on one card only lets other cards refer to it."""

import pytest
from attrs import evolve, frozen

from munchkin_core import SetupError, events
from munchkin_core import effects as fx
from munchkin_core.actions import LookForTrouble, Play
from munchkin_core.cards import CancelTrap, Card, Instant, Item, Monster, Power, Slot
from munchkin_core.extend import Foe, Gear, Kind, Traits, say
from munchkin_core.testing import Seat
from tests.table import blanks, fight, game

TRUCK = Item("truck", keywords=["monster"])


def test_a_keyword_does_not_make_a_monster():
    whistle = Instant("whistle", effect=fx.Summon())
    game(Seat(hand=[TRUCK])).kick().refuses(LookForTrouble(0, "truck"), "not_a_monster")
    g = fight(Seat(hand=[TRUCK, whistle, *blanks(1)]))
    g.refuses(Play(0, "d1", "truck"), "bad_target").refuses(Play(0, "whistle"), "no_effect")


def test_a_keyword_does_not_make_an_undead():
    ghoul = Monster("ghoul", undead=True)
    g = fight(Seat(hand=[ghoul]), monster=Monster("actor", keywords=["undead"]))
    g.refuses(Play(0, "ghoul"), "not_playable")


def test_a_keyword_does_not_make_a_trap():
    snare = Item("snare", keywords=["trap"], rules=[fx.Ability(fx.NextFight(1))])
    g = fight(Seat(level=9, in_play=[snare]), Seat(hand=[CancelTrap("wish")]))
    g.refuses(Play(1, "wish", "snare"), "bad_target")
    assert g.do(*g.legal(0)[1:2]).settle()[0].in_play == ("snare",)


def test_a_keyword_does_not_switch_off_a_trigger():
    tonic = Item("tonic", keywords=["enhancer"], rules=[fx.On(events.DoorKicked, fx.GainLevels())])
    assert game(Seat(in_play=[tonic])).kick()[0].level == 2


@pytest.mark.parametrize(
    ("card", "effect"),
    [
        (Item("it", keywords=["big"]), fx.LoseItem(big=True)),
        (Item("it", big=True, keywords=["small"]), fx.LoseItem(big=False)),
        (Item("it", keywords=["headgear"]), fx.LoseItem(slot=Slot.HEADGEAR)),
        (Power("it", keywords=["item"]), fx.LoseItem()),
    ],
)
def test_a_keyword_gives_no_size_and_no_slot(card, effect):
    g = game(Seat(in_play=[card], hand=[Instant("loss", effect=effect)])).do(Play(0, "loss"))
    assert g[0].in_play == ("it",)


def test_a_keyword_that_the_backs_do_not_show_is_asked_about():
    loss = Instant("loss", effect=fx.DiscardCards(keyword="door", source=fx.From.HAND))
    g = game(Seat(hand=[loss, Item("hatch", keywords=["door"])])).do(Play(0, "loss"))
    assert g.asked == ("discard", 0, ("hatch",))


@frozen(kw_only=True)
class Own(Card):
    words: tuple[str, ...] = ()
    kind: Kind | None = None
    fights: bool = True

    def traits(self):
        foe = Foe(level=1) if self.fights else None
        keywords = frozenset(self.words + self.keywords)
        return Traits(kind=self.kind, keywords=keywords, foe=foe, gear=Gear())

    def sentences(self):
        return (say("Own."),)


def traits(card):
    return game(Seat(hand=[card])).rulebook.traits[card.id]


def test_a_class_of_card_may_state_its_traits_by_keywords():
    known = traits(Own("it", words=("item", "monster", "big", "undead")))
    assert (known.kind, known.gear.big, known.foe.undead) == (Kind.MONSTER, True, True)
    known = traits(Own("it", keywords=("monster", "big", "undead")))
    assert (known.kind, known.gear.big, known.foe.undead) == (None, False, False)


def test_a_kind_is_a_keyword_too():
    assert traits(Own("it", kind=Kind.TRAP)).keywords == {"door", "trap", "item"}


def test_a_monster_needs_something_to_fight():
    harmless = Own("it", words=("monster",), fights=False)
    assert traits(harmless).kind is None
    with pytest.raises(SetupError, match="the traits of a monster need a foe"):
        traits(evolve(harmless, kind=Kind.MONSTER))
