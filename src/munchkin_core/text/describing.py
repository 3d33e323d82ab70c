"""Plain text for anything that a view shows."""

from contextlib import suppress
from typing import ClassVar

from attrs import evolve, frozen

from munchkin_core.engine.setup import checked_sets
from munchkin_core.model.actions import Action
from munchkin_core.model.english import ENGLISH, English, given
from munchkin_core.model.errors import IllegalAction, SetupError
from munchkin_core.model.events import Event
from munchkin_core.model.refusals import unknown_card
from munchkin_core.model.rendering import Reader, render
from munchkin_core.model.rulebook import Contents, Rulebook
from munchkin_core.model.state import Course, Line
from munchkin_core.model.terms import Deck, Kind, Slot
from munchkin_core.model.words import Refusal, Text, printable, quote
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.plugins.compiling import gather
from munchkin_core.text import labels, phrases, prompts
from munchkin_core.text.card_text import card_text
from munchkin_core.text.language import Language
from munchkin_core.text.lexicon import translator
from munchkin_core.views.seat_view import Prompt, View, redact


@frozen
class CardFace:
    """All that is printed on a card, in one language.

    ``card_face()`` returns one.
    """

    _is_plain_data: ClassVar[bool] = True
    name: str
    """Its name."""
    text: str
    """Its rules text, with a line for each rule."""
    flavor: str
    """Its flavour text, which has no effect. It is empty if the card has none."""
    kind: Kind | None = None
    """Its kind, or ``None`` for a kind of card that the game's rules do not know."""
    deck: Deck | str = Deck.DOORS
    """The deck or pile that it belongs to."""
    level: int | None = None
    """Its level, if it is a monster."""
    bonus: int = 0
    """The strength that it adds, to a player or to a monster."""
    gold: int = 0
    """Its value in gold."""
    slot: Slot | str | None = None
    """Where it is worn or held, if it is an item that needs a place."""
    big: bool = False
    """Whether it is a Big item."""


def card_face(rulebook: Rulebook, card: str, lang: str | Language = "en") -> CardFace:
    """Return a card's name, rules text, flavour and printed numbers.

    Use it to draw a card. To get the name and the texts as one string, use ``describe()``. The
    rules text is generated from the card's rules, unless its set gives a ``Wording`` for it.

    Args:
        rulebook: The ``rulebook`` of a state or a view.
        card: The id of a card in that game.
        lang: A language code or a ``Language``. Text that has no translation stays in English.

    Returns:
        The card as it is printed. Cards in play do not change its numbers.

    Raises:
        IllegalAction: If the game has no such card.
        SetupError: If ``lang`` is not a language code.
        PluginError: If a catalog of translations cannot be read.

    Example:
        >>> from munchkin_core import card_face
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.effects import LoseLevels
        >>> from munchkin_core.testing import Seat, scenario
        >>> ogre = Monster("ogre", level=4, bad_stuff=LoseLevels(2))
        >>> face = card_face(scenario(Seat(), doors=[ogre]).rulebook, "ogre")
        >>> face.name, face.level
        ('Ogre', 4)
        >>> print(face.text)
        Monster, level 4.
        Bad Stuff: lose 2 levels.
        Worth 1 treasure.
    """
    if card not in rulebook.cards:
        refusal = unknown_card(card)
        raise IllegalAction(evolve(refusal, message=render(refusal.text, English())))
    definition, words = rulebook.cards[card], translator((), rulebook, lang)
    with as_plugin_error(rulebook):
        own, reader = words.given("text", card), Reader(evolve(words, about=card))
        lines = own.strip().splitlines() if own else []
        lines = lines or [
            reader.read(line) for line in card_text(definition, rulebook.traits[card])
        ]
    text = "\n".join(map(printable, lines))
    flavor = given(rulebook, ENGLISH, "flavor", card) or definition.flavor
    flavor = words.of_card(card, "flavor", flavor)
    traits = rulebook.traits[card]
    foe, gear = traits.foe if traits.kind is Kind.MONSTER else None, traits.gear
    return CardFace(
        printable(words.card(card)), text, printable(flavor), traits.kind, traits.deck,
        foe.level if foe else None, traits.bonus, traits.gold, gear.slot if gear else None,
        bool(gear and gear.big),
    )  # fmt: skip


