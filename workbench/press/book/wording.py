"""Turns the rules' words into printable text: icons drawn in, labels in bold, and what a variant changed marked."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby

from ...compiler.manual import Paragraph
from ...compiler.marked import concat
from ...compiler.markup import unmarked
from ...presentation.looks import Look
from .document import Passage, Run, Text, plain

# The tags that show in print. Others, such as references to a source, are for readers of the rules files.
MARKS = {
    "ruling": "A rule marked # settles a point that the game’s source leaves open.",
    "ours": "A rule marked # was invented for this edition, and is not the publisher’s.",
}
_LABEL = re.compile(r"[^.:!?]{1,40}:(?= )")
_WORD = re.compile(r"\s+|[.,;]|[^\s.,;]+|^$")
_LONGEST_COMPARED = 2_000  # words; comparing takes quadratic time


class Wording:
    """Each text has a key that says where it stands, which is how it finds its counterpart in the base game."""

    def __init__(self, look: Look, earlier: Mapping[Hashable, str] | None = None) -> None:
        self.said: dict[Hashable, str] = {}
        self._marks_used: set[str] = set()
        self.icons_used: set[str] = set()
        self.look = look
        self._earlier = earlier
        self._earlier_texts = set((earlier or {}).values())

    @property
    def legend(self) -> dict[str, str]:
        """What each mark used so far means, with a `#` for the mark itself."""
        return {mark: self.look.standing(MARKS[mark]) for mark in marks_of(self._marks_used)}

    def text(self, key: Hashable, words: str) -> Text:
        self.said[key] = words
        return self.compared(words, words if self._earlier is None else self._earlier.get(key, ""))

    def label(self, key: Hashable, words: str) -> str:
        """For a place that has one style and shows no changes."""
        self.said[key] = words
        return unmarked(words)

    def compared(self, words: str, other: str) -> Text:
        """`words`, marked where they differ from `other`."""
        if words == other:
            return self._runs(words)
        new, old = (_split(self._runs(text)) for text in (words, other))
        marked = (replace(run, changed=differs) for run, differs in zip(new, _differences(new, old), strict=True))
        return [*_joined(marked)]

    def passage(self, paragraph: Paragraph, *, labelled: bool = False) -> Passage:
        """With `labelled`, a start such as "Orbit:" is set in bold."""
        return self.sentence(key_of(paragraph), paragraph.text, marks_of(paragraph.tags), labelled=labelled)

    def unmarked(self, paragraph: Paragraph) -> Passage:
        """For words that illustrate the rules and are not among them."""
        passage = self.passage(paragraph)
        return replace(passage, text=self._runs(paragraph.text))

    def sentence(self, key: Hashable, words: str, marks: list[str], *, labelled: bool = False) -> Passage:
        self._marks_used.update(marks)
        self.said[key] = words
        # A variant that replaces a rule often repeats some of its paragraphs.
        text = self.compared(words, words) if words in self._earlier_texts else self.text(key, words)
        label = _LABEL.match(plain(text)) if labelled else None
        return Passage([*_emboldened(text, label[0])], marks, term=label[0][:-1]) if label else Passage(text, marks)

    def _runs(self, words: str) -> Text:
        runs = [Run(**run) for run in self.look.runs(words)]
        self.icons_used.update(run.icon for run in runs if run.icon)
        return runs


def key_of(paragraph: Paragraph, *part: int) -> Hashable:
    return (paragraph.span.source.name, paragraph.span.line, paragraph.span.column, *part)


def marks_of(tags: Collection[str]) -> list[str]:
    return [mark for mark in MARKS if mark in tags]


def _split(text: Text) -> Text:
    """A run for each word, space and stop."""
    return [replace(run, text=run.text[slice(*word.span())]) for run in text for word in _WORD.finditer(run.text)]


def _joined(runs: Iterable[Run]) -> Iterator[Run]:
    for style, group in groupby(runs, key=lambda run: replace(run, text="")):
        members = [*group]
        yield from members if style.icon else [replace(style, text=concat(run.text for run in members))]


def _differences(new: Text, old: Text) -> list[bool]:
    """Which words to mark. All of them, if little is left of the old ones or if words were only taken away."""
    changed = [True] * len(new)
    if max(len(new), len(old)) <= _LONGEST_COMPARED:
        for _, start, size in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks():
            if size > 1:  # A lone space that both happen to share would cut a mark in two.
                changed[start : start + size] = [False] * size
    return changed if 0 < sum(changed) <= len(new) / 2 else [True] * len(new)


def _emboldened(text: Text, label: str) -> Iterator[Run]:
    for run in text:
        head = run.text[: len(label)]
        if head and label.startswith(head):
            yield replace(run, text=head, strong=True)
            label, run = label[len(head) :], replace(run, text=run.text[len(head) :])
        if run.text or run.icon:
            yield run


def counted(look: Look, title: str, noun: str, count: int) -> str:
    """`Event cards`. Only the noun takes a plural, and a book in another language has the title alone."""
    if not look.language.startswith("en"):
        return title
    noun = next((own for own in ("tile", "board", "marker") if title.casefold().endswith(f" {own}")), noun)
    title = title[:-2] + "e" if noun == "die" and title.casefold().endswith("dice") else title
    stem = title.removesuffix("s") if title.casefold().endswith(f"{noun}s") else title
    stem = stem if stem.casefold().endswith(noun) else f"{stem} {noun}"
    return stem if count == 1 else f"{stem[:-1]}ce" if noun == "die" else f"{stem}s"
