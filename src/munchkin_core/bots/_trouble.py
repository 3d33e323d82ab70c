"""The monster that the heuristic bot plays from its hand, if any."""

from collections.abc import Sequence
from typing import Final

from munchkin_core.actions import Action, LookForTrouble
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._evaluation import VICTORY, levels_to_go
from munchkin_core.bots._helping import TOO_NEAR
from munchkin_core.bots._prices import TREASURE
from munchkin_core.extend import Foe, Stat, margin

_SAFE_LEAD: Final = 8
_HARMLESS: Final = (Stat.NO_PURSUIT, Stat.RUN, Stat.NO_ESCAPE, Stat.NO_HELP, Stat.TREASURES)
"""The topics of a monster's rules that cannot change who wins."""
_RICH: Final = 3
"""A monster with this many treasures is worth sharing with a helper."""
_OWN_SHARE: Final = 0.4


def _boosts(decision: Decision) -> int:
    """Return the strength that the bot's one-shots could add."""
    traits, plain = decision.traits, decision.prices.plain_bonuses
    cards = [card for card in (*decision.view.hand, *decision.me.in_play) if card in plain]
    return sum([traits[card].bonus for card in cards if traits[card].played_from_table])


def _has_helper(decision: Decision, foe: Foe, lead: int) -> bool:
    """Return whether some player is strong enough to help, and is likely to."""
    if levels_to_go(decision.me) - foe.levels <= TOO_NEAR:
        return False
    others = [p for at, p in enumerate(decision.view.players) if at != decision.seat and p.alive]
    is_allowed = all(rule.topic != Stat.NO_HELP for rule in foe.rules)
    return is_allowed and any(player.strength + lead > 1 for player in others)


def _prospect(decision: Decision, foe: Foe) -> tuple[float, int] | None:
    """Return what a fight is worth, and the strength that cards or a helper may add to it."""
    me = decision.me
    lead, to_go = me.strength - foe.level, levels_to_go(me)
    if to_go <= foe.levels:
        boosts = _boosts(decision)
        return (VICTORY + lead, boosts) if lead + boosts > 0 else None
    if lead > 0:
        return foe.levels + TREASURE * foe.treasures, 0
    if foe.treasures >= _RICH and _has_helper(decision, foe, lead):
        return foe.levels + _OWN_SHARE * TREASURE * foe.treasures, 2 - lead
    return None


def trouble(decision: Decision, actions: Sequence[Action]) -> Action | None:
    """Return the richest monster that the bot can beat, or the weakest one for the win."""
    found = []
    for action in actions:
        if isinstance(action, LookForTrouble) and (foe := decision.traits[action.card].foe):
            found += [(*prospect, foe, action)] if (prospect := _prospect(decision, foe)) else []
    for _, extra, foe, action in sorted(found, key=lambda entry: -entry[0]):
        is_plain = all(rule.topic in _HARMLESS for rule in foe.rules)
        if is_plain or decision.me.strength - foe.level > _SAFE_LEAD:
            return action
        if (state := decision.after((action,))) and margin(state) + extra > 0:
            return action
    return None