def set_name(plugin: object, lang: str | Language = "en") -> str:
    """Return the name that players see for a set.

    It needs no game, so a frontend can use it in a menu of sets.

    Args:
        plugin: The name of an installed set, or a plugin.
        lang: A language code or a ``Language``.

    Returns:
        The name that the set gives in that language, in a ``Wording`` or a catalog. Without one,
        it is the English name, which by default is made from the ``name`` in its ``SetInfo``.

    Raises:
        SetupError: If no installed set has that name, or ``lang`` is not a language code.
        PluginError: If the plugin is not a set, or a catalog of translations cannot be read.

    Example:
        >>> from munchkin_core import set_name
        >>> set_name("wild_west"), set_name("wild_west", "ru")
        ('Wild West', 'Дикий Запад')
    """
    (definition,) = gather(checked_sets([plugin]))
    locales = (definition.locale,) if definition.locale else ()
    rulebook = Rulebook(Contents(sets=(definition.info,), cards=(), rules=(), locales=locales))
    return printable(translator((), rulebook, lang).card(definition.info.name))


def _describe_without_game(thing: object, lang: str | Language) -> str:
    text = thing.text if isinstance(thing, Refusal) else thing
    if isinstance(text, Text):
        with suppress(IndexError):  # it names a seat
            return render(text, translator((), None, lang))
    raise TypeError(f"a view is needed to describe {quote(thing)}")


def describe(
    view: View | None,
    thing: str | Action | Event | Prompt | Refusal | SetupError | Line | Course | Text,
    lang: str | Language = "en",
) -> str:
    """Put a card, an action, an event, a prompt or a refusal into words.

    To turn many events into a log, use ``narrate()``. To get the parts of a card separately, use
    ``card_face()``.

    Args:
        view: The view of the seat that will read the text. It can be ``None`` for a
            ``SetupError``, or for a ``Refusal`` or a ``Text`` that names no seat and no card.
        thing: A card id, an action, an event, a ``Prompt``, a ``Refusal``, a ``SetupError``, a
            ``Line``, a ``Course`` or a ``Text``.
        lang: A language code or a ``Language``. Text that has no translation stays in English.

    Returns:
        Plain text. For a card, it is the name, the lines of the rules text and the flavour, each
        on its own line. For an action, it is the label of a button. An event is described as the
        view's seat saw it, and reads the same with any later view. A ``Course`` has a line for
        each change to the order of play.

    Raises:
        IllegalAction: If ``thing`` is a string that is not the id of a card in the game.
        SetupError: If ``lang`` is not a language code.
        TypeError: If ``thing`` is of any other type, or if it needs a view and ``view`` is
            ``None``.
        PluginError: If a catalog of translations cannot be read, or a placeholder has no value.
        ValueError: If a placeholder has no value and ``view`` is ``None``.

    Example:
        >>> from munchkin_core import describe, view
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.events import DoorKicked
        >>> from munchkin_core.testing import Seat, scenario
        >>> seen = view(scenario(Seat(), Seat(), doors=[Monster("ogre")]), 0)
        >>> describe(seen, KickDoor(0)), describe(seen, KickDoor(0), "ru")
        ('Kick the door', 'Вышибить дверь')
        >>> describe(seen, DoorKicked(0, "ogre"))
        'Ann kicks the door and finds Ogre.'
    """
    if isinstance(thing, SetupError):
        thing = thing.refusal
    if view is None:
        return _describe_without_game(thing, lang)
    if isinstance(thing, str):
        face = card_face(view.rulebook, thing, lang)
        return "\n".join(filter(None, (face.name, face.text, face.flavor)))
    words = translator(view.players, view.rulebook, lang)
    with as_plugin_error(view.rulebook):
        match thing:
            case Text():
                return render(thing, words)
            case Action():
                return render(labels.action_text(view, thing), words)
            case Event():
                return render(phrases.event_text(view.rulebook, redact(thing, view.seat)), words)
            case Prompt():
                return render(prompts.prompt_text(view, thing), words)
            case Refusal():
                return render(thing.text, words)
            case Line():
                return render(phrases.line_text(thing), words)
            case Course():
                return "\n".join(render(text, words) for text in phrases.course_text(thing))
    raise TypeError(f"there are no words for {quote(thing)}")
