"""Prints lowered expressions as C."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..naming import Supply
from ..tree import MOVE, Call, Column, Cond, Const, Expr, Function, Op, Read, Ref, Var
from ..types import Field, ListOf, Type
from .data import Unsupported, is_nested, nesting, nesting_of_items
from .indexes import HasHolder, Holders
from .names import Names, cells

MOVES = ListOf(MOVE)
_MOST_OWNERS = 3
_LARGEST_IN_A_SET = 4096

# Any other primitive is a function of the same name, which takes the world first if it is one of these.
_NEED_THE_WORLD = {
    *("during", "waiting", "winners", "game_over", "times_spent", "use", "spend", "renew"),
    *("create", "reveal", "hide", "veil", "ask", "ask_all", "enter", "leave"),
}
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_SPELLED = {
    "and": "({} && {})",
    "or": "({} || {})",
    "not": "!{}",
    "exists": "({} != NONE)",
    "min": "least({}, {})",
    "max": "most({}, {})",
    "neg": "minus(0, {})",
    "add": "plus({}, {})",
    "sub": "minus({}, {})",
    "mul": "times({}, {})",
    "div": "quotient({}, {})",
    "mod": "modulo({}, {})",
    "range": "span({}, {})",
    "interrupted": "heard(s, AGAIN)",
    "unanswered": "heard(s, NO_MOVE)",
}


class ExpressionWriter:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._locals = Supply(outer=names.module)
        # What each loop variable is known to stay under, which spares its bounds checks.
        self.bounds: dict[Expr, int] = {}

    def local(self, var: Var) -> str:
        return f"{self._locals.name(var, var.name)}_"

    def code(self, expr: Expr) -> str:
        names = self._names
        match expr:
            case Var():
                return self.local(expr)
            case Const():
                return names.constants.word(expr.value)
            case Ref():
                is_phase = expr.target is None or isinstance(expr.target, Function)
                return names.phase(expr.target) if is_phase else str(names.number(expr.target))
            case Read():
                return self.place(expr.field, expr.keys)
            case Column(field=Field(is_state=False) as column):
                return names.constants.word(tuple(column.start_values()))
            case Column():
                return f"list_of({names.storage(expr.field)}, {cells(expr.field)}, NESTED)"
            case Call():
                return f"{names.function(expr.function)}({self.listed(expr.arguments, first='s')})"
            case Holders():
                return f"HOLDERS({self._row(expr)}, {names.bits(expr.among, expr.index.words)})"
            case HasHolder():
                test = "all_have_holders" if expr.is_of_lists else "has_holder"
                return f"{test}({self.code(expr.things)}, {self._row(expr)})"
            case Cond():
                return f"({self.code(expr.test)} ? {self.code(expr.then)} : {self.code(expr.otherwise)})"
        assert isinstance(expr, Op), f"{type(expr).__name__} is not part of the lowered form"
        return self._on_lists(expr) or self._for_the_runtime(expr) or self._operation(expr.name, expr.operands)

    def listed(self, operands: Sequence[Expr], first: str = "") -> str:
        return ", ".join([*filter(None, [first]), *map(self.code, operands)])

    def place(self, field: Field, keys: Sequence[Expr]) -> str:
        if not keys:
            return self._names.storage(field) + "[0]" * (not field.is_state)
        sizes = [self._names.owners(kind) for kind in (field.owner, field.key) if kind]
        index = f" * {field.width} + ".join(map(self.index, keys, sizes))
        return f"{self._names.storage(field)}[{index}]"

    def index(self, key: Expr, size: str) -> str:
        if isinstance(key, Op) and key.name == "present":
            key = key.operands[0]  # None fails the bounds check anyway.
        known = key.value + 1 if isinstance(key, Const) and key.value is not None else self.bounds.get(key)
        is_safe = known is not None and (not size.isdigit() or known <= int(size))
        return self.code(key) if is_safe else f"below({self.code(key)}, {size})"

    def _row(self, test: Holders | HasHolder) -> str:
        return test.index.row(self._names, self.code(test.value), is_equal=test.is_equal)

    def _operation(self, name: str, operands: Sequence[Expr]) -> str:
        match name, operands:
            case "fit", (Op(name="add" | "sub" | "mul" as inner, operands=(one, other)),):
                return f"fitting_{inner}({self.code(one)}, {self.code(other)})"
            case "fit", (number,):
                return f"present({self.code(number)})"
            case _, (one, other) if name in _COMPARISONS:
                if is_nested(one.type) or is_nested(other.type):
                    return f"(order({self.listed(operands)}) {_COMPARISONS[name]} 0)"
                return f"({self.code(one)} {_COMPARISONS[name]} {self.code(other)})"
        if name in _SPELLED:
            return _SPELLED[name].format(*map(self.code, operands))
        return f"{name}({self.listed(operands, first='s' * (name in _NEED_THE_WORLD))})"

    def _on_lists(self, expr: Op) -> str | None:
        match expr.name, expr.operands:
            case "length", (Var() as moves,) if moves.type == MOVES:
                return f"(moves_listed() - {self.local(moves)})"
            case "new_list", _:
                return "moves_listed()" if expr.type == MOVES else "new_list(12)"
            case "freeze", (draft,):
                return f"freeze({self.code(draft)}, {nesting_of_items(draft.type)})"
            case "list", items:
                return self._record([*map(self.code, items)], nesting_of_items(expr.type))
            case "record", parts:
                return self._record([*map(self.code, parts)], _mask(*(part.type for part in parts)))
            case "contains", (Const(value=(_, *_) as items), item) if all(map(_is_small, items)):
                words = max(items) // 64 + 1
                return f"among({self.code(item)}, {self._names.bits(items, words)}, {words})"
            case "contains", (Read(field=field) | Op(name="weighed", operands=(Read(field=field),)), _) if (
                field in self._names.rosters
            ):
                return f"in_roster({self.listed(expr.operands)})"
            case "contains", (items, item):
                return f"contains({self.listed(expr.operands)}, {str(is_nested(item.type)).lower()})"
        return None

    def _record(self, parts: Sequence[str], mask: str) -> str:
        return f"list_of((V[]){{{', '.join(parts)}}}, {len(parts)}, {mask})" if parts else "EMPTY"

    def _for_the_runtime(self, expr: Op) -> str | None:
        match expr.name, expr.operands:
            case "fault", _:
                return "fault()"
            case "pick" | "chance", (_, among):
                return f"{expr.name}(s, {self.code(among)})"
            case "ask", (Op(name="list", operands=(Op(name="question", operands=(*asked, prompt)),)),):
                return self.after(prompt, f"ask_one({self.listed(asked, first='s')})")
            case "question", (*asked, prompt):
                return self.after(prompt, self._record([*map(self.code, asked)], "0x4"))
            case "finish", (winners, ending):
                return self.after(ending, f"finish(s, {self.code(winners)})")
            case "veil", (_, _):
                return f"veil({self.listed(expr.operands, first='s')}, NONE)"
            case "allowance", (Ref(target=phase), Const(value=number), *owners):
                if len(owners) > _MOST_OWNERS or any(is_nested(owner.type) for owner in owners):
                    raise Unsupported("a rule works once per phase for each list, record or set of four things")
                key = self._names.allowance(number, phase)
                for place, owner in enumerate(owners):
                    key = f"owned_by({key}, {self.code(owner)}, {place})"
                return key
        return None

    def after(self, text: Expr, code: str) -> str:
        """Nobody reads a text in native play, but working out its holes may fault or take steps."""
        holes = [f"(void){self.code(hole)}" for hole in _worked_out(text)]
        return f"({', '.join([*holes, code])})" if holes else code


def _worked_out(text: Expr) -> Iterator[Expr]:
    match text:
        case Op(name="record" | "list" | "veil" | "eq", operands=parts) | Read(keys=parts):
            for part in parts:
                yield from _worked_out(part)
        case Cond(then=Const(), otherwise=Const()):
            yield from _worked_out(text.test)
        case Op() | Call() | Cond():
            yield text


def _mask(*types: Type) -> str:
    return f"{nesting(map(is_nested, types)):#x}"


def _is_small(value: object) -> bool:
    return isinstance(value, int) and 0 <= value < _LARGEST_IN_A_SET
