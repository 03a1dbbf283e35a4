"""Lines up the cells of a table, and the comments at the ends of neighbouring lines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from rich.cells import cell_len

# A last column that is wider is card text, and its padding would only wrap.
_WIDEST_PADDED = 120


@dataclass
class Line:
    code: str = ""
    comment: str = ""  # after the code


def is_ruler(cells: Sequence[str]) -> bool:
    """The line that Markdown puts under a heading."""
    return bool(cells) and all(re.fullmatch(r":?-+:?", cell) for cell in cells)


def aligned_rows(rows: Sequence[Sequence[str]], margin: int) -> Iterator[str]:
    shortest = [[re.sub("-+", "-", cell) for cell in row] if is_ruler(row) else row for row in rows]
    widths = [max(map(cell_len, column)) for column in zip_longest(*shortest, fillvalue="")]
    if widths and widths[-1] > _WIDEST_PADDED:
        widths[-1] = 0
    for row in shortest:
        fill = _stretched if is_ruler(row) else _padded
        yield " " * margin + "|" + "".join(f" {cell} |" for cell in map(fill, row, widths))


def with_aligned_comments(lines: Sequence[Line]) -> Iterator[str]:
    for has_comments, group in groupby(lines, key=lambda line: bool(line.comment)):
        run = [*group]
        width = max(cell_len(line.code) for line in run) if has_comments else 0
        for line in run:
            yield f"{_padded(line.code, width)}  {line.comment}" if has_comments else line.code


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def _stretched(ruler: str, width: int) -> str:
    return ruler.replace("-", "-" * max(1, width - len(ruler) + 1))
