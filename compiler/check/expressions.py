"""Checks expressions. `expected` only guides: it picks between things of one name, and types a record."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..diagnostics import CompileError, Span, did_you_mean, error, listing
from ..model import Routine
from ..syntax import nodes
from ..tree import (
    NO,
    YES,
    Call,
    Clause,
    Cond,
    Const,
    Each,
    Expr,
    New,
    Query,
    Read,
    Ref,
    Site,
    Test,
    Var,
    call,
    negation,
    number,
    op,
    phrase,
    read,
)
from ..types import (
    NONE,
    NOTHING,
    NUMBER,
    TEXT,
    TRUTH,
    Field,
    Kind,
    ListOf,
    Maybe,
    Record,
    Thing,
    Type,
    Veiled,
    bare,
    describe,
    join,
)
from . import operators, questions
from .arguments import infer, match_arguments, specialised
from .builtins import BUILTINS, TAKES_A_NAME, Given
from .context import Scope, Template, with_article
from .conversions import common_type, convert, fallback, item_type, once, present

_PLURAL = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")
_OTHER_SPELLINGS = {"true": "yes", "false": "no", "on": "yes", "off": "no", "null": "none", "len": "count"}


def typed(scope: Scope, node: nodes.Expr, wanted: Type) -> Expr:
    return convert(check(scope, node, wanted), wanted, node.span)


def constant(scope: Scope, node: nodes.Expr, wanted: Type | None = None) -> Const:
    scope = scope.unchanging("something that is fixed before the game starts")
    return scope.context.constant(typed(scope, node, wanted) if wanted else check(scope, node), node.span)


def check(scope: Scope, node: nodes.Expr, expected: Type | None = None) -> Expr:
    match node:
        case nodes.Number():
            return number(node.value)
        case nodes.Literal():
            return {"yes": YES, "no": NO}.get(node.word, Const(None, NONE))
        case nodes.Name():
            return _name(scope, node, expected)
        case nodes.Text():
            return text(scope, node)
        case nodes.ListLiteral() | nodes.RecordLiteral():
            return _literal(scope, node, expected and bare(expected))
        case nodes.Member():
            return _member(scope, node)
        case nodes.Index():
            return _index(scope, node)
        case nodes.Call():
            return _apply(scope, *callee_and_arguments(node), node.span)
        case nodes.New():
            return _new(scope, node)
        case nodes.Binary():
            return _binary(scope, node, expected)
        case nodes.Negative():
            return op("fit", NUMBER, op("neg", NUMBER, typed(scope, node.operand, NUMBER)))
        case nodes.NegationOf():
            return negation(typed(scope, node.operand, TRUTH))
        case nodes.Exists():
            return _exists(scope, node)
        case nodes.Can():
            routine, arguments = guarded_call(scope, node.call)
            return call(routine.allowed, *arguments)
        case nodes.Selection() | nodes.Mapping():
            return _query(scope, node, expected)
        case nodes.ChoiceOf() | nodes.ChoiceWhether():
            return _choice(scope, node, None)
        case nodes.Fallback():
            return _fallback(scope, node, expected)
        case nodes.Conditional():
            test, then = typed(scope, node.test, TRUTH), check(scope, node.then, expected)
            otherwise = check(scope, node.otherwise, expected or then.type)
            return Cond(test, then, otherwise, common_type([then.type, otherwise.type], node.span, "the two results"))
    raise error("this does not belong here", node.span)


# ---- Names and fields


def _name(scope: Scope, name: nodes.Name, expected: Type | None) -> Expr:
    if (local := scope.names.get(name.text)) is not None:
        if isinstance(local, CompileError):
            raise local
        return local
    if scope.this and isinstance(scope.this.type, Kind) and (own := scope.this.type.find_field(name.text)):
        return _read(own, name, scope.this)
    if thing := named_thing(scope, name, expected):
        return Const(thing.index, thing.kind)
    match symbol := scope.symbol(name.text):
        case Kind():
            return op("everything", ListOf(symbol))
        case Field():
            return _read(symbol, name)
        case Template(role="value" | "setting"):
            return _apply(scope, name, [], name.span)
        case Template() | Record():
            raise error(f"`{name.text}` needs brackets", name.span, f"write `{name.text}(...)`")
    if name.text in BUILTINS:
        return _apply(scope, name, [], name.span)
    raise _unknown_name(scope, name, "name")


def _unknown_name(scope: Scope, name: nodes.Name, what: str) -> CompileError:
    context = scope.context
    if name.text == "me":
        return error("`me` means something only in an action", name.span, "add a parameter for the player")
    if spelling := _OTHER_SPELLINGS.get(name.text.casefold()):
        return error(f"unknown {what} `{name.text}`", name.span, f"write `{spelling}`")
    own = _field_names(scope.this.type) if scope.this else []
    return context.unknown(
        what, name, [*context.things, *BUILTINS, *context.standard, *context.symbols, *own, *scope.names]
    )


def named_thing(scope: Scope, node: nodes.Expr, expected: Type | None) -> Thing | None:
    """The thing that a bare name stands for. Things of different kinds may share a name."""
    if not isinstance(node, nodes.Name) or node.text in scope.names or scope.in_standard_library:
        return None
    things = scope.context.things.get(node.text, [])
    wanted = expected and bare(expected)
    wanted = wanted.item if isinstance(wanted, ListOf) else wanted
    if fitting := [thing for thing in things if wanted and join(thing.kind, wanted)]:
        return fitting[0]
    match scope.symbol(node.text):
        case Kind() | Field():
            return None
        case Template(role="value" | "setting") as value if not value.parameters():
            return None
    if len(things) > 1:
        spellings = listing(f"{thing.kind}.{thing.name}" for thing in things)
        raise error(f"more than one thing is called `{node.text}`", node.span, f"write {spellings}")
    return things[0] if things else None


def _read(field: Field, name: nodes.Name, *owner: Expr) -> Read:
    if field.key:
        hint = f"say which: `{name.text}[...]`"
        raise error(f"`{name.text}` holds one value for each {field.key}", name.span, hint)
    return read(field, *(_owner(field, thing, name.span) for thing in owner))


def _owner(field: Field, thing: Expr, span: Span) -> Expr:
    assert field.owner is not None
    return convert(thing, field.owner, span)


def _find_field(type_: Type, name: str) -> Field | None:
    """A kind's own or inherited field; or else the field of one of its special kinds, if only one has it."""
    if not isinstance(type_, Kind):
        return None
    special = [kind.fields[name] for kind in type_.family() if name in kind.fields]
    return type_.find_field(name) or (special[0] if len(special) == 1 else None)


