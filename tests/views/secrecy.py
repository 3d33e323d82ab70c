"""The secrecy law: changing all that a seat cannot see in the real state leaves its view alone."""

from itertools import zip_longest

import attrs
from attrs import evolve

from munchkin_core import IllegalAction, apply, check, sample_state, view, waiting_on
from munchkin_core import actions as a
from munchkin_core.events import Discarded, Drew, Gave
from munchkin_core.model.state import Chance, Pile


class Moment:
    """A state, with the view of each seat and of a spectator."""

    def __init__(self, state):
        self.state = state
        self.views = {seat: view(state, seat) for seat in (None, *range(len(state.players)))}


def hidden_from(state, seat, keep=()):
    """Return the Doors and the Treasures that a seat cannot see. An open offer shows its items."""
    deal = getattr(state.pending[-1].effect, "deal", None) if state.pending else None
    shown, traits = {*getattr(deal, "items", ()), *keep}, state.rulebook.traits
    decks = {"doors": list(state.doors.draw), "treasures": list(state.treasures.draw)}
    for other, player in enumerate(state.players):
        for card in player.hand + player.peek if other != seat else ():
            if card not in shown:
                decks[traits[card].deck].append(card)
    return decks["doors"], decks["treasures"]


def named_in(value):
    """Return the words and card ids in an action or an event."""
    parts = attrs.astuple(value, recurse=False)
    return {word for part in parts for word in (part if isinstance(part, tuple) else [part])}


def mixed(cards, rng):
    """Deal cards into a few piles, stack those and cut. It is far quicker than a shuffle."""
    piles = 2 + int(rng.random() * 6)
    stack = cards[piles - 1 :: piles]
    for at in range(piles - 1):
        stack += cards[at::piles]
    cut = int(rng.random() * len(cards))
    return stack[cut:] + stack[:cut]


def twin_of(state, seat, rng, keep=()):
    """Return a state that differs in others' hands, the order of the decks and the dice."""
    swap, piles = {}, {}
    for name, cards in zip(("doors", "treasures"), hidden_from(state, seat, keep), strict=True):
        pile, others = getattr(state, name), mixed(cards, rng)
        swap.update(zip(cards, others, strict=True))
        piles[name] = Pile(tuple(others[: len(pile.draw)]), pile.discard)

    def swapped(cards):
        return tuple(map(swap.get, cards, cards))

    def player(old):
        hand = swapped(mixed(old.hand, rng))
        received = [c for c in hand if (c in old.received if c in keep else rng.random() < 0.3)]
        peek = old.peek and swapped(mixed(old.peek, rng))
        return evolve(old, hand=hand, peek=peek, received=tuple(received))

    def event(old):
        if isinstance(old, Drew) and seat != old.seat:
            return evolve(old, cards=swapped(old.cards))
        if isinstance(old, Gave) and seat not in (old.seat, old.other):
            return evolve(old, card=swap.get(old.card, old.card))
        return old

    return evolve(
        state,
        players=tuple(old if at == seat else player(old) for at, old in enumerate(state.players)),
        events=tuple(map(event, state.events)),
        chance=Chance(f"{rng.getrandbits(256):064x}", rng.randrange(99), state.chance.dice),
        **piles,
    )


def probes(state, seat, rng):
    """Return a few of the actions by which a seat might ask the rules about another's hand."""
    other = (seat + rng.randrange(1, len(state.players))) % len(state.players)
    rival, me = state.players[other], state.players[seat]
    card = rng.choice(rival.peek or rival.hand or [*state.rulebook.cards])
    own = rng.choice(me.hand + me.in_play or [card])
    forms = [
        *((kind, card) for kind in (a.Play, a.Equip, a.Unequip, a.Discard, a.Use, a.Choose)),
        (a.LookForTrouble, card),
        (a.RunAway, card),
        (a.Give, card, other),
        (a.Sell, [card]),
        (a.AskHelp, other, 0, [card]),
        (a.OfferTrade, other, [], [card]),
        (a.Play, own, card),
        (a.Play, own, other),
        (a.Use, own),
        (a.Accept,),
    ]
    tried = [kind(seat, *args) for kind, *args in rng.choices(forms, k=4)]
    return tried + [own for kind in state.rulebook.actions for own in kind.candidates(state, seat)]


def assert_secret(now, action, after, rng):
    """Check the law for every seat at a moment, and at the one ``after`` the action taken there.

    A view holds the seat's events and legal actions, so they are compared with it.
    """
    state, keep = now.state, named_in(action) if action else ()
    for seat, seen in now.views.items():
        twin = twin_of(state, seat, rng, keep)
        assert view(twin, seat) == seen, "the view differs"
        assert waiting_on(twin) == waiting_on(state), "others are awaited"
        for probe in probes(state, seat, rng) if seat is not None else ():
            assert check(twin, probe) == check(state, probe), f"the refusal of {probe} differs"
        if action:
            _assert_same_sequel(state, twin, seat, action, after)


def _assert_same_sequel(state, twin, seat, action, after):
    """The two games may part only at an event that openly shows a hidden card or a roll."""
    try:
        one, two = after.views[seat], view(apply(twin, action), seat)
    except IllegalAction:
        assert action.seat != seat, f"{action} is legal in one game only"
        return
    for first, second in zip_longest(one.events, two.events):
        if first != second:
            assert type(first) is type(second), f"{action} leads to {first} or to {second}"
            doors, treasures = hidden_from(state, seat)
            shows = named_in(first).union(named_in(second)).intersection(doors + treasures)
            at_random = isinstance(first, Discarded) and after.state.chance != state.chance
            assert first.reveals or shows or at_random, f"{first} differs from {second}"
            return
    assert one.prompt == two.prompt, f"after {action}, {one.prompt} differs from {two.prompt}"
    assert one == two, f"after {action}, the view differs"


def assert_sampled(seen, seed):
    """Check that a state dealt anew from a view gives that view."""
    assert view(sample_state(seen, seed), seen.seat) == seen, "a sampled state gives another view"
