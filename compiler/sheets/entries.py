"""Turns a sheet into the rows of a table, and the logic in its cells into cards."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ..diagnostics import Report, Span, error
from ..sources import SheetReading, SourceFiles, normalised
from ..syntax import nodes
from ..syntax.parser import parse_declarations
from ..tables import identifier
from .choices import Choices
from .headings import COPIES, LOGIC, ROLES, WORDS, Wanted, is_open, loosely
from .rows import Row, Sheet, is_blank, read_sheet, whole_number

_YES = {"yes", "y", "true", "x", "1", "✓", "✔", "oui", "vrai", "ja", "wahr", "si", "verdadero"}
_NO = {"no", "n", "false", "0", "non", "faux", "nein", "falsch", "falso"}
_EXPRESSION = re.compile(r"\{([^{}]+)\}")


@dataclass
class Contents:
    sheet: Sheet
    unfound: list[nodes.Field] = field(default_factory=list)  # fields with no column and no starting value
    entries: list[nodes.Entry] = field(default_factory=list)
    cards: list[nodes.Card] = field(default_factory=list)
    ids: dict[str, nodes.Name] = field(default_factory=dict)  # the row that each id stands for


def read_entries(
    sources: SourceFiles,
    file: str,
    table: str,
    sheet: nodes.Sheet,
    columns: Mapping[str, nodes.Field | None],
    wanted: Wanted,
    report: Report,
) -> Contents:
    """`columns` are those that the rules declare. One that only a typed table's heading declares has no field."""
    types = {name: _type_name(column.type) for name, column in columns.items() if column and not column.key}
    read = read_sheet(sources, file, _choices(sheet, wanted), report, table)
    sources.mappings.append(str(read.heading))
    heading, tab = read.heading, read.heading.tab
    cards, encoding = {identifier(row.key): row.numbers for row in read.rows}, sheet.encoding and sheet.encoding.plain
    sources.readings[sheet.span.source.name, sheet.span.line] = SheetReading(
        *(file, tab.rows, heading.row, heading.columns, cards),
        *(tab.separator, tab.encoding or encoding or "", heading.further_text),
    )
    contents = Contents(read)
    for name, column in columns.items():
        if column and is_open(wanted[name]) and name not in read.heading.columns and _needs_cells(column):
            contents.unfound.append(column)
    for row in read.rows:
        with report.recovering():
            contents.entries.append(entry := _entry(row, types))
            _note_ids(contents.ids, row, entry.name)
            if (logic := row.cells.get(LOGIC)) and not is_blank(logic):
                contents.cards.append(_card(entry.name, logic))
    return contents


def _choices(sheet: nodes.Sheet, wanted: Wanted) -> Choices:
    def plain(texts: Iterable[nodes.Text] | None) -> tuple[str, ...]:
        return tuple(text.plain for text in texts or ())

    tab, encoding = (text.plain if text else None for text in (sheet.tab, sheet.encoding))
    where = (sheet.heading.plain, plain(sheet.values)) if sheet.heading else None
    return Choices(wanted, tab, encoding, plain(sheet.kept), plain(sheet.left_out), where, sheet.file.span)


# Types whose blank would quietly stand in for a column that was not found. Other types report each empty cell.
_SAMPLES = {"Number": "0", "Text": '""'}


def warn_of_unfound(contents: Contents, column: nodes.Field, table: nodes.Kind | nodes.Extend, report: Report) -> None:
    """The advice is for the author of `table`, who may not be free to edit the field's declaration."""
    name, type_ = column.name.text, _type_name(column.type)
    title = f"{contents.sheet.heading.tab} has no column for `{name}`"
    if column in table.body:
        hint = f'add `from "Its heading"`, or a starting value such as `= {_SAMPLES[type_]}`'
        report.warn(title, column.name.span, hint)
    else:
        hint = f'add the column, or write `{name}: {type_} from "Its heading"` under this line'
        report.warn(title, table.name.span, hint)


def _needs_cells(column: nodes.Field) -> bool:
    return column.default is None and isinstance(column.type, nodes.Name) and column.type.text in _SAMPLES


def _type_name(type_: nodes.Node) -> str:
    if isinstance(type_, nodes.MaybeType):
        return _type_name(type_.inner)
    return type_.text if isinstance(type_, nodes.Name) else ""


def _entry(row: Row, types: Mapping[str, str]) -> nodes.Entry:
    where = row.place.span
    if not (name := identifier(row.key)):
        raise error("a card's name needs a letter or a digit", where)
    cells = {column: _field(row, column, types.get(column, "")) for column in row.cells if column not in ROLES}
    if WORDS in row.cells:
        cells[WORDS] = row.cells[WORDS]
    if row.copies != 1:
        cells[COPIES] = replace(row.cells.get(COPIES, row.place), text=str(row.copies))
    return nodes.Entry(where, nodes.Name(where, name), row.title, cells)


def _field(row: Row, column: str, type_: str) -> nodes.Cell:
    shown, text = row.cells[column], _in_the_language(row, column, type_)
    if type_ == "Number" and shown.text != row.values[column].text:
        return nodes.FormattedCell(row.values[column].span, text, shown.text)
    return replace(shown, text=text)


def _in_the_language(row: Row, column: str, type_: str) -> str:
    """A cell is an expression only in braces: `2-3` in a spreadsheet does not mean -1."""
    if type_ == "Text":
        return row.cells[column].text
    cell = row.values[column]
    if is_blank(cell):
        return ""
    if expression := _EXPRESSION.fullmatch(cell.text):
        return f"({expression[1]})"
    if type_ == "Number" or (not type_ and re.fullmatch(r"[-+−]?[0-9][-+0-9./]*", cell.text)):
        return str(whole_number(row, column))
    if type_ == "Truth":
        if (word := loosely(cell.text.removesuffix(".0"))) not in _YES | _NO:
            raise error(f"`{column}` must be yes or no, not `{cell.text[:40]}`", cell.span)
        return "yes" if word in _YES else "no"
    return cell.text


def _note_ids(ids: dict[str, nodes.Name], row: Row, name: nodes.Name) -> None:
    for cell in row.ids:
        id_ = identifier(cell.text.removesuffix(".0"))
        if (other := ids.setdefault(id_, replace(name, span=cell.span))).text != name.text:
            raise error(f"two cards have the id `{cell.text}`", cell.span, "", (other.span, "the other one"))


def _card(name: nodes.Name, logic: nodes.Cell) -> nodes.Card:
    """The cell holds what would stand under `card Name:`."""
    text = normalised(logic.text)
    body = parse_declarations(text, Span(replace(logic.span.source, text=text)))
    for part in body:
        if not isinstance(part, nodes.Prose | nodes.Routine | nodes.Amendment):
            hint = "a cell may hold `modify`, `before`, `after`, `instead of`, `add to`, `waive` and actions"
            raise error("this does not belong in a card", part.span, hint)
    return nodes.Card(logic.span, name, None, nodes.Force(logic.span, None, None), body)
