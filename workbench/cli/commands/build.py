"""`rulewright build`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...project import Rules
from ..options import AsJson, GameArgument, Settings, Variants, parse_settings
from ..output import show, show_json, write_files

NAME = "build"


def command(
    game: GameArgument,
    folder: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write to.")],
    variants: Variants = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Write a game's Python engine and its boards as graphs."""
    from ...project.engines import assemble, build_files

    rules = Rules.find(game, variants or (), parse_settings(settings))
    files = build_files(rules.request, rules.sources, with_graphml=True)
    assemble(files, rules.request, rules.sources)  # An engine that does not load is not worth writing.
    written = [*map(str, write_files(folder, files))]
    if as_json:
        show_json({"files": written})
    else:
        show("\n".join(written))
