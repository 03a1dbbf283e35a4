"""The figures that a look quotes. Each is an expression of the language, worked out for one row at a time."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from functools import cached_property

from ..constants import FOLDABLE, Evaluator, Locals, NotConstant, in_words
from ..diagnostics import error
from ..marked import concat
from ..model import Model, Routine
from ..syntax import nodes
from ..tree import Call, Const, Expr, Function, Op, Query, Read, Return, Var
from ..types import NUMBER, TEXT, Field, Kind, ListOf, Thing, Type, Value, Veiled, bare, describe
from .context import FIXED, Scope, role_of, unsettled
from .expressions import check
from .recovery import index_expressions


class Figures:
    """A figure is checked when it is first asked for, so a mistake in a look never keeps a game from being played."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._model = scope.unchanging(FIXED).but(in_look=True), scope.context.model
        self._checked: dict[tuple[nodes.Expr, Kind | None], tuple[Expr, Var | None]] = {}

    def value(self, figure: nodes.Expr, row: Thing | None = None) -> Const:
        expr, this = self._check(figure, row.kind if row else None)
        try:
            return Const(self._as_printed().constant(expr, {this: row.index} if this and row else {}), expr.type)
        except NotConstant as reason:
            raise unsettled(reason, figure.span) from None

    def number(self, figure: nodes.Expr, row: Thing | None = None) -> int:
        found = self.value(figure, row)
        if bare(found.type) != NUMBER:
            raise error(f"expected a number, but this is {describe(found.type)}", figure.span)
        number: int = 0 if found.value is None else found.value
        return number

    def words(self, figure: nodes.Expr, row: Thing | None = None) -> str:
        """Empty for a blank cell."""
        found = self.value(figure, row)
        return _shown(found.value, found.type)

    def series(self, text: nodes.Text, row: Thing | None = None) -> list[str]:
        """The words once, or once for each item if they quote a list."""
        holes = [part for part in text.parts if not isinstance(part, str)]
        lists = [hole for hole in holes if isinstance(self.type_of(hole, row), ListOf)]
        lengths = {len(self.value(hole, row).value) for hole in lists}
        if len(lengths) > 1:
            raise error("the lists that these words quote differ in length", text.span)

        def at(part: str | nodes.Expr, place: int) -> str | nodes.Expr:
            if isinstance(part, str) or part not in lists:
                return part
            return nodes.Index(part.span, part, nodes.Number(part.span, place))

        places = range(1, max(lengths, default=1) + 1)
        return [self.words(nodes.Text(text.span, tuple(at(part, n) for part in text.parts)), row) for n in places]

    def cell(self, column: Field, row: Thing, key: Thing | None = None) -> Value:
        """A cell of a table, as the players will meet it."""
        return self._as_printed().cell(column, row.index, *([key.index] if key else []))

    def copies(self, row: Thing) -> int:
        return len(row.copies)

    def type_of(self, figure: nodes.Expr, row: Thing | None) -> Type:
        return self._check(figure, row.kind if row else None)[0].type

    def for_play(self, figure: nodes.Expr, kind: Kind | None, variables: Sequence[Var] = ()) -> tuple[Expr, Var | None]:
        """A figure that is worked out during a game, and the variable that stands in it for a thing of this kind."""
        if variables and (figure, kind) not in self._checked:
            self._checked[figure, kind] = check(self._scope_of(kind, None).with_vars(*variables), figure), None
        return self._check(figure, kind)

    def cell_words(self, column: Field, row: Thing) -> str:
        value = self.cell(column, row)
        if row.index in column.shown and value == column.start_value(row.index):
            return column.shown[row.index]
        return _shown(value, column.type)

    def settled(self, expr: Expr) -> Value:
        """A part of the rules' own logic, or None if it depends on play."""
        with suppress(NotConstant):
            return self._settled().constant(expr)
        return None

    def index(self, values: list[nodes.Expr], kind: Kind | None) -> None:
        """Enters the names in the values of hints in the index, for editors."""
        index_expressions(self._scope_of(kind, Var("this", kind) if kind else None), values)

    def _as_printed(self) -> AsPrinted:
        return AsPrinted(self._model, self.values)

    def _settled(self) -> Settled:
        return Settled(self._model, self.values)

    @cached_property
    def values(self) -> dict[Function, Routine]:
        return {routine.function: routine for routine in self._model.routines if routine.role in ("value", "setting")}

    def _check(self, figure: nodes.Expr, kind: Kind | None) -> tuple[Expr, Var | None]:
        if (figure, kind) not in self._checked:
            this = Var("this", kind) if kind else None
            self._checked[figure, kind] = check(self._scope_of(kind, this), figure), this
        return self._checked[figure, kind]

    def _scope_of(self, kind: Kind | None, this: Var | None) -> Scope:
        rows = {name: row for name, row in self._hidden_rows.items() if not (kind and kind.find_field(name))}
        scope = self._scope.but(names=rows)
        return scope.with_this(this) if this else scope

    @cached_property
    def _hidden_rows(self) -> dict[str, Const]:
        """In a look, a row's name means that row even if something else has the name, unless it is a setting."""
        things = self._scope.context.things
        return {
            row.name: Const(row.index, row.kind)
            for kind in reversed(self._model.kinds)
            for row in kind.numbered
            if len(things.get(row.name, ())) > 1 or self._scope.symbol(row.name)
            if role_of(self._scope.symbol(row.name)) != "setting"
        }


