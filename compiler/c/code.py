"""Prints one lowered function as C."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from math import prod

from ..diagnostics import Span
from ..tree import (
    Assign,
    Body,
    Break,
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
    Return,
    Stmt,
    Store,
    Suspend,
    Var,
    is_op,
    walk,
)
from ..types import TRUTH, Kind
from .data import is_nested
from .expressions import MOVES, ExpressionWriter
from .indexes import Holders, Reindex
from .names import Names, cells
from .reuse import Reuse

_LARGEST_MEMO_TABLE = 2**18
_LARGEST_KEPT_TABLE = 2**12
# In nodes: the functions that the C compiler is asked to inline, and those that it may.
_LARGEST_HINTED, _LARGEST_INLINED = 40, 150


class FunctionWriter:
    def __init__(self, function: Function, names: Names, reuse: Reuse) -> None:
        self._function = function
        self._reuse = reuse
        self._is_wrapped = function.is_static or function in reuse.functions
        self._names = names
        self._expressions = ExpressionWriter(names)
        self._code, self._local = self._expressions.code, self._expressions.local
        self._nodes = [*walk(*function.body)]
        self._lines: list[str] = []
        self._origin = ""
        answer = [function.answer or Var("unused", TRUTH)] if function.is_resumed else []
        self._params = [*answer, *function.params]
        self._assigned = {node.var for node in self._nodes if isinstance(node, Assign)}

    def signature(self, name: str = "") -> str:
        is_small = self._is_wrapped or len(self._nodes) <= _LARGEST_HINTED
        is_apart = bool(name) or (len(self._nodes) > _LARGEST_INLINED and not is_small)
        storage = "APART" if is_apart else "static inline" if is_small else "static"
        params = ", ".join(["World *s", *(f"V {self._local(var)}" for var in self._params)])
        return f"{storage} V {name or self._names.function(self._function)}({params})"

    def text(self) -> str:
        function = self._function
        worker = f"{self._names.function(function)}afresh" if self._is_wrapped else ""
        self._line(0, f"{self.signature(worker)} {{", function.span)
        if function.is_recursive:
            self._lines.append("    RECURSIVE;")
        self._declare()
        self._block(function.body, 1)
        if not function.body or not isinstance(function.body[-1], Return | Jump | Suspend):
            self._lines.append("    return NONE;")
        return "\n".join([*self._lines, "}", *(self._wrapper(worker) if worker else [])])

    def _declare(self) -> None:
        written = [node for node in self._nodes if isinstance(node, Assign | For) and node.var not in self._params]
        drafts = {
            node.var: None
            for node in written
            if isinstance(node, Assign) and is_op(node.value, "new_list") and node.var.type != MOVES
        }
        words = {node.var: None for node in written if node.var not in drafts}
        if words:
            self._lines.append(f"    V {', '.join(f'{self._local(var)} = NONE' for var in words)};")
        if drafts:
            self._lines.append(f"    Draft {', '.join(map(self._local, drafts))};")

    def _wrapper(self, worker: str) -> list[str]:
        work = f"{worker}({self._expressions.listed(self._params, first='s')})"
        lines = self._remembering(work) if self._function.is_static else self._reusing(work)
        return ["", f"{self.signature()} {{", *(f"    {line}" for line in lines), "}"]

    def _reusing(self, work: str) -> list[str]:
        count, number = len(self._params), self._reuse.functions[self._function]
        if indexed := self._indexed(_LARGEST_KEPT_TABLE):
            table, kept = f"Kept table{indexed[0]}", f"&table{indexed[1]}"
        else:
            table = f"V table[KEPT_PER_VALUE * (KEPT_WORDS + {count})]"
            kept = f"kept_for(table, (V[]){{{self._expressions.listed(self._params)}}}, {count})"
        return [f"static {table};", f"Kept *kept = {kept};", f"return REUSED(kept, {number}, {work});"]

    def _remembering(self, work: str) -> list[str]:
        count, nested = len(self._params), str(is_nested(self._function.result)).lower()
        if indexed := self._indexed(_LARGEST_MEMO_TABLE):
            table, slot = f"table{indexed[0]}", f"&table{indexed[1]}"
        else:
            table = f"table[MEMO_SLOTS * {count + 1}]"
            slot = f"memo_slot(table, (V[]){{{self._expressions.listed(self._params)}}}, {count})"
        return [f"static V {table};", f"V *slot = {slot};", f"return RECALLED(slot, {nested}, {work});"]

    def _indexed(self, largest: int) -> tuple[str, str] | None:
        """The dimensions of a table with a cell for all possible arguments, and the subscripts for the present ones."""
        params = self._params
        sizes = [len(var.type.root.numbered) for var in params if isinstance(var.type, Kind) and not var.type.grows]
        if len(sizes) < len(params) or not 0 < prod(sizes) <= largest:
            return None
        subscripts = (f"[below({self._local(var)}, {size})]" for var, size in zip(params, sizes, strict=True))
        return "".join(f"[{size}]" for size in sizes), "".join(subscripts)

    def _line(self, depth: int, code: str, span: Span) -> None:
        origin = re.sub(r"[^\w./<>-]", "_", span.source.name, flags=re.ASCII) + f":{span.line}"
        self._lines.append("    " * depth + code + (f"  // {origin}" if origin != self._origin else ""))
        self._origin = origin

    def _block(self, body: Body, depth: int) -> None:
        for are_offers, group in groupby(body, key=_is_offer):
            steps = [*group]
            if are_offers:
                self._line(depth, f"expect_moves({len(steps)});", steps[0].span)
            for step in steps:
                self._statement(step, depth)

    def _statement(self, step: Stmt, depth: int) -> None:
        def line(code: str) -> None:
            self._line(depth, code, step.span)

        def block(heading: str, body: Body) -> None:
            line(f"{heading} {{")
            self._block(body, depth + 1)
            self._lines.append("    " * depth + "}")

        code, expressions = self._code, self._expressions
        match step:
            case If(then=(only,), otherwise=()) if unbranched := self._without_branch(only, step.test):
                line(f"{unbranched};")
            case Assign() | Do() if unbranched := self._without_branch(step, Const(True, TRUTH)):
                line(f"{unbranched};")
            case Assign():
                line(f"{self._local(step.var)} = {code(step.value)};")
            case Store(field=field) if field in self._reuse.readers:
                place = expressions.place(field, step.keys)
                line(f"CHANGE({place}, {code(step.value)}, {self._names.field(field)}changed);")
            case Store():
                line(f"{expressions.place(step.field, step.keys)} = {code(step.value)};")
            case Reindex(index=index):
                owner, rows = expressions.index(step.owner, str(cells(index.field))), index.name(self._names)
                line(f"REINDEX({self._names.storage(index.field)}, s->{rows}, {owner}, {code(step.value)});")
                if step.index.field in self._reuse.readers:
                    line(f"{self._names.field(step.index.field)}changed();")
            case Do(value=Op(name="append", operands=(draft, item))):
                line(f"{self._appending(draft, item, 'true')};")
            case Do(value=Op(name="say", operands=(text, audience))):
                said = f"say(s, {code(text)}, {code(audience)})"
                line(f"SAY(({said}), {expressions.after(text, expressions.after(audience, '(void)0'))});")
            case Do(value=Op(name="begin_cause" | "end_cause" | "end_causes")):
                pass  # Bots do not read the log.
            case Do():
                line(f"{code(step.value)};")
            case If():
                block(f"if ({code(step.test)})", step.then)
                if step.otherwise:
                    block("else", step.otherwise)
            case For(body=(If(then=(Assign(value=Const()) as hit, Break()), otherwise=()) as search,)) if _is_harmless(
                search.test
            ) and not isinstance(step.source, Holders):
                outcome = f"{self._local(hit.var)} = {code(hit.value)}"
                line(f"SEARCH({self._loop_heading(step)}, {self._eager(search.test)}, {outcome});")
            case For(source=Holders() | Op(operands=(Holders(),))) if collecting := self._collecting(step):
                line(f"{collecting};")
            case For():
                block(self._loop_heading(step), step.body)
            case Loop():
                block("for (;;)", step.body)
            case Break():
                line("break;")
            case Return():
                line(f"return {code(step.value) if step.value else 'NONE'};")
            case Jump():
                line(
                    f"return {self._names.function(step.target)}({expressions.listed(step.target.params, first='s')});"
                )
            case Suspend():
                frame, saved = f"OWN_FRAMES + {self._names.number(step.resume)}", step.resume.params
                line(f"SAVE({frame}, {len(saved)}, {expressions.listed(saved)});")
                line(f"return {code(step.value)};")

    def _without_branch(self, step: Stmt, test: Expr) -> str | None:
        """A test on a board's contents cannot be predicted, so counting or collecting by it takes no branch."""
        match step:
            case Assign(value=Op(name="add", operands=(counter, Const(value=1)))) if counter is step.var:
                return f"{self._local(step.var)} += {self._eager(test)}"
            case Do(value=Op(name="append", operands=(draft, item))) if _is_at_hand(item):
                return self._appending(draft, item, self._eager(test))
        return None

    def _appending(self, draft: Expr, item: Expr, test: str) -> str:
        if isinstance(item, Op) and item.name == "move":
            action, *arguments = map(self._code, item.operands)
            return f"OFFER({test}, {action}, {', '.join(arguments)})"
        return f"append_if(&{self._code(draft)}, {self._code(item)}, {test})"

    def _collecting(self, loop: For) -> str | None:
        """A loop that only collects the things that an index gives, or offers a move for each."""
        holders = loop.source.operands[0] if isinstance(loop.source, Op) else loop.source
        assert isinstance(holders, Holders)
        charge = f"charged({len(holders.among)}), " * (holders is not loop.source)
        match loop.body:
            case (Do(value=Op(name="append", operands=(_, Op(name="move", operands=(action, loop.var))))),):
                return f"{charge}offer_holders({self._code(action)}, {self._code(holders)})"
            case (Do(value=Op(name="append", operands=(draft, loop.var))),):
                return f"{charge}append_holders(&{self._code(draft)}, {self._code(holders)})"
        return None

    def _eager(self, test: Expr) -> str:
        """Works out both sides of `and` and `or`, where the second is cheap and cannot fault."""
        match test:
            case Op(name="and" | "or", operands=(left, right)) if _is_harmless(right) and not _narrows(left):
                return f"({self._eager(left)} {'&' if test.name == 'and' else '|'} {self._eager(right)})"
        return self._code(test)

    def _loop_heading(self, loop: For) -> str:
        var, source, is_metered = self._local(loop.var), loop.source, False
        if isinstance(source, Op) and source.name == "metered":
            source, is_metered = source.operands[0], True
        match source:
            case Op(name="range", operands=bounds):
                return f"FOR_RANGE({var}, {self._expressions.listed(bounds)}, {str(is_metered).lower()})"
            case Const(value=(_, *_) as items) | Holders(among=items):
                self._note_bound(loop.var, items)
                charge = f"charged({len(items)}); " * is_metered
                if isinstance(source, Holders):
                    return f"{charge}FOR_HOLDERS({var}, {self._code(source)})"
                if isinstance(items[0], int) and items == tuple(range(items[0], items[0] + len(items))):
                    return f"{charge}FOR_RANGE({var}, {int(items[0])}, {int(items[-1])}, false)"
                return f"{charge}FOR_ARRAY({var}, {self._names.array(items)})"
        return f"FOR({var}, {self._code(loop.source)})"

    def _note_bound(self, var: Var, items: Sequence[int]) -> None:
        self._expressions.bounds.pop(var, None)
        if isinstance(var.type, Kind) and var not in self._assigned:
            self._expressions.bounds[var] = max(items) + 1


def _is_offer(step: Stmt) -> bool:
    """Whether all that it does is to list a move, if a test holds."""
    match step:
        case If(then=(only,), otherwise=()):
            return isinstance(only, Do) and _is_offer(only)
        case Do(value=Op(name="append", operands=(_, item))):
            return is_op(item, "move")
    return False


def _is_at_hand(item: Expr) -> bool:
    parts = item.operands[1:] if isinstance(item, Op) and item.name == "move" else [item]
    return all(isinstance(part, Var | Const) for part in parts)


def _is_harmless(test: Expr) -> bool:
    comparisons = ("and", "or", "not", "exists", "eq", "ne", "lt", "le", "gt", "ge")
    return all(
        (isinstance(node, Var | Const | Read) and not is_nested(node.type)) or is_op(node, *comparisons)
        for node in walk(test)
    ) and not _narrows(test)


def _narrows(test: Expr) -> bool:
    """Whether a local may be none unless this holds, whatever its type says."""
    return any(
        isinstance(node, Op) and node.name == "exists" and isinstance(node.operands[0], Var) for node in walk(test)
    )
