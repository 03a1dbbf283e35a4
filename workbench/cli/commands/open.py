"""`rulewright open`"""

from __future__ import annotations

from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from ... import pages
from ...extras import require
from ...project.catalogue import expanded
from ...runtime.errors import RulesError
from ...runtime.files import writing_to
from ..output import remark, show

NAME = "open"


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="[FOLDER]", help="Where your games are kept. It is made if need be.")
    ] = Path(),
    port: Annotated[
        int | None, typer.Option("--port", min=0, max=65535, metavar="N", help="By default, one that is free.")
    ] = None,
    has_browser: Annotated[bool, typer.Option("--browser/--no-browser", help="Open the link in a browser.")] = True,
) -> None:
    """Open the workshop in your browser: make a house rule, an expansion or a game, try it and print it."""
    require("table", "editor", purpose="the workshop")
    pages.require()
    import webbrowser

    from ...workshop.folder import Folder
    from ...workshop.local.server import serve
    from ...workshop.values import Declined

    if (folder := expanded(folder)).is_file():
        raise RulesError(f"error: {folder} is a file\n  name the folder that it is in")
    with writing_to(folder):
        own = Folder(folder)
    try:
        own.stamps()
    except Declined as declined:
        raise RulesError(f"error: {own.root}: {declined}\n  as in: rulewright open my-games") from None

    def announce(link: str) -> None:
        remark(f"The workshop is open on {own.root}. Keep its link to yourself. Ctrl-C closes it.")
        show(link)
        if has_browser:  # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[link], daemon=True).start()

    serve(own.root, port, announce)
