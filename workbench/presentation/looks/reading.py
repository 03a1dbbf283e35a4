"""Reads a game's `look` blocks, and finds the pictures that its rows and words call for."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...compiler.components.hints import sort_of
from ...compiler.diagnostics import CompileError, Report, error
from ...compiler.manual import Paragraph
from ...compiler.model import Model
from ...compiler.sources import SourceFiles
from ...compiler.syntax import nodes
from ...compiler.types import TEXT, bare
from ...in_browser import IN_BROWSER
from ..pictures import Album
from . import Hints, Look, add_hints
from .art import ART, BACKS, ArtFinder
from .hints import Style, read_hint
from .screen import fits_the_rules


def read_look(model: Model, sources: SourceFiles) -> Look:
    """Raises CompileError for a mistake in a hint, unless it is in a figure. A later hint replaces an earlier one."""
    report, album = Report(), Album(sources)
    hints: Hints = {}
    for subject, written in model.components.hints.written.items():
        for hint in written:
            with report.recovering():
                read = read_hint(hint, sort_of(subject), album)
                if fits_the_rules(model, subject, Style(**read), hint.value.span):
                    add_hints(hints.setdefault(subject, {}), read)
    figures = {}
    for paragraph in _paragraphs(model):
        for file in paragraph.given("figure"):
            with report.recovering():
                figures[paragraph.span] = album.add(file, paragraph.span)
    report.add(CompileError(*model.components.hints.report.errors))
    report.stop_on_errors()
    _find_art(model, hints, album)
    files = {article.node.span.source.name: article.node.span for article in model.manual}
    icons = {
        word: icon for span in files.values() for word, icon in ArtFinder(album, span).icons(_texts(model)).items()
    }
    if not IN_BROWSER:  # There it would fetch the typesetter, so it waits for a print.
        album.check()
    look = Look(model, hints, album, icons)
    look.figures = figures
    return look


def read_names(model: Model) -> Look:
    """A look that holds only the titles, for a tool that draws nothing. A faulty one is passed over."""
    album, hints = Album(SourceFiles({})), Hints()
    for subject, written in model.components.hints.written.items():
        for hint in (hint for hint in written if hint.name.text == "title"):
            with Report().recovering():
                hints[subject] = read_hint(hint, sort_of(subject), album)
    return Look(model, hints, album)


def read_lone_look(path: Path, sources: SourceFiles, album: Album) -> dict[str, Any]:
    """The hints of a file that holds only `look:`, for a spreadsheet with no rules."""
    from ...compiler.syntax.parser import parse_file

    report, hints = Report(), dict[str, Any]()
    sources.folders["<look>/"] = path.resolve().parent
    for block in parse_file(sources.source(f"<look>/{path.resolve().name}")):
        if not isinstance(block, nodes.Look) or block.subject:
            raise error("the look of a spreadsheet holds only `look:` and its hints", block.span)
        for hint in block.hints:
            with report.recovering():
                add_hints(hints, read_hint(hint, "game", album))
    report.stop_on_errors()
    return hints


def _find_art(model: Model, hints: Hints, album: Album) -> None:
    """Gives each row the picture and back that a column names or, for a card, that is called as it is."""
    look, report = Look(model, hints, album), Report()
    cards = {design.row for each in model.components.box if each.form == "cards" for design in each.designs}
    found: Hints = {}
    for row in (row for kind in model.kinds for row in kind.rows):
        style, is_card = look.style(row), row in cards
        finders = [ArtFinder(album, span) for span in (row.kind.span, row.span)]
        for key, figure, folders in (("picture", style.picture_from, ART), ("back", style.back_from, BACKS)):
            picture = None
            with report.recovering():
                if figure:
                    picture = finders[0].written(model.components.figures.words(figure, row), row.span)
                if is_card and not picture and not hints.get(row, {}).get(key):
                    names = (look.title_of(row), row.name)
                    picture = next(
                        filter(None, (each.named(name, folders) for each in finders for name in names)), None
                    )
                if picture:
                    found.setdefault(row, {})[key] = picture if is_card else album.keep(picture)
    report.stop_on_errors()
    for subject, pictures in found.items():
        hints.setdefault(subject, {}).update(pictures)


def _paragraphs(model: Model) -> Iterator[Paragraph]:
    return (each for article in model.manual for part in (article, *article.parts) for each in part.paragraphs)


def _texts(model: Model) -> Iterator[str]:
    """All that may call for an icon: words, the labels of figures, and what a cell may hold."""
    yield from (paragraph.text for paragraph in _paragraphs(model))
    yield from (hint.value.span.text for hints in model.components.hints.written.values() for hint in hints)
    for kind in model.kinds:
        yield from (column.name for column in kind.all_fields)
        yield from (row.name for row in kind.rows)
        for column in (column for column in kind.fixed_columns if bare(column.type) == TEXT and not column.key):
            yield from (model.components.figures.cell_words(column, row) for row in kind.rows)
