"""All the cards of a set, grouped by kind."""

from typing import Final, NamedTuple
from xml.etree.ElementTree import Element

from munchkin_core import cards
from munchkin_core.apps.html.faces import drawn, framed
from munchkin_core.model.rendering import render
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.words import Text, mark, printable, say
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.plugins.compiling import compile_sets
from munchkin_core.plugins.one_set import cards_of, with_required
from munchkin_core.text.describing import CardFace, card_face
from munchkin_core.text.lexicon import translator

_KINDS: Final[dict[str, tuple[type[cards.Card], ...]]] = {
    mark("Classes"): (cards.CharacterClass, cards.SuperMunchkin),
    mark("Races"): (cards.Race, cards.HalfBreed),
    mark("Powers"): (cards.Power,),
    mark("Origins"): (cards.Origin,),
    mark("Sidekicks"): (cards.Sidekick,),
    mark("Monsters"): (cards.Monster,),
    mark("Monster enhancers"): (cards.Enhancer,),
    "{trap:pl}": (cards.Trap,),
    mark("Items"): (cards.Item,),
    mark("Attachments"): (cards.Attachment, cards.ItemEnhancer, cards.Cheat),
    mark("One-shots"): (cards.OneShot, cards.CancelTrap),
    mark("Level-ups"): (cards.LevelUp,),
    mark("Other one-time cards"): (
        cards.Instant,
        cards.Friendly,
        cards.Twin,
        cards.WanderingMonster,
    ),
    mark("For the whole table"): (cards.SharedCard,),
}
_TITLES: Final = {kind: title for title, kinds in _KINDS.items() for kind in kinds}
_SORTS: Final = {"class": say("Classes"), "race": say("Races")}


class Entry(NamedTuple):
    """A card in a catalogue: its text, its number of copies, and its picture."""

    face: CardFace
    copies: int
    picture: Element


def _title(rulebook: Rulebook, card: cards.Card) -> Text | str:
    """Return the title of a card's group, or the keyword that serves as one."""
    if (deck := rulebook.traits[card.id].deck) in rulebook.piles:
        return deck
    if isinstance(card, cards.Identity | cards.SuperMunchkin | cards.HalfBreed):
        return _SORTS.get(card.sort, card.sort)
    return say(_TITLES[type(card)]) if type(card) in _TITLES else card.tag


def catalogue(given: object, lang: str) -> dict[str, list[Entry]]:
    """Return each card that a set defines or amends, under a title, and then its table rules.

    The title is that of the card's kind. For a pile, a sort of identity or a kind that a set
    defines, it is the name, translated as a keyword. The sets that it requires must be installed.
    """
    definition, *required = with_required(given)
    rulebook = compile_sets([definition, *required])
    words = translator((), rulebook, lang)
    groups: dict[str, list[Entry]] = {render(say(title), words): [] for title in _KINDS}
    for card in cards_of(rulebook, definition):
        named = _title(rulebook, card)
        title = printable(words.keyword(named)) if isinstance(named, str) else render(named, words)
        picture = drawn(rulebook, card.id, lang, copies=card.copies)
        entry = Entry(card_face(rulebook, card.id, lang), card.copies, picture)
        groups.setdefault(title[:1].upper() + title[1:], []).append(entry)
    title = render(say("For the whole table"), words)
    groups[title] = groups.pop(title, [])  # after the set's own kinds
    with as_plugin_error(rulebook):
        for name, rule in rulebook.contents.rules:
            if name == definition.info.name:
                face = CardFace(title, render(rule.text(), words), "")
                groups[title].append(Entry(face, 1, framed(face, name)))
    return {title: entries for title, entries in groups.items() if entries}
