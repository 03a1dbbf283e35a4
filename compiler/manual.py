"""The rules in words, in the order they were written, for whatever explains, compares or prints them."""

from __future__ import annotations

from dataclasses import dataclass, field

from .diagnostics import Span
from .marked import split
from .syntax import nodes
from .tree import Expr


@dataclass(frozen=True)
class Paragraph:
    text: str  # with its numbers filled in
    tags: tuple[str, ...]
    span: Span = field(compare=False)
    typed: str = field(default="", compare=False)  # with `{}` for each hole, and `{1}` for one like `{steps + 1}`
    written: nodes.Text | None = field(default=None, compare=False)
    logic: Expr | None = field(default=None, compare=False)  # gives `text`

    def given(self, key: str) -> list[str]:
        """The values of its tags with this key: `map.svg`, for `[figure: map.svg]`."""
        return [tag.removeprefix(f"{key}: ") for tag in self.tags if tag.startswith(f"{key}: ")]

    @property
    def cells(self) -> list[str]:
        """Of a row of a table or a form, where bars part them."""
        return [cell.strip() for cell in split(self.text, "|")]


@dataclass(frozen=True)
class Edit:
    """A line of a variant that set, replaced, extended, reworded or removed something."""

    path: str  # `steps`, `move.open_path`, `Fighter.move_cost`
    node: nodes.Node
    variant: str  # or "--set"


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
    price: str = ""  # of an action: what its `cost` lines take, if that is known before play
    parts: list[Article] = field(default_factory=list)  # its rows, granted actions and amendments
    edits: list[Edit] = field(default_factory=list)  # of the "game" article: all that was done to the game
    unedited: nodes.Node | None = None  # the declaration that it is or is in, before variants changed its lines

    @property
    def words(self) -> list[Paragraph]:
        return self.paragraphs or [*filter(None, [self.introduction])]
