"""The arguments that several commands share."""

from __future__ import annotations

from typing import Annotated

import typer

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A bundled game's name, a folder or a .rules file.")]
Variants = Annotated[list[str] | None, typer.Option("--variant", metavar="NAME_OR_PATH", help="Add a variant.")]
Settings = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change a setting.")]
Players = Annotated[int | None, typer.Option("--players", help="How many play.")]
Seed = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same chance.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def parse_settings(assignments: list[str] | None) -> dict[str, str]:
    settings = {}
    for assignment in assignments or ():
        name, _, value = (part.strip() for part in assignment.partition("="))
        if not name or not value:
            raise typer.BadParameter(f"write NAME=VALUE, not {assignment!r}", param_hint="--set")
        settings[name] = value
    return settings
