"""`rulewright print`"""

from __future__ import annotations

import gc
from collections.abc import Mapping
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from ...compiler.diagnostics import CompileError, Report
from ...compiler.sources import SHEET_SUFFIXES, Request, SourceFiles
from ...project import Rules
from ..options import Settings, Variants, parse_settings
from ..output import remark, show
from ..watching import Watch, run_or_watch

NAME = "print"

_OF_CARDS = ("cards.", "tabletop/")


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


def _of_cards(*flags: str, **details: Any) -> Any:
    return typer.Option(*flags, rich_help_panel="Cards", **details)


def command(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="A bundled game's name, a folder, a .rules file or a spreadsheet.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where the files go.")] = Path("print"),
    variants: Variants = None,
    settings: Settings = None,
    players: Annotated[
        int | None, typer.Option("--players", help="For the set-up picture and the aids. By default, the most.")
    ] = None,
    paper: Annotated[Paper, typer.Option("--paper", case_sensitive=False, help="The size of the pages.")] = Paper.a4,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Leave out coloured backgrounds.")] = False,
    watch: Watch = False,
    card_size: Annotated[
        str | None,
        _of_cards("--card-size", metavar="SIZE", help="poker, bridge, mini, euro, tarot, square, or WxH in mm."),
    ] = None,
    bleed: Annotated[float, _of_cards("--bleed", metavar="MM", help="Print this far beyond each card's edge.")] = 0,
    backs: Annotated[bool, _of_cards("--backs/--no-backs", help="Follow each sheet with its backs.")] = True,
    tabletop: Annotated[bool, _of_cards("--tabletop", help="Also make PNG grids for Tabletop Simulator.")] = False,
    changed_since: Annotated[
        Path | None, _of_cards("--changed-since", metavar="DIR", help="Only the cards that differ from that print.")
    ] = None,
    tab: Annotated[str | None, _of_cards("--tab", metavar="NAME", help="The tab of a spreadsheet.")] = None,
    columns: Annotated[
        list[str] | None, _of_cards("--column", metavar="NAME[=HEADING]", help="A column of a spreadsheet to print.")
    ] = None,
) -> None:
    """Print the rulebook, player aid, cards, tokens and board; or the cards of a spreadsheet."""
    # Nearly all that the imports and a print build stays alive, so frequent collections would only walk it again.
    gc.set_threshold(100_000)
    from ...press.components.spreadsheet import print_spreadsheet
    from ...press.delivery import deliver
    from ...press.kit import print_game
    from ...press.options import Options

    options = Options(paper.value, card_size, bleed, backs, low_ink, tabletop, changed_since)
    sheet = Path(game).expanduser()

    def print_rules(rules: Rules) -> None:
        files = print_game(rules, options, report := Report(), players)
        deliver(output, files)
        _announce(output, files, report)

    def print_cards(_: Rules) -> None:
        files, mapping = print_spreadsheet(sheet, options, report := Report(), tab, _headings(columns))
        remark(mapping)
        deliver(output, files, replacing=_OF_CARDS)
        _announce(output, files, report)

    if sheet.suffix.lower() in SHEET_SUFFIXES:
        _refuse({"--variant": variants, "--set": settings, "--players": players}, "a game, not a spreadsheet")
        run_or_watch(
            lambda: Rules(Request(sheet.name), SourceFiles({"": sheet.resolve().parent})), print_cards, watch=watch
        )
    else:
        _refuse({"--tab": tab, "--column": columns}, "a spreadsheet, not a game")
        find = partial(Rules.find, game, variants or (), parse_settings(settings), examples=True)
        run_or_watch(find, print_rules, watch=watch)


def _refuse(given: Mapping[str, object], meant_for: str) -> None:
    for flag, value in given.items():
        if value:
            raise typer.BadParameter(f"this is for {meant_for}", param_hint=flag)


def _headings(columns: list[str] | None) -> dict[str, str | None]:
    pairs = (column.partition("=") for column in columns or ())
    return {name.strip(): heading.strip() or None for name, _, heading in pairs}


def _announce(folder: Path, files: Mapping[str, bytes], report: Report) -> None:
    if report.warnings:
        remark(f"{CompileError(*report.warnings)}\n")
    for name in files:
        show(folder / name)
