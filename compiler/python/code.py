"""Prints one lowered function as Python."""

from __future__ import annotations

import re

from ..diagnostics import Span
from ..model import Cause, Routine, Trigger
from ..naming import Supply
from ..tree import (
    Assign,
    Body,
    Break,
    Call,
    Column,
    Cond,
    Const,
    Do,
    Expr,
    For,
    Function,
    If,
    Jump,
    Loop,
    Op,
    Read,
    Ref,
    Return,
    Site,
    Stmt,
    Store,
    Suspend,
    Var,
)
from ..types import Field, Kind
from .names import HELPERS, Names, sequence

_CONDITIONAL, _OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _ATOM = range(9)

# Each operator's code, how tightly it binds, and how tightly each operand must.
_OPERATORS: dict[str, tuple[str, int, tuple[int, ...]]] = {
    "or": ("{} or {}", _OR, (_OR, _OR)),
    "and": ("{} and {}", _AND, (_AND, _AND)),
    "not": ("not {}", _NOT, (_NOT,)),
    **{
        name: (code, _COMPARISON, (_SUM,) * 3)
        for name, code in {
            "eq": "{} == {}",
            "ne": "{} != {}",
            "lt": "{} < {}",
            "le": "{} <= {}",
            "gt": "{} > {}",
            "ge": "{} >= {}",
            "between": "{1} <= {0} <= {2}",
            "contains": "{1} in {0}",
            "not contains": "{1} not in {0}",
            "exists": "{} is not None",
            "not exists": "{} is None",
            "interrupted": "{} is AGAIN",
            "not interrupted": "{} is not AGAIN",
            "unanswered": "{} is NO_MOVE",
        }.items()
    },
    "add": ("{} + {}", _SUM, (_SUM, _PRODUCT)),
    "sub": ("{} - {}", _SUM, (_SUM, _PRODUCT)),
    "mul": ("{} * {}", _PRODUCT, (_PRODUCT, _SIGN)),
    "div": ("{} // {}", _PRODUCT, (_PRODUCT, _SIGN)),
    "mod": ("{} % {}", _PRODUCT, (_PRODUCT, _SIGN)),
    "neg": ("-{}", _SIGN, (_ATOM,)),
    "part": ("{}[{}]", _ATOM, (_ATOM, _CONDITIONAL)),
    "append": ("{}.append({})", _ATOM, (_ATOM, _CONDITIONAL)),
    "new_list": ("[]", _ATOM, ()),
}
# Any other primitive is a function of the runtime or, if it needs the state, a method.
_FUNCTIONS = {"min": "min", "max": "max", "length": "len", "freeze": "tuple", "range": "span"}
_TUPLES = {"list", "record", "question", "allowance"}


