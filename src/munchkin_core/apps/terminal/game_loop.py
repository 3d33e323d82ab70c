"""The terminal game's loop: it picks the next player, shows their view, and saves the game."""

from collections.abc import Collection
from functools import partial
from typing import Final

from rich.rule import Rule
from rich.text import Text as Styled

from munchkin_core import IllegalAction, MunchkinError, bots, describe, view, waiting_on
from munchkin_core.actions import Action, Leave, Pass
from munchkin_core.apps.terminal import deals, drawing, layout, menus
from munchkin_core.apps.terminal.menus import Entry
from munchkin_core.apps.terminal.saving import SaveFile
from munchkin_core.apps.terminal.screen import Quit, Screen
from munchkin_core.events import Event, FightEnded
from munchkin_core.extend import say
from munchkin_core.records import Record

_RECAP_EVENTS: Final = 15
_HISTORY_EVENTS: Final = 100
_EXTRA_MENU_LINES: Final = 4
"""Lines for the divider, the prompt and the answer, and one more in case a sentence wraps."""


class GameLoop:
    """Runs a game in which ``people`` share the keyboard and bots have the other seats."""

    def __init__(
        self, record: Record, people: Collection[int], file: SaveFile, lang: str, seed: int
    ) -> None:
        self.record = record
        self.people = people
        self.file = file
        self.screen = Screen(view(record.state, None), lang, layout.in_full)
        self.bots = [bots.heuristic(seed + seat) for seat in range(len(record.state.players))]
        self.at_keyboard: int | None = None
        self.shown_help: set[int] = set()
        self.auto_passing = set(people)
        self.skipping_fight: set[int] = set()
        self.unread: dict[int | None, list[Event]] = {
            seat: list(record.log(seat)[-_RECAP_EVENTS:]) for seat in (None, *people)
        }

    @property
    def is_finished(self) -> bool:
        """Whether somebody has won, or all the people have left."""
        state = self.record.state
        return state.is_over or all(state.players[seat].left for seat in self.people)

    def play(self) -> None:
        """Play until the game ends or the people stop. Raises ``KeyboardInterrupt`` on Ctrl-C."""
        try:
            while not self.is_finished:
                self._step()
        except (Quit, EOFError):
            return
        finally:
            self._hide_hands()
        self._set_view(self.at_keyboard)
        event_log = drawing.event_log(self.screen, self._take_unread(self.at_keyboard))
        self.screen.show(drawing.players(self.screen), event_log)

    def save(self) -> bool:
        """Save the game, in the home folder if its own file fails. Return whether it was saved."""
        try:
            self.file.write(self.record)
        except (OSError, MunchkinError) as error:
            self.screen.tell(say("The game could not be saved: {cause}", cause=str(error)), "red")
            try:
                self.file.move_home()
                self.file.write(self.record)
            except (OSError, MunchkinError):
                return False
        return True

    def _step(self) -> None:
        """Play one move. Bots and automatic passes go first, so that people are asked less."""
        state = self.record.state
        awaited = waiting_on(state)
        for seat in awaited:
            if seat not in self.people:
                return self._apply(self.bots[seat](view(state, seat)))
            if self._passes_automatically(seat):
                return self._apply(Pass(seat))
        return self._prompt_person(self.at_keyboard if self.at_keyboard in awaited else awaited[0])

    def _passes_automatically(self, seat: int) -> bool:
        seen = view(self.record.state, seat)
        if seat in self.skipping_fight and self._is_bystander(seat):
            return True
        return seat in self.auto_passing and menus.has_nothing_to_play(seen)

    def _is_bystander(self, seat: int) -> bool:
        seen = view(self.record.state, seat)
        in_open_fight = seen.prompt and seen.prompt.kind == "combat" and seat in seen.prompt.seats
        return bool(in_open_fight and seen.combat and seat not in seen.combat.seats)

    def _apply(self, action: Action) -> None:
        self.record = self.record.apply(action)
        new_events = self.record.state.events
        for unread in self.unread.values():
            unread += new_events
        if any(isinstance(event, FightEnded) for event in new_events):
            self.skipping_fight.clear()

    def _set_view(self, seat: int | None) -> None:
        self.screen.view = view(self.record.state, seat)

    def _take_unread(self, seat: int | None) -> list[Event]:
        new_events, self.unread[seat] = self.unread[seat], []
        self.unread[None] = []
        return new_events

    def _hide_hands(self) -> None:
        if len(self.people) > 1 and self.at_keyboard is not None:
            self.screen.clear()
            self.at_keyboard = None

    def _hand_over(self, seat: int) -> None:
        """Show only public information until the next person has the keyboard."""
        if len(self.people) > 1 and seat != self.at_keyboard:
            if (last := self.at_keyboard) is not None and any(
                event.reveals and event.seat == last for event in self.unread[last]
            ):
                self._set_view(last)
                self.screen.show(drawing.event_log(self.screen, self.unread[last]))
                self.unread[last] = []
                self.screen.tell(say("Press Enter to hide your cards."), "bold")
                self.screen.read()
            self._hide_hands()
            self._set_view(None)
            screen = self.screen
            screen.show(layout.fitted(screen, self._take_unread(None), _EXTRA_MENU_LINES))
            screen.tell(say("{seat}, take the keyboard and press Enter.", seat=seat), "bold")
            screen.read()
            screen.clear()
        self.at_keyboard = seat

    def _prompt_person(self, seat: int) -> None:
        """Show a person the table, and ask until they act or give up the keyboard."""
        self.save()
        self._hand_over(seat)
        self._set_view(seat)
        screen = self.screen
        free_lines = len(self._entries(seat)) + _EXTRA_MENU_LINES + (seat not in self.shown_help)
        screen.show(
            Rule(Styled(screen.view.players[seat].name, "bold"), style="cyan"),
            layout.fitted(screen, self._take_unread(seat), free_lines),
        )
        if seat not in self.shown_help:
            self.shown_help.add(seat)
            help_text = say("Type a number to act, ?name to read a card, or q to save and quit.")
            screen.tell(help_text, "cyan")
        before = self.record
        while self.record is before and self.at_keyboard == seat:
            try:
                if action := self._ask(seat):
                    self._apply(action)
            except IllegalAction as error:
                screen.show(Styled(describe(screen.view, error.refusal, screen.lang), "red"))

    def _entries(self, seat: int) -> list[Entry]:
        screen, seen = self.screen, self.screen.view
        entries = menus.main_entries(screen, seat)
        if self._is_bystander(seat):
            label = screen.words(say("Pass for the rest of this fight"))
            entries.insert(1, Entry(label, partial(self._skip_fight, seat)))
        if seen.prompt and seat not in seen.prompt.seats:
            entries.insert(0, Entry(screen.words(say("Give the keyboard back")), self._hide_hands))
        return [*entries, Entry(screen.words(say("More…")), partial(self._more, seat))]

    def _ask(self, seat: int) -> Action | None:
        screen, seen, entries = self.screen, self.screen.view, self._entries(seat)
        if seen.prompt and seat in seen.prompt.seats:
            screen.show(Styled(describe(seen, seen.prompt, screen.lang), "bold"))
        has_default = any(
            isinstance(first, menus.DEFAULT_ACTIONS) for first in seen.legal_actions[:1]
        )
        return entries[
            screen.choose([entry.label for entry in entries], default=has_default)
        ].pick()

    def _more(self, seat: int) -> Action | None:
        screen, words = self.screen, self.screen.words
        if seat in self.auto_passing:
            passing = say("Ask me even when I have nothing to play")
        else:
            passing = say("Pass for me when I have nothing to play")
        entries = [
            *menus.rare_entries(screen, seat),
            Entry(words(say("Read the cards in play")), self._read_table),
            Entry(words(say("Show what has happened")), partial(self._history, seat)),
            Entry(words(passing), partial(self._toggle_passing, seat)),
            *(
                Entry(
                    words(say("Let {other} act", other=other)), partial(self._prompt_person, other)
                )
                for other in self.people
                if other != seat and view(self.record.state, other).players[other].alive
            ),
            Entry(
                words(say("Leave the game for good…")),
                partial(deals.confirmed, screen, Leave(seat)),
            ),
            Entry(words(say("Save and quit")), _quit),
        ]
        return menus.submenu(screen, entries)

    def _skip_fight(self, seat: int) -> Action:
        self.skipping_fight.add(seat)
        return Pass(seat)

    def _toggle_passing(self, seat: int) -> None:
        self.auto_passing ^= {seat}

    def _history(self, seat: int) -> None:
        self.screen.show(drawing.event_log(self.screen, self.record.log(seat)[-_HISTORY_EVENTS:]))

    def _read_table(self) -> None:
        screen, seen = self.screen, self.screen.view
        for seat, player in enumerate(seen.players):
            cards = (*player.in_play, *(card for card, _ in player.attached))
            screen.show(drawing.listing(screen, say("In play: {other}", other=seat), cards))
        for name, pile in seen.piles:
            screen.show(drawing.listing(screen, say("{keyword}", keyword=name), pile.face_up))
        others = (*(seen.combat.cards if seen.combat else ()), *seen.aside)
        screen.show(drawing.listing(screen, say("Cards in question"), others))
        screen.tell(say("To read any card, type ? and a part of its name."), "dim")


def _quit() -> None:
    raise Quit
