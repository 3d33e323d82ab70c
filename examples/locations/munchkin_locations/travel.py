"""The mechanic: a kind of card, an action, two events, a rule and saved data."""

from attrs import frozen

from munchkin_core import Phase
from munchkin_core.actions import Play
from munchkin_core.cards import Card
from munchkin_core.effects import Stat
from munchkin_core.events import Event
from munchkin_core.extend import (
    ALL,
    Adjustment,
    Context,
    CustomAction,
    Data,
    Refusal,
    Scope,
    Sentences,
    Table,
    Text,
    Traits,
    Zone,
    mark,
    refuse,
    say,
)


@frozen
class Journey(Data):
    """The places that the party has ``visited``, and the turn on which it last ``arrived``."""

    visited: tuple[str, ...] = ()
    arrived: int = 0


def journey(table: Table) -> Journey:
    """Return the game's journey so far."""
    return next((data for data in table.data if isinstance(data, Journey)), Journey())


def here(table: Table) -> str | None:
    """Return the location that the party is at, or ``None``."""
    cards = table.rulebook.cards
    return next((card for card in table.shared if isinstance(cards[card], Location)), None)


@frozen
class Arrived(Event):
    """A player led the party to a location."""

    public = ALL
    template = mark("{seat} leads the party to a new place: {card}.")
    cues = (
        mark("you lead the party to a location"),
        mark("another player leads the party to a location"),
        mark("any player leads the party to a location"),
    )
    card: str


@frozen
class Travelled(Event):
    """A player led the party away from a location."""

    public = ALL
    template = mark("{seat} travels on, and {card} is left behind.")
    card: str


def _turn_refusal(table: Table, seat: int) -> Refusal | None:
    if seat != table.turn or table.combat or table.phase is Phase.SETUP:
        return refuse("cannot_travel", "Travel on your own turn, outside a fight.")
    return None


@frozen(kw_only=True)
class Location(Card):
    """A Door whose ``rules`` hold for everyone while the party is there."""

    def traits(self) -> Traits:
        return Traits(keywords=frozenset({"location"}), rules=self.rules)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if play.aim is not None:
            return refuse("bad_target", "A location is for the whole table; give it no target.")
        return _turn_refusal(table, play.seat)

    def play(self, ctx: Context, play: Play) -> None:
        self.kicked(ctx, play.seat, play.card)

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        if old := here(ctx):
            ctx.move(old, Zone.DISCARD)
        ctx.move(card, Zone.SHARED)
        visited = dict.fromkeys((*journey(ctx).visited, self.id))
        ctx.store(Journey(tuple(visited), ctx.turns))
        ctx.emit(Arrived(seat, card))

    def sentences(self) -> Sentences:
        return (say("Location: its rules hold for everyone until somebody travels on."),)


@frozen
class Travel(CustomAction):
    """Leave the present location, on a later turn than the one on which the party arrived."""

    def refusal(self, table: Table) -> Refusal | None:
        if here(table) is None:
            return refuse("no_location", "The party is at no location.")
        if journey(table).arrived == table.turns:
            return refuse("just_arrived", "The party has only just arrived; wait a turn.")
        return _turn_refusal(table, self.seat)

    def perform(self, ctx: Context) -> None:
        card = here(ctx)
        assert card is not None  # refusal() has checked
        ctx.move(card, Zone.DISCARD)
        ctx.emit(Travelled(self.seat, card))

    def text(self) -> Text:
        return say("Travel on")


@frozen
class WellTravelled(Adjustment):
    """Strength from the journey so far."""

    topic = Stat.STRENGTH

    def amount(self, table: Table, scope: Scope) -> int:
        return len(journey(table).visited)

    def sentences(self) -> Sentences:
        return (say("+1 to your strength for each location that the party has visited."),)
