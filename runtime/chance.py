"""The one source of chance: SplitMix64 (Steele, Lea and Flood, 2014), so a seed means the same everywhere."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

_Item = TypeVar("_Item")
_MASK = 2**64 - 1


def splitmix64(state: int) -> tuple[int, int]:
    """The next state, and 64 random bits."""
    state = (state + 0x9E3779B97F4A7C15) & _MASK
    bits = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return state, bits ^ (bits >> 31)


class Generator:
    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def below(self, count: int) -> int:
        """From 0 to `count` - 1: the high word of bits x count. Its bias is under `count` in 2^64."""
        self.state, bits = splitmix64(self.state)
        return (bits * count) >> 64

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        pool = [*items]
        return [pool.pop(self.below(len(pool))) for _ in range(len(pool))]
