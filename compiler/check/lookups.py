"""Checks names, fields and indexes."""

from __future__ import annotations

from collections.abc import Iterator
from string import digits
from typing import cast

from ..diagnostics import CompileError, Span, did_you_mean, error, listing
from ..syntax import nodes
from ..tree import Const, Expr, Read, number, op, read
from ..types import NUMBER, Field, Kind, ListOf, Record, Thing, Type, bare, describe, join, pair_of, valid
from . import calls, expressions, maps
from .builtins import BUILTINS
from .context import Scope, Template
from .conversions import convert, item_type, present
from .index import Meaning, Part

_OTHER_SPELLINGS = {"true": "yes", "false": "no", "on": "yes", "off": "no", "null": "none", "len": "count"}
_OTHER_WAYS = {
    "continue": "put the rest of the loop under an `if`, or add `where` to its `for`",
    "pass": 'for a block that does nothing, write a line of prose under it: `"Nothing happens."`',
    "empty": "write `no(items)` to ask whether a list is empty",
}


def plain_name(scope: Scope, name: nodes.Name, expected: Type | None) -> Expr:
    scope.index.visit(name, scope, expected)
    if (local := scope.names.get(name.text)) is not None:
        scope.index.refer_to_local(name, local)
        if isinstance(local, CompileError):
            raise local
        valid(local.type)
        return local
    if scope.this and isinstance(scope.this.type, Kind) and (own := scope.this.type.find_field(name.text)):
        return _read(scope, own, name, scope.this)
    if thing := named_thing(scope, name, expected):
        return scope.context.mention(Const(thing.index, thing.kind), name.span)
    match symbol := scope.symbol(name.text):
        case Kind():
            scope.index.refer(name, symbol)
            return scope.context.mention(op("everything", ListOf(symbol)), name.span)
        case Field():
            return _read(scope, symbol, name)
        case Template(role="value" | "setting"):
            return calls.apply(scope, name, [], name.span)
        case Template() | Record():
            scope.index.refer(name, symbol)
            raise _needs_brackets(name)
    if scope.unaliased(name.text) in BUILTINS:
        return calls.apply(scope, name, [], name.span)
    raise unknown_name(scope, name, "name")


def _needs_brackets(name: nodes.Name) -> CompileError:
    return error(f"`{name.text}` needs brackets", name.span, f"write `{name.text}(...)`")


def unknown_name(scope: Scope, name: nodes.Name, what: str) -> CompileError:
    context = scope.context
    if name.text == "me":
        return error("`me` means something only in an action", name.span, "add a parameter for the player")
    if spelling := _OTHER_SPELLINGS.get(name.text.casefold()):
        return error(f"unknown {what} `{name.text}`", name.span, f"write `{spelling}`")
    owners = [kind for kind in context.model.kinds if name.text in kind.fields]
    if owners and name.text not in context.removed:
        owner = "me" if owners[0] is scope.player and "me" in scope.names else owners[0].name.lower()
        return error(f"whose `{name.text}`?", name.span, f"it is a field of {owners[0]}: write `{owner}.{name.text}`")
    if phase := _phase_with_parameter(scope, name.text):
        title = f"`{name.text}` belongs to the phase `{phase}`, and its actions cannot see it"
        return error(title, name.span, "keep it in a `state`, which also shows it to the players")
    if kind := _kind_made_as(scope, name.text):
        hint = f"write `let {kind.name.lower()} = new {kind}(...)`, or find it in the list, as in `first({kind})`"
        return error(f"only a move can say `{name.text}`, since it is made during play", name.span, hint)
    if other_way := _OTHER_WAYS.get(name.text):
        return error(f"`{name.text}` is not part of the language", name.span, other_way)
    could_be_local = what == "name" and scope.result is not None
    hint = "a new name starts with `let`, and lasts to the end of its block" if could_be_local else ""
    return context.unknown(what, name, reversed([meaning.name for meaning in visible(scope)]), hint)


def visible(scope: Scope) -> Iterator[Meaning]:
    """All that a bare name may stand for here. Of those that share a name, the nearest comes first."""
    context = scope.context
    yield from (scope.index.local(name, value) for name, value in reversed([*scope.names.items()]))
    yield from members(scope.this.type) if scope.this else ()
    yield from context.symbols.values()
    yield from (thing for namesakes in context.things.values() for thing in namesakes)
    yield from context.standard.values()
    yield from BUILTINS.values()


def _phase_with_parameter(scope: Scope, name: str) -> str | None:
    """Of the phases that offer the action being checked."""
    phases = (phase for action in scope.context.model.actions if action.name == scope.rule for phase in action.phases)
    return next((phase.name for phase in phases if any(var.name == name for var in phase.params)), None)


def named_thing(scope: Scope, node: nodes.Expr, expected: Type | None) -> Thing | None:
    """The thing that a bare name stands for. Things of different kinds may share a name."""
    if not isinstance(node, nodes.Name) or node.text in scope.names or scope.in_standard_library:
        return None
    scope.index.refer(node, thing := _thing_called(scope, node, expected))
    return thing


def _thing_called(scope: Scope, node: nodes.Name, expected: Type | None) -> Thing | None:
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


