"""The game's own terms, as enumerations."""

from enum import StrEnum
from typing import Final, Literal

Target = int | str | None
"""The target of a card: a seat, a card id, ``"players"`` or ``"monsters"``."""

Option = int | str
"""An answer to a choice: a seat, a card id or a word."""

Side = Literal["players", "monsters"]
"""A side of a fight."""

PromptKind = Literal[
    "setup", "door", "room", "combat", "end",
    "after_roll", "before_death", "before_looting", "before_trap", "choose", "die_face", "discard",
    "help", "keep", "loot_body", "may", "over_limit", "pass_on", "replace", "respond", "run",
    "share", "take", "trade",
]  # fmt: skip
"""The kinds of prompt that the core has. A set's own question may have any other kind."""

PLAYERS: Final = "players"
MONSTERS: Final = "monsters"
SIDES: Final = (PLAYERS, MONSTERS)


class Deck(StrEnum):
    """The two decks."""

    DOORS = "doors"
    """The Door deck: monsters, Traps, classes and other surprises."""
    TREASURES = "treasures"
    """The Treasure deck: items, one-shots and cards that give a level."""


class Sex(StrEnum):
    """A character's sex, which some items and monsters care about."""

    MALE = "male"
    FEMALE = "female"


class Slot(StrEnum):
    """Where an item is worn or held."""

    HEADGEAR = "headgear"
    ARMOR = "armor"
    FOOTGEAR = "footgear"
    ONE_HAND = "one_hand"
    TWO_HANDS = "two_hands"


class Kind(StrEnum):
    """The kind of a card, as the game's rules see it. Its value is one of the card's keywords.

    Writing that word in a card's ``keywords`` does not change its kind.
    """

    MONSTER = "monster"
    """It can be fought from a hand: by looking for trouble, or as a wandering monster."""
    ENHANCER = "enhancer"
    TRAP = "trap"
    """While it has rules for the next fight, it lies on its victim's table."""
    CLASS = "class"
    RACE = "race"
    IDENTITY = "identity"
    """An identity that is neither a class nor a race."""
    POWER = "power"
    ORIGIN = "origin"
    SIDEKICK = "sidekick"
    ATTACHMENT = "attachment"
    LEVEL_UP = "level_up"
    ONE_SHOT = "one_shot"
    ITEM = "item"


class Phase(StrEnum):
    """The stage of the game: character creation, a step of a turn, a fight, or the end."""

    SETUP = "setup"
    """Character creation."""
    DOOR = "door"
    """The player has not kicked the door yet."""
    ROOM = "room"
    """The player looks for trouble or loots the room."""
    COMBAT = "combat"
    """A fight, including running away and sharing the treasure."""
    END = "end"
    """Charity, and then the end of the turn."""
    OVER = "over"
    """Somebody has won."""


class Zone(StrEnum):
    """Where a card can be moved to.

    ``HAND``, ``TABLE`` and ``PEEK`` (cards that only one player looks at) belong to a player.
    ``ASIDE`` is face up between the players; it and ``PEEK`` are discarded when nothing is left to
    resolve. The rules of a ``SHARED`` card hold for everyone. ``FIGHT`` is discarded when the fight
    ends. ``DECK`` is a draw pile, and ``OUT`` is face up and out of the game.
    """

    HAND = "hand"
    TABLE = "table"
    PEEK = "peek"
    ASIDE = "aside"
    SHARED = "shared"
    FIGHT = "fight"
    DISCARD = "discard"
    DECK = "deck"
    OUT = "out"


class Step(StrEnum):
    """The steps that are announced before they happen, so that a card can change or cancel them.

    A step is about one player. It may have a card ("that card") and a number ("that number").
    """

    SET_UP = "set_up"
    """Before the deal. It is announced once, for the player who will go first."""
    TURN_START = "turn_start"
    """A turn begins. To cancel it is to skip the turn."""
    KICK = "kick"
    """The player kicks the door."""
    DRAW = "draw"
    """The player draws a number of cards face down. A deal is not announced."""
    DRAW_FACE_UP = "draw_face_up"
    """The player draws a number of cards face up: a kicked Door, or treasure to share."""
    LOOT = "loot"
    """The player draws for looting the room."""
    PLAY = "play"
    """A card that has been played resolves. If that is cancelled, the card is discarded."""
    TRAP = "trap"
    """A Trap hits the player."""
    ROLL = "roll"
    """A roll counts. Its number is the face. It cannot be cancelled."""
    GAIN_LEVELS = "gain_levels"
    """The player gains a number of levels."""
    LOSE_LEVELS = "lose_levels"
    """The player loses a number of levels. A cost is not announced."""
    LOSE_CARD = "lose_card"
    """An effect takes a card from the player's table. A cost is not announced."""
    SELL = "sell"
    """The player sells one item, the dearest first. Its number is the price."""
    FIGHT = "fight"
    """The player's fight is decided. If that is cancelled, everyone gets a say again."""
    RUN = "run"
    """The player runs from a monster. It cannot be cancelled."""
    ESCAPE = "escape"
    """The player escapes a monster that pursues them. If that is cancelled, they run again."""
    BAD_STUFF = "bad_stuff"
    """A monster's Bad Stuff happens to the player."""
    DEATH = "death"
    """The player dies."""
    TURN_END = "turn_end"
    """The player ends their turn."""


