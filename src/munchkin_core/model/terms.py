"""The game's own terms, as enumerations."""

from enum import StrEnum
from typing import Final

Target = int | str | None
"""What a card is played on: a seat, a card id, ``"players"`` or ``"monsters"``."""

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
    """What sort of card the rules take a card for. Its value is one of the card's keywords.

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
    """Where the game stands: character creation, a step of a turn, a fight, or the end."""

    SETUP = "setup"
    """Character creation."""
    DOOR = "door"
    """The door is still to be kicked."""
    ROOM = "room"
    """The player looks for trouble or loots the room."""
    COMBAT = "combat"
    """A fight, with the runs and the sharing that follow it."""
    END = "end"
    """Charity, and then the end of the turn."""
    OVER = "over"
    """Somebody has won."""


class Zone(StrEnum):
    """Where a card can be moved to.

    ``HAND``, ``TABLE`` and ``PEEK`` (cards that he alone looks at) are a player's. ``ASIDE`` is
    face up between the players; it and ``PEEK`` are discarded when nothing is left to resolve.
    The rules of a ``SHARED`` card hold for everyone. ``FIGHT`` is discarded when the fight ends.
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
    """After a roll of yours, unless it has got you away already."""
    BEFORE_TRAP = "before_trap"
    """When a Trap is about to hit you."""
    BEFORE_DEATH = "before_death"
    """When you would die."""
    BEFORE_LOOTING = "before_looting"
    """When you loot the room, before you draw."""


class Who(StrEnum):
    """Living players, as seen from the one whom an effect is about.

    ``LEADERS`` and ``LOWEST`` are the highest and lowest in level among the others.
    ``CAUSE`` is whoever played the card, or did what set it off.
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
    """The numbers that standing modifiers change. Those that say yes or no hold above 0."""

    STRENGTH = "strength"
    """A player's strength."""
    FIGHTING_LEVEL = "fighting_level"
    """What his level counts as in a fight."""
    MONSTER_STRENGTH = "monster_strength"
    """The strength of a monster that he fights."""
    TREASURES = "treasures"
    """The treasures of a monster that he fights."""
    HELPER_LEVELS = "helper_levels"
    """The levels that he gains for each monster that he helps to kill."""
    NO_HELP = "no_help"
    """Whether he is denied a helper."""
    RUN = "run"
    """His rolls to run away."""
    NO_PURSUIT = "no_pursuit"
    """Whether a monster lets him go without a roll."""
    NO_ESCAPE = "no_escape"
    """Whether a monster catches him without a roll."""
    LOOT_UNPURSUED = "loot_unpursued"
    """Whether he loots the room after a lost fight in which nothing pursues him."""
    HAND_LIMIT = "hand_limit"
    """The cards that he may keep."""
    KICKS = "kicks"
    """The doors that he kicks in a turn; 1 to begin with."""
    HEADGEAR = "headgear"
    """The Headgear that he can wear; 1 to begin with."""
    ARMOR = "armor"
    """The Armor that he can wear; 1 to begin with."""
    FOOTGEAR = "footgear"
    """The Footgear that he can wear; 1 to begin with."""
    HANDS = "hands"
    """His hands; 2 to begin with."""
    BIG_ITEMS = "big_items"
    """The Big items that he can carry; 1 to begin with."""
    CLASSES = "classes"
    """The classes that he can have; 1 to begin with."""
    POWERS = "powers"
    """The ranks of Powers that he can have; his level to begin with."""
    SIDEKICKS = "sidekicks"
    """The Sidekicks that he can have; 1 to begin with."""
    WINNING_LEVEL = "winning_level"
    """The level at which he wins."""
    EARLY_WIN = "early_win"
    """How many levels sooner a kill wins him the game."""
    NO_WIN = "no_win"
    """Whether he is denied the winning level."""
