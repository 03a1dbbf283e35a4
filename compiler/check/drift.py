"""Warns where a number that is typed into the words has drifted from the logic.

A name in a `{hole}` cannot drift, so only typed numbers are read. Each warning needs evidence on both sides: a number
in the words that the rules cannot account for, and a number in the rules that the words leave out.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from ..diagnostics import CompileError, Span
from ..manual import Article, Paragraph
from ..syntax import nodes
from ..syntax.outline import names_in, walk
from ..types import NUMBER, ODDS, Kind, ListOf, Record, Thing, Type, Value, bare
from .context import Scope
from .expressions import constant

_IN_WORDS = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_VALUES = {word: number for number, word in enumerate(_IN_WORDS.split())} | {"twice": 2, "thirty": 30, "fifty": 50}
# Words that stand for a number without being one that a designer would keep in step.
_IMPLIED = {"both": 2, "half": 2, "halve": 2, "halved": 2, "double": 2}
_IMPLIED |= {"doubled": 2, "doubles": 2, "pair": 2, "triple": 3, "tripled": 3, "second": 2, "third": 3}
_NUMBER = re.compile(rf"(?<![\w.,/])(\d{{1,3}}(?:,\d{{3}})+|\d+|{'|'.join(_VALUES)})(?![\w/]|[.,]\d)", re.IGNORECASE)
_COMMON_IN_NAMES = "most least fewest maximum minimum number count size limit each starting initial total"
_SIGNS = {"add": 1, "subtract": -1}
_STEM = 4  # letters that two words share when one is the other's plural or participle


class Typed(NamedTuple):
    """A number as it stands in a paragraph."""

    value: int
    spelling: str
    neighbours: frozenset[str]  # the stems of the words just after it, and of the one before
    paragraph: Paragraph


class Change(NamedTuple):
    """A number that a variant or `--set` has changed."""

    what: str  # as a message calls it
    old: int
    new: int
    span: Span
    noun: str  # a word of this beside a number shows that the number is this one
    articles: list[Article]  # any number in their words may be this one


def warn_of_drift(scope: Scope) -> None:
    checker = _Drift(scope)
    checker.contradictions()
    checker.old_numbers()


def is_told(rider: Article, leader: Article, paragraph: Paragraph, scope: Scope) -> bool:
    """Whether the paragraph above `leader` also speaks of `rider`, an amendment further down."""
    if rider.name == leader.name:
        return True
    if {number for number, _ in _Drift(scope).stated_by([rider]) if number > 1} - _mentioned([paragraph]):
        return False
    own, others, said = _stems(rider.name), _stems(leader.name), _stems(paragraph.text)
    names_only_the_leader = (others - own) & said and not (own - others) & said
    return not (rider.sort == leader.sort == "modify" and names_only_the_leader)


class _Drift:
    def __init__(self, scope: Scope) -> None:
        self._scope, self._model, self._report = scope, scope.context.model, scope.context.report

    def contradictions(self) -> None:
        for articles, paragraphs, row in self._bundles():
            typed = [number for number in _typed(paragraphs) if number.spelling.casefold() != "one"]
            if not typed:
                continue
            mentioned = _mentioned(paragraphs) | {number.value for number in typed}
            amounts = {node.span for article in articles for node in amounts_in(article.node)}
            # Logic is full of noughts and ones that no words would mention, so those count only as amounts.
            stated = [(n, span) for n, span in self.stated_by(articles, row) if n > 1 or span in amounts]
            unsaid = [(number, span) for number, span in stated if number not in mentioned]
            if not unsaid:
                continue
            explained = {number for number, _ in stated} | self._outcomes(articles, row)
            # An amount that the words leave out is strong evidence. For less, the words may quote from further off.
            if not any(span in amounts for _, span in unsaid):
                explained |= self._within_reach(articles, row)
            if wrong := next((number for number in typed if number.value not in explained), None):
                number, span = min(unsaid, key=lambda each: (each[1] not in amounts, abs(each[0] - wrong.value)))
                title = f"these words say {wrong.spelling}, but the logic has {number}"
                hint = "correct one of them, or keep the number in a setting or column and quote it in { }"
                self._report.warn(title, wrong.paragraph.span, hint, (span, "the logic"))

    def old_numbers(self) -> None:
        """After a change to a setting, a cell or the length of a table."""
        changes = [*self._changed_settings(), *self._changed_cells(), *self._changed_tables()]
        for change in (each for each in changes if each.old != each.new):
            for article, number in self._typed_numbers.get(change.old, ()):
                if _is_named(change, number) or self._is_about(change, article, number):
                    title = f"these words still say {number.spelling}, but {change.what} is now {change.new}"
                    hint = "quote the number by its name in { }, or `reword` them"
                    self._report.warn(title, number.paragraph.span, hint, (change.span, "it is changed here"))

    def _is_about(self, change: Change, article: Article, number: Typed) -> bool:
        """Words that follow the change, or logic with the old number of its own, show that it is another number."""
        if article not in change.articles or number.spelling.casefold() == "one":
            return False
        literals = {node.value for node in _logic(article.node) if isinstance(node, nodes.Number)}
        is_own = change.old in literals and not isinstance(article.node, nodes.Setting)
        return not is_own and change.new not in _mentioned(article.words)

    def stated_by(self, articles: list[Article], row: Thing | None = None) -> Iterator[tuple[int, Span]]:
        """The numbers that the logic writes out, or names as a setting or as a column of its own card."""
        for node in (node for article in articles for node in _logic(article.node)):
            if isinstance(node, nodes.Number):
                yield node.value, node.span
            elif isinstance(node, nodes.Name) and (named := self._named(node.text, row)) and len(named) == 1:
                yield named[0], node.span

    def _named(self, name: str, row: Thing | None) -> list[int]:
        if row and (column := row.kind.find_field(name)) and not column.key:
            return [*_numbers_in(column.start_value(row.index), column.type)] * (row.index in column.initial)
        return [*_numbers_in(self._model.settings[name], self._settings[name])] if name in self._settings else []

    def _outcomes(self, articles: list[Article], row: Thing | None) -> set[int]:
        """What a changed value was and becomes: words may say "2 moves, not 1" for `add 1`."""
        found: set[int] = set()
        for node in (node for node in walk([each.node for each in articles]) if isinstance(node, nodes.Modifier)):
            for name in (target.name.text for target in node.scope.targets):
                rule = self._rules.get(name)
                usual = {*self._named(name, row), *(number for number, _ in self.stated_by([rule] if rule else []))}
                if node.operation in _SIGNS and isinstance(node.amount, nodes.Number):
                    found |= {number + _SIGNS[node.operation] * node.amount.value for number in usual} - {1}
                found |= usual - {1}
        return found

    def _within_reach(self, articles: list[Article], row: Thing | None) -> set[int]:
        """The card's own figures, and the numbers of the rules and rows that it names."""
        found = {n for column in (row.kind.all_fields if row else ()) for n in self._named(column.name, row)}
        for name in names_in([article.node for article in articles]):
            found.update(self._named(name, row))
            if rule := self._rules.get(name):
                found.update(number for number, _ in self.stated_by([rule]))
            for thing in self._scope.context.things.get(name, ()):
                found.update(n for column in thing.kind.all_fields for n in self._named(column.name, thing))
        return found

    def _bundles(self) -> Iterator[tuple[list[Article], list[Paragraph], Thing | None]]:
        """Each card or rule, and each run of amendments under one paragraph, with all its words."""
        runs: dict[Paragraph, list[Article]] = {}
        for article in self._model.manual:
            if isinstance(article.node, nodes.Card | nodes.Rule) and article.parts:
                rows = self._scope.context.things.get(article.name, []) if article.sort == "card" else []
                own = [*self._rows.get(article.name, ())] * bool(rows)
                words = [*(p for each in (*own, *article.parts) for p in each.paragraphs), *article.words]
                yield [article], words, next(iter(rows), None)
            elif isinstance(article.node, nodes.Amendment) and article.words:
                runs.setdefault(article.words[0], []).append(article)
        for articles in runs.values():
            yield articles, [*dict.fromkeys(paragraph for article in articles for paragraph in article.words)], None

    def _changed_settings(self) -> Iterator[Change]:
        for article in self._model.manual:
            if isinstance(node := article.node, nodes.Setting) and node.override and self._is_number(article.name):
                users = self._users.get(article.name, [])
                if (old := self._worked_out(node.value)) is not None:
                    name, new = article.name, self._model.settings[article.name]
                    yield Change(f"`{name}`", old, new, node.override.span, name, [article, *users])

    def _changed_cells(self) -> Iterator[Change]:
        for edit in (edit for article in self._model.manual for edit in article.edits):
            name, _, column = edit.path.partition(".")
            for article in self._rows.get(name, ()) if isinstance(edit.node, nodes.Set) else ():
                cell = article.node.cells.get(column) if isinstance(article.node, nodes.Entry) else None
                row = self._scope.context.things[name][0]
                if cell and cell.text.isdecimal() and len(new := self._named(column, row)) == 1:
                    cards = [each for each in self._model.manual if each.sort == "card" and each.name == name]
                    told = [each for each in (article, *cards) if _may_speak_of(column, each, cards)]
                    # It has no noun, since its column's name would match the words of every other row.
                    yield Change(f"`{edit.path}`", int(cell.text), new[0], edit.node.span, "", told)

    def _changed_tables(self) -> Iterator[Change]:
        for article in self._model.manual:
            kind = self._scope.symbol(article.name) if article.sort == "table" else None
            if isinstance(kind, Kind) and isinstance(article.unedited, nodes.Kind) and not article.variant:
                old = sum(isinstance(line, nodes.Entry) for line in article.unedited.body)
                added = [row.span for row in kind.rows[old:]]
                if old > 1 and all(len(row.copies) == 1 for row in kind.rows) and not kind.children:
                    what = f"the number of rows in `{kind}`"
                    yield Change(what, old, len(kind.rows), next(iter(added), kind.span), kind.name, [])

    def _is_number(self, setting: str) -> bool:
        return self._settings.get(setting) == NUMBER

    def _worked_out(self, value: nodes.Expr) -> int | None:
        try:
            number: int = constant(self._scope, value, NUMBER).value
        except CompileError:  # What it was may use something that a variant has removed.
            return None
        return number

    @cached_property
    def _settings(self) -> dict[str, Type]:
        return {each.name: each.function.result for each in self._model.routines if each.role == "setting"}

    @cached_property
    def _typed_numbers(self) -> dict[int, list[tuple[Article, Typed]]]:
        found: dict[int, list[tuple[Article, Typed]]] = {}
        for article in self._with_parts:
            for number in _typed(article.words):
                found.setdefault(number.value, []).append((article, number))
        return found

    @cached_property
    def _users(self) -> dict[str, list[Article]]:
        users: dict[str, list[Article]] = {}
        for article in self._with_parts:
            for name in {node.text for node in _logic(article.node) if isinstance(node, nodes.Name)}:
                users.setdefault(name, []).append(article)
        return users

    @cached_property
    def _rules(self) -> dict[str, Article]:
        return {each.name: each for each in self._with_parts if isinstance(each.node, nodes.Routine)}

    @cached_property
    def _rows(self) -> dict[str, list[Article]]:
        rows: dict[str, list[Article]] = {}
        for article in (each for each in self._with_parts if each.sort == "row"):
            rows.setdefault(article.name, []).append(article)
        return rows

    @cached_property
    def _with_parts(self) -> list[Article]:
        told = [article for article in self._model.manual if not isinstance(article.node, nodes.Example | nodes.Look)]
        return [each for article in told for each in (article, *article.parts)]


