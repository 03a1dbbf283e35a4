"""Each figure of a report as the ratio of two numbers that are summed over the games.

Where a figure is set against the rest, such as one seat against the others, two more numbers follow.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...simulation import Closing
from .columns import Column, added, paired
from .games import Games

NOBODY, SHARED, UNFINISHED = "nobody wins", "the win is shared", "unfinished"
LENGTH, ROUNDS = "decisions", "rounds"
EVERYONE = ""  # in the place of a start's value

Name = tuple[str, ...]
Figure = tuple[str, Name, tuple[Column, ...]]  # its topic, its name and its numbers


def results(games: Games) -> Iterator[Figure]:
    plan, finished, winners = games.plan, games.finished, games.all_won
    others = finished * (plan.players - 1)
    for name, won in zip(games.seats, games.won, strict=True):
        yield "seats", (name,), (won, finished, winners - won, others)
    yield "results", (NOBODY,), (winners.equals(0) * finished, finished)
    yield "results", (SHARED,), (winners.above(1), finished)
    yield "results", (UNFINISHED,), (games.every - finished, games.every)
    yield "length", (LENGTH,), (games.decisions * finished, finished)
    if games.rounds is not None:
        yield "length", (ROUNDS,), (games.rounds * finished, finished)

    endings, seen = games.layout.endings, {*games.ending.values}
    for ending in dict.fromkeys(filter(None, endings)):
        numbers = [games.ending.equals(number) for number in seen if endings[number] == ending]
        yield "endings", (ending,), (added([games.none, *numbers]) * finished, finished)

    verdicts = plan.program.verdicts
    stops = {verdict.label: games.none for verdict in verdicts if verdict.stops}
    stops |= {
        plan.cause_of_stop(closing, 0): games.closing.equals(closing) for closing in (Closing.CAPPED, Closing.FAULT)
    }
    notes = {verdict.label: games.none for verdict in verdicts if not verdict.stops}
    for mask in {*games.verdicts.values} if verdicts else ():
        for label in plan.labels_of(mask, stops=True)[:1]:
            stops[label] += games.verdicts.equals(mask)
        for label in plan.labels_of(mask, stops=False):
            notes[label] += games.verdicts.equals(mask)
    for topic, held in {"stopped": stops, "notes": notes}.items():
        yield from ((topic, (label,), (flags, games.every)) for label, flags in held.items())


def wins_with(games: Games, has: Sequence[Column]) -> tuple[Column, ...]:
    """How often the seats win that have something in a finished game, against the seats that do not."""
    wins, seats = paired(has, games.won), added(has)
    return wins, seats, games.all_won - wins, games.all_seats - seats


def starts(games: Games) -> Iterator[Figure]:
    for start in games.layout.starts:
        for value, has in games.with_start(start).items():
            yield "starts", (start.name, value), wins_with(games, has)
            for seat, flags in zip(games.seats, has, strict=True):
                yield "start seats", (start.name, value, seat), (flags, games.finished)


def measures(games: Games) -> Iterator[Figure]:
    for measure in games.layout.measures:
        values = games.by_seat(measure.counters)
        yield "measures", (measure.label,), (added(values) * games.finished, games.finished * len(values))


def activity(games: Games) -> Iterator[Figure]:
    layout, orderly = games.layout, games.orderly
    for place, action in enumerate(layout.actions):
        made = added(games.by_seat(layout.made, place)) * orderly
        yield "actions", (action,), (made, orderly)
        yield "action games", (action,), (made.above(0), orderly)
    for space, counter in zip(layout.heat.spaces, layout.heat.counters, strict=True) if layout.heat else ():
        yield "heat", (space,), (games.counter(counter) * orderly, orderly)


def habits(games: Games) -> Iterator[Figure]:
    """Each player's measures and actions, for the winners and for the others: in all, and for each faction."""
    layout = games.layout
    numbers = {("measure", own.label): games.by_seat(own.counters) for own in layout.measures if own.is_by_seat}
    if len(layout.actions) > 1:
        numbers |= {("action", name): games.by_seat(layout.made, place) for place, name in enumerate(layout.actions)}
    groups = {EVERYONE: [games.finished] * len(games.seats)}
    if layout.faction:
        groups |= games.with_start(layout.faction)
    for value, has in groups.items():
        if not (present := added(has)):
            continue
        won = [(flags * own).where(present) for flags, own in zip(has, games.won, strict=True)]
        lost = [(flags * own).where(present) for flags, own in zip(has, games.lost, strict=True)]
        winners, losers = added(won), added(lost)
        for name, by_seat in numbers.items():
            own = [column.where(present) for column in by_seat]
            yield "habits", (value, *name), (paired(own, won), winners, paired(own, lost), losers)
