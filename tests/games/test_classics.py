"""The classics against known counts and odds.

Every figure here was computed with OpenSpiel 2.0.2 (Google DeepMind, Apache-2.0).
Perft at depth d is the number of legal sequences of exactly d steps. Each chance outcome is a step.
"""

from collections import Counter
from fractions import Fraction
from itertools import accumulate
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev

import pytest

import rulewright

POSITIONS_VISITED = 6_000  # for each tree, times --effort

PERFT = {
    "tic_tac_toe": [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0],
    "connect_four": [7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572],
    "breakthrough": [22, 484, 11132, 256036, 6182818, 149264638],
    "hex_5": [25, 600, 13800, 303600, 6375600, 127512000],
    "hex": [121, 14520, 1727880, 203889840],
    "othello": [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288],
    "kuhn_poker": [3, 6, 12, 24, 12, 0],
    "pig": [2, 8, 20, 68, 188, 596, 1724, 5300, 15644, 47444],
}

# The opening counts never reach a win in Breakthrough or Hex. These trees hold finished games, and passes.
LATE_PERFT = {
    "connect_four": (
        "1 5 5 2 2 1 5 3 1 2 2 2 4 6 6 5 2 4 7 3 3 3 1 6 6 6 7 7 6 5 3 5 4 4",
        [4, 15, 41, 114, 262, 474, 708, 480],
    ),
    "breakthrough": (
        "g7h6 d2c3 d7c6 e1d2 h6h5 h2g3 f7f6 c3b4 h5h4 d2c3 f6g5 g3h4 c6b5 b4c5 f8g7 h4g5 c7c6 e2e3 g8f7 a2b3 g7g6 "
        "g5h6 g6g5 c3c4 b8c7 d1e2 b7a6 c2d3 c7d6 b3a4 g5g4 b2a3 d8d7 c1b2 c8c7 a4b5 g4g3 g2f3 c6d5 c5b6 c7c6 b6a7 "
        "a8b7 c4c5",
        [20, 589, 11193, 318005],
    ),
    "hex_5": (
        "e4 d2 c3 d5 d4 a1 c4 e2 c1 c2 d1 b3 a4 b2 b4 c5",
        [9, 72, 336, 2016, 6300, 25200, 41040, 73440, 25920],
    ),
    "hex": (
        "i8 k11 j5 f4 e8 g7 f10 g11 j8 b4 a10 d1 e3 k2 g8 h6 d9 i9 d3 k3 f11 g10 f3 j9 c11 g1 f7 d4 c3 i1 j2 g2 a6 "
        "c4 f8 g4 b10 f1 j7 k8 j6 d7 j11 c2 h11 a5 f5 i7 a1 e7 a9 d6 e9 b3 d8 j1 a7 a3 h4 i6 f6 b5 a8 i4 e5 b11 e2 "
        "c6 e6 c9 d10 h8 i5 h7 h2 g3 i10 k6 h10 f9 j3 f2 i11 a2 c7 b1 b9 i2 k7 e4 k4 g9 e11 b8 g5 k5 b6 i3 h9 c5 "
        "c10 b7 c8 d2 d5 g6 j4 b2",
        [13, 144, 1584, 14300, 124740, 875520],
    ),
    "othello": (
        "f5 f6 e6 f4 g6 d7 c3 c5 d3 g4 c6 c4 e8 g7 f3 c7 h4 b2 g5 h3 b4 f2 e7 e3 g8 a4 c2 c8 b5 d6 a2 c1 b1 h8 d1 "
        "a5 h2 e2 b7 a6 g3 f7 g2 h5 d2 b6 h7 g1 h6 a1 a7",
        [8, 38, 239, 899, 3993, 10983, 28892, 44138, 46291, 10018, 2741],
    ),
}

# The games to play here; then, each with its standard error: first player wins, draws, decisions in a game.
RANDOM_PLAY = {
    "connect_four": (3000, (0.5562, 0.0005), (0.00261, 0.00005), (21.313, 0.007)),
    "breakthrough": (400, (0.5084, 0.0011), (0, 0), (64.119, 0.036)),
    "hex_5": (1500, (0.5739, 0.0005), (0, 0), (21.182, 0.003)),
    "hex": (100, (0.5223, 0.0016), (0, 0), (107.531, 0.034)),
    "othello": (60, (0.4513, 0.0025), (0.0425, 0.0010), (60.419, 0.006)),
    "kuhn_poker": (4000, (9 / 16, 0), (0, 0), (9 / 4, 0)),
    "pig": (600, (0.5121, 0.0011), (0, 0), (120.925, 0.050)),
}


