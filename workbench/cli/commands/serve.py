"""`rulewright serve`"""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from ... import pages
from ...bots import model_for
from ...extras import require
from ...project import Address, Rules
from ...project.catalogue import bundled_games
from ..options import Players, Seed, Settings, Variants, parse_settings
from ..output import remark, show
from ..seats import ModelFile

NAME = "serve"


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="A game to offer first: a bundled name, a folder or a file.")
    ] = None,
    port: Annotated[int, typer.Option("--port", min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="Listen here. By default, only this machine can connect.")
    ] = "127.0.0.1",
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="Where players reach the table through a proxy or tunnel."),
    ] = None,
    data: Annotated[Path | None, typer.Option("--data", metavar="FILE", help="The database of tables.")] = None,
    model: ModelFile = None,
    variants: Variants = None,
    settings: Settings = None,
    players: Players = None,
    seed: Seed = None,
) -> None:
    """Play in the browser, with friends and bots, and change the rules as you play."""
    if game is None and (variants or settings):
        raise typer.BadParameter("this needs a GAME", param_hint="--variant" if variants else "--set")
    if game is None and model:
        raise typer.BadParameter("this needs a GAME", param_hint="--model")
    if not host.strip():  # To a socket, this is every address.
        raise typer.BadParameter("the address is empty", param_hint="--host")
    origin = None if url is None else _origin(url)
    require("table")
    from platformdirs import user_data_path

    from ...table.offer import Offer
    from ...table.web.server import serve

    first = []
    if game is not None:
        rules = Rules.find(game, variants or (), parse_settings(settings))
        rules.game.start(players)  # A mistake is better met here than in the lobby.
        if model:
            model_for(rules.game, model)
        first.append(replace(Address.of(rules), model=str(model.absolute()) if model else None))
    others = [Address(name) for name in bundled_games() if all(name != address.game for address in first)]
    database = (data or user_data_path("rulewright") / "tables.sqlite").expanduser().absolute()

    def announce(link: str, is_open: bool) -> None:
        remark(f"Tables are kept in {database}. Ctrl-C stops the server.")
        if is_open and not link.startswith("https:"):
            remark("Other machines can connect, and nothing is encrypted: use a network that you trust.")
        try:
            pages.require()
        except pages.PagesNotBuilt as error:  # Programs can use the server all the same.
            remark(str(error))
        remark("Open the host's link, and keep it to yourself:")
        show(link)

    serve(Offer([*first, *others], bool(first), players, seed, origin), database, host, port, announce)


def _origin(url: str) -> str:
    """As a browser writes it."""
    try:
        parts = urlsplit(url.lower())
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and not (parts.path.strip("/") or parts.query or parts.fragment or parts.username):
            return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if parts.port == usual_port else parts.netloc}"
    except (KeyError, ValueError):
        pass
    raise typer.BadParameter("write it like https://games.example.org, with no path", param_hint="--url")
