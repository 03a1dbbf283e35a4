"""Lays out paragraphs by their tags: as steps, the rows of a table, figures, subheadings or plain passages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...compiler.manual import Paragraph
from .document import Block, Figure, Heading, Items, Picture, Table
from .wording import Wording, key_of

_LAYOUTS = ("row", "step", "heading")
_WIDEST_FIGURE = 3  # characters, in a column that is centred


def blocks_of(paragraphs: Sequence[Paragraph], wording: Wording) -> Iterator[Block]:
    """Steps keep counting after a remark that stands between them."""
    number = 1
    for layout, members in groupby(paragraphs, key=layout_of):
        group = [*members]
        if layout == "step":
            yield Items([*map(wording.passage, group)], start=number)
            number += len(group)
        elif layout == "row":
            yield table_of_rows(group, wording)
        elif layout == "figure":
            yield from (Figure([picture_of(paragraph, wording)]) for paragraph in group)
        else:
            yield from (Heading(each.text) if layout == "heading" else each for each in map(wording.passage, group))


def layout_of(paragraph: Paragraph) -> str:
    """Empty for a plain passage."""
    return "figure" if paragraph.given("figure") else next((tag for tag in _LAYOUTS if tag in paragraph.tags), "")


def picture_of(paragraph: Paragraph, wording: Wording) -> Picture:
    return Picture(wording.look.figures[paragraph.span], wording.passage(paragraph).text)


def table_of_rows(paragraphs: Sequence[Paragraph], wording: Wording) -> Table:
    """The first is its heading. A short row is filled out with empty cells."""
    rows = [paragraph.cells for paragraph in paragraphs]
    width = max(map(len, rows))
    heading, *rows = (row + [""] * (width - len(row)) for row in rows)
    return Table(
        [wording.label(key_of(paragraphs[0], place), cell) for place, cell in enumerate(heading)],
        [
            [wording.text(key_of(paragraph, place), cell) for place, cell in enumerate(row)]
            for paragraph, row in zip(paragraphs[1:], rows, strict=True)
        ],
        [place > 0 and all(len(row[place]) <= _WIDEST_FIGURE for row in rows) for place in range(width)],
    )
