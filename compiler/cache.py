"""The disk cache: parser tables, syntax trees, templates and engines, kept between runs. It may be deleted at any time.

Every entry is checked against a digest before it is used, so one that is cut short or damaged is simply made again.
Entries are loaded as code, as Python's own bytecode is, so the folder must be one that only its user can change.
"""

from __future__ import annotations

import atexit
import os
import shutil
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp

from platformdirs import user_cache_path

_SEAL_BYTES = sha256().digest_size


@dataclass(frozen=True)
class Cache:
    """One subfolder of the cache. Past `most` files, it drops those that were used longest ago.

    A key or a version is any value whose `repr` is the same in every process. A key has one entry, which serves only
    the version that it was written for.
    """

    name: str
    most: int

    def read(self, key: object, version: object = None) -> bytes | None:
        path = self._folder() / _digest(key)
        stored = _used(path)
        seal, data = stored[:_SEAL_BYTES], stored[_SEAL_BYTES:]
        return data if seal == _seal(path, version, data) else None

    def write(self, key: object, data: bytes, version: object = None) -> None:
        path = self._folder() / _digest(key)
        with suppress(OSError):  # Where nothing can be kept, games only load more slowly.
            self._store(path, _seal(path, version, data) + data)

    def find_file(self, key: object) -> Path | None:
        """A file that `keep_file` kept, if it is still whole."""
        if (name := self.read(key)) is None:
            return None
        path = self._folder() / name.decode()
        return path if path.stem == sha256(_used(path)).hexdigest() else None

    def keep_file(self, keys: Iterable[object], data: bytes, suffix: str) -> Path:
        """For what must be a file with nothing added, so its digest is its name. Raises `OSError`."""
        path = self._folder() / f"{sha256(data).hexdigest()}{suffix}"
        self._store(path, data)
        for key in keys:
            self.write(key, path.name.encode())
        return path

    def _folder(self) -> Path:
        return cache_folder() / self.name

    def _store(self, path: Path, data: bytes) -> None:
        """It replaces the file in one step, as another process may be reading it. The digest makes up for no sync."""
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"draft-{os.urandom(8).hex()}")
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        with suppress(OSError):  # Another process may be tidying too.
            self._tidy(path.parent)

    def _tidy(self, folder: Path) -> None:
        if len(files := [*folder.iterdir()]) > self.most:
            # It makes room for a good many, so that few writes have to look at every file.
            kept = self.most - self.most // 8
            for old in sorted(files, key=lambda file: file.stat().st_mtime_ns)[:-kept]:
                old.unlink(missing_ok=True)


def digest_of_files(paths: Iterable[Path]) -> str:
    """For a key or a version: it changes when any of the code that makes an entry does."""
    return sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()


def _seal(path: Path, version: object, data: bytes) -> bytes:
    return sha256(repr((path.name, version)).encode() + data).digest()


def _used(path: Path) -> bytes:
    """The contents, or nothing if there are none. The file is marked as used."""
    data = b""
    with suppress(OSError):
        data = path.read_bytes()
        os.utime(path)
    return data


def cache_folder() -> Path:
    folder = Path(os.environ.get("RULEWRIGHT_CACHE") or user_cache_path("rulewright")).expanduser()
    if not folder.is_absolute():  # It could lie inside a stranger's game.
        return _for_this_run(f"{folder} is not a full path")
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if _is_shared(folder.stat()):
            return _for_this_run(f"other users can write to {folder}")
    return folder


def _is_shared(folder: os.stat_result) -> bool:
    if not hasattr(os, "geteuid"):  # Windows does not show permissions in a file's mode, and a browser has no users.
        return False
    return folder.st_uid != os.geteuid() or bool(folder.st_mode & (stat.S_IWGRP | stat.S_IWOTH))


@cache
def _for_this_run(reason: str) -> Path:
    hint = "set RULEWRIGHT_CACHE to the full path of a folder that only you can write to"
    print(f"warning: the cache is not used, because {reason}\n  {hint}", file=sys.stderr)
    folder = mkdtemp(prefix="rulewright-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
