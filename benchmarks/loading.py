"""From edited Meridian text to a loaded engine in a new process, against importing the compiler's libraries."""

import os
import shutil
import sys
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import command_seconds, report, side_by_side

from rulewright.catalogue import BUNDLED

LOAD = "import sys, rulewright; rulewright.load(sys.argv[1]).start()"


def main() -> None:
    with TemporaryDirectory() as scratch:
        os.environ["RULEWRIGHT_CACHE"] = str(Path(scratch, "cache"))
        folder = shutil.copytree(BUNDLED / "meridian", Path(scratch, "meridian"))
        edits = count()

        def load() -> float:
            return command_seconds(sys.executable, "-c", LOAD, folder)

        def edit_and_load(pattern: str) -> float:
            for path in folder.glob(pattern):
                with path.open("a", encoding="utf-8") as file:
                    file.write(f"\nsetting edit_{next(edits)} = 1\n")
            return load()

        one, every, unchanged, imports = side_by_side(
            partial(edit_and_load, "showdown.rules"),
            partial(edit_and_load, "*.rules"),
            load,
            partial(command_seconds, sys.executable, "-c", "import lark, jinja2, networkx"),
        )
    for state, ours, target in [("its longest file", one, 4), ("every file", every, 4), ("nothing", unchanged, None)]:
        detail = f"{ours:.2f} s and {imports:.2f} s"
        title = f"Meridian with {state} edited to a loaded engine, against importing lark, jinja2 and networkx"
        report(title, ours / imports, at_most=target, detail=detail)


if __name__ == "__main__":
    main()
