"""Joins the rows of a table to its heading, and names its rows and columns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from .diagnostics import error
from .syntax import nodes

# A table that starts with this column needs no `name`: each row is called after the two spaces that it joins.
ENDS = "ends"
# What the rows of `routes(on: ...)` and the other forms of table may fill in, without declaring it.
COLUMNS_OF_FORMS = {"routes": (ENDS, "length", "colour"), "tiles": ("edges", "parts"), "shapes": ("pattern",)}
# Columns that describe a row instead of giving it a field.
COPIES, WORDS = "copies", "text"


def with_entries(node: nodes.Node) -> nodes.Node:
    """The declaration with an `Entry` for each row that is typed under it."""
    match node:
        case nodes.Replace():
            return replace(node, declaration=with_entries(node.declaration))
        case nodes.Kind() | nodes.Extend():
            return replace(node, body=tuple(_entries(node.body)))
    return node


def identifier(title: str) -> str:
    """The name by which rules refer to a row or a column: `Solar Flare` is `Solar_Flare`."""
    name = re.sub(r"\W+", "_", re.sub(r"['’]", "", title)).strip("_")
    return f"_{name}" if name[:1].isdigit() else name


def title_of_ends(ends: Iterable[str]) -> str:
    return "–".join(end.strip().replace("_", " ") for end in ends)


def letters(column: int) -> str:
    """Columns count from 0: A to Z, then AA."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _entries(body: nodes.Body) -> Iterator[nodes.Node]:
    heading: list[str] = []
    joined: Counter[str] = Counter()
    for member in body:
        if not isinstance(member, nodes.Row):
            heading = []
            yield member
        elif all(re.fullmatch(r"[-: ]*", cell.text) for cell in member.cells):
            continue  # the rule under a Markdown heading, or an empty row
        elif heading[:1] == [ENDS]:
            yield _named_after_ends(_entry(heading, member), member.cells[0], joined)
        elif heading:
            yield _entry(heading, member)
        else:
            heading = _heading(member)


def _heading(row: nodes.Row) -> list[str]:
    if (first := row.cells[0].text.casefold()) not in ("name", ENDS):
        raise error("a table starts with a heading row, whose first column is `name`", row.cells[0].span)
    columns = {first: None}  # an ordered set
    for cell in row.cells[1:]:
        if not (column := identifier(cell.text)):
            raise error("this column has no heading", cell.span)
        if column in columns:
            raise error(f"there are two columns called `{column}`", cell.span)
        columns[column] = None
    return [*columns]


def _entry(heading: list[str], row: nodes.Row) -> nodes.Entry:
    if len(row.cells) != len(heading):
        raise error(f"this row has {len(row.cells)} cells, but the heading has {len(heading)}", row.span)
    title = row.cells[0]
    if not (name := identifier(title.text)):
        raise error("this row has no name", title.span)
    cells = dict(zip(heading[1:], row.cells[1:], strict=True))
    return nodes.Entry(row.span, nodes.Name(title.span, name), title.text.replace("_", " "), cells)


def _named_after_ends(entry: nodes.Entry, ends: nodes.Cell, joined: Counter[str]) -> nodes.Entry:
    """`Ashby, Brill` is `Ashby_Brill`, and a second such row is `Ashby_Brill_2`."""
    if "," not in ends.text:
        raise error("this row has no name, so it needs two ends", ends.span, "put a comma between them: `Ashby, Brill`")
    title = title_of_ends(ends.text.strip("[]").split(","))
    joined[title] += 1
    title += f" {joined[title]}" if joined[title] > 1 else ""
    return nodes.Entry(entry.span, nodes.Name(ends.span, identifier(title)), title, {ENDS: ends, **entry.cells})
