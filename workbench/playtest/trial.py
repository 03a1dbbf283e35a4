"""One playtest, from its rules to its result."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import chain
from typing import TYPE_CHECKING

from ..compiler import pipeline
from ..compiler.model import Model
from ..project.catalogue import locate
from ..project.engines import compiling
from ..reference.unenforced import unenforced
from ..runtime.shapes import Json
from .counts import Counts, counts_of
from .flaws.combinations import combinations_in
from .flaws.faults import endless_in, faults_in
from .flaws.flaw import Flaw
from .plan import Plan, Rules
from .report.findings import Finding, findings_of
from .tally import Tally

if TYPE_CHECKING:
    from .statistics.analysis import Analysis


def probed(game: str, variants: Iterable[str] = (), settings: Mapping[str, str] | None = None) -> tuple[Rules, Model]:
    with compiling():
        request, sources = locate(game, variants, settings or {})
        model = pipeline.analyse(request := replace(request, probed=True), sources)
    assert model.legend is not None
    return Rules(
        request, dict(sources.files), {name: sources.shown_as(name) for name in sources.files}, model.legend
    ), model


@dataclass
class Result:
    plan: Plan
    model: Model
    counts: Counts
    lengths: Mapping[int, int]
    flaws: list[Flaw]
    without_logic: list[str]  # the cards and rules that are only words
    analysis: Analysis | None  # None without the `lab` extra
    findings: list[Finding] = field(default_factory=list)
    saves: dict[int, str] = field(default_factory=dict)  # where each flaw's game was saved, by its place in `flaws`

    @property
    def has_faults(self) -> bool:
        return any(flaw.sort == "fault" for flaw in self.flaws)

    def as_json(self) -> dict[str, Json]:
        flaws = [flaw.as_json() | {"saved": self.saves.get(place)} for place, flaw in enumerate(self.flaws)]
        return {
            **asdict(self.counts),
            "findings": [*map(asdict, self.findings)],
            "faults": [flaw for flaw in flaws if flaw["sort"] == "fault"],
            "loops": [flaw for flaw in flaws if flaw["sort"] != "fault"],
            "without_logic": self.without_logic,
            **(asdict(self.analysis) if self.analysis else {}),
        }


class Trial:
    """Takes in a plan's batches, in order. `write` gets each piece of the spreadsheet, and whether it is the first."""

    def __init__(self, plan: Plan, model: Model, write: Callable[[str, bool], object] | None = None) -> None:
        self.plan, self.tally = replace(plan, has_spreadsheet=plan.has_statistics and write is not None), Tally()
        self._model, self._write = model, write

    def absorb(self, batch: Tally) -> None:
        if self._write and batch.lines:
            is_first = not self.tally.games
            self._write(batch.lines if is_first else batch.lines.partition("\r\n")[2], is_first)
        self.tally.add(batch)

    def result(self) -> Result:
        plan, tally, analysis = self.plan, self.tally, None
        counts, without_logic = counts_of(plan, tally), [article.name for article in unenforced(self._model.manual)]
        seeds: Iterable[int] = plan.seeds(range(tally.games))
        if tally.sums:
            from .statistics.analysis import analyse

            analysis = analyse(plan, counts, tally.sums, without_logic)
            seeds = chain(tally.sums.record_seeds(), seeds)
        flaws = [*faults_in(plan, tally), *combinations_in(plan, seeds), *endless_in(plan, tally)]
        result = Result(plan, self._model, counts, tally.lengths, flaws, without_logic, analysis)
        result.findings = findings_of(result)
        return result
