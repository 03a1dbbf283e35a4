"""Spells out what depends on every `new` in the game: who exists, what kind a thing is, making and removing."""

from __future__ import annotations

from functools import reduce
from typing import Any

from ..diagnostics import Span
from ..model import Model, Routine
from ..tree import (
    NO,
    UNIT,
    Assign,
    Block,
    Call,
    Column,
    Const,
    Expr,
    Function,
    New,
    Op,
    Read,
    Ref,
    Stmt,
    Store,
    Var,
    call,
    collect,
    conjunction,
    map_children,
    number,
    op,
    phrase,
    read,
)
from ..types import NOTHING, NUMBER, TEXT, TRUTH, Field, Kind, ListOf, Maybe
from .modifiers import ExplainedValue


class Things:
    def __init__(self, model: Model) -> None:
        self._model = model
        # Who exists, in order of arrival, for each kind where that is not known before the game starts.
        self.rosters = {
            kind: Field(
                f"all_{kind}", ListOf(kind), kind.span, None, None, kind.everything, is_assigned=True, is_internal=True
            )
            for kind in model.kinds
            if kind.grows or kind is model.player
        }
        self._unmodified = {routine.body[0] for routine in model.modified_fields.values()}
        self._modified = {routine.function: routine for routine in model.routines if routine.modifiers}
        self._explainers: dict[Routine, Function] = {}

    def expand(self, function: Function) -> None:
        function.body = tuple(self._visit(step, step.span) for step in function.body)

    def _visit(self, node: Any, span: Span) -> Any:
        if isinstance(node, Stmt):
            if node in self._unmodified:
                return node
            span = node.span
        node = map_children(node, lambda child: self._visit(child, span))
        match node:
            case Op(name="everything", type=ListOf(item=Kind() as kind)):
                return self._everything(kind)
            case Op(name="is_kind", operands=(thing, Ref(target=kind))):
                return _is_kind(thing, kind)
            case Op(name="remove", operands=(Expr(type=Kind() as kind) as thing,)):
                return self._remove(thing, kind, span)
            case Op(name="distance_between", operands=(links, start, end)) if not _is_fixed(links):
                return op("part", node.type, op("distances", ListOf(node.type), links, start), end)
            case Op(name="explained", operands=(value,)):
                return self._explained(value)
            case New():
                return self._create(node, span)
            case Read() if node.field in self._model.modified_fields:
                return call(self._model.modified_fields[node.field].function, *node.keys)
            case Column(field=Field(owner=Kind() as kind)) if node.field in self._model.modified_fields:
                space, spaces = Var("space", kind), Const(tuple(range(len(kind.root.numbered))), ListOf(kind))
                return collect(space, spaces, call(self._model.modified_fields[node.field].function, space))
        return node

    def _explained(self, value: Expr) -> Expr:
        if not isinstance(value, Call) or (routine := self._modified.get(value.function)) is None:
            return phrase(value)
        if routine not in self._explainers:
            steps = ExplainedValue(routine).body()
            name, params = f"parts_of_{routine.name}", routine.function.params
            self._explainers[routine] = Function(name, params, TEXT, routine.span, steps)
        return call(self._explainers[routine], *value.arguments)

    def _everything(self, kind: Kind) -> Expr:
        model = self._model
        is_fixed = kind is model.player and model.fewest_players == model.most_players
        return (
            Const(kind.everything, ListOf(kind)) if is_fixed or kind not in self.rosters else read(self.rosters[kind])
        )

    def _create(self, new: New, span: Span) -> Expr:
        kind = new.type
        values = {column: Var(column.name, value.type) for column, value in zip(new.fields, new.values, strict=True)}
        steps: list[Stmt] = [Assign(span, var, value) for var, value in zip(values.values(), new.values, strict=True)]
        stem: Expr = number([owner for owner, _ in kind.root.stems].index(kind))
        if kind.named_after:
            stem = op("add", NUMBER, stem, values[kind.named_after])
        thing = Var(kind.name.lower(), kind)
        steps.append(Assign(span, thing, op("create", kind, Ref(kind.root), stem)))
        steps += [Store(span, column, (thing,), value) for column, value in values.items()]
        for roster in (self.rosters[owner] for owner in kind.lineage):
            steps.append(Store(span, roster, (), op("join", roster.type, read(roster), op("list", roster.type, thing))))
        return Block(tuple(steps), thing, kind)

    def _remove(self, thing: Expr, kind: Kind, span: Span) -> Expr:
        removed = Var("removed", kind)
        rosters = [
            self.rosters[other] for other in dict.fromkeys([*kind.lineage, *kind.family()]) if other in self.rosters
        ]
        steps = [Store(span, roster, (), op("without", roster.type, read(roster), removed)) for roster in rosters]
        return Block((Assign(span, removed, thing), *steps), UNIT, NOTHING)


def _is_fixed(links: Expr) -> bool:
    """Only then are links sure to run both ways, and searches along them worth keeping."""
    return isinstance(links, Column) and not links.field.is_state


def _is_kind(thing: Expr, kind: Kind) -> Expr:
    first_created, stems = len(kind.root.numbered), kind.root.stems
    own_stems = tuple(place for place, (owner, _) in enumerate(stems) if kind in owner.lineage)
    ways = []
    if declared := tuple(row.index for row in kind.declared):
        ways.append(op("contains", TRUTH, Const(declared, ListOf(kind)), thing))
    if own_stems:
        tests = [op("exists", TRUTH, thing)] if isinstance(thing.type, Maybe) else []
        tests.append(op("ge", TRUTH, thing, number(first_created)))
        if len(own_stems) < len(stems):
            stem = op("mod", NUMBER, op("sub", NUMBER, thing, number(first_created)), number(len(stems)))
            tests.append(op("contains", TRUTH, Const(own_stems, ListOf(NUMBER)), stem))
        ways.append(op("and", TRUTH, conjunction(tests), Const(True, TRUTH)))
    return reduce(lambda one, other: op("or", TRUTH, one, other), ways) if ways else NO
