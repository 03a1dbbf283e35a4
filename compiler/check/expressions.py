"""Checks expressions. `expected` only guides: it picks between things of one name, and types a record.

Expressions nest, so this module and those for each form (lookups, calls, queries, decisions, texts) call
one another.
"""

from __future__ import annotations

from ..diagnostics import error
from ..syntax import nodes
from ..tree import NO, YES, Cond, Const, Expr, Ref, Var, call, collect, negation, op
from ..types import NEVER, NONE, NUMBER, TRUTH, Kind, ListOf, Maybe, Pair, Record, Type, bare, describe, join, pair_of
from . import calls, decisions, lookups, maps, operators, queries, texts
from .context import FIXED, Scope
from .conversions import common_type, convert, once, present


def typed(scope: Scope, node: nodes.Expr, wanted: Type) -> Expr:
    return convert(check(scope, node, wanted), wanted, node.span)


def constant(scope: Scope, node: nodes.Expr, wanted: Type | None = None) -> Const:
    scope = scope.unchanging(FIXED)
    return scope.context.constant(typed(scope, node, wanted) if wanted else check(scope, node), node.span)


def check(scope: Scope, node: nodes.Expr, expected: Type | None = None) -> Expr:
    match node:
        case nodes.Number():
            return Const(node.value, NUMBER, node.span)
        case nodes.Decimal():
            raise error("numbers are whole", node.span, "multiply first and divide last")
        case nodes.Literal():
            return {"yes": YES, "no": NO}.get(node.word, Const(None, NONE))
        case nodes.Name():
            return lookups.plain_name(scope, node, expected)
        case nodes.Text():
            return texts.text(scope, node)
        case nodes.ListLiteral() | nodes.RecordLiteral():
            return maps.from_pairs(_literal(scope, node, expected and bare(expected)), node.span)
        case nodes.Pair():
            return _pair(scope, node, expected)
        case nodes.Member():
            return lookups.member(scope, node)
        case nodes.Index():
            return lookups.index(scope, node)
        case nodes.Call():
            return calls.apply(scope, *calls.callee_and_arguments(node), node.span)
        case nodes.New():
            return calls.make_thing(scope, node)
        case nodes.Binary():
            return _binary(scope, node, expected)
        case nodes.Negative():
            return op("fit", NUMBER, op("neg", NUMBER, typed(scope, node.operand, NUMBER)))
        case nodes.NegationOf():
            return negation(typed(scope, node.operand, TRUTH))
        case nodes.Exists():
            return _exists(scope, node)
        case nodes.Can():
            routine, arguments = calls.guarded_call(scope, node.call)
            return call(routine.allowed, *arguments)
        case nodes.Selection() | nodes.Mapping():
            return maps.from_pairs(queries.query(scope, node, expected), node.span)
        case nodes.ChoiceOf() | nodes.ChoiceWhether():
            return decisions.choice(scope, node)
        case nodes.Fallback():
            return _fallback(scope, node, expected)
        case nodes.Conditional():
            test, then = typed(scope, node.test, TRUTH), check(scope, node.then, expected)
            otherwise = check(scope, node.otherwise, expected or then.type)
            return Cond(test, then, otherwise, common_type([then.type, otherwise.type], node.span, "the two results"))
    raise error("this does not belong here", node.span)


def _literal(scope: Scope, node: nodes.ListLiteral | nodes.RecordLiteral, expected: Type | None) -> Expr:
    if isinstance(expected, Record):
        return calls.make_record(
            scope, expected, node.items if isinstance(node, nodes.ListLiteral) else node.arguments, node.span
        )
    if isinstance(node, nodes.RecordLiteral):
        raise error("which record is this?", node.span, "put the record's name before the bracket")
    items = [check(scope, item, expected.item if isinstance(expected, ListOf) else None) for item in node.items]
    if isinstance(expected, ListOf) and not isinstance(expected.item, Maybe):
        items = [present(item) for item in items]
    return op("list", ListOf(common_type([item.type for item in items], node.span, "the items of this list")), *items)