class FunctionWriter:
    def __init__(self, function: Function, names: Names) -> None:
        self._function = function
        self._names = names
        self._locals = Supply(outer=names.module)
        self._lines: list[str] = []
        self._origin = ""

    def text(self) -> str:
        function = self._function
        name, params = self._names.of(function), [self._local(var) for var in function.params]
        if function.is_static:
            self._lines.append("@Memo")
        if function.is_resumed:
            answer = self._local(function.answer) if function.answer else "_"
            self._line(0, f"def {name}(s, {answer}, saved):", function.span)
            if params:
                self._line(1, f"{sequence(params)} = saved", function.span)
        else:
            self._line(0, f"def {name}({', '.join(['s', *params])}):", function.span)
        self._block(function.body, 1)
        return "\n".join(self._lines)

    def _line(self, depth: int, code: str, span: Span) -> None:
        """A fault finds its line of the rules by reading upwards to the nearest of these comments."""
        origin = re.sub(r'[^\w .,"/<>()-]', "?", span.source.name) + f":{span.line}"
        self._lines.append("    " * depth + code + (f"  # {origin}" if origin != self._origin else ""))
        self._origin = origin

    def _block(self, body: Body, depth: int) -> None:
        for step in body:
            self._statement(step, depth)
        if not body:
            self._lines.append("    " * depth + "pass")

    def _statement(self, step: Stmt, depth: int, keyword: str = "if") -> None:
        def line(code: str) -> None:
            self._line(depth, code, step.span)

        match step:
            case Assign():
                line(f"{self._local(step.var)} = {self._code(step.value)}")
            case Store():
                line(f"{self._place(step.field, step.keys)} = {self._code(step.value)}")
            case Do():
                line(self._code(step.value))
            case If():
                line(f"{keyword} {self._code(step.test)}:")
                self._block(step.then, depth + 1)
                if len(step.otherwise) == 1 and isinstance(step.otherwise[0], If):
                    self._statement(step.otherwise[0], depth, "elif")
                elif step.otherwise:
                    self._lines.append("    " * depth + "else:")
                    self._block(step.otherwise, depth + 1)
            case For():
                line(f"for {self._local(step.var)} in {self._code(step.source)}:")
                self._block(step.body, depth + 1)
            case Loop():
                line("while True:")
                self._block(step.body, depth + 1)
            case Break():
                line("break")
            case Return():
                line(f"return {self._code(step.value)}" if step.value else "return")
            case Jump():
                line(f"return {self._names.of(step.target)}({', '.join(['s', *map(self._local, step.target.params)])})")
            case Suspend(value=Op(name="ask", operands=(Op(name="list") as questions,))):
                self._push(step, depth)
                line(f"s.questions = {self._code(questions)}")  # `s.ask`, less the call
                line("return WAIT")
            case Suspend():
                self._push(step, depth)
                line(f"return {self._code(step.value)}")

    def _push(self, step: Suspend, depth: int) -> None:
        saved = sequence(map(self._local, step.resume.params))
        self._line(depth, f"s.stack.append(({self._names.of(step.resume)}, {saved}))", step.span)

    def _local(self, var: Var) -> str:
        return self._locals.name(var, var.name[:1].lower() + var.name[1:])

    def _code(self, expr: Expr, at_least: int = _CONDITIONAL) -> str:
        code, binding = self._expression(expr)
        return code if binding >= at_least else f"({code})"

    def _expression(self, expr: Expr) -> tuple[str, int]:
        match expr:
            case Var():
                return self._local(expr), _ATOM
            case Const():
                return self._names.constant(expr.value, expr.type), _ATOM
            case Ref():
                return self._reference(expr.target), _ATOM
            case Read():
                return self._place(expr.field, expr.keys), _ATOM
            case Column():
                return self._names.storage(expr.field), _ATOM
            case Call(function=Function(is_static=True)):
                return f"{self._names.of(expr.function)}[{self._key(expr.arguments)}]", _ATOM
            case Call():
                return f"{self._names.of(expr.function)}({', '.join(['s', *map(self._code, expr.arguments)])})", _ATOM
            case Cond():
                then, test = self._code(expr.then, _OR), self._code(expr.test, _OR)
                return f"{then} if {test} else {self._code(expr.otherwise)}", _CONDITIONAL
        assert isinstance(expr, Op), f"{type(expr).__name__} is not part of the lowered form"
        return self._operation(expr.name, expr.operands)

    def _operation(self, name: str, operands: tuple[Expr, ...]) -> tuple[str, int]:
        if name == "not" and isinstance(inner := operands[0], Op) and f"not {inner.name}" in _OPERATORS:
            name, operands = f"not {inner.name}", inner.operands
        if name in _OPERATORS:
            code, binding, needs = _OPERATORS[name]
            parts = [self._code(operand, need) for operand, need in zip(operands, needs, strict=False)]
            if name.endswith("contains") and isinstance(items := operands[0], Const):
                parts[0] = self._names.constant(items.value, items.type, as_set=True)
            return code.format(*parts), binding
        if name in _TUPLES:
            return sequence(map(self._code, operands)), _ATOM
        if name == "move":
            code = f"{self._code(operands[0])}[{self._key(operands[1:])}]"
            is_fixed = all(isinstance(operand, Const) for operand in operands[1:])
            return self._names.fixed_move(code) if is_fixed else code, _ATOM
        function = _FUNCTIONS.get(name) or (name if name in HELPERS else f"s.{name}")
        return f"{function}({', '.join(map(self._code, operands))})", _ATOM

    def _key(self, parts: tuple[Expr, ...]) -> str:
        return ", ".join(map(self._code, parts)) or "()"

    def _place(self, field: Field, keys: tuple[Expr, ...]) -> str:
        # Indexing by None fails by itself, and the runtime reports that as `present` would.
        bare_keys = [key.operands[0] if isinstance(key, Op) and key.name == "present" else key for key in keys]
        match bare_keys:
            case [owner, key]:
                index = f"[{self._code(owner, _PRODUCT)} * {field.width} + {self._code(key, _PRODUCT)}]"
            case _:
                index = "".join(f"[{self._code(key)}]" for key in bare_keys)
        return self._names.storage(field) + index

    def _reference(self, target: object) -> str:
        match target:
            case Site():
                return self._names.of(target, "ASK_", target.rule)
            case Routine():
                return self._names.of(target, "MOVES_", target.name)
            case Trigger():
                return self._names.of(target, "TRIGGER_", target.function.name)
            case Cause():
                return self._names.causes.setdefault(target, self._names.of(target, "CAUSE_", target.name))
            case Kind():
                return self._names.family(target)
            case Field():
                return self._names.of(target, "FIELD_", str(target))
            case Function():
                return repr(target.name)
        return "None"
