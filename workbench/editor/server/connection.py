"""Connects the handlers to an editor. It has one thread, because the parser keeps state."""

from __future__ import annotations

import asyncio
from functools import partial
from pathlib import Path

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from ...compiler.limits import LANGUAGE_VERSION
from ...compiler.sources import SHEET_SUFFIXES
from ...presentation.pictures import PICTURE_SUFFIXES
from .handlers import RequestHandlers
from .navigation import RenameRefused

_PAUSE_SECONDS = 0.3  # Checking waits for a pause in the typing.
_SUFFIXES = [suffix[1:] for suffix in (".rules", *SHEET_SUFFIXES, *PICTURE_SUFFIXES)]
_WATCHED = f"**/*.{{{','.join([*_SUFFIXES, *map(str.upper, _SUFFIXES)])}}}"


class RulesServer(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, because pygls applies a partial change to lines that also end at U+2028 and form feeds.
        sync = lsp.TextDocumentSyncKind.Full
        super().__init__("rulewright", f"language {LANGUAGE_VERSION}", text_document_sync_kind=sync)
        self._watched: set[Path | None] = set()
        self._next_check: asyncio.TimerHandle | None = None

    def check_soon(self) -> None:
        if self._next_check:
            self._next_check.cancel()
        self._next_check = asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._check)

    def _check(self) -> None:
        for diagnostics in handlers.diagnostics():
            self.text_document_publish_diagnostics(diagnostics)
        self._watch(handlers.files.folders())

    def _watch(self, folders: set[Path]) -> None:
        """Asks to hear of changes that other programs make. Some editors can watch only their own workspace."""
        workspace = self.client_capabilities.workspace
        able = workspace.did_change_watched_files if workspace else None
        if not (able and able.dynamic_registration):
            return
        wanted: set[Path | None] = {*folders} if able.relative_pattern_support else {None}
        for folder in wanted - self._watched:
            watcher = lsp.FileSystemWatcher(lsp.RelativePattern(folder.as_uri(), _WATCHED) if folder else _WATCHED)
            options = lsp.DidChangeWatchedFilesRegistrationOptions([watcher])
            registration = lsp.Registration(f"watch {folder}", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            self.client_register_capability(lsp.RegistrationParams([registration]))
        self._watched |= wanted


handlers, server = RequestHandlers(), RulesServer()


@server.feature(lsp.INITIALIZED)
def _initialized(_: lsp.InitializedParams) -> None:
    handlers.codec = server.workspace.position_codec


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def _typed(params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams) -> None:
    handlers.note_text(params.text_document.uri, server.workspace.get_text_document(params.text_document.uri).source)
    server.check_soon()


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: lsp.DidCloseTextDocumentParams) -> None:
    handlers.note_text(params.text_document.uri, None)
    server.check_soon()


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(_: lsp.DidSaveTextDocumentParams | lsp.DidChangeWatchedFilesParams) -> None:
    handlers.files.forget()
    server.check_soon()


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
def _rename(params: lsp.RenameParams) -> lsp.WorkspaceEdit:
    try:
        return handlers.rename(params)
    except RenameRefused as refusal:
        raise JsonRpcException(str(refusal), lsp.LSPErrorCodes.RequestFailed) from None


# pygls sets attributes on each handler, which a bound method does not allow.
_TRIGGERS = lsp.CompletionOptions(trigger_characters=[".", "{"])
server.feature(lsp.TEXT_DOCUMENT_COMPLETION, _TRIGGERS)(partial(handlers.completion))
server.feature(lsp.TEXT_DOCUMENT_HOVER)(partial(handlers.hover))
server.feature(lsp.TEXT_DOCUMENT_DEFINITION)(partial(handlers.definition))
server.feature(lsp.TEXT_DOCUMENT_REFERENCES)(partial(handlers.references))
server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(partial(handlers.symbols))
server.feature(lsp.TEXT_DOCUMENT_FORMATTING)(partial(handlers.formatting))
