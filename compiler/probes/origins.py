"""Traces a thing back to where it came from: chance, a choice, an action's parameter or a field."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..components.usage import is_shuffle
from ..model import Model
from ..tree import (
    Assign,
    Bind,
    Block,
    Call,
    Cond,
    Const,
    Each,
    Expr,
    For,
    Function,
    New,
    Op,
    Query,
    Read,
    Ref,
    Return,
    Site,
    Store,
    Test,
    Var,
    conjuncts,
    walk,
)
from ..types import Field, Kind, Thing
from .code import bodies

Origin = Site | Field | Var | Thing  # a `Var` is a parameter of an action, and a `Thing` one that the rules name

# Operations whose result is made of the things in their first operand, or in all of them.
_KEEP_FIRST = {"present", "confirm", "head", "item", "without", "difference", "distinct"}
_KEEP_ALL = {"list", "join"}


def holder_of(place: Expr) -> Field | Expr:
    return place.field if isinstance(place, Read) else place


class Origins:
    """It ignores the order of steps, so a local has the origins of everything that it is ever given."""

    def __init__(self, model: Model, carriers: Iterable[Field]) -> None:
        """A thing's field among `carriers` says which card it is, so it comes from wherever the thing does."""
        self._carriers = set(carriers)
        self._chosen = {param for action in model.actions for param in action.function.params}
        self._params = {param for routine in model.routines for param in routine.function.params}
        self._given: defaultdict[Var | Function, list[Expr]] = defaultdict(list)
        self._passed: defaultdict[Var, list[Expr]] = defaultdict(list)
        self.shuffled: set[Field | Expr] = set()
        for function, body in bodies(model):
            self._learn(function, walk(*body))
        for routine in model.routines:
            for step in routine.header:
                self._learn(routine.function, walk(step if isinstance(step, Bind) else step.condition))
            for cost in routine.costs:
                self._pass(cost.routine.function, cost.arguments)

    def of(self, expr: Expr) -> set[Origin]:
        """A procedure's parameter has the origins of the arguments in all its calls."""
        found = self._within(expr, set())
        pending = [*found]
        for origin in pending:
            for argument in self._passed.get(origin, ()) if isinstance(origin, Var) else ():
                pending += (more := self._within(argument, set()) - found)
                found |= more
        return {origin for origin in found if not isinstance(origin, Var) or origin in self._chosen}

    def is_chance(self, origin: Origin) -> bool:
        return origin.sort == "chance" if isinstance(origin, Site) else origin in self.shuffled

    def _learn(self, function: Function, nodes: Iterator[object]) -> None:
        for node in nodes:
            match node:
                case Assign() | Bind():
                    self._given[node.var].append(node.value)
                case For() | Each():
                    self._given[node.var].append(node.source)
                case Return(value=Expr() as result):
                    self._given[function].append(result)
                case Call():
                    self._pass(node.function, node.arguments)
            if isinstance(node, Store | Assign) and is_shuffle(node.value):
                self.shuffled.add(node.field if isinstance(node, Store) else node.var)

    def _pass(self, function: Function, arguments: tuple[Expr, ...]) -> None:
        for param, argument in zip(function.params, arguments, strict=True):
            self._passed[param].append(argument)

    def _within(self, expr: Expr, seen: set[Var | Function]) -> set[Origin]:
        """Stops at the parameters of the routine that `expr` stands in."""
        parts: Iterable[Expr] = ()
        match expr:
            case Var() if expr in self._params:
                return {expr}
            case Var() if expr not in seen:
                seen.add(expr)
                parts = self._given[expr]
            case Const(type=Kind() as kind) if expr.value is not None:
                return {kind.root.numbered[expr.value]}
            case New():
                parts = [
                    value for column, value in zip(expr.fields, expr.values, strict=True) if column in self._carriers
                ]
            case Read() if expr.field not in self._carriers:
                return {expr.field}
            case Op(name="pick", operands=(Ref(target=site), _)):
                return {site}
            case Op(name="ask" | "ask_all"):
                return {node.target for node in walk(expr) if isinstance(node, Ref) and isinstance(node.target, Site)}
            case Op():
                parts = expr.operands if expr.name in _KEEP_ALL else expr.operands[: expr.name in _KEEP_FIRST]
            case Call() if expr.function not in seen:
                return self._result(expr, seen)
            case Read():
                parts = expr.keys
            case Block():
                parts = [expr.result]
            case Cond():
                parts = [expr.then, expr.otherwise]
            case Query():
                parts = [expr.item, *self._designs_sought(expr)]
        return {origin for part in parts for origin in self._within(part, seen)}

    def _designs_sought(self, query: Query) -> Iterator[Expr]:
        """The `wanted` of `first(card in deck where card.design == wanted)`, which decides what card that is."""
        for test in (
            test for clause in query.clauses if isinstance(clause, Test) for test in conjuncts(clause.condition)
        ):
            match test:
                case Op(name="eq", operands=(Read() as design, wanted)) if design.field in self._carriers:
                    yield wanted

    def _result(self, call: Call, seen: set[Var | Function]) -> set[Origin]:
        arguments = dict(zip(call.function.params, call.arguments, strict=True))
        inside: set[Var | Function] = {call.function, *(other for other in seen if isinstance(other, Function))}
        found: set[Origin] = set()
        for origin in {origin for result in self._given[call.function] for origin in self._within(result, inside)}:
            found |= self._within(arguments[origin], seen) if origin in arguments else {origin}
        return found
