"""What is in the box."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby

from ...compiler.model import Model
from ...presentation.drawing import draw_board, draw_token, render
from ...presentation.looks import Look
from ...presentation.looks.colours import deepened
from ...presentation.looks.decks import decks_of
from ...presentation.looks.mats import mats_of
from ...presentation.looks.tokens import supplies_of
from ..components.board import printed_boards


@dataclass(frozen=True)
class Part:
    title: str
    count: int
    note: str
    picture: str  # SVG


def inventory(model: Model, look: Look) -> list[Part]:
    parts = []
    boards = printed_boards(model, look)
    for kind in boards:
        title = look.style(kind).title or ("Board" if len(boards) == 1 else f"{look.title_of(kind)} board")
        parts.append(Part(title, 1, f"{len(kind.things)} spaces", draw_board(model, look, board=kind.name)))
    for kind, mats in mats_of(model, look).items():
        icon = look.style(kind).icon or look.game.icon or "card"
        picture = render("deck.svg.jinja", look, colour=look.dark, icon=icon)
        parts.append(Part(_counted(look.title_of(kind), "mat", len(mats)), len(mats), "", picture))
    for deck in decks_of(model, look):
        icon = deck.icon or look.game.icon or "card"
        picture = render("deck.svg.jinja", look, colour=deepened(deck.colour), icon=icon)
        parts.append(Part(_counted(deck.title, "card", deck.count), deck.count, "", picture))
    for title, members in groupby(supplies_of(model, look), key=lambda supply: supply.family or supply.title):
        supplies = [*members]
        supply, count = supplies[0], sum(each.count for each in supplies)
        notes = [f"{count // len(supply.tokens)} in each colour"] * (len(supply.tokens) > 1)
        notes += ["two-sided"] * bool(supply.reverse)
        picture = draw_token(supply.tokens[0][1], look)
        parts.append(Part(_counted(title, "token", count), count, ", ".join(notes), picture))
    return parts


def _counted(title: str, noun: str, count: int) -> str:
    """`Event cards`. Only the noun takes a plural, so a title in any language is safe."""
    noun = next((own for own in ("tile", "board", "marker") if title.casefold().endswith(f" {own}")), noun)
    stem = title.removesuffix("s") if title.casefold().endswith(f"{noun}s") else title
    stem = stem if stem.casefold().endswith(noun) else f"{stem} {noun}"
    return stem + "s" * (count != 1)
