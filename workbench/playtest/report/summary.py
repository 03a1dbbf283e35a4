"""A playtest or a comparison in a screenful of text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from shutil import get_terminal_size
from textwrap import TextWrapper

from ..results import Compared, Finding, Result
from .changes import label_of, units_of
from .words import amount, conditions, interval, percent, with_interval

_NARROWEST, _WIDEST = 40, 110
_MOST_ROWS = 12  # of one table


def summary_of(result: Result) -> str:
    counts = result.counts
    lines = [counts.title, conditions(counts), *_findings(result.findings)]
    for heading, rows in _tables(result):
        lines += ["", heading, *_aligned(rows[:_MOST_ROWS])] if rows else []
    return "\n".join([*lines, "", *_length_and_speed(result)])


def summary_of_comparison(compared: Compared) -> str:
    counts = compared.results[compared.base].counts
    pairing = "Each set of rules played the same seeds." if compared.is_paired else "The seeds were not paired."
    lines = [compared.title, f"{conditions(counts)} {pairing}", *_findings(compared.findings)]
    for name, differences in compared.differences.items():
        rows = [("", compared.base, name, "change")]
        for own in (own for own in differences if own.is_main):
            unit, change_unit = units_of(own)
            rows.append(
                (label_of(own), unit(own.base.value), unit(own.variant.value), with_interval(own.change, change_unit))
            )
        lines += ["", *_aligned(rows)]
    return "\n".join([*lines, "", "The intervals of all the changes hold together with 95% confidence."])


def _findings(findings: list[Finding]) -> Iterator[str]:
    width = max(_NARROWEST, min(get_terminal_size().columns, _WIDEST))
    wrapper = TextWrapper(width, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)
    for about, group in groupby(findings, key=lambda finding: finding.about):
        yield f"\n{about}" if about else ""
        yield from (wrapper.fill(finding.text) for finding in group)


def _tables(result: Result) -> Iterator[tuple[str, list[tuple[str, ...]]]]:
    counts, analysis = result.counts, result.analysis
    shares = {topic: dict(own) for topic, own in analysis.shares.items()} if analysis else {}
    wins = {f"{name} wins": number for name, number in zip(counts.players, counts.wins, strict=True)}
    if analysis:
        shares["results"] |= {f"{seat.name} wins": seat.wins for seat in analysis.seats if seat.wins}
    others = {"nobody wins": counts.draws, "the win is shared": counts.shared_wins}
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


def _aligned(rows: Sequence[tuple[str, ...]]) -> list[str]:
    """Words go to the left, and the numbers between them to the right."""
    first, *middle, _ = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(["", row[0].ljust(first), *map(str.rjust, row[1:-1], middle), row[-1]]).rstrip() for row in rows]


def _length_and_speed(result: Result) -> Iterator[str]:
    counts = result.counts
    if counts.finished:
        least, median, most = (f"{counts.length[key]:,}" for key in ("least", "median", "most"))
        mean = result.analysis and result.analysis.mean_length
        on_average = f" and the mean {with_interval(mean, amount)}" if mean else ""
        yield f"A game takes {least} to {most} decisions; the median is {median}{on_average}."
    if seconds := counts.seconds:
        speed = f"{counts.games / seconds:,.1f} games and {counts.decisions / seconds:,.0f} decisions a second"
        yield f"Playing took {seconds:.2f} s on the {counts.engine} engine: {speed}."
