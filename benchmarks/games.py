"""The five large games on the Python engine: random play against Catanatron's, memory, and Gaia's slowest move."""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import fmean

from measure import peak_megabytes, rate, report, seconds, side_by_side
from peers import Series, catan, random_game

import rulewright

# Each game's numbers of players, which its seeds take in turn, and its least share of Catanatron's speed.
SPEEDS = {
    "meridian": ([4], 0.5),
    "gaia_project": ([4], 0.15),
    "emperor_of_space": ([4], 0.15),
    "galactic_empires": ([2, 3], 0.15),
    "stars_of_akarios": ([1, 2, 3, 4], 0.15),
}
MEGABYTES = {"meridian": 150, "gaia_project": 300}  # the smaller first, since a peak only rises
GAMES_FOR_MEMORY = 200


def series_of(name: str) -> Series:
    game, counts = rulewright.load(name), SPEEDS[name][0]
    return Series(lambda seed: random_game(game, counts[seed % len(counts)], seed))


def memory(name: str) -> None:
    subprocess.run([sys.executable, __file__, "--only-play", name], check=True)
    report(f"{name}, peak memory over {GAMES_FOR_MEMORY} games", peak_megabytes(), at_most=MEGABYTES[name], unit=" MB")


def speed(name: str) -> None:
    our_games, their_games = series_of(name), Series(catan)
    ours, theirs = side_by_side(partial(rate, our_games), partial(rate, their_games))
    detail = (
        f"{ours:,.0f} and {theirs:,.0f} decisions a second; "
        f"{ours / fmean(our_games.lengths):.1f} and {theirs / fmean(their_games.lengths):.1f} games a second"
    )
    report(f"{name}, against Catanatron", ours / theirs, at_least=SPEEDS[name][1], detail=detail)


class Stopwatch:
    """Stands in for a state. The engine lists the next moves inside `play`, so the two are timed together."""

    def __init__(self, state: rulewright.State) -> None:
        self._state, self.slowest = state, 0.0

    def __getattr__(self, name: str):
        return getattr(self._state, name)

    def play(self, move: str) -> None:
        self.slowest = max(self.slowest, seconds(lambda: (self._state.play(move), self._state.moves())))


def slowest_move(records: Path) -> None:
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    from conformance.gaia_records import Replay

    slowest = {}
    for path in sorted(records.glob("*.json")):
        replay = Replay(json.loads(path.read_text(encoding="utf-8")))
        replay.state = Stopwatch(replay.state)
        replay.run()
        slowest[path.stem] = replay.state.slowest
    name = max(slowest, key=slowest.__getitem__)
    one_game = seconds(lambda: [catan(seed) for seed in range(1, 41)]) / 40
    detail = f"{slowest[name] * 1000:.0f} ms in {name}, and {one_game * 1000:.0f} ms"
    title = "gaia_project, the slowest recorded move and listing, against a whole Catanatron game"
    report(title, slowest[name] / one_game, at_most=2, detail=detail)


def main() -> None:
    if sys.argv[1:2] == ["--only-play"]:
        play = series_of(sys.argv[2])
        for _ in range(GAMES_FOR_MEMORY):
            play()
        return
    for name in MEGABYTES:  # While this process is still small.
        memory(name)
    for name in SPEEDS:
        speed(name)
    if records := os.environ.get("GAIA_RECORDS"):
        slowest_move(Path(records))
    else:
        print("gaia_project, the slowest recorded move: not measured, because GAIA_RECORDS is not set")


if __name__ == "__main__":
    main()
