"""Checks each amendment, and files it under the routine that it amends."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..diagnostics import error, listing
from ..model import Cause, Cost, Modifier, Role, Routine, Trigger
from ..syntax import nodes
from ..tree import (
    Bind,
    Clause,
    Const,
    Do,
    Each,
    Expr,
    Function,
    Query,
    Return,
    Test,
    Var,
    exists,
    negation,
    op,
    read,
    variables,
)
from ..types import NOTHING, NUMBER, TEXT, TRUTH, ListOf, Maybe, bare, describe, join, pair_of
from . import statements
from .bundles import Bundle, among
from .calls import guarded_call
from .context import Result, Scope
from .conversions import as_list, convert
from .expressions import check, constant, typed
from .lookups import named_thing
from .operators import binary, is_copy_of
from .requirements import add_requirement, allowance, is_unspent, requirement
from .routines import new_routine

_EVENTS: tuple[Role, ...] = ("action", "procedure", "phase")


@dataclass(frozen=True)
class Aim:
    """An amendment's hold on one routine."""

    routine: Routine
    scope: Scope
    guard: tuple[Clause, ...]
    priority: int
    allowance: Expr | None
    cause: Cause


def amend(bundle: Bundle, node: nodes.Amendment) -> None:
    context = bundle.scope.context
    roles: tuple[Role, ...] = ("action", "procedure")
    if isinstance(node, nodes.Modifier | nodes.Trigger):
        roles = ("value", "setting") if isinstance(node, nodes.Modifier) else _EVENTS
    else:
        reject_timing(node.scope)
    sees_result = isinstance(node, nodes.Trigger) and node.moment == "after"
    for aim in aims(bundle, node.scope, roles, sees_result=sees_result):
        with context.report.recovering():
            match node:
                case nodes.Modifier():
                    _modify(aim, node)
                case nodes.Trigger():
                    _trigger(bundle, aim, node)
                case nodes.Addition():
                    _add(aim, node.clause)
                case nodes.Waiver():
                    _waive(bundle, aim, node.requirement)


def reject_timing(node: nodes.Scope) -> None:
    """For what neither is spent nor takes its turn."""
    if node.once:
        raise error("only a modifier, trigger or action can be `once per`", node.once.span)
    if node.priority:
        raise error("only a modifier or trigger has a priority", node.priority.span)


def aims(bundle: Bundle, node: nodes.Scope, roles: Sequence[Role], *, sees_result: bool = False) -> Iterator[Aim]:
    context = bundle.scope.context
    key = allowance(bundle.scope, node.once, bundle.owners) if node.once else None
    priority = constant(bundle.scope, node.priority, NUMBER).value if node.priority else 0
    for target in node.targets:
        # What the base game says about something that a variant removed has no more to say.
        if target.name.text in context.removed and not bundle.of_variant:
            continue
        routine = _column_as_value(bundle.scope, target.name) if "value" in roles else None
        routine = routine or context.routine(target.name, *roles)
        scope, guard = _match(bundle, routine, target)
        if sees_result and routine.function.result != NOTHING:
            routine.outcome = routine.outcome or Var("result", routine.function.result)
            scope = scope.with_vars(routine.outcome)
        if node.when:
            scope.index.visit(node.when, scope)
            with context.report.recovering():
                guard += bundle.tests(typed(scope.unchanging("a `when` condition"), node.when, TRUTH))
        if key:
            guard.append(Test(is_unspent(key)))
        yield Aim(routine, scope.but(rule=bundle.name), tuple(guard), priority, key, bundle.cause(guard))


def _column_as_value(scope: Scope, name: nodes.Name) -> Routine | None:
    """A table's column may be modified like a value, although the game did not declare one."""
    model = scope.context.model
    columns = [kind.fields[name.text] for kind in model.kinds if name.text in kind.fields]
    if name.text in scope.context.symbols:
        return None
    if not columns:
        scope.index.miss(name, (column.name for column in model.fields if column.owner and not column.is_state))
        return None
    if len(columns) > 1:
        title = f"more than one table has a column `{name.text}`"
        raise error(title, name.span, f"it could be {listing(map(str, columns))}; set the cells instead")
    scope.index.refer(name, column := columns[0])
    if column not in model.modified_fields:
        params = [Var(kind.name.lower(), kind) for kind in (column.owner, column.key) if kind]
        routine = new_routine(scope.context, "value", name.text, params, column.type, column.span)
        routine.body = (Return(column.span, read(column, *params)),)
        model.modified_fields[column] = routine
    return model.modified_fields[column]


