"""Warns where rules treat one copy of a card as if it stood for all, and gives the line that says what was meant.

Unless a table says `identical copies`, each copy is a thing of its own, and the row's name is only the first.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from ..diagnostics import Span, error
from ..model import Model, Modifier, Step, Trigger
from ..sources import LIBRARY
from ..tree import Bind, Call, Const, Each, Expr, Node, Op, Read, Stmt, Var, children, is_op, walk
from ..types import Field, Kind, ListOf, Thing
from .context import Context

_ADDING_UP = ("add", "subtract", "multiply by", "divide by")
_COMPARING = ("eq", "ne", "contains", "without")


def check_copies(context: Context) -> None:
    model = context.model
    for column in (column for column in model.fields if column.is_assigned and column.owner):
        _reject_change(context, column.owner, column.name, column.span)
    if not any(row.has_distinct_copies for kind in model.kinds for row in kind.numbered):
        return
    traps = _Traps(context)
    traps.search(_code_of(model))
    for example in model.examples:
        # An example that sets out first copies by name may well look for them by name.
        code = [*_code_of_steps(example.steps)]
        traps.search(code, minds_names=any(traps.is_further_copy(node) for _, root in code for node in walk(root)))
    for routine in model.routines:
        for trigger in (each for each in routine.triggers if each.moment != "instead of"):
            traps.repeated(trigger, trigger.function.body)
        for modifier in (each for each in routine.modifiers if each.operation in _ADDING_UP):
            traps.repeated(modifier, [modifier.amount])


def _reject_change(context: Context, owner: Kind | None, name: str, span: Span) -> None:
    if table := next((kind for kind in (owner.family() if owner else ()) if kind.has_identical_copies), None):
        title = f"`{name}` changes during play, but the copies of a {table} are identical"
        hint = (
            f"keep them in piles; or drop `identical copies`; or, for one value to a row, `state {name}[{table}]: ...`"
        )
        context.report.add(error(title, span, hint))


class _Traps:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._mentions = context.mentions

    @cached_property
    def _in_play(self) -> set[Kind]:
        """Some games give `copies` only for printing, and never use any but the first."""
        listed = [each.type.item for each in self._mentions if isinstance(each.type, ListOf)]
        named = [each.type for each in self._mentions if self.is_further_copy(each)]
        return {kind.root for kind in (*listed, *named) if isinstance(kind, Kind)}

    def _copy(self, node: Node) -> Thing | None:
        if isinstance(node, Const) and node in self._mentions and isinstance(node.type, Kind):
            thing = node.type.root.numbered[node.value]
            return thing if thing.has_distinct_copies else None
        return None

    def is_further_copy(self, node: Node) -> bool:
        return bool((thing := self._copy(node)) and thing is not thing.copies[0])

    def _rows(self, node: Expr) -> list[tuple[Thing, Span]]:
        """The rows with several copies in play that this names, alone or in square brackets."""
        items = node.operands if isinstance(node, Op) and node.name == "list" else (node,)
        rows = [(thing, self._mentions[item]) for item in items if (thing := self._copy(item))]
        spelled_out = {thing.copies[0] for thing, _ in rows if thing is not thing.copies[0]}
        return [
            (row, span) for row, span in rows if row.copies[0] not in spelled_out and row.kind.root in self._in_play
        ]

    def search(self, code: Iterable[tuple[Span, Node]], *, minds_names: bool = True) -> None:
        pending = [*code]
        for span, node in pending:
            span = node.span if isinstance(node, Stmt) else span
            pending += ((span, child) for child in children(node))
            if isinstance(node, Op) and node.name == "distinct" and node in self._mentions:
                self._distinct(node.operands[0], self._mentions[node])
            elif minds_names and isinstance(node, Op | Call) and not _is_library(span):
                self._operation(node) if isinstance(node, Op) else self._call(node)

    def _operation(self, node: Op) -> None:
        match node:
            case Op(name="contains", operands=(items, item)):
                for row, span in self._rows(item):
                    self._first_only(row, span, f"write `any(copies_of({row.name}, {_spelled(items)}))`")
                for row, span in self._rows(items):
                    self._first_only(
                        row, span, f"write `alike({_spelled(item, 'card')}, {row.name})` for each, joined by `or`"
                    )
            case Op(name="without" | "difference", operands=(items, taken)) if not self._is_whole(node, items):
                for row, span in self._rows(taken):
                    pile = _spelled(items)
                    one, every = f"without_one({pile}, {row.name})", f"{pile} - copies_of({row.name}, {pile})"
                    line = f"`{one}` leaves out any one copy, and `{every}` all"
                    self._first_only(row, span, line)
            case Op(name="eq" | "ne", operands=(left, _)):
                for row, span in self._rows(left) if not is_op(left, "list") else ():
                    self._first_only(row, span, f"put it on the right: `... == {row.name}`")

    def _is_whole(self, removal: Op, pile: Expr) -> bool:
        """Taking the first copy out of the box, or out of a pile that is still being set up, is as good as any."""
        return is_op(pile, "everything") or removal in self._setup

    @cached_property
    def _setup(self) -> set[Node]:
        setup = self._context.model.setup
        return {*walk(*setup.body)} if setup else set()

    def _call(self, call: Call) -> None:
        for parameter, argument in zip(call.function.params, call.arguments, strict=True):
            for row, span in self._rows(argument) if isinstance(argument, Const) else ():
                if where := _compared(parameter, self._bodies.get(call.function, ())):
                    if _is_library(where):
                        self._first_only(row, span, f"give it `first(copies_of({row.name}, pile))`")
                    else:
                        line = (
                            f"in `{call.function.name}`, compare with `alike(one, other)`, or search with `copies_of`"
                        )
                        self._first_only(row, span, line, (where, "this finds only that very copy"))

    @cached_property
    def _bodies(self) -> dict[object, list[tuple[Span, Node]]]:
        routines = self._context.model.routines
        return {
            r.function: [*((t.span, t.condition) for t in r.requirements), *((s.span, s) for s in r.body)]
            for r in routines
        }

    def _distinct(self, items: Expr, span: Span) -> None:
        kind = items.type.item if isinstance(items.type, ListOf) else None
        is_pile = isinstance(items, Read) or is_op(items, "everything")
        rows = kind.things if is_pile and isinstance(kind, Kind) and kind.root in self._in_play else []
        if (row := next((row for row in rows if row.has_distinct_copies), None)) and not _is_library(span):
            line = f"write `one_of_each({_spelled(items)})`"
            self._warn(f"`distinct` keeps every copy of {row.title}", row, span, line)

    def repeated(self, amendment: Trigger | Modifier, effect: Iterable[Node]) -> None:
        """A card's amendment that never asks where its copy is applies for every copy that there is."""
        match amendment.guard:
            case [*clauses] if each := next(filter(None, map(_each_copy, clauses)), None):
                this, row = each
                code = [*walk(*clauses, *effect)]
                printed = sum(isinstance(n, Read) and this in n.keys and not n.field.is_assigned for n in code)
                if code.count(this) == printed:
                    title = f"this applies {len(row.copies)} times, once for each {row.title} in the box"
                    heading = amendment.span.text.partition(":")[0]
                    line = "say which copy: `when card == this`, or `when this in player.hand`"
                    if (mended := re.sub(rf"\b{row.name}\b", "this", heading)) != heading:
                        line = f"write `{mended}:`"
                    self._warn(title, row, amendment.span, line)

    def _first_only(self, row: Thing, span: Span, line: str, *related: tuple[Span, str]) -> None:
        self._warn(f"here `{row.name}` is only the first of its {len(row.copies)} copies", row, span, line, *related)

    def _warn(self, title: str, row: Thing, span: Span, line: str, *related: tuple[Span, str]) -> None:
        kinds = {*row.kind.lineage, *row.kind.family()}
        if not row.kind.may_grow and not any(column.is_assigned for kind in kinds for column in kind.fields.values()):
            line += f"; or add the line `identical copies` to the table {row.kind}"
        self._context.report.warn(title, span, line, *related)


