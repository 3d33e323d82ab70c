"""The rules text that each word of the vocabulary generates."""

import re

import pytest
from attrs import evolve

from munchkin_core import SetupError, StatInfo, card_face, cards, dumps, effects, loads
from munchkin_core import effects as e
from munchkin_core.actions import Play, Sell
from munchkin_core.cards import Aim, Instant, Monster, Power, Trap
from munchkin_core.effects import (
    Cards,
    Deck,
    From,
    Kind,
    Players,
    Sex,
    Slot,
    Stat,
    Step,
    Timing,
    Who,
    Zone,
)
from munchkin_core.events import Killed, LevelsLost
from munchkin_core.extend import Amount, Condition, Effect, Modifier
from munchkin_core.testing import Seat, scenario
from tests.table import House

UP, DIE = e.GainLevels(), e.Death()
NERVE = House(stats=[StatInfo("nerve")])
HIGH = e.LevelAtLeast(5)

EFFECTS = {
    e.GainLevels(2, can_win=True): "Go up 2 levels (this can win the game).",
    e.LoseLevels(): "Lose a level.",
    e.DropToLowest(): "Drop to the level of the lowest player.",
    e.ChangeSex(): "Change sex.",
    DIE: "You die.",
    e.Win(): "You win the game.",
    e.Do(): "Do nothing.",
    e.If(HIGH, DIE): "If your level is 5 or more, you die.",
    e.If(e.Not(HIGH), e.Do(UP, UP), DIE): (
        "If your level is 4 or less, go up a level and go up a level. Otherwise, you die."
    ),
    e.VictimChooses(UP, DIE): "Either go up a level, or die.",
    e.RivalChooses(UP, DIE): "Either go up a level, or die, as the next player chooses.",
    e.Do(e.Each(Who.NEXT, DIE), e.If(HIGH, DIE), e.May(UP)): (
        "The next player dies. Then, if your level is 5 or more, you die. Then you may go up a "
        "level."
    ),
    e.Do(e.VictimChooses(UP, DIE), UP): "Either go up a level, or die. Then go up a level.",
    e.NextFight(rules=[e.Bonus(1, when=HIGH), e.NoEscape()]): (
        "In your current or next fight, +1 to your strength if your level is 5 or more. "
        "In your current or next fight, you cannot escape."
    ),
    e.May(UP): "You may go up a level.",
    e.Each(Who.OTHERS, UP): "Each other player goes up a level.",
    e.Each(Who.EVERYONE, UP, unless_class="x/elf"): (
        "Each player who is not an Elf goes up a level."
    ),
    e.PickRival(UP): "Another player of your choice goes up a level.",
    e.RollDie(1, DIE): "Roll the die. On a 1, you die.",
    e.RollDie(5, high=DIE): "Roll the die. On a 6, you die.",
    e.RollDie(2, DIE, UP): "Roll the die. On 2 or less, you die. On 3 or more, go up a level.",
    e.RollTimes(UP): "Roll the die and go up that many levels.",
    e.Draw(): "Draw a Treasure.",
    e.DrawAndKeep(Deck.DOORS, 3): "Draw 3 Doors and keep only one.",
    e.Salvage(): "Take one of the last 5 Treasures discarded.",
    e.Salvage(Deck.DOORS, 1): "Take the last Door discarded.",
    e.Steal(): "Take an item from another player.",
    e.Steal(from_victim=True): "Take an item from the player who caused it.",
    e.Steal("gun"): "Take a Gun item from another player.",
    e.Steal("gun", from_victim=True): "Take a Gun item from the player who caused it.",
    e.Steal("whip"): "Take a Whip item from another player.",
    e.Steal("whip", from_victim=True): "Take a Whip item from the player who caused it.",
    e.Pickpocket(): "Take a random card from another player's hand.",
    e.Pickpocket(from_victim=True): "Take a random card from the hand of the player who caused it.",
    e.TakeThis(): "Take this card into your hand.",
    e.LoseItem(): "Lose an item.",
    e.LoseItem(best=True): "Lose your item with the highest bonus.",
    e.LoseItem(slot=Slot.ARMOR): "Lose the Armor that you wear.",
    e.LoseItem(slot=Slot.ONE_HAND, count=2): "Lose 2 one-handed items in use.",
    e.LoseItem(big=True, keyword="gun"): "Lose a Big item that is a Gun card.",
    e.LoseItem(big=False, best=True): "Lose your small item with the highest bonus.",
    e.LoseItem(keyword="gun", count=2): "Lose 2 Gun items.",
    e.DiscardCards(count=2): "Discard 2 cards.",
    e.DiscardCards(keyword="trap"): "Discard a Trap.",
    e.DiscardCards(source=From.HAND): "Discard a card from your hand.",
    e.DiscardCards(source=From.HAND, keyword="door"): "Discard a Door from your hand.",
    e.DiscardCards(source=From.TABLE): "Discard a card from your table.",
    e.DiscardCards(source=From.TABLE, keyword="class"): "Lose a class.",
    e.LoseAll(): "Lose all items on your table.",
    e.LoseAll("big"): "Lose all Big items on your table.",
    e.LoseAll("power"): "Lose all your Powers.",
    e.LoseGold(500): "Lose items worth at least 500 gold from your table.",
    e.DiscardHand(): "Discard your whole hand.",
    e.DiscardAtRandom(): "Discard a random card from your hand.",
    e.DiscardThis(): "Discard this card.",
    e.Boost(2): "Give the players +2.",
    e.Boost(2, monsters=True): "Give the monsters +2.",
    e.AddTreasure(): "Make this fight worth one more treasure.",
    e.Dismiss(): "Send a monster away (it gives no level and no treasure).",
    e.Dismiss(friendly=True, treasure=True): (
        "Make a monster friendly (it leaves its treasure, but gives no level)."
    ),
    e.Summon(): "Add a monster from your hand to the fight.",
    e.FightThis(): "Bring the monster at hand into the fight.",
    e.CompelHelp(): (
        "Force another player to help you (not in a fight that would win you the game)."
    ),
    e.NextFight(-5): "Get -5 strength in your current or next fight.",
    e.ThisFight(rules=[e.NoEscape()]): "In this fight, you cannot escape.",
    e.Escape(): "Escape from all monsters without a roll, unless there is no escape.",
    e.Escape(partner=True): (
        "Escape from all monsters without a roll, unless there is no escape (you may take the "
        "other player in the fight along)."
    ),
    e.BoostRun(1): "Get +1 on the roll to run away.",
    e.Reroll(): "Roll that die again.",
    e.SetDie(): "Turn the die to any face.",
    e.Prevent(): "Cancel that.",
    e.ChangeStat("nerve", -2): "Lose 2 Nerve.",
    e.Kill(among=Cards(by="level", at_most=e.Level())): (
        "Kill a monster with a level of X or less outright, for the usual rewards. X is your level."
    ),
    e.TakeOverFight(): (
        "Take over the fight and its rewards (the old fighter's turn then goes on, and the room"
        " may be looted)."
    ),
    e.Pay(e.LoseItem(), e.Draw(count=e.Paid("gold", divided_by=500)), DIE): (
        "Lose an item if you can. Once that is paid, draw X Treasures. X is the total price of "
        "the cards just paid, divided by 500 and rounded down. If you cannot, you die."
    ),
    e.Repeat(e.Count(Players(rank="higher")), UP): (
        "Once for each other player of a higher level than you, go up a level."
    ),
    e.ThisTurn(2): "Get +2 strength until the end of this turn.",
    e.RollDie(then=e.DiscardCards(count=e.ThatMany())): (
        "Roll the die and discard X cards. X is the roll."
    ),
    e.DiscardCards(count=e.AnyNumber(3), among=Cards(kind=Kind.MONSTER)): (
        "Discard from 1 to 3 monsters."
    ),
    e.Draw(Deck.DOORS, face_up=True): "Draw a Door face up.",
    e.MoveCards(Cards(zone=Zone.DISCARD, kind=Kind.CLASS, top=1), Zone.TABLE): (
        "Move the top class from the discards onto your table."
    ),
    e.MoveCards(Cards(zone=Zone.HAND), Zone.DECK, count=2, pick_by="random", place="bottom"): (
        "Move 2 cards from your hand to the bottom of the deck at random."
    ),
    e.MoveCards(Cards(big=True), Zone.TABLE, every=True, receiver=Who.NEXT): (
        "Move all Big items from your table onto the table of the next player."
    ),
    e.Attach(Cards(item=True, owner=Who.OTHERS)): (
        "Attach this card to an item on the table of another player."
    ),
    e.Carry(): (
        "Give this card an item to carry (that item is free of its slot, size, class, race and "
        "sex limits, and is lost with this card)."
    ),
    e.Change(set_to=2, times=3, by=-1): (
        "Set the step's number to 2, multiply the step's number by 3 and lower the step's "
        "number by 1."
    ),
    e.Change(player=Who.CAUSE, from_discards=True): (
        "Take the top discard in place of one card and make it happen to the player who caused "
        "it instead."
    ),
    e.Skip(): "Miss your next turn.",
    e.PlayNext(): "Take an extra turn after this turn.",
    e.PlayNext(extra=False): "Take the next turn (play goes on from you).",
    e.ReverseOrder(): "Reverse the order of play.",
    e.KickAgain(): "Kick another door.",
    e.Escape(one=True): "Escape from one monster without a roll, unless there is no escape.",
    e.Each(Players(having=Cards(kind=Kind.SIDEKICK), order="highest"), DIE): (
        "Each other player who has a Sidekick (from the highest level down) dies."
    ),
    e.PickRival(DIE, among=Players(fighting=True, once_a="fight")): (
        "Another player in the fight, whom you choose, dies. You can choose each player only "
        "once a fight."
    ),
    e.Steal(among=Cards(big=False, owner=Players(fighting=False))): (
        "Take a small item from another player not in the fight."
    ),
    e.LoseAll(Cards(item=True, by="gold", at_least=500, unless=Cards(slot=Slot.ARMOR))): (
        "Lose all items with a price of 500 or more on your table other than Armor items."
    ),
}

