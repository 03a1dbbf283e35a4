"""Reads ODS and FODS, as OpenDocument 1.2 describes them. A cell holds its text as shown, beside its value."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable

from .contents import NO_VALUE, Content, Font, Run, content_of, plain_number
from .filling import Attributes, Book, XmlReader, count

_CELLS = ("table-cell", "covered-table-cell")
_PIECES = {"s": " ", "tab": "\t", "line-break": "\n"}
_INSIDE_TEXT = ("p", "h", "span", "a")
_STRIKES = ("text-line-through-style", "text-line-through-type")
_MOST_ANCESTORS = 20  # of a style


def read_opendocument(parts: Iterable[bytes], book: Book) -> None:
    reader = _Document(book)
    for data in parts:
        reader.read(data)


class _Document(XmlReader):
    def __init__(self, book: Book) -> None:
        self._book = book
        self._styles: dict[str, Attributes] = {}  # by family and name
        self._style: Attributes = {}
        self._column_ends: list[int] = []  # of each run of columns that share a style
        self._column_styles: list[str] = []
        self._row: Attributes = {}
        self._rows = self._columns = range(0)  # those that the current row and cell stand for
        self._cell: Attributes = {}
        self._runs: list[Run] = []
        self._fonts: list[Font] = []  # of the cell, and of each open paragraph or span in it
        self._paragraphs = 0
        self._skipped = 0  # how deep we are in a comment or drawing

    def start(self, tag: str, attributes: Attributes) -> None:
        if self._skipped or tag == "shapes" or (self.path[-1] in _CELLS and tag not in _INSIDE_TEXT):
            self._skipped += 1
        elif self._fonts:
            self._start_in_cell(tag, attributes)
        elif tag == "style":
            self._style = self._styles[f"{attributes.get('family')} {attributes.get('name')}"] = attributes
        elif tag in ("text-properties", "table-properties") and self.path[-1] == "style":
            self._style.update(attributes)
            # LibreOffice may give either of the two alone.
            if lines := [attributes[name] for name in _STRIKES if name in attributes]:
                self._style["line"] = "none" if "none" in lines else "struck"
        elif "spreadsheet" in self.path[:5] and "dde-links" not in self.path[:6]:
            self._start_in_body(tag, attributes)

    def _start_in_body(self, tag: str, attributes: Attributes) -> None:
        match tag:
            case "table":
                is_hidden = self._properties("table", attributes.get("style-name")).get("display") == "false"
                self._book.add_tab(attributes.get("name", ""), is_hidden=is_hidden)
                self._rows, self._column_ends, self._column_styles = range(0), [0], [""]
            case "table-column":
                self._column_ends.append(self._column_ends[-1] + count(attributes.get("number-columns-repeated", 1)))
                self._column_styles.append(attributes.get("default-cell-style-name", ""))
            case "table-row":
                self._row, self._columns = attributes, range(0)
                self._rows = _following(self._rows, attributes.get("number-rows-repeated", 1))
            case "table-cell" | "covered-table-cell" if "table-row" in self.path[-1:]:
                self._columns = _following(self._columns, attributes.get("number-columns-repeated", 1))
                self._cell, self._runs, self._paragraphs = attributes, [], 0
                self._fonts = [self._font(Font(), "table-cell", self._style_of_cell())]

    def _start_in_cell(self, tag: str, attributes: Attributes) -> None:
        if tag in ("p", "h"):
            self._runs.append(("\n" * bool(self._paragraphs), self._fonts[0]))
            self._paragraphs += 1
        elif tag in _PIECES:
            self._book.count_characters(repeats := count(attributes.get("c", 1), least=0))
            self._runs.append((_PIECES[tag] * repeats, self._fonts[-1]))
        self._fonts.append(self._font(self._fonts[-1], "text", attributes.get("style-name")))

    def text(self, text: str) -> None:
        if len(self._fonts) > 1 and not self._skipped:
            self._runs.append((text, self._fonts[-1]))

    def end(self, tag: str) -> None:
        if self._skipped:
            self._skipped -= 1
        elif len(self._fonts) > 1:
            self._fonts.pop()
        elif self._fonts:
            content = self._content(self._fonts.pop())
            if content.shown and tag == "table-cell":  # A covered cell lies unseen under a merged one.
                self._store(content)

    def _store(self, content: Content) -> None:
        self._book.fill(self._rows, self._columns, content)
        tab = self._book.tabs[-1]
        if self._row.get("visibility", "visible") != "visible":
            tab.hidden.update(self._rows)
        if count(self._cell.get("number-rows-spanned", 1)) > 1:
            tab.merged.add((self._rows.start, self._columns.start))

    def _content(self, font: Font) -> Content:
        cell, runs, stored = self._cell, self._runs, ""
        if "value" in cell:
            stored = plain_number(float(cell["value"]))
        elif "boolean-value" in cell:
            stored = cell["boolean-value"].upper()
        date = cell.get("date-value") or cell.get("time-value")
        if not self._paragraphs:
            if "formula" in cell and not (stored or date or "string-value" in cell):
                return Content(NO_VALUE)
            runs = [(stored or date or cell.get("string-value", ""), font)]
        elif stored and not any(text for text, _ in runs):
            runs = [(" ", font)]  # Its format shows nothing, but rules may want the number.
        return content_of(runs, stored, is_date=bool(date))

    def _style_of_cell(self) -> str:
        if own := self._cell.get("style-name") or self._row.get("default-cell-style-name"):
            return own
        run = bisect_right(self._column_ends, self._columns.start)
        return self._column_styles[run] if run < len(self._column_styles) else ""

    def _properties(self, family: str, name: str | None) -> Attributes:
        properties: Attributes = {}
        for _ in range(_MOST_ANCESTORS):
            if not (style := self._styles.get(f"{family} {name}")):
                break
            properties, name = style | properties, style.get("parent-style-name")
        return properties

    def _font(self, around: Font, family: str, style: str | None) -> Font:
        said = self._properties(family, style).get
        weight, slant, line = said("font-weight"), said("font-style"), said("line")
        return Font(
            weight in ("bold", "600", "700", "800", "900") if weight else around.bold,
            slant != "normal" if slant else around.italic,
            line != "none" if line else around.struck,
        )


def _following(last: range, repeats: str | int) -> range:
    return range(last.stop, last.stop + count(repeats))
