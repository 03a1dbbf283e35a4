"""Reads CSV, TSV and text in columns."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from .tabs import ROWS, Tab

_COLUMN_START = re.compile(r"(?<=\S) {2,}(?=\S)")


def readings(text: str, blank: Tab) -> Iterator[Tab]:
    """The file as each separator would split it. The headings decide which is right; counting commas cannot."""
    for separator in ",;\t|":
        if separator == "," or separator in text:
            tab = _split(text, blank, delimiter=separator)
            # Text that is pasted with tabs has no quoting, so a cell may start with a quotation.
            yield (
                _split(text, blank, delimiter="\t", quoting=csv.QUOTE_NONE) if tab.fault and separator == "\t" else tab
            )
    if blank.file.casefold().endswith(".txt"):
        yield _aligned(text.splitlines(), blank)


def _split(text: str, blank: Tab, **dialect: Any) -> Tab:
    rows: list[list[str]] = []
    blank, filled = replace(blank, separator=dialect["delimiter"]), 0
    try:
        for row in csv.reader(io.StringIO(text, newline=""), strict=True, skipinitialspace=True, **dialect):
            rows.append(row if any(row) else [])
            if (filled := filled + any(row)) > 2 * ROWS:
                return replace(blank, rows=rows, fault=f"a sheet may have at most {ROWS:,} rows")
    except csv.Error as failure:
        fault = "a quotation mark is not closed, or not doubled inside a quoted cell"
        if "field limit" in str(failure):
            fault = f"a cell may hold at most {csv.field_size_limit():,} characters; is a quotation mark not closed?"
        return replace(blank, rows=rows, fault=fault)
    return replace(blank, rows=rows)


def _aligned(lines: list[str], blank: Tab) -> Tab:
    """Columns that are lined up with spaces start where their headings do."""
    first = next((number for number, line in enumerate(lines) if _COLUMN_START.search(line)), len(lines))
    starts = [gap.end() for line in lines[first : first + 1] for gap in _COLUMN_START.finditer(line)][:100]
    rows = [[line] for line in lines[:first]]
    for line in lines[first:]:
        if any(start < len(line) and line[start - 1] != " " for start in starts):
            return replace(blank, rows=rows, fault="this line does not keep to the columns of the heading")
        rows.append([line[start:end] for start, end in pairwise([0, *starts, None])] if line.strip() else [])
    return replace(blank, rows=rows)
