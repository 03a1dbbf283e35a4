"""What a playtest or a comparison found. The reports read only this."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from typing import Literal

from .counts import Counts
from .experiments import Skill
from .flaws.flaw import Flaw
from .plan import Plan
from .statistics.analysis import Analysis
from .statistics.differences import Difference
from .tally import Tally

_WEIGHTS = ("flaw", "difference", "remark")


@dataclass(frozen=True)
class Finding:
    """One sentence of a report."""

    topic: str
    weight: Literal["flaw", "difference", "remark"]
    text: str
    about: str = ""  # in a comparison: which rules, or which change


@dataclass(frozen=True)
class Answer:
    """A question that a designer would ask, the short answer, and the findings behind it."""

    question: str
    verdict: str
    findings: list[Finding]


@dataclass
class Result:
    """All that one playtest found."""

    plan: Plan
    counts: Counts
    tally: Tally
    flaws: list[Flaw]
    without_logic: list[str]  # the cards and rules that are only words
    analysis: Analysis
    skill: Skill | None
    answers: list[Answer] = field(default_factory=list)
    saves: dict[int, str] = field(default_factory=dict)  # where each flaw's game was saved, by its place in `flaws`

    @property
    def findings(self) -> list[Finding]:
        """The gravest first."""
        found = (finding for answer in self.answers for finding in answer.findings)
        return sorted(found, key=lambda finding: _WEIGHTS.index(finding.weight))

    @property
    def has_faults(self) -> bool:
        return any(flaw.sort == "fault" for flaw in self.flaws)

    def as_json(self) -> dict[str, object]:
        flaws = [flaw.as_json(self.saves.get(place)) for place, flaw in enumerate(self.flaws)]
        return {
            **asdict(self.counts),
            "answers": {answer.question: answer.verdict for answer in self.answers},
            "findings": [*map(asdict, self.findings)],
            "faults": [flaw for flaw in flaws if flaw["sort"] == "fault"],
            "loops": [flaw for flaw in flaws if flaw["sort"] != "fault"],
            "without_logic": self.without_logic,
            "skill": self.skill and asdict(self.skill),
            **asdict(self.analysis),
        }


@dataclass
class Compared:
    """The results of several sets of rules, and how each differs from the base."""

    results: dict[str, Result]  # by the name of each set of rules, in the order to show them
    base: str
    differences: dict[str, list[Difference]]  # of each of the others
    sweep: str | None  # the setting or cell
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

    def as_json(self) -> dict[str, object]:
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
