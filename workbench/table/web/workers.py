"""The table's workers. Rules come from strangers and keep a processor busy, so the server itself never runs them."""

from __future__ import annotations

import json
import pickle
import sys
from collections.abc import Hashable
from functools import partial
from http import HTTPStatus
from pathlib import Path

from ...processes.pool import CannotStart, Pool, WorkerDied, worker_running
from .. import limits, referee
from ..errors import Declined
from ..messages import Job

# It is quicker to queue this many seconds for a busy worker than to have another load the game.
_PATIENCE = 0.5


class Referees:
    """A pool of processes that run the rules. Killing one is always safe: each change is one transaction."""

    def __init__(
        self, database: Path, fewest: int, most: int, *, niceness: int = 0, seconds: float = limits.JOB_SECONDS
    ) -> None:
        command = [sys.executable, "-P", "-m", referee.__name__, str(database), str(niceness)]
        self._pool, self._seconds = Pool(partial(worker_running, command), fewest, most, _PATIENCE), seconds
        self.start, self.stop = self._pool.start, self._pool.stop

    async def run(self, subject: Hashable, job: Job) -> bytes:
        """Has a referee do a job, and gives the body of its answer. Raises `Declined`."""
        try:
            answer = await self._pool.run(pickle.dumps(job), subject, self._seconds)
        except TimeoutError:
            raise _unavailable(
                f"The rules took more than {self._seconds:g} seconds over this, and were stopped."
            ) from None
        except WorkerDied:
            raise _unavailable("The referee stopped short. Try again.") from None
        except CannotStart:
            raise _unavailable("A referee could not be started.") from None
        # The answer is no pickle, so that a referee can never make the server run code.
        status, _, body = answer.partition(b" ")
        if int(status) != HTTPStatus.OK:
            raise Declined(json.loads(body), int(status))
        return body


def _unavailable(text: str) -> Declined:
    return Declined(text, HTTPStatus.SERVICE_UNAVAILABLE)
