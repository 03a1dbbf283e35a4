"""A cell of a table as the players will meet it: with the `modify` rules that are always in force."""

from __future__ import annotations

import operator
from collections.abc import Callable
from contextlib import suppress

from ...compiler.constants import Evaluator, NotConstant
from ...compiler.model import Model
from ...compiler.tree import Query
from ...compiler.types import Field, ListOf, Value

# In the order that the language applies them.
_OPERATIONS: dict[str, Callable[[Value, Value], Value]] = {
    "set to": lambda _, amount: amount,
    "add": operator.add,
    "subtract": lambda old, less: tuple(x for x in old if x not in less) if isinstance(old, tuple) else old - less,
    "multiply by": operator.mul,
    "divide by": operator.floordiv,
    "at least": max,
    "at most": min,
}


def _refuse_state(column: Field) -> None:
    """An evaluator would take a field that play changes at its starting value."""
    if column.is_state:
        raise NotConstant


def cell_value(model: Model, column: Field, row: int, key: int | None = None) -> Value:
    value = column.start_value(row, key)
    if not (routine := model.modified_fields.get(column)) or not routine.outcome:
        return value
    stages = [*_OPERATIONS]
    for modifier in sorted(routine.modifiers, key=lambda each: (stages.index(each.operation), each.priority)):
        if modifier.allowance or (value is None and modifier.operation != "set to"):
            continue
        known = dict(zip(routine.function.params, (row, key), strict=False)) | {routine.outcome: value}
        amounts = Query("list", modifier.guard, modifier.amount, None, ListOf(modifier.amount.type))
        with suppress(NotConstant, ZeroDivisionError):
            for amount in Evaluator(_refuse_state).value(amounts, known):
                value = _OPERATIONS[modifier.operation](value, amount)
    return value
