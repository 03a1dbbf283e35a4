"""Runs a game's examples, each under the settings that it asks for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from ..compiler.diagnostics import CompileError
from ..compiler.model import Example
from ..runtime import program
from ..runtime.edition import Edition
from ..runtime.errors import RulesError
from ..runtime.rehearsal import Rehearsal
from .engines import compiling
from .rules import Rules

Status = Literal["passed", "failed", "changed", "superseded"]


@dataclass(frozen=True)
class Outcome:
    title: str
    variant: str | None  # the variant that it belongs to
    superseded_by: str | None
    failure: str | None  # None if it passed, or was superseded


def script_of(rules: Rules, example: Example) -> tuple[Edition, program.Example]:
    """What a `Rehearsal` takes. The example's own settings beat those of `rules`."""
    with compiling():
        edition = rules.asking(replace(rules.request, settings={**rules.request.settings, **example.settings})).edition
    return edition, next(each for each in edition.program.examples if each.title == example.title)


def run_examples(rules: Rules) -> Iterator[Outcome]:
    """`rules` must have been loaded with their examples."""
    with compiling():
        rules.compile()
    for example in rules.model.examples:
        failure = None if example.superseded_by else failure_of(rules, example)
        yield Outcome(example.title, example.variant, example.superseded_by, failure)


def judged_examples(rules: Rules) -> Iterator[tuple[Status, Outcome]]:
    """An example is changed, not failed, if it passes under the rules that it was written for."""
    request = rules.request

    @cache
    def passing_alone(variant: str | None) -> set[str]:
        alone = replace(request, variants={variant: request.variants[variant]} if variant else {}, settings={})
        try:
            outcomes = run_examples(rules.asking(alone)) if alone != request else ()
            return {outcome.title for outcome in outcomes if outcome.failure is None}
        except RulesError:  # The variant needs another, so it has no rules of its own to pass under.
            return set()

    for outcome in run_examples(rules):
        if outcome.superseded_by:
            yield "superseded", outcome
        elif outcome.failure is None:
            yield "passed", outcome
        else:
            yield "changed" if outcome.title in passing_alone(outcome.variant) else "failed", outcome


def failure_of(rules: Rules, example: Example) -> str | None:
    """Why the example does not hold, if it does not."""
    if example.problems:
        return str(CompileError(*example.problems))
    try:
        Rehearsal(*script_of(rules, example)).run()
    except RulesError as failure:
        return str(failure)
    return None