CONDITIONS = {
    HIGH: "your level is 5 or more",
    e.HasClass("x/elf"): "you are an Elf",
    e.IsSex(Sex.MALE): "you are a man",
    e.IsSex(Sex.FEMALE): "you are a woman",
    e.Has("sidekick"): "you have a Sidekick",
    e.Has("power", 2): "you have at least 2 Powers",
    e.Has("gun"): "you are using a Gun card",
    e.HandAtLeast(3): "you have at least 3 cards in hand",
    e.Leading(): "nobody has a higher level than you",
    e.Facing(count=2): "at least 2 monsters are in the fight",
    e.Facing("undead"): "an Undead monster is in the fight",
    e.RunFailed(): "it is a failed roll to run away",
    e.TrapTakesItems(): "the Trap can take items",
    e.Both(e.Helping(), e.Not(HIGH)): "you are the helper and your level is 4 or less",
    e.Either(e.Alone(), HIGH): "you fight alone or your level is 5 or more",
    e.Exists(Cards(zone=Zone.FIGHT, undead=True), 2): (
        "there are at least 2 Undead monsters in the fight"
    ),
    e.Compare(e.Margin(), at_least=-2, at_most=0): (
        "the players' strength minus the monsters' is from -2 to 0"
    ),
    e.Compare(e.StatOf("nerve"), at_most=2): "your Nerve is at most 2",
    e.WouldTurn(): "this card would change who wins the fight",
    e.FromDoor(): "it came from behind the door",
}

