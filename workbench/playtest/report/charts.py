"""Charts as SVG that can stand inside a web page."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO
from math import ceil, sqrt

from markupsafe import Markup
from matplotlib import colormaps, rc_context
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ..statistics.intervals import Estimate

# Okabe and Ito's colours, which stay apart for the colour-blind.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#b8a800")
_MOST_BARS = 40
_TAIL = 0.005  # the share of the longest games that goes into the last bar


def histogram(lengths: Mapping[str, Mapping[int, int]]) -> Markup:
    """The share of games of each length, for one set of rules or several."""
    lengths = {name: own for name, own in lengths.items() if own}
    least, most = min(min(own) for own in lengths.values()), max(map(_before_tail, lengths.values()))
    games = min(sum(own.values()) for own in lengths.values())
    width = ceil((most - least + 1) / min(_MOST_BARS, 5 + sqrt(games)))
    edges = [edge - 0.5 for edge in range(least, most + width + 1, width)]
    svg = StringIO()
    with _chart(svg, 7.6, 2.3) as axes:
        for place, (name, own) in enumerate(lengths.items()):
            total = sum(own.values())
            style = {"rwidth": 0.9} if len(lengths) == 1 else {"histtype": "step", "linewidth": 1.6}
            clipped, shares = [min(length, most) for length in own], [number / total for number in own.values()]
            axes.hist(clipped, edges, weights=shares, label=name, color=_colour(place), **style)
        is_clipped = any(max(own) > edges[-1] for own in lengths.values())
        axes.set_xlabel("decisions in a game" + " (the last bar takes in all longer games)" * is_clipped)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        if len(lengths) > 1:
            axes.legend(frameon=False)
    return _inline(svg)


def sweep(values: Sequence[str], lines: Mapping[str, Sequence[Estimate | None]], *, is_share: bool) -> Markup:
    """A figure for each value of a setting, with its interval. Numbers are spaced as numbers."""
    are_numbers = all(re.fullmatch(r"-?[0-9]+", value) for value in values)
    places = [*map(int, values)] if are_numbers else [*range(len(values))]
    nudge = (max(places) - min(places)) / 120
    svg = StringIO()
    with _chart(svg, 4.6, 2.7) as axes:
        for place, (name, estimates) in enumerate(lines.items()):
            points = sorted(
                ((x, own) for x, own in zip(places, estimates, strict=True) if own), key=lambda point: point[0]
            )
            xs = [x + nudge * (place - (len(lines) - 1) / 2) for x, _ in points]
            errors = [[own.value - (own.value if own.low is None else own.low) for _, own in points]]
            errors.append([(own.value if own.high is None else own.high) - own.value for _, own in points])
            axes.errorbar(
                xs, [own.value for _, own in points], errors, fmt="o-", markersize=4, label=name, color=_colour(place)
            )
        axes.set_xticks(places, [value[:14] for value in values], rotation=45 * (sum(map(len, values)) > 40))
        if is_share:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        if len(lines) > 1:
            axes.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5))
    return _inline(svg)


def heat_colour(share: float) -> str:
    return to_hex(colormaps["YlOrRd"](0.04 + 0.86 * share))


def _colour(place: int) -> str:
    return _COLOURS[place % len(_COLOURS)]


def _before_tail(lengths: Mapping[int, int]) -> int:
    left = _TAIL * sum(lengths.values())
    return next(length for length in sorted(lengths, reverse=True) if (left := left - lengths[length]) < 0)


@contextmanager
def _chart(svg: StringIO, width: float, height: float) -> Iterator[Axes]:
    """Text stays text, which the browser sets in the page's font. A `$` in it is not mathematics."""
    settings = {"svg.fonttype": "none", "svg.hashsalt": "playtest", "text.parse_math": False, "font.size": 9}
    with rc_context(settings), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure((width, height), layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_axisbelow(True)
        axes.grid(axis="y", color="#e6e6e6")
        yield axes
        figure.savefig(
            svg, format="svg", transparent=True, metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
        )


def _inline(svg: StringIO) -> Markup:
    text = svg.getvalue()
    return Markup(re.sub(r' xmlns(:xlink)?="[^"]*"', "", text[text.index("<svg") :], count=2))