def load(name):
    return rulewright.load("hex", settings={"size": 5}) if name == "hex_5" else rulewright.load(name)


def after(state, move):
    child = state.copy()
    child.play(move)
    return child


def perft(state, depth):
    """The count at each depth from 1."""
    counts = [0] * depth

    def visit(state, level):
        moves = state.moves()
        counts[level] += len(moves)
        for move in moves if level + 1 < depth else ():
            visit(after(state, move), level + 1)

    visit(state, 0)
    return counts


def affordable(counts, effort):
    """The last level is only counted, so it is free."""
    return counts[: 1 + sum(visited <= POSITIONS_VISITED * effort for visited in accumulate(counts))]


@pytest.mark.parametrize("name", PERFT)
def test_perft_from_the_start(name, effort):
    expected = affordable(PERFT[name], effort)
    assert perft(load(name).start(chance="manual"), len(expected)) == expected


@pytest.mark.parametrize("name", LATE_PERFT)
def test_perft_from_a_late_position(name, effort):
    moves, counts = LATE_PERFT[name]
    state, expected = load(name).start(), affordable(counts, effort)
    for move in moves.split():
        state.play(move)
    assert perft(state, len(expected)) == expected


def test_the_whole_tree_of_tic_tac_toe():
    positions = {}

    def endings(state):
        """How many games go on from here to each (winners, moves still to make), and how likely each is."""
        key = tuple(cell["mark"] for cell in state.view(0)["things"]["Cell"].values())
        if key not in positions:
            games, odds = Counter(), Counter()
            if state.is_over:
                games[tuple(state.winners), 0] = odds[tuple(state.winners), 0] = Fraction(1)
            for move in (moves := state.moves()):
                later_games, later_odds = endings(after(state, move))
                for winners, length in later_games:
                    games[winners, length + 1] += later_games[winners, length]
                    odds[winners, length + 1] += later_odds[winners, length] / len(moves)
            positions[key] = games, odds
        return positions[key]

    games, odds = endings(load("tic_tac_toe").start())
    first, second, draw = (0,), (1,), ()
    assert games == {
        (first, 5): 1440,
        (first, 7): 47952,
        (first, 9): 81792,
        (second, 6): 5328,
        (second, 8): 72576,
        (draw, 9): 46080,
    }
    assert len(positions) == 5478
    assert sum(any(length == 0 for _, length in games) for games, _ in positions.values()) == 958
    assert sum(chance for (winners, _), chance in odds.items() if winners == first) == Fraction(737, 1260)
    assert odds[draw, 9] == Fraction(8, 63)
    assert sum(chance * length for (_, length), chance in odds.items()) == Fraction(3203, 420)


def test_the_whole_tree_of_kuhn_poker():
    information_sets, endings = {0: set(), 1: set()}, []

    def visit(state, odds):
        if state.is_over:
            return endings.append((state, odds))
        for seat in state.waiting:
            information_sets[seat].add(repr(state.view(seat)))
        weights = state.decision().get("weights", [1] * len(state.moves()))
        for move, weight in zip(state.moves(), weights, strict=True):
            visit(after(state, move), odds * Fraction(weight, sum(weights)))
        return None

    visit(load("kuhn_poker").start(chance="manual"), Fraction(1))
    assert Counter(tuple(state.winners) for state, _ in endings) == {(0,): 15, (1,): 15}
    assert [len(views) for views in information_sets.values()] == [6, 6]
    assert sum(odds for state, odds in endings if state.winners == [0]) == Fraction(9, 16)
    assert sum(odds * sum(seat is not None for seat, _ in state.history) for state, odds in endings) == Fraction(9, 4)
    assert sum(odds * state.view(0)["things"]["Player"]["First"]["chips"] for state, odds in endings) == Fraction(1, 8)


@pytest.mark.parametrize("name", RANDOM_PLAY)
def test_odds_under_random_play(name, effort):
    """Each figure must lie within four combined standard errors."""
    games, first_wins, draws, (length, length_error) = RANDOM_PLAY[name]
    games *= effort
    game, random, results, lengths = load(name), Random(1), Counter(), []
    for seed in range(games):
        state = game.start(seed=seed)
        while not state.is_over:
            state.play(random.choice(state.moves()))
        results[tuple(state.winners)] += 1
        lengths.append(len(state.history))
    for winners, (share, error) in [((0,), first_wins), ((), draws)]:
        assert results[winners] / games == pytest.approx(share, abs=4 * hypot(error, sqrt(share * (1 - share) / games)))
    assert fmean(lengths) == pytest.approx(length, abs=4 * hypot(length_error, stdev(lengths) / sqrt(games)))
