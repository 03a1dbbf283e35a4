"""`rulewright playtest`"""

from __future__ import annotations

import json
import shlex
from enum import StrEnum
from pathlib import Path
from secrets import randbits
from typing import TYPE_CHECKING, Annotated

import typer

from ...bots import BOTS, MOST_DECISIONS
from ...game import load
from ..options import AsJson, GameArgument, Players, Seed, Settings, Variants, parse_settings
from ..output import INTERRUPTED, counted, remark, show, show_json, write_files

if TYPE_CHECKING:
    from ...playtest import Plan, Tally

NAME = "playtest"
_FAULTS_SHOWN = 5


class Engine(StrEnum):
    python = "python"
    native = "native"


def command(
    game: GameArgument,
    games: Annotated[int, typer.Option("--games", min=1, max=10**9, metavar="N", help="How many games.")] = 100,
    bot: Annotated[str, typer.Option("--bot", metavar="NAME[,NAME...]", help="One for all seats, or each.")] = "random",
    engine: Annotated[Engine, typer.Option("--engine", help="Only python exists yet.")] = Engine.python,
    jobs: Annotated[int, typer.Option("--jobs", min=1, max=256, metavar="N", help="How many processes.")] = 1,
    most_decisions: Annotated[
        int, typer.Option("--most-decisions", min=1, metavar="N", help="Stop a game that runs this long.")
    ] = MOST_DECISIONS,
    folder: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="DIR", help="Write report.html and playtest.json here.")
    ] = None,
    variants: Variants = None,
    settings: Settings = None,
    players: Players = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many games, check the invariants, and count the results."""
    from ...playtest import Plan
    from ...playtest.report import as_html, as_text

    if engine is Engine.native:
        raise typer.BadParameter("the native engine does not exist yet; use python", param_hint="--engine")
    bots, changes = _bots_named(bot), parse_settings(settings)
    fewest, _ = load(game, variants or (), changes).players
    players = players if players is not None else len(bots) if len(bots) > 1 else fewest
    if len(bots) not in (1, players):
        raise typer.BadParameter(f"name one bot, or one for each of the {players} seats", param_hint="--bot")
    seed = randbits(32) if seed is None else seed
    plan = Plan(game, tuple(variants or ()), tuple(changes.items()), players, bots, games, seed, most_decisions)
    if folder:
        write_files(folder, {})  # A folder that cannot be made should be found before the games are played.

    tally = _played(plan, jobs)
    result = tally.as_json()
    if as_json:
        show_json(result)
    else:
        show(as_text(result))
    if folder:
        files = {"report.html": as_html(result), "playtest.json": json.dumps(result, indent=2) + "\n"}
        remark(f"Wrote {write_files(folder, files)[0]}")
    _report_faults(plan, tally)
    raise typer.Exit(1 if tally.faults else INTERRUPTED if tally.games < games else 0)


def _bots_named(text: str) -> tuple[str, ...]:
    names = tuple(name.strip().casefold() for name in text.split(","))
    for name in names:
        if name not in BOTS:
            cause = "the search bot does not exist yet" if name == "search" else f"there is no bot {name!r}"
            raise typer.BadParameter(f"{cause}; use {' or '.join(BOTS)}", param_hint="--bot")
    return names


def _played(plan: Plan, jobs: int) -> Tally:
    """Ctrl-C ends the run early, and keeps the games that were finished."""
    from rich.console import Console
    from rich.progress import track

    from ...playtest import Tally, play_all

    tally, console = Tally(plan), Console(stderr=True)
    played = play_all(plan, jobs)
    if console.is_terminal:
        played = iter(track(played, "Playing", plan.games, console=console, transient=True))
    try:
        for process, game in played:
            tally.add(game, process)
    except KeyboardInterrupt:
        remark(f"Stopped after {tally.games:,} of {counted(plan.games, 'game')}.")
    return tally


def _report_faults(plan: Plan, tally: Tally) -> None:
    again = ["rulewright", "play", plan.game, "--bots", "all", "--players", str(plan.players)]
    again += [word for variant in plan.variants for word in ("--variant", variant)]
    again += [word for name, value in plan.settings for word in ("--set", f"{name}={value}")]
    faults = [*tally.faults.values()]
    for fault in faults[:_FAULTS_SHOWN]:
        remark(f"\n{fault.message}")
        remark(
            f"  in {counted(fault.games, 'game')}; soonest with seed {fault.seed}, after {counted(fault.after, 'move')}"
        )
        remark(f"  to watch it: {shlex.join(again)} --seed {fault.seed}")
    if len(faults) > _FAULTS_SHOWN:
        remark(f"\n... and {len(faults) - _FAULTS_SHOWN} more, which --json lists")
