"""Writes saves/VERSION/ for the version in pyproject.toml. Run it once for each release: make fixtures

Each file is a saved game exactly as Rulewright wrote it, compressed with xz. Never remake those of an earlier release.
"""

import lzma
import tomllib
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from rulewright import State, load
from rulewright.bots import advised_moves
from rulewright.project.catalogue import bundled_games

HERE = Path(__file__).parent
MOST_MOVES = 600
# Played with a variant, so that every sort of file is in some save.
VARIANTS = {"meridian": ["leaders"]}


def played_on(state: State, moves: int = MOST_MOVES) -> State:
    random = Random(1)
    while not state.is_over and len(state.history) < moves:
        seat = state.waiting[0] if state.waiting else None
        state.play(random.choice(state.moves() if seat is None else advised_moves(state, seat)), seat)
    return state


def games() -> Iterator[tuple[str, State]]:
    for name in bundled_games():
        game = load(name, VARIANTS.get(name, []))
        yield name, played_on(game.start(players=game.players[1], seed=1))
    yield "manual_chance", played_on(load("kuhn_poker").start(chance="manual"))
    state = played_on(load("pig", settings={"target": 30}).start(seed=1), 3)
    state.adjust("Blue.bank = 25")
    yield "adjusted_by_hand", played_on(state)


def main() -> None:
    project = tomllib.loads((HERE.parent.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    folder = HERE / "saves" / project["version"]
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        for name, state in games():
            state.save(save := Path(scratch, "save.json"))
            (folder / f"{name}.json.xz").write_bytes(lzma.compress(save.read_bytes()))


if __name__ == "__main__":
    main()
