"""Charts as plain geometry, which `templates/parts.html.jinja` draws as SVG."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10, sqrt
from typing import NamedTuple

from ...presentation.looks.colours import mix
from ..statistics.intervals import Estimate

# Okabe and Ito's colours, which stay apart for the colour-blind.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#b8a800")
_HEAT = ("#fff7c2", "#fdb04e", "#ec3d24", "#a30026")
_MOST_BARS = 40
_MOST_LABELS = 12
_TAIL = 0.005  # the share of the longest games that goes into the last bar
WIDTH, HEIGHT = 400, 170  # of the plot, without its labels


class Point(NamedTuple):
    x: float
    y: float
    low: float
    high: float


class Series(NamedTuple):
    name: str
    colour: str
    points: list[Point]


@dataclass(frozen=True)
class Chart:
    """All places are in the plot's own units, with y downwards."""

    title: str
    across: str  # what the x axis shows
    x_labels: list[tuple[float, str]]
    y_labels: list[tuple[float, str]]
    series: list[Series]
    bar_width: float = 0  # 0 for lines


class _Scale:
    def __init__(self, least: float, most: float, start: float, end: float) -> None:
        self._least, self._start, self._slope = least, start, (end - start) / (most - least or 1)

    def __call__(self, value: float) -> float:
        return round(self._start + (value - self._least) * self._slope, 1)


def histogram(unit: str, lengths: Mapping[str, Mapping[int, int]]) -> Chart | None:
    """The share of games of each length, for one set of rules or several. None if all are equally long."""
    lengths = {name: own for name, own in lengths.items() if own}
    if len({length for own in lengths.values() for length in own}) < 2:
        return None
    least, most = min(min(own) for own in lengths.values()), max(map(_before_tail, lengths.values()))
    games = min(sum(own.values()) for own in lengths.values())
    width = ceil((most - least + 1) / min(_MOST_BARS, 5 + sqrt(games)))
    bars, shares = (most - least) // width + 1, {}
    for name, own in lengths.items():
        counts = Counter[int]()
        for length, number in own.items():
            counts[(min(length, most) - least) // width] += number
        shares[name] = [counts[bar] / counts.total() for bar in range(bars)]
    x = _Scale(least - 0.5, least + bars * width - 0.5, 0, WIDTH)
    y, y_labels = _upwards(0, max(map(max, shares.values())), is_share=True)
    series = [
        Series(
            name,
            colour,
            [Point(x(least + (bar + 0.5) * width - 0.5), *[y(share)] * 3) for bar, share in enumerate(own)],
        )
        for (name, own), colour in zip(shares.items(), _COLOURS, strict=False)
    ]
    ticks = [tick for tick in _ticks(least, max(most, least + 1)) if least <= tick <= most and tick == int(tick)]
    is_clipped = any(max(own) >= least + bars * width for own in lengths.values())
    across = f"{unit} in a game" + " (the last takes in all longer games)" * is_clipped
    labels = [(x(tick), f"{tick:,.0f}") for tick in ticks]
    return Chart("How long games last", across, labels, y_labels, series, 0.9 * WIDTH / bars * (len(series) == 1))


def lines(
    title: str, across: str, values: Sequence[str], figures: Mapping[str, Sequence[Estimate | None]], *, is_share: bool
) -> Chart | None:
    """A figure for each value, with its interval. Numbers are spaced as numbers."""
    are_numbers = all(re.fullmatch(r"-?[0-9]+", value) for value in values)
    places = [*map(int, values)] if are_numbers else [*range(len(values))]
    spans = {
        name: sorted((place, *_span(own)) for place, own in zip(places, estimates, strict=True) if own)
        for name, estimates in figures.items()
    }
    if not (ends := [end for own in spans.values() for _, *span in own for end in span]):
        return None
    x = _Scale(min(places), max(places), 14, WIDTH - 14)
    y, y_labels = _upwards(min(ends), max(ends), is_share=is_share)
    series = [
        Series(
            name,
            _COLOURS[line % len(_COLOURS)],
            [Point(x(at) + 3 * line - 1.5 * (len(spans) - 1), *map(y, span)) for at, *span in own],
        )
        for line, (name, own) in enumerate(spans.items())
    ]
    labels = sorted((x(place), value[:14]) for place, value in zip(places, values, strict=True))
    room = min(_MOST_LABELS, WIDTH // (8 * max(len(label) + 1 for _, label in labels)))
    return Chart(title, across, labels[:: ceil(len(labels) / room)], y_labels, series)


def heat_colour(share: float) -> str:
    place = min(int(position := share * (len(_HEAT) - 1)), len(_HEAT) - 2)
    return mix(_HEAT[place], _HEAT[place + 1], position - place)


def _span(estimate: Estimate) -> tuple[float, float, float]:
    value = estimate.value
    return value, value if estimate.low is None else estimate.low, value if estimate.high is None else estimate.high


def _upwards(least: float, most: float, *, is_share: bool) -> tuple[_Scale, list[tuple[float, str]]]:
    if least == most:
        least, most = (0, 1) if is_share else (least - 1, most + 1)
    ticks = _ticks(least, most)
    y = _Scale(ticks[0], ticks[-1], HEIGHT, 0)
    return y, [(y(tick), f"{tick * 100:z.6g}%" if is_share else f"{tick:z,.10g}") for tick in ticks]


def _ticks(least: float, most: float) -> list[float]:
    """A few round numbers that reach from below the least to above the most."""
    unit = 10.0 ** floor(log10((most - least) / 5))
    step = next(unit * times for times in (1, 2, 5, 10) if (most - least) / (unit * times) <= 6)
    return [count * step for count in range(floor(least / step + 1e-9), ceil(most / step - 1e-9) + 1)]


def _before_tail(lengths: Mapping[int, int]) -> int:
    left = _TAIL * sum(lengths.values())
    return next(length for length in sorted(lengths, reverse=True) if (left := left - lengths[length]) < 0)
