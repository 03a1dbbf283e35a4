"""Tokens, tiles and shapes on paper, in rows that straight cuts can part."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from ...compiler.diagnostics import error
from ...compiler.model import Model
from ...presentation.cut_outs import CutOuts
from ...presentation.drawing import draw_token
from ...presentation.looks import Look
from ...presentation.looks.colours import NAMED, mix
from ...presentation.looks.hints import Size
from ...presentation.looks.tokens import Supply
from ..options import Options
from ..stamp import Stamp
from ..typesetting import typeset

# In millimetres.
_MARGIN, _HEADING, _GAP = 12, 9, 1.5
_SMALLEST_NAMED = 15  # a name under the icon of a smaller token could not be read


class _Cut(NamedTuple):
    """One thing to cut out."""

    front: str  # SVG
    back: str | None
    size: Size  # between its cut lines
    width: float  # of its drawing


def print_tokens(supplies: list[Supply], model: Model, look: Look, stamp: Stamp, options: Options) -> bytes:
    pictures: dict[str, str] = {}

    def placed(svg: str, cut: _Cut, x: float, y: float) -> tuple[object, ...]:
        return pictures.setdefault(svg, f"token-{len(pictures)}.svg"), x, y + cut.size[1] / 2, *cut.size, cut.width

    width, height = options.page
    sheets: list[dict[str, list[Any]]] = []
    y = height
    for title, amount, cuts in _groups(supplies, model, look, options):
        for number, row in enumerate(_rows(cuts, width - 2 * _MARGIN)):
            pitch = max(cut.size[1] for cut in row)
            if is_new_sheet := y + pitch + (0 if number else _HEADING) > height - _MARGIN:
                sheets.append({"headings": [], "fronts": [], "backs": []})
                y = _MARGIN - 3
            sheet, left = sheets[-1], float(_MARGIN)
            if is_new_sheet or not number:
                sheet["headings"].append((title, amount, _MARGIN, y + 3.5))
                y += _HEADING
            for cut in row:
                x, left = left + cut.size[0] / 2, left + cut.size[0]
                sheet["fronts"].append(placed(cut.front, cut, x, y))
                if cut.back and options.backs:
                    sheet["backs"].append(placed(cut.back, cut, width - x, y))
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
        front = replace(token, label="") if token.icon and supply.size < _SMALLEST_NAMED else token
        back = replace(token, colour=mix(token.colour, NAMED["grey"], 0.8), label=supply.reverse or "", picture=None)
        # A square picture runs to the cut lines. Any other drawing has clear space round it, for its outline.
        side, width = (supply.size, supply.size) if token.fills_square else (supply.size + _GAP, 1.06 * supply.size)
        front_svg, back_svg = (draw_token(each, look, low_ink=options.low_ink) for each in (front, back))
        yield from [_Cut(front_svg, back_svg if supply.reverse else None, (side, side), width)] * supply.each


def _rows(cuts: list[_Cut], room: float) -> Iterator[list[_Cut]]:
    row: list[_Cut] = []
    for cut in cuts:
        if row and sum(each.size[0] for each in row) + cut.size[0] > room:
            yield row
            row = []
        row.append(cut)
    yield row
