"""Gives a card a picture that has been dropped on it."""

from __future__ import annotations

import posixpath
from pathlib import Path

from ...compiler.diagnostics import CompileError, Span
from ...compiler.marked import Slot
from ...compiler.sources import SourceFiles
from ...compiler.syntax import nodes
from ...compiler.types import Thing
from ...presentation.looks.art import ART
from ...presentation.pictures import Album
from ...project.catalogue import VARIANT_FILE
from ...words import capitalised, loosely
from ..values import Declined
from .assignments import Assigner
from .looks import set_hint
from .rewriting import Rewriter
from .spelling import quoted


def give_art(rewriter: Rewriter, row: Thing, file: str, data: bytes) -> None:
    """It is saved in the folder `art` under the card's name, where the press finds it by itself if it can."""
    sources, look = rewriter.rules.sources, rewriter.rules.look
    home = row.kind.span if rewriter.owns(row.kind.span) else Span(sources.source(rewriter.main))
    assigner = Assigner(rewriter)
    stem = _stem_for(row, rewriter, has_namesakes=len(assigner.now.namesakes[row.name]) > 1)
    relative = f"{ART[0]}/{stem}.{_ending_of(file, data, home)}"
    name = sources.beside(home.source.name, relative, home)
    # One of another ending would compete with it.
    earlier = look.album.folder(ART[0], home).get(loosely(stem))
    if earlier and earlier.casefold() == name.casefold():
        name, relative = earlier, f"{ART[0]}/{posixpath.basename(earlier)}"
    elif earlier:
        rewriter.pictures[earlier] = None
    rewriter.pictures[name] = data
    column = look.style(row).picture_from
    slot = Slot(row.name, column.text, row.kind.name) if isinstance(column, nodes.Name) else None
    if slot and (cell := assigner.now.find(slot)) and cell.text:
        if not rewriter.owns(row.kind.span):
            raise Declined("This game names the picture of each card in its table, so a house rule cannot change it.")
        assigner.set_text(slot, posixpath.basename(name))
        return
    is_found = stem == row.name and rewriter.owns_row(assigner.now.declaration(row))
    if not is_found or "picture" in rewriter.model.components.hints.own_keys(row):
        set_hint(rewriter, row, "picture", quoted(relative))


def _stem_for(row: Thing, rewriter: Rewriter, *, has_namesakes: bool) -> str:
    """A variant with no folder of its own shares `art` with its neighbours, and must not replace their pictures."""
    sharer = rewriter.variant if posixpath.basename(rewriter.main) != VARIANT_FILE else None
    return "_".join(filter(None, [sharer, row.kind.name * has_namesakes, row.name]))


def _ending_of(file: str, data: bytes, span: Span) -> str:
    """By what the file holds, whatever it is called."""
    folder = Path("dropped")  # It is never looked at.
    album = Album(SourceFiles({"": folder}, unsaved={folder / "picture.png": data}))
    try:
        album.check([held := album.refer("picture.png", file, span)])
    except CompileError as failure:
        mistake = failure.diagnostics[0]
        raise Declined(f"Nothing was changed, because {mistake.title}. {capitalised(mistake.hint)}".strip()) from None
    return held.rpartition(".")[2]
