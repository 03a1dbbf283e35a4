"""One playtest, from its rules to its result."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from itertools import chain

from ..compiler.counters import CountedCard
from ..reference.unenforced import unenforced
from .batches import Batches, Played
from .counts import Counts, counts_of
from .experiments import Skill
from .flaws.combinations import combinations_in
from .flaws.faults import endless_in, faults_in
from .plan import Plan
from .report.findings import answers_of
from .results import Result
from .statistics.analysis import Analysis, analyse
from .statistics.cards import Effect, most_telling
from .statistics.sums import Sums
from .tally import Tally


class Trial:
    """Takes in a plan's batches, in order. `write` gets each piece of the spreadsheet, and whether it is the first."""

    sums: Sums  # from the first batch on

    def __init__(self, plan: Plan, write: Callable[[str, bool], object] | None = None) -> None:
        self.plan = replace(plan, has_spreadsheet=write is not None)
        self.work, self.tally, self._write = Batches(self.plan), Tally(), write
        self.skill: Skill | None = None

    def absorb(self, batch: Played) -> None:
        is_first = not self.tally.games
        if self._write:
            self._write(batch.lines if is_first else batch.lines.partition("\r\n")[2], is_first)
        self.tally.add(batch.tally)
        if is_first:
            self.sums = batch.sums
        else:
            self.sums.add(batch.sums)

    # The rest is for after the last batch.

    @cached_property
    def counts(self) -> Counts:
        return counts_of(self.plan, self.tally)

    @cached_property
    def without_logic(self) -> list[str]:
        return [article.name for article in unenforced(self.plan.rules.model.manual)]

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.plan, self.counts, self.sums, self.without_logic)

    def add_effect(self, card: CountedCard, effect: Effect) -> None:
        cards, place = self.analysis.cards, self.plan.layout.cards.index(card)
        effects = [*cards[place].effects, effect]
        cards[place] = replace(cards[place], effects=effects, winning=most_telling(effects))

    def result(self) -> Result:
        plan, tally = self.plan, self.tally
        seeds = chain(self.sums.record_seeds(), plan.seeds(range(tally.games)))
        flaws = [*faults_in(plan, tally), *combinations_in(plan, seeds), *endless_in(plan, tally)]
        result = Result(plan, self.counts, tally, flaws, self.without_logic, self.analysis, self.skill)
        result.answers = answers_of(result)
        return result
