"""Which rules answer a step or an event, and which step is about to happen."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, NamedTuple

from munchkin_core.model.activated import Activated, Heard, Listening, On, topic_of
from munchkin_core.model.card import all_rules
from munchkin_core.model.effect import Question, Task
from munchkin_core.model.events import Event
from munchkin_core.model.marks import Deed, count_marks
from munchkin_core.model.rule import ABILITY, Topic
from munchkin_core.model.rulebook import HeldRule
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Lasting
from munchkin_core.model.steps import MOVABLE, RETURNING, Announced, Applied, Upcoming
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Step, Who, Zone
from munchkin_core.model.work import spend
from munchkin_core.queries.finding import find
from munchkin_core.queries.loadout import has_identity
from munchkin_core.queries.places import could_hold, pile_of, table_holder
from munchkin_core.queries.rules_in_force import rules_for
from munchkin_core.queries.seats import around

MOST_CANCELS: Final = 3
"""How often in one turn a player's step can be cancelled, if it comes again each time."""
_ABOUT_MONSTERS: Final = (Step.RUN, Step.ESCAPE, Step.BAD_STUFF)


class Moment(NamedTuple):
    """A step or an event of the player in ``seat``, with its public facts."""

    heard: Heard
    seat: int
    cause: int | None = None
    cards: tuple[str, ...] = ()
    amount: int = 0
    monster: str | None = None
    """The one monster whose rules count, if it is about one."""


class Listener(NamedTuple):
    """A rule that applies at a moment, and the scope that its effect would have."""

    rule: Activated
    scope: Scope
    is_played: bool = False
    """Whether its card is played as the answer. Otherwise the rule is used where the card lies."""

    @property
    def is_hidden(self) -> bool:
        """Whether its card may be in a hand."""
        return self.is_played or self.rule.works_from is Zone.HAND


def moment_of_event(event: Event) -> Moment:
    """Return the moment after an event."""
    cards, monster = event.its_cards(), getattr(event, "monster", None)
    return Moment(type(event), event.seat, event.seat, cards, event.its_number(), monster)


def moment_of_step(step: Announced, scope: Scope) -> Moment:
    """Return the moment before a step."""
    card = step.its_card(scope)
    about_monster = step.step in _ABOUT_MONSTERS
    return Moment(
        step.step, scope.seat, scope.other, (card,) if card else (), step.its_number() or 0,
        card if about_monster else None,
    )  # fmt: skip


def pending_step(table: Table) -> tuple[int, Announced, Scope] | None:
    """Return the step that was announced last and is still to happen, after its place."""
    for at in reversed(range(len(table.pending))):
        task: Task = table.pending[at]
        if isinstance(task.effect, Announced):
            return at, task.effect, task.scope
    return None


def can_cancel(table: Table, step: Announced, scope: Scope) -> bool:
    """Return whether a step can be cancelled now."""
    if step.step in RETURNING:
        return count_marks(table.marks, scope.seat, Deed.CANCELLED + step.step) < MOST_CANCELS
    return step.can_cancel(table, scope)


def step_within_reach(table: Table, scope: Scope) -> tuple[int, Announced, Scope] | None:
    """Return the ``pending_step`` if an effect with this scope may change it.

    It may if the step is about its own player, if its card is answering the step, or if its
    player is being asked for such an answer.
    """
    if (found := pending_step(table)) is None or found[2].seat == scope.seat:
        return found
    is_answering = any(
        isinstance(task.effect, Applied)
        and task.effect.answers_step
        and task.scope.card == scope.card
        for task in table.pending[found[0] :]
    )
    last = table.pending[-1]
    is_asked = isinstance(last.effect, Question) and last.scope.seat == scope.seat
    is_asked = is_asked and isinstance(getattr(last.effect, "topic", None), Step)
    return found if is_answering or is_asked else None


