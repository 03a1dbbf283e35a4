"""The language server. This module speaks the protocol; read `workspace`, `places` and `candidates` next.

It has one thread, because the parser keeps state. Checking waits for a pause in the typing.
"""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from ...compiler.diagnostics import CompileError, Diagnostic, Span
from ...compiler.limits import LANGUAGE_VERSION
from ...compiler.sources import SourceFiles
from ..formatter import formatted, saved_like
from .completion import completions
from .error_recovery import sound_declarations
from .hover import described
from .index import Index
from .navigation import meanings_of, uses_of
from .positions import Positions
from .projects import source_at
from .symbols import outline
from .workspace import Workspace

_PAUSE_SECONDS = 0.3
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}
_AtPosition = lsp.HoverParams | lsp.DefinitionParams | lsp.ReferenceParams


class RulesServer(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, because pygls applies a partial change to lines that also end at U+2028 and form feeds.
        sync = lsp.TextDocumentSyncKind.Full
        super().__init__("rulewright", f"language {LANGUAGE_VERSION}", text_document_sync_kind=sync)
        self.files = Workspace()
        self.uris: dict[Path, str] = {}  # as the editor spells them
        self._with_problems: set[Path] = set()
        self._next_check: asyncio.TimerHandle | None = None

    @property
    def positions(self) -> Positions:
        return Positions(self.files.buffers, self.workspace.position_codec)

    def uri_of(self, path: Path) -> str:
        return self.uris.get(path) or path.as_uri()

    def word_at(self, params: _AtPosition) -> tuple[Span, Index]:
        path = _path_of(params.text_document.uri)
        return self.positions.word_at(path, params.position), self.files.index(path)

    def locations(self, spans: Iterable[Span | None], files: SourceFiles) -> list[lsp.Location]:
        positions = self.positions
        found = filter(None, (positions.location(span, files) for span in spans if span))
        return [lsp.Location(self.uri_of(path), range_) for path, range_ in found]

    def note_text(self, uri: str, text: str | None) -> None:
        self.uris[_path_of(uri)] = uri
        self.files.change(_path_of(uri), text)
        self.check_soon()

    def check_soon(self) -> None:
        if self._next_check:
            self._next_check.cancel()
        self._next_check = asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._check)

    def _check(self) -> None:
        found: dict[Path, list[lsp.Diagnostic]] = {path: [] for path in (*self._with_problems, *self.files.buffers)}
        positions = self.positions
        for diagnostic, files in self.files.diagnostics():
            if place := diagnostic.span and positions.location(diagnostic.span, files):
                path, range_ = place
                if (shown := self._shown(diagnostic, range_, files)) not in found.setdefault(path, []):
                    found[path].append(shown)
        self._with_problems = {path for path, diagnostics in found.items() if diagnostics}
        for path, diagnostics in found.items():
            self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(self.uri_of(path), diagnostics))

    def _shown(self, diagnostic: Diagnostic, range_: lsp.Range, files: SourceFiles) -> lsp.Diagnostic:
        related = [
            lsp.DiagnosticRelatedInformation(location, label)
            for span, label in diagnostic.related
            for location in self.locations([span], files)
        ]
        message = "\n".join(filter(None, [diagnostic.title, diagnostic.hint]))
        severity = _SEVERITIES[diagnostic.severity]
        return lsp.Diagnostic(range_, message, severity, source="rulewright", related_information=related or None)


def _path_of(uri: str) -> Path:
    """A text that was never saved, or that is an old version of a file, gets a name in a folder of its own."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(path or f"/(unsaved)/{quote(uri, safe='')}/untitled.rules").resolve()


server = RulesServer()


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def _typed(params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams) -> None:
    server.note_text(params.text_document.uri, server.workspace.get_text_document(params.text_document.uri).source)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: lsp.DidCloseTextDocumentParams) -> None:
    server.note_text(params.text_document.uri, None)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(_: lsp.DidSaveTextDocumentParams | lsp.DidChangeWatchedFilesParams) -> None:
    server.files.forget()
    server.check_soon()


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", "{"]))
def _completion(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    word = server.positions.word_at(_path_of(params.text_document.uri), params.position)
    return completions(word, server.files.index_around(word))


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def _hover(params: lsp.HoverParams) -> lsp.Hover | None:
    word, index = server.word_at(params)
    text = "\n\n---\n\n".join(filter(None, (described(meaning, index) for meaning in meanings_of(word, index))))
    range_ = server.positions.range(_path_of(params.text_document.uri), word)
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, text), range_) if text else None


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def _definition(params: lsp.DefinitionParams) -> list[lsp.Location]:
    word, index = server.word_at(params)
    return server.locations((meaning.span for meaning in meanings_of(word, index)), index.files)


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def _references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    word, index = server.word_at(params)
    meanings = meanings_of(word, index)[:1]
    uses = server.locations((use for meaning in meanings for use in uses_of(meaning, index)), index.files)
    declarations = server.locations((meaning.span for meaning in meanings), index.files)
    return [use for use in uses if params.context.include_declaration or use not in declarations]


@server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _symbols(params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
    path = _path_of(params.text_document.uri)
    return outline(path, sound_declarations(source_at(path, server.files.buffers)), server.positions)


@server.feature(lsp.TEXT_DOCUMENT_FORMATTING)
def _formatting(params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit] | None:
    path, positions = _path_of(params.text_document.uri), server.positions
    files = SourceFiles({"": path.parent}, unsaved=server.files.buffers)
    try:
        result = saved_like(original := files.read(path.name), formatted(files.source(path.name)))
    except CompileError:
        return None  # The error is already on show.
    whole = lsp.Range(lsp.Position(0, 0), positions.end_of_line(path, len(positions.lines(path)) - 1))
    return [lsp.TextEdit(whole, result.decode())] if result != original else []
