"""The typed tree: what the checker produces, and lowering narrows until a back end can print it.

The lowered form has no `Query`, `Block` or `New`. A call that may wait stands only in a `Suspend`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar, Literal, TypeVar, dataclass_transform

from .diagnostics import Span
from .types import INTERNAL, NOTHING, NUMBER, TEXT, TRUTH, Field, Kind, ListOf, Simple, Type, Value

# Two types that no designer sees.
QUESTION, MOVE = Simple("question"), Simple("move")

_Class = TypeVar("_Class")
_Node = TypeVar("_Node", bound="Node")


@dataclass_transform()
def node(cls: type[_Class]) -> type[_Class]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Otherwise `dataclass` writes one, slowly.
    return dataclass(eq=False, repr=False)(cls)


class Node:
    # The attributes that hold its children, in the order in which they are evaluated.
    child_names: ClassVar[tuple[str, ...]] = ()


# ---- Expressions


class Expr(Node):
    type: Type


@node
class Const(Expr):
    value: Value
    type: Type
    written: Span | None = None  # of a number that the rules type out
    formula: Expr | None = None  # of one that the checker has worked out


@node
class Var(Expr):
    name: str
    type: Type
    is_assignable: bool = False
    holds_names: bool = False  # no thing in it was read from a secret pile
    pile: Field | None = None  # or else the pile that they were read from, if it is always the same


@node
class Ref(Expr):
    """An operand that names part of the program: a message, a site, an action, a phase or a kind."""

    target: Any
    type: Type = INTERNAL


@node
class Read(Expr):
    child_names = ("keys",)
    field: Field
    keys: tuple[Expr, ...]  # the owner if it has one, then the key if it has one
    type: Type


@node
class Column(Expr):
    """A field's values for all the things of its kind."""

    field: Field
    type: Type


@node
class Op(Expr):
    child_names = ("operands",)
    name: str  # see primitives.py
    operands: tuple[Expr, ...]
    type: Type


@node
class Call(Expr):
    child_names = ("arguments",)
    function: Function
    arguments: tuple[Expr, ...]
    type: Type


@node
class Cond(Expr):
    child_names = ("test", "then", "otherwise")
    test: Expr
    then: Expr
    otherwise: Expr
    type: Type


@node
class Block(Expr):
    child_names = ("body", "result")
    body: Body
    result: Expr
    type: Type
    is_open: bool = False  # the rules give away its secrets on purpose


@node
class New(Expr):
    child_names = ("values",)
    fields: tuple[Field, ...]
    values: tuple[Expr, ...]
    type: Kind


# ---- Queries


class Clause(Node):
    pass


@node
class Each(Clause):
    """Visits a list, or an optional if it exists."""

    child_names = ("source",)
    var: Var
    source: Expr


@node
class Bind(Clause):
    child_names = ("value",)
    var: Var
    value: Expr


@node
class Test(Clause):
    child_names = ("condition",)
    condition: Expr


Reducer = Literal["list", "count", "sum", "min", "max", "any", "all", "first", "sorted", "highest", "lowest"]


@node
class Query(Expr):
    child_names = ("clauses", "item", "key")
    reducer: Reducer
    clauses: tuple[Clause, ...]
    item: Expr
    key: Expr | None
    type: Type


# ---- Statements


@node
class Stmt(Node):
    span: Span


Body = tuple[Stmt, ...]


@node
class Assign(Stmt):
    child_names = ("value",)
    var: Var
    value: Expr


@node
class Store(Stmt):
    child_names = ("keys", "value")
    field: Field
    keys: tuple[Expr, ...]
    value: Expr


@node
class Do(Stmt):
    child_names = ("value",)
    value: Expr


@node
class If(Stmt):
    child_names = ("test", "then", "otherwise")
    test: Expr
    then: Body
    otherwise: Body = ()


@node
class For(Stmt):
    child_names = ("source", "body")
    var: Var
    source: Expr
    body: Body


@node
class Loop(Stmt):
    child_names = ("body",)
    body: Body


class Break(Stmt):
    pass


@node
class Return(Stmt):
    child_names = ("value",)
    value: Expr | None = None


@node
class Jump(Stmt):
    """Goes on in another part of the same routine, whose parameters are the locals that it needs."""

    target: Function


@node
class Suspend(Stmt):
    """Saves `resume` and its locals on the game's stack, then evaluates `value`, whose result it will get."""

    child_names = ("value",)
    value: Expr
    resume: Function


# ---- What code refers to


@node
class Function:
    name: str
    params: list[Var]
    result: Type
    span: Span
    body: Body = ()
    is_static: bool = False  # depends on its arguments alone, so its results may be remembered
    is_recursive: bool = False
    is_resumed: bool = False  # called from the game's stack
    answer: Var | None = None  # where a resumed function puts the result that it waited for


@dataclass(frozen=True)
class Message:
    """Text with holes. It is formatted only when someone reads it, and then for that reader."""

    pieces: tuple[str, ...]  # one more than there are holes
    holes: tuple[Type, ...] = ()
    rule: str = ""  # of a refusal
    names: tuple[int, ...] = ()  # the holes whose things were not read from a secret pile, and are never masked


