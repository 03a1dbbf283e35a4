"""What `web/src/site/worker.ts` calls, inside the browser. Each host answers a call with a status, a type and bytes."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable, Sequence
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

Answer = tuple[int, str, bytes]
OnProgress = Callable[[str], object]
Host = Callable[[str, str, bytes, OnProgress], Answer]  # is given a route, a key and a body


class _NotFetched(BaseException):
    """It is no `Exception`, so that no handler takes it for a failure of its own."""


class _OnDemand:
    """The last finder of modules. It gives up the call that imports a library which the page has yet to fetch."""

    def __init__(self, is_absent: Callable[[str], bool]) -> None:
        self._is_absent = is_absent

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if path is not None:
            return None
        if self._is_absent(name):
            raise _NotFetched(name)
        invalidate_caches()  # It may have just come.
        return PathFinder.find_spec(name)


def start(
    name: str, folder: str, is_absent: Callable[[str], bool]
) -> Callable[[str, str, memoryview, OnProgress], Answer | str]:
    """`folder` holds the workshop's projects, or the published game. In place of an answer, the host may name a module.

    The page then fetches that, and calls again. That is safe because no handler that needs one changes anything.
    """
    # Pyodide imports from the current folder too, and nothing but the site's own code may run.
    sys.path[:] = filter(None, sys.path)
    sys.meta_path.append(_OnDemand(is_absent))
    # Nearly all that the imports and the compiler build stays alive, so frequent collections would only walk it again.
    gc.set_threshold(100_000)
    host = {"workshop": _workshop, "game": _game}[name](Path(folder))

    def answer(route: str, key: str, body: memoryview, on_progress: OnProgress) -> Answer | str:
        try:
            return host(route, key, bytes(body), on_progress)
        except _NotFetched as lacking:
            return str(lacking)

    return answer


def _workshop(folder: Path) -> Host:
    from ..workshop.dispatch import Dispatcher

    dispatcher = Dispatcher(folder, cores=1)

    def answer(_route: str, _key: str, body: bytes, on_progress: OnProgress) -> Answer:
        return 200, "application/json", dispatcher.answer(body, lambda progress: on_progress(progress.decode()))

    return answer


def _game(folder: Path) -> Host:
    from .published_table import PublishedTable

    table = PublishedTable(folder)
    return lambda route, key, body, _: table.call(route, key, body)
