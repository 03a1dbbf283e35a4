"""The workshop's folder. Every file that the page reads or writes is named, checked and saved here."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Literal

from ..compiler.sources import FONT_SUFFIXES, SHEET_SUFFIXES, most_bytes
from ..editor.formatter import saved_like
from ..project.catalogue import BUNDLED, name_from
from ..runtime.files import write_atomically
from . import limits
from .values import Change, Declined, Edit

Sort = Literal["rules", "sheet", "workbook", "picture", "font"]

BUNDLED_PREFIX = "<bundled>/"
_SORTS: dict[Sort, tuple[str, ...]] = {
    "rules": (".rules",),
    "workbook": (".xlsx", ".ods", ".fods"),
    "sheet": SHEET_SUFFIXES,
    "picture": (".png", ".jpg", ".jpeg", ".svg"),
    "font": FONT_SUFFIXES,
}
_PASSED_OVER = (".", "~$", "node_modules", "__pycache__")  # `~$` starts Excel's lock files.
# What Windows refuses, or takes for something else. A game should open on every machine.
_NOT_PORTABLE = re.compile(r'[<>:"\\|?*\0-\x1f]|[ .]$|^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$)', re.IGNORECASE)


def sort_of(name: str) -> Sort | None:
    """None for a file that no game could use."""
    return next((sort for sort, suffixes in _SORTS.items() if name.casefold().endswith(suffixes)), None)


def is_passed_over(part: str) -> bool:
    """Whether a file or folder of this name belongs to some other program."""
    return part.startswith(_PASSED_OVER)


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:24]


def text_of(data: bytes) -> str | None:
    """As an editor holds it. None if it is not UTF-8, since saving it again would spoil it."""
    try:
        return re.sub(r"\r\n?", "\n", data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return None


class Folder:
    """Files go by their paths inside it, with `/`. Those that come with Rulewright can be read under a prefix."""

    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))

    def path(self, name: str) -> Path:
        """Raises `Declined` unless this is a file that a game could use, inside the folder even through links."""
        root = BUNDLED if name.startswith(BUNDLED_PREFIX) else self.root
        parts = name.removeprefix(BUNDLED_PREFIX).split("/")
        if not (name.isprintable() and _are_plain(parts)):
            raise Declined(f"“{name[:80]}” is not a file that the workshop can use.")
        path = root.joinpath(*parts)
        # The bundled files are ours, and an install may link to each.
        real = path if root == BUNDLED else Path(os.path.realpath(path))
        if not (real.is_relative_to(root) and _are_plain(real.relative_to(root).parts)):
            raise Declined(f"{name} leads out of the workshop’s folder.")
        return path

    def name_of(self, path: Path) -> str | None:
        """None for a file that the page may not see."""
        for prefix, root in (("", self.root), (BUNDLED_PREFIX, BUNDLED)):
            if path.is_relative_to(root):
                return prefix + path.relative_to(root).as_posix()
        return None

    def has(self, name: str) -> bool:
        return os.path.isfile(self.path(name))  # noqa: PTH113 (`Path.is_file` raises if the name is too long)

    def read(self, name: str) -> bytes:
        if not self.has(name):
            raise Declined(f"There is no file {name}.")
        try:
            with self.path(name).open("rb") as file:
                return _within_limit(name, file.read(most_bytes(name) + 1))
        except OSError as failure:
            raise Declined(f"{name} cannot be read: {failure.strerror}.") from None

    def text(self, name: str) -> str:
        if (text := text_of(self.read(name))) is None:
            raise Declined(f"{name} cannot be changed here until it is saved with the encoding UTF-8.")
        return text

    def stamps(self) -> dict[str, str]:
        """Each file that a game could use, and a text that changes whenever the file does."""
        found: dict[str, str] = {}
        for seen, (name, entry) in enumerate(_entries(self.root, "")):
            if seen >= limits.ENTRIES or len(found) > limits.FILES:
                raise Declined("This folder holds too many files. Open the workshop on a folder for games alone.")
            with suppress(OSError, Declined):  # It has just gone, or it is a link that leads out.
                if sort_of(name) and entry.is_file() and (not entry.is_symlink() or self.path(name)):
                    status = entry.stat()
                    found[name] = f"{status.st_size}-{status.st_mtime_ns}-{status.st_ino}"
        return dict(sorted(found.items()))

    def free_name(self, title: str, inside: str = "") -> str:
        """A path for a new subfolder. Rules know a game or variant by that name."""
        stem, parent = name_from(title[:40]).rstrip("_") or "untitled", self.root / inside
        taken = {path.stem.casefold() for path in parent.glob("*")}
        names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if name not in taken and not _NOT_PORTABLE.search(name))
        return PurePosixPath(inside, name).as_posix()

    def edit(self, name: str, content: str | bytes | None) -> Edit:
        """What would give the file this content, or delete it. Nothing is written yet."""
        was = digest_of(self.read(name)) if self.has(name) else None
        return Edit(name, was, text=content) if isinstance(content, str) else Edit(name, was, data=content)

    def write(self, change: Change) -> Change:
        """Makes all of the edits or none, and gives the change that undoes them."""
        names = [edit.path for edit in change.edits]
        if len(names) > limits.FILES or len({name.casefold() for name in names}) < len(names):
            raise Declined("That change names a file twice, or too many files.")
        planned = [(edit, *self._contents(edit)) for edit in change.edits]
        for done, (edit, _, new) in enumerate(planned):
            try:
                self._put(edit.path, new)
            except OSError as failure:
                for earlier, old, _ in reversed(planned[:done]):
                    with suppress(OSError):
                        self._put(earlier.path, old)
                raise Declined(f"{edit.path} cannot be saved: {failure.strerror}.") from None
        undoing = [
            Edit(edit.path, None if new is None else digest_of(new), data=old, is_upload=edit.is_upload)
            for edit, old, new in planned
        ]
        return Change(change.label, undoing)

    def _contents(self, edit: Edit) -> tuple[bytes | None, bytes | None]:
        """What the file holds, and what it would. Raises `Declined` if the edit may not be made."""
        name = edit.path
        if name.startswith(BUNDLED_PREFIX):
            raise Declined("That file comes with Rulewright. Change the game in a variant of your own.")
        old = self.read(name) if self.has(name) else None
        if edit.was != (None if old is None else digest_of(old)):
            raise Declined(f"{name} has been changed in the meantime, so nothing was saved.", "conflict")
        new = edit.data if edit.text is None else saved_like(old or b"", edit.text)
        if old is None:
            self._check_new_name(name)
        elif not os.access(self.path(name), os.W_OK):
            raise Declined(f"{name} is read-only.")
        elif sort_of(name) == "workbook" and new is not None and not edit.is_upload:
            raise Declined(f"The workshop never rewrites a workbook. Change {name} in your spreadsheet program.")
        return old, None if new is None else _within_limit(name, new)

    def _check_new_name(self, name: str) -> None:
        for part in name.split("/"):
            if _NOT_PORTABLE.search(part) or len(part.encode()) > limits.NAME_BYTES:
                raise Declined(f"“{part[:80]}” would not be a good name on every computer. Choose a plainer one.")
        if os.path.lexists(self.path(name)):
            raise Declined(f"There is already something called {name}.")

    def _put(self, name: str, data: bytes | None) -> None:
        path = self.path(name)
        if data is None:
            path.unlink(missing_ok=True)
            with suppress(OSError):  # Only folders that are now empty go too.
                for parent in PurePosixPath(name).parents[:-1]:
                    (self.root / parent).rmdir()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            mode = path.stat().st_mode if path.exists() else None
            write_atomically(Path(os.path.realpath(path)), data)  # A link stays a link.
            with suppress(OSError):  # Some disks have no modes.
                if mode is not None:
                    path.chmod(mode)


def _are_plain(parts: list[str] | tuple[str, ...]) -> bool:
    """It rules out `..`, and hidden files such as those of git."""
    is_visible = all(part and not is_passed_over(part) for part in parts)
    return is_visible and 0 < len(parts) <= limits.DEPTH + 1 and sort_of(parts[-1]) is not None


def _within_limit(name: str, data: bytes) -> bytes:
    if len(data) > most_bytes(name):
        raise Declined(f"{name} is over the limit of {most_bytes(name) // 1_000_000} MB.")
    return data


def _entries(folder: Path, prefix: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.isprintable() and not is_passed_over(entry.name):
                yield prefix + entry.name, entry
                if entry.is_dir(follow_symlinks=False) and prefix.count("/") < limits.DEPTH:
                    yield from _entries(Path(entry.path), f"{prefix}{entry.name}/")
