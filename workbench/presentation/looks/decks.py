"""Cards as data: which tables are decks, and what each card says."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle

from ...compiler.diagnostics import Span, error
from ...compiler.manual import Article
from ...compiler.model import Model
from ...compiler.types import TRUTH, Kind, ListOf, Thing, bare
from . import Look
from .colours import SERIES
from .figures import cell_words, columns_of, number_of, words_of
from .hints import CARD_SIZES, Size

# Prose with these tags is for the player aid, the rulebook or whoever keeps the rules.
_NOT_ON_CARDS = {"aid", "ruling", "note"}


@dataclass(frozen=True)
class Card:
    name: str
    title: str
    copies: int
    stats: list[tuple[str, str]]  # a label, and its value
    text: list[str]
    colour: str
    span: Span = field(compare=False)
    icon: str | None = None
    picture: str | None = None
    ours: bool = False  # invented for these rules, not the publisher's


@dataclass(frozen=True)
class Deck:
    name: str
    title: str
    cards: list[Card]
    colour: str
    size: Size = CARD_SIZES["poker"]
    icon: str | None = None
    back: str | None = None

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)


def decks_of(model: Model, look: Look) -> list[Deck]:
    words = _Words(model)
    colours = cycle(dict.fromkeys([look.accent, *SERIES]))
    decks = []
    for kind in model.kinds:
        usual = "cards" if _seems_a_deck(kind, model, words) else None
        if rows := [row for row in kind.rows if (look.style(row).print or usual) == "cards"]:
            style = look.style(kind)
            colour = style.colour or next(colours)
            cards = [_card(row, model, look, words, colour) for row in rows]
            size = style.card_size or look.game.card_size or CARD_SIZES["poker"]
            decks.append(
                Deck(kind.name, look.title_of(kind), cards, colour, size, style.icon, style.back or look.game.back)
            )
    return decks


def cards_of(rows: list[Thing], model: Model, look: Look) -> list[Card]:
    """What these rows would say as cards, whether or not they are in a deck."""
    words = _Words(model)
    return [_card(row, model, look, words, look.accent) for row in rows]


def is_ours(kind: Kind, model: Model) -> bool:
    """Whether the words of a table or board say that its contents are invented."""
    articles = [article for article in model.manual if article.name == kind.name and article.sort == kind.sort]
    return any("ours" in paragraph.tags for article in articles for paragraph in article.words)


class _Words:
    """The articles that speak of each row: the row itself, and its `card`."""

    def __init__(self, model: Model) -> None:
        self.cards = {article.name: article for article in model.manual if article.sort == "card"}
        self.rows = {
            (article.name, part.name): part for article in model.manual for part in article.parts if part.sort == "row"
        }
        self.invented = {kind for kind in model.kinds if any(is_ours(each, model) for each in kind.lineage)}

    def about(self, row: Thing) -> Iterator[Article]:
        if article := self.rows.get((row.kind.name, row.name)):
            yield article
        if card := self.cards.get(row.name):
            yield card
            yield from card.parts


def _seems_a_deck(kind: Kind, model: Model, words: _Words) -> bool:
    names_pieces = any(other.named_after and other.named_after.type is kind for other in model.kinds)
    if kind.sort not in ("table", "kind") or names_pieces:
        return False
    piles = [pile for pile in model.fields if isinstance(pile.type, ListOf) and pile.type.item in kind.lineage]
    return (
        any(re.search("(^c|_c|C)ards?$", each.name) for each in kind.lineage)
        or any(re.search("(deck|hand|discard|pile)s?$", pile.name) for pile in piles)
        or any(article.words or article.sort == "card" for row in kind.rows for article in words.about(row))
    )


def _titled(value: str, look: Look) -> str:
    """A figure that names a row gives its printed title."""
    return look.title_of(look.things[value]) if value in look.things else value


def _card(row: Thing, model: Model, look: Look, words: _Words, colour: str) -> Card:
    style = look.style(row)
    paragraphs = [paragraph for article in words.about(row) for paragraph in article.words]
    text = [*dict.fromkeys(paragraph.text for paragraph in paragraphs if not _NOT_ON_CARDS & {*paragraph.tags})]
    if not text and style.text:
        text = [words_of(style.text, model, row)]
    if style.show is not None:
        stats = [(label, words_of(figure, model, row)) for label, figure in style.show]
    else:
        stats = [
            (column.name.replace("_", " "), cell_words(column, model, row))
            for column in columns_of(row.kind)
            if bare(column.type) != TRUTH or column.start_value(row.index)
        ]
    copies = number_of(style.count, model, row) if style.count else len(row.copies)
    if style.count and copies < 0:
        raise error(f"there cannot be {copies} cards", style.count.span)
    return Card(
        row.name,
        look.title_of(row),
        copies * (model.most_players if style.per_player else 1),
        [(look.unit_for(value, label), _titled(value, look)) for label, value in stats if value not in ("", "nothing")],
        text,
        style.colour or colour,
        row.span,
        style.icon,
        style.picture,
        row.kind in words.invented or any("ours" in paragraph.tags for paragraph in paragraphs),
    )
