"""The files of a print that are cut up and played with. Nothing here writes to disk."""

from __future__ import annotations

from collections.abc import Sequence

from ...compiler.diagnostics import Report
from ...compiler.model import Model
from ...presentation.looks import Look
from ...presentation.looks.decks import decks_of
from ...presentation.looks.mats import mats_of
from ...presentation.looks.tokens import supplies_of
from ..options import Options
from ..stamp import Stamp
from .board import print_boards, print_tiles
from .cards import print_cards
from .fixed_map import Trials
from .mats import print_mats
from .token_sheets import print_tokens


def print_components(
    model: Model, look: Look, stamp: Stamp, options: Options, report: Report, set_ups: Sequence[Trials] = ()
) -> dict[str, bytes]:
    """Each file's name and content, for the parts that the game has.

    A board that is `laid_out` is printed from the first of `set_ups`, and its `tiles` from them all.
    """
    report.warnings.update(dict.fromkeys(model.components.gaps))
    files = print_boards(model, look, stamp, options, set_ups[0] if set_ups else ())
    files |= print_tiles(model, look, stamp, options, set_ups, report)
    if mats := [mat for family in mats_of(model, look).values() for mat in family]:
        files["mats.pdf"] = print_mats(mats, look, stamp, options, report)
    if decks := decks_of(model, look):
        files |= print_cards(decks, look, stamp, options, report)
    if supplies := supplies_of(model, look):
        files["tokens.pdf"] = print_tokens(supplies, model, look, stamp, options)
    return files
