"""Answers an editor's requests. Each takes and gives the protocol's own types, and needs no connection or thread."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from lsprotocol import types as lsp
from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec

from ...compiler.diagnostics import CompileError, Diagnostic, Span
from ...compiler.sources import SourceFiles
from ..formatter import formatted, saved_like
from .analysis import Analysis
from .completion import completions
from .error_recovery import sound_declarations
from .hover import described
from .navigation import RenameRefused, analyses_mentioning, renamed, uses_of
from .positions import Positions
from .projects import Project, source_at
from .symbols import outline
from .workspace import Workspace

_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}
_AtPosition = lsp.HoverParams | lsp.DefinitionParams | lsp.ReferenceParams | lsp.RenameParams


class RequestHandlers:
    def __init__(self) -> None:
        self.files = Workspace()
        self.codec = PositionCodec()
        self._uris: dict[Path, str] = {}  # as the editor spells them
        self._with_problems: set[Path] = set()

    def note_text(self, uri: str, text: str | None) -> None:
        self._uris[path_of(uri)] = uri
        self.files.change(path_of(uri), text)

    def diagnostics(self) -> list[lsp.PublishDiagnosticsParams]:
        """For each file that is open, has problems, or had some the last time."""
        found: dict[Path, list[lsp.Diagnostic]] = {path: [] for path in (*self._with_problems, *self.files.buffers)}
        positions = self._positions()
        for diagnostic, files in self.files.diagnostics():
            if place := diagnostic.span and positions.location(diagnostic.span, files):
                path, range_ = place
                if (shown := self._shown(diagnostic, range_, files)) not in found.setdefault(path, []):
                    found[path].append(shown)
        self._with_problems = {path for path, diagnostics in found.items() if diagnostics}
        return [lsp.PublishDiagnosticsParams(self._uri_of(path), diagnostics) for path, diagnostics in found.items()]

    def completion(self, params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
        path = path_of(params.text_document.uri)
        word = self._positions().word_at(path, params.position)
        return completions(word, self.files.project(path), self.files.buffers)

    def hover(self, params: lsp.HoverParams) -> lsp.Hover | None:
        word, analysis = self._word_at(params)
        text = "".join(described(each, analysis) for each in analysis.at(word)[:1])
        range_ = self._positions().range(path_of(params.text_document.uri), word)
        return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, text), range_) if text else None

    def definition(self, params: lsp.DefinitionParams) -> list[lsp.Location]:
        word, analysis = self._word_at(params)
        found = [each.span for each in analysis.at(word) if each.span]
        # After `replace` stands the name of both the new rule and the old, and only the old one is elsewhere.
        elsewhere = [span for span in found if analysis.place(span) != (Path(word.source.name), word.line, word.column)]
        return self._locations((span, analysis.files) for span in elsewhere or found)

    def references(self, params: lsp.ReferenceParams) -> list[lsp.Location]:
        word, own = self._word_at(params)
        for definition in own.at(word)[:1]:
            uses = uses_of(definition, own, analyses_mentioning([definition.name], own, self.files.analysis))
            if definition.span and not params.context.include_declaration:
                uses.pop(own.place(definition.span), None)
            return self._locations((span, analysis.files) for span, analysis in uses.values())
        return []

    def rename(self, params: lsp.RenameParams, known: Iterable[Project] = ()) -> lsp.WorkspaceEdit:
        """`known` may hold variants of the game that lie outside its folder `variants`."""
        word, own = self._word_at(params)
        if not (definitions := own.at(word)):
            raise RenameRefused("There is no name here to change.")
        analyses = analyses_mentioning([definitions[0].name, params.new_name], own, self.files.analysis, known)
        uses = renamed(definitions[0], params.new_name, own, analyses)
        changes: dict[str, list[lsp.TextEdit]] = {}
        for location in self._locations((span, analysis.files) for span, analysis in uses):
            changes.setdefault(location.uri, []).append(lsp.TextEdit(location.range, params.new_name))
        return lsp.WorkspaceEdit(changes)

    def symbols(self, params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
        path = path_of(params.text_document.uri)
        return outline(path, sound_declarations(source_at(path, self.files.buffers)), self._positions())

    def formatting(self, params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit] | None:
        path, positions = path_of(params.text_document.uri), self._positions()
        files = SourceFiles({"": path.parent}, unsaved=self.files.buffers)
        try:
            result = saved_like(original := files.read(path.name), formatted(files.source(path.name)))
        except CompileError:
            return None  # The error is already on show.
        whole = lsp.Range(lsp.Position(0, 0), positions.end_of_line(path, len(positions.lines(path)) - 1))
        return [lsp.TextEdit(whole, result.decode())] if result != original else []

    def _positions(self) -> Positions:
        return Positions(self.files.buffers, self.codec)

    def _uri_of(self, path: Path) -> str:
        return self._uris.get(path) or path.as_uri()

    def _word_at(self, params: _AtPosition) -> tuple[Span, Analysis]:
        path = path_of(params.text_document.uri)
        return self._positions().word_at(path, params.position), self.files.analysis(self.files.project(path))

    def _locations(self, spans: Iterable[tuple[Span, SourceFiles]]) -> list[lsp.Location]:
        positions = self._positions()
        found = filter(None, (positions.location(span, files) for span, files in spans))
        return [lsp.Location(self._uri_of(path), range_) for path, range_ in found]

    def _shown(self, diagnostic: Diagnostic, range_: lsp.Range, files: SourceFiles) -> lsp.Diagnostic:
        related = [
            lsp.DiagnosticRelatedInformation(location, label)
            for span, label in diagnostic.related
            for location in self._locations([(span, files)])
        ]
        message = "\n".join(filter(None, [diagnostic.title, diagnostic.hint]))
        severity = _SEVERITIES[diagnostic.severity]
        return lsp.Diagnostic(range_, message, severity, source="rulewright", related_information=related or None)


def path_of(uri: str) -> Path:
    """A text that was never saved, or that is an old version of a file, gets a name in a folder of its own."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(path or f"/(unsaved)/{quote(uri, safe='')}/untitled.rules").resolve()
