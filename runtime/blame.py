"""Names the cards and rules that are to blame for a refusal."""

from __future__ import annotations

from functools import partial

from . import limits
from .errors import Refusal
from .inquiry import FAILURES, Inquiry, with_causes
from .machine import Machine
from .program import Cause, Move
from .sampling import lookalikes
from .world import World


def blamed(refusal: Refusal, machine: Machine, seat: int, move: Move) -> Refusal:
    """A card is named only if it is to blame in every game that looks the same to the seat."""
    if move.action is None or move.action.traced_refusal is None:
        return refusal
    causes: list[Cause] | None = None
    try:
        for other in lookalikes(machine, seat):
            is_refused, found = with_causes(partial(_is_refused_by, refusal.rule, other.world, seat, move))
            causes = [cause for cause in found if is_refused and (causes is None or cause in causes)]
            if not causes:
                return refusal
    except FAILURES:
        return refusal
    assert causes is not None
    unnamed = [cause.title for cause in causes if cause.title not in refusal.text]
    named = Refusal(refusal.rule, f"{refusal.text} ({', '.join(unnamed)})" if unnamed else refusal.text)
    named.because = tuple(cause.name for cause in causes)
    return named


def _is_refused_by(rule: str, world: World, seat: int, move: Move, inquiry: Inquiry) -> bool:
    assert move.action is not None and move.action.traced_refusal is not None
    world.inquiry, world.steps = inquiry, limits.STEPS
    refusal = move.action.traced_refusal(world, seat, *move.arguments)
    return refusal is not None and refusal[0].rule == rule
