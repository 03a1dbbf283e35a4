"""Fetches a Google Sheet by its address, and keeps a copy. Rules never fetch anything: they name the copy."""

from __future__ import annotations

import re
import time
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import parse_qsl, urlencode, urlsplit
from urllib.request import urlopen

from ..compiler.diagnostics import CompileError, error
from ..compiler.limits import SHEET_BYTES
from ..runtime.files import write_atomically

SECONDS = 60
_PATH = re.compile(r"(?P<sheet>.*/spreadsheets/(?:u/[0-9]+/)?d/(?P<published>e/)?[\w-]+)(?:/.*)?", re.ASCII)
_FORMATS = ("xlsx", "ods", "csv", "tsv")
_PUBLISH = "in Google Sheets, choose File > Share > Publish to web, and give the address that it shows"


def download(address: str, folder: Path, save_as: Path | None = None) -> Path:
    """Saves the sheet as `save_as`, or else under its title in `folder`. A failure leaves an earlier copy as it was."""
    asked = save_as.suffix[1:].casefold() if save_as else None
    if asked is not None and asked not in _FORMATS:
        raise error(f"a Google Sheet cannot be saved as {save_as}", None, "end the name with .xlsx, .ods, .csv or .tsv")
    try:
        url, format_ = _file_address(address, asked)
        with urlopen(url, timeout=SECONDS) as response:
            data, name = _body(response), response.headers.get_filename() or ""
            is_page = response.headers.get_content_type() == "text/html"
    except HTTPError as failure:
        failure.close()
        raise _not_fetched(f"the answer was {failure.code}", _PUBLISH) from None
    except (OSError, HTTPException, ValueError) as failure:
        raise _not_fetched(str(getattr(failure, "reason", failure)), "check the address and your connection") from None
    if is_page:
        raise _not_fetched("a web page came in its place, as when it asks you to sign in", _PUBLISH)
    title = re.sub(r"[^\w -]", "", name.rpartition(".")[0])[:60].strip() or "cards"
    return _saved(data, save_as or folder / f"{title}.{format_}")


def _file_address(address: str, asked: str | None) -> tuple[str, str]:
    """Where the sheet is as a file, and in which format. A workbook is best, as CSV loses bold and hidden rows."""
    parts = urlsplit(address)
    if not (path := _PATH.fullmatch(parts.path)):
        raise error("this is not the address of a Google Sheet", None, _PUBLISH)
    query = dict(parse_qsl(parts.fragment) + parse_qsl(parts.query))
    page, key = ("pub", "output") if path["published"] else ("export", "format")
    format_ = asked or (query[key] if query.get(key) in _FORMATS else "xlsx")
    query = {name: query[name] for name in ("gid", "single") if name in query} | {key: format_}
    return parts._replace(path=f"{path['sheet']}/{page}", query=urlencode(query), fragment="").geturl(), format_


def _body(response: HTTPResponse) -> bytes:
    data, deadline = bytearray(), time.monotonic() + SECONDS
    while piece := response.read1(65_536):
        data += piece
        if len(data) > SHEET_BYTES:
            raise _not_fetched(f"it is over the limit of {SHEET_BYTES:,} bytes", "publish only the tab of the cards")
        if time.monotonic() > deadline:
            raise TimeoutError(f"it took more than {SECONDS} seconds")
    if response.length:
        raise ConnectionError("it was cut short")
    return bytes(data)


def _saved(data: bytes, path: Path) -> Path:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        return path
    except OSError as failure:
        raise error(f"cannot write {path}: {failure.strerror}", None) from None


def _not_fetched(cause: str, hint: str) -> CompileError:
    return error(f"the sheet could not be fetched: {cause}", None, hint)
