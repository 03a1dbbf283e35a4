"""The rules in words, in the order they were written, for whatever explains, compares or prints them."""

from __future__ import annotations

from dataclasses import dataclass, field

from .diagnostics import Span
from .syntax import nodes


@dataclass(frozen=True)
class Paragraph:
    text: str  # with its numbers filled in
    tags: tuple[str, ...]
    span: Span = field(compare=False)


@dataclass(eq=False)
class Article:
    """One declaration. `sort` is its keyword: "action", "card", "table", "modify"; loose words are "prose"."""

    sort: str
    name: str
    node: nodes.Node
    section: str
    variant: str | None
    paragraphs: list[Paragraph] = field(default_factory=list)
    introduction: Paragraph | None = None  # the loose words directly above it
    parts: list[Article] = field(default_factory=list)  # its rows, granted actions and amendments

    @property
    def words(self) -> list[Paragraph]:
        return self.paragraphs or [*filter(None, [self.introduction])]
