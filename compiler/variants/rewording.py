"""Gives a rule, a paragraph or a card new words, and leaves its logic alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..diagnostics import did_you_mean, error
from ..gather import Declaration
from ..syntax import nodes
from ..syntax.outline import name_of, prose_of, walk, with_lines, without_lines
from .draft import Draft, Holder, Named

# These, and references such as `M6`, say where words came from. Other tags say where they are printed.
_SOURCE_TAGS = ("ours", "ruling")


def reword_rule(draft: Draft, name: nodes.Name, paragraphs: Sequence[nodes.Prose]) -> None:
    if any("text" in row.cells or not draft.named(name.text) for row in draft.rows(name.text)):
        cell = nodes.Path(name.span, name, nodes.Name(name.span, "text"))
        draft.declarations.append(Declaration(nodes.Set(name.span, cell, joined(paragraphs).text)))
        paragraphs = []
        if not draft.named(name.text):
            return
    old = draft.find(name, Named, "nothing to reword called")
    has_words_above = old.introduction and not prose_of(old.node) and name_of(old.node) == name.text
    if isinstance(old.node, Holder) and not has_words_above:
        draft.edit(name.text, old, lambda node: replace(node, body=(*paragraphs, *_wordless(node).body)))
    elif paragraphs and old.introduction:
        reword_paragraph(draft, old.introduction, paragraphs)
    elif paragraphs:
        words = joined(paragraphs)
        draft.declarations.insert(draft.declarations.index(old), replace(old, node=words, introduction=words))
        draft.swap(old, replace(old, introduction=words))


def blank_row_text(draft: Draft, card: nodes.Card) -> None:
    """A replacement that brings its own words is not also printed with those of its row."""
    name = card.name
    if prose_of(card) and sum("text" in row.cells for row in draft.rows(name.text)) == 1:
        draft.set_cell(nodes.Path(name.span, name, nodes.Name(name.span, "text")), nodes.Cell(name.span, ""))


def find_paragraph(declarations: Sequence[Declaration], quotation: nodes.Text) -> tuple[Declaration, nodes.Prose]:
    """The one paragraph that holds these words, and the declaration that it is in."""
    paragraphs = [
        (d, node)
        for d in declarations
        if not isinstance(d.node, nodes.Example | nodes.Reword)
        for node in walk(d.node)
        if isinstance(node, nodes.Prose)
    ]
    wanted = _folded(quotation)
    found = [(d, prose) for d, prose in paragraphs if wanted in _folded(prose.text)]
    if not found:
        runs = (_folded(prose.text).split() for _, prose in paragraphs)
        size = len(wanted.split())
        phrases = (" ".join(words[start : start + size]) for words in runs for start in range(len(words)))
        hint = did_you_mean(wanted, phrases, "quote a few of its words, with no number among them")
        raise error("no paragraph has these words", quotation.span, hint)
    if len(found) > 1:
        places = [(prose.span, "this one has them") for _, prose in found[:3]]
        raise error(f"{len(found)} paragraphs have these words", quotation.span, "quote more of them", *places)
    return found[0]


def reword_paragraph(draft: Draft, old: nodes.Prose, paragraphs: Sequence[nodes.Prose]) -> nodes.Prose:
    new = joined(paragraphs)
    placing = [tag for tag in old.tags if _is_placing(tag) and tag not in _SOURCE_TAGS]
    new = replace(new, tags=tuple(dict.fromkeys([*placing, *new.tags])))
    for place, declaration in enumerate(draft.declarations):
        node = new if declaration.node is old else with_lines(declaration.node, lambda n: new if n is old else n)
        introduction = new if declaration.introduction is old else declaration.introduction
        if node is not declaration.node or introduction is not declaration.introduction:
            draft.declarations[place] = replace(declaration, node=node, introduction=introduction)
    return new


def joined(paragraphs: Sequence[nodes.Prose]) -> nodes.Prose:
    first = paragraphs[0]
    parts = [part for prose in paragraphs for part in (" ", *prose.text.parts)][1:]
    return replace(first, text=replace(first.text, parts=tuple(parts)))


def _folded(text: nodes.Text) -> str:
    return " ".join(text.plain.casefold().replace("’", "'").split())


def _wordless(node: Holder) -> Holder:
    return without_lines(node, lambda line: isinstance(line, nodes.Prose))


def _is_placing(tag: str) -> bool:
    """`step` or `form: Contract`, and not a reference such as `M14`."""
    return ": " in tag or (tag.isalpha() and tag.islower())
