"""What `playtest` and `compare` share: their options, the playing, and the files that they write."""

from __future__ import annotations

import json
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from secrets import randbits
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from ..extras import is_installed
from ..project import Rules, WrongPlayerCount
from .output import INTERRUPTED, counted, remark, write_files, writing_to
from .seats import bots_named

if TYPE_CHECKING:
    from ..playtest.results import Result
    from ..playtest.running import Work
    from ..playtest.trial import Trial

_Batch = TypeVar("_Batch")
_FLAWS_SHOWN = 5


class Engine(StrEnum):
    python = "python"
    native = "native"


Games = Annotated[
    int | None,
    typer.Option(
        "--games", min=1, max=10**9, metavar="N", help="How many; by default 1,000, or 100 with a search bot."
    ),
]
Bot = Annotated[
    str, typer.Option("--bot", metavar="NAME[,NAME...]", help="random, search or search:N, for all seats or for each.")
]
EngineName = Annotated[Engine | None, typer.Option("--engine", help="By default, the fastest that works here.")]
MostDecisions = Annotated[
    int, typer.Option("--most-decisions", min=1, max=10**9, metavar="N", help="Stop a game that runs this long.")
]
RandomPicks = Annotated[
    bool, typer.Option("--lots/--no-lots", help="Make a search bot's picks of starts, and some of cards, at random.")
]
Folder = Annotated[
    Path | None, typer.Option("-o", "--output", metavar="DIR", help="Write report.html and the data here.")
]


@dataclass
class Lab:
    """The options that say how games are played."""

    games: int | None
    bot: str
    players: int | None
    seed: int | None
    engine: Engine | None
    most_decisions: int
    has_random_picks: bool
    jobs: int | None
    cluster: str | None

    def __post_init__(self) -> None:
        if self.jobs and self.cluster:
            raise typer.BadParameter("a cluster decides how many processes it runs", param_hint="--jobs")
        self._bots = bots_named(self.bot)
        self._seed = randbits(32) if self.seed is None else self.seed
        self._remarks: set[str] = set()
        self.status = 0

    def seat(self, sides: Sequence[Rules]) -> None:
        """By default: a player for each bot named, or else the fewest that all these rules allow."""
        models = [rules.model for rules in sides]
        if self.players is None:
            self.players = len(self._bots) if len(self._bots) > 1 else max(model.fewest_players for model in models)
        if len(self._bots) not in (1, self.players):
            raise typer.BadParameter(f"name one bot, or one for each of the {self.players} seats", param_hint="--bot")
        for model in models:
            if not (fewest := model.fewest_players) <= self.players <= (most := model.most_players):
                allowed = f"{fewest}{f' to {most}' * (most > fewest)}"
                raise WrongPlayerCount(f"error: {model.title} is for {allowed} players, not {self.players}")

    def trial(self, rules: Rules, folder: Path | None, *, other_seeds: bool = False) -> Trial:
        """It compiles the rules and makes the folder, so that neither can fail after the games are played."""
        from ..playtest.plan import Plan
        from ..playtest.trial import Trial

        assert self.players is not None
        bots = self._bots * (self.players // len(self._bots))
        plan = Plan(
            rules,
            bots,
            self.games or (1000 if set(bots) == {"random"} else 100),
            self._seed + other_seeds,
            self.most_decisions,
            self.engine.value if self.engine else None,
            self.has_random_picks,
            has_statistics=is_installed("lab"),
        )
        if (fallback := plan.simulator.remark) and fallback not in self._remarks:
            self._remarks.add(fallback)
            remark(fallback)
        if folder is None:
            return Trial(plan)
        with writing_to(folder):
            return Trial(plan, partial(_write_lines, folder) if plan.has_statistics else None)

    def play(self, work: Work[_Batch], absorb: Callable[[_Batch], None]) -> None:
        """Ctrl-C or failing workers end it early. If any games have finished, the caller goes on to report them."""
        from ..playtest.running import WorkersFailed, run

        has_games = False

        def absorb_and_note(batch: _Batch) -> None:
            nonlocal has_games
            absorb(batch)
            has_games = True

        try:
            if (played := run(work, absorb_and_note, jobs=self.jobs, cluster=self.cluster)) < work.games:
                remark(f"Stopped after {played:,} of {counted(work.games, 'game')}.")
                self.status = INTERRUPTED
        except WorkersFailed as failure:
            remark(failure)
            self.status = 1
        if not has_games:
            raise typer.Exit(self.status)


def _write_lines(folder: Path, lines: str, is_first: bool) -> None:
    # Excel reads a CSV file as UTF-8 only if it starts with the byte-order mark.
    with writing_to(folder), (folder / "games.csv").open("wb" if is_first else "ab") as file:
        file.write(lines.encode("utf-8-sig" if is_first else "utf-8"))


def write_result(result: Result, folder: Path) -> None:
    with writing_to(folder):
        for place, flaw in enumerate(result.flaws):
            if flaw.state:
                result.saves[place] = f"{flaw.sort}-{place + 1}.json"
                flaw.state.save(folder / result.saves[place])
    files = {"playtest.json": json.dumps(result.as_json(), indent=2) + "\n"}
    if result.analysis:
        from ..playtest.report.page import page_of

        files["report.html"] = page_of(result)
    write_files(folder, files)


def show_flaws(result: Result, game: str, variants: Sequence[str], folder: Path | None) -> None:
    """Says on standard error how to see each one."""
    plan = result.plan
    again = ["rulewright", "play", game, "--bots", "all", "--players", str(plan.players)]
    again += [word for variant in variants for word in ("--variant", variant)]
    again += [word for name, value in plan.rules.request.settings.items() for word in ("--set", f"{name}={value}")]
    for place, flaw in enumerate(result.flaws[:_FLAWS_SHOWN]):
        remark(f"\n{flaw.message}")
        if flaw.sort == "fault":
            remark(f"  soonest with seed {flaw.seed}, after {counted(flaw.after, 'move')}")
        if folder and place in result.saves and flaw.state:
            replay = shlex.join(["rulewright", "replay", str(folder / result.saves[place])])
            then = f" --resume, and play `{flaw.moves[0]}`" if flaw.sort == "fault" and flaw.moves else ""
            remark(f"  to see it in {counted(len(flaw.state.history), 'move')}: {replay}{then}")
        elif flaw.sort == "fault" and plan.is_all_random:
            remark(f"  to watch it: {shlex.join(again)} --seed {flaw.seed}")
        elif not folder:
            remark("  add -o DIR for a short saved game that shows it")
    if len(result.flaws) > _FLAWS_SHOWN:
        remark(f"\n... and {len(result.flaws) - _FLAWS_SHOWN} more, which --json lists")
