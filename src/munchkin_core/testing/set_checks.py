"""Checking a whole set: read every card, try it at many tables, and play games."""

from collections.abc import Callable, Sequence
from itertools import chain, repeat
from random import Random
from typing import Final

from attrs import evolve

from munchkin_core.engine.setup import checked_sets
from munchkin_core.model.actions import Action
from munchkin_core.model.errors import SetupError
from munchkin_core.model.options import Options
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Deck, Stat
from munchkin_core.model.words import quote
from munchkin_core.plugins.compiling import gather
from munchkin_core.plugins.discovery import installed
from munchkin_core.plugins.files.naming import resolve
from munchkin_core.plugins.one_set import with_required
from munchkin_core.plugins.reading import SetDefinition
from munchkin_core.plugins.validating import references
from munchkin_core.queries.rules_in_force import amounts, rules_for
from munchkin_core.testing.checking import blame, processes, proofreading
from munchkin_core.testing.checking.findings import Problem, SetCheckError, SetReport
from munchkin_core.testing.checking.goals import REQUIRED, Goals
from munchkin_core.testing.checking.pairs import pairs_to_try
from munchkin_core.testing.checking.reporting import Reporter
from munchkin_core.testing.checking.slicing import slices
from munchkin_core.testing.checking.trials import ENDING_LAWS, Trials, a_win_needs_a_kill
from munchkin_core.testing.dealing import HARD, Pool, Table
from munchkin_core.testing.failures import Failure
from munchkin_core.testing.filler import FILLER
from munchkin_core.testing.laws.step import Broken
from munchkin_core.testing.openings import Box, Deal
from munchkin_core.testing.relations import base_id, suspects
from munchkin_core.testing.tables import Dealer, Start

_EFFORT: Final = 40
"""Up to this many suspect cards, each gets more than one round of tables."""
_MOST_ROUNDS: Final = 3
_MOST_FOR_NOTES: Final = 150
_MOST_TABLES: Final = 300
_MOST_PAIRS: Final = 1000
_MOST_REPLAYED: Final = 60
_TABLE_STEPS: Final = 40
_GAME_STEPS: Final = 1500
_FULL_DECK: Final = 40


def check_set(
    plugin: object,
    *,
    blend: Sequence[object] = (),
    seed: int = 0,
    games: int = 2,
    progress: Callable[[str, int, int], object] | None = None,
) -> SetReport:
    """Try a set, given as an installed name, a ``.toml`` or ``.py`` file, or a plugin.

    Its ids and references must resolve, and each card must have text and survive a save. Then each
    card is tried at the hard tables and at random ones, cards and pairs of cards are repeated in
    search of a loop, and whole ``games`` follow, all under the engine's laws. The set is tried
    among :data:`FILLER`, the installed sets that it requires or whose cards it names, and the sets
    in ``blend``. The same ``seed`` gives the same result.

    ``progress`` is called with the stage ("cards", "loops" or "games"), the number done and the
    total.

    Raises :class:`SetCheckError` if the set has a fault, its base ``PluginError`` if the set cannot
    be read, and ``SetupError`` if there is no such set.
    """
    if type(seed) is not int or type(games) is not int or games < 0:
        raise SetupError(
            f"seed and games are whole numbers, and games 0 or more, not {quote((seed, games))}."
        )
    plugins = [*checked_sets([resolve(plugin)]), *map(resolve, checked_sets(blend))]
    definition, *others = with_required(plugins[0], plugins[1:])
    given = {gather([one])[0].info.name: one for one in plugins}
    check = _Check(definition, others, Reporter(definition.info.name, seed, given))
    return check.run(games, plugins, progress or (lambda *_: None))


def _named_sets(definition: SetDefinition, present: Sequence[SetDefinition]) -> list[SetDefinition]:
    """Return the other installed sets whose cards a set refers to."""
    refs = references((definition.cards, definition.rules))
    names = {ref.partition("/")[0] for ref in refs if "/" in ref}
    names -= {other.info.name for other in (definition, *present)}
    return gather(sorted(names.intersection(installed()))) if names else []


