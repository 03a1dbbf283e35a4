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
Host = Callable[[str, str, memoryview, OnProgress], Answer]  # is given a route, a key and a body


class _OnDemand:
    """The last finder of modules. It has the page's worker fetch a library at the moment that it is imported."""

    def __init__(self, fetch: Callable[[str], bool]) -> None:
        self._fetch = fetch

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if path is not None or not self._fetch(name):
            return None
        invalidate_caches()
        return PathFinder.find_spec(name)


def start(host: str, folder: str, fetch: Callable[[str], bool]) -> Host:
    """`folder` holds the workshop's projects, or the published game. `fetch` says whether there is such a library."""
    # Pyodide imports from the current folder too, and nothing but the site's own code may run.
    sys.path[:] = filter(None, sys.path)
    sys.meta_path.append(_OnDemand(fetch))
    # Nearly all that the imports and the compiler build stays alive, so frequent collections would only walk it again.
    gc.set_threshold(100_000)
    return {"workshop": _workshop, "game": _game}[host](Path(folder))


def _workshop(folder: Path) -> Host:
    from ..workshop.dispatch import Dispatcher

    dispatcher = Dispatcher(folder, cores=1)

    def answer(_route: str, _key: str, body: memoryview, on_progress: OnProgress) -> Answer:
        return 200, "application/json", dispatcher.answer(bytes(body), lambda progress: on_progress(progress.decode()))

    return answer


def _game(folder: Path) -> Host:
    from .published_table import PublishedTable

    table = PublishedTable(folder)
    return lambda route, key, body, _: table.call(route, key, bytes(body))
