"""`rulewright playtest`"""

from __future__ import annotations

import typer

from ...bots import MOST_DECISIONS
from ...extras import install_command
from ..lab import Bot, EngineName, Folder, Games, Lab, MostDecisions, RandomPicks, show_flaws, write_result
from ..options import AsJson, GameArgument, Players, Seed, Settings, Variants, parse_settings
from ..output import remark, show, show_json
from ..seats import Cluster, Jobs

NAME = "playtest"


def command(
    game: GameArgument,
    games: Games = None,
    bot: Bot = "random",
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
    as_json: AsJson = False,
) -> None:
    """Let bots play many games, and report on the balance, the cards and any faults."""
    from ...playtest.plan import probed
    from ...playtest.report.summary import summary_of

    lab = Lab(games, bot, players, seed, engine, most_decisions, has_random_picks, jobs, cluster)
    rules = probed(game, variants or (), parse_settings(settings))
    lab.seat([rules])
    trial = lab.trial(rules, folder)
    lab.play(trial.work, trial.absorb)

    result = trial.result()
    if folder:
        write_result(result, folder)
    if as_json:
        show_json(result.as_json())
    else:
        show(summary_of(result))
    show_flaws(result, game, variants or (), folder)
    if not result.analysis:
        remark(f"For the report, with its intervals, cards and charts: {install_command('lab')}")
    elif folder:
        remark(f"Wrote {folder / 'report.html'}")
    elif not as_json:
        remark("Add -o DIR for the whole report, and a spreadsheet of the games.")
    raise typer.Exit(1 if result.has_faults else lab.status)
