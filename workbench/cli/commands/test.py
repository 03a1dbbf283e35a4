"""`rulewright test`"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cache, partial
from textwrap import indent
from typing import TYPE_CHECKING, Literal

from ...project import Rules
from ...runtime.errors import RulesError
from ..options import AsJson, GameArgument, Settings, Variants, parse_settings
from ..output import counted, remark, show, show_json
from ..watching import Watch, run_or_watch

if TYPE_CHECKING:
    from ...project.examples import Outcome

NAME = "test"
Status = Literal["passed", "failed", "changed", "superseded"]
_STATUSES: tuple[Status, ...] = ("passed", "failed", "changed", "superseded")


def command(
    game: GameArgument,
    variants: Variants = None,
    settings: Settings = None,
    watch: Watch = False,
    as_json: AsJson = False,
) -> None:
    """Run a game's examples. With a variant, run its examples too and tell which of the game's it changes."""

    def test(rules: Rules) -> bool:
        results = []
        for status, outcome in _judged(rules):
            results.append((status, outcome))
            if not as_json:
                _report(status, outcome)
        counts = Counter(status for status, _ in results)
        if as_json:
            examples = [{"status": status, **asdict(outcome)} for status, outcome in results]
            totals: dict[str, object] = {status: counts[status] for status in _STATUSES}
            show_json(totals | {"examples": examples})
        else:
            _sum_up(counts)
        return not counts["failed"]

    run_or_watch(partial(Rules.find, game, variants or (), parse_settings(settings), examples=True), test, watch=watch)


def _judged(rules: Rules) -> Iterator[tuple[Status, Outcome]]:
    """An example is changed, not failed, if it passes under the rules that it was written for."""
    from ...project.examples import run_examples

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


def _report(status: Status, outcome: Outcome) -> None:
    owner = f"by {outcome.superseded_by}" if outcome.superseded_by else outcome.variant
    label = {"passed": "ok", "failed": "FAILED"}.get(status, status)
    show(f"{label:10}  {outcome.title}" + (f"  ({owner})" if owner else ""))
    if outcome.failure:
        detail = outcome.failure.replace("error: ", "now: ", 1) if status == "changed" else outcome.failure
        show(indent(detail, " " * 4) + "\n")


def _sum_up(counts: Counter[Status]) -> None:
    if not counts:
        remark('This game has no examples. One starts with a line such as `example "A full row wins":`.')
    if counts["changed"]:
        changed = counted(counts["changed"], "example")
        show(f'{changed} changed. If that is meant, a variant can say `supersedes "TITLE"`.')
    if counts["superseded"]:
        show(f"{counted(counts['superseded'], 'example')} superseded.")
    show(f"{counts['passed']} passed, {counts['failed']} failed")
