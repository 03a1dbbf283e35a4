"""What the designer has said about reading a sheet, and how a message tells them to say more."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..diagnostics import Span

# What may follow `with` or `without`, beside the heading of a column.
HIDDEN, STRUCK, LABELS = SORTS_OF_ROW = ("hidden rows", "struck rows", "label rows")
DATES = "dates"


@dataclass(frozen=True)
class Choices:
    columns: Mapping[str, str | None] = field(default_factory=dict)  # as in {"text": "Comments", "power": None}
    tab: str | None = None
    encoding: str | None = None
    kept: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
    where: tuple[str, tuple[str, ...]] | None = None  # a heading, and the cells under it that pick the rows
    mention: Span | None = None  # where the rules name the file; None if there are no rules

    def how_to(self, word: str, value: str) -> str:
        """The advice for `tab`, `encoding`, `with` and `without`, which rules and the command line share."""
        return f'add `{word} "{value}"` after the file' if self.mention else f'add --{word} "{value}"'

    def how_to_map(self, name: str, title: str) -> str:
        if not self.mention:
            return f'add --column "{name}={title}"'
        type_ = "Number" if name == "copies" else "Text" if name in ("name", "id", "text", "logic") else "..."
        return f'write `{name}: {type_} from "{title}"`'
