"""The pool that the playtest and the table share. Their own tests cover deaths, Ctrl-C and stuck workers."""

import asyncio
import multiprocessing
import os
import sys
import time
from functools import partial

import pytest

from rulewright.processes.pool import CannotStart, Pool, worker_calling, worker_running


def handle(job):
    if job == b"hang":
        time.sleep(600)
    return b"%d" % os.getpid() if job == b"who" else job[::-1]


def in_a_pool(use, start=None, workers=1):
    async def main():
        pool = Pool(start or partial(worker_calling, handle), workers, workers)
        try:
            await pool.start()
            return await use(pool)
        finally:
            await pool.stop()

    return asyncio.run(main())


@pytest.mark.parametrize("job", [b"", b"3\n\nab", bytes(range(256)) * 20_000], ids=["empty", "lines", "large"])
def test_any_bytes_go_there_and_back(job):
    assert in_a_pool(lambda pool: pool.run(job)) == job[::-1]


def test_a_worker_need_not_be_forked(monkeypatch):
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("spawn").Process)
    assert in_a_pool(lambda pool: pool.run(b"loud"), partial(worker_calling, bytes.upper)) == b"LOUD"


def test_a_job_that_runs_too_long_costs_only_its_worker():
    async def use(pool):
        first = await pool.run(b"who")
        with pytest.raises(TimeoutError):
            await pool.run(b"hang", seconds=0.05)
        return first, await pool.run(b"who")

    first, second = in_a_pool(use)
    assert first != second
    with pytest.raises(ProcessLookupError):
        os.kill(int(first), 0)


def test_jobs_about_one_subject_go_to_one_worker():
    async def use(pool):
        return [await pool.run(b"who", subject) for subject in "abab"]

    one, other, *again = in_a_pool(use, workers=2)
    assert one != other and again == [one, other]


@pytest.mark.parametrize("command", [[sys.executable, "-c", ""], [sys.executable + "-missing"]])
def test_a_worker_that_cannot_start_is_reported(command):
    with pytest.raises(CannotStart):
        in_a_pool(lambda pool: pool.run(b""), partial(worker_running, command))
