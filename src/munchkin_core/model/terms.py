"""The game's own terms, as enumerations."""

from enum import StrEnum
from typing import Final, Literal

Target = int | str | None
"""The thing that a card is played on. It is a seat, a card id, ``"players"`` or ``"monsters"``, or
``None`` for no target."""

Option = int | str
"""One answer to a choice, which is a seat, a card id or a word. The settings of a game are
``Options``."""

Side = Literal["players", "monsters"]
"""A side of a fight, either ``"players"`` or ``"monsters"``."""

PromptKind = Literal[
    "setup", "door", "room", "combat", "end",
    "after_roll", "before_death", "before_looting", "before_trap", "choose", "die_face", "discard",
    "help", "keep", "loot_body", "may", "over_limit", "pass_on", "replace", "respond", "run",
    "share", "take", "trade",
]  # fmt: skip
"""The words that the core uses for the ``kind`` of a ``Prompt``. A set's own question may have any
other kind, so a frontend must accept a word that it does not know."""

PLAYERS: Final = "players"
MONSTERS: Final = "monsters"
SIDES: Final = (PLAYERS, MONSTERS)


class Deck(StrEnum):
    """The two decks.

    A deck's value is its name wherever a pile is named. A ``Pile`` holds the cards of a deck during
    a game, and a ``PileInfo`` declares a further pile.
    """

    DOORS = "doors"
    """The Door deck: monsters, Traps, classes and other surprises."""
    TREASURES = "treasures"
    """The Treasure deck: items, one-shots and cards that give a level."""


class Sex(StrEnum):
    """A character's sex, which some items and monsters depend on.

    A card can change a player's ``sex``. The player's ``gender`` is only for the grammar of
    sentences about them.
    """

    MALE = "male"
    """The character is male."""
    FEMALE = "female"
    """The character is female."""


class Slot(StrEnum):
    """Where an item is worn or held.

    A slot limits the items that a player has equipped, and not those on their table. A set declares
    a further slot with a ``StatInfo``.
    """

    HEADGEAR = "headgear"
    """On the head. By default a player can wear one such item."""
    ARMOR = "armor"
    """On the body. By default a player can wear one such item."""
    FOOTGEAR = "footgear"
    """On the feet. By default a player can wear one such item."""
    ONE_HAND = "one_hand"
    """In one hand. By default a player has two hands."""
    TWO_HANDS = "two_hands"
    """In two hands, so it takes the room of two one-handed items."""


class Kind(StrEnum):
    """What the game's rules take a card for, such as a monster or a Trap.

    Pick the cards of one kind with ``Cards(kind=...)``. A kind's value is also one of the card's
    keywords, but writing that word in a card's ``keywords`` does not change its kind. Some cards
    have no kind, such as a plain ``Instant``.
    """

    MONSTER = "monster"
    """A ``Monster``. It can be fought from a hand, by looking for trouble or as a wandering
    monster."""
    ENHANCER = "enhancer"
    """An ``Enhancer``, which is played on a monster."""
    TRAP = "trap"
    """A ``Trap``. It lies on its victim's table while it has lasting rules, or rules for the next
    fight."""
    CLASS = "class"
    """A ``CharacterClass``, or any identity of the sort "class"."""
    RACE = "race"
    """A ``Race``, or any identity of the sort "race"."""
    IDENTITY = "identity"
    """An ``Identity`` that is neither a class nor a race."""
    POWER = "power"
    """A ``Power``."""
    ORIGIN = "origin"
    """An ``Origin``."""
    SIDEKICK = "sidekick"
    """A ``Sidekick``."""
    ATTACHMENT = "attachment"
    """An ``Attachment``, an ``ItemEnhancer`` or a ``Cheat``."""
    LEVEL_UP = "level_up"
    """A ``LevelUp``."""
    ONE_SHOT = "one_shot"
    """A ``OneShot`` or a ``CancelTrap``."""
    ITEM = "item"
    """An ``Item``. A one-shot is not of this kind. To pick both, use ``Cards(item=True)``."""


class Phase(StrEnum):
    """The stage that a game is at, such as character creation, a part of a turn, or a fight."""

    SETUP = "setup"
    """All players make their characters, before the first turn."""
    DOOR = "door"
    """The player whose turn it is has a door to kick."""
    ROOM = "room"
    """The player looks for trouble or loots the room."""
    COMBAT = "combat"
    """There is a fight. This includes running away and sharing the treasure."""
    END = "end"
    """The player gives charity if they must, and then ends the turn."""
    OVER = "over"
    """Somebody has won, and the game is over."""


class Zone(StrEnum):
    """A place where a card can lie, or be moved to.

    ``HAND``, ``TABLE`` and ``PEEK`` belong to one player. The other zones belong to nobody.
    """

    HAND = "hand"
    """A player's hand. Only that player sees the cards."""
    TABLE = "table"
    """The cards in play in front of a player, equipped or not."""
    PEEK = "peek"
    """Cards that only one player is looking at. They are discarded when nothing is left to
    resolve."""
    ASIDE = "aside"
    """Face up between the players, such as a card that is being played. These cards are discarded
    when nothing is left to resolve."""
    SHARED = "shared"
    """In play for the whole table. The rules of these cards hold for everyone."""
    FIGHT = "fight"
    """The monsters of the fight, and the cards that were played into it. They are discarded when
    the fight ends."""
    DISCARD = "discard"
    """The discards of a deck or a pile. Everyone may see them."""
    DECK = "deck"
    """The draw pile of a deck or a pile."""
    OUT = "out"
    """Face up and out of the game. These cards are never shuffled back."""


