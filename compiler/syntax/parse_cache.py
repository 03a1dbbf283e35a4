"""A disk cache of syntax trees, so that editing one file of a game does not parse the others again."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from ..cache import cache_folder
from ..diagnostics import Source
from . import nodes

Declarations = tuple[nodes.Node, ...]
_SHORTEST_WORTH_KEEPING = 1500
_SLOTS = 4096  # Files share slots by name, which bounds the size of the cache.


def cached_parse(source: Source, parse: Callable[[Source], Declarations]) -> Declarations:
    """The declarations of `source`. Only what this module wrote, in this user's own folder, is ever unpickled."""
    if len(source.text) < _SHORTEST_WORTH_KEEPING:
        return parse(source)
    name = repr((source.name, source.shown_as)).encode()
    path = cache_folder() / "syntax" / str(int.from_bytes(sha256(name).digest()) % _SLOTS)
    identity = _parser_digest() + name + source.text.encode()
    with suppress(OSError):
        stored = path.read_bytes()
        # The digest covers the tree too, so a file that was cut short is simply a miss.
        if stored[:32] == sha256(identity + stored[32:]).digest():
            declarations: Declarations = pickle.loads(stored[32:])
            return declarations
    declarations = parse(source)
    with suppress(OSError):
        tree = pickle.dumps(declarations)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(sha256(identity + tree).digest() + tree)
    return declarations


@cache
def _parser_digest() -> bytes:
    here = Path(__file__).resolve().parent
    parts = [*sorted(here.glob("*.*")), here.parent / "diagnostics.py", here.parent / "limits.py"]
    return sha256(b"".join(part.read_bytes() for part in parts)).digest()
