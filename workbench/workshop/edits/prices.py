"""The ways in which a card could change what an action costs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ...compiler import tree
from ...compiler.model import Model, Routine
from ...compiler.types import NUMBER
from ...words import title_of
from .triggers import Rule, amounts_for


@dataclass(frozen=True)
class Charge:
    """Either a number that the action's price is read from, or a further payment."""

    id: str
    title: str
    action: Rule
    number: str = ""  # the name of a value, setting or column
    player: str | None = None  # what an amendment calls the one who pays
    payment: str = ""  # a call, with `{who}` and `{n}`
    unit: str = ""


def charges_of(rules: dict[str, Rule], model: Model) -> Iterator[Charge]:
    payers = dict.fromkeys(cost.routine.name for routine in model.routines for cost in routine.costs)
    payments = [each for name in payers if name in rules for each in amounts_for(rules[name], model)]
    for action in (rule for rule in rules.values() if rule.routine.role == "action"):
        for name in dict.fromkeys(_numbers_behind(action.routine, model)):
            player = rules[name].parameter(model.player) if name in rules else None
            yield Charge(f"{action.name} {name}", f"Its usual price ({title_of(name).lower()})", action, name, player)
        for id_, call, words in payments:
            title, unit = f"A further payment ({words.replace(' {n}', '')})", words.partition("{n}")[2]
            yield Charge(f"{action.name} pays {id_}", title, action, "", "me", call, unit)


def _numbers_behind(action: Routine, model: Model) -> Iterator[str]:
    """The values and columns that it pays, or takes from a field of its player."""
    me = action.function.params[0]
    amounts = [each for cost in action.costs if not cost.cause for each in cost.arguments]
    for store in (each for each in action.body if isinstance(each, tree.Store) and each.keys[:1] == (me,)):
        match store.value:
            case tree.Op(name="fit", operands=(tree.Op(name="sub", operands=(tree.Read(), taken)),)):
                amounts.append(taken)
    values = {each.function: each for each in model.routines if each.role in ("value", "setting")}
    columns = [column.name for column in model.fields] + [
        routine.name for routine in values.values() if routine not in model.modified_fields.values()
    ]
    for amount in (each for each in amounts if each.type == NUMBER):
        if isinstance(amount, tree.Call) and amount.function in values:
            yield amount.function.name
        elif isinstance(amount, tree.Read) and not amount.field.is_state and columns.count(amount.field.name) == 1:
            yield amount.field.name
