"""What differs when Python runs in a browser, under Pyodide: it has no threads, processes or C compiler."""

from __future__ import annotations

import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import ParamSpec, TypeVar

IN_BROWSER = sys.platform == "emscripten"
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def thread_pool() -> Executor:
    """In a browser, each task runs as it is submitted."""
    from concurrent.futures import ThreadPoolExecutor

    return _AtOnce() if IN_BROWSER else ThreadPoolExecutor()


class _AtOnce(Executor):
    def submit(
        self, task: Callable[_Arguments, _Result], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> Future[_Result]:
        future: Future[_Result] = Future()
        future.set_result(task(*args, **kwargs))
        return future
