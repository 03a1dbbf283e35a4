"""Finds the mistakes in a game's `look` blocks and tags, without printing anything."""

from __future__ import annotations

from ..compiler.diagnostics import Report
from ..compiler.model import Model
from ..compiler.sources import SourceFiles
from ..presentation.looks.decks import decks_of
from ..presentation.looks.mats import mats_of
from ..presentation.looks.reading import read_look
from ..presentation.looks.tokens import supplies_of
from .book.tags import check_tags


def check_look(model: Model, sources: SourceFiles) -> None:
    """Raises CompileError. Whether words fit their card is known only once they are typeset."""
    look, report = read_look(model, sources), Report()
    for list_parts in (decks_of, supplies_of, mats_of):
        with report.recovering():
            list_parts(model, look)
    with report.recovering():
        check_tags(model)
    for kind in filter(look.is_hinted, model.kinds):
        with report.recovering():
            for row in kind.things:
                for _, figure in look.style(row).show or ():
                    model.components.figures.words(figure, row)
    report.stop_on_errors()
