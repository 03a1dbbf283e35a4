"""Runs a command once or, with `--watch`, again each time one of the game's files is saved."""

from __future__ import annotations

import time
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ..compiler.diagnostics import CompileError
from ..project import Rules
from ..project.watching import is_source
from ..runtime.errors import RulesError
from .output import remark

Watch = Annotated[bool, typer.Option("--watch", help="Run again whenever a file of the game is saved.")]
Find = Callable[[], Rules]
Work = Callable[[Rules], bool | None]  # False means that it failed, and has said why


def run_or_watch(
    find: Find, work: Work, *, watch: bool, written: Container[Path] = (), named: Iterable[Path] = ()
) -> None:
    """`find` is called afresh for each run, since loaded rules keep what they have read.

    `work` keeps its own files in `written`, so that a spreadsheet among them does not set off another run. `named` are
    the files and folders that it reads outside the game.
    """
    rules = find()
    if watch:
        with suppress(KeyboardInterrupt):
            outside = {path.resolve() for path in named if path.exists()}
            _keep_running(find, work, {*rules.sources.folders.values(), *outside}, written)
    elif work(rules) is False:
        raise typer.Exit(1)


def _keep_running(find: Find, work: Work, watched: set[Path], written: Container[Path]) -> None:
    import watchfiles

    read = {*filter(Path.is_file, watched)}

    def matters(_: object, name: str) -> bool:
        path = Path(name)
        return path not in written and (path in read or path.parent in read or is_source(path))

    # The first run waits for the watcher's first timeout, so that a file saved during that run is not missed.
    batches = watchfiles.watch(
        *watched, watch_filter=matters, rust_timeout=100, yield_on_timeout=True, ignore_permission_denied=True
    )
    for number, changes in enumerate(batches):
        if number and not changes:
            continue
        if changes:
            remark(f"\n---- {time.strftime('%X')}  {', '.join(sorted({Path(name).name for _, name in changes}))}\n")
        try:
            rules = find()
            work(rules)
            read.update(rules.paths_read())
        except (RulesError, CompileError) as failure:
            remark(failure)
        remark("Watching for changes. Ctrl-C stops.")