def _pair(scope: Scope, node: nodes.Pair, expected: Type | None) -> Expr:
    guides = expected.parts.values() if isinstance(expected, Pair) else (None, None)
    parts = []
    for part, guide in zip((node.key, node.value), guides, strict=True):
        checked = check(scope, part, guide)
        common_type([checked.type], part.span, "the parts of this map")
        parts.append(checked if guide is None or isinstance(guide, Maybe) or guide == NEVER else present(checked))
    return op("record", Pair(*(part.type for part in parts)), *parts)


def _binary(scope: Scope, node: nodes.Binary, expected: Type | None) -> Expr:
    operator, left_node, right_node = node.operator, node.left, node.right
    is_shared_name = isinstance(left_node, nodes.Name) and len(scope.context.things.get(left_node.text, [])) > 1
    if is_shared_name and operator in ("==", "!=", "in", "not in"):
        left = check(scope, left_node, check(scope.unchanging("a comparison"), right_node).type)
    else:
        left = check(scope, left_node, expected if operator in ("+", "-") else None)

    if operator in ("==", "!=", "is", "is not"):
        match = _identity(scope, left, right_node, by_kind=operator.startswith("is"))
        if match is not None:
            return match if operator in ("==", "is") else negation(match)
        operator = "==" if operator in ("==", "is") else "!="
    guide = ListOf(bare(left.type)) if operator in ("in", "not in") else left.type
    if operator == "-" and (pair := pair_of(left.type)):
        guide = pair.key
    right = check(scope, right_node, guide)

    def applied_to(left: Expr) -> Expr:
        return operators.binary(operator, left, right, left_node.span, right_node.span)

    # A look has no use for a longer list, and there `slots * 2` doubles each item.
    if scope.in_look and operator in ("+", "-", "*", "/") and (left.type, bare(right.type)) == (ListOf(NUMBER), NUMBER):
        return collect(item := Var("item", NUMBER), left, applied_to(item))

    # `contains` takes the list first, which would show where either side may change the game.
    goes_first = operator in ("in", "not in") and not scope.pure
    return once(left, left_node.span, applied_to) if goes_first else applied_to(left)


def _identity(scope: Scope, left: Expr, right: nodes.Expr, *, by_kind: bool) -> Expr | None:
    """A row's name matches each of its copies, and after `is` a kind's name matches each of its things."""
    if thing := lookups.named_thing(scope, right, left.type):
        return operators.is_copy_of(left, thing, right.span)
    if by_kind and isinstance(right, nodes.Name) and isinstance(kind := scope.symbol(right.text), Kind):
        scope.index.refer(right, kind)
        if join(left.type, kind) is None:
            raise error(f"{describe(left.type)} is never {describe(kind)}", right.span)
        return once(left, right.span, lambda it: op("is_kind", TRUTH, it, Ref(kind)))
    return None


def _exists(scope: Scope, node: nodes.Exists) -> Expr:
    value = check(scope, node.operand)
    if not isinstance(value.type, Maybe):
        hint = "write `any(...)` to ask whether it has items" if isinstance(value.type, ListOf) else ""
        raise error(f"this is {describe(value.type)}, which always exists", node.operand.span, hint)
    return op("exists", TRUTH, value)


def _fallback(scope: Scope, node: nodes.Fallback, expected: Type | None) -> Expr:
    match node.value:
        case nodes.ChoiceOf(word="chooses"):
            return decisions.choice(scope, node.value, node.otherwise)
        case nodes.ChoiceOf():  # Having no options counts as `done`.
            value = decisions.choice(scope, node.value, nodes.Literal(node.span, "none"))
        case _:
            value = check(scope, node.value, expected)
    if not isinstance(value.type, Maybe):
        raise error(f"this is {describe(value.type)}, which always exists", node.value.span, "drop `otherwise`")
    otherwise = check(scope, node.otherwise, value.type)
    type_ = common_type([value.type.inner, otherwise.type], node.span, "the two sides of `otherwise`")
    return once(value, node.span, lambda it: Cond(op("exists", TRUTH, it), it, otherwise, type_), "found")
