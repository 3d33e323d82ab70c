"""Plays two versions of a game on the same seeds, and measures what changed."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from difflib import get_close_matches
from functools import partial
from typing import Final

from attrs import evolve, frozen

from munchkin_core import (
    Amendment,
    GameState,
    Options,
    PluginError,
    SetInfo,
    SetupError,
    card_face,
    hookimpl,
)
from munchkin_core.bots import Bot
from munchkin_core.simulation._arguments import DEFAULT_OPTIONS, check_run, checked_match
from munchkin_core.simulation._differences import Comparison, Pair, differences
from munchkin_core.simulation._games import Match, Result, crash_report, failed, play
from munchkin_core.simulation._measures import Measure, of_card, of_game, of_holder
from munchkin_core.simulation._running import run_in_order
from munchkin_core.simulation._staging import Staging, holder_of, is_met

_MOST_MEASURED: Final = 5
"""If more cards differ, only the whole game is measured: each figure makes the rest less sure."""


@frozen
class _Amending:
    """A set that only amends a card."""

    amendment: Amendment

    @hookimpl
    def munchkin_set(self) -> SetInfo:
        return SetInfo("the_change", requires=(self.amendment.card.partition("/")[0],))

    @hookimpl
    def munchkin_amendments(self) -> tuple[Amendment]:
        return (self.amendment,)


class _Version:
    """One side of a comparison. ``ids`` has its cards, by the names that both sides share."""

    def __init__(self, match: Match, start: GameState, naming: Staging) -> None:
        self.match, self.start = match, start
        self.ids = {naming.name(card.id): card.id for card in start.rulebook.contents.cards}

    def facts(self, name: str) -> object:
        """Return what makes a card the same in both versions."""
        if (card := self.ids.get(name)) is None:
            return None
        book = self.start.rulebook
        return card_face(book, card).text, book.cards[card].copies, book.traits[card].deck


def _find_card(given: object, ids: Sequence[str]) -> str:
    """Return the full id of a card that is named with or without its set. Raises ``SetupError``."""
    found = [card for card in ids if given in (card, card.partition("/")[2])]
    if len(found) == 1:
        return found[0]
    near = found or get_close_matches(str(given), ids, 3, 0.5)
    problem = "Several sets have a card" if found else "There is no card"
    hint = f"; try {' or '.join(near)}" if near else ""
    raise SetupError(f"{problem} {given!r}{hint}.")


def _amended(match: Match, amendment: Amendment) -> list[object]:
    """Return the sets of a match with an amendment. Raises ``SetupError`` if it cannot be made."""
    card = _find_card(amendment.card, [card.id for card in match.deal(0).rulebook.contents.cards])
    whole = Amendment(card, add_rules=amendment.add_rules, **dict(amendment.changes))
    sets = (*match.sets, _Amending(whole))
    try:
        evolve(match, sets=sets).deal(0)
    except PluginError as error:
        problem = str(error).partition(f"amending {card!r}: ")[2] or error
        raise SetupError(f"That change to {card} is not possible: {problem}") from error
    return list(sets)


def _play_both(sides: tuple[tuple[Match, Staging], ...], game: int) -> list[Result]:
    return [play(match, game, staging) for match, staging in sides]


def _measures(
    result: Result, side: _Version, other: _Version, cards: Sequence[str], focus: str | None
) -> Iterator[Measure]:
    for name in cards:
        owner = other if name in other.ids and name not in side.ids else side
        card, book = owner.ids[name], owner.start.rulebook
        yield from of_card(result, card, book.traits[card], "it" if name == focus else name)
        if name == focus and not is_met(owner.start, card):
            yield from of_holder(result, holder_of(result.seed, len(result.bots)))
    yield from of_game(result)


def compare(
    before: Sequence[object],
    after: Sequence[object] | Amendment,
    *,
    card: str | None = None,
    games: int = 100,
    bots: Sequence[str | Callable[[int], Bot]] = ("heuristic",),
    players: int | None = None,
    seed: int = 0,
    options: Options = DEFAULT_OPTIONS,
    max_turns: int = 1000,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Comparison:
    """Play two versions of a game on the same seeds, and return what changed.

    ``before`` and ``after`` are lists of sets. For a change to one card, ``after`` can be an
    ``Amendment``. Each version is played ``games`` times, and ``progress`` is called with the
    number of seeds done. The other arguments are those of :func:`simulate`.

    ``card`` is put into play in every game. By default it is the card that differs, if only one
    does. A monster or a Trap lies near the top of the Doors. Any other card is added to one
    player's opening hand.

    Raises ``SetupError`` or ``PluginError`` for wrong arguments, and otherwise as ``simulate``.
    """
    check_run(games, jobs, executor)
    settings = (bots, players, seed, options, max_turns)
    first = checked_match(before, *settings, is_remote=executor is not None)
    if isinstance(after, Amendment):
        after = _amended(first, after)
    matches = first, checked_match(after, *settings, is_remote=executor is not None)
    starts = [match.deal(0) for match in matches]
    old_sets, new_sets = ({info.name for info in start.rulebook.sets} for start in starts)
    is_renamed = len(old_sets - new_sets) == len(new_sets - old_sets) == 1
    naming = Staging(None, frozenset(old_sets ^ new_sets if is_renamed else ()))
    old, new = (_Version(*both, naming) for both in zip(matches, starts, strict=True))
    ids = old.ids | new.ids
    changed = [name for name in ids if old.facts(name) != new.facts(name)]
    focus = changed[0] if len(changed) == 1 else None
    if card is not None:
        known = card if card in old.ids.values() else _find_card(card, [*ids.values()])
        focus = naming.name(known)
    measured = [focus] if focus else changed if len(changed) <= _MOST_MEASURED else []
    sides = tuple((v.match, Staging(v.ids.get(focus or ""), naming.renamed)) for v in (old, new))
    figures: dict[str, list[Pair]] = {}
    crashes: list[str] = []
    done = 0

    def on_result(results: list[Result]) -> None:
        nonlocal done
        done += 1
        if crashed := [result for result in results if result.status == "crashed"]:
            crashes.append("" if crashes else crash_report(crashed[0]))
        else:
            was = {one.name: one for one in _measures(results[0], old, new, measured, focus)}
            for now in _measures(results[1], new, old, measured, focus):
                if now.name in was:
                    figures.setdefault(now.name, []).append((was[now.name], now))
        if progress:
            progress(done)

    run_in_order(
        partial(_play_both, sides), games, on_result, jobs=jobs, executor=executor,
        lost=lambda game, error: [failed(first.unplayed(game), error)],
    )  # fmt: skip
    return Comparison(
        games=done - len(crashes),
        changed=tuple(ids[name] for name in changed),
        card=ids[focus] if focus else None,
        differences=tuple(differences(figures.values())),
        crashed=len(crashes),
        first_crash=crashes[0] if crashes else "",
    )
