"""Forms and record sheets: the paragraphs tagged `[form: Title]`, with room to write."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...compiler.diagnostics import error
from ...compiler.manual import Paragraph
from .document import Text
from .wording import Wording, key_of

MOST_ROWS = 30
_BLANKS = re.compile(r"(_{3,}|\[ \])")


@dataclass
class Entry:
    """Words, then a line to write on or a box to tick."""

    words: Text
    blank: str = ""  # "line" or "box"


@dataclass
class Line:
    """One paragraph. With `rows`, its cells head a table of that many empty rows."""

    cells: list[list[Entry]]
    rows: int = 0
    is_heading: bool = False


@dataclass
class Form:
    title: str
    lines: list[Line] = field(default_factory=list)


def forms_of(paragraphs: Iterable[Paragraph], wording: Wording) -> list[Form]:
    forms: dict[str, Form] = {}
    for paragraph in paragraphs:
        for title in paragraph.given("form"):
            cells = [_entries(paragraph, place, cell, wording) for place, cell in enumerate(paragraph.cells)]
            form = forms.setdefault(title.casefold(), Form(wording.label((title, "form"), title)))
            form.lines.append(Line(cells, blank_rows(paragraph), "heading" in paragraph.tags))
    return [*forms.values()]


def blank_rows(paragraph: Paragraph) -> int:
    for rows in paragraph.given("rows"):
        if rows not in map(str, range(1, MOST_ROWS + 1)):
            raise error(f"a form's table has from 1 to {MOST_ROWS} rows, not `{rows}`", paragraph.span)
        return int(rows)
    return 0


def _entries(paragraph: Paragraph, place: int, cell: str, wording: Wording) -> list[Entry]:
    pieces = _BLANKS.split(cell)
    blanks = ["box" if blank == "[ ]" else "line" for blank in pieces[1::2]]
    return [
        Entry(wording.text(key_of(paragraph, place, number), words), blank)
        for number, (words, blank) in enumerate(zip(pieces[::2], [*blanks, ""], strict=True))
    ]
