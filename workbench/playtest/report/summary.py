"""A playtest or a comparison in a screenful of text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from shutil import get_terminal_size
from textwrap import fill

from ..names import Names
from ..results import Compared, Finding, Result
from ..statistics.figures import NOBODY, SHARED
from .changes import label_of, names_of, overview, units_of
from .words import BRACKETS, caution, conditions, interval, percent, with_interval

_NARROWEST, _WIDEST = 40, 110
_MOST_ROWS = 16  # of one table


def summary_of(result: Result) -> str:
    counts = result.counts
    lines = [counts.title, wrapped(f"{conditions(counts)} {caution(counts)} {BRACKETS}".replace("  ", " "))]
    for answer in result.answers:
        lines += ["", wrapped(f"{answer.question} {answer.verdict}"), *_bullets(answer.findings)]
    for heading, rows in [*_tables(result), _factions(result)]:
        lines += ["", heading, *aligned(rows[:_MOST_ROWS])] if rows else []
    return "\n".join([*lines, *_speed(result)])


def summary_of_comparison(compared: Compared) -> str:
    counts = compared.results[compared.base].counts
    pairing = "Each set of rules played the same seeds." if compared.is_paired else "The seeds were not paired."
    lines = [compared.title, wrapped(f"{conditions(counts)} {pairing} {BRACKETS}")]
    lines += ["", *aligned(overview(compared))] if compared.sweep else []
    for about, findings in groupby(compared.findings, key=lambda finding: finding.about):
        lines += ["", about, *_bullets(findings)]
    names = names_of(compared)
    for name, differences in () if compared.sweep else compared.differences.items():
        rows = [("", compared.base, name, "change")]
        for own in (own for own in differences if own.is_main):
            unit, change_unit = units_of(own)
            rows.append(
                (
                    label_of(own, names[name]),
                    unit(own.base.value),
                    unit(own.variant.value),
                    with_interval(own.change, change_unit),
                )
            )
        lines += ["", *aligned(rows)]
    return "\n".join(lines)


def wrapped(text: str, bullet: str = "") -> str:
    width = max(_NARROWEST, min(get_terminal_size().columns, _WIDEST))
    return fill(text, width, initial_indent=bullet, subsequent_indent=" " * len(bullet), break_on_hyphens=False)


def _bullets(findings: Iterable[Finding]) -> list[str]:
    return [wrapped(finding.text, "- ") for finding in findings]


def _tables(result: Result) -> Iterator[tuple[str, list[tuple[str, ...]]]]:
    counts, analysis = result.counts, result.analysis
    shares = {topic: dict(own) for topic, own in analysis.shares.items()}
    wins = {f"{name} wins": number for name, number in zip(counts.players, counts.wins, strict=True)}
    shares["results"] |= {f"{seat.name} wins": seat.wins for seat in analysis.seats if seat.wins}
    others = {NOBODY: counts.draws, SHARED: counts.shared_wins}
    for heading, topic, numbers, total in [
        ("Results", "results", wins | {label: number for label, number in others.items() if number}, counts.finished),
        ("Endings", "endings", counts.endings, counts.finished),
        ("Unfinished", "stopped", counts.stopped, counts.games),
    ]:
        known = shares.get(topic, {})
        yield (
            heading,
            [
                (
                    label,
                    f"{number:,}",
                    percent(number / total),
                    f"({interval(known[label], percent)})" if label in known else "",
                )
                for label, number in numbers.items()
                if total
            ],
        )


def _factions(result: Result) -> tuple[str, list[tuple[str, ...]]]:
    faction = result.plan.layout.faction
    starts = [start for start in result.analysis.starts if faction and start.field == faction.name]
    rows: list[tuple[str, ...]] = [
        (start.title, f"{start.players:,}", percent(start.wins.value), f"({interval(start.wins, percent)})")
        for start in starts
        if start.wins
    ]
    field = Names(result.plan.rules).field(starts[0].field).lower() if starts else ""
    return f"Times played, and wins, by {field}", rows


def aligned(rows: Sequence[tuple[str, ...]]) -> list[str]:
    """Words go to the left, and the numbers between them to the right."""
    first, *middle, _ = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(["", row[0].ljust(first), *map(str.rjust, row[1:-1], middle), row[-1]]).rstrip() for row in rows]


def _speed(result: Result) -> Iterator[str]:
    counts = result.counts
    if seconds := counts.seconds:
        speed = f"{counts.games / seconds:,.1f} games and {counts.decisions / seconds:,.0f} decisions a second"
        yield f"\nPlaying took {seconds:.2f} s on the {counts.engine} engine: {speed}."