RULES = {
    e.Bonus(2, drawback=True): "Drawback: +2 to your strength.",
    e.MonsterBonus(1, per="gun"): (
        "The monster gets +1 for each Gun card that you have in use. Of two fighters, only the "
        "one with more counts."
    ),
    e.RunBonus(-1): "-1 to run away.",
    e.Against("x/elf", bonus=3): "The monster gets +3 against Elves.",
    e.Against(sex=Sex.MALE, bonus=3): "The monster gets +3 against men.",
    e.Against(sex=Sex.FEMALE, bonus=3): "The monster gets +3 against women.",
    e.WontPursue(): "Monsters do not pursue you.",
    e.WontPursue(2): "Monsters do not pursue you at level 2 or below.",
    e.NoHelp(): "Nobody may join you as a helper.",
    e.LootIfUnpursued(): "After a lost fight with no pursuit, you may loot the room.",
    e.CannotWin(): "You cannot gain the winning level.",
    e.FightAtLevel(0): "Your level counts as 0 in a fight.",
    e.WinningLevel(12): "Your winning level is 12.",
    e.Adjust(Stat.HANDS): "You have one more hand for items.",
    e.Ignores("gun"): "Your Gun cards add no strength.",
    e.Forbid(Sell): "You may not sell items.",
    e.Forbid(Play, keyword="trap"): "You may not play Traps.",
    e.Forbid(Play, keyword="trap", everyone=True): "Nobody may play Traps.",
    e.Ability(e.Prevent(), timing=Timing.BEFORE_DEATH, cost=e.LoseLevels(), per_fight=2): (
        "Up to 2 times a fight, when you are about to die, you may lose a level to stay alive."
    ),
    e.On(Killed, UP, may=True, per_turn=1): (
        "Once a turn, when you kill a monster (not as the helper), you may go up a level."
    ),
    e.On(LevelsLost, UP, who=Who.OTHERS, repeat=True, unless_class="x/elf"): (
        "For each level that another player who is not an Elf loses, go up a level."
    ),
    e.Before(Step.SELL, e.Change(times=2), per_turn=1): (
        "Once a turn, when you would sell an item, multiply the item's price by 2. In one sale,"
        " the dearest item comes first."
    ),
    e.Before(Step.DEATH, e.Prevent(), who=Who.OTHERS, cost=e.DiscardHand()): (
        "When another player would die, you may discard your whole hand to cancel that death."
    ),
    e.Before(Step.LOSE_CARD, e.Prevent(), only_cards=Cards(slot=Slot.HEADGEAR)): (
        "When you would lose a Headgear item from the table, save that card."
    ),
    e.On(Killed, e.TakeThis(), works_from=Zone.DISCARD): (
        "While this card is in the discards, when you kill a monster (not as the helper), take "
        "this card into your hand."
    ),
    e.Multiply(2, when=e.Alone()): "Your strength is multiplied by 2 if you fight alone.",
    e.Adjust(Stat.BIG_ITEMS, e.AnyNumber()): "You can carry any number of Big items.",
    e.Adjust(Stat.WINS_TIES): "Your side wins ties.",
    e.Adjust(Stat.ROLL, -1): "-1 to each of your die rolls.",
    e.Bonus(e.Count(Cards(item=True, in_use=False), times=-1)): (
        "-1 to your strength for each item not in use on your table."
    ),
    e.Ignores(Cards(big=True)): "Your Big items add no strength.",
}

