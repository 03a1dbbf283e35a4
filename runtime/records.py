"""Saved games: versioned JSON that holds the rules, the moves, and enough to notice that they no longer agree."""

from __future__ import annotations

import base64
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeVar

from . import limits
from .adjustments import Adjustment
from .edition import Origin
from .errors import SaveError
from .files import write_atomically
from .schema import SavedFile, SavedGame, SavedMove

FORMAT, VERSION = "rulewright-save", 1
_Part = TypeVar("_Part")


class Setup(NamedTuple):
    players: int
    seed: int | None  # None for manual chance


class Comment(NamedTuple):
    """What a tester wrote."""

    after: int  # so many moves
    text: str


@dataclass(frozen=True)
class Record:
    origin: Origin
    setup: Setup
    moves: list[tuple[int | None, str]]
    outcomes: list[str]
    checksum: str
    comments: tuple[Comment, ...] = ()


def checksum(position: Mapping[str, object]) -> str:
    return sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()


def encode(record: Record) -> bytes:
    origin = record.origin
    document: SavedGame = {
        "format": FORMAT,
        "version": VERSION,
        "game": origin.game,
        "variants": dict(origin.variants),
        "settings": dict(origin.settings),
        "players": record.setup.players,
        "seed": record.setup.seed,
        "moves": [_entry(seat, move) for seat, move in record.moves],
        "chance": record.outcomes,
        "checksum": record.checksum,
        "files": {name: _stored(name, data) for name, data in sorted(origin.files.items())},
    }
    if record.comments:
        document["comments"] = [{"after": after, "text": text} for after, text in record.comments]
    return json.dumps(document, indent=1).encode() + b"\n"


def _entry(seat: int | None, move: str) -> SavedMove:
    return {"adjust": move} if isinstance(move, Adjustment) else {"seat": seat, "move": move}


def write(record: Record, path: str | PathLike[str]) -> None:
    data = encode(record)
    if len(data) > limits.SAVE_BYTES:
        raise SaveError(f"error: cannot save to {path}: a saved game has at most {limits.SAVE_BYTES:,} bytes")
    try:
        target = Path(os.path.realpath(path))  # A link stays a link.
        if target.exists() and not target.is_file():
            raise SaveError(f"error: cannot save to {path}: it is not a file")
        if target.exists() and target.suffix.casefold() == ".rules":
            raise SaveError(f"error: cannot save to {path}: that would overwrite a rules file")
        write_atomically(target, data)
    except (OSError, ValueError) as error:
        raise SaveError(f"error: cannot save to {path}: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _stored(name: str, data: bytes) -> SavedFile:
    return {"text": data.decode()} if name.endswith(".rules") else {"base64": base64.b64encode(data).decode()}


def damaged(path: str | PathLike[str], cause: str) -> SaveError:
    return SaveError(f"error: {path} is damaged: {cause}")


def read(path: str | PathLike[str]) -> Record:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limits.SAVE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise SaveError(f"error: cannot open {path}: {_cause(error)}") from None
    return decode(data, path)


def decode(data: bytes, path: str | PathLike[str]) -> Record:
    """`path` is what errors call it."""
    if len(data) > limits.SAVE_BYTES:
        raise SaveError(f"error: {path} is over the limit of {limits.SAVE_BYTES:,} bytes for a saved game")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        if FORMAT.encode() not in data[:200]:
            document = None
        else:
            where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            raise damaged(path, f"it is cut short or garbled{where}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SaveError(f"error: {path} is not a saved game\n  `rulewright play GAME --save FILE` writes one")
    try:
        if (version := _part(document, "version", int)) != VERSION:
            raise SaveError(f"error: {path} has format version {version}, and this Rulewright reads version {VERSION}")
        return _record(document)
    except ValueError as error:
        raise damaged(path, str(error)) from None


def _record(document: object) -> Record:
    variants, settings = (_part(document, key, dict) for key in ("variants", "settings"))
    files = _part(document, "files", dict)
    origin = Origin(
        _part(document, "game", str),
        {name: _part(variants, name, str) for name in variants},
        {name: _part(settings, name, str) for name in settings},
        {name: _file(name, _part(files, name, dict)) for name in files},
    )
    moves = [_move(entry) for entry in _part(document, "moves", list)]
    setup = Setup(_part(document, "players", int), _optional(document, "seed"))
    outcomes, checksum = _part(document, "chance", list), _part(document, "checksum", str)
    written = _part(document, "comments", list) if isinstance(document, dict) and "comments" in document else []
    if len(written) > limits.COMMENTS:
        raise ValueError(f"it has over {limits.COMMENTS:,} comments")
    return Record(origin, setup, moves, outcomes, checksum, tuple(_comment(each, len(moves)) for each in written))


def _comment(entry: object, moves: int) -> Comment:
    comment = Comment(_part(entry, "after", int), _part(entry, "text", str))
    if not 0 <= comment.after <= moves:
        raise ValueError("a comment follows a move that it does not have")
    return comment


def _move(entry: object) -> tuple[int | None, str]:
    if isinstance(entry, dict) and "adjust" in entry:
        return None, Adjustment(_part(entry, "adjust", str))
    return _optional(entry, "seat"), _part(entry, "move", str)


def _file(name: str, stored: object) -> bytes:
    try:
        return (
            _part(stored, "text", str).encode()
            if name.endswith(".rules")
            else base64.b64decode(_part(stored, "base64", str), validate=True)
        )
    except ValueError:
        raise ValueError(f"its copy of {name} is garbled") from None


def _part(holder: object, key: str, type_: type[_Part]) -> _Part:
    value = holder.get(key) if isinstance(holder, dict) else None
    if type(value) is not type_:
        raise ValueError(f"`{key}` is missing, or is not what it should be")
    return value


def _optional(holder: object, key: str) -> int | None:
    return None if isinstance(holder, dict) and holder.get(key, 0) is None else _part(holder, key, int)
