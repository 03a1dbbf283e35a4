"""Reads the rows of a sheet: picks the tab, counts copies, and joins rows that repeat a card."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .. import limits
from ..diagnostics import Report, Span, did_you_mean, error, listing
from ..sources import SHEET_SUFFIXES, SourceFiles
from ..syntax.nodes import Cell
from ..tables import letters
from .headings import COPIES, ID, NAME, ROLES, WORDS, Heading, Wanted, find_heading, is_open, loosely
from .tabs import ROWS, Tab

# `1.000` and `1,000` are left out: each is one in some countries and a thousand in others.
_WHOLE_NUMBER = re.compile(r"(?:\+|(?P<minus>[-−]))?(?P<digits>[0-9]{1,18})(?:[.,](?:0{0,2}|0{4,}))?")
_DASHES = ("", "-", "–", "—")
_HOLE = re.compile(r"(?<!\\)\{([^{}]*)\}")
_FAILED_FORMULA = re.compile(r"#(?:[A-Z/0]{3,8}[!?]|N/A)|Err:5[0-9]{2}")
_RULED = re.compile(r"|[-=:`]{3,}")
_TOTALS = ("", "total", "totals", "sum", "grandtotal", "summe", "gesamt")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass
class Row:
    """One card, however many rows and copies it has."""

    number: int  # of its first row, from 0
    title: str
    cells: dict[str, Cell]  # by the names of the wanted columns that the sheet has
    copies: int
    ids: list[Cell] = field(default_factory=list)


@dataclass
class Sheet:
    heading: Heading
    rows: list[Row]


def read_sheet(
    sources: SourceFiles, file: str, tab: str | None, wanted: Wanted, report: Report, mention: Span | None = None
) -> Sheet:
    """Faults in cells go to `report`, and the row is left out. `mention` is where the rules name the file."""
    wanted = dict.fromkeys(ROLES) | dict(wanted)
    heading = _choose_tab(sources, file, tab, wanted, mention)
    _check_heading(heading, wanted, report, mention)
    by_title: dict[str, Row] = {}
    for number in _row_numbers(heading, report, mention):
        with report.recovering():
            row = _row(heading, number)
            if (first := by_title.setdefault(row.title, row)) is not row:
                by_title[row.title] = _joined(first, row)
    if sum(row.copies for row in by_title.values()) > limits.THINGS:
        most = max(by_title.values(), key=lambda row: row.copies)
        title = f"a sheet may have at most {limits.THINGS:,} cards, counting copies"
        raise error(title, most.cells.get(COPIES, most.cells[NAME]).span)
    return Sheet(heading, [*by_title.values()])


def is_blank(cell: Cell) -> bool:
    return cell.text in _DASHES


def whole_number(cell: Cell, column: str) -> int:
    if not (found := _WHOLE_NUMBER.fullmatch(cell.text)):
        hint = "type only the number here, as in `2`; anything else belongs in the card's text"
        raise error(f"`{column}` must be a whole number, not `{cell.text[:40]}`", cell.span, hint)
    return int(found["digits"]) * (-1 if found["minus"] else 1)


def _choose_tab(sources: SourceFiles, file: str, title: str | None, wanted: Wanted, mention: Span | None) -> Heading:
    blank = Tab(file, sources.shown_as(file), "", [])
    if not file.casefold().endswith(SHEET_SUFFIXES):
        raise error(f"{blank} is not a spreadsheet that can be read", mention, f"save it as {listing(SHEET_SUFFIXES)}")
    data = sources.read(file, mention)
    if data.startswith(_OLD_EXCEL):
        hint = "save it again as XLSX, without a password"
        raise error(f"{blank} is in the old Excel format, or has a password", mention, hint)
    if not data.startswith(_ZIP):
        from .delimited import readings

        if title is not None:
            raise error(f"{blank} is a text file, so it has no tabs", mention, "leave out the tab")
        return max((find_heading(tab, wanted) for tab in readings(data, blank, mention)), key=lambda h: h.merit)

    from .workbooks import tabs

    book = tabs(data, blank, mention)
    titles = [tab.title for tab in book]
    if title is not None:
        book = [tab for tab in book if tab.title == title] or [t for t in book if loosely(t.title) == loosely(title)]
        if not book:
            hint = did_you_mean(title, titles, f"it has {listing(titles, 'and')}")
            raise error(f"{blank} has no tab `{title}`", mention, hint)
    headings = [find_heading(tab, wanted) for tab in [tab for tab in book if not tab.is_hidden] or book]
    plausible = (
        [heading for heading in headings if NAME in heading.columns and len(heading.columns) > 1]
        or [heading for heading in headings if NAME in heading.columns]
        or [heading for heading in headings if heading.titles]
    )
    if not plausible:
        raise error(f"{book[0] if len(book) == 1 else blank} is empty", mention)
    if len(plausible) > 1:
        titles = [heading.tab.title for heading in plausible]
        how = f'add `tab "{titles[0]}"` after the file' if mention else f'add --tab "{titles[0]}"'
        raise error(f"which tab of {blank} holds the cards: {listing(titles)}?", mention, how)
    return plausible[0]


def _check_heading(heading: Heading, wanted: Wanted, report: Report, mention: Span | None) -> None:
    tab, titles = heading.tab, heading.titles.values()

    def at(place: int) -> Span:
        return tab.cell(heading.row, place).span

    def how_to_map(name: str, title: str) -> str:
        if mention is None:
            return f'add --column "{name}={title}"'
        return f'write `{name}: {"Number" if name == COPIES else "Text" if name in ROLES else "..."} from "{title}"`'

    if tab.fault:
        raise error(f"{tab}, row {len(tab.rows) + 1}: {tab.fault}", mention)
    if not titles:
        raise error(f"{tab} is empty", mention)
    for name, said in wanted.items():
        if said and not is_open(said) and name not in heading.columns:
            hint = did_you_mean(said, titles, f"row {heading.row + 1} has {listing(titles, 'and')}")
            raise error(f"{tab} has no column headed `{said}`", mention, hint)
    if NAME not in heading.columns:
        place, title = next(iter((heading.unused or heading.titles).items()))
        hint = f"head their column `name`, or {how_to_map(NAME, title[:40])}"
        raise error("which column holds the names of the cards?", at(place), hint)
    for name, place in heading.rivals.items():
        title = f"two columns could be `{name}`"
        raise error(title, at(place), "give one another heading", (at(heading.columns[name]), "the other one"))
    for name in heading.guessed:
        place = heading.columns[name]
        hint = f"if that is right, correct the heading or {how_to_map(name, heading.titles[place])}"
        report.warn(f"the column `{heading.titles[place]}` is taken to be `{name}`", at(place), hint)
    if is_open(wanted[WORDS]) and WORDS not in heading.columns:
        for place, title in heading.unused.items():
            if loosely(title) in ("comment", "comments"):
                hint = f"if this column holds it, {how_to_map(WORDS, title)}"
                report.warn("these cards have no text", at(place), hint)


def _row_numbers(heading: Heading, report: Report, mention: Span | None) -> Iterator[int]:
    """The rows that hold cards: not blank or ruled ones, a repeat of the headings, or a line of totals at the foot."""
    tab = heading.tab

    def used(number: int) -> list[str]:
        return [tab.text(number, place) for place in heading.columns.values()]

    headings = used(heading.row)
    below = (number for number in range(heading.row + 1, len(tab.rows)) if tab.rows[number])
    numbers = [
        number for number in below if (texts := used(number)) != headings and not _RULED.fullmatch("".join(texts))
    ]
    if len(numbers) > ROWS:
        raise error(f"{tab} has {len(numbers):,} rows; a sheet may have at most {ROWS:,}", mention, "split it")
    if len(numbers) > 1:
        name = tab.cell(numbers[-1], heading.columns[NAME])
        others = [text for text in used(numbers[-1]) if text and text != name.text]
        if loosely(name.text) in _TOTALS and others and all(re.fullmatch(r"[-0-9., ]+", text) for text in others):
            report.warn(f"row {numbers.pop() + 1} looks like totals, so it is not a card", name.span)
    return iter(numbers)


def _row(heading: Heading, number: int) -> Row:
    tab = heading.tab
    title = " ".join(tab.text(number, heading.columns[NAME]).split())
    cells = {name: tab.cell(number, place, title) for name, place in heading.columns.items()}
    if not title:
        raise error("this card has no name", cells[NAME].span, "name it, or clear its row")
    for place in range(len(tab.rows[heading.row]), len(tab.rows[number])):
        if tab.text(number, place):
            hint = f"put quotation marks round a cell that holds the separator, or head column {letters(place)}"
            raise error("this row has more cells than the heading", tab.cell(number, place, title).span, hint)
    for name, cell in cells.items():
        if _FAILED_FORMULA.fullmatch(cell.text):
            hint = "correct the formula, and save the file from a spreadsheet program"
            raise error(f"the formula for `{name}` has no value", cell.span, hint)
    if WORDS in cells:
        cells[WORDS] = replace(cells[WORDS], text=_with_column_names(heading, number, cells[WORDS].text))
    copies = whole_number(cells[COPIES], COPIES) if COPIES in cells and cells[COPIES].text else 1
    if copies < 0:
        raise error("the number of copies cannot be negative", cells[COPIES].span, "0 leaves the card out")
    ids = [cells.pop(ID)] if ID in cells else []
    return Row(number, title, cells, copies, [cell for cell in ids if cell.text])


def _with_column_names(heading: Heading, number: int, text: str) -> str:
    """`{Cost}` or `{Prix}` becomes `{cost}`. A column that nothing else uses is quoted as it stands."""

    def filled(hole: re.Match[str]) -> str:
        word = loosely(hole[1])
        if not re.fullmatch(r"[\w ]+", hole[1]):
            return hole[0]
        for name, place in heading.columns.items():
            if name not in ROLES and word in (loosely(name), loosely(heading.titles[place])):
                return f"{{{name}}}"
        named = {loosely(title): place for place, title in heading.titles.items()} | heading.columns
        if word not in named:
            return hole[0]
        return re.sub(r"(?=[{}])", r"\\", _as_shown(heading.tab.text(number, named[word])))

    return _HOLE.sub(filled, text)


def _as_shown(text: str) -> str:
    """Some programs export 2 as `2.0`."""
    return re.sub(r"^(-?[0-9]+)\.0$", r"\1", text)


def _joined(first: Row, again: Row) -> Row:
    """A row with 0 copies is an old version that the designer keeps, so it clashes with nothing."""
    if not (first.copies and again.copies):
        return again if again.copies else first
    for name, cell in again.cells.items():
        if name not in (NAME, COPIES) and _as_shown(cell.text) != _as_shown(first.cells[name].text):
            rows = f"rows {first.number + 1} and {again.number + 1}"
            title = f"{rows} are both `{first.title}`, but their `{name}` differs"
            hint = "make them the same, or give one another name"
            raise error(title, cell.span, hint, (first.cells[name].span, "the first"))
    first.copies += again.copies
    first.ids += again.ids
    return first
