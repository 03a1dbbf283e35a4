"""The index of names: what the checker took each name for, and what else could have stood in its place.

It is filled only for editors. The checker tells it what it has at hand, and all searching is left to the reader.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from ..diagnostics import CompileError, Span
from ..syntax import nodes
from ..tree import Expr
from ..types import Field, Kind, Record, Thing, Type

if TYPE_CHECKING:
    from .builtins.given import Builtin
    from .context import Scope, Template


@dataclass(frozen=True)
class Local:
    """A parameter, a loop's variable or a name made with `let`."""

    name: str
    type: Type | None  # None if its declaration has an error
    span: Span | None  # None if the language gives it, as it does `me`


@dataclass(frozen=True)
class Part:
    """A field of a record."""

    record: Record
    name: str


Callee: TypeAlias = "Template | Builtin | Kind | Record"
Meaning: TypeAlias = "Local | Part | Field | Thing | Callee"


@dataclass(frozen=True)
class Surroundings:
    """What the checker knew when it came to a piece of syntax."""

    scope: Scope
    expected: Type | None = None
    owner: Type | None = None  # of a name after a dot


@dataclass(frozen=True)
class CallSite:
    scope: Scope
    callee: Callee | None
    arguments: Sequence[nodes.Expr | Expr]  # in `ship.range`, the first is already checked


@dataclass
class NameIndex:
    is_wanted: bool = True
    uses: list[tuple[nodes.Name, Meaning | Type]] = field(default_factory=list)
    surroundings: dict[nodes.Node, Surroundings] = field(default_factory=dict)
    calls: list[CallSite] = field(default_factory=list)
    # For a name that is unknown, those that would have been understood.
    alternatives: dict[nodes.Name, list[str]] = field(default_factory=dict)
    _origins: dict[tuple[str, Expr | CompileError], Span] = field(default_factory=dict)

    def refer(self, name: nodes.Name, meaning: Meaning | Type | None) -> None:
        if self.is_wanted and meaning is not None:
            self.uses.append((name, meaning))

    def introduce(self, name: nodes.Name, value: Expr | CompileError) -> None:
        if self.is_wanted:
            self._origins[name.text, value] = name.span
            self.refer_to_local(name, value)

    def refer_to_local(self, name: nodes.Name, value: Expr | CompileError) -> None:
        if self.is_wanted:
            self.uses.append((name, self.local(name.text, value)))

    def local(self, name: str, value: Expr | CompileError) -> Local:
        return Local(name, value.type if isinstance(value, Expr) else None, self._origins.get((name, value)))

    def visit(self, node: nodes.Node, scope: Scope, expected: Type | None = None, owner: Type | None = None) -> None:
        if self.is_wanted:
            self.surroundings.setdefault(node, Surroundings(scope, expected, owner))

    def call(self, scope: Scope, callee: Callee | None, arguments: Sequence[nodes.Expr | Expr]) -> None:
        if self.is_wanted:
            self.calls.append(CallSite(scope, callee, arguments))

    def miss(self, name: nodes.Name, alternatives: Iterable[str]) -> None:
        if self.is_wanted:
            self.alternatives.setdefault(name, []).extend(alternatives)
