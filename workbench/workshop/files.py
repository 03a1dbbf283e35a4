"""Listing, reading and writing the folder's files."""

from __future__ import annotations

import posixpath
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from ..compiler.diagnostics import CompileError
from ..compiler.syntax import nodes
from ..editor.server.projects import source_at, title_of
from ..project.catalogue import GAME_FILE, VARIANT_FILE, name_at
from ..words import spoken
from . import limits
from .context import Context
from .folder import BUNDLED_PREFIX, Sort, digest_of, sort_of, text_of
from .protocol import FilesMessage
from .values import Change, Declined, Edit

_TITLE_LINE = re.compile(r"^(?:game|variant)\b", re.MULTILINE)


class FileInfo(Struct):
    path: str
    sort: Sort
    stamp: str  # It changes whenever the file does.


class ProjectInfo(Struct):
    path: str  # of its first file
    title: str
    sort: Literal["game", "variant"]
    base: str  # the game that a variant changes, in words


class Listing(Struct):
    folder: str
    files: list[FileInfo]
    projects: list[ProjectInfo]


class List(FilesMessage):
    def answer(self, context: Context) -> Listing:
        folder = context.folder
        files = [FileInfo(name, sort, stamp) for name, stamp in folder.stamps().items() if (sort := sort_of(name))]
        projects = (_project_at(folder.root, file.path, file.stamp) for file in files if file.sort == "rules")
        return Listing(str(folder.root), files, [*filter(None, projects)])


@lru_cache(maxsize=limits.FILES)
def _project_at(root: Path, name: str, _stamp: str) -> ProjectInfo | None:
    path = root / name
    match title_of(path, {}):
        case nodes.Game(title=title):
            return ProjectInfo(name, title.plain, "game", "")
        case nodes.Variant(title=title, base=base):
            return ProjectInfo(name, title.plain, "variant", spoken(base.text))
    # Its title line may be half typed, and the designer needs a way back to it.
    begun = _TITLE_LINE.search(source_at(path, {}).text)
    if path.name == GAME_FILE or (begun and begun[0] == "game"):
        return ProjectInfo(name, spoken(name_at(path)), "game", "")
    is_variant = path.name == VARIANT_FILE or path.parent.name == "variants" or begun
    return ProjectInfo(name, spoken(name_at(path)), "variant", "") if is_variant else None


class ProjectFiles(Struct):
    own: list[str]
    of_base: list[str]  # the rules and text sheets of the game that a variant changes


class FilesOf(FilesMessage):
    project: str

    def answer(self, context: Context) -> ProjectFiles:
        folder, listing = context.folder, List().answer(context)
        own, base = _files_of(self.project, listing), None
        with suppress(CompileError):  # The game is nowhere to be found, as checking will tell.
            project = context.project(self.project)
            base = folder.name_of(project.game) if project.variant else None
        if base is None:
            return ProjectFiles(own, [])
        beside = [posixpath.join(posixpath.dirname(base), path.name) for path in sorted(project.game.parent.iterdir())]
        names = [base, *beside] if base.startswith(BUNDLED_PREFIX) else _files_of(base, listing)
        readable = (name for name in names if name.endswith((".rules", ".csv")) and name not in own)
        return ProjectFiles(own, [*dict.fromkeys(readable)])


def _files_of(project: str, listing: Listing) -> list[str]:
    """Its first file, and then those in its folder that are no other project's."""
    home, others = _home(project), {each.path for each in listing.projects}
    inner = tuple(_home(other) for other in others if len(_home(other)) > len(home))
    names = (file.path for file in listing.files if file.path.startswith(home) and not file.path.startswith(inner))
    return [project, *(name for name in names if name not in others and name != project)]


def _home(project: str) -> str:
    return project[: project.rfind("/") + 1]


class Contents(Struct):
    digest: str
    text: str | None  # None if it cannot be typed in
    data: bytes | None  # only if there is no text


