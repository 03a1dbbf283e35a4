"""Derives from an action's requirements the loops that list its legal moves.

Each requirement is tested as soon as its parameters are bound. One of the form `parameter in list`
becomes the loop itself.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import prod

from ..diagnostics import error
from ..model import Model, Requirement, Routine
from ..tree import (
    MOVE,
    Assign,
    Bind,
    Block,
    Body,
    Call,
    Clause,
    Const,
    Do,
    Each,
    Expr,
    Function,
    If,
    Op,
    Query,
    Read,
    Ref,
    Return,
    Site,
    Test,
    Var,
    call,
    conjuncts,
    joined_tests,
    nest,
    number,
    op,
    variables,
)
from ..types import INTERNAL, NOTHING, NUMBER, TRUTH, Kind, ListOf, Maybe, Type, bare, describe, fits
from .weave import Header, holds

_MOVES = ListOf(MOVE)
_MOST_MOVES = 100_000
_ALWAYS_DISTINCT = {"range", "reachable", "groups", "subsets", "distinct"}


@dataclass
class _Planner:
    action: Routine
    lets: dict[Var, Expr]  # not yet placed
    tests: list[Expr]  # not yet placed
    bound: set[Var]
    clauses: list[Clause]

    def plan(self) -> list[Clause]:
        self._place_tests()
        for param in self.action.function.params[1:]:
            self._bind(param)
            self._place_tests()
        return [*joined_tests(self.clauses)]

    def _needs(self, expr: Expr) -> set[Var]:
        """The parameters that must be bound before `expr` can be worked out."""
        used = variables(expr)
        own = used & set(self.action.function.params)
        return own.union(*(self._needs(self.lets[var]) for var in used if var in self.lets)) - self.bound

    def _place_lets(self, expr: Expr) -> None:
        used = variables(expr)
        for var in [var for var in self.lets if var in used]:
            if (value := self.lets.pop(var, None)) is not None:
                self._place_lets(value)
                self.clauses.append(Bind(var, value))

    def _place_tests(self) -> None:
        for test in [test for test in self.tests if not self._needs(test)]:
            self.tests.remove(test)
            self._place_lets(test)
            self.clauses.append(Test(test))

    def _bind(self, param: Var) -> None:
        source = self.action.suggestions.get(param) or self._narrowing(param) or self._everything(param)
        if later := self._needs(source):
            title = f"the suggestions for `{param.name}` use `{later.pop().name}`, which is chosen later"
            raise error(title, self.action.span, "change the order of the parameters")
        self._place_lets(source)
        if not is_distinct(source):
            source = op("distinct", source.type, source)
        match source:
            case Query(reducer="list"):
                self.clauses += [*source.clauses, Bind(param, source.item)]
            case _:
                self.clauses.append(Each(param, source))
        self.bound.add(param)

    def _narrowing(self, param: Var) -> Expr | None:
        for test in self.tests:
            match test:
                case Op(name="contains", operands=(source, item)) if item is param:
                    pass
                case Op(name="eq", operands=(item, value)) if item is param:
                    source = op("list", ListOf(value.type), value)
                case _:
                    continue
            if not self._needs(source) and fits(source.type, ListOf(param.type)):
                self.tests.remove(test)
                return source
        return None

    def _everything(self, param: Var) -> Expr:
        type_ = bare(param.type)
        if type_ == TRUTH:
            values: Expr = Const((True, False), ListOf(TRUTH))
        elif isinstance(type_, Kind):
            values = op("everything", ListOf(type_))
        else:
            sample = "1 to 10" if type_ == NUMBER else "..."
            title = f"`{param.name}` is {describe(param.type)}, and nothing says which ones to offer"
            among = f"{param.name} in {sample}"
            hint = f"add `require some_name: {among}` that no card waives, or `suggest {among}`"
            raise error(title, self.action.span, hint)
        all_: Type = ListOf(param.type)
        return op("join", all_, values, Const((None,), all_)) if isinstance(param.type, Maybe) else values


def is_distinct(items: Expr) -> bool:
    """Whether a list is sure to hold nothing twice."""
    match items:
        case Op(name="without" | "difference", operands=(whole, _)):
            return is_distinct(whole)
        case Op(name="everything", type=ListOf(item=Kind() as kind)):
            return len(kind.everything) == len(kind.things)
        case Op():
            return items.name in _ALWAYS_DISTINCT or (items.name == "list" and len(items.operands) < 2)
        case Const():
            return len(set(items.value)) == len(items.value)
        case Read(field=column) if not column.is_state and not column.key:
            return all(len(set(cell or ())) == len(cell or ()) for cell in (column.default, *column.initial.values()))
        case Query(clauses=(Each() as each, *others)):
            return items.item is each.var and all(isinstance(c, Test) for c in others) and is_distinct(each.source)
        case Call(function=Function(body=(Return(value=Expr() as result),))) | Block(result=result):
            return is_distinct(result)
    return False


def lister(action: Routine, header: Header) -> Function:
    me, *params = action.function.params
    lets = {step.var: step.value for step in header if isinstance(step, Bind)}
    tests = [test for step in header if isinstance(step, Requirement) for test in conjuncts(holds(step))]
    clauses = _Planner(action, lets, tests, {me}, []).plan()
    moves = Var("moves", _MOVES)
    offer = Do(action.span, op("append", NOTHING, moves, op("move", MOVE, Ref(action), *params)))
    steps: Body = (offer, *action.when_listed)
    if len(params) > 1 and not _has_few_moves(params):  # One parameter's options are a list, with its own limit.
        title = f"`{action.name}` has over {_MOST_MOVES:,} legal moves here: offer fewer with `suggest`"
        too_many = op("gt", TRUTH, op("length", NUMBER, moves), number(_MOST_MOVES))
        steps += (If(action.span, too_many, (Do(action.span, op("fault", NOTHING, Const(title, INTERNAL))),)),)
    return Function(f"list_{action.name}", [me, moves], NOTHING, action.span, nest(action.span, clauses, steps))


def _has_few_moves(params: list[Var]) -> bool:
    kinds = [param.type for param in params if isinstance(param.type, Kind) and not param.type.grows]
    return len(kinds) == len(params) and prod(len(kind.root.numbered) for kind in kinds) <= _MOST_MOVES


def offered(model: Model, site: Site) -> list[Routine]:
    """The ordinary actions come first. One that interrupts, and names no phase, is offered in choices too."""

    def is_offered(action: Routine) -> bool:
        if action.timing != "ordinary" and site.is_at_once:
            return False
        if action.phases:
            return site.sort == "action" and site.phase in action.phases
        return site.sort == "action" or (site.sort == "choice" and action.timing != "ordinary")

    return sorted(filter(is_offered, model.actions), key=lambda action: action.timing != "ordinary")


def open_site(model: Model) -> dict[Site, list[Routine]]:
    """Where a seat that nobody is waiting for finds the game's `optional` actions, if it has any."""
    optional = [action for action in model.actions if action.timing == "optional"]
    return {Site("action", optional[0].span, "out_of_turn"): optional} if optional else {}


def menu(model: Model, site: Site, listers: list[Function]) -> Function:
    me, moves = listers[0].params if listers else (Var("me", model.player), Var("moves", _MOVES))
    calls = tuple(Do(function.span, call(function, me, moves)) for function in listers)
    listing = listers[0].body if len(listers) == 1 else calls
    body = (Assign(site.span, moves, op("new_list", _MOVES)), *listing, Return(site.span, moves))
    return Function(f"menu_of_{site.rule if site.sort == 'action' else 'choices'}", [me], _MOVES, site.span, body)


def leaning(action: Routine) -> Function | None:
    """Gives -1 for a move that bots avoid, 1 for one that they prefer, and otherwise 0."""
    if not action.leanings:
        return None
    span = action.span
    steps = [
        If(span, test, (Return(span, number(-1 if word == "avoid" else 1)),))
        for word, test in sorted(action.leanings, key=lambda leaning: leaning[0])
    ]
    return Function(f"bots_on_{action.name}", action.function.params, NUMBER, span, (*steps, Return(span, number(0))))
