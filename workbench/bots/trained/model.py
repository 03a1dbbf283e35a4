"""A trained model, and its file, which docs/formats.md describes. It is data alone: reading one runs none of it."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import accumulate
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ...runtime.errors import RulesError
from ...runtime.program import Program
from ...runtime.shapes import NUMBER
from .layout import MOST_FEATURES
from .network import (
    LAYERS_BYTES,
    MOST_ROWS,
    MOST_SECOND,
    ONE,
    ROW_BYTES,
    TOP_LEVEL,
    WIDE,
    Network,
    narrowed,
    widened,
)

VERSION = 1
DECLARED = "bots score"
MOST_BYTES = 16 * 2**20  # of a file, and of its weights once they are unpacked
MOST_POINT = 4 * ONE
_MAGIC = b"rulewright model "
_CHECK_BYTES = 4
# A row is stored as what it adds to the one below, plus 128. That leaves nearly all the high bytes 0.
_LANES = sum(1 << 32 * lane for lane in range(WIDE))
_MIDDLE, _WRAP = 128 * _LANES, 2**16 * _LANES


class UnusableModel(RulesError):
    """There is no model for the game, or a file is not one, is damaged, or is for another game."""


class Aim(Struct, frozen=True, forbid_unknown_fields=True):
    """What a model plays for. Worths are in units of `ONE`."""

    score: str | None  # `bots score`, or the name of a number that each player has
    point: Annotated[int, Meta(ge=0, le=MOST_POINT)]  # the worth of one point of it
    win: Annotated[int, Meta(ge=0, le=MOST_POINT)]
    is_cooperative: bool
    is_race: bool = True  # the highest score wins, where otherwise it is only a guide

    def sharers(self, players: int) -> int:
        """What the sum of the rivals' scores is divided by, before it is taken from a seat's own; 0 if it is not.

        A guide is measured against the rivals' mean, or players would conspire to raise it and never finish. In a race,
        the more rivals there are, the less it helps to hold one of them back.
        """
        return 0 if self.is_cooperative else (players - 1) ** (2 if self.is_race else 1)


def score_fields(program: Program) -> dict[str, int]:
    """The numbers that each player has in the open, with their places among the fields."""
    return {
        field.name: place
        for place, field in enumerate(program.fields)
        if field.owner and field.owner.kind == "Player" and field.shape is NUMBER
        if not (field.key or field.viewers or field.is_internal)
    }


class Heading(Struct, frozen=True, forbid_unknown_fields=True):
    title: str  # of the game
    games: Annotated[int, Meta(ge=0, le=2**53)]  # that it has learnt from
    aim: Aim
    parts: tuple[str, ...]  # the game's fields and actions, by which it is recognised


class _Weights(Struct, forbid_unknown_fields=True):
    features: Annotated[list[str], Meta(max_length=MOST_FEATURES)]
    heights: bytes
    low_bytes: bytes
    high_bytes: bytes
    layers: bytes


@dataclass(frozen=True, eq=False, repr=False)
class TrainedModel:
    """What a trained bot has learnt. Two are equal if their files are."""

    data: bytes
    heading: Heading
    network: Network

    @property
    def title(self) -> str:
        return self.heading.title

    @property
    def games(self) -> int:
        return self.heading.games

    @cached_property
    def digest(self) -> str:
        return sha256(self.data).hexdigest()[:12]

    def __repr__(self) -> str:
        return f"<model {self.digest} of {self.title}, from {self.games:,} games>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TrainedModel) and self.data == other.data

    def __hash__(self) -> int:
        return hash(self.data)

    def __reduce__(self) -> tuple[Callable[[bytes], TrainedModel], tuple[bytes]]:
        return decode, (self.data,)


def encode(heading: Heading, network: Network) -> bytes:
    rows, names = widened(network.rows), sorted(network.features)
    steps = [
        rows[row] + _MIDDLE + (_WRAP - rows[row - 1] if row > first else 0)
        for first, height in network.rows_for(names)
        for row in range(first, first + height)
    ]
    packed, heights = narrowed(steps), bytes(height for _, height in network.rows_for(names))
    weights = _Weights(names, heights, packed[0::2], packed[1::2], network.layers)
    packer = zlib.compressobj(strategy=zlib.Z_FILTERED)  # which suits small numbers that seldom repeat
    body = packer.compress(msgspec.msgpack.encode(weights)) + packer.flush()
    data = b"%s%d\n%s\n%s" % (_MAGIC, VERSION, msgspec.json.encode(heading), body)
    return data + _check(data)


def read_model(path: Path) -> TrainedModel:
    try:
        if not path.is_file() and path.exists():
            raise UnusableModel(f"error: {path} is not a file")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as failure:
        raise UnusableModel(f"error: cannot read the model {path}: {failure.strerror}") from None
    return decode(data, str(path))


def read_heading(path: Path) -> Heading:
    """Of a file that is known to be whole, without reading its weights."""
    with path.open("rb") as file:
        file.readline()
        return msgspec.json.decode(file.readline(), type=Heading)


@lru_cache(maxsize=8)  # A worker is sent the same model with each piece of work.
def decode(data: bytes, name: str = "this") -> TrainedModel:
    hint = "make one with `rulewright train`"
    first, _, rest = data[:-_CHECK_BYTES].partition(b"\n")
    version = first.removeprefix(_MAGIC).strip()
    if not data.startswith(_MAGIC):
        raise UnusableModel(f"error: {name} is not a model\n  {hint}")
    if len(data) > MOST_BYTES:
        raise UnusableModel(f"error: {name} is over {MOST_BYTES // 2**20} MB, which is too large for a model")
    if version.isdigit() and len(version) < 9 and int(version) > VERSION:
        raise UnusableModel(f"error: {name} was made by a later Rulewright\n  upgrade, or {hint}")
    try:
        if version != b"%d" % VERSION or data[-_CHECK_BYTES:] != _check(data[:-_CHECK_BYTES]):
            raise ValueError("it was cut short or changed")
        line, _, body = rest.partition(b"\n")
        heading, unpacker = msgspec.json.decode(line, type=Heading), zlib.decompressobj()
        unpacked = unpacker.decompress(body, MOST_BYTES)
        if not unpacker.eof:
            raise ValueError("its weights are too large, or cut short")
        return TrainedModel(data, heading, _network(msgspec.msgpack.decode(unpacked, type=_Weights)))
    except (ValueError, RecursionError, msgspec.DecodeError, zlib.error) as failure:
        raise UnusableModel(f"error: the model {name} is damaged: {failure}\n  copy it again, or {hint}") from None


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECK_BYTES, "little")


def _network(weights: _Weights) -> Network:
    """The C library trusts all that is checked here."""
    heights, count = weights.heights, sum(weights.heights)
    if (
        not len(heights) == len(weights.features) == len({*weights.features} - {""})
        or not all(0 < height <= TOP_LEVEL for height in heights)
        or not len(weights.low_bytes) == len(weights.high_bytes) == count * WIDE <= MOST_ROWS * WIDE
        or len(weights.layers) != LAYERS_BYTES
    ):
        raise ValueError("its weights do not fit its features")
    packed = bytearray(count * ROW_BYTES)
    packed[0::2], packed[1::2] = weights.low_bytes, weights.high_bytes
    steps = [step + _WRAP - _MIDDLE for step in widened(bytes(packed))]
    places = [*zip(accumulate(heights, initial=0), heights, strict=False)]
    rows = [row for first, height in places for row in accumulate(steps[first : first + height])]
    network = Network(dict(zip(weights.features, places, strict=True)), narrowed(rows), weights.layers)
    if max(map(abs, network.second)) > MOST_SECOND:
        raise ValueError("a weight is out of range")
    return network
