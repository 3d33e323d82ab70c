"""The checks that need no game: definitions, references, text and the codec."""

import re
from collections.abc import Iterator

from attrs import evolve

from munchkin_core.cards import Instant, OneShot, Trap
from munchkin_core.model.card import Card
from munchkin_core.model.effect import Effect
from munchkin_core.model.english import English
from munchkin_core.model.errors import MunchkinError
from munchkin_core.model.pieces import Piece, walk
from munchkin_core.model.rendering import render
from munchkin_core.model.rule import Modifier
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.wordings import stamp_of
from munchkin_core.model.words import quote
from munchkin_core.plugins.blame import as_plugin_error, describe_error
from munchkin_core.plugins.files.player_words import folded
from munchkin_core.plugins.one_set import cards_of
from munchkin_core.plugins.reading import SetDefinition
from munchkin_core.plugins.suggesting import Hints
from munchkin_core.plugins.validating import TWICE, faults, references
from munchkin_core.testing.checking.dead_rules import dead_parts
from munchkin_core.testing.checking.excess import excesses
from munchkin_core.testing.checking.findings import Problem
from munchkin_core.testing.checking.reading_code import (
    outside_sources,
    seats_as_truth,
    unread_stats,
)
from munchkin_core.testing.laws.basics import languages
from munchkin_core.testing.laws.purity import round_trips
from munchkin_core.testing.relations import keywords
from munchkin_core.text.card_text import card_text
from munchkin_core.text.catalogs import DOMAIN, languages_in
from munchkin_core.text.describing import card_face
from munchkin_core.text.lexicon import translator


def without_faulty_parts(definition: SetDefinition) -> tuple[SetDefinition, list[Problem]]:
    """Return a set without the parts that would not compile, and the problems of those parts."""
    found = list(faults(definition))
    problems = [_problem(definition.info.name, source, text) for source, text in found]
    namers: dict[str, list[Piece]] = {}
    for part in (*definition.cards, *definition.rules) if found else ():
        for ref in references(part):
            namers.setdefault(ref.removeprefix(f"{definition.info.name}/"), []).append(part)
    while found:  # also drop each card that names a dropped card, but do not report it
        dropped = [source for source, _ in found]
        twice = {id(source) for source, text in found if text == TWICE}
        for source in dropped:
            if isinstance(source, Card) and id(source) not in twice:
                dropped += namers.pop(str(source.id), ())
        bad = {id(source) for source in dropped}
        definition = evolve(
            definition,
            cards=tuple(card for card in definition.cards if id(card) not in bad),
            rules=tuple(rule for rule in definition.rules if id(rule) not in bad),
            types=tuple(cls for cls in definition.types if id(cls) not in bad),
        )
        found = list(faults(definition))
    return definition, problems


def _problem(name: str, source: object, text: str) -> Problem:
    if isinstance(source, Card):
        return Problem(f"{name}/{source.id}", text)
    return Problem(None, f"table rule: {text}" if isinstance(source, Modifier) else text)


def parts_of(book: Rulebook, definition: SetDefinition) -> list[tuple[str | None, Piece]]:
    """Return the cards that a set defines or amends, by id, and its table rules under ``None``."""
    name, cards = definition.info.name, [(card.id, card) for card in cards_of(book, definition)]
    return [*cards, *((None, rule) for owner, rule in book.contents.rules if owner == name)]


def reason(error: BaseException) -> str:
    """Return an error's message, without the names of the set and the card at its start."""
    if isinstance(error, MunchkinError):
        return re.sub(r"^Set '[\w-]+'(, card .*?['\"])?: ", "", str(error))
    return describe_error(error)


def proofread(book: Rulebook, definition: SetDefinition) -> Iterator[Problem]:
    """Yield the problems with each card's text, with its references, and with saving it."""
    langs, sets = languages(book), [info.name for info in book.sets]
    for card, part in parts_of(book, definition):
        found = [_text_problem(book, part, lang) for lang in langs]
        found = [
            next(filter(None, found), None),
            _save_problem(book, part),
            *dead_parts(book, part),
            *excesses(part),
            *outside_sources(part),
        ]
        found += [
            f"it refers to {ref!r}, which is not a card of that set"
            for ref in references(part)
            if ref.partition("/")[0] in sets and ref not in book.cards
        ]
        for text in filter(None, found):
            yield Problem(card, text if card else f"table rule: {text}")
    yield from _wording_problems(book, definition)


