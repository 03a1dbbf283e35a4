"""The outline of a file: its sections, their declarations, and the named parts of those."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from lsprotocol import types as lsp

from ...compiler.diagnostics import Span
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import as_typed
from .positions import Positions

_Kind = lsp.SymbolKind
_KINDS: dict[type[nodes.Node], lsp.SymbolKind] = {
    nodes.Card: _Kind.Object,
    nodes.Enum: _Kind.Enum,
    nodes.Example: _Kind.String,
    nodes.Extend: _Kind.Class,
    nodes.Field: _Kind.Field,
    nodes.Invariant: _Kind.Boolean,
    nodes.Kind: _Kind.Class,
    nodes.Players: _Kind.Class,
    nodes.Record: _Kind.Struct,
    nodes.Require: _Kind.Property,
    nodes.Routine: _Kind.Function,
    nodes.Rule: _Kind.Object,
    nodes.Section: _Kind.Namespace,
    nodes.Setting: _Kind.Constant,
    **dict.fromkeys([nodes.Modifier, nodes.Trigger, nodes.Addition, nodes.Waiver], _Kind.Event),
}


def outline(path: Path, declarations: Sequence[nodes.Node], positions: Positions) -> list[lsp.DocumentSymbol]:
    symbols: list[lsp.DocumentSymbol] = []
    for symbol in _symbols(path, declarations, positions):
        if symbols and symbols[-1].kind == _Kind.Namespace != symbol.kind:
            section = symbols[-1]
            section.children = [*(section.children or ()), symbol]
            section.range = lsp.Range(section.range.start, symbol.range.end)
        else:
            symbols.append(symbol)
    return symbols


def _symbols(path: Path, lines: Sequence[nodes.Node], positions: Positions) -> Iterator[lsp.DocumentSymbol]:
    for line in lines:
        node = line.declaration if isinstance(line, nodes.Replace) else line
        node = node.field if isinstance(node, nodes.State) else node
        if kind := _KINDS.get(type(node)):
            name, where = _name(node)
            end = positions.end_of_line(path, line.span.line - 1 + as_typed(line).count("\n"))
            yield lsp.DocumentSymbol(
                name=name.strip() or '""',
                detail=getattr(node, "role", None) or getattr(node, "word", None),
                kind=kind,
                range=lsp.Range(positions.range(path, line.span).start, end),
                selection_range=positions.range(path, where),
                children=[*_symbols(path, getattr(node, "body", ()), positions)],
            )


def _name(node: nodes.Node) -> tuple[str, Span]:
    match node:
        case nodes.Section() | nodes.Example():
            return node.title.plain, node.title.span
        case nodes.Players():
            return "Player", node.span
        case nodes.Modifier() | nodes.Trigger() | nodes.Addition() | nodes.Waiver():
            verb = node.span.text[: max(0, node.scope.span.column - node.span.column)]
            return verb + ", ".join(target.name.text for target in node.scope.targets), node.scope.targets[0].span
    name: nodes.Name = vars(node)["name"]
    return name.text, name.span
