"""A disk cache of syntax trees, so that editing one file of a game does not parse the others again."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from functools import cache
from pathlib import Path

from ..cache import Cache, digest_of_files
from ..diagnostics import Source
from . import nodes

Declarations = tuple[nodes.Node, ...]
_SHORTEST_WORTH_KEEPING = 1500
_TREES = Cache("syntax", 4096)


def cached_parse(source: Source, parse: Callable[[Source], Declarations]) -> Declarations:
    """The declarations of `source`. Only what this module wrote, in this user's own folder, is ever unpickled."""
    if len(source.text) < _SHORTEST_WORTH_KEEPING:
        return parse(source)
    # The text is the version and not the key, so that a file which is being edited keeps to one entry.
    key, version = (source.name, source.shown_as), (parser_digest(), source.text)
    if (stored := _TREES.read(key, version)) is not None:
        declarations: Declarations = pickle.loads(stored)
    else:
        _TREES.write(key, pickle.dumps(declarations := parse(source)), version)
    return declarations


@cache
def parser_digest() -> str:
    """It changes with the grammar, and with the code that builds a tree."""
    here = Path(__file__).resolve().parent
    return digest_of_files([*here.glob("*.*"), here.parent / "diagnostics.py", here.parent / "limits.py"])
