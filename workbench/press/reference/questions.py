"""Questions and answers, taken from examples. One is printed only if the engine plays its example to the end."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...compiler.diagnostics import Report
from ...compiler.manual import Article
from ...compiler.marked import At, WordsMark
from ...compiler.model import Example, every_step
from ...project import Rules
from ...project.examples import failure_of
from ..book.outline import without_notes, without_serial_number
from .contents import Contents
from .document import UNNAMED, Item, Line, Strong, slug


@dataclass(frozen=True)
class Question:
    example: Example
    asked: str
    answer: list[str]
    under: str  # the rule or section that its tag `under` names, if any
    is_worked: bool  # a worked example of the rulebook, with its title in place of a question


def questions_of(rules: Rules, report: Report) -> list[Question]:
    """The game's own come first, so that a variant's leave their numbers alone."""
    examples = {example.title: example for example in rules.model.examples}
    articles = [article for article in rules.model.manual if article.sort == "example" and article.name in examples]
    found = [each for article in articles for each in _question(article, examples[article.name], report)]
    return sorted(found, key=lambda question: question.example.variant is not None)


def _question(article: Article, example: Example, report: Report) -> Iterator[Question]:
    paragraphs, title = without_notes(article.paragraphs), without_serial_number(example.title)
    asked = " ".join(each.text for each in paragraphs if "question" in each.tags)
    answer = [
        each.text for each in paragraphs if not {"question", "diagram"} & {*each.tags} and not each.given("figure")
    ]
    under = next((name for each in paragraphs for name in each.given("under")), "")
    if asked and not answer:
        hint = "write the answer below it, in quotation marks"
        report.warn("this question is left out of the reference, because it has no answer", example.span, hint)
    elif answer and (asked or title.endswith(("?", "？"))):
        yield Question(example, asked or title, answer, under, is_worked=False)
    elif answer and any("printed" in each.tags for each in paragraphs):
        yield Question(example, title, answer, under, is_worked=True)


def holds(question: Question, rules: Rules, report: Report) -> bool:
    """A variant or a house rule may change the game's answer on purpose, so that alone gets no warning."""
    example, request = question.example, rules.request
    is_overruled = any(request.settings.get(name, value) != value for name, value in example.settings.items())
    if example.superseded_by or is_overruled:
        return False
    failure = failure_of(rules, example)
    if failure and not question.is_worked and (example.variant or not (request.variants or request.settings)):
        title = "this question is left out of the reference, because its example does not hold"
        report.warn(title, example.span, failure.removeprefix("error: ").partition("\n")[0])
    return not failure


def place(question: Question, contents: Contents, otherwise: Item) -> Item:
    """Under the card or title that it names, or else the rule of its last refusal, or else that of its last move."""
    steps = [*every_step(question.example.steps)]
    moves = sorted((step for step in steps if step.sort in ("play", "refuse")), key=lambda step: step.sort == "refuse")
    bodies = [line for step in steps if step.function for line in step.function.body]
    names = [*contents.uses.named_in(bodies), *(verb for step in moves for verb in step.move.split()[:1])]
    cards = [
        entry
        for entry in contents.rows.values()
        if entry.id.startswith("card-") and entry.title in question.asked and not question.is_worked
        if re.search(rf"(?<!\w){re.escape(entry.title)}(?!\w)", question.asked)
    ]
    named = next(iter(contents.homes(question.under)), contents.rows.get(question.under))
    home = named or max(cards, key=lambda card: (-question.asked.index(card.title), len(card.title)), default=None)
    titled = (
        each
        for topic in contents.topics
        for each in (*topic.children, topic)
        if each.title == (question.under or question.asked)
    )
    home = home or next((each if each.parent else each.children[-1] for each in titled), None)
    home = home or next((each for name in reversed(names) for each in contents.homes(name)), otherwise)
    asked = question.asked + "." * question.asked[-1:].isalnum()
    first, *others = (contents.model.marked(each, WordsMark(At.of(question.example.span))) for each in question.answer)
    lines: list[Line] = [[Strong(asked), " ", first]]
    for words in others:
        lines.append([words])
    label = "Example" if question.is_worked else "Question"
    return home.add(Item(UNNAMED + slug(question.asked), lines=lines, label=label, series="Q"))
