"""`rulewright train`"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from time import monotonic
from typing import Annotated

import typer

from ...bots import TrainedModel, Training, model_for
from ...bots.matches import Result, match
from ...interrupts import uninterrupted
from ...project import Game, load
from ...runtime.errors import RulesError
from ...runtime.files import write_atomically, writing_to
from ..options import AsJson, GameArgument, Settings, Variants, parse_settings
from ..output import INTERRUPTED, counted, remark, show, show_json

NAME = "train"
_REPORTS, _LONGEST_SILENCE = 10, 15  # lines of progress, and seconds between two
# The trial against `search` ends at whichever comes first, once the model has had each seat.
_TRIAL_GAMES, _TRIAL_DECISIONS = 100, 4_000
_FIRST_TRIAL_SEED = 1_000_000


@dataclass
class Trial:
    """How `trained:0` fared against `search`. In a cooperative game each plays all the seats, on the same seeds."""

    players: int
    games: int = 0
    won: int = 0
    lost: int = 0
    won_by_search: int | None = None


def command(
    game: GameArgument,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="Write the model here.")],
    games: Annotated[
        int | None,
        typer.Option(
            "--games", min=1, max=10**9, metavar="N", help="How many to learn from; by default, a few minutes'."
        ),
    ] = None,
    model: Annotated[
        Path | None, typer.Option("--model", metavar="FILE", help="Go on from this model, or adapt it to a variant.")
    ] = None,
    adapts: Annotated[bool, typer.Option("--adapt", help="Go on from the shipped model that fits the game.")] = False,
    variants: Variants = None,
    settings: Settings = None,
    players: Annotated[int | None, typer.Option("--players", help="How many play; by default, every number.")] = None,
    seed: Annotated[int, typer.Option("--seed", help="The same seed gives the same model.")] = 1,
    has_trial: Annotated[bool, typer.Option("--trial/--no-trial", help="Afterwards, try it against search.")] = True,
    as_json: AsJson = False,
) -> None:
    """Teach the bot `trained` a game, by letting it play against itself."""
    loaded = load(game, variants or (), parse_settings(settings))
    earlier = model_for(loaded, model) if model or adapts else None
    _expect_writable(output)
    remark("Getting ready ...")
    training = Training(loaded, games=games, players=players, seed=seed, model=earlier)
    remark(f"It plays {_aim_of(training)}. Ctrl-C stops early, and keeps what it has learnt.")
    is_stopped = not _train(training)
    if not training.has_learnt:
        remark(f"It had learnt nothing yet, so {output} was not written.")
        raise typer.Exit(INTERRUPTED if is_stopped else 1)
    with uninterrupted(), writing_to(output.parent):
        trained = training.model()
        write_atomically(output, trained.data)
    if training.dropped:
        hint = "`rulewright playtest` looks for the cause"
        remark(f"warning: a rule went wrong in {counted(training.dropped, 'game')}, which taught nothing\n  {hint}")

    summary = f"Wrote {output} ({len(trained.data) / 1000:,.0f} kB), from {counted(training.played, 'game')}."
    (remark if as_json else show)(summary)
    trial = None
    if has_trial and not is_stopped:
        remark("Trying it against search ...")
        fewest, most = loaded.players
        trial = Trial(players or min(max(fewest, 2), most))
        is_stopped = not _try(trial, loaded, trained)
    if as_json:
        tried = asdict(trial) | {"interval": _interval(trial.won, trial.games)} if trial and trial.games else None
        show_json({"model": str(output), "games": training.played, "bytes": len(trained.data), "against_search": tried})
    elif trial and trial.games:
        show(_verdict(trial))
    raise typer.Exit(INTERRUPTED if is_stopped else 0)


def _expect_writable(output: Path) -> None:
    """It is better found now than after an hour's training."""
    if output.is_dir():
        raise RulesError(f"error: {output} is a folder\n  name a file, as in -o {output / 'bot.model'}")
    if output.suffix == ".rules":
        raise RulesError(f"error: a model would replace {output}\n  name a file of its own, as in -o bot.model")
    with writing_to(output.parent), TemporaryFile(dir=output.parent):
        pass


def _aim_of(training: Training) -> str:
    aim = training.aim
    goal = "to win together" if aim.is_cooperative else "to win"
    return f"{goal}, and for `{aim.score}`" if aim.score else f"{goal}, with no score to go by"


def _train(training: Training) -> bool:
    """Gives whether it ran to the end."""
    steps, started = training.steps(), monotonic()
    reported, reports = started, 0
    try:
        while _step(steps):
            due = training.played * _REPORTS // training.games
            if due > reports or monotonic() - reported > _LONGEST_SILENCE:
                reported, reports = monotonic(), due
                remark(_progress(training, reported - started))
    except KeyboardInterrupt:
        remark(f"Stopped after {training.played:,} of {counted(training.games, 'game')}.")
        return False
    return True


def _step(steps: Iterator[None]) -> bool:
    with uninterrupted():
        return next(steps, False) is None


def _progress(training: Training, seconds: float) -> str:
    recent, left = training.recent(), seconds * (training.games / training.played - 1)
    notes = [f"{recent.decisions:,.0f} decisions a game"]
    notes += [f"mean score {recent.score:,.1f}"] if recent.score is not None else []
    notes += [f"{1 - recent.finished:.0%} unfinished"] if recent.finished < 0.995 else []
    notes += [f"{left / 60:,.0f} minutes left" if left > 90 else f"{left:.0f} s left"] if left >= 1 else []
    return f"{training.played:>{len(f'{training.games:,}')},} of {counted(training.games, 'game')}: {', '.join(notes)}"


def _try(trial: Trial, game: Game, model: TrainedModel) -> bool:
    """Gives whether it ran to the end."""
    is_cooperative, decisions = model.heading.aim.is_cooperative, 0

    def results(bot: str, other: str) -> Iterator[Result]:
        return match(game, bot, other, trial.players, count(_FIRST_TRIAL_SEED), model, _TRIAL_DECISIONS)

    own, searched = results("trained:0", "trained:0" if is_cooperative else "search"), results("search", "search")
    try:
        while trial.games % trial.players or (trial.games < _TRIAL_GAMES and decisions < _TRIAL_DECISIONS):
            result = next(own)
            decisions += result.decisions
            if is_cooperative:
                other = next(searched)
                trial.won_by_search, decisions = (trial.won_by_search or 0) + other.won, decisions + other.decisions
            trial.games, trial.won, trial.lost = trial.games + 1, trial.won + result.won, trial.lost + result.lost
    except KeyboardInterrupt:
        return False
    return True


def _interval(won: int, games: int) -> tuple[float, float]:
    from ...playtest.statistics.intervals import wilson

    return wilson(won / games, games)


def _verdict(trial: Trial) -> str:
    low, high = _interval(trial.won, trial.games)
    share = f"{trial.won / trial.games:.0%}; the 95% interval is {low:.0%} to {high:.0%}"
    if trial.won_by_search is not None:
        others = f"On the same seeds, search won {trial.won_by_search}."
        return f"Looking one move ahead, it won {trial.won} of {counted(trial.games, 'game')} ({share}). {others}"
    rivals = "search" if trial.players == 2 else f"{trial.players - 1} search bots"
    return (
        f"Looking one move ahead, against {rivals}, it won {trial.won} and lost {trial.lost} "
        f"of {counted(trial.games, 'game')} ({share})."
    )
