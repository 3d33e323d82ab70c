"""All the cards of a set, grouped by kind."""

from typing import Final, NamedTuple
from xml.etree.ElementTree import Element

from munchkin_core import cards
from munchkin_core.apps.html.faces import drawn, framed
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.words import mark, printable, render, say
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.text.describing import CardFace, card_face
from munchkin_core.text.lexicon import translator

_KINDS: Final[dict[str, tuple[type[cards.Card], ...]]] = {
    mark("Classes"): (cards.CharacterClass, cards.SuperMunchkin),
    mark("Powers"): (cards.Power,),
    mark("Origins"): (cards.Origin,),
    mark("Sidekicks"): (cards.Sidekick,),
    mark("Monsters"): (cards.Monster,),
    mark("Monster enhancers"): (cards.Enhancer,),
    mark("Traps"): (cards.Trap,),
    mark("Items"): (cards.Item,),
    mark("Attachments"): (cards.ItemEnhancer, cards.Cheat),
    mark("One-shots"): (cards.OneShot, cards.CancelTrap),
    mark("Level-ups"): (cards.LevelUp,),
    mark("Other one-time cards"): (
        cards.Instant,
        cards.Friendly,
        cards.Twin,
        cards.WanderingMonster,
    ),
}
_TITLES: Final = {kind: title for title, kinds in _KINDS.items() for kind in kinds}


class Entry(NamedTuple):
    """A card in a catalogue: its text, its number of copies, and its picture."""

    face: CardFace
    copies: int
    picture: Element


def catalogue(rulebook: Rulebook, lang: str) -> dict[str, list[Entry]]:
    """Return each card once under its kind's title, and then the rules for the whole table.

    For a kind of card that a set defines, the title is the kind's tag, translated as a keyword.
    """
    words = translator((), rulebook, lang)
    groups: dict[str, list[Entry]] = {render(say(title), words): [] for title in _KINDS}
    for card in rulebook.contents.cards:
        if type(card) in _TITLES:
            title = render(say(_TITLES[type(card)]), words)
        else:
            title = printable(words.keyword(card.tag))
        picture = drawn(rulebook, card.id, lang, copies=card.copies)
        entry = Entry(card_face(rulebook, card.id, lang), card.copies, picture)
        groups.setdefault(title[:1].upper() + title[1:], []).append(entry)
    title = render(say("For the whole table"), words)
    with as_plugin_error(rulebook):
        for name, rule in rulebook.contents.rules:
            face = CardFace(title, render(rule.text(), words), "")
            groups.setdefault(title, []).append(Entry(face, 1, framed(face, name)))
    return {title: entries for title, entries in groups.items() if entries}
