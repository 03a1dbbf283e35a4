"""Cards as data: the decks of a game, and what each card says."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import cycle, groupby

from ...compiler.diagnostics import Span
from ...compiler.manual import Article
from ...compiler.marked import RowMark, concat
from ...compiler.markup import unmarked
from ...compiler.model import Model
from ...compiler.syntax import nodes
from ...compiler.types import TRUTH, Field, Kind, Thing, Type, bare
from . import Look
from .art import ArtFinder
from .colours import SERIES
from .hints import CARD_SIZES, Size
from .layout import Layout, layout_of, names_in

# Prose with these tags is for the player aid, the rulebook or whoever keeps the rules.
NOT_ON_CARDS = {"aid", "ruling", "note"}


@dataclass(frozen=True)
class CardDesign:
    """What all the copies of a card show."""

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
    back: str | None = None  # in place of its deck's
    fonts: tuple[str, ...] = ()
    layout: Layout | None = None  # by default, the default one
    quoted: Mapping[nodes.Expr, str] = field(default_factory=dict)  # what each expression of its layout gives

    @property
    def type(self) -> str:
        return dict(self.stats).get("type", "")

    def facts(self, look: Look) -> list[str]:
        """Its figures and its copies, as a book lists them."""
        figures = [concat(stat, " ") for stat in self.stats]
        return figures + [look.standing("# copies", self.copies)] * (self.copies > 1)

    @property
    def words(self) -> str:
        return "\n".join(
            [self.title, *self.text, *(part for stat in self.stats for part in stat), *self.quoted.values()]
        )

    @property
    def described(self) -> str:
        """For a message."""
        name = unmarked(self.title or " ".join(self.text)).partition("\n")[0][:60]
        return f"the card “{name}”" if name else "a card with no name"


@dataclass(frozen=True)
class Deck:
    name: str
    title: str
    cards: list[CardDesign]
    colour: str
    size: Size = CARD_SIZES["poker"]
    icon: str | None = None
    back: str | None = None
    fonts: tuple[str, ...] = ()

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
        size, title = style.card_size or look.game.card_size or CARD_SIZES["poker"], look.title_of(kind)
        plain, cards = CardDesign(kind.name, title, 0, [], [], colour, kind.span, style.icon, style.picture), []
        for component in components:
            for design in component.designs:
                card = _card(design.row, model, look, words, colour) if design.row else plain
                card = replace(card, copies=component.copies(design) if design.row else component.count)
                cards.append(_laid_out(card, design.row or kind, size, model, look))
        back, fonts = style.back or look.game.back, style.font or look.game.font
        decks.append(Deck(kind.name, title, cards, colour, size, style.icon, back, fonts))
    return decks


def cards_of(rows: list[Thing], model: Model, look: Look) -> list[CardDesign]:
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


def _laid_out(card: CardDesign, subject: Kind | Thing, size: Size, model: Model, look: Look) -> CardDesign:
    """A card's boxes change those of the game's look, unless it has a layout of its own."""
    style, row = look.style(subject), subject if isinstance(subject, Thing) else None
    layout = layout_of(style.layout or look.game.layout, (() if style.layout else look.game.boxes) + style.boxes, size)
    quoted = {figure: _said_by(figure, row, model, look) for figure in layout.expressions}
    finder = ArtFinder(look.album, row.kind.span if row else subject.span)
    quoted |= {figure: finder.written(quoted[figure], subject.span) or "" for figure in layout.pictures}
    title, fonts = "" if row and row.is_nameless else card.title, style.font or look.game.font
    return replace(card, title=title, back=style.back, fonts=fonts, layout=layout, quoted=quoted)


def _said_by(figure: nodes.Expr, row: Thing | None, model: Model, look: Look) -> str:
    if row and isinstance(figure, nodes.Name) and (column := row.kind.find_field(figure.text)) and not column.key:
        return _cell(column, row, model, look)
    figures = model.components.figures
    return _titled(figures.words(figure, row), figures.type_of(figure, row), look)


def _cell(column: Field, row: Thing, model: Model, look: Look) -> str:
    """A cell that was left blank says nothing, though the rules read it as 0."""
    words = model.components.figures.cell_words(column, row)
    return "" if column.is_blank(row.index) and words == "0" else _titled(words, column.type, look)


def _titled(value: str, type_: Type, look: Look) -> str:
    """A figure that names a row gives its printed title. Rows of different kinds may share a name."""
    rows = kind.root.numbered if isinstance(kind := bare(type_), Kind) and value in look.things else []
    return next((look.title_of(row) for row in rows if row.name == value), value)


def _card(row: Thing, model: Model, look: Look, words: _Words, colour: str) -> CardDesign:
    style, figures = look.style(row), model.components.figures
    paragraphs = [paragraph for article in words.about(row) for paragraph in article.words]
    text = [*dict.fromkeys(paragraph.text for paragraph in paragraphs if not NOT_ON_CARDS & {*paragraph.tags})]
    if not text and style.text:
        text = [figures.words(style.text, row)]
    if style.show is not None:
        stats = [(label, _said_by(figure, row, model, look)) for label, figure in style.show]
    else:
        name_files = {name for figure in (style.picture_from, style.back_from) if figure for name in names_in(figure)}
        stats = [
            (column.name.replace("_", " "), _cell(column, row, model, look))
            for column in words.figures(row.kind)
            if not column.key and column.name not in name_files and not column.is_blank(row.index)
            if (bare(column.type) != TRUTH or column.start_value(row.index))
        ]
    return CardDesign(
        row.name,
        model.marked(look.title_of(row), RowMark(row.kind.name, row.name)),
        figures.copies(row),
        [(look.unit_for(value, label), value) for label, value in stats if value not in ("", "nothing")],
        text,
        style.colour or colour,
        row.span,
        style.icon,
        style.picture,
        row.kind in words.invented or any("ours" in paragraph.tags for paragraph in paragraphs),
    )
