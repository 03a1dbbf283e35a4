"""Reads XLSX and ODS."""

from __future__ import annotations

import io
from dataclasses import replace

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ..diagnostics import Span, error
from .tabs import Tab


def tabs(data: bytes, blank: Tab, mention: Span | None) -> list[Tab]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            replace(
                blank,
                title=sheet.name,
                rows=[[*map(_as_text, row)] for row in book.get_sheet_by_name(sheet.name).to_python(False)],
                is_hidden=sheet.visible != SheetVisibleEnum.Visible,
            )
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        ]
    except CalamineError as failure:
        raise error(f"{blank} cannot be read as a workbook ({failure})", mention, "save it again") from None


def _as_text(value: object) -> str:
    match value:
        case bool():
            return "TRUE" if value else "FALSE"
        case float():
            return f"{value:.15g}"  # as a spreadsheet shows it: 0.1 * 30 is 3
    return str(value)
