"""Printing the whole of Meridian, against starting Python and importing the compiler's three libraries."""

import os
import shutil
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import command_seconds, report, side_by_side

from rulewright.catalogue import BUNDLED, GAME_FILE

RULEWRIGHT = Path(sys.executable).with_name("rulewright")


def main() -> None:
    with TemporaryDirectory() as scratch:
        os.environ["RULEWRIGHT_CACHE"] = str(Path(scratch, "cache"))
        folder = shutil.copytree(BUNDLED / "meridian", Path(scratch, "meridian"))
        edits = count()

        def printing() -> float:
            return command_seconds(RULEWRIGHT, "print", folder, "-o", Path(scratch, "print"))

        def edit_and_print() -> float:
            """The engines that play the set-up and the worked examples must then be compiled too."""
            with (folder / GAME_FILE).open("a", encoding="utf-8") as file:
                file.write(f"\nsetting edit_{next(edits)} = 1\n")
            return printing()

        edited, unchanged, imports = side_by_side(
            edit_and_print, printing, lambda: command_seconds(sys.executable, "-c", "import lark, jinja2, networkx")
        )
    for title, ours in [("edited", edited), ("unchanged", unchanged)]:
        title = f"Printing {title} Meridian, against importing lark, jinja2 and networkx"
        report(title, ours / imports, at_most=12, detail=f"{ours:.2f} s and {imports:.2f} s")


if __name__ == "__main__":
    main()
