"""Models with a large random weight for every feature, so that the least change in a count changes their moves."""

from functools import cache
from random import Random

from rulewright.bots.trained.fitting import layout_for, parts_of
from rulewright.bots.trained.model import DECLARED, Aim, Heading, decode, encode
from rulewright.bots.trained.network import LAYERS_BYTES, MOST_ROWS, ONE, ROW_BYTES, Network

_SIGNS = bytes(255 * (byte > 127) for byte in range(256))


def small_numbers(size, random):
    """So many bytes of 16-bit numbers from -128 to 127."""
    numbers, low = bytearray(size), random.randbytes(size // 2)
    numbers[0::2], numbers[1::2] = low, low.translate(_SIGNS)
    return bytes(numbers)


@cache
def random_model(game):
    program, random = game._edition.program, Random(1)
    names = [*filter(None, layout_for(game._edition).names)]
    height = max(1, min(20, MOST_ROWS // 3 // len(names)))
    features = {name: (place * height, height) for place, name in enumerate(names)}
    rows, layers = small_numbers(len(names) * height * ROW_BYTES, random), small_numbers(LAYERS_BYTES, random)
    aim = Aim(DECLARED if program.score else None, ONE // 10_000, ONE // 100, is_cooperative=False, is_race=False)
    return decode(encode(Heading(program.title, 0, aim, parts_of(program)), Network(features, rows, layers)))
