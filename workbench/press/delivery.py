"""Puts a finished print in its folder: all of it or none, and with nothing left over from the print before."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from ..compiler.diagnostics import error
from ..interrupts import uninterrupted

# The digest of each file that was printed here. It tells last print's leftovers from the designer's own files.
RECEIPT = ".printed.json"


def deliver(
    folder: Path, files: Mapping[str, bytes], *, replacing: tuple[str, ...] = ("",), inputs: Iterable[Path] = ()
) -> None:
    """Removes what an earlier print made and this one does not, if its name starts with one of `replacing`.

    `inputs` are the files that the print was made from. It refuses to write over one of them.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier, needed = untouched(folder), {*map(os.path.realpath, inputs)}
        for name in files:
            if name not in earlier and os.path.realpath(folder / name) in needed:
                raise error(
                    f"{folder / name} is part of the game, so it was left alone", None, "print to another folder"
                )
        stale = [name for name in earlier if name not in files and name.startswith(replacing)]
        kept = {name: digest for name, digest in earlier.items() if name not in stale}
        receipt = kept | {name: sha256(content).hexdigest() for name, content in files.items()}
        _swap_in(folder, {**files, RECEIPT: json.dumps(receipt, indent=1, sort_keys=True).encode()}, stale)
    except OSError as failure:
        cause = f"{failure.filename} is a file" if isinstance(failure, FileExistsError) else failure.strerror
        raise error(f"cannot write to {folder}: {cause}", None) from None


def _swap_in(folder: Path, files: Mapping[str, bytes], stale: Iterable[str]) -> None:
    """Writes every new file under another name, moves the old ones out, and then moves the new ones in.

    Windows will not move a file that a viewer has open, so each move is undone if a later one fails. The stale files
    go first because, on Windows and macOS, a new name that differs only in its capitals is the same file.
    """
    with TemporaryDirectory(dir=folder, prefix=".printing-") as drafts, ExitStack() as undo:
        moves = {Path(drafts, str(number)): folder / name for number, name in enumerate(files)}
        for (draft, target), content in zip(moves.items(), files.values(), strict=True):
            if target.is_dir():
                raise error(f"cannot write {target}: it is a folder", None)
            target.parent.mkdir(exist_ok=True)
            draft.write_bytes(content)
        with uninterrupted():
            for number, old in enumerate(folder / name for name in (*stale, *files)):
                try:
                    undo.callback(old.replace(Path(drafts, f"old-{number}")).replace, old)
                except FileNotFoundError:
                    pass
                except PermissionError as failure:
                    hint = "if it is open in another program, close it there"
                    raise error(f"cannot replace {old}: {failure.strerror}", None, hint) from None
            for draft, target in moves.items():
                undo.callback(draft.replace(target).unlink)
            undo.pop_all()


def untouched(folder: Path) -> dict[str, str]:
    """The files of the last print that are still as it wrote them."""
    try:
        receipt = dict(json.loads((folder / RECEIPT).read_bytes()))
        paths = {name: (folder / name).resolve() for name in receipt}
    except (OSError, ValueError, TypeError):
        return {}
    return {
        name: receipt[name]
        for name, path in paths.items()
        if path.is_relative_to(folder.resolve()) and path.is_file()
        if sha256(path.read_bytes()).hexdigest() == receipt[name]
    }
