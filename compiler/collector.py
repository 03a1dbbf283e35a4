"""Pauses Python's garbage collector."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_collecting() -> Iterator[None]:
    """Nearly all that the compiler imports and builds stays alive, so the collector only walks it again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if not gc.get_freeze_count():  # This files it all as old, or the next allocation would walk it.
                gc.freeze()
                gc.unfreeze()
            gc.enable()
