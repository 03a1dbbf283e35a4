"""Which of several differences deserve a sentence. One strong seat or card makes all the others a little weak."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeVar

from .intervals import Estimate

_Item = TypeVar("_Item")
_FAVOUR = 1.2  # Of two that mirror each other, the strong one is named.


def standing_out(changes: Sequence[tuple[_Item, Estimate]]) -> Iterator[_Item]:
    """Those that are clear, and that differ clearly from the usual one of the rest too. The furthest comes first."""
    left = sorted(((item, change) for item, change in changes if not change.too_few), key=lambda own: own[1].value)
    if len(left) == 1 and left[0][1].is_clear:
        yield left[0][0]
    while len(left) > 1:
        gaps, middle = {}, ((len(left) - 2) // 2, (len(left) - 1) // 2)
        for place, (_, change) in enumerate(left):
            usual = sum(left[own + (own >= place)][1].value for own in middle) / 2  # the median of the others
            if change.is_clear and (gap := change.value - usual) * change.value > 0 and abs(gap) > change.margin:
                gaps[place] = gap * _FAVOUR if gap > 0 else -gap
        if not gaps:
            return
        yield left.pop(max(gaps, key=gaps.__getitem__))[0]
