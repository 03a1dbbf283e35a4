"""Trained models. The checksum would stop nearly all damage, so two targets put a right one on damaged contents."""

import zlib
from functools import cache

from games.random_models import random_model

import rulewright
from rulewright.bots import Lineup, UnusableModel
from rulewright.bots.trained.model import decode


@cache
def game() -> rulewright.Game:
    return rulewright.load("pig")


def parts() -> list[bytes]:
    first, heading, body = random_model(game()).data[:-4].split(b"\n", 2)
    return [first, heading, zlib.decompress(body)]


def whole(data: bytes) -> bool:
    try:
        model = decode(data)
    except UnusableModel:
        return False
    state = game().start(seed=1)
    return Lineup({0: "trained:0"}, 1, "python", model).choose(state, 0) in state.moves()


def sealed(first: bytes, heading: bytes, weights: bytes) -> bool:
    data = b"\n".join([first, heading, zlib.compress(weights, 0)])
    return whole(data + zlib.crc32(data).to_bytes(4, "little"))


MODELS = {
    "model": (whole, lambda: [random_model(game()).data]),
    "model's heading": (lambda data: sealed(parts()[0], data, parts()[2]), lambda: [parts()[1]]),
    "model's weights": (lambda data: sealed(*parts()[:2], data), lambda: [parts()[2]]),
}
