"""The trained bot's C library, `native/library.h`, and a game and a network laid out in memory as it reads them."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from ctypes import addressof, c_int64, c_void_p
from functools import cache
from itertools import chain
from pathlib import Path

from ...simulation import processor
from ...simulation.building import NoNativeEngine, built_apart
from ...simulation.library import SharedLibrary
from ...simulation.native import NativeSimulator
from .layout import MOST_FIELDS, Layout, Step
from .model import DECLARED, Aim, score_fields
from .network import LAYERS_BYTES, ROW_BYTES, Network

_HEADER = Path(__file__).with_name("native") / "library.h"
_DECLARED, _NO_SCORE = -1, -2
_CACHE_LINE = 64


class BotLibrary(SharedLibrary):
    def __init__(self, flags: Sequence[str]) -> None:
        super().__init__(built_apart(_HEADER, flags))
        self.new_decision = self.function("new_decision", 4, c_void_p)
        self.free_decision = self.function("free_decision", 1, None)
        self.decide, self.play_game = self.function("decide", 2), self.function("play_game", 2)
        self.new_learner = self.function("new_learner", 5, c_void_p)
        self.free_learner = self.function("free_learner", 1, None)
        self.practise, self.learn = self.function("practise", 2), self.function("learn", 4, None)
        self.rescale, self.publish = self.function("rescale", 2, None), self.function("publish", 3, None)


@cache
def bot_library() -> BotLibrary:
    """Raises `NoNativeEngine`."""
    return BotLibrary(["-O3", *processor.widest_flags()])


def address(memory: array[int] | array[float]) -> int:
    return memory.buffer_info()[0]


class _Aligned:
    """Bytes that start on a line of the processor's cache."""

    def __init__(self, data: bytes) -> None:
        memory = array("B", bytes(len(data) + _CACHE_LINE))
        start = -address(memory) % _CACHE_LINE
        self.address, self.view = address(memory) + start, memoryview(memory)[start : start + len(data)]
        self.view[:] = data


class NativeBot:
    """A `Bot` of library.h. It keeps alive all that the C points to."""

    def __init__(
        self, simulator: NativeSimulator, layout: Layout, network: Network | None, spare_rows: int = 0
    ) -> None:
        self._program = simulator.edition.program
        if len(self._program.fields) > MOST_FIELDS:
            raise NoNativeEngine(f"a trained bot reads at most {MOST_FIELDS:,} fields in C")
        self.library, self._names = bot_library(), layout.names
        self._kept: list[array[int]] = []
        places = network.rows_for(layout.names) if network else [(0, 0)] * len(layout.names)
        self._of_feature = array("i", chain.from_iterable(places))
        self._rows = _Aligned((network.rows if network else b"") + bytes(spare_rows * ROW_BYTES))
        self._layers = _Aligned(network.layers if network else bytes(LAYERS_BYTES))
        self._aim = array("q", [_NO_SCORE, 0, 0, 0, 0])
        self.network = self._keep([address(self._of_feature), self._rows.address, self._layers.address])
        services = addressof(c_int64.in_dll(simulator.library.loaded, "rw_services"))
        self.address = self._keep([services, self._layout(layout), self.network, address(self._aim)])

    def aim_at(self, aim: Aim) -> None:
        """A score that these rules no longer have counts for nothing."""
        scores = score_fields(self._program) | ({DECLARED: _DECLARED} if self._program.score else {})
        score = scores.get(aim.score or "", _NO_SCORE)
        self._aim[:] = array("q", [score, aim.point, aim.win, aim.is_cooperative, aim.is_race])

    def read_network(self) -> Network:
        """As the learner last wrote it."""
        places = zip(self._of_feature[0::2], self._of_feature[1::2], strict=True)
        features = {name: place for name, place in zip(self._names, places, strict=True) if place[1]}
        return Network(
            features, self._rows.view[: ROW_BYTES * sum(self._of_feature[1::2])].tobytes(), self._layers.view.tobytes()
        )

    def _keep(self, words: Iterable[int]) -> int:
        self._kept.append(array("q", words))
        return address(self._kept[-1])

    def _layout(self, layout: Layout) -> int:
        steps, territories = [*self._steps(layout.steps, 0)], []
        for land in layout.territories:
            self._kept.append(distances := array("B", land.distances))
            claims = self._keep(word for claim in land.claims for word in (claim.kind, claim.owner, claim.place))
            territories += [land.spaces, len(land.claims), address(distances), claims]
        tables = map(self._keep, [chain.from_iterable(steps), territories, layout.watch_bits])
        limits = len(layout.limits), self._keep(layout.limits)
        return self._keep([len(steps), len(layout.names), *tables, *limits, bool(self._program.secrets)])

    def _steps(self, steps: Sequence[Step], depth: int) -> Iterator[list[int]]:
        for step in steps:
            place = [step.operation, depth, step.watched]
            table = [self._keep(step.table), len(step.table)]
            yield [*place, step.field, step.other, step.classes, step.first, step.end, *table]
            yield from self._steps(step.below, depth + 1)
