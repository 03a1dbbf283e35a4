"""A designer at the workshop's own messages, with no browser. What they see is read from the printed pages."""

import json
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

import msgspec

from rulewright.compiler.diagnostics import Report, Source
from rulewright.compiler.marked import Mark, by_mark
from rulewright.editor.formatter import formatted
from rulewright.presentation.faces import Words
from rulewright.press.book.illustrations import Illustrations
from rulewright.press.documents import title_data
from rulewright.press.faces import CardFaces
from rulewright.press.kit import web_rulebook
from rulewright.press.reference.pages import pages_of
from rulewright.press.reference.writing import write_reference
from rulewright.press.web_page import web_page
from rulewright.workshop.context import Context
from rulewright.workshop.edits import messages

OPENING = 'variant "Ours" of {}\n\n# Agreed at the kitchen table.\n'


class Seen(NamedTuple):
    """A stretch of a page, with the mark on it."""

    text: str
    mark: object
    before: str  # the few characters in front of it


class _Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.parts, self._mark = [], None
        self.feed(html[html.index("<main>") : html.index("</main>")])

    def handle_starttag(self, tag, attributes):
        mark = dict(attributes).get("data-mark")
        self._mark = mark and msgspec.json.decode(mark, type=Mark)

    def handle_endtag(self, tag):
        self._mark = None

    def handle_data(self, text):
        self.parts.append((text, self._mark))


def pages(rules, *, marked):
    """The rulebook and the reference as HTML, without the pictures, which need an engine and a typesetter."""
    printed = rules.marked if marked else rules
    reference = pages_of(write_reference(printed, Report()), is_new_edition=False) | title_data(rules)
    reference = web_page("reference", reference | {"stamp": "", "faces": {}, "outlines": ""}, rules.look.files)
    return [web_rulebook(rules, Illustrations(), marked=marked).decode(), reference.decode()]


def stretches(rules):
    """All that the rulebook, the reference and the faces of the cards say."""
    parts = [part for html in pages(rules, marked=True) for part in _Reader(html).parts]
    faces = CardFaces.of(rules.marked.model, rules.look)
    for key in ((deck.name, card.name) for deck in faces.decks for card in deck.cards):
        for words in (box.content for box in faces.unfitted(key)[0].boxes if isinstance(box.content, Words)):
            parts += [
                ("\n", None),
                *(part for each in words.paragraphs for run in each.runs for part in by_mark(run.text)),
            ]
    seen, before = [], ""
    for text, mark in parts:
        seen.append(Seen(text, mark, before))
        before = (before + text)[-12:]
    return seen


class Designer:
    def __init__(self, folder: Path, project: str, files=None):
        for name, content in (files or {}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        self.folder, self.project, self.context = folder, project, Context(folder)

    @classmethod
    def varying(cls, folder, game):
        """`game` is a bundled name, or the files of a game."""
        if isinstance(game, str):
            return cls(folder, "ours/variant.rules", {"ours/variant.rules": OPENING.format(game)})
        files = {f"base/{name}": content for name, content in game.items()}
        project = "base/variants/ours/variant.rules"
        return cls(folder, project, files | {project: OPENING.format("base")})

    @property
    def rules(self):
        return self.context.loaded(self.project, examples=False)

    @property
    def text(self):
        return self.read(self.project)

    @property
    def added(self):
        """What clicks have written in a variant."""
        return self.text.partition("kitchen table.\n")[2].strip()

    @property
    def warnings(self):
        return [warning.title for warning in self.rules.model.warnings]

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def ask(self, name, /, **fields):
        """Through JSON both ways, as the page does."""
        sort = getattr(messages, name)
        request = msgspec.json.encode({"type": f"rules/{name}", "project": self.project, **fields})
        reply = msgspec.json.decode(request, type=sort).answer(self.context)
        json.loads(msgspec.json.encode(reply))
        return reply

    def do(self, name, /, **fields):
        change = self.ask(name, **fields)
        self.context.folder.write(change)
        assert not self.is_tidy or formatted(Source("", self.text, "")) == self.text
        return change

    is_tidy = True

    def offer(self, text, after=""):
        """For a click on the first stretch that says `text`, just after the words `after`."""
        seen = next(it for it in stretches(self.rules) if it.mark and it.text == text and it.before.endswith(after))
        return self.ask("Inspect", mark=seen.mark)

    def turn(self, dial, value):
        """With the twins that the page would tick, or else all."""
        twins = [twin.numeral for twin in dial.twins]
        return self.do("SetNumber", source=dial.source, value=value, twins=twins)

    def says(self, words):
        return words in "".join(text for text, _ in _Reader(web_rulebook(self.rules, Illustrations()).decode()).parts)
