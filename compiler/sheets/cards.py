"""The cards of a spreadsheet that has no rules file."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..diagnostics import CompileError, Diagnostic, Report, Span, error
from ..sources import SourceFiles
from .choices import Choices
from .headings import ART, BACK, FLAVOUR, NAME, ROLES, TYPE, WORDS, Heading
from .rows import Row, as_typed, read_sheet

# What most cards show beside their name and text. Any other column may be private, so it must be asked for.
USUAL_COLUMNS = ("cost", TYPE, FLAVOUR, ART, BACK)
_ALSO_CALLED = {"picture": ART, "image": ART}
_BRACES = re.compile(r"\\([{}])|\{\{[^{}]*\}\}|\{([^{}]*)\}")


@dataclass(frozen=True)
class SheetCard:
    """A row of a spreadsheet that is printed without any rules."""

    name: str  # it may be empty, or another card's too
    text: str  # with `{cost}` filled in, and the cell's emphasis as `**bold**` and `*italics*`
    copies: int
    columns: dict[str, str]  # the other columns that are filled in, in the sheet's order
    places: dict[str, Span] = field(compare=False, repr=False)  # the cell of `name`, `text` and each column
    art: str = ""  # the name of a picture, as typed
    back: str = ""
    key: str = field(default="", compare=False)  # no other card has it; it is the name wherever that will do


@dataclass(frozen=True)
class Deck:
    cards: list[SheetCard]  # without those that have 0 copies
    mapping: str  # which heading was taken for what, and which were ignored
    warnings: list[Diagnostic]


def read_cards(path: Path, choices: Choices | None = None) -> Deck:
    """Raises `CompileError`."""
    choices = choices or Choices()
    path, report = path.resolve(), Report()
    asked = {_ALSO_CALLED.get(name.casefold(), name.casefold()): title for name, title in choices.columns.items()}
    # Only a column that is read unasked needs a way to be kept out.
    asked = {name: title if name in (*ROLES, *USUAL_COLUMNS) else title or None for name, title in asked.items()}
    choices = replace(choices, columns=dict.fromkeys(USUAL_COLUMNS) | asked)
    sheet = read_sheet(SourceFiles({"": path.parent}), path.name, choices, report)
    report.stop_on_errors()
    heading = sheet.heading
    cards = [_card(row, heading, report) for row in sheet.rows if row.copies]
    if not cards:
        title = f"{heading.tab} has no cards under the headings in row {heading.row + 1}"
        raise CompileError(*error(title, None).diagnostics, *report.warnings)
    for name in asked.keys() - heading.columns.keys():
        if asked[name] is None:
            report.warn(f"{heading.tab} has no column for `{name}`", None, choices.how_to_map(name, "Its heading"))
    if NAME in heading.columns and not any(card.name for card in cards):
        hint = f"if that is right, {choices.how_to_map(NAME, '')}"
        report.warn("these rows have no name", heading.tab.cell(heading.row, heading.columns[NAME]).span, hint)
    return Deck(cards, str(heading), [*report.warnings])


def _card(row: Row, heading: Heading, report: Report) -> SheetCard:
    order = sorted(heading.columns.items(), key=lambda column: column[1])
    values = {
        name: as_typed(heading, row.numbers[0], place, row.cells[name].text)
        for name, place in order
        if name not in ROLES
    }

    def filled(found: re.Match[str]) -> str:
        if found[1] or values.get(found[2]):
            return found[1] or values[found[2]]
        title = f"`{found[0][:40]}` is printed as it is, because this card has nothing in such a column"
        report.warn(title, row.cells[WORDS].span, "write `\\{` if you mean the character itself")
        return found[0]

    text = _BRACES.sub(filled, row.cells[WORDS].text) if WORDS in row.cells else ""
    places = dict.fromkeys((NAME, WORDS), row.place.span) | {name: cell.span for name, cell in row.cells.items()}
    art, back = values.pop(ART, ""), values.pop(BACK, "")
    columns = {name: value for name, value in values.items() if value}
    return SheetCard(row.title, text, row.copies, columns, places, art, back, row.key)