CARDS = {
    Monster("it"): "Monster, level 1. Worth 1 treasure.",
    Monster("it", level=16, undead=True, levels=2, bad_stuff=DIE, rules=[e.On(Killed, UP)]): (
        "Undead monster, level 16. When you kill this monster (not as the helper), go up a "
        "level. Bad Stuff: you die. Worth 1 treasure. A kill gives 2 levels."
    ),
    cards.Enhancer("it", bonus=-5): (
        "Monster enhancer: -5 to one monster in any fight. The monster has one treasure fewer."
    ),
    cards.Enhancer("it", bonus=4): "Monster enhancer: +4 to one monster in any fight.",
    cards.Item("it", keywords=["gun", "old"]): "Item. Worth no gold. Keywords: Gun, Old.",
    cards.Item("it", bonus=2, gold=300, slot=Slot.ARMOR, big=True, sex=Sex.MALE, requires=HIGH): (
        "Item: Armor. Big. Only for men. Usable only if your level is 5 or more. +2 to your "
        "strength. Worth 300 gold."
    ),
    cards.Item("it", stacks=True, for_class="x/elf", not_class="x/orc", sex=Sex.FEMALE): (
        "Item. It can be used along with another item in its slot. Only for Elves. Not for "
        "Orcs. Only for women. Worth no gold."
    ),
    cards.ItemEnhancer("it"): "Item enhancer: attach it to an item on your table.",
    cards.ItemEnhancer("it", on="gun", bonus=1, gold=100): (
        "Item enhancer: attach it to a Gun item on your table. +1 to your strength. It adds 100"
        " gold to that item."
    ),
    cards.OneShot("it", bonus=3): (
        "One-shot item. In any fight, play this to give either side +3. Worth no gold."
    ),
    cards.OneShot("it", effect=UP): (
        "One-shot item. At any time, play this to go up a level. Worth no gold."
    ),
    Instant("it", effect=e.Dismiss(), aim=Aim.MONSTER): (
        "In any fight, play this on a monster to send it away (it gives no level and no treasure)."
    ),
    cards.LevelUp("it"): "At any time, play this on any player. They go up a level.",
    Instant("it", effect=DIE, aim=Aim.RIVAL, when=HIGH, cost=e.DiscardHand()): (
        "At any time, play this on another player. They die. To play it, you must discard your "
        "whole hand. Play it only if your level is 5 or more."
    ),
    Trap("it", rules=[e.Bonus(-1)]): (
        "Trap. This card stays on your table until it is lifted. -1 to your strength."
    ),
    cards.CharacterClass("it", bonus=1): "Class. +1 to your strength.",
}


