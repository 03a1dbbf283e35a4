"""A native engine, loaded into this process."""

from __future__ import annotations

from collections.abc import Callable
from ctypes import PyDLL, addressof, c_double, c_int64, c_void_p
from functools import cache
from pathlib import Path

from .building import NoNativeEngine

_MOST_MOVES = 2**18


class SharedLibrary:
    """Python's lock is held during a call, so threads take turns."""

    def __init__(self, path: Path) -> None:
        try:
            self.loaded = PyDLL(str(path))
        except OSError as failure:
            raise NoNativeEngine(
                f"it cannot be loaded ({failure}); set RULEWRIGHT_CACHE to a folder where programs may run"
            ) from None

    def function(
        self, name: str, arguments: int, result: type[c_int64 | c_void_p] | None = c_int64
    ) -> Callable[..., int]:
        function = self.loaded[f"rw_{name}"]
        function.argtypes, function.restype = [c_int64] * arguments, result
        return function


class Library(SharedLibrary):
    """The functions of `runtime/native/exports.h`."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.new, self.free = self.function("new", 0, c_void_p), self.function("free", 1, None)
        self.base, self.load = self.function("base", 0), self.function("load", 4)
        self.copy, self.sample = self.function("copy", 2), self.function("sample", 4)
        self.waiting, self.options = self.function("waiting", 1), self.function("options", 2)
        self.play, self.playout = self.function("play", 3), self.function("playout", 3)
        self.winners, self.scores = self.function("winners", 1), self.function("scores", 1)
        self.random_games = self.function("random_games", 5)
        self.new_search, self.free_search = (
            self.function("new_search", 4, c_void_p),
            self.function("free_search", 1, None),
        )
        self.begin_search, self.search_on = self.function("begin_search", 2), self.function("search_on", 1)
        self.seconds_inspecting = c_double.in_dll(self.loaded, "rw_seconds_inspecting")
        self.draws_lots = c_int64.in_dll(self.loaded, "rw_draws_lots")
        replies = (c_int64 * (2 * _MOST_MOVES)).from_address(addressof(c_int64.in_dll(self.loaded, "rw_reply")))
        self.reply = memoryview(replies).cast("B").cast("q")


library_at = cache(Library)
