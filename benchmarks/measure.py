"""Times our work against a peer's in the same run, so that a ratio means the same on any machine.

ours, peer = side_by_side(lambda: seconds(our_work), lambda: seconds(peer_work))
report("Our work, against the peer's", ours / peer, at_most=4, detail=f"{ours:.2f} s and {peer:.2f} s")
"""

from __future__ import annotations

import os
import resource
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from statistics import median

ROUNDS = 5
RULEWRIGHT = Path(sys.executable).with_name("rulewright")


def side_by_side(*measurements: Callable[[], float], rounds: int = ROUNDS) -> list[float]:
    """The median of each measurement. They take turns, so a busy spell hits all of them, after one turn to warm up."""
    readings = [[measure() for measure in measurements] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*readings[1:], strict=True)]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def cpu_seconds(work: Callable[[], object]) -> float:
    """This process's own time, which other work on the machine changes far less."""
    start = time.process_time()
    work()
    return time.process_time() - start


def command_seconds(*command: str | PathLike[str]) -> float:
    """The time of a whole process, which must succeed. It may keep bytecode, as pip does for what it installs."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return seconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment))


def rate(work: Callable[[], int], duration: float = 1.0) -> float:
    """Units a second. `work` is called until the time is up, and says how many units it did."""
    units, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < duration:
        units += work()
    return units / elapsed


def peak_megabytes() -> float:
    """Of the largest process that this one has run. A child's peak starts from the size of its parent."""
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6


def report(
    title: str,
    figure: float,
    *,
    at_least: float | None = None,
    at_most: float | None = None,
    unit: str = "x",
    detail: str = "",
) -> None:
    """Prints a figure beside its target. A miss is a result, so it does not stop the run."""
    verdicts = []
    if at_least is not None:
        verdicts.append(f"target at least {at_least:g}{unit}: {'met' if figure >= at_least else 'MISSED'}")
    if at_most is not None:
        verdicts.append(f"target at most {at_most:g}{unit}: {'met' if figure <= at_most else 'MISSED'}")
    print(f"{title}: {figure:,.2f}{unit} ({'; '.join(verdicts) or 'no target'})", flush=True)
    if detail:
        print(f"    {detail}", flush=True)


def run_parts(description: str | None, *parts: Callable[[], None]) -> None:
    """Runs all the parts of a benchmark, or those that `--only` names."""
    by_name, parser = {part.__name__: part for part in parts}, ArgumentParser(description=description)
    parser.add_argument("--only", nargs="+", choices=[*by_name], default=[*by_name])
    for name in parser.parse_args().only:
        by_name[name]()
