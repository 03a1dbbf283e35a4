"""With no room to write, a command says so, and what it wrote earlier stays whole."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a limit on the size of a file")


def rulewright(*arguments, largest_file=None, **streams):
    def limit():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))

    command = [sys.executable, "-B", "-m", "rulewright", *map(str, arguments)]
    streams.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, preexec_fn=largest_file and limit, **streams)


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize("arguments", [["list"], ["list", "--json"], ["play", "pig", "--bots", "all"]], ids=" ".join)
def test_output_that_cannot_be_written_is_one_line(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with Path("/dev/full").open("w") as full:
        ran = rulewright(*arguments, stdout=full)
    assert (ran.returncode, ran.stderr) == (1, "error: cannot write the output: No space left on device\n")


@pytest.mark.parametrize(
    ("arguments", "largest_file"),
    [
        (["print", "pig"], 500),
        (["print", "pig"], 20_000),
        (["build", "pig"], 500),
        (["playtest", "pig", "--games", "100", "--jobs", "1"], 1000),
        (["playtest", "pig", "--engine", "python", "--games", 20, "--jobs", 1], 500),
        (["playtest", "pig", "--engine", "python", "--games", 20, "--jobs", 1], 8_000),
        (["compare", "pig", "--set", "target=20", "--engine", "python", "--games", 20, "--jobs", 1], 8_000),
    ],
    ids=str,
)
def test_earlier_results_stay_whole(run, arguments, largest_file):
    assert run(*arguments, "-o", "out").status == 0
    earlier = contents("out")
    ran = rulewright(*arguments, "-o", "out", largest_file=largest_file)
    assert ran.returncode == 1
    assert "error: cannot write to" in ran.stderr and "File too large" in ran.stderr
    assert "Traceback" not in ran.stderr
    assert contents("out") == earlier
