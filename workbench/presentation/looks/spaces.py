"""What is written on the spaces of a printed board, besides their names."""

from __future__ import annotations

from typing import NamedTuple

from ...compiler.model import Model
from ...compiler.syntax import nodes
from ...compiler.types import NUMBER, TRUTH, Field, Kind, Thing, bare
from . import Look

_PLACING = ("x", "y")


class Writing(NamedTuple):
    words: str  # those of its row
    figures: list[str]

    @property
    def in_one_line(self) -> str:
        return "; ".join(filter(None, [", ".join(self.figures), self.words]))


def writing_on(board: Kind, model: Model, look: Look) -> dict[str, Writing]:
    """By space. Its figures are those that its look shows, or else its row's open cells that play never changes."""
    rows = {row.name: row for article in model.manual if article.name == board.name for row in article.parts}
    figures, found = model.components.figures, {}
    for space in board.things:
        row, show = rows.get(space.name), look.style(space).show
        if show is not None:
            notes = [f"{value} {label}" for label, figure in show if (value := figures.words(figure, space))]
        else:
            cells = row.node.cells if row and isinstance(row.node, nodes.Entry) else {}
            columns = (each for each in board.fixed_columns if each.name in cells and each.name not in _PLACING)
            notes = [note for column in columns if not column.viewers and (note := _note(column, space, model, look))]
        found[space.name] = Writing(" ".join(words.text for words in row.words) if row else "", notes)
    return found


def _note(column: Field, space: Thing, model: Model, look: Look) -> str:
    """`2 toll`, `Forest` or `jump: s12`. A list, such as its links, gets none."""
    value, held, label = column.start_value(space.index), bare(column.type), column.name.replace("_", " ")
    if value is None or (not value and not isinstance(held, Kind)) or model.components.hints.is_undrawn(column):
        return ""
    if isinstance(held, Kind):
        row = held.root.numbered[value]
        return f"{label}: {row.title}" if held.sort in ("board", "players") else look.title_of(row)
    if held == NUMBER:
        return f"{value} {look.unit_for(str(value), label)}"
    return label if held == TRUTH else ""
