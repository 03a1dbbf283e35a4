"""What `playtest`, `compare` and `tune` share: their options, and showing a job as it runs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .output import INTERRUPTED, command_line, counted, printable, remark
from .seats import bots_named

if TYPE_CHECKING:
    from ..playtest.jobs import Job, Options, Step
    from ..playtest.results import Result

_FLAWS_SHOWN = 5


class Engine(StrEnum):
    python = "python"
    native = "native"


Games = Annotated[
    int | None,
    typer.Option(
        "--games", min=1, max=10**9, metavar="N", help="How many; by default 1,000, or 100 with a bot that thinks."
    ),
]
Bot = Annotated[
    str,
    typer.Option(
        "--bot", metavar="NAME[,NAME...]", help="random, search[:N] or trained[:N], for all seats or for each."
    ),
]
EngineName = Annotated[Engine | None, typer.Option("--engine", help="By default, the fastest that works here.")]
MostDecisions = Annotated[
    int, typer.Option("--most-decisions", min=1, max=10**9, metavar="N", help="Stop a game that runs this long.")
]
RandomPicks = Annotated[
    bool, typer.Option("--lots/--no-lots", help="Make a skilled bot's picks of starts, and some of cards, at random.")
]
Folder = Annotated[
    Path | None, typer.Option("-o", "--output", metavar="DIR", help="Write report.html and the data here.")
]


def options_of(bot: str, engine: Engine | None, jobs: int | None, cluster: str | None, **others: Any) -> Options:
    from ..playtest.jobs import Options

    if jobs and cluster:
        raise typer.BadParameter("a cluster decides how many processes it runs", param_hint="--jobs")
    return Options(bots=bots_named(bot), engine=engine.value if engine else None, jobs=jobs, cluster=cluster, **others)


@contextmanager
def wrong_usage() -> Iterator[None]:
    from ..playtest.jobs import BadOption

    try:
        yield
    except BadOption as failure:
        raise typer.BadParameter(str(failure), param_hint=failure.option or None) from None


def run_job(job: Job[Any]) -> int:
    """Gives the exit status. Ctrl-C or failing workers end it early; with nothing to report, it exits at once."""
    reached, said = "", list[str]()
    with wrong_usage(), _progress_bar() as show:
        for step in job.steps():
            try:
                for text in job.remarks[len(said) :]:
                    remark(text)
                    said.append(text)
                if step.doing == "Playing":
                    reached = f"after {step.done:,} of {counted(step.total, 'game')}"
                    reached = reached if step.done < step.total else "before the further tests of cards and skill"
                show(step)
            except KeyboardInterrupt:
                job.stop()
    if job.failure or job.is_stopped:
        remark(job.failure or f"Stopped {reached}".strip() + ".")
    status = 1 if job.failure else INTERRUPTED if job.is_stopped else 0
    if job.result is None:
        raise typer.Exit(status)
    return status


@contextmanager
def _progress_bar() -> Iterator[Callable[[Step], None]]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda step: None
        return
    doing = progress.TextColumn("{task.description}", markup=False)
    columns = doing, progress.BarColumn(), "{task.completed:,} of {task.total:,}", progress.TimeRemainingColumn()
    # It has no thread of its own to redraw it, because a process with threads cannot safely fork.
    with progress.Progress(*columns, console=console, transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=1)

        def show(step: Step) -> None:
            if printable(step.doing) != bar.tasks[0].description:
                bar.reset(task, description=printable(step.doing), total=step.total)
            bar.update(task, completed=step.done, refresh=True)

        yield show


def show_flaws(result: Result, game: str, variants: Sequence[str], folder: Path | None) -> None:
    """Says on standard error how to see each one."""
    plan = result.plan
    again = ["play", game, "--bots", "all", "--players", str(plan.players)]
    again += [word for variant in variants for word in ("--variant", variant)]
    again += [word for name, value in plan.rules.request.settings.items() for word in ("--set", f"{name}={value}")]
    for place, flaw in enumerate(result.flaws[:_FLAWS_SHOWN]):
        remark(f"\n{flaw.message}")
        if flaw.sort == "fault":
            remark(f"  soonest with seed {flaw.seed}, after {counted(flaw.after, 'move')}")
        if folder and place in result.saves and flaw.state:
            replay = command_line("replay", folder / result.saves[place])
            then = f" --resume, and play `{flaw.moves[0]}`" if flaw.sort == "fault" and flaw.moves else ""
            remark(f"  to see it in {counted(len(flaw.state.history), 'move')}: {replay}{then}")
        elif flaw.sort == "fault" and plan.is_all_random:
            remark(f"  to watch it: {command_line(*again)} --seed {flaw.seed}")
        elif not folder:
            remark("  add -o DIR for a short saved game that shows it")
    if len(result.flaws) > _FLAWS_SHOWN:
        remark(f"\n... and {len(result.flaws) - _FLAWS_SHOWN} more, which --json lists")
