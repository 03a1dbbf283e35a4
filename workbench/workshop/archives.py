"""Projects in and out as a ZIP file. A link is a small one, in Base64."""

from __future__ import annotations

import base64
import stat
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import PurePosixPath
from posixpath import commonpath, dirname
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msgspec import Struct

from ..compiler.diagnostics import CompileError
from ..compiler.sources import most_bytes
from ..project.catalogue import GAME_FILE, VARIANT_FILE
from . import limits
from .context import Context
from .folder import BUNDLED_PREFIX, is_passed_over, sort_of
from .protocol import FilesMessage
from .values import Change, Declined, Started

_ENTRY = b"PK\x01\x02"  # starts each line of a ZIP file's directory
_IS_ENCRYPTED, _IS_UTF8 = 0x1, 0x800  # flags of an entry
_MOST_NAMED = 3


class Packed(Struct):
    name: str
    data: bytes
    warning: str


class PackZip(FilesMessage):
    """A project with all that it needs from the folder, or else every project."""

    project: str | None = None

    def answer(self, context: Context) -> Packed:
        files = _files_of(context, self.project)
        archive, name = _zipped(files, self.project), (self.project or "rulewright_projects").split("/")[0]
        is_too_large = max(len(archive), sum(map(len, files.values()))) > limits.ZIP_BYTES
        warning = f"It is over {_megabytes(limits.ZIP_BYTES)}, so the workshop cannot take it in again as one ZIP."
        warnings = [warning] * is_too_large
        if self.project and any("/" not in each for each in files) and self.project not in (GAME_FILE, VARIANT_FILE):
            warnings.append(f"It holds all {len(files):,} files of the workshop’s folder. Look before you send it.")
        return Packed(f"{name.removesuffix('.rules')}.zip", archive, " ".join(warnings))


class PackLink(FilesMessage):
    """What follows `#` in a link that holds the whole project."""

    project: str

    def answer(self, context: Context) -> str:
        files = _files_of(context, self.project)
        if sum(map(len, files.values())) <= limits.LINK_BYTES:
            packed = base64.urlsafe_b64encode(_zipped(files, self.project)).decode().rstrip("=")
            if len(packed) <= limits.LINK_CHARACTERS:
                return packed
        raise Declined(
            f"This is too large for a link, which holds {limits.LINK_CHARACTERS:,} characters. Send it as a ZIP."
        )


class UnpackZip(FilesMessage):
    """Puts a ZIP's files into a new subfolder, so nothing is replaced."""

    name: str
    data: bytes

    def answer(self, context: Context) -> Started:
        if len(self.data) > limits.ZIP_BYTES:
            raise Declined(f"{self.name} is over the limit of {_megabytes(limits.ZIP_BYTES)} for a ZIP.")
        damaged = f"{self.name} is not a ZIP file, or is damaged."
        return _unpacked(context, self.data, PurePosixPath(self.name).stem, limits.ZIP_BYTES, damaged)


class UnpackLink(FilesMessage):
    packed: str

    def answer(self, context: Context) -> Started:
        damaged = "This link is damaged. Some programs cut a long link short: ask for it again, or for a ZIP."
        if len(self.packed) > limits.LINK_CHARACTERS:
            raise Declined(f"This link is over the limit of {limits.LINK_CHARACTERS:,} characters.")
        try:
            data = base64.urlsafe_b64decode(f"{self.packed}==")
        except ValueError:
            raise Declined(damaged) from None
        return _unpacked(context, data, "shared", limits.LINK_BYTES, damaged)


def _files_of(context: Context, project: str | None) -> dict[str, bytes]:
    """The whole subfolders that hold the project, its game, and any variants that it requires."""
    folder = context.folder
    needed = [project] if project else []
    with suppress(CompileError):  # Rules with a mistake can still be saved.
        if project:
            request, sources = context.project(project).locate({})
            paths = map(sources.path, [request.game, *request.variants.values()])
            needed += [name for path in paths if path and (name := folder.name_of(path))]
    tops = [name[: name.find("/") + 1] for name in needed if not name.startswith(BUNDLED_PREFIX)]
    return {name: folder.read(name) for name in folder.stamps() if not project or name.startswith(tuple(tops))}