def text(card):
    return card_face(scenario(Seat(hand=[card]), sets=[NERVE]).rulebook, "it").text.replace(
        "\n", " "
    )


TEXTS = {
    **{Trap("it", effect=effect): f"Trap. {said}" for effect, said in EFFECTS.items()},
    **{Power("it", rules=[rule]): f"Power, rank 1. {said}" for rule, said in RULES.items()},
    **{Trap("it", effect=e.If(c, DIE)): f"Trap. If {s}, you die." for c, s in CONDITIONS.items()},
    **CARDS,
}


@pytest.mark.parametrize(("card", "said"), TEXTS.items(), ids=[s[:60] for s in TEXTS.values()])
def test_a_card_says_what_it_does(card, said):
    assert text(card) == said


def test_a_card_from_a_save_says_the_same():
    named = [evolve(card, id=f"card{at}") for at, card in enumerate(TEXTS)]
    book = loads(dumps(scenario(Seat(hand=named), Seat(), sets=[NERVE])), plugins=[NERVE]).rulebook
    assert [card_face(book, card.id).text.replace("\n", " ") for card in named] == [*TEXTS.values()]


@pytest.mark.parametrize(
    ("card", "name"),
    [
        ("the_cup_of_tea", "The Cup of Tea"),
        ("pass_the_hat", "Pass the Hat"),
        ("come_on", "Come On"),
        ("ten-gallon_hat", "Ten-Gallon Hat"),
        ("miner's_lamp", "Miner's Lamp"),
    ],
)
def test_a_card_is_named_after_its_id(card, name):
    assert Monster(card).name == name


def test_every_word_of_the_vocabulary_is_read_here():
    written = repr([*EFFECTS, *CONDITIONS, *RULES])
    words = [getattr(effects, name) for name in effects.__all__]
    for word in words:
        if issubclass(word, Effect | Condition | Modifier | Amount):
            assert re.search(rf"\b{word.__name__}\(", written), word


@pytest.mark.parametrize(
    ("card", "said"),
    [
        (Instant("it", rules=[e.Bonus(1)]), "has no standing rules"),
        (Instant("it", timing=Timing.BEFORE_RUN), "needs an effect"),
        (Instant("it", timing=Timing.BEFORE_RUN, effect=UP, aim=Aim.RIVAL), "takes no aim"),
        (cards.OneShot("it", bonus=1, aim=Aim.YOU), "is played for a side"),
    ],
)
def test_a_card_that_could_not_do_what_it_says_is_refused(card, said):
    with pytest.raises(SetupError, match=said):
        text(card)
