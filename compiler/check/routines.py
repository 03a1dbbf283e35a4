"""Checks settings, values, procedures, phases and actions."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from ..diagnostics import CompileError, Report, Span, error, listing
from ..model import Requirement, Role, Routine, Timing
from ..secrets.places import Places
from ..syntax import nodes, outline
from ..tree import Const, Do, Function, Op, Return, Var, op, read, walk
from ..types import NEVER, NOTHING, ODDS, TEXT, TRUTH, Invalid, Maybe, Pile, Type
from . import statements
from .context import Context, Parameter, Result, Scope, Template, pile_key, type_variables
from .decisions import require_spellable
from .expressions import constant
from .requirements import allowance, header_step, once_per

_MOST_INSTANCES = 200
_Key = tuple[tuple[Type, ...], Span | None]  # what tells a template's instances apart
_HEADER_ONLY = nodes.Require | nodes.Cost | nodes.Suggest | nodes.Label
_SWITCH_WORDS = {"on": "yes", "true": "yes", "yes": "yes", "off": "no", "false": "no", "no": "no"}


def new_routine(context: Context, role: Role, name: str, params: list[Var], result: Type, span: Span) -> Routine:
    routine = Routine(
        role,
        Function(name, params, result, span),
        Function(f"can_{name}", params, TRUTH, span),
        Function(f"why_not_{name}", params, Maybe(TEXT), span),
    )
    context.model.routines.append(routine)
    return routine


@dataclass(eq=False)
class _Lazy(Template):
    """Checks each instance once, remembers a failure, and notices a value that needs itself and may not."""

    scope: Scope
    name: str
    span: Span
    role: Role
    _instances: dict[_Key, Routine | CompileError] = field(default_factory=dict, init=False)

    def instantiate(self, types: Mapping[str, Type], use: Span) -> Routine:
        key, under_way = self._key(types, use), self.scope.context.under_way
        if self in (owners := [owner for owner, _ in under_way]):
            circle = [*under_way[owners.index(self) + 1 :], (self, use)]
            if not all(isinstance(owner, RoutineTemplate) and owner.may_recurse for owner, _ in circle):
                untyped = [
                    each.name for each, _ in circle if isinstance(each, RoutineTemplate) and each.lacks_only_a_type
                ]
                raise cycle_error([(owner.name, span) for owner, span in circle], untyped)
        if key not in self._instances:
            if len({types for types, _ in self._instances}) > _MOST_INSTANCES:
                raise error(f"`{self.name}` is used with too many different types", use)
            under_way.append((self, use))
            try:
                self._instances[key] = self._check(types, use)
            except CompileError as failure:
                self._instances[key] = failure
            finally:
                under_way.pop()
        if isinstance(instance := self._instances[key], CompileError):
            raise instance
        return instance

    @abstractmethod
    def _check(self, types: Mapping[str, Type], use: Span) -> Routine: ...

    def _key(self, types: Mapping[str, Type], use: Span) -> _Key:
        return tuple(types[name] for name in sorted(types)), use if self._differs_by_call(types) else None

    def _differs_by_call(self, types: Mapping[str, Type]) -> bool:
        return False


def cycle_error(steps: list[tuple[str, Span]], untyped: Sequence[str] = ()) -> CompileError:
    """Each step is a value, and the place where the one before it uses it. The `untyped` lack only a type."""
    # Wherever the search entered the circle, the use that is written last is said to close it.
    last = max(range(len(steps)), key=lambda at: (steps[at][1].source.name, steps[at][1].line, steps[at][1].column))
    (name, span), others = steps[last], [*steps[last + 1 :], *steps[:last]]
    circle = " needs ".join(f"`{step}`" for step in [name, *(other for other, _ in others), name])
    related = [(where, f"`{other}` is needed here") for other, where in others[:4]]
    hint = "this closes the circle"
    if untyped:
        hint = (
            f"if that is meant, say what {listing(untyped, 'and')} will give, as in `value {untyped[0]}(...) -> Number`"
        )
    return error(f"`{name}` is worked out from itself: {circle}", span, hint, *related)


@dataclass(eq=False)
class SettingTemplate(_Lazy):
    node: nodes.Setting

    def parameters(self) -> list[Parameter]:
        return []

    def _check(self, types: Mapping[str, Type], use: Span) -> Routine:
        node, context = self.node, self.scope.context
        declared = self.scope.type(node.type) if node.type else None
        value = constant(self.scope, node.value, declared)
        type_ = declared or value.type
        if node.override:
            value = constant(self.scope, _as_meant(node.override, type_), type_)
        routine = new_routine(context, "setting", self.name, [], type_, self.span)
        routine.function.body = routine.body = (Return(node.span, Const(value.value, type_, formula=value.formula)),)
        context.model.settings[self.name] = value.value
        return routine


def _as_meant(value: nodes.Expr, type_: Type) -> nodes.Expr:
    """People switch a setting `on`, and write odds as `1/3`."""
    match value:
        case nodes.Name() if type_ == TRUTH and value.text.casefold() in _SWITCH_WORDS:
            return nodes.Literal(value.span, _SWITCH_WORDS[value.text.casefold()])
        case nodes.Binary(operator="/") if type_ == ODDS:
            return nodes.Binary(value.span, value.left, "in", value.right)
    return value


@dataclass(frozen=True)
class Grant:
    """What a card adds to an action that it grants."""

    scope: Scope
    params: list[Var]  # the player, then whatever tells the card's copies apart
    requirement: Requirement | None


@dataclass(eq=False)
class RoutineTemplate(_Lazy):
    node: nodes.Routine
    grant: Grant | None = None

    def parameters(self) -> list[Parameter]:
        return self._parameters

    @property
    def may_recurse(self) -> bool:
        """Its parameters can bring the recursion to an end, and its uses can be checked before its body is."""
        return self.role == "value" and bool(self.node.parameters and self.node.result)

    @property
    def lacks_only_a_type(self) -> bool:
        return self.role == "value" and bool(self.node.parameters and not self.node.result)

    @cached_property
    def variables(self) -> dict[str, Type]:
        found = {name: t for p in self.node.parameters or () for name, t in type_variables(p.type).items()}
        if self.role == "procedure":
            found |= {pile_key(p.name.text): NEVER for p in self.node.parameters or () if _is_pile(p)}
        return found if self.role in ("value", "procedure") else {}

    @cached_property
    def _implicit(self) -> list[Var]:
        if self.grant:
            return self.grant.params
        return [Var("me", self.scope.player)] if self.role == "action" else []

    @cached_property
    def _parameters(self) -> list[Parameter]:
        scope = self.scope.but(types=self.variables)
        result = [Parameter(var.name, var.type) for var in self._implicit]
        for node in self.node.parameters or ():
            if any(node.name.text == other.name for other in result):
                raise error(f"there is already a parameter called `{node.name.text}`", node.name.span)
            type_ = scope.type(node.type)
            default = constant(scope, node.default, type_) if node.default else None
            if _is_pile(node) and (default or self.role != "procedure"):
                hint = "drop the `= ...`" if self.role == "procedure" else "write `list of`"
                raise error("a pile can only be given to a procedure, and has no default", node.span, hint)
            result.append(Parameter(node.name.text, type_, default, _is_pile(node)))
        return result

    def _check(self, types: Mapping[str, Type], use: Span) -> Routine:
        node, context = self.node, self.scope.context
        if types.keys() != self.variables.keys():
            hint = "it takes `any` type or a pile, so it can be used only in a call whose arguments show which"
            raise error(f"cannot tell what types `{self.name}` is meant for", use, hint)
        scope = (self.grant.scope if self.grant else self.scope).but(types=types, rule=self.name)
        params = [*self._implicit]
        for parameter in node.parameters or ():
            name = parameter.name.text
            if isinstance(pile := types.get(pile_key(name)), Pile):  # What is passed is whose pile it is.
                keys = [Var(f"{name} {kind}", kind) for kind in (pile.field.owner, pile.field.key) if kind]
                scope, params = scope.bind(parameter.name, read(pile.field, *keys)), params + keys
            else:
                params.append(scope.variable(parameter.name, scope.type_or_invalid(parameter.type)))
        if not any(isinstance(var.type, Invalid) for var in params):  # Those are reported with the body's errors.
            self.parameters()  # A mistake in them is reported even if nothing calls this routine.
        self._reject_misplaced_parts()
        declared = node.result and scope.type(node.result)
        result = Result(declared or (NEVER if self.role == "value" else NOTHING), bool(declared))
        routine = new_routine(context, self.role, self.name, params, result.type, self.span)
        routine.takes_piles = any(map(_is_pile, node.parameters or ()))
        scope = scope.with_vars(*params).but(result=result, phase=routine.function if self.role == "phase" else None)
        if self.role == "value":
            routine.may_recurse = self.may_recurse
            self._instances[self._key(types, use)] = routine  # Its own body may use it.
            self._check_value(scope.unchanging("a value"), routine, result)
        else:
            context.pending.append(lambda: self._check_steps(scope, routine))
        return routine

    def _differs_by_call(self, types: Mapping[str, Type]) -> bool:
        """One call of `choose_some` may search the deck, and another only name cards, which must not show the deck."""
        if not types or self.role != "procedure":
            return False
        shows = any(isinstance(part, nodes.ChoiceOf | nodes.Say) for part in outline.walk(self.node.body))
        return shows and any(map(Places(self.scope.context.model).has_pieces, types.values()))

    def _reject_misplaced_parts(self) -> None:
        node = self.node
        if self.role != "action" and (part := node.once or next(iter(node.phases or ()), None)):
            raise error(f"only an action is offered in a phase, and `{self.name}` is a {self.role}", part.span)
        if self.role == "phase" and self.name == "game":
            raise error("`game` means the whole game, as in `once per game`", self.span, "choose another name")
        if self.role in ("action", "phase") and node.result:
            raise error(
                f"`{self.name}` cannot give a result", node.result.span, "keep it in a `state`, or use a procedure"
            )

    def _check_value(self, scope: Scope, routine: Routine, result: Result) -> None:
        # Uses of a faulty value are not worth checking, so its faults become the value itself.
        with scope.context.isolated() as report:
            _report_invalid(routine, report)
            routine.function.body = routine.body = statements.block(scope, self.node.body)
        report.stop_on_errors()
        self._expect_result(routine)
        routine.function.result = result.type

    def _expect_result(self, routine: Routine) -> None:
        if not statements.always_returns(routine.body):
            raise statements.no_result(self.name, self.span)

    def _check_steps(self, scope: Scope, routine: Routine) -> None:
        context, body = scope.context, self.node.body
        in_header = [place for place, step in enumerate(body, 1) if isinstance(step, _HEADER_ONLY)]
        split = max(in_header, default=0) if self.role != "phase" else 0
        with context.isolated() as report:
            _report_invalid(routine, report)
            if self.grant and self.grant.requirement:
                routine.header.append(self.grant.requirement)
            spending = self._check_action(scope, routine) if self.role == "action" else ()
            for step in body[:split]:
                scope = header_step(scope, routine, step)
            routine.body = (*spending, *statements.block(scope, body[split:]))
            routine.logs_itself = any(isinstance(n, Op) and n.name == "say" for n in walk(*routine.body))
            if routine.function.result != NOTHING and not report.errors:
                with report.recovering():
                    self._expect_result(routine)
        routine.problems += report.errors

    def _check_action(self, scope: Scope, routine: Routine) -> tuple[Do, ...]:
        """Gives the step that spends a `once per` action, if it is one."""
        context, node = scope.context, self.node
        routine.timing = cast("Timing", node.role.removesuffix("action").strip() or "ordinary")
        with context.report.recovering():
            routine.phases = [context.routine(phase, "phase").function for phase in node.phases or ()]
            for var in routine.function.params:
                require_spellable(var.type, self.span)
            if node.once:
                key = allowance(scope, node.once, self._implicit)
                routine.header.append(once_per(node.once, key))
                return (Do(node.span, op("spend", NOTHING, key)),)
        return ()


def _report_invalid(routine: Routine, report: Report) -> None:
    for var in routine.function.params:
        if isinstance(var.type, Invalid):
            report.add(var.type.failure)


def _is_pile(parameter: nodes.Parameter) -> bool:
    return isinstance(parameter.type, nodes.PileType)


def template(scope: Scope, node: nodes.Routine | nodes.Setting) -> Template:
    if isinstance(node, nodes.Setting):
        return SettingTemplate(scope, node.name.text, node.name.span, "setting", node)
    *timing, role = node.role.replace("moment", "procedure").split()  # A moment is a procedure with no steps.
    scope.context.has_interruptions |= bool(timing)
    return RoutineTemplate(scope, node.name.text, node.name.span, cast("Role", role), node)