def _zipped(files: Mapping[str, bytes], project: str | None) -> bytes:
    """If there is a choice, the comment says which project to open."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        archive.comment = project.encode() if project and project != _first_project(files) else b""
        for name, content in files.items():
            (entry := ZipInfo(name)).external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def _unpacked(context: Context, data: bytes, title: str, most: int, damaged: str) -> Started:
    if data.count(_ENTRY) > limits.ENTRIES:
        raise Declined(f"A ZIP may hold at most {limits.FILES:,} files.")
    try:
        with ZipFile(BytesIO(data)) as archive:
            named = archive.comment.decode(errors="replace")
            files, left_out = _read(archive, most)
    except (BadZipFile, EOFError, NotImplementedError, ValueError, OverflowError, zlib.error):
        raise Declined(damaged) from None
    if (project := named if named in files and sort_of(named) == "rules" else _first_project(files)) is None:
        raise Declined("There is no .rules file in this ZIP. To start from a spreadsheet, add that by itself.")
    shared = commonpath([dirname(name) for name in files])
    home = context.folder.free_name(PurePosixPath(shared).name or title)

    def placed(name: str) -> str:
        return f"{home}/{name.removeprefix(shared).lstrip('/')}"

    label = f"Add {home}"
    if left_out:
        more = f" and {len(left_out) - _MOST_NAMED:,} more" * (len(left_out) > _MOST_NAMED)
        label += f", without what no game can use: {', '.join(left_out[:_MOST_NAMED])}{more}"
    edits = [context.folder.edit(placed(name), content) for name, content in files.items()]
    return Started(placed(project), Change(label, edits))


def _read(archive: ZipFile, most: int) -> tuple[dict[str, bytes], list[str]]:
    """The files that a game could use, and the names of the others."""
    entries: dict[str, ZipInfo] = {}
    left_out: list[str] = []
    for entry in archive.infolist():
        name = _name_of(entry)
        if name.endswith("/") or name.startswith("__MACOSX/") or any(map(is_passed_over, name.split("/"))):
            continue
        if sort_of(name) is None:
            left_out.append(PurePosixPath(name).name[:80])
        elif entries.setdefault(name, entry) is not entry:
            raise Declined(f"This ZIP holds two files called {name[:80]}.")
        elif entry.flag_bits & _IS_ENCRYPTED:
            raise Declined("This ZIP has a password. Make it again without one.")
        elif entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Only these are unpacked a piece at a time.
            raise Declined("This ZIP is compressed in an unusual way. Make it again with the usual method, Deflate.")
        elif entry.file_size > most_bytes(name):
            raise Declined(f"{name[:80]} is over the limit of {_megabytes(most_bytes(name))}.")
    if len(entries) > limits.FILES:
        raise Declined(f"A ZIP may hold at most {limits.FILES:,} files.")
    if sum(entry.file_size for entry in entries.values()) > most:
        raise Declined(f"These files are over the limit of {_megabytes(most)} in all.")
    return {name: _content(archive, entry) for name, entry in entries.items()}, left_out


def _content(archive: ZipFile, entry: ZipInfo) -> bytes:
    """No more is unpacked than the entry claims to hold, and its checksum then shows a false claim."""
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _name_of(entry: ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _IS_UTF8:
        with suppress(UnicodeError):  # A Mac writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    name = unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")
    parts = name.split("/")
    if name.startswith("/") or ".." in parts or ":" in parts[0] or stat.S_ISLNK(entry.external_attr >> 16):
        raise Declined(f"“{name[:80]}” leads out of this ZIP, so nothing was taken from it.")
    return name


def _first_project(names: Iterable[str]) -> str | None:
    def order(name: str) -> tuple[bool, int, str]:
        return PurePosixPath(name).name not in (GAME_FILE, VARIANT_FILE), name.count("/"), name

    return min((name for name in names if sort_of(name) == "rules"), key=order, default=None)


def _megabytes(size: int) -> str:
    return f"{size // 1_000_000} MB"
