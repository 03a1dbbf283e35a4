"""Reads the parts of an XLSX workbook, as ECMA-376 describes them."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Mapping
from functools import lru_cache

from xlfmt import format_value

from .contents import NO_VALUE, Content, Font, Run, content_of, plain_number
from .filling import Attributes, Book, XmlReader, count

_GENERAL, _ISO_DATE = "General", "yyyy-mm-dd"
# The formats that a file gives by number alone. Those that follow the reader's country take a neutral form.
_BUILT_IN = {
    **dict(enumerate(["0", "0.00", "#,##0", "#,##0.00"], 1)),
    **dict(enumerate(["$#,##0;($#,##0)"] * 2 + ["$#,##0.00;($#,##0.00)"] * 2, 5)),
    **dict(enumerate(["0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??", _ISO_DATE, "d-mmm-yy", "d-mmm", "mmm-yy"], 9)),
    **dict(enumerate(["h:mm AM/PM", "h:mm:ss AM/PM", "h:mm", "h:mm:ss", f"{_ISO_DATE} h:mm"], 18)),
    **dict.fromkeys([*range(27, 37), *range(50, 59)], _ISO_DATE),
    **dict(enumerate(["#,##0;(#,##0)"] * 2 + ["#,##0.00;(#,##0.00)"] * 2, 37)),
    **dict(enumerate(["mm:ss", "[h]:mm:ss", "mmss.0", "##0.0E+0"], 45)),
}
_LONGEST_FORMAT = 255  # as in Excel
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general', re.IGNORECASE)
_REFERENCE = re.compile(r"\$?([A-Za-z]{1,7})\$?([0-9]+)")
_ESCAPE = re.compile(r"_x((?![Dd][89A-Fa-f])[0-9A-Fa-f]{4})_")
_FONT_PARTS = {"b": "bold", "i": "italic", "strike": "struck"}
_TRUE = ("1", "true")

# A run without a font of its own has the cell's.
_Text = list[tuple[str, Font | None]]


def read_xlsx(parts: Mapping[str, bytes], book: Book) -> None:
    parts = {name.casefold(): data for name, data in parts.items()}
    main = _Links(parts, "").by_type["officeDocument"]
    links, workbook = _Links(parts, main), _Workbook()
    workbook.read(parts[main])
    for sort in ("styles", "sharedStrings"):
        if data := parts.get(links.by_type.get(sort, f"xl/{sort.casefold()}.xml")):
            workbook.read(data)
    if len({links.by_id[sheet["id"]] for sheet in workbook.sheets}) < len(workbook.sheets):
        raise ValueError("two tabs share their cells")
    for sheet in workbook.sheets:
        book.add_tab(sheet["name"], is_hidden=sheet.get("state", "visible") != "visible")
        _Worksheet(workbook, book).read(parts[links.by_id[sheet["id"]]])


class _Links(XmlReader):
    """The names of the parts that one part refers to."""

    def __init__(self, parts: Mapping[str, bytes], part: str) -> None:
        self._folder, file = posixpath.split(part)
        self.by_id: dict[str, str] = {}
        self.by_type: dict[str, str] = {}
        self.read(parts[posixpath.join(self._folder, "_rels", f"{file}.rels")])

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "Relationship":
            target = posixpath.normpath(posixpath.join("/", self._folder, attributes["Target"])).lstrip("/").casefold()
            self.by_id[attributes["Id"]] = self.by_type[posixpath.basename(attributes["Type"])] = target


class _TextReader(XmlReader):
    """Gathers fonts and runs of text, which are written alike in every part."""

    font: Font | None = None
    runs: _Text

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in ("si", "c"):
            self.runs, self.font = [], None
        elif tag in ("r", "rPr", "font"):
            self.font = None if tag == "r" else Font()
        elif tag in _FONT_PARTS and self.font is not None:
            self.font = self.font._replace(**{_FONT_PARTS[tag]: attributes.get("val", "1") in _TRUE})

    def text(self, text: str) -> None:
        # Other text is a formula, or the pronunciation that Excel keeps beside Japanese.
        if self.path[-1] in ("t", "v") and self.path[-2] in ("si", "is", "r", "c") and hasattr(self, "runs"):
            self.runs.append((_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text), self.font))


class _Workbook(_TextReader):
    """What the tabs share: the list of them, the styles and the strings."""

    def __init__(self) -> None:
        self.sheets: list[Attributes] = []
        self.strings: list[_Text] = []
        self.styles: list[tuple[Font, str]] = []
        self.counts_from_1904 = self.awaits_calculation = False
        self._fonts: list[Font] = []
        self._formats = dict(_BUILT_IN)

    def start(self, tag: str, attributes: Attributes) -> None:
        super().start(tag, attributes)
        match self.path[-1], tag:
            case "sheets", "sheet":
                self.sheets.append(attributes)
            case "workbook", "workbookPr":
                self.counts_from_1904 = attributes.get("date1904") in _TRUE
            case "workbook", "calcPr":
                self.awaits_calculation = attributes.get("fullCalcOnLoad") in _TRUE
            case "numFmts", "numFmt":
                self._formats[int(attributes["numFmtId"])] = attributes["formatCode"][:_LONGEST_FORMAT]
            case "cellXfs", "xf":
                font = count(attributes.get("fontId", 0), least=0)
                code = self._formats.get(int(attributes.get("numFmtId", 0)), _GENERAL)
                self.styles.append((self._fonts[font] if font < len(self._fonts) else Font(), code))

    def end(self, tag: str) -> None:
        if tag == "si":
            self.strings.append(self.runs)
        elif tag == "font" and self.path[-1] == "fonts":
            self._fonts.append(self.font or Font())


class _Worksheet(_TextReader):
    def __init__(self, workbook: _Workbook, book: Book) -> None:
        self._workbook, self._book, self._tab = workbook, book, book.tabs[-1]
        self._row = self._column = 0  # counted from 1
        self._cell: Attributes = {}
        self._has_formula = self._has_value = False

    def start(self, tag: str, attributes: Attributes) -> None:
        super().start(tag, attributes)
        match tag:
            case "c":
                self._row, self._column = (
                    _place(attributes["r"]) if "r" in attributes else (self._row, self._column + 1)
                )
                self._cell, self._has_formula, self._has_value = attributes, False, False
            case "v" | "is":
                self._has_value = True
            case "f":
                self._has_formula = True
            case "row":
                self._row, self._column = count(attributes.get("r", self._row + 1)), 0
                if attributes.get("hidden") in _TRUE:
                    self._tab.hidden.add(self._row - 1)
            case "mergeCell":
                first, *_, last = map(_place, attributes["ref"].split(":") * 2)
                if last[0] > first[0]:
                    self._tab.merged.add((first[0] - 1, first[1] - 1))

    def end(self, tag: str) -> None:
        if tag == "c" and (self.runs or self._has_formula) and (content := self._content()).shown:
            self._book.fill(range(count(self._row) - 1, self._row), range(self._column - 1, self._column), content)

    def _content(self) -> Content:
        workbook, type_ = self._workbook, self._cell.get("t", "n")
        style = count(self._cell.get("s", 0), least=0)
        font, code = workbook.styles[style] if style < len(workbook.styles) else (Font(), _GENERAL)
        value = "".join(text for text, _ in self.runs).strip()
        if not value:
            # A formula may well give an empty text, but not in a file that says it was never worked out.
            is_empty_text = type_ in ("str", "inlineStr") and self._has_value and not workbook.awaits_calculation
            return Content(NO_VALUE if self._has_formula and not is_empty_text else "")
        match type_:
            case "n":
                shown, is_date = _formatted(float(value), code, workbook.counts_from_1904)
                return content_of([(shown or " ", font)], plain_number(float(value)), is_date=is_date)
            case "b":
                return content_of([("TRUE" if value in _TRUE else "FALSE", font)])
        text = workbook.strings[count(value, least=0)] if type_ == "s" else self.runs
        runs: list[Run] = [(words, own or font) for words, own in text]
        self._book.count_characters(len(runs))
        return content_of(runs, is_date=type_ == "d")


@lru_cache(maxsize=4096)
def _formatted(value: float, code: str, counts_from_1904: bool) -> tuple[str, bool]:
    """The number as its cell shows it, and whether that is as a date or time."""
    if code.casefold() in ("general", "@") and value.is_integer():
        return plain_number(value), False  # Excel would shorten a long one to fit its column.
    try:
        shown = str(format_value(value, code, date1904=counts_from_1904)).strip()
    except (ArithmeticError, ValueError):
        shown = "########"  # as Excel shows a number that its format cannot hold
    return shown, bool(re.search("[ymdhs]", _LITERAL.sub("", code), re.IGNORECASE))


def _place(reference: str) -> tuple[int, int]:
    """The row and column of `B7`."""
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError(f"{reference} is not a cell")
    digits = reversed([ord(letter) - ord("A") + 1 for letter in found[1].upper()])
    return count(found[2]), sum(digit * 26**place for place, digit in enumerate(digits))
