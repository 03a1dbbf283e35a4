"""Gaia Project, the heaviest bundled game: random play, the slowest recorded decision, and the time to compile."""

import json
import os
import resource
import shutil
import subprocess
import sys
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import command_seconds, rate, report, seconds, side_by_side
from meridian import PLAYERS, Series, catan

import rulewright
from rulewright.bots import RandomBot
from rulewright.catalogue import BUNDLED, GAME_FILE

GAME = "gaia_project"
GAMES_FOR_MEMORY = 200
LOAD = "import sys, rulewright; rulewright.load(sys.argv[1]).start()"


def random_game(game: rulewright.Game, seed: int) -> int:
    """The bots follow the game's advice, and the time that takes is counted."""
    state, bot, decisions = game.start(PLAYERS, seed), RandomBot(seed), 0
    while not state.is_over:
        state.play(bot.choose(state, state.waiting[0]))
        decisions += 1
    return decisions


def memory() -> None:
    subprocess.run([sys.executable, __file__, "--only-play"], check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    report(f"Gaia Project, peak memory over {GAMES_FOR_MEMORY} games", peak / 1e6, at_most=300, unit=" MB")


def random_play() -> None:
    our_games = Series(partial(random_game, rulewright.load(GAME)))
    ours, theirs = side_by_side(partial(rate, our_games, 2), partial(rate, Series(catan), 2))
    detail = f"{ours:,.0f} and {theirs:,.0f} decisions a second"
    report("Gaia Project, against Catanatron", ours / theirs, at_least=0.15, detail=detail)


class Stopwatch:
    """Stands in for a state. The engine lists the next moves inside `play`, so the two are timed together."""

    def __init__(self, state: rulewright.State) -> None:
        self._state, self.slowest = state, 0.0

    def __getattr__(self, name: str):
        return getattr(self._state, name)

    def play(self, move: str) -> None:
        self.slowest = max(self.slowest, seconds(lambda: (self._state.play(move), self._state.moves())))


def slowest_decision(folder: Path) -> None:
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    from conformance.gaia_records import Replay

    slowest = {}
    for path in sorted(folder.glob("*.json")):
        replay = Replay(json.loads(path.read_text(encoding="utf-8")))
        replay.state = Stopwatch(replay.state)
        replay.run()
        slowest[path.stem] = replay.state.slowest
    name = max(slowest, key=slowest.__getitem__)
    catan(0)
    one_game = seconds(lambda: [catan(seed) for seed in range(1, 41)]) / 40
    detail = f"{slowest[name] * 1000:.0f} ms in {name}, and {one_game * 1000:.0f} ms"
    title = "Gaia Project, the slowest recorded move and listing, against a whole Catanatron game"
    report(title, slowest[name] / one_game, at_most=2, detail=detail)


def loading() -> None:
    with TemporaryDirectory() as scratch:
        os.environ["RULEWRIGHT_CACHE"] = str(Path(scratch, "cache"))
        folder, edits = shutil.copytree(BUNDLED / GAME, Path(scratch, GAME)), count()

        def edit_and_load() -> float:
            with (folder / GAME_FILE).open("a", encoding="utf-8") as file:
                file.write(f"\nsetting edit_{next(edits)} = 1\n")
            return command_seconds(sys.executable, "-c", LOAD, folder)

        ours, imports = side_by_side(
            edit_and_load, lambda: command_seconds(sys.executable, "-c", "import lark, jinja2, networkx")
        )
    title = "Edited Gaia Project to a loaded engine, against importing lark, jinja2 and networkx"
    report(title, ours / imports, at_most=12, detail=f"{ours:.2f} s and {imports:.2f} s")


def main() -> None:
    if "--only-play" in sys.argv:
        game = rulewright.load(GAME)
        for seed in range(GAMES_FOR_MEMORY):
            random_game(game, seed)
        return
    # A child's peak starts from the size of its parent, so it is weighed while this process is small.
    memory()
    random_play()
    if folder := os.environ.get("GAIA_RECORDS"):
        slowest_decision(Path(folder))
    else:
        print("Gaia Project, the slowest recorded move: not measured, because GAIA_RECORDS is not set")
    loading()


if __name__ == "__main__":
    main()
