"""Runs a game's examples, each under the settings that it asks for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..compiler.diagnostics import CompileError
from ..compiler.model import Example
from ..runtime import program
from ..runtime.edition import Edition
from ..runtime.errors import RulesError
from ..runtime.rehearsal import Rehearsal
from .engines import compiling
from .rules import Rules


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


def failure_of(rules: Rules, example: Example) -> str | None:
    """Why the example does not hold, if it does not."""
    if example.problems:
        return str(CompileError(*example.problems))
    try:
        Rehearsal(*script_of(rules, example)).run()
    except RulesError as failure:
        return str(failure)
    return None
