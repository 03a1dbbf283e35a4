"""`rulewright print`"""

from __future__ import annotations

import gc
import sys
from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from ...compiler.diagnostics import CompileError, Report
from ...compiler.sheets.choices import Choices
from ...compiler.sources import SHEET_SUFFIXES, Request, SourceFiles
from ...project import Rules
from ...project.catalogue import expanded
from ..options import Settings, Variants, parse_settings
from ..output import remark, show
from ..watching import Watch, run_or_watch

NAME = "print"

_OF_CARDS = ("cards.", "tabletop/", "images/", "shop/", "game.vtt")
_MOST_LISTED = 8  # files of one folder


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


class Export(StrEnum):
    images = "images"
    shop = "shop"
    tts = "tts"
    vtt = "vtt"


class Maker(StrEnum):
    gamecrafter = "gamecrafter"
    makeplayingcards = "makeplayingcards"


def _of_exports(flag: str, help_: str, **details: Any) -> Any:
    return typer.Option(flag, help=help_, case_sensitive=False, rich_help_panel="Exports", **details)


def _of_cards(*flags: str, **details: Any) -> Any:
    return typer.Option(*flags, rich_help_panel="Cards", **details)


def _of_sheets(flag: str, metavar: str, help_: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help_, rich_help_panel="Spreadsheets")


