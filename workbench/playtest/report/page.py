"""A playtest or a comparison as one web page that needs no other file."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ...presentation.scene import geometry
from ...presentation.scene.planning import spaces_alone
from ...simulation.picks import ONE_PICK_IN
from ...words import capitalised, spoken
from ..names import Names
from ..results import Compared, Result
from ..statistics.analysis import Analysis
from ..statistics.cards import CardFigures
from ..statistics.intervals import FEWEST_GAMES, Estimate
from . import changes, charts, course, words
from .charts import Chart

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
    plan, decks = result.plan, defaultdict[str, list[CardFigures]](list)
    for card in result.analysis.cards:
        decks[card.deck].append(card)
    return render(
        "playtest.html.jinja",
        result=result,
        counts=result.counts,
        analysis=result.analysis,
        names=Names(plan.rules),
        decks={deck: sorted(cards, key=_strongest_first) for deck, cards in decks.items()},
        course_charts=[_histogram({"": result}), *_lead_charts(result.analysis)],
        heat=_heat_map(result, result.analysis),
        has_random_picks=plan.has_random_picks and not plan.is_all_random and plan.program.has_picks,
    )


def page_of_comparison(compared: Compared, folders: Mapping[str, str]) -> str:
    """`folders` has the place of each set of rules' own report, if there is one."""
    return render(
        "comparison.html.jinja",
        compared=compared,
        counts=compared.results[compared.base].counts,
        names=changes.names_of(compared),
        folders=folders,
        all_charts=[*_sweep_charts(compared, compared.sweep)] if compared.sweep else [_histogram(compared.results)],
    )


def _strongest_first(card: CardFigures) -> tuple[bool, bool, float]:
    effect = card.winning
    return effect is None, not (effect and effect.is_measured), -effect.change.value if effect else 0


def _histogram(results: Mapping[str, Result]) -> Chart | None:
    if all(result.counts.rounds for result in results.values()):
        return charts.histogram("rounds", {name: result.tally.rounds for name, result in results.items()})
    return charts.histogram("decisions", {name: result.tally.lengths for name, result in results.items()})


def _lead_charts(analysis: Analysis) -> Iterator[Chart | None]:
    rounds = [own for own in analysis.lead.rounds if own.winners and not own.winners.too_few] if analysis.lead else []
    if len(rounds) > 1:
        numbers = [str(own.round) for own in rounds]
        standings = {"the winner": [own.winners for own in rounds], "the others": [own.losers for own in rounds]}
        yield charts.lines("How the players stand", "after round", numbers, standings, is_share=False)
        leaders = [own.leader_wins if own.leader_wins and not own.leader_wins.too_few else None for own in rounds]
        yield charts.lines("How often the leader goes on to win", "after round", numbers, {"": leaders}, is_share=True)


def _sweep_charts(compared: Compared, name: str) -> Iterator[Chart | None]:
    prefix, names = f"{name} = ", changes.names_of(compared)
    swept = changes.swept(compared)
    analyses = [result.analysis for result in swept.values()]

    def chart(title: str, lines: Mapping[str, Sequence[Estimate | None]], *, is_share: bool) -> Chart | None:
        return charts.lines(capitalised(title), name, [*swept], lines, is_share=is_share)

    seats = {seat.name: [own.seats[place].wins for own in analyses] for place, seat in enumerate(analyses[0].seats)}
    yield chart("Wins by seat", seats, is_share=True)
    for field in dict.fromkeys(start.field for own in analyses for start in own.starts if not start.restates):
        wins = [{start.title: start.wins for start in own.starts if start.field == field} for own in analyses]
        if len(values := sorted({value for own in wins for value in own})) <= _MOST_LINES:
            lines = {value: [own.get(value) for own in wins] for value in values}
            yield chart(f"Wins by {names[compared.base].field(field).lower()}", lines, is_share=True)
    cards = [changes.swept_card(compared, result) for result in swept.values()]
    if card := next(filter(None, cards), None):
        effects = [own.winning.change if own and own.winning and own.winning.is_measured else None for own in cards]
        yield chart(f"What {card.title} adds to the chance of winning", {"": effects}, is_share=True)
    means = [("Decisions in a game", [own.mean_length for own in analyses])]
    if analyses[0].mean_rounds:
        means = [("Rounds in a game", [own.mean_rounds for own in analyses])]
    for place, measure in enumerate(analyses[0].measures[:_MOST_CHARTED]):
        means.append((measure.name, [own.measures[place].mean for own in analyses]))
    for title, line in means:
        yield chart(title, {"": line}, is_share=False)

    details = changes.clearest(own for differences in compared.differences.values() for own in differences)
    others = {
        changes.label_of(own, names[compared.base]): own for own in details if own.topic not in ("starts", "measures")
    }
    for label, detail in [*others.items()][:_MOST_CHARTED]:
        by_side = {compared.base: detail.base} | {
            side: own.variant
            for side, differences in compared.differences.items()
            for own in differences
            if (own.topic, own.name) == (detail.topic, detail.name)
        }
        yield chart(label, {"": [by_side.get(prefix + value) for value in swept]}, is_share=detail.is_share)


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


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(**values)


@cache
def _environment() -> Environment:
    loader = PackageLoader(__package__ or "")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(words=words, changes=changes, charts=charts, course=course, spoken=spoken)
    environment.globals.update(FEWEST_GAMES=FEWEST_GAMES, ONE_PICK_IN=ONE_PICK_IN)
    environment.filters.update(capitalised=capitalised, widest=_widest, with_code=_with_code)
    return environment