def _field_names(type_: Type) -> list[str]:
    if isinstance(type_, Kind):
        return [name for kind in (*type_.lineage, *type_.family()) for name in kind.fields]
    return [*type_.parts] if isinstance(type_, Record) else []


def _member(scope: Scope, node: nodes.Member) -> Expr:
    name = node.name
    if isinstance(node.owner, nodes.Name) and isinstance(kind := scope.symbol(node.owner.text), Kind):
        for thing in scope.context.things.get(name.text, []):
            if kind in thing.kind.lineage and node.owner.text not in scope.names:
                return Const(thing.index, thing.kind)
    owner = check(scope, node.owner)
    type_ = bare(owner.type)
    if field := _find_field(type_, name.text):
        return _read(field, name, owner)
    if isinstance(type_, Record) and name.text in type_.parts:
        return op("part", type_.parts[name.text], present(owner), number([*type_.parts].index(name.text)))
    if isinstance(symbol := scope.symbol(name.text), Template) and symbol.role not in ("value", "setting"):
        raise error(f"`{name.text}` needs brackets", name.span, f"write `{name.text}(...)`")
    if isinstance(symbol, Template) or name.text in BUILTINS:
        return _apply(scope, name, [owner], node.span)
    if removal := scope.context.removed.get(f"{type_}.{name.text}"):
        raise error(f"`{name.text}` is still used", name.span, "", (removal, "but it is removed here"))
    fields = [*dict.fromkeys(_field_names(type_))]
    values = [key for key, found in scope.context.symbols.items() if isinstance(found, Template)]
    hint = did_you_mean(name.text, [*values, *fields], f"it has {listing(fields, 'and')}" if fields else "")
    raise error(f"{describe(type_)} has no `{name.text}`", name.span, hint)


