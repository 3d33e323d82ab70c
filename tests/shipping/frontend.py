"""Use every kind of data that the package holds, and print what must be the same everywhere."""

from hashlib import sha256

from munchkin_core import Options, apply, describe, dumps, loads, new_game, view, waiting_on
from munchkin_core.bots import heuristic, search

sets = ["fantasy", "super_munchkin", "wild_west"]
state = new_game(["Ann", "Bo", "Cy"], sets=sets, seed=7, options=Options(winning_level=4))
bots = [search(0, budget=30), heuristic(1), heuristic(2)]
while not state.is_over:
    seat = waiting_on(state)[0]
    state = apply(state, bots[seat](view(state, seat)))
assert loads(dumps(state)) == state
seen = view(state, None)
assert "<style>" in seen._repr_html_()
russian = [describe(seen, card, "ru") for card in state.rulebook.cards]
assert not any("a" <= letter <= "z" for text in russian for letter in text.partition("\n")[0])
print(state.revision, sha256("".join([dumps(state), *russian]).encode()).hexdigest())
