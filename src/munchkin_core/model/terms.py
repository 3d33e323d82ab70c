"""The game's own terms, as enumerations."""

from enum import StrEnum
from typing import Final

Target = int | str | None
"""The target of a card: a seat, a card id, ``"players"`` or ``"monsters"``."""

Option = int | str
"""An answer to a choice: a seat, a card id or a word."""

PLAYERS: Final = "players"
MONSTERS: Final = "monsters"
SIDES: Final = (PLAYERS, MONSTERS)


class Deck(StrEnum):
    """The two decks."""

    DOORS = "doors"
    TREASURES = "treasures"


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
    ends.
    """

    HAND = "hand"
    TABLE = "table"
    PEEK = "peek"
    ASIDE = "aside"
    SHARED = "shared"
    FIGHT = "fight"
    DISCARD = "discard"


class Timing(StrEnum):
    """When an ability or a one-time card may be used.

    The first four are open moments. The others answer a question put to the card's holder.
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