def _shown(value: Value, type_: Type) -> str:
    if isinstance(type_, Veiled):
        return _shown(value[0], type_.inner)
    if value is not None and bare(type_) == TEXT:
        message, *values = value
        filled = [*map(_shown, values, message.holes), ""]
        return concat(piece + words for piece, words in zip(message.pieces, filled, strict=True))
    return "" if value in (None, ()) else in_words(value, type_)


# In the order that the language applies them.
_OPERATIONS: dict[str, Callable[[Value, Value], Value]] = {
    "set to": lambda _, amount: amount,
    "add": operator.add,
    "subtract": lambda old, less: FOLDABLE["difference"](old, less) if isinstance(old, tuple) else old - less,
    "multiply by": operator.mul,
    "divide by": FOLDABLE["div"],
    "at least": max,
    "at most": min,
}


class Settled(Evaluator):
    """Works out what play cannot change. A column or value includes each `modify` that is settled before play."""

    passed_over: tuple[type[Exception], ...] = (NotConstant,)  # in a `modify`

    def __init__(
        self, model: Model, values: dict[Function, Routine], being_modified: Set[Routine] = frozenset()
    ) -> None:
        super().__init__()
        self._model, self._values = model, values
        self._being_modified = being_modified

    def value(self, expr: Expr, env: Locals) -> Value:
        match expr:
            case Read() if expr.field.is_state:
                raise NotConstant(f"play can change `{expr.field}`")
            case Read() if expr.field in self._model.modified_fields:
                return self.cell(expr.field, *(self.value(key, env) for key in expr.keys))
            case Call() if routine := self._values.get(expr.function):
                # An argument that play decides matters only if the value uses it: `price(player) = 3` is 3.
                arguments: Locals = {}
                for parameter, argument in zip(expr.function.params, expr.arguments, strict=True):
                    with suppress(NotConstant):
                        arguments[parameter] = self.value(argument, env)
                # Lowering rewrites a function's body, and leaves its routine's as it was checked.
                way_out = self._run(routine.body, inner := dict(arguments))
                if not (isinstance(way_out, Return) and way_out.value):
                    raise NotConstant
                return self._modified(routine, self.value(way_out.value, inner), arguments)
        return super().value(expr, env)

    def cell(self, column: Field, *keys: int) -> Value:
        value, routine = self._start_value(column, *keys), self._model.modified_fields.get(column)
        if routine is None:
            return value
        return self._modified(routine, value, dict(zip(routine.function.params, keys, strict=False)))

    def _judge(self, being_modified: set[Routine]) -> Settled:
        """Works out whether a `modify` applies."""
        return Settled(self._model, self._values, being_modified)

    def _modified(self, routine: Routine, value: Value, arguments: Locals) -> Value:
        if not routine.modifiers or not routine.outcome or routine in self._being_modified:
            return value
        judge = self._judge({*self._being_modified, routine})
        stages = [*_OPERATIONS]
        for modifier in sorted(routine.modifiers, key=lambda each: (stages.index(each.operation), each.priority)):
            if modifier.allowance or (value is None and modifier.operation != "set to"):
                continue
            known = arguments | {routine.outcome: value}
            amounts = Query("list", modifier.guard, modifier.amount, None, ListOf(modifier.amount.type))
            with suppress(*self.passed_over):
                for amount in judge.value(amounts, known):
                    value = _OPERATIONS[modifier.operation](value, amount)
        self._charge(judge.steps)
        return value


class AsPrinted(Settled):
    """A field that play changes has its starting value. A blank cell counts as 0, and its own columns are blank."""

    def value(self, expr: Expr, env: Locals) -> Value:
        match expr:
            case Read(field=Field(owner=Kind())):
                keys = [self.value(key, env) for key in expr.keys]
                return None if None in keys else self.cell(expr.field, *keys)
            case Op(name="present", operands=(optional,)):
                found = self.value(optional, env)
                blank = 0 if expr.type == NUMBER else () if isinstance(expr.type, ListOf) else None
                return blank if found is None else found
            case Op(name="veil", operands=(secret, *_)):
                return self.value(secret, env), None
            case Op(name="part", operands=(record, _)) if self.value(record, env) is None:
                return None
        return super().value(expr, env)
