"""The ordinary dice that a game needs, as its look declares them, or else as its logic rolls them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..diagnostics import error
from ..sources import is_library
from ..syntax import nodes
from ..tree import Call, Const, Each, Function, Node, Op, Query
from .component import Component, Design
from .usage import Usage, nodes_of

if TYPE_CHECKING:
    from ..check.figures import Figures

_USUAL_SIDES = (6, 4, 8, 10, 12, 20, 100)  # the commonest first


def declared_dice(written: nodes.Expr, figures: Figures) -> Iterator[Component]:
    example = "write something like `(d6: 2, d20: 1)`"
    if not isinstance(written, nodes.RecordLiteral):
        raise error("expected each sort of die, with its number", written.span, example)
    for sort in (each for each in written.arguments if isinstance(each, nodes.NamedArgument)):
        if not re.fullmatch("[dD][1-9][0-9]*", sort.name.text):
            raise error("a die is named by its number of sides", sort.name.span, example)
        if (number := figures.number(sort.value)) < 0:
            raise error(f"there cannot be {number} dice", sort.value.span)
        if number:
            yield _dice(int(sort.name.text[1:]), "the game's look says so", Design(None, number, "as its look says"))


def rolled_dice(usage: Usage, figures: Figures) -> Iterator[Component]:
    rolls: dict[int, str] = {}
    odds: dict[int, str] = {}
    together: Counter[int] = Counter()
    for routine in (each for each in usage.in_game if not is_library(each.span)):
        for node in nodes_of([routine]):
            together |= _rolled_together(node, figures)
            if sides := _sides(node, figures):
                rolls.setdefault(sides, routine.name)
            elif isinstance(node, Op) and node.name == "chance" and (given := figures.settled(node.operands[1])):
                odds |= {given[1]: routine.name} if 0 < given[0] < given[1] else {}
    # A die serves for all odds that divide its sides.
    for out_of in sorted(odds, reverse=True):
        if not any(sides % out_of == 0 for sides in rolls):
            rolls[next((sides for sides in _USUAL_SIDES if sides % out_of == 0), out_of)] = odds[out_of]
    for sides, rule in sorted(rolls.items()):
        number = max(together[sides], 1)
        reason = "one, rolled as often as needed" if number == 1 else "as many as are rolled together"
        yield _dice(sides, f"`{rule}` rolls it", Design(None, number, reason))


def _rolled_together(node: Node, figures: Figures) -> Counter[int]:
    """How many dice of each sort one sum or list rolls: `roll() + roll()`, or `[roll() for die in 1 to 5]`."""
    match node:
        case Op(name="add" | "list", operands=operands):
            return sum((_rolled_together(each, figures) for each in operands), Counter())
        case Query(clauses=(Each(source=Op(name="range", operands=(Const(value=1), most))),), item=item):
            times = figures.settled(most) or 1
            return Counter({sides: number * times for sides, number in _rolled_together(item, figures).items()})
    return Counter([sides] if (sides := _sides(node, figures)) else [])


def _dice(sides: int, reason: str, design: Design) -> Component:
    return Component(f"d{sides}", None, "die", None, reason, (design,), 1)


def _sides(node: Node, figures: Figures) -> int | None:
    match node:
        case Op(name="pick", operands=(_, Op(name="range", operands=(Const(value=1), most)))):
            pass
        case Call(function=Function(name="roll"), arguments=(most,)) if is_library(node.function.span):
            pass
        case _:
            return None
    return sides if (sides := figures.settled(most)) and sides > 1 else None
