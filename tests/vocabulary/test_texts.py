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
    e.GainLevels(2, can_win=True): "Go up 2 levels. This can win the game.",
    e.LoseLevels(): "Lose a level.",
    e.DropToLowest(): "Drop to the level of the lowest player.",
    e.ChangeSex(): "Your character changes sex.",
    DIE: "You die.",
    e.Win(): "You win the game.",
    e.Do(): "Nothing happens.",
    e.If(HIGH, DIE): "If your level is 5 or more: You die.",
    e.If(e.Not(HIGH), e.Do(UP, UP), DIE): (
        "Unless your level is 5 or more: (Go up a level. Go up a level.) Otherwise: You die."
    ),
    e.VictimChooses(UP, DIE): "Choose one: (1) Go up a level. (2) You die.",
    e.RivalChooses(UP, DIE): "The next player chooses one for you: (1) Go up a level. (2) You die.",
    e.Do(e.Each(Who.NEXT, DIE), e.If(HIGH, DIE), e.May(UP)): (
        "(The next player does this: You die.) (If your level is 5 or more: You die.) "
        "You may do this: Go up a level."
    ),
    e.Do(e.VictimChooses(UP, DIE), UP): (
        "(Choose one: (1) Go up a level. (2) You die.) Go up a level."
    ),
    e.NextFight(rules=[e.Bonus(1, when=HIGH), e.NoEscape()]): (
        "In your next fight: (If your level is 5 or more: +1 to your strength.) You cannot escape."
    ),
    e.May(UP): "You may do this: Go up a level.",
    e.Each(Who.OTHERS, UP): "Each other player does this: Go up a level.",
    e.Each(Who.EVERYONE, UP, unless_class="x/elf"): (
        "Every player does this: Go up a level. Players of the class Elf are left out."
    ),
    e.PickRival(UP): "Choose another player, who does this: Go up a level.",
    e.RollDie(1, DIE): "Roll the die. On a 1: You die.",
    e.RollDie(5, high=DIE): "Roll the die. On a 6: You die.",
    e.RollDie(2, DIE, UP): "Roll the die. On 2 or less: You die. On 3 or more: Go up a level.",
    e.RollTimes(UP): "Roll the die, and do this that many times: Go up a level.",
    e.Draw(): "Draw a Treasure.",
    e.DrawAndKeep(Deck.DOORS, 3): "Draw 3 Doors. Keep one and discard the rest.",
    e.Salvage(): "Take one of the top 5 discarded Treasures.",
    e.Salvage(Deck.DOORS, 1): "Take the top discarded Door.",
    e.Steal(): "Take an item from another player's table.",
    e.Steal(from_victim=True): "Take an item from the victim's table.",
    e.Steal("gun"): "Take one Gun item from another player's table.",
    e.Steal("gun", from_victim=True): "Take one Gun item from the victim's table.",
    e.Steal("whip"): "Take one Whip item from another player's table.",
    e.Steal("whip", from_victim=True): "Take one Whip item from the victim's table.",
    e.Pickpocket(): "Take a random card from another player's hand.",
    e.Pickpocket(from_victim=True): "Take a random card from the victim's hand.",
    e.TakeThis(): "Take this card into your hand.",
    e.LoseItem(): "Lose an item.",
    e.LoseItem(best=True): "Lose your item with the highest bonus.",
    e.LoseItem(slot=Slot.ARMOR): "Lose the Armor that you wear.",
    e.LoseItem(slot=Slot.ONE_HAND, count=2): "Lose 2 equipped items. Only One-Hand items count.",
    e.LoseItem(big=True, keyword="gun"): "Lose a Big item. Only Gun items count.",
    e.LoseItem(big=False, best=True): "Lose a small item. The highest bonus goes first.",
    e.LoseItem(keyword="gun", count=2): "Lose 2 Gun items.",
    e.DiscardCards(count=2): "Discard 2 cards.",
    e.DiscardCards(keyword="trap"): "Discard one Trap card.",
    e.DiscardCards(source=From.HAND): "Discard a card from your hand.",
    e.DiscardCards(source=From.HAND, keyword="door"): "Discard one Door card from your hand.",
    e.DiscardCards(source=From.TABLE): "Discard a card from your table.",
    e.DiscardCards(source=From.TABLE, keyword="class"): "Discard one Class card from your table.",
    e.LoseAll(): "Lose all the items on your table.",
    e.LoseAll("big"): "Lose all your Big items.",
    e.LoseAll("power"): "Lose all the Power cards on your table.",
    e.LoseGold(500): "Lose items worth 500 gold from your table.",
    e.DiscardHand(): "Discard your whole hand.",
    e.DiscardAtRandom(): "Discard a random card from your hand.",
    e.DiscardThis(): "Discard this card.",
    e.Boost(2): "The players get +2 in this fight.",
    e.Boost(2, monsters=True): "The monsters get +2 in this fight.",
    e.AddTreasure(): "This fight is worth +1 treasure.",
    e.Dismiss(): "The monster goes away. It gives no level and no treasure.",
    e.Dismiss(friendly=True, treasure=True): (
        "The monster turns friendly. It leaves its treasure, but gives no level."
    ),
    e.Summon(): "Add a monster from your hand to the fight.",
    e.FightThis(): "Bring it into the fight.",
    e.CompelHelp(): (
        "Force a player of your choice to help you. "
        "This does not work in a fight that would win the game."
    ),
    e.NextFight(-5): "In your next fight: -5 to your strength.",
    e.ThisFight(rules=[e.NoEscape()]): "In this fight: You cannot escape.",
    e.Escape(): "Escape from every monster without a roll.",
    e.Escape(partner=True): (
        "Escape from every monster without a roll. "
        "You decide whether the other player in the fight escapes too."
    ),
    e.BoostRun(1): "Add +1 to that roll.",
    e.Reroll(): "Roll again.",
    e.SetDie(): "Turn the die to any face.",
    e.Prevent(): "That does not happen.",
    e.ChangeStat("nerve", -2): "Your value of Nerve changes by -2.",
    e.Kill(among=Cards(by="level", at_most=e.Level())): (
        "The monster is killed outright, with its usual rewards. Only these count: cards (level"
        " of at most your level)."
    ),
    e.TakeOverFight(): (
        "Take over the fight, with its rewards. The old fighter's turn then goes on, and they "
        "may loot the room."
    ),
    e.Pay(e.LoseItem(), e.Draw(count=e.Paid("gold", divided_by=500)), DIE): (
        "If you can, you must pay: Lose an item. If you paid: Draw X Treasures. X is the price "
        "of what was paid, divided by 500 and rounded down. If you cannot: You die."
    ),
    e.Repeat(e.Count(Players(rank="higher")), UP): (
        "Do this X times: Go up a level. X is the number of these: other players (of higher "
        "level than you)."
    ),
    e.ThisTurn(2): "Until the end of this turn: +2 to your strength.",
    e.RollDie(then=e.DiscardCards(count=e.ThatMany())): (
        "Roll the die. Discard X cards. X is the roll."
    ),
    e.DiscardCards(count=e.AnyNumber(3), among=Cards(kind=Kind.MONSTER)): (
        "Discard X cards. X is any number that you choose, from 1 to 3. Only these count: monsters."
    ),
    e.Draw(Deck.DOORS, face_up=True): "Draw a Door. Draw face up.",
    e.MoveCards(Cards(zone=Zone.DISCARD, kind=Kind.CLASS, top=1), Zone.TABLE): (
        "Choose one of these, and move it to your table: Class cards in the discards (only the "
        "top one)."
    ),
    e.MoveCards(Cards(zone=Zone.HAND), Zone.DECK, count=2, pick_by="random", place="bottom"): (
        "Move 2 of these, at random, to the bottom of the deck: cards in your hand."
    ),
    e.MoveCards(Cards(big=True), Zone.TABLE, every=True, receiver=Who.NEXT): (
        "Move to another table (the next player): items (Big)."
    ),
    e.Attach(Cards(item=True, owner=Who.OTHERS)): (
        "Attach this card to one of these: items on a table (held by other players)."
    ),
    e.Carry(): (
        "This card carries one item for you, even one that you could not carry or use. If you "
        "lose this card, you lose that item too."
    ),
    e.Change(set_to=2, times=3, by=-1): (
        "Set that number to 2. Multiply that number by 3. Change that number by -1."
    ),
    e.Change(player=Who.CAUSE, from_discards=True): (
        "Take the top discard of that deck in place of one card. It happens instead to the "
        "player who caused it."
    ),
    e.Skip(): "Miss your next turn.",
    e.PlayNext(): "Take an extra turn after this turn.",
    e.PlayNext(extra=False): "Take the next turn. Play goes on from you.",
    e.ReverseOrder(): "Play goes in the other direction.",
    e.KickAgain(): "Kick another door.",
    e.Escape(one=True): "Escape from one monster without a roll.",
    e.Each(Players(having=Cards(kind=Kind.SIDEKICK), order="highest"), DIE): (
        "Take these in turn: other players (who have Sidekick cards, from the highest level "
        "down). Each does this: You die."
    ),
    e.PickRival(DIE, among=Players(fighting=True, once_a="fight")): (
        "Choose one of these: other players (in the fight, each only once a fight). They do "
        "this: You die."
    ),
    e.LoseAll(Cards(item=True, by="gold", at_least=500, unless=Cards(slot=Slot.ARMOR))): (
        "Lose all of these from your table: items (except items (Armor), price of at least 500)."
    ),
}

