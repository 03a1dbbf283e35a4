"""Writes small spreadsheets the way that programs do. XLSX follows ECMA-376 and ODS follows OpenDocument 1.2."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

from rulewright.compiler.sheets.cards import read_cards
from rulewright.compiler.sheets.choices import Choices
from rulewright.compiler.tables import letters

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
OPEN = "urn:oasis:names:tc:opendocument:xmlns"


@dataclass
class Formula:
    stored: float | str | None  # a number, an error such as `#REF!`, or nothing


def read(path: Path, **choices):
    return read_cards(path, Choices(**choices))


def write(path: Path, rows, **options) -> Path:
    """`rows` may be a dictionary of tabs. A tab whose title starts with `_` is hidden."""
    tabs = rows if isinstance(rows, dict) else {"Cards": rows}
    if path.suffix == ".xlsx":
        strings = []
        return xlsx(path, {title: _xlsx_rows(tab, strings) for title, tab in tabs.items()}, strings)
    if path.suffix == ".ods":
        return ods(path, {title: "".join(map(_ods_row, tab)) for title, tab in tabs.items()})
    encoding = options.pop("encoding", "utf-8")
    text = io.StringIO(newline="")
    usual = {"delimiter": "," if path.suffix == ".csv" else "\t", "lineterminator": "\n"}
    csv.writer(text, **usual | options).writerows(rows)
    path.write_bytes(text.getvalue().encode(encoding))
    return path


def zipped(path: Path, parts: dict[str, str]) -> Path:
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def xlsx(path: Path, tabs: dict[str, str], strings=()) -> Path:
    sheets, links, parts = "", "", {}
    for number, (title, data) in enumerate(tabs.items(), 1):
        state = "hidden" if title.startswith("_") else "visible"
        sheets += f'<sheet name={quoteattr(title)} sheetId="{number}" state="{state}" r:id="r{number}"/>'
        links += f'<Relationship Id="r{number}" Type="{LINKS}/worksheet" Target="worksheets/sheet{number}.xml"/>'
        parts[f"xl/worksheets/sheet{number}.xml"] = (
            f'<worksheet xmlns="{MAIN}"><sheetData>{data}</sheetData></worksheet>'
        )
    book = f'<Relationship Id="r" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    shared = "".join(f'<si><t xml:space="preserve">{escape(text)}</t></si>' for text in strings)
    parts["_rels/.rels"] = f'<Relationships xmlns="{PACKAGE}">{book}</Relationships>'
    parts["xl/workbook.xml"] = f'<workbook xmlns="{MAIN}" xmlns:r="{LINKS}"><sheets>{sheets}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f'<Relationships xmlns="{PACKAGE}">{links}</Relationships>'
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{MAIN}">{shared}</sst>'
    return zipped(path, parts)


def _xlsx_rows(rows, strings: list[str]) -> str:
    def cell(place: str, value) -> str:
        match value:
            case "":
                return f'<c r="{place}" s="0"/>'
            case Formula(None):
                return f'<c r="{place}"><f>1+1</f><v/></c>'
            case Formula(stored):
                return f'<c r="{place}" t="{"e" if isinstance(stored, str) else "n"}"><f>1+1</f><v>{stored}</v></c>'
            case bool():
                return f'<c r="{place}" t="b"><v>{value:d}</v></c>'
            case str():
                strings.append(value)
                return f'<c r="{place}" t="s"><v>{len(strings) - 1}</v></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    return "".join(
        f'<row r="{number}">' + "".join(cell(f"{letters(n)}{number}", value) for n, value in enumerate(row)) + "</row>"
        for number, row in enumerate(rows, 1)
    )


def ods(path: Path, tabs: dict[str, str]) -> Path:
    prefixes = " ".join(f'xmlns:{name}="{OPEN}:{name}:1.0"' for name in ("office", "table", "text", "calcext"))
    tables = "".join(f"<table:table table:name={quoteattr(title)}>{rows}</table:table>" for title, rows in tabs.items())
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        path,
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{OPEN}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {prefixes}>{body}</office:document-content>",
        },
    )


def _ods_row(row) -> str:
    def cell(value) -> str:
        match value:
            case "":
                return "/>"
            case Formula(str(failure)):
                types = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
                return f'table:formula="of:=1/0" {types}><text:p>{failure}</text:p></table:table-cell>'
            case Formula(stored):
                return f'table:formula="of:=1+1" {cell(stored)}'
            case bool():
                return f'office:value-type="boolean" office:boolean-value="{str(value).lower()}"/>'
            case str():
                lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in value.split("\n"))
                return f'office:value-type="string">{lines}</table:table-cell>'
        return f'office:value-type="float" office:value="{value}"/>'

    return "<table:table-row>" + "".join(f"<table:table-cell {cell(v)}" for v in row or [""]) + "</table:table-row>"