def _match(bundle: Bundle, routine: Routine, target: nodes.Target) -> tuple[Scope, list[Clause]]:
    """Binds `move(ship, to)`. A name that already means a thing here, such as `you`, must match that thing."""
    params = routine.function.params
    explicit = params[1:] if routine.role == "action" else params
    patterns = target.patterns or ()
    if len(patterns) > len(explicit):
        hint = f"it has {listing([var.name for var in explicit], 'and') or 'none'}"
        raise error(f"`{routine.name}` does not have that many parameters", patterns[len(explicit)].span, hint)
    names = {var.name: var for var in params} | ({"me": params[0]} if routine.role == "action" else {})
    scope = bundle.scope.but(names={**names, **bundle.scope.names})
    first: list[Clause] = []
    clauses = [*bundle.clauses]
    for pattern, param in zip(patterns, explicit, strict=False):
        known = bundle.scope.names.get(pattern.text)
        if isinstance(known, Expr):
            scope.index.refer_to_local(pattern, known)
            test = binary("==", param, known, pattern.span, pattern.span)
            each = next((c for c in clauses if isinstance(c, Each) and c.var is known), None)
            if each and not isinstance(param.type, Maybe):
                # No need to visit every owner: only the one in the parameter can match.
                place = clauses.index(each)
                clauses[place : place + 1] = [Test(among(param, each.source)), Bind(each.var, param)]
            else:
                (first if isinstance(known, Const) else clauses).append(Test(test))
        elif (
            pattern.text != param.name
            and (thing := named_thing(bundle.scope, pattern, param.type))
            and join(thing.kind, param.type)
        ):
            first.append(Test(is_copy_of(param, thing, pattern.span)))
        else:
            scope.index.visit(pattern, bundle.scope, param.type)
            scope = scope.bind(pattern, param)
    return scope, [*first, *clauses]


def _modify(aim: Aim, node: nodes.Modifier) -> None:
    type_ = aim.routine.function.result
    aim.routine.outcome = aim.routine.outcome or Var("usual", type_)
    scope = aim.scope.unchanging("a modifier")
    if node.operation == "set to":
        amount = typed(scope.with_vars(aim.routine.outcome), node.amount, type_)
    elif isinstance(type_, ListOf) and not pair_of(type_) and node.operation in ("add", "subtract"):
        amount = as_list(check(scope, node.amount, type_), type_.item, node.amount.span)
    elif bare(type_) == NUMBER:
        amount = typed(scope, node.amount, NUMBER)
    else:
        title = f"`{aim.routine.name}` gives {describe(type_)}, which cannot be changed with `{node.operation}`"
        raise error(title, node.span, "use `set to`")
    modifier = Modifier(node.span, aim.guard, node.operation, amount, aim.priority, aim.allowance, aim.cause)
    aim.routine.modifiers.append(modifier)


def _trigger(bundle: Bundle, aim: Aim, node: nodes.Trigger) -> None:
    routine = aim.routine
    result = routine.function.result if node.moment == "instead of" else NOTHING
    phase = routine.function if routine.role == "phase" else None
    body = statements.block(aim.scope.but(result=Result(result, True), phase=phase), node.body)
    if result != NOTHING and not statements.always_returns(body):
        raise error(f"this stands in for `{routine.name}`, so it must return {describe(result)}", node.span)
    if aim.allowance:
        body = (Do(node.span, op("spend", NOTHING, aim.allowance)), *body)
    used = variables(*body)
    visible = [*routine.function.params, *bundle.owners, *filter(None, [routine.outcome])]
    name = f"{bundle.name}_{node.moment.replace(' ', '_')}_{routine.name}"
    function = Function(name, [var for var in visible if var in used], result, node.span, body)
    routine.triggers.append(Trigger(node.span, aim.guard, node.moment, function, aim.priority, aim.cause))


def _add(aim: Aim, clause: nodes.Require | nodes.Cost) -> None:
    scope, params = aim.scope.unchanging("a requirement"), aim.routine.function.params
    # In an action that the card itself grants, `you` is already a parameter, which a loop would overwrite.
    guard = (Test(among(c.var, c.source)) if isinstance(c, Each) and c.var in params else c for c in aim.guard)
    aim = replace(aim, guard=tuple(guard))
    if isinstance(clause, nodes.Cost):
        aim.routine.costs.append(Cost(clause.span, *guarded_call(scope, clause.call), aim.guard, aim.cause))
        return
    added = requirement(scope, clause)
    added.cause = aim.cause
    if aim.guard:
        broken = (*aim.guard, Test(negation(added.condition)))
        added.condition = negation(exists(broken))
        added.refusal = convert(Query("first", broken, added.refusal, None, Maybe(TEXT)), TEXT, clause.span)
    add_requirement(aim.routine, added)


def _waive(bundle: Bundle, aim: Aim, name: nodes.Name) -> None:
    context = aim.scope.context
    for candidate in aim.routine.requirements:
        if candidate.name == name.text:
            candidate.waivers.append(exists(aim.guard))
            return
    if not aim.routine.problems and (bundle.of_variant or f"{aim.routine.name}.{name.text}" not in context.removed):
        known = [candidate.name for candidate in aim.routine.requirements]
        raise context.unknown(f"requirement of `{aim.routine.name}`:", name, known)
