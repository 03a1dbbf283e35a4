"""Simulation on the native engine. Where that meets a fault or outgrows itself, the Python engine replays the move."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable, Iterable, Sequence
from ctypes import PyDLL, addressof, c_double, c_int64, c_void_p
from functools import cache
from pathlib import Path
from time import perf_counter

from ..runtime.edition import Edition
from ..runtime.state import State
from .building import NoNativeEngine
from .image import Image, Numbering
from .interface import COUNTERS, Closing, Position, RandomGames
from .python import PythonPosition, PythonSimulator

_UNPLAYED = len(Closing)
_MOST_SEATS = 16
_MOST_MOVES = 2**18
# How a position came about: the steps before, a method of `PythonPosition`, and its arguments.
Past = tuple["Past | PythonPosition", str, tuple[int, ...]]


class Library:
    """The functions of `runtime/native/exports.h`. Python's lock is held during a call, so threads take turns."""

    def __init__(self, path: Path) -> None:
        try:
            self.loaded = PyDLL(str(path))
        except OSError as failure:
            raise NoNativeEngine(
                f"it cannot be loaded ({failure}); set RULEWRIGHT_CACHE to a folder where programs may run"
            ) from None
        self.new, self.free = self.function("new", 0, c_void_p), self.function("free", 1, None)
        self.base, self.load = self.function("base", 0), self.function("load", 4)
        self.copy, self.sample = self.function("copy", 2), self.function("sample", 4)
        self.waiting, self.options = self.function("waiting", 1), self.function("options", 2)
        self.play, self.playout = self.function("play", 3), self.function("playout", 3)
        self.winners, self.scores = self.function("winners", 1), self.function("scores", 1)
        self.random_games = self.function("random_games", 5)
        self.seconds_inspecting = c_double.in_dll(self.loaded, "rw_seconds_inspecting")
        replies = (c_int64 * (2 * _MOST_MOVES)).from_address(addressof(c_int64.in_dll(self.loaded, "rw_reply")))
        self.reply = memoryview(replies).cast("B").cast("q")

    def function(
        self, name: str, arguments: int, result: type[c_int64 | c_void_p] | None = c_int64
    ) -> Callable[..., int]:
        function = self.loaded[f"rw_{name}"]
        function.argtypes, function.restype = [c_int64] * arguments, result
        return function


_library_at = cache(Library)


class NativePosition:
    """A position in C. It remembers how it came about, so that Python can take it over."""

    __slots__ = ("_library", "_past", "_simulator", "_stand_in", "_world")

    def __init__(self, simulator: NativeSimulator, past: Past | PythonPosition) -> None:
        self._simulator, self._library, self._past = simulator, simulator.library, past
        self._stand_in: PythonPosition | None = None
        self._world = self._library.new()
        if not self._world:
            raise MemoryError

    def __del__(self) -> None:
        if self._world:
            self._library.free(self._world)

    def load(self, image: Image) -> bool:
        return self._library.load(self._world, *image.words.buffer_info(), image.root) >= 0

    def waiting(self) -> Sequence[int]:
        if self._stand_in or (count := self._library.waiting(self._world)) < 0:
            return self.in_python().waiting()
        return self._library.reply[:count].tolist()

    def options(self, seat: int) -> dict[Hashable, int]:
        if self._stand_in or (count := self._library.options(self._world, seat)) < 0:
            return self.in_python().options(seat)
        reply = self._library.reply
        return dict(zip(reply[:count], reply[count : 2 * count], strict=True))

    def play(self, seat: int, index: int) -> None:
        if self._stand_in or self._library.play(self._world, seat, index) < 0:
            self.in_python().play(seat, index)
        self._past = (self._past, "play", (seat, index))

    def copy(self) -> Position:
        twin = NativePosition(self._simulator, self._past)
        if self._stand_in or self._library.copy(twin._world, self._world) < 0:
            return self.in_python().copy()
        return twin

    def sample(self, seat: int, seed: int) -> Position:
        twin = NativePosition(self._simulator, (self._past, "sample", (seat, seed)))
        if self._stand_in or self._library.sample(twin._world, self._world, seat, seed) < 0:
            return twin.in_python()
        return twin

    def playout(self, seed: int, most_decisions: int) -> int:
        decisions = -1 if self._stand_in else self._library.playout(self._world, seed, most_decisions)
        if decisions < 0:
            decisions = self.in_python().playout(seed, most_decisions)
        self._past = (self._past, "playout", (seed, most_decisions))
        return decisions

    def winners(self) -> Sequence[int] | None:
        return self._stand_in.winners() if self._stand_in else _seats(self._library.winners(self._world))

    def scores(self) -> Sequence[int] | None:
        if not self._simulator.edition.program.score:
            return None
        if self._stand_in or (count := self._library.scores(self._world)) < 0:
            return self.in_python().scores()
        return self._library.reply[:count].tolist()

    def in_python(self) -> PythonPosition:
        if self._stand_in is None:
            steps, past = [], self._past
            while not isinstance(past, PythonPosition):
                steps.append(past[1:])
                past = past[0]
            position = past.copy()
            for method, arguments in reversed(steps):
                result = getattr(position, method)(*arguments)
                position = result if method == "sample" else position
            self._stand_in = position
            self._simulator.handed_over += 1
        return self._stand_in


@cache
def _seats(mask: int) -> tuple[int, ...] | None:
    return None if mask >> _MOST_SEATS else tuple(seat for seat in range(_MOST_SEATS) if mask >> seat & 1)


class NativeSimulator:
    engine = "native"
    remark = ""

    def __init__(self, edition: Edition, path: Path) -> None:
        self.edition, self.library = edition, _library_at(path)
        self.handed_over = 0  # games and positions that the Python engine had to take
        self._python, self._numbering = PythonSimulator(edition), Numbering(edition.program)

    def position(self, state: State) -> Position:
        original = self._python.position(state)
        position = NativePosition(self, original)
        try:
            image = Image(original.machine.world, self._numbering, self.library.base())
        except (OverflowError, RecursionError):
            return position.in_python()
        return position if position.load(image) else position.in_python()

    def random_games(self, players: int, seeds: Iterable[int], most_decisions: int) -> RandomGames:
        seeds, width = array("q", seeds), COUNTERS + self.edition.program.counters
        rows, started = array("q", [0]) * (width * len(seeds)), perf_counter()
        unplayed = self.library.random_games(players, *seeds.buffer_info(), most_decisions, rows.buffer_info()[0])
        games = RandomGames(width, rows, perf_counter() - started - self.library.seconds_inspecting.value)
        for number in range(len(seeds) if unplayed else 0):
            if rows[number * width + 1] == _UNPLAYED:
                replayed = self._python.random_games(players, [seeds[number]], most_decisions)
                rows[number * width : (number + 1) * width] = replayed.rows
                games.seconds += replayed.seconds
                self.handed_over += 1
        return games
