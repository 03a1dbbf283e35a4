"""What is shown beside the editor: problems, the rulebook, the reference and the components."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from cachetools import LRUCache
from msgspec import Struct

from ..compiler.diagnostics import CompileError, Diagnostic, Span
from ..compiler.marked import At
from ..compiler.sources import SourceFiles
from ..project import Rules
from .context import Context
from .protocol import RulesMessage
from .values import Declined, Place

if TYPE_CHECKING:
    from ..press.book.illustrations import Illustrations

FACES_AT_ONCE = 24


class Related(Struct):
    text: str
    place: Place


class Problem(Struct):
    severity: Literal["error", "warning"]
    title: str
    hint: str
    place: Place | None
    related: list[Related]


def problem_of(diagnostic: Diagnostic, sources: SourceFiles, context: Context) -> Problem:
    def place(span: Span | None) -> Place | None:
        return context.place(span, sources) if span else None

    related = [Related(label, found) for span, label in diagnostic.related if (found := place(span))]
    title, hint = context.plain(diagnostic.title), context.plain(diagnostic.hint)
    return Problem(diagnostic.severity, title, hint, place(diagnostic.span), related)


class Check(RulesMessage):
    """What the language server finds, from the same compilation that the previews use."""

    project: str

    def answer(self, context: Context) -> list[Problem]:
        from ..editor.server.problems import problems_of

        try:
            project = context.project(self.project)
        except CompileError as failure:  # It is a variant, and its game is nowhere to be found.
            sources = SourceFiles({"": context.folder.root})
            return [problem_of(each, sources, context) for each in failure.diagnostics]
        found = problems_of(project, {}, lambda: context.loaded(self.project))
        return [problem_of(each, found.sources, context) for each in found.diagnostics]


class Page(Struct):
    html: str
    is_draft: bool  # Its pictures and worked examples are those of the rules before.
    fixed: list[At]  # the numbers that are only typed in words, and so should not look as if they could change


def _fixed_numbers(rules: Rules) -> list[At]:
    from .edits.numerals import Numerals

    numerals = Numerals(rules.model)
    return [*filter(numerals.is_fixed, numerals.found)]


def _slow_parts() -> LRUCache[str, tuple[Illustrations, list[At]]]:
    """Of each project's last whole rulebook, for its drafts."""
    return LRUCache(4)


class Rulebook(RulesMessage):
    """The rulebook. Its pictures need a new engine, which is slow, so after an edit a draft comes first."""

    project: str
    may_be_draft: bool = False

    def answer(self, context: Context) -> Page:
        from ..press.kit import illustrations_of, web_rulebook

        kept = context.kept(_slow_parts)
        if is_draft := self.may_be_draft and self.project in kept:
            rules = context.loaded(self.project, examples=False)
        else:
            rules = context.rules(self.project)
            kept[self.project] = illustrations_of(rules), _fixed_numbers(rules)
        pictures, fixed = kept[self.project]
        return Page(web_rulebook(rules, pictures, marked=True).decode(), is_draft, fixed)


class Reference(RulesMessage):
    project: str

    def answer(self, context: Context) -> Page:
        from ..press.kit import web_reference

        rules = context.rules(self.project)
        return Page(web_reference(rules, marked=True).decode(), False, _fixed_numbers(rules))


class Part(Struct):
    title: str
    count: int
    note: str
    picture: str  # SVG


class DeckInfo(Struct):
    name: str
    title: str
    designs: int


class Box(Struct):
    parts: list[Part]
    decks: list[DeckInfo]
    gaps: list[Problem]  # what would not reach the players
    faces_at_once: int = FACES_AT_ONCE


class Components(RulesMessage):
    project: str

    def answer(self, context: Context) -> Box:
        from ..presentation.looks.decks import decks_of
        from ..press.book.inventory import inventory

        rules = context.loaded(self.project, examples=False)
        model, look = rules.model, rules.look
        return Box(
            [Part(part.title, part.count, part.note, part.picture) for part in inventory(model, look)],
            [DeckInfo(deck.name, deck.title, len(deck.cards)) for deck in decks_of(model, look)],
            [problem_of(gap, rules.sources, context) for gap in model.components.gaps],
        )


class CardFace(Struct):
    name: str
    title: str
    words: str  # for those who cannot see the picture
    copies: int
    picture: str  # SVG
    place: Place | None


class Faces(RulesMessage):
    """Some of a deck's cards, as they will print."""

    project: str
    deck: str
    start: int = 0

    def answer(self, context: Context) -> list[CardFace]:
        from ..compiler.markup import unmarked
        from ..press.faces import CardFaces

        rules = context.loaded(self.project, examples=False)
        faces = CardFaces.of(rules.model, rules.look)
        if not (decks := [deck for deck in faces.decks if deck.name == self.deck]):
            raise Declined("There is no such deck.")
        cards = {(self.deck, card.name): card for card in decks[0].cards[self.start :][:FACES_AT_ONCE]}
        svgs = faces.svgs([*cards])
        return [
            CardFace(
                card.name,
                card.title,
                unmarked(card.words),
                card.copies,
                svgs[key].decode(),
                context.place(card.span, rules.sources),
            )
            for key, card in cards.items()
        ]


class NumberInfo(Struct):
    name: str
    title: str
    value: int


class Facts(Struct):
    """What the forms for printing and for the lab have to offer."""

    fewest_players: int
    most_players: int
    has_cards: bool
    has_trained_bot: bool
    numbers: list[NumberInfo]  # the settings and cells
    measures: list[str]  # The first is the length of a game.


class Survey(RulesMessage):
    project: str

    def answer(self, context: Context) -> Facts:
        from ..bots import has_model
        from ..playtest.statistics.figures import LENGTH
        from .edits.assignments import Assignables

        model = (rules := context.rules(self.project)).model
        numbers = (each for _, each in Assignables(model).numbers())
        return Facts(
            model.fewest_players,
            model.most_players,
            any(each.form == "cards" for each in model.components.box),
            has_model(rules.game),
            [NumberInfo(each.name, each.title((), rules.look), each.value) for each in numbers],
            [LENGTH, *model.measures],
        )
