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
    """Play two versions of a game on the same seeds, and measure what changed.

    Use it to see what a change to a card would do. The card is put into play in every game, so
    this needs far fewer games than ``simulate()`` would. A monster or a Trap lies near the top of
    the Doors. Any other card is added to one player's opening hand.

    Args:
        before: The sets of the first version, as installed names or plugins.
        after: The sets of the second version, or an ``Amendment`` to one card of ``before``.
        card: The id of the card to put into play, with or without the name of its set. ``None``
            means the card that differs, if exactly one does, and otherwise no card.
        games: The number of games of each version.
        bots: One bot for each seat, or a single bot for all the seats. Each is a name from
            ``BOTS``, or a function that makes a bot from a seed.
        players: The number of seats. ``None`` means one for each of ``bots``, or four if there is
            a single bot.
        seed: The seed of the run. The seeds of all its games and bots follow from it.
        options: The options of every game, in both versions.
        max_turns: The most turns in one game. Each player's turn counts as one.
        jobs: The number of processes, or of the executor's workers, as in ``simulate()``.
        executor: A ``concurrent.futures`` executor to play on, or ``None`` for none.
        progress: A function to call with the number of seeds done, after each seed.

    Returns:
        The figures of both versions, and which of their changes are clear.

    Raises:
        SetupError: If an argument is wrong, the card is unknown, or the amendment is not possible.
            Also if the workers cannot start, or one has other cards or another release.
        PluginError: If a set cannot be loaded.
        MunchkinError: If the executor stops taking games.

    Example:
        Two games are too few to tell. A real comparison takes a hundred or so.

        >>> from munchkin_core import Amendment, Options
        >>> from munchkin_core.simulation import compare
        >>> hat = Amendment("wild_west/eleven_gallon_hat", bonus=30)
        >>> print(compare(["wild_west"], hat, games=2, options=Options(winning_level=3)))
        Games of each version, on the same seeds: 2.
        Cards that differ: 1 (wild_west/eleven_gallon_hat).
        Every game has wild_west/eleven_gallon_hat put into play.
        <BLANKLINE>
        What changed:
          Nothing for sure.
        ...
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
