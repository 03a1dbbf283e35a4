"""What a playtest shows, in sentences, with the gravest first."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, islice
from statistics import median
from typing import TYPE_CHECKING

from ..results import Finding, Result
from .words import change, counted, listed, percent, points, spaced, start_named, with_interval

if TYPE_CHECKING:
    from ..counts import Counts
    from ..statistics.analysis import Analysis, CardFigures, Effect, Start
    from ..statistics.intervals import Estimate

_NOTABLE_SHARE = 0.1  # of draws, or of shared wins
_MOST_CARDS = 4  # of each sort of finding; the table has the rest


def findings_of(result: Result) -> list[Finding]:
    counts, found = result.counts, [*flaws_of(result), *_unfinished(result.counts)]
    if analysis := result.analysis:
        found += [*_seats(counts, analysis), *_starts(analysis), *_cards(analysis), *_idle(counts, analysis)]
    if names := [*map(spaced, result.without_logic)]:
        text = f"Only words, with no logic, so they did nothing in these games: {listed(names)}."
        found.append(Finding("without logic", "remark", text))
    return sorted(found, key=lambda finding: ["flaw", "difference", "remark"].index(finding.weight))


def flaws_of(result: Result) -> Iterator[Finding]:
    for flaw in result.flaws:
        if fault := flaw.fault:
            place = ", at {}:{}".format(*fault.place) if fault.place else ""
            yield Finding("fault", "flaw", f"The rules have a fault{place}: {fault.title}.")
        else:
            yield Finding(flaw.sort, "flaw", "An endless combination: " * (flaw.sort == "combination") + flaw.message)


def _unfinished(counts: Counts) -> Iterator[Finding]:
    if counts.unfinished:
        causes = listed([f"{cause} ({games:,})" for cause, games in counts.stopped.items()])
        text = f"{counts.unfinished:,} of {counted(counts.games, 'game')} did not finish: {causes}."
        yield Finding("unfinished", "remark", f"{text} They are left out of win rates, lengths and measures.")
    for label, games in counts.notes.items():
        yield Finding("notes", "remark", f"The bots' advice noted “{label}” in {counted(games, 'game')}.")


def _seats(counts: Counts, analysis: Analysis) -> Iterator[Finding]:
    seats = [(seat, seat.wins, seat.edge) for seat in analysis.seats if seat.wins]
    if not seats or seats[0][1].too_few:
        text = f"With {counted(counts.finished, 'finished game')}, there are too few games to judge the balance."
        yield Finding("seats", "remark", text)
        return
    if counts.is_cooperative:
        yield Finding("seats", "remark", f"The bots win {with_interval(seats[0][1], percent, 'of finished games')}.")
        return
    is_mixed = len(set(counts.bots)) > 1
    edges = sorted([(seat, wins, edge) for seat, wins, edge in seats if edge], key=lambda each: -each[2].value)
    clear = [each for each in edges if each[2].is_clear]
    for seat, wins, edge in clear[:1] if len(seats) == 2 else clear:
        text = f"{seat.name}{f' ({seat.bot})' * is_mixed} wins {with_interval(wins, percent, 'of finished games')}, "
        text += f"{_gap(edge)} the other seat{'s' * (len(seats) > 2)}."
        yield Finding("seats", "difference", text + " The seats have different bots." * is_mixed)
    if not clear:
        yield Finding("seats", "remark", f"No seat is clearly better than another. {_reach([e for *_, e in edges])}")
    for result, share in analysis.shares["results"].items():
        if result != "unfinished" and share.value >= _NOTABLE_SHARE:
            text = f"{result.capitalize()} in {with_interval(share, percent, 'of finished games')}."
            yield Finding("results", "remark", text)


def _gap(edge: Estimate) -> str:
    """Of a clear difference, whose interval lies on one side of 0."""
    least, size, most = sorted(abs(end or 0) * 100 for end in (edge.low, edge.value, edge.high))
    return f"which is {size:.1f} points ({least:.1f} to {most:.1f}) {'above' if edge.value > 0 else 'below'}"


def _reach(edges: list[Estimate]) -> str:
    """What was not found may still be there."""
    most = max(max(abs(edge.low or 0), abs(edge.high or 0)) for edge in edges)
    return f"These games leave room for a gap of up to {most * 100:.1f} points."


def _starts(analysis: Analysis) -> Iterator[Finding]:
    for field, group in groupby(analysis.starts, key=lambda start: start.field):
        starts = [(start, start.wins, start.edge) for start in group if start.wins and start.edge]
        clear = [each for each in starts if each[2].is_clear]
        for start, wins, edge in clear[:1] if len(starts) == 2 else _extremes(clear):
            name = start_named(field, start.value)
            who = f"The {name} wins" if start.value == "yes" else f"Players with {name} win"
            text = f"{who} {with_interval(wins, percent, 'of the time')}, {_gap(edge)} the others."
            yield Finding("starts", "difference", text + _caveat(start))
        judged = [edge for *_, edge in starts if not edge.too_few]
        if starts and not clear and len(judged) < len(starts) / 2:
            yield Finding("starts", "remark", f"There are too few games to judge the start “{spaced(field)}”.")
        elif judged and not clear:
            text = f"The start “{spaced(field)}” makes no clear difference."
            yield Finding("starts", "remark", f"{text} {_reach(judged)}")


def _extremes(ranked: list[tuple[Start, Estimate, Estimate]]) -> list[tuple[Start, Estimate, Estimate]]:
    half = _MOST_CARDS // 2
    return ranked if len(ranked) <= _MOST_CARDS else ranked[:half] + ranked[-half:]


def _caveat(figure: Start | Effect) -> str:
    return " This is only a correlation." * (figure.basis == "correlation")


def _cards(analysis: Analysis) -> Iterator[Finding]:
    starts = {start.value for start in analysis.starts if start.edge and start.edge.is_clear}
    winning = [(card, card.winning) for card in analysis.cards if card.winning]
    length = [(card, card.length) for card in analysis.cards if card.length]
    for card, effect in (each for each in _strongest(winning, "experiment") if each[0].name not in starts):
        text = f"{_title(card)} is {'strong' if effect.change.value > 0 else 'weak'}: getting it in place of another "
        text += f"card changes the chance of winning by {with_interval(effect.change, points, 'points')}."
        yield Finding("cards", "difference", text)
    for card, effect in _strongest(length, "experiment")[:2]:
        text = f"{_title(card)} makes games {'longer' if effect.change.value > 0 else 'shorter'}: "
        yield Finding("cards", "difference", f"{text}{with_interval(effect.change, change, 'decisions')}.")
    for sign, verb in ((1, "winning"), (-1, "losing")):
        linked = _strongest(winning, "correlation")
        if names := [spaced(card.name) for card, effect in linked if effect.change.value * sign > 0]:
            text = f"Holding {listed(names)} goes with {verb}, but that is only a correlation."
            yield Finding("cards", "remark", text)
    tested = [effect.change for _, effect in winning if effect.basis == "experiment"]
    judged = [estimate for estimate in tested if not estimate.too_few]
    if judged and not any(estimate.is_clear for estimate in judged):
        text = f"None of the {counted(len(judged), 'card')} that chance dealt often enough clearly helps or hurts."
        yield Finding("cards", "remark", f"{text} {_reach(judged)}")
    if rare := sum(effect.change.too_few for _, effect in winning):
        yield Finding("cards", "remark", f"There are too few games to judge {counted(rare, 'card')}.")


def _strongest(effects: list[tuple[CardFigures, Effect]], basis: str) -> list[tuple[CardFigures, Effect]]:
    """One very strong card makes all the others a little weak, so after the first a card must stand out in its deck."""
    judged = [(card, effect) for card, effect in effects if effect.basis == basis and not effect.change.too_few]

    def stands_out(card: CardFigures, effect: Effect) -> bool:
        usual = median(other.change.value for own, other in judged if own.deck == card.deck)
        return abs(effect.change.value - usual) > effect.change.margin

    clear = sorted((each for each in judged if each[1].change.is_clear), key=lambda each: -abs(each[1].change.value))
    return [*clear[:1], *islice((each for each in clear[1:] if stands_out(*each)), _MOST_CARDS - 1)]


def _title(card: CardFigures) -> str:
    return f"{spaced(card.name)} ({spaced(card.deck)})"


def _idle(counts: Counts, analysis: Analysis) -> Iterator[Finding]:
    cards = [card for card in analysis.cards if card.has_logic]
    dead = [card for card in cards if card.never_usable and card.never_usable.value == 1]
    undrawn = [card for card in cards if card.drawn and not card.drawn.value]
    lists = {
        "Drawn, but never usable": [spaced(card.name) for card in dead],
        "Never drawn or held": [spaced(card.name) for card in undrawn],
        **{f"The {bot} bot could have tried, but never did": _code(own) for bot, own in analysis.never_tried.items()},
        "Never legal": _code(analysis.never_legal),
        "Never fired": _code([idle.rule for idle in analysis.never_fired]),
    }
    for heading, names in lists.items():
        if names and counts.games:
            yield Finding("idle", "remark", f"{heading}: {listed(names, 5)}.")


def _code(names: list[str]) -> list[str]:
    return [f"`{name}`" for name in names]
