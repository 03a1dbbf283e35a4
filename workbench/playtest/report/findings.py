"""The questions that a designer asks of a playtest, in the order in which a report answers them."""

from __future__ import annotations

from collections.abc import Iterator

from ..counts import Counts
from ..names import Names
from ..results import Answer, Finding, Result
from .course import course, skill, unreached, winners
from .fairness import fairness
from .strength import strength
from .words import counted, listed


def answers_of(result: Result) -> list[Answer]:
    names = Names(result.plan.rules)
    answers = [
        _soundness(result),
        fairness(result, names),
        strength(result, names),
        winners(result),
        course(result, names),
        skill(result),
        unreached(result, names),
    ]
    return [answer for answer in answers if answer]


def _soundness(result: Result) -> Answer | None:
    findings = [*_flaws(result), *_unfinished(result.counts)]
    verdict = "Yes." if result.flaws else "No fault showed, but the bots did not end every game in the usual way."
    return Answer("Is anything broken?", verdict, findings) if findings else None


def _flaws(result: Result) -> Iterator[Finding]:
    for flaw in result.flaws:
        if fault := flaw.fault:
            place = ", at {}:{}".format(*fault.place) if fault.place else ""
            yield Finding("fault", "flaw", f"The rules have a fault{place}: {fault.title}.")
        else:
            yield Finding(flaw.sort, "flaw", "An endless combination: " * (flaw.sort == "combination") + flaw.message)


def _unfinished(counts: Counts) -> Iterator[Finding]:
    if counts.unfinished:
        causes = listed([f"{cause} ({games:,})" for cause, games in counts.stopped.items()])
        text = f"{counts.unfinished:,} of {counted(counts.games, 'game')} did not finish: {causes}."
        yield Finding("unfinished", "remark", f"{text} They are left out of win rates, lengths and measures.")
