"""Sorts a game's own words into topics, and finds where any rule is told, even one that has no words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby

from ...compiler.manual import Article, Paragraph
from ...compiler.marked import concat
from ...compiler.model import Model
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import variant_at
from ...compiler.types import Kind, Thing
from ...presentation.looks import Look
from ...presentation.looks.decks import cards_of, decks_of
from ...reference.effects import effects_of
from ...reference.uses import User, Uses
from ...words import capitalised, for_sorting, title_of
from ..book.outline import Topic, outline_of
from ..book.prose import layout_of, table_of_rows
from ..book.tables import table_of
from ..book.wording import Wording, counted, marks_of
from .document import Item, Phrases, Strong, slug, unnamed

# Paragraphs with these tags repeat a rule, or are no rule at all.
_LEFT_OUT = frozenset({"aid", "component", "cost", "intro", "note", "diagram"})
# A change to a wordless rule that more rules than this use is listed once, and not under each of them.
_MOST_HOMES = 4
_LONGEST_TERM = 40


def rules_text(paragraphs: Iterable[Paragraph]) -> list[Paragraph]:
    """A table that is also on the aid is still a rule. Pictures and forms stay in the rulebook."""
    return [
        each
        for each in paragraphs
        if (_LEFT_OUT - {"aid"} if "row" in each.tags else _LEFT_OUT).isdisjoint(each.tags)
        if not each.given("form") and not each.given("figure")
    ]


class Contents:
    def __init__(self, model: Model, look: Look, example_files: Iterable[str]) -> None:
        self.model, self.look, self.wording = model, look, Wording(look)
        self.phrases, self._example_files = Phrases(look), {*example_files}
        self.manual = [each for each in model.manual if each.node.span.source.name not in self._example_files]
        printed = {*self.manual}
        effects = effects_of(model)
        self.effects = [effect for effect in effects if effect.source in printed]
        self.uses = Uses(model, effects)
        self.variant_titles = {each.variant: each.name for each in self.manual if each.sort == "variant"}
        self.articles = {
            part.name: part
            for article in self.manual
            for part in (article, *article.parts)
            if isinstance(part.node, nodes.Routine)
        }
        self.entries: dict[User, Item] = {}  # where each rule that has words, and each card, is told
        self.by_words: dict[str, Item] = {}  # the entry that holds each paragraph
        self.rows: dict[str, Item] = {}  # the entry of each card, or of the table that a row is in
        self._topics: dict[str, Item] = {}
        self._sections: dict[User, str] = {}
        self._decks = {deck.name: deck for deck in decks_of(model, look)}
        self._read_prose()
        self._read_cards()

    @property
    def topics(self) -> list[Item]:
        return [topic for topic in self._topics.values() if topic.children]

    def topic(self, title: str) -> Item:
        title = self.look.standing(title)
        return self._topics.setdefault(title.casefold(), Item(f"topic-{slug(title)}", title))

    def entry_for(self, name: str) -> Item:
        """Gives a wordless routine an entry under its name, since something has to be said about it."""
        if name not in self.entries:
            section = self._sections.get(name) or next((home.topic.title for home in self.homes(name)), "")
            self.entries[name] = self.topic(section or "Further rules").add(Item(f"rule-{name}", title_of(name)))
        return self.entries[name]

    def homes(self, name: str) -> list[Item]:
        """Its own entry, or else those of the nearest rules that use it."""
        users = self.uses.nearest_users(name, self.entries)
        # A card that happens to use a rule is no place to look for that rule.
        users = [user for user in users if isinstance(user, str)] or users
        found = [*dict.fromkeys(self.entries[user] for user in users)]
        if len(found) > _MOST_HOMES:
            section = self._sections.get(name, "").casefold()
            found = [home for home in found if home.topic.title.casefold() == section][:_MOST_HOMES] or found
        return found

    def section_of(self, name: str) -> str:
        return self._sections.get(name, "")

    def _read_prose(self) -> None:
        outline = outline_of(self.model.manual, self._example_files)
        for title, opening in outline.variants.items():
            self._add_words(title, None, rules_text(opening))
        for section, topics in outline.sections.items():
            heading = ""
            for topic in topics:
                if isinstance(topic.article.node, nodes.Routine | nodes.Setting):
                    self._sections[topic.article.name] = section
                paragraphs = rules_text(topic.paragraphs)
                if not topic.article.section and topic.tagged("goal"):
                    self._add_words("Goal", None, topic.tagged("goal"))
                    paragraphs = [paragraph for paragraph in paragraphs if "goal" not in paragraph.tags]
                heading = self._add_words(section, topic, paragraphs, heading)

    def _add_words(self, section: str, topic: Topic | None, paragraphs: list[Paragraph], heading: str = "") -> str:
        """A rule's first paragraph is its entry, and the others stand under that. Gives a heading that is left over."""
        article = topic.article if topic and topic.article.sort != "prose" else None
        entry, step = None, 0
        for paragraph, *more_rows in _grouped(paragraphs):
            if "heading" in paragraph.tags:
                heading = paragraph.text
                continue
            item, heading = self._paragraph(paragraph, heading), ""
            if layout_of(paragraph) == "row":
                item.lines, item.table = [], table_of_rows([paragraph, *more_rows], self.wording)
            if "step" in paragraph.tags and article:
                step += 1
                item.lines[0][:0] = [Strong(self.look.standing("Step #.", step)), " "]
                entry = entry or self._enter(
                    section, article, Item("", item.title, [self.phrases.say("Follow these steps in order.")])
                )
            if entry:
                entry.add(item)
            elif article:
                entry = self._enter(section, article, item)
            else:
                self.topic(section).add(item)
            for each in (paragraph, *more_rows):
                self.by_words.setdefault(each.text, entry or item)
        if topic and article and not entry and (topic.tagged("cost") or (topic.is_action and heading)):
            entry, heading = self._enter(section, article, Item("", heading)), ""
        if entry and article and article.sort == "table" and article.name not in self._decks:
            entry.table = entry.table or table_of(article, self.model, self.wording)
            self.rows |= {row.name: entry for row in article.parts}
        return heading

    def _enter(self, section: str, article: Article, entry: Item) -> Item:
        is_bundle = isinstance(article.node, nodes.Rule | nodes.Amendment)
        if article.name and not isinstance(article.node, nodes.Amendment | nodes.Variant | nodes.Section):
            entry.id = f"rule-{article.name}"
        is_unlisted = any("unlisted" in paragraph.tags for paragraph in article.words)
        if not is_unlisted and (article.sort.endswith("action") or (article.sort == "rule" and not article.variant)):
            entry.title = entry.title or title_of(article.name)
        entry.id = entry.id or unnamed(section).id
        if (variant := self.variant_titles.get(article.variant, section)) != section:
            entry.note = variant
        self.entries.setdefault(article if is_bundle else article.name, entry)
        if is_bundle:
            self.entries.setdefault(self._bundles.get(article, article), entry)
        return self.topic(section).add(entry)

    @cached_property
    def _bundles(self) -> dict[Article, Article]:
        return {part: article for article in self.manual for part in article.parts}

    def _read_cards(self) -> None:
        logic = {article.name: article for article in self.manual if article.sort == "card"}
        written = {(table.name, row.name): row for table in self.manual for row in table.parts if row.sort == "row"}
        for kind in self.model.kinds:
            rows = [row for row in kind.rows if row.name in logic and kind.sort != "enum"]
            worded = [row for row in kind.rows if (own := written.get((kind.name, row.name))) and own.paragraphs]
            if kind.name in self._decks and (rows or worded or self._has_text(kind)):
                rows = kind.rows
            else:
                rows = [*dict.fromkeys(rows + [row for row in worded if row.name not in self.rows])]
            cards = zip(rows, cards_of(rows, self.model, self.look) if rows else (), strict=True)
            for row, card in sorted(cards, key=lambda pair: for_sorting(pair[1].title)):
                facts = concat(card.facts(self.look) + self._variant_of(row), " · ")
                entry = Item(f"card-{row.name}", card.title, [[words] for words in card.text], note=facts)
                entry.marks, entry.card = ["ours"] * card.ours, (kind.name, row.name)
                self.rows[row.name] = self.topic(self._deck_title(row)).add(entry)
                self.by_words |= {words: entry for words in card.text if words not in self.by_words}
                if article := logic.get(row.name):
                    self._enter_card(article, entry)

    def _has_text(self, kind: Kind) -> bool:
        return any(card.text for card in self._decks[kind.name].cards)

    def _enter_card(self, card: Article, entry: Item) -> None:
        self.entries[card] = entry
        self.entries |= {part.name: entry for part in card.parts if isinstance(part.node, nodes.Routine)}
        for paragraph in dict.fromkeys(each for part in (card, *card.parts) for each in rules_text(part.words)):
            if "ruling" in paragraph.tags:
                entry.add(self._paragraph(paragraph))
                self.by_words.setdefault(paragraph.text, entry)

    def _deck_title(self, row: Thing) -> str:
        """`Event cards`"""
        role = self.model.components.role(row)
        return counted(
            self.look, self.look.title_of(row.kind), role if role in ("card", "tile", "token") else "rule", 2
        )

    def _variant_of(self, row: Thing) -> list[str]:
        variant = variant_at(row.span)
        return [self.variant_titles[variant]] if variant in self.variant_titles else []

    def _paragraph(self, paragraph: Paragraph, title: str = "") -> Item:
        item = unnamed(paragraph.text)
        item.title, item.marks = title, marks_of(paragraph.tags)
        if "optional" in paragraph.tags:
            item.lines[0][:0] = [Strong(self.look.standing("Optional:")), " "]
        term, colon, meaning = paragraph.text.partition(": ")
        if "term" in paragraph.tags and colon and len(term) <= _LONGEST_TERM and "*" not in term.strip("*"):
            item.title, item.lines = term.strip("*"), [[capitalised(meaning)]]
        return item


def _grouped(paragraphs: list[Paragraph]) -> Iterator[list[Paragraph]]:
    """Each alone, except that the rows of a table are together."""
    for are_rows, group in groupby(paragraphs, key=lambda paragraph: layout_of(paragraph) == "row"):
        members = [*group]
        yield from [members] if are_rows else ([paragraph] for paragraph in members)
