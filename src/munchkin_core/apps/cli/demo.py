"""``munchkin demo``: print a whole game between bots, as a spectator sees it."""

import argparse
import secrets
import sys
import textwrap
from collections.abc import Iterator
from typing import Final

from munchkin_core import SetupError, View, apply, card_face, describe, new_game, view, waiting_on
from munchkin_core import events as ev
from munchkin_core.actions import Action, Choose
from munchkin_core.apps.cli.arguments import add_sets, at_least, resolve_sets
from munchkin_core.apps.todos import todo_warning
from munchkin_core.bots import heuristic
from munchkin_core.engine.setup import NAMES
from munchkin_core.extend import Text, Zone, refuse, say, say_n
from munchkin_core.host import _facts
from munchkin_core.text.lexicon import require_translation
from munchkin_core.text.narration import happenings

_HIDDEN_EVENTS: Final = (ev.Passed, ev.FightEnded)
_MOST_ACTIONS: Final = 50_000
_CARD_TEXT: Final = textwrap.TextWrapper(
    80, initial_indent="    | ", subsequent_indent="    |   ", break_on_hyphens=False
)


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add_sets(parser)
    parser.add_argument(
        "--players", type=at_least(2), default=4, metavar="N", help="how many bots (default: 4)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the game to play (default: any)")
    parser.add_argument("--lang", default="en", help="the language, such as ru (default: en)")
    parser.add_argument(
        "--max-turns",
        type=at_least(1),
        default=500,
        metavar="N",
        help="give up after so many turns (default: 500)",
    )


def _cards_at_work(event: ev.Event) -> tuple[str, ...]:
    """Return the cards whose rules a reader needs after an event."""
    if isinstance(event, ev.MonsterAppeared):
        return (event.monster,)
    if isinstance(event, ev.Played | ev.Equipped | ev.TrapHit | ev.Used | ev.Attached):
        return (event.card,)
    if isinstance(event, ev.Moved) and event.zone in (Zone.TABLE, Zone.SHARED):
        return event.cards
    return ()


class _Narrator:
    """Turns a spectator's views into lines, and explains each card the first time it matters."""

    def __init__(self, lang: str, max_turns: int) -> None:
        self.lang, self.max_turns = lang, max_turns
        self.explained: set[str] = set()
        self.strengths: tuple[int, int] | None = None
        self.untold: list[ev.Event] = []

    def choice(self, seen: View, action: Action) -> Iterator[str]:
        """Yield a line for a choice between words, which has no event.

        ``seen`` is the view before the action. It has no options if the answer is a secret.
        """
        options = seen.prompt.options if seen.prompt else ()
        word = action.option if isinstance(action, Choose) and action.option in options else None
        if isinstance(word, str) and word not in seen.rulebook.cards and not word.isdigit():
            chosen = say(
                "{seat} chooses: {choice}",
                seat=action.seat,
                choice=describe(seen, action, self.lang),
            )
            yield from self._tell(seen)
            yield f"  {describe(seen, chosen, self.lang)}"

    def setting_up(self, seen: View) -> Iterator[str]:
        """Yield lines for the cards that the sets' rules have moved before the deal."""
        self.untold += [event for event in seen.events if isinstance(event, ev.Moved)]
        yield from self._tell(seen)

    def lines(self, seen: View) -> Iterator[str]:
        """Yield the lines that describe the results of the last action.

        While a question is open they are held back, as its answer may belong to the same line.
        """
        self.untold += [event for event in seen.events if not isinstance(event, _HIDDEN_EVENTS)]
        is_new_turn = any(isinstance(event, ev.TurnStarted) for event in seen.events)
        if seen.prompt and seen.prompt.kind != seen.phase and not is_new_turn:
            return
        yield from self._tell(seen)
        if seen.combat is None:
            self.strengths = None
        elif seen.standing and seen.combat.monsters and not seen.combat.outcome:
            players, monsters = strengths = seen.standing.players, seen.standing.monsters
            if strengths != self.strengths:
                text = say(
                    "The fight stands at {players} to {monsters}.",
                    players=players,
                    monsters=monsters,
                )
                yield f"  {describe(seen, text, self.lang)}"
            self.strengths = strengths

    def _tell(self, seen: View) -> Iterator[str]:
        untold, self.untold = self.untold, []
        for events, line in happenings(seen, untold, self.lang):
            if isinstance(first := events[0], ev.TurnStarted):
                if seen.turns > self.max_turns:
                    return
                yield f"\n{describe(seen, self._heading(seen, first.seat), self.lang)}"
                if stats := [describe(seen, s, self.lang) for s in _facts.stats(seen, first.seat)]:
                    yield f"  {', '.join(stats)}."
            else:
                yield line if isinstance(first, ev.Won) else f"  {line}"
                for event in events:
                    for card in _cards_at_work(event):
                        yield from self._explanation(seen, card)

    def _heading(self, seen: View, seat: int) -> Text:
        player = seen.players[seat]
        return say(
            "Turn {turn}: {seat}, level {level}, strength {strength}.",
            turn=seen.turns, seat=seat, level=player.level, strength=player.strength,
        )  # fmt: skip

    def _explanation(self, seen: View, card: str) -> Iterator[str]:
        if card in seen.rulebook.cards and seen.rulebook.cards[card].id not in self.explained:
            self.explained.add(seen.rulebook.cards[card].id)
            for rule in card_face(seen.rulebook, card, self.lang).text.splitlines():
                yield from _CARD_TEXT.wrap(rule)


def run(args: argparse.Namespace) -> int:
    """Play and print one game. The status is 1 if it reaches the cap with no winner."""
    if args.players > len(NAMES):
        raise SetupError(
            refuse("too_many_players", "No game seats more than {most} players.", most=len(NAMES))
        )
    seed = secrets.randbelow(1_000_000) if args.seed is None else args.seed
    state = new_game(NAMES[: args.players], sets=resolve_sets(args.sets), seed=seed)
    require_translation(state.rulebook, args.lang)
    bots = [heuristic(seed * 16 + seat) for seat in range(args.players)]
    narrator, seen = _Narrator(args.lang, args.max_turns), view(state, None)
    if warning := todo_warning(state.rulebook):
        print(describe(seen, warning, args.lang), file=sys.stderr)
    opening = say(
        "{seats} sit down to play. The seed is {seed}.", seats=range(args.players), seed=str(seed)
    )
    for line in (describe(seen, opening, args.lang), *narrator.setting_up(seen)):
        print(line)
    while not state.is_over:
        if state.turns > args.max_turns or state.revision >= _MOST_ACTIONS:
            played = min(state.turns, args.max_turns)
            capped = say_n(
                "Nobody has won after {n} turn.", "Nobody has won after {n} turns.", played
            )
            print(describe(seen, capped, args.lang))
            return 1
        seat = waiting_on(state)[0]
        state = apply(state, action := bots[seat](view(state, seat)))
        before, seen = seen, view(state, None)
        for line in (*narrator.choice(before, action), *narrator.lines(seen)):
            print(line)
    return 0
