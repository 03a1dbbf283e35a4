"""Turns a designer's names into ones that are safe in generated code."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Hashable, Iterable


class Supply:
    """Hands out names that clash neither with each other nor with an enclosing supply's."""

    def __init__(self, taken: Iterable[str] = (), outer: Supply | None = None) -> None:
        self._taken = dict.fromkeys(taken, 1)
        self._outer = outer
        self._given: dict[Hashable, str] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._taken or (self._outer is not None and name in self._outer)

    def name(self, owner: Hashable, wish: str) -> str:
        if owner not in self._given:
            plain = unicodedata.normalize("NFKD", wish).encode("ascii", "ignore").decode()
            name = stem = re.sub(r"^[\d_]+", "", re.sub(r"\W+", "_", plain)) or "name"
            while name in self:
                self._taken[stem] = self._taken.get(stem, 1) + 1
                name = f"{stem}_{self._taken[stem]}"
            self._taken[name] = 1
            self._given[owner] = name
        return self._given[owner]
