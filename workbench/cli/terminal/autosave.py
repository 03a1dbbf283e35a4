"""Keeps a game saved while it is played, so that even a closed window loses nothing."""

from __future__ import annotations

import os
import re
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from ...runtime import records
from ...runtime.errors import SaveError
from ...runtime.files import write_atomically
from ...runtime.state import State
from ..output import remark


class Autosave:
    """Saves to the file that the user chose. Until there is one, it saves to a spare file of its own."""

    def __init__(self, title: str, resumed: Path | None = None) -> None:
        self.chosen = resumed
        slug = "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:30]
        name = f"{slug or 'game'}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.json"
        self._spare = user_state_path("rulewright") / "unfinished" / name

    @property
    def path(self) -> Path:
        return self.chosen or self._spare

    def choose(self, path: Path, state: State) -> None:
        """Raises `SaveError`, and then the earlier choice stands."""
        try:
            if path.exists() and not (self.path.exists() and path.samefile(self.path)):
                _set_aside(path)
        except OSError as failure:
            raise SaveError(f"error: cannot save to {path}: {failure.strerror}") from None
        state.save(path)
        if path != self._spare:
            self.discard_spare()
        self.chosen = path

    def save(self, state: State) -> None:
        """Raises `SaveError` only if the spare file cannot be written either."""
        if self.chosen:
            try:
                state.save(self.chosen)
            except SaveError as failure:
                remark(f"{failure}\n  saving to {self._spare} instead")
                self.chosen = None
            else:
                return
        try:
            self._spare.parent.mkdir(parents=True, exist_ok=True)
        except OSError as failure:
            raise SaveError(f"error: cannot save to {self._spare}: {failure.strerror}") from None
        state.save(self._spare)

    def discard_spare(self) -> None:
        with suppress(OSError):
            self._spare.unlink()


def _set_aside(path: Path) -> None:
    """A slip of the hand must not cost a rules file, or an earlier game."""
    if not path.is_file():
        raise SaveError(f"error: cannot save to {path}: it is not a file")
    if path.stat().st_size:
        try:
            records.read(path)
        except SaveError:
            raise SaveError(f"error: {path} is not a saved game, so it was left alone\n  choose another name") from None
        earlier = path.with_name(f"{path.name}.bak")
        write_atomically(earlier, path.read_bytes())
        remark(f"The game that was in {path} is now in {earlier}.")
