"""Follows values through a routine's steps: into fields, round loops, and past tests of secrets."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ..diagnostics import Span
from ..tree import (
    Assign,
    Body,
    Break,
    Const,
    Do,
    Expr,
    For,
    If,
    Loop,
    Op,
    Read,
    Return,
    Stmt,
    Store,
    Var,
    conjuncts,
    is_op,
)
from ..types import Field, ListOf, bare
from .effects import Effects, Leak, Taken
from .findings import Findings, Transfer
from .locals import Flows, unwrapped
from .origins import Flow, Origin, Origins, Who, either
from .values import Values


class Steps(Values):
    def __init__(self, findings: Findings, span: Span) -> None:
        super().__init__(findings, span)
        self._tested: Origins = frozenset()  # the secrets that decided whether the present step runs
        self._breaks: list[Flows] = []
        self._returns: list[Flows] = []
        self._results: list[Flow] = []

    def routine_body(self, body: Body) -> Flow:
        self.block(body)
        self.locals.join(self._returns)
        self.effects.ends_game &= not self._returns
        return either(self._results)

    def block(self, body: Body) -> None:
        with ExitStack() as tests:
            for step in body:
                if isinstance(step, If) and _may_leave(step):
                    # The rest of the block runs only if this does not leave it.
                    secrets, self.span = self._branch(step), step.span
                    if secrets:
                        tests.enter_context(self._testing(secrets))
                else:
                    self.statement(step)

    def statement(self, step: Stmt) -> None:
        self.span = step.span
        match step:
            case Assign():
                flow = self.value(step.value)
                self.locals[step.var] = flow.telling(self._tested) if step.var in self.locals.flows else flow
            case Store():
                self._store(step)
            case Do():
                self.value(step.value)
            case If():
                self._branch(step)
            case For() | Loop():
                self._loop(step)
            case Break():
                self._breaks.append(self.locals.flows.copy())
            case Return():
                if step.value:
                    self._results.append(self.value(step.value).telling(self._tested))
                if not is_op(step.value, "finish"):
                    self._returns.append(self.locals.flows.copy())

    # ---- Tests and loops

    @contextmanager
    def _testing(self, secrets: Origins) -> Iterator[None]:
        """Steps that everyone notices give away the secrets that they depend on."""
        earlier, tested, span = self.effects, self._tested, self.span
        self.effects, self._tested = Effects(revealed={*earlier.revealed}), tested | secrets
        yield
        inside, self.effects, self._tested = self.effects, earlier, tested
        if inside.shows and secrets:
            self.span = span
            self.show("condition", secrets)
        self.effects.extend(inside)

    @contextmanager
    def perhaps(self, secrets: Origins) -> Iterator[None]:
        before = self.locals.flows.copy()
        with self._testing(secrets):
            yield
            self.effects.ends_game = False
        self.locals.join([before])

    def _branch(self, step: If, loop_names: tuple[Var, ...] = ()) -> Origins:
        """Gives the secrets that it tests."""
        self.span = step.span
        secrets, self.span = self.secrets(step.test), step.span
        with self._testing(secrets):
            before, revealed = self.locals.flows.copy(), {*self.effects.revealed}
            self.narrow(step.test, loop_names)
            self.block(step.then)
            after, then = self.locals.flows, self.effects
            self.locals.flows, self.effects = before, Effects(revealed=revealed)
            match step.test:
                case Op(name="exists", operands=(Var() as missing,)):
                    before.pop(missing, None)
            self.block(step.otherwise)
            self.effects.merge(then)
            self.locals.join([after])
        return secrets

    def _loop(self, loop: For | Loop) -> None:
        """Goes round until no local gains an origin."""
        outer_breaks, self._breaks = self._breaks, []
        where = loop.body[0] if len(loop.body) == 1 and isinstance(loop.body[0], If) else None
        tests = conjuncts(where.test) if where else []
        secrets = self.visit(loop.var, loop.source, tests) if isinstance(loop, For) else frozenset()
        first = {loop.var: self.locals[loop.var]} if isinstance(loop, For) else {}
        outer_names = {*self.locals.flows} - {*first}
        in_scope, self.in_scope = self.in_scope, [*self.in_scope, *first]
        with self.perhaps(secrets):
            revealed = {*self.effects.revealed}
            while True:
                before = {var: flow for var, flow in self.locals.flows.items() if var in outer_names}
                self.locals.flows, self.effects = before | first, Effects(revealed={*revealed})
                if where:
                    self._branch(where, (*first,))
                else:
                    self.block(loop.body)
                self.locals.join([before])
                if all(self.locals[var] == flow for var, flow in before.items()):
                    break
            self.locals.join(self._breaks)
        self._breaks, self.in_scope = outer_breaks, in_scope

    # ---- Fields

    def _store(self, store: Store) -> None:
        field, keys = store.field, [*map(self.value, store.keys)]
        owner = keys[0].who if field.owner else None
        change, operand = _change(store)
        flow = self.value(operand)
        self.span = store.span
        is_face_down = bool(field.owner) and any(map(self.places.may_be_face_down, keys[0].holds))
        if not field.viewers and not field.is_internal and not is_face_down:
            # A piece is not given away by this: the field becomes a pointer, and shows it only to those who may see it.
            unmasked = (each for each in flow.holds if not self.places.may_be_face_down(each))
            secrets = flow.holding(unmasked).secrets(is_list=isinstance(bare(operand.type), ListOf))
            self.show("store", secrets | either(keys).secrets(), field)
        self.effects.shows |= bool(field.viewers) and isinstance(field.type, ListOf)  # Everyone sees its length.
        if not field.viewers and not self.places.has_pieces(field.type):
            return
        if change == "remove":
            self.findings.removed |= flow.holds
            self.locals.take_out([var] if isinstance(var := unwrapped(operand), Var) else [], field, owner)
            self._take(Taken(field, frozenset(origin.source for origin in flow.holds)))
            return
        if change == "replace":
            self._replace(field, owner, operand, flow)
        self._put(field, owner, operand, flow)

    def _take(self, taken: Taken) -> None:
        self.happen(Effects(taken={taken}, taken_at_once={taken}))

    def _replace(self, field: Field, owner: Who, value: Expr, flow: Flow) -> None:
        is_cleared = isinstance(value, Const) or (isinstance(value, Op) and value.name == "list" and not value.operands)
        if is_cleared and self._is_only_owner(field, owner):
            self.locals.take_out(self.locals.flows, field, owner)
        if is_cleared or isinstance(field.type, ListOf):
            self._take(Taken(field, is_all=all(origin.field is not field for origin in flow.holds)))

    def _is_only_owner(self, field: Field, owner: Who) -> bool:
        """Whether all the locals that were read from the field are certainly from this owner's."""
        owners = {each.owner for flow in self.locals.flows.values() for each in flow.holds if each.field is field}
        return owners <= {owner} and (owner is not None or field.owner is None)

    def _put(self, field: Field, owner: Who, value: Expr, flow: Flow) -> None:
        self.findings.stored[field] |= flow.holds
        self.findings.transfers.update(Transfer(origin, field, owner) for origin in flow.holds)
        has_pieces = self.places.has_pieces(field.type)
        copied = {
            Leak("pointer", self.span, origin, field)
            for origin in flow.holds
            if has_pieces and origin.field not in (None, field) and self._stays_behind(origin, field)
        }
        stored = {Origin("in", field, owner, origin.source) for origin in flow.holds if origin.source}
        self.happen(Effects(pending=copied, stored=stored))
        if isinstance(var := unwrapped(value), Var):
            # A number or word that a player adds to a secret list may well have been taken in the open.
            is_secret = any(origin.standing != "chosen" for origin in flow.holds)
            if has_pieces or is_secret or not isinstance(field.type, ListOf):
                kept = (origin for origin in flow.holds if origin.standing != "out")
                self.locals[var] = flow.holding([*kept, *(stored or [Origin("in", field, owner, var)])])

    def _stays_behind(self, origin: Origin, target: Field) -> bool:
        """Whether a piece that is put in the target is then mentioned twice, once in a pile."""
        if self.places.may_be_face_down(origin):
            return origin.standing == "in" or not target.viewers
        return origin.standing != "out" and not origin.is_secret and self.places.is_pile(target)


def _may_leave(step: If) -> bool:
    """By `return`, `end` or `break`. After the end of the game nothing is secret."""
    return any(
        isinstance(last, Break) or (isinstance(last, Return) and not is_op(last.value, "finish"))
        for last in (*step.then[-1:], *step.otherwise[-1:])
    )


def _change(store: Store) -> tuple[str, Expr]:
    """Whether the step adds to a list, removes from it, or replaces the field's value; and with what."""
    match store.value:
        case Op(name="join" | "without" | "difference" as name, operands=(items, operand)):
            old = unwrapped(items)
            if isinstance(old, Read) and old.field is store.field and old.keys == store.keys:
                return "add" if name == "join" else "remove", operand
    return "replace", store.value
