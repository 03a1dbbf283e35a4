"""Tokens, tiles and shapes on paper, in rows that straight cuts can part."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from ...compiler.diagnostics import error
from ...compiler.model import Model
from ...presentation.cut_outs import CutOuts
from ...presentation.drawing import draw_token
from ...presentation.looks import Look
from ...presentation.looks.hints import Size
from ...presentation.looks.tokens import Supply, sides_of
from ...presentation.scene.geometry import ems_of
from ..options import Options
from ..stamp import Stamp
from ..typesetting import typeset

# In millimetres.
_MARGIN, _HEADING, _GAP = 12, 9, 1.5
_HEADING_EM, _BETWEEN_GROUPS = 4.2, 5


class _Cut(NamedTuple):
    """One thing to cut out."""

    front: str  # SVG
    back: str | None
    size: Size  # between its cut lines
    width: float  # of its drawing


class _Part(NamedTuple):
    """One row of the things under a heading."""

    title: str
    amount: str
    cuts: list[_Cut]
    is_first: bool
    left: float = 0

    @property
    def right(self) -> float:
        heading = ems_of(f"{self.title} {self.amount}") * _HEADING_EM if self.is_first else 0
        return self.left + max(heading, sum(cut.size[0] for cut in self.cuts))


def print_tokens(supplies: list[Supply], model: Model, look: Look, stamp: Stamp, options: Options) -> bytes:
    pictures: dict[str, str] = {}

    def placed(svg: str, cut: _Cut, x: float, y: float) -> tuple[object, ...]:
        return pictures.setdefault(svg, f"token-{len(pictures)}.svg"), x, y + cut.size[1] / 2, *cut.size, cut.width

    (width, height), (right, down) = options.page, options.back_offset
    sheets: list[dict[str, list[Any]]] = []
    y = height
    for line in _lines(_groups(supplies, model, look, options), width - 2 * _MARGIN):
        pitch, is_new = max(cut.size[1] for part in line for cut in part.cuts), line[0].is_first
        if is_new_sheet := y + pitch + (_HEADING if is_new else 0) > height - _MARGIN:
            sheets.append({"headings": [], "fronts": [], "backs": []})
            y = _MARGIN - 3
        sheet, top = sheets[-1], y
        y += _HEADING if is_new_sheet or is_new else 0
        for part in line:
            left = _MARGIN + part.left
            if y > top:
                sheet["headings"].append((part.title, part.amount, left, top + 3.5))
            for cut in part.cuts:
                x, left = left + cut.size[0] / 2, left + cut.size[0]
                sheet["fronts"].append(placed(cut.front, cut, x, y))
                if cut.back and options.backs:
                    sheet["backs"].append(placed(cut.back, cut, width - x + right, y + down))
        y += pitch
    files = {name: svg.encode() for svg, name in pictures.items()}
    return typeset("tokens.typ", {"page": options.page, "stamp": str(stamp), "sheets": sheets}, files)


def _groups(
    supplies: list[Supply], model: Model, look: Look, options: Options
) -> Iterator[tuple[str, str, list[_Cut]]]:
    """A heading, an amount and the things under them. The tiles or shapes of a table share a heading."""
    cut_outs = CutOuts(model, look, low_ink=options.low_ink)
    drawn = [(supply, cut_outs.of(supply.row)) for supply in supplies]
    for table, members in groupby(drawn, key=lambda pair: pair[0].row.kind if pair[0].row and pair[1] else None):
        cuts = []
        for supply, cut_out in members:
            if cut_out and supply.row:
                size = cut_out.front.size
                if any(
                    side > room - 2 * _MARGIN - extra
                    for side, room, extra in zip(size, options.page, (0, _HEADING), strict=True)
                ):
                    title = f"{supply.title} is {size[0]:.0f} by {size[1]:.0f} mm, which does not fit on the paper"
                    raise error(title, supply.row.span, "in the look of its board, give the spaces a smaller `size`")
                cuts += [_Cut(cut_out.front.svg, cut_out.back, size, size[0])] * supply.count
            else:
                amount = f"{supply.each} for each player" if len(supply.tokens) > 1 else str(supply.each)
                yield supply.title, amount, [*_tokens(supply, look, options)]
        if table:
            yield look.title_of(table), str(len(cuts)), cuts


def _tokens(supply: Supply, look: Look, options: Options) -> Iterator[_Cut]:
    for _, token in supply.tokens:
        # A square picture runs to the cut lines. Any other drawing has clear space round it, for its outline.
        side, width = (supply.size, supply.size) if token.fills_square else (supply.size + _GAP, 1.06 * supply.size)
        front, *back = (draw_token(each, look, low_ink=options.low_ink) for each in sides_of(supply, token))
        yield from [_Cut(front, next(iter(back), None), (side, side), width)] * supply.each


def _lines(groups: Iterable[tuple[str, str, list[_Cut]]], room: float) -> list[list[_Part]]:
    """Small groups of one height share a line."""
    lines: list[list[_Part]] = []
    for title, amount, cuts in groups:
        parts = [_Part(title, amount, row, not number) for number, row in enumerate(_rows(cuts, room))]
        last = lines[-1][-1] if lines else None
        if last and last.is_first and len(parts) == 1 and len({cut.size[1] for cut in last.cuts + cuts}) == 1:
            beside = parts[0]._replace(left=last.right + _BETWEEN_GROUPS)
            if beside.right <= room:
                lines[-1].append(beside)
                continue
        lines += [[part] for part in parts]
    return lines


def _rows(cuts: list[_Cut], room: float) -> Iterator[list[_Cut]]:
    row: list[_Cut] = []
    for cut in cuts:
        if row and sum(each.size[0] for each in row) + cut.size[0] > room:
            yield row
            row = []
        row.append(cut)
    yield row