class Timing(StrEnum):
    """When an ability or a one-time card may be used.

    The first four are open moments. The others are short for answering a ``Step`` of your own.
    """

    ANY = "any"
    """At any open moment after character creation."""
    OWN_TURN = "own_turn"
    """On your turn, outside a fight."""
    ANY_FIGHT = "any_fight"
    """In an open fight, whoever is in it."""
    OWN_FIGHT = "own_fight"
    """In an open fight, as the fighter or the helper."""
    BEFORE_RUN = "before_run"
    """Before you roll to run away."""
    AFTER_ROLL = "after_roll"
    """After a roll of yours, unless it is already high enough to escape."""
    BEFORE_TRAP = "before_trap"
    """When a Trap is about to hit you."""
    BEFORE_DEATH = "before_death"
    """When you would die."""
    BEFORE_LOOTING = "before_looting"
    """When you loot the room, before you draw."""


ANSWERED_STEPS: Final = {
    Timing.BEFORE_RUN: Step.RUN,
    Timing.AFTER_ROLL: Step.ROLL,
    Timing.BEFORE_TRAP: Step.TRAP,
    Timing.BEFORE_DEATH: Step.DEATH,
    Timing.BEFORE_LOOTING: Step.LOOT,
}
"""Maps each timing that is not an open moment to the step that it answers."""


class Who(StrEnum):
    """A group of living players, relative to the player that an effect is about.

    ``LEADERS`` and ``LOWEST`` are the highest and lowest in level among the others. ``CAUSE`` is
    the player who played the card, or whose event triggered the rule.
    """

    YOU = "you"
    OTHERS = "others"
    EVERYONE = "everyone"
    NEXT = "next"
    PREVIOUS = "previous"
    LEADERS = "leaders"
    LOWEST = "lowest"
    FIGHTERS = "fighters"
    CAUSE = "cause"


class Stat(StrEnum):
    """The numbers that rules add to. A yes-or-no stat is true when it is above 0."""

    STRENGTH = "strength"
    """A player's strength."""
    FIGHTING_LEVEL = "fighting_level"
    """The level that the player fights with."""
    MONSTER_STRENGTH = "monster_strength"
    """The strength of a monster that the player fights."""
    TREASURES = "treasures"
    """The treasures of a monster that the player fights."""
    HELPER_LEVELS = "helper_levels"
    """The levels that the player gains for each monster that they help to kill."""
    NO_HELP = "no_help"
    """Whether the player is forbidden to get a helper."""
    RUN = "run"
    """The bonus to the player's rolls to run away."""
    ROLL = "roll"
    """The bonus to every die roll of the player. The result stays from 1 to 6."""
    WINS_TIES = "wins_ties"
    """Whether the player's side wins a tie. The tie is broken by a line of +1 strength."""
    NO_PURSUIT = "no_pursuit"
    """Whether a monster lets the player go without a roll."""
    NO_ESCAPE = "no_escape"
    """Whether a monster catches the player without a roll."""
    LOOT_UNPURSUED = "loot_unpursued"
    """Whether the player may loot the room after a lost fight in which no monster pursues them."""
    HAND_LIMIT = "hand_limit"
    """The number of cards that the player may keep."""
    KICKS = "kicks"
    """The number of doors that the player kicks in a turn; 1 by default."""
    HEADGEAR = "headgear"
    """The number of Headgear items that the player can wear; 1 by default."""
    ARMOR = "armor"
    """The number of Armor items that the player can wear; 1 by default."""
    FOOTGEAR = "footgear"
    """The number of Footgear items that the player can wear; 1 by default."""
    HANDS = "hands"
    """The number of hands that the player has; 2 by default."""
    BIG_ITEMS = "big_items"
    """The number of Big items that the player can carry; 1 by default."""
    CLASSES = "classes"
    """The number of classes that the player can have; 1 by default."""
    RACES = "races"
    """The number of races that the player can have; 1 by default."""
    POWERS = "powers"
    """The total rank of the Powers that the player can have; their level by default."""
    SIDEKICKS = "sidekicks"
    """The number of Sidekicks that the player can have; 1 by default."""
    WINNING_LEVEL = "winning_level"
    """The level at which the player wins."""
    EARLY_WIN = "early_win"
    """How many levels sooner a kill wins the game for the player."""
    NO_WIN = "no_win"
    """Whether the player is forbidden to reach the winning level."""
