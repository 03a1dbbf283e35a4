"""Cards as data: the decks of a game, and what each card says."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import cycle, groupby

from ...compiler.diagnostics import Span
from ...compiler.manual import Article
from ...compiler.model import Model
from ...compiler.types import TRUTH, Kind, Thing, bare
from . import Look
from .colours import SERIES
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
    printed = [each for each in model.components.box if each.form == "cards"]
    for kind, components in groupby(printed, key=lambda component: component.subject):
        assert isinstance(kind, Kind)
        style = look.style(kind)
        colour = style.colour or next(colours)
        cards = [
            replace(_card(design.row, model, look, words, colour), copies=component.copies(design))
            if design.row
            else Card(kind.name, look.title_of(kind), component.count, [], [], colour, kind.span, style.icon)
            for component in components
            for design in component.designs
        ]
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
        self.figures = cache(model.components.fields.figures)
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


def _titled(value: str, look: Look) -> str:
    """A figure that names a row gives its printed title."""
    return look.title_of(look.things[value]) if value in look.things else value


def _card(row: Thing, model: Model, look: Look, words: _Words, colour: str) -> Card:
    style, figures = look.style(row), model.components.figures
    paragraphs = [paragraph for article in words.about(row) for paragraph in article.words]
    text = [*dict.fromkeys(paragraph.text for paragraph in paragraphs if not _NOT_ON_CARDS & {*paragraph.tags})]
    if not text and style.text:
        text = [figures.words(style.text, row)]
    if style.show is not None:
        stats = [(label, figures.words(figure, row)) for label, figure in style.show]
    else:
        stats = [
            (column.name.replace("_", " "), figures.cell_words(column, row))
            for column in words.figures(row.kind)
            if not column.key and (bare(column.type) != TRUTH or column.start_value(row.index))
        ]
    return Card(
        row.name,
        look.title_of(row),
        len(row.copies),
        [(look.unit_for(value, label), _titled(value, look)) for label, value in stats if value not in ("", "nothing")],
        text,
        style.colour or colour,
        row.span,
        style.icon,
        style.picture,
        row.kind in words.invented or any("ours" in paragraph.tags for paragraph in paragraphs),
    )
