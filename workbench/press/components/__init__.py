"""The files of a print that are cut up and played with. Nothing here writes to disk."""

from __future__ import annotations

from collections.abc import Sequence

from ...compiler.diagnostics import Report
from ...compiler.model import Model
from ...presentation.looks import Look
from ..options import Options
from ..stamp import Stamp
from .board import print_boards, print_tiles
from .cards import print_cards
from .fixed_map import Trials
from .mats import print_mats
from .parts import Parts, parts_of
from .token_sheets import print_tokens


def print_components(
    model: Model, look: Look, stamp: Stamp, options: Options, report: Report, set_ups: Sequence[Trials] = ()
) -> dict[str, bytes]:
    """Each file's name and content, for the parts that the game has."""
    return print_parts(parts_of(model, look, stamp, options, report, set_ups), options, report)


def print_parts(parts: Parts, options: Options, report: Report) -> dict[str, bytes]:
    model, look, stamp = parts.model, parts.look, parts.stamp
    files = print_boards(parts.boards, stamp, options) | print_tiles(parts.tiles, stamp, options)
    if parts.mats:
        files["mats.pdf"] = print_mats(parts.mats, look, stamp, options, report)
    if parts.decks:
        files |= print_cards(parts.decks, look, stamp, options, report)
    if parts.supplies:
        files["tokens.pdf"] = print_tokens(parts.supplies, model, look, stamp, options)
    return files