@node
class Site:
    """A place in the rules where the game waits for an answer."""

    sort: Literal["action", "choice", "chance"]
    span: Span
    rule: str
    answer: Type = NOTHING
    phase: Function | None = None
    is_optional: bool = False  # `may choose`
    has_otherwise: bool = False
    is_at_once: bool = False
    holds_names: bool = False  # no option was read from a secret pile
    pile: Field | None = None  # the chooser's own secret list, if the options are just that
    menu: Function | None = None  # lists the actions on offer
    pick: Function | None = None  # in a playtest: as `Routine.pick`, given the chooser and an answer


# ---- Building

LONGEST_CHAIN = 8
YES = Const(True, TRUTH)
NO = Const(False, TRUTH)
UNIT = Const(None, NOTHING)
_OPPOSITES = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}


def op(name: str, type_: Type, *operands: Expr) -> Op:
    return Op(name, operands, type_)


def number(value: int) -> Const:
    return Const(value, NUMBER)


def call(function: Function, *arguments: Expr) -> Call:
    return Call(function, arguments, function.result)


def read(field_: Field, *keys: Expr) -> Read:
    return Read(field_, keys, field_.type)


def negation(test: Expr) -> Expr:
    if isinstance(test, Op) and test.name in _OPPOSITES:
        return Op(_OPPOSITES[test.name], test.operands, TRUTH)
    return test.operands[0] if isinstance(test, Op) and test.name == "not" else op("not", TRUTH, test)


def conjunction(tests: Iterable[Expr]) -> Expr:
    return chain("and", [*tests] or [YES])


def chain(name: Literal["and", "or"], tests: list[Expr]) -> Expr:
    """A long chain is halved, since Python refuses code nested as deep as a large deck would make it."""
    if len(tests) == 1:
        return tests[0]
    split = len(tests) // 2 if len(tests) > LONGEST_CHAIN else 1
    return op(name, TRUTH, chain(name, tests[:split]), chain(name, tests[split:]))


def joined_tests(clauses: Iterable[Clause]) -> Iterator[Clause]:
    """Makes one test of each long run of them."""
    for is_test, group in groupby(clauses, key=lambda clause: isinstance(clause, Test)):
        run = [*group]
        if is_test and len(run) > LONGEST_CHAIN:
            yield Test(conjunction(clause.condition for clause in run if isinstance(clause, Test)))
        else:
            yield from run


def conjuncts(test: Expr) -> list[Expr]:
    if isinstance(test, Op) and test.name == "and":
        return [part for operand in test.operands for part in conjuncts(operand)]
    return [test]


def phrase(*parts: str | Expr, rule: str = "") -> Expr:
    pieces, holes = [""], []
    for part in parts:
        if isinstance(part, str):
            pieces[-1] += part
        else:
            holes.append(part)
            pieces.append("")
    message = Message(tuple(pieces), tuple(hole.type for hole in holes), rule)
    return op("record", TEXT, Const(message, INTERNAL), *holes)


def collect(var: Var, source: Expr, item: Expr) -> Query:
    return Query("list", (Each(var, source),), item, None, ListOf(item.type))


def exists(clauses: Iterable[Clause]) -> Query:
    return Query("any", tuple(clauses), YES, None, TRUTH)


def nest(span: Span, clauses: Iterable[Clause], body: Body) -> Body:
    """Statements that run `body` for everything that the clauses let through."""
    for clause in reversed([*clauses]):
        match clause:
            case Each(source=Expr(type=ListOf())):
                body = (For(span, clause.var, clause.source, body),)
            case Each():
                body = (Assign(span, clause.var, clause.source), If(span, op("exists", TRUTH, clause.var), body))
            case Bind():
                body = (Assign(span, clause.var, clause.value), *body)
            case Test():
                body = (If(span, clause.condition, body),)
    return body


# ---- Traversing


def is_op(node: object, *names: str) -> bool:
    return isinstance(node, Op) and node.name in names


def children(parent: Node) -> Iterator[Node]:
    for name in parent.child_names:
        child = getattr(parent, name)
        if isinstance(child, tuple):
            yield from child
        elif child is not None:
            yield child


def walk(*roots: Node) -> Iterator[Node]:
    """Every node under the roots, parents first."""
    pending = [*reversed(roots)]
    while pending:
        yield (current := pending.pop())
        for name in current.child_names[::-1]:  # not through `children`, as every pass spends its time here
            if type(child := getattr(current, name)) is tuple:
                pending += child[::-1]
            elif child is not None:
                pending.append(child)


def map_children(parent: _Node, change: Callable[[Any], Any]) -> _Node:
    if not parent.child_names:
        return parent
    copy = object.__new__(type(parent))
    copy.__dict__.update(parent.__dict__)
    for name in parent.child_names:
        if (child := getattr(parent, name)) is not None:
            setattr(copy, name, tuple(map(change, child)) if isinstance(child, tuple) else change(child))
    return copy


def substitute(root: _Node, values: dict[Var, Expr]) -> _Node:
    def visit(current: Any) -> Any:
        return values.get(current, current) if isinstance(current, Var) else map_children(current, visit)

    result: _Node = visit(root)
    return result


def variables(*roots: Node) -> set[Var]:
    return {found for found in walk(*roots) if isinstance(found, Var)}