def _wording_problems(book: Rulebook, definition: SetDefinition) -> Iterator[Problem]:
    """Yield each wording for a missing card, and each text that may not say what its card does."""
    name, own = definition.info.name, [f"{definition.info.name}/{c.id}" for c in definition.cards]
    hints = Hints(own)
    for wording in definition.info.wordings:
        card, where = wording._subject(name), f"its wording in {wording.lang!r}"
        if wording.card and card not in book.cards:
            yield Problem(None, f"a wording is for {card!r}, which is no card{hints(card)}")
        elif wording.text and wording.written_for != (stamp := stamp_of(book.cards[card])):
            fault = "was written for other rules" if wording.written_for else "has no stamp"
            generated = render(
                sum(card_text(book.cards[card], book.traits[card]), ()), English((), book, card)
            )
            yield Problem(
                card,
                f'{where} {fault}. The rules are now: "{generated}" '
                f'When the text says the same, set written_for = "{stamp}"',
            )


def _text_problem(book: Rulebook, part: Piece, lang: str) -> str | None:
    where = "" if lang == "en" else f" in {lang!r}"
    try:
        words = translator((), book, lang)
        with as_plugin_error(book):
            for rule in walk(part):
                if isinstance(rule, Modifier) and not render(rule.sentences(), words).strip():
                    return f"its rule {rule.tag} has no text{where}"
                if isinstance(rule, Effect) and not render(rule.text(), words).strip():
                    return f"its effect {rule.tag} has no text{where}"
        if isinstance(part, Card):
            face = card_face(book, part.id, lang)
            if not (face.name.strip() and face.text.strip()):
                return f"it has no {'text' if face.name.strip() else 'name'}{where}"
    except Exception as error:
        return f"its text cannot be written{where}: {reason(error)}"
    return None


def _save_problem(book: Rulebook, part: Piece) -> str | None:
    try:
        if not round_trips(book, part, Card if isinstance(part, Card) else Modifier):
            return "it comes back from a save changed"
    except Exception as error:
        return f"it cannot be saved and loaded: {reason(error)}"
    return None


def _alike_ids(definition: SetDefinition) -> Iterator[str]:
    first: dict[str, str] = {}
    for card in definition.cards:
        if (other := first.setdefault(folded(card.id), card.id)) != card.id:
            yield f"the ids {other!r} and {card.id!r} differ only in spaces, case or punctuation"
        elif card.id != card.id.strip():
            yield f"the id {card.id!r} ends with a space"


def _is_blank(part: Piece) -> bool:
    parts = (getattr(part, name, None) for name in ("effect", "rules", "bonus", "gold"))
    return type(part) in (Trap, Instant, OneShot) and not any(parts)


def remarks(book: Rulebook, definition: SetDefinition) -> Iterator[str]:
    """Yield notes on missing rules and catalogs, and on names that look alike or match nothing."""
    if definition.locale and not languages_in(definition.locale):
        yield f"{definition.locale} holds no LANG/LC_MESSAGES/{DOMAIN}.mo; compile one with msgfmt"
    traits = [book.traits[card.id] for card in book.contents.cards]
    known = {word for one in traits for word in one.keywords | one.grants}
    sets, hints = [info.name for info in book.sets], Hints(known)
    yield from _alike_ids(definition)
    for card, part in parts_of(book, definition):
        where = f"card {card!r}" if card else "a table rule"
        if isinstance(part, Card) and isinstance(part.todo, str) and part.todo.strip():
            yield f"{where}: its rules are still to be written: {quote(part.todo)}"
        elif _is_blank(part):
            yield f"{where}: it has no effect and no rules, so it does nothing"
        yield from (
            f"{where}: {text}" for text in (*unread_stats(book, part), *seats_as_truth(part))
        )
        for word in keywords(part):
            if word not in known:
                yield f"{where}: no card here has the keyword {quote(word)}{hints(word)}"
        for ref in references(part):
            if ref.partition("/")[0] not in sets:
                yield f"{where}: {ref!r} is of a set that is not installed, so it never matches"
