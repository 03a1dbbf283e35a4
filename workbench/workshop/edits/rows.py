"""Adds a row to a table, leaves one out, renames it or deletes it."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from statistics import mode

from ...compiler.check.tracing import is_plain
from ...compiler.marked import Slot
from ...compiler.model import Model
from ...compiler.sheets.headings import loosely
from ...compiler.sheets.tabs import CellSource
from ...compiler.sources import SheetReading, SourceFiles
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import callee_of
from ...compiler.tables import COPIES, ENDS, WORDS, identifier
from ...compiler.types import NUMBER, TEXT, TRUTH, Field, Kind, Thing, bare
from ...presentation.looks import Look
from ...presentation.looks.art import ART, BACKS
from ..values import Declined
from .assignments import OUT_OF_DATE, Assignables, Assigner
from .inline import lines_for, runs_in
from .rewriting import Rewriter
from .spelling import INDENT
from .values import Column

NAME = "name"
_MOST_CHOICES = 40
_ROWS_SAMPLED = 100


def table_named(model: Model, name: str) -> Kind:
    if not (kind := next((kind for kind in model.kinds if kind.name == name), None)):
        raise Declined(OUT_OF_DATE)
    return kind


def has_rows(kind: Kind) -> bool:
    """Whether rows can come and go. Players, words of an enum and spaces of a board cannot."""
    return kind.sort in ("table", "kind")


def all_rows(kind: Kind) -> list[Thing]:
    """With those that are left out."""
    return [row for row in kind.declared if row.kind is kind and row in (row.copies[:1] or [row])]


def filled_fields(kind: Kind) -> list[Field]:
    """Those that a row says something about, and not those that only play fills in."""
    rows = {row.index for row in all_rows(kind)}
    own = (each for each in kind.all_fields if not each.is_internal and each.name != WORDS)
    return [each for each in own if rows & each.formulas.keys() or not (each.is_assigned or each.initial)]


def columns_of(kind: Kind, assignables: Assignables, look: Look) -> list[Column]:
    """A new row starts with the commonest cell of each."""
    samples, columns = all_rows(kind)[:_ROWS_SAMPLED], []
    for field in filled_fields(kind):
        type_ = None if field.key else bare(field.type)
        things = [row.name.replace("_", " ") for row in type_.things] if isinstance(type_, Kind) else []
        choices = ["yes", "no"] if type_ == TRUTH else things if len(things) <= _MOST_CHOICES else []
        cells = filter(None, (assignables.find(Slot(row.name, field.name, kind.name)) for row in samples))
        texts = [str(cell.value) if cell.text and type_ == NUMBER else cell.text for cell in cells]
        usual = mode(texts) if texts and type_ != TEXT else ""
        columns.append(Column(field.name, look.title_of(field), type_ == NUMBER, False, choices, usual))
    return columns


def names_in_use(model: Model) -> set[str]:
    names = {each.name for each in model.manual} | {each.name for each in model.routines}
    return {name.casefold() for name in names | {row.name for kind in model.kinds for row in kind.numbered}}


def new_name(title: str, in_use: set[str]) -> str:
    """Raises `Declined` unless the rules can call something new by this title."""
    if not (name := identifier(title)):
        raise Declined("Give it a name, with a letter or a digit in it.")
    if name.casefold() in in_use:
        raise Declined(f"Something in this game is already called “{title.strip()}”. Choose another name.")
    return name


def add_rows(rewriter: Rewriter, kind: Kind, rows: list[dict[str, str]]) -> None:
    """They join the designer's own rows of this table, if there are any."""
    tables = [*rewriter.own_tables(kind.name)]
    for table in reversed(tables):
        if runs := [run for run in runs_in(table) if run[0].cells[0].text.casefold() != ENDS]:
            for cells in rows:
                rewriter.table(runs[-1]).add(cells)
            return
        if reading := rewriter.reading_of(table):
            sheet = rewriter.sheet(reading)
            for cells in rows:
                placed = {sheet.column(reading, name): text for name, text in cells.items() if text}
                sheet.add_row(picked_by(table, reading) | placed)
            return
    heading = [*dict.fromkeys(column for cells in rows for column, text in cells.items() if text)]
    lines = lines_for([heading, *([cells.get(column, "") for column in heading] for cells in rows)])
    rewriter.add(f"extend {kind.name}:\n" + "".join(f"{INDENT}{line}\n" for line in lines))


