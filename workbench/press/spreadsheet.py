"""The cards of a spreadsheet that no rules file describes."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from zlib import crc32

from ..compiler.diagnostics import Report, error
from ..compiler.sheets.cards import SheetCard, read_cards
from ..compiler.sheets.choices import Choices
from ..compiler.sources import SourceFiles
from ..compiler.syntax import nodes
from ..presentation.looks import Look
from ..presentation.looks.art import ART, BACKS, ArtFinder
from ..presentation.looks.colours import SERIES
from ..presentation.looks.decks import CardDesign, Deck
from ..presentation.looks.hints import CARD_SIZES, Style
from ..presentation.looks.layout import Layout, layout_of, names_in
from ..presentation.looks.reading import read_lone_look
from ..presentation.pictures import Album
from ..words import spoken
from .components.cards import faces_for, print_cards
from .components.versions import colours_of_types
from .exports.arrangement import arrange_cards
from .exports.virtual_tables import virtual_tables
from .options import Options
from .stamp import Stamp, fingerprint

_SHARED_BACK = "back"  # the picture that is on the back of every card with none of its own


def print_spreadsheet(
    path: Path,
    options: Options,
    report: Report,
    choices: Choices | None = None,
    look_file: Path | None = None,
    sources: SourceFiles | None = None,
) -> tuple[dict[str, bytes], str]:
    """The files, and a line that says which column was taken for what."""
    sources, choices = sources or SourceFiles({"": path.resolve().parent}), choices or Choices()
    album = Album(sources)
    hints = read_lone_look(look_file, sources, album) if look_file else {}
    style = Style(**hints)
    size = style.card_size or CARD_SIZES["poker"]
    layout = layout_of(style.layout, style.boxes, size)
    shown = {name.replace("_", " "): None for figure in layout.expressions for name in names_in(figure)}
    sheet = read_cards(path, replace(choices, columns={**shown, **choices.columns}))
    report.warnings.update(dict.fromkeys(sheet.warnings))
    finder = ArtFinder(album, sheet.cards[0].places["name"])
    colours = _colours_of(sheet.cards, colours_of_types(options.changed_since) if options.changed_since else {})
    cards = []
    for card in sheet.cards:
        with report.recovering():
            cards.append(_design(card, style.colour or colours[_type_of(card)], style, layout, finder))
    report.stop_on_errors()
    back = style.back or finder.named(_SHARED_BACK, (*BACKS, *ART, ""))
    title = spoken(choices.tab or path.stem)
    deck = Deck("cards", title, cards, style.colour or SERIES[0], size, None, back, style.font)
    texts = [part for card in cards for part in (*card.words.split("\n"), *(label for label, _ in card.stats))]
    icons = finder.icons(texts)
    album.check()
    # From the cards, because a workbook's bytes change whenever it is saved.
    said = [(card.title, card.copies, card.stats, card.text) for card in cards]
    stamp = Stamp(title, fingerprint([*said, *sorted(album.names.values()), *sources.digests().values()])[:6])
    faces = faces_for([deck], Look(None, {None: hints}, album, icons), stamp, options, report)
    files = print_cards(faces.decks, faces, stamp, options)
    return files | virtual_tables(lambda: arrange_cards(faces, str(stamp)), options, report), sheet.mapping


def _design(card: SheetCard, colour: str, style: Style, layout: Layout, finder: ArtFinder) -> CardDesign:
    def picture(column: str, cell: str, folders: tuple[str, ...]) -> str | None:
        return finder.written(cell, card.places[column]) if cell else finder.named(card.name, folders)

    span = card.places.get("text") or card.places["name"]
    cells = {label.replace("_", " "): value for label, value in card.columns.items() if value}
    quoted = {figure: _quoted(figure, cells) for figure in layout.expressions}
    quoted |= {figure: finder.written(quoted[figure], span) or "" for figure in layout.pictures}
    said = CardDesign(card.key, card.name, card.copies, [*cells.items()], [card.text] * bool(card.text), colour, span)
    art, back = picture("art", card.art, ART), picture("back", card.back, BACKS)
    return replace(said, picture=art, back=back, fonts=style.font, layout=layout, quoted=quoted)


def _quoted(figure: nodes.Expr | str, cells: dict[str, str]) -> str:
    """The cells of a bare sheet are only words, so a layout can show them and cannot reckon with them."""
    match figure:
        case str():
            return figure
        case nodes.Name():
            return cells.get(figure.text.replace("_", " ").casefold(), "")
        case nodes.Text():
            return "".join(_quoted(part, cells) for part in figure.parts)
    raise error(
        "with no rules file, a box shows only a column or words", figure.span, "work this out in a column of the sheet"
    )


def _type_of(card: SheetCard) -> str:
    return card.columns.get("type", "").casefold()


def _colours_of(cards: list[SheetCard], earlier: dict[str, str]) -> dict[str, str]:
    """A colour for each type. It goes by the name, so that moving rows changes no card, or by the earlier print."""
    colours = dict(earlier)
    for name in sorted({card.columns.get("type", "") for card in cards}):
        start = crc32(name.encode()) % len(SERIES)
        choices = SERIES[start:] + SERIES[:start]
        colours.setdefault(
            name.casefold(), next((each for each in choices if each not in colours.values()), choices[0])
        )
    return colours
