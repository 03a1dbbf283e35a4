"""Games that are only their numbers, with mishaps at chosen ones."""

import os
import signal
import time
from dataclasses import dataclass, field
from pathlib import Path

from rulewright import RulesError


@dataclass(frozen=True)
class Counting:
    games: int
    folder: Path
    largest_batch: int = 7
    mishaps: dict[int, str] = field(default_factory=dict)
    parent: int = field(default_factory=os.getpid)

    def play(self, numbers: range) -> list[tuple[int, int]]:
        for number in numbers:
            self._suffer(self.mishaps.get(number))
            (self.folder / str(number)).touch()
        return [(number, os.getpid()) for number in numbers]

    def wait_for(self, number: int) -> None:
        while not (self.folder / str(number)).exists():
            time.sleep(0.01)

    def _suffer(self, mishap: str | None) -> None:
        if mishap == "die once" and not (self.folder / "died").exists():
            (self.folder / "died").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        elif mishap == "die":
            os.kill(os.getpid(), signal.SIGKILL)
        elif mishap == "raise":
            raise RulesError("error: no such luck")
        elif mishap == "dawdle":
            self.wait_for(20)
            time.sleep(0.3)
            (self.folder / "furthest").write_text(str(max(int(path.name) for path in self.folder.iterdir())))
        elif mishap == "interrupt":
            if os.getpid() != self.parent:
                self.wait_for(20)
            os.kill(self.parent, signal.SIGINT)
            time.sleep(60)
