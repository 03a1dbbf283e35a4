"""The native engine on one core, in CPU time: random play and search against OpenSpiel's C++, and against Python."""

import os
import subprocess
import sys
import time
from array import array
from collections.abc import Iterator
from functools import partial
from itertools import count
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import pyspiel
from measure import command_seconds, cpu_seconds, report, run_parts, side_by_side

import rulewright
from rulewright.bots import MOST_DECISIONS, Lineup
from rulewright.playtest.plan import with_probes
from rulewright.project import Rules
from rulewright.simulation import Simulator, simulator_of

# The random games to play at each reading, on either side.
CLASSICS = {"tic_tac_toe": 100_000, "connect_four": 25_000, "breakthrough": 5_000, "hex": 4_000, "othello": 700}
BATCH = 5_000  # games, as a playtest has them
# The games that each search plays against itself.
SEARCHED_GAMES = {"tic_tac_toe": 100, "connect_four": 10, "breakthrough": 2, "hex": 1, "othello": 1}
SIMULATIONS = 1_000
PLAYERS = {"meridian": 4, "gaia_project": 4, "emperor_of_space": 4, "galactic_empires": 2, "stars_of_akarios": 2}
GAMES = {"native": 200, "python": 4}
ROUNDS = 3


def games_a_second(simulator: Simulator, games: int) -> float:
    batches = [array("q", range(first, min(first + BATCH, games))) for first in range(0, games, BATCH)]
    return games / sum(cpu_seconds(partial(simulator.random_games, 2, seeds, MOST_DECISIONS)) for seeds in batches)


def rollouts_a_second(name: str, rollouts: int) -> float:
    """A search of one simulation does nothing but evaluate the first position, by playing it out many times."""
    game = pyspiel.load_game(name)
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, seed=1)
    bot = pyspiel.MCTSBot(game, evaluator, 2, max_simulations=1, max_memory_mb=1000, solve=False, seed=1, verbose=False)
    return rollouts / cpu_seconds(partial(bot.mcts_search, game.new_initial_state()))


def random_play() -> None:
    """Our games have a playtest's counters."""
    ratios = []
    for name, games in CLASSICS.items():
        simulator = simulator_of(with_probes(Rules.find(name)).game, "native")
        ours, theirs = side_by_side(partial(games_a_second, simulator, games), partial(rollouts_a_second, name, games))
        ratios.append(ours / theirs)
        detail = f"{ours:,.0f} and {theirs:,.0f} games a second"
        report(f"{name}, random play against OpenSpiel's", ours / theirs, at_least=3, detail=detail)
    report("Their geometric mean", geometric_mean(ratios), at_least=5)


def our_searches(name: str) -> Iterator[bool]:
    """Plays game after game, a decision at a time, and says whether each was a game's last."""
    game = rulewright.load(name)
    for seed in count(1):
        state, lineup = game.start(2, seed), Lineup(dict.fromkeys((0, 1), f"search:{SIMULATIONS}"), seed, "native")
        while not state.is_over:
            state.play(lineup.choose(state, state.waiting[0]))
            yield state.is_over


def their_searches(name: str) -> Iterator[bool]:
    """The bot has the defaults of OpenSpiel's example: an exploration constant of 2, one rollout, and its solver on."""
    game = pyspiel.load_game(name)
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2, SIMULATIONS, 1000, True, 1, False)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(bot.step(state))
            yield state.is_terminal()


def searches_a_second(games: int, *sides: Iterator[bool]) -> list[float]:
    """Over whole games. The sides take turns at every decision, so a busy spell hits both."""
    seconds, decisions, finished = [0.0 for _ in sides], [0 for _ in sides], [0 for _ in sides]
    while playing := [side for side, count in enumerate(finished) if count < games]:
        for side in playing:
            start = time.process_time()
            finished[side] += next(sides[side])
            seconds[side] += time.process_time() - start
            decisions[side] += 1
    return [count / taken for count, taken in zip(decisions, seconds, strict=True)]


def search() -> None:
    ratios = []
    for name, games in SEARCHED_GAMES.items():
        next(our_searches(name))  # builds the engine
        ours, theirs = searches_a_second(games, our_searches(name), their_searches(name))
        ratios.append(ours / theirs)
        detail = f"{ours:,.1f} and {theirs:,.1f} decisions a second"
        report(f"{name}, search against OpenSpiel's MCTSBot", ours / theirs, detail=detail)
    report("Their geometric mean", geometric_mean(ratios), at_least=2.5)


def decisions_a_second(simulator: Simulator, players: int) -> float:
    """Without the share of the time that goes on checking invariants."""
    started, cpu_started = time.perf_counter(), time.process_time()
    games = simulator.random_games(players, range(GAMES[simulator.engine]), MOST_DECISIONS)
    share = games.seconds / (time.perf_counter() - started)
    return sum(games.rows[:: games.width]) / (share * (time.process_time() - cpu_started))


def large_games() -> None:
    for name, players in PLAYERS.items():
        game = with_probes(Rules.find(name)).game
        readings = [partial(decisions_a_second, simulator_of(game, engine), players) for engine in GAMES]
        native, python = side_by_side(*readings, rounds=ROUNDS)
        detail = f"{native:,.0f} and {python:,.0f} decisions a second"
        report(f"{name}, against its Python engine", native / python, at_least=30, detail=detail)


def first_build() -> float:
    """From the rules to a loaded engine, with nothing cached."""
    program = "import rulewright, rulewright.simulation as s; s.simulator_of(rulewright.load('meridian'), 'native')"
    with TemporaryDirectory() as cache:
        return command_seconds("env", f"RULEWRIGHT_CACHE={cache}", sys.executable, "-c", program)


def building() -> None:
    imports = partial(command_seconds, sys.executable, "-c", "import lark, jinja2, networkx")
    ours, theirs = side_by_side(first_build, imports, rounds=ROUNDS)
    detail = f"{ours:.1f} s and {theirs:.2f} s"
    report("Meridian's native build, against importing its libraries", ours / theirs, at_most=40, detail=detail)


def peak_after(games: int) -> int:
    program = (
        "import rulewright, rulewright.simulation as s\n"
        "simulator = s.simulator_of(rulewright.load('meridian'), 'native')\n"
        f"for first in range(0, {games}, 200): simulator.random_games(4, range(first, first + 200), 5000)"
    )
    return os.wait4(subprocess.Popen([sys.executable, "-c", program]).pid, 0)[2].ru_maxrss


def memory() -> None:
    peak_after(0)  # builds the engine
    report("Peak memory over 20,000 games of Meridian, against 200", peak_after(20_000) / peak_after(200), at_most=1.1)


if __name__ == "__main__":
    # A child's peak memory starts from its parent's size, so that part comes first.
    run_parts(__doc__, memory, random_play, search, large_games, building)