def upcoming(table: Table, scope: Scope) -> Upcoming | None:
    """Return the step that an effect is answering, before that step happens.

    Call it in an effect that a ``Before`` rule runs. The effect can then change the step with
    ``Context.change_step``, or cancel it with ``Context.prevent``.

    Args:
        table: The game.
        scope: The scope of the effect.

    Returns:
        The step that was announced last and has not happened yet, or ``None`` if there is none. It
        is also ``None`` for another player's step, unless the scope's card is answering that step
        or the scope's player is being asked for an answer to it.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Sell
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.extend import Before, Effect, Step, say, upcoming
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class Double(Effect):
        ...     def run(self, ctx, scope):
        ...         if step := upcoming(ctx, scope):
        ...             ctx.change_step(scope, number=step.amount * 2)
        ...
        ...     def text(self):
        ...         return (say("Double that number."),)
        >>> crown = Item("crown", rules=[Before(Step.GAIN_LEVELS, Double())])
        >>> state = scenario(Seat(in_play=[crown], hand=[Item("gem", gold=1000)]), Seat())
        >>> apply(state, Sell(0, ["gem"])).players[0].level
        3
    """
    if (found := step_within_reach(table, scope)) is None:
        return None
    _, step, about = found
    return Upcoming(
        step.step, about.seat, step.its_card(about), step.its_number(), getattr(step, "deck", None),
        can_cancel(table, step, about), step.step in MOVABLE, step.is_failed_run(table, about),
    )  # fmt: skip


def _topics_of(heard: Heard) -> tuple[Topic, ...]:
    """Return the topics of a moment. An event is also heard as the event that it is a kind of."""
    if isinstance(heard, Step):
        return (topic_of(heard),)
    return tuple([cls for cls in heard.__mro__ if not getattr(cls, "abstract", True)])


_topics: Final[Callable[[Any], tuple[Topic, ...]]] = lru_cache(maxsize=1024)(_topics_of)


def is_heard(table: Table, heard: Heard, exactly: bool = False) -> bool:
    """Return whether any rule of the game answers a step or an event, wherever its card lies.

    With ``exactly``, a rule that listens for a more general event does not count.
    """
    topics = _topics(heard)[:1] if exactly else _topics(heard)
    if not table.rulebook.heard.isdisjoint(topics):
        return True
    for player in table.players:
        if player.lasting and any(_hears(left, topics) for left in player.lasting):
            return True
    return False


def _hears(left: Lasting, topics: tuple[Topic, ...]) -> bool:
    rules = (rule for rule in left.rules if isinstance(rule, Activated))
    return any(rule.heard and topic_of(rule.heard) in topics for rule in rules)


def is_heard_in_hands(table: Table, heard: Heard) -> bool:
    """Return whether any card of the game could answer a step or an event from a hand."""
    book = table.rulebook
    topics = _topics(heard)
    return not (book.answers.keys().isdisjoint(topics) and book.remote.keys().isdisjoint(topics))


def seats_with_rules(table: Table, heard: Heard, about: int, first: int) -> list[int]:
    """Return the players from ``first`` on who may have ``listeners``, leaving timings aside.

    The dead hear only what is ``about`` them.
    """
    book, topics, seats = table.rulebook, _topics(heard), []
    is_overheard = not book.overheard.isdisjoint(topics)
    is_anywhere = not book.heard_outside_play.isdisjoint(topics)
    for seat in around(table, first):
        player = table.players[seat]
        if not player.left if seat == about else player.alive and (is_overheard or player.lasting):
            for topic in topics:
                if is_anywhere or rules_for(table, seat, topic):
                    seats.append(seat)
                    break
    return seats


def lies_where_it_works(
    table: Table, seat: int, held: HeldRule, *, as_others_see: bool = False
) -> bool:
    """Return whether the card of a rule that works from outside play lies in its zone."""
    player, zone = table.players[seat], held.rule.works_from
    if zone is Zone.DISCARD:
        return held.card in pile_of(table, table.rulebook.traits[held.card].deck).discard
    if zone is Zone.TABLE:
        return held.card in player.in_play
    return could_hold(table, seat, held.card) if as_others_see else held.card in player.hand


def held_rules(
    table: Table, seat: int, topic: Topic, monster: str | None = None, as_others_see: bool = False
) -> tuple[HeldRule, ...]:
    """Return a player's rules on a topic: those in force, then those that work from elsewhere."""
    rules = rules_for(table, seat, topic, monster)
    if remote := table.rulebook.remote.get(topic):
        spend(len(remote), remote[0].card)
        rules += tuple(
            held
            for held in remote
            if lies_where_it_works(table, seat, held, as_others_see=as_others_see)
        )
    return rules


