"""Whether every seat and every start has the same chance."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..names import Names
from ..results import Answer, Finding, Result
from ..statistics.intervals import Estimate
from ..statistics.standing_out import standing_out
from ..statistics.starts import Start
from .words import counted, listed, percent, widest_gap, with_interval

FAIR, HARD = "Is it fair?", "How hard is it?"
_SLIGHT = 0.05  # a gap in wins that few people would notice
_MOST_STARTS = 2  # of the best of one sort, and of the worst; the table has the rest


def fairness(result: Result, names: Names) -> Answer:
    counts, analysis, wins = result.counts, result.analysis, result.analysis.seats[0].wins
    if wins is None or wins.too_few:
        text = f"With {counted(counts.finished, 'finished game')}, there are too few games to judge the balance."
        return Answer(FAIR, "Too few games to say.", [Finding("seats", "remark", text)])
    starts = [start for start in analysis.starts if not start.restates]
    findings = [finding for _, own in groupby(starts, lambda start: start.field) for finding in _starts([*own], names)]
    if counts.is_cooperative:
        overall = Finding("seats", "remark", f"The bots win {with_interval(wins, percent, 'of finished games')}.")
        return Answer(HARD, f"These bots win {wins.value:.0%} of the time.", [overall, *findings])
    findings = sorted([*_seats(result), *findings], key=lambda finding: finding.weight)
    sorts = [("seat", seat.edge) for seat in analysis.seats]
    sorts += [(names.field(start.field).lower(), start.edge) for start in starts if start.basis == "experiment"]
    edges, clear = [edge for _, edge in sorts if edge], [(sort, edge) for sort, edge in sorts if edge and edge.is_clear]
    if len(set(counts.bots)) > 1:
        verdict = "These games cannot say, as the seats have different bots."
    elif clear:
        causes, gap = [*dict.fromkeys(f"the {sort}" for sort, _ in clear)], max(abs(edge.value) for _, edge in clear)
        verdict = f"{listed(causes)} make{'s' * (len(causes) == 1)} a"
        verdict = f"No: {verdict} difference." if gap >= _SLIGHT else f"Nearly: {verdict} slight difference."
    elif all(edge.margin < 2 * _SLIGHT and not edge.too_few for edge in edges):
        verdict = "Yes, as far as these games show."
    else:
        verdict = "Nothing unfair shows, but more games are needed to be sure."
    return Answer(FAIR, verdict, findings)


def _seats(result: Result) -> Iterator[Finding]:
    is_mixed, seats = len(set(result.counts.bots)) > 1, result.analysis.seats
    edges = [(seat, seat.edge) for seat in seats if seat.edge]
    for seat in (found := [*standing_out(edges)]):
        assert seat.wins and seat.edge
        others = f"the other seat{'s' * (len(seats) > 2)}"
        text = f"{seat.name}{f' ({seat.bot})' * is_mixed} wins {_against(seat.wins, seat.edge, others)}."
        yield Finding("seats", "difference", text)
    if not found:
        text = f"No seat is clearly better than another. A gap of up to {widest_gap([own for _, own in edges])}"
        yield Finding("seats", "remark", f"{text} could have been missed.")


def _against(wins: Estimate, edge: Estimate, others: str) -> str:
    return f"{with_interval(wins, percent, 'of the time')}, against {percent(wins.value - edge.value)} for {others}"


def _starts(starts: Sequence[Start], names: Names) -> Iterator[Finding]:
    field, edges = names.field(starts[0].field).lower(), [(start, start.edge) for start in starts if start.edge]
    found = [*standing_out(edges)]
    best, worst = ([own for own in found if own.edge and own.edge.value * sign > 0] for sign in (1, -1))
    for start in best[:_MOST_STARTS] + worst[:_MOST_STARTS]:
        assert start.wins and start.edge
        who = f"The {field}" if start.value == "yes" else f"A player whose {field} is {start.title}"
        text = f"{who} wins {_against(start.wins, start.edge, 'the others')}."
        if start.basis == "correlation":
            text += " It is not dealt at random, so it may not be the cause."
        yield Finding("starts", "difference", text)
    judged, rare = [edge for _, edge in edges if not edge.too_few], [own.title for own, edge in edges if edge.too_few]
    if judged and not found:
        what = f"Being the {field}" if starts[0].value == "yes" else f"The {field} that a player starts with"
        text = f"{what} makes no clear difference. A gap of up to {widest_gap(judged)} could have been missed."
        yield Finding("starts", "remark", text)
    if rare:
        which = f"these starts: {listed(rare, 5)}" if judged else f"the {field} that a player starts with"
        yield Finding("starts", "remark", f"There are too few games to judge {which}.")
