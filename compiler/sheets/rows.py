"""Reads the cards of a sheet: their cells and copies, and which rows repeat a card."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from .. import limits
from ..diagnostics import Report, error
from ..sources import SourceFiles
from ..syntax.nodes import Cell
from ..tables import letters
from .choices import DATES, Choices
from .headings import COPIES, FLAVOUR, ID, LOGIC, NAME, ROLES, WORDS, Heading, loosely
from .opening import open_sheet
from .selection import card_rows, has_no_copies, is_struck, picked, rows_in_words
from .unused import is_private, warn_of_unused

# `1.000` and `1,000` are left out: each is one in some countries and a thousand in others.
_WHOLE_NUMBER = re.compile(r"(?:\+|(?P<minus>[-−]))?(?P<digits>[0-9０-９]{1,18})(?:[.,](?:0{0,2}|0{4,}))?")
_DASHES = ("", "-", "–", "—")
_HOLE = re.compile(r"(?<!\\)(?:\{\{ *(?P<doubled>[^{}]*?) *\}\}|\{(?P<single>[^{}]*)\})")
_FAILED_FORMULA = re.compile(r"#(?:[A-Z/0]{3,8}[!?]|N/A)|Err:5[0-9]{2}")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
# What is left of `1/2` or `2-3` once a spreadsheet has made it a date and saved it as text.
_WRITTEN_DATE = re.compile(rf"[0-9]{{1,2}}(?:-|\. ){_MONTH}|{_MONTH}-[0-9]{{2}}|[0-9]{{1,2}}/[0-9]{{1,2}}/20[0-9]{{2}}")
_OF_DATES = re.compile("date|datum|fecha|time|day|year|duration")
_SERIAL = re.compile("#|no|nr|index|row|serial|cardn(o|umber)")
_OF_SORTS = re.compile("(card)?type|typ|tipo|suit|colou?r|faction|deck|level|rank|tier|age|era")
_AS_TEXT = "format the column as text and type it again"


@dataclass
class Row:
    """One card, however many rows and copies it has."""

    numbers: list[int]  # of its rows, from 0
    title: str  # "" if it has no name
    key: str  # what tells it from the others: its name, with its id or a letter if that is not enough
    place: Cell  # its name, or else its first cell
    cells: dict[str, Cell]  # as they are shown, by the names of the wanted columns that the sheet has
    values: dict[str, Cell]  # the same, but for the numbers behind their formats
    copies: int
    ids: list[Cell] = field(default_factory=list)


@dataclass
class Sheet:
    heading: Heading
    rows: list[Row]
    passed_over: list[int]  # the cards that `where` did not pick


def read_sheet(sources: SourceFiles, file: str, choices: Choices, report: Report, noun: str = "Card") -> Sheet:
    """Faults in cells go to `report`, and the row is left out. `noun` starts the key of a card with no name."""
    choices = replace(choices, columns=dict.fromkeys(ROLES) | dict(choices.columns))
    heading = open_sheet(sources, file, choices, report)
    candidates = card_rows(heading, choices, report)
    numbers = picked(heading, candidates, choices)
    reader = _RowReader(heading, report)
    namesakes: dict[str, list[Row]] = defaultdict(list)
    for number in numbers:
        with report.recovering():
            row = reader.row(number)
            namesakes[row.key].append(row)
    rows: list[Row] = []
    taken = {*namesakes}
    for same_name in namesakes.values():
        cards = _joined(same_name)
        _warn_of_namesakes(heading, cards, choices, report)
        _give_keys(cards, noun, taken)
        rows += cards
    rows.sort(key=lambda row: row.numbers[0] if row.key != row.title else namesakes[row.key][0].numbers[0])
    if sum(row.copies for row in rows) > limits.THINGS:
        most = max(rows, key=lambda row: row.copies)
        title = f"a sheet may have at most {limits.THINGS:,} cards, counting copies"
        raise error(title, most.cells.get(COPIES, most.place).span)
    warn_of_unused(heading, numbers, reader.quoted, choices, report)
    _warn_of_dates(heading, numbers, choices, report)
    passed_over = sorted({*candidates} - {*numbers})
    return Sheet(heading, rows, [number for number in passed_over if not has_no_copies(heading, number)])


def is_blank(cell: Cell) -> bool:
    return cell.text in _DASHES


def whole_number(row: Row, column: str) -> int:
    shown, cell = row.cells[column].text, row.values[column]
    if found := _WHOLE_NUMBER.fullmatch(cell.text):
        return int(found["digits"]) * (-1 if found["minus"] else 1)
    hint = "type only the number here, as in `2`; anything else belongs in the card's text"
    if shown != cell.text:
        hint = f"the cell shows `{shown[:40]}`; type a whole number, or use ROUND in its formula"
    raise error(f"`{column}` must be a whole number, not `{cell.text[:40]}`", cell.span, hint)


class _RowReader:
    def __init__(self, heading: Heading, report: Report) -> None:
        self._heading, self._tab, self._report = heading, heading.tab, report
        self._places = {loosely(title): place for place, title in heading.titles.items()} | heading.columns
        self.quoted: set[int] = set()  # the columns that a card's text names

    def row(self, number: int) -> Row:
        heading, tab = self._heading, self._tab
        title = " ".join(heading.text(number, NAME).split())
        for place in range(len(tab.rows[heading.row]), len(tab.rows[number])):
            if tab.text(number, place):
                hint = f"put quotation marks round a cell that holds the separator, or head column {letters(place)}"
                raise error("this row has more cells than the heading", tab.cell(number, place, title).span, hint)
        cells, values = {}, {}
        for name, place in heading.columns.items():
            cells[name], values[name] = self._cell(number, place, name, title)
        if WORDS in cells:
            more = [self._cell(number, place, WORDS, title)[0] for place in heading.further_text]
            text = "\n".join(cell.text for cell in [cells[WORDS], *more] if cell.text)
            cells[WORDS] = replace(cells[WORDS], text=self._with_column_names(number, text))
        key = " ".join(values[NAME].text.split()) if title else ""
        row = Row([number], title, key, cells[NAME] if title else heading.first_cell(number), cells, values, 1)
        if COPIES in cells and values[COPIES].text:
            row.copies = whole_number(row, COPIES)
        if row.copies < 0:
            raise error("the number of copies cannot be negative", cells[COPIES].span, "0 leaves the card out")
        if cells.pop(ID, None) and values[ID].text:
            row.ids.append(values[ID])
        return row

    def _cell(self, number: int, place: int, name: str, card: str) -> tuple[Cell, Cell]:
        """The cell as it is shown, and the value behind it."""
        tab = self._tab
        cell, content = tab.cell(number, place, card), tab.content(number, place)
        if content.is_struck and not is_struck(self._heading, number):
            hint = "clear the cell, or take the line off it"
            self._report.warn(f"this `{name}` is struck out, so it counts as blank", cell.span, hint)
            return (replace(cell, text=""),) * 2
        if _FAILED_FORMULA.fullmatch(cell.text):
            hint = "correct the formula, and save the file from a spreadsheet program"
            raise error(f"the formula for `{name}` has no value", cell.span, hint)
        if (number, place) in tab.merged and number + 1 < len(tab.rows) and tab.rows[number + 1]:
            title = f"this `{name}` is merged with the cells below, but counts for its first row only"
            self._report.warn(title, cell.span, "unmerge the cells, and fill in each")
        if content.marked and name in (WORDS, FLAVOUR):
            cell = tab.cell(number, place, card, content.marked)
        if name != LOGIC and "\t" in cell.text:
            cell = replace(cell, text=re.sub("\t+", " ", cell.text))
        is_formatted = content.stored and not content.is_date
        return cell, tab.cell(number, place, card, content.stored) if is_formatted else cell

    def _with_column_names(self, number: int, text: str) -> str:
        """`{Cost}`, `{{ cost }}` or `{Prix}` becomes `{cost}`. A column that is not read is quoted as it stands."""
        heading = self._heading

        def filled(hole: re.Match[str]) -> str:
            typed = hole["doubled"] or hole["single"] or ""
            if not re.fullmatch(r"[\w ]+", typed):
                return hole[0]
            word = loosely(typed)
            for name, place in heading.columns.items():
                if name not in ROLES and word in (loosely(name), loosely(heading.titles[place])):
                    return f"{{{name}}}"
            if word not in self._places:
                return hole[0]
            self.quoted.add(self._places[word])
            quoted = self._cell(number, self._places[word], typed, "")[0]
            return re.sub(r"(?=[{}])", r"\\", as_typed(heading, number, self._places[word], quoted.text))

        return _HOLE.sub(filled, text)


def as_typed(heading: Heading, number: int, place: int, text: str) -> str:
    """Some programs export 2 as `2.0`. But `2.000` may be two thousand, and a number format is meant."""
    if heading.tab.content(number, place).stored or text.endswith(".000"):
        return text
    return re.sub(r"^(-?[0-9]+)\.0+$", r"\1", text)


def _face(row: Row) -> dict[str, str]:
    texts = {name: (row.cells if name == WORDS else row.values)[name].text for name in row.cells}
    return {name: re.sub(r"^(-?[0-9]+)\.0$", r"\1", text) for name, text in texts.items() if name not in (NAME, COPIES)}


def _joined(namesakes: list[Row]) -> list[Row]:
    """Rows that say the same are one card. A row with 0 copies is an old version that the designer keeps."""
    cards: dict[tuple[str, ...], Row] = {}
    for row in [row for row in namesakes if row.copies] or namesakes[:1]:
        # Emphasis aside, so that making one copy's text bold does not rename the card.
        if (first := cards.setdefault(tuple(text.replace("*", "") for text in _face(row).values()), row)) is not row:
            first.copies += row.copies
            first.numbers += row.numbers
            first.ids += row.ids
    return [*cards.values()]


def _give_keys(namesakes: list[Row], noun: str, taken: set[str]) -> None:
    """None of several keeps the bare name, so that a rule which uses it cannot reach just one of them."""
    if len(namesakes) == 1 and namesakes[0].title:
        return
    for count, row in enumerate(namesakes):
        row.key = f"{row.key or noun} {row.ids[0].text.removesuffix('.0') if row.ids else letters(count)}"
        if row.key in taken:
            row.key += f" row {row.numbers[0] + 1}"
        taken.add(row.key)


def _warn_of_namesakes(heading: Heading, cards: list[Row], choices: Choices, report: Report) -> None:
    """A name may be shared on purpose, by a slip, or because the wrong column is taken for the names."""
    first, *others = cards
    if not first.title:
        return
    spare = {place: title for place, title in heading.unused.items() if not is_private(title)}
    for card in cards:
        for place, title in spare.items() if len(card.numbers) > 1 else ():
            texts = {heading.tab.text(number, place) for number in card.numbers}
            if len(texts) > 1 and not _SERIAL.fullmatch(loosely(title)):
                problem = (
                    f"{rows_in_words(heading, card.numbers)} count as copies of one card, but their `{title}` differs"
                )
                use = f"declare `{title.casefold()}`" if choices.mention else f'add --column "{title}"'
                hint = f"to tell them apart, {use}; if it does not matter, {choices.how_to('without', title)}"
                report.warn(problem, heading.tab.cell(card.numbers[1], place, card.title).span, hint)
                return
    sorts = [place for place, title in heading.titles.items() if _OF_SORTS.fullmatch(loosely(title))]
    marks = {
        (*(cell.text for cell in card.ids[:1]), *(heading.tab.text(card.numbers[0], place) for place in sorts))
        for card in cards
    }
    better = heading.other_title_for(NAME)
    # Three or more of one name are no slip.
    if len(marks) < len(cards) and (len(cards) == 2 or better):
        other, face = others[0], _face(first)
        name = next(name for name, text in _face(other).items() if text != face[name])
        rows = f"rows {first.numbers[0] + 1} and {other.numbers[0] + 1}"
        hint = "if that is right, give each its own id in a column `id`"
        if better:
            hint = f"if `{better}` holds the names, {choices.how_to_map(NAME, better)}"
        problem = f"{rows} are both `{first.title}`, but their `{name}` differs, so each is a card of its own"
        report.warn(problem, other.cells[name].span, hint, (first.cells[name].span, "the first"))


def _warn_of_dates(heading: Heading, numbers: list[int], choices: Choices, report: Report) -> None:
    tab = heading.tab
    for name, place in () if DATES in choices.kept else heading.columns.items():
        dated = [n for n in numbers if tab.content(n, place).is_date or _WRITTEN_DATE.fullmatch(tab.text(n, place))]
        if dated and not _OF_DATES.search(loosely(heading.titles[place])):
            title = f"the `{name}` of {rows_in_words(heading, dated)} has become a date or time"
            hint = (
                f"if you typed something like 1/2 or 2-3, {_AS_TEXT}; if it is meant, {choices.how_to('with', DATES)}"
            )
            report.warn(title, tab.cell(dated[0], place).span, hint)
