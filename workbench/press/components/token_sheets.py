"""Tokens on paper, in rows that straight cuts can part."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...presentation.drawing import draw_token
from ...presentation.looks import Look
from ...presentation.looks.colours import NAMED, mix
from ...presentation.looks.tokens import Supply, Token
from ..options import Options
from ..stamp import Stamp
from ..typesetting import typeset

# In millimetres.
_MARGIN, _HEADING, _GAP = 12, 9, 1.5
_SMALLEST_NAMED = 15  # a name under the icon of a smaller token could not be read


def print_tokens(supplies: list[Supply], look: Look, stamp: Stamp, options: Options) -> bytes:
    pictures: dict[Token, str] = {}

    def file_of(token: Token) -> str:
        return pictures.setdefault(token, f"token-{len(pictures)}.svg")

    width, height = options.page
    sheets: list[dict[str, list[Any]]] = []
    y = height
    for supply in supplies:
        pitch = supply.size + _GAP
        for number, row in enumerate(_rows(supply, int((width - 2 * _MARGIN) // pitch))):
            if is_new_sheet := y + pitch + (0 if number else _HEADING) > height - _MARGIN:
                sheets.append({"headings": [], "fronts": [], "backs": []})
                y = _MARGIN - 3
            sheet = sheets[-1]
            if is_new_sheet or not number:
                sheet["headings"].append((supply.title, _amount(supply), _MARGIN, y + 3.5))
                y += _HEADING
            for column, token in enumerate(row):
                x = _MARGIN + (column + 0.5) * pitch
                sheet["fronts"].append((file_of(token), x, y + pitch / 2, supply.size))
                if supply.reverse and options.backs:
                    reverse = replace(token, colour=mix(token.colour, NAMED["grey"], 0.8), label=supply.reverse)
                    sheet["backs"].append((file_of(reverse), width - x, y + pitch / 2, supply.size))
            y += pitch
    files = {name: draw_token(token, look, low_ink=options.low_ink).encode() for token, name in pictures.items()}
    return typeset("tokens.typ", {"page": options.page, "stamp": str(stamp), "gap": _GAP, "sheets": sheets}, files)


def _rows(supply: Supply, length: int) -> Iterator[list[Token]]:
    tokens = [token for _, token in supply.tokens for _ in range(supply.each)]
    if supply.size < _SMALLEST_NAMED:
        tokens = [replace(token, label="") if token.icon else token for token in tokens]
    return (tokens[start : start + length] for start in range(0, len(tokens), length))


def _amount(supply: Supply) -> str:
    return f"{supply.each} for each player" if len(supply.tokens) > 1 else str(supply.each)
