"""Which saved files are worth reading a game again for."""

from __future__ import annotations

from pathlib import Path

from ..compiler.sources import SHEET_SUFFIXES

_SUFFIXES = {".rules", *SHEET_SUFFIXES}
_LOCK_FILES = ("~$", ".~", ".#")  # of Excel, LibreOffice and Emacs


def is_source(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith(_LOCK_FILES)
