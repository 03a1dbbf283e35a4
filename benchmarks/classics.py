"""Random play through the public API, against OpenSpiel's C++ games driven by the same loop in Python."""

from functools import partial
from random import Random

import pyspiel
from measure import rate, report, side_by_side

import rulewright

TARGETS = {"connect_four": 0.3, "breakthrough": 0.15, "tic_tac_toe": None, "hex": None, "othello": None}


def our_game(game: rulewright.Game, random: Random) -> int:
    state, decisions = game.start(seed=1), 0
    while not state.is_over:
        state.play(random.choice(state.moves()))
        decisions += 1
    return decisions


def their_game(game: pyspiel.Game, random: Random) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        decisions += 1
    return decisions


def main() -> None:
    for name, target in TARGETS.items():
        game = rulewright.load(name)
        ours, theirs = side_by_side(
            partial(rate, partial(our_game, game, Random(1)), 0.5),
            partial(rate, partial(their_game, pyspiel.load_game(name), Random(1)), 0.5),
        )
        detail = f"{ours:,.0f} and {theirs:,.0f} decisions a second"
        report(f"{game.title}, against OpenSpiel", ours / theirs, at_least=target, detail=detail)


if __name__ == "__main__":
    main()
