"""Playtests, comparisons and tuning, each with its report."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Struct

from ..in_browser import IN_BROWSER
from ..project import Rules
from .context import Context
from .protocol import JobMessage
from .values import Declined, Download

if TYPE_CHECKING:
    from ..playtest.jobs import Job, Options

MOST_GAMES = 100_000  # Its spreadsheet has a line for each, and must fit in one reply.


class Findings(Struct):
    html: str
    files: list[Download]
    remarks: list[str]
    best: dict[str, str] | None = None  # what tuning has found


class _LabJob(JobMessage, kw_only=True):
    project: str
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)]
    bot: str = "random"
    players: int | None = None
    tests_skill: bool | None = None

    def run(self, context: Context, make: Callable[[Rules, Options, Path], Job[Any]]) -> tuple[Findings, Job[Any]]:
        """After Stop, the report is of the games so far."""
        from ..playtest.jobs import Options

        context.progress(0, 0, "Getting ready")
        options = Options(
            self.games,
            (self.bot,),
            self.players,
            engine="python" if IN_BROWSER else None,
            tests_skill=self.tests_skill,
            jobs=context.cores,
        )
        with TemporaryDirectory(prefix="rulewright-") as name:
            job = make(context.address(self.project).load(), options, folder := Path(name))
            for step in job.steps():
                try:
                    context.progress(step.done, step.total if step.total > 1 else 0, step.doing)
                except KeyboardInterrupt:
                    job.stop()
            paths = sorted(path for path in folder.rglob("*") if path.is_file())
            files = [Download(path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths]
        if job.result is None:
            raise Declined(str(job.failure or "Stopped before any game had finished."), "stopped")
        job.folder = None  # The page stands alone, so it must not link to other files.
        remarks = [*job.remarks, *([str(job.failure)] if job.failure else [])]
        remarks += ["It was stopped early, so this is of the games that had finished."] * job.is_stopped
        return Findings(job.page(), files, remarks), job


class Playtest(_LabJob):
    def answer(self, context: Context) -> Findings:
        from ..playtest import jobs

        return self.run(context, jobs.Playtest)[0]


class Compare(_LabJob):
    """A variant against its game, or else each of a number's values."""

    sweep: str | None = None  # as in "target=3..6"

    def answer(self, context: Context) -> Findings:
        from ..playtest import jobs

        return self.run(context, partial(jobs.Compare, sweep=self.sweep))[0]


class Tune(_LabJob):
    vary: list[str]
    aims: list[str]

    def answer(self, context: Context) -> Findings:
        from ..playtest import tuning

        findings, job = self.run(context, partial(tuning.Tune, vary=self.vary, aims=self.aims))
        findings.best = {name: str(value) for name, value in job.found.best.items()} or None
        return findings
