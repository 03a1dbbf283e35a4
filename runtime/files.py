"""Writes a file whole or not at all, so that a crash or a full disk leaves the earlier one as it was."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from .errors import RulesError


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft to write to. It takes the place of `path` when the block ends, and is dropped if the block raises."""
    draft = path.parent / f".{path.name[:40]}.{os.urandom(4).hex()}"
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Makes the folder. Any failure to write becomes a message."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as failure:
        cause = "it is a file, not a folder" if isinstance(failure, FileExistsError) else failure.strerror
        raise RulesError(f"error: cannot write to {folder}: {cause}") from None
