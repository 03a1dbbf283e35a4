"""Numbers and lists as a report writes them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..counts import Counts
from ..statistics.intervals import Estimate

Unit = Callable[[float], str]
TOO_FEW = "too few games"
BRACKETS = "A range beside a figure shows where the true value lies."
# What was done to a card, for each way of measuring it.
WAYS = {
    "taken": "taking it when there is a choice",
    "dealt": "getting it in place of another card",
    "drawn": "drawing it in place of another of one's own",
    "refused": "taking it rather than always refusing it",
}
MEASURED_BY = {
    "taken": "taking it",
    "dealt": "the deal",
    "drawn": "drawing it",
    "refused": "refusing it",
    "held": "not measured",
}
_MOST_LISTED = 8


def percent(share: float) -> str:
    """A share that is nearly none or nearly all does not round to it."""
    return f"{share:.1%}" if share in (0, 1) or 0.0005 <= share < 0.9995 else "<0.1%" if share < 0.5 else ">99.9%"


def points(change: float) -> str:
    return f"{change * 100:+z.1f}"


def amount(number: float) -> str:
    return f"{number:z,.{0 if abs(number) >= 100 else 1 if abs(number) >= 10 else 2}f}"


def change(number: float) -> str:
    written = f"{number:.3f}" if 0 < abs(number) < 0.005 else amount(number)  # Its sign may be what matters.
    return written if written.startswith("-") else f"+{written}"


def interval(estimate: Estimate, unit: Unit) -> str:
    return (
        TOO_FEW if estimate.low is None or estimate.high is None else f"{unit(estimate.low)} to {unit(estimate.high)}"
    )


def with_interval(estimate: Estimate, unit: Unit, noun: str = "") -> str:
    caveat = f"; {TOO_FEW}" * (estimate.too_few and estimate.low is not None)
    return f"{unit(estimate.value)}{f' {noun}' * bool(noun)} ({interval(estimate, unit)}{caveat})"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def listed(names: Sequence[str], most: int = _MOST_LISTED) -> str:
    shown = [*names] if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def spaced(name: str) -> str:
    return name.replace("_", " ")


def conditions(counts: Counts) -> str:
    return f"Games: {counts.games:,}. {lineup(counts)} Seed: {counts.seed}."


def lineup(counts: Counts) -> str:
    bots = ", ".join(counts.bots if len(set(counts.bots)) > 1 else counts.bots[:1])
    return f"Players: {len(counts.players)}. Bots: {bots}."


def caution(counts: Counts) -> str:
    return "Random bots have no strategy, so try bots that think as well." * (set(counts.bots) == {"random"})


def widest_gap(changes: Sequence[Estimate]) -> str:
    """What was not found may still be there."""
    return f"{max(max(abs(change.low or 0), abs(change.high or 0)) for change in changes) * 100:.1f} percentage points"
