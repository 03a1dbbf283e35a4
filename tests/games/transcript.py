"""A transcript is one seeded game written out: each move, and what the log said of it.

Run this file, or `make transcripts`, to write those of the bundled games again.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import rulewright
from rulewright.bots import advised_moves
from rulewright.project.catalogue import bundled_games

TRANSCRIPTS = Path(__file__).parent / "transcripts"
SEED = 1
MOST_MOVES = 200


def transcript_of(game: str) -> str:
    return "".join(f"{line}\n" for line in _lines(rulewright.load(game)))


def _lines(game: rulewright.Game) -> Iterator[str]:
    state, random, lines_read = game.start(seed=SEED), Random(SEED), 0
    yield f"{game.title}: {', '.join(state.players)}. Seed {SEED}, random moves, and the log as a spectator reads it."
    yield ""
    for number in range(1, MOST_MOVES + 2):
        log = state.view(None)["log"]
        yield from (f"       {line}" for line in log[lines_read:])
        lines_read = len(log)
        if state.is_over or number > MOST_MOVES:
            break
        seat = random.choice(state.waiting)
        move = random.choice(sorted(advised_moves(state, seat)))
        yield f"{number:3}. {state.players[seat]}: {move}  (of {len(state.moves(seat))})"
        state.play(move, seat)
    winners = ", ".join(state.players[seat] for seat in state.winners) or "nobody"
    yield ""
    yield f"Won by {winners}." if state.is_over else "The game goes on."


if __name__ == "__main__":
    for old in TRANSCRIPTS.glob("*.txt"):
        old.unlink()
    for name in bundled_games():
        (TRANSCRIPTS / f"{name}.txt").write_text(transcript_of(name), encoding="utf-8", newline="\n")
