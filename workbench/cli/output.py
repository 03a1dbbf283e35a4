"""Results go to standard output; progress and errors go to standard error."""

from __future__ import annotations

import json
import re
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path
from textwrap import indent

from ..runtime.files import write_atomically, writing_to

INTERRUPTED = 130  # the status that shells expect after Ctrl-C
# Rules come from strangers, and a terminal obeys these characters instead of showing them.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: object) -> str:
    return _CONTROL.sub("?", str(text))


def show(text: object = "") -> None:
    print(printable(text), flush=True)


def remark(text: object = "") -> None:
    print(printable(text), file=sys.stderr, flush=True)


def show_json(result: object) -> None:
    print(json.dumps(result, indent=2), flush=True)


def command_line(*arguments: object) -> str:
    """A `rulewright` command for the user to paste. The command prompt of Windows knows only double quotation marks."""
    words = ["rulewright", *map(str, arguments)]
    if sys.platform == "win32":
        return " ".join(word if re.fullmatch(r"[\w.:/\\=-]+", word) else f'"{word}"' for word in words)
    return shlex.join(words)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def labelled(label: str, text: str, margin: int) -> str:
    """The label, and beside it the lines of the text, which all start at the margin."""
    return f"{label + ':':{margin}}{indent(text, ' ' * margin).lstrip()}"


def write_files(folder: Path, files: Mapping[str, str]) -> list[Path]:
    with writing_to(folder):
        for name, text in files.items():
            write_atomically(folder / name, text.encode())
    return [folder / name for name in files]