def picked_by(table: nodes.Kind | nodes.Extend, reading: SheetReading) -> dict[int, str]:
    """The cell that makes `where` take a new row of a shared sheet for this table."""
    if not (table.sheet and table.sheet.heading and table.sheet.values):
        return {}
    headings = [loosely(title) for title in reading.rows[reading.heading]]
    return {headings.index(loosely(table.sheet.heading.plain)): table.sheet.values[0].plain}


def leave_out(assigner: Assigner, row: Thing) -> str:
    """With no copies, it keeps its name, so the rules that mention it still hold. Gives what the designer had typed."""
    slot = Slot(row.name, COPIES, row.kind.name)
    copies = assigner.found(slot)
    assigner.set_text(slot, "0")
    if not assigner.is_own(slot):
        return ""
    return str(copies.value) if is_plain(copies.formula) else copies.text


def put_back(assigner: Assigner, row: Thing, copies: str) -> str:
    """`copies` is what `leave_out` gave, or empty. Gives a remark if there is no telling how many it had."""
    slot = Slot(row.name, COPIES, row.kind.name)
    original = assigner.original(slot)
    if not copies and original and original.value:
        assigner.restore(slot)
        return ""
    assigner.set_text(slot, copies or "1")
    return "" if copies else ", with one copy"


def may_delete(rewriter: Rewriter, assignables: Assignables, row: Thing) -> bool:
    return rewriter.owns_row(assignables.declaration(row)) and not rewriter.why_fixed(row.span)


def delete_row(rewriter: Rewriter, assignables: Assignables, row: Thing) -> None:
    """One of the designer's own goes with its logic and its look."""
    entry = assignables.declaration(row)
    if isinstance(entry, nodes.Entry) and isinstance(source := entry.span.source, CellSource):
        reading = rewriter.reading_at(source)
        rewriter.sheet(reading).dropped.update(reading.cards[row.name])
    elif isinstance(entry, nodes.Entry):
        declaration, table, number = rewriter.table_at(entry.span)
        table.drop(number)
        if table.is_empty and isinstance(declaration, nodes.Extend) and len(declaration.body) == len(table.rows):
            rewriter.remove(declaration)
    forget(rewriter, row)


def forget(rewriter: Rewriter, row: Thing) -> None:
    """Removes the designer's declarations that are about this row alone."""
    for node, _ in _declarations_about(rewriter, row):
        rewriter.remove(node)


def rename(rewriter: Rewriter, row: Thing, new: str) -> None:
    """The heads of the designer's own declarations follow a row's new name, and so does its picture."""
    for _, name in _declarations_about(rewriter, row) if row.name != new else ():
        rewriter.replace(name.span, new)
    for source in rewriter.rules.look.album.names if loosely(row.name) != loosely(new) else ():
        folder, file = posixpath.split(source)
        stem, _, ending = file.rpartition(".")
        is_found_by_name = posixpath.basename(folder) in (*ART, *BACKS) and loosely(stem) == loosely(row.name)
        if is_found_by_name and rewriter.owns_file(source) and not _has_picture(rewriter, folder, new):
            # The old file stays, since a column or a look may name it too.
            rewriter.pictures[f"{folder}/{new}.{ending}"] = SourceFiles(rewriter.rules.sources.folders).read(source)


def _has_picture(rewriter: Rewriter, folder: str, row: str) -> bool:
    path = rewriter.rules.sources.path(folder)
    return any(loosely(file.stem) == loosely(row) for file in (path.iterdir() if path else ()))


def _declarations_about(rewriter: Rewriter, row: Thing) -> Iterator[tuple[nodes.Node, nodes.Name]]:
    """Each with the row's name in its head. Where rows share a name, one that names no table may be the other's."""
    rows = (each for kind in rewriter.model.kinds for each in kind.numbered)
    is_alone = all(each.kind is row.kind for each in rows if each.name == row.name)
    for node in rewriter.own:
        match node:
            case nodes.Card(name=name, kind=kind):
                table = callee_of(kind) if kind else None
            case nodes.Look(subject=nodes.Path(name=name, part=None)):
                table = None
            case nodes.Look(subject=nodes.Path(name=owner, part=nodes.Name() as name)):
                table = owner.text
            case nodes.Set(path=nodes.Path(name=name, part=nodes.Name(), table=named)):
                table = named.text if named else None
            case _:
                continue
        if name.text == row.name and (table == row.kind.name if table else is_alone):
            yield node, name
