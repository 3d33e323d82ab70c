"""Fit the search bot's model of who wins: ``python -m tests.tools.fit_search [GAMES]``.

Heuristic bots play each set in turn, and now and then take a random action, so that the model also
sees what they would not do. The weights are fitted by TD(lambda), which needs far fewer games than
the winners alone, and are written to ``munchkin_core/bots/weights.json``.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import numpy as np

from munchkin_core import apply, bots, new_game, view, waiting_on
from munchkin_core.actions import OfferTrade, Unequip
from munchkin_core.bots._features import SIZE, features, is_settled
from munchkin_core.bots._prices import prices_of

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
SETS = ["wild_west", "super_munchkin", "fantasy"]
LONG_GAME = 200
WHIM = 0.03
"""The chance of a random action."""
UNITS, ROUNDS, BATCH = 16, 30, 1024
TRACE = 0.85
"""Lambda: how much of a position's target is the next one's target, and not its estimate."""


def played(number):
    """Return a game's features by position and seat, and each seat's share of the win."""
    luck, states = Random(number), {}
    state = new_game(PLAYERS, sets=[SETS[number % len(SETS)]], seed=f"fit {number}")
    players = [bots.heuristic(f"{number}/{seat}") for seat in range(len(PLAYERS))]
    while not state.is_over and state.turns <= LONG_GAME:
        if is_settled(state):
            states[state.turns, state.phase, luck.randrange(2)] = state
        seen = view(state, waiting_on(state)[0])
        whims = [a for a in seen.legal_actions if not isinstance(a, OfferTrade | Unequip)]
        is_whim = whims and luck.random() < WHIM
        state = apply(state, luck.choice(whims) if is_whim else players[seen.seat](seen))
    prices, kept = prices_of(state.rulebook), sorted(states.values(), key=lambda s: s.revision)
    rows = [list(features(position, prices).values()) for position in kept]
    won = [(seat in state.winners) / max(len(state.winners), 1) for seat in range(len(PLAYERS))]
    return np.array(rows, np.float32), np.array(won, np.float32)


def forward(weights, rows):
    direct, inputs, biases, outputs = weights
    hidden = np.maximum(rows @ inputs + biases, 0)
    scores = rows @ direct + hidden @ outputs
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    return hidden, chances / chances.sum(axis=1, keepdims=True)


def gradients(weights, rows, targets):
    hidden, chances = forward(weights, rows)
    errors = ((chances - targets) / len(rows)).reshape(-1)
    flat, hidden = rows.reshape(-1, SIZE), hidden.reshape(-1, UNITS)
    back = errors[:, None] * weights[3] * (hidden > 0)
    return [errors @ flat, flat.T @ back, back.sum(axis=0), errors @ hidden]


def lambda_targets(games, chances):
    targets, at = np.empty_like(chances), len(chances)
    for rows, target in reversed(games):
        for _ in rows:
            at -= 1
            targets[at] = target
            target = TRACE * target + (1 - TRACE) * chances[at]
    return targets


def fitted(games):
    """Return the weights for the raw features. Each round takes new targets, and a pass of Adam."""
    luck, rows = np.random.default_rng(0), np.concatenate([rows for rows, _ in games])
    mean, spread = rows.mean(axis=(0, 1), dtype=float), rows.std(axis=(0, 1), dtype=float) + 1e-6
    rows = ((rows - mean) / spread).astype(np.float32)
    weights = [
        np.zeros(SIZE),
        luck.normal(0, 0.15, (SIZE, UNITS)),
        np.zeros(UNITS),
        np.zeros(UNITS),
    ]
    moments, squares = ([np.zeros_like(part) for part in weights] for _ in "12")
    for done in range(ROUNDS):
        targets, rate = (
            lambda_targets(games, forward(weights, rows)[1]),
            0.002 * (1 - done / ROUNDS),
        )
        for batch in np.array_split(luck.permutation(len(rows)), len(rows) // BATCH + 1):
            for at, gradient in enumerate(gradients(weights, rows[batch], targets[batch])):
                moments[at] = 0.9 * moments[at] + 0.1 * gradient
                squares[at] = 0.99 * squares[at] + 0.01 * gradient**2
                weights[at] -= rate * (
                    moments[at] / (squares[at] ** 0.5 + 1e-8) + 0.1 * weights[at]
                )
    direct, inputs, biases, outputs = weights
    inputs = inputs / spread[:, None]
    return direct / spread, inputs, biases - mean @ inputs, outputs


def write(weights):
    direct, inputs, biases, outputs = weights

    def line(numbers):
        return json.dumps([round(float(number), 4) for number in numbers])

    units = ",\n".join(line(unit) for unit in np.column_stack([outputs, biases, inputs.T]))
    text = f'{{"direct":\n{line(direct)},\n"units": [\n{units}\n]}}\n'
    Path(bots.__file__).with_name("weights.json").write_text(text)


def main(games=12_000):
    with ProcessPoolExecutor() as pool:
        found = [game for game in pool.map(played, range(games), chunksize=20) if game[1].any()]
    write(fitted(found))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
