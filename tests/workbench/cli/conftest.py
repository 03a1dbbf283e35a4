import io
import json
import os
import re
import select
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from rulewright.cli import main

# Only a test that is about to fail waits this long.
PATIENCE = 60


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self) -> Any:
        return json.loads(self.out)

    @property
    def lines(self) -> list[str]:
        return self.out.splitlines()

    @property
    def complaint(self) -> str:
        """Standard error on one line, without the frame and colours of a usage error."""
        return " ".join(re.sub(r"\x1b\[[\d;]*m|[│╭╮╰╯─]", "", self.err).split())


@pytest.fixture(autouse=True)
def own_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("COLUMNS", "100")
    for forcing_colour in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(forcing_colour, raising=False)


@pytest.fixture
def run(monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]) -> Callable[..., Result]:
    """Runs `rulewright` in this process. `typing` holds the lines of its input."""

    def run(*arguments: object, typing: tuple[str, ...] | list[str] = ()) -> Result:
        monkeypatch.setattr(sys, "argv", ["rulewright", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typing)))
        with pytest.raises(SystemExit) as leaving:
            main()
        return Result(leaving.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def harbour() -> Path:
    return Path(__file__).parent / "games" / "harbour.rules"


@pytest.fixture
def write(tmp_path: Path) -> Callable[[str, str], Path]:
    def write(name: str, text: str) -> Path:
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def tiny(write: Callable[[str, str], Path]) -> Callable[[str], Path]:
    """Writes a game for Red and Blue."""
    return lambda rules: write("tiny.rules", f'game "Tiny" for 2 players\nlanguage 1\nplayers Red, Blue\n{rules}\n')


class Terminal:
    """`python -m rulewright` on a pseudo-terminal of its own."""

    def __init__(self, *arguments: object) -> None:
        self._ours, theirs = os.openpty()
        self._unread = b""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "rulewright", *map(str, arguments)],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "1"},
        )
        os.close(theirs)

    def until(self, wanted: str) -> str:
        """All that is shown up to and including these words."""
        while wanted.encode() not in self._unread:
            assert select.select([self._ours], [], [], PATIENCE)[0], f"no {wanted!r} in {self._unread!r}"
            self._unread = re.sub(rb"\x1b\[[\d;]*m", b"", self._unread + os.read(self._ours, 65536))
        shown, _, self._unread = self._unread.partition(wanted.encode())
        return shown.decode() + wanted

    def type(self, line: str) -> None:
        os.write(self._ours, f"{line}\n".encode())

    def status(self) -> int:
        return self.process.wait(PATIENCE)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._ours)


@pytest.fixture
def terminal() -> Iterator[Callable[..., Terminal]]:
    opened: list[Terminal] = []

    def open_terminal(*arguments: object) -> Terminal:
        opened.append(Terminal(*arguments))
        return opened[-1]

    yield open_terminal
    for each in opened:
        each.close()