def listeners(
    table: Table, seat: int, moment: Moment, as_others_see: bool = False, timings: bool = True
) -> list[Listener]:
    """Return a player's rules and cards that answer a moment. Their ``when`` is not checked.

    With ``as_others_see``, every card that they might hold counts, so nothing secret is used.
    Without ``timings``, what answers by a ``Timing`` is left out, as it is for other players.
    """
    book, heard, is_own = table.rulebook, moment.heard, seat == moment.seat
    rules: list[HeldRule] = []
    answers: list[HeldRule] = []
    if is_own and timings and isinstance(heard, Step):
        for held in held_rules(table, seat, ABILITY, None, as_others_see):
            if held.rule.heard is heard:
                rules.append(held)
    for topic in _topics(heard):
        in_force = held_rules(table, seat, topic, moment.monster, as_others_see)
        rules += in_force
        if is_own and topic in book.self_heard:
            for card in moment.cards:
                if card in book.cards and all(held.card != card for held in in_force):
                    rules += _about_itself(table, seat, card, topic)
        answers += (book.answers if is_own and timings else book.listening_answers).get(topic, ())
    if not (rules or answers):
        return []
    found = [_listener(table, seat, held, moment, False) for held in rules]
    for held in _at_hand(table, seat, answers, as_others_see) if answers else ():
        found.append(_listener(table, seat, held, moment, True))
    return [one for one in found if one]


def _at_hand(table: Table, seat: int, rules: list[HeldRule], as_others_see: bool) -> list[HeldRule]:
    """Return the rules whose cards a player could play, in the order of their hand and table."""
    player, traits = table.players[seat], table.rulebook.traits
    spend(len(rules), rules[0].card)
    of_card: dict[str, list[HeldRule]] = {}
    for held in rules:
        of_card.setdefault(held.card, []).append(held)
    cards = [c for c in of_card if could_hold(table, seat, c)] if as_others_see else [*player.hand]
    cards += [card for card in player.in_play if card in of_card and traits[card].played_from_table]
    return [held for card in cards if card in of_card for held in of_card[card]]


def _about_itself(table: Table, seat: int, card: str, topic: Topic) -> list[HeldRule]:
    """Return a card's triggers for events about itself, which hold wherever it lies.

    If it is on another player's table, it is that player who has them.
    """
    known, remote = table.rulebook.traits[card], table.rulebook.remote.get(topic, ())
    spend(1 + len(remote) // 10 + len(all_rules(known)), card)
    on_table = [
        held.rule for held in remote if (held.card, held.rule.works_from) == (card, Zone.TABLE)
    ]
    rules = [
        HeldRule(card, rule)
        for rule in dict.fromkeys((*all_rules(known), *on_table))
        if isinstance(rule, On) and rule.only_cards and rule.only_cards.which == "this"
        if rule.topic == topic
    ]
    return rules if rules and table_holder(table, card) in (None, seat) else []


def _listener(
    table: Table, seat: int, held: HeldRule, moment: Moment, is_played: bool
) -> Listener | None:
    """Return a rule with its scope, if it is about the moment's player and card."""
    rule, cards = held.rule, moment.cards
    spend(1, held.card)
    if isinstance(rule, Listening):
        if rule.who is (Who.OTHERS if seat == moment.seat else Who.YOU):
            return None
        if rule.unless_class and has_identity(table, moment.seat, rule.unless_class):
            return None
        if rule.only_players or rule.only_cards:
            scope = _scope(table, seat, held, moment, cards)
            if rule.only_players and moment.seat not in find(rule.only_players, table, scope):
                return None
            if rule.only_cards:
                known = [card for card in cards if card in table.rulebook.cards]
                if not (cards := tuple(find(rule.only_cards, table, scope, known))):
                    return None
    return Listener(rule, _scope(table, seat, held, moment, cards), is_played)


def _scope(
    table: Table, seat: int, held: HeldRule, moment: Moment, cards: tuple[str, ...]
) -> Scope:
    return Scope(
        seat,
        held.card,
        moment.cause if seat == moment.seat else moment.seat,
        cards[0] if cards and cards[0] in table.rulebook.cards else None,  # not a set's name
        amount=moment.amount,
        those=cards if cards[1:] else (),
    )