CONDITIONS = {
    HIGH: "your level is 5 or more",
    e.HasClass("x/elf"): "your class is Elf",
    e.IsSex(Sex.MALE): "you are male",
    e.IsSex(Sex.FEMALE): "you are female",
    e.Has("sidekick"): "you have a Sidekick",
    e.Has("power", 2): "you are using 2 or more Power cards",
    e.Has("gun"): "you are using at least one Gun card",
    e.HandAtLeast(3): "you hold 3 or more cards",
    e.Leading(): "nobody has a higher level than you",
    e.Facing(count=2): "2 or more monsters are in the fight",
    e.Facing("undead"): "any Undead monster is in the fight",
    e.TrapTakesItems(): "the Trap would take items",
    e.Both(e.Helping(), e.Not(HIGH)): (
        "you are the helper and it is not so that your level is 5 or more"
    ),
    e.Either(e.Alone(), HIGH): "you fight alone or your level is 5 or more",
    e.Exists(Cards(zone=Zone.FIGHT, undead=True), 2): (
        "there are 2 or more cards in the fight (Undead)"
    ),
    e.Compare(e.Margin(), at_least=-2, at_most=0): (
        "the players' strength minus the monsters' is from -2 to 0"
    ),
    e.Compare(e.StatOf("nerve"), at_most=e.StatOf(Stat.STRENGTH, plus=1)): (
        "your value of Nerve is at most your strength, plus 1"
    ),
    e.WouldTurn(): "this would turn the fight",
    e.FromDoor(): "it came from behind the door",
}

