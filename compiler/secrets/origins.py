"""What the compiler knows of a value: where it came from, and which secrets it would give away."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Literal, NamedTuple

from ..diagnostics import Span
from ..tree import Node
from ..types import Field

# Which player an expression stands for. Two that differ are taken for different players; None is anyone.
Who = Hashable

# A value that was read from a field is still `in` it, has been taken `out`, or may have `moved` since. What is worked
# out from all of a list's items tells of the `whole`. Any other value was `named`, `picked` by chance or `chosen`.
Standing = Literal["in", "out", "moved", "whole", "named", "picked", "chosen"]


class Origin(NamedTuple):
    standing: Standing
    field: Field | None = None
    owner: Who = None
    source: Node | None = None  # the expression that gave the value, which its copies share
    read_at: Span | None = None

    @property
    def is_secret(self) -> bool:
        return self.field is not None and self.field.viewers is not None

    def told(self, *, is_of_list: bool) -> Origin:
        """As the origin of something that is worked out from the value."""
        if self.standing == "out":  # It is a secret again only if this very value is put away.
            return self
        return self._replace(standing="whole" if is_of_list and self.standing == "in" else self.standing, source=None)


Origins = frozenset[Origin]


class Flow(NamedTuple):
    holds: Origins = frozenset()  # the value itself, or its items, came from there unchanged
    tells: Origins = frozenset()  # it was worked out from those secrets
    who: Who = None

    def secrets(self, *, is_list: bool = False) -> Origins:
        """All that looking into the value would give away."""
        if not self.holds:
            return self.tells
        return self.tells | {origin.told(is_of_list=is_list) for origin in self.holds if origin.is_secret}

    def telling(self, tells: Origins) -> Flow:
        return self._replace(tells=self.tells | tells) if tells else self

    def holding(self, holds: Iterable[Origin]) -> Flow:
        return self._replace(holds=frozenset(holds))


PLAIN = Flow()


def either(flows: Iterable[Flow]) -> Flow:
    joined, *others = [*flows] or [PLAIN]
    for other in others:
        if other != joined:
            who = joined.who if joined.who == other.who else None
            joined = Flow(joined.holds | other.holds, joined.tells | other.tells, who)
    return joined


def may_be_one(one: Who, other: Who) -> bool:
    return one is None or other is None or one == other