class _Check:
    def __init__(
        self, definition: SetDefinition, others: list[SetDefinition], found: Reporter
    ) -> None:
        self.name, self.seed, self.found = found.name, found.seed, found
        self.definition, faults = proofreading.without_faulty_parts(definition)
        self.others = [*others, *_named_sets(self.definition, others)]
        self.box = Box([self.definition, FILLER, *self.others])
        book = self.box.book
        found.add(*faults, *proofreading.proofread(book, self.definition))
        found.notes += proofreading.remarks(book, self.definition)
        self.cards = [card for card, _ in proofreading.parts_of(book, self.definition) if card]
        self.goals = Goals(book, self.name, self.cards)
        self.trials = Trials(self.goals)
        watched = len(suspects(book).intersection(self.cards))
        self.rounds = max(1, min(_MOST_ROUNDS, _EFFORT // max(1, watched)))
        self.pairs = self.capped = 0
        self.is_complete = True
        self._pools: dict[object, tuple[Dealer, Pool, Pool]] = {}

    def run(
        self, games: int, plugins: Sequence[object], progress: Callable[[str, int, int], object]
    ) -> SetReport:
        has_rules = self.definition.rules or self.goals.has_any(self.name)
        if has_rules:
            self._try(self.box.book, None, needs_goals=False)
            self._drop_broken_table_rules()
        parts, done = list(slices(self.box.book, self.name, self.cards)), 0
        for book, cards in parts:
            for done, card in enumerate(cards, done + 1):  # noqa: B020
                self._try(book, card)
                progress("cards", done, len(self.cards))
        if has_rules and self.is_complete:
            self._try(self.box.book, None)
        self._search_for_loops(parts, progress)
        for number in range(games):
            self._game(number)
            progress("games", number + 1, games)
        self._try_another_process(plugins)
        for card in (*self.cards, self.name) if self.is_complete else ():
            self._report_missed(card)
        notes, trials = tuple(dict.fromkeys(self.found.notes)), self.trials
        if problems := dict.fromkeys(self.found.problems):
            ordered = tuple(sorted(problems, key=lambda problem: problem.card or ""))
            raise SetCheckError(self.name, ordered, notes)
        counts = (len(self.cards), trials.tables, games, self.capped, trials.actions)
        return SetReport(self.name, *counts, notes, self.pairs)

    def _drop_broken_table_rules(self) -> None:
        """Drop the set's table rules and actions after a failure, so its cards can be tested."""
        if self.name in self.found.broken:
            types = tuple(cls for cls in self.definition.types if not issubclass(cls, Action))
            self.definition = evolve(self.definition, rules=(), types=types)
            self.box, self.is_complete = Box([self.definition, FILLER, *self.others]), False

    def _dealer(self, book: Rulebook) -> tuple[Dealer, Pool, Pool]:
        """Return a dealer, a pool of filler alone, and one with every card that is not broken."""
        broken = self.found.broken
        if (key := (id(book), len(broken))) not in self._pools:
            filler = [card for card in book.cards if blame.is_filler(card)]
            sound = [card for card in book.cards if base_id(card) not in broken]
            pools = Pool(book, filler, sound), Pool(book, sound)
            self._pools = {key: (Dealer(Box(self.box.sets, book=book)), *pools)}
        return self._pools[key]

    def _try(self, book: Rulebook, card: str | None, *, needs_goals: bool = True) -> None:
        """Play tables for a card, or for the table rules, until it fails or has reached its goals.

        The first round of hard tables has only filler and the cards that this card names.
        """
        subject = card or self.name
        is_suspect = subject in suspects(book) or not card
        rounds = self.rounds if is_suspect else 1
        kinds = (
            [*HARD, *[Table.ANY] * (4 if is_suspect else 1)]
            * rounds
            * (bool(card) or not needs_goals)
        )
        for number, kind in enumerate(chain(kinds, repeat(Table.ANY, _MOST_TABLES))):
            missed = self.goals.missed(subject) if needs_goals else []
            most = _MOST_TABLES if set(missed).intersection(REQUIRED) else _MOST_FOR_NOTES
            if subject in self.found.broken or (
                number >= len(kinds) and not (missed and number < most)
            ):
                return
            for again in range(3 if kind is not Table.ANY and card else 1):
                rng = Random(f"{self.seed}/{subject}/{number}/{again}")
                dealer, filler, mixed = self._dealer(book)
                is_mixed = number >= len(HARD) and number % 2 and needs_goals
                start = dealer.lay(rng, kind, [card] if card else [], mixed if is_mixed else filler)
                turns = 1 + (number >= len(HARD)) * rng.randrange(1 + 2 * is_suspect)
                self.trials.tables += 1
                failure = self.trials.play(
                    dealer.box, start, rng, _TABLE_STEPS, turns,
                    is_brief=not is_suspect and number < len(kinds), laws=[a_win_needs_a_kill],
                )  # fmt: skip
                if failure and self._report(dealer.box, failure, card) and card:
                    return
                if (
                    subject in self.trials.at_work
                    or failure
                    or not (is_suspect or kind is Table.LAST_LEVEL)
                ):
                    break

    def _report(self, box: Box, failure: Failure, card: str | None) -> bool:
        """Report a failure, and return whether it is one of table rules, which spoils every table."""
        is_win = failure.law == a_win_needs_a_kill.__name__
        if is_win and self.found.winners.intersection((card, *self.trials.at_work)):
            return False
        at_fault = self.found.report(box, failure, card)
        is_of_rules = not is_win and not any("/" in name for name in at_fault)
        self.is_complete &= not is_of_rules
        return is_of_rules

    def _search_for_loops(
        self,
        parts: Sequence[tuple[Rulebook, list[str]]],
        progress: Callable[[str, int, int], object],
    ) -> None:
        """Repeat each card that could be in a loop, alone and with each card that could feed it."""
        todo: list[tuple[Rulebook, tuple[str, ...]]] = []
        for book, cards in parts:
            others = [c.id for c in book.contents.cards if c.id not in cards]
            others = [c for c in others if not blame.is_filler(c)]
            todo += [(book, pair) for pair in pairs_to_try(book, cards, others, self.goals.caused)]
        if len(todo) > _MOST_PAIRS:
            self.found.notes.append(
                f"of {len(todo)} cards and pairs that could make a loop, only the likeliest "
                f"{_MOST_PAIRS} were tried"
            )
        todo = sorted(todo, key=lambda job: len(job[1]))[:_MOST_PAIRS]
        for self.pairs, (book, pair) in enumerate(todo, 1):
            if self.found.broken.isdisjoint(pair) and self.is_complete:
                dealer, filler, _ = self._dealer(book)
                rng = Random(f"{self.seed}/{pair}")
                start = dealer.lay(rng, Table.RICH, pair, filler)
                if failure := self.trials.repeat(dealer.box, start):
                    self._report(dealer.box, failure, pair[0])
            progress("loops", self.pairs, len(todo))

    def _game(self, number: int) -> None:
        """Play a whole game. Filler is added only if the set has too few cards of its own."""
        book = self.box.book
        own = [known for card, known in book.traits.items() if card.startswith(f"{self.name}/")]
        alone = all(sum(known.deck is deck for known in own) >= _FULL_DECK for deck in Deck)
        sets = [self.definition] if alone else [self.definition, FILLER]
        if number % 2 or not alone or self.definition.info.requires:
            sets += self.others
        ids = {f"{one.info.name}/{card.id}" for one in sets for card in one.cards}
        box = Box(sets, tuple(sorted(ids.intersection(self.found.broken))))
        rng = Random(f"{self.seed}/game/{number}")
        deal = Deal(3 + number % 2, rng.randrange(10**6), Options(left_out=box.left_out))
        failure = self.trials.play(
            box, Start(deal, None, frozenset()), rng, _GAME_STEPS, _GAME_STEPS,
            calm=0.9, laws=[*ENDING_LAWS, a_win_needs_a_kill],
        )  # fmt: skip
        if failure:
            self._report(box, failure, None)
        elif (end := self.trials.last) and not end.is_over:
            self.capped += 1
            self._remark_on_no_winner(end)

    def _remark_on_no_winner(self, end: GameState) -> None:
        """Remark on a card for everyone that has kept a game from ending."""
        for card in end.shared:
            rules = [held for held in rules_for(end, 0, Stat.NO_WIN) if held.card == card]
            if any(
                amount > 0 and not held.rule.when for held, amount in amounts(end, 0, rules, None)
            ):
                self.found.notes.append(
                    f"card {base_id(card)!r}: nobody can win while it is in play, and it was still "
                    f"there when a game was stopped after {end.turns} turns"
                )

    def _try_another_process(self, plugins: Sequence[object]) -> None:
        box = self.box
        stories = [story for of, story in self.trials.stories if of.book is box.book]
        if not (stories and processes.may_depend_on_the_process(box.book)):
            return
        stories = stories[:: len(stories) // _MOST_REPLAYED + 1]
        differing = processes.stories_that_differ(plugins, box, stories)
        for story in sorted(differing, key=lambda story: len(story.actions))[:1]:
            failure = Failure(story, "a_replay_agrees", Broken(processes.ADVICE))
            at_work = blame.last_at_work(box, story)
            self.found.record(box, failure, at_work or blame.culprits(box, failure, None)[:1])

    def _report_missed(self, card: str) -> None:
        missed = self.goals.missed(card)
        if card in self.found.broken or not missed:
            return
        if missed[0] in REQUIRED:
            advice = "if it needs another set, name that as a blend"
            text = f"{missed[0]} at {_MOST_TABLES} tables laid for it; {advice}"
            self.found.add(Problem(card, text, self.seed))
        else:
            where = "the set" if card == self.name else f"card {card!r}"
            self.found.notes += [f"{where}: {what}, at {_MOST_FOR_NOTES} tables" for what in missed]