class Read(FilesMessage):
    """A file's contents, or None if there is no such file."""

    path: str

    def answer(self, context: Context) -> Contents | None:
        if not context.folder.has(self.path):
            return None
        data = context.folder.read(self.path)
        text = text_of(data) if sort_of(self.path) in ("rules", "sheet") else None
        return Contents(digest_of(data), text, data if text is None else None)


class Written(Struct):
    paths: list[str]
    undo: Change


class Write(FilesMessage):
    """The only message that changes the folder."""

    change: Change

    def answer(self, context: Context) -> Written:
        return Written([edit.path for edit in self.change.edits], context.folder.write(self.change))


class Upload(Struct):
    name: str
    data: bytes


class AddFiles(FilesMessage):
    """Puts files into a project. One that has the name of a file there takes its place.

    A new spreadsheet that the rules do not mention gets a table, so that its cards appear.
    """

    project: str
    files: list[Upload]

    def answer(self, context: Context) -> Change:
        home, edits = _home(self.project), []
        present = _files_of(self.project, List().answer(context))
        for file in self.files:
            if (sort := sort_of(file.name)) is None:
                raise Declined(f"A game cannot use {file.name}. Add spreadsheets, PNG, JPEG or SVG pictures, or fonts.")
            usual = posixpath.join(home, "art" if sort == "picture" else "", file.name)
            namesakes = [name for name in present if posixpath.basename(name) == file.name]
            edits.append(context.folder.edit(namesakes[0] if len(namesakes) == 1 else usual, file.data))
            edits[-1].is_upload = True
        edits += self._tables(context, present)
        return Change(f"Add {self.files[0].name if len(self.files) == 1 else f'{len(self.files)} files'}", edits)

    def _tables(self, context: Context, present: list[str]) -> list[Edit]:
        from ..starters.sheets import tables_of_sheet

        sheets = [file for file in self.files if sort_of(file.name) in ("sheet", "workbook")]
        if not sheets or any(sort_of(file.name) == "rules" for file in self.files):
            return []
        rules = (context.folder.read(name).decode(errors="replace") for name in present if sort_of(name) == "rules")
        known = {*map(posixpath.basename, present), *re.split(r'["“”/\\]', "\n".join(rules))}
        if not (added := "".join(tables_of_sheet(file.name, file.data) for file in sheets if file.name not in known)):
            return []
        return [context.folder.edit(self.project, f"{context.folder.text(self.project).rstrip()}\n{added}")]


class AddRules(FilesMessage):
    """Makes an empty rules file, and has the project include it. The first edit is the new file."""

    project: str
    name: str

    def answer(self, context: Context) -> Change:
        from ..starters import quoted

        folder, name = context.folder, f"{self.name.strip().removesuffix('.rules')}.rules"
        path = _home(self.project) + name
        if folder.has(path):
            raise Declined(f"There is already a file called {name}.")
        including = f"{folder.text(self.project).rstrip()}\n\ninclude {quoted(name)}\n"
        return Change(f"Add {name}", [folder.edit(path, ""), folder.edit(self.project, including)])


class Remove(FilesMessage):
    path: str

    def answer(self, context: Context) -> Change:
        return Change(f"Delete {posixpath.basename(self.path)}", [context.folder.edit(self.path, None)])


class RemoveProject(FilesMessage):
    """Deletes a project, and its files if it has a subfolder of its own. Otherwise others may share them."""

    project: str

    def answer(self, context: Context) -> Change:
        folder, listing, home = context.folder, List().answer(context), _home(self.project)
        inside = [each for each in listing.projects if each.path.startswith(home) and each.path != self.project]
        has_folder = bool(home) and posixpath.basename(self.project) in (GAME_FILE, VARIANT_FILE)
        if has_folder and inside:
            raise Declined(f"Its folder also holds {inside[0].title}. Delete that first.")
        names = _files_of(self.project, listing) if has_folder else [self.project]
        if sum(folder.path(name).stat().st_size for name in names if folder.has(name)) > limits.CHANGE_BYTES:
            raise Declined("It is too large to be brought back by Undo, so the workshop does not delete it.")
        title = next((each.title for each in listing.projects if each.path == self.project), self.project)
        return Change(f"Delete {title}", [folder.edit(name, None) for name in names])
