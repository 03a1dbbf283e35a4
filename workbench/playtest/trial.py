"""One playtest, from its rules to its result."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

from ..reference.unenforced import unenforced
from .batches import Batches, Played
from .counts import counts_of
from .flaws.combinations import combinations_in
from .flaws.faults import endless_in, faults_in
from .plan import Plan
from .report.findings import findings_of
from .results import Result
from .tally import Tally

if TYPE_CHECKING:
    from .statistics.sums import Sums


class Trial:
    """Takes in a plan's batches, in order. `write` gets each piece of the spreadsheet, and whether it is the first."""

    def __init__(self, plan: Plan, write: Callable[[str, bool], object] | None = None) -> None:
        self.plan = replace(plan, has_spreadsheet=plan.has_statistics and write is not None)
        self.work, self.tally, self._write = Batches(self.plan), Tally(), write
        self.sums: Sums | None = None

    def absorb(self, batch: Played) -> None:
        if self._write and batch.lines:
            is_first = not self.tally.games
            self._write(batch.lines if is_first else batch.lines.partition("\r\n")[2], is_first)
        self.tally.add(batch.tally)
        self.sums = self.sums + batch.sums if self.sums and batch.sums else batch.sums

    def result(self) -> Result:
        plan, tally, analysis = self.plan, self.tally, None
        counts = counts_of(plan, tally)
        without_logic = [article.name for article in unenforced(plan.rules.model.manual)]
        seeds: Iterable[int] = plan.seeds(range(tally.games))
        if self.sums:
            from .statistics.analysis import analyse

            analysis = analyse(plan, counts, self.sums, without_logic)
            seeds = chain(self.sums.record_seeds(), seeds)
        flaws = [*faults_in(plan, tally), *combinations_in(plan, seeds), *endless_in(plan, tally)]
        result = Result(plan, counts, tally.lengths, flaws, without_logic, analysis)
        result.findings = findings_of(result)
        return result