RULES = {
    e.Bonus(2, drawback=True): "Drawback: +2 to your strength.",
    e.MonsterBonus(1, per="gun"): "The monster gets +1 for each Gun card that you are using.",
    e.RunBonus(-1): "-1 to run away.",
    e.Against("x/elf", bonus=3): "+3 against the class Elf.",
    e.Against(sex=Sex.MALE, bonus=3): "+3 against men.",
    e.Against(sex=Sex.FEMALE, bonus=3): "+3 against women.",
    e.WontPursue(): "You are not pursued when you run away.",
    e.WontPursue(2): "You are not pursued at level 2 or below.",
    e.NoHelp(): "Nobody may join you as a helper.",
    e.LootIfUnpursued(): "If no monster would pursue you, you may loot the room after running.",
    e.CannotWin(): "You cannot gain the winning level.",
    e.FightAtLevel(0): "Your level counts as 0 in a fight.",
    e.WinningLevel(12): "The winning level is 12.",
    e.Adjust(Stat.HANDS): "+1 hand to hold items with.",
    e.Ignores("gun"): "Your Gun cards add no strength.",
    e.Forbid(Sell): "You may not sell items.",
    e.Forbid(Play, keyword="trap"): "You may not play Trap cards.",
    e.Forbid(Play, keyword="trap", everyone=True): "Nobody may play Trap cards.",
    e.Ability(e.Prevent(), timing=Timing.BEFORE_DEATH, cost=e.LoseLevels(), per_fight=2): (
        "Use when you would die: Pay: Lose a level. Then: You do not die. At most 2 times a fight."
    ),
    e.On(Killed, UP, may=True, per_turn=1): (
        "When you kill a monster, you may do this: Go up a level. At most once a turn."
    ),
    e.On(LevelsLost, UP, who=Who.OTHERS, repeat=True, unless_class="x/elf"): (
        "When another player goes down in level: Go up a level. This happens once for each level. "
        "Players of the class Elf are left out."
    ),
    e.Before(Step.SELL, e.Change(times=2), per_turn=1): (
        "When you would sell an item: Multiply the item's price by 2. At most once a turn. "
        "In one sale, the dearest item comes first."
    ),
    e.Before(Step.DEATH, e.Prevent(), who=Who.OTHERS, cost=e.DiscardHand()): (
        "When another player would die, you may do this: Pay: Discard your whole hand. Then: "
        "That does not happen."
    ),
    e.Before(Step.LOSE_CARD, e.Prevent(), only_cards=Cards(slot=Slot.HEADGEAR)): (
        "When you would lose a card from the table: That card is not lost. This is only about "
        "items (Headgear)."
    ),
    e.On(Killed, e.TakeThis(), works_from=Zone.DISCARD): (
        "While this card is in the discards: When you kill a monster: Take this card into your "
        "hand."
    ),
    e.Multiply(2, when=e.Alone()): "If you fight alone: Your strength is multiplied by 2.",
    e.Adjust(Stat.BIG_ITEMS, e.AnyNumber()): "You can carry any number of Big items.",
    e.Adjust(Stat.WINS_TIES): "Your side wins ties.",
    e.Adjust(Stat.ROLL, -1): "-1 to every die roll of yours.",
    e.Bonus(e.Count(Cards(item=True, in_use=False), times=-1)): (
        "+X to your strength. X is minus the number of these: items (not in use)."
    ),
    e.Ignores(Cards(big=True)): "These cards of yours add no strength: items (Big).",
}

