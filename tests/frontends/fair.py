"""A small set with a pile, a stat, a slot and a poll, and a table that shows all of them."""

import sys

from attrs import frozen

from munchkin_core import PileInfo, SetInfo, StatInfo, apply, hookimpl
from munchkin_core.actions import Choose, Play, Use
from munchkin_core.cards import Attachment, Instant, Item, Monster, Race, SharedCard, Sidekick
from munchkin_core.effects import (
    Ability,
    Cards,
    Carry,
    Do,
    Kill,
    MoveCards,
    PlayNext,
    ReverseOrder,
    Skip,
    ThisTurn,
    Timing,
    Zone,
)
from munchkin_core.extend import ALL, Poll, say
from munchkin_core.testing import Seat, scenario


@frozen
class Lunch(Poll):
    public = ALL

    def options(self, table, scope):
        return ("soup", "pie") if scope.seat else ("soup", "jelly")

    def tally(self, ctx, scope, answers):
        pass

    def text(self):
        return (say("Everyone orders lunch."),)


@hookimpl
def munchkin_set():
    return SetInfo(
        "fair",
        piles=[PileInfo("rides", face_up=True)],
        stats=[StatInfo("luck", base=3, words="Good luck")],
        slots=[StatInfo("pocket")],
    )


@hookimpl
def munchkin_cards():
    return [
        *(SharedCard(name, pile="rides") for name in ("swing", "slide", "wheel", "dodgems")),
        Race("elf"),
        Instant("lunch", effect=Lunch(), timing=Timing.OWN_TURN),
    ]


def busy_table():
    """Return Ann's turn. She holds Lunch, and Zap to kill the Rat behind the door."""
    burn = MoveCards(Cards(zone=Zone.DECK, pile="rides"), Zone.OUT, pick_by="first")
    chaos = Do(ReverseOrder(), PlayNext(), Skip(), ThisTurn(bonus=1), burn)
    ann = Seat(
        in_play=[
            "fair/elf",
            Attachment("tall", on=Cards(keyword="race"), bonus=1),
            Sidekick("mule", rules=[Ability(Carry(), timing=Timing.OWN_TURN)]),
            Item("anvil", bonus=3, slot="pocket"),
        ],
        hand=[
            Attachment("taller", on=Cards(attached=True), bonus=2),
            Attachment("rust", on=Cards(zone=Zone.SHARED)),
            Instant("chaos", effect=chaos, timing=Timing.OWN_TURN),
            Instant("zap", effect=Kill(), timing=Timing.ANY_FIGHT),
            "fair/lunch",
        ],
    )
    state = scenario(
        ann,
        Seat(hand=["fair/dodgems"]),
        sets=[sys.modules[__name__]],
        doors=[Monster("rat")],
        piles={"rides": ["fair/slide"]},
        shared=["fair/swing"],
    )
    for action in (
        Play(0, "taller", "tall"),
        Play(0, "rust", "fair/swing"),
        Play(0, "chaos"),
        Use(0, "mule", "carry"),
        Choose(0, "anvil"),
    ):
        state = apply(state, action)
    return state