def _read(scope: Scope, field: Field, name: nodes.Name, *owner: Expr) -> Read:
    scope.index.refer(name, field)
    valid(field.type)
    if field.key:
        hint = f"say which, as in `{name.text}[...]`, or list them: `[{name.text}[each] for each in {field.key}]`"
        raise error(f"`{name.text}` holds one value for each {field.key}", name.span, hint)
    return read(field, *(_owner(field, thing, name.span) for thing in owner))


def _owner(field: Field, thing: Expr, span: Span) -> Expr:
    assert field.owner is not None
    return convert(thing, field.owner, span)


def find_field(type_: Type, name: str) -> Field | None:
    """A kind's own or inherited field; or else the field of one of its special kinds, if only one has it."""
    if not isinstance(type_, Kind):
        return None
    special = [kind.fields[name] for kind in type_.family() if name in kind.fields]
    return type_.find_field(name) or (special[0] if len(special) == 1 else None)


def members(type_: Type) -> list[Field | Part]:
    """The fields that may follow a dot."""
    if isinstance(type_, Kind):
        return [field for kind in dict.fromkeys([*type_.lineage, *type_.family()]) for field in kind.fields.values()]
    return [Part(type_, name) for name in type_.parts] if isinstance(type_, Record) else []


def _field_names(type_: Type) -> list[str]:
    return [member.name for member in members(type_)]


def member(scope: Scope, node: nodes.Member) -> Expr:
    name = node.name
    if isinstance(node.owner, nodes.Name) and isinstance(kind := scope.symbol(node.owner.text), Kind):
        for thing in scope.context.things.get(name.text, []):
            if kind in thing.kind.lineage and node.owner.text not in scope.names:
                scope.index.refer(node.owner, kind)
                scope.index.refer(name, thing)
                return Const(thing.index, thing.kind)
        scope.index.miss(name, (thing.name for thing in kind.declared))
    owner = expressions.check(scope, node.owner)
    type_ = bare(owner.type)
    scope.index.visit(name, scope, owner=type_)
    if field := find_field(type_, name.text):
        return _read(scope, field, name, owner)
    if isinstance(type_, Record) and name.text in type_.parts:
        scope.index.refer(name, Part(type_, name.text))
        return op("part", valid(type_.parts[name.text]), present(owner), number([*type_.parts].index(name.text)))
    if isinstance(symbol := scope.symbol(name.text), Template) and symbol.role not in ("value", "setting"):
        scope.index.refer(name, symbol)
        raise _needs_brackets(name)
    if isinstance(symbol, Template) or scope.unaliased(name.text) in BUILTINS:
        return calls.apply(scope, name, [owner], node.span)
    removed = scope.context.removed
    if removal := removed.get(f"{type_}.{name.text}") or removed.get(name.text):
        raise error(f"`{name.text}` is still used", name.span, "", (removal, "but it is removed here"))
    if isinstance(type_, ListOf) and name.text in _field_names(type_.item):
        hint = f"take one item, or go through them all: `[each.{name.text} for each in {node.owner.span.text}]`"
        raise error(f"this is {describe(type_)}, not one {type_.item}", node.owner.span, hint)
    if isinstance(type_, Kind) and name.text == "name":
        raise error(
            "`name` is not a field", name.span, f"a thing in a text shows its name: `{{{node.owner.span.text}}}`"
        )
    fields = [*dict.fromkeys(_field_names(type_))]
    values = [key for key, found in scope.context.symbols.items() if isinstance(found, Template)]
    hint = did_you_mean(name.text, [*values, *fields], f"it has {listing(fields, 'and')}" if fields else "")
    raise error(f"{describe(type_)} has no `{name.text}`", name.span, hint)


def index(scope: Scope, node: nodes.Index) -> Expr:
    owner = scope.this
    field: object = None
    match node.owner:
        case nodes.Name(text=name) if name not in scope.names:
            field = (owner and find_field(owner.type, name)) or scope.symbol(name)
        case nodes.Member() if _some_keyed_field_is_called(scope, node.owner.name.text):
            owner = expressions.check(scope, node.owner.owner)
            field = find_field(bare(owner.type), node.owner.name.text)
    if isinstance(field, Field) and field.key:
        scope.index.refer(
            node.owner.name if isinstance(node.owner, nodes.Member) else cast("nodes.Name", node.owner), field
        )
        valid(field.type)
        owners = [_owner(field, owner, node.owner.span)] if field.owner and owner else []
        return read(field, *owners, expressions.typed(scope, node.key, field.key))
    items = expressions.check(scope, node.owner)
    if pair := pair_of(items.type):
        return maps.lookup(items, expressions.typed(scope, node.key, pair.key), node.span)
    if isinstance(node.key, nodes.Number) and node.key.value == 0:
        raise error("lists count from 1", node.key.span, "the first item is `[1]`")
    return op("item", item_type(items, node.owner.span), present(items), expressions.typed(scope, node.key, NUMBER))


def _some_keyed_field_is_called(scope: Scope, name: str) -> bool:
    return any(name in kind.fields and kind.fields[name].key for kind in scope.context.model.kinds)


def _kind_made_as(scope: Scope, name: str) -> Kind | None:
    """The kind whose things get names like this one from `new`: `boat1`, or `Skiff1`."""
    stem = name.rstrip(digits).casefold()
    for kind in (each for each in scope.context.model.kinds if each.may_grow and stem != name.casefold()):
        if stem in ((row or kind).name.casefold() for row in kind.namesakes):
            return kind
    return None
