"""The cards of a spreadsheet that no rules file describes."""

from __future__ import annotations

from pathlib import Path
from zlib import crc32

from ...compiler.diagnostics import Report
from ...compiler.sheets.cards import read_cards
from ...compiler.sheets.choices import Choices
from ...presentation.looks import Look
from ...presentation.looks.colours import SERIES
from ...presentation.looks.decks import Card, Deck
from ...words import spoken
from ..options import Options
from ..stamp import Stamp, fingerprint
from .cards import print_cards


def print_spreadsheet(
    path: Path, options: Options, report: Report, choices: Choices | None = None
) -> tuple[dict[str, bytes], str]:
    """The files, and a line that says which column was taken for what."""
    deck, mapping = _deck_of(path, choices or Choices(), report)
    # From the cards, because a workbook's bytes change whenever it is saved.
    code = fingerprint([(card.title, card.copies, card.stats, card.text) for card in deck.cards])[:6]
    return print_cards([deck], Look(), Stamp(deck.title, code), options, report), mapping


def _deck_of(path: Path, choices: Choices, report: Report) -> tuple[Deck, str]:
    sheet = read_cards(path, choices)
    report.warnings.update(dict.fromkeys(sheet.warnings))
    colours = _colours_of({card.columns.get("type", "") for card in sheet.cards})
    cards = [
        Card(
            card.key,
            card.name,
            card.copies,
            [(label.replace("_", " "), value) for label, value in card.columns.items() if value],
            [card.text] if card.text else [],
            colours[card.columns.get("type", "")],
            card.places.get("text") or card.places["name"],
        )
        for card in sheet.cards
    ]
    return Deck("cards", spoken(choices.tab or path.stem), cards, SERIES[0]), sheet.mapping


def _colours_of(types: set[str]) -> dict[str, str]:
    """A colour for each type of card. It goes by the name, so that moving rows about changes no card."""
    colours: dict[str, str] = {}
    for name in sorted(types):
        start = crc32(name.encode()) % len(SERIES)
        choices = SERIES[start:] + SERIES[:start]
        colours[name] = next((colour for colour in choices if colour not in colours.values()), choices[0])
    return colours
