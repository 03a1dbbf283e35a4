"""Writes the player aid: the paragraphs tagged `[aid]`, or failing those the start of each main rule."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from ...compiler.manual import Paragraph
from ...compiler.model import Model
from .document import Passage, Picture, Table, Text
from .outline import ACTIONS, SET_UP, Outline, Topic
from .prose import layout_of, picture_of, table_of_rows
from .rulebook import heading_of, running_text
from .tables import table_of
from .wording import Wording

# Without short wordings, a rule is cut after the sentence that passes this many characters.
_ENOUGH = 110


@dataclass
class Reminder:
    passages: list[Passage]
    title: Text = field(default_factory=list)  # of an action
    cost: Text = field(default_factory=list)
    table: Table | None = None
    pictures: list[Picture] = field(default_factory=list)


@dataclass
class Panel:
    title: str
    reminders: list[Reminder]


def write_aid(model: Model, outline: Outline, wording: Wording) -> list[Panel]:
    has_wordings = any(topic.tagged("aid") for topic in outline.topics if not topic.article.variant)
    panels = []
    if not has_wordings:
        panels.append(
            Panel(
                wording.look.standing("Goal"), [Reminder([wording.passage(words)]) for words in outline.tagged("goal")]
            )
        )
    for title, topics in outline.sections.items():
        reminders = [
            reminder for topic in topics for reminder in _reminders(topic, model, wording, has_wordings=has_wordings)
        ]
        reminders += _illustrations(topics, wording)
        if has_wordings or title != SET_UP:
            # Sections that hold nothing but actions make one list.
            title = ACTIONS if all(reminder.title for reminder in reminders) else title
            panels.append(Panel(wording.look.standing(title), reminders))
    for title, opening in outline.variants.items():
        panels.append(Panel(title, [Reminder([wording.passage(_shortened(words))]) for words in opening[:1]]))
    merged: dict[str, Panel] = {}
    for panel in (panel for panel in panels if panel.reminders):
        merged.setdefault(panel.title, Panel(panel.title, [])).reminders += panel.reminders
    return [*merged.values()]


def _reminders(topic: Topic, model: Model, wording: Wording, *, has_wordings: bool) -> Iterator[Reminder]:
    """A variant with no short wording of its own still shows, or the aid would contradict the rulebook."""
    paragraphs = [paragraph for paragraph in topic.tagged("aid") if layout_of(paragraph) not in ("row", "figure")]
    if not topic.tagged("aid") and (topic.article.variant or not has_wordings):
        prose = [paragraph for paragraph in running_text(topic) if layout_of(paragraph) in ("", "step")]
        is_main = topic.is_action or topic.article.sort == "phase" or topic.article.variant
        paragraphs = [*map(_shortened, prose[:1] if is_main else topic.tagged("ending"))]
    passages = [wording.passage(paragraph, labelled="aid" in paragraph.tags) for paragraph in paragraphs]
    if topic.is_action and not topic.tagged("unlisted") and (passages or not has_wordings):
        heading = heading_of(topic, wording)
        yield Reminder(passages, heading.title, heading.cost)
    elif topic.article.sort == "table" and paragraphs and topic.tagged("aid"):
        yield Reminder(passages, table=table_of(topic.article, model, wording))
    else:
        yield from (Reminder([passage]) for passage in passages)


def _illustrations(topics: list[Topic], wording: Wording) -> Iterator[Reminder]:
    """A figure or a table of rows is as short as it can be, so `[aid]` adds it to the aid and leaves it in the book."""
    paragraphs = (paragraph for topic in topics for paragraph in topic.paragraphs)
    for layout, members in groupby(paragraphs, key=layout_of):
        group = [*members]
        if layout == "row" and any("aid" in row.tags for row in group):
            yield Reminder([], table=table_of_rows(group, wording))
        elif layout == "figure":
            yield from (Reminder([], pictures=[picture_of(each, wording)]) for each in group if "aid" in each.tags)


def _shortened(paragraph: Paragraph) -> Paragraph:
    end = re.compile(r"(?<=[.!?])\s").search(paragraph.text, _ENOUGH)
    return replace(paragraph, text=paragraph.text[: end.start()]) if end else paragraph
