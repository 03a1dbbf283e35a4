"""`rulewright new`"""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ...catalogue import GAME_FILE, VARIANT_FILE
from ...runtime.errors import RulesError
from ..options import AsJson
from ..output import show, show_json, writing_to

NAME = "new"


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to start it in.")],
    game: Annotated[str | None, typer.Option("--variant-of", metavar="GAME", help="Start a variant of this.")] = None,
    as_json: AsJson = False,
) -> None:
    """Start a game, or a variant of one, that already plays."""
    from ...starters import new_game, new_variant

    name = folder.resolve().name
    file = folder / (GAME_FILE if game is None else VARIANT_FILE)
    _create(file, new_game(name) if game is None else new_variant(name, game))
    # A bare name could be taken for a bundled game or variant.
    here = shlex.quote(str(folder) if len(folder.parts) != 1 or folder.is_absolute() else f"./{folder}")
    subject = here if game is None else f"{shlex.quote(game)} --variant {here}"
    steps = [f"rulewright {step} {subject}" for step in ("play", "test", "print" if game is None else "diff")]
    if game is None:
        steps[-1] += " -o printed"
    if as_json:
        show_json({"file": str(file), "next": steps})
    else:
        show("\n  ".join([f"Wrote {file}. Edit it, and try:", *steps]))


def _create(file: Path, text: str) -> None:
    with writing_to(file.parent):
        if existing := sorted(file.parent.glob("*.rules")):
            raise RulesError(f"error: {existing[0]} is already there, so nothing was written\n  name a new folder")
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
