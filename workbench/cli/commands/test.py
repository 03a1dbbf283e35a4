"""`rulewright test`"""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict
from functools import partial
from textwrap import indent
from typing import TYPE_CHECKING

from ...project import Rules
from ..options import AsJson, GameArgument, Settings, Variants, parse_settings
from ..output import counted, remark, show, show_json
from ..watching import Watch, run_or_watch

if TYPE_CHECKING:
    from ...project.examples import Outcome, Status

NAME = "test"
_STATUSES: tuple[Status, ...] = ("passed", "failed", "changed", "superseded")


def command(
    game: GameArgument,
    variants: Variants = None,
    settings: Settings = None,
    watch: Watch = False,
    as_json: AsJson = False,
) -> None:
    """Run a game's examples. With a variant, run its examples too and tell which of the game's it changes."""
    from ...project.examples import judged_examples

    def test(rules: Rules) -> bool:
        results = []
        for status, outcome in judged_examples(rules):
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
