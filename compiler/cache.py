"""Where parser tables and compiled engines are kept between runs. The folder may be deleted at any time."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("RULEWRIGHT_CACHE") or user_cache_path("rulewright"))