CARDS = {
    Monster("it"): "Monster, level 1. Worth 1 treasure.",
    Monster("it", level=16, undead=True, levels=2, bad_stuff=DIE, rules=[e.On(Killed, UP)]): (
        "Undead monster, level 16. When you kill this monster: Go up a level. "
        "Bad Stuff: You die. Worth 1 treasure. A kill gives 2 levels."
    ),
    cards.Enhancer("it", bonus=-5): (
        "Monster enhancer: -5 to one monster in any fight. The monster is worth -1 treasure."
    ),
    cards.Enhancer("it", bonus=4): "Monster enhancer: +4 to one monster in any fight.",
    cards.Item("it", keywords=["gun", "old"]): "Item. Worth no gold. Keywords: Gun, Old.",
    cards.Item("it", bonus=2, gold=300, slot=Slot.ARMOR, big=True, sex=Sex.MALE, requires=HIGH): (
        "Item: Armor. Big. Only for men. Usable only if your level is 5 or more. "
        "+2 to your strength. Worth 300 gold."
    ),
    cards.Item("it", stacks=True, for_class="x/elf", not_class="x/orc", sex=Sex.FEMALE): (
        "Item. It takes up no room, so it can be used with another. Only for the class Elf. "
        "Not for the class Orc. Only for women. Worth no gold."
    ),
    cards.ItemEnhancer("it"): "Item enhancer: attach it to an item on your table.",
    cards.ItemEnhancer("it", on="gun", bonus=1, gold=100): (
        "Item enhancer: attach it to one Gun item on your table. +1 to your strength. "
        "It adds 100 gold to that item."
    ),
    cards.OneShot("it", bonus=3): (
        "One-shot item. Use in any fight: +3 to either side. Worth no gold."
    ),
    cards.OneShot("it", effect=UP): "One-shot item. Use at any time: Go up a level. Worth no gold.",
    Instant("it", effect=e.Dismiss(), aim=Aim.MONSTER): (
        "Use in any fight: Choose a monster. The monster goes away. "
        "It gives no level and no treasure."
    ),
    cards.LevelUp("it"): "Play on any player at any time: Go up a level.",
    Instant("it", effect=DIE, aim=Aim.RIVAL, when=HIGH, cost=e.DiscardHand()): (
        "If your level is 5 or more: Use at any time: Pay: Discard your whole hand. "
        "Then: Choose another player, who does this: You die."
    ),
    Trap("it", rules=[e.Bonus(-1)]): (
        "Trap. It stays on your table until it is lifted. -1 to your strength."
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
    **{Trap("it", effect=e.If(c, DIE)): f"Trap. If {s}: You die." for c, s in CONDITIONS.items()},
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
