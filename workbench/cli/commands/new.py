"""`rulewright new`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...project.catalogue import GAME_FILE, VARIANT_FILE, starters
from ...runtime.errors import RulesError
from ...runtime.files import writing_to
from ..options import AsJson
from ..output import command_line, show, show_json

NAME = "new"


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to start it in.")],
    game: Annotated[str | None, typer.Option("--variant-of", metavar="GAME", help="Start a variant of this.")] = None,
    starter: Annotated[
        str | None, typer.Option("--from", metavar="STARTER", help=f"Start from a small game: {', '.join(starters())}.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Start a game, or a variant of one, that already plays."""
    from ...starters import copy_of_starter, new_game, new_variant

    name = folder.resolve().name
    file = folder / (GAME_FILE if game is None else VARIANT_FILE)
    if starter is None:
        _create(folder, {file.name: (new_game(name) if game is None else new_variant(name, game)).encode()})
    elif game is None:
        _create(folder, copy_of_starter(name, starter))
    else:
        raise RulesError("error: --from starts a game, and --variant-of a variant\n  leave one of them out")
    # A bare name could be taken for a bundled game or variant.
    here = str(folder) if len(folder.parts) != 1 or folder.is_absolute() else f"./{folder}"
    subject = [here] if game is None else [game, "--variant", here]
    last = command_line("print", here, "-o", "printed") if game is None else command_line("diff", *subject)
    steps = [command_line("play", *subject), command_line("test", *subject), last]
    if as_json:
        show_json({"file": str(file), "next": steps})
    else:
        show("\n  ".join([f"Wrote {file}. Edit it, and try:", *steps]))


def _create(folder: Path, files: dict[str, bytes]) -> None:
    with writing_to(folder):
        if existing := [
            *sorted(folder.glob("*.rules")),
            *(folder / name for name in files if (folder / name).exists()),
        ]:
            raise RulesError(f"error: {existing[0]} is already there, so nothing was written\n  name a new folder")
        for name, data in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            with (folder / name).open("xb") as stream:
                stream.write(data)
