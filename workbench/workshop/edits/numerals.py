"""Changes a number that is typed out in a rule, in its logic or among its words.

`set` cannot reach such a number, so a variant gets its own copy of the rule. Words and logic are not tied
together, so each number comes with its twins, and the designer says which of them change with it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from textwrap import dedent, indent

from ...compiler.check.drift import amounts_in
from ...compiler.diagnostics import Span
from ...compiler.manual import Article, Paragraph
from ...compiler.marked import At, Numeral
from ...compiler.model import Model
from ...compiler.sheets.tabs import CellSource
from ...compiler.sources import is_library
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import logic_of, name_of, prose_of, walk
from ...compiler.syntax.texts import numerals_in
from ..values import Declined
from .assignments import OUT_OF_DATE
from .rewriting import Rewriter, last_line, patched, tidied
from .spelling import INDENT, quoted
from .values import Twin

Changes = Sequence[tuple[Span, str]]
_PLURAL = re.compile(r"(\w+)\[(\w*)\|(\w*)\]")
_NEXT_WORD = re.compile(r" ([^\W\d]+)(?![\w\[])")
_CONTEXT = 60  # characters on each side of a twin


@dataclass(frozen=True, eq=False)
class Copy:
    """How a variant would say again a rule, or the words above one."""

    how: str  # `replace`, `reword`, `set` or `look`
    article: Article
    row_words: Paragraph | None = None  # of a card, in its table
    hint: nodes.Hint | None = None

    @property
    def key(self) -> tuple[str, str, bool]:
        node = self.article.node
        name = (
            f"{node.subject} {self.hint.name.text}" if isinstance(node, nodes.Look) and self.hint else self.article.name
        )
        return self.how, name, self.how == "replace" and isinstance(node, nodes.Card)

    def text(self, changes: Changes = ()) -> str:
        def changed(span: Span, *more: tuple[Span, str]) -> str:
            return _changed(span, [*changes, *more])

        node, name = self.article.node, self.article.name
        if isinstance(node, nodes.Look) and self.hint:
            return f"look {node.subject or ''}:\n{INDENT}{self.hint.name.text} = {changed(self.hint.value.span)}"
        if self.how == "reword" and self.article.introduction:
            return f"reword {name}:\n{indent(changed(self.article.introduction.span), INDENT)}"
        if isinstance(node, nodes.Setting):
            return f"set {name} = {changed((node.override or node.value).span)}"
        words = f"{INDENT}{quoted(changed(self.row_words.span))}\n" if self.row_words else ""
        if isinstance(node, nodes.Entry):
            return f"reword {name}:\n{words}"
        if isinstance(node.span.source, CellSource):
            return f"replace card {name}:\n{words}{indent(dedent(changed(_whole(node))), INDENT)}"
        patches = []
        if isinstance(node, nodes.Card) and node.kind:  # Its row stays as it is.
            name_end = replace(node.name.span, column=node.name.span.column + node.name.span.width)
            patches.append((replace(name_end, width=_end(node.kind.span) - name_end.offset), ""))
        if words and isinstance(node, nodes.Card) and node.body:
            first = node.body[0].span
            patches.append((replace(first, column=1, width=0), " " * (first.column - 1) + words.lstrip()))
        return f"replace {changed(_whole(node), *patches)}"


@dataclass(frozen=True)
class Occurrence:
    span: Span
    is_logic: bool
    is_amount: bool  # it is added, taken or paid, and not merely compared
    article: Article
    copy: Copy | None  # None if no variant could say it again

    @property
    def numeral(self) -> Numeral:
        return Numeral(At.of(self.span), int(self.span.text))


class Numerals:
    """Each number that is typed in the rules of one game, and the rules that it belongs to."""

    def __init__(self, model: Model) -> None:
        self.found: dict[At, Occurrence] = {}
        self.copies: dict[tuple[str, str, bool], Copy] = {}
        self._rules: dict[At, list[list[At]]] = {}
        rows = {row.name: row for table in model.manual for row in table.parts if row.sort == "row"}
        cards = {article.name for article in model.manual if article.sort == "card"}
        for article in (*model.manual, *(row for row in rows.values() if row.name not in cards)):
            row = rows.get(article.name) if article.sort in ("card", "row") else None
            members = [*self._in_rule(article, next(iter(row.paragraphs), None) if row else None)]
            places = [At.of(each.span) for each in members]
            for at, each in zip(places, members, strict=True):
                self._rules.setdefault(at, []).append(places)
                if at not in self.found or (each.copy and not self.found[at].copy):
                    self.found[at] = each

    def twins(self, at: At) -> list[Occurrence]:
        others = dict.fromkeys(other for rule in self._rules[at] for other in rule if other != at)
        return [self.found[other] for other in others if self.found[other].span.text == self.found[at].span.text]

    def is_only_words(self, at: At) -> bool:
        """Whether it is typed in the words of a rule whose logic does not have it."""
        return at in self.found and not any(each.is_logic for each in (self.found[at], *self.twins(at)))

    def is_fixed(self, at: At) -> bool:
        """Whether changing it would part the page from the game. A card with no logic has nothing but its words."""
        return self.is_only_words(at) and self.found[at].article.sort != "row"

    def _in_rule(self, article: Article, row_words: Paragraph | None) -> Iterator[Occurrence]:
        node = article.node
        if isinstance(node, nodes.Look):
            for hint in (each for each in node.hints if isinstance(each.value, nodes.Number)):
                yield Occurrence(hint.value.span, True, True, article, self._note(Copy("look", article, hint=hint)))
            return
        if not isinstance(
            node, nodes.Routine | nodes.Card | nodes.Rule | nodes.Setting | nodes.Amendment | nodes.Entry
        ):
            yield from (Occurrence(span, False, False, article, None) for span in _typed_in(article.paragraphs))
            return
        is_as_typed = not article.unedited or logic_of(article.unedited) == logic_of(node)
        how = "set" if isinstance(node, nodes.Setting) else "reword" if isinstance(node, nodes.Entry) else "replace"
        is_plain_row = row_words and row_words.written and row_words.written.span == row_words.span
        copy = Copy(how, article, row_words if is_plain_row else None)
        may_copy = is_as_typed and not isinstance(node, nodes.Amendment) and not is_library(node.span)
        own = self._note(copy) if may_copy else None
        parts = _parts(node)
        amounts = {part.span for each in parts for part in amounts_in(each)} | {getattr(node, "value", node).span}
        for part in walk(parts, skipping=(nodes.Text,)):
            if isinstance(part, nodes.Number):
                yield Occurrence(part.span, True, part.span in amounts, article, own)
        texts = [part for part in walk(parts) if isinstance(part, nodes.Text)]
        typed = dict.fromkeys(span for text in texts for span in numerals_in(text))
        for span in (*typed, *_typed_in([row_words] if row_words else [])):
            yield Occurrence(span, False, False, article, own)
        if article.introduction:
            may_reword = not prose_of(node) and not row_words and own is not None
            above = self._note(Copy("reword", article)) if may_reword else None
            yield from (Occurrence(span, False, False, article, above) for span in _typed_in([article.introduction]))

    def _note(self, copy: Copy) -> Copy:
        self.copies[copy.key] = copy
        return copy


def _parts(node: nodes.Node) -> list[nodes.Node]:
    """All of it but the cells that a card gives its row, which `set` can change."""
    match node:
        case nodes.Card():
            return [node.force, *node.body]
        case nodes.Setting():
            return [node.override or node.value]
    return [] if isinstance(node, nodes.Entry) else [node]


def _typed_in(paragraphs: list[Paragraph]) -> list[Span]:
    return [span for each in paragraphs if each.written for span in numerals_in(each.written)]


def _end(span: Span) -> int:
    return span.offset + span.width


def _holds(whole: Span, part: Span) -> bool:
    return whole.source.name == part.source.name and whole.offset <= part.offset < _end(whole)


def _changed(whole: Span, changes: Changes) -> str:
    inside = ((span, new) for span, new in changes if _holds(whole, span))
    return patched(whole.whole_text, [(it.offset - whole.offset, _end(it) - whole.offset, new) for it, new in inside])


def _whole(node: nodes.Node) -> Span:
    """Without the blank lines and comments below it."""
    span, source = node.span, node.span.source
    end = len(source.text) if isinstance(source, CellSource) else source.line_starts[last_line(node)] - 1
    return Span(source, span.line, span.column, end - span.offset)


class NumeralChanger:
    """Writes a typed number where it stands if that is the designer's own, and otherwise in a copy of its rule."""

    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter = rewriter

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals(self._rewriter.model)

    def find(self, numeral: Numeral) -> Occurrence | None:
        """None unless a click can change it."""
        found = self.numerals.found.get(numeral.at)
        if not found or found.numeral != numeral or self._rewriter.why_fixed(found.span):
            return None
        return found if self._rewriter.owns(found.span) or (found.copy and self._rewriter.variant) else None

    def twins(self, one: Occurrence) -> list[Twin]:
        """They are likely to be one number only where the logic has it once, and no paragraph has it twice."""
        twins = [each for each in self.numerals.twins(At.of(one.span)) if self.find(each.numeral)]
        logic = [each for each in (one, *twins) if each.is_logic]
        texts = [text for each in (one, *twins) if not each.is_logic and (text := _text_round(each))]
        is_clear = len(logic) == 1 and (logic[0].is_amount or one.numeral.value > 1) and len({*texts}) == len(texts)
        return [Twin(each.numeral, *_round(each.span), each.is_logic, is_clear) for each in twins]

    def change(self, numerals: list[Numeral], number: int) -> None:
        rewriter, found = self._rewriter, [each for each in map(self.find, numerals) if each]
        if len(found) < len(numerals):
            raise Declined(OUT_OF_DATE)
        found = [each for each in found if each.numeral.value != number]
        if number < 0 and not all(each.is_logic for each in found):
            raise Declined("A number in the words cannot go below 0. Change the words and the logic at their source.")
        others = [each for each in found if not rewriter.owns(each.span)]
        for copy in dict.fromkeys(each.copy for each in others if each.copy):
            rewriter.add(copy.text([self._respelled(each, number) for each in others]))
        by_declaration: dict[nodes.Node | None, list[tuple[Span, str]]] = {}
        for own in (each for each in found if each not in others):
            node = rewriter.declaration_at(own.span.source.name, own.span.line)
            by_declaration.setdefault(node, []).append(self._respelled(own, number))
        for node, changes in by_declaration.items():
            if node and self._is_back_to_original(node, changes):
                rewriter.remove(node)
            else:
                for span, text in changes:
                    rewriter.replace(span, text)

    def _respelled(self, one: Occurrence, number: int) -> tuple[Span, str]:
        """The noun after a number follows it, if the game's own words show both its forms, as in `coin[|s]`."""
        span = one.span
        noun = None if one.is_logic else _NEXT_WORD.match(span.source.text, _end(span))
        if noun and (forms := self._plurals.get(noun[1])) and noun[1] == forms[one.numeral.value != 1]:
            return replace(span, width=noun.end() - span.offset), f"{number} {forms[number != 1]}"
        return span, str(number)

    @cached_property
    def _plurals(self) -> dict[str, tuple[str, str]]:
        articles = (part for article in self._rewriter.model.manual for part in (article, *article.parts))
        texts = walk([[each.node, *(words.written for words in each.paragraphs)] for each in articles])
        found = (it for text in texts if isinstance(text, nodes.Text) for it in _PLURAL.findall(text.plain))
        return {stem + end: (stem + one, stem + several) for stem, one, several in found for end in (one, several)}

    def _is_back_to_original(self, node: nodes.Node, changes: Changes) -> bool:
        """A copy to which the designer has added anything, even a comment, stays."""
        match node:
            case nodes.Replace(declaration=rule):
                key = "replace", name_of(rule) or "", isinstance(rule, nodes.Card)
            case nodes.Reword(path=nodes.Path() as path) | nodes.Set(path=path):
                key = "reword" if isinstance(node, nodes.Reword) else "set", str(path), False
            case nodes.Look(hints=(hint,)) if self._rewriter.variant:
                key = "look", f"{node.subject} {hint.name.text}", False
            case _:
                return False
        if not (original := self._beneath.copies.get(key)):
            return False
        return tidied(_changed(_whole(node), changes)) == tidied(original.text())

    @cached_property
    def _beneath(self) -> Numerals:
        return Numerals(self._rewriter.beneath.model)


def _text_round(one: Occurrence) -> At | None:
    texts = [*walk(one.article.node), *(each.written for each in [one.article.introduction] if each)]
    inside = (text.span for text in texts if isinstance(text, nodes.Text) and _holds(text.span, one.span))
    return At.of(next(inside, Span(one.span.source)))


def _round(span: Span) -> tuple[str, str]:
    """The rest of its line, without what only the language needs."""
    before, after = span.whole_line[: span.column - 1], span.whole_line[span.column - 1 + span.width :]
    before, after = before.lstrip(' "'), re.sub(r'" *(\[[^\]]*\])? *$', "", after)
    return (
        f"…{before[-_CONTEXT:].partition(' ')[2]}" if len(before) > _CONTEXT else before,
        f"{after[:_CONTEXT].rpartition(' ')[0]}…" if len(after) > _CONTEXT else after,
    )
