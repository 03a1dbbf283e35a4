"""A print's cards: which ones, in what size and layout, and the files that are made of them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...compiler.diagnostics import Report, did_you_mean, error
from ...presentation.faces.arranging import Printing
from ...presentation.looks import Look
from ...presentation.looks.decks import Deck
from ...presentation.looks.hints import card_size
from ...presentation.looks.layout import layout_of
from ...words import loosely
from ..faces import CardFaces
from ..faces.grids import grids_to_import
from ..options import Options
from ..stamp import Stamp
from . import versions
from .card_sheets import on_paper
from .makers import card_images, shop_pdfs

MOST_CARDS = 5_000


def faces_for(decks: list[Deck], look: Look, stamp: Stamp, options: Options, report: Report) -> CardFaces:
    """With the size, layout and fonts that were chosen at the printer."""
    if options.card_size:
        decks = [replace(deck, size=card_size(options.card_size)) for deck in decks]
    if options.layout:
        decks = [
            replace(deck, cards=[replace(card, layout=layout_of(options.layout, (), deck.size)) for card in deck.cards])
            for deck in decks
        ]
    fonts = tuple(map(look.album.add_font_file, options.fonts))
    return CardFaces(decks, Printing(look, stamp.title, stamp.code, options.low_ink, fonts), report)


def print_cards(decks: list[Deck], faces: CardFaces, stamp: Stamp, options: Options) -> dict[str, bytes]:
    decks, report = [*_chosen(decks, options.cards)] if options.cards else decks, faces.report
    if (count := sum(deck.count for deck in decks)) > MOST_CARDS:
        raise error(f"there are {count:,} cards; at most {MOST_CARDS:,} can be printed at once", None)
    wanted = decks
    if options.changed_since:
        wanted = versions.changed_since(options.changed_since, decks, faces, report, is_whole=not options.cards)
    files = {versions.RECORD: versions.record_of(decks, faces, stamp)}
    if wanted:
        files["cards.pdf"] = on_paper(wanted, faces, stamp, options)
    if options.tabletop:
        files.update(grids_to_import(decks, faces))
    if "images" in options.exports:
        files.update(card_images(wanted, faces, options))
    if "shop" in options.exports:
        files.update(shop_pdfs(wanted, faces, stamp, options))
    return files


def _chosen(decks: list[Deck], names: tuple[str, ...]) -> Iterator[Deck]:
    """A name may be that of a card, a type or a deck."""
    wanted, known = {loosely(name) for name in names}, dict[str, str]()
    for deck in decks:
        cards = []
        for card in deck.cards:
            own = {loosely(each): each for each in (deck.name, deck.title, card.type, card.name, card.title)}
            known |= own
            cards += [card] if wanted & own.keys() - {""} else []
        if cards:
            yield replace(deck, cards=cards)
    for name in names:
        if not known.get(loosely(name)):
            raise error(f"there is no card, type or deck called `{name}`", None, did_you_mean(name, known.values()))
