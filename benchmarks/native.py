"""The native engine, as `rulewright playtest` runs it on one core: against OpenSpiel inside C++, and against Python."""

import json
import os
import subprocess
import sys
from functools import partial
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import pyspiel
from measure import RULEWRIGHT, command_seconds, report, seconds, side_by_side

# The games to play at each reading, on either side.
CLASSICS = {"tic_tac_toe": 400_000, "connect_four": 100_000, "breakthrough": 15_000, "hex": 10_000, "othello": 2_000}
PLAYERS = {"meridian": 4, "gaia_project": 4, "emperor_of_space": 4, "galactic_empires": 2, "stars_of_akarios": 2}
GAMES = {"native": 500, "python": 20}
ROUNDS = 3


def playtest(name: str, engine: str, games: int, *options: str) -> dict:
    with TemporaryDirectory() as folder:
        command = [RULEWRIGHT, "playtest", name, "--engine", engine, "--games", str(games), "--bot", "random"]
        command += ["--jobs", "1", "--seed", "1", "--json", *options]
        return json.loads(subprocess.run(command, check=True, capture_output=True, cwd=folder).stdout)


def rate_of(unit: str, *arguments: str | int) -> float:
    result = playtest(*arguments)
    return result[unit] / result["seconds"]


def rollouts_a_second(name: str, rollouts: int) -> float:
    """A search of one simulation does nothing but evaluate the first position, by playing it out many times."""
    game = pyspiel.load_game(name)
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, seed=1)
    bot = pyspiel.MCTSBot(game, evaluator, 2, max_simulations=1, max_memory_mb=1000, solve=False, seed=1, verbose=False)
    return rollouts / seconds(partial(bot.mcts_search, game.new_initial_state()))


def against_open_spiel() -> None:
    ratios = []
    for name, games in CLASSICS.items():
        ours, theirs = side_by_side(
            partial(rate_of, "games", name, "native", games), partial(rollouts_a_second, name, games), rounds=ROUNDS
        )
        ratios.append(ours / theirs)
        detail = f"{ours:,.0f} and {theirs:,.0f} games a second"
        report(f"{name}, against OpenSpiel in C++", ours / theirs, at_least=0.8, detail=detail)
    report("Their geometric mean", geometric_mean(ratios), at_least=3)


def against_python() -> None:
    for name, players in PLAYERS.items():
        readings = [
            partial(rate_of, "decisions", name, engine, games, "--players", str(players))
            for engine, games in GAMES.items()
        ]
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
    memory()
    against_open_spiel()
    against_python()
    building()
