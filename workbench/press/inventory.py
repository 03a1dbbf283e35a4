"""What is in the box."""

from __future__ import annotations

from dataclasses import dataclass

from ..compiler.model import Model
from .board import printed_boards
from .colours import deepened
from .decks import decks_of
from .drawing import draw_board, draw_token, render
from .looks import Look
from .tokens import supplies_of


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
    for deck in decks_of(model, look):
        icon = deck.icon or look.game.icon or "card"
        picture = render("deck.svg.jinja", look, colour=deepened(deck.colour), icon=icon)
        parts.append(Part(_counted(deck.title, "card", deck.count), deck.count, "", picture))
    for supply in supplies_of(model, look):
        notes = [f"{supply.each} in each colour"] * (len(supply.tokens) > 1) + ["two-sided"] * bool(supply.reverse)
        title = _counted(supply.title, "token", supply.count)
        parts.append(Part(title, supply.count, ", ".join(notes), draw_token(supply.tokens[0][1], look)))
    return parts


def _counted(title: str, noun: str, count: int) -> str:
    """`Event cards`. Only the noun takes a plural, so a title in any language is safe."""
    stem = title.removesuffix("s") if title.casefold().endswith(f"{noun}s") else title
    stem = stem if stem.casefold().endswith(noun) else f"{stem} {noun}"
    return stem + "s" * (count != 1)
