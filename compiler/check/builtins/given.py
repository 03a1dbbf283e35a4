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


@dataclass(frozen=True)
class Builtin:
    build: Callable[[Given], Expr]
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    effect: str = ""  # what it does that a value or requirement may not
    takes_more: bool = False  # any number of further arguments, by position