class Step(StrEnum):
    """A part of play that is announced before it happens, so that a card can change or cancel it.

    Answer a step with the rule ``Before``, or with ``before`` on an ``Instant``. In the effect,
    ``Prevent`` cancels the step and ``Change`` changes it.

    A step is about one player. It may have a card, which is ``Cards(which="that")``, and a number,
    which is ``ThatMany()``. ``FIGHT``, ``ESCAPE`` and ``TURN_END`` come again if they are
    cancelled, so each can be cancelled at most 3 times a turn for one player.

    Example:
        .. example-card::

            cards.Item(
                "merchants_scales",
                rules=[
                    fx.Before(
                        fx.Step.SELL, fx.Change(by=100)
                    )
                ],
            )
    """

    SET_UP = "set_up"
    """The first hands are about to be dealt. It is announced once, for the player who will go
    first. It cannot be cancelled."""
    TURN_START = "turn_start"
    """The player's turn is about to begin. If that is cancelled, they miss the turn."""
    KICK = "kick"
    """The player is about to kick the door. Turning the card up is a further step,
    ``DRAW_FACE_UP``."""
    DRAW = "draw"
    """The player is about to draw face down. The number is how many cards they draw. A deal is not
    announced."""
    DRAW_FACE_UP = "draw_face_up"
    """The player is about to draw face up, such as a kicked Door or treasure to share. The number
    is how many cards they draw."""
    LOOT = "loot"
    """The player is about to loot the room. The draw itself is a further step, ``DRAW``."""
    PLAY = "play"
    """A card that the player has played is about to take effect. It is the step's card. If the step
    is cancelled, the card is discarded, and its cost is not paid."""
    TRAP = "trap"
    """A Trap is about to hit the player. The Trap is the step's card."""
    ROLL = "roll"
    """The player has rolled the die, and the roll is about to count. The number is the face of the
    die. It cannot be cancelled."""
    GAIN_LEVELS = "gain_levels"
    """The player is about to gain levels, from a kill, a sale or a card. The number is how many."""
    LOSE_LEVELS = "lose_levels"
    """The player is about to lose levels. The number is how many. It is not announced for a cost,
    or for a player at level 1."""
    LOSE_CARD = "lose_card"
    """An effect is about to take a card from the player's table. That is the step's card, and each
    card is a separate step. A cost is not announced."""
    SELL = "sell"
    """The player is about to sell one item, which is the step's card. The number is its price. Each
    item of a sale is a separate step, the most expensive first."""
    FIGHT = "fight"
    """The fight is about to be decided. The step's player is the fighter. If it is cancelled,
    everyone must pass again."""
    RUN = "run"
    """The player is about to run from a monster, which is the step's card. They have not rolled
    yet. It cannot be cancelled."""
    ESCAPE = "escape"
    """The player is about to escape a monster that pursues them, which is the step's card. If that
    is cancelled, they run again."""
    BAD_STUFF = "bad_stuff"
    """A monster's Bad Stuff is about to happen to the player. The monster is the step's card."""
    DEATH = "death"
    """The player is about to die."""
    TURN_END = "turn_end"
    """The player is about to end their turn. If that is cancelled, the turn goes on."""


class Timing(StrEnum):
    """When an ability may be used, or a card that acts once may be played.

    The first four values are open moments. Each of the others answers one of your own steps.

    The general way to answer a ``Step`` is ``Before(step, effect, may=True)``, or ``before=step``
    on a card that is played. It works for any step and any player. It also differs in one way:
    after it you are asked again, but an answer by a timing is your last answer to that step.
    """

    ANY = "any"
    """At any open moment after character creation."""
    OWN_TURN = "own_turn"
    """On your turn, outside a fight."""
    ANY_FIGHT = "any_fight"
    """In an open fight, whether or not you are in it."""
    OWN_FIGHT = "own_fight"
    """In an open fight in which you are the fighter or the helper."""
    BEFORE_RUN = "before_run"
    """When you must run away, before you choose a monster and roll. ``Step.RUN`` comes later, when
    you have chosen the monster."""
    AFTER_ROLL = "after_roll"
    """After a roll of yours, unless it is already high enough to escape. ``Step.ROLL`` is announced
    for such a roll too."""
    BEFORE_TRAP = "before_trap"
    """When a Trap is about to hit you. This is the moment of ``Step.TRAP``."""
    BEFORE_DEATH = "before_death"
    """When you are about to die. This is the moment of ``Step.DEATH``."""
    BEFORE_LOOTING = "before_looting"
    """When you loot the room, before you draw. This is the moment of ``Step.LOOT``."""


