"""The cards and the games that a release freezes.

Seeded random games are played, and a state is kept whenever it shows something new.
"""

from functools import reduce
from random import Random

import docstrings
import example_cards

from munchkin_core import Options, apply, cards, default_action, new_game, view, waiting_on
from munchkin_core import effects as fx
from munchkin_core.actions import KickDoor, Leave, Play, Use
from munchkin_core.cards import Instant, Item, Monster, Trap
from munchkin_core.extend import Effect
from munchkin_core.model.pieces import walk
from munchkin_core.records import Record
from munchkin_core.testing import Seat, scenario, settle
from munchkin_core.testing.moves import random_action
from tests.compatibility import api, archive

GAMES, MOST_ACTIONS = 120, 1500
RECORDED = ("over", "location", "loot_body")

BUSYBODY = cards.SharedCard(
    "busybody",
    rules=[
        fx.Before(step, fx.Draw(), may=True, per_turn=1, name=step.value)
        for step in fx.Step
        if step is not fx.Step.SET_UP
    ],
)
"""A card that may answer every step, so that a game can be saved while any step waits."""

CHOICE_BEFORE_THE_DEAL = fx.Before(
    fx.Step.SET_UP, fx.VictimChooses(fx.ChangeStat("luck"), fx.ChangeStat("fame"))
)


def vocabulary():
    """Return the stats and the cards of the reference's examples, which use every word."""
    words = [getattr(module, name) for module in (cards, fx) for name in module.__all__]
    sources = [source for word in words for source in docstrings.examples(word, "example-card")]
    sets = [example_cards.set_of(source) for source in sources]
    found = {card.id: card for one in sets for card in one.cards}
    return [stat for one in sets for stat in one.info.stats], [*found.values(), BUSYBODY]


def _name(state):
    pending = archive.pending(state)
    if state.is_over:
        return "over"
    kind = view(state, None).prompt.kind if pending else state.phase.value
    return "-".join(dict.fromkeys([kind, *pending[-1:]])).replace("/", ".")


def _sights(state):
    """Yield the names of what a state shows."""
    fight, course = state.combat, state.course
    yield _name(state)
    for part in walk(tuple(task.effect for task in state.pending)):
        if isinstance(part, Effect) and part.tag not in archive.in_cards(state.rulebook):
            yield part.tag
    shown = {
        "helped-fight": fight and fight.helper is not None and fight.share and fight.boosts,
        "twins": fight and fight.twins,
        "enhanced-monster": fight and fight.enhancers and state.passed,
        "lasting-rules": any(player.lasting for player in state.players),
        "attachment": any(player.attached for player in state.players),
        "own-stat": any(player.counters for player in state.players),
        "changed-order": course.skips and course.extra_turns,
        "location": state.shared and state.data and fight,
        "empty-seat": any(player.left for player in state.players),
    }
    yield from (name for name in shown if shown[name])


def random_games(folder):
    """Yield the record of each game at each of its decisions."""
    own = archive.plugins(folder)
    mixes = [*([name] for name in api.SETS), own, own, ["wild_west", "super_munchkin", *own]]
    for seed in range(GAMES):
        luck, names = Random(seed), ["Ann", "Bo", "Цезарь", "Di"][: 3 + seed % 2]
        options = Options(
            winning_level=5, listen_at_door=seed % 5 == 4, shared_victory=seed % 4 == 3
        )
        yield (record := Record(new_game(names, sets=mixes[seed % 6], seed=seed, options=options)))
        while not (state := record.state).is_over and state.revision < MOST_ACTIONS:
            leaves = seed == 3 and state.revision == 50
            record = record.apply(Leave(1) if leaves else random_action(state, luck))
            yield record


def _with_defaults(state):
    while state.pending:
        yield state
        state = apply(state, default_action(state, waiting_on(state)[0]))


def laid_tables():
    """Yield questions that random play is slow to reach."""
    short = Options(winning_level=5)
    load = ["wild_west/opinionated_mule", Item("anvil", big=True), Item("piano", big=True)]
    victim = Seat(level=3, in_play=[*load, "super_munchkin/mystic"])
    dilemma = fx.RivalChooses(fx.LoseLevels(), fx.Draw())
    for effect in (fx.LoseItem(keyword="steed"), fx.Do(dilemma, fx.Death())):
        doors = [Trap("snag", effect=effect)]
        state = scenario(victim, Seat(), Seat(), sets=api.SETS, doors=doors, options=short)
        yield from _with_defaults(apply(state, KickDoor(0)))
    mummy, ghoul = Monster("mummy", level=9, undead=True), Monster("ghoul", undead=True)
    for effect in (fx.Dismiss(), fx.Kill(), fx.Summon(), fx.CompelHelp()):
        fighter = Seat(hand=[Instant("trick", effect=effect), ghoul, Monster("rat")])
        state = scenario(fighter, Seat(), Seat(), sets=["wild_west"], doors=[mummy], options=short)
        yield reduce(apply, (KickDoor(0), Play(0, "ghoul"), Play(0, "trick")), state)
    yield from _rare_questions(short)


def _rare_questions(options):
    """Yield questions that have the engine's rarest effects waiting behind them."""
    pair, pony = [Item("hat"), Item("cane")], "wild_west/getaway_pony"
    things, choice = fx.Cards(item=True), fx.VictimChooses(fx.GainLevels(), fx.Draw())
    monsters = [Monster("mummy", level=9, undead=True), Monster("ghoul", undead=True)]

    def table(*seats, **layout):
        return scenario(*seats, sets=["wild_west"], options=options, **layout)

    reaction = Item("bell", rules=[fx.Before(fx.Step.LOSE_CARD, fx.Draw(), may=True)])
    for effect in (
        fx.Attach(things, cards=fx.Cards(zone=fx.Zone.HAND, item=True)),
        fx.Draw(count=fx.AnyNumber(3)),
        fx.MoveCards(fx.Cards(zone=fx.Zone.DECK, pile="treasures")),
        fx.MoveCards(things, fx.Zone.DECK, every=True),
        fx.Do(fx.Win(), choice),
        fx.MoveCards(fx.Cards(item=True, owner=fx.Who.OTHERS), fx.Zone.TABLE, count=2),
    ):
        hand = [Instant("trick", effect=effect), Item("cup"), Item("ring")]
        rival = Seat(in_play=[pony, Item("mop"), Item("pan")])
        state = table(Seat(hand=hand, in_play=[*pair, reaction]), rival, doors=monsters[:1])
        yield from _with_defaults(reduce(apply, (KickDoor(0), Play(0, "trick")), state))
    rope = Item("rope", rules=[fx.Ability(fx.Escape(one=True), timing=fx.Timing.BEFORE_RUN)])
    state = table(Seat(hand=monsters[1:], in_play=[rope]), Seat(), doors=monsters[:1])
    yield apply(settle(reduce(apply, (KickDoor(0), Play(0, "ghoul")), state)), Use(0, "rope"))


def collect(folder):
    """Return the saves and the records to keep, by name."""
    saves, records, seen = {}, {}, set()

    def keep(state):
        new = [sight for sight in _sights(state) if sight not in seen]
        seen.update(new)
        if new:
            saves[new[0]] = state
        return new

    for record in random_games(folder):
        for sight in keep(record.state):
            if sight.partition("-")[0] in RECORDED:
                records[sight] = record
    for state in laid_tables():
        keep(state)
    return dict(sorted(saves.items())), dict(sorted(records.items()))
