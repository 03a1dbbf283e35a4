"""A line of CSV for each game. A column is made whole, and each text that occurs in it is worded only once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import compress

from ..simulation import Closing
from ..words import without_formula
from .statistics.card_figures import holders
from .statistics.columns import Column, added
from .statistics.games import Games


def lines_of(games: Games, numbers: range, seeds: range) -> str:
    """The first line holds the headings."""
    headings, columns = zip(
        ("game", range(numbers.start + 1, numbers.stop + 1)), ("seed", seeds), *_columns(games), strict=True
    )
    line = ",".join(["%s"] * len(columns)) + "\r\n"
    return "".join([line % tuple(map(_cell, headings)), *map(line.__mod__, zip(*columns, strict=True))])


def _columns(games: Games) -> Iterator[tuple[str, Iterable[object]]]:
    plan, layout, seats = games.plan, games.layout, games.seats

    def outcome(closing: int, verdicts: int, winners: int) -> str:
        if closing == Closing.ENDED:
            return "won" if winners else "drawn"
        return f"unfinished: {plan.cause_of_stop(closing, verdicts)}"

    def start_value(values: Sequence[str], value: int, closing: int) -> str:
        return "" if closing == Closing.FAULT else values[value]

    yield "outcome", _worded(outcome, games.closing, games.verdicts, games.winners)
    yield "winners", _named(games.won, seats)
    yield "decisions", games.decisions.values
    if layout.ending is not None:
        yield "ending", _worded(layout.endings.__getitem__, games.ending)
    if any(not verdict.stops for verdict in plan.program.verdicts):
        yield "notes", _worded(lambda verdicts: "; ".join(plan.labels_of(verdicts, stops=False)), games.verdicts)
    for start in layout.starts:
        for seat, values in zip(seats, games.by_seat(start.counters), strict=True):
            yield f"{seat} {start.name}", _worded(partial(start_value, start.values), values, games.closing)
    for measure in layout.measures:
        headings = [f"{seat} {measure.label}" for seat in seats] if measure.is_by_seat else [measure.label]
        for heading, values in zip(headings, games.by_seat(measure.counters), strict=True):
            yield heading, _if_finished(games, values)
    for place, action in enumerate(layout.actions):
        yield f"action {action}", added(games.by_seat(layout.made, place)).values
    if layout.cards:
        own = {
            card.title: holders(games, number, card) for number, card in games.cards if card.is_held or card.is_picked
        }
        for place, seat in enumerate(seats):
            yield f"{seat} cards", _named([games.none, *(has[place] for has in own.values())], ["", *own])
        if shared := {
            card.title: games.of_card(layout.held, number)[-1] for number, card in games.cards if not card.is_held
        }:
            yield "table cards", _named([*shared.values()], [*shared])
    if games.rounds is not None:
        yield "rounds played", _if_finished(games, games.rounds)


def _if_finished(games: Games, column: Column) -> Iterable[object]:
    if games.finished.only:
        return column.values
    return [
        value if is_finished else "" for value, is_finished in zip(column.values, games.finished.values, strict=True)
    ]


def _named(flags: Sequence[Column], names: Sequence[str]) -> Iterable[str]:
    """For each game, the names whose flags are set."""
    return _worded(lambda *row: "; ".join(compress(names, row)), *flags)


def _worded(words: Callable[..., str], *columns: Column) -> Iterable[str]:
    return map(cache(lambda *row: _cell(words(*row))), *(column.values for column in columns))


def _cell(text: str) -> str:
    text = without_formula(text)
    return '"' + text.replace('"', '""') + '"' if set(text) & set(',;"\t\r\n') else text
