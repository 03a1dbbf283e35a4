"""Follows a game's set-up without playing it, to count the things that it makes and puts out.

Chance and the players' choices are unknown here. Whatever depends on them is noted as uncounted, and never estimated.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING

from ..constants import Evaluator, Locals, NotConstant
from ..tree import (
    Assign,
    Bind,
    Block,
    Body,
    Break,
    Call,
    Cond,
    Const,
    Do,
    Expr,
    For,
    If,
    Loop,
    New,
    Node,
    Op,
    Query,
    Read,
    Ref,
    Return,
    Site,
    Stmt,
    Store,
    nest,
    walk,
)
from ..types import Field, Kind, ListOf, Thing, Value
from .usage import Usage, has_effects, nodes_of

if TYPE_CHECKING:
    from ..model import Model, Routine

Keys = tuple[int, ...]
_UNKNOWN = object()
_DEEPEST_CALL = 30


class SetUp(Evaluator):
    def __init__(self, model: Model, usage: Usage, players: int) -> None:
        super().__init__()
        self._model, self._usage, self._players = model, usage, players
        self._stored: defaultdict[Field, dict[Keys, Value]] = defaultdict(dict)  # the last value that was known
        self._stale: defaultdict[Field, set[Keys]] = defaultdict(set)  # ... of those that have changed since
        self._lost: set[Field] = set()  # changed somewhere, at a place that is not known
        self._indexes = count(max(len(kind.numbered) for kind in model.kinds))
        self._depth = 0
        self.made: Counter[tuple[Kind, tuple[tuple[Field, Value], ...]]] = Counter()  # with the fields that are known
        self.uncounted: set[Kind] = set()
        if model.setup:
            self._call(model.setup, [])

    def is_known(self, column: Field) -> bool:
        return column not in self._lost and not self._stale[column]

    def values(self, column: Field) -> Iterator[Value]:
        """What a field holds for each thing and key, as far as it was followed: a pile as it was before its shuffle."""
        owners = [(thing.index,) for thing in self._in_game(column.owner)] if column.owner else [()]
        for keys in (owner + key for owner in owners for key in self._keys(column.key)):
            yield self._stored[column].get(keys, column.start_value(*keys if column.owner else (0, *keys)))

    def _keys(self, kind: Kind | None) -> list[Keys]:
        return [(thing.index,) for thing in self._in_game(kind)] if kind else [()]

    def _in_game(self, kind: Kind) -> list[Thing]:
        return kind.things[: self._players] if kind is self._model.player else kind.things

    def value(self, expr: Expr, env: Locals) -> Value:
        match expr:
            case Read():
                return self._read(expr.field, self._all(expr.keys, env))
            case New():
                return self._make(expr, env)
            case Op(name="everything", type=ListOf(item=Kind(sort="players"))):
                return tuple(range(self._players))
            case Op(name="and" | "or") | Cond() | Query():
                try:
                    return super().value(expr, env)
                except NotConstant:
                    self._give_up(expr, env)
                    raise
            case Op():
                if any(isinstance(part, Ref) and _offers_actions(part.target) for part in expr.operands):
                    self._forget(self._model.actions)
                found = zip(self._all(expr.operands, env), expr.operands, strict=True)
                return super().value(Op(expr.name, tuple(Const(one, part.type) for one, part in found), expr.type), env)
            case Call() if (routine := self._usage.routines.get(expr.function)) and has_effects(routine):
                return self._call_for_result(routine, [self._attempt(given, env) for given in expr.arguments])
            case Call() if (routine := self._usage.routines.get(expr.function)) and routine.modifiers:
                raise NotConstant
            case Block():
                self._steps(expr.body, env)
                return self.value(expr.result, env)
        return super().value(expr, env)

    def _attempt(self, expr: Expr, env: Locals) -> Value:
        with suppress(NotConstant):
            return self.value(expr, env)
        return _UNKNOWN

    def _all(self, parts: tuple[Expr, ...], env: Locals) -> Keys:
        """Each is followed even if another is unknown, as in `pile + new Card()`."""
        found = tuple(self._attempt(part, env) for part in parts)
        if any(one is _UNKNOWN for one in found):
            raise NotConstant
        return found

    def _read(self, column: Field, keys: Keys) -> Value:
        self._charge(1)
        if column in self._lost or keys in self._stale[column] or column in self._model.modified_fields:
            raise NotConstant
        return self._stored[column].get(keys, column.start_value(*keys if column.owner else (0, *keys)))

    def _store(self, column: Field, keys: Keys, value: Value) -> None:
        if value is _UNKNOWN:
            self._stale[column].add(keys)
        else:
            self._stale[column].discard(keys)
            self._stored[column][keys] = value

    def _make(self, new: New, env: Locals) -> int:
        index, values = next(self._indexes), [self._attempt(given, env) for given in new.values]
        for column, value in zip(new.fields, values, strict=True):
            self._store(column, (index,), value)
        self.made[
            new.type, tuple(pair for pair in zip(new.fields, values, strict=True) if pair[1] is not _UNKNOWN)
        ] += 1
        return index

    def _call_for_result(self, routine: Routine, arguments: list[Value]) -> Value:
        if (result := self._call(routine, arguments)) is _UNKNOWN:
            raise NotConstant
        return result

    def _call(self, routine: Routine, arguments: list[Value]) -> Value:
        env = {var: one for var, one in zip(routine.function.params, arguments, strict=True) if one is not _UNKNOWN}
        moments = {"before": (), "after": ()} | {
            moment: tuple(
                step
                for trigger in routine.triggers
                if trigger.moment == moment
                for step in nest(trigger.span, trigger.guard, trigger.function.body)
            )
            for moment in {trigger.moment for trigger in routine.triggers}
        }
        self._depth += 1
        try:
            if len(moments) > 2 or routine.costs or self._depth > _DEEPEST_CALL:
                raise NotConstant
            self._steps(tuple(Assign(routine.span, b.var, b.value) for b in routine.header if isinstance(b, Bind)), env)
            self._steps(moments["before"], env)
            way_out = self._steps(routine.body, env)
            result = self._attempt(way_out.value, env) if isinstance(way_out, Return) and way_out.value else None
            self._steps(moments["after"], env)
        except NotConstant:
            self._forget([routine])
            return _UNKNOWN
        finally:
            self._depth -= 1
        return result

    def _steps(self, body: Body, env: Locals) -> Return | Break | None:
        """Gives the step that left the block early. It fails if it cannot tell whether one did."""
        for step in body:
            try:
                if way_out := self._step(step, env):
                    return way_out
            except NotConstant:
                self._give_up(step, env)
                if _may_leave(step):
                    raise
        return None

    def _step(self, step: Stmt, env: Locals) -> Return | Break | None:
        self._charge(1)
        match step:
            case Return() | Break():
                return step
            case Assign():
                env[step.var] = self._attempt(step.value, env)
                if env[step.var] is _UNKNOWN:
                    del env[step.var]
            case Store():
                self._store(step.field, self._all(step.keys, env), self._attempt(step.value, env))
            case Do():
                self._attempt(step.value, env)
            case If():
                return self._steps(step.then if self.value(step.test, env) else step.otherwise, env)
            case For() | Loop():
                for item in self.value(step.source, env) if isinstance(step, For) else count():
                    self._charge(1)
                    env |= {step.var: item} if isinstance(step, For) else {}
                    if way_out := self._steps(step.body, env):
                        return way_out if isinstance(way_out, Return) else None
        return None

    def _give_up(self, code: Node, env: Locals) -> None:
        """It is not known how often this runs, so nothing that it changes or makes is known either."""
        for node in walk(code):
            if isinstance(node, Assign):
                env.pop(node.var, None)
        self._lose(walk(code))
        self._forget([*self._usage.called_by(code)])

    def _forget(self, routines: list[Routine]) -> None:
        self._lose(nodes_of(self._usage.reached(routines)))

    def _lose(self, nodes: Iterator[Node]) -> None:
        for node in nodes:
            if isinstance(node, Store):
                self._lost.add(node.field)
            elif isinstance(node, New):
                self.uncounted.add(node.type)


def _offers_actions(target: object) -> bool:
    return isinstance(target, Site) and target.sort == "action"


def _may_leave(step: Stmt) -> bool:
    """Whether it may end more than itself. A loop's `break` ends only that loop."""
    exits = Return if isinstance(step, For | Loop) else (Return, Break)
    return any(isinstance(node, exits) for node in walk(step))
