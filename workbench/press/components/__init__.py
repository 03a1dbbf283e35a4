"""The files of a print that are cut up and played with. Nothing here writes to disk."""

from __future__ import annotations

from ...compiler.diagnostics import Report
from ..options import Options
from .board import print_boards, print_tiles
from .cards import print_cards
from .mats import print_mats
from .parts import Parts
from .token_sheets import print_tokens


def print_parts(parts: Parts, options: Options, report: Report) -> dict[str, bytes]:
    """Each file's name and content."""
    model, look, stamp = parts.model, parts.look, parts.stamp
    files = print_boards(parts.boards, stamp, options) | print_tiles(parts.tiles, stamp, options)
    if parts.mats:
        files["mats.pdf"] = print_mats(parts.mats, look, stamp, options, report)
    if parts.decks or options.cards:
        files |= print_cards(parts.decks, parts.faces, stamp, options)
    elif wanted := [each for each in options.exports if each in ("images", "shop")]:
        report.warn(f"there are no cards, so `--export {wanted[0]}` makes nothing", None)
    if parts.supplies:
        files["tokens.pdf"] = print_tokens(parts.supplies, model, look, stamp, options)
    return files
