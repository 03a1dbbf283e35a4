"""The optional parts of an install, and what to say when one is missing."""

from __future__ import annotations

import sys
from importlib.util import find_spec

from .in_browser import IN_BROWSER
from .runtime.errors import RulesError

# What each extra is for, and the modules that it brings.
_EXTRAS = {
    "cluster": ("playing on a cluster", ["distributed"]),
    "editor": ("the language server", ["lsprotocol", "pygls"]),
    "lab": ("searching more combinations than --trials", ["numpy", "optuna"]),
    "native": ("building the native engine without a C compiler", ["ziglang"]),
    "table": ("the browser table", ["starlette", "uvicorn", "websockets"]),
}


class MissingExtra(RulesError):
    """A command needs packages that were not installed."""


def is_installed(extra: str) -> bool:
    return all(map(find_spec, _EXTRAS[extra][1]))


def install_command(extra: str) -> str:
    """It names this Python, whose pip finds Rulewright installed and adds only what the extra needs."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f'{python} -m pip install "rulewright[{extra}]"'


def require(*extras: str, purpose: str = "") -> None:
    if missing := [extra for extra in extras if not is_installed(extra)]:
        if IN_BROWSER:
            raise MissingExtra(f"error: {purpose or _EXTRAS[missing[0]][0]} needs the installed program")
        names = " and ".join(f"`{extra}`" for extra in missing) + f" extra{'s' * (len(missing) > 1)}"
        command = install_command(",".join(missing))
        raise MissingExtra(f"error: {purpose or _EXTRAS[missing[0]][0]} needs the {names}\n  {command}")
