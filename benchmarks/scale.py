"""How a playtest scales: with a second process, and in memory up to a million games. Each is the whole command."""

import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory

import psutil
from measure import command_seconds, report, run_parts

PLAYTEST = [sys.executable, "-m", "rulewright", "playtest", "--seed", "1", "--json"]
# Each takes over ten seconds with one job, so that starting up is a small part.
WORKLOADS = {
    "Meridian, random bots": ["meridian", "--players", "4", "--games", "20000"],
    "Connect Four, search bots": ["connect_four", "--bot", "search", "--games", "500"],
}


def peak_megabytes(*command: str) -> float:
    """Of a process and its workers together. A page that they share is counted once."""
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_full_info().pss for each in [process, *process.children(recursive=True)]))
        time.sleep(0.05)
    assert process.returncode == 0
    return peak / 1e6


def two_jobs() -> None:
    """It needs two idle cores."""
    for title, workload in WORKLOADS.items():
        command_seconds(*PLAYTEST, *workload, "--games", "1")  # builds the engines
        one, two = (command_seconds(*PLAYTEST, *workload, "--jobs", jobs) for jobs in "12")
        report(f"{title}: two jobs against one", one / two, at_least=1.7, detail=f"{two:.1f} s and {one:.1f} s")


def memory() -> None:
    with TemporaryDirectory() as folder:
        playtest = partial(peak_megabytes, *PLAYTEST, "connect_four", "--jobs", "2", "-o", folder, "--games")
        few, many = playtest("100000"), playtest("1000000")
    detail = f"{many:.0f} MB and {few:.0f} MB, with the report and a row of the spreadsheet for each game"
    report("Memory for a million games, against 100,000", many / few, at_most=1.2, detail=detail)


if __name__ == "__main__":
    run_parts(__doc__, two_jobs, memory)
