"""What an action costs, in words, read from its `cost` lines."""

from __future__ import annotations

from ..constants import in_words
from ..marked import concat
from ..model import Cost, Model, Routine
from ..tree import Expr, Op, Read, Store, Var, is_op, walk
from ..types import NUMBER, Record


def note_prices(model: Model) -> None:
    actions = {action.name: action for action in model.actions if action.costs}
    for article in (each for whole in model.manual for each in (whole, *whole.parts)):
        if article.sort.endswith("action") and article.name in actions:
            article.price = _price_of(actions[article.name], model)


def _price_of(action: Routine, model: Model) -> str:
    """Such as "2 coins and 1 ore". Empty unless the whole price is known before play, since a part would mislead."""
    parts = [_in_words(cost, model) for cost in action.costs]
    return concat(parts, " and ") if all(parts) else ""


def _in_words(cost: Cost, model: Model) -> str:
    if cost.guard or cost.routine.triggers or cost.routine.costs:
        return ""
    settled = model.components.figures.settled
    given = dict(zip(cost.routine.function.params, cost.arguments, strict=True))
    match [var for var in given if var.type == NUMBER or isinstance(var.type, Record)]:
        case [Var(type=Record()) as price] if (amounts := settled(given[price])) is not None:
            return in_words(amounts, price.type)
        case [amount] if amount.type == NUMBER and (number := settled(given[amount])) is not None:
            stores = [node for node in walk(*cost.routine.body) if isinstance(node, Store)]
            if len(stores) == 1 and _takes(stores[0].value, amount):
                column, keys = stores[0].field, stores[0].keys
                if not column.key:
                    return concat([str(number), column.name.replace("_", " ")], " ")
                key = settled(given.get(keys[-1], keys[-1]) if isinstance(keys[-1], Var) else keys[-1])
                return "" if key is None else concat([str(number), in_words(key, column.key)], " ")
    return ""


def _takes(value: Expr, amount: Var) -> bool:
    """Whether this is what `field -= amount` stores."""
    match value:
        case Op(name="fit", operands=(Op(operands=(Read(), taken)) as difference,)):
            return is_op(difference, "sub") and taken is amount
    return False
