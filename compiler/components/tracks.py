"""The spaces of a track: the values that a marker can show for its field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..diagnostics import error
from ..types import NUMBER, Field, Kind, ListOf, Thing, bare, describe, fits
from .hints import Hints
from .usage import held_by

if TYPE_CHECKING:
    from ..check.figures import Figures

MOST_SPACES = 120


def spaces_of(track: Field, hints: Hints, figures: Figures) -> list[int | Thing]:
    """None at all if the look is at fault."""
    kind, written = held_by(track), hints.get(track, "spaces")
    span = (written or hints.get(track, "role") or track).span
    with hints.report.recovering():
        if bare(track.type) != NUMBER and not (kind and kind.things):
            raise error(f"a track shows a number or a row, and `{track}` holds {describe(track.type)}", span)
        if not (written or kind):
            raise error("which spaces does this track have?", span, "add a line such as `spaces = 0 to 20`")
        spaces: list[int | Thing] = [*kind.things] if kind else []
        if written:
            found = figures.value(written)
            if not fits(found.type, wanted := ListOf(bare(track.type))):
                raise error(f"expected {describe(wanted)}, but this is {describe(found.type)}", span)
            spaces = [kind.root.numbered[value] if isinstance(kind, Kind) else value for value in found.value]
        if not 0 < len(spaces) <= MOST_SPACES:
            raise error(f"a track has from 1 to {MOST_SPACES} spaces, and this has {len(spaces):,}", span)
        return spaces
    return []
