"""Works out which game a file is part of, since an editor opens files and the compiler reads games."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...catalogue import BUNDLED, GAME_FILE, VARIANT_FILE, bundled_games, locate, name_at, name_from
from ...compiler.diagnostics import CompileError, Diagnostic, Source, Span, did_you_mean, error
from ...compiler.sources import Request, Shelf
from ...compiler.syntax import nodes
from .mending import sound_declarations

Buffers = Mapping[Path, bytes]  # what the editor holds, saved or not

# It gives a file of the library, or one that belongs nowhere, a game to be checked in.
_STAND_IN = "(no game).rules"
_STAND_IN_TEXT = b'game "No game" for 1 to 16 players\n'
_STAND_IN_PLAY = b"phase play: nobody wins\n"
_TITLE = re.compile(r"^(?:game|variant)\b", re.MULTILINE)


@dataclass(frozen=True)
class Project:
    game: Path
    variant: Path | None = None
    stray: Path | None = None  # a file that is read as if it were included

    @property
    def entry(self) -> Path:
        return self.variant or self.game

    def locate(self, buffers: Buffers) -> tuple[Request, Shelf]:
        unsaved = dict(buffers)
        if self.game.name == _STAND_IN:
            has_play = self.stray and re.search(r"^phase +play\b", source_at(self.stray, buffers).text, re.MULTILINE)
            unsaved[self.game] = _STAND_IN_TEXT + _STAND_IN_PLAY * (not has_play)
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
    with suppress(CompileError):
        return Source(str(path), Shelf({"": path.parent}, unsaved=buffers).source(path.name).text, str(path))
    return Source(str(path), "", str(path))


def included(entries: list[Path], buffers: Buffers) -> dict[Path, tuple[nodes.Node, ...]]:
    """The declarations of these files, and of those that they include."""
    files: dict[Path, tuple[nodes.Node, ...]] = {}
    waiting = [*entries]
    while waiting:
        if (path := waiting.pop(0)) not in files:
            files[path] = sound_declarations(source_at(path, buffers))
            named = [file_named(path, node.file) for node in files[path] if isinstance(node, nodes.Include)]
            waiting += [file for file in named if file and file.is_relative_to(entries[0].parent)]
    return files


def file_named(beside: Path, name: nodes.Text) -> Path | None:
    with suppress(OSError, ValueError):
        return (beside.parent / name.plain.replace("\\", "/")).resolve()
    return None


def games_near(variant: Path, buffers: Buffers) -> dict[str, Path]:
    """By name: the games in and beside the folders above a variant, nearest first, and then the bundled ones."""
    games: dict[str, Path] = {}
    for folder in variant.parents[:3]:
        for file in [*_rules_in(folder, buffers), *sorted(folder.glob(f"*/{GAME_FILE}"))]:
            if isinstance(title := _title(file, buffers), nodes.Game):
                for name in (name_at(file), title.title.plain, title.title.plain.partition(":")[0]):
                    games.setdefault(name_from(name), file.resolve())
    return {name: BUNDLED / name / GAME_FILE for name in bundled_games()} | games


def _starting_at(entry: Path, buffers: Buffers) -> Project:
    title = _title(entry, buffers)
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
    return path.name == GAME_FILE or _title(path, buffers) is not None


def _title(path: Path, buffers: Buffers) -> nodes.Game | nodes.Variant | None:
    source = source_at(path, buffers)
    declarations = sound_declarations(source) if _TITLE.search(source.text) else ()
    return next((node for node in declarations if isinstance(node, nodes.Game | nodes.Variant)), None)


def _rules_in(folder: Path, buffers: Buffers) -> list[Path]:
    return sorted({*folder.glob("*.rules"), *(path for path in buffers if path.parent == folder)})
