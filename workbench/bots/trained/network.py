"""A trained bot's neural network. It is all whole numbers, so every machine agrees; `native/network.h` is the same.

Each feature's count falls in a level, and each level adds a row to 128 sums. The next layer has 32 units. Its inputs
are the positive parts of the sums, and 64 products of two sums, by which it can price one thing according to another.

Here a row is one long Python integer with a lane for each number, which makes a vector instruction of each `+`.
"""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import mul

WIDE, NARROW = 128, 32
INPUTS = WIDE + WIDE // 2
TOP_LEVEL = 103
MOST_ROWS = 2**15
ROW_BYTES = 2 * WIDE
# The bias of the sums, the second layer's weights and biases, and the third's.
LAYERS_BYTES = 2 * (WIDE + NARROW * INPUTS + NARROW + NARROW + 1)
ONE = 2**22  # a worth of 1
MOST_SECOND = 2**12
_MOST_SUM, _SECOND_ONE = 2**10 - 1, 2**10
_LANE_OFFSET = 2**62  # keeps each lane of the second layer positive


def level_of(count: int) -> int:
    """A count is exact up to 16, and above that has eight levels to each doubling."""
    shift = max(0, count.bit_length() - 4)
    return 8 * shift + (count >> shift)


def widened(rows: bytes) -> list[int]:
    """Rows of 16-bit numbers, with lanes of 32 bits so that 65,536 of them can be added."""
    lanes = bytearray(2 * len(rows))
    lanes[0::4], lanes[1::4] = rows[0::2], rows[1::2]
    size = 2 * ROW_BYTES
    return [int.from_bytes(lanes[start : start + size], "little") for start in range(0, len(lanes), size)]


def narrowed(rows: Sequence[int]) -> bytes:
    """Keeps the low 16 bits of each lane."""
    lanes = b"".join(row.to_bytes(2 * ROW_BYTES, "little") for row in rows)
    kept = bytearray(len(lanes) // 2)
    kept[0::2], kept[1::2] = lanes[0::4], lanes[1::4]
    return bytes(kept)


@dataclass(frozen=True, eq=False)
class Network:
    features: Mapping[str, tuple[int, int]]  # by name: its first row, and how many levels have rows
    rows: bytes
    layers: bytes

    @cached_property
    def second(self) -> array[int]:
        return array("h", self.layers)[WIDE : WIDE + NARROW * INPUTS]

    def rows_for(self, names: Sequence[str]) -> list[tuple[int, int]]:
        """A feature that the network has never met has no rows, and so counts for nothing."""
        return [self.features.get(name, (0, 0)) for name in names]


class Evaluator:
    """A network, for the features of one game."""

    def __init__(self, network: Network, names: Sequence[str]) -> None:
        self._of_feature, self._rows = network.rows_for(names), widened(network.rows)
        [self._bias] = widened(network.layers[:ROW_BYTES])
        weights, rest = network.second, array("h", network.layers)[WIDE + NARROW * INPUTS :]
        self._columns = [
            sum(weight << 64 * lane for lane, weight in enumerate(weights[place::INPUTS])) for place in range(INPUTS)
        ]
        self._offsets = sum(_LANE_OFFSET << 64 * lane for lane in range(NARROW))
        self._second_bias, self._third, self._third_bias = rest[:NARROW], rest[NARROW:-1], rest[-1]

    def output(self, counts: Mapping[int, int]) -> int:
        sums, rows = self._bias, self._rows
        for feature, count in counts.items():
            first, height = self._of_feature[feature]
            if height and count:
                sums += rows[first + min(level_of(count), height) - 1]
        lanes = array("h", sums.to_bytes(2 * ROW_BYTES, "little"))[0::2]
        held = [max(-_MOST_SUM, min(own, _MOST_SUM)) for own in lanes]
        inputs = [max(own, 0) for own in held] + [product >> 9 for product in map(mul, held, held[WIDE // 2 :])]
        packed = sum(map(mul, inputs, self._columns), self._offsets)
        hidden = [
            max(0, (own - _LANE_OFFSET >> 8) + bias)
            for own, bias in zip(array("Q", packed.to_bytes(8 * NARROW, "little")), self._second_bias, strict=True)
        ]
        return int(sum(map(mul, hidden, self._third), self._third_bias * _SECOND_ONE))
