"""`--cluster`, on a real Dask scheduler and two workers on loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from distributed import Client

from rulewright.playtest import cluster
from rulewright.playtest.trial import Trial
from rulewright.project.catalogue import BUNDLED

PATIENCE = 120
ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Dask:
    """Its processes have a folder and a cache of their own, so only the client can give them the rules."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.processes = folder, []
        folder.mkdir()

    def start(self) -> None:
        contact = self._folder / "scheduler.json"
        self._launch("scheduler", "--port", "0", "--scheduler-file", contact)
        for _ in range(2):
            self._launch("worker", "--no-nanny", "--nthreads", "2", "--scheduler-file", contact)
        deadline = time.monotonic() + PATIENCE
        while not (contact.exists() and contact.read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        self.address = json.loads(contact.read_text())["address"]
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(2, PATIENCE)

    def _launch(self, *arguments: object) -> None:
        command = [sys.executable, "-m", "dask", *map(str, arguments), *ON_LOOPBACK]
        environment = {**os.environ, "RULEWRIGHT_CACHE": str(self._folder / "cache")}
        self.processes.append(subprocess.Popen(command, cwd=self._folder, env=environment, stderr=subprocess.DEVNULL))


@pytest.fixture
def dask(tmp_path):
    dask = Dask(tmp_path / "elsewhere")
    try:
        dask.start()
        yield dask
    finally:
        for process in dask.processes:
            process.kill()
            process.wait()


def watch_batches(monkeypatch, at_the_fifth):
    """Gives a list that fills with the process that played each batch."""
    players, absorb = [], Trial.absorb

    def watching(trial, batch):
        absorb(trial, batch)
        players.extend(process for _, process in batch.tally.seconds)
        if len(players) == 5:
            at_the_fifth(players[-1])

    monkeypatch.setattr(Trial, "absorb", watching)
    return players


def test_a_run_outlives_a_worker_and_keeps_its_games_when_the_scheduler_dies(run, dask, monkeypatch):
    shutil.copy(BUNDLED / "pig" / "game.rules", "mine.rules")
    playtest = "playtest", "mine.rules", "--set", "target=20", "--engine", "python", "--seed", 1, "--json"
    here = run(*playtest, "--games", 2000, "--jobs", 1).json

    with monkeypatch.context() as patch:
        players = watch_batches(patch, lambda worker: os.kill(worker, signal.SIGKILL))
        there = run(*playtest, "--games", 2000, "--cluster", dask.address)
    assert there.status == 0
    assert set(players) == {worker.pid for worker in dask.processes[1:]}
    assert sorted(worker.poll() is None for worker in dask.processes[1:]) == [False, True]
    assert there.json | {"seconds": 0} == here | {"seconds": 0}

    few = "mine.rules", "--engine", "python", "--seed", 1, "--games", 30, "--json"
    tuning = "tune", *few, "--vary", "target=4..5", "--aim", "Rounds=90"
    assert run(*tuning, "--cluster", dask.address).json == run(*tuning, "--jobs", 1).json
    swept = [
        run("compare", *few, "--sweep", "target=4,5", *where).json
        for where in (["--cluster", dask.address], ["--jobs", 1])
    ]
    assert swept[0]["findings"] == swept[1]["findings"]

    with monkeypatch.context() as patch:
        patch.setattr(cluster, "_fingerprint", lambda: "newer")
        mismatched = run(*playtest, "--cluster", dask.address)
    assert mismatched.status == 1
    assert "another version of Rulewright" in mismatched.err

    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 2)
    watch_batches(monkeypatch, lambda _: dask.processes[0].kill())
    cut_off = run(*playtest, "--games", 10**9, "--cluster", dask.address)
    assert cut_off.status == 1
    assert f"the cluster at {dask.address} failed" in cut_off.err
    assert cut_off.json["games"] >= 5


def test_an_address_with_no_scheduler_is_explained(run, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        for address in (f"127.0.0.1:{port}", f"pigeon://127.0.0.1:{port}", ""):
            result = run("playtest", "tic_tac_toe", "--engine", "python", "--cluster", address)
            assert result.status == 1
            assert "cannot reach a Dask scheduler" in result.err
