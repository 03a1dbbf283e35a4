"""A small game round a designer's spreadsheet, so that its cards can be seen, dealt and printed at once."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from ..compiler.diagnostics import CompileError, Report, error
from ..compiler.sheets.cards import USUAL_COLUMNS
from ..compiler.sheets.choices import Choices
from ..compiler.sheets.headings import ART, BACK, ROLES, loosely
from ..compiler.sheets.opening import SeveralTabs
from ..compiler.sheets.rows import Sheet, is_blank, read_sheet, whole_number
from ..compiler.sheets.unused import looks_like_figures
from ..compiler.sources import SourceFiles
from ..project.catalogue import name_from
from . import TEMPLATES, quoted, title_from

_CHOICES = Choices(dict.fromkeys(USUAL_COLUMNS))
_PICTURES = {ART: ("image", "picture"), BACK: ("reverse", "back")}  # the field for each, and its hint


@dataclass
class _Table:
    name: str
    source: str
    unused: str
    cards: int
    fields: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)


def game_of_sheet(title: str, file: str, data: bytes) -> tuple[str, str]:
    """The rules, with a table for each tab of cards, and the headings that they leave out. Raises `CompileError`."""
    tables = _tables(file, data, "")
    hand_size = max(1, min(5, tables[0].cards // 8))
    template = TEMPLATES.get_template("sheet.rules.jinja")
    rules = template.render(title=title_from(title), tables=tables, hand_size=hand_size)
    return rules, ", ".join(table.unused for table in tables if table.unused)


def tables_of_sheet(file: str, data: bytes) -> str:
    """Lines that add its cards to rules that are there already. Raises `CompileError`."""
    return TEMPLATES.get_template("sheet_tables.rules.jinja").render(
        tables=_tables(file, data, file.rpartition(".")[0])
    )


def _tables(file: str, data: bytes, noun: str) -> list[_Table]:
    sources = SourceFiles({}, {file: data})
    try:
        return [_table(sources, file, None, noun)]
    except SeveralTabs as several:
        return [_table(sources, file, tab, tab) for tab in several.titles]


def _read(sources: SourceFiles, file: str, choices: Choices) -> Sheet:
    """A fault in one cell is left for the game's own check, which can point to it, unless no card is left."""
    try:
        sheet = read_sheet(sources, file, choices, report := Report())
        if report.errors and not sheet.rows:
            raise CompileError(*report.errors)
        return sheet
    except SeveralTabs:
        raise
    except CompileError as failure:
        # The rest of such a hint is for the command line.
        hints = (replace(each, hint=re.sub(r",? ?(or )?add --.*", "", each.hint)) for each in failure.diagnostics)
        raise CompileError(*hints) from None


def _table(sources: SourceFiles, file: str, tab: str | None, noun: str) -> _Table:
    """The cards show what `print` would take from the sheet, and the numbers that it would warn of leaving out."""
    sheet = _read(sources, file, replace(_CHOICES, tab=tab))
    if not any(row.copies for row in sheet.rows):
        raise error(f"{sheet.heading.tab} has no cards under the headings in row {sheet.heading.row + 1}", None)
    heading, figures = sheet.heading, dict[str, str]()
    for place, title in heading.unused.items():
        cells = [text for row in sheet.rows if (text := heading.tab.text(row.numbers[0], place))]
        name = name_from(title).lstrip("_0123456789")
        if looks_like_figures(title, cells) and name and name not in (*ROLES, *USUAL_COLUMNS):
            figures.setdefault(name, title)
    sheet = _read(sources, file, Choices({**_CHOICES.columns, **figures}, tab))
    heading = sheet.heading
    source = quoted(file) + (f" tab {quoted(tab)}" if tab else "")
    unused = ", ".join(heading.unused.values())[:200]
    table = _Table(_type_name(noun), source, unused, sum(row.copies for row in sheet.rows))
    for column in sorted(heading.columns.keys() - {*ROLES}, key=heading.columns.__getitem__):
        name, hint = _PICTURES.get(column, (column, None))
        title = heading.title_of(column)
        type_ = "Number" if not hint and _holds_numbers(sheet, column) else "Text"
        table.fields.append(f"{name}: {type_}" + f" from {quoted(title)}" * (loosely(title) != loosely(name)))
        table.hints += [f"{hint} = {name}"] * bool(hint)
    return table


def _type_name(noun: str) -> str:
    """`2. Event cards` gives `EventCard`."""
    words = [word for word in name_from(noun).split("_") if word[:1].isalpha() and word not in ("card", "cards")]
    return "".join(map(str.capitalize, [*words, "card"]))


def _holds_numbers(sheet: Sheet, column: str) -> bool:
    try:
        return bool([whole_number(row, column) for row in sheet.rows if not is_blank(row.values[column])])
    except CompileError:
        return False
