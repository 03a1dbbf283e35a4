"""`rulewright publish`"""

from __future__ import annotations

import gc
from pathlib import Path
from typing import Annotated

import typer

from ...compiler.diagnostics import CompileError, Report
from ...project import Rules
from ..options import AsJson, GameArgument, Settings, Variants, parse_settings
from ..output import counted, remark, show, show_json
from ..seats import ModelFile
from .print import Paper

NAME = "publish"


def command(
    game: GameArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where the site goes.")] = Path("site"),
    variants: Variants = None,
    settings: Settings = None,
    model: ModelFile = None,
    paper: Annotated[Paper, typer.Option("--paper", case_sensitive=False, help="Of the kit's pages.")] = Paper.a4,
    with_kit: Annotated[bool, typer.Option("--kit/--no-kit", help="Offer the PDF files to print.")] = True,
    as_json: AsJson = False,
) -> None:
    """Write a web site where testers play the game, read its rules, and send you their comments."""
    gc.set_threshold(100_000)  # as for `print`
    from ...press.options import Options
    from ...sharing.publishing import deliver_site, publish

    rules = Rules.find(game, variants or (), parse_settings(settings), examples=True)
    files = publish(rules, Options(paper.value), report := Report(), model=model, with_kit=with_kit)
    deliver_site(output, files)
    if report.warnings:
        remark(f"{CompileError(*report.warnings)}\n")
    size = sum(map(len, files.values()))
    if as_json:
        show_json({"index": str(output / "index.html"), "files": sorted(files), "bytes": size})
        return
    show(output / "index.html")
    remark(f"The site has {counted(len(files), 'file')} and {size / 1e6:.1f} MB. Put the whole folder on a web host.")
    remark("Anyone who can open it can read the rules files and spreadsheets too.")
    remark("To try it here, run `python -m http.server --bind 127.0.0.1` in that folder.")
