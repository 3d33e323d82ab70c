"""The terminal game's loop: it passes the keyboard around, plays the moves, and saves the game."""

from collections.abc import Collection
from functools import partial, reduce
from typing import Final

from attrs import evolve

from munchkin_core import IllegalAction, MunchkinError, Phase, bots, describe, view, waiting_on
from munchkin_core.actions import Leave
from munchkin_core.apps.terminal import asking, deals, drawing, menus, news, orders, reading
from munchkin_core.apps.terminal.menus import Entry, Moves
from munchkin_core.apps.terminal.saving import SaveFile
from munchkin_core.apps.terminal.terminal import Quit, Rows, Terminal
from munchkin_core.apps.todos import todo_warning
from munchkin_core.extend import say
from munchkin_core.host import Orders, advance
from munchkin_core.records import Record

_RECAP_ACTIONS: Final = 10


class GameLoop:
    """Runs a game in which ``people`` share the keyboard and bots have the other seats."""

    def __init__(
        self, record: Record, people: Collection[int], file: SaveFile, lang: str, seed: int
    ) -> None:
        self.record = record
        self.people = people
        self.file = file
        self.term = Terminal(view(record.state, None), lang)
        self.bots = {seat: bots.heuristic(seed + seat) for seat in range(len(record.state.players))}
        self.orders = dict.fromkeys(people, orders.DEFAULT)
        self.at_keyboard: int | None = None
        self.read_up_to = dict.fromkeys((None, *people), record.state.revision - _RECAP_ACTIONS)
        todos = todo_warning(record.state.rulebook)
        self.warning: Rows = self.term.wrap(todos, "bold yellow") if todos else []

    @property
    def is_finished(self) -> bool:
        """Whether somebody has won, or all the people have left."""
        state = self.record.state
        return state.is_over or all(state.players[seat].left for seat in self.people)

    def play(self) -> None:
        """Play until the game ends or the people stop. Raises ``KeyboardInterrupt`` on Ctrl-C."""
        try:
            while not self.is_finished:
                self.record = advance(self.record, {**self.bots, **self.orders})
                if asked := [seat for seat in waiting_on(self.record.state) if seat in self.people]:
                    self._prompt(self.at_keyboard if self.at_keyboard in asked else asked[0])
        except (Quit, EOFError):
            return
        finally:
            self._hide_hands()
        term = self.term
        self._catch_up(self.at_keyboard)
        term.show(
            [term.rule(term.words(say("The table")), "bold"), *drawing.players(term, cut=True)]
        )
        if term.view.is_over:
            term.show(term.wrap(term.screen.prompt, "bold green"))

    def save(self) -> bool:
        """Save the game, in the home folder if its own file fails. Return whether it was saved."""
        try:
            self.file.write(self.record)
        except (OSError, MunchkinError) as error:
            self.term.tell(say("The game could not be saved: {cause}", cause=str(error)), "red")
            try:
                self.file.move_home()
                self.file.write(self.record)
            except (OSError, MunchkinError):
                return False
        return True

    def _catch_up(self, seat: int | None) -> None:
        """Switch to a seat's view, and print the events that it has not read."""
        state = self.record.state
        self.term.look_at(view(state, seat))
        news.tell(self.term, self.record.log(seat, since=self.read_up_to[seat]), self.warning)
        self.read_up_to[seat] = self.read_up_to[None] = state.revision
        self.warning = []

    def _hide_hands(self) -> None:
        if len(self.people) > 1 and self.at_keyboard is not None:
            self.term.clear()
            self.at_keyboard = None

    def _hand_over(self, seat: int) -> None:
        """Show only public information until the next person has the keyboard."""
        if len(self.people) > 1 and seat != self.at_keyboard:
            if (last := self.at_keyboard) is not None and any(
                event.reveals and event.seat == last
                for event in self.record.log(last, since=self.read_up_to[last])
            ):
                self._catch_up(last)
                asking.wait(self.term, say("Press Enter to hide your cards."))
            self._hide_hands()
            self._catch_up(None)
            asking.wait(self.term, say("{seat}, take the keyboard and press Enter.", seat=seat))
            self.term.clear()
        self.at_keyboard = seat

    def _prompt(self, seat: int) -> None:
        """Show a person the table, and ask until they act or give up the keyboard."""
        self.save()
        self._hand_over(seat)
        self._catch_up(seat)
        term, before = self.term, self.record
        if not self.orders[seat].is_sitting_out(term.view):
            self.orders[seat] = evolve(self.orders[seat], sitting_out=None)
        while self.record is before and self.at_keyboard == seat:
            term.orders = orders.reminder(term, self.orders[seat])
            try:
                if moves := self._ask(seat):
                    self.record = reduce(Record.apply, moves, self.record)
            except IllegalAction as error:
                term.remark = term.wrap(describe(term.view, error.refusal, term.lang), "red")

    def _ask(self, seat: int) -> Moves:
        term, seen = self.term, self.term.view
        entries = menus.main_entries(term, seat)
        has_default = any(isinstance(one, menus.DEFAULT_ACTIONS) for one in seen.legal_actions[:1])
        sitting_out = self.orders[seat].sit_out(seen)
        if not term.screen.is_asked:
            entries.insert(0, Entry(term.words(say("Give the keyboard back")), self._hide_hands))
        elif sitting_out.is_sitting_out(seen) and seen.prompt and seen.prompt.kind == Phase.COMBAT:
            label = term.words(say(orders.SIT_OUT))
            entries.insert(1, Entry(label, partial(self._give_orders, seat, sitting_out)))
        entries.append(Entry(term.words(say("More…")), partial(self._more, seat)))
        labels = [entry.label for entry in entries]
        return entries[asking.choose(term, term.screen.prompt, labels, default=has_default)].pick()

    def _more(self, seat: int) -> Moves:
        term, words = self.term, self.term.words
        entries = [
            *menus.rare_entries(term, seat),
            Entry(
                words(say("Read the cards in play")),
                lambda: self._remark(reading.cards_in_play(term)),
            ),
            Entry(
                words(say("Show what has happened")),
                lambda: self._remark(news.story(term, self.record.log(seat))),
            ),
            Entry(
                words(say("Standing orders…")),
                lambda: self._give_orders(seat, orders.edited(term, self.orders[seat])),
            ),
            *(
                Entry(words(say("Let {other} act", other=other)), partial(self._prompt, other))
                for other in self.people
                if other != seat and term.view.players[other].alive
            ),
            Entry(
                words(say("Leave the game for good…")), partial(deals.confirmed, term, Leave(seat))
            ),
            Entry(words(say("Save and quit")), _quit),
        ]
        return menus.submenu(term, say("More…"), entries)

    def _remark(self, rows: Rows) -> None:
        self.term.remark = rows

    def _give_orders(self, seat: int, given: Orders) -> Moves:
        """Keep a person's new orders, and return the move that they make at once, if any."""
        self.orders[seat] = given
        return [action] if (action := given(self.term.view)) else None


def _quit() -> None:
    raise Quit
