"""Checks `x in list where test by key`, and the lists that are built from it."""

from __future__ import annotations

from dataclasses import replace

from ..diagnostics import error
from ..syntax import nodes
from ..tree import Clause, Each, Expr, Query, Test, Var
from ..types import NUMBER, TRUTH, ListOf, Maybe, Type, describe
from . import expressions, maps
from .context import Scope
from .conversions import common_type, item_type, present


def binder(scope: Scope, node: nodes.Expr) -> tuple[Var, list[Clause], Expr | None, Scope]:
    """Checks `x in list where test by key`. Gives x, the clauses, the key, and the scope that knows x."""
    selection = _as_selection(node)
    match selection.binder:
        case nodes.Binary(left=nodes.Name() as name, operator="in", right=source_node):
            source = maps.keys(expressions.check(scope, source_node))
        case other:
            raise error("expected a name, `in` and a list", other.span, "as in `ship in Ship where ...`")
    if isinstance(source.type, Maybe) and not isinstance(source.type.inner, ListOf):
        var = scope.variable(name, source.type.inner)
    elif isinstance(source_node, nodes.ChoiceOf | nodes.Fallback) and not isinstance(source.type, Maybe | ListOf):
        hint = f"write `let {name.text} = ...` in place of `for {name.text} in ...:`"
        raise error(f"this gives {describe(source.type)}, so there is no list to go through", source_node.span, hint)
    else:
        var, source = scope.variable(name, item_type(source, source_node.span)), present(source)
    inner = scope.with_vars(var)
    clauses: list[Clause] = [Each(var, source)]
    if selection.condition:
        clauses.append(Test(expressions.typed(inner.unchanging("a `where` test"), selection.condition, TRUTH)))
    return var, clauses, _sorting_key(inner, selection.key) if selection.key else None, inner


def _as_selection(node: nodes.Expr) -> nodes.Selection:
    """In `for x in a otherwise b where test`, `otherwise` binds most loosely but belongs to the list."""
    match node:
        case nodes.Fallback(value=nodes.Binary() as binding):
            rest = node.otherwise if isinstance(node.otherwise, nodes.Selection) else None
            source = nodes.Fallback(binding.right.span, binding.right, rest.binder if rest else node.otherwise)
            return replace(rest or _as_selection(binding), binder=replace(binding, right=source))
        case nodes.Selection():
            return node
    return nodes.Selection(node.span, node, None, None)


def _sorting_key(scope: Scope, node: nodes.Expr) -> Expr:
    key = present(expressions.check(scope.unchanging("a sorting key"), node, ListOf(NUMBER)))
    if key.type not in (NUMBER, ListOf(NUMBER)):
        title = f"things are sorted by a number or a list of numbers, but this is {describe(key.type)}"
        raise error(title, node.span, "write `if ... then 0 else 1`" if key.type == TRUTH else "")
    return key


def query(scope: Scope, node: nodes.Selection | nodes.Mapping, expected: Type | None) -> Expr:
    clauses: list[Clause] = []
    key = None
    for generator in node.generators if isinstance(node, nodes.Mapping) else [node]:
        var, more, own_key, scope = binder(scope, generator)
        if key and own_key:
            raise error("a list is sorted only once", generator.span, "keep one `by`, with a list of keys: `by [a, b]`")
        clauses, key = clauses + more, own_key or key
    item: Expr = var
    if isinstance(node, nodes.Mapping):
        item = expressions.check(scope, node.item, expected.item if isinstance(expected, ListOf) else None)
        common_type([item.type], node.item.span, "the items of this list")
    return listed(clauses, item, key)


def listed(clauses: list[Clause], item: Expr, key: Expr | None) -> Query:
    return Query("sorted" if key else "list", tuple(clauses), item, key, ListOf(item.type))
