"""Reads a game's files, following `include` and `use`, into one list of declarations."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from . import limits
from .diagnostics import Report, Source, Span, did_you_mean, error
from .sheets.linking import Sheets, table_in
from .sources import LIBRARY, Request, SourceFiles
from .syntax import nodes
from .syntax.outline import callee_of
from .syntax.parser import parse_file
from .tables import with_entries

STANDARD_LIBRARY = f"{LIBRARY}standard.rules"
# The library that comes with each form of table or shape of board.
IMPLIED_LIBRARIES = {"routes": "routes", "tiles": "tiles", "shapes": "shapes", "ring": "tracks", "track": "tracks"}
_LANGUAGE_LINE = re.compile(r"^language +([0-9]+)", re.MULTILINE)
Parse = Callable[[Source], tuple[nodes.Node, ...]]


@dataclass(frozen=True, eq=False)
class Declaration:
    node: nodes.Node
    variant: str | None = None  # the variant that wrote or replaced it
    section: str = ""
    introduction: nodes.Prose | None = None  # the paragraph above it
    for_examples: bool = False
    unedited: nodes.Node | None = None  # the node as its file has it, if a variant has changed some of its lines

    def edited(self, node: nodes.Node) -> Declaration:
        return self if node is self.node else replace(self, node=node, unedited=self.unedited or self.node)


@dataclass
class Gathered:
    base: list[Declaration]
    variants: dict[str, list[Declaration]]
    standard: tuple[nodes.Node, ...]
    aliases: dict[str, str] = field(default_factory=dict)  # further names of built-in functions that a file hides


@dataclass
class _Reader:
    sources: SourceFiles
    report: Report
    parse: Parse
    seen: set[str] = field(default_factory=set)

    def declarations(self, name: str, variant: str | None = None, *, for_examples: bool = False) -> list[Declaration]:
        result = []
        section, introduction = "", None
        for node in self._nodes(name, None):
            if isinstance(node, nodes.Section):
                section, introduction = node.title.plain, None
            elif isinstance(node, nodes.Prose):
                introduction = node
            elif introduction and (introduction.span.source is not node.span.source or _follows_gap(node)):
                introduction = None
            result.append(Declaration(node, variant, section, introduction, for_examples))
        return result

    def _nodes(self, name: str, mention: Span | None) -> Iterator[nodes.Node]:
        if name in self.seen:
            return
        self.seen.add(name)
        with self.report.recovering():
            source = self.sources.source(name, mention)
            _check_language(source)
            for node in self.parse(source):
                with self.report.recovering():
                    yield from self._expand(node, name)

    def _expand(self, node: nodes.Node, file: str) -> Iterator[nodes.Node]:
        match node:
            case nodes.Include():
                yield from self._nodes(self.sources.beside(file, node.file.plain, node.file.span), node.file.span)
            case nodes.Use():
                yield from self._nodes(self._library(node.library), node.library.span)
            case nodes.Language():
                pass
            case _:
                yield with_entries(node)
                table = table_in(node)
                shape = table.generator if isinstance(table, nodes.Kind) else None
                if shape and (name := IMPLIED_LIBRARIES.get(callee_of(shape) or "")):
                    yield from self._nodes(f"{LIBRARY}{name}.rules", shape.span)

    def _library(self, name: nodes.Name) -> str:
        folder = self.sources.folders.get(LIBRARY)
        if folder and name.text not in (known := [path.stem for path in folder.glob("*.rules")]):
            raise error(f"the library has no `{name.text}`", name.span, did_you_mean(name.text, known))
        return f"{LIBRARY}{name.text}.rules"


def _check_language(source: Source) -> None:
    """This comes before parsing, because a later language may not parse at all."""
    for line in _LANGUAGE_LINE.finditer(source.text):
        if line[1] != str(limits.LANGUAGE_VERSION):
            number = source.text.count("\n", 0, line.start()) + 1
            where = Span(source, number, line.start(1) - line.start() + 1, len(line[1]))
            title = f"this Rulewright reads language {limits.LANGUAGE_VERSION}, not {line[1]}"
            raise error(title, where, "a newer Rulewright may read it")


def _follows_gap(node: nodes.Node) -> bool:
    return node.span.line > 1 and not node.span.source.lines[node.span.line - 2].strip()


def gather(request: Request, sources: SourceFiles, report: Report, parse: Parse = parse_file) -> Gathered:
    """An editor brings a `parse` of its own, which makes what it can of text that is still being typed."""
    reader = _Reader(sources, report, parse, {STANDARD_LIBRARY})
    base = reader.declarations(request.game)
    for name in request.examples or ():
        base += reader.declarations(name, for_examples=True)
    variants = {name: reader.declarations(file, name) for name, file in sorted(request.variants.items())}
    report.stop_on_errors()
    _read_sheets([base, *variants.values()], sources, report)
    _expect_header(base, nodes.Game, 'game "Its title" for 2 to 4 players', sources, request.game)
    for name, declarations in variants.items():
        _expect_header(declarations, nodes.Variant, 'variant "Its title" of the_game', sources, request.variants[name])
    return Gathered(base, variants, parse(sources.source(STANDARD_LIBRARY)))


def _read_sheets(files: list[list[Declaration]], sources: SourceFiles, report: Report) -> None:
    sources.mappings.clear()
    sheets = Sheets([declaration.node for declarations in files for declaration in declarations], sources, report)
    for declarations in files:
        written, declarations[:] = [*declarations], []
        for declaration in written:
            with report.recovering():
                node, *cards = sheets.expand(declaration.node)
                declarations.append(replace(declaration, node=node))
                declarations += [replace(declaration, node=card, introduction=None) for card in cards]
    report.stop_on_errors()


def _expect_header(
    declarations: list[Declaration], wanted: type[nodes.Node], sample: str, sources: SourceFiles, file: str
) -> None:
    headers = [d.node for d in declarations if isinstance(d.node, nodes.Game | nodes.Variant)]
    if not headers:
        raise error("these rules do not say what they are", Span(sources.source(file)), f"start with: {sample}")
    if isinstance(headers[0], nodes.Variant) and wanted is nodes.Game:
        hint = f"name the game, and add this file with --variant: `{headers[0].base.text} --variant ...`"
        raise error("this is a variant, not a game", headers[0].span, hint)
    if not isinstance(headers[0], wanted):
        raise error("this is a game, not a variant", headers[0].span, f"a variant starts with: {sample}")
    if len(headers) > 1:
        raise error("there are two title lines", headers[1].span, "remove one", (headers[0].span, "the first"))
