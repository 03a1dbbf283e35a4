"""Boards at the size that they are played on, cut into tiles that fit the paper."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from ...compiler.diagnostics import Report, error
from ...compiler.model import Model
from ...compiler.types import Kind
from ...presentation.drawing import Drawing, draw_tile, draw_to_play_on
from ...presentation.looks import Look
from ...presentation.looks.decks import is_ours
from ...presentation.looks.hints import Size
from ...runtime.schema import FieldValues
from ..options import Options
from ..stamp import Stamp
from ..typesetting import typeset
from .fixed_map import Trials, fixed_map, fixed_tiles

MOST_TILES = 36
_MARGIN = 10
# Each tile runs on this far under its neighbours, as a strip to glue.
_OVERLAP = 4


class Board(NamedTuple):
    """A board, or one of its tiles, at full size."""

    kind: Kind
    title: str  # of a tile
    drawing: Drawing
    copies: int = 1


def printed_boards(model: Model) -> dict[Kind, int]:
    """Each board, and how many copies of it there are."""
    boards = (each for each in model.components.box if each.form == "board")
    return {each.subject: each.count for each in boards if isinstance(each.subject, Kind)}


def boards_of(model: Model, look: Look, stamp: Stamp, options: Options, trials: Trials) -> Iterator[Board]:
    for kind, copies in printed_boards(model).items():
        shown = {kind.name, *(site["kind"] for site in model.boards[kind.name].graph["sites"].values())}
        is_invented = any(is_ours(each, model) for each in model.kinds if each.name in shown)
        caption = f"{stamp} · {look.standing('unofficial map')}" if is_invented else str(stamp)
        view = fixed_map(kind, trials) if trials and model.components.hints.says(kind, "laid_out") else None
        drawing = draw_to_play_on(model, look, kind.name, view, caption, low_ink=options.low_ink)
        yield Board(kind, "", drawing, copies)


def tiles_of(model: Model, look: Look, options: Options, set_ups: Sequence[Trials], report: Report) -> Iterator[Board]:
    """Each region that any of the set-ups lays."""
    for kind in printed_boards(model):
        if not (model.components.hints.says(kind, "tiles") and (column := model.components.fields.region(kind))):
            continue
        regions: dict[str, FieldValues | None] = {}
        for trials in set_ups:
            regions = dict(fixed_tiles(kind, column, trials)) | regions
        for row in sorted((look.things[region] for region in regions), key=lambda row: row.index):
            if (tile := regions[row.name]) is None:
                hint = "lay the tiles the same way in every game while you print them"
                report.warn(f"the tile {row.title} is not printed, since chance decides what is on it", row.span, hint)
                continue
            drawing = draw_tile(model, look, kind.name, tile, look.title_of(row), low_ink=options.low_ink)
            yield Board(kind, look.title_of(row), drawing)


def print_boards(boards: list[Board], stamp: Stamp, options: Options) -> dict[str, bytes]:
    named = {f"board-{board.kind.name}.svg" if place else "board.svg": board for place, board in enumerate(boards)}
    files = {name: board.drawing.svg.encode() for name, board in named.items()}
    return files | {"board.pdf": _on_paper(named, stamp, options)} if boards else {}


def print_tiles(tiles: list[Board], stamp: Stamp, options: Options) -> dict[str, bytes]:
    """Each on a page of its own."""
    named = {f"tile-{place}.svg": tile for place, tile in enumerate(tiles)}
    return {"tiles.pdf": _on_paper(named, stamp, options)} if tiles else {}


def _on_paper(boards: dict[str, Board], stamp: Stamp, options: Options) -> bytes:
    tilings = [
        _tiling(board.kind, name, board.drawing.size, options.page)
        for name, board in boards.items()
        for _ in range(board.copies)
    ]
    files = {name: board.drawing.svg.encode() for name, board in boards.items()}
    return typeset("board.typ", {"stamp": str(stamp), "boards": tilings, "overlap": _OVERLAP}, files)


def _tiling(kind: Kind, file: str, size: Size, paper: Size) -> dict[str, Any]:
    def counts(page: Size) -> list[int]:
        return [math.ceil(side / (length - 2 * _MARGIN) - 1e-9) for side, length in zip(size, page, strict=True)]

    page = min(paper, (paper[1], paper[0]), key=lambda page: math.prod(counts(page)))
    columns, rows = counts(page)
    if columns * rows > MOST_TILES:
        raise error(
            f"this board would take {columns * rows} sheets of paper; the limit is {MOST_TILES}",
            kind.span,
            f"under `look {kind}:`, give its spaces a smaller `size`, or write `print = nothing`",
        )
    tiles = [*product(range(rows), range(columns))]
    return {"file": file, "size": size, "page": page, "columns": columns, "rows": rows, "tiles": tiles}
