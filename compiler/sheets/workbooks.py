"""Reads XLSX and ODS."""

from __future__ import annotations

import io
import zlib
from collections.abc import Iterator
from dataclasses import replace
from xml.parsers.expat import ExpatError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ..diagnostics import Span, error
from ..tables import letters
from .survey import Extent, survey
from .tabs import CELLS, TABS, UNPACKED_BYTES, Tab

# What zipfile, expat, the survey and calamine raise between them. A password gives a RuntimeError.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ExpatError, LookupError, ValueError, CalamineError)
_SMALLER = "save the cards as a file of their own"


def tabs(data: bytes, blank: Tab, mention: Span | None) -> list[Tab]:
    try:
        parts = _unpacked(data, blank, mention)
        extents = survey(parts)
        _check_size(extents, blank, mention)
        return [*_read(_packed(parts), dict(extents), blank)]
    except _DAMAGE as failure:
        title = f"{blank} is not an XLSX or ODS workbook, or is damaged ({str(failure)[:80]})"
        raise error(title, mention, "save it again, without a password") from None


def _unpacked(data: bytes, blank: Tab, mention: Span | None) -> dict[str, bytes]:
    """The XML, without pictures. No more is inflated than each part declares."""
    with ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels", "mimetype"))]
        if sum(part.file_size for part in parts) > UNPACKED_BYTES:
            raise error(f"{blank} unpacks to more than the limit of {UNPACKED_BYTES:,} bytes", mention, _SMALLER)
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise BadZipFile("unusual compression")
        return {part.filename.replace("\\", "/"): archive.open(part).read(part.file_size) for part in parts}


def _packed(parts: dict[str, bytes]) -> io.BytesIO:
    """Calamine gets only what was measured, since it would inflate a part past its declared size."""
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    packed.seek(0)
    return packed


def _check_size(extents: list[tuple[str, Extent]], blank: Tab, mention: Span | None) -> None:
    if len(extents) > TABS:
        raise error(f"{blank} has more than the limit of {TABS} tabs", mention, _SMALLER)
    if sum(extent.rows * extent.columns for _, extent in extents) > CELLS:
        title, extent = max(extents, key=lambda tab: tab[1].rows * tab[1].columns)
        corner = f"{letters(min(extent.columns, CELLS) - 1)}{extent.rows}"
        message = f"{replace(blank, title=title)} reaches as far as {corner}; a workbook may span {CELLS:,} cells"
        raise error(message, mention, "clear any stray cells far from the rest")
    if sum(extent.characters for _, extent in extents) > UNPACKED_BYTES:
        raise error(f"{blank} holds more than the limit of {UNPACKED_BYTES:,} characters", mention, _SMALLER)


def _read(file: io.BytesIO, extents: dict[str, Extent], blank: Tab) -> Iterator[Tab]:
    book = CalamineWorkbook.from_filelike(file)
    for sheet in book.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet:
            values = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            rows = [[*map(_as_text, row)] if row.count("") < len(row) else [] for row in values]
            for (row, column), failure in extents[sheet.name].failures.items():
                rows += [[] for _ in range(len(rows), row + 1)]
                rows[row] += [""] * (column + 1 - len(rows[row]))
                rows[row][column] = failure or "#N/A"
            is_hidden = sheet.visible != SheetVisibleEnum.Visible
            yield replace(blank, title=sheet.name, rows=rows, is_hidden=is_hidden)


def _as_text(value: object) -> str:
    match value:
        case bool():
            return "TRUE" if value else "FALSE"
        case float():
            return f"{value:.15g}"  # as a spreadsheet shows it: 0.1 * 30 is 3
    return str(value)
