"""Works out which game a file is part of, since an editor opens files and the compiler reads games."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ...compiler.diagnostics import CompileError, Diagnostic, Source, Span, did_you_mean, error
from ...compiler.sources import Request, SourceFiles
from ...compiler.syntax import nodes
from ...project.catalogue import BUNDLED, GAME_FILE, VARIANT_FILE, bundled_games, locate, name_at, name_from
from .error_recovery import sound_declarations

Buffers = Mapping[Path, bytes]  # what the editor holds, saved or not

# It gives a file of the library, or one that belongs nowhere, a game to be checked in.
_STAND_IN = "(no game).rules"
# Each line is left out if the file has one like it.
_STAND_IN_LINES = {
    r"^game\b": 'game "No game" for 1 to 16 players',
    r"^phase +play\b": "phase play: nobody wins",
    r"^(?:board|enum +Direction)\b": "board _Hexes = hexagon(radius: 0)",  # for `Direction`
}
# A file that uses `TileEdge` and has no board is the library of tiles, which comes with such a table.
_STAND_IN_TILES = "enum _Edge = _plain\ntable _Tile = tiles(on: _Hexes):\n    edges: list of _Edge"
_HEADER = re.compile(r"(?:game|include|variant)\b")


@dataclass(frozen=True)
class Project:
    game: Path
    variant: Path | None = None
    stray: Path | None = None  # a file that is read as if it were included

    @property
    def entry(self) -> Path:
        return self.variant or self.game

    def locate(self, buffers: Buffers) -> tuple[Request, SourceFiles]:
        unsaved = dict(buffers)
        if self.game.name == _STAND_IN:
            text = source_at(self.stray, buffers).text if self.stray else ""
            lacking = [line for start, line in _STAND_IN_LINES.items() if not re.search(start, text, re.MULTILINE)]
            lacking += [_STAND_IN_TILES] * ("TileEdge" in text and "_Hexes" in "".join(lacking))
            unsaved[self.game] = "\n".join(lacking).encode()
        if self.stray:
            name = json.dumps(self.stray.relative_to(self.entry.parent).as_posix(), ensure_ascii=False)
            unsaved[self.entry] = f"{source_at(self.entry, unsaved).text}\ninclude {name}\n".encode()
        return locate(self.game, [self.variant] if self.variant else [], examples=True, unsaved=unsaved)

    def remarks(self, buffers: Buffers) -> Iterator[Diagnostic]:
        if self.stray and self.stray.parent.name not in ("examples", "library"):
            source = source_at(self.stray, buffers)
            if source.text.strip():
                hint = "start it with a `game` or `variant` line, or `include` it in a file that has one"
                yield Diagnostic("this file is part of no game", Span(source), hint, severity="warning")


def no_game(folder: Path, stray: Path | None = None) -> Project:
    return Project(folder / _STAND_IN, stray=stray)


def project_of(path: Path, buffers: Buffers) -> Project:
    """Raises `CompileError` if the file is part of a variant whose game is nowhere to be found."""
    if _starts_rules(path, buffers):
        return _starting_at(path, buffers)
    for folder in path.parents:
        entries = [entry for entry in _rules_in(folder, buffers) if _starts_rules(entry, buffers)]
        for entry in entries:
            examples = _rules_in(folder / "examples", buffers) if entry.name == GAME_FILE else []
            if path in included([entry, *(file for file in examples if file.exists())], buffers):
                return _starting_at(entry, buffers)
        for entry in (entry for entry in entries if entry.name in (GAME_FILE, VARIANT_FILE)):
            whole = _starting_at(entry, buffers)
            return Project(whole.game, whole.variant, path)
    return no_game(path.parent, path)


def source_at(path: Path, buffers: Buffers) -> Source:
    """A file that cannot be read counts as empty. Compiling tells why."""
    try:
        text = SourceFiles({"": path.parent}, unsaved=buffers).source(path.name).text
    except CompileError:
        text = ""
    return Source(str(path), text, str(path))


def included(entries: list[Path], buffers: Buffers) -> list[Path]:
    """These files, and those that they include."""
    files = [*entries]
    for path in files:
        named = [file_named(path, node.file) for node in _headers(path, buffers) if isinstance(node, nodes.Include)]
        files += [file for file in named if file and file not in files and file.is_relative_to(entries[0].parent)]
    return files


def file_named(beside: Path, name: nodes.Text) -> Path | None:
    return None if "\0" in name.plain else Path(os.path.realpath(beside.parent / name.plain.replace("\\", "/")))


def games_near(variant: Path, buffers: Buffers) -> dict[str, Path]:
    """By name: the games in and beside the folders above a variant, nearest first, and then the bundled ones."""
    games: dict[str, Path] = {}
    for folder in variant.parents[:3]:
        for file in [*_rules_in(folder, buffers), *sorted(folder.glob(f"*/{GAME_FILE}"))]:
            if isinstance(title := title_of(file, buffers), nodes.Game):
                for name in (name_at(file), title.title.plain, title.title.plain.partition(":")[0]):
                    games.setdefault(name_from(name), file.resolve())
    return {name: BUNDLED / name / GAME_FILE for name in bundled_games()} | games


def _starting_at(entry: Path, buffers: Buffers) -> Project:
    title = title_of(entry, buffers)
    if not isinstance(title, nodes.Variant):
        return Project(entry)
    for folder in entry.parents[:2]:
        if folder.name == "variants" and (folder.parent / GAME_FILE).is_file():
            return Project(folder.parent / GAME_FILE, entry)
    games = games_near(entry, buffers)
    if game := games.get(name_from(title.base.text)):
        return Project(game, entry)
    hint = did_you_mean(title.base.text, games, "keep the variant beside the game, or in its `variants` folder")
    raise error(f"there is no game `{title.base.text}` near this variant", title.base.span, hint)


def _starts_rules(path: Path, buffers: Buffers) -> bool:
    return path.name == GAME_FILE or title_of(path, buffers) is not None


def title_of(path: Path, buffers: Buffers) -> nodes.Game | nodes.Variant | None:
    return next((node for node in _headers(path, buffers) if isinstance(node, nodes.Game | nodes.Variant)), None)


def _headers(path: Path, buffers: Buffers) -> tuple[nodes.Node, ...]:
    """Parsing only these lines makes it cheap to look through many files."""
    source = source_at(path, buffers)
    text = "\n".join(line if _HEADER.match(line) else "" for line in source.lines)
    return sound_declarations(replace(source, text=text))


def _rules_in(folder: Path, buffers: Buffers) -> list[Path]:
    return sorted({*folder.glob("*.rules"), *(path for path in buffers if path.parent == folder)})
