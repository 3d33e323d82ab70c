"""All that is done to a set: read every card, try it at many tables, and play games."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Final

from attrs import evolve

from munchkin_core.model.actions import Action
from munchkin_core.model.options import Options
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Deck, Stat
from munchkin_core.plugins.compiling import gather
from munchkin_core.plugins.discovery import installed
from munchkin_core.plugins.reading import SetDefinition
from munchkin_core.plugins.validating import references
from munchkin_core.queries.rules_in_force import amounts, rules_for
from munchkin_core.testing.checking import blame, processes, proofreading
from munchkin_core.testing.checking.effort import Effort, Size
from munchkin_core.testing.checking.findings import Problem, SetCheckError, SetReport
from munchkin_core.testing.checking.goals import REQUIRED, Goals
from munchkin_core.testing.checking.pairs import other_places, pairs_to_try
from munchkin_core.testing.checking.reporting import Reporter
from munchkin_core.testing.checking.slicing import slices
from munchkin_core.testing.checking.trials import Trials
from munchkin_core.testing.dealing import HARD, Pool, Table
from munchkin_core.testing.failures import Failure
from munchkin_core.testing.filler import FILLER, SORTS
from munchkin_core.testing.laws.purity import a_save_loads_as_it_was
from munchkin_core.testing.laws.step import Broken
from munchkin_core.testing.openings import Box, Deal
from munchkin_core.testing.playing import Care
from munchkin_core.testing.relations import base_id, suspects
from munchkin_core.testing.tables import Dealer, Start

_MIXED, _FILLER = "", f"{FILLER.info.name}/"
"""A pool is named by the start of its cards' ids."""
_MOST_FOR_NOTES: Final = 150
_MOST_TABLES: Final = 300
_MOST_REPLAYED: Final = 60
_MOST_TRIES: Final = 3
_MOST_TURNS: Final = 4
_TABLE_STEPS: Final = 25
_TURN_STEPS: Final = 15
_GAME_STEPS: Final = 1500
_FULL_DECK: Final = 40


def _named_sets(definition: SetDefinition, present: Sequence[SetDefinition]) -> list[SetDefinition]:
    """Return the other installed sets whose cards a set refers to."""
    refs = references((definition.cards, definition.rules))
    names = {ref.partition("/")[0] for ref in refs if "/" in ref}
    names -= {other.info.name for other in (definition, *present)}
    return gather(sorted(names.intersection(installed()))) if names else []


