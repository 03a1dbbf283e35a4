"""Printing the whole of Meridian, against starting Python and importing the compiler's three libraries."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import command_seconds, report, side_by_side

RULEWRIGHT = Path(sys.executable).with_name("rulewright")


def printing(cache: str) -> float:
    os.environ["RULEWRIGHT_CACHE"] = cache
    with TemporaryDirectory() as folder:
        return command_seconds(RULEWRIGHT, "print", "meridian", "-o", folder)


def printing_afresh() -> float:
    """As after an edit: the engines that play the set-up and the worked examples must be compiled too."""
    with TemporaryDirectory() as cache:
        return printing(cache)


def main() -> None:
    with TemporaryDirectory() as cache:
        afresh, again, imports = side_by_side(
            printing_afresh,
            lambda: printing(cache),
            lambda: command_seconds(sys.executable, "-c", "import lark, jinja2, networkx"),
        )
    for title, seconds in (("with nothing cached", afresh), ("a second time", again)):
        detail = f"{seconds:.2f} s and {imports:.2f} s"
        report(f"Printing Meridian {title}, against the imports", seconds / imports, at_most=12, detail=detail)


if __name__ == "__main__":
    main()
