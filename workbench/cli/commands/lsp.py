"""`rulewright lsp`"""

from __future__ import annotations

from ...extras import require

NAME = "lsp"


def command() -> None:
    """Serve an editor over standard input and output: errors, completion, hover and go to definition."""
    require("editor")
    from ...editor.server.connection import server

    server.start_io()
