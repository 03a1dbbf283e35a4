"""Checks calls of rules and built-in functions, and the making of records and things."""

from __future__ import annotations

from collections.abc import Sequence

from ..diagnostics import Span, error
from ..model import Routine
from ..syntax import nodes
from ..tree import Call, Const, Expr, New, Read, Ref, op
from ..types import Field, Kind, ListOf, Pile, Record, Type
from . import expressions, lookups
from .arguments import infer, match_arguments, specialised
from .builtins import BUILTINS, TAKES_A_NAME
from .builtins.given import Builtin, Given
from .context import Scope, Symbol, Template, pile_key, with_article
from .conversions import convert


def callee_and_arguments(node: nodes.Expr) -> tuple[nodes.Name, list[nodes.Expr]]:
    """`ship.range(2)` is another way to write `range(ship, 2)`."""
    match node:
        case nodes.Call(callee=nodes.Name() as name):
            return name, [*node.arguments]
        case nodes.Call(callee=nodes.Literal(word="no") as word):
            return nodes.Name(word.span, "no"), [*node.arguments]
        case nodes.Call(callee=nodes.Member() as member):
            return member.name, [member.owner, *node.arguments]
    raise error("expected the name of a rule, followed by brackets", node.span, "as in `pay(me, 2)`")


def _argument(scope: Scope, argument: nodes.Expr | Expr, expected: Type | None, span: Span) -> tuple[Expr, Span]:
    return (
        (argument, span)
        if isinstance(argument, Expr)
        else (expressions.check(scope, argument, expected), argument.span)
    )


def apply(scope: Scope, name: nodes.Name, arguments: Sequence[nodes.Expr | Expr], span: Span) -> Expr:
    symbol = scope.symbol(name.text)
    _index_call(scope, name, symbol or BUILTINS.get(scope.unaliased(name.text)), arguments)
    match symbol:
        case Template():
            if symbol.role not in ("value", "setting"):
                scope.allow_effect(f"use `{name.text}`, which is {with_article(symbol.role)}", name.span)
            routine, values = _instance(scope, name, symbol, arguments, span)
            return Call(routine.function, values, routine.function.result)
        case Record():
            return make_record(scope, symbol, arguments, span)
        case Kind():
            raise error(f"`{name.text}` is a kind of thing", name.span, f"to make one, write `new {name.text}(...)`")
    if not (builtin := BUILTINS.get(scope.unaliased(name.text))):
        raise lookups.unknown_name(scope, name, "rule")
    if builtin.effect:
        scope.allow_effect(builtin.effect, span)
    given = Given(scope, scope.unaliased(name.text), span, {}, {})
    further = [f"number {place}" for place in range(2, len(arguments) + 1) if builtin.takes_more]
    parameters = (*builtin.required, *builtin.optional, *further)
    for key, argument in match_arguments(name.text, arguments, parameters, builtin.optional, span).items():
        if key not in TAKES_A_NAME or (key == "along" and _is_list_of_routes(scope, argument)):
            given.values[key], given.spans[key] = _argument(scope, argument, None, span)
        elif isinstance(argument, nodes.Name):
            given.values[key], given.spans[key] = Ref(argument.text), argument.span
        else:
            raise error(f"`{key}` must be a plain name", span)
    return builtin.build(given)


def _is_list_of_routes(scope: Scope, along: nodes.Expr | Expr) -> bool:
    """A search follows either a relation, which is given by its name, or routes."""
    model = scope.context.model
    if not isinstance(along, nodes.Name):
        return True
    is_relation = any(f.name == along.text and f.owner and f.type == ListOf(f.owner) for f in model.fields)
    return not is_relation and (along.text in scope.names or scope.symbol(along.text) is not None)


def _index_call(
    scope: Scope, name: nodes.Name, callee: Symbol | Builtin | None, arguments: Sequence[nodes.Expr | Expr]
) -> None:
    scope.index.visit(name, scope)
    scope.index.refer(name, callee)
    scope.index.call(scope, None if isinstance(callee, Field) else callee, arguments)


def _instance(
    scope: Scope, name: nodes.Name, template: Template, arguments: Sequence[nodes.Expr | Expr], span: Span
) -> tuple[Routine, tuple[Expr, ...]]:
    parameters = {parameter.name: parameter for parameter in template.parameters()}
    optional = [key for key, parameter in parameters.items() if parameter.default]
    types: dict[str, Type] = {}
    given = {}
    for key, argument in match_arguments(name.text, arguments, [*parameters], optional, span).items():
        given[key] = _argument(scope, argument, specialised(parameters[key].type, types), span)
        infer(parameters[key].type, given[key][0].type, types)
    values = []
    for key, parameter in parameters.items():
        value, where = given.get(key) or (parameter.default, span)
        assert value is not None
        converted = convert(value, specialised(parameter.type, types), where)
        if not parameter.is_pile:
            values.append(converted)
        elif isinstance(value, Read) and isinstance(value.type, ListOf):
            types[pile_key(key)] = Pile(value.field)
            values += value.keys
        else:
            hint = "give a `state` or a field that holds a list, as in `me.hand`"
            raise error(f"`{name.text}` changes the pile `{key}`, but this is only a list", where, hint)
    return template.instantiate(types, span), tuple(values)


def guarded_call(scope: Scope, node: nodes.Expr) -> tuple[Routine, tuple[Expr, ...]]:
    """The call after `can` or `cost`. It is not made yet, so it may stand where nothing may change."""
    name, arguments = callee_and_arguments(node)
    _index_call(scope, name, template := scope.symbol(name.text), arguments)
    if not isinstance(template, Template) or template.role not in ("procedure", "action"):
        raise scope.context.not_a(name, "procedure", "action")
    return _instance(scope.unchanging("a requirement"), name, template, arguments, node.span)


def make_record(scope: Scope, record: Record, arguments: Sequence[nodes.Expr | Expr], span: Span) -> Expr:
    scope.index.call(scope, record, arguments)
    given = match_arguments(record.name, arguments, [*record.parts], record.defaults, span)
    parts = []
    for key, type_ in record.parts.items():
        value, where = _argument(scope, given.get(key) or Const(record.defaults[key], type_), type_, span)
        parts.append(convert(value, type_, where))
    return op("record", record, *parts)


def make_thing(scope: Scope, node: nodes.New) -> Expr:
    scope.allow_effect("make a new thing", node.span)
    kind = scope.type(node.kind)
    if not isinstance(kind, Kind) or kind.sort != "kind":
        raise error(f"no new {kind} can be made during play", node.kind.span, "only a `kind` has new things")
    scope.index.call(scope, kind, node.arguments)
    kind.is_created = True
    fields = {name: field for owner in kind.lineage for name, field in owner.fields.items() if not field.key}
    optional = [name for name, field in fields.items() if field.has_default]
    given = match_arguments(kind.name, node.arguments, [*fields], optional, node.span)
    filled = tuple(field for name, field in fields.items() if name in given)
    return New(filled, tuple(expressions.typed(scope, given[field.name], field.type) for field in filled), kind)
