"""The invariants: facts that are true of every state that the rules can reach."""

from collections import Counter
from collections.abc import Iterator

from munchkin_core.model.building import evolve
from munchkin_core.model.effect import Question
from munchkin_core.model.pieces import walk
from munchkin_core.model.rule import Modifier
from munchkin_core.model.state import Combat, GameState
from munchkin_core.model.terms import Deck, Phase, Stat
from munchkin_core.queries.capacity import overload
from munchkin_core.queries.loadout import attachments_of
from munchkin_core.queries.monsters import original
from munchkin_core.queries.numbers import winning_level
from munchkin_core.rules.fights import needs_a_say
from munchkin_core.rules.items import use_refusal
from munchkin_core.rules.who_may_act import awaited
from munchkin_core.rules.winning import Victory


def violation(state: GameState, *, cached: bool = False) -> str | None:
    """Return the first thing that is wrong with a state. Each check relies on those before it.

    Unless they are ``cached``, the checks do not read the loadout cache, so a fault in the cache
    cannot hide from them. That makes them about twice as slow.
    """
    state = state if cached else evolve(state, rulebook=state.rulebook.uncached)
    for problems in (_cards, _flow, _players):
        if problem := next(problems(state), None):
            return problem
    return None


def _cards(state: GameState) -> Iterator[str]:
    traits = state.rulebook.traits
    cards = [*state.aside, *state.shared, *state.out, *(state.combat.cards if state.combat else ())]
    for player in state.players:
        cards += (*player.hand, *player.in_play, *player.peek)
        cards += [card for card, _ in player.attached]
    piles = {Deck.DOORS: state.doors, Deck.TREASURES: state.treasures, **dict(state.piles)}
    if [name for name, _ in state.piles] != list(state.rulebook.piles):
        yield "the piles are not those that the sets declare"
    for pile in piles.values():
        cards += pile.draw + pile.discard
    if len(cards) != len(traits) or traits.keys() != set(cards):
        counts = Counter(cards)
        yield from (f"{card} is not a card of this game" for card in counts if card not in traits)
        yield from (f"{card} is doubled" for card, count in counts.items() if count > 1)
        yield from (f"{card} is lost" for card in traits if card not in counts)
    for deck, pile in piles.items():
        for card in pile.draw + pile.discard:
            if traits[card].deck != deck:
                yield f"{card} is in the wrong deck"
    loose = [card for card in state.shared if card not in dict(state.attached)]
    if sorted([*loose, *attachments_of(state.attached, loose)]) != sorted(state.shared):
        yield "a card is attached among the shared cards, and it or its host is not there"


def _flow(state: GameState) -> Iterator[str]:
    seats = range(len(state.players))
    named = [
        state.turn,
        *state.passed,
        *state.winners,
        *state.course.extra_turns,
        state.course.resume_after or 0,
        *(seat for seat, _ in state.course.skips),
        *(state.combat.seats if state.combat else ()),
    ]
    for task in state.pending:
        named += [task.scope.seat, task.scope.other or 0]
    if any(seat not in seats for seat in named):
        yield "a seat is named that is not at the table"
    if not 0 <= state.since <= state.revision:
        yield "the question was asked at a revision that has not come"
    if state.is_over != (state.phase is Phase.OVER):
        yield "the winners and the phase disagree"
    if (state.combat is not None) != (state.phase is Phase.COMBAT):
        yield "the fight and the phase disagree"
    if state.combat:
        yield from _fight(state, state.combat)
    if state.pending:
        if state.is_over or not isinstance(state.pending[-1].effect, Question):
            yield "an effect is pending that needs no answer"
    elif state.aside or any(player.peek for player in state.players):
        yield "a card lies aside with nothing to resolve"
    if state.pending and not isinstance(state.pending[-1].effect, Question):
        return
    asked = awaited(state)
    if not state.is_over and not (asked and all(state.players[seat].alive for seat in asked)):
        yield "the game is not waiting on a living player"


def _fight(state: GameState, fight: Combat) -> Iterator[str]:
    traits = state.rulebook.traits
    if fight.fighter == fight.helper:
        yield "the fighter is their own helper"
    if not {*fight.monsters, *fight.slain, *(card for card, _ in fight.enhancers)} <= set(
        fight.cards
    ):
        yield "a monster or an enhancer is not among the fight's cards"
    for monster in fight.monsters + fight.slain:
        if (copied := original(fight, monster)) not in traits or not traits[copied].foe:
            yield f"{monster} is in the fight, and is no monster"
    if any(seat not in fight.seats or m not in fight.monsters for seat, m in fight.runs):
        yield "a run is owed by or from someone who is not in the fight"
    if not state.pending and (fight.outcome or not (fight.monsters or needs_a_say(state))):
        yield "a fight that is over has not been cleared away"


def _players(state: GameState) -> Iterator[str]:
    traits = state.rulebook.traits
    for seat, player in enumerate(state.players):
        name, table = player.name, set(player.in_play)
        if player.level < 1:
            yield f"{name} is below level 1"
        if player.left and (player.alive or player.in_play):
            yield f"{name} has left, and is still at the table"
        if not player.alive and player.hand:
            yield f"{name} is dead, and holds cards"
        if not set(player.received) <= set(player.hand):
            yield f"{name} has received a card that is not in hand"
        if len(table.intersection(player.equipped)) != len(player.equipped):
            yield f"{name} has equipped a card twice, or one that is not on the table"
        for card in player.equipped:
            if card not in table or not (gear := traits[card].gear) or not gear.wearable:
                yield f"{name} wears {card}, which is no item on the table"
        attached = attachments_of(player.attached, player.in_play)
        for card, host in player.attached:
            if card not in attached:
                yield f"{name} has attached {card} to {host}, which is not on the table"
        for item, carrier in player.carried:
            if item not in table or carrier not in (*table, *attached):
                yield f"{name} has {carrier} carry {item}, and one of them is not on the table"
        for card in player.equipped:
            if (gear := traits[card].gear) and use_refusal(state, seat, card, gear):
                yield f"{name} has {card} equipped, and cannot use it"
        if not state.pending and not state.is_over and (load := overload(state, seat)):
            yield f"{name} is over the limit on {load.limit.stat}"
        if _should_have_won(state, seat):
            yield f"{name} is at the winning level, and has not won"


def _should_have_won(state: GameState, seat: int) -> bool:
    """Return whether a player is at the winning level without having won.

    That is allowed only where the winning level can change during the game: it may then come
    down to a player, who still needs a kill.
    """
    player, contents = state.players[seat], state.rulebook.contents
    if player.left or player.level < state.options.winning_level:
        return False
    if player.level < winning_level(state, seat):
        return False
    if seat in state.winners or any(isinstance(task.effect, Victory) for task in state.pending):
        return False
    fixed = [
        rule for _, rule in contents.rules if rule.topic == Stat.WINNING_LEVEL and not rule.when
    ]
    of_cards = tuple(
        (t.rules, t.foe.rules if t.foe else ()) for t in state.rulebook.traits.values()
    )
    others = tuple(rule for _, rule in contents.rules if rule not in fixed)
    return not any(
        isinstance(rule, Modifier) and rule.topic == Stat.WINNING_LEVEL
        for rule in walk((contents.cards, of_cards, others))
    )
