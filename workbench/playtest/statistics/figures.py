"""Each figure of a report as the ratio of two numbers that are summed over the games."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ...simulation import Closing
from .games import Games
from .moments import Table

NOBODY, SHARED, UNFINISHED = "nobody wins", "the win is shared", "unfinished"
LENGTH = "decisions"
Name = tuple[str, ...]


@dataclass(frozen=True)
class Figures:
    """`above` and `below` are by item and game. Where there is a `rest`, the items are contrasted with it."""

    names: list[Name]
    above: Table
    below: Table
    is_share: bool = True
    rest: tuple[Table, Table] | None = None


def figures_of(games: Games) -> dict[str, Figures]:
    """By topic."""
    topics = dict([*_results(games), *_starts(games), *_measures(games), *_activity(games), *_cards(games)])
    return {topic: figures for topic, figures in topics.items() if figures.names}


def _named(names: Sequence[str]) -> list[Name]:
    return [(name,) for name in names]


def _stacked(games: Games, lines: Sequence[Table]) -> Table:
    return np.array(lines, dtype=np.int64).reshape(len(lines), len(games.every))


def _wins_with(games: Games, names: list[Name], has: Table) -> Figures:
    """How often the seats win that have something, against the seats that do not. `has` is by item and seat."""
    has = has & games.finished
    wins, seats = (has & games.won).sum(axis=1), has.sum(axis=1)
    return Figures(names, wins, seats, rest=(games.won.sum(axis=0) - wins, len(games.seats) * games.finished - seats))


def _results(games: Games) -> Iterator[tuple[str, Figures]]:
    plan, finished, winners = games.plan, games.finished, games.won.sum(axis=0)
    others = (winners - games.won, (plan.players - 1) * finished)
    yield "seats", Figures(_named(games.seats), games.won, finished, rest=others)
    results, among = np.stack([finished & (winners == 0), winners > 1, ~finished]), [finished, finished, games.every]
    yield "results", Figures(_named([NOBODY, SHARED, UNFINISHED]), results, np.stack(among))
    yield "length", Figures([(LENGTH,)], (games.decisions * finished)[None], finished, is_share=False)

    endings = [*dict.fromkeys(filter(None, games.layout.endings))]
    numbers = np.array([endings.index(ending) if ending else -1 for ending in games.layout.endings])[games.ending]
    yield "endings", Figures(_named(endings), (numbers == np.arange(len(endings))[:, None]) & finished, finished)

    verdicts = plan.program.verdicts
    stops = {verdict.label: 0 * games.every for verdict in verdicts if verdict.stops}
    stops |= {plan.cause_of_stop(closing, 0): games.closing == closing for closing in (Closing.CAPPED, Closing.FAULT)}
    notes = {verdict.label: 0 * games.every for verdict in verdicts if not verdict.stops}
    for mask in np.unique(games.verdicts).tolist() if verdicts else ():
        for label in plan.labels_of(mask, stops=True)[:1]:
            stops[label] = stops[label] | (games.verdicts == mask)
        for label in plan.labels_of(mask, stops=False):
            notes[label] = notes[label] | (games.verdicts == mask)
    for topic, held in {"stopped": stops, "notes": notes}.items():
        yield topic, Figures(_named([*held]), _stacked(games, [*held.values()]), games.every)


def _starts(games: Games) -> Iterator[tuple[str, Figures]]:
    names, has = list[Name](), []
    for start in games.layout.starts:
        values = [*dict.fromkeys(start.values)]
        numbers = np.array([*map(values.index, start.values)])[games.by_seat(start.counters)]
        names += [(start.name, value) for value in values]
        has.append(numbers == np.arange(len(values))[:, None, None])
    if names:
        yield "starts", _wins_with(games, names, held := np.concatenate(has))
        by_seat = [(*name, seat) for name in names for seat in games.seats]
        yield "start seats", Figures(by_seat, (held & games.finished).reshape(len(by_seat), -1), games.finished)


def _measures(games: Games) -> Iterator[tuple[str, Figures]]:
    measures, players = games.layout.measures, len(games.seats)
    values = [games.counters(measure.counters)[:players] for measure in measures]
    totals, counted = [own.sum(axis=0) for own in values], [len(own) * games.finished for own in values]
    names = _named([measure.label for measure in measures])
    yield "measures", Figures(names, _stacked(games, totals), _stacked(games, counted), is_share=False)

    places = [place for place, measure in enumerate(measures) if measure.is_by_seat]
    lost = ~games.won & games.finished
    of_winners, of_losers = (
        (_stacked(games, [(values[place] * seats).sum(axis=0) for place in places]), seats.sum(axis=0))
        for seats in (games.won, lost)
    )
    yield "winners", Figures([names[place] for place in places], *of_winners, is_share=False, rest=of_losers)


def _activity(games: Games) -> Iterator[tuple[str, Figures]]:
    layout, orderly = games.layout, games.orderly
    made = games.by_seat(layout.made).sum(axis=1) * orderly
    yield "actions", Figures(_named(layout.actions), made, orderly, is_share=False)
    yield "action games", Figures(_named(layout.actions), made > 0, orderly)
    if heat := layout.heat:
        yield "heat", Figures(_named(heat.spaces), games.counters(heat.counters) * orderly, orderly, is_share=False)


def _cards(games: Games) -> Iterator[tuple[str, Figures]]:
    if not (layout := games.layout).cards:
        return
    names: list[Name] = [(card.deck, card.title) for card in layout.cards]
    has, finished = games.for_players(games.by_card(layout.held)) > 0, games.finished
    used = (games.counters(layout.used)[1:] > 0) & games.orderly
    # A card's rules may be in force while nobody has it. One that nobody can have is in play when they fire.
    drawn = (has.any(axis=1) & games.orderly) | (used & ~games.is_held)
    used &= drawn
    yield "drawn", Figures(names, drawn, games.orderly)
    # A card that came straight into play, and has no rules of its own, was never there to be used.
    has_rules = np.array([card.has_rules for card in layout.cards])[:, None]
    at_hand = used | (drawn & (has_rules | (games.counters(layout.in_hand)[1:] > 0)))
    yield "used", Figures(names, used, at_hand)
    yield "never usable", Figures(names, at_hand & ~used & (games.counters(layout.usable)[1:] == 0), at_hand)
    yield "card wins", _wins_with(games, names, has)
    with_it, without = drawn & finished, ~drawn & finished
    lengths = games.decisions * with_it, with_it
    yield "card length", Figures(names, *lengths, is_share=False, rest=(games.decisions * without, without))
