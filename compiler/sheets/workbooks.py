"""Opens a workbook: XLSX and ODS, which are zipped, or FODS."""

from __future__ import annotations

import io
import zlib
from xml.parsers.expat import ExpatError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from ..diagnostics import Span, error
from .filling import SMALLER, Book
from .opendocument import read_opendocument
from .tabs import UNPACKED_BYTES, Tab
from .xlsx import read_xlsx

# What zipfile, expat and the readers raise between them. A password gives a RuntimeError.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ExpatError, LookupError, ValueError)


def tabs(data: bytes, blank: Tab, mention: Span | None) -> list[Tab]:
    book = Book(blank, mention)
    try:
        if not data.startswith(b"PK"):
            read_opendocument([data], book)
        elif "content.xml" in (parts := _unpacked(data, blank, mention)):
            read_opendocument([parts[name] for name in ("styles.xml", "content.xml") if name in parts], book)
        else:
            read_xlsx(parts, book)
    except _DAMAGE as failure:
        title = f"{blank} is not an XLSX, ODS or FODS workbook, or is damaged ({str(failure)[:80]})"
        raise error(title, mention, "save it again, without a password") from None
    return book.tabs


def _unpacked(data: bytes, blank: Tab, mention: Span | None) -> dict[str, bytes]:
    """The XML, without pictures. No more is inflated than each part declares."""
    with ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > UNPACKED_BYTES:
            raise error(f"{blank} unpacks to more than the limit of {UNPACKED_BYTES:,} bytes", mention, SMALLER)
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise BadZipFile("unusual compression")
        return {part.filename.replace("\\", "/"): archive.open(part).read(part.file_size) for part in parts}
