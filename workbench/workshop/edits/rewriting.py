"""The designer's own files, and the changes that one click makes to them.

What they have written themselves is changed where it stands. What belongs to the game beneath their variant gets a line
in the variant. All other text in a file stays as it was.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property

from ...compiler.diagnostics import CompileError, Source, Span
from ...compiler.sheets.tabs import CellSource
from ...compiler.sources import SheetReading, SourceFiles
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import as_typed
from ...compiler.syntax.parser import parse_file
from ...editor.formatter import formatted, saved_like
from ...presentation.looks.decks import decks_of
from ...project import Rules
from ..folder import text_of
from ..values import Declined
from .delimited import SheetChanges, why_fixed
from .inline import InlineTable, runs_in

Patch = tuple[int, int, str]  # the text that takes the place of that between two offsets


def patched(text: str, patches: list[Patch]) -> str:
    parts, position = [], 0
    for start, end, new in sorted(patches, key=lambda patch: patch[:2]):
        if start >= position:  # Otherwise it is inside something that has been removed.
            parts += [text[position:start], new]
            position = end
    return "".join([*parts, text[position:]])


def tidied(text: str) -> str:
    """As `rulewright fmt` lays it out."""
    try:
        return formatted(Source("", text, "the new line"))
    except CompileError as failure:
        raise declined(failure) from None


def declined(failure: CompileError) -> Declined:
    """For someone who has not read the line that the compiler is speaking of."""
    first = failure.diagnostics[0]
    in_sheet = first.span and isinstance(first.span.source, CellSource)
    where = f" ({first.span.source.name.rpartition('/')[2]})" if first.span and in_sheet else ""
    return Declined(f"Nothing was changed, because then {first.title}{where}.".replace("`", ""))


def last_line(node: nodes.Node) -> int:
    return node.span.line + as_typed(node).count("\n")


class Rewriter:
    """Gathers the changes of one click. `variant` is None if the designer is working on the game itself."""

    def __init__(self, rules: Rules, variant: str | None) -> None:
        self.rules, self.model, self.variant = rules, rules.model, variant
        self.main = rules.request.variants[variant] if variant else rules.request.game
        self.pictures: dict[str, bytes | None] = {}
        self.after: Rules | None = None  # once `result` has checked them
        self._patches: defaultdict[str, list[Patch]] = defaultdict(list)
        self._sources: dict[str, Source] = {}
        self._sheets: dict[str, SheetChanges] = {}
        self._tables: dict[tuple[str, int], InlineTable] = {}
        self._added: list[str] = []

    # ---- What there is

    def owns(self, span: Span) -> bool:
        return self.owns_file(span.source.name)

    def owns_row(self, declaration: nodes.Node | None) -> bool:
        """Replacing a card of the game beneath gives it new logic, and leaves its row where it was."""
        row = declaration.kind if isinstance(declaration, nodes.Card) else declaration
        return row is not None and self.owns(row.span)

    def owns_file(self, name: str) -> bool:
        return name.startswith(f"<variant {self.variant}>/") if self.variant else not name.startswith("<")

    @cached_property
    def beneath(self) -> Rules:
        """Without the variant. For a game, the game itself."""
        others = {name: file for name, file in self.rules.request.variants.items() if name != self.variant}
        return self.rules.asking(replace(self.rules.request, variants=others, examples=None))

    @cached_property
    def own(self) -> list[nodes.Node]:
        """The declarations of the designer's files, as they are typed."""
        names = (name for name in [*self.rules.sources.files] if name.casefold().endswith(".rules"))
        sources = (self.rules.sources.source(name) for name in names if not name.startswith("examples/"))
        return [node for source in sources if self.owns(Span(source)) for node in parse_file(source)]

    def own_tables(self, name: str) -> Iterator[nodes.Kind | nodes.Extend]:
        for node in self.own:
            table = node.declaration if isinstance(node, nodes.Replace) else node
            if isinstance(table, nodes.Kind | nodes.Extend) and table.name.text == name:
                yield table

    def declaration_at(self, source: str, line: int) -> nodes.Node | None:
        above = [node for node in self.own if node.span.source.name == source and node.span.line <= line]
        return above[-1] if above else None

    def words_above(self, node: nodes.Node) -> nodes.Prose | None:
        """The paragraph that introduces this declaration and no other."""
        name, first, last = node.span.source.name, node.span.line, last_line(node)
        above, below = self.declaration_at(name, first - 1), self.declaration_at(name, last + 1)
        is_alone = below is node or isinstance(below, nodes.Prose)
        return above if isinstance(above, nodes.Prose) and last_line(above) == first - 1 and is_alone else None

    def reading_of(self, table: nodes.Kind | nodes.Extend) -> SheetReading | None:
        span = table.sheet.span if table.sheet else None
        return self.rules.sources.readings.get((span.source.name, span.line)) if span else None

    def reading_at(self, cell: CellSource) -> SheetReading:
        """That of the table which took this cell's row, since several may share a sheet."""
        readings = [each for each in self.rules.sources.readings.values() if each.file == cell.file]
        takers = (each for each in readings if any(cell.cell[0] in rows for rows in each.cards.values()))
        return next(takers, readings[0]) if len(readings) > 1 else readings[0]

    def why_fixed(self, span: Span) -> str:
        """Empty unless this is in a workbook of the designer's."""
        source = span.source
        return why_fixed(self.reading_at(source)) if isinstance(source, CellSource) and self.owns(span) else ""

    # ---- Changing

    def replace(self, span: Span, text: str) -> None:
        self.patch(span.source, span.offset, span.offset + span.width, text)

    def patch(self, source: Source, start: int, end: int, text: str) -> None:
        assert self.owns_file(source.name), "The game beneath a variant is never edited."
        self._sources[source.name] = source
        self._patches[source.name].append((start, end, text))

    def add_below(self, source: Source, line: int, text: str) -> None:
        end = source.line_starts[line] - 1
        self.patch(source, end, end, f"\n{text}")

    def remove(self, node: nodes.Node) -> None:
        """A comment at the end of its only line stays."""
        source, first, last = node.span.source, node.span.line, last_line(node)
        ends = node.value.span if isinstance(node, nodes.Set) and first == last else None
        comment = re.search("#.*", ends.whole_line[ends.column - 1 + ends.width :]) if ends else None
        self._remove_lines(source, first, last, f"{comment[0]}\n" if comment else "")

    def add(self, declaration: str) -> None:
        self._added.append(tidied(declaration))

    def sheet(self, reading: SheetReading) -> SheetChanges:
        if reason := why_fixed(reading):
            raise Declined(reason)
        return self._sheets.setdefault(reading.file, SheetChanges(reading))

    def table(self, run: list[nodes.Row]) -> InlineTable:
        return self._tables.setdefault((run[0].span.source.name, run[0].span.line), InlineTable(run))

    def table_at(self, span: Span) -> tuple[nodes.Kind | nodes.Extend, InlineTable, int]:
        """The declaration and the run of rows that a row is typed in, and its number there."""
        node = self.declaration_at(span.source.name, span.line)
        table = node.declaration if isinstance(node, nodes.Replace) else node
        assert isinstance(table, nodes.Kind | nodes.Extend)
        run = next(run for run in runs_in(table) if run[-1].span.line >= span.line)
        return table, self.table(run), [row.span.line for row in run].index(span.line)

    def _remove_lines(self, source: Source, first: int, last: int, text: str = "") -> None:
        self.patch(source, source.line_starts[first - 1], source.line_starts[last], text)

    # ---- The result

    def result(self) -> dict[str, bytes | None]:
        """The new content of each file that changes. Raises `Declined` if the game would no longer check."""
        if files := self._files():
            sources, contents = self.rules.sources, self.pictures | files
            unsaved = {path: data for name, data in contents.items() if data and (path := sources.path(name))}
            after = Rules(replace(self.rules.request, examples=None), SourceFiles(sources.folders, unsaved=unsaved))
            try:
                _ = after.model.components.box
                if not self.pictures:  # A new picture is not in its folder yet.
                    decks_of(after.model, after.look)
            except CompileError as failure:
                raise declined(failure) from None
            self.after = after
        return {**files, **self.pictures}

    def _files(self) -> dict[str, bytes]:
        for table in self._tables.values():
            for span, text in table.changes():
                if text is None:
                    self._remove_lines(span.source, span.line, span.line)
                else:
                    self.replace(span, text)
        self._place_added()
        read, files = self.rules.sources.read, {}
        for name, patches in self._patches.items():
            text = patched((source := self._sources[name]).text, patches)
            if isinstance(source, CellSource):
                self.sheet(self.reading_at(source)).cells[source.cell] = text
            else:
                files[name] = _saved(read(name), source, text)
        files |= {name: changes.applied_to(read(name)) for name, changes in self._sheets.items()}
        return {name: data for name, data in files.items() if data != read(name)}

    def _place_added(self) -> None:
        """The lines that start with `set` stay together. All else goes at the end."""
        source = self.rules.sources.source(self.main)
        sets = "".join(text for text in self._added if text.startswith("set "))
        others = [text for text in self._added if not text.startswith("set ")]
        earlier = [node for node in self.own if isinstance(node, nodes.Set) and node.span.source.name == self.main]
        if sets and earlier and not self.words_above(earlier[-1]) and source.text.endswith("\n"):
            end = source.line_starts[last_line(earlier[-1])]
            self.patch(source, end, end, sets)
        elif sets:
            others.insert(0, sets)
        if others:
            end = len(source.text)
            gap = "\n" * max(0, 2 - (end - len(source.text.rstrip("\n"))))
            self.patch(source, end, end, gap + "\n".join(others))


def _saved(old: bytes, source: Source, text: str) -> bytes:
    """A file that was tidy stays tidy. The compiler reads tabs as spaces, so lines that stay come from the file."""
    if _is_tidy(source):
        text = tidied(text)
    typed, before, after = (text_of(old) or "").split("\n"), source.lines, text.split("\n")
    if typed != before:
        for start, moved, size in SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks():
            after[moved : moved + size] = typed[start : start + size]
    return saved_like(old, "\n".join(after))


def _is_tidy(source: Source) -> bool:
    return formatted(source) == source.text
