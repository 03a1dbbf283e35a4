"""Bots, and the game's advice for them. Advice narrows what a bot tries; it never changes what is legal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol

from .runtime.program import Move, Verdict
from .runtime.state import State

# Bots give up after this many decisions, in case a game cannot end and has no `bots stop` to say so.
MOST_DECISIONS = 100_000


class Bot(Protocol):
    def choose(self, state: State, seat: int) -> Move: ...


class RandomBot:
    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed)

    def choose(self, state: State, seat: int) -> Move:
        moves = advised_moves(state, seat)
        return moves[int(self._random.random() * len(moves))]


BOTS: dict[str, Callable[[int | str], Bot]] = {"random": RandomBot}


def seated_bot(name: str, seed: int | None, seat: int) -> Bot:
    """A bot whose luck depends only on the game's seed and its own seat."""
    return BOTS[name](f"{seed}/{seat}")


class Race:
    """Picks the bot that goes next where several may. Taking the first would favour the low seats."""

    def __init__(self, seed: int | None) -> None:
        self._random = Random(f"{seed}/race")

    def quickest(self, seats: Sequence[int]) -> int:
        return seats[0] if len(seats) == 1 else seats[int(self._random.random() * len(seats))]


def advised_moves(state: State, seat: int) -> list[Move]:
    """The moves that the rules tell bots to prefer; failing those, the ones that they need not avoid."""
    moves, world = state.moves(seat), state._machine.world
    if len(moves) < 2 or not any(action.leaning for action in world.program.actions):
        return moves

    def leanings_of_moves() -> list[int]:
        return [
            advice(world, seat, *move.arguments) if move.action is not None and (advice := move.action.leaning) else 0
            for move in moves
        ]

    leanings = state._blaming(leanings_of_moves)
    best = max(leanings)
    return [move for move, own in zip(moves, leanings, strict=True) if own == best]


def verdicts(state: State) -> list[Verdict]:
    """The game's `bots stop` and `bots note` lines that apply now."""
    world = state._machine.world
    return state._blaming(lambda: [verdict for verdict in world.program.verdicts if verdict.applies(world)])


def broken_invariants(state: State) -> list[str]:
    world = state._machine.world
    return state._blaming(lambda: [name for name, holds in world.program.invariants if not holds(world)])
