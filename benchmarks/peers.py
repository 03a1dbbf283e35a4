"""Random play on both sides of a comparison. Each game gives the number of its decisions."""

from collections.abc import Callable
from itertools import count

import rulewright
from rulewright.bots import RandomBot, verdicts


class Series:
    """Games on successive seeds, one at each call."""

    def __init__(self, play: Callable[[int], int]) -> None:
        self._play, self._seeds = play, count(1)
        self.lengths: list[int] = []

    def __call__(self) -> int:
        self.lengths.append(self._play(next(self._seeds)))
        return self.lengths[-1]


def random_game(game: rulewright.Game, players: int, seed: int) -> int:
    """Through the public API. The bots follow the game's advice, and the time that takes is counted."""
    state, bot, decisions = game.start(players, seed), RandomBot(seed), 0
    while not state.is_over and not any(verdict.stops for verdict in verdicts(state)):
        state.play(bot.choose(state, state.waiting[0]))
        decisions += 1
    return decisions


def catan(seed: int) -> int:
    """Four random players of Catanatron, a hand-written Python engine for Catan."""
    from catanatron import Color, Game, RandomPlayer  # here, so that it is not weighed with our games

    game = Game([RandomPlayer(color) for color in Color], seed=seed)
    game.play()
    return len(game.state.actions)
