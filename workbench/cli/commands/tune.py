"""`rulewright tune`"""

from __future__ import annotations

from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from ...bots import MOST_DECISIONS
from ...project import Rules
from ...runtime.files import writing_to
from ..lab import Bot, EngineName, MostDecisions, RandomPicks, options_of, run_job, wrong_usage
from ..options import AsJson, GameArgument, Players, Seed, Settings, Variants, parse_settings
from ..output import command_line, remark, show, show_json, write_files
from ..seats import Cluster, Jobs, ModelFile

NAME = "tune"


def command(
    game: GameArgument,
    vary: Annotated[
        list[str] | None,
        typer.Option("--vary", metavar="NAME=A..B", help="A setting or a cell, and its range: Frigate.cost=2..6."),
    ] = None,
    aims: Annotated[
        list[str] | None, typer.Option("--aim", metavar="AIM", help='even-seats, even-starts or "MEASURE=NUMBER".')
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "-o", "--output", metavar="PATH", help="The variant's .rules file, or a folder for it and a report."
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            "--games", min=1, max=10**7, metavar="N", help="For each try; 1,000, or 100 with a bot that thinks."
        ),
    ] = None,
    trials: Annotated[
        int | None,
        typer.Option(
            "--trials", min=2, max=10_000, metavar="N", help="The most combinations to try; 30 for each --vary."
        ),
    ] = None,
    bot: Bot = "random",
    model: ModelFile = None,
    variants: Variants = None,
    settings: Settings = None,
    players: Players = None,
    seed: Seed = None,
    engine: EngineName = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    most_decisions: MostDecisions = MOST_DECISIONS,
    has_random_picks: RandomPicks = True,
    as_json: AsJson = False,
) -> None:
    """Search for the numbers that make a game fair, or as long as you want, and write them as a variant."""
    from ...playtest.tuning import Tune

    options = options_of(
        bot,
        engine,
        jobs,
        cluster,
        games=games,
        model=model,
        players=players,
        seed=seed,
        most_decisions=most_decisions,
        has_random_picks=has_random_picks,
    )
    file, folder = (output, None) if output and output.suffix.casefold() == ".rules" else (None, output)
    with wrong_usage():
        rules = Rules.find(game, variants or (), parse_settings(settings))
        job = Tune(rules, options, folder, vary=vary or (), aims=aims or (), trials=trials)
    if target := file or (folder and folder / "variant.rules"):
        if target.resolve() in map(rules.sources.path, rules.sources.files):
            raise typer.BadParameter(f"{target} is part of the rules that are being tuned", param_hint="-o")
        with writing_to(target.parent):  # A place that cannot be written to should not cost a whole search.
            pass
    status, tuned = run_job(job), job.found
    if not folder and tuned.answer and (file or tuned.met):
        file = file or _unused_name()
        write_files(file.parent, {file.name: tuned.variant})
        tuned.saved = str(file)
    if as_json:
        show_json(tuned.as_json())
    else:
        show(job.summary())
    if tuned.saved:
        words = [word for variant in [*(variants or ()), tuned.saved] for word in ("--variant", variant)]
        remark(f"Wrote {tuned.saved}. To see all that it changes: {command_line('compare', game, *words)}")
    if folder:
        remark(f"Wrote {folder / 'report.html'}")
    raise typer.Exit(status if tuned.answer else status or 1)


def _unused_name() -> Path:
    names = (Path(f"tuned_{number}.rules" if number > 1 else "tuned.rules") for number in count(1))
    return next(name for name in names if not name.exists())
