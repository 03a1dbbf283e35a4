"""Opens a spreadsheet of any format, and finds the tab and the headings of its cards."""

from __future__ import annotations

from dataclasses import replace

from ..diagnostics import CompileError, Diagnostic, Report, Span, did_you_mean, error, listing
from ..sources import SHEET_SUFFIXES, SourceFiles
from .choices import DATES, SORTS_OF_ROW, Choices
from .headings import ART, NAME, WORDS, Heading, find_heading, is_open, loosely
from .tabs import Tab

ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class SeveralTabs(CompileError):
    """More than one tab of a workbook holds cards, and none was chosen."""

    titles: list[str]


def open_sheet(sources: SourceFiles, file: str, choices: Choices, report: Report) -> Heading:
    blank, mention = Tab(file, sources.shown_as(file), "", []), choices.mention
    if not file.casefold().endswith(SHEET_SUFFIXES):
        raise error(f"{blank} is not a spreadsheet that can be read", mention, f"save it as {listing(SHEET_SUFFIXES)}")
    data = sources.read(file, mention)
    if data.startswith(_OLD_EXCEL):
        hint = "save it again as XLSX, without a password"
        raise error(f"{blank} is in the old Excel format, or has a password", mention, hint)
    is_workbook = data.startswith(ZIP) or file.casefold().endswith(".fods")
    heading = (_in_workbook if is_workbook else _in_text)(data, blank, choices, report)
    _check_choices(heading, choices)
    _check_heading(heading, choices, report)
    return heading


def _in_text(data: bytes, blank: Tab, choices: Choices, report: Report) -> Heading:
    from .decoding import decoded
    from .delimited import readings

    if choices.tab is not None:
        raise error(f"{blank} is a text file, so it has no tabs", choices.mention, "leave out the tab")
    text, encoding = decoded(data, str(blank), choices, report)
    headings = (find_heading(tab, choices) for tab in readings(text, replace(blank, encoding=encoding)))
    return max(headings, key=lambda heading: heading.merit)


def _in_workbook(data: bytes, blank: Tab, choices: Choices, report: Report) -> Heading:
    from .workbooks import tabs

    title, mention = choices.tab, choices.mention
    if choices.encoding:
        raise error(f"{blank} is a workbook, so it has no encoding to choose", mention, "leave out the encoding")
    book = tabs(data, blank, mention)
    titles = [tab.title for tab in book]
    if title is not None:
        book = [tab for tab in book if tab.title == title] or [t for t in book if loosely(t.title) == loosely(title)]
        if not book:
            hint = did_you_mean(title, titles, f"it has {listing(titles, 'and')}")
            raise error(f"{blank} has no tab `{title}`", mention, hint)
    headings = [find_heading(tab, choices) for tab in [tab for tab in book if not tab.is_hidden] or book]
    of_cards = [heading for heading in headings if heading.columns.keys() & {NAME, WORDS}]
    plausible = (
        [heading for heading in of_cards if NAME in heading.columns and len(heading.columns) > 1]
        or [heading for heading in of_cards if NAME in heading.columns]
        or of_cards
        or [heading for heading in headings if heading.titles]
    )
    if not plausible:
        raise error(f"{book[0] if len(book) == 1 else blank} is empty", mention)
    chosen, *rivals = plausible
    if rivals:
        question = f"which tab of {blank} holds the cards: {listing(heading.tab.title for heading in plausible)}?"
        several = SeveralTabs(Diagnostic(question, mention, choices.how_to("tab", chosen.tab.title)))
        several.titles = [heading.tab.title for heading in plausible]
        raise several
    for other in headings:
        if other is not chosen and _may_hold_cards(other):
            hint = f"to read it instead, {choices.how_to('tab', other.tab.title)}"
            hint += f"; to say that it is not wanted, {choices.how_to('tab', chosen.tab.title)}"
            place = other.tab.cell(other.row, min(other.titles)).span
            report.warn(f"the tab `{other.tab.title}` may hold cards too, and is not read", place, hint)
    return chosen


def _may_hold_cards(heading: Heading) -> bool:
    """Notes have one column, and statistics have numbers where cards have names."""
    tab = heading.tab
    below = [row for row in range(heading.row + 1, len(tab.rows)) if tab.rows[row]]
    if heading.columns.keys() & {NAME, WORDS}:
        return bool(below)
    if len(heading.titles) < 3:
        return False
    return len(below) > 1 and all(tab.text(row, min(heading.titles))[:1].isalpha() for row in below)


def _check_choices(heading: Heading, choices: Choices) -> None:
    tab, titles = heading.tab, heading.titles.values()
    if tab.fault:
        raise error(f"{tab}, row {len(tab.rows) + 1}: {tab.fault}", choices.mention)
    if not titles:
        raise error(f"{tab} is empty", choices.mention)
    mapped = [said for name, said in choices.columns.items() if not is_open(said) and name not in heading.columns]
    named = [title for title in choices.left_out if title not in SORTS_OF_ROW] + [*(choices.where or ())[:1]]
    for said in [*mapped, *(title for title in named if heading.place_of(str(title)) is None)]:
        if said:
            hint = did_you_mean(
                str(said), [*titles, *SORTS_OF_ROW], f"row {heading.row + 1} has {listing(titles, 'and')}"
            )
            raise error(f"{tab} has no column headed `{said}`", choices.mention, hint)
    for said in choices.kept:
        if said not in (*SORTS_OF_ROW, DATES):
            raise error(f"`with` takes {listing([*SORTS_OF_ROW, DATES])}, not `{said}`", choices.mention)
        if said in choices.left_out:
            raise error(f"the sheet cannot be read both with and without {said}", choices.mention)


def _check_heading(heading: Heading, choices: Choices, report: Report) -> None:
    def at(place: int) -> Span:
        return heading.tab.cell(heading.row, place).span

    has_faces = heading.columns.keys() & {WORDS, ART} or choices.columns[NAME] == "" or not heading.unused
    if NAME not in heading.columns and not (heading.columns and has_faces):
        place, title = next(iter((heading.unused or heading.titles).items()))
        hint = f"head their column `name`, or {choices.how_to_map(NAME, title[:40])}"
        hint += f"; if they have none, {choices.how_to_map(NAME, '')}" * bool(heading.columns)
        raise error("which column holds the names of the cards?", at(place), hint)
    for name, place in heading.rivals.items():
        title = f"two columns could be `{name}`"
        raise error(title, at(place), "give one another heading", (at(heading.columns[name]), "the other one"))
    for name in heading.guessed:
        place = heading.columns[name]
        hint = f"if that is right, correct the heading or {choices.how_to_map(name, heading.titles[place])}"
        report.warn(f"the column `{heading.titles[place]}` is taken to be `{name}`", at(place), hint)
