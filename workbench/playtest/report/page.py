"""A playtest or a comparison as one web page that needs no other file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ...presentation.scene import geometry
from ...presentation.scene.planning import spaces_alone
from ..random_picks import ONE_PICK_IN
from ..results import Compared, Result
from ..statistics.analysis import Analysis
from ..statistics.intervals import FEWEST_GAMES, Estimate
from . import changes, charts, words

_MOST_CHARTED = 4  # measures in a sweep, and its other changes
_MOST_LINES = 8


@dataclass(frozen=True)
class HeatMap:
    meaning: str
    box: Sequence[float]
    spaces: list[tuple[str, geometry.Space, Estimate | None, str | None]]  # each with its name, figure and colour
    scale: list[str]  # colours, from 0 to `most`
    most: float


def page_of(result: Result) -> str:
    plan = result.plan
    assert result.analysis is not None
    return _render(
        "playtest.html.jinja",
        result=result,
        counts=result.counts,
        analysis=result.analysis,
        histogram=charts.histogram({"": result.lengths}) if result.lengths else None,
        heat=_heat_map(result, result.analysis),
        has_random_picks=bool(plan.has_random_picks and not plan.is_all_random and plan.layout.random_picks),
    )


def page_of_comparison(compared: Compared, folders: Mapping[str, str]) -> str:
    """`folders` has the place of each set of rules' own report."""
    lengths = {name: result.lengths for name, result in compared.results.items()}
    return _render(
        "comparison.html.jinja",
        compared=compared,
        counts=compared.results[compared.base].counts,
        folders=folders,
        histogram=charts.histogram(lengths) if any(lengths.values()) and not compared.sweep else None,
        sweep=[*_sweep_charts(compared)],
    )


def _sweep_charts(compared: Compared) -> Iterator[tuple[str, Markup]]:
    if not compared.sweep:
        return
    prefix = f"{compared.sweep} = "
    swept = {name.removeprefix(prefix): own for name, own in compared.results.items() if name.startswith(prefix)}
    analyses = [result.analysis for result in swept.values() if result.analysis]
    seats = {seat.name: [own.seats[place].wins for own in analyses] for place, seat in enumerate(analyses[0].seats)}
    yield "Wins by seat", charts.sweep([*swept], seats, is_share=True)
    for field in dict.fromkeys(start.field for own in analyses for start in own.starts):
        wins = [{start.value: start.wins for start in own.starts if start.field == field} for own in analyses]
        if len(values := sorted({value for own in wins for value in own})) <= _MOST_LINES:
            lines = {value: [own.get(value) for own in wins] for value in values}
            yield f"Wins by start: {words.spaced(field)}", charts.sweep([*swept], lines, is_share=True)
    means = [("Decisions in a game", [own.mean_length for own in analyses])]
    for place, measure in enumerate(analyses[0].measures[:_MOST_CHARTED]):
        means.append((measure.name, [own.measures[place].mean for own in analyses]))
    for title, line in means:
        yield title, charts.sweep([*swept], {title: line}, is_share=False)

    details = changes.clearest(own for differences in compared.differences.values() for own in differences)
    others = {changes.label_of(own): own for own in details if own.topic not in ("starts", "measures")}
    for label, detail in [*others.items()][:_MOST_CHARTED]:
        found = {compared.base: detail.base} | {
            name: own.variant
            for name, differences in compared.differences.items()
            for own in differences
            if (own.topic, own.name) == (detail.topic, detail.name)
        }
        line = [found.get(prefix + value) for value in swept]
        yield label[:1].upper() + label[1:], charts.sweep([*swept], {label: line}, is_share=detail.is_share)


def _heat_map(result: Result, analysis: Analysis) -> HeatMap | None:
    heat = result.plan.layout.heat
    if heat is None or not analysis.heat:
        return None
    spaces = geometry.spaces_of(spaces_alone(result.plan.rules.model.boards[heat.board]))
    most = max(own.value for own in analysis.heat.values())
    # The scale starts at 0, so that noise on an even board does not look like a pattern.
    return HeatMap(
        meaning=heat.meaning,
        box=geometry.bounds([point for space in spaces.values() for point in space.extremes], 6),
        spaces=[
            (name, space, own := analysis.heat.get(name), charts.heat_colour(own.value / most) if own else None)
            for name, space in spaces.items()
        ],
        scale=[charts.heat_colour(step / 5) for step in range(6)],
        most=most,
    )


def _widest(estimates: Iterable[Estimate | None]) -> float:
    """How far from 0 a column of intervals reaches. One from too few games would squeeze all the others."""
    ends = [abs(end or 0) for own in estimates if own and not own.too_few for end in (own.low, own.high)]
    return max(ends, default=0) or 1


def _with_code(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]*)`", r"<code>\1</code>", str(escape(text))))


def _render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(**values)


@cache
def _environment() -> Environment:
    loader = PackageLoader(__package__ or "")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(words=words, changes=changes, FEWEST_GAMES=FEWEST_GAMES, ONE_PICK_IN=ONE_PICK_IN)
    environment.filters.update(widest=_widest, with_code=_with_code)
    return environment
