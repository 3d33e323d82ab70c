"""The set as a whole: the text of each card, and ``check_set``."""

import pytest

from munchkin_core import card_face
from munchkin_core.testing import check_set
from tests.mechanics.classics import CLASSICS, game

TEXTS = {
    "gnome": "Race. Drawback: -1 to run away.",
    "giant": "Race. You can carry any number of Big items.",
    "mixed_family": (
        "You may have 2 races, or one race with no drawbacks. With only one, monsters get no "
        "bonus against your race. Discard this card when you have no race."
    ),
    "forged_permit": (
        "Attach it to an item from your table or your hand. You can use that item in spite of its"
        " slot, size, class, race and sex limits. It does not count towards any limit on how many"
        " you may have."
    ),
    "lawn_mower": "Monster, level 6. +4 against Gnomes. Worth 1 treasure.",
    "red_cap": "Item: Headgear. Only for Gnomes. +2 to your strength. Worth no gold.",
    "long_stilts": "Item. Not for Gnomes. +3 to your strength. Worth no gold.",
    "high_shelf": (
        "Trap. If you are a Gnome (unless a card lifts the drawbacks), lose 2 levels. Otherwise, "
        "lose a level."
    ),
    "haggler": (
        "Class. Once a turn, when you would sell an item, multiply the item's price by 2. In one "
        "sale, the dearest item comes first."
    ),
    "duelist": "Class. Your side wins ties.",
    "ragpicker": (
        "Class. When you would draw face up, you may take the top discard in place of one card."
    ),
    "heckler": (
        "Class. In any fight, you may discard a card from your hand. If you do, another player in"
        " the fight, whom you choose, gets -2 strength in this fight. You can choose each player"
        " only once a fight."
    ),
    "diva": (
        "Class. When another player refuses to help, as long as you are in the fight, that player"
        " loses a level."
    ),
    "closed_market": (
        "Trap. This card stays on your table until it is lifted. You may not sell items."
    ),
    "career_change": (
        "Trap. If you have a class, do this: “If there is a class in the discards, move a class "
        "from the discards onto your table, starting from the top. Otherwise, lose all your "
        "classes.”"
    ),
    "tall_poppy": (
        "Trap. Whoever plays it must aim it at another player of a higher level than them. Lose a"
        " level."
    ),
    "nesting_pigeon": (
        "Trap. This card stays on your table until it is lifted. -1 to each of your die rolls. "
        "When you would lose a Headgear item in use from the table, discard this card."
    ),
    "torn_pocket": "Trap. Roll the die and discard X cards from your hand. X is the roll.",
    "charity_auction": (
        "Trap. Lose an item if you can. Once that is paid, each other player does this: “They "
        "lose items worth at least X gold from their table if they can. If they cannot, they lose"
        " all items on their table and lose a level.” X is the total price of the cards just paid."
    ),
    "bucket_over_the_door": (
        "Trap. If it came from behind the door, lose 2 levels. Otherwise, lose a level."
    ),
    "pecking_order": (
        "Trap. Each other player (from the highest level down) takes an item from you."
    ),
    "left_hand_queue": "Trap. Each other player takes an item from you.",
    "right_hand_queue": (
        "Trap. Each other player (against the order of play) takes an item from you."
    ),
    "better_offer": (
        "At any time, play this on another player who has a Sidekick. They lose a Sidekick."
    ),
    "fencing_festival": (
        "As soon as you draw this card, face up or down, each Duelist goes up a level (this can "
        "win the game). If you get it in another way, you may play it at any time."
    ),
    "after_you": (
        "One-shot item. Play this when you are in a fight. Another player of your choice takes "
        "over the fight and its rewards (the old fighter's turn then goes on, and the room may be"
        " looted). Play it only if you are not the helper. Worth no gold."
    ),
    "shadow_boxer": (
        "One-shot item. Play this when you are in a fight. In this fight, your strength is "
        "multiplied by 2 if you fight alone. Play it only if you fight alone. Worth no gold."
    ),
    "spare_fuse": (
        "One-shot item. When any player would suffer a Trap, play this to cancel that Trap. Or "
        "play it at any time to lift a lasting Trap from anyone. Worth no gold."
    ),
    "banana_skin": (
        "One-shot item. When another player would escape a monster, play this to force a new roll"
        " to run away. Worth no gold."
    ),
    "fire_drill": (
        "One-shot item. Play this when any player is about to run away. Each player in the fight "
        "escapes from all monsters without a roll, unless there is no escape. Worth no gold."
    ),
    "photo_finish": (
        "One-shot item. In any fight, play this to give either side +3. Play it only if the "
        "players' strength minus the monsters' is from -2 to 0. Worth no gold."
    ),
    "last_straw": (
        "One-shot item. In any fight, play this to give either side +3. Play it only if this card"
        " would change who wins the fight. Worth no gold."
    ),
    "lit_match": (
        "One-shot item. In any fight, play this to give either side +1. Worth no gold. Keywords: "
        "Fire."
    ),
    "falling_piano": (
        "One-shot item. When you are in a fight, play this on a monster to kill it outright, for "
        "the usual rewards. Worth no gold."
    ),
    "war_story": "When any player has finished a fight, play this to go up a level.",
    "second_wind": (
        "On your turn outside a fight or before you roll to run away, play this to draw a Treasure."
    ),
    "straw_man": (
        "Monster, level 8. The monster gets -5 if there is a Fire card played in this fight. "
        "Worth 1 treasure."
    ),
    "hungry_goat": (
        "Monster, level 10. Before you roll to run away, you may lose a Wooden item to escape "
        "from this monster without a roll. Bad Stuff: lose a level. Worth 1 treasure."
    ),
    "late_landlord": "Undead monster, level 2. Worth 1 treasure.",
    "freshly_dug": (
        "Monster enhancer: +5 to one monster in any fight. The monster counts as an Undead "
        "monster. The monster has one more treasure."
    ),
    "grave_shovel": (
        "Item. +3 to your strength if an Undead monster is in the fight. Worth no gold."
    ),
    "throwing_stick": (
        "Item: one hand. +1 to your strength. While this card is on your table, equipped or not, "
        "before you roll to run away, you may discard this card to escape from one monster "
        "without a roll, unless there is no escape. Worth no gold. Keywords: Wooden."
    ),
    "porter": (
        "Sidekick. On your turn outside a fight, you may give this card an item to carry (that "
        "item is free of its slot, size, class, race and sex limits, and is lost with this card)."
        " Instead of running away, you may give up this Sidekick to escape. This works even if a "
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
    assert check_set(CLASSICS, games=0, quick=True).cards == len(TEXTS)
