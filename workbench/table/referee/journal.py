"""A table's log, with the move that led to each line. Reading its end costs the same however long the game is."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter

from ...runtime import internals, views
from ...runtime.state import State
from ...runtime.world import LogEntry

Line = tuple[int, str]  # the number of the move that led to it, which is 0 for the set-up, and its words


class Journal:
    def __init__(self, opening: State) -> None:
        # For the set-up and each move: the last entry of the log before it, and after it.
        self._stretches: list[tuple[LogEntry | None, LogEntry | None]] = [(None, internals.world(opening).log)]
        self._read: dict[int, tuple[int, list[Line]]] = {}  # by reader: how many stretches, and their lines
        self._compared: dict[tuple[int, int], tuple[int, bool]] = {}  # by two readers: how many, and the outcome

    @contextmanager
    def recording(self, state: State) -> Iterator[None]:
        """One move is made inside."""
        before = internals.world(state).log
        yield
        self._stretches.append((before, internals.world(state).log))

    def keep(self, moves: int) -> None:
        del self._stretches[moves + 1 :]
        self._compared.clear()
        for reader, (count, lines) in self._read.items():
            del lines[self.end_of(lines, moves) :]
            self._read[reader] = min(count, moves + 1), lines

    def lines(self, reader: int) -> list[Line]:
        """All that these seats, a bit mask, may read. The list is the journal's own."""
        count, lines = self._read.get(reader, (0, []))
        for number, (before, after) in enumerate(self._stretches[count:], count):
            lines += [(number, line) for line in views.log_between(before, after, reader)]
        self._read[reader] = len(self._stretches), lines
        return lines

    def differ(self, reader: int, other: int) -> bool:
        """Whether any line has ever read otherwise to the one than to the other."""
        count, has_differed = self._compared.get((reader, other), (0, False))
        if not has_differed:
            own, others = (lines[self.end_of(lines, count - 1) :] for lines in map(self.lines, (reader, other)))
            has_differed = own != others
            self._compared[reader, other] = len(self._stretches), has_differed
        return has_differed

    @staticmethod
    def end_of(lines: list[Line], moves: int) -> int:
        """How many of the lines had been written after so many moves."""
        return bisect_right(lines, moves, key=itemgetter(0))
