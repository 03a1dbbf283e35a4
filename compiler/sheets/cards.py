"""The cards of a spreadsheet that has no rules file."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from ..diagnostics import Diagnostic, Report, Span, error
from ..sources import SourceFiles
from .headings import NAME, ROLES, WORDS, Wanted
from .rows import Row, read_sheet

# What most cards show beside their name and text. Any other column may be private, so it must be asked for.
_USUAL_COLUMNS = ("cost", "type", "flavour")
_BRACES = re.compile(r"\\([{}])|\{([^{}]*)\}")


@dataclass(frozen=True)
class SheetCard:
    """A row of a spreadsheet that is printed without any rules."""

    name: str
    text: str  # with `{cost}` filled in
    copies: int
    columns: dict[str, str]  # the other columns that are filled in, in the sheet's order
    places: dict[str, Span] = field(compare=False, repr=False)  # the cell of `name`, `text` and each column


@dataclass(frozen=True)
class Deck:
    cards: list[SheetCard]  # without those that have 0 copies
    mapping: str  # which heading was taken for what, and which were ignored
    warnings: list[Diagnostic]


def read_cards(path: Path, tab: str | None = None, columns: Wanted | None = None) -> Deck:
    """`columns` gives headings, as in `{"text": "Comments", "power": None}`. Raises `CompileError`."""
    path, report = path.resolve(), Report()
    wanted = dict.fromkeys(_USUAL_COLUMNS) | {name.casefold(): title for name, title in (columns or {}).items()}
    sheet = read_sheet(SourceFiles({"": path.parent}), path.name, tab, wanted, report)
    report.stop_on_errors()
    order = sorted(sheet.heading.columns, key=sheet.heading.columns.__getitem__)
    cards = [_card(row, order, report) for row in sheet.rows if row.copies]
    if not cards:
        raise error(f"{sheet.heading.tab} has no cards under the headings in row {sheet.heading.row + 1}", None)
    return Deck(cards, str(sheet.heading), [*report.warnings])


def _card(row: Row, order: list[str], report: Report) -> SheetCard:
    values = {name: re.sub(r"^(-?[0-9]+)\.0+$", _whole, row.cells[name].text) for name in order if name not in ROLES}

    def filled(found: re.Match[str]) -> str:
        if found[1] or values.get(found[2]):
            return found[1] or values[found[2]]
        title = f"`{found[0][:40]}` is printed as it is, because this card has nothing in such a column"
        report.warn(title, row.cells[WORDS].span, "write `\\{` if you mean the character itself")
        return found[0]

    text = _BRACES.sub(filled, row.cells[WORDS].text) if WORDS in row.cells else ""
    places = {WORDS: row.cells[NAME].span} | {name: cell.span for name, cell in row.cells.items()}
    return SheetCard(row.title, text, row.copies, {name: value for name, value in values.items() if value}, places)


def _whole(number: re.Match[str]) -> str:
    """`5.0` is 5, but `5.000` may be five thousand."""
    return number[0] if number[0].endswith(".000") else number[1]