def _index(scope: Scope, node: nodes.Index) -> Expr:
    owner = scope.this
    field: object = None
    match node.owner:
        case nodes.Name(text=name) if name not in scope.names:
            field = (owner and _find_field(owner.type, name)) or scope.symbol(name)
        case nodes.Member() if _some_keyed_field_is_called(scope, node.owner.name.text):
            owner = check(scope, node.owner.owner)
            field = _find_field(bare(owner.type), node.owner.name.text)
    if isinstance(field, Field) and field.key:
        owners = [_owner(field, owner, node.owner.span)] if field.owner and owner else []
        return read(field, *owners, typed(scope, node.key, field.key))
    items = check(scope, node.owner)
    return op("item", item_type(items, node.owner.span), present(items), typed(scope, node.key, NUMBER))


def _some_keyed_field_is_called(scope: Scope, name: str) -> bool:
    return any(name in kind.fields and kind.fields[name].key for kind in scope.context.model.kinds)


# ---- Calls


def callee_and_arguments(node: nodes.Expr) -> tuple[nodes.Name, list[nodes.Expr]]:
    """`ship.range(2)` is another way to write `range(ship, 2)`."""
    match node:
        case nodes.Call(callee=nodes.Name() as name):
            return name, [*node.arguments]
        case nodes.Call(callee=nodes.Member() as member):
            return member.name, [member.owner, *node.arguments]
    raise error("expected the name of a rule, followed by brackets", node.span, "as in `pay(me, 2)`")


def _argument(scope: Scope, argument: nodes.Expr | Expr, expected: Type | None, span: Span) -> tuple[Expr, Span]:
    return (argument, span) if isinstance(argument, Expr) else (check(scope, argument, expected), argument.span)


def _apply(scope: Scope, name: nodes.Name, arguments: Sequence[nodes.Expr | Expr], span: Span) -> Expr:
    match symbol := scope.symbol(name.text):
        case Template():
            if symbol.role not in ("value", "setting"):
                scope.allow_effect(f"use `{name.text}`, which is {with_article(symbol.role)}", name.span)
            routine, values = _instance(scope, name, symbol, arguments, span)
            return Call(routine.function, values, routine.function.result)
        case Record():
            return _record(scope, symbol, arguments, span)
        case Kind():
            raise error(f"`{name.text}` is a kind of thing", name.span, f"to make one, write `new {name.text}(...)`")
    if not (builtin := BUILTINS.get(name.text)):
        raise _unknown_name(scope, name, "rule")
    if builtin.effect:
        scope.allow_effect(builtin.effect, span)
    given = Given(scope, name.text, span, {}, {})
    parameters = (*builtin.required, *builtin.optional)
    for key, argument in match_arguments(name.text, arguments, parameters, builtin.optional, span).items():
        if key not in TAKES_A_NAME:
            given.values[key], given.spans[key] = _argument(scope, argument, None, span)
        elif isinstance(argument, nodes.Name):
            given.values[key], given.spans[key] = Ref(argument.text), argument.span
        else:
            raise error(f"`{key}` must be a plain name", span)
    return builtin.build(given)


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
        values.append(convert(value, specialised(parameter.type, types), where))
    return template.instantiate(types, span), tuple(values)


def guarded_call(scope: Scope, node: nodes.Expr) -> tuple[Routine, tuple[Expr, ...]]:
    """The call after `can` or `cost`. It is not made yet, so it may stand where nothing may change."""
    name, arguments = callee_and_arguments(node)
    template = scope.symbol(name.text)
    if not isinstance(template, Template) or template.role not in ("procedure", "action"):
        scope.context.routine(name, "procedure", "action")
    assert isinstance(template, Template)
    return _instance(scope.unchanging("a requirement"), name, template, arguments, node.span)


