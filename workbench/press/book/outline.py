"""Puts the articles of a manual in the order that a rulebook teaches them, with each amendment beside its rule."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from ...compiler.manual import Article, Paragraph
from ...compiler.sources import LIBRARY
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import names_in

# Words about these are for whoever keeps the rules, not for players. Cards and examples print elsewhere.
_UNPRINTED = (
    nodes.Invariant | nodes.Look | nodes.Advice | nodes.Card | nodes.Example | nodes.ExampleDefaults | nodes.Set
)
COMPONENTS, SET_UP, PLAYING, ACTIONS, FURTHER = "Components", "Set-up", "Playing", "Actions", "Further rules"


@dataclass(eq=False)
class Topic:
    """An article with all the words that belong to it, and the topics that print directly after it."""

    article: Article
    paragraphs: list[Paragraph]
    followers: list[Topic] = field(default_factory=list)
    is_remark: bool = False  # only some of its words, apart from the rest

    @property
    def is_action(self) -> bool:
        return self.article.sort.endswith("action")

    def tagged(self, tag: str) -> list[Paragraph]:
        return [paragraph for paragraph in self.paragraphs if tag in paragraph.tags]

    def with_followers(self) -> Iterator[Topic]:
        yield self
        for follower in self.followers:
            yield from follower.with_followers()


@dataclass
class Outline:
    sections: dict[str, list[Topic]]
    variants: dict[str, list[Paragraph]]  # by title, with the words that open each

    @property
    def topics(self) -> list[Topic]:
        return [topic for topics in self.sections.values() for topic in topics]

    @property
    def paragraphs(self) -> list[Paragraph]:
        return [paragraph for topic in self.topics for paragraph in topic.paragraphs]

    def tagged(self, tag: str) -> list[Paragraph]:
        return [paragraph for topic in self.topics for paragraph in topic.tagged(tag)]


def outline_of(manual: list[Article], example_files: Collection[str]) -> Outline:
    topics = _topics([article for article in manual if _is_for_players(article, example_files)])
    titles = {article.variant: article.name for article in manual if isinstance(article.node, nodes.Variant)}
    openings: dict[str, list[Paragraph]] = {title: [] for title in titles.values()}
    own_sections = {topic.article.section for topic in topics if not topic.article.variant} - {""}
    usual = () if own_sections else (COMPONENTS, SET_UP, PLAYING, ACTIONS)
    sections: dict[str, list[Topic]] = {title: [] for title in usual}
    homes, placed, previous = _Homes(topics), [], FURTHER
    for topic in topics:
        article = topic.article
        if _joins_the_base_game(topic, own_sections) and (home := homes.of(topic)):
            home.followers.append(topic)
            continue
        if article.section:
            section = article.section
        elif article.variant is None or _replaces(topic):
            section = previous = _usual_section(article) or previous
        elif article.sort in ("prose", "variant") and not any(map(_is_lifted, topic.paragraphs)):
            openings[titles[article.variant]] += topic.paragraphs
            continue
        else:
            section = titles[article.variant]
        placed.append((section, topic))
    for section, topic in placed:
        sections.setdefault(section, []).extend(topic.with_followers())
    return Outline(sections, openings)


def without_notes(paragraphs: list[Paragraph]) -> list[Paragraph]:
    return [paragraph for paragraph in paragraphs if "note" not in paragraph.tags]


def without_serial_number(title: str) -> str:
    """Only some examples print, so their numbers would have gaps."""
    return re.sub(r"^\d+\. ", "", title)


def _is_for_players(article: Article, example_files: Collection[str]) -> bool:
    """A library's words explain it to designers. Only the actions that it brings concern players."""
    source = article.node.span.source.name
    return source not in example_files and (not source.startswith(LIBRARY) or article.sort.endswith("action"))


def _topics(articles: list[Article]) -> list[Topic]:
    """Words directly above a declaration become its first paragraph, so that they go wherever it goes."""
    topics: list[Topic] = []
    introduced: dict[object, Article] = {}
    for article in articles:
        if article.introduction and article.sort != "prose":
            introduced.setdefault(article.introduction.span, article)
    for article in articles:
        if isinstance(article.node, _UNPRINTED):
            continue
        if article.sort == "prose":
            paragraphs = [paragraph for paragraph in article.paragraphs if paragraph.span not in introduced]
            if not paragraphs:
                continue
        else:
            opening = article.introduction
            paragraphs = [*([opening] if opening and introduced[opening.span] is article else []), *article.paragraphs]
        topic = Topic(article, without_notes(paragraphs))
        if isinstance(article.node, nodes.Rule):
            topic.followers = [Topic(part, without_notes(part.paragraphs)) for part in article.parts]
        if topics and _continues_table(topics[-1], topic):
            topic.paragraphs[:0] = topics.pop().paragraphs
        topics.append(topic)
    return topics


def _continues_table(loose: Topic, topic: Topic) -> bool:
    """Each loose paragraph is an article, but the rows of one table must stay together."""
    ends = [*loose.paragraphs[-1:], *topic.paragraphs[:1]]
    is_beside = loose.article.sort == "prose" and loose.article.section == topic.article.section
    return is_beside and len(ends) == 2 and all("row" in paragraph.tags for paragraph in ends)


def _joins_the_base_game(topic: Topic, own_sections: set[str]) -> bool:
    """A named rule in a variant's section is part of that story, unless players need it while they set up."""
    article = topic.article
    if article.variant is None or article.section in own_sections:
        return False
    amends_set_up = any(part.name == "setup" for part in article.parts)
    return not article.section or isinstance(article.node, nodes.Amendment) or amends_set_up


def _replaces(topic: Topic) -> bool:
    """In a game with no sections, the set-up and the turn stay where they were when a variant rewrites them."""
    return topic.article.sort == "phase" and topic.article.name in ("setup", "play", "main")


def _is_lifted(paragraph: Paragraph) -> bool:
    return not {"goal", "term", "component", "aid"}.isdisjoint(paragraph.tags) or bool(paragraph.given("form"))


def _usual_section(article: Article) -> str | None:
    """Where an article goes when no `section` says. Loose words stay with what came before them."""
    if article.sort == "prose":
        return None
    if article.sort == "phase":
        return SET_UP if article.name == "setup" else PLAYING
    if article.sort.endswith("action"):
        return ACTIONS
    return COMPONENTS if isinstance(article.node, nodes.Kind | nodes.Players | nodes.Enum) else FURTHER


class _Homes:
    """Finds the rule after which a variant's amendment should print."""

    def __init__(self, topics: list[Topic]) -> None:
        self._named = {
            each.article.name: each
            for topic in topics
            for each in topic.with_followers()
            if isinstance(each.article.node, nodes.Routine | nodes.Setting)
        }
        self._users: dict[str, list[str]] = {}
        for name, topic in self._named.items():
            for used in names_in(topic.article.node):
                self._users.setdefault(used, []).append(name)

    def of(self, topic: Topic) -> Topic | None:
        """What it amends or, if that has no words, the nearest rule with words that uses it."""
        family = [*topic.with_followers()]
        amendments = [each.article.node for each in family if isinstance(each.article.node, nodes.Amendment)]
        if not amendments or any(each.is_action for each in family):
            return None
        names = [amendments[0].scope.targets[0].name.text]
        for name in names:  # It grows, breadth first.
            if (home := self._named.get(name)) and home.paragraphs and home not in family:
                return home
            names += [user for user in self._users.get(name, ()) if user not in names]
        return None
