"""Loads and plays rules in a process that dies if it takes too much memory or CPU time."""

import multiprocessing
import resource
from multiprocessing.connection import Connection
from pathlib import Path

import rulewright

MEMORY = 2**30
SECONDS = 15  # of CPU, which a busy machine does not use up

_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload(["pytest", "rulewright.compiler.pipeline"])


def complaint_about(game: Path) -> str:
    """The error from loading and starting the game, and then playing `go`."""
    receiver, sender = _processes.Pipe(duplex=False)
    process = _processes.Process(target=_play, args=(game, sender))
    process.start()
    sender.close()
    try:
        return receiver.recv()
    except EOFError:
        raise AssertionError("the rules were not refused within the caps") from None
    finally:
        process.join()


def _play(game: Path, sender: Connection) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    try:
        rulewright.load(game).start(seed=1).play("go")
    except rulewright.RulesError as failure:
        sender.send(str(failure))
