"""Each kind of mistake that authors make is reported under its card, and honest cards are not."""

import random
import re
import subprocess
import sys
import time

import pytest
from attrs import frozen

from munchkin_core import PileInfo, PluginError, SetInfo, StatInfo, events
from munchkin_core import effects as fx
from munchkin_core.cards import CharacterClass, Instant, Item, Monster, OneShot, Power, Trap
from munchkin_core.events import Event
from munchkin_core.extend import (
    ALL,
    Adjustment,
    CardId,
    Condition,
    CustomAction,
    Data,
    Effect,
    Pick,
    Zone,
    has_identity,
    refuse,
    say,
)
from munchkin_core.testing import Problem, SetCheckError, SetReport, check_set
from tests.plugins.planting import plugin


def effect(run, words="Something happens.", **methods):
    """Return an effect of a new class, named after the function that it runs."""
    body = {"run": run, "text": lambda self: (say(words),), "public": ALL, **methods}
    return frozen(type(run.__name__.title().replace("_", ""), (Effect,), body))()


def condition(holds):
    body = {"holds": holds, "clause": lambda self: say("it is so")}
    return frozen(type(holds.__name__.title().replace("_", ""), (Condition,), body))()


def rival(ctx, scope):
    return ctx.players[(scope.seat + 1) % len(ctx.players)]


@frozen
class Saw(Event):
    public = ALL
    reveals = True
    cards: tuple[CardId, ...]

    def text(self):
        return say("{seat} sees {cards}.", seat=self.seat, cards=self.cards)


@frozen
class Peeked(Event):
    public = ("seat",)
    secret = {"cards": ("seat",)}  # noqa: RUF012
    template = "{seat} looks at some cards."
    cards: tuple[CardId, ...] = ()


@frozen
class PeekedForGood(Peeked):
    public, secret, reveals = Peeked.public, Peeked.secret, True


@frozen
class Landed(Event):
    public = ALL
    face: int

    def text(self):
        return say("{seat} lands {pounds}." if self.face == 6 else "{seat} waits.", seat=self.seat)


@frozen
class Kept(Data):
    cards: tuple[str, ...]


@frozen
class Wished(Data):
    turn: int
    seat: int


TYPES = (Saw, Peeked, PeekedForGood, Landed, Kept, Wished)
USES = []


def spy(self, ctx, scope):
    ctx.emit(Saw(scope.seat, rival(ctx, scope).hand))


def spy_in_private(self, ctx, scope):
    ctx.emit(PeekedForGood(scope.seat, rival(ctx, scope).hand))


def peek(self, ctx, scope):
    ctx.emit(Peeked(scope.seat, ctx.doors.draw[:1]))


def keep_the_hand(self, ctx, scope):
    ctx.store(Kept(ctx.players[scope.seat].hand))


def dig(self, ctx, scope):
    first, _, _ = ctx.draw(fx.Deck.TREASURES, 3)
    ctx.move(first, Zone.HAND, scope.seat)


def envy(self, ctx, scope):
    others = [p.level for seat, p in enumerate(ctx.players) if p.alive and seat != scope.seat]
    ctx.then(scope, fx.Draw(count=1 + (max(others) > 5)))


def by_level(self, ctx, scope):
    ctx.then(scope, fx.Draw(count=(1, 1, 1, 2, 2, 2, 3, 3, 3)[ctx.players[scope.seat].level - 1]))


def by_seat(self, ctx, scope):
    ctx.then(scope, fx.Draw(count=(2, 2, 1, 1, 1)[len(ctx.players) - 2]))