def _record(scope: Scope, record: Record, arguments: Sequence[nodes.Expr | Expr], span: Span) -> Expr:
    given = match_arguments(record.name, arguments, [*record.parts], record.defaults, span)
    parts = []
    for key, type_ in record.parts.items():
        value, where = _argument(scope, given.get(key) or Const(record.defaults[key], type_), type_, span)
        parts.append(convert(value, type_, where))
    return op("record", record, *parts)


def _literal(scope: Scope, node: nodes.ListLiteral | nodes.RecordLiteral, expected: Type | None) -> Expr:
    if isinstance(expected, Record):
        return _record(
            scope, expected, node.items if isinstance(node, nodes.ListLiteral) else node.arguments, node.span
        )
    if isinstance(node, nodes.RecordLiteral):
        raise error("which record is this?", node.span, "put the record's name before the bracket")
    items = [check(scope, item, expected.item if isinstance(expected, ListOf) else None) for item in node.items]
    if isinstance(expected, ListOf) and not isinstance(expected.item, Maybe):
        items = [present(item) for item in items]
    return op("list", ListOf(common_type([item.type for item in items], node.span, "the items of this list")), *items)


def _new(scope: Scope, node: nodes.New) -> Expr:
    scope.allow_effect("make a new thing", node.span)
    kind = scope.type(node.kind)
    if not isinstance(kind, Kind) or kind.sort != "kind":
        raise error(f"no new {kind} can be made during play", node.kind.span, "only a `kind` has new things")
    kind.is_created = True
    fields = {name: field for owner in kind.lineage for name, field in owner.fields.items() if not field.key}
    optional = [name for name, field in fields.items() if field.has_default]
    given = match_arguments(kind.name, node.arguments, [*fields], optional, node.span)
    values = [typed(scope, value, fields[name].type) for name, value in given.items()]
    return New(tuple(fields[name] for name in given), tuple(values), kind)


# ---- Operators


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
    return operators.binary(operator, left, check(scope, right_node, guide), left_node.span, right_node.span)


def _identity(scope: Scope, left: Expr, right: nodes.Expr, *, by_kind: bool) -> Expr | None:
    """A row's name matches each of its copies, and after `is` a kind's name matches each of its things."""
    if thing := named_thing(scope, right, left.type):
        return operators.is_copy_of(left, thing, right.span)
    if by_kind and isinstance(right, nodes.Name) and isinstance(kind := scope.symbol(right.text), Kind):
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
    if isinstance(node.value, nodes.ChoiceOf):
        return _choice(scope, node.value, node.otherwise)
    value = check(scope, node.value, expected)
    if not isinstance(value.type, Maybe):
        raise error(f"this is {describe(value.type)}, which always exists", node.value.span, "drop `otherwise`")
    otherwise = check(scope, node.otherwise, value.type)
    type_ = common_type([value.type.inner, otherwise.type], node.span, "the two sides of `otherwise`")
    return fallback(value, otherwise, type_, node.span)


# ---- Queries


def binder(scope: Scope, node: nodes.Expr) -> tuple[Var, list[Clause], Expr | None, Scope]:
    """Checks `x in list where test by key`. Gives x, the clauses, the key, and the scope that knows x."""
    selection = node if isinstance(node, nodes.Selection) else nodes.Selection(node.span, node, None, None)
    match selection.binder:
        case nodes.Binary(left=nodes.Name() as name, operator="in", right=source_node):
            source = check(scope, source_node)
        case other:
            raise error("expected a name, `in` and a list", other.span, "as in `ship in Ship where ...`")
    if isinstance(source.type, Maybe) and not isinstance(source.type.inner, ListOf):
        var = Var(name.text, source.type.inner)
    else:
        var, source = Var(name.text, item_type(source, source_node.span)), present(source)
    inner = scope.with_vars(var)
    clauses: list[Clause] = [Each(var, source)]
    if selection.condition:
        clauses.append(Test(typed(inner.unchanging("a `where` test"), selection.condition, TRUTH)))
    key = selection.key and present(check(inner.unchanging("a sorting key"), selection.key))
    if selection.key and key and key.type not in (NUMBER, ListOf(NUMBER)):
        title = f"things are sorted by a number or a list of numbers, but this is {describe(key.type)}"
        raise error(title, selection.key.span)
    return var, clauses, key, inner


