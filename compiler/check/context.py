"""What names mean: throughout a game (`Context`) and at one place in it (`Scope`)."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from .. import limits
from ..constants import Evaluator, NotConstant
from ..diagnostics import CompileError, Report, Span, did_you_mean, error, listing, nearest_names, past_limit
from ..model import Model, Role, Routine
from ..syntax import nodes
from ..tree import Const, Expr, Function, Site, Var
from ..types import NUMBER, ODDS, TEXT, TRUTH, Field, Invalid, Kind, ListOf, Pair, Record, Thing, Type, Variable, maybe
from .index import NameIndex

BUILT_IN_TYPES = {type_.name: type_ for type_ in (NUMBER, TRUTH, ODDS, TEXT)}
FIXED = "something that is fixed before the game starts"


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    default: Expr | None = None
    is_pile: bool = False


class Template(ABC):
    """A routine as it was written. It is checked when first needed, so declarations may come in any order."""

    name: str
    span: Span
    role: Role

    @property
    def variables(self) -> Mapping[str, Type]:
        """Each `any T` of its parameters."""
        return {}

    @abstractmethod
    def parameters(self) -> list[Parameter]: ...

    @abstractmethod
    def instantiate(self, types: Mapping[str, Type], use: Span) -> Routine:
        """The routine, with `types` put in for each `any T`."""


Symbol = Kind | Record | Field | Template


@dataclass
class Context:
    model: Model
    report: Report
    removed: Mapping[str, Span]
    index: NameIndex
    aliases: Mapping[str, str] = field(default_factory=dict)  # further names of built-in functions
    constant_steps: int = 0  # taken so far, by all settings, cells and prose
    symbols: dict[str, Symbol] = field(default_factory=dict)
    standard: dict[str, Symbol] = field(default_factory=dict)  # a game's own names hide these
    things: dict[str, list[Thing]] = field(default_factory=dict)
    has_interruptions: bool = False  # some action is `anytime` or `optional`
    pending: list[Callable[[], None]] = field(default_factory=list)  # bodies still to check
    unfilled: dict[Field, Callable[[], None]] = field(default_factory=dict)  # columns still to work out
    helpers: dict[Hashable, Function] = field(default_factory=dict)  # functions that the checker writes itself
    reached: set[nodes.Node] = field(default_factory=set)  # steps that have been checked
    under_way: list[tuple[Template, Span]] = field(default_factory=list)  # values being checked, and their uses
    generated_spaces: list[str] = field(default_factory=list)  # before variants removed any
    mentions: dict[Expr, Span] = field(default_factory=dict)  # of things, kinds and `distinct`, for `copies.py`
    allowances: int = 0  # how many things work once per phase; each is counted under its number

    def declare(self, name: nodes.Name, symbol: Symbol) -> None:
        if name.text in BUILT_IN_TYPES:
            raise error(f"`{name.text}` is a type of the language", name.span, "choose another name")
        if (other := self.symbols.get(name.text)) is not None:
            if name.text == "play" and {role_of(symbol), role_of(other)} == {"phase", "action"}:
                raise declared_twice(name, other.span, "call the phase `main` instead, and the game will run that")
            raise declared_twice(name, other.span)
        self.symbols[name.text] = symbol

    @contextmanager
    def isolated(self, *, carries_on: bool = False) -> Iterator[Report]:
        """Collects the errors of one rule apart from the others."""
        outer, self.report = self.report, Report(carries_on=carries_on)
        try:
            yield self.report
        finally:
            outer.warnings |= self.report.warnings
            self.report = outer

    def check_pending(self) -> None:
        for work in self.pending:  # It grows as bodies call routines of the library.
            with self.report.recovering():
                work()
        self.pending.clear()

    def fill(self, column: Field) -> None:
        if work := self.unfilled.pop(column, None):
            column.is_being_filled = True
            try:
                work()
            finally:
                column.is_being_filled = False

    def constant(self, expr: Expr, span: Span) -> Const:
        if self.constant_steps > limits.CONSTANT_STEPS_IN_ALL:
            title = f"by here, settings, cells and prose take over {limits.CONSTANT_STEPS_IN_ALL:,} steps to work out"
            raise past_limit(title, span, "make the longest lists and calculations into values")
        evaluator = Evaluator(self.fill)
        try:
            return Const(evaluator.constant(expr), expr.type, formula=expr)
        except NotConstant as reason:
            raise unsettled(reason, span) from None
        finally:
            self.constant_steps += evaluator.steps

    def unknown(
        self, what: str, name: nodes.Name, candidates: Iterable[str], otherwise: str = "", *, hint: str = ""
    ) -> CompileError:
        self.index.miss(name, candidates := [*candidates])
        if removal := self.removed.get(name.text):
            hint = "replace or remove this rule too"
            if name.text[0].isupper():  # What it was is no longer known, but by custom rows start with a capital.
                hint += f"; if it is a row, `set {name.text}.copies = 0` leaves it out and keeps its name"
            return error(f"`{name.text}` is still used", name.span, hint, (removal, "but it is removed here"))
        return error(f"unknown {what} `{name.text}`", name.span, hint or did_you_mean(name.text, candidates, otherwise))

    def routine(self, name: nodes.Name, *roles: Role) -> Routine:
        self.index.refer(name, symbol := self.symbols.get(name.text))
        if not isinstance(symbol, Template) or symbol.role not in roles:
            raise self.not_a(name, *roles)
        return symbol.instantiate({}, name.span)

    def not_a(self, name: nodes.Name, *roles: Role) -> CompileError:
        symbol = self.symbols.get(name.text)
        if isinstance(symbol, Template):
            title = f"`{name.text}` is {with_article(symbol.role)}, not {with_article(' or '.join(roles))}"
            return error(title, name.span, "", (symbol.span, "it is declared here"))
        fitting = [key for key, other in self.symbols.items() if role_of(other) in roles]
        if "value" in roles:  # A column can be modified too.
            fitting += [column.name for kind in self.model.kinds for column in kind.fields.values() if column.initial]
        what = " or ".join(roles) if len(roles) < 3 else "rule"
        otherwise = "`rulewright explain` finds a rule by any of its words"
        return self.unknown(what, name, fitting, hint=nearest_names(name.text, fitting, otherwise))

    def mention(self, meaning: Expr, span: Span) -> Expr:
        self.mentions[meaning] = span
        return meaning

    def site(self, site: Site) -> Site:
        self.model.sites.append(site)
        return site


@dataclass
class Result:
    """What a routine returns. An undeclared type widens with each `return`."""

    type: Type
    is_declared: bool


@dataclass(frozen=True)
class Scope:
    context: Context
    # A name whose declaration failed stands for that failure, so that its uses add no errors.
    names: Mapping[str, Expr | CompileError] = field(default_factory=dict)
    types: Mapping[str, Type] = field(default_factory=dict)
    rule: str = ""
    pure: str | None = None  # where nothing may change, what this place is: "a requirement"
    this: Expr | None = None
    result: Result | None = None
    phase: Function | None = None
    in_loop: bool = False
    in_standard_library: bool = False
    in_look: bool = False

    @property
    def player(self) -> Kind:
        return self.context.model.player

    @property
    def index(self) -> NameIndex:
        return self.context.index

    def but(self, **changes: Any) -> Scope:
        return replace(self, **changes)

    def variable(self, name: nodes.Name, type_: Type, *, is_assignable: bool = False) -> Var:
        """A local that the rules introduce by writing its name."""
        self.index.introduce(name, var := Var(name.text, type_, is_assignable))
        return var

    def bind(self, name: nodes.Name, meaning: Expr | CompileError) -> Scope:
        """The scope in which a name that is written here stands for something that exists already."""
        self.index.introduce(name, meaning)
        return self.with_name(name.text, meaning)

    def standing_for(self, var: Var, meaning: Expr) -> Scope:
        """The scope in which a local is kept somewhere else."""
        origin = self.index.local(var.name, var).span
        return self.bind(nodes.Name(origin, var.name), meaning) if origin else self.with_name(var.name, meaning)

    def with_name(self, name: str, meaning: Expr | CompileError) -> Scope:
        return replace(self, names={**self.names, name: meaning})

    def with_vars(self, *variables: Var) -> Scope:
        return replace(self, names={**self.names, **{var.name: var for var in variables}})

    def with_this(self, this: Expr) -> Scope:
        return replace(self, names={**self.names, "this": this}, this=this)

    def unchanging(self, what: str) -> Scope:
        return self if self.pure else replace(self, pure=what)

    def symbol(self, name: str) -> Symbol | None:
        own = None if self.in_standard_library else self.context.symbols.get(name)
        return own or self.context.standard.get(name)

    def unaliased(self, name: str) -> str:
        return self.context.aliases.get(name, name)

    def allow_effect(self, doing: str, span: Span) -> None:
        if self.pure:
            hint = "it may only look at the game; do this in the steps of an action or procedure"
            hint = "do this in `phase setup`" if self.pure == FIXED else hint
            raise error(f"{self.pure} cannot {doing}", span, hint)

    def type_or_invalid(self, node: nodes.Node) -> Type:
        try:
            return self.type(node)
        except CompileError as failure:
            return Invalid(failure)

    def type(self, node: nodes.Node) -> Type:
        match node:
            case nodes.MaybeType():
                return maybe(self.type(node.inner))
            case nodes.ListType():
                return ListOf(self.type(node.item))
            case nodes.MapType():
                return ListOf(Pair(self.type(node.key), self.type(node.value)))
            case nodes.AnyType():
                if node.name.text not in self.types:
                    raise error("`any` belongs in the parameters of a value or procedure", node.span)
                return self.type(node.name)
        assert isinstance(node, nodes.Name)
        symbols = self.context.symbols
        found = self.types.get(node.text) or BUILT_IN_TYPES.get(node.text) or symbols.get(node.text)
        if not isinstance(found, Type):
            known = [
                *self.types,
                *BUILT_IN_TYPES,
                *(name for name, symbol in symbols.items() if isinstance(symbol, Type)),
            ]
            raise self.context.unknown("type", node, known, f"the types are {listing(known, 'and')}")
        self.index.refer(node, found)
        return found


def type_variables(node: nodes.Node) -> dict[str, Type]:
    match node:
        case nodes.AnyType():
            return {node.name.text: Variable(node.name.text)}
        case nodes.MaybeType(inner=inner) | nodes.ListType(item=inner):
            return type_variables(inner)
        case nodes.MapType():
            return type_variables(node.key) | type_variables(node.value)
    return {}


def pile_key(parameter: str) -> str:
    """Under which the field that a `pile of` parameter is given stands among a routine's type variables."""
    return f"pile {parameter}"


def role_of(symbol: Symbol | None) -> Role | None:
    return symbol.role if isinstance(symbol, Template) else None


def declared_twice(name: nodes.Name, other: Span, hint: str = "choose another name") -> CompileError:
    if other.source is not name.span.source:
        hint += ", or in a variant write `replace` first"
    return error(f"`{name.text}` is declared twice", name.span, hint, (other, "it is also declared here"))


def unsettled(reason: NotConstant, span: Span) -> CompileError:
    hint = str(reason) or "use only numbers, settings and table columns here"
    return error("this cannot be worked out before the game starts", span, hint)


def twice(title: str, span: Span, other: Span, hint: str = "") -> CompileError:
    return error(title, span, hint, (other, "the other one"))


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