def share_out(self, ctx, scope):
    ctx.then(scope, fx.Draw(count=1 + 2 // len(ctx.players[scope.seat].hand)))


def usurp(self, ctx, scope):
    ctx.turn = scope.seat


def promote(self, ctx, scope):
    ctx.update(scope.seat, level=2)


def count_uses(self, ctx, scope):
    USES.append(scope.seat)
    ctx.then(scope, fx.Draw())


def gamble(self, ctx, scope):
    ctx.then(scope, fx.Draw(count=random.choice((1, 1))))


def tell_the_time(self, ctx, scope):
    ctx.then(scope, fx.Draw(count=1 + (time.time() < 0)))


def fish(self, ctx, scope):
    ctx.emit(Landed(scope.seat, ctx.roll(scope.seat)))


def wish(self, ctx, scope):
    ctx.store(Wished(ctx.turns, scope.seat))
    ctx.then(scope, fx.Draw())


def unless_just_wished(self, table, scope):
    return refuse("wished", "No.") if Wished(table.turns, scope.seat) in table.data else None


def unless_a_rival_holds_a_monster(self, table, scope):
    held = [table.rulebook.traits[card].foe for card in rival(table, scope).hand]
    return None if any(held) else refuse("none", "No.")


def tip(self, ctx, scope):
    ctx.then(scope, fx.Draw(count=2 if ctx.combat and ctx.combat.helper else 1))


def shatter(self, ctx, scope):
    for card in ctx.players[scope.seat].equipped:
        ctx.move(card, Zone.DISCARD)


def tax(self, ctx, scope):
    items = [ctx.rulebook.traits[card].gear for card in ctx.players[scope.seat].in_play]
    if any(items):
        ctx.lose_levels(scope, max(1 for gear in items if gear and not gear.big))


def appraise(self, ctx, scope):
    ctx.deal(scope, fx.Deck.TREASURES, 1, Zone.HAND)
    ctx.emit(events.Revealed(scope.seat, ctx.players[scope.seat].hand[-1:]))


def pawn(self, ctx, scope):
    ctx.send(scope, ctx.players[scope.seat].hand[:1], Zone.DISCARD)


def crown(self, ctx, scope):
    if ctx.players[scope.seat].level >= 10:
        ctx.win(scope.seat)


def has_a_helper(self, table, scope):
    return bool(table.combat and table.combat.helper)


def idle(self, ctx, scope):
    pass


def draw(self, ctx, scope):
    ctx.then(scope, fx.Draw())


def holds_a_monster(self, table, scope):
    return any(table.rulebook.traits[card].foe for card in table.players[scope.seat].hand)


def has_the_first_copy(self, table, scope):
    return "bog/it" in table.players[scope.seat].in_play


@frozen
class Rob(Pick):
    public = ALL

    def options(self, table, scope):
        return ("left", "right")

    def pick(self, ctx, scope, option):
        ctx.then(scope, fx.Draw(count=1 // (1 - any(player.left for player in ctx.players))))

    def text(self):
        return (say("Choose a side."),)


@frozen
class Bet(Rob):
    def options(self, table, scope):
        return (10, 20)


@frozen
class Haggle(CustomAction):
    card: CardId

    @classmethod
    def candidates(cls, table, seat):
        return [cls(seat, card) for card in table.players[seat].equipped]

    def refusal(self, table):
        is_item = table.rulebook.traits[self.card].gear and not table.combat
        return None if is_item and has_identity(table, self.seat, "bog/it") else refuse("no", "No.")

    def perform(self, ctx):
        ctx.move(self.card, Zone.DISCARD)
        ctx.emit(events.Discarded(self.seat, (self.card,)))

    def text(self):
        return say("Haggle")


@frozen
class Misspelt(Adjustment):
    topic = "strenght"

    def amount(self, table, scope):
        return 1

    def sentences(self):
        return (say("+1."),)


def instant(*args, **methods):
    return [Instant("it", effect=effect(*args, **methods))]


def item(*rules, **fields):
    return [Item("it", rules=rules, **fields)]


def on_your_turn(what, cost=None, **fields):
    return fx.Ability(what, timing=fx.Timing.OWN_TURN, cost=cost, **fields)


def in_a_fight(cost=None, **fields):
    return fx.Ability(fx.Boost(1), timing=fx.Timing.OWN_FIGHT, cost=cost, **fields)


THIS = fx.Cards(which="this")
LOOP = "it gains without bound"
PROBLEMS = {
    "no cards to draw": (instant(dig), "ValueError"),
    "no living rival": (instant(envy), "ValueError"),
    "a long game": (instant(by_level), "IndexError"),
    "many seats": (instant(by_seat), "IndexError"),
    "an empty hand": (instant(share_out), "ZeroDivisionError"),
    "only Big items": ([Monster("it", level=20, bad_stuff=effect(tax))], "ValueError"),
    "a player who leaves": ([Instant("it", effect=Rob())], "ZeroDivisionError"),
    "numbers as options": ([Instant("it", effect=Bet())], "is taken for a seat"),
    "a rare sentence": (instant(fish), "has no value for {pounds}"),
    "a free ability": (item(in_a_fight()), f"{LOOP}: each round of a loop gives +1 strength"),
    "a card that comes back": ([OneShot("it", effect=fx.Do(fx.Boost(2), fx.TakeThis()))], LOOP),
    "gear that pays": (item(fx.On(events.Equipped, fx.Draw(), only_cards=THIS), bonus=1), LOOP),
    "a cost that is free": (item(in_a_fight(effect(idle))), LOOP),
    "two that pay for each other": (
        [
            *item(on_your_turn(fx.Draw(count=2), fx.LoseLevels())),
            Power("partner", rules=[on_your_turn(fx.GainLevels(), fx.DiscardCards())]),
        ],
        LOOP,
    ),
    "a cost that comes back": (
        [
            *item(in_a_fight(fx.DiscardCards(source=fx.From.HAND))),
            Item("partner", rules=[fx.On(events.Discarded, fx.TakeThis(), only_cards=THIS)]),
        ],
        LOOP,
    ),
    "a cap for the last player only": (
        item(fx.Ability(effect(wish, refusal=unless_just_wished)), copies=2),
        LOOP,
    ),
    "rivals who feed each other": (
        [
            *item(fx.On(events.Drew, fx.Draw(fx.Deck.DOORS), who=fx.Who.OTHERS)),
            Item("partner", rules=[fx.On(events.Drew, fx.Draw(), who=fx.Who.OTHERS)]),
        ],
        LOOP,
    ),
    "a free gamble": (item(fx.Ability(fx.RollDie(3, high=fx.GainLevels()))), LOOP),
    "a trigger that feeds itself": (item(fx.On(events.Drew, fx.Draw())), LOOP),
    "turns without end": (
        item(on_your_turn(fx.PlayNext(), fx.DiscardCards(), per_turn=1)),
        "8 turns in a row",
    ),
    "a public event": (instant(spy, "Look at a hand, and do not show it."), "the event Saw"),
    "a telling bonus": (item(fx.Bonus(2, when=condition(holds_a_monster))), "the strength of"),
    "a telling refusal": (
        instant(draw, refusal=unless_a_rival_holds_a_monster),
        "legal actions gives away cards",
    ),
    "a secret in data": (instant(keep_the_hand), "all Data is public"),
    "a look and an undo": (item(on_your_turn(effect(peek), per_turn=1)), "can then be undone"),
    "a global": (instant(count_uses), "it changes USES"),
    "random": (instant(gamble), "Python's random module"),
    "the clock": (instant(tell_the_time), "uses the clock"),
    "a field of the engine": (instant(usurp), "it sets ctx.turn"),
    "a field of a player": (instant(promote), "level with ctx.update"),
    "unlike copies": (
        item(fx.Bonus(2, when=condition(has_the_first_copy)), copies=2),
        "two copies of a card differently",
    ),
}
REMARKS = {
    "a win": ([Trap("it", effect=fx.GainLevels(2, can_win=True))], "win the game without a kill"),
    "an idle effect": (instant(idle), "its effect Idle never changed anything"),
    "a blank card": ([Trap("it")], "it does nothing"),
    "a stat that nothing reads": (item(Misspelt()), "did you mean 'strength'?"),
    "seat 0": (instant(tip), "write 'ctx.combat.helper is not None'"),
    "seat 0 in a condition": (item(fx.Bonus(1, when=condition(has_a_helper))), "is not None"),
    "nothing to pay": (item(in_a_fight(effect(pawn), per_fight=1)), "accepted, and took nothing"),
    "level 10 in a long game": (item(fx.On(events.Killed, effect(crown))), "below the winning"),
    "no patience": (instant(appraise, "Draw a card and show it."), "give what comes next"),
    "a silent loss": ([Trap("it", effect=effect(shatter))], "use ctx.send"),
}
BYSTANDER = Trap("bystander", effect=fx.LoseLevels())


def problems_of(*cards, **hooks):
    with pytest.raises(SetCheckError) as caught:
        check_set(plugin(*cards, **{"types": TYPES, **hooks}), games=0)
    return caught.value.problems


def paste(problem, bog):
    names = {"bog": bog}
    exec(problem.test, names)
    next(names[name] for name in names if name.startswith("test_"))()


@pytest.mark.parametrize(("cards", "said"), PROBLEMS.values(), ids=PROBLEMS)
def test_a_mistake_is_told_under_its_card_with_a_short_story_and_a_test(cards, said):
    (problem,) = problems_of(*cards, BYSTANDER)
    assert isinstance(problem, Problem)
    assert said in problem.text
    assert all(f"bog/{card.id}" in problem.summary for card in cards)
    assert "bystander" not in problem.summary + problem.test
    assert USES == []
    if said != "uses the clock":  # that is read from the code
        assert "\n7. " not in problem.story.partition("One round")[0]
        with pytest.raises((AssertionError, PluginError)):
            paste(problem, plugin(*cards, BYSTANDER, types=TYPES))


def test_the_pasted_test_passes_once_the_card_is_mended():
    (problem,) = problems_of(*item(in_a_fight()))
    assert "One round of the loop:\n1. Ann: Use It" in problem.story
    paste(problem, plugin(*item(in_a_fight(per_fight=2))))


def test_an_action_that_takes_more_than_it_lists_is_found_under_the_card_that_it_names():
    (problem,) = problems_of(CharacterClass("it"), types=[Haggle])
    assert problem.card == "bog/it"
    assert "is accepted, and was not listed" in problem.text


def test_a_card_that_only_a_broken_one_brings_into_play_is_not_blamed():
    def pick_fruit(self, ctx, scope):
        ctx.move(ctx.draw("orchard", 1)[0], Zone.HAND, scope.seat)
        raise KeyError("worm")

    info = SetInfo("bog", piles=[PileInfo("orchard")])
    problems = problems_of(*instant(pick_fruit), Item("apple", pile="orchard"), set=info)
    assert [problem.card for problem in problems] == ["bog/it"]


def test_the_order_of_a_python_set_is_found_in_another_process(tmp_path):
    (tmp_path / "fen.py").write_text(
        """
from attrs import frozen
from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import Trap
from munchkin_core.extend import Effect, Zone, say

@frozen
class Drop(Effect):
    def run(self, ctx, scope):
        ctx.send(scope, list(set(ctx.players[scope.seat].in_play))[:1], Zone.DISCARD)

    def text(self):
        return (say("Lose a card."),)

@hookimpl
def munchkin_set():
    return SetInfo("fen")

@hookimpl
def munchkin_cards():
    return [Trap("it", effect=Drop())]
"""
    )
    command = [sys.executable, "-m", "munchkin_core", "check", "fen.py", "--games", "0"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 1
    assert "card 'fen/it': it gives another result in another process" in run.stdout


@pytest.mark.parametrize(("cards", "said"), REMARKS.values(), ids=REMARKS)
def test_what_may_be_meant_is_a_note(cards, said):
    report = check_set(plugin(*cards, BYSTANDER), games=0, quick=not re.search("win|took", said))
    assert isinstance(report, SetReport)
    assert any(note.startswith("card 'bog/it'") and said in note for note in report.notes)
    assert "bystander" not in str(report)


HONEST = {
    "a private look": instant(spy_in_private, "Look at a hand."),
    "an open look": instant(spy, "The next player shows their hand."),
    "real costs and caps": [
        *item(in_a_fight(fx.DiscardCards()), on_your_turn(fx.Draw(), fx.LoseLevels(), name="dig")),
        Power("other", rules=[on_your_turn(fx.GainLevels(), fx.DiscardCards(), per_turn=1)]),
        Item("watch", rules=[on_your_turn(fx.PlayNext(), fx.LoseLevels(), per_turn=1)]),
        Item("echo", rules=[fx.On(events.Drew, fx.Draw(), per_turn=2)]),
    ],
    "a card for a helper": item(fx.On(events.HelpedKill, fx.Draw(), per_fight=1)),
    "high costs": [
        Instant("ransom", effect=fx.Draw(), cost=fx.LoseGold(5000)),
        Instant("library", effect=fx.Draw(), when=fx.HandAtLeast(12)),
        Item("auction", rules=[on_your_turn(fx.Draw(), fx.LoseGold(6000), per_turn=1)]),
    ],
    "a stat that takes long to grow": [
        *item(fx.Bonus(1, when=fx.Compare(fx.StatOf("fame"), at_least=8))),
        Instant("praise", effect=fx.ChangeStat("fame", 1)),
    ],
}


@pytest.mark.parametrize("cards", HONEST.values(), ids=HONEST)
def test_honest_cards_draw_no_remark(cards):
    bog = plugin(*cards, types=TYPES, set=SetInfo("bog", stats=[StatInfo("fame")]))
    assert check_set(bog, games=0).notes == ()


def test_progress_is_told_for_each_stage():
    told = []
    bog = plugin(*item(in_a_fight(fx.DiscardCards())), BYSTANDER)
    check_set(bog, games=1, quick=True, progress=lambda *step: told.append(step))
    assert told == [("cards", 1, 2), ("cards", 2, 2), ("loops", 1, 1), ("games", 1, 1)]
