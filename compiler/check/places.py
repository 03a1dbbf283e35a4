"""The places that a step can change: fields, locals, and the entries of a map."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..diagnostics import Span, error
from ..tree import Assign, Expr, Read, Stmt, Store, Var
from . import maps
from .conversions import held


def storing(place: Expr, span: Span, steps: list[Stmt]) -> tuple[Expr, Callable[[Expr], Stmt]]:
    """The place with its owner worked out once, and a way to write to it."""
    if isinstance(place, Read):
        place.field.is_assigned = True
        fixed = replace(place, keys=tuple(held(key, span, steps, "owner") for key in place.keys))
        return fixed, partial(Store, span, fixed.field, fixed.keys)
    if isinstance(place, maps.Lookup):
        whole, store = storing(place.whole, span, steps)
        key = held(place.key, span, steps, "key")
        return maps.lookup(whole, key, span), lambda value: store(maps.with_value(whole, key, value, span))
    if isinstance(place, Var) and place.is_assignable:
        return place, partial(Assign, span, place)
    if isinstance(place, Var):
        raise error(f"`{place.name}` cannot be changed", span, f"make a copy that can: `let my_{place.name} = ...`")
    raise error("this cannot be changed", span, "only fields, `state` and names made with `let` can")
