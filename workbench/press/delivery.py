"""Puts a finished print in its folder: all of it or none, and with nothing left over from the print before."""

from __future__ import annotations

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from ..compiler.diagnostics import error

# The digest of each file that was printed here. It tells last print's leftovers from the designer's own files.
RECEIPT = ".printed.json"


def deliver(folder: Path, files: Mapping[str, bytes], *, replacing: tuple[str, ...] = ("",)) -> None:
    """Removes what an earlier print made and this one does not, if its name starts with one of `replacing`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = untouched(folder)
        stale = [name for name in earlier if name not in files and name.startswith(replacing)]
        kept = {name: digest for name, digest in earlier.items() if name not in stale}
        receipt = kept | {name: sha256(content).hexdigest() for name, content in files.items()}
        _swap_in(folder, {**files, RECEIPT: json.dumps(receipt, indent=1, sort_keys=True).encode()})
        for name in stale:
            (folder / name).unlink()
    except OSError as failure:
        cause = f"{failure.filename} is a file" if isinstance(failure, FileExistsError) else failure.strerror
        raise error(f"cannot write to {folder}: {cause}", None) from None


def _swap_in(folder: Path, files: Mapping[str, bytes]) -> None:
    """Whatever can fail, such as a full disk, fails before the first file is replaced."""
    with TemporaryDirectory(dir=folder, prefix=".printing-") as drafts:
        moves = {Path(drafts, str(number)): folder / name for number, name in enumerate(files)}
        for (draft, target), content in zip(moves.items(), files.values(), strict=True):
            if target.is_dir():
                raise error(f"cannot write {target}: it is a folder", None)
            target.parent.mkdir(exist_ok=True)
            draft.write_bytes(content)
        for draft, target in moves.items():
            draft.replace(target)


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
