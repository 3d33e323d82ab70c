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
    """All that is printed on a card, in one language. ``text`` has a line for each rule."""

    _is_plain_data: ClassVar[bool] = True
    name: str
    text: str
    flavor: str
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

    Raises ``IllegalAction`` for an unknown card, and ``SetupError`` if ``lang`` is not a language
    code.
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
    """Return the name that players see for a set, given as an installed name or a plugin.

    Raises ``SetupError`` for an unknown set, or if ``lang`` is not a language code.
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
    """Return plain text for a card id, an action, an event, a prompt, a refusal or a ``Line``.

    For a card, the text is its name, the lines of its rules text, and its flavour. An event is
    described as the view's seat saw it, and reads the same with any later view. A ``Course`` has a
    line for each change to the order of play. Raises ``IllegalAction`` for an unknown card, and
    ``SetupError`` if ``lang`` is not a language code.

    It takes a ``SetupError`` or a ``Text`` too, and raises ``TypeError`` for anything else. Before
    there is a game, ``view`` can be ``None`` for a ``SetupError``, its refusal, or a ``Text`` that
    names no seat and no card.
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
