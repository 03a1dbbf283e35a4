"""A flaw in the rules, and the shortening of the game that shows it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, TypedDict

from ...bots import History
from ...runtime.errors import Fault
from ...runtime.state import State
from ..plan import Plan

_MOVES_FOR_SHORTENING = 8_000  # so that a long game is shortened roughly, and not slowly

# Plays these moves, and gives those that were needed to show the flaw, or None if it does not show.
Shows = Callable[[History], History | None]


@dataclass(frozen=True)
class Flaw:
    sort: Literal["fault", "combination", "endless"]
    message: str
    games: int | None  # in which it was seen; a combination is not counted
    seed: int
    after: int  # decisions, in the game as it was played
    state: State | None  # the shortened game, or None if the game cannot even be set up
    moves: list[str]  # to play there: the one that fails, or one round of the combination
    fault: Fault | None = None

    def as_json(self, saved: str | None) -> FlawJson:
        history = self.state.history if self.state else None
        return FlawJson(
            sort=self.sort,
            message=self.message,
            games=self.games,
            seed=self.seed,
            after=self.after,
            moves=self.moves,
            shortened=history,
            saved=saved,
        )


class FlawJson(TypedDict):
    sort: str
    message: str
    games: int | None
    seed: int
    after: int
    moves: list[str]
    shortened: list[tuple[int | None, str]] | None
    saved: str | None  # the file that holds the shortened game


def replayed(state: State, moves: History, played: History) -> Iterator[None]:
    """Plays those of the moves that are legal, and pauses after each. It notes each in `played` before trying it."""
    for seat, move in moves:
        if seat in state.waiting and move in state.moves(seat):
            played.append((seat, move))
            state.play(move, seat)
            yield


def position_after(plan: Plan, seed: int, moves: History) -> State | None:
    try:
        state = plan.game.start(plan.players, seed)
        for _ in replayed(state, moves, []):
            pass
    except Fault:
        return None
    return state


def shortened(moves: History, shows: Shows, overhead: int = 0) -> History:
    """Drops ever smaller stretches while the flaw still shows. `overhead` is what a test costs beyond its moves."""
    budget, size = _MOVES_FOR_SHORTENING, len(moves)
    while size and budget > 0:
        start = 0
        while start < len(moves) and budget > 0:
            attempt = moves[:start] + moves[start + size :]
            budget -= len(attempt) + overhead + 1
            if (shorter := shows(attempt)) is not None:
                moves = shorter
            else:
                start += size if size > 2 else 1
        # Two at a time gets a turn of its own, since dropping one move of a pair upsets whose turn it is.
        size = 2 if size == 3 else size // 2
    return moves
