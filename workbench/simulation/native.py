"""Simulation on the native engine. Where that meets a fault or outgrows itself, the Python engine replays the move."""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import perf_counter

from ..runtime.edition import Edition
from ..runtime.state import State
from .image import Image, Numbering
from .interface import COUNTERS, Closing, Position, RandomGames
from .library import library_at
from .python import PythonPosition, PythonSimulator

_UNPLAYED = len(Closing)
_MOST_SEATS = 16
_UNFINISHED = -2
# How a position came about: the steps before, a method of `PythonPosition`, and its arguments.
Past = tuple["Past | PythonPosition", str, tuple[int, ...]]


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
            stand_in, key_of = self.in_python(), self._simulator.numbering.key_of
            return {key_of(stand_in.machine.moves(seat)[index]): index for index in stand_in.options(seat).values()}
        reply = self._library.reply
        return dict(zip(reply[:count], reply[count : 2 * count], strict=True))

    def play(self, seat: int, index: int) -> None:
        if self._stand_in or self._library.play(self._world, seat, index) < 0:
            self.in_python().play(seat, index)
        self._past = (self._past, "play", (seat, index))

    def copy(self) -> Position:
        twin = NativePosition(self._simulator, self._past)
        if self._stand_in or self._library.copy(twin._world, self._world) < 0:
            twin._stand_in = self.in_python().copy()
        return twin

    def sample(self, seat: int, seed: int) -> Position:
        twin = NativePosition(self._simulator, (self._past, "sample", (seat, seed)))
        if self._stand_in or self._library.sample(twin._world, self._world, seat, seed) < 0:
            twin._stand_in = self.in_python().sample(seat, seed)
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

    @property
    def address(self) -> int | None:
        """Of its world, for the trained bot's library. None once Python has taken over."""
        return None if self._stand_in else self._world

    def search(self, seat: int, seed: int, simulations: int | None, *, is_certain: bool) -> int | None:
        """The index of the move that `bots/search.py` would choose, or None if the search outgrows the engine."""
        library = self._library
        if self._stand_in:
            return None
        search = library.new_search(self._world, seat, seed, is_certain)
        if not search:
            raise MemoryError
        try:
            index = library.begin_search(search, simulations or 0)
            while index == _UNFINISHED:
                index = library.search_on(search)
        finally:
            library.free_search(search)
        return index if index >= 0 else None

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
        self.edition, self.library = edition, library_at(path)
        self.handed_over = 0  # games and positions that the Python engine had to take
        self._python, self.numbering = PythonSimulator(edition), Numbering(edition.program)

    def position(self, state: State) -> NativePosition:
        original = self._python.position(state)
        position = NativePosition(self, original)
        with suppress(OverflowError, RecursionError):
            if position.load(Image(original.machine.world, self.numbering, self.library.base())):
                return position
        position.in_python()
        return position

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