class Battery:
    """One check of one set, among some ``others``."""

    def __init__(
        self, definition: SetDefinition, others: list[SetDefinition], found: Reporter, quick: bool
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
        watched = suspects(book).intersection(self.cards)
        self.size = Size(len(self.cards), len(watched), len(self.others), quick)
        self.pairs = self.capped = 0
        self.is_complete = True
        self._pools: dict[object, tuple[Dealer, dict[str, Pool]]] = {}

    def run(
        self, games: int, plugins: Sequence[object], progress: Callable[[str, int, int], object]
    ) -> SetReport:
        """Try everything, and return the report. Raises ``SetCheckError``."""
        has_rules = self.definition.rules or self.goals.has_any(self.name)
        if has_rules:
            self._try(self.box.book, None)
            self._drop_broken_table_rules()
        parts, done = list(slices(self.box.book, self.name, self.cards)), 0
        for book, cards in parts:
            for done, card in enumerate(cards, done + 1):  # noqa: B020
                self._try(book, card)
                self._pursue(book, card)
                progress("cards", done, len(self.cards))
        if has_rules and self.is_complete:
            self._pursue(self.box.book, None)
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

    def _dealer(self, book: Rulebook, pool: str) -> tuple[Dealer, Pool]:
        """Return a dealer, and a pool: those cards whose ids start so, unless broken."""
        broken = self.found.broken
        if (key := (id(book), len(broken))) not in self._pools:
            self._pools = {key: (Dealer(Box(self.box.sets, book=book)), {})}
        dealer, pools = self._pools[key]
        if pool not in pools:
            sound = [card for card in book.cards if base_id(card) not in broken]
            pools[pool] = Pool(book, [card for card in sound if card.startswith(pool)], sound)
        return dealer, pools[pool]

    def _try(self, book: Rulebook, card: str | None) -> None:
        """Try a card, or the table rules, at the hard tables and at random ones.

        The first round has only filler, and the cards that this card names.
        """
        subject = card or self.name
        is_suspect = subject in suspects(book) or not card
        effort = self.size.effort(is_suspect=is_suspect)
        for number, kind in enumerate(effort.tables):
            is_later = number >= len(HARD)
            must_act = card and kind in HARD and (is_suspect or kind is Table.LAST_LEVEL)
            for again in range(_MOST_TRIES if must_act else 1):
                rng = Random(f"{self.seed}/{subject}/{number}/{again}")
                turns = 1 + is_later * rng.randrange(effort.turns)
                pool = _MIXED if card and is_later and number % 2 else _FILLER
                if not self._play(book, card, kind, rng, effort, turns, pool):
                    return
                if subject in self.trials.at_work:
                    break
        brief = effort._replace(is_brief=True)
        for sort in SORTS[: effort.sorts]:
            rng = Random(f"{self.seed}/{subject}/{sort}")
            if not self._play(book, card, Table.UNIFORM, rng, brief, 1, sort):
                return

    def _pursue(self, book: Rulebook, card: str | None) -> None:
        """Try a card, or the table rules, at more tables until it has reached its goals."""
        subject = card or self.name
        effort = Effort((), 1, False, Care(0.1))
        for number in range(_MOST_TABLES):
            missed = self.goals.missed(subject)
            if not missed or (number >= _MOST_FOR_NOTES and missed[0] not in REQUIRED):
                return
            rng = Random(f"{self.seed}/{subject}/goals/{number}")
            kind = Table.STOCKED if number % 5 == 4 else Table.ANY
            turns = _MOST_TURNS if number % 10 == 9 else 1
            if not self._play(
                book, card, kind, rng, effort, turns, _MIXED if number % 2 else _FILLER
            ):
                return

    def _play(
        self, book: Rulebook, card: str | None, kind: Table, rng: Random, effort: Effort,
        turns: int, pool: str,
    ) -> bool:  # fmt: skip
        """Lay one table for a card and play it. Return whether more tables are worth playing."""
        if (card or self.name) in self.found.broken:
            return False
        dealer, cards = self._dealer(book, pool)
        start = dealer.lay(rng, kind, [card] if card else [], cards)
        self.trials.tables += 1
        failure = self.trials.play(
            dealer.box, start, rng, effort.care, _TABLE_STEPS + _TURN_STEPS * turns, turns,
            is_brief=effort.is_brief,
        )  # fmt: skip
        return not (self._report(dealer.box, failure, card) and card)

    def _report(self, box: Box, failure: Failure | None, card: str | None) -> bool:
        """Report a game's remarks and its failure. Return whether that spoils every table."""
        while self.trials.remarks:
            remark = self.trials.remarks.pop(0)
            if self.found.remarked[remark.law].isdisjoint((card, *self.trials.at_work)):
                self.found.report(box, remark, card)
        if failure is None:
            return False
        is_of_rules = not any("/" in name for name in self.found.report(box, failure, card))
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
        todo.sort(key=lambda job: len(job[1]) > 1)
        if len(todo) > self.size.pairs and not self.size.quick:
            self.found.notes.append(
                f"of {len(todo)} cards and pairs that could make a loop, only the likeliest "
                f"{self.size.pairs} were tried"
            )
        todo = todo[: self.size.pairs]
        for self.pairs, (book, pair) in enumerate(todo, 1):
            if self.found.broken.isdisjoint(pair) and self.is_complete:
                dealer, filler = self._dealer(book, _FILLER)
                rng = Random(f"{self.seed}/{pair}")
                start = dealer.lay(rng, Table.RICH, pair, filler)
                for table in (start, *other_places(start, book, pair)):
                    self._report(dealer.box, self.trials.repeat(dealer.box, table), pair[0])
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
        care = Care(0.1 if self.size.quick else 0.3, 3)
        failure = self.trials.play(
            box, Start(deal, None, frozenset()), rng, care, _GAME_STEPS, _GAME_STEPS,
            calm=0.9, laws=[a_save_loads_as_it_was],
        )  # fmt: skip
        self._report(box, failure, None)
        if (end := self.trials.last) and not end.is_over:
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
        if self.size.quick or not (stories and processes.may_depend_on_the_process(box.book)):
            return
        stories = stories[:: len(stories) // _MOST_REPLAYED + 1]
        differing = processes.stories_that_differ(plugins, box, stories)
        for story in sorted(differing, key=lambda story: len(story.actions))[:1]:
            failure = Failure(story, "a_replay_agrees", Broken(processes.ADVICE))
            at_work = blame.last_at_work(box, story)
            self.found.record(box, failure, at_work or blame.culprits(box, failure, None)[:1])

    def _may_need(self, card: str, others: Collection[str]) -> bool:
        """Return whether a card may come into play only with one of some others."""
        book = self.box.book
        known = [other for other in others if other in book.cards]
        return bool(Pool(book, (), known).related(card))

    def _report_missed(self, card: str) -> None:
        missed, broken = self.goals.missed(card), self.found.broken
        if card in broken or not missed:
            return
        if broken and (missed[0] not in REQUIRED or self._may_need(card, broken)):
            return  # the broken cards were left out, and this one may depend on them
        if missed[0] in REQUIRED:
            advice = "if it needs another set, name that as a blend"
            text = f"{missed[0]} at {_MOST_TABLES} tables laid for it; {advice}"
            self.found.add(Problem(card, text, self.seed))
        else:
            where = "the set" if card == self.name else f"card {card!r}"
            self.found.notes += [f"{where}: {what}, at {_MOST_FOR_NOTES} tables" for what in missed]
