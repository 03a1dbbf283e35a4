"""Playtests small games in this process."""

from dataclasses import replace
from pathlib import Path

from rulewright.playtest.comparison import Comparison
from rulewright.playtest.jobs import Options, Playtest
from rulewright.playtest.plan import Plan, with_probes
from rulewright.playtest.results import Result
from rulewright.playtest.trial import Trial
from rulewright.project import Rules

BAZAAR = Path(__file__).parent / "games" / "bazaar.rules"


def rules_of(game, variants=(), settings=None) -> Rules:
    return Rules.find(str(game), map(str, variants), {name: str(value) for name, value in (settings or {}).items()})


def whole_playtest(game, games=100, *, variants=(), settings=None, **options) -> Result:
    """With the experiments that may follow the games."""
    job = Playtest(rules_of(game, variants, settings), Options(games, **{"seed": 1, "engine": "python"} | options))
    for _ in job.steps():
        pass
    return job.result


def trial_of(game, games=100, *, bots=("random", "random"), settings=None, variants=(), **options) -> Trial:
    rules = with_probes(rules_of(game, variants, settings))
    options = {"seed": 1, "most_decisions": 100_000, "engine": "python"} | options
    return Trial(Plan(rules, bots, games, **options))


def again(trial: Trial, **changes) -> Trial:
    """The same rules, without compiling them again."""
    return Trial(replace(trial.plan, **changes))


def played(trial: Trial, batch: int = 5_000) -> Trial:
    for start in range(0, trial.plan.games, batch):
        trial.absorb(trial.work.play(range(start, min(start + batch, trial.plan.games))))
    return trial


def playtest(game, games=100, **options) -> Result:
    return played(trial_of(game, games, **options)).result()


def compared(base: Trial, other: Trial) -> Comparison:
    comparison = Comparison({"base": base, "other": other}, "base")
    comparison.absorb(comparison.work.play(range(base.plan.games)))
    return comparison


def cards_of(result: Result) -> dict:
    return {card.name: card for card in result.analysis.cards}


def claims(result: Result) -> list[str]:
    return [finding.text for finding in result.findings if finding.weight != "remark"]


def holds(estimate, value) -> bool:
    return estimate.low <= value <= estimate.high
