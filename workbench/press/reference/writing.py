"""Puts a whole reference together: its topics, all that is worked out from the logic, and its numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ...compiler.diagnostics import Report
from ...project import Rules
from ...words import for_sorting
from ..documents import base_of
from .authority import write_authority
from .changes import write_changes
from .conditions import Conditions, write_conditions
from .contents import Contents
from .document import Item, Strong, plain_words, text_of
from .numbering import Record, give_numbers, retired
from .questions import Question, holds, place, questions_of
from .variants import write_edits

_MOST_RELATED = 6


@dataclass
class Reference:
    contents: Contents
    topics: list[Item]
    conditions: Conditions
    related: dict[Item, list[Item]]
    compared_with: Sequence[Record] = ()  # the earlier edition, or else the base game
    retired: Sequence[Record] = ()

    @property
    def items(self) -> list[Item]:
        return [item for topic in self.topics for item in topic.walk()]

    def records(self) -> list[Record]:
        look = self.contents.look
        return [Record(each.id, each.number, plain_words(each.name, look), text_of(each, look)) for each in self.items]


def write_reference(
    rules: Rules, report: Report, earlier: Sequence[Record] = (), with_examples: Rules | None = None
) -> Reference:
    """Keeps the numbers of `earlier`, and those of the base game. The questions come from `with_examples`."""
    questions = questions_of(with_examples, report) if with_examples else []
    given, base = {record.number: record for record in earlier}, None
    if unvaried := base_of(rules):
        own = [question for question in questions if not question.example.variant]
        base, _ = _numbered(unvaried, None, own, earlier)
        given |= {record.number: record for record in base.records()}
    reference, asked = _numbered(rules, base, questions, [*given.values()])
    reference.compared_with = earlier or [*given.values()]
    # A question that fails has been numbered too, so that the others keep their numbers.
    for question, item in zip(questions, asked, strict=True):
        if with_examples and item.parent and not holds(question, with_examples, report):
            item.parent.children.remove(item)
    reference.retired = retired(given.values(), reference.records()) if given else ()
    return reference


def _numbered(
    rules: Rules, base: Reference | None, questions: list[Question], earlier: Sequence[Record]
) -> tuple[Reference, list[Item]]:
    contents = Contents(rules.model, rules.look, rules.request.examples or ())
    conditions = write_conditions(contents)
    write_changes(contents, conditions)
    if base:
        write_edits(contents, base.contents)
    topics = [write_authority(contents, conditions)]
    asked = [place(question, contents, topics[0].children[0]) for question in questions]
    topics += sorted(contents.topics, key=lambda topic: alphabetical(topic.title))
    give_numbers(topics, earlier, partial(text_of, look=rules.look))
    return Reference(contents, topics, conditions, _related(contents)), asked


def alphabetical(title: str) -> tuple[str, ...]:
    """As in an index: `The goal` comes under G, and `Élite` under E."""
    first, *others = for_sorting(title).split() or [""]
    return tuple(others) if others and first in ("the", "a", "an") else (first, *others)


def _related(contents: Contents) -> dict[Item, list[Item]]:
    """The topics whose rules a topic's own use or change most, or are most used or changed by."""
    links: dict[Item, Counter[Item]] = {topic: Counter() for topic in contents.topics}
    pairs = [(user, name) for user in contents.entries for name in contents.uses.leads_to(user, contents.entries)]
    ends = [(contents.entries[user].topic, contents.entries[name].topic) for user, name in pairs]
    for item in (item for topic in contents.topics for item in topic.walk()):
        ends += [(item.topic, piece.topic) for line in item.lines for piece in line if isinstance(piece, Item)]
    for one, other in ends:
        if one is not other:
            links[one][other] += 1
            links[other][one] += 1
    return {
        topic: sorted((other for other, _ in counts.most_common(_MOST_RELATED)), key=lambda t: alphabetical(t.title))
        for topic, counts in links.items()
    }


def new_remarks(reference: Reference) -> list[tuple[str, str]]:
    """The questions, and the rulings on cards, that the base game lacks: each with what it is about."""
    old, remarks = {record.number for record in reference.compared_with}, []
    for item in reference.items:
        is_on_card = "ruling" in item.marks and item.parent and item.parent.id.startswith("card-")
        if item.number not in old and (is_on_card or item.label == "Question"):
            pieces = [piece for line in item.lines for piece in line]
            subject = next((piece.words for piece in pieces if isinstance(piece, Strong)), f"{item.name}:")
            remarks.append((subject, " ".join(piece for piece in pieces if isinstance(piece, str)).strip()))
    return remarks
