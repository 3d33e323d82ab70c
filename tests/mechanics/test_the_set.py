"""The set as a whole: the text of each card, and ``check_set``."""

import pytest

from munchkin_core import card_face
from munchkin_core.testing import check_set
from tests.mechanics.classics import CLASSICS, game

TEXTS = {
    "gnome": "Race. Drawback: -1 to run away.",
    "giant": "Race. You can carry any number of Big items.",
    "mixed_family": (
        "You may have two races, or one with none of its drawbacks. Discard this card with your "
        "last race."
    ),
    "forged_permit": (
        "Attach it to an item of yours. Its slot, size, class, race and sex limits are lifted. "
        "That item does not count towards any limit on how many you may have."
    ),
    "lawn_mower": "Monster, level 6. +4 against the race Gnome. Worth 1 treasure.",
    "red_cap": "Item: Headgear. Only for the race Gnome. +2 to your strength. Worth no gold.",
    "long_stilts": "Item. Not for the race Gnome. +3 to your strength. Worth no gold.",
    "high_shelf": "Trap. If your race is Gnome: Lose 2 levels. Otherwise: Lose a level.",
    "haggler": (
        "Class. When you would sell an item: Multiply the item's price by 2. At most once a turn."
        " In one sale, the dearest item comes first."
    ),
    "duelist": "Class. Your side wins ties.",
    "ragpicker": (
        "Class. When you would draw face up, you may do this: Take the top discard of that deck "
        "in place of one card."
    ),
    "heckler": (
        "Class. Use in any fight: Pay: Discard a card from your hand. Then: Choose one of these: "
        "other players (in the fight, each only once a fight). They do this: In this fight: -2 to"
        " your strength."
    ),
    "diva": (
        "Class. If you are in the fight: When another player refuses to help: That player does "
        "this: Lose a level."
    ),
    "closed_market": "Trap. It stays on your table until it is lifted. You may not sell items.",
    "career_change": (
        "Trap. If you have a class: (If there are any Class cards in the discards: Move the first"
        " of these to your table: Class cards in the discards. Otherwise: Lose all the Class "
        "cards on your table.)"
    ),
    "tall_poppy": (
        "Trap. Play it only on one of these: other players (of higher level than you). Lose a "
        "level."
    ),
    "nesting_pigeon": (
        "Trap. It stays on your table until it is lifted. -1 to every die roll of yours. When you"
        " would lose a card from the table: Discard this card. This is only about items "
        "(Headgear, in use)."
    ),
    "torn_pocket": "Trap. Roll the die. Discard X cards from your hand. X is the roll.",
    "charity_auction": (
        "Trap. If you can, you must pay: Lose an item. If you paid: Each other player does this: "
        "(If you can, you must pay: Lose items worth X gold from your table. X is the price of "
        "what was paid. If you cannot: (Lose all the items on your table. Lose a level.))"
    ),
    "bucket_over_the_door": (
        "Trap. If it came from behind the door: Lose 2 levels. Otherwise: Lose a level."
    ),
    "pecking_order": (
        "Trap. Take these in turn: other players (from the highest level down). Each does this: "
        "Take an item from the victim's table."
    ),
    "left_hand_queue": (
        "Trap. Take these in turn: other players. Each does this: Take an item from the victim's "
        "table."
    ),
    "right_hand_queue": (
        "Trap. Take these in turn: other players (against the order of play). Each does this: "
        "Take an item from the victim's table."
    ),
    "better_offer": (
        "Use at any time: Choose another player, who does this: Discard one Sidekick card from "
        "your table. Play it only on one of these: other players (who have Sidekick cards)."
    ),
    "fencing_festival": (
        "This card acts as soon as it is drawn, face up or down: Take these in turn: players (of "
        "the class Duelist). Each does this: (Go up a level. This can win the game.)"
    ),
    "after_you": (
        "One-shot item. Unless you are the helper: Use in a fight that you are in: Choose another"
        " player, who does this: (Take over the fight, with its rewards. The old fighter's turn "
        "then goes on, and they may loot the room.) Worth no gold."
    ),
    "shadow_boxer": (
        "One-shot item. If you fight alone: Use in a fight that you are in: In this fight: If you"
        " fight alone: Your strength is multiplied by 2. Worth no gold."
    ),
    "spare_fuse": (
        "One-shot item. Play when any player would suffer a Trap: The Trap does not hit. Or use "
        "it at any time to lift a lasting Trap from anyone. Worth no gold."
    ),
    "banana_skin": (
        "One-shot item. Play when another player would escape a monster: The escape fails, and "
        "the run is made again. Worth no gold."
    ),
    "fire_drill": (
        "One-shot item. Play when any player is about to run away: Each player in the fight does "
        "this: Escape from every monster without a roll. Worth no gold."
    ),
    "photo_finish": (
        "One-shot item. If the players' strength minus the monsters' is from -2 to 0: Use in any "
        "fight: +3 to either side. Worth no gold."
    ),
    "last_straw": (
        "One-shot item. If this would turn the fight: Use in any fight: +3 to either side. Worth "
        "no gold."
    ),
    "lit_match": (
        "One-shot item. Use in any fight: +1 to either side. Worth no gold. Keywords: Fire."
    ),
    "falling_piano": (
        "One-shot item. Use in a fight that you are in: Choose a monster. The monster is killed "
        "outright, with its usual rewards. Worth no gold."
    ),
    "war_story": "Play when any player has finished a fight: Go up a level.",
    "second_wind": (
        "Use on your turn outside a fight, or before you roll to run away: Draw a Treasure."
    ),
    "straw_man": (
        "Monster, level 8. If there are any cards played in this fight (Fire): The monster gets "
        "-5. Worth 1 treasure."
    ),
    "hungry_goat": (
        "Monster, level 10. Use before you roll to run away: Pay: Lose one Wooden item. Then: "
        "Escape from this monster without a roll. Bad Stuff: Lose a level. Worth 1 treasure."
    ),
    "late_landlord": "Undead monster, level 2. Worth 1 treasure.",
    "freshly_dug": (
        "Monster enhancer: +5 to one monster in any fight. The monster counts as Undead. The "
        "monster is worth +1 treasure."
    ),
    "grave_shovel": (
        "Item. If any Undead monster is in the fight: +3 to your strength. Worth no gold."
    ),
    "throwing_stick": (
        "Item: one hand. +1 to your strength. While this card is on your table, equipped or not: "
        "Use before you roll to run away: Pay: Discard this card. Then: Escape from one monster "
        "without a roll. Worth no gold. Keywords: Wooden."
    ),
    "porter": (
        "Sidekick. Use on your turn, outside a fight: This card carries one item for you, even "
        "one that you could not carry or use. If you lose this card, you lose that item too. "
        "Instead of running away, you may give up this Sidekick to escape. This works even if a "
        "monster allows no escape. You decide whether the other player in the fight escapes too."
    ),
}


def text_of(card):
    return card_face(game().rulebook, f"classics/{card}").text.replace("\n", " ")


@pytest.mark.parametrize("card", TEXTS)
def test_a_card_says_what_it_does(card):
    assert text_of(card) == TEXTS[card]


def test_the_text_of_every_card_is_tested():
    cards = {card.id.removeprefix("classics/") for card in game().rulebook.cards.values()}
    assert cards == set(TEXTS)


def test_the_set_passes_its_check():
    assert check_set(CLASSICS, games=0).cards == len(TEXTS)
