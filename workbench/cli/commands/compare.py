"""`rulewright compare`"""

from __future__ import annotations

from typing import Annotated

import typer

from ...bots import MOST_DECISIONS
from ...project import Rules
from ..lab import (
    Bot,
    EngineName,
    Folder,
    Games,
    MostDecisions,
    RandomPicks,
    options_of,
    run_job,
    show_flaws,
    wrong_usage,
)
from ..options import AsJson, GameArgument, Players, Seed, Settings, Variants, parse_settings
from ..output import remark, show, show_json
from ..seats import Cluster, Jobs, ModelFile

NAME = "compare"


def command(
    game: GameArgument,
    variants: Variants = None,
    settings: Settings = None,
    sweep: Annotated[
        str | None,
        typer.Option(
            "--sweep",
            metavar="NAME=VALUES",
            help="Try each value of a setting or cell: steps=1,2,4 or Frigate.cost=1..4.",
        ),
    ] = None,
    games: Games = None,
    bot: Bot = "random",
    model: ModelFile = None,
    folder: Folder = None,
    players: Players = None,
    seed: Seed = None,
    is_unpaired: Annotated[
        bool, typer.Option("--unpaired", help="Play the base on other seeds than the rest.")
    ] = False,
    engine: EngineName = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    most_decisions: MostDecisions = MOST_DECISIONS,
    has_random_picks: RandomPicks = True,
    as_json: AsJson = False,
) -> None:
    """Playtest a game with and without a change, on the same seeds, and report what differs."""
    from ...playtest.jobs import Compare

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
    with wrong_usage():
        rules = Rules.find(game, variants or (), parse_settings(settings))
        job = Compare(rules, options, folder, sweep=sweep, is_paired=not is_unpaired)
    status, compared = run_job(job), job.found
    if as_json:
        show_json(compared.as_json())
    else:
        show(job.summary())
    for name, result in compared.results.items():
        show_flaws(
            result, game, (variants or ()) if result.counts.variants else (), folder and folder / job.folders[name]
        )
    if folder:
        remark(f"Wrote {folder / 'report.html'}")
    raise typer.Exit(1 if any(result.has_faults for result in compared.results.values()) else status)
