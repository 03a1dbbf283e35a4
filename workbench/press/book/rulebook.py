"""Writes the rulebook: goal, components, the game's own sections, then the cards and the glossary."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ...compiler.manual import Article, Paragraph
from ...compiler.marked import At, ConditionMark, NumberMark, WordsMark, concat
from ...compiler.markup import unmarked
from ...compiler.model import Model
from ...compiler.syntax import nodes
from ...presentation.looks import Look
from ...presentation.looks.decks import CardDesign, decks_of
from ...words import for_sorting, title_of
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
    Picture,
    Rulebook,
    Worked,
    passages_in,
    plain,
)
from .forms import forms_of
from .illustrations import Drawn, DrawnExample, Illustrations
from .index import compile_index, landmarks_of, set_anchors
from .inventory import form_part, inventory
from .outline import COMPONENTS, SET_UP, Outline, Topic
from .prose import blocks_of, layout_of
from .tables import table_of
from .wording import Wording

# Paragraphs with these tags print in a place of their own, and not where they were written.
_ELSEWHERE = frozenset({"aid", "component", "cost", "goal", "intro", "term"})
# A shorter game gets a title band, and no contents or index: they would be longer than its rules.
_WORDS_FOR_A_BOOK = 600
_SAID_ONCE = 3  # cards in a row with the same words
_OPTIONAL = "Optional rules"


def write_rulebook(model: Model, outline: Outline, wording: Wording, drawn: Illustrations) -> Rulebook:
    writer = _Writer(model, outline, wording, drawn)
    chapters = writer.chapters()
    blurb = [wording.passage(paragraph) for paragraph in outline.tagged("intro")]
    book = Rulebook(model.title, _players(model, wording.look), blurb, chapters)
    set_anchors(chapters)
    book.landmarks = landmarks_of(writer.taught, model.manual)
    passages = (passage for chapter in chapters for block in chapter.blocks for passage in passages_in(block))
    if sum(len(plain(passage.text).split()) for passage in passages) >= _WORDS_FOR_A_BOOK:
        book.has_title_page, book.cover, book.index = True, drawn.cover, compile_index(chapters)
    return book


def running_text(topic: Topic) -> list[Paragraph]:
    return [
        paragraph
        for paragraph in topic.paragraphs
        if _ELSEWHERE.isdisjoint(paragraph.tags) or layout_of(paragraph) in ("row", "figure")
        if not paragraph.given("form")
    ]


def heading_of(topic: Topic, wording: Wording) -> Heading:
    """A first paragraph tagged `[heading]` replaces the one that is made from the name."""
    given = [paragraph for paragraph in running_text(topic)[:1] if "heading" in paragraph.tags]
    title = given[0].text if given else title_of(topic.article.name)
    cost = concat((paragraph.text for paragraph in topic.tagged("cost")), " ") or topic.article.price
    name = topic.article.name
    return Heading(wording.text((name, "heading"), title), wording.text((name, "cost"), cost) if cost else [])


class _Writer:
    def __init__(self, model: Model, outline: Outline, wording: Wording, drawn: Illustrations) -> None:
        self._model, self._outline, self._wording, self._drawn = model, outline, wording, drawn
        self._decks = decks_of(model, wording.look)
        self._chapters: dict[str, Chapter] = {}
        self._unplaced = [*drawn.examples]
        self.taught: dict[str, Block] = {}  # where the words of each rule start

    def chapters(self) -> list[Chapter]:
        outline, wording = self._outline, self._wording
        for title, paragraphs in outline.variants.items():
            if paragraphs:
                self._add("In this edition", Heading(wording.compared(title, title)), *blocks_of(paragraphs, wording))
        self._add(self._goal_title(), *map(wording.passage, outline.tagged("goal")))
        self._add(COMPONENTS, *self._components())
        taught_in = {
            topic.article.name: title
            for title, topics in outline.sections.items()
            for topic in topics
            if isinstance(topic.article.node, nodes.Routine)
        }
        options = [block for title, topics in outline.sections.items() for block in self._section(title, topics)]
        if self._drawn.set_up:
            self._add(
                taught_in.get("setup", SET_UP if SET_UP in outline.sections else COMPONENTS),
                Figure([self._picture(self._drawn.set_up)], floats=True),
            )
        if options:  # They follow all the core rules, and take along a section of the same title.
            written = self._chapters.pop(wording.look.standing(_OPTIONAL).casefold(), Chapter(""))
            self._add(_OPTIONAL, *written.blocks, *options)
        for example in self._unplaced:
            # An example can be followed only once every rule that it uses has been read.
            sections = [title for name, title in taught_in.items() if name in example.rules]
            self._add(example.section or (sections[-1] if sections else "Worked examples"), self._worked(example))
        self._add("Card reference", *self._cards())
        terms = sorted(outline.tagged("term"), key=lambda term: for_sorting(unmarked(term.text)))
        self._add("Glossary", *(wording.passage(term, labelled=True) for term in terms))
        return [chapter for chapter in self._chapters.values() if chapter.blocks]

    def _add(self, title: str, *blocks: Block) -> None:
        """A section that has the title of a standing chapter, such as "Components", joins it."""
        title = self._wording.look.standing(title)
        self._chapters.setdefault(title.casefold(), Chapter(title)).blocks += blocks

    def _section(self, title: str, topics: list[Topic]) -> list[Block]:
        """Adds its chapter, and gives the blocks that belong among the optional rules instead."""
        options: list[Block] = []
        self._add(title)
        for topic in topics:
            core, optional = _parted(topic)
            blocks, apart = ([*self._topic(part)] if part else [] for part in (core, optional))
            if first := next(iter(blocks + apart), None):
                self.taught.setdefault(topic.article.name, first)
            if topic.article.sort != "section":
                (blocks if core else apart).extend(self._examples_under(topic.article.name))
            self._add(title, *blocks)
            options += apart
        self._add(title, *self._examples_under(title))
        if options and not isinstance(options[0], Heading):
            title = self._wording.look.standing(title)
            options.insert(0, Heading(self._wording.compared(title, title)))
        return options

    def _examples_under(self, name: str) -> list[Block]:
        examples = [example for example in self._unplaced if example.under and example.under == name]
        self._unplaced = [example for example in self._unplaced if example not in examples]
        return [*map(self._worked, examples)]

    def _goal_title(self) -> str:
        """A first section that is only words about the goal keeps its title, and comes before the components."""
        title, topics = next((each for each in self._outline.sections.items() if _has_words(each[1])), ("", []))
        has_goal = any(topic.article.section and topic.tagged("goal") for topic in topics)
        return title if has_goal and not any(topic.article.sort == "phase" for topic in topics) else "Goal"

    def _components(self) -> Iterator[Block]:
        """Rules that say in their own words what else is needed get no list of dice and paper."""
        listed = [self._wording.passage(paragraph) for paragraph in self._outline.tagged("component")]
        look, forms = self._wording.look, forms_of(self._outline.paragraphs, self._wording)
        parts = inventory(self._model, look, with_dice=not listed) + [form_part(form.title, look) for form in forms]
        components = [
            Component(
                self._drawn.add(part.picture) if part.picture else "",
                self._wording.text((part.title, "count"), self._model.marked(str(part.count), NumberMark())),
                self._wording.text((part.title, "title"), part.title),
                self._wording.text((part.title, "note"), part.note),
            )
            for part in parts
        ]
        if components:
            yield Components(components)
        if not listed and (numbers := [*map(self._wording.look.title_of, self._model.components.written_down)]):
            words = look.standing("Paper and pencil, to note for each player: #.", ", ".join(numbers))
            listed.append(self._wording.sentence("written down", words, []))
        if listed:
            yield Items(listed)

    def _topic(self, topic: Topic) -> Iterator[Block]:
        article, paragraphs = topic.article, running_text(topic)
        if topic.is_remark or topic.tagged("unlisted"):
            yield from blocks_of(paragraphs, self._wording)
        elif topic.is_action or (article.sort == "rule" and not article.variant):
            heading = heading_of(topic, self._wording)
            body = paragraphs[1:] if paragraphs and "heading" in paragraphs[0].tags else paragraphs
            # An action that only notes describe is kept from the players on purpose.
            is_wordless = not body and not any("note" in paragraph.tags for paragraph in article.paragraphs)
            blocks = [
                *(self._conditions(article) if topic.is_action and is_wordless else blocks_of(body, self._wording))
            ]
            # In a game with sections, a wordless action is an answer, such as "accept", that another rule describes.
            is_shown = blocks or heading.cost or (topic.is_action and not article.section)
            if is_shown and (heading.cost or plain(heading.title) != article.section):
                yield heading
            yield from blocks
        else:
            yield from blocks_of(paragraphs, self._wording)
        has_table = article.sort == "table" and topic.paragraphs and not topic.is_remark
        if has_table and all(deck.name != article.name for deck in self._decks):
            yield from filter(None, [table_of(article, self._model, self._wording)])

    def _conditions(self, action: Article) -> Iterator[Block]:
        """For an action with no words: its refusals, except those that speak of one particular move."""
        assert isinstance(action.node, nodes.Routine)
        passages = [
            self._wording.sentence(key, self._model.marked(line.refusal.plain, ConditionMark(*key)), [])
            for line in action.node.body
            if isinstance(line, nodes.Require) and line.refusal
            if all(isinstance(part, str) for part in line.refusal.parts)
            for key in [(action.name, line.name.text)]
        ]
        if passages:
            yield Items(passages)

    def _worked(self, example: DrawnExample) -> Worked | Figure:
        pictures = [*map(self._picture, example.pictures)]
        if not example.paragraphs:
            return Figure(pictures)
        marked = self._model.marked
        paragraphs = (replace(each, text=marked(each.text, WordsMark(At.of(each.span)))) for each in example.paragraphs)
        return Worked(example.title, [*map(self._wording.unmarked, paragraphs)], pictures)

    def _picture(self, drawn: Drawn) -> Picture:
        self._wording.label(drawn.caption, drawn.caption)
        return Picture(drawn.file, self._wording.compared(drawn.caption, drawn.caption), drawn.strips)

    def _cards(self) -> Iterator[Block]:
        wording = self._wording
        for deck in self._decks:
            yield Heading(wording.text((deck.name, "deck"), deck.title))
            for card, shared in _with_shared_words(deck.cards):
                if shared and card is shared[0]:
                    title = wording.text((deck.name, card.name, "shared"), f"{card.title} – {shared[-1].title}")
                    yield CardEntry(title, [], self._said_on(card))
                entry = CardEntry(
                    wording.text((deck.name, card.name), card.title),
                    wording.text((deck.name, card.name, "facts"), concat(card.facts(wording.look), " · ")),
                    [] if shared else self._said_on(card),
                )
                self.taught.setdefault(card.name, entry)
                yield entry

    def _said_on(self, card: CardDesign) -> list[Passage]:
        return [
            self._wording.sentence((card.name, place), words, ["ours"] * (card.ours and place == len(card.text)))
            for place, words in enumerate(card.text, 1)
        ]


def _with_shared_words(cards: list[CardDesign]) -> Iterator[tuple[CardDesign, list[CardDesign]]]:
    """Each card, with the run of cards that say the same if that is long enough to be said once for all."""
    for text, members in groupby(cards, key=lambda card: card.text):
        run = [*members]
        yield from ((card, run if text and len(run) >= _SAID_ONCE else []) for card in run)


def _has_words(topics: list[Topic]) -> bool:
    return any(topic.paragraphs for topic in topics)


def _parted(topic: Topic) -> tuple[Topic | None, Topic | None]:
    """Its core and its optional part. An action, rule or table whose first words are optional is so as a whole."""
    optional = topic.tagged("optional")
    if not optional:
        return topic, None
    if running_text(topic)[:1] == optional[:1] and (topic.is_action or topic.article.sort in ("rule", "table")):
        return None, topic
    core = [paragraph for paragraph in topic.paragraphs if "optional" not in paragraph.tags]
    return Topic(topic.article, core), Topic(topic.article, optional, is_remark=True)


def _players(model: Model, look: Look) -> str:
    fewest, most = model.fewest_players, model.most_players
    if fewest < most:
        return look.standing("# to # players", fewest, most)
    return look.standing("# players" if most > 1 else "# player", most)
