"""Writes the rulebook: goal, components, the game's own sections, then the cards and the glossary."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from ..compiler.constants import in_words
from ..compiler.manual import Article, Paragraph
from ..compiler.model import Model
from ..compiler.syntax import nodes
from ..compiler.types import NUMBER, Field, Kind, Thing, bare
from .decks import decks_of
from .document import (
    Block,
    CardEntry,
    Chapter,
    Component,
    Components,
    Figure,
    Heading,
    Items,
    Passage,
    Rulebook,
    Table,
    Worked,
    passages_in,
    plain,
)
from .illustrations import Illustrations, Scene
from .index import compile_index, set_anchors
from .inventory import inventory
from .looks import Look
from .outline import COMPONENTS, SET_UP, Outline, Topic
from .wording import MARKS, Wording, title_of

# Paragraphs with these tags print in a place of their own, and not where they were written.
_ELSEWHERE = frozenset({"aid", "component", "cost", "goal", "intro", "term"})
# A shorter game gets a title band, and no contents or index: they would be longer than its rules.
_WORDS_FOR_A_BOOK = 600


def write_rulebook(model: Model, outline: Outline, look: Look, wording: Wording, drawn: Illustrations) -> Rulebook:
    chapters = _Writer(model, outline, look, wording, drawn).chapters()
    blurb = [wording.passage(paragraph) for paragraph in outline.tagged("intro")]
    book = Rulebook(model.title, player_count(model), [*outline.variants], blurb, chapters)
    book.legend = {mark: meaning for mark, meaning in MARKS.items() if mark in wording.marks_used}
    set_anchors(chapters)
    passages = (passage for chapter in chapters for block in chapter.blocks for passage in passages_in(block))
    if sum(len(plain(passage.text).split()) for passage in passages) >= _WORDS_FOR_A_BOOK:
        book.has_title_page, book.cover, book.index = True, drawn.cover, compile_index(chapters)
    return book


def player_count(model: Model) -> str:
    fewest, most = model.fewest_players, model.most_players
    return f"{fewest} to {most} players" if most > fewest else f"{most} player{'s' * (most > 1)}"


def running_text(topic: Topic) -> list[Paragraph]:
    return [paragraph for paragraph in topic.paragraphs if _ELSEWHERE.isdisjoint(paragraph.tags)]


def heading_of(topic: Topic, wording: Wording) -> Heading:
    """A first paragraph tagged `[heading]` replaces the one that is made from the name."""
    given = [paragraph for paragraph in running_text(topic)[:1] if "heading" in paragraph.tags]
    title = given[0].text if given else title_of(topic.article.name)
    cost = " ".join(paragraph.text for paragraph in topic.tagged("cost"))
    name = topic.article.name
    return Heading(wording.text((name, "heading"), title), wording.text((name, "cost"), cost) if cost else [])


class _Writer:
    def __init__(self, model: Model, outline: Outline, look: Look, wording: Wording, drawn: Illustrations) -> None:
        self._model, self._outline, self._look, self._wording, self._drawn = model, outline, look, wording, drawn
        self._decks = decks_of(model, look)
        self._chapters: dict[str, Chapter] = {}

    def chapters(self) -> list[Chapter]:
        outline, wording = self._outline, self._wording
        for title, paragraphs in outline.variants.items():
            if paragraphs:
                self._add("In this edition", Heading(wording.compared(title, title)), *self._prose(paragraphs))
        self._add("Goal", *map(wording.passage, outline.tagged("goal")))
        self._add(COMPONENTS, *self._components())
        scenes = [*self._drawn.scenes]
        for title, topics in outline.sections.items():
            for topic in topics:
                self._add(title, *self._topic(topic))
            names = {topic.article.name for topic in topics if isinstance(topic.article.node, nodes.Routine)}
            if self._drawn.set_up and ("setup" in names or (title == SET_UP and not self._model.setup)):
                self._add(title, Figure([self._drawn.set_up]))
            self._add(title, *(self._worked(scene) for scene in scenes if scene.action in names))
            scenes = [scene for scene in scenes if scene.action not in names]
        self._add("Worked examples", *map(self._worked, scenes))
        self._add("Card reference", *self._cards())
        terms = sorted(outline.tagged("term"), key=lambda term: term.text.casefold())
        self._add("Glossary", *(wording.passage(term, labelled=True) for term in terms))
        return [chapter for chapter in self._chapters.values() if chapter.blocks]

    def _add(self, title: str, *blocks: Block) -> None:
        """A section that has the title of a standing chapter, such as "Components", joins it."""
        self._chapters.setdefault(title.casefold(), Chapter(title)).blocks += blocks

    def _components(self) -> Iterator[Block]:
        components = [
            Component(
                self._drawn.add(part.picture) if part.picture else "",
                self._wording.text((part.title, "count"), f"{part.count} × {part.title}"),
                self._wording.text((part.title, "note"), part.note),
            )
            for part in inventory(self._model, self._look)
        ]
        if components:
            yield Components(components)
        if listed := self._outline.tagged("component"):
            yield Items([self._wording.passage(paragraph) for paragraph in listed])

    def _topic(self, topic: Topic) -> Iterator[Block]:
        article, paragraphs = topic.article, running_text(topic)
        if topic.is_action or (article.sort == "rule" and paragraphs and not article.variant):
            yield heading_of(topic, self._wording)
            paragraphs = paragraphs[1:] if paragraphs and "heading" in paragraphs[0].tags else paragraphs
        yield from self._prose(paragraphs)
        if topic.is_action and not paragraphs:
            yield from self._conditions(article)
        if article.sort == "table" and paragraphs and all(deck.name != article.name for deck in self._decks):
            yield from self._table(article)

    def _prose(self, paragraphs: list[Paragraph]) -> Iterator[Block]:
        for are_steps, group in groupby(paragraphs, key=lambda paragraph: "step" in paragraph.tags):
            passages = [(paragraph, self._wording.passage(paragraph)) for paragraph in group]
            if are_steps:
                yield Items([passage for _, passage in passages], numbered=True)
            else:
                yield from (Heading(each.text) if "heading" in words.tags else each for words, each in passages)

    def _conditions(self, action: Article) -> Iterator[Block]:
        """For an action with no words: its refusals, except those that speak of one particular move."""
        assert isinstance(action.node, nodes.Routine)
        passages = [
            self._wording.sentence((action.name, line.name.text), line.refusal.plain, [])
            for line in action.node.body
            if isinstance(line, nodes.Require) and line.refusal
            if all(isinstance(part, str) for part in line.refusal.parts)
        ]
        if passages:
            yield Items(passages)

    def _table(self, article: Article) -> Iterator[Table]:
        kind = next(kind for kind in self._model.kinds if kind.name == article.name)
        rows = [thing for thing in kind.things if thing is thing.copies[0]]
        columns = _columns(kind, rows)
        words = {part.name: " ".join(paragraph.text for paragraph in part.paragraphs) for part in article.parts}
        cells = {"": [row.title for row in rows]}
        if any(len(row.copies) > 1 for row in rows):
            cells["Copies"] = [str(len(row.copies)) for row in rows]
        cells |= {title_of(column.name): [_cell(column, row) for row in rows] for column in columns}
        if any(words.values()):
            cells["Rule"] = [words.get(row.name, "") for row in rows]
        if rows and len(cells) > 1:
            numbers = {"Copies", *(title_of(column.name) for column in columns if bare(column.type) == NUMBER)}
            texts = [
                [self._wording.text((kind.name, row.name, title), column[place]) for title, column in cells.items()]
                for place, row in enumerate(rows)
            ]
            yield Table([*cells], texts, [title in numbers for title in cells])

    def _worked(self, scene: Scene) -> Worked:
        return Worked(scene.title, [*map(self._wording.passage, scene.paragraphs)], scene.pictures)

    def _cards(self) -> Iterator[Block]:
        wording = self._wording
        for deck in self._decks:
            yield Heading(wording.text((deck.name, "deck"), deck.title))
            for card in deck.cards:
                facts = [f"{label} {value}" for label, value in card.stats]
                facts += [f"{card.copies} copies"] * (card.copies > 1)
                passages: list[Passage] = [
                    wording.sentence((card.name, place), words, ["ours"] * (card.ours and place == len(card.text)))
                    for place, words in enumerate(card.text, 1)
                ]
                yield CardEntry(
                    wording.text((deck.name, card.name), card.title),
                    wording.text((deck.name, card.name, "facts"), " · ".join(facts)),
                    passages,
                )


def _columns(kind: Kind, rows: list[Thing]) -> list[Field]:
    """The columns that are filled in and stay so; the others record the state of a game."""
    fields = (field for owner in reversed(kind.lineage) for field in owner.fields.values())
    return [
        field
        for field in fields
        if not field.is_state and not field.is_internal and any(row.index in field.initial for row in rows)
    ]


def _cell(column: Field, row: Thing) -> str:
    if column.key:
        values = ((key.title, column.start_value(row.index, key.index)) for key in column.key.things)
        return ", ".join(f"{title} {in_words(value, column.type)}" for title, value in values)
    value = column.start_value(row.index)
    return "–" if value is None or value == () else in_words(value, column.type)