ANSWERED_STEPS: Final = {
    Timing.BEFORE_RUN: Step.RUN,
    Timing.AFTER_ROLL: Step.ROLL,
    Timing.BEFORE_TRAP: Step.TRAP,
    Timing.BEFORE_DEATH: Step.DEATH,
    Timing.BEFORE_LOOTING: Step.LOOT,
}
"""Maps each timing that is not an open moment to the step that it answers."""


class Who(StrEnum):
    """A group of living players, as seen from the player that an effect or a rule is about.

    That player is "you". A dead player is in no group, so a group can be empty. To narrow a group,
    use the filter ``Players``.
    """

    YOU = "you"
    """You alone."""
    OTHERS = "others"
    """Your rivals, who are all the other living players."""
    EVERYONE = "everyone"
    """You and your rivals."""
    NEXT = "next"
    """The first rival after you in the order of play."""
    PREVIOUS = "previous"
    """The last rival before you in the order of play."""
    LEADERS = "leaders"
    """The rivals with the highest level, including all who tie. Your own level does not count."""
    LOWEST = "lowest"
    """The rivals with the lowest level, including all who tie. Your own level does not count."""
    FIGHTERS = "fighters"
    """The fighter and the helper. Outside a fight, this is nobody."""
    CAUSE = "cause"
    """The player who played the card, or whose event or step triggered the rule."""


class Stat(StrEnum):
    """A number that rules add to, such as a player's strength or hand limit.

    ``Adjust`` is the rule that adds to a stat. Each default below is the value when no rule adds
    anything. A stat that answers yes or no means yes when it is above 0.

    ``StatOf`` is the amount that reads a stat, and a ``StatInfo`` declares a set's own stat.

    Example:
        .. example-card::

            cards.Item(
                "deep_pockets",
                rules=[fx.Adjust(fx.Stat.HAND_LIMIT, 2)],
            )
    """

    STRENGTH = "strength"
    """The player's strength in a fight. By default it is their level plus the bonuses of their
    cards."""
    FIGHTING_LEVEL = "fighting_level"
    """The level that counts towards the player's strength. By default it is their real level."""
    MONSTER_STRENGTH = "monster_strength"
    """The strength of each monster that the player fights. By default it is the monster's level
    plus its enhancers. It is never below 1."""
    TREASURES = "treasures"
    """The number of Treasures for each monster that the player fights. By default it is the
    monster's own number plus its enhancers. Rules cannot bring it below 1."""
    HELPER_LEVELS = "helper_levels"
    """The number of levels that the player gains for each monster that they help to kill. By
    default it is 0."""
    NO_HELP = "no_help"
    """Whether the player is forbidden to get a helper. By default it is 0, so they may get one."""
    RUN = "run"
    """The bonus to the player's rolls to run away. By default it is 0, and a total of 5 or more
    escapes."""
    ROLL = "roll"
    """The bonus to every die roll of the player. By default it is 0. The result stays from 1 to
    6."""
    WINS_TIES = "wins_ties"
    """Whether the player's side wins a tie. By default it is 0, so the monsters win. The tie is
    broken by a line of +1 strength."""
    NO_PURSUIT = "no_pursuit"
    """Whether a monster lets the player go without a roll. By default it is 0, so the monster
    pursues them."""
    NO_ESCAPE = "no_escape"
    """Whether a monster catches the player without a roll. By default it is 0, so they may roll."""
    LOOT_UNPURSUED = "loot_unpursued"
    """Whether the player may loot the room after a lost fight in which no monster pursues them. By
    default it is 0, so they may not."""
    HAND_LIMIT = "hand_limit"
    """The number of cards that the player may keep at the end of their turn. By default it is the
    ``hand_limit`` of the game's ``Options``, usually 5."""
    KICKS = "kicks"
    """The number of doors that the player kicks in a turn. By default it is 1."""
    HEADGEAR = "headgear"
    """The number of Headgear items that the player can wear. By default it is 1."""
    ARMOR = "armor"
    """The number of Armor items that the player can wear. By default it is 1."""
    FOOTGEAR = "footgear"
    """The number of Footgear items that the player can wear. By default it is 1."""
    HANDS = "hands"
    """The number of hands in which the player can hold items. By default it is 2."""
    BIG_ITEMS = "big_items"
    """The number of Big items that the player can have, equipped or not. By default it is 1."""
    CLASSES = "classes"
    """The number of classes that the player can have. By default it is 1."""
    RACES = "races"
    """The number of races that the player can have. By default it is 1."""
    POWERS = "powers"
    """The total rank of the Powers that the player can have. By default it is their level."""
    SIDEKICKS = "sidekicks"
    """The number of Sidekicks that the player can have. By default it is 1."""
    WINNING_LEVEL = "winning_level"
    """The level at which the player wins. By default it is the ``winning_level`` of the game's
    ``Options``, usually 10."""
    EARLY_WIN = "early_win"
    """How many levels sooner a kill wins the game for the player. By default it is 0."""
    NO_WIN = "no_win"
    """Whether the player is forbidden to reach the winning level. By default it is 0, so they may
    reach it. This does not stop the effect ``Win``."""
