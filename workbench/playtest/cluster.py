"""Plays a playtest's batches on a Dask cluster, whose scheduler has a lost worker's batches played again elsewhere."""

# Most of Dask has no annotations.
# mypy: allow-untyped-calls
from __future__ import annotations

import pickle
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, Generic

from distributed import Client, Future, KilledWorker
from distributed.comm.addressing import get_address_host_port

from ..runtime.errors import RulesError
from .executors import Batch, Result, Work, WorkersFailed, games_named, play_batch

_CONNECT_SECONDS = 10
_CENSUS_SECONDS = 2
_BATCHES_PER_WORKER = 3  # one is played while the others travel
_PLAYING_PACKAGES = ("bots", "compiler", "playtest", "project", "runtime", "simulation")
_CODE = (".py", ".h", ".c", ".lark", ".jinja")
_one_at_a_time = threading.Lock()


class Cluster(Generic[Result]):
    def __init__(self, work: Work[Result], address: str) -> None:
        self._address = address
        try:
            get_address_host_port(address)  # A misspelt one is refused without waiting.
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as failure:
            hint = "give the address that `dask scheduler` prints, as in tcp://HOST:8786"
            raise WorkersFailed(f"error: cannot reach a Dask scheduler at “{address}”: {failure}\n  {hint}") from None
        # The rules are sent once, as a task: unlike scattered data, a task outlives the workers that hold its result.
        self._work = self._client.submit(bytes, pickle.dumps(work), pure=False)
        self._held: dict[Future[Batch[Result]], range] = {}
        self._done: SimpleQueue[Future[Batch[Result]]] = SimpleQueue()
        self._workers: int | None = None
        self._next_census = 0.0

    def room(self) -> int:
        """Workers may come and go during a run."""
        if monotonic() >= self._next_census:
            with self._explaining():
                workers = len(self._client.nthreads())
            if workers == 0 and self._workers != 0:
                print(f"Waiting for a worker to join {self._address}.", file=sys.stderr, flush=True)
            self._workers, self._next_census = workers, monotonic() + _CENSUS_SECONDS
        return _BATCHES_PER_WORKER * (self._workers or 1)

    def take(self, numbers: range) -> None:
        with self._explaining():
            future = self._client.submit(_play, self._work, numbers, _fingerprint(), pure=False)
        self._held[future] = numbers
        future.add_done_callback(self._done.put)

    def finished(self, patience: float) -> Iterator[Batch[Result]]:
        done = []
        with suppress(Empty):
            done.append(self._done.get(timeout=patience))
            while True:
                done.append(self._done.get_nowait())
        for future in done:
            with self._explaining(self._held.pop(future)):
                batch = future.result()
            yield batch

    def dismiss(self) -> None:
        self._client.close()

    @contextmanager
    def _explaining(self, numbers: range = range(0)) -> Iterator[None]:
        try:
            yield
        except RulesError:
            raise
        except KilledWorker:
            raise WorkersFailed(f"error: several workers died playing {games_named(numbers)}") from None
        except Exception as failure:  # Dask passes on whatever went wrong, on any machine.
            hint = "the scheduler must stay up, and it and its workers need this version of Rulewright"
            raise WorkersFailed(f"error: the cluster at {self._address} failed: {failure!r}\n  {hint}") from None


def _play(work: bytes, numbers: range, fingerprint: str) -> Batch[Any]:
    if fingerprint != _fingerprint():
        raise WorkersFailed("error: a worker has another version of Rulewright\n  install this one on every machine")
    with _one_at_a_time:  # A worker's threads would only slow each other down.
        return play_batch(_unpickled(work), numbers)


@lru_cache(maxsize=2)
def _unpickled(work: bytes) -> Work[Any]:
    """Every batch comes with the same work, whose rules should load only once."""
    unpickled: Work[Any] = pickle.loads(work)
    return unpickled


@cache
def _fingerprint() -> str:
    """Of the code that plays. Games from two versions would be mixed without a sign."""
    folders = [Path(import_module(f"..{name}", __package__).__path__[0]) for name in _PLAYING_PACKAGES]
    paths = [path for folder in folders for path in sorted(folder.rglob("*")) if path.suffix in _CODE]
    sources = [path.read_text(encoding="utf-8") for path in paths]
    return sha256("".join(sources).encode()).hexdigest()
