"""Loading and printing in a new process, after an edit and without one, against importing the compiler's libraries."""

import os
import shutil
import sys
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import RULEWRIGHT, command_seconds, report, side_by_side

from rulewright.project.catalogue import BUNDLED

PEER = "import lark, jinja2, networkx"
# What is done to which game, the files that are edited before each round, and the most that it may take.
JOBS = [
    ("Loading", "meridian", None, None),
    ("Loading", "meridian", "showdown.rules", 4),  # its longest file
    ("Loading", "meridian", "*.rules", 4),
    ("Loading", "gaia_project", "game.rules", 12),
    ("Printing", "meridian", None, 12),
    ("Printing", "meridian", "game.rules", 12),
]
EDITS = count()


def edit_and_run(job: str, folder: Path, pattern: str | None) -> float:
    for path in folder.glob(pattern) if pattern else ():
        with path.open("a", encoding="utf-8") as file:
            file.write(f"\nsetting edit_{next(EDITS)} = 1\n")
    if job == "Printing":
        return command_seconds(RULEWRIGHT, "print", folder, "-o", folder.with_name("print"))
    return command_seconds(sys.executable, "-c", "import sys, rulewright; rulewright.load(sys.argv[1]).start()", folder)


def main() -> None:
    for job, game, pattern, target in JOBS:
        with TemporaryDirectory() as scratch:
            os.environ["RULEWRIGHT_CACHE"] = str(Path(scratch, "cache"))
            folder = shutil.copytree(BUNDLED / game, Path(scratch, game))
            ours, imports = side_by_side(
                partial(edit_and_run, job, folder, pattern), partial(command_seconds, sys.executable, "-c", PEER)
            )
        title = f"{job} {game} with {pattern or 'nothing'} edited, against `{PEER}`"
        report(title, ours / imports, at_most=target, detail=f"{ours:.2f} s and {imports:.2f} s")


if __name__ == "__main__":
    main()
