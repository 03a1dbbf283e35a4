"""`rulewright playtest`"""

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

NAME = "playtest"


def command(
    game: GameArgument,
    games: Games = None,
    bot: Bot = "random",
    model: ModelFile = None,
    folder: Folder = None,
    variants: Variants = None,
    settings: Settings = None,
    players: Players = None,
    seed: Seed = None,
    engine: EngineName = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    most_decisions: MostDecisions = MOST_DECISIONS,
    has_random_picks: RandomPicks = True,
    tests_skill: Annotated[
        bool | None,
        typer.Option(
            "--skill/--no-skill", help="Also set a bot that thinks against random ones. By default, if --bot thinks."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many games, and report on the balance, the cards and any faults."""
    from ...playtest.jobs import Playtest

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
        tests_skill=tests_skill,
    )
    with wrong_usage():
        job = Playtest(Rules.find(game, variants or (), parse_settings(settings)), options, folder)
    status, result = run_job(job), job.found
    if as_json:
        show_json(result.as_json())
    else:
        show(job.summary())
    show_flaws(result, game, variants or (), folder)
    if folder:
        remark(f"Wrote {folder / 'report.html'}")
    elif not as_json:
        remark("Add -o DIR for the whole report, and a spreadsheet of the games.")
    raise typer.Exit(1 if result.has_faults else status)
