"""Plays several sets of rules on the same seeds, and finds how each differs from the base."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

from ..runtime.shapes import Json
from .plan import Plan
from .report.changes import findings_of_comparison
from .report.findings import Finding
from .statistics.differences import Difference, Pairs, differences_of, pairs_of
from .statistics.games import Games
from .tally import Tally
from .trial import Result, Trial


@dataclass(frozen=True)
class Pairing:
    """The work of a comparison. The first plan is the base."""

    plans: tuple[Plan, ...]

    @property
    def games(self) -> int:
        return self.plans[0].games

    @property
    def largest_batch(self) -> int:
        return max(1, min(plan.largest_batch for plan in self.plans) // len(self.plans))

    def play(self, numbers: range) -> tuple[list[Tally], list[Pairs]]:
        played = [plan.played(numbers) for plan in self.plans]
        base, *others = (Games(plan, games) for plan, (_, games) in zip(self.plans, played, strict=True))
        return [tally for tally, _ in played], [pairs_of(base, other) for other in others]


@dataclass
class Compared:
    results: dict[str, Result]  # by the name of each set of rules, in the order to show them
    base: str
    differences: dict[str, list[Difference]]  # of each of the others
    sweep: str | None  # the setting
    findings: list[Finding] = field(default_factory=list)

    @property
    def title(self) -> str:
        counts = self.results[self.base].counts
        if not self.sweep:
            return f"{counts.game}, against {next(iter(self.differences))}"
        others = {name: value for name, value in counts.settings.items() if name != self.sweep}
        return f"{replace(counts, settings=others).title}, by {self.sweep}"

    @property
    def is_paired(self) -> bool:
        return len({result.plan.seed for result in self.results.values()}) == 1

    @property
    def is_different(self) -> bool:
        return any(own.change.is_clear for differences in self.differences.values() for own in differences)

    def as_json(self) -> dict[str, Json]:
        base = self.results[self.base]
        return {
            "game": base.counts.game,
            "games": base.counts.games,
            "seed": base.counts.seed,
            "paired": self.is_paired,
            "sweep": self.sweep,
            "different": self.is_different,
            "findings": [*map(asdict, self.findings)],
            "base": {"name": self.base, **base.as_json()},
            "variants": [
                {"name": name, "differences": [*map(asdict, differences)], **self.results[name].as_json()}
                for name, differences in self.differences.items()
            ],
        }


class Comparison:
    def __init__(self, trials: Mapping[str, Trial], base: str, sweep: str | None = None) -> None:
        self._trials, self._base, self._sweep = trials, base, sweep
        self._others = [name for name in trials if name != base]
        self._pairs: list[Pairs] = [{} for _ in self._others]
        self.work = Pairing(tuple(trials[name].plan for name in [base, *self._others]))

    def absorb(self, batch: tuple[list[Tally], list[Pairs]]) -> None:
        for name, tally in zip([self._base, *self._others], batch[0], strict=True):
            self._trials[name].absorb(tally)
        for pairs, more in zip(self._pairs, batch[1], strict=True):
            pairs |= {name: pairs[name] + topic if name in pairs else topic for name, topic in more.items()}

    def differences(self) -> dict[str, list[Difference]]:
        sums = [trial.tally.sums for trial in self._trials.values() if trial.tally.sums]
        return dict(zip(self._others, differences_of(self._pairs, sums), strict=True))

    def result(self) -> Compared:
        results = {name: trial.result() for name, trial in self._trials.items()}
        compared = Compared(results, self._base, self.differences(), self._sweep)
        compared.findings = findings_of_comparison(compared)
        return compared