def command(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME", help="A bundled game's name, a folder, a .rules file, a spreadsheet or its address."
        ),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where the files go.")] = Path("print"),
    variants: Variants = None,
    settings: Settings = None,
    players: Annotated[
        int | None, typer.Option("--players", help="For the set-up picture and the aids. By default, the most.")
    ] = None,
    paper: Annotated[Paper, typer.Option("--paper", case_sensitive=False, help="The size of the pages.")] = Paper.a4,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Leave out coloured backgrounds.")] = False,
    only_changes: Annotated[
        bool, typer.Option("--only-changes", help="An expansion: a booklet, and only the new or changed components.")
    ] = False,
    watch: Watch = False,
    card_size: Annotated[
        str | None,
        _of_cards("--card-size", metavar="SIZE", help="poker, bridge, mini, euro, tarot, square, 63x88 or 2.5x3.5in."),
    ] = None,
    bleed: Annotated[
        str, _of_cards("--bleed", metavar="MM", help="Print this far beyond each card's edge, as in 3 or 1/8in.")
    ] = "0",
    layout: Annotated[
        str | None,
        _of_cards(
            "--layout", metavar="NAME", help="edge, corners, full_art, text_only, two_ended, or a sheet's look file."
        ),
    ] = None,
    fonts: Annotated[list[Path] | None, _of_cards("--font", metavar="FILE", help="A font for the cards.")] = None,
    cards: Annotated[
        list[str] | None, _of_cards("--card", metavar="NAME", help="Print only this card, type or deck.")
    ] = None,
    fold: Annotated[bool, _of_cards("--fold", help="Put each back beside its front, to fold over and glue.")] = False,
    back_offset: Annotated[
        str, _of_cards("--back-offset", metavar="RIGHT,DOWN", help="Move the backs, for a printer that misaligns them.")
    ] = "0,0",
    backs: Annotated[bool, _of_cards("--backs/--no-backs", help="Follow each sheet with its backs.")] = True,
    tabletop: Annotated[bool, _of_cards("--tabletop", help="Also make PNG grids for Tabletop Simulator.")] = False,
    changed_since: Annotated[
        Path | None,
        typer.Option(
            "--changed-since",
            metavar="DIR",
            help="Keep that print's rule numbers, list the errata, and print only the cards that differ.",
        ),
    ] = None,
    exports: Annotated[
        list[Export] | None, _of_exports("--export", "Card images, PDFs for a print shop, or a virtual table.")
    ] = None,
    maker: Annotated[Maker | None, _of_exports("--maker", "Take this manufacturer's sizes and bleed.")] = None,
    hosted_at: Annotated[
        str | None, _of_exports("--hosted-at", "Where the folder `tabletop` will be on the web.", metavar="URL")
    ] = None,
    tab: Annotated[str | None, _of_sheets("--tab", "NAME", "The tab that holds the cards.")] = None,
    columns: Annotated[list[str] | None, _of_sheets("--column", "NAME[=HEADING]", "A column to print.")] = None,
    kept: Annotated[
        list[str] | None, _of_sheets("--with", "WHAT", 'Accept "hidden rows", "struck rows", "label rows" or "dates".')
    ] = None,
    left_out: Annotated[
        list[str] | None, _of_sheets("--without", "WHAT", "Leave out such rows, or the column with this heading.")
    ] = None,
    encoding: Annotated[str | None, _of_sheets("--encoding", "NAME", "Of a text file, such as windows-1250.")] = None,
    save_as: Annotated[Path | None, _of_sheets("--save-as", "FILE", "Where the copy of a Google Sheet goes.")] = None,
) -> None:
    """Print the rulebook, reference, player aid, cards, tokens and board; or the cards of a spreadsheet."""
    # Nearly all that the imports and a print build stays alive, so frequent collections would only walk it again.
    gc.set_threshold(100_000)
    # The threads that feed the typesetter write many small files, and would wait 5 ms for Python's lock after each.
    sys.setswitchinterval(0.0002)
    from ...presentation.looks.hints import length
    from ...press.delivery import deliver
    from ...press.expansion import print_expansion
    from ...press.kit import print_game
    from ...press.options import Options
    from ...press.spreadsheet import print_spreadsheet

    wanted = tuple(export.value for export in exports or ())
    _refuse({"--maker": maker and not {"images", "shop"} & {*wanted}}, "--export images or --export shop")
    _refuse({"--hosted-at": hosted_at and "tts" not in wanted}, "--export tts")
    _refuse({"--export tts or vtt": only_changes and {"tts", "vtt"} & {*wanted}}, "a whole game, not --only-changes")
    if hosted_at and not hosted_at.casefold().startswith(("https://", "http://")):
        raise typer.BadParameter("give an address that starts with https://", param_hint="--hosted-at")
    look_file = expanded(layout) if layout and layout.casefold().endswith(".rules") else None
    options = Options(
        *(paper.value, card_size, length(bleed), backs, low_ink, tabletop, changed_since),
        layout=None if look_file else layout,
        fonts=tuple(fonts or ()),
        cards=tuple(cards or ()),
        fold=fold,
        back_offset=_offset(back_offset),
        exports=wanted,
        maker=maker and maker.value,
        hosted_at=hosted_at or (output / "tabletop").resolve().as_uri(),
    )
    choices = Choices(_headings(columns), tab, encoding, tuple(kept or ()), tuple(left_out or ()))
    if game.casefold().startswith(("https://", "http://")):
        from ...project.published import download

        _refuse({"--watch": watch}, "a file, not an address")
        sheet = download(game, output / "downloaded", save_as)
        remark(f"Saved a copy as {sheet}. Rules can read it from their folder.")
    else:
        _refuse({"--save-as": save_as}, "the address of a Google Sheet")
        sheet = expanded(game)

    written: set[Path] = set()
    outside = [*options.fonts, *([look_file.parent] if look_file else [])]
    run = partial(run_or_watch, watch=watch, written=written, named=outside)

    def write(files: Mapping[str, bytes], rules: Rules, report: Report, replacing: tuple[str, ...] = ("",)) -> None:
        deliver(output, files, replacing=replacing, inputs=rules.paths_read())
        written.update(map(output.resolve().joinpath, files))
        _announce(output, files, report)

    def print_rules(rules: Rules) -> None:
        files = (print_expansion if only_changes else print_game)(rules, options, report := Report(), players)
        write(files, rules, report)

    def print_cards(rules: Rules) -> None:
        files, mapping = print_spreadsheet(sheet, options, report := Report(), choices, look_file, rules.sources)
        remark(mapping)
        write(files, rules, report, _OF_CARDS)

    if sheet.suffix.lower() in SHEET_SUFFIXES:
        _refuse(
            {"--variant": variants, "--set": settings, "--players": players, "--only-changes": only_changes},
            "a game, not a spreadsheet",
        )
        folders = {"": sheet.resolve().parent}
        run(lambda: Rules(Request(sheet.name), SourceFiles(folders)), print_cards)
    else:
        flags = {"--tab": tab, "--column": columns, "--with": kept, "--without": left_out, "--encoding": encoding}
        _refuse(flags | {"--layout FILE": look_file}, "a spreadsheet, not a game")
        _refuse({"--changed-since": only_changes and changed_since}, "a whole print, not one with --only-changes")
        find = partial(Rules.find, game, variants or (), parse_settings(settings), examples=True)
        run(find, print_rules)


def _refuse(given: Mapping[str, object], meant_for: str) -> None:
    for flag, value in given.items():
        if value:
            raise typer.BadParameter(f"this is for {meant_for}", param_hint=flag)


def _offset(written: str) -> tuple[float, float]:
    from ...presentation.looks.hints import length

    right, comma, down = written.partition(",")
    if not comma:
        raise typer.BadParameter("give how far right and how far down, as in 1.5,-0.5", param_hint="--back-offset")
    return length(right), length(down)


def _headings(columns: list[str] | None) -> dict[str, str | None]:
    pairs = (column.partition("=") for column in columns or ())
    return {name.strip(): heading.strip() if equals else None for name, equals, heading in pairs}


def _announce(folder: Path, files: Mapping[str, bytes], report: Report) -> None:
    if report.warnings:
        remark(f"{CompileError(*report.warnings)}\n")
    counts = Counter(Path(name).parent for name in files)
    for name in files:
        if Path(name).parent == Path() or counts[Path(name).parent] <= _MOST_LISTED or name.endswith(".json"):
            show(folder / name)
    for inner, count in counts.items():
        if inner != Path() and count > _MOST_LISTED:
            show(f"{folder / inner}: {count:,} files")
