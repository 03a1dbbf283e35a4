"""Where parser tables, syntax trees and compiled engines are kept between runs. The folder may be deleted at any time.

All three are loaded as code, as Python's own bytecode is, so the folder must be one that only its user can change.
"""

from __future__ import annotations

import atexit
import os
import shutil
import stat
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from platformdirs import user_cache_path


def cache_folder() -> Path:
    folder = Path(os.environ.get("RULEWRIGHT_CACHE") or user_cache_path("rulewright")).expanduser()
    if not folder.is_absolute():  # It could lie inside a stranger's game.
        return _for_this_run(f"{folder} is not a full path")
    with suppress(OSError):  # Where nothing can be kept, games only load more slowly.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if _is_shared(folder.stat()):
            return _for_this_run(f"other users can write to {folder}")
    return folder


def _is_shared(folder: os.stat_result) -> bool:
    if sys.platform == "win32":  # Its permissions do not show in a file's mode.
        return False
    return folder.st_uid != os.geteuid() or bool(folder.st_mode & (stat.S_IWGRP | stat.S_IWOTH))


@cache
def _for_this_run(reason: str) -> Path:
    hint = "set RULEWRIGHT_CACHE to the full path of a folder that only you can write to"
    print(f"warning: the cache is not used, because {reason}\n  {hint}", file=sys.stderr)
    folder = mkdtemp(prefix="rulewright-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
