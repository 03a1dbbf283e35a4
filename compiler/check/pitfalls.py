"""Warns of amendments that compile, but would not do what they seem to say."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..diagnostics import Report, Span
from ..gather import Declaration
from ..syntax import nodes
from ..syntax.outline import lines_of, walk


def warn_of_fixed_settings(declarations: Sequence[Declaration], report: Report) -> None:
    """A modifier acts during play, by which time a setting may have filled a cell or sized a board."""
    parts = [
        part
        for d in declarations
        for part in (d.node.body if isinstance(d.node, nodes.Card | nodes.Rule) else (d.node,))
    ]
    settings = {part.name.text for part in parts if isinstance(part, nodes.Setting)}
    targets = [target.name for part in parts if isinstance(part, nodes.Modifier) for target in part.scope.targets]
    modified = [name for name in targets if name.text in settings]
    fixed = dict(_fixed_uses(parts)) if modified else {}
    for name in (name for name in modified if name.text in fixed):
        title = f"this does not reach every use of `{name.text}`"
        hint = f"to change it for the whole game, write `set {name.text} = ...` in a variant"
        report.warn(title, name.span, hint, (fixed[name.text], "this is worked out before the game starts"))


def _fixed_uses(parts: list[nodes.Node]) -> Iterator[tuple[str, Span]]:
    for part in parts:
        fixed: list[object] = [getattr(part, "generator", None)]
        if isinstance(part, nodes.Setting):
            fixed.append(part.override or part.value)
        for member in (part.field,) if isinstance(part, nodes.State) else lines_of(part):
            if isinstance(member, nodes.Field):
                fixed.append(member.default)
            elif isinstance(member, nodes.Entry):
                cells = (cell for column, cell in member.cells.items() if column != "text")
                yield from ((word, cell.span) for cell in cells for word in re.findall(r"\w+", cell.text))
        labels = {node.name for node in walk(fixed) if isinstance(node, nodes.NamedArgument)}
        yield from ((n.text, n.span) for n in walk(fixed) if isinstance(n, nodes.Name) and n not in labels)