def _each_copy(clause: Node) -> tuple[Var, Thing] | None:
    match clause:
        case Each(var=Var(name="this", type=Kind() as kind) as this, source=Const(value=(first, _, *_))):
            return this, kind.root.numbered[first]
    return None


def _is_library(span: Span) -> bool:
    return span.source.name.startswith(LIBRARY)


def _spelled(expr: Expr, otherwise: str = "pile") -> str:
    match expr:
        case Var() if expr.name.isidentifier():
            return expr.name
        case Const(type=Kind() as kind):
            return kind.root.numbered[expr.value].name
        case Op(name="everything", type=ListOf(item=listed)):
            return str(listed)
        case Read(field=Field(key=None, is_internal=False)):
            return ".".join([*(_spelled(owner, "player") for owner in expr.keys), expr.field.name])
    return otherwise


def _compared(parameter: Var, code: Iterable[tuple[Span, Node]]) -> Span | None:
    """Where the parameter is looked for among other things, or compared with one that is not named outright."""
    for span, root in code:
        for node in walk(root):
            span = node.span if isinstance(node, Stmt) else span
            operands = node.operands if isinstance(node, Op) and node.name in _COMPARING else ()
            if parameter in operands and not any(isinstance(operand, Const) for operand in operands):
                return span
    return None


def _code_of(model: Model) -> Iterator[tuple[Span, Node]]:
    for routine in model.routines:
        parts: list[Node] = [*routine.body, *routine.suggestions.values(), *(test for _, test in routine.leanings)]
        for step in routine.header:
            parts += [step] if isinstance(step, Bind) else [step.condition, *step.waivers]
        for cost in routine.costs:
            parts += [*cost.guard, Call(cost.routine.function, cost.arguments, cost.routine.function.result)]
        parts += [part for modifier in routine.modifiers for part in (*modifier.guard, modifier.amount)]
        parts += [part for trigger in routine.triggers for part in (*trigger.guard, *trigger.function.body)]
        yield from ((routine.span, part) for part in parts)
    functions = [*model.invariants, *model.measures.values(), *(each.test for each in model.verdicts), model.score]
    yield from ((step.span, step) for function in functions if function for step in function.body)


def _code_of_steps(steps: Iterable[Step]) -> Iterator[tuple[Span, Node]]:
    for step in steps:
        yield from ((step.span, line) for line in (step.function.body if step.function else ()))
        yield from _code_of_steps([*step.body, *step.otherwise])
