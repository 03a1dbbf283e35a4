"""What a built-in function is, and what it is given."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...diagnostics import Span, error
from ...tree import Expr, Query, Ref
from ...types import Kind, Type, describe
from ..context import Scope
from ..conversions import as_query, convert, item_type, present


@dataclass(frozen=True)
class Given:
    """One call of a built-in function."""

    scope: Scope
    name: str
    span: Span
    values: dict[str, Expr]
    spans: dict[str, Span]

    def typed(self, parameter: str, wanted: Type) -> Expr:
        return convert(self.values[parameter], wanted, self.spans[parameter])

    def items(self, parameter: str = "items") -> tuple[Expr, Type]:
        return present(self.values[parameter]), item_type(self.values[parameter], self.spans[parameter])

    def query(self) -> Query:
        return as_query(self.values["items"], self.spans["items"])

    def word(self, parameter: str, default: str = "") -> str:
        given = self.values.get(parameter)
        return given.target if isinstance(given, Ref) else default

    def thing(self, parameter: str) -> tuple[Expr, Kind]:
        value = present(self.values[parameter])
        if not isinstance(value.type, Kind):
            raise error(f"expected a thing, but this is {describe(value.type)}", self.spans[parameter])
        return value, value.type


Build = Callable[[Given], Expr]


@dataclass(frozen=True)
class Builtin:
    """A built-in function: how a call of it is checked, and what a designer is told about it."""

    name: str
    build: Build
    signature: str
    documentation: str
    required: tuple[str, ...]
    optional: tuple[str, ...]
    takes_more: bool  # any number of further arguments, by position
    effect: str  # what it does that a value or requirement may not


BUILTINS: dict[str, Builtin] = {}


def builtin(signature: str, documentation: str, *, effect: str = "") -> Callable[[Build], Build]:
    """Defines a built-in function. In its signature, `name?` may be left out and `...` stands for further arguments."""
    name, _, rest = signature.partition("(")
    parameters = rest.removesuffix(")").replace(",", " ").split()
    required = tuple(each for each in parameters if each.isidentifier())
    optional = tuple(each.removesuffix("?") for each in parameters if each.endswith("?"))

    def define(build: Build) -> Build:
        BUILTINS[name] = Builtin(name, build, signature, documentation, required, optional, "..." in parameters, effect)
        return build

    return define
