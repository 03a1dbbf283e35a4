"""Plays several sets of rules on the same seeds, and finds how each differs from the base."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from .batches import Batches, Played
from .report.changes import findings_of_comparison
from .results import Compared
from .statistics.differences import Difference, differences_of, pairs_of
from .statistics.sums import Topics, add_to
from .trial import Trial


@dataclass(frozen=True)
class Pairing:
    """The work of a comparison. The first side is the base."""

    sides: tuple[Batches, ...]

    @property
    def games(self) -> int:
        return self.sides[0].games

    @property
    def largest_batch(self) -> int:
        return max(1, min(side.largest_batch for side in self.sides) // len(self.sides))

    def play(self, numbers: range) -> tuple[list[Played], list[Topics]]:
        played, (base, *others) = zip(*(side.play_keeping_figures(numbers) for side in self.sides), strict=True)
        return [*played], [pairs_of(base, other) for other in others]


class Comparison:
    """Takes in the batches of several trials, which play the same seeds."""

    def __init__(self, trials: Mapping[str, Trial], base: str, sweep: str | None = None) -> None:
        self._trials, self._base, self._sweep = trials, base, sweep
        self._others = [name for name in trials if name != base]
        self._pairs = [Topics(dict) for _ in self._others]
        self.work = Pairing(tuple(trials[name].work for name in [base, *self._others]))

    def absorb(self, batch: tuple[list[Played], list[Topics]]) -> None:
        for name, played in zip([self._base, *self._others], batch[0], strict=True):
            self._trials[name].absorb(played)
        for pairs, more in zip(self._pairs, batch[1], strict=True):
            add_to(pairs, more)

    def differences(self) -> dict[str, list[Difference]]:
        sums = [trial.sums for trial in self._trials.values()]
        return dict(zip(self._others, differences_of(self._pairs, sums), strict=True))

    def result(self) -> Compared:
        results = {name: trial.result() for name, trial in self._trials.items()}
        compared = Compared(results, self._base, self.differences(), self._sweep)
        compared.findings = findings_of_comparison(compared)
        return compared