def _is_named(change: Change, number: Typed) -> bool:
    """The paragraph has every word of the name, and one of them stands beside the number: "six rounds"."""
    if change.new in _mentioned([number.paragraph]):
        return False
    name = _stems(change.noun) - _stems(_COMMON_IN_NAMES)
    return bool(name & number.neighbours) and name <= _stems(number.paragraph.text)


def _may_speak_of(column: str, article: Article, cards: list[Article]) -> bool:
    """The words of a card with logic tell of that logic, so a column counts only if one of the two names it."""
    is_named = any(_stems(column) & _stems(paragraph.text) for paragraph in article.words)
    return is_named or not any(card.parts for card in cards) or column in names_in([card.node for card in cards])


def _logic(root: nodes.Node) -> Iterator[nodes.Node]:
    """Without the holes of its prose and messages."""
    return walk(root, skipping=(nodes.Text, nodes.Prose))


def amounts_in(root: nodes.Node) -> Iterator[nodes.Node]:
    """What is added, taken or handed to a procedure, as against what is compared, counted from or part of a sum."""
    for node in _logic(root):
        if isinstance(node, nodes.Modifier):
            yield from _whole_parts(node.amount)
        elif isinstance(node, nodes.Assign) and node.operator != "=":
            yield from _whole_parts(node.value)
        elif isinstance(node, nodes.Perform | nodes.Cost):
            yield from _whole_parts(node.call)


