"""Checking a whole set: read every card, set up tables that test it, and play games."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from attrs import evolve

from munchkin_core.engine.setup import NAMES, checked_sets, new_game
from munchkin_core.model.actions import Action
from munchkin_core.model.errors import MunchkinError, SetupError
from munchkin_core.model.options import Options
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Deck
from munchkin_core.model.words import quote
from munchkin_core.plugins.compiling import compile_sets, gather
from munchkin_core.plugins.discovery import installed
from munchkin_core.plugins.files.naming import resolve
from munchkin_core.plugins.one_set import with_required
from munchkin_core.plugins.reading import SetDefinition
from munchkin_core.plugins.validating import references
from munchkin_core.storage.saves import dumps, loads
from munchkin_core.testing.checking import goals, proofreading
from munchkin_core.testing.checking.filler import FILLER
from munchkin_core.testing.checking.findings import Problem, SetCheckError, SetReport
from munchkin_core.testing.checking.slicing import slices
from munchkin_core.testing.checking.tables import StableRandom, lay_table, related_cards
from munchkin_core.testing.checking.trials import Trials, has_own_code

_FEWEST_TABLES: Final = 2
_FEWEST_FOR_CODE: Final = 16
_MOST_FOR_NOTES: Final = 100
_MOST_TABLES: Final = 300
_TABLE_STEPS: Final = 40
_GAME_STEPS: Final = 2500
_FULL_DECK: Final = 40


def check_set(
    plugin: object, *, blend: Sequence[object] = (), seed: int = 0, games: int = 2
) -> SetReport:
    """Try a set, given as an installed name, a ``.toml`` or ``.py`` file, or a plugin.

    Its ids and references must resolve, and each card must have text and survive a save. Then
    random tables are set up for each card until it has been played or met, and whole ``games``
    follow, with the invariants checked after every action. The set is tried among plain filler
    cards, the installed sets that it requires or whose cards it names, and the sets in ``blend``.

    The same ``seed`` gives the same result. Raises ``PluginError`` if the set has a fault. If the
    set could be read, the error lists all its ``problems``, each with its card. Raises
    ``SetupError`` if there is no such set.

    The report prints as a summary. It has the set's ``name``, its ``notes`` (things that may or may
    not be mistakes), and counts of ``cards``, ``tables``, ``games``, ``capped`` games and
    ``actions``.
    """
    if type(seed) is not int or type(games) is not int or games < 0:
        raise SetupError(
            f"seed and games are whole numbers, and games 0 or more, not {quote((seed, games))}."
        )
    (given,) = checked_sets([resolve(plugin)])
    definition, *others = with_required(given, [resolve(other) for other in checked_sets(blend)])
    return _Check(definition, others, seed).run(games)


def _named_sets(definition: SetDefinition, present: Sequence[SetDefinition]) -> list[SetDefinition]:
    """Return the other installed sets whose cards a set refers to."""
    refs = references((definition.cards, definition.rules))
    names = {ref.partition("/")[0] for ref in refs if "/" in ref}
    names -= {other.info.name for other in (definition, *present)}
    return gather(sorted(names.intersection(installed()))) if names else []


class _Check:
    def __init__(self, definition: SetDefinition, others: list[SetDefinition], seed: int) -> None:
        self.name, self.seed = definition.info.name, seed
        self.definition, faults = proofreading.without_faulty_parts(definition)
        self.others = [*others, *_named_sets(self.definition, others)]
        self.book = compile_sets([self.definition, FILLER, *self.others])
        self.problems: list[Problem] = []
        self.broken: set[str | None] = set()
        self._report(*faults, *proofreading.proofread(self.book, self.definition))
        self.notes = list(proofreading.remarks(self.book, self.definition))
        self.trials = Trials(self.name, seed, proofreading.languages(self.definition))
        self.tables = self.games = self.capped = 0
        self.is_complete = True

    def run(self, games: int) -> SetReport:
        cards = [card for card, _ in proofreading.parts_of(self.book, self.definition) if card]
        table_goals = goals.table_goals(self.book, self.name)
        has_rules = self.definition.rules or table_goals
        if has_rules and not self._try(self.book, None, [], _FEWEST_FOR_CODE):
            self._drop_table_rules()
        wanted = {card: goals.card_goals(self.book, card) for card in cards}
        for book, tried in slices(self.book, self.name, cards):
            for card in tried:
                own = has_own_code(book.cards[card])
                self._try(book, card, wanted[card], _FEWEST_FOR_CODE if own else _FEWEST_TABLES)
        if self.is_complete and table_goals:
            self._try(self.book, None, table_goals, 0)
        for number in range(games):
            self._game(number)
        if self.is_complete:
            for card in cards:
                self._report_missed(card, wanted[card])
            self._report_missed(None, table_goals)
        notes = tuple(dict.fromkeys(self.notes))
        if self.problems:
            problems = sorted(dict.fromkeys(self.problems), key=lambda problem: problem.card or "")
            raise SetCheckError(self.name, tuple(problems), notes)
        counts = (len(cards), self.tables, self.games, self.capped, self.trials.actions)
        return SetReport(self.name, *counts, notes)

    def _report(self, *problems: Problem) -> None:
        self.problems += problems
        self.broken.update(problem.card for problem in problems)

    def _drop_table_rules(self) -> None:
        """Drop the set's table rules and actions after a failure, so its cards can be tested."""
        types = tuple(cls for cls in self.definition.types if not issubclass(cls, Action))
        self.definition, self.is_complete = evolve(self.definition, rules=(), types=types), False
        self.book = compile_sets([self.definition, FILLER, *self.others])

    def _try(self, book: Rulebook, card: str | None, wanted: list[goals.Goal], fewest: int) -> bool:
        """Play tables for a card, or for the table rules, and return whether nothing went wrong.

        Every second table has only filler and the cards that this card refers to, so that a fault
        there must be this card's.
        """
        broken = self.broken
        if card and card in broken:
            return False
        usable = [c for c, known in book.cards.items() if known.id not in broken and c != card]
        usable = [c for c in usable if isinstance(book.traits[c].deck, Deck)]
        filler = [c for c in usable if c.startswith(f"{FILLER.info.name}/")]
        not_filler = [c for c in usable if not c.startswith(f"{FILLER.info.name}/")]
        rules = tuple(rule for name, rule in book.contents.rules if name == self.name)
        groups = related_cards(book, book.cards[card] if card else rules, usable)
        for number in range(_MOST_TABLES):
            missing = [goal for goal in wanted if goal not in self.trials.seen]
            required = any(what in goals.REQUIRED for _, what in missing)
            if number >= fewest and not (required or (missing and number < _MOST_FOR_NOTES)):
                break
            rng = StableRandom(f"{self.seed}/{card}/{number}")
            mixed = number % 2 and (card or wanted)
            own = not_filler if mixed else []
            pool = [*filler, *own * max(1, len(filler) // max(1, len(own)))]
            start = partial(lay_table, book, rng, card, groups, pool)
            self.tables += 1
            end = self.trials.play(start, rng, card, _TABLE_STEPS, turns=1 + number // 2 % 2)
            if isinstance(end, Problem):
                known = end.card in broken
                if not known or end.card is None:
                    self._report(end)
                if end.card is None:
                    self.is_complete = self.is_complete and not card
                    return False
                if not known:
                    return self._try(book, card, wanted, fewest) if end.card != card else False
        return True

    def _game(self, number: int) -> None:
        """Play a whole game. Filler is added only if the set has too few cards of its own."""
        own = [t for c, t in self.book.traits.items() if c.startswith(f"{self.name}/")]
        alone = all(sum(traits.deck is deck for traits in own) >= _FULL_DECK for deck in Deck)
        sets = [self.definition] if alone else [self.definition, FILLER]
        if number % 2 or not alone or self.definition.info.requires:
            sets += self.others
        broken = sorted(card for card in self.broken if card and card in self.book.cards)
        options = Options(left_out=broken)
        seed = f"{self.seed}/game/{number}"
        start = partial(new_game, NAMES[: 3 + number % 2], sets=sets, seed=seed, options=options)
        end = self.trials.play(start, StableRandom(seed), None, _GAME_STEPS, turns=_GAME_STEPS)
        self.games += 1
        if isinstance(end, Problem):
            self._report(end)
            return
        self.capped += not end.is_over
        try:
            if loads(dumps(end), plugins=sets) != end:
                self._report(Problem(None, "a saved game loads changed", self.seed, end))
        except MunchkinError as error:
            text = f"a game cannot be saved and loaded: {error}"
            self._report(Problem(None, text, self.seed, end))

    def _report_missed(self, card: str | None, wanted: list[goals.Goal]) -> None:
        missed = [goal[1] for goal in wanted if goal not in self.trials.seen]
        if card in self.broken or not missed:
            return
        if missed[0] in goals.REQUIRED:
            advice = "if it needs another set, name that as a blend"
            text = f"{missed[0]} at {_MOST_TABLES} tables laid for it; {advice}"
            self._report(Problem(card, text, self.seed))
        else:
            where = f"card {card!r}" if card else "the set"
            self.notes += [f"{where}: {what}, so it is untested" for what in missed]
