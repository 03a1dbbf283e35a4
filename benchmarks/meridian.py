"""Four random bots at Meridian, against four at Catanatron, a hand-written Python engine for Catan."""

import resource
import subprocess
import sys
from functools import partial
from itertools import count
from statistics import fmean

from measure import rate, report, side_by_side

import rulewright
from rulewright.bots import RandomBot, verdicts

PLAYERS = 4
GAMES_FOR_MEMORY = 200


class Series:
    """Games on successive seeds."""

    def __init__(self, play) -> None:
        self._play, self._seeds = play, count(1)
        self.lengths: list[int] = []

    def __call__(self) -> int:
        self.lengths.append(self._play(next(self._seeds)))
        return self.lengths[-1]


def meridian(game: rulewright.Game, seed: int) -> int:
    """The bots follow the game's advice, and the time that takes is counted."""
    state, bot, decisions = game.start(PLAYERS, seed), RandomBot(seed), 0
    while not state.is_over and not any(verdict.stops for verdict in verdicts(state)):
        state.play(bot.choose(state, state.waiting[0]))
        decisions += 1
    return decisions


def catan(seed: int) -> int:
    from catanatron import Color, Game, RandomPlayer  # here, so that it is not weighed with Meridian

    game = Game([RandomPlayer(color) for color in Color], seed=seed)
    game.play()
    return len(game.state.actions)


def peak_megabytes() -> float:
    """Of a process that does nothing but load Meridian and play it."""
    subprocess.run([sys.executable, __file__, "--only-play"], check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def main() -> None:
    if "--only-play" in sys.argv:
        game = rulewright.load("meridian")
        for seed in range(GAMES_FOR_MEMORY):
            meridian(game, seed)
        return
    # A child's peak starts from the size of its parent, so it is weighed while this process is small.
    megabytes = peak_megabytes()
    our_games, their_games = Series(partial(meridian, rulewright.load("meridian"))), Series(catan)
    ours, theirs = side_by_side(partial(rate, our_games, 2), partial(rate, their_games, 2))
    detail = (
        f"{ours:,.0f} and {theirs:,.0f} decisions a second; "
        f"{ours / fmean(our_games.lengths):.1f} and {theirs / fmean(their_games.lengths):.1f} games a second"
    )
    report("Meridian, against Catanatron", ours / theirs, at_least=0.5, detail=detail)
    report(f"Meridian, peak memory over {GAMES_FOR_MEMORY} games", megabytes, at_most=150, unit=" MB")


if __name__ == "__main__":
    main()