def _whole_parts(amount: nodes.Node) -> Iterator[nodes.Node]:
    match amount:
        case nodes.Call(arguments=parts) | nodes.RecordLiteral(arguments=parts):
            yield from (inner for part in parts for inner in _whole_parts(part))
        case nodes.NamedArgument():
            yield from _whole_parts(amount.value)
        case nodes.Binary(operator="*" | "/"):
            yield from (*_whole_parts(amount.left), *_whole_parts(amount.right))
        case _:
            yield amount


def _typed(paragraphs: Iterable[Paragraph]) -> Iterator[Typed]:
    for paragraph in (each for each in paragraphs if "note" not in each.tags):
        for found in _NUMBER.finditer(paragraph.typed):
            after = re.match(r"(?:[ -][^\W\d]+){0,2}", paragraph.typed[found.end() :])
            before = re.search(r"[^\W\d]* ?$", paragraph.typed[max(found.start() - 30, 0) : found.start()])
            neighbours = _stems(" ".join(each[0] for each in (after, before) if each))
            yield Typed(_value(found[0]), found[0], frozenset(neighbours), paragraph)


def _mentioned(paragraphs: Iterable[Paragraph]) -> set[int]:
    texts = [paragraph.text.casefold() for paragraph in paragraphs]
    implied = {_IMPLIED[word] for text in texts for word in re.findall(r"\w+", text) if word in _IMPLIED}
    return implied | {_value(found) for text in texts for found in _NUMBER.findall(text)}


def _value(spelling: str) -> int:
    return _VALUES[word] if (word := spelling.casefold()) in _VALUES else int(word.replace(",", "")[:19])


def _stems(words: str) -> set[str]:
    """`cards_dealt` and `StandardTech` are taken apart like the words of a sentence."""
    parts = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", words).casefold())
    return {re.sub("(ing|es|ed|s|e)$", "", part)[:_STEM] for part in parts if len(part) > 3 or part in ("vp", "ore")}


def _numbers_in(value: Value, type_: Type) -> Iterator[int]:
    match bare(type_):
        case _ if value is None:
            pass
        case ListOf(item=item):
            yield from (number for each in value for number in _numbers_in(each, item))
        case Record(parts=parts):
            yield from (
                n for each, part in zip(value, parts.values(), strict=True) for n in _numbers_in(each, part) if n
            )
        case simple:
            yield from [abs(value)] if simple == NUMBER else value if simple == ODDS else ()
