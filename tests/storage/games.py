"""Random games, and edited saves with a right checksum, for the tests of hosting."""

import hashlib
import json
import random

from munchkin_core import Options, apply, legal_actions, new_game, waiting_on
from munchkin_core.actions import AskHelp, Equip, Leave, OfferTrade, Pass, Sell, Unequip
from munchkin_core.records import Record

BLEND = ("wild_west", "super_munchkin")
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
_WEIGHTS = {Unequip: 0.02, OfferTrade: 0.05, AskHelp: 0.4, Equip: 2, Pass: 2, Sell: 2}


def random_action(state, rng):
    """Return a legal action: at times out of turn, an unlisted offer from a hand, or leaving."""
    present = [seat for seat, player in enumerate(state.players) if not player.left]
    if len(present) > 2 and rng.random() < 0.0005:
        return Leave(rng.choice(present))
    seat = rng.choice(present if rng.random() < 0.05 else waiting_on(state))
    kinds = {}
    for action in legal_actions(state, seat) or legal_actions(state, waiting_on(state)[0]):
        kinds.setdefault(type(action), []).append(action)
    [kind] = rng.choices(list(kinds), [_WEIGHTS.get(kind, 1) for kind in kinds])
    action = rng.choice(kinds[kind])
    if kind is AskHelp:
        hand, traits = state.players[action.seat].hand, state.rulebook.traits
        items = [card for card in hand if "item" in traits[card].keywords]
        return AskHelp(action.seat, action.helper, action.treasures, items[: rng.randrange(2)])
    return action


def decisions(state, seed, cap):
    """Yield each state of a random game with the action taken, which is ``None`` at the end."""
    rng = random.Random(seed)
    for _ in range(cap):
        if state.is_over:
            break
        action = random_action(state, rng)
        yield state, action
        state = apply(state, action)
    yield state, None


def fresh(seed, sets=BLEND, players=4, **options):
    return new_game(NAMES[:players], sets=sets, seed=seed, options=Options(**options))


def played(state, *actions):
    """Return the state after some actions."""
    for action in actions:
        state = apply(state, action)
    return state


def recorded(state, length, seed=0):
    """Return the record of a random game, of ``length`` actions unless it ends sooner."""
    record = Record(state)
    for _, action in decisions(state, seed, length):
        if action:
            record = record.apply(action)
    return record


def resealed(document):
    """Return a document as text, with the checksum that the format describes."""
    content = {key: part for key, part in document.items() if key != "checksum"}
    canonical = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return json.dumps({**content, "checksum": hashlib.sha256(canonical.encode()).hexdigest()})


def edited(text, path, value):
    """Return a save with the value at a dotted path replaced, and a right checksum."""
    document = json.loads(text)
    *steps, last = [int(step) if step.lstrip("-").isdigit() else step for step in path.split(".")]
    holder = document
    for step in steps:
        holder = holder[step]
    holder[last] = value(holder[last]) if callable(value) else value
    return resealed(document)
