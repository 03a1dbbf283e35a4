"""A line of CSV for each game. A column is made whole, and each text that occurs in it is worded only once."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ..simulation import Closing
from ..words import without_formula
from .statistics.games import Games
from .statistics.moments import Table

Column = NDArray[np.generic]


def lines_of(games: Games, numbers: range, seeds: range) -> str:
    """The first line holds the headings."""
    counted = np.arange(len(numbers))
    columns = [("game", counted + numbers.start + 1), ("seed", counted + seeds.start), *_columns(games)]
    cells = np.empty((len(numbers), len(columns)), dtype=object)
    for place, (_, column) in enumerate(columns):
        cells[:, place] = column
    lines = (",".join(["%s"] * len(columns)) + "\r\n") * len(numbers) % tuple(cells.ravel())
    return f"{','.join(_cell(heading) for heading, _ in columns)}\r\n{lines}"


def _columns(games: Games) -> Iterator[tuple[str, Column]]:
    plan, layout, seats = games.plan, games.layout, games.seats

    def outcome(closing: int, verdicts: int, winners: int) -> str:
        if closing == Closing.ENDED:
            return "won" if winners else "drawn"
        return f"unfinished: {plan.cause_of_stop(closing, verdicts)}"

    yield "outcome", _worded(np.stack([games.closing, games.verdicts, games.winners]), lambda row: outcome(*row))
    yield "winners", _named(games.won, seats)
    yield "decisions", games.decisions
    if layout.ending is not None:
        yield "ending", _worded(games.ending[None], lambda row: layout.endings[row[0]])
    if any(not verdict.stops for verdict in plan.program.verdicts):
        yield "notes", _worded(games.verdicts[None], lambda row: "; ".join(plan.labels_of(row[0], stops=False)))
    for start in layout.starts:
        words = np.array([*map(_cell, start.values)], dtype=object)
        for seat, values in zip(seats, games.by_seat(start.counters)[0], strict=True):
            yield f"{seat} {start.name}", np.where(games.closing == Closing.FAULT, "", words[values])
    for measure in layout.measures:
        headings = [f"{seat} {measure.label}" for seat in seats] if measure.is_by_seat else [measure.label]
        for heading, values in zip(headings, games.counters(measure.counters), strict=False):
            yield heading, np.where(games.finished, values.astype(object), "")
    for action, made in zip(layout.actions, games.by_seat(layout.made), strict=True):
        yield f"action {action}", made.sum(axis=0)
    if layout.cards:
        titles, held = [card.title for card in layout.cards], games.by_card(layout.held) > 0
        yield from ((f"{name} cards", _named(held[:, seat], titles)) for seat, name in enumerate(seats))
        if not all(card.is_held for card in layout.cards):
            yield "table cards", _named(held[:, -1] & ~games.is_held, titles)


def _named(flags: Table, names: list[str]) -> Column:
    """For each game, the names whose flags are set."""

    def words(packed: list[int]) -> str:
        return "; ".join(names[place] for place in np.flatnonzero(np.unpackbits(np.array(packed, dtype=np.uint8))))

    return _worded(np.packbits(flags, axis=0), words)


def _worded(table: Table, words: Callable[[list[int]], str]) -> Column:
    codes = np.zeros(table.shape[1], dtype=np.int64)
    for line in table:
        values, places = np.unique(line, return_inverse=True)
        _, examples, codes = np.unique(codes * len(values) + places, return_index=True, return_inverse=True)
    return np.array([_cell(words(row)) for row in table[:, examples].T.tolist()], dtype=object)[codes]


def _cell(text: str) -> str:
    text = without_formula(text)
    return '"' + text.replace('"', '""') + '"' if set(text) & set(',;"\t\r\n') else text
