"""Puts the page's questions about a text to the language server."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from ..editor import keywords
from .context import Context
from .files import List
from .protocol import EditorMessage, FilesMessage
from .values import Change, Declined, Place

if TYPE_CHECKING:
    from lsprotocol import types as lsp

    from ..editor.server.handlers import RequestHandlers


class Keywords(FilesMessage):
    """The regular expressions by which every highlighter finds them."""

    def answer(self, context: Context) -> dict[str, str]:
        return keywords.PATTERNS


class _Server:
    """The language server, with only the file that is being typed in open."""

    def __init__(self) -> None:
        from ..editor.server.handlers import RequestHandlers

        self._handlers = RequestHandlers()
        self._open: tuple[str, str, object] | None = None

    def reading(self, uri: str, text: str, stamps: object) -> RequestHandlers:
        """It keeps its analysis for as long as no file changes."""
        if self._open != (uri, text, stamps):
            if self._open:
                self._handlers.note_text(self._open[0], None)
            self._handlers.files.forget()
            self._handlers.note_text(uri, text)
            self._open = uri, text, stamps
        return self._handlers


class _AboutText(EditorMessage):
    path: str
    text: str  # It may be ahead of the file.

    def document(self, context: Context) -> tuple[RequestHandlers, lsp.TextDocumentIdentifier]:
        from lsprotocol import types as lsp

        context.loads += 1
        uri = context.folder.path(self.path).as_uri()
        server = context.kept(_Server).reading(uri, self.text, context.folder.stamps())
        return server, lsp.TextDocumentIdentifier(uri)

    def require_saved(self, context: Context) -> None:
        """For a change that is worked out from the text, and would be written over the file."""
        if context.folder.text(self.path) != self.text:
            raise Declined(f"{self.path} differs from what is in the editor, so nothing was changed.", "conflict")


class _AboutWord(_AboutText):
    line: int
    column: int

    @property
    def position(self) -> lsp.Position:
        from lsprotocol import types as lsp

        if not (0 < self.line < 2**31 and 0 <= self.column < 2**31):
            raise Declined("There is no such place in the file.")
        return lsp.Position(self.line - 1, self.column)


class Completion(Struct):
    label: str
    kind: str  # as the protocol calls it, in lower case
    detail: str
    words: str


class Complete(_AboutWord):
    """The names that fit at a place, with the likeliest first."""

    def answer(self, context: Context) -> list[Completion]:
        from lsprotocol import types as lsp

        server, document = self.document(context)
        return [
            Completion(
                item.label,
                lsp.CompletionItemKind(item.kind or 1).name.lower(),
                item.detail or "",
                str(item.documentation or ""),
            )
            for item in server.completion(lsp.CompletionParams(document, self.position))
        ]


class Hover(_AboutWord):
    """What a name means, as Markdown."""

    def answer(self, context: Context) -> str | None:
        from lsprotocol import types as lsp

        server, document = self.document(context)
        found = server.hover(lsp.HoverParams(document, self.position))
        return found.contents.value if found and isinstance(found.contents, lsp.MarkupContent) else None


class FindDefinition(_AboutWord):
    def answer(self, context: Context) -> Place | None:
        from lsprotocol import types as lsp

        server, document = self.document(context)
        for location in server.definition(lsp.DefinitionParams(document, self.position)):
            if name := _name_of(location.uri, context):
                start, end = location.range.start, location.range.end
                return Place(name, start.line + 1, start.character, end.character)
        return None


class Rename(_AboutWord):
    """Changes a name wherever it is written, in the game and in its variants."""

    name: str

    def answer(self, context: Context) -> Change:
        from lsprotocol import types as lsp

        from ..editor.server.navigation import RenameRefused

        self.require_saved(context)
        server, document = self.document(context)
        known = [server.files.project(context.folder.path(each.path)) for each in List().answer(context).projects]
        try:
            renamed = server.rename(lsp.RenameParams(document, self.position, self.name), known)
        except RenameRefused as refusal:
            raise Declined(str(refusal)) from None
        edits = []
        for uri, changes in (renamed.changes or {}).items():
            if (name := _name_of(uri, context)) is None:
                raise Declined("This name is also written in a file outside the workshop’s folder.")
            lines = context.folder.text(name).split("\n")
            for change in sorted(changes, key=lambda change: -change.range.start.character):
                where = server.codec.range_from_client_units(lines, change.range)
                line = lines[where.start.line]
                lines[where.start.line] = line[: where.start.character] + self.name + line[where.end.character :]
            edits.append(context.folder.edit(name, "\n".join(lines)))
        return Change(f"Rename to {self.name}", edits)


class Tidy(_AboutText):
    """Lays the file out as `rulewright fmt` does."""

    def answer(self, context: Context) -> Change:
        from ..compiler.sources import SourceFiles
        from ..editor.formatter import formatted

        self.require_saved(context)
        path = context.folder.path(self.path)
        source = SourceFiles({"": path.parent}, {path.name: self.text.encode()}).source(path.name)
        return Change("Tidy the layout", [context.folder.edit(self.path, formatted(source))])


def _name_of(uri: str, context: Context) -> str | None:
    from ..editor.server.handlers import path_of

    return context.folder.name_of(path_of(uri))
