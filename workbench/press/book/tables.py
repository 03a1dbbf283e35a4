"""A table of the rules as a table in print."""

from __future__ import annotations

from ...compiler.constants import in_words
from ...compiler.manual import Article
from ...compiler.marked import RowMark, concat
from ...compiler.model import Model
from ...compiler.types import Field, Kind, Thing
from ...words import capitalised
from .document import Table
from .wording import Wording


def table_of(article: Article, model: Model, wording: Wording) -> Table | None:
    """None if it has nothing to show but names. Where each row has a colour of its own, it is the key to them."""
    kind, title_of = next(kind for kind in model.kinds if kind.name == article.name), wording.look.title_of
    rows = [thing for thing in kind.things if thing is thing.copies[0]]
    columns = [(title_of(kind), False, [model.marked(title_of(row), RowMark(row.kind.name, row.name)) for row in rows])]
    if any(len(row.copies) > 1 for row in rows):
        columns.append(
            (wording.look.standing("Copies"), True, [str(model.components.figures.copies(row)) for row in rows])
        )
    if (shown := wording.look.style(kind).show) is not None:
        figures = [
            (capitalised(label), [model.components.figures.words(each, row) for row in rows]) for label, each in shown
        ]
    else:
        figures = [
            (_heading(field, model, wording), [_cell(field, model, row) for row in rows])
            for field in _filled_in(kind, rows, model)
        ]
    for title, cells in figures:
        is_numeric = all(cell.lstrip("-").isdigit() for cell in cells if cell)
        columns.append((title, is_numeric, ["–" if cell in ("", "nothing") else cell for cell in cells]))
    words = {part.name: concat((paragraph.text for paragraph in part.paragraphs), " ") for part in article.parts}
    if any(words.values()):
        columns.append((wording.look.standing("Rule"), False, [words.get(row.name, "") for row in rows]))
    colours = [wording.look.style(row).colour or "" for row in rows]
    swatches = colours if all(colours) and len({*colours}) == len(rows) > 1 else []
    if len(columns) == 1 and not swatches:
        return None
    texts = [
        [wording.text((kind.name, row.name, title), cells[place]) for title, _, cells in columns]
        for place, row in enumerate(rows)
    ]
    return Table([title for title, _, _ in columns], texts, [is_numeric for _, is_numeric, _ in columns], swatches)


def _filled_in(kind: Kind, rows: list[Thing], model: Model) -> list[Field]:
    columns = (column for column in model.components.fields.figures(kind) if not column.viewers)
    return [column for column in columns if any(row.index in column.initial for row in rows)]


def _heading(column: Field, model: Model, wording: Wording) -> str:
    title = wording.look.title_of(column)
    return wording.look.standing("# at the start", title) if column in model.components.usage.changed_in_play else title


def _cell(column: Field, model: Model, row: Thing) -> str:
    if column.key:
        values = ((key.title, model.components.figures.cell(column, row, key)) for key in column.key.things)
        return concat((f"{title} " + in_words(value, column.type) for title, value in values), ", ")
    return model.components.figures.cell_words(column, row)