def _query(scope: Scope, node: nodes.Selection | nodes.Mapping, expected: Type | None) -> Expr:
    clauses: list[Clause] = []
    key = None
    for generator in node.generators if isinstance(node, nodes.Mapping) else [node]:
        var, more, own_key, scope = binder(scope, generator)
        clauses, key = clauses + more, own_key or key
    item: Expr = var
    if isinstance(node, nodes.Mapping):
        item = check(scope, node.item, expected.item if isinstance(expected, ListOf) else None)
        common_type([item.type], node.item.span, "the items of this list")
    return Query("sorted" if key else "list", tuple(clauses), item, key, ListOf(item.type))


# ---- Choices and text


def choice_parts(scope: Scope, node: nodes.ChoiceOf | nodes.ChoiceWhether) -> tuple[Site, Expr, Expr, Expr]:
    """A choice's site, chooser, options and prompt."""
    scope.allow_effect("ask a player to choose", node.span)
    scope = scope.unchanging("the options of a choice")
    chooser = typed(scope, node.chooser, scope.player)
    if isinstance(node, nodes.ChoiceWhether):
        options: Expr = Const((True, False), ListOf(TRUTH))
    else:
        options = present(check(scope, node.options))
    site = Site("choice", node.span, scope.rule, item_type(options, getattr(node, "options", node).span))
    site.is_optional = isinstance(node, nodes.ChoiceOf) and node.word == "may choose"
    questions.require_spellable(site.answer, node.span)
    return scope.context.site(site), chooser, options, text(scope, node.prompt)


def _choice(scope: Scope, node: nodes.ChoiceOf | nodes.ChoiceWhether, otherwise_node: nodes.Expr | None) -> Expr:
    site, chooser, options, prompt = choice_parts(scope, node)
    type_ = questions.answer_type(site)
    otherwise = otherwise_node and check(scope, otherwise_node, type_)
    if otherwise:
        type_ = common_type([type_, otherwise.type], node.span, "the options and `otherwise`")
    return questions.choice(scope, site, chooser, options, prompt, otherwise, type_)


def text(scope: Scope, node: nodes.Text, rule: str = "") -> Expr:
    return phrase(*_text_parts(scope.unchanging("a text"), node), rule=rule)


def _text_parts(scope: Scope, node: nodes.Text) -> Iterator[str | Expr]:
    amount = None
    for part in node.parts:
        if isinstance(part, nodes.Expr):
            hole = check(scope, part)
            if hole.type == NOTHING:
                raise error("this gives nothing to show", part.span)
            amount = hole if hole.type == NUMBER and not _is_secret(hole) else amount
            yield _veiled(hole) if isinstance(hole, Read) and _is_secret(hole) else hole
        elif amount is None:
            yield part
        else:
            # `colon[y|ies]` agrees with the last number before it.
            pieces = iter(_PLURAL.split(part))
            yield next(pieces)
            for one, several, rest in zip(pieces, pieces, pieces, strict=True):
                yield Cond(op("eq", TRUTH, amount, number(1)), phrase(one), phrase(several), TEXT)
                yield rest


def _is_secret(value: Expr) -> bool:
    return isinstance(value, Read) and value.field.viewers is not None


def _veiled(secret: Read) -> Expr:
    assert secret.field.viewers is not None
    owner = secret.keys[: 1 if secret.field.owner else 0]
    return op("veil", Veiled(secret.type), secret, Ref(secret.field), *owner)
